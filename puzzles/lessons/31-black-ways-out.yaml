format: 1
lesson: black-ways-out
title: Black's ways out
chapter: Renju fouls
summary: See a trap coming, and make a forbidden point playable again.
rules: renju
themes: [trap, foul]
drill: {task: defend, rules: renju}
steps:
  - id: 1
    text: |
      Once a trap is sprung it is too late, so Black must look one move ahead. Here <i8> is forbidden, and White threatens <h7>, a four aimed at it.

      There are three ways out. The first is the plain one: *break White's line*.
    black: d3 g8 h8 i9 i10
    white: e4 f5 g6 g9 h9
    claims:
      - foul-3-3: i8
    highlight: e4 f5 g6
    facts:
      - faces: vcf
      - defend: h7
    demo:
      - move: h7
        ask: Take the point where White would make the four.
        text: The diagonal is dead. A forbidden point does no harm while no white line runs through it.
        facts:
          - has-no: vcf

  - id: 2
    text: Find your forbidden point, and the white line through it.
    black: g7 g10 h6 h8 j6 j8 j9 l11
    white: e9 h7 i6 i8 i10 j7 j12 k10
    facts:
      - foul-3-3: i7
    task: defend
    hint: White's column has two gaps, and you may play only one of them.
    answer: i9

  - id: 3
    text: The second way is to *change the point*. A double-three stops being one when either three grows into a four.
    black: d3 g8 h8 i9 i10
    white: e4 f5 g6 g9 h9
    claims:
      - foul-3-3: i8
    facts:
      - defend: f8
    demo:
      - move: f8
        ask: Add a stone to the row, at <f8>.
        text: Now <i8> would make a four and a three, which is legal.
        claims:
          - legal: i8
      - move: h7
        text: White tries the trap all the same.
        claims:
          - closed-four: e4 f5 g6 h7
      - move: i8
        ask: Block it.
        text: The block makes an open four, and it is Black who wins.
        claims:
          - open-four: f8 g8 h8 i8
        facts:
          - outcome: ongoing
          - white-wins-at: none

  - id: 4
    text: White threatens a trap at <g8>, and blocking at <g9> would still lose. Try the second way.
    black: e7 g4 h7 h8 i6 i8 j4
    white: f6 g5 g6 g7 h6 i5 k8
    facts:
      - foul-3-3: g8
      - not-defend: g9
    task: defend
    hint: Make <g8> legal. Lengthen one of the two lines that cross there.
    answer: f8

  - id: 5
    text: |
      The third way is to *make White fill the point*. Here <h8> is a 4-3-3, and White threatens <i7>.

      But a four of your own must be blocked, and a five is never forbidden.
    black: e8 f8 g8 h9 h10 i9 j10 m3 m7
    white: d8 f7 f9 g4 i10 j6 j9 k5 l4
    claims:
      - foul-3-3: h8
    highlight: j6 k5 l4
    facts:
      - defend: i8
    demo:
      - move: i8
        ask: Make a four whose gap is <h8>.
        text: Now <h8> would be exactly five, so it is White who has to go there.
        claims:
          - black-wins-at: h8
      - move: h8
        text: The block makes a white four, but its gap is a point that Black may play.
        claims:
          - closed-four: h8 j6 k5 l4
          - legal: i7
      - move: i7
        ask: Block it.
        text: The forbidden point is gone, and the trap with it.
        facts:
          - has-no: vcf

  - id: 6
    text: White threatens a trap on column i. Two moves escape it, but only one of them holds.
    black: f9 g8 g10 h8 h9
    white: g9 h10 i6 i9 i10
    facts:
      - foul-3-3: i8
    task: mark-defences
    hint: Breaking White's column is not enough. Make <i8> a 4-3.
    answer: f8

  - id: 7
    text: The same idea wins games. You are Black, and <j6> is a double-three, for now.
    black: e6 g7 h6 h8 i6 i7
    white: d9 e9 f7 g8 h9 i9
    facts:
      - foul-3-3: j6
    task: vcf
    hint: Make a four on row 6 first. White's block changes what <j6> makes.
    note: A point is forbidden only for as long as the stones around it say so. Judge it again after every move.
    answer: g6 f6 j6 k6 g9 f10 k5
