format: 1
lesson: renju-procedures
title: RIF and Yamaguchi
chapter: Openings
summary: A swap keeps the opening fair, and offers take away Black's best fifth move.
rules: renju
drill: {task: defend, rules: renju}
play: {moves: h8 h9 h6}
steps:
  - id: 1
    text: |
      The *RIF* procedure begins like Swap. The opener places one of the 26 openings, and the other player may swap colours.

      Under RIF, Kagetsu and Hogetsu are known wins for Black, and Yusei and Suisei for White. Open with those and you get the losing side. Sosei and Zuisei are balanced.
    moves: h8 h9
    demo:
      - move: h6
        ask: Be fair, and play Zuisei, at <h6>.
        text: Now the other player picks a colour.
        numbers: true
        facts:
          - opening: Zuisei
      - move: g7
        text: Whoever is White plays move 4, anywhere.
        numbers: true

  - id: 2
    text: |
      Then comes a second brake. Black does not simply play move 5, but makes two *offers*, such as A and B. White keeps one, and the other is taken off.

      White will keep the weaker, so Black needs *two* good moves.
    numbers: true
    labels: {A: g8, B: i7}
    demo:
      - move: g8
        ask: You are White. Keep A.
        text: That is Black's move 5. White plays move 6, and from here the game is ordinary Renju.
        numbers: true

  - id: 3
    text: The same game, four moves on. You are White, and Black is preparing something.
    moves: h8 h9 h6 g7 g8 h7 i8 f8 i7
    task: defend
    hint: Row 8 meets the rising diagonal from <h6>.
    answer: j8

  - id: 4
    text: |
      Open a game under RIF. The computer then picks its colour.

      If you make the offers, your position is only as good as the worse one. If you pick among them, keep the one that gives Black fewer twos with room to grow.
    black: ""
    opening: rif

  - id: 5
    text: |
      Offers must really differ. If turning or mirroring the four stones carries one offer onto another, they count as one. The edges of the board are ignored.

      These four stones look the same left to right and top to bottom, so all the points marked A are a single offer.
    moves: h8 h9 h7 h6
    labels: {A: g7 g8 i7 i8}

  - id: 6
    text: White kept <g8>, and the game went on. You are Black.
    moves: h8 h9 h7 h6 g8 g7 g6 e9 f8 e8
    task: vcf
    hint: Row 8 meets the rising diagonal from <g6>.
    answer: i8 j8 f5 e4 j9

  - id: 7
    text: |
      *Yamaguchi* adds one thing to RIF. Along with the three stones, the opener declares *how many* offers Black must make. Only then may the other player swap.

      More offers hurt Black, so a high number can balance an opening that would be too strong with two.
    moves: h8 i9 j7
    numbers: true
    facts:
      - opening: Suigetsu

  - id: 8
    text: Black's stones have become crowded in this game. You are White.
    moves: h8 i9 j7 g9 j8 i8 i7 j9 h9 i10 h10 h7 k10 k9 k8
    task: trap
    hint: Your four on row 9 can aim at <l9>. Force a black stone onto the falling diagonal through it first.
    answer: i11 i12 m9 l9

  - id: 9
    text: |
      Open a game under Yamaguchi.

      Weigh the opening and the number together. With one offer, Black plays the best move there is. With eight, Black must live with the eighth best.
    black: ""
    opening: yamaguchi
