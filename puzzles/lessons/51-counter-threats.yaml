format: 1
lesson: counter-threats
title: Block with a threat
chapter: Defence
summary: The best defence makes your opponent answer you.
rules: freestyle
themes: [which-block]
drill: {task: defend, theme: which-block}
steps:
  - id: 1
    text: |
      A plain block hands the turn back. A block that also makes a three, a *counter-threat*, takes the initiative away.

      White has a three on column g. You are Black.
    moves: h8 h9 j6 g9 i9 g7 h6 g8
    claims:
      - open-three: g7 g8 g9
    facts:
      - defend: g6
      - not-defend: g10
    demo:
      - move: g6
        ask: Block at <g6>.
        text: That makes a three on row 6. White has one four to play, and then has to answer it. The other block loses by force.
        claims:
          - open-three: g6 h6 j6

  - id: 2
    text: You are Black, and White's three has three blocks. Try each for what it makes.
    rules: renju
    moves: h8 i9 h7 g8 i7 g9 g6 g11
    facts:
      - not-defend: g10 g12
    task: defend
    answer: g7
    hint: You have a two on row 7.

  - id: 3
    text: A three is slower than a four.
    task: quiz
    prompt: Your block makes an open three. What can the attacker still do before answering it?
    choices: [Nothing at all, Make more threes, Play fours]
    answer: Play fours
    note: So check that those fours neither win nor block your three.

  - id: 4
    text: You are White.
    moves: h8 i8 g5 g9 i7 i9 j7 j8 h7
    task: best-move
    answer: k7
    hint: One end of Black's three lies on a diagonal of yours.
    note: When you attack, look out for this too. Make your three so that neither block helps the defender.

  - id: 5
    text: You are White, against a three with a gap.
    moves: h8 i9 i7 g9 j8 h6 j7 j9 k9 g8 l10 m11 g7 f9 h9
    facts:
      - not-defend: k7 f7
    task: defend
    answer: h7
    hint: Look along the falling diagonal from <f9>.
