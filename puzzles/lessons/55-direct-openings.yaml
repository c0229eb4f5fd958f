format: 1
lesson: direct-openings
title: First plans in Kagetsu and Ugetsu
chapter: Renju strategy
summary: In the strong direct openings, Black builds and does not hurry.
rules: renju
themes: [judgement]
drill: {task: best-move, rules: renju}
steps:
  - id: 1
    text: |
      In Kagetsu, Black has a two after three moves, and White has none. The plan is to add a second and a third before making any threat.

      The judgements in this lesson and the next two are the engine's opinion.
    moves: h8 h9 i9
    numbers: true
    claims:
      - open-two: h8 i9
    facts:
      - opening: Kagetsu
    demo:
      - move: g7
        text: White blocks the two at one end.
      - move: j8
        ask: Start new lines, at <j8>.
        text: Two new twos, on the side where White has no stones.
        claims:
          - open-two: h8 j8
          - open-two: i9 j8

  - id: 2
    text: This time White has blocked the other end. Find a move with the same idea.
    moves: h8 h9 i9 j10
    task: best-move
    answer: i7 g8 g9
    hint: Stay close, and make new twos.
    note: Black has several good fifth moves here. That is why opening procedures do not let Black keep such a start for free.

  - id: 3
    text: Ugetsu puts the third stone beside the first. The plan is the same.
    moves: h8 h9 i8
    numbers: true
    facts:
      - opening: Ugetsu
    demo:
      - move: j8
        text: White blocks the row.
      - move: i7
        ask: Make a triangle, at <i7>.
        text: It points away from White's stones, into the open board.
        claims:
          - open-two: h8 i7
          - open-two: i7 i8
      - move: i6
        text: White defends from outside. Black has spent no threat, and still has the move.

  - id: 4
    text: Think of it from the other side.
    moves: h8 h9 i9
    task: quiz
    prompt: Under RIF rules, with two offers, your opponent opens with Kagetsu. Which colour should you take?
    choices: [Black, White, It makes no difference]
    answer: Black
    note: With few fifth moves to offer, Black is far ahead. Only a large number of offers makes it a game.

  - id: 5
    text: You are Black in Kagetsu. White has slipped inside your stones, and has a two.
    moves: h8 h9 i9 i8
    task: best-move
    answer: j7 g10 j10 j6 f10 k7
    hint: White's two is on the falling diagonal. Block it, or make your own two count.
    note: Under Openings, the explorer has the book's moves for all 26, and can drill them.
