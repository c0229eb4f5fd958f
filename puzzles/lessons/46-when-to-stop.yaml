format: 1
lesson: when-to-stop
title: When to stop attacking
chapter: Building an attack
summary: If you cannot read a win, keep your threats and add a stone.
rules: renju
themes: [judgement]
drill: {task: best-move}
steps:
  - id: 1
    text: |
      A three is tempting, because it has to be answered. But each two can become a three only once.

      You are White. See what happens if you spend yours.
    moves: h8 h9 j7 g9 i6
    facts:
      - has-no: vct
    demo:
      - move: f9
        ask: Make the three, at <f9>.
        text: It builds nothing else.
        claims:
          - open-three: f9 g9 h9
      - move: i9
        text: Black blocks at the useful end, and gains two twos. White has one four left to play, and then the turn to attack is Black's.
        claims:
          - open-two: h8 i9
          - open-two: i6 i9
        facts:
          - has-no: vct

  - id: 2
    text: Go back. This time keep the two, and add to it.
    moves: h8 h9 j7 g9 i6
    task: best-move
    answer: g8
    hint: Make a triangle, with a stone right beside <h8>.
    note: Your next threats will have something to build on.

  - id: 3
    text: You have read all your threats to the end, and none of them wins.
    task: quiz
    prompt: You can find no forced win, and your threats would build nothing. What should you do with them?
    choices: [Play them and hope for a slip, Keep them and add a quiet stone, Play the fours and keep the threes]
    answer: 2
    note: Check first that your opponent has no forced win. Threats that you keep will serve later, in attack or in defence.

  - id: 4
    text: You are White. You could make a three on the diagonal, but where would it lead?
    moves: h8 i9 h7 h10 i7
    task: best-move
    answer: g9
    hint: Black has a triangle. Make a wider one of your own, on Black's diagonal.
    note: Your two on the diagonal is still there for later.

  - id: 5
    text: You are Black, with a two in hand.
    moves: h8 i9 j9 i10 j11 h10
    task: best-move
    answer: i11
    hint: White's triangle wants to grow upward.
    note: It blocks a column, and makes a two on row 11.

  - id: 6
    text: You are Black, with a row that could give you a four. Leave it be.
    moves: h8 i9 j10 k7 l10 i7 h10 k9
    task: best-move
    answer: i8
    hint: Cut White's column i with a stone that joins <h8>.
    note: Stop while you still have threats left. An attack that is played to its last four leaves nothing to defend with.
