## `spot-overline` and `mark-forbidden`: mark every point of a kind.

lack-overline = no point gives { $side } six or more in a row
lack-forbidden-point = Black has no forbidden point
lack-renju = only Renju has forbidden points, so set `rules: renju`
row-lone-stone = { $point } touches no other { $side-adjective } stone.
row-exactly-five = { $point } makes exactly five, not six: { $stones }.
row-overline = { $point } makes { $length-word } in a row: { $stones }.
prompt-spot-overline = Mark every point where { $side } would make six or more in a row. There may be none.
prompt-mark-forbidden = Mark every point that is forbidden to Black. There may be none.
hint-may-be-none = The marked points come closest. Check each of them: a look-alike does not count.
hint-mark-none = There is no such point.
hint-count-points =
    You are looking for { $count ->
        [one] one point
       *[other] { $count-word } points
    }, on the lines of the marked stones.
task-spot-overline = Spot the overline
    .idea = Look for a gap with stones on both sides, and count them: five or more around one gap make an overline.
task-mark-forbidden = Mark the fouls
    .idea = Look where Black's lines cross. At each such point count the fours, then the threes that can really become open fours.
seen-long-lines =
    { $side } would have four or more stones on a line at { $count ->
        [one] one point
       *[other] { $count-word } points
    } here.
seen-crossings =
    { $count ->
        [one] One point deserves
       *[other] There are { $count-word } points that deserve
    } a close look here.
