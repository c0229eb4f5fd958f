format: 1
lesson: nested-fouls
title: Fouls within fouls
chapter: Renju fouls
summary: Follow a chain of growing points down, then carry the answer back up.
rules: renju
themes: [nested, false-three]
drill: {task: is-forbidden, theme: nested}
steps:
  - id: 1
    text: We will build one position, layer by layer. First, no tricks.
    black: d9 e8 g7 i7
    white: e10 f8 g9 j8
    task: is-forbidden
    at: f7
    choices: [legal, double-three]
    hint: The row would grow at <h7>. Is anything wrong with <h7>?
    note: Both threes are real. Remember that the row depends on a single growing point, <h7>.
    answer: double-three

  - id: 2
    text: |
      *Layer two.* Call that point A, and its row's growing point B. We add four black stones around B, and imagine A played.

      B would make the open four, but also threes on its column and its diagonal. That is a 4-3-3, so B is forbidden.
    black: d9 e8 f7 g7 h8 h10 i6 i7 j5
    white: e10 f8 f10 g9 i5 i9 j6 j8
    to_move: black
    labels: {A: f7, B: h7}
    highlight: h8 h10 i6 j5
    facts:
      - foul-3-3: h7
      - false-three: f7 g7 i7

  - id: 3
    text: So B would be forbidden. Lift A off, and judge it again.
    black: d9 e8 g7 h8 h10 i6 i7 j5
    white: e10 f8 f10 g9 i5 i9 j6 j8
    labels: {B: h7}
    task: is-forbidden
    at: f7
    choices: [legal, double-three]
    hint: If B would be forbidden, is the row a real three?
    note: B, at <h7>, is forbidden. So the row through A, at <f7>, is false, and A is legal.
    answer: legal

  - id: 4
    text: |
      *Layer three.* B's threes must pass the same test. Its column can grow only at C.

      We add three black stones on C's diagonal, and imagine both A and B played. C would make two fours, so C is forbidden. A double-four needs no further test: the chain ends here.
    black: d9 e8 e12 f7 f11 g7 g10 h7 h8 h10 i6 i7 j5
    white: d13 e10 f8 f10 f12 g9 g11 i5 i9 j6 j8
    to_move: black
    labels: {A: f7, B: h7, C: h9}
    highlight: e12 f11 g10
    facts:
      - foul-4-4: h9

  - id: 5
    text: Come up one layer. A stays, and the question is B.
    black: d9 e8 e12 f7 f11 g7 g10 h8 h10 i6 i7 j5
    white: d13 e10 f8 f10 f12 g9 g11 i5 i9 j6 j8
    to_move: black
    labels: {A: f7, C: h9}
    task: is-forbidden
    at: h7
    choices: [legal, double-three]
    hint: C would be forbidden. How many real threes does that leave B?
    note: The column through B, at <h7>, is false. So B is only a 4-3, and legal.
    answer: legal

  - id: 6
    text: So B would be legal. Now lift A too.
    black: d9 e8 e12 f11 g7 g10 h8 h10 i6 i7 j5
    white: d13 e10 f8 f10 f12 g9 g11 i5 i9 j6 j8
    labels: {B: h7, C: h9}
    task: is-forbidden
    at: f7
    choices: [legal, double-three]
    hint: You have just found that B would be legal.
    note: C at <h9> is forbidden, so B at <h7> is legal, so A at <f7> is forbidden. In a single chain like this, each layer turns the answer over.
    answer: double-three

  - id: 7
    text: |
      C forbidden, B legal, A forbidden. The method works at any depth.

      *Go down:* imagine the stone, and judge each three's growing points. Keep every imagined stone in place.

      *Stop* at a plainly legal point or a plain foul.

      *Come back up,* striking out each three that cannot grow.
    labels: {A: f7, B: h7, C: h9}
    facts:
      - foul-3-3: f7

  - id: 8
    text: One white stone has moved, from <j8> to <i8>.
    black: d9 e8 e12 f11 g7 g10 h8 h10 i6 i7 j5
    white: d13 e10 f8 f10 f12 g9 g11 i5 i8 i9 j6
    labels: {B: h7, C: h9}
    task: is-forbidden
    at: f7
    choices: [legal, double-three]
    hint: Start at the bottom. Can C's diagonal still make five?
    note: C at <h9> is now legal, so B at <h7> is forbidden, so A at <f7> is legal. A stone on neither of A's lines has changed its verdict.
    answer: legal

  - id: 9
    text: A fresh board. Find the chain yourself.
    black: f7 g7 g10 h9 h10 i6 j5
    white: f6 i4 i5 i9 j6 j7 k6
    task: is-forbidden
    at: i10
    choices: [legal, double-three]
    hint: The diagonal grows at <g8>. One of <g8>'s threes can grow only at <h7>.
    note: <h7> would be a 4-3-3, so <g8> would be a legal 4-3, so both of <i10>'s threes are real.
    answer: double-three

  - id: 10
    text: Four layers. Take your time.
    black: f8 f9 g10 h8 h10 i7 i9 j7
    white: e10 e11 f7 f12 g7 g11 h12 k7
    task: is-forbidden
    at: i10
    choices: [legal, double-three]
    hint: The chain runs <i10>, <i8>, <h9>, <g9>. Judge <g9> with the other three in place.
    note: <g9> is forbidden, so <h9> is legal, so <i8> is forbidden, so <i10> is legal. Few games ever ask this much.
    answer: legal
