## The names of the forced wins, and how they are labelled and mined.

task-vcf = Win by fours
    .idea = Each four forces one reply and leaves you a new stone. Look for a four whose stone sets up the next one.
task-vct = Win by threats
    .idea = Look for a threat whose stone also builds on a second line, so that every defence leaves you another threat.
task-trap = Spring the trap
    .idea = Find a point that Black may not play, now or after a forced block. Then aim a four at it.
seen-threats =
    The win takes { moves-in-words } of yours, and { $side } has { $total ->
        [one] one threat
       *[other] { $total-word } threats
    } to choose from.
seen-run-of-fours =
    The win takes { moves-in-words } of yours, and { $side } has { $total ->
        [one] one four
       *[other] { $total-word } fours
    } to start with.

## Grading a forced win move by move.

lack-win = { $side } has no win { $means }
attack-has-won = { $point } makes { $made }, and { $side } has won.
attack-springs-trap = { $point } springs the trap.
attack-keeps-win = { $point } keeps the win.
attack-shorter-win = There was a shorter win than this line: { moves-in-words } from { $first }.
attack-find-the-five = { $point } does no harm, but you can win at once. Find the five.
attack-wins-by-threats = { $point } wins too, by threats, but it is not a four. Find the win that uses only fours.
attack-gives-free-move = { $point } is not a four, and { $enemy } uses the free move to win.
attack-passes-up-five = { $point } passes up a five that was there to be made.
attack-no-threat = { $point } is not a threat: even if { $enemy } passed, { $side } could not win by fours.
attack-no-four = { $point } is not a four, so { $enemy } is not forced to block.
attack-loses = { $point } loses the game.
attack-refuted = { $point } lets the win { $means } go: { $enemy } answers at { $reply }.
attack-lets-win-go = { $point } lets the win { $means } go.
ending-enemy-wins = { $enemy } wins.
ending-slower-win = { $side } could still win the game by slower threats, but no longer by fours alone.
ending-must-block = Now { $side } has to block at { $block }, and no win { $means } is left.
ending-no-win = From here { $side } has no win { $means }.
prompt-vcf = { $side } to play and win with nothing but fours.
prompt-vct = { $side } to play and win, with a threat on every move.
prompt-trap = White to play and win by fours: force Black onto a forbidden point.
lack-trap-setting = a trap needs `rules: renju` and `to_move: white`
lack-trap = White's win needs no forbidden point, so use the task `vcf`
attack-blocked-instead = you blocked at { $point }, but you could have won: your own threats come first.
free-move-wins = The attack stops here: { $enemy } has a free move, and wins by force from { $reply }.
free-move-holds = The attack stops here: { $enemy } has a free move, and after { $reply } { $side } has no win by fours or threats left.
free-move-likely = The attack stops here: { $enemy } has a free move, and can defend at { $reply }.
attack-too-early = { $point } belongs to the win, but it comes too early: { $enemy } answers at { $reply }.
attack-wrong-end = { $point } is the right line from the wrong end: { $enemy } answers at { $reply }, the point that your stone needed.
