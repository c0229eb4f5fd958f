format: 1
lesson: fours-in-reserve
title: Keep fours in reserve
chapter: Habits
summary: A four can be played only once, so wait until it earns something.
rules: freestyle
themes: [closed-four, closed-three]
drill: {task: make-open-three, rules: freestyle}
steps:
  - id: 1
    text: |
      Making a four feels strong, because your opponent has to obey. But see what it costs.

      Black has a closed three, and can make a four whenever the mood strikes.
    moves: i8 h9 g8 j9 i7 i10 h8 f8
    claims:
      - closed-three: g8 h8 i8
    demo:
      - move: j8
        ask: Play the four at <j8>.
        text: White has only one move.
        claims:
          - closed-four: g8 h8 i8 j8
      - move: k8
        text: And it is a good one. Black's row is dead for ever, and White has been handed an open three.
        claims:
          - dead-four: g8 h8 i8 j8
          - open-three: i10 j9 k8

  - id: 2
    text: Go back, and leave row 8 alone. The four will still be there later.
    moves: i8 h9 g8 j9 i7 i10 h8 f8
    task: make-open-three
    prompt: Attack with an open three instead.
    hint: The stone on <i7> belongs to two open twos.
    note: You keep the initiative, and you keep the four as well.
    answer: g9 j6 i6

  - id: 3
    text: Black has just made a four at <f8>.
    moves: h7 g6 h8 h6 g8 i6 f6 f7 i8 j8 f8
    task: name-shape
    at: e8
    prompt: What does White's block at <e8> make?
    choices: [closed-four, open-three, closed-three]
    hint: Follow the falling diagonal from <e8>.
    note: Every four you play gives your opponent a stone too.
    answer: open-three

  - id: 4
    text: |
      A saved four is a free move, to be spent when you need one.

      Black needs one now. White has two open threes, and one block cannot stop both.
    moves: h8 i8 j8 j7 i9 i6 h7 h10 k9 h6 k7 k6
    claims:
      - open-three: h6 i6 k6
      - open-three: i8 j7 k6
    facts:
      - defend: l6
    demo:
      - move: l6
        ask: Spend the four, at <l6>.
        text: It makes a four on the diagonal, and it blocks row 6 on the way.
        claims:
          - closed-four: i9 j8 k7 l6
      - move: m5
        text: White must answer, so Black gets a second move.
        claims:
          - open-three: i8 j7 k6
      - move: h9
        ask: Now block the other three, at <h9>.
        text: Two blocks for the price of one. Had Black played that four earlier, for nothing, it could not have helped now.
        facts:
          - has-no: vcf

  - id: 5
    text: Black has two open threes. Luckily, you have kept a four.
    moves: g9 h10 i11 i9 g11 g10 f10 h12 e9 h8 f9 d9 f11
    task: defend
    prompt: Save the game for White.
    hint: Your stones in column h can make a four. Can it land in Black's way?
    note: The four cuts row 11. After Black's block, you have time for column f.
    answer: h11

  - id: 6
    text: |
      A saved four can win, too. Black has kept the closed three in row 10 until a four there does a second job.
    moves: g7 h8 g8 h9 g10 g9 g6 h11 h10 i7 f10 i10 j9 f9 e9 d9
    claims:
      - closed-three: f10 g10 h10
    demo:
      - move: d10
        ask: The moment has come. Play the split four at <d10>.
        text: White must fill the gap. Meanwhile, look at the diagonal from <d10>.
        claims:
          - closed-four: d10 f10 g10 h10
      - move: e10
        text: It is Black's turn again.

  - id: 7
    text: Collect your reward.
    task: make-open-four
    hint: The four also made a split three, on the falling diagonal.
    note: Play a four when it wins, when it saves you, or when you need its stone. Otherwise keep it.
    answer: f8
