format: 1
lesson: game-black
title: "A whole game: Black in Renju"
chapter: Whole games
summary: Black gathers stones, and ends with the one fork that is allowed.
rules: renju
themes: [judgement, vct]
drill: {task: vct, rules: renju}
steps:
  - id: 1
    text: A Renju game, from Black's side. The opening is Shagetsu.
    moves: h8 i9 g7
    numbers: true
    facts:
      - opening: Shagetsu
    demo:
      - move: h10
        text: White makes a two, but blocks nothing. That is too slow.
        claims:
          - open-two: h10 i9

  - id: 2
    text: What would you play?
    task: best-move
    answer: f8 h6 j8
    hint: Make one two on row 8 or column h, and another on the falling diagonal through <g7>.

  - id: 3
    text: Black built on the left.
    demo:
      - move: f8
        text: One two on the row, and one on the diagonal.
        claims:
          - open-two: f8 h8
          - open-two: f8 g7
      - move: j8
        text: White makes a three, and hems in the row as it does so.
        claims:
          - open-three: h10 i9 j8

  - id: 4
    text: Both blocks stop the three. Which will be of use later?
    task: best-move
    answer: g11
    hint: Which end shares a column with one of your stones?

  - id: 5
    text: That stone looks far away. Keep an eye on it.
    demo:
      - move: g11
        text: It shares column g with <g7>. Three more stones between them would make five.
        highlight: g7 g11
      - move: h6
        text: White blocks the diagonal, and makes a two.
        claims:
          - open-two: h6 j8
      - move: i7
        text: Black cuts that two, and makes two more. The engine already sees a win here, but a player who cannot read it does well to build.
        claims:
          - open-two: g7 i7
          - open-two: h8 i7
      - move: j7
        text: White blocks the row, and leaves the diagonal.
        facts:
          - has: vct

  - id: 6
    text: Now the attack can be read to its end. Before each three, check that it is not a double-three.
    task: vct
    hint: Put a third stone on column g, with a threat.

  - id: 7
    text: This is how the game went.
    demo:
      - move: g8
        text: A three on the row, and a closed three on the column. That is one open three, so it is legal.
        claims:
          - open-three: f8 g8 h8
          - closed-three: g7 g8 g11
      - move: l6
        text: White plays a four, in the hope of a useful stone.
      - move: k7
        text: It changes nothing.
      - move: e8
        text: Now White blocks the three.
      - move: g9
        ask: Play the fork.
        text: The four uses <g11>, the block from move 7.
        claims:
          - closed-four: g7 g8 g9 g11
          - open-three: g9 h8 i7
      - move: g10
        text: Forced.
      - move: f10
        text: An open four, and White gave up.
        claims:
          - open-four: f10 g9 h8 i7
