format: 1
lesson: swap
title: Swap and Swap2
chapter: Openings
summary: One player sets up the position, and the other picks a side.
rules: exact-five
drill: {task: vcf, rules: exact-five}
play: {moves: d4 f5 e7 c6 g4}
steps:
  - id: 1
    text: |
      To share a cake fairly, one cuts and the other chooses. That is *Swap*.

      The opener places three stones anywhere: black, white, black. The other player then picks a colour. No stone moves, and White plays next, whoever that now is.
    black: ""
    demo:
      - move: h8
        ask: You are the opener. Be greedy, and put a black stone in the centre.
        text: The white stone is yours to place as well.
      - move: b2
        ask: Banish it to <b2>.
        text: One more black stone to go.
      - move: i8
        ask: Put it next to the first.
        text: A lovely position for Black. So your opponent says "I'll take Black", and you are left with the stone in the corner.

  - id: 2
    text: The game goes on from there. Take your opponent's seat, and punish the greedy opener.
    moves: h8 b2 i8 h9 i10 i9 j8 g8 j9 h7
    task: vcf
    hint: Row 8 meets the falling diagonal from <i10>.
    answer: k8 l8 h11 g12 l7

  - id: 3
    text: This opener put both black stones far away, so you chose White. Make your central stones count.
    moves: b2 h8 n13 i8 i9 h9 k10 h10 h7 g8 j8 g10 j7
    task: vcf
    hint: A stone on <e8> would add to the rising diagonal through <g10>. Then use column h.
    note: Lean either way and you get the worse side. The opener's only safe plan is a position that is fair.
    answer: e8 f8 h11 h12 f9 d7 i12

  - id: 4
    text: |
      Open a game of Swap, and see which colour the computer leaves you.

      Place stones that you would be content to play from either side. Black has the extra stone, but White moves next.
    black: ""
    opening: swap

  - id: 5
    text: |
      Swap has a weakness: the opener can study one position at home. *Swap2* gives the other player a third option.

      Instead of picking a colour, they may add a white and a black stone, and make the opener pick.
    moves: d4 f5 e7
    numbers: true
    demo:
      - move: c6
        ask: You do not trust these three stones. Add a white one, at <c6>.
        text: The opener's homework is already out of date.
        numbers: true
      - move: g4
        ask: And a black one, at <g4>.
        text: Now the opener picks a colour, so it is you who had to be fair. White moves next, as before.
        numbers: true

  - id: 6
    text: The opener took Black, so you are White. Near the edge, check that your lines have room.
    moves: d4 f5 h2 e2 e7 c6 g4 e4 f6 f3 d5 g5 d3 d2 c5
    task: defend
    hint: Black's four on column d would also make a three with <c5> and <e7>.
    answer: d6

  - id: 7
    text: |
      Now open a game of Swap2, the procedure of the Gomoku world championship.

      The computer may take Black, take White, or add two stones. If it adds them, the choice is yours: ask whose stones work together.
    black: ""
    opening: swap2
