format: 1
lesson: overlines
title: Who wins with six?
chapter: Rulesets
summary: Six in a row can win, lose or do nothing at all.
rules: exact-five
themes: [overline]
drill: {task: spot-overline}
steps:
  - id: 1
    text: |
      Black has three stones on one side of <h8> and two on the other. Filling the gap makes six. Does that win?

      It depends on the *ruleset*. There are three, and the one you have played so far is *freestyle*.
    rules: freestyle
    black: e8 f8 g8 i8 j8
    white: d8 f7 g9 h7 i9
    demo:
      - move: h8
        ask: Fill the gap at <h8>.
        text: Six or more in an unbroken line is an *overline*. In freestyle it wins, for either colour, just as five does.
        claims:
          - overline: e8 f8 g8 h8 i8 j8
        facts:
          - outcome: black

  - id: 2
    text: "The same board under the second ruleset, *exact five*. The name says it: a winning line has five stones, no more and no fewer."
    black: e8 f8 g8 i8 j8
    white: d8 f7 g9 h7 i9
    demo:
      - move: h8
        ask: Play <h8> again.
        text: Nothing happens. The overline is allowed, but it does not win, and now it is White's turn. The same goes for a white overline.
        claims:
          - overline: e8 f8 g8 h8 i8 j8
        facts:
          - outcome: ongoing

  - id: 3
    text: The third ruleset is *Renju*. It treats the two colours differently, and it is hard on Black.
    rules: renju
    black: e8 f8 g8 i8 j8
    white: d8 f7 g9 h7 i9
    demo:
      - move: h8
        text: Black plays <h8> and loses on the spot. In Renju, Black must make exactly five and may not make more. White wins with five or more.
        highlight: e8 f8 g8 h8 i8 j8
        facts:
          - outcome: white

  - id: 4
    text: Mind whose stones these are.
    rules: renju
    black: e4 f6 g5 h8 h9 i10
    white: f5 g6 i8 j9 k10
    task: who-wins
    at: h7
    choices: [wins-wins-wins, wins-legal-wins, wins-legal-loses]
    hint: Count the whole diagonal. Renju limits only one of the colours.
    note: Only exact five denies White an overline.
    answer: wins-legal-wins

  - id: 5
    text: Exact five. Three gaps look inviting, but count the stones on both sides of each.
    black: f9 g5 g6 g7 g9 g10 i9 j9 k5 k6 k7 k9
    white: f5 f6 f10 g4 h5 h6 i8 j6 j8 j10 k4 l9
    facts:
      - black-wins-at: k8
    task: spot-overline
    hint: A gap with four stones around it makes five. A gap with five around it makes six.
    note: The third gap, <k8>, makes exactly five and wins.
    answer: g8 h9

  - id: 6
    text: Still exact five. This time, find the gap that wins.
    black: e7 f7 h7 i7 j7 j8 j10 j11
    white: h8 i6 i8 i11 j6 j12 k7 k9
    task: make-five
    hint: The longest line is too long.
    answer: j9

  - id: 7
    text: Exact five again, and Black's diagonal looks alarming. Count it before you block.
    black: f10 g9 h6 i7 j6 k5
    white: g5 h5 h7 i5 l4
    facts:
      - black-wins-at: none
      - vcf: f5
    task: make-open-four
    hint: Black's gap at <h8> would make six, so it threatens nothing. Look at your own three.
    note: A line that can only become an overline is no four, and needs no block.
    answer: f5
