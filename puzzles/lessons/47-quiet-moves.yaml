format: 1
lesson: quiet-moves
title: Quiet moves that win
chapter: Building an attack
summary: The quickest win often starts without a three or a four.
rules: freestyle
themes: [few-stones, quiet-move, mise]
drill: {task: win-in}
steps:
  - id: 1
    text: |
      In this kind of puzzle you have only so many stones to make five. A threat that does no work wastes one.

      Black must make five with four more stones, and the way starts quietly.
    black: d8 e7 f7 f8 g9
    white: c9 e6 f9 g7 h10
    facts:
      - wins-in: 4
    demo:
      - move: d9
        ask: Play <d9>.
        text: No three and no four. But it makes twos on column d and on the diagonal, and it prepares two forks.
        claims:
          - open-two: d8 d9
          - open-two: d9 f7
        facts:
          - faces: vcf
      - move: d6
        text: White stops one of them.
        facts:
          - wins-in: 3

  - id: 2
    text: Finish it. You have three stones left.
    task: win-in
    stones: 3
    hint: Two of your twos cross.

  - id: 3
    text: Your opponent's fours count against you.
    task: quiz
    black: ""
    prompt: You must make five with a set number of stones, and have none to spare. What happens if your opponent plays a four?
    choices: [You lose a stone unless the block also builds, "You lose nothing, since blocks are not counted", "You always fail, whatever your block makes"]
    answer: 1
    note: So look for their fours first. The right start may be the one that spoils them.

  - id: 4
    text: You are Black. Look for the point where a stone serves two lines.
    black: f9 g9 h10 h12 i10 i11
    white: f8 f10 i9 j8 k9 k10
    task: win-in
    stones: 4
    hint: Your rising diagonal from <g9> can make a four at <j12>. What would make that a fork?

  - id: 5
    text: You are Black again.
    rules: exact-five
    black: h9 i9 j7 j8 k5 k7 l8
    white: h6 h10 i6 j9 k4 l7 m8
    task: win-in
    stones: 4
    note: When every threat falls one stone short, look for a quiet move that supplies that stone to several of them.
