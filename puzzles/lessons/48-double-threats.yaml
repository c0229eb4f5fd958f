format: 1
lesson: double-threats
title: Double threats
chapter: Building an attack
summary: One stone threatens two wins by fours, and one reply cannot stop both.
rules: renju
themes: [double-threat]
drill: {task: double-threat}
steps:
  - id: 1
    text: |
      A mise or a fukumi can be answered. A *double threat* is one that cannot: whatever stops one win by fours leaves another.

      Black has closed threes on columns e and h, and no VCF yet.
    black: e4 e5 e6 h6 h7 h8 i10
    white: e7 f6 f7 g6 g8 h9 i5
    claims:
      - closed-three: e4 e5 e6
      - closed-three: h6 h7 h8
    facts:
      - has-no: vcf
      - double-threat: f4
    demo:
      - move: f4
        ask: Play <f4>, between the two columns.
        text: Now A is a fork, with the diagonal through <h6>. So is B, with row 4.
        labels: {A: e3, B: h4}
        facts:
          - faces: vcf
      - move: e3
        text: White takes one.
      - move: h4
        ask: Play the other.
        text: A four on the column and a three on the row.
        claims:
          - closed-four: h4 h6 h7 h8
          - open-three: e4 f4 h4

  - id: 2
    text: Suppose that White had taken the other point.
    black: e4 e5 e6 f4 h6 h7 h8 i10
    white: e7 f6 f7 g6 g8 h4 h9 i5
    task: vcf
    note: A double threat is sound only if every reply loses. Check the points that both wins use, and the defender's own fours.

  - id: 3
    text: You are Black. Find the points where you can make a four. Which stone would turn two of them into forks?
    black: e8 f7 g8 h8 h9 h10
    white: e6 f8 h7 j8 j9 k9
    task: double-threat
    hint: Work on row 10.

  - id: 4
    text: Black again. This time one of the wins takes an extra four.
    black: g7 g9 h6 h8 i5 i10 j6 j7 j9
    white: f8 g4 g6 h9 i7 i8 i9 j5 k7
    task: double-threat
    hint: You can make a four at <j10>. A stone on column g would help it, and make a closed three too.

  - id: 5
    text: One more for Black.
    black: g7 g8 h8 h9 h10 i3 i8 i10 j10
    white: f7 g9 g10 h7 i5 i6 i7 i9 j8
    task: double-threat
    hint: Your fours can land on <h12> and on <k10> or <l10>. What lies in line with them?
    note: Closed threes are the raw material. With two of them in hand, always look for the stone that joins them.
