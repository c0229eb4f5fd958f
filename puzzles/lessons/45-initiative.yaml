format: 1
lesson: initiative
title: The initiative
chapter: Building an attack
summary: While your opponent has to answer, you choose where the game goes.
rules: freestyle
themes: [vct]
drill: {task: vct}
steps:
  - id: 1
    text: |
      You have the *initiative* while your opponent has to answer your moves. Each threat gives you a stone of your choice, and leaves them little choice.

      You are White. Use it to build.
    moves: h8 i9 j6 j8 e8 i7 h6
    demo:
      - move: k7
        ask: Make a three on the diagonal, at <k7>.
        text: The three will be blocked. What you gain is the new two on row 7.
        claims:
          - open-three: i9 j8 k7
          - open-two: i7 k7
      - move: l6
        text: Black blocks, and now has three stones on row 6.
        highlight: h6 j6 l6
      - move: i6
        ask: Cut that row with a three of your own, at <i6>.
        text: A defence that cost nothing, because Black has to answer again.
        claims:
          - open-three: i6 i7 i9
      - move: i8
        text: White has the move again, and still has the two on row 7.
        claims:
          - open-two: i7 k7

  - id: 2
    text: Before each threat, ask what it leaves behind once it is blocked.
    task: quiz
    prompt: Which threat is worth making, if it does not win by force?
    choices: ["Any threat, since your opponent has to answer it", "None, since each gives your opponent a stone", One that does a second job]
    answer: 3
    note: A threat that does no second job only uses up a two, and gives your opponent a stone.

  - id: 3
    text: You are Black. White's triangle will start making threats as soon as you play a quiet move.
    moves: h8 i9 i6 j8 j5 j9
    facts:
      - faces: vct
    task: best-move
    answer: h7
    hint: Make the three whose stone also starts a two on column h.
    note: The new two on column h gives you another three, which can block White's triangle.

  - id: 4
    text: You are White, and Black's stones are ready. Take the lead first.
    moves: h8 i9 i7 g9 g8 f8 h10 h7 k9 f9 h9
    task: best-move
    answer: f7
    hint: Make a three on column f, at the end that also blocks Black's diagonal.
    note: The same three at <f10> would leave that diagonal open.

  - id: 5
    text: You are Black, and White has a row that wants watching.
    moves: h8 h9 j9 j8 i6 k7 i9 g7 i8 i7
    task: best-move
    answer: h7
    hint: Which point of row 7 gives you a three?
    note: It cuts White's row, and White must answer your three. That is what the initiative is for.
