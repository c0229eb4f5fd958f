## `is-forbidden`: the ruling on one move.

choice-legal = Yes: it is legal
choice-wins = Yes: it wins
choice-foul-double-three = No: double-three
choice-foul-double-four = No: double-four
choice-foul-overline = No: overline
prompt-is-forbidden = May { $side } play { $at }?
only-looks-like-four = { $direction-subject } only looks like a four.
only-looks-like-three = { $direction-subject } only looks like an open three.
task-is-forbidden = Is it forbidden?
    .idea = Judge in order: exactly five, an overline, two fours, two open threes. A three counts only if it can become an open four.
