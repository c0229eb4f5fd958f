format: 1
lesson: false-by-foul
title: A three that may not grow
chapter: Renju fouls
summary: A three is false if Black may not play the point that makes it an open four.
rules: renju
themes: [false-three, nested]
drill: {task: is-forbidden, theme: nested}
steps:
  - id: 1
    text: |
      Call the point that turns a three into an open four its *growing point*. A split three has one, its gap. A solid three has up to two.

      A three counts only if Black could really play a growing point. Watch one that fails.
    black: f8 g9 g10 g11 h6 h7 i8
    white: f9 f11 g6 g12 h10 i6 i7
    demo:
      - move: h8
        ask: Play <h8>, which seems to make two open threes.
        text: The column is a real open three. The row has plenty of room too, but its only growing point is <g8>.
        claims:
          - open-three: h6 h7 h8
        highlight: f8 i8
        points: g8

  - id: 2
    text: Suppose that Black went on to <g8>.
    black: f8 g9 g10 g11 h6 h7 h8 i8
    white: f9 f11 g6 g12 h10 i6 i7
    to_move: black
    task: is-forbidden
    at: g8
    hint: It makes an open four on the row. What does it make on column g?
    answer: double-four

  - id: 3
    text: |
      <g8> would be a double-four, so Black may not make that open four. The row is a false three.

      That leaves <h8> with one real three, the column, and so <h8> was *legal*. One foul has cancelled another.
    claims:
      - false-three: f8 h8 i8
      - foul-4-4: g8

  - id: 4
    text: Find each three's growing points.
    black: f7 g4 g5 g6 g8 g9 h8 h9 i7
    white: e6 f5 f6 f9 f10 g3 g10 h5 i8
    task: is-forbidden
    at: h7
    hint: The row can grow only at <g7>. Count column g.
    note: Any foul on the growing point will do. Here it is an overline.
    answer: legal

  - id: 5
    text: This column has two growing points, <h10> and <h6>.
    black: e10 f10 g10 h7 h8 i9 j9
    white: d10 e11 f9 f11 g7 i8 j8
    task: is-forbidden
    at: h9
    hint: <h10> would be a double-four. Is anything wrong with <h6>?
    note: One playable growing point keeps a three real.
    answer: double-three

  - id: 6
    text: The same black stones, but now White has <h5>.
    black: e10 f10 g10 h7 h8 i9 j9
    white: d10 e11 f9 f11 g7 h5 i8
    task: is-forbidden
    at: h9
    hint: Does <h6> still make an open four?
    note: One end has no room and the other is forbidden, so the column is false.
    answer: legal

  - id: 7
    text: |
      Take care: judge the growing point *with the first stone on the board*. That stone often changes the answer.

      On this board <g8> is forbidden as things stand, since it would make two open threes. Does that make the row false for <h8>?
    black: f8 g9 g10 h6 h7 i8
    white: e9 f9 g6 h10 i6 i7
    claims:
      - foul-3-3: g8

  - id: 8
    text: Picture <h8> in place, then judge <g8> afresh.
    task: is-forbidden
    at: h8
    hint: With <h8> down, <g8> makes a four on the row, not a three.
    note: After <h8>, <g8> would be a legal 4-3. So the row is real, and both points are forbidden.
    answer: double-three

  - id: 9
    text: |
      One rare case remains. A growing point also fails if it would make *five on another line*: that ends the game, and no open four is ever played out.

      Here <g8> makes five, so the row is false and <h8> is legal. Of course, Black would simply play <g8>.
    black: f8 g9 g10 g11 g12 h6 h7 i8
    white: e9 f10 f11 g13 h10 h11 i6 i7
    claims:
      - legal: h8
      - black-wins-at: g8

  - id: 10
    text: No fours to help you this time.
    black: e5 e9 f6 f8 g5 g8 i7
    white: d6 e6 e7 e8 f5 f7 f9
    task: is-forbidden
    at: h6
    hint: The split three from <e9> must grow at <g7>. What else would <g7> make?
    note: <g7> would be a 4-3-3, so the split three is false.
    answer: legal
