## `book-move`: recall the opening book's move. Only the drill of a line poses it; no pack can.

lack-book-move = the opening book has no move here
prompt-book-offer = Black to move. Play a fifth move that the book would offer.
prompt-book-move = { $side } to move. Play the book's move { $number }.
book-recalled = { $point } is the book's move.
book-has-better = The book has { $point }, at { $percent }% for { $side }, and a move that the engine likes more.
book-lacks = The book does not play { $point }. That is the engine's choice, and no proof against the move.
task-book-move = Opening line
    .idea = A good opening move builds your own lines and crosses your opponent's.
observed-book-moves =
    The book accepts { $count ->
        [one] one move
       *[other] { $count } different moves
    } here.
