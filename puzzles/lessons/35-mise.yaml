format: 1
lesson: mise
title: Mise, the quiet threat
chapter: Forcing play
summary: Threaten a 4-3 fork without making a three or a four.
rules: renju
themes: [mise]
drill: {task: threaten-4-3}
steps:
  - id: 1
    text: |
      Black can make a four at <j10>, but no three with it. The point is one stone short of a fork.

      A move that supplies that stone, and so threatens a 4-3 fork, is a *mise* (say "mee-seh").
    moves: h8 h7 g7 f6 i9 g6 j8 i7
    points: j10
    facts:
      - threaten-4-3: j9
    demo:
      - move: j9
        ask: Put a second stone on column j, at <j9>.
        text: No four, no open three, nothing to catch the eye. But <j10> is now a fork.
        points: j10
      - move: h6
        text: White sees no danger, and makes an open three.
        claims:
          - open-three: f6 g6 h6
      - move: j10
        ask: Play the fork.
        text: A four comes before a three, so White's threat has to wait.
        claims:
          - closed-four: g7 h8 i9 j10
          - open-three: j8 j9 j10
      - move: k11
        text: White blocks.
      - move: j7
        ask: Make the open four, at <j7>.
        text: Black wins. A mise forces a reply as surely as an open three does, and it is far easier to overlook.
        claims:
          - open-four: j7 j8 j9 j10

  - id: 2
    text: You are White. Find where you could make a four, then give that point a three as well.
    rules: freestyle
    black: f7 g6 g7 h6 h8
    white: i7 j8 j10 l10
    task: threaten-4-3
    hint: Your four is at <k9>. Which other line through <k9> holds a white stone?
    answer: l8

  - id: 3
    text: White again. This four has two points to choose from.
    black: c8 d6 f9 f10 g7 h7 h8
    white: e9 f6 g8 g9 g10 h11
    task: threaten-4-3
    hint: Both <g11> and <g12> lie on a line with <h11>. Add a stone to one of those lines.
    answer: i10

  - id: 4
    text: |
      To answer a mise, find the fork and break either half of it. You can take the fork's point, the four's other point, or the room that the three needs.

      Here is Black's first mise again, with a few more stones around it.
    moves: h8 h7 l5 i8 i4 k7 g7 f6 i9 g6 j8 i7 j9
    highlight: g7 h8 i9 j8 j9

  - id: 5
    text: Find all four of White's defences.
    task: mark-defences
    hint: Two are on the diagonal, counting the fork's own point, and two more are on the column.
    note: With a choice like this, prefer the defence that also builds your own line, as <j7> does.
    answer: j7 j10 j11 k11

  - id: 6
    text: One mise is easily met. A move that prepares *two* forks may leave no defence at all.
    black: g9 h8 h9 i9 i11
    white: f9 h5 h6 i6 i7
    facts:
      - threaten-4-3: h12
    demo:
      - move: h12
        ask: Play <h12>, which works on two lines.
        text: At A, Black has a four on the column and a three with <g9> and <i11>. At B, a four on the row and a three with <h12> and <i11>.
        labels: {A: h10, B: k9}
      - move: h10
        text: White stops one.
      - move: k9
        ask: Play the other.
        text: White must block at <j9>, and then <j10> makes an open four.
        claims:
          - closed-four: g9 h9 i9 k9
          - open-three: h12 i11 k9

  - id: 7
    text: Black has just played <g5>, quietly. You are White.
    rules: freestyle
    black: d9 f5 f6 g5 h6 h7 h8
    white: f8 g6 g7 h9 i4 i7
    task: defend
    hint: Black has two forks, but both use the same four.
    note: When two forks share a line, break that line.
    answer: h5
