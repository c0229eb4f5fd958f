format: 1
lesson: false-threes
title: False threes
chapter: Renju fouls
summary: A three counts only if it can become an open four.
rules: renju
themes: [false-three, foul]
drill: {task: is-forbidden, theme: false-three}
steps:
  - id: 1
    text: |
      A three with empty ends is not always open. The test is this: *can one more stone make an open four?*

      One that fails is a *false three*, and does not count towards a foul. Here <h8> seems to make two open threes.
    black: g8 h9 h10 i8
    white: e8 g10 i9 k8
    demo:
      - move: h8
        ask: Play <h8> anyway.
        text: It is legal. Grow the row at <f8> and <e8> closes it; grow it at <j8> and <k8> does. It has no room, so it is only a closed three in disguise.
        claims:
          - closed-three: g8 h8 i8
        points: f8 j8
        facts:
          - outcome: ongoing
          - open-three: h8 h9 h10

  - id: 2
    text: Nearly the same, on a diagonal.
    black: g7 h9 h10 i9
    white: e5 g9 i10 l12
    task: is-forbidden
    at: h8
    hint: Try each end. An open four needs six points, with its two ends.
    note: <f6> would be closed, but <j10> makes an open four. One good way to grow is enough.
    answer: double-three

  - id: 3
    text: |
      The edge takes room away just as a white stone does.

      A black stone on <d7> makes <b7> <c7> <d7>. Growing at <a7> runs into the edge, and growing at <e7> runs into <f7>. The row is false, so <d7> is legal.
    black: b7 c7 d8 d9 e8
    white: b6 c8 c9 e9 f7
    claims:
      - legal: d7
    highlight: b7 c7 d8 d9

  - id: 4
    text: Try both ends of the column.
    black: g5 h2 h3 i4 j4
    white: h6 i2 i3 j3 j5
    task: is-forbidden
    at: h4
    hint: After <h1>, where would the four's lower end be? After <h5>, its upper end?
    answer: legal

  - id: 5
    text: Close to the edge again.
    black: f2 g2 i3 j4
    white: f3 g3 h3 i4
    task: is-forbidden
    at: h2
    hint: The diagonal cannot grow downwards. Can it grow upwards?
    note: <k5> would make an open four, with ends at <g1> and <l6>. Being near the edge proves nothing, so count.
    answer: double-three

  - id: 6
    text: |
      Black's own stones can spoil a three too. After <h8>, growing at <f8> leaves one end at <e8>, which would join <d8> and make six. Growing at <j8> has the same trouble with <l8>.

      Neither four is open, so <h8> is legal.
    black: d8 g8 h9 h10 i8 l8
    white: f9 g7 g10 i9 j7 j10
    claims:
      - legal: h8
    highlight: d8 l8

  - id: 7
    text: A split three can grow only in its gap.
    black: g8 h8 i5 i7 i10
    white: g7 g9 h6 h9 j7
    task: is-forbidden
    at: i8
    hint: Fill <i6>, or else <i9>. Does each end of that four make exactly five?
    note: Either four has an end that would make six, so the column is false.
    answer: legal

  - id: 8
    text: Two points look like double-threes. Test every three before you mark.
    black: e10 f7 f10 g7 h8 h9
    white: d7 f6 g8 g9 i9 j7
    facts:
      - legal: h7
    task: mark-forbidden
    hint: The column crosses two rows. Which of them has room for an open four?
    note: Row 7 is hemmed in, so <h7> is legal, and a good move. Knowing false threes gives Black more to play.
    answer: h10
