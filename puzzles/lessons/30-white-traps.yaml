format: 1
lesson: white-traps
title: White's traps
chapter: Renju fouls
summary: Make a four that Black is not allowed to block.
rules: renju
themes: [trap, made-foul]
drill: {task: trap}
steps:
  - id: 1
    text: |
      A foul is a foul even when Black is only blocking. That turns every forbidden point into a target for White.

      Here <h7> is a double-three for Black, and it lies on White's row.
    black: d7 g8 h5 h8 i6
    white: e7 f7 f8 g7
    claims:
      - foul-3-3: h7
    demo:
      - move: i7
        ask: Make a four that leaves <h7> as its gap.
        text: "This is a *trap*: a four whose only block is forbidden. If Black stays away, White makes five on <h7>."
        claims:
          - closed-four: e7 f7 g7 i7
          - foul-3-3: h7
        facts:
          - white-wins-at: h7
      - move: h7
        text: And if Black blocks, the block makes two open threes. White wins either way.
        highlight: h5 h7 h8 g8 i6
        facts:
          - outcome: white

  - id: 2
    text: Find Black's forbidden point first, then the white line that runs through it.
    black: e9 f9 g9 h6 h7 h8 m4
    white: d9 g8 h5 j7 k6 l5
    task: trap
    hint: Two closed threes meet at <h9>. Leave that point empty.
    note: Playing on the forbidden point yourself would let Black block on a legal one.
    answer: i8 h9

  - id: 3
    text: Any foul will serve.
    black: e8 f8 g8 h4 i8 j8
    white: f7 h5 h6 h7 i5
    task: trap
    hint: Count Black's row. Your four may be split.
    answer: h9 h8

  - id: 4
    text: You are Black. White's four looks like a trap.
    black: f10 g8 h9 h10 i8 l4
    white: e8 g9 i7 j6 k5 k8
    facts:
      - white-wins-at: h8
    task: is-forbidden
    at: h8
    hint: Has the row room to become an open four?
    note: A false three makes a false trap. Test both threes before you set one, or resign to one.
    answer: legal

  - id: 5
    text: |
      If there is no forbidden point where you need it, make one. Your fours decide where Black's next stones go.

      White would like a trap at <g9>. For now Black may play there, as it makes only one open three.
    black: f8 g7 g8 h6 h8 i6
    white: e9 h9 i7 i8 i9
    claims:
      - legal: g9
    facts:
      - trap: i10
    demo:
      - move: i10
        ask: First make a four on the column, at <i10>.
        text: Black has only one reply.
        claims:
          - white-wins-at: i11
      - move: i11
        text: The forced stone lines up with <f8>. Now <g9> would make a split three on that diagonal, as well as the three on its column.
        claims:
          - foul-3-3: g9
        highlight: f8 i11 g7 g8
      - move: f9
        ask: Spring the trap.
        text: White threatens five at <g9>, and Black may not go there.
        claims:
          - closed-four: e9 f9 h9 i9
          - foul-3-3: g9

  - id: 6
    text: You have two lines. One builds the trap and the other springs it.
    black: g7 g8 h7 h8 j9 j12
    white: g9 h9 h10 i9 i11
    task: trap
    hint: Your diagonal runs through <f8>. Which forced black stone would give <f8> a second three?
    answer: f9 e9 e7 f8

  - id: 7
    text: Three fours this time. Watch where each of Black's blocks lands.
    black: f5 f6 f8 g7 g8 g9 h6 h8
    white: f7 g6 h7 h9 i5 i8 i9
    task: trap
    hint: Aim at <i7>. It needs a black stone on <k9>, and row 9 can force one once you have a third stone there.
    note: Black's own blocks built the double-three.
    answer: j9 k10 l9 k9 i6 i7
