format: 1
lesson: which-end-to-block
title: Which end to block
chapter: Habits
summary: Both blocks stop the three, but only one may save the game.
rules: freestyle
themes: [which-block, block-three]
drill: {task: defend, theme: which-block, rules: freestyle}
steps:
  - id: 1
    text: |
      White's open three can be blocked at <f10> or at <f6>. It is tempting to pick either and move on.

      But a blocked three can still become a four, at the end that you leave free.
    moves: g9 h8 g10 g7 h7 f7 h9 f8 e8 f9
    points: f10 f6
    claims:
      - open-three: f7 f8 f9
    demo:
      - move: f10
        ask: You are Black. Try <f10>.
        text: It looks natural, next to Black's other stones.
      - move: f6
        text: White makes a four at the other end. The same stone makes an open three on the diagonal.
        claims:
          - closed-four: f6 f7 f8 f9
          - open-three: f6 g7 h8
      - move: f5
        ask: Fours come first. Block at <f5>.
        text: There was no time for the three.
      - move: i9
        text: An open four. Black lost by choosing the wrong end.
        claims:
          - open-four: f6 g7 h8 i9

  - id: 2
    text: Go back. Before you block, picture a white stone at each end.
    moves: g9 h8 g10 g7 h7 f7 h9 f8 e8 f9
    task: defend
    prompt: Block at the better end for Black.
    hint: Take the end that White would most like to have.
    note: White's four at <f10> would now lead nowhere.
    answer: f6

  - id: 3
    text: Black has an open three in row 9. Which end would help Black more?
    moves: g8 h8 g7 h7 g9 g6 h9 g10 h6 f7 f9
    task: defend
    prompt: Take that end for White.
    hint: Picture a black stone at <e9>, then at <i9>. Look along the diagonals from each.
    note: From <e9> Black would have had a split three, with <g7> and <h6>.
    answer: e9

  - id: 4
    text: |
      Often neither end loses at once. The same question still helps: which way would the attacker like to grow?

      Here Black has a spare stone near the right end, and nothing near the left.
    moves: h8 h9 e10 f8 i8 g7 k10 g10 j8
    highlight: k10
    claims:
      - open-three: h8 i8 j8
    facts:
      - defend: g8 k8
    demo:
      - move: k8
        ask: Block on the side where Black has friends.
        text: Now the row can grow only to the left, towards White's stones. Push your opponent's lines to where they will find no help.

  - id: 5
    text: This open three is on a diagonal.
    moves: h7 g6 e9 h3 i6 h5 f7 e6 f6 g7 g8
    task: defend
    prompt: White to play. Only one end holds.
    hint: One end of the three shares a column with two more black stones.
    note: Block where their lines cross.
    answer: f9

  - id: 6
    text: Both ends look alike. The difference is some way off.
    moves: i8 i9 j10 k11 j8 j12 k10 j9 i11 k9
    task: defend
    prompt: Black to play. Choose your end.
    hint: If you block at <h9>, White can make a four in two ways. Try the split one as well.
    note: White wanted <m9>, a split four that also makes a three with <k11> and <j12>.
    answer: l9

  - id: 7
    text: A last one, in the thick of a game.
    moves: h7 h6 h2 h5 c3 d7 g6 i7 f5 e4 d5 f4 g5 e5 f7 e7 e6
    task: defend
    hint: The open three runs from <d5> to <f7>. See what else each end would give Black.
    note: Two seconds spent on the choice of end will save you many games.
    answer: g8
