format: 1
lesson: game-white
title: "A whole game: White in Renju"
chapter: Whole games
summary: White blocks, builds, and wins on a point that Black may not play.
rules: renju
themes: [judgement, trap, made-foul]
drill: {task: trap}
steps:
  - id: 1
    text: The last game is from White's side. The opening is Rangetsu.
    moves: h8 i9 i6
    numbers: true
    facts:
      - opening: Rangetsu
    demo:
      - move: i11
        text: White makes a two, far from Black's stones. It is risky.
        claims:
          - open-two: i9 i11
      - move: h6
        text: Black makes two twos, and threatens a VCT.
        facts:
          - faces: vct

  - id: 2
    text: What would you play?
    task: best-move
    answer: h9
    hint: Block Black's column with a stone that makes a two.

  - id: 3
    text: Now Black attacks, and White answers.
    demo:
      - move: h9
        text: A block that builds.
        claims:
          - open-two: h9 i9
      - move: j6
        text: A three, whose stone also makes a two with <h8>.
        claims:
          - open-three: h6 i6 j6
      - move: g6
        text: White blocks on the side where Black's stones could spread.
      - move: g9
        text: Black's next three also blocks White's row.
        claims:
          - open-three: g9 h8 j6

  - id: 4
    text: There are three blocks, and two of them lose.
    facts:
      - not-defend: f10 k5
    task: defend
    answer: i7
    hint: Which block adds to your own column?

  - id: 5
    text: White has gained a closed three.
    demo:
      - move: i7
        text: A four at <i10> would force Black onto <i8>.
        claims:
          - closed-three: i7 i9 i11
      - move: h7
        text: Black goes on building, and does not ask what that forced stone would do. Now White wins by force.
        facts:
          - has: vct

  - id: 6
    text: Picture a black stone on <i8>.
    task: quiz
    prompt: White plays <i10>, and Black has to block at <i8>. Which point is then forbidden to Black, on the diagonal of <h9> and <i10>?
    answer: g8
    hint: It would make a three on row 8, and another with <h7> and <i6>.

  - id: 7
    text: White makes the foul, and then aims at it.
    demo:
      - move: i10
        ask: Play the four.
        text: Its stone also makes a two on the rising diagonal.
      - move: i8
        text: Forced, and now <g8> is a double-three.
        claims:
          - foul-3-3: g8
      - move: f7
        ask: Make a three whose gap is on the forbidden point.
        text: Black cannot block in the gap, and a block at one end leaves the other.
        claims:
          - open-three: f7 h9 i10
      - move: j11
        text: Black tries one end.

  - id: 8
    text: Finish the game.
    task: trap
    note: That was the last lesson. From here the puzzles, your own games and their reviews will teach you most.
