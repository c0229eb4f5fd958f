format: 1
lesson: first-move
title: Taming the first move
chapter: Openings
summary: Why Black's head start needs balancing, and how Pro and Long Pro do it.
rules: exact-five
drill: {task: fork-4-3, rules: exact-five}
play: {moves: h8 i7 e8}
steps:
  - id: 1
    text: |
      Moving first is worth a great deal. Freestyle is a proved win for Black, and so is Renju with a free start, in spite of the fouls.

      Black's strength is getting three stones close together while White has only two.
    moves: h8 h9 i8 g9 i7
    numbers: true
    highlight: h8 i8 i7

  - id: 2
    text: White has played two slack moves, and that is all it takes.
    moves: h8 h9 i8 g9 i7 g11 h6 f10
    facts:
      - vct: j8
    task: fork-3-3
    hint: Row 8 meets the rising diagonal from <h6>.
    answer: j8

  - id: 3
    text: |
      So competitive games start with an *opening procedure*: special rules for the first few moves. The simplest is *Pro*.

      Move 1 goes on <h8>, and move 2 anywhere. Move 3 must go outside the central 5×5 square, whose corners are marked.
    black: ""
    points: f6 f10 j6 j10
    demo:
      - move: h8
        ask: Start in the centre.
        text: Black has no choice about this one.
        points: f6 f10 j6 j10
      - move: i7
        text: White may play anywhere, though some clubs keep this move next to <h8>.
        points: f6 f10 j6 j10
      - move: e8
        ask: Play <e8>, just outside the square.
        text: Black's stones start three points apart. From here on, play is free.
        points: f6 f10 j6 j10

  - id: 4
    text: With Black spread out, White has had time to build. You are White.
    moves: h8 i7 e8 g7 g8 f8 h7 h6 e9 i6 f9
    task: vcf
    hint: The falling diagonal from <f8> meets column i.
    answer: i5 j4 i4 i3 i8

  - id: 5
    text: |
      Now play a Pro opening yourself, as Black. Each step is prompted. Finish the game, or come back once the opening is over.

      Try keeping move 3 on a line with <h8>, so that the two stones can still work together.
    black: ""
    opening: pro

  - id: 6
    text: |
      *Long Pro* pushes move 3 further still, outside the central 7×7.

      Here Black has chosen <l8>. That stone and <h8> can only just belong to the same five.
    moves: h8 h7 l8
    numbers: true
    points: e5 e11 k5 k11

  - id: 7
    text: A Long Pro game, and it is Black who has to defend. You are Black.
    moves: h8 h7 e9 h12 l8 g7 g8 f7 i7 f8 f10 g9
    task: defend
    hint: White's four on row 7 would also make a three with <f8> and <g9>.
    note: Pro only weakens Black by a fixed amount. The next procedures let the players find the balance themselves.
    answer: e7

  - id: 8
    text: Try Long Pro as Black, and feel how much longer it takes to get going.
    black: ""
    opening: long-pro
