## Grading a move that has to make a given shape, for the `make-` and `fork-` tasks.

goal-four-three = a four and an open three
lack-goal = no legal move gives { $side } { $goal }
goal-others = { $points-or } would also do.
goal-met = { $point } makes { $made }.
goal-wins-instead = { $point } wins the game, but the task is to make { $goal }.
goal-no-shape = { $point } makes no shape on any of its four lines. The task is to make { $goal }.
goal-near-miss = { $point } makes { $made }, but { $direction } is { $shape }.
goal-half-a-fork = { $point } makes { $made }, but the task is to make { $goal }.
goal-other-shape = { $point } makes { $shape }. The task is to make { $goal }.
five-lone-stone = { $point } touches no other { $side-adjective } stone, so it does not make five.
row-too-short = { $point } makes only { $length-word } in a row: { $stones }.
fork-wins = This wins by force.
fork-held-off = Here the threats can be held off, though.
five-blocked-instead = you blocked, but you could have won. Your own five ends the game before { $enemy } moves again.
goal-blocked-instead = { $point } blocks { $enemy }'s line, but the task is to make { $goal } of your own.
