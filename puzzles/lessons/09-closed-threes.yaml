format: 1
lesson: closed-threes
title: Closed threes
chapter: Shapes
summary: Which threes can wait, and how much room a line needs.
rules: freestyle
themes: [closed-three, open-three]
drill: {task: make-open-three, rules: freestyle}
steps:
  - id: 1
    text: |
      Not every three is urgent. This one can become a four, but never an open four.

      It is a *closed three*, and you need not answer it.
    moves: h8 f8 g8 h9 i8
    claims:
      - closed-three: g8 h8 i8
    facts:
      - faces-no: vcf
    demo:
      - move: g10
        ask: You are White. Get on with your own game, at <g10>.
        text: White builds, and waits.
        highlight: g10 h9
      - move: j8
        text: The worst Black can do is a closed four.
        claims:
          - closed-four: g8 h8 i8 j8
      - move: k8
        ask: Now is the time to block.
        text: By waiting, White gained a whole move.

  - id: 2
    text: No white stone touches Black's pair. Look carefully.
    moves: h8 e8 g8 k8
    task: name-shape
    at: i8
    prompt: What would Black make at <i8>?
    choices: [open-three, closed-three]
    hint: Add a fourth stone at either end. Would both ends of that four be free?
    note: Five points are enough for a five, but not for an open four.
    answer: closed-three

  - id: 3
    text: |
      An open four takes up six points: four stones and two free ends. So an open three needs six points of *room*.

      With the white stone one step further off, it has them.
    moves: h8 e8 g8 l8 i8 h10
    claims:
      - open-three: g8 h8 i8
    points: f8 j8 k8
    demo:
      - move: j8
        ask: Make the open four, on the roomy side.
        text: It just fits.
        claims:
          - open-four: g8 h8 i8 j8
          - black-wins-at: f8 k8

  - id: 4
    text: The edge takes room away too.
    moves: d4 c3 e5 b4 d5
    task: name-shape
    at: d2
    prompt: What would White make at <d2>?
    choices: [open-three, closed-three]
    hint: Count the points on that diagonal, from edge to edge.
    note: From <a5> to <e1> there are only five points.
    answer: closed-three

  - id: 5
    text: |
      Two more to know. Black's stones are too spread out: any four they make has a gap, so they are a closed three.

      White's are shut in, with no room for five. That line is dead.
    black: f10 h10 j10 f6 k6
    white: g6 h6 i6 e8 l8
    claims:
      - closed-three: f10 h10 j10
      - dead-three: g6 h6 i6

  - id: 6
    text: Black has several pairs, but most of them lack room.
    moves: g9 h9 i9 i8 h10 f8 f10 h8 g8 g10 f11 f12
    task: make-open-three
    hint: For each pair, look for six points in a line with no white stone among them.
    note: Check for room before you spend a stone on a line.
    answer: j8 k7

  - id: 7
    text: White has two threes. Only one of them needs an answer.
    moves: h7 h8 e10 d7 j8 g11 g7 i7 i8 g6 i9 j6 g9 h6
    task: defend
    hint: The diagonal is blocked at <g9>. What about row 6?
    note: Answer the open three. Remember the closed one, for it can make a four at any time.
    answer: f6 i6 k6
    facts:
      - closed-three: h8 i7 j6
      - open-three: g6 h6 j6
