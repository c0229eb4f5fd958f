format: 1
lesson: fukumi
title: Fukumi, the hidden threat
chapter: Forcing play
summary: One quiet stone can turn a few loose fours into a VCF.
rules: renju
themes: [fukumi]
drill: {task: threaten-vcf}
steps:
  - id: 1
    text: |
      A mise threatens a fork. A *fukumi* threatens a whole VCF, however long.

      White has two fours to play, at <g10> and <j7>, but they lead nowhere yet. They lie on one diagonal, and it needs just one more stone.
    black: e7 e8 f8 f9 g6 h8
    white: f7 g7 g8 g9 h7
    points: g10 j7
    facts:
      - has-no: vcf
      - threaten-vcf: i8
      - not-threaten-4-3: i8
    demo:
      - move: i8
        ask: Play <i8>, between the two points.
        text: There is no three, and no fork to be seen. Black has to read three moves deep to notice anything.
      - move: d6
        text: Black does not.
      - move: g10
        ask: Cash the first four.
        text: That is two white stones on the diagonal.
        highlight: g10 i8
      - move: g11
        text: Forced.
      - move: j7
        ask: Now the second.
        text: And that is three, with a four on the row.
        claims:
          - closed-four: f7 g7 h7 j7
          - open-three: g10 i8 j7
      - move: i7
        text: Forced again.
      - move: h9
        ask: Make the open four.
        text: This is why you keep fours in reserve. Each one is a free stone, to be placed when it counts.
        claims:
          - open-four: g10 h9 i8 j7

  - id: 2
    text: "You are White. Try for a quiet move, not a three. Picture your fours already played: which line is then one stone short?"
    black: f7 g9 h6 h8 j6 j8
    white: g6 g7 g8 h7 i7
    task: threaten-vcf
    hint: You can have <g4> and <j7> whenever you like. What joins them?
    note: An open three would also threaten to win by fours. The quiet kind is harder to see coming.
    answer: h5

  - id: 3
    text: Say that you chose <h5>, and Black answered at <i9>. Collect.
    black: f7 g9 h6 h8 i9 j6 j8
    white: g6 g7 g8 h5 h7 i7
    task: vcf
    hint: Make each four at the point that lies on the diagonal through <h5>.
    answer: g4 g5 j7 k7 i6 f3 k8

  - id: 4
    text: Now you are Black, with two closed threes in hand. Look for a quiet move again.
    black: f8 g7 g8 h8 i9
    white: g9 h9 i8 j9 j10
    task: threaten-vcf
    hint: Your fours can land on <d8> and <f6>. Those two share a diagonal.
    answer: e7

  - id: 5
    text: |
      In Renju, White's VCF may end in a trap. So any quiet move that lines up with a forbidden point can be a fukumi.

      Here <h9> is a double-three for Black.
    black: d10 f7 g8 h7 h8 i11
    white: e9 f8 g7 g9 i8
    claims:
      - foul-3-3: h9
    facts:
      - threaten-vcf: i9
    demo:
      - move: i9
        ask: Put a third stone on row 9, at <i9>.
        text: Only a closed three. But <f9> would make it a four, with its gap on the forbidden point.
        claims:
          - foul-3-3: h9
        highlight: e9 g9 i9
        points: f9
        facts:
          - faces: vcf

  - id: 6
    text: You are Black now. Answer the fukumi.
    task: defend
    hint: Break White's row, or make <h9> a point that you may play.
    answer: f9

  - id: 7
    text: White's last move was <i10>. Be suspicious of a quiet move from an opponent with fours in hand.
    black: d7 e9 f10 g7 g8 h8
    white: e8 f9 g9 g10 h9 i10
    task: defend
    hint: White's fours can land on <h11> and <j9>, on either side of <i10>.
    note: A fukumi is met like any VCF. The hard part is remembering to look.
    answer: i9
