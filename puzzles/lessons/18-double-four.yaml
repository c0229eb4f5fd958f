format: 1
lesson: double-four
title: The double-four
chapter: Forks
summary: Two closed threes make the fastest fork of all, sometimes on one line.
rules: freestyle
themes: [fork, double-four, one-line-double-four]
drill: {task: fork-4-4, rules: freestyle}
steps:
  - id: 1
    text: |
      A closed three is harmless alone. Two of them that share a point are deadly.

      Black's row and column are both blocked at one end, and both lead to <i8>.
    moves: h8 g9 g8 h7 f8 e8 i9 j9 i10 f10 i11 i12
    claims:
      - closed-three: f8 g8 h8
      - closed-three: i9 i10 i11
      - fork-4-4: i8
    demo:
      - move: i8
        ask: Play where the lines cross.
        text: Two fours at once. This is the *double-four*, or 4-4 fork. Like an open four, it leaves two ways to five.
        claims:
          - closed-four: f8 g8 h8 i8
          - closed-four: i8 i9 i10 i11
          - black-wins-at: i7 j8
      - move: j8
        text: White blocks one.
      - move: i7
        ask: Make five with the other.
        text: No fork is faster. Even a four in reserve cannot save White, as there is no time to play it.
        claims:
          - five: i7 i8 i9 i10 i11

  - id: 2
    text: The two closed threes are marked. Each has two points that make a four.
    moves: i7 j8 j9 k7 l7 k6 i8 k8 k5 l6 i9 i10 h9 k9 k10 h7 j6 l4 g10 f11
    claims:
      - closed-three: h9 i9 j9
      - closed-three: i7 j6 k5
    task: fork-4-4
    hint: Extend the row to the left, and the diagonal up to meet it.
    note: One solid four and one split four. Any two will do.
    answer: g9

  - id: 3
    text: Find Black's closed threes, then the point that they share.
    moves: h7 g6 f7 g8 f8 g7 g9 h8 f6 f5 e7 h10 f9 f10 e9 h9 g5 h4 f4 d6
    task: fork-4-4
    hint: One three is in row 9. Both fours will be split.
    note: Always try the far point of a closed three as well as the near one.
    answer: c9

  - id: 4
    text: |
      Now a curiosity. The two fours can lie on the same line.

      Black's stones in row 8 hardly look like a shape at all.
    moves: h8 h9 g8 g7 e8 d8 k8 j6
    highlight: e8 g8 h8 k8
    demo:
      - move: i8
        ask: Play <i8>, and count the ways to five.
        text: There are two. The three stones in the middle make a split four with <e8>, and another with <k8>.
        claims:
          - black-wins-at: f8 j8
      - move: f8
        text: White fills one gap.
      - move: j8
        ask: Fill the other.
        text: Five. Whenever you make a four, count its winning points. Two of them win the game, wherever they lie.
        claims:
          - five: g8 h8 i8 j8 k8

  - id: 5
    text: White's stones are strung out along column h.
    moves: g8 h8 i9 h5 g6 h11 h12 h4 j6 h10 f9
    task: fork-4-4
    hint: Make three pairs, with a single gap between each pair and the next.
    note: Either gap now makes five. The middle pair serves both fours.
    answer: h7

  - id: 6
    text: Count the fours and the open threes.
    moves: h9 i10 i8 i11 j9 h10 g10 f11 g9 i9 g11 g12 k8 j10 h8 j8 k10 h7 k9 k11
    task: name-shape
    at: k6
    prompt: What would Black make at <k6>?
    choices: [closed-four, four-three, double-four]
    hint: Look up column k, and up the falling diagonal.
    note: Two split fours, from a stone that touches no other black one.
    answer: double-four

  - id: 7
    text: In a long game, old closed threes pile up. Keep an eye on where they point.
    moves: i7 j8 h8 i8 k7 l8 l9 l7 h7 h9 i10 g9 k8 j7 k6 k9 j10 j11 j6 i12
    task: fork-4-4
    hint: One closed three is in column k, and the other on a falling diagonal.
    note: This is one more reason to keep your fours in reserve.
    answer: k5
