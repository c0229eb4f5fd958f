## Whether a move stops the threat, and how.

lack-threat = { $enemy } threatens no four, open three, winning fork or VCF
lack-defence = every move of { $side }'s loses by force
threat-undefended = What would have happened with no defence: { $statement }
stops-four = { $point } stops the threat: it blocks the four.
stops-three = { $point } stops the threat: it blocks the open three.
stops-by-taking-point = { $point } stops the threat: it takes a point that { $enemy }'s win needs.
stops-by-lifting-foul = { $point } stops the threat: Black could now block at { $next }.
stops-by-making-foul = { $point } stops the threat: { $next } would now be forbidden to Black.
stops-by-counter-four = { $point } stops the threat: { $side }'s block at { $next } would now make a four.
stops-by-taking-room = { $point } stops the threat: it takes the room that { $enemy } needs for { $made } at { $next }.
stops-threat = { $point } stops the threat.
defence-wins-first = { $point } wins first.
defence-passes-up-five = { $point } holds, though { $points-or } would have won at once.
defence-delays = { $point } makes a four and holds: { $enemy } must block at { $block }, and then you can still meet the threat.
defence-fails = { $point } does not stop it: { $enemy } still wins, starting at { $first }.
defence-fails-at-once = { $point } does not stop it: { $enemy } still wins at { $line }.
defence-slower-win = That meets the threat, but a slower win by threats is left, from { $first }.

## `defend` and `mark-defences`: stop a threat with one move, or mark every move that does.

prompt-defend = { $enemy } threatens to win. { $side } to play and stop it.
prompt-mark-defences = { $enemy } threatens to win. Mark every point where { $side } stops it.
hint-threat-starts = { $enemy }'s win starts with the marked stones.
task-defend = Defend
    .idea = Look for your opponent's longest line first. What would they play if it were their turn?
task-mark-defences = Mark the defences
    .idea = Work out the threat first. Then try each point that it uses, and the points where its lines need room.
