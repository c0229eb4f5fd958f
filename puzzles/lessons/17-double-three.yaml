format: 1
lesson: double-three
title: The double-three
chapter: Forks
summary: Two open threes with one stone, built from nothing but twos.
rules: freestyle
themes: [fork, double-three]
drill: {task: fork-3-3, rules: freestyle}
steps:
  - id: 1
    text: |
      A fork does not need a four. Black has only two open twos here, and threatens nothing that you could point to.

      But their lines cross at <i8>.
    moves: g8 g9 h8 h7 i9 j9 i10 f10
    claims:
      - open-two: g8 h8
      - open-two: i9 i10
      - fork-3-3: i8
    facts:
      - vct: i8
    demo:
      - move: i8
        ask: Play where the lines cross.
        text: Two open threes at once. This is the *double-three*, or 3-3 fork.
        claims:
          - open-three: g8 h8 i8
          - open-three: i8 i9 i10
      - move: j8
        text: White stops one of them.
        claims:
          - open-three: i8 i9 i10
      - move: i11
        ask: Make an open four of the other, at <i11>.
        text: Black wins. Four quiet stones were all the preparation it took.
        claims:
          - open-four: i8 i9 i10 i11

  - id: 2
    text: The two twos are marked. Where do their lines meet?
    moves: i9 j10 j8 i11 h10 g11 k9 h9 k7 l6 i8 i7
    claims:
      - open-two: i8 j8
      - open-two: k7 k9
    task: fork-3-3
    hint: One line is row 8, and the other is column k.
    note: The new stone may go on the end of a two, or in the middle.
    answer: k8
    facts:
      - vct: k8

  - id: 3
    text: Now find the twos for yourself.
    moves: i8 j8 h8 i7 j7 i9 h10 h9 i10
    task: fork-3-3
    hint: White has a pair in row 9 and a pair on a rising diagonal.
    note: One of the threes is split, so the fork point is not next to both pairs.
    answer: k9
    facts:
      - vct: k9

  - id: 4
    text: |
      Both threes must really be open. This looks like the first position, but a white stone stands at <f8>.
    moves: g8 g9 h8 h7 i9 j9 i10 f8
    facts:
      - not-fork-3-3: i8
    demo:
      - move: i8
        ask: Try the same point.
        text: Only the column is an open three. The row is closed.
        claims:
          - open-three: i8 i9 i10
        facts:
          - closed-three: g8 h8 i8
      - move: i11
        text: So White has just one threat to meet, and meets it. Check each line for room before you trust a fork.
        facts:
          - has-no: vcf

  - id: 5
    text: Both threes can be split. Then the fork point touches very little.
    moves: g9 h8 h10 i9 g7 i8 h7 g10
    task: fork-3-3
    hint: Extend row 7 and the rising diagonal to the left, until they meet.
    note: Forks like this are hard to see coming. Look for them a little way outside the crowd.
    answer: e7
    facts:
      - vct: e7

  - id: 6
    text: |
      The double-three is the slowest fork. It makes no four, so a defender who has fours in reserve may still escape.

      It is also so easy to build that some rules forbid it to Black. A later chapter explains.

  - id: 7
    text: Black has many ways to make one open three. Find the way to make two.
    moves: g8 f7 h7 i8 g7 i6 h5 i5 i7 j7 h8 h6
    task: fork-3-3
    hint: Look at the top of column g, and at the diagonals through that point.
    note: List your open twos, then look for a point that two of them share.
    answer: g9
    facts:
      - vct: g9
