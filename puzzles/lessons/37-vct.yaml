format: 1
lesson: vct
title: Winning by threats
chapter: Forcing play
summary: Join threes, mise, fukumi and fours into one unbroken attack.
rules: renju
themes: [vct]
drill: {task: vct}
steps:
  - id: 1
    text: |
      A *VCT* is victory by continuous threats. Every move is a four, or threatens to win by fours: an open three, a mise or a fukumi.

      The defender now has choices, so you need an answer to *each* of them.
    black: e7 f6 f7 f8 h8
    white: e6 f5 g7 g8 h7
    facts:
      - has-no: vcf
      - vct: g9
    demo:
      - move: g9
        ask: Make an open three, at <g9>.
        text: It does two jobs. It is an open three, and with <h8> it prepares a fork at <f10>. White can block at A or B.
        claims:
          - open-three: e7 f8 g9
        labels: {A: d6, B: h10}
      - move: d6
        text: White tries one end.
      - move: f10
        ask: Play the fork.
        text: A four on the column and a three on the diagonal. That settles one branch.
        claims:
          - closed-four: f6 f7 f8 f10
          - open-three: f10 g9 h8

  - id: 2
    text: Now the other branch. White has blocked at <h10> instead.
    black: e7 f6 f7 f8 g9 h8
    white: e6 f5 g7 g8 h7 h10
    task: vcf
    hint: Has White's stone touched either line of the fork?
    note: Both blocks lose, so <g9> began a real VCT.
    answer: f10 f9 e11 d12 i7

  - id: 3
    text: You are Black. Look for a three whose stone also prepares a fork.
    black: e8 g8 h8 h9 h11
    white: f8 g11 g12 h12 i9
    task: vct
    hint: You can make a four at <h7>. A stone on <f9> would help it.
    answer: f9

  - id: 4
    text: |
      A threat is weaker than a four in one way: the defender need not block at once. They may first play any fours of their own, and those stones may block you or even win.

      So before you start a VCT, count your opponent's fours as well as yours.
    rules: freestyle
    black: h6 h8 h10 h11 i7
    white: f8 g7 g10 h9

  - id: 5
    text: You are White, and Black has no fours. Make each three leave a new two behind.
    task: vct
    hint: Start at <g9>, which works on both column g and row 9.
    answer: g9

  - id: 6
    text: |
      The time to stop a VCT is before it starts. This is the first position, one move earlier, and you are White.

      Ask which stone would do two jobs for Black, and get there first.
    black: e7 f6 f7 f8 h8
    white: e6 f5 g7 g8
    facts:
      - faces: vct
    demo:
      - move: g9
        ask: Take Black's key point, <g9>.
        text: Black's diagonals are both cut, and you have made an open three of your own. A defence that threatens takes the initiative back.
        claims:
          - open-three: g7 g8 g9
        facts:
          - has-no: vct

  - id: 7
    text: You are White, and Black is ready to attack too. Keep threatening, and never let go.
    black: e9 g8 g9 h8 h9
    white: e8 f8 f9 g7
    facts:
      - faces: vct
    task: vct
    hint: Grow the rising diagonal towards row 7, where you already have a stone.
    note: Look for a VCF first, then your opponent's, then a VCT. That order will serve you in every game.
    answer: d7
