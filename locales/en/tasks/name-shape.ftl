## `name-shape`: the strongest name for what one stone makes.

choice-five = Five
choice-overline = Overline
choice-open-four = Open four
choice-closed-four = Closed four (solid or split)
choice-open-three = Open three
choice-closed-three = Closed three
choice-four-three = 4-3 fork
choice-double-three = Double-three
choice-double-four = Double-four
prompt-name-shape = What does { $side }'s stone on { $at } make? Pick the strongest name that fits.
named-overline = { $point } makes { $made }: an overline.
named-double-four = { $point } makes { $made }: a double-four.
named-double-three = { $point } makes { $made }: a double-three.
named-four-three = { $point } makes { $made }: a 4-3 fork.
named-closed-four = { $point } makes { $made }, which is a closed four.
task-name-shape = Name the shape
    .idea = Take the four lines through the point one at a time. On each, ask what one more stone could make.
