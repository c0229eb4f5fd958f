format: 1
lesson: five-in-a-row
title: Five in a row
chapter: First stones
summary: Place your first stones and win your first game.
rules: freestyle
themes: [five]
drill: {task: make-five, rules: freestyle}
play: {moves: h8 h9 i8 g8}
steps:
  - id: 1
    text: |
      Welcome to Gomoku. Black and White take *turns* to put a *stone* on the board, and the first to get five in a row wins.

      Let's play. You are Black, and Black always starts.
    black: ""
    demo:
      - move: h8
        ask: Put your first stone on the marked point, in the middle of the board.
        text: Each *point* is named by a letter and a number, which you can read off the sides of the board. Your stone is on <h8>.
      - move: h9
        text: White answers just above it, on <h9>. Once played, a stone never moves and is never captured.
      - move: i8
        ask: Start a line. Play <i8>, next to your first stone.
        text: Two in a row, and three to go.
        highlight: h8 i8

  - id: 2
    text: A few turns later you have four stones side by side. White has been careless.
    moves: h8 h9 i8 g8 j8 i9 k8 g10
    highlight: h8 i8 j8 k8
    task: make-five
    prompt: Add the fifth stone and win.
    hint: White has taken one end of your line. Try the other.
    note: That is a *five*. It ends the game on the spot.
    answer: l8

  - id: 3
    text: |
      A new game, and this time you are White.

      Lines can run up and down too. Yours has three stones so far.
    moves: g8 f8 g7 f7 h9 f6 f5
    highlight: f6 f7 f8
    demo:
      - move: f9
        ask: Find the letter f, go up to 9, and play there.
        text: Four in a row. Black ought to be worried.
        highlight: f6 f7 f8 f9
      - move: h8
        text: But Black is busy with other plans, and plays <h8>.

  - id: 4
    text: No marks to help you this time.
    task: make-five
    prompt: Make five for White.
    hint: Follow the white stones upwards.
    note: Both colours win in the same way. Black's only privilege is to start.
    answer: f10

  - id: 5
    text: |
      Black has five stones on one line here, yet has not won: a white stone stands among them.

      A five must be straight, unbroken and all of one colour.
    moves: h8 i8 g8 h9 j8 g7 f8 e8 k8 j9
    highlight: f8 g8 h8 j8 k8
    facts:
      - outcome: ongoing
      - black-wins-at: none

  - id: 6
    text: Two black lines look promising. Only one of them can be finished.
    moves: h8 i8 g8 h9 j8 g7 f8 e8 k8 j9 j7 i7 j6 k6 j5 g10
    task: make-five
    prompt: Make five for Black.
    hint: Leave the line with a white stone in it, and look for one that runs up and down.
    note: Look at both ends of a line. It may grow from either.
    answer: j4

  - id: 7
    text: A close race. Black needs only one more stone, but it is your turn.
    moves: h8 h7 g8 i7 g7 i8 g9 g6 f9 j7 i9 k7 g10
    task: make-five
    prompt: Win for White before Black does.
    hint: Never mind the black stones. Which white line is longest?
    note: The first five wins, however close the other player was.
    answer: l7
    facts:
      - black-wins-at: g11

  - id: 8
    text: |
      You now know enough to play a whole game: take turns, and be first to five.

      The rest is learning to make a five that your opponent cannot stop. Try it from here, if you like.
    moves: h8 h9 i8 g8
