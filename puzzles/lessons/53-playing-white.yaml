format: 1
lesson: playing-white
title: Playing White
chapter: Renju strategy
summary: Defend first, ignore what is forbidden, and aim at Black's fouls.
rules: renju
themes: [trap, made-foul]
drill: {task: trap, theme: made-foul}
steps:
  - id: 1
    text: |
      Black moves first and usually attacks first. White's game is to defend with stones that also build, until Black runs out of threats.

      White has three advantages. The first is that some of Black's forks need no defence while they stay forbidden.
    black: g8 h7 h9 i8
    white: f6 i10 j6
    claims:
      - foul-3-3: h8

  - id: 2
    text: Two of Black's twos cross at <h8>.
    task: quiz
    prompt: Should White spend a stone on <h8>, where Black would make a double-three?
    choices: ["Yes, or Black forks there", "No, it is forbidden"]
    answer: 2
    note: Leave such a point empty. It already splits both of Black's lines, and you may aim a four at it later.

  - id: 3
    text: The second advantage is that every fork is open to White. You are White.
    black: e6 f7 g9 h8 k6
    white: i7 i8 j10 k10
    task: fork-3-3

  - id: 4
    text: |
      The third is that you choose where Black's blocks go. So you can build a foul for Black, and then aim at it.

      Black has no forbidden point yet. Make one on row 7.
    black: b4 c7 d3 f4 f7 i7
    white: a1 c3 c9 e5 g5
    facts:
      - all-forbidden: none
    task: trap
    hint: A black stone on <g7> would make <e7> a double-four.

  - id: 5
    text: Now a quiet position. You are White, and Black has a two on the diagonal.
    moves: h8 h9 j6 g9 f9 i8 g10
    task: best-move
    answer: j9
    hint: Add a third stone to row 9, where it makes a diagonal two with <i8>.
    note: Black's two can wait. You gain a closed three and an open two.

  - id: 6
    text: You are White. Defend with a stone that builds.
    moves: h8 i9 h6 h9 g9 i7 i6 g8 f7 g6 i11
    task: best-move
    answer: h10
    hint: Black's last stone made a two with <g9>.
    note: The longer a game lasts, the more crowded Black's stones become, and the more fouls there are to aim at.
