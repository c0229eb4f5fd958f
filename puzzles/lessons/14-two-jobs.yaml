format: 1
lesson: two-jobs
title: Moves that do two jobs
chapter: Habits
summary: Defend and attack with the same stone, and take back the initiative.
rules: freestyle
themes: [block-three, open-three]
drill: {task: defend, theme: block-three, rules: freestyle}
steps:
  - id: 1
    text: |
      You get one stone a turn, and so does your opponent. The way to pull ahead is to make yours do more.

      White must block at <h6> or <h10>. Both stop the three. Look at what each does for White.
    moves: h8 i9 i7 j8 h9 g8 h7
    points: h6 h10
    claims:
      - open-three: h7 h8 h9
    facts:
      - defend: h10
    demo:
      - move: h10
        ask: Block at the end that lines up with two white stones.
        text: It stops Black's three and makes one for White. Now Black has to answer. The initiative has changed hands.
        claims:
          - open-three: h10 i9 j8

  - id: 2
    text: Black must block column i, at <i5> or <i9>.
    moves: h7 h6 g7 i6 h8 i7 g6 i8
    task: name-shape
    at: i9
    prompt: What else would <i9> make?
    choices: [closed-four, open-three, closed-three]
    hint: Follow the rising diagonal down from <i9>.
    note: The block at <i5> makes nothing of the kind.
    answer: open-three

  - id: 3
    text: Black has an open three, and White has two pairs nearby.
    moves: h9 g8 i8 j7 i6 h7 i7 i5 h6 j6 g5
    task: defend
    prompt: Stop the three with a stone that also attacks.
    hint: The three is on the rising diagonal. Which end of it joins a white pair?
    note: It blocks, and it makes an open three in column j.
    answer: j8

  - id: 4
    text: |
      It works for the attacker too. Black can make an open three at either end of the row.

      White has an open two, whose line crosses one of those ends.
    moves: h8 j9 i8 j10
    claims:
      - open-two: j9 j10
    points: g8 j8
    demo:
      - move: j8
        ask: Make the three that also gets in White's way.
        text: Black attacks, and White's two is spoilt for nothing. When two moves make the same threat, choose by what else they do.
        claims:
          - open-three: h8 i8 j8

  - id: 5
    text: Black has made a four without checking where the block would land.
    moves: h8 i9 g8 f8 j8 i10 h10 i7 k8
    task: make-open-four
    prompt: White to play. Block the four with a move that wins.
    hint: The block is forced. Look at its column.
    note: Before you force a move, look at what it will do for your opponent.
    answer: i8

  - id: 6
    text: Only one block is good here, and it does both jobs.
    moves: h8 h7 l7 h9 i9 i10 g7 j10 g9 j9 g8 g6 i8
    task: defend
    prompt: Find it for White.
    hint: The open three is in row 8. Look for your own pair near one end.
    note: Black has plenty of attacking chances, but must now answer column j first.
    answer: j8

  - id: 7
    text: A split three gives you three blocks. One of them does three jobs.
    moves: i8 j8 k9 j9 k8 l9 l10 m9 i10 j11 j10
    task: defend
    prompt: Find it for White.
    hint: Which block also lies in Black's column k, and between two of your own stones?
    note: It cuts row 10, blocks column k and makes an open three.
    answer: k10
