format: 1
lesson: good-and-bad-shape
title: Good shape, bad shape
chapter: Building an attack
summary: Three stones can make three lines, or only one.
rules: freestyle
themes: [judgement]
drill: {task: best-move}
steps:
  - id: 1
    text: |
      Three stones in a *triangle* make three open twos. Left alone for one move, they win by threats.

      Few shapes do as much with so little.
    black: h8 i8 i9
    white: ""
    to_move: black
    claims:
      - open-two: h8 i8
      - open-two: i8 i9
      - open-two: h8 i9
    facts:
      - has: vct

  - id: 3
    text: Two stones a knight's move apart share no line, so they look harmless. But they are easy to join.
    black: h8 i10
    white: f9 k8
    task: quiz
    all: true
    prompt: Mark both empty points that touch <h8> and <i10>.
    answer: h9 i9
    note: Either one makes two twos, and White cannot take both.

  - id: 2
    text: |
      Three stones in a row make only one threat, and one white stone answers it.

      What is left is a closed three, and Black has no win by threats at all.
    black: h8 i8 j8
    white: g8
    to_move: black
    claims:
      - closed-three: h8 i8 j8
    facts:
      - has-no: vct

  - id: 4
    text: A line is worth something only if it has room for five. Count from one white stone to the other.
    black: h8 i8
    white: f8 k8
    task: quiz
    prompt: What can Black's stones <h8> and <i8> become on their row?
    choices: [A five, A threat to make five, Neither]
    answer: Neither
    note: There are only four points between the white stones. Do not spend a move on such a line, and do not block one.

  - id: 5
    text: You are White. You could make a three, but there is a better shape to be had.
    moves: h8 i9 h6 i10 j4
    task: best-move
    answer: h9
    hint: Make a triangle, on a point that also hems in Black's column.
    note: Three twos for you, and Black's column has lost an end.

  - id: 6
    text: White again. You have a two on a diagonal, and so has Black.
    rules: renju
    moves: h8 h9 h10 g10 i7
    task: best-move
    answer: g9
    hint: Which point makes a triangle, and lies on Black's diagonal?
    note: Good shape for you and bad shape for your opponent often come from the same stone.
