format: 1
lesson: the-board
title: The board
chapter: First stones
summary: Why to start in the centre, what the edge does, and how a game is drawn.
rules: freestyle
themes: [edge]
drill: {task: make-five, theme: edge, rules: freestyle}
play: {size: 19, moves: j10 k11}
steps:
  - id: 1
    text: |
      The usual board has 15 lines each way. The five crossings that stand out, called star points, are only landmarks.

      You may play on any empty point. But some are worth far more than others.
    black: ""
    demo:
      - move: h8
        ask: Start in the centre, at <h8>.
        text: From here a line can grow every way. This stone could be part of twenty different fives.
        points: d8 e8 f8 g8 i8 j8 k8 l8 h4 h5 h6 h7 h9 h10 h11 h12 d4 e5 f6 g7 i9 j10 k11 l12 d12 e11 f10 g9 i7 j6 k5 l4
      - move: a1
        ask: Now try the corner for White, at <a1>.
        text: This one could be part of only three. So begin near the centre, and keep your stones close enough to work together.
        points: a2 a3 a4 a5 b1 c1 d1 e1 b2 c3 d4 e5

  - id: 2
    text: The *edge* is the outermost line. You may play on it, but nothing lies beyond.
    moves: d8 d9 c8 c7 b8 e7 a8 c9
    task: make-five
    prompt: Make five for Black.
    hint: The row has reached the edge on the left. It can grow only one way.
    note: The edge blocks a line as firmly as any stone.
    answer: e8

  - id: 3
    text: |
      Near a corner, some diagonals are too short to hold a five.

      White's four stones already reach from edge to edge. They threaten nothing at all.
    moves: d4 c2 d3 b3 c4 d1 e5 a4
    claims:
      - dead-four: a4 b3 c2 d1
    facts:
      - white-wins-at: none
    demo:
      - move: f6
        ask: Don't waste a move on them. Build towards the centre, at <f6>.
        text: Before you fear a line, or work on one, count whether five stones would fit.
        highlight: d4 e5 f6

  - id: 4
    text: Two black lines have four stones each. Only one is a threat.
    moves: m13 l12 n13 k12 m14 m12 n12 k13 l15 l11 o12 j14 n14 k10 n15
    task: defend
    prompt: Block the real four for White.
    hint: Count the points on the short diagonal. Then look at column n.
    note: The diagonal from <l15> to <o12> has only four points, so it never mattered.
    answer: n11
    facts:
      - dead-four: l15 m14 n13 o12

  - id: 5
    text: |
      What if nobody makes five? Here is a toy board with one point left.
    size: 5
    black: a5 b5 e5 d4 a3 b3 e3 c2 d2 a1 b1 e1
    white: c5 d5 a4 b4 e4 c3 d3 a2 b2 e2 c1 d1
    demo:
      - move: c4
        ask: Play Black's last move, at <c4>.
        text: The board is full and there is no five, so the game is a *draw*. On a full-sized board, that takes 225 stones.
        facts:
          - outcome: draw

  - id: 6
    text: |
      Gomoku is also played on a Go board, with 19 lines each way. The centre is <j10> and the edges are further off.

      Nothing else changes. Five still wins.
    size: 19
    moves: j10

  - id: 7
    text: The same game, with more elbow room.
    size: 19
    moves: j10 k11 k10 l10 j12 m9 j11 j9 i10 o7 h10 g10 j13 j14 i12
    task: make-five
    prompt: Make five for White.
    hint: Follow the falling diagonal from <k11>.
    note: You have all the basic rules now. Next come the shapes that win games.
    answer: n8
