## Whether a move stops the threat, and how.

lack-threat = { $enemy } threatens no win by fours or threats
lack-defence = every move of { $side }'s loses by force
threat-undefended = What would have happened with no defence: { $statement }
stops-four = { $point } stops the threat: it blocks the four.
stops-three = { $point } stops the threat: it blocks the open three.
stops-by-lifting-foul = { $point } stops the threat: Black could now block at { $next }.
stops-by-making-foul = { $point } stops the threat: { $next } would now be forbidden to Black.
stops-by-counter-four = { $point } stops the threat: { $side }'s block at { $next } would now make a four.
stops-threat = { $point } stops the threat.
defence-wins-first = { $point } wins first.
defence-passes-up-five = { $point } holds, though { $points-or } would have won at once.
defence-delays = { $point } makes a four and holds: { $enemy } must block at { $block }, and then you can still meet the threat.
defence-fails = { $point } does not stop it: { $enemy } still wins, starting at { $first }.

## `defend` and `mark-defences`: stop a threat with one move, or mark every move that does.

prompt-defend = { $enemy } threatens to win. { $side } to play and stop it.
hint-threat-starts = { $enemy }'s win starts with the marked stones.
hint-threat-starts-at = { $enemy }'s win starts quietly, at { $first }.
task-defend = Defend
    .idea = Look for your opponent's longest line first. What would they play if it were their turn?
task-mark-defences = Mark the defences
    .idea = Work out the threat first. Then try each point that it uses, and the points where its lines need room.
prompt-mark-defences = { $enemy } threatens to win. Mark every point where { $side } stops it and does not lose by force.
seen-four = { $enemy } has a four.
seen-three = { $enemy } has an open three.
seen-fork = { $enemy } threatens to make { $made } with one stone.
seen-vcf = { $enemy } threatens to win by fours, in { moves-in-words }.
seen-vct = { $enemy } threatens to win by threes and fours, in { moves-in-words }.
seen-losing-blocks = Not every move that stops it holds.

## Whether a move stops the threat, and whether it holds.

defence-try-again = Another move holds: find it.
defence-only-this-threat = { $point } stops this one threat, which was the task. No move saves the game.
marks-try-again = Keep only the marks that hold, and check again.
defence-loses = { $point } meets the threat, but loses by force.
marks-only-this-threat = The task was to stop this one threat. No move saves the game.

## How a defence works, or why it does not.

defence-wrong-end = { $point } blocks the three, but at the wrong end.
defence-too-slow-for-four = { $point } makes { $made }, but { $enemy } already has a four, and wins at { $first }.
defence-fails-at-once = { $point } does not stop it: { $enemy } still wins at { $first }.
defence-too-far = { $point } is on the line of { $stones }, but too far away: { $enemy } still makes an open four.
defence-too-slow = { $point } makes a three of your own, but { $enemy } is quicker, and wins starting at { $first }.
stops-by-taking-point = { $point } stops the threat: it takes the point where { $enemy } would make { $made }.
stops-by-spoiling-line = { $point } stops the threat: it spoils { $direction } through { $stones }, where { $next } would have made { $shape }.
