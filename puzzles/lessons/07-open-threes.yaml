format: 1
lesson: open-threes
title: Open threes
chapter: Shapes
summary: An open four cannot be stopped, so stop it one move earlier.
rules: freestyle
themes: [open-three, block-three]
drill: {task: defend, theme: block-three, rules: freestyle}
steps:
  - id: 1
    text: |
      Once an open four is on the board it is too late. The time to act is now.

      These stones need only one more to become an open four. They are an *open three*.
    moves: h8 h9 g8 g10 i8
    claims:
      - open-three: g8 h8 i8
    demo:
      - move: j11
        text: Suppose White thinks that three stones can wait.
      - move: j8
        ask: Punish that. Make an open four at <j8>.
        text: White can block <f8> or <k8>, but not both. The game was lost on the move before.
        claims:
          - open-four: g8 h8 i8 j8
          - black-wins-at: f8 k8

  - id: 2
    text: Take that back, and do better for White.
    moves: h8 h9 g8 g10 i8
    task: defend
    prompt: Stop the open three.
    hint: Play right next to it, at either end.
    note: An open three is a threat, and needs an answer just as a four does.
    answer: f8 j8

  - id: 3
    text: Is one end really enough? White has blocked at <f8>. Let Black try the other.
    moves: h8 h9 g8 g10 i8 f8
    highlight: g8 h8 i8
    demo:
      - move: j8
        ask: Extend Black's line at <j8>.
        text: It is only a closed four.
        claims:
          - closed-four: g8 h8 i8 j8
          - black-wins-at: k8
      - move: k8
        ask: And block it for White.
        text: So one block takes the sting out of an open three. Just stay alert for the four that may follow.
        claims:
          - dead-four: g8 h8 i8 j8

  - id: 4
    text: Now make the threat yourself. Two black stones have a free line.
    moves: h8 h9 g7 g8
    task: make-open-three
    hint: Add a third stone to the rising diagonal.
    note: White has to answer it. The two outer points work as well, as the next lesson shows.
    answer: f6 i9

  - id: 5
    text: Find the white three, then think about how close a block must be.
    moves: i8 h8 i7 g7 h6 f6
    task: mark-defences
    prompt: Mark every point where Black stops the open three.
    hint: If you leave a space, White can still make an open four at the other end.
    note: With plenty of room on both sides, only the two touching points work.
    answer: e5 i9

  - id: 6
    text: You have plans of your own here, but look at Black's stones first.
    moves: h8 i9 d11 h11 e7 h7 j8 g9 i8 g8 h9 h10 g10
    task: defend
    hint: Black has three in row 8, but <g8> has already blocked them. Try the diagonals.
    note: Three stones with a block at one end can wait. An open three cannot.
    answer: f11 j7

  - id: 7
    text: Several lines hold three stones. Which one is urgent?
    moves: h7 i7 h8 h9 i6 i9 h10 g9 f9 g8 g10 i10
    task: defend
    hint: Look for three white stones with a free point at each end.
    note: Count the free ends as well as the stones. Here it also matters which end you take, as a later lesson shows.
    answer: j11
