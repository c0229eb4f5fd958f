format: 1
lesson: modern-procedures
title: Soosyrv-8 and Taraguchi-10
chapter: Openings
summary: More chances to swap, so that every early move has to be fair.
rules: renju
drill: {task: vct, rules: renju}
play: {moves: h8 h9 i6 g8}
steps:
  - id: 1
    text: |
      Under RIF and Yamaguchi, nobody can swap after move 4, so White simply plays the strongest one. *Soosyrv-8* makes that move fair too.

      It starts in the same way: one of the 26 openings, and a chance to swap.
    moves: h8 h9 i6
    numbers: true
    facts:
      - opening: Sangetsu
    demo:
      - move: g8
        ask: You are White. Play move 4, at <g8>.
        text: With it you declare the number of offers, from 1 to 8. Then your opponent may swap again, so do not ask too much.
        numbers: true
      - move: i7
        text: Whoever is now Black makes that many offers, and White keeps one. Here it is <i7>.
        numbers: true

  - id: 2
    text: The game went on. You are White, and Black has just closed your three. That need not save Black.
    moves: h8 h9 i6 g8 i7 i10 f7 g9 i9 g10 g11
    task: trap
    hint: Find Black's double-three point in column g.
    answer: g6 g7

  - id: 3
    text: |
      Open a game under Soosyrv-8.

      If move 4 falls to you, a strong move 4 goes with few offers, and a weak one with many. Tilt both your way, and your opponent will take your seat.
    black: ""
    opening: soosyrv-8

  - id: 4
    text: "*Taraguchi-10* goes one stone at a time. The allowed square grows with each move, and after each of the first three the other player may swap."
    black: ""
    demo:
      - move: h8
        ask: Move 1 goes in the centre.
        text: The other player may swap. Move 2 goes inside the 3×3.
        points: g7 g9 i7 i9
      - move: i9
        text: Another chance to swap. Move 3 goes inside the 5×5.
        points: f6 f10 j6 j10
      - move: j7
        ask: Play <j7>.
        text: And another. Move 4 goes inside the 7×7.
        points: e5 e11 k5 k11
      - move: h9
        text: Now the player who holds Black has a bigger decision to make.
        numbers: true

  - id: 5
    text: |
      There are two roads.

      *One fifth move:* swap or not, then Black plays inside the 9×9, and the other player may swap once more.

      *Ten offers:* stay Black and offer ten fifth moves, anywhere. White keeps one, and nobody swaps. This punishes a really poor move 4.
    numbers: true
    points: d4 d12 l4 l12

  - id: 6
    text: Black took the first road and played <g9>. Five moves later you are Black, and in danger.
    moves: h8 i9 j7 h9 g9 i7 j8 i8 i6 g8
    task: defend
    hint: White's four on column i would also make a three with <g8> and <h9>.
    answer: i10

  - id: 7
    text: |
      Play Taraguchi-10.

      Each time you may swap, ask just one thing: which side would I rather have now? Each time you place a stone, leave your opponent no easy answer to that question.
    black: ""
    opening: taraguchi-10

  - id: 8
    text: However a game begins, it is won with the shapes you know. One last win, for Black.
    moves: h8 h9 i6 g8 i9 g10 i10 g9 g11 h10 h11 f10
    task: vcf
    hint: Column i has two fours in it, if you leave the right gap first.
    note: That is the end of the opening procedures. Keep your eye sharp with a few puzzles a day, and review the games that you lose.
    answer: i8 i7 i11 i12 f11 e11 j11
