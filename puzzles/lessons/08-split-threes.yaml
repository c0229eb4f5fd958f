format: 1
lesson: split-threes
title: Split threes
chapter: Shapes
summary: The open three in disguise, and its three blocks.
rules: freestyle
themes: [split-three, open-three, block-three]
drill: {task: defend, theme: split-three, rules: freestyle}
steps:
  - id: 1
    text: |
      A pair, a gap and a single stone. It hardly looks like a threat.

      But it is an open three, of the kind called a *split three*.
    moves: h8 h9 g8 i10 j8 f6
    claims:
      - open-three: g8 h8 j8
    demo:
      - move: i8
        ask: White has ignored it. Fill the gap.
        text: An open four. That is the only test of an open three, whatever it looks like. Can one more stone make an open four?
        claims:
          - open-four: g8 h8 i8 j8

  - id: 2
    text: Black has missed one here.
    moves: h8 g8 i7 g7 i9 g10 h6
    task: make-open-four
    hint: Look for the gap in column g.
    note: A split three has just one point that makes an open four.
    answer: g9

  - id: 3
    text: |
      A split three can be blocked in its gap, which cuts it in two. Less obviously, either end works as well.
    moves: h8 h9 g8 i10 j8
    claims:
      - open-three: g8 h8 j8
      - defend: f8 i8 k8
    demo:
      - move: k8
        ask: Try an end for White, at <k8>.
        text: The gap is still there. But see what filling it is worth now.
      - move: i8
        text: Only a closed four.
        claims:
          - closed-four: g8 h8 i8 j8
      - move: f8
        ask: Block it.
        text: Safe. So there are three blocks to choose from, where a solid three with room on both sides gives you two.
        claims:
          - dead-four: g8 h8 i8 j8

  - id: 4
    text: The same shape, on a diagonal.
    moves: h8 g8 l9 k7 i8 h9 h7 j11
    task: mark-defences
    prompt: Mark every point where Black stops the split three.
    hint: The gap, and the point just beyond each end.
    note: If in doubt, take the gap. It leaves no four to be made on that line.
    answer: f7 i10 k12

  - id: 5
    text: Your turn to set one. These two stones are far apart, but not too far.
    moves: h9 g8 h6 i7
    highlight: h6 h9
    task: make-open-three
    hint: Add a stone between them, leaving a single gap.
    note: The threat is just as real as a solid three's, and much quieter.
    answer: h7 h8

  - id: 6
    text: Black's last stone was <h8>. What did it do?
    moves: g7 f6 i2 g4 f3 h5 h6 i7 f8 i5 i8 j6 h4 g9 h8
    task: defend
    hint: Look along row 8, one point beyond the pair.
    note: Split threes are made to be overlooked. Try them on your own opponents.
    answer: e8 g8 j8

  - id: 7
    text: Now one that is well hidden. White's last stone was <d4>.
    moves: g8 f9 g9 g7 f8 e8 d7 e6 d6 e7 e9 e5 e4 d4
    task: defend
    hint: Column e is shut at both ends. Follow the rising diagonal from <d4>.
    note: A gap and a diagonal together. If you saw this one, you will see most.
    answer: c3 f6 h8
