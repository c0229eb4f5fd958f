## `win-in`: make five with a limited number of stones, by any moves.

task-win-in = Win with few stones
    .idea = There is no stone to spare, and each block of a four costs one. Look for a move that builds on two lines at once, even if it threatens nothing yet.
prompt-win-in =
    { $side } to play and make five { $count ->
        [one] with one stone.
       *[other] with at most { $count-word } more stones. Any move counts, a quiet one too.
    }
stones-in-words =
    { $count ->
        [one] one stone
       *[other] { $count-word } stones
    }
lack-win-within = { $side } cannot force five with { stones-in-words }
within-stones-left = You have { stones-in-words } left.
within-no-five = { $point } was your last stone, and it does not make five.
within-too-slow = { $point } is too slow: even if { $enemy } passed, { $side } could not force five with { stones-in-words } more.
within-refuted = after { $point }, { $enemy } answers at { $reply }, and { $side } cannot force five with { stones-in-words } more.
within-meets-four = after { $point }, { $enemy } makes a four at { $reply }. Blocking it takes a stone that { $side } cannot spare.
within-slower-win = The move does win the game, but with more stones.
seen-quiet-start = The first move is neither a four nor an open three.
seen-forcing-start =
    The win starts with a four or an open three, and { $side } has { $total ->
        [one] one
       *[other] { $total-word }
    } to choose from.
