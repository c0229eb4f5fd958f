format: 1
lesson: split-fours
title: Split fours
chapter: Shapes
summary: A four with a gap is easy to miss and has exactly one block.
rules: freestyle
themes: [split-four, gap, closed-four]
drill: {task: defend, theme: split-four, rules: freestyle}
play: {moves: h8 f8 g8 h9 i8 g6 k9 i10}
steps:
  - id: 1
    text: |
      A four with a gap in it is a *split four*. The gap may have two stones on each side, like Black's, or three and one, like White's.

      Either way, only the gap makes five.
    black: f10 g10 i10 j10
    white: f6 g6 h6 j6
    claims:
      - closed-four: f10 g10 i10 j10
      - closed-four: f6 g6 h6 j6
      - black-wins-at: h10
      - white-wins-at: i6

  - id: 2
    text: Both ends of this four are free, so it may look like an open four. It is not.
    moves: h8 h9 g8 g7 j8 i10 k8
    claims:
      - closed-four: g8 h8 j8 k8
    demo:
      - move: i8
        ask: You are White. Block in the gap.
        text: Two pairs are all that is left. With just one point that makes five, a split four counts as a closed four.
        facts:
          - black-wins-at: none

  - id: 3
    text: White has just played <g5>.
    moves: h8 g8 h9 g9 i7 g7 g10 g5
    task: defend
    prompt: Black to play. Block the four.
    hint: The new stone belongs with the three above it.
    note: A stone placed one point away from a line deserves a hard look.
    answer: g6

  - id: 4
    text: Count the points that would make five afterwards.
    moves: h8 h9 i9 g8 g7 i7
    task: name-shape
    at: k11
    prompt: What would Black make at <k11>?
    choices: [five, open-four, closed-four]
    hint: Would <j10> make five? Would anything else?
    note: It is a split four. White would block at <j10>, and the chance would be gone.
    answer: closed-four

  - id: 5
    text: The same position. Black has much better.
    task: make-open-four
    hint: Leave no gap.
    note: An open four is always four stones in an unbroken line.
    answer: f6 j10

  - id: 6
    text: |
      So why play a split four? Because it lets you choose where both stones land.

      Black could make a solid four at <j8>. But the other point, <k8>, sits next to a friend.
    moves: h8 f8 g8 h9 i8 g6 k9 i10
    highlight: g8 h8 i8
    points: j8 k8
    demo:
      - move: k8
        ask: Make the split four at <k8>.
        text: It demands an answer just as a solid four would.
        claims:
          - closed-four: g8 h8 i8 k8
          - black-wins-at: j8
      - move: j8
        text: White must fill the gap. It is Black's turn again, with a new pair in column k to work on.
        highlight: k8 k9

  - id: 7
    text: Black has just played <f11>, and it would be easy to shrug.
    moves: h8 g8 i8 j8 g10 i9 j7 k6 h7 h6 f11
    task: defend
    prompt: Find White's only move.
    hint: Follow the falling diagonal from <f11> right across the position.
    note: Two pairs, far enough apart to look like strangers.
    answer: h9

  - id: 8
    text: Both sides have stones with gaps between them. One gap wins.
    moves: g7 g6 g8 h8 f9 h7 h6 f7 h9 e9 g10 e8 d9 f10 f11 i8 j9 e11 g9 g11
    task: make-five
    hint: Look for five points in a line that hold four black stones and no white one.
    note: Any five points in a line with four of your stones and one empty point are a four.
    answer: i9
