## `best-move`: a strong move in a quiet position.

task-best-move = Find a strong move
    .idea = Nothing is forced yet. Ask where each side would most like to play next, and look for one stone that serves you and hinders your opponent.
prompt-best-move = { $side } to play: find a strong move. This is graded by opinion, not by proof.
lack-sound-favourite = its answer { $point } is forbidden or loses by force
best-wins = { $point } wins by force. That is proved, and beats any opinion.
best-loses = { $point } loses by force. That is proved.
best-is-strong = { $point } is a strong move. That is an opinion, not a proof.
best-looks-good-too = At a glance the engine likes { $point } too, so it is not marked wrong. The puzzle has another move in mind: find it.
best-has-better = there is a stronger move than { $point }. That is an opinion, not a proof.
best-retort = { $enemy } would answer at { $reply }: { $statement }
seen-two-jobs = The move does more than one job.
