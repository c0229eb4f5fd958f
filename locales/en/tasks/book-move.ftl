## `book-move`: recall the opening book's move. Only the drill of a line poses it; no pack can.

lack-book-move = the opening book has no move here
prompt-book-offer = Black to move. Play a fifth move that the book would offer.
prompt-book-move = { $side } to move. Play the book's move { $number }.
book-recalled = { $point } is the book's move.
book-has-better = { $point } is in the book, at { $percent }% for { $side }, but the engine likes another move more.
book-lacks = { $point } is not the book's move. That is the engine's opinion, and no proof against it.
task-book-move = Opening line
    .idea = A good opening move builds your own lines and crosses your opponent's.
observed-book-moves =
    The book accepts { $count ->
        [one] one move
       *[other] { $count } different moves
    } here.
book-line-keeps = Of the best two offers White keeps { $point }, and the main line goes on from there.
book-line-goes-on = The main line goes on with { $point }.
