## `fork-4-3`, `fork-3-3` and `fork-4-4`: make two threats with one stone.

prompt-fork-four-three = { $side } to play: make a four and an open three with one stone.
prompt-fork-three-three = { $side } to play: make two open threes with one stone.
prompt-fork-four-four = { $side } to play: make two fours with one stone.
task-fork-four-three = 4-3 fork
    .idea = List the points where you can make a four. Then ask which of them also lies on a line with an open two.
task-fork-three-three = 3-3 fork
    .idea = Find your twos that have room at both ends, and look for the point where two of their lines cross.
task-fork-four-four = 4-4 fork
    .idea = Look for a point that two closed threes share. Both fours can also lie on one line.
seen-forks =
    { $side } can make a four or an open three at { $total ->
        [one] one point
       *[other] { $total-word } points
    } here, and the fork is among them.
