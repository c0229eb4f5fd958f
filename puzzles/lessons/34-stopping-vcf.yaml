format: 1
lesson: stopping-vcf
title: Stopping a VCF
chapter: Forcing play
summary: Read your opponent's fours as if they were yours, then break the chain.
rules: freestyle
themes: [stop-vcf]
drill: {task: defend, theme: stop-vcf}
steps:
  - id: 1
    text: |
      You are White. Black has no four, no open three and no fork, yet you are one move from losing.

      Before any quiet move, ask: *if I passed, what could my opponent do with fours?* Here it is A, then B.
    black: d6 e8 f8 g8 h9 h10 i7 j7
    white: d8 e6 f6 f9 g9 g10 h11
    labels: {A: h8, B: h7}
    facts:
      - faces: vcf
      - defend: h8 h7
    demo:
      - move: h8
        ask: Take the point that the chain starts from.
        text: "That breaks both the row and the column. Any point that the VCF needs is worth a try: a four, a block, or room for the last three."
        facts:
          - has-no: vcf

  - id: 2
    text: You are White. Find Black's VCF, then spoil it.
    black: c4 c10 e7 f6 g5 g7 h6 h8 j11
    white: c7 d8 f8 g4 g9 g11 i9 j5
    rules: renju
    task: defend
    hint: Black's falling diagonal leads to column h, and the column leads to row 7.
    answer: h7

  - id: 3
    text: |
      There is a subtler defence. You know where your forced blocks will land, so arrange for one of them to make a counter-four.

      In the first position, Black's second four forces you to <h6>.
    black: d6 e8 f8 g8 h9 h10 i7 j7
    white: d8 e6 f6 f9 g9 g10 h11
    points: h6
    facts:
      - defend: g6
    demo:
      - move: g6
        ask: Add a third stone to row 6, at <g6>.
        text: It touches none of Black's lines. Suppose that Black goes ahead.
      - move: h8
        text: The first four.
      - move: i8
        text: You block.
      - move: h7
        text: The 4-3 fork.
        claims:
          - closed-four: h7 h8 h9 h10
          - open-three: h7 i7 j7
      - move: h6
        ask: Block the four.
        text: A counter-four. Black must answer at <i6>, and then you have time for the three.
        claims:
          - closed-four: e6 f6 g6 h6
        facts:
          - has-no: vcf

  - id: 4
    text: You are Black. White has more than one VCF, and a defence must stop them all. Two points do.
    black: g6 g7 g12 h6 h8 i7 j7 k7 k9 m9
    white: e9 g10 h7 i3 i8 j8 j9 j10 k8 l4
    task: mark-defences
    hint: White's wins all lean on the rising diagonal from <h7>.
    answer: k10 l11

  - id: 5
    text: |
      A defence is not finished until you have tested it. Picture your stone in place, and search for a VCF *again*, from the start.

      Blocking the first four often fails: the attacker starts from another line and arrives at the same finish. Look for the point that every route needs.
    black: d7 d8 d9 e8 e10 h8 h11
    white: b9 c9 c10 d10 e9 f10
    rules: renju

  - id: 6
    text: You are White. Black threatens <f9>, then <g8>. Blocking at <f9> is not enough.
    facts:
      - not-defend: f9
    task: defend
    hint: Black can also start on row 8, and both routes need that row.
    answer: f8

  - id: 7
    text: You are White, and just one move holds.
    black: e5 g5 g7 g9 h5 h8 i8 j9
    white: e7 e9 f5 h9 i7 i9 j8
    rules: renju
    task: defend
    hint: Black's fours gather on row 6. Which point of that row does the column need as well?
    note: When a chain is long, look for the point that two of its lines share.
    answer: g6
