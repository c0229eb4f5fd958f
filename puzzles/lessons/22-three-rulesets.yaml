format: 1
lesson: three-rulesets
title: One position, three rulesets
chapter: Rulesets
summary: Renju takes Black's easiest forks away, and leaves White's alone.
rules: renju
themes: [rulesets, foul]
drill: {task: who-wins}
steps:
  - id: 1
    text: "Two black twos cross at <h8>. In freestyle you know what to do, and exact five is no different: only overlines set those two apart."
    rules: exact-five
    black: f8 g8 h9 h10
    white: f9 g9 g10 i10
    facts:
      - vct: h8
    demo:
      - move: h8
        ask: Make the double-three.
        text: Two open threes, and White has one move.
        claims:
          - open-three: f8 g8 h8
          - open-three: h8 h9 h10
      - move: h7
        text: White stops the column.
      - move: i8
        ask: Make an open four on the row.
        text: Black wins next move, at one end or the other.
        claims:
          - open-four: f8 g8 h8 i8
          - black-wins-at: e8 j8

  - id: 2
    text: |
      In Renju the same move is a *foul*, and loses at once. Black has three fouls: the overline, the double-four and the double-three.

      A point where Black would foul is a *forbidden point*. Here <h8> is one.
    black: f8 g8 h9 h10
    white: f9 g9 g10 i10
    claims:
      - all-forbidden: h8

  - id: 3
    text: Look along both lines through the point.
    black: e9 f9 i8 k6
    white: e8 f10 g8 h7
    task: who-wins
    at: h9
    choices: [wins-legal-loses, legal-legal-loses, legal-legal-legal]
    hint: A split three is an open three too.
    note: Elsewhere this fork would be a fine move. In Renju it ends the game.
    answer: legal-legal-loses

  - id: 4
    text: |
      Why only Black? Because Black moves first, and so is always level or a stone ahead. In freestyle that is proved to be enough to force a win.

      Renju gives White something in return: White has no fouls at all.
    black: f9 g7 h7 h10 j9
    white: f8 g8 i9 i10

  - id: 5
    text: This is Renju, and you are White. Do what Black may not.
    facts:
      - vct: i8
    task: fork-3-3
    hint: Follow your row and your column to the point where they meet.
    answer: i8

  - id: 6
    text: White may make two fours as well.
    black: e10 g10 h8 h9 i8 j10 k9
    white: f9 g8 h7 j7 j8 j9
    facts:
      - vcf: j5
    task: fork-4-4
    hint: Both of the fours will be split.
    answer: j5

  - id: 7
    text: So how does Black ever win? Try this fork.
    black: e8 f8 g8 h9 h10
    white: d8 f9 g7 i9 i10
    facts:
      - vcf: h8
    task: who-wins
    at: h8
    choices: [wins-wins-wins, legal-legal-loses, legal-legal-legal]
    hint: Name the two shapes. Are they two of a kind?
    note: One four with one open three is no foul. The 4-3 fork is how Black wins in Renju.
    answer: legal-legal-legal

  - id: 8
    text: A Renju player always knows where Black may not go. Find out for this board.
    black: g7 g8 h8 i9 i10
    white: f6 f7 g9 h9 h10
    task: mark-forbidden
    hint: The diagonal is blocked at one end. Which other lines cross?
    answer: i8
