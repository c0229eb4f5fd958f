## `make-five`, `make-open-four` and `make-open-three`: play a legal move that makes one shape.

prompt-make-five = { $side } to play and win at once.
prompt-make-open-four = { $side } to play: make an open four.
prompt-make-open-three = { $side } to play: make an open three.
task-make-five = Make five
    .idea = Look in all four directions for four stones that one more would join. The gap may be in the middle.
task-make-open-four = Make an open four
    .idea = Find three stones with room on both sides. You need four unbroken stones and a winning point at each end.
task-make-open-three = Make an open three
    .idea = Find two stones on a line that has room to grow at both ends. A single gap among the three is fine.
line-any-row = a row
line-any-column = a column
line-any-diagonal = a diagonal
seen-gap = { $side }'s stones lie on { $name }, with a gap among them.
seen-line = { $side }'s stones lie on { $name }.
