format: 1
lesson: twos
title: Twos
chapter: Shapes
summary: Every attack grows from pairs of stones with room around them.
rules: freestyle
themes: [open-three, split-three]
drill: {task: make-open-three, rules: freestyle}
steps:
  - id: 1
    text: |
      Five comes from a four, and a four from a three. One step further back is the *open two*: two stones that one more would turn into an open three.

      This one has four ways to grow.
    moves: h8 h9 i8 g10
    claims:
      - open-two: h8 i8
      - make-open-three: f8 g8 j8 k8
    demo:
      - move: k8
        ask: The outer points make split threes. Try <k8>.
        text: A two threatens nothing yet. Its value is that you can make a threat whenever it suits you.
        claims:
          - open-three: h8 i8 k8

  - id: 2
    text: |
      The stones of a two need not touch. There may be one empty point between them, or even two.

      All three of these are open twos.
    black: g11 h11 g5 j5
    white: g8 i8
    to_move: white
    claims:
      - open-two: g11 h11
      - open-two: g8 i8
      - open-two: g5 j5

  - id: 3
    text: Black's two is of the widest kind.
    moves: h8 h9 k11 i8
    task: make-open-three
    hint: The two black stones share a diagonal. Play between them.
    note: Wide twos are easy for an opponent to miss.
    answer: i9 j10

  - id: 4
    text: |
      In a quiet position, look for a move that makes several twos at once.

      Black's stones share no line yet. But both can see the marked point.
    moves: h8 h9 j7 g7
    points: j8
    demo:
      - move: j8
        ask: Play <j8>.
        text: One stone, two open twos, in a row and a column. White cannot attend to both.
        claims:
          - open-two: j7 j8
          - open-two: h8 j8

  - id: 5
    text: White has three stones, and just one open two among them.
    moves: h8 h9 g8 i8 j7 i10 j11
    task: make-open-three
    hint: Try each pair of white stones. Is its line free of black ones?
    note: Both diagonal pairs run into black stones. Only the column was free.
    answer: i7 i9 i11

  - id: 6
    text: |
      Twos are worth spoiling as well as making. Black has no threat here, so White may choose freely.

      The best quiet moves often take away a two and add one of your own.
    moves: h8 h9 i8 g10 j6
    claims:
      - open-two: h8 i8
    demo:
      - move: g8
        ask: Play <g8>, against the end of Black's pair.
        text: Black's row can no longer make an open three, and White has two new twos.
        claims:
          - open-two: g8 h9
          - open-two: g8 g10
        facts:
          - not-make-open-three: j8 k8

  - id: 7
    text: After a scuffle most pairs are blocked. White has one open two left.
    moves: i8 h7 h8 i6 j5 j6 h6 i5 k7 j8 j7
    task: make-open-three
    hint: Look at column i, and at the side where it has room.
    note: When the twos run out, so does the attack. Keep making new ones.
    answer: i3 i4
