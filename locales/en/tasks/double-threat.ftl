## `double-threat`: a move, not a four, after which every reply still loses to fours.

task-double-threat = Double threat
    .idea = Find two runs of fours that are each one stone short. The point that both need is the move.
prompt-double-threat = { $side } to play: without making a four, threaten to win by fours in more ways than { $enemy } can stop.
double-threat-name = two wins by fours
lack-double-threat = { $side } has no move after which every reply loses to fours
double-unstoppable = after { $point }, every reply of { $enemy }'s loses to fours. That is proved.
double-first-threat = { $side } threatens to win by fours from { $first }.
double-other-threat = If { $enemy } plays { $reply }, { $side } wins from { $first }.
double-only-one = { $point } threatens to win by fours from { $first }, but { $enemy } stops the fours at { $reply }.
double-wins-slowly = { $point } wins too, by further threats, but after { $enemy }'s { $reply } not by fours alone. Find the move that leaves no such defence.
double-is-a-four = { $point } makes a four, which is one threat with one answer. Look for a move that makes two.
seen-three-and-more = The move makes an open three, and a second threat behind it.
