format: 1
lesson: block-or-lose
title: Block or lose
chapter: First stones
summary: See your opponent's five coming, and stand in its way.
rules: freestyle
themes: [block-four]
drill: {task: defend, theme: block-four, rules: freestyle}
play: {moves: h8 h9 i8 g8 j8 i9 k8 l8}
steps:
  - id: 1
    text: |
      Your opponent wants five too.

      Black is one stone away. Stones that need only one more to make five are called a *four*, and a four is a *threat*: ignore it, and you lose.
    moves: h8 h9 i8 g8 j8 i9 k8
    highlight: h8 i8 j8 k8
    claims:
      - black-wins-at: l8
    demo:
      - move: l8
        ask: You are White. Take the point that Black needs.
        text: That is a *block*. With a white stone at each end, those four black stones can never become five.
        claims:
          - dead-four: h8 i8 j8 k8

  - id: 2
    text: White has just made a four in a column.
    moves: h8 g8 h7 g7 i9 g9 g10 g6
    task: defend
    prompt: Block it for Black.
    hint: Where would White play to make five? Play there yourself.
    note: Your opponent's best point is your best point.
    answer: g5

  - id: 3
    text: |
      Before every move, ask one question: what did that last stone do?

      Here Black has just played <k5>. Watch what happens when White forgets to ask.
    moves: h8 h9 i7 g9 j6 f7 k5
    highlight: k5
    demo:
      - move: i9
        text: White adds a third stone to row 9 and feels rather pleased.
        highlight: g9 h9 i9
      - move: l4
        ask: Show White the mistake. Make five for Black.
        text: Three stones are no use against a four. White's only move was <l4>.
        claims:
          - five: h8 i7 j6 k5 l4

  - id: 4
    text: A four with a gap in it is still a four. White's last stone was <k10>.
    moves: h8 g10 g9 h10 f10 i7 h9 j10 f8 k10
    task: defend
    prompt: Stop White's five.
    hint: Follow row 10. Which single point would join everything up?
    note: Block in the gap. A stone at the end would change nothing.
    answer: i10

  - id: 5
    text: Black has just played <i10>. Ask the question.
    moves: h8 h7 g8 i8 f7 e6 h9 j9 i10
    task: defend
    prompt: Find White's only move.
    hint: Look along both diagonals through <i10>.
    answer: j11
    note: The last stone played is the first place to look for danger.

  - id: 6
    text: Both sides have a four, and it is your turn. Think before you block.
    moves: h8 h9 g8 i9 i8 j8 f8 g9 f9 j9
    task: make-five
    prompt: Find Black's best move.
    hint: Would White ever get another turn?
    note: There is just one time to ignore a four, and that is when you can make five first.
    answer: e8
    facts:
      - white-wins-at: k9

  - id: 7
    text: One from a real game. White's last stone was <k6>.
    moves: g8 h7 i7 h6 i6 h9 h8 i8 g9 j6 g6 g7 i5 h5 i10 g10 f11 k6
    task: defend
    prompt: Find Black's only move.
    hint: Trace the falling diagonal from <k6>, past the empty point.
    note: Win if you can. If you cannot, block. Only then think about anything else.
    answer: j7
