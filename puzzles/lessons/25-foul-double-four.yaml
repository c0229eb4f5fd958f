format: 1
lesson: foul-double-four
title: The double-four foul
chapter: Renju fouls
summary: Two fours with one stone, even when both lie on the same line.
rules: renju
themes: [foul, double-four, one-line-double-four]
drill: {task: is-forbidden, theme: double-four}
steps:
  - id: 1
    text: |
      Black may not make two fours with one stone. Open, closed or split makes no difference: if one more stone would make it exactly five, it is a four.

      Here <h9> would make a four on the row and another on the column.
    black: e9 f9 g9 h6 h7 h8
    white: d9 f8 f10 g7 g8 h5
    claims:
      - foul-4-4: h9
    highlight: e9 f9 g9 h6 h7 h8

  - id: 2
    text: Split fours are easy to miss.
    black: e5 f6 g7 i6 i7 i10
    white: d4 f7 g6 h6 h7 j7
    task: is-forbidden
    at: i9
    hint: Put the stone down in your mind. Where could Black then make five?
    note: Black could then make five at <h8> or at <i8>, with two different fours.
    answer: double-four

  - id: 3
    text: |
      Both fours can lie on one line. Picture a black stone on <h8>.

      Then <f8> would make five from <e8> to <i8>, and <j8> would make five from <g8> to <k8>. Those are two different fours, so <h8> is forbidden.
    black: e8 g8 i8 k8
    white: f9 g7 h9 j7
    claims:
      - foul-4-4: h8
    points: f8 j8

  - id: 4
    text: Two ways to five on one line, again.
    black: h8 i6 i7 i9
    white: g7 g8 h6 h7
    task: is-forbidden
    at: i8
    hint: Are there two different sets of four stones, or just one?
    note: An open four has two winning points, but the same four stones serve both. It is one four.
    answer: legal

  - id: 5
    text: |
      A double-four on one line has three patterns. Each is shown here with its forbidden point.

      They share a look: a run of stones in the middle, a gap on each side, and just enough beyond each gap to make five.
    black: e11 g11 i11 k11 d8 e8 g8 j8 k8 d5 e5 f5 j5 k5 l5
    white: ""
    to_move: black
    claims:
      - foul-4-4: h11 h8 h5

  - id: 6
    text: Follow the diagonal all the way.
    black: e5 f6 i9 k11 l12
    white: f5 g6 h9 j9 k10
    task: is-forbidden
    at: h8
    hint: With <h8> in place, what would <g7> make? And <j10>?
    note: That is the middle pattern, on a slant.
    answer: double-four

  - id: 7
    text: The row is longer than it looks.
    black: d7 e7 g7 h7 i7 j8 j9 j10
    white: h6 h8 i6 i8 i9 i10 j11 k7
    task: is-forbidden
    at: j7
    hint: A four needs a point that makes exactly five. What would <f7> make?
    note: Four stones that can never make five are not a four. Only the column counts.
    answer: legal

  - id: 8
    text: One double-four crosses. The other does not.
    black: f6 f8 f10 f12 h6 h9 i6 j6 k7 k8 k9
    white: e9 g6 g9 h8 i5 i7 j7 j8 k10 l8 l9
    task: mark-forbidden
    hint: Look where the two closed threes meet, then at the spaced-out stones in column f.
    answer: f9 k6

  - id: 9
    text: You are Black, and <h6> is calling. Check it before you play.
    black: f3 f6 h4 h7 h8 i6 j6
    white: h9 i7 i8 i9 j8 j11 l9
    facts:
      - foul-4-4: h6
      - vcf: h5
    task: fork-4-3
    hint: There is another way to make a four in column h.
    note: <h6> would have made two fours. One four and one three is all that Black needs.
    answer: h5
