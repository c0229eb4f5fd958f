format: 1
lesson: foul-overline
title: The overline foul
chapter: Renju fouls
summary: Six is forbidden to Black, and that weakens lines long before they reach six.
rules: renju
themes: [foul, overline]
drill: {task: spot-overline, rules: renju}
steps:
  - id: 1
    text: |
      The simplest foul is the overline. Nobody adds a sixth stone to a five, because the game is over by then. An overline always comes from filling a gap.

      Here <h7> would join two stones to three.
    black: f7 g7 i7 j7 k7
    white: g8 h8 i6 j8 l7
    claims:
      - foul-overline: h7
    highlight: f7 g7 i7 j7 k7

  - id: 2
    text: Count outwards from the point, both ways.
    black: e5 f6 g7 h7 i9 j10
    white: d4 f7 g6 h9 i7 i8
    task: is-forbidden
    at: h8
    hint: Follow the rising diagonal until each end stops.
    answer: overline

  - id: 3
    text: Six black stones in one column again?
    black: g7 h4 h6 h7 h9 h10
    white: g5 g6 g9 g10 h11 i5
    task: is-forbidden
    at: h8
    hint: Only an unbroken line counts. Is <h5> filled?
    note: The empty <h5> cuts <h4> off, so this is exactly five.
    answer: wins

  - id: 4
    text: The rule bites earlier than you might think. Black has an open three, and a stray stone on <d8>, further along the same row.
    black: d8 g8 h8 h9 i8
    white: f7 g9 h7 i9 i10
    highlight: d8
    facts:
      - open-three: g8 h8 i8
    demo:
      - move: f8
        ask: Extend the three towards the stray stone, at <f8>.
        text: It looks like an open four. But <e8> would join <d8> and make six, so only <j8> makes five. This is a closed four.
        claims:
          - closed-four: f8 g8 h8 i8
          - foul-overline: e8
          - black-wins-at: j8
      - move: j8
        text: White blocks the one end that matters, and the row is dead. Black's own stone has guarded the other end for White.
        claims:
          - foul-overline: e8
        facts:
          - black-wins-at: none

  - id: 5
    text: The same danger, in a column. Only one end will do.
    black: h8 i5 i8 i9 i10
    white: g8 h7 h9 j7 j10
    facts:
      - vcf: i11
      - not-make-open-four: i7
    task: make-open-four
    hint: Grow away from your stray stone.
    note: Before you make a four, look one point past each end for a stone of your own.
    answer: i11

  - id: 6
    text: Look at each gap in Black's lines.
    black: e6 f6 g8 h6 h9 i6 j6 j7 j9 j10 j11
    white: h5 h7 h8 i5 i7 i8 i9 j12 k6 k10 k11
    task: mark-forbidden
    hint: One is on a row and one on a column.
    answer: g6 j8

  - id: 7
    text: You are White. Black seems to have a four, so must you block?
    black: d9 e9 g9 h8 h9 i9
    white: g7 h6 i5 i8 j9
    facts:
      - black-wins-at: none
      - foul-overline: f9
      - vcf: j4
    task: make-open-four
    hint: Black may not fill the gap at <f9>. Use the free move on your diagonal.
    note: A point that Black may not play needs no guard.
    answer: j4
