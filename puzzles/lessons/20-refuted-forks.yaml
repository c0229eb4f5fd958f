format: 1
lesson: refuted-forks
title: Forks that fail
chapter: Forks
summary: When the forced block makes a four, the fork is a move too slow.
rules: freestyle
themes: [counter-four, four-three]
drill: {task: fork-4-3, rules: freestyle}
steps:
  - id: 1
    text: |
      A 4-3 fork works because the defender spends a move on the four, and you then use the three.

      But that block is a stone too. Black has a fork at <g11>. Watch where White's reply lands.
    moves: g9 f8 f10 e7 g8 f7 g10 g7 h7 e10 e9 d9 c8 f11
    claims:
      - fork-4-3: g11
    facts:
      - has-no: vcf
    demo:
      - move: g11
        ask: Play the fork.
        text: A four and an open three. It looks like the end.
        claims:
          - closed-four: g8 g9 g10 g11
          - open-three: e9 f10 g11
      - move: g12
        text: White blocks, and the block makes a four. This is a *counter-four*.
        claims:
          - closed-four: d9 e10 f11 g12
          - white-wins-at: h13
      - move: h13
        ask: Fours come first. Block at <h13>.
        text: Black has had to spend the very move that the three needed.
      - move: d8
        text: Now White has time to block the three. Nothing is left of the fork.
        facts:
          - has-no: vcf

  - id: 2
    text: Black has just forked at <g8>. White must block at <f8>.
    moves: h7 i6 g13 f11 i2 e4 d6 g10 h8 i9 i8 j9 h9 h6 j8 k8 k7 l7 i10 i5 j4 g7 g8
    task: name-shape
    at: f8
    prompt: What does the block make?
    choices: [closed-four, open-three, closed-three]
    hint: Follow the falling diagonal from <f8>.
    note: A counter-four. Only a four will do, as an open three would be too slow.
    answer: closed-four

  - id: 3
    text: White has blocked, and Black has had to answer the counter-four.
    moves: h7 i6 g13 f11 i2 e4 d6 g10 h8 i9 i8 j9 h9 h6 j8 k8 k7 l7 i10 i5 j4 g7 g8 f8 e9
    task: defend
    prompt: Use the move that White has gained.
    hint: The other half of the fork is still there, on a rising diagonal.
    note: Never resign on seeing a fork. Look first at what your block makes.
    answer: f7 j11

  - id: 4
    text: Black has two 4-3 forks, both in row 9. One of them runs into a counter-four.
    moves: g9 h8 f8 f7 h10 i11 e9 g7 i9 j8 e8 e7 d7 g8 j11 i10 i8 f5 j7 k10
    task: vcf
    prompt: Choose the fork that wins, and play on to five.
    hint: For each fork, picture White's block and walk its four lines.
    note: By taking <h9> yourself, you left White the harmless point.
    answer: h9 f9 g10
    facts:
      - fork-4-3: f9 h9
      - not-vcf: f9

  - id: 5
    text: |
      A counter-four is not always the end. If your answer to it is another four, you keep the initiative.

      Black has looked that far ahead here.
    moves: h9 h8 i9 j8 g7 k9 g9 f9 g8 g10 f7 i10 e7 d7 e8 e6 l10 h6
    facts:
      - vcf: g6
    demo:
      - move: g6
        ask: Fork at <g6>.
        text: A four in the column and an open three on the diagonal.
        claims:
          - closed-four: g6 g7 g8 g9
          - open-three: e8 f7 g6
      - move: g5
        text: The block is a counter-four, with its gap at <i7>.
        claims:
          - white-wins-at: i7
      - move: i7
        ask: Block it.
        text: That block makes a four in row 7. It is White who must answer again.
        claims:
          - closed-four: e7 f7 g7 i7
      - move: h7
        text: And the open three is still standing.
        claims:
          - open-three: e8 f7 g6

  - id: 6
    text: Finish the job.
    task: make-open-four
    hint: Go back to the three that the fork made.
    note: Before any fork, look at the forced block. If it makes a four, look at your answer to that.
    answer: d9 h5

  - id: 7
    text: A double-three leaves the defender free to play any four. Black has just made one.
    moves: g8 f7 f3 g5 d4 i11 c7 e9 f9 h9 i9 f6 i8 h8 h7 i6 g9 g6 h6 h10 e8 e6 g10
    task: defend
    prompt: Find White's way out.
    hint: Look for a four whose stone also blocks one of Black's threes.
    note: So before a double-three, check every four that your opponent has in reserve.
    answer: h11
