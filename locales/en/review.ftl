## The coach, who speaks up before a move that is proved to throw a game or a win away.

coach-missed-five = { $side } can win at once, but not at { $point }. Look again.
coach-missed-win = { $side } has a forced win in { moves-in-words }, and { $point } lets it go.
coach-unblocked-four = After { $point }, { $enemy } wins at once. Look for a four.
coach-ignored-three = After { $point }, { $enemy } wins by force. Look for an open three.
coach-forced-loss = After { $point }, { $enemy } has a forced win in { moves-in-words }.

## What was wrong with a move, and the lesson that teaches better.

certainty-proved = proved
certainty-partial = partly proved
    .short = in part
certainty-opinion = engine's opinion
    .short = opinion
mistake-kind-foul = Foul
mistake-kind-missed-five = Missed five
mistake-kind-missed-win = Missed win
mistake-kind-unblocked-four = Four not blocked
mistake-kind-ignored-three = Open three ignored
mistake-kind-missed-defence = Missed defence
mistake-kind-weak-move = Doubtful move
finish-five = at once
finish-open-four = with an open four
finish-four-four = with two fours at once
finish-four-three = with a 4-3 fork
finish-three-three = with two open threes at once
finish-trap = by forcing Black onto a forbidden point
finish-fours = with a run of fours
finish-threats = with a run of threats

## Game review: what each move threw away, as far as the solver can prove it.

summary-stopped = The review was stopped after move { $number }.
summary-lost = { $side } lost the game with move { $number }, { $played-indefinite }.
summary-lost-position = { $side } got a lost position with move { $number }, { $played-indefinite }.
summary-seems-lost = It seems that { $side } lost the game with move { $number }, { $played-indefinite }.
summary-seems-lost-position = It seems that { $side } got a lost position with move { $number }, { $played-indefinite }.
summary-won-from-start = { $winner } had a forced win from the start.
summary-won-without-fault = { $winner } had a forced win after move { $number }. No one move of { $loser }'s is shown to be at fault.
summary-no-mistakes = No mistakes were found.
summary-undecided = No one move decided the game.

## A finding in words and scenes, all drawn over the position before the move.

mistake-title = { $title } ({ $certainty })
instead-nothing = No other move was found to save the game.
instead-wins = { $better } wins { $means }.
instead-better = { $better } was better.
mistake-foul = { $played-subject } is forbidden, as it makes { $foul }.
mistake-win-into-loss = { $played-subject } turns a win into a loss.
mistake-missed-five = { $played-subject } misses five in a row at { $better }.
mistake-missed-win = { $played-subject } lets a forced win go.
mistake-unblocked-four = { $played-subject } leaves { $enemy }'s four unblocked. The block is { $better }.
mistake-ignored-three = { $played-subject } leaves { $enemy }'s open three standing.
mistake-missed-defence = { $played-subject } lets { $enemy } win { $means }.
mistake-weak-move = The engine much prefers { $better } to { $played-indefinite }.
escape-proved = After { $played-definite }, { $enemy } can answer at { $reply }, and { $side } has no win by fours or threats left.
escape-unproved = After { $played-definite }, { $enemy } can answer at { $reply }, and the solver finds no win for { $side }, though it could not search to the end.
punishment-starts = After { $played-definite }, { $statement }
better-win-starts = The win: { $statement }
better-lasts-longer = { $better } holds out longer, though no move was found that saves the game.
better-proved = Had { $side } played { $better } instead, { $enemy } would have no win by fours or threats.
better-unrefuted = After { $better } the solver finds no forced win for { $enemy }, though it could not search to the end.
better-opinion = The engine expects { $line }. Nothing here is proved.

## The review of a game, and the way from its mistakes to puzzles.

queue-no-puzzle = No proved puzzle could be made of that.
queue-has-it = That is among your puzzles already.
queue-added =
    Added { $count ->
        [one] one puzzle
       *[other] { $count-word } puzzles
    } to tomorrow's training.

## What the review screen shows.

title-review = Review
review-move = Move { $number }
review-lesson = Lesson: { $title }
key-list = list
key-next-mistake = next mistake
key-change-rules = change rules
review-under-way = Reviewing move { $number } of { $total }…
after-move-of = After move { $number } of { $total }
key-review-all = review it all
key-see-why = see why
key-mistakes = mistakes
key-moves = moves
chances-own = Your chances after move { $number }
chances-black = Black's chances after move { $number }
chances-won = { $title }: a proved win
chances-lost = { $title }: a proved loss
chances-about = { $title }: about { $percent }%
mistake-of-learner = You: { $title }
mistake-of-side = { $side }: { $title }
mistake-added = ✓ added
mistake-certainty = { $certainty-short }
mistake-played = Played: { $played }
review-proving = Proving puzzles…
key-add-puzzle = add as a puzzle
key-lesson = lesson
key-add-mine = add all my mistakes
key-add-all = add all
key-play-from-here = play from here
