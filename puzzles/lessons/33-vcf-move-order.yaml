format: 1
lesson: vcf-move-order
title: The right four first
chapter: Forcing play
summary: The same fours can win or fail, depending on where the blocks land.
rules: freestyle
themes: [move-order, counter-four, vcf, long-chain, lifted-foul]
drill: {task: vcf, theme: move-order}
steps:
  - id: 1
    text: A closed three offers two points for its four. You take one, and your opponent gets the other. So choose the stone that you give away as carefully as the one you play.
    black: h6 h8 h10 j6 k7
    white: g7 g9 g12 i7 i10
    points: h7 h9
    facts:
      - not-vcf: h9
    demo:
      - move: h9
        ask: Try <h9>.
        text: A four, with its gap at <h7>.
        claims:
          - closed-four: h6 h8 h9 h10
      - move: h7
        text: White's block cuts <h6> off from the rest. Black's VCF has gone.
        facts:
          - has-no: vcf

  - id: 2
    text: Take it back, and give White the other point.
    black: h6 h8 h10 j6 k7
    white: g7 g9 g12 i7 i10
    task: vcf
    hint: You want a second four lower down the column, where it meets your diagonal.
    answer: h7 h9 h4 h5 i5 g3 l8

  - id: 3
    text: You have two 4-3 forks. One of them hands White a counter-four.
    black: e8 f8 g8 h9 h10 i4 j9 k10
    white: d8 f7 g9 g11 i5 i6 i7 j10
    facts:
      - fork-4-3: h8 i8
      - not-vcf: h8
    task: vcf
    hint: Which block would lengthen White's column?
    note: Before each four, ask what the block makes for your opponent.
    answer: i8 h8 l11 h7 m12

  - id: 4
    text: |
      A counter-four must be blocked, and the VCF goes on only if your block is a four too.

      Black has two fours to play here, on the row and on column g. Try the row first.
    black: f8 g7 g8 g9 h8 h9
    white: e8 g6 j6 j9 j10 k10
    rules: renju
    facts:
      - not-vcf: i8
    demo:
      - move: i8
        ask: Play <i8>.
        text: White must block at <j8>.
      - move: j8
        text: But that makes a white four, and now it is Black who is forced.
        claims:
          - closed-four: j6 j8 j9 j10
      - move: j7
        ask: Block it.
        text: The block makes only a three, so the chain of fours is broken. With one more stone on this diagonal, it would have held.
        highlight: h9 i8 j7

  - id: 5
    text: The same position. Get that extra stone first.
    black: f8 g7 g8 g9 h8 h9
    white: e8 g6 j6 j9 j10 k10
    rules: renju
    task: vcf
    hint: Your four on column g can land on the diagonal.
    note: White still got the counter-four, but you blocked it with a four of your own.
    answer: g10 g11 i8 j8 j7 f11 k6

  - id: 6
    text: |
      When a VCF nearly works, do not drop it. Try three repairs.

      Make a four at its *other point*.

      Play the same fours in *another order*.

      Put in an *extra four* first, so that you can meet the counter-four with a four.
    black: g7 g8 g9 h7 h8 h9 i5 i8 i9 k7
    white: f8 g6 h10 j6 j9 j10 k6 k8 l8
    rules: renju

  - id: 7
    text: You are White, with fours on row 6 and column j. Only one order works.
    task: vcf
    hint: Row 6 gives Black a counter-four. Prepare the diagonal on which you will have to block it.
    answer: j7 j8 i6 h6 h5 g4 l9
