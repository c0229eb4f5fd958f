format: 1
lesson: playing-black
title: Playing Black
chapter: Renju strategy
summary: Plan for a 4-3 fork, and keep your own fouls out of the way.
rules: renju
themes: [foul, lifted-foul]
drill: {task: vcf, theme: lifted-foul}
steps:
  - id: 1
    text: |
      Black's only fork is the 4-3. So you cannot fork where two twos cross, since that point is forbidden.

      The cure is to make one of them a closed three first.
    black: h8 i8 j9 j10
    white: g9 h9 i7 k11
    claims:
      - foul-3-3: j8
    demo:
      - move: g8
        ask: Make a three on the row, at <g8>.
        text: White has to block it, and should choose the end with care.
        claims:
          - open-three: g8 h8 i8
      - move: f8
        text: The wrong end. Look at <j8> again.
        points: j8

  - id: 2
    text: The same point, two moves later.
    task: is-forbidden
    at: j8
    answer: legal
    note: It now makes a four and one three. A forbidden point is forbidden only for the moment.

  - id: 3
    text: Before you start any attack, know your forbidden points. You cannot finish there, and you cannot block there.
    black: g8 h8 i6 i7
    white: f6 g7 h9 j9
    task: mark-forbidden
    answer: i8

  - id: 4
    text: White would like your stones to crowd together.
    task: quiz
    black: ""
    prompt: Suppose that you are Black in Renju, and White can make a four whose gap is on your forbidden point. How urgent is that?
    choices: [As urgent as an open three, "Not urgent, since the four is closed", Urgent only if White has a second four]
    answer: 1
    note: White's next move would be a four that you may not block. Block the line, or change the point so that you may play there.

  - id: 5
    text: You are Black. A 4-3 fork is made of two lines, so start new ones before you spend any.
    moves: h8 h9 i7 i8 g9 j6 f10 e11
    task: best-move
    answer: g10
    hint: Your long diagonal is closed at both ends. Its stones can still start new lines.

  - id: 6
    text: You are Black. One point of this win is forbidden now, and will not be when you get there.
    black: i5 j7 k4 k5 l3 l12 m4 m12 n12 o7 o10 o13
    white: h4 i4 j12 k1 l6 m13 n3 n4 n11 n13 n14 o14
    task: vcf
    hint: Start on row 12, and come down the right edge.
    note: Judge each point in the position in which you will play it, not in the one that you see.
