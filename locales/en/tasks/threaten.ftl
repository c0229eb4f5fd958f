## `threaten-4-3` and `threaten-vcf` (mise and fukumi): a quiet move that would fork, or win, if the opponent passed.

threatened-fork = a 4-3 fork
    .bare = 4-3 fork
threatened-vcf = a win by fours
    .bare = win by fours
lack-threat-stands = { $side } already has { $goal }, at { $point }
lack-threatening-move = no move of { $side }'s threatens { $goal }
threatens-fork = after { $point }, unless { $enemy } defends, { $side } has a 4-3 fork at { $first }.
threatens-vcf = after { $point }, unless { $enemy } defends, { $side } has a win by fours starting at { $first }.
threat-wins-instead = { $point } wins the game, but the task is to threaten { $goal }.
threat-too-slow = there is no time for { $point }: { $enemy } makes five at { $five }.
threat-is-a-four = { $point } makes a four, which threatens five, not { $goal }. Look for a quiet move.
threat-is-a-three = { $point } makes an open three. That is a threat too, but it prepares no 4-3 fork.
next-is-forbidden = Next, { $next } is forbidden, as it makes { $foul }.
next-is-no-fork = Next, { $next } would make { $made }, but no open three.
next-is-no-win = Next, { $next } would make { $made }, but no run of fours from there wins.
threatens-no-four = after { $point }, even if { $enemy } passed, { $side } would have no four to play.
threatens-nothing = after { $point }, even if { $enemy } passed, { $side } would have no { $goal-bare }.
prompt-threaten-fork = { $side } to play: prepare a 4-3 fork, so that it could be played next move.
prompt-threaten-vcf = { $side } to play: without making a four, threaten to win by fours.
task-threaten-fork = Threaten a 4-3
    .idea = Find a point that is one stone short of a fork: it has the four but no three, or the three but no four. Add that stone.
task-threaten-vcf = Threaten a VCF
    .idea = Play out your fours in your head and see where they run dry. One more stone there may keep them going.
threat-loses = { $point } threatens { $goal }, but loses by force.
threat-try-again = Another move makes the threat and holds: find it.
threat-only = { $point } threatens { $goal }, which was the task. No such move saves the game.
seen-no-four = { $side } has no four to play yet, so the move has to prepare one.
seen-fours =
    { $side } can make a four at { $count ->
        [one] one point
       *[other] { $count-word } points
    }, but none leads anywhere yet.
