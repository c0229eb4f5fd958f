format: 1
lesson: foul-double-three
title: The double-three foul
chapter: Renju fouls
summary: Two open threes are forbidden, with or without a four beside them.
rules: renju
themes: [foul, double-three, four-three-three]
drill: {task: mark-forbidden, theme: double-three}
steps:
  - id: 1
    text: |
      This is the foul you will meet most. Black may not make two open threes with one stone, whether they are solid or split.

      Here <j8> would make a split three on the row and a solid one on the column.
    black: g8 h8 j9 j10
    white: g9 h7 i9 i10
    claims:
      - foul-3-3: j8
    highlight: g8 h8 j9 j10

  - id: 2
    text: The point touches no black stone.
    black: e6 f7 h6 h7
    white: e7 f6 g6 i7
    task: is-forbidden
    at: h9
    hint: Look across the gaps, down the column and down the diagonal.
    note: Two split threes. A foul can lie well away from the stones that cause it.
    answer: double-three

  - id: 3
    text: Two threes again. Look at their ends.
    black: g7 h8 j9 k9
    white: f6 h7 j8 k8
    task: is-forbidden
    at: i9
    hint: Can the diagonal still become an open four?
    note: Closed threes do not count, however many there are.
    answer: legal

  - id: 4
    text: Only shapes that the new stone is part of count. Black already has one open three here, and may make another somewhere else.
    black: f8 g8 h8 i10 j10
    white: f7 g9 h7 i9 j7
    claims:
      - open-three: f8 g8 h8
    demo:
      - move: k10
        ask: Make a second open three, at <k10>.
        text: Two open threes stand on the board, but no one stone made both. That is legal.
        claims:
          - open-three: f8 g8 h8
          - open-three: i10 j10 k10
        facts:
          - outcome: ongoing

  - id: 5
    text: |
      Now add a four. Count fours and open threes separately: Black may make *one of each*, and no more.

      So 4-3 is legal, as at <h7> here. But 4-3-3 still holds a double-three, and 4-4-3 a double-four. Only a five excuses a foul.
    black: e7 f7 g7 h8 h9
    white: d7 f6 f8 g8 i9
    claims:
      - legal: h7
      - fork-4-3: h7

  - id: 6
    text: The same fork, with two more black stones.
    black: e7 f7 g7 h8 h9 i8 j9
    white: d7 f6 f8 g8 g9 i9 j8
    task: is-forbidden
    at: h7
    hint: There are three lines to look at now.
    note: That is a 4-3-3. Black's extra stones have spoilt a winning fork.
    answer: double-three

  - id: 7
    text: Two different fouls are hiding here.
    black: h6 h7 h8 h9 h11 i6 i8
    white: h5 i7 i9 j5 j8 j9 k9
    task: mark-forbidden
    hint: Count column h. Then follow row 6 and the falling diagonal from <h9> until they meet.
    answer: h10 k6

  - id: 8
    text: You are Black. Two points make a four and a three, but one of them makes too much.
    black: e7 f6 f8 g6 g7 g9 h7 h8 h9
    white: e5 f7 g8 h10 i11 j10 j12 k11 k12
    facts:
      - foul-3-3: h6
      - vcf: d6
    task: fork-4-3
    hint: Use row 6, but from its other end.
    note: When you find a fork for Black, check the other two lines through the point as well.
    answer: d6
