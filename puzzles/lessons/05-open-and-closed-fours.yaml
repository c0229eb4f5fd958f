format: 1
lesson: open-and-closed-fours
title: Open and closed fours
chapter: Shapes
summary: One kind of four can be blocked. The other wins the game.
rules: freestyle
themes: [open-four, closed-four]
drill: {task: make-open-four, rules: freestyle}
steps:
  - id: 1
    text: |
      To judge a four, count the points that would make it five.

      This one has a white stone at one end, so there is only <k8>. It is a *closed four*.
    moves: h8 f8 g8 h9 i8 g7 j8
    claims:
      - closed-four: g8 h8 i8 j8
      - black-wins-at: k8
    demo:
      - move: k8
        ask: You are White. Block it.
        text: One point, one block, and the danger is over. A closed four demands an answer, but there is an answer.
        claims:
          - dead-four: g8 h8 i8 j8

  - id: 2
    text: |
      The same four, with both ends free. Now two points make five.

      This is an *open four*.
    moves: h8 f9 g8 h9 i8 g7 j8
    claims:
      - open-four: g8 h8 i8 j8
      - black-wins-at: f8 k8
    demo:
      - move: k8
        ask: Try the same block, at <k8>.
        text: That takes care of one end. But a turn is only one stone.
        claims:
          - black-wins-at: f8
      - move: f8
        ask: Now take Black's side, and finish the game.
        text: An open four cannot be blocked. Unless your opponent can make five at once, it wins.
        claims:
          - five: f8 g8 h8 i8 j8

  - id: 3
    text: Three black stones stand in a column, with room above and below.
    moves: h8 g8 h7 i9 h9 g6
    task: make-open-four
    hint: Add a stone to the column, so that both ends stay free.
    note: Here either end would do. That is not always so.
    answer: h6 h10

  - id: 4
    text: Look at both ends before you choose.
    moves: h8 g7 g8 h9 i8 e8 i7 j6
    task: name-shape
    at: f8
    prompt: What would Black make at <f8>?
    choices: [five, open-four, closed-four]
    hint: Imagine the stone there. How many points would then make five?
    note: The stone on <e8> looked far away, but the four grew right up to it.
    answer: closed-four

  - id: 5
    text: The same position. Now do better.
    task: make-open-four
    hint: Grow away from the white stone.
    note: When an enemy stone is near one end, extend at the other.
    answer: j8

  - id: 6
    text: |
      The edge closes a four just as an enemy stone does. There is no point beyond <a6>, so White's only way to five is <e6>.
    moves: d7 c6 e8 b6 c8 d6 c7 a6
    claims:
      - closed-four: a6 b6 c6 d6
      - white-wins-at: e6

  - id: 7
    text: White can make several fours here. Only one of them is open.
    moves: h8 h7 i7 g8 f9 i6 j8 g7 h9 g6 g10 f7 k8
    task: make-open-four
    hint: For each white line, picture the four and check both of its ends.
    note: A closed four would only have made Black answer. This one leaves no answer.
    answer: g5
