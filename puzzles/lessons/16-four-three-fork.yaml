format: 1
lesson: four-three-fork
title: The 4-3 fork
chapter: Forks
summary: A four and an open three with one stone, the classic way to win.
rules: freestyle
themes: [fork, four-three]
drill: {task: fork-4-3, rules: freestyle}
steps:
  - id: 1
    text: |
      A careful opponent answers every single threat. To win, make two with one stone: a *fork*.

      Black has a closed three in the row and an open two in the column. Their lines cross at <i8>.
    moves: h8 g9 g8 h7 f8 e8 i9 j9 i10 f10
    claims:
      - closed-three: f8 g8 h8
      - open-two: i9 i10
      - fork-4-3: i8
    demo:
      - move: i8
        ask: Play where the lines cross.
        text: A four and an open three at once. This is the *4-3 fork*.
        claims:
          - closed-four: f8 g8 h8 i8
          - open-three: i8 i9 i10
      - move: j8
        text: White has to block the four, and so has no time for the three.
        claims:
          - open-three: i8 i9 i10
      - move: i11
        ask: Turn the three into an open four, at <i11>.
        text: Two ways to five. Black wins.
        claims:
          - open-four: i8 i9 i10 i11
          - black-wins-at: i7 i12

  - id: 2
    text: The two ingredients are marked. Follow their lines.
    moves: h8 h9 h7 g8 h6 i7 i6 g9 j7 f6
    claims:
      - closed-three: h6 h7 h8
      - open-two: i6 j7
    task: fork-4-3
    hint: Extend the column downwards and the diagonal down to the left.
    note: The four buys the one move that the three needs.
    answer: h5
    facts:
      - vct: h5

  - id: 3
    text: |
      There is a method. Start with the four, because there are few of them: a closed three usually offers just two points.

      Here they are <j7> and <k7>. Ask of each whether it also makes an open three.
    moves: h8 g7 i8 h7 f7 i7 g10 k8 j10 k9 h5
    points: j7 k7
    claims:
      - closed-three: g7 h7 i7
    facts:
      - not-fork-4-3: j7
    demo:
      - move: k7
        ask: You are White. At <j7> you make only a four, so try <k7>.
        text: A split four is as good as a solid one, and this one brings an open three with it.
        claims:
          - closed-four: g7 h7 i7 k7
          - open-three: k7 k8 k9

  - id: 4
    text: Use the method. First the fours, then the three.
    moves: h8 g8 i8 h9 f7 i10 h6 j9 i7 j8 g11
    task: fork-4-3
    hint: White's closed three is on a diagonal. Try both of its points.
    note: The three may be split as well.
    answer: j11
    facts:
      - vct: j11

  - id: 5
    text: Check the three before you commit yourself.
    moves: h8 g9 g8 h7 f8 e8 i9 j9 i10 i11
    task: name-shape
    at: i8
    prompt: What is the most that Black makes at <i8>?
    choices: [four-three, closed-four, open-four]
    hint: Compare the top of column i with the first position of this lesson.
    note: A four with a closed three is no fork. White blocks, and nothing follows.
    answer: closed-four

  - id: 6
    text: White has two closed threes, so there are four points to try.
    moves: g9 h8 f8 h7 g7 h6 h9 g6 i8 f6 i6 i9 h10 e7 g10 j7 e8
    task: fork-4-3
    hint: Try the split four in column h, and look along its diagonals.
    note: The far point of a closed three is the one that defenders forget.
    answer: h4
    facts:
      - vct: h4

  - id: 7
    text: Now the whole combination, against a defender who blocks.
    moves: h7 h8 g7 i8 g8 i7 g6 g9 j6 i6 i5 h9 h4 k7 g5 g4 j7
    task: vcf
    prompt: Find White's 4-3 fork, and play on to five.
    hint: The closed three is in column i. The two is in row 9.
    note: Four, open four, five. Your opponent never gets a free move.
    answer: i9 i10 f9
