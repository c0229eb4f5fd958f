format: 1
lesson: vcf
title: Winning by fours
chapter: Forcing play
summary: A chain of fours leaves the opponent no choice at all.
rules: freestyle
themes: [vcf]
drill: {task: vcf}
steps:
  - id: 1
    text: |
      A four allows one reply, so you know the board two moves ahead. String fours together, and you can see all the way to five.

      That is a *VCF*: victory by continuous fours. Black has no fork yet, but has a VCF.
    black: e8 f8 g8 h9 h10 i7 j7
    white: d8 e7 f6 f9 g10 h11 i10
    facts:
      - vcf: h8
    demo:
      - move: h8
        ask: Make a four on the row, at <h8>.
        text: The four itself is easily blocked. What matters is the stone it leaves behind.
        claims:
          - closed-four: e8 f8 g8 h8
      - move: i8
        text: White has no choice. And now Black has a closed three on the column, which is the makings of another four.
        claims:
          - closed-three: h8 h9 h10
      - move: h7
        ask: Make that four, where it also builds on row 7.
        text: A 4-3 fork. The first four supplied the stone that it lacked.
        claims:
          - closed-four: h7 h8 h9 h10
          - open-three: h7 i7 j7
      - move: h6
        text: Forced again.
      - move: k7
        ask: Make the open four, at <k7>.
        text: White never had a free move. Whatever White was planning, there was no time for it.
        claims:
          - open-four: h7 i7 j7 k7

  - id: 2
    text: "Your turn, as White. List your closed threes first: they are where fours come from."
    black: f8 h8 j6 j8 j10 k3 l6
    white: h4 h6 i3 i5 j4 k5
    task: vcf
    hint: One end of your diagonal also lies in column h.
    answer: h2 g1 h5 h3 j5 g5 l5

  - id: 3
    text: A line is not always used up by one four. If Black makes the four on this row with its gap at <e8>, the block lands there and leaves three stones free to go again.
    black: d8 f8 g6 h7 h8
    white: e7 f7 g7 g9 h9
    highlight: d8 f8 h8
    facts:
      - vcf: g8
    demo:
      - move: g8
        ask: Play <g8>.
        text: A split four.
        claims:
          - closed-four: d8 f8 g8 h8
      - move: e8
        text: White blocks, but <f8> <g8> <h8> is still a closed three, with room on the right.
        claims:
          - closed-three: f8 g8 h8

  - id: 4
    text: Finish it.
    task: vcf
    hint: The second four on the row also joins your rising diagonal.
    answer: i8 j8 f5 e4 j9

  - id: 5
    text: |
      To find a VCF, play it in your head before you touch a stone.

      Picture the four *and its block*. Then look along the other three lines through your new stone. If the fours run out, start again with another. A failed try on the board only wastes them.
    black: f7 g6 g7 h6 h8 i7 j7 k9
    white: g10 h7 i8 j8 j9 j10 k8

  - id: 6
    text: White has several fours here, and more than one way to win. Read one to its end.
    task: vcf
    hint: A white stone on <k10> would give you a closed three on row 10.
    answer: k10 l11 i10 h10 h11 g12 l7

  - id: 7
    text: "A longer one, and it is urgent: Black has a VCF too. As long as you make fours, that does not matter."
    black: h8 i7 j7 j8 j9 k8 k9
    white: h10 h11 i8 i11 j10 l10
    facts:
      - faces: vcf
    task: vcf
    hint: Row 10, then column i, then row 10 again.
    note: When both sides have a VCF, the one whose turn it is wins. Look for yours before you defend.
    answer: i10 k10 i12 i9 g10 f10 f9 e8 j13
