## `all: true`: a task of one move, answered by marking every move that it accepts.

prompt-every = Mark every point that will do.
every-mark-loses = { $point } does what is asked, but loses by force.
hint-every-count =
    You are looking for { $count ->
        [one] one point.
       *[other] { $count-word } points.
    }
