## Shapes, what a move makes, and its ruling. The phrases here are nouns, for sentences to take in.

shape-five = five in a row
shape-overline = an overline
shape-open-four = an open four
shape-split-four = a split four
shape-closed-four = a closed four
shape-open-three = an open three
shape-false-three = a false three
shape-closed-three = a closed three
shape-open-two = only a two
shape-dead-four = no real four
shape-dead-three = no real three
stones-are-shape = { $stones } is { $shape }.
made-row = { $length-word } in a row
cause-open-four = { $points-or } makes five, and one stone cannot block both
cause-four-beside-overline = only { $points-or } makes five, as the other end would join { $stone } and make too many
cause-closed-four = only { $points-or } makes five
cause-half-barred-three = { $causes-and }, but { $points-or } makes it an open four
cause-open-three = { $points-or } would make it an open four
cause-false-three = Black cannot play { $points-or } to make it an open four
cause-no-open-four = it cannot become an open four, as { $causes-and }
cause-open-two = it takes one more stone to make a three
cause-gap-makes-six = filling its gap would make six or more
cause-never-exactly-five = together they can never make exactly five
cause-never-five = together they can never make five, as { $causes-and }
shape-with-cause = { $name }: { $cause }
cause-never-open = it can become a four, but never an open four
cause-hemmed-in = it looks open, but between { $stone } and { $other } there is no room for an open four
flaw-shut-in = { $stone } and { $other } shut it in
flaw-overline-both-ways = it would run into { $stone } or { $other } and make six or more
flaw-blocked = { $stone } blocks it
flaw-edge = the edge is in the way
flaw-overline = joining { $stone } would make six or more
flaw-spread = its stones are too far apart to become an open four
flaw-forbidden = { $point } would be forbidden ({ $foul })
flaw-makes-five = { $point } would make five on another line
made-nothing = nothing
made-beside-row = { $made }, beside { $length-word } in a row
made-fours =
    { $count ->
        [one] a four
       *[other] { $count-word } fours
    }
made-threes =
    { $count ->
        [one] an open three
       *[other] { $count-word } open threes
    }
made-threats = { $parts-and }
ruling-wins = { $point } wins, as it makes { $made }.
ruling-forbidden = { $point } is forbidden, as it makes { $foul }.
ruling-legal = { $point } is legal.
ruling-legal-and-makes = { $point } is legal, and makes { $made }.
ruling-for-colour = For { $side }, { $statement }

## Turns evidence into reasons that can be stepped through on the board.

picture-foul = Picture { $point } next. It would be { $foul }:
picture-legal = Picture { $point } next. It looks like a double-three, yet it is legal:
picture-five = Picture { $point } next. It would make five, and a three counts only if it can become an open four without that.
rule-five-wins-first = Exactly five wins, whatever else the same stone makes.
rule-white-overline-wins = In Renju, White wins with five or more.
rule-freestyle-overline-wins = In freestyle, five or more wins.
rule-overline-first = The overline is judged first, so that is the foul.
rule-no-overline = In Renju, Black may not make six or more in a row.
rule-fours-before-threes = Fours are judged before threes, so the foul is the double-four.
rule-fours-on-one-line = Two fours are a double-four even when they share a line.
rule-no-double-four = Two fours with one stone are a double-four, which Black may not play.
rule-no-four-three-three = The four does not excuse the two open threes: 4-3-3 is forbidden.
rule-no-double-three = Two open threes with one stone are a double-three, which Black may not play.
rule-overline-plays-on = Under exact five an overline does not win, and play goes on.
rule-white-is-free = Only Black has forbidden moves, so White may play this.
rule-no-fouls = These rules have no forbidden moves.
rule-four-three-is-legal = One four with one open three is a 4-3 fork, which Black may play.
rule-one-real-four = Only one four can really become five, so this is not a double-four.
rule-one-real-three = Only one three is really open, so this is not a double-three.
rule-not-a-foul = A foul takes two fours, two real open threes or an overline, and this has none of those.
line-block-forbidden = Black must block at { $point }, but that is forbidden: { $foul }.
line-foul = Black plays { $point }, which is forbidden: { $foul }.
line-cannot-block-all = { $side } cannot block every point, and tries { $point }.
line-cannot-block-both = { $side } cannot block both points, and tries { $point }.
line-block-makes = { $side } must block at { $point }, and that makes { $made }.
line-block = { $side } must block at { $point }.
line-quiet-move = { $side } plays { $point }.
line-move-makes = { $side } plays { $point }: { $made }.
only-twos = { $point } makes only twos, on { $parts-and }.
