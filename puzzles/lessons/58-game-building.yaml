format: 1
lesson: game-building
title: "A whole game: building"
chapter: Whole games
summary: A freestyle game, won with two-job moves and one mise.
rules: freestyle
themes: [judgement, mise]
drill: {task: best-move, rules: freestyle}
steps:
  - id: 1
    text: Follow a whole game from Black's side. At each stop, choose a move before you see the one that was played.
    moves: h8 i9
    numbers: true
    demo:
      - move: g6
        text: A knight's move. It makes no two yet, but it is easy to join.
      - move: i8
        text: White makes the first two.
        claims:
          - open-two: i8 i9
      - move: h6
        text: Black answers with two of them.
        claims:
          - open-two: g6 h6
          - open-two: h6 h8
      - move: h9
        text: White hems in the column and makes a triangle. With a free move, White would win by threats.
        facts:
          - faces: vct

  - id: 2
    text: What would you play?
    task: best-move
    answer: g9
    hint: Block White's row with a stone that makes two twos.

  - id: 3
    text: Black found it.
    demo:
      - move: g9
        text: It blocks row 9, and makes twos on the column and the diagonal.
        claims:
          - open-two: g6 g9
          - open-two: g9 h8
      - move: j7
        text: White starts to spend its twos.
        claims:
          - open-three: h9 i8 j7
      - move: g10
        text: Black blocks at the end that helps. Column g is now a closed three.
        claims:
          - closed-three: g6 g9 g10
      - move: i7
        text: Another three, and it cuts Black's diagonal.
        claims:
          - open-three: i7 i8 i9

  - id: 4
    text: Which end?
    facts:
      - not-defend: i10
    task: defend
    answer: i6
    hint: One block is a counter-threat.

  - id: 5
    text: The initiative changes hands.
    demo:
      - move: i6
        text: A block and a three.
        claims:
          - open-three: g6 h6 i6
      - move: j6
        text: White blocks, and has twos on column j and row 7. Black has two closed threes and no VCF. White is ready to attack, so Black's next move must threaten to win.
        facts:
          - has-no: vcf
          - faces: vct

  - id: 6
    text: What would you play?
    task: best-move
    answer: f8
    hint: You can make a four at <g7>. Which stone would make that a fork, and make an open two with <g9>?

  - id: 7
    text: A three is no answer to a mise, since the fork starts with a four.
    demo:
      - move: f8
        text: It threatens a fork at <g7>.
        points: g7
        facts:
          - faces: vcf
      - move: j8
        text: White misses it, and makes a three.
        claims:
          - open-three: j6 j7 j8

  - id: 8
    text: Do not block. Win.
    task: vcf
    note: White made three threes and had nothing to show for them. Black made one, and gained from every block.
