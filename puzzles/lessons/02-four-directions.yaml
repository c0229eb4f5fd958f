format: 1
lesson: four-directions
title: Four directions
chapter: First stones
summary: Rows, columns, diagonals, and the five that hides a gap.
rules: freestyle
themes: [five, diagonal, gap]
drill: {task: make-five, theme: diagonal, rules: freestyle}
play: {moves: h8 h9 g7 h7}
steps:
  - id: 1
    text: |
      Every stone stands on four lines at once: a *row* across, a *column* up and down, and two *diagonals*.

      A five on any of them wins. We say "five in a row" whichever way it runs.
    moves: h8
    points: e8 f8 g8 i8 j8 k8 h5 h6 h7 h9 h10 h11 e5 f6 g7 i9 j10 k11 e11 f10 g9 i7 j6 k5

  - id: 2
    text: These black stones climb to the right, on a rising diagonal.
    moves: h8 h9 g7 h7 i9 j10 f6 g8
    highlight: f6 g7 h8 i9
    task: make-five
    prompt: Make five for Black.
    hint: The top end is taken. Carry on down and to the left.
    note: On a diagonal the letter and the number both change at every step.
    answer: e5

  - id: 3
    text: This time the line is a falling diagonal, and you must find it yourself.
    moves: h8 g7 h6 g8 i6 h7 i7 h9 j6 g6 g9 k5
    task: make-five
    prompt: Make five for Black.
    hint: Start at <j6> and look up and to the left.
    note: Diagonals are the easiest lines to overlook. Give them a second glance.
    answer: f10

  - id: 4
    text: |
      The last stone need not go on an end.

      White has two stones, an empty point, and two more. An empty point inside a line is a *gap*.
    moves: h8 g9 g8 h9 i7 j9 f8 e8 j7 k9 i6
    highlight: g9 h9 j9 k9
    claims:
      - white-wins-at: i9
    demo:
      - move: i9
        ask: Fill the gap for White.
        text: Two harmless-looking pairs become a five. The order in which the stones were played does not matter.
        claims:
          - five: g9 h9 i9 j9 k9

  - id: 5
    text: A gap can also lie between three stones and one.
    moves: h8 h9 g8 i9 g7 f6 g9 g10 g5 f7
    task: make-five
    prompt: Make five for Black.
    hint: Look down column g, all the way.
    note: When a line seems to stop, look one point further.
    answer: g6

  - id: 6
    text: Now put the two ideas together.
    moves: h8 g8 i8 h9 i9 f7 i7 i6 g7 j11 j8 k8 e6
    task: make-five
    prompt: Make five for White.
    hint: One white stone looks lonely. Which diagonal is it on?
    note: A gap on a diagonal is the best hiding place on the board.
    answer: i10

  - id: 7
    text: A real game gets crowded. Take the black lines one at a time.
    moves: i9 h10 h11 i10 g10 g9 f8 g8 f9 e8 f7 f10 e11 e12 g7 j11 f6 f5 h8 e5
    task: make-five
    prompt: Make five for Black.
    hint: Column f is shut at both ends. Try the rising diagonals.
    note: Row, column, one diagonal, the other. Make that your routine.
    answer: j10
