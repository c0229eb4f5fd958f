format: 1
lesson: reading-ahead
title: Reading ahead
chapter: Building an attack
summary: See the stones that are not there yet, your opponent's too.
rules: renju
themes: [vcf, long-chain]
drill: {task: vcf}
steps:
  - id: 1
    text: |
      To *read* is to play moves in your head. Fours are the place to learn it, since each has only one answer.

      Say each pair to yourself, and picture both stones. Start with Black's four at A.
    black: e10 e11 f11 h11 h12 k15
    white: d11 d12 f9 g12 h10 k14
    labels: {A: g11}
    facts:
      - vcf: g11

  - id: 2
    text: Nothing will be put on the board. Keep it in your head.
    task: quiz
    prompt: Black makes a four at <g11>. Where must White block?
    answer: i11

  - id: 3
    text: Your stone on <g11> is in line with <h12> and <k15>.
    task: quiz
    prompt: After <g11> and the block at <i11>, Black makes a four at <i13>. Where must White block now?
    answer: j14
    hint: Follow the rising diagonal from <g11> to <k15>.

  - id: 4
    text: Now look again at the stones that you have added. Each of them opens new lines.
    task: quiz
    prompt: Picture black stones on <g11> and <i13>, and white ones on <i11> and <j14>. Which point then gives Black a four and an open three?
    answer: e9
    hint: The same diagonal goes on downward, and crosses column e.

  - id: 5
    text: You have read it. Now play it, and see whether the board matches your picture.
    task: vcf

  - id: 6
    text: Most slips in reading come from the defender's stones.
    task: quiz
    prompt: What should you check after every forced block that you picture?
    choices: [Whether it makes an open three for your opponent, Whether your opponent had another block, Whether it makes a four or cuts your line]
    answer: 3

  - id: 7
    text: You are Black. Read to the end before you touch a stone.
    black: c13 d9 d10 d12 e8 e11 f10 f12 h8
    white: b6 b14 c9 c10 d8 e9 g9 h11 i7
    task: vcf
    hint: Two fours can both land on row 13.
    note: Under Practice, *Reading* gives you such wins with the stones hidden until the end.
