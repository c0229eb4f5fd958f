format: 1
lesson: fours-then-threes
title: Fours, then threes
chapter: Habits
summary: What to do first when both sides have threats.
rules: freestyle
themes: [block-four, block-three, open-four]
drill: {task: defend, theme: block-three, rules: freestyle}
steps:
  - id: 1
    text: |
      Fours and open threes are *forcing moves*: they demand an answer. While you keep making them, you have the *initiative*.

      But they are not equally urgent. Black has just made an open three. Can White reply with another?
    moves: h8 h9 g8 i9 i8
    claims:
      - open-three: g8 h8 i8
    demo:
      - move: j9
        text: White tries it. Now each side has an open three, and it is Black's turn.
        claims:
          - open-three: h9 i9 j9
      - move: j8
        ask: Don't block. Make your open four at <j8>.
        text: Black is a move ahead, and stays ahead. An open three is no answer to an open three.
        claims:
          - open-four: g8 h8 i8 j8
        facts:
          - white-wins-at: none

  - id: 2
    text: Black has just made an open three. You are White.
    moves: g8 g9 f8 h9 e9 h8 e7 g7 d8 i9 f6
    task: make-open-four
    prompt: Find White's best move.
    hint: Before you block, look at what you already have.
    note: Your open four comes first, so Black's three never gets its turn.
    answer: j9

  - id: 3
    text: |
      So on every turn, go down this list:

      1. Make five.

      2. Block a four.

      3. Make an open four.

      4. Stop an open three.

      5. Follow your own plan.

  - id: 4
    text: You have an open three, ready to grow. Go down the list.
    moves: h9 i10 h11 h12 i13 h10 i9 j10 g10 f9 j12 k9 i11 f11 k11 l10
    task: defend
    prompt: Find Black's best move.
    hint: Can you make five? If not, can White?
    note: Even an open four is too slow against a four. It would win next move, and White wins now.
    answer: k10

  - id: 5
    text: You could make an open three of your own here.
    moves: h8 g8 j12 k9 i7 f7 h7 i10
    task: defend
    prompt: Find Black's best move.
    hint: No five, no four. Has White an open three?
    note: Their three comes before your plan. Here the block in the gap happens to serve both.
    answer: e6 h9 j11

  - id: 6
    text: |
      There is one thing you may do before blocking an open three: make a four. It is more urgent, so it must be answered.

      But it does not make the three go away.
    moves: h8 f8 g8 h10 i8 i10 h6 j10
    claims:
      - open-three: h10 i10 j10
      - closed-three: g8 h8 i8
    demo:
      - move: j8
        ask: Make a four for Black, at <j8>.
        text: White has no time to use the open three.
        claims:
          - closed-four: g8 h8 i8 j8
      - move: k8
        text: White blocks, and the three is still there.
        claims:
          - open-three: h10 i10 j10
      - move: k10
        ask: Block it now, at <k10>.
        text: Black survives, but the four has achieved nothing. Unless it helps, just block.
        facts:
          - has-no: vcf

  - id: 7
    text: White has just made an open three in column j. Start at the top of the list.
    moves: h7 h8 i8 j7 g7 i7 f6 j6 g9 h9 g6 j9
    task: make-open-four
    prompt: Find Black's best move.
    hint: Look down column g before you block.
    note: Five, their four, your open four, their three, your plan.
    answer: g8
