## A game with its players, its opening procedure, and undo and redo.

opening-wrong-stage = That cannot be done at this stage of the opening.

## The computer's side of a game: a built-in level, or somebody else's engine.

computer-level = Level { $level }, { $name }
engine-cannot-start = The engine { $path } cannot be started: { $detail }.
engine-exited = The engine stopped running ({ $detail }).
engine-silent = The engine did not answer within { $time } s.
engine-garbled = The engine wrote `{ $text }`, which is no answer: check that it speaks the Gomocup protocol.
engine-refused = The engine refused: { $detail }.
engine-illegal-move = The engine made an illegal move: { $detail }.
engine-interrupted = The engine was interrupted.

## The games that have been played in the tutor.

past-unreadable = Unreadable
past-unfinished = Unfinished
past-draw = Draw
past-won-by = { $winner } won
past-won = You won
past-lost = You lost
past-damaged = It is damaged, or was saved by a newer release.
past-against-level = As { $side } against level { $level }, { moves-in-digits }.
past-two-players = Two players, { moves-in-digits }.

## A game that the learner plays. It is stored after every move, and counts toward the suggested level unless helped.

game-unreadable = This game is damaged or was saved by a newer release. It is kept as it is.
computer-takes-over = Level { $level } plays on in its place.
computer-passes = The computer passes.
computer-chose = The computer chose: { $label }.
computer-has-no-move = The computer found no move, so both sides are yours.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
engine-has-no-levels = An external engine has no levels.
computer-stands-in = Level { $level } plays this move, and the engine is started again for the next.

## What can be changed in the middle of a game.

game-options = Players and options
key-back-to-game = back to the game

## What the game screen holds besides the game.

foul-choose-another = Choose another point.

## What the game screen shows.

title-game = Game
player-you = You
player-first = First player
player-second = Second player
game-winning-row = { $stones }
game-see-loss = Press Enter to see where the game was lost.
game-see-review = Press Enter to review the game.
key-play-again = play again
key-undo = undo
key-numbers = numbers
computer-thinking = The computer is thinking…
key-move-now = move now
side-to-move = { $side } to move.
game-threat = { $side }'s { $stones } is { $shape }.
key-redo = redo
key-hide-threats = hide threats
key-threats = threats
key-options = players, options
key-resign = resign
key-pass = pass
opening-for-player = { $name }: { $statement }
entry-offer = Offer
entry-keep = Keep
game-hint-thinking = Hint: thinking…
game-hint-point = Hint: the engine likes { $point }.
game-hint-option = Hint: the engine would choose: { $label }.
game-opening = Opening: { $name }.
key-choose-again = choose again
coach-heading = Coach
key-think-again = think again
key-play-anyway = play it anyway
key-show-line = show the line
game-confirm-resign = Resign this game?
game-you-win = You win!

## The list of the games played in the tutor.

games-purpose = The games that you play in the tutor are kept here, to resume, review and export.
games-none-yet = There are none yet. A game that you played elsewhere can be opened and reviewed too.
key-open-file-or-moves = open a file or moves
games-which = { $outcome }, { $date }.
games-confirm-delete = Delete this game for good?
key-delete = delete
key-keep-it = keep it
key-review = review
key-resume = resume
key-export = export
key-open-file = open a file

## The menu before a new game.

new-game-start = Start the game
row-rules = Rules
about-freestyle = Five or more in a row wins.
about-exact-five = Exactly five wins; six does not.
about-renju = Black may not make an overline, a double-four or a double-three.
new-game-board = Board
    .description = Renju on 19×19 is a variant.
procedure-none = free
    .description = Black starts anywhere, and has the advantage.
new-game-opening = Opening
new-game-suggested = Suggested for you: level { $level }.
title-new-game = New game
new-game-ladder = Levels beaten without help

## The list of the games played in the tutor, and of the analysis boards that are kept.

games-boards = Analysis boards
games-board = At move { $number }
games-confirm-delete-board = Delete this board for good?
