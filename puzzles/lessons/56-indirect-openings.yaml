format: 1
lesson: indirect-openings
title: First plans in Hogetsu and Ungetsu
chapter: Renju strategy
summary: White's stone stands apart, and Black builds on the other side.
rules: renju
themes: [judgement]
drill: {task: best-move, rules: renju}
steps:
  - id: 1
    text: In an indirect opening White's first stone touches Black's diagonally. In Hogetsu, Black makes a two on the other diagonal.
    moves: h8 i9 i7
    numbers: true
    claims:
      - open-two: h8 i7
    facts:
      - opening: Hogetsu
    demo:
      - move: g9
        text: White's best try. It blocks the two, and makes one on row 9.
        claims:
          - open-two: g9 i9
      - move: j8
        ask: Build again, at <j8>.
        text: Two new twos. White's single two is too slow to matter yet.
        claims:
          - open-two: h8 j8
          - open-two: i7 j8
      - move: h6
        text: White takes the outside.
      - move: h9
        text: Black cuts White's row before going on. A good attacker first makes sure that there is no counter-threat.

  - id: 2
    text: White can block Hogetsu's two at either end.
    moves: h8 i9 i7
    task: quiz
    prompt: Which block of Black's two on <h8> and <i7> also makes a two for White?
    answer: g9
    hint: Look for a point of the diagonal that is on a line with <i9>.

  - id: 3
    text: White chose the other end, and has no two. You are Black.
    moves: h8 i9 i7 j6
    task: best-move
    answer: g9 f8 g8 h9 h10 f10
    hint: Build from <h8>, to the left or upward.
    note: A block that builds nothing gives Black a free hand.

  - id: 4
    text: Ungetsu presses against White's stone.
    moves: h8 i9 i8
    numbers: true
    facts:
      - opening: Ungetsu
    demo:
      - move: g8
        text: White blocks the row.
      - move: g9
        ask: Play <g9>.
        text: It starts a diagonal, and keeps White from building on row 9. Good fifth moves often do two jobs.
        claims:
          - open-two: g9 h8
      - move: i7
        text: White blocks again.
      - move: h10
        text: And Black makes two more twos. Black has made no threat yet, and keeps building.
        claims:
          - open-two: g9 h10
          - open-two: h8 h10

  - id: 5
    text: You are Black in Hogetsu, and White has come inside.
    moves: h8 i9 i7 h7
    task: best-move
    answer: j6 g9 j8 h6 g6
    hint: Your two is still open at both ends. Use it, or add to it.
