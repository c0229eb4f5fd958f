## `make-four`: play a legal move that makes any four.

prompt-make-four = { $side } to play: make a four.
task-make-four = Make a four
    .idea = Find three stones with room for five.
