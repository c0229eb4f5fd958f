format: 1
glossary:
  - term: Stone
    section: Basics
    also: [stones, piece]
    text: A black or white playing piece. Each turn puts one stone on an empty point, where it stays. Stones never move and are never captured.
    moves: h8 h9 i8

  - term: Point
    section: Basics
    also: [points, coordinates, intersection]
    text: A place for a stone, named by its column's letter and its row's number. The lower left corner is <a1>, and the centre of the 15×15 board is <h8>. The letter i is not skipped, as it often is in Go.
    labels: {A: a1, B: h8}

  - term: Turn
    section: Basics
    also: [turns, move]
    text: Black moves first. After that the players alternate, one stone at a time.
    moves: h8 h9 i8 g8 j8
    numbers: true

  - term: Five
    section: Basics
    also: [five in a row, win]
    lesson: five-in-a-row
    text: Five stones of one colour in an unbroken straight line, in any direction. The first five wins the game.
    moves: h8 h9 g7 h7 i9 j10 f6 g8 e5
    claims:
      - five: e5 f6 g7 h8 i9

  - term: Row and column
    section: Basics
    also: [row, column, line]
    text: A row runs across the board and has a number. A column runs up and down and has a letter. In "five in a row", the word means any straight line.
    moves: h8
    points: e8 f8 g8 i8 j8 k8 h5 h6 h7 h9 h10 h11

  - term: Diagonal
    section: Basics
    also: [diagonals]
    lesson: four-directions
    text: A slanting line. Read from left to right, a rising diagonal goes up and a falling one goes down. With the row and the column, that makes four lines through a point.
    moves: h8
    points: e5 f6 g7 i9 j10 k11 e11 f10 g9 i7 j6 k5

  - term: Gap
    section: Basics
    also: [gaps]
    lesson: four-directions
    text: An empty point between stones of one colour on a line. Filling it joins them up, so a shape with a gap can be as dangerous as a solid one.
    black: f8 g8 i8 j8
    claims:
      - black-wins-at: h8

  - term: Threat
    section: Basics
    also: [threats]
    lesson: block-or-lose
    text: A move that will win unless it is answered. The plainest threats are the four and the open three.
    moves: h8 h9 i8 g8 j8 i9 k8
    claims:
      - closed-four: h8 i8 j8 k8
      - black-wins-at: l8

  - term: Block
    section: Basics
    also: [blocks]
    lesson: block-or-lose
    text: A stone put in the way of an opponent's line. Here White's block at <l8> has stopped a four.
    moves: h8 h9 i8 g8 j8 i9 k8 l8
    highlight: l8
    facts:
      - dead-four: h8 i8 j8 k8

  - term: Edge
    section: Basics
    also: [edges]
    lesson: the-board
    text: The outermost line of the board. You may play on it, but a line of stones that reaches it is blocked at that end.
    black: a8 b8 c8 d8
    claims:
      - closed-four: a8 b8 c8 d8
      - black-wins-at: e8

  - term: Draw
    section: Basics
    also: [tie]
    lesson: the-board
    text: The result when the board fills up and nobody has won. In Renju, two passes in a row also draw.

  - term: Four
    section: Shapes
    also: [fours]
    text: Four stones that one more would turn into a winning line. A four must be blocked at once, unless you can make five yourself.
    black: g8 h8 i8 j8
    white: f8
    claims:
      - closed-four: g8 h8 i8 j8
      - black-wins-at: k8

  - term: Open four
    section: Shapes
    also: [open fours, straight four, live four]
    lesson: open-and-closed-fours
    text: Four unbroken stones with a winning point at each end. One stone cannot block both. It counts as a single four, so Black may make one in Renju.
    black: g8 h8 i8 j8
    claims:
      - open-four: g8 h8 i8 j8
      - black-wins-at: f8 k8

  - term: Closed four
    section: Shapes
    also: [closed fours, simple four]
    lesson: open-and-closed-fours
    text: A four with just one winning point. It forces a block there, and is then used up.
    black: f6
    white: g7 h8 i9 j10
    claims:
      - closed-four: g7 h8 i9 j10
      - white-wins-at: k11

  - term: Split four
    section: Shapes
    also: [split fours, broken four]
    lesson: split-fours
    text: A four with a gap, between two pairs or between three stones and one. Only the gap makes five, so it is a kind of closed four.
    black: f10 g10 i10 j10
    white: f6 g6 h6 j6
    claims:
      - closed-four: f10 g10 i10 j10
      - closed-four: f6 g6 h6 j6
      - black-wins-at: h10
      - white-wins-at: i6

  - term: Open three
    section: Shapes
    also: [open threes, live three]
    lesson: open-threes
    text: Three stones that one more would turn into an open four. Block it now, or keep making fours. Renju players call it simply a three.
    black: g8 h8 i8
    to_move: black
    claims:
      - open-three: g8 h8 i8
      - make-open-four: f8 j8

  - term: Split three
    section: Shapes
    also: [split threes, broken three]
    lesson: split-threes
    text: An open three with a gap. Filling the gap makes an open four. It can be blocked in the gap or at either end.
    black: g8 h8 j8
    to_move: white
    claims:
      - open-three: g8 h8 j8
      - defend: f8 i8 k8

  - term: Closed three
    section: Shapes
    also: [closed threes]
    lesson: closed-threes
    text: Three stones that can become a four, but not an open four. They may be blocked at one end, short of room or too spread out. A closed three needs no answer, but it is the raw material of forks.
    black: g11 h11 i11 g8 h8 i8 f5 h5 j5
    white: f11 e8 k8
    claims:
      - closed-three: g11 h11 i11
      - closed-three: g8 h8 i8
      - closed-three: f5 h5 j5

  - term: Room
    section: Shapes
    also: [space, dead line]
    text: The stretch of a line that is free of enemy stones. A five needs five points, and an open four needs six. With fewer than five, as here, the line is dead.
    black: g8 h8 i8
    white: f8 k8
    claims:
      - dead-three: g8 h8 i8

  - term: Open two
    section: Shapes
    also: [open twos]
    lesson: twos
    text: Two stones that one more would turn into an open three. They may touch, or have one or two empty points between them.
    black: g11 h11 g5 j5
    white: g8 i8
    claims:
      - open-two: g11 h11
      - open-two: g8 i8
      - open-two: g5 j5

  - term: Fork
    section: Forks
    also: [forks]
    lesson: four-three-fork
    text: One stone that makes two threats. The kinds are named after their parts, and differ in how fast they win.
    table:
      - [Fork, Made from, Black in Renju]
      - [4-3, A closed three and an open two, Legal]
      - [3-3, Two open twos, Forbidden]
      - [4-4, Two closed threes, Forbidden]

  - term: 4-3 fork
    section: Forks
    also: [four-three, 4-3, 4x3]
    lesson: four-three-fork
    text: One stone makes a four and an open three. The four must be blocked, and the three then becomes an open four. It is the only fork that Renju allows Black.
    black: f8 g8 h8 i9 i10
    white: e8
    to_move: black
    highlight: f8 g8 h8 i9 i10
    claims:
      - fork-4-3: i8

  - term: Double-three
    section: Forks
    also: [double-threes, double three, 3-3, 3x3]
    lesson: double-three
    text: One stone makes two open threes. It wins unless the defender's fours get in the way. In Renju it is forbidden to Black.
    black: g8 h8 i9 i10
    to_move: black
    highlight: g8 h8 i9 i10
    claims:
      - fork-3-3: i8

  - term: Double-four
    section: Forks
    also: [double-fours, double four, 4-4, 4x4]
    lesson: double-four
    text: One stone makes two fours, on two lines or, as in the lower example, on one. In Renju it is forbidden to Black.
    black: f9 g9 h9 i10 i11 i12 e5 g5 h5 k5
    white: e9 i13 d5
    to_move: black
    claims:
      - fork-4-4: i9 i5

  - term: Counter-four
    section: Forks
    also: [counter-fours]
    lesson: refuted-forks
    text: A forced block that makes a four for the defender. The attacker must answer it, and keeps the initiative only if that answer is a four too. Here White's block at <g12> has spoilt a 4-3 fork.
    moves: g9 f8 f10 e7 g8 f7 g10 g7 h7 e10 e9 d9 c8 f11 g11 g12
    claims:
      - closed-four: d9 e10 f11 g12
      - white-wins-at: h13
    facts:
      - has-no: vcf

  - term: Ruleset
    section: Rules
    also: [rulesets]
    lesson: overlines
    text: The three rulesets differ in what wins and in what is forbidden. Agree on one before you start.
    table:
      - [Ruleset, Black wins with, White wins with, Forbidden]
      - [Freestyle, Five or more, Five or more, Nothing]
      - [Exact five, Exactly five, Exactly five, Nothing]
      - [Renju, Exactly five, Five or more, "Black's overline, 4-4 and 3-3"]

  - term: Freestyle
    section: Rules
    lesson: overlines
    text: The simplest rules. Five or more in a row wins for either colour, and nothing is forbidden.
    black: e8 f8 g8 i8 j8
    claims:
      - black-wins-at: h8

  - term: Exact five
    section: Rules
    also: [exact-five, standard gomoku]
    lesson: overlines
    text: Only a line of exactly five wins, for either colour. Six or more is legal, but play goes on. Here <h8> would make six, so these stones are not even a four.
    rules: exact-five
    black: e8 f8 g8 i8 j8
    points: h8
    facts:
      - black-wins-at: none
      - legal: h8

  - term: Renju
    section: Rules
    lesson: overlines
    text: The rules that restrict Black, to offset the first move. Black needs exactly five, and loses by making an overline, a double-four or a double-three. White has no restrictions and wins with five or more. Official Renju is played on 15×15.
    rules: renju
    black: g8 h8 i9 i10
    claims:
      - all-forbidden: i8

  - term: Overline
    section: Rules
    also: [overlines]
    lesson: overlines
    text: Six or more stones of one colour in an unbroken line. It wins in freestyle and does nothing in exact five. In Renju it wins for White and loses for Black.
    rules: exact-five
    black: e8 f8 g8 h8 i8 j8
    claims:
      - overline: e8 f8 g8 h8 i8 j8

  - term: Foul
    section: Rules
    also: [fouls]
    lesson: three-rulesets
    text: In Renju, a black move that makes an overline, a double-four or a double-three without making exactly five. It loses the game. From the top, here is one of each.
    rules: renju
    black: e13 f13 g13 i13 j13 e9 g9 h9 k9 g3 h3 i4 i5
    white: d9
    claims:
      - foul-overline: h13
      - foul-4-4: i9
      - foul-3-3: i3

  - term: Forbidden point
    section: Rules
    also: [forbidden points, forbidden move]
    lesson: three-rulesets
    text: A point where a black stone would be a foul. White may play there freely. Forbidden points come and go as stones of either colour are added.
    rules: renju
    black: g7 h8 j8 k7
    claims:
      - foul-3-3: i9

  - term: Order of judging
    section: Rules
    lesson: order-of-judging
    text: Put these questions to a move in order, and stop at the first yes. So Black's exact five wins whatever else the same stone makes.
    table:
      - [Question, If so]
      - ["1. A winning line?", The move wins]
      - ["2. Renju: a black overline?", Black loses]
      - ["3. Renju: a black double-four?", Black loses]
      - ["4. Renju: a black double-three?", Black loses]
      - ["5. A full board?", A draw]

  - term: Pass
    section: Rules
    also: [passes]
    lesson: order-of-judging
    text: In Renju a player may give up a turn without placing a stone. Two passes in a row draw the game.

  - term: False three
    section: Rules
    also: [false threes, fake three]
    lesson: false-threes
    text: A three that looks open, but cannot become an open four. It may lack room, or run into an overline. In Renju, each point that Black needs for it may be forbidden, or make five on another line. It does not count towards a double-three. Here the row is too cramped, so <i8> is legal.
    rules: renju
    black: g8 h8 i9 i10
    white: e8 k8
    claims:
      - legal: i8

  - term: Nested foul
    section: Rules
    also: [nested fouls]
    lesson: nested-fouls
    text: A foul that depends on another. A black three counts only if a point that makes it an open four is playable, and that point may have threes of its own to test, to any depth. Here A is legal, because its row could become an open four only at B, and B would then be a double-four.
    rules: renju
    black: g8 h8 i9 i10 j5 j6 j7
    white: e8 j4
    labels: {A: i8, B: j8}
    facts:
      - legal: i8

  - term: Trap
    section: Rules
    also: [traps]
    lesson: white-traps
    text: In Renju, a white four whose only block is forbidden to Black. Black must either foul or allow five.
    rules: renju
    black: g8 h8 i9 i10 n3
    white: j7 k6 l5 m4
    to_move: black
    claims:
      - closed-four: j7 k6 l5 m4
      - foul-3-3: i8
    facts:
      - white-wins-at: i8

  - term: Forcing move
    section: Forcing play
    also: [forcing moves]
    lesson: fours-then-threes
    text: A move that must be answered, such as a four or an open three. When both sides have threats, take the first line of this list that applies.
    table:
      - [Order, Move]
      - [First, Make five]
      - [Second, Block a four]
      - [Third, Make an open four]
      - [Fourth, Stop an open three]
      - [Last, Follow your own plan]

  - term: Initiative
    section: Forcing play
    also: [sente, tempo]
    lesson: fours-then-threes
    text: You have it while your opponent is busy answering your threats. A block that is also a threat takes it back, as White's <h10> does here.
    moves: h8 i9 i7 j8 h9 g8 h7 h10
    claims:
      - open-three: h10 i9 j8

  - term: VCF
    section: Forcing play
    also: [victory by continuous fours]
    lesson: vcf
    text: Victory by continuous fours. Every attacking move is a four, so the defender never has a choice. Here Black plays A, then B, which is a 4-3 fork.
    black: f8 g8 h8 f11 g11 h11 i10
    white: e8 e11 g9 g10 h9 j6 f7
    to_move: black
    labels: {A: i11, B: i8}
    facts:
      - vcf: i11

  - term: Mise
    section: Forcing play
    also: [mise-te]
    lesson: mise
    text: A move that threatens a 4-3 fork. It need not make a four or an open three, so it is easy to miss. Here A prepares a fork at B.
    black: f8 g8 h8 i10
    white: e8 g9 h7 j9
    to_move: black
    labels: {A: i11, B: i8}
    facts:
      - threaten-4-3: i11

  - term: Fukumi
    section: Forcing play
    also: [fukumi-te]
    lesson: fukumi
    text: A move that threatens a VCF. It looks quiet, but must be answered like an open three. After A, Black threatens a four at B and then a fork at C.
    black: f8 g8 h8 g11 h11 i10
    white: e8 e11 g9 g10 h9 j6
    to_move: black
    labels: {A: f11, B: i11, C: i8}
    facts:
      - threaten-vcf: f11

  - term: VCT
    section: Forcing play
    also: [victory by continuous threats]
    lesson: vct
    text: Victory by continuous threats. Every attacking move is a four or threatens a VCF, so open threes, mise and fukumi all count. It must hold against every defence, including the defender's own fours. Here Black has no VCF, but wins from the marked point.
    moves: i8 h9 g8 j9 i7 i10 h8 f8
    claims:
      - vct: g9
    facts:
      - has-no: vcf

  - term: Double threat
    section: Forcing play
    also: [double threats]
    lesson: double-threats
    text: A move, not a four, after which every reply still loses to a VCF. Here the marked point prepares two forks, and White can stop only one.
    rules: renju
    black: e4 e5 e6 h6 h7 h8 i10
    white: e7 f6 f7 g6 g8 h9 i5
    claims:
      - double-threat: f4

  - term: Counter-threat
    section: Forcing play
    also: [counter-threats]
    lesson: counter-threats
    text: A block that makes a threat of its own, so that the attacker has to answer. Here Black stops the three and makes one.
    moves: h8 h9 j6 g9 i9 g7 h6 g8
    claims:
      - defend: g6

  - term: Reading
    section: Forcing play
    text: Playing moves in your head, with the replies that they force. Under Practice, *Reading* trains it by keeping the stones of a win by fours hidden until the end.

  - term: Opening procedure
    section: Openings
    also: [opening procedures, opening rule]
    lesson: first-move
    text: Rules for the first few moves, which offset Black's advantage in starting. They limit where stones may go, or let a player change colours.
    table:
      - [Usual rules, Procedures]
      - [Exact five, "Pro, Long Pro, Swap, Swap2"]
      - [Renju, "RIF, Yamaguchi, Soosyrv-8, Taraguchi-10"]

  - term: Pro and Long Pro
    section: Openings
    also: [Pro, Long Pro]
    lesson: first-move
    text: Black starts on <h8>, and White plays anywhere. In Pro, Black's second stone must lie outside the central 5×5 square, whose border is marked. In Long Pro it must lie outside the 7×7.
    moves: h8 h9
    points: f6 g6 h6 i6 j6 f10 g10 h10 i10 j10 f7 f8 f9 j7 j8 j9

  - term: Swap
    section: Openings
    also: [swaps]
    lesson: swap
    text: To swap is to exchange colours. No stone moves, and the same colour is next to play. In the procedure called Swap, one player places two black stones and a white one anywhere, and the other picks a colour.
    rules: exact-five
    moves: e11 g10 k9
    numbers: true

  - term: Swap2
    section: Openings
    lesson: swap
    text: One player places two black stones and a white one anywhere. The other may pick a colour, or add a white and a black stone and leave the choice to the opener.
    rules: exact-five
    moves: e11 g10 k9 h7 f8
    numbers: true

  - term: Direct opening
    section: Openings
    also: [direct openings]
    lesson: twenty-six-openings
    text: One of the 13 Renju openings in which White's first stone is beside Black's, in a row or column. The third stone, inside the central 5×5, gives it its name. This one is Kagetsu.
    rules: renju
    moves: h8 h9 i9
    numbers: true
    facts:
      - opening: Kagetsu

  - term: Indirect opening
    section: Openings
    also: [indirect openings]
    lesson: twenty-six-openings
    text: One of the 13 Renju openings in which White's first stone touches Black's diagonally. This one is Hogetsu.
    rules: renju
    moves: h8 i9 i7
    numbers: true
    facts:
      - opening: Hogetsu

  - term: The 26 openings
    section: Openings
    text: Each name is followed by its third move. Turned or mirrored, an opening keeps its name.
    table:
      - [Start, Openings]
      - ["Direct, h8 h9", "Kansei h10, Keigetsu i10, Sosei j10, Kagetsu i9, Zangetsu j9, Ugetsu i8, Kinsei j8, Shogetsu h7, Kyugetsu i7, Shingetsu j7, Zuisei h6, Sangetsu i6, Yusei j6"]
      - ["Indirect, h8 i9", "Chosei j10, Kyogetsu j9, Kosei j8, Suigetsu j7, Ryusei j6, Ungetsu i8, Hogetsu i7, Rangetsu i6, Gingetsu h7, Myojo h6, Shagetsu g7, Meigetsu g6, Suisei f6"]

  - term: Offer
    section: Openings
    also: [fifth move]
    lesson: renju-procedures
    text: One of several fifth moves that Black proposes. White keeps one of them and plays on. No two offers may be the same by symmetry, so here Black may offer A or B, but not both.
    rules: renju
    moves: h8 h9 h7 h6
    numbers: true
    labels: {A: g8, B: i8}

  - term: RIF opening
    section: Openings
    also: [RIF procedure]
    lesson: renju-procedures
    text: Named after the Renju International Federation. The opener places one of the 26 openings, and the other player may swap. White plays move 4. Black offers two fifth moves, and White keeps one.

  - term: Yamaguchi
    section: Openings
    lesson: renju-procedures
    text: The opener places one of the 26 openings and declares how many fifth moves will be offered. The other player may swap. White plays move 4, Black makes that many offers, and White keeps one.

  - term: Soosyrv-8
    section: Openings
    lesson: modern-procedures
    text: The opener places one of the 26 openings, and the other player may swap. White plays move 4 and declares from 1 to 8 offers. The other player may swap. Black makes that many offers, and White keeps one.

  - term: Taraguchi-10
    section: Openings
    lesson: modern-procedures
    text: Moves 1 to 4 go on <h8>, then inside the 3×3, 5×5 and 7×7, with a chance to swap after each of the first three. Then the player who did not make move 4 chooses. Either there is a chance to swap, move 5 inside the 9×9 and a last chance to swap; or Black offers ten fifth moves anywhere, and White keeps one.

  - term: Does six in a row win?
    section: Questions
    text: In freestyle, yes. In exact five, no, and play goes on. In Renju it wins for White and loses for Black.
    rules: renju
    black: e10 f10 g10 i10 j10
    white: e6 f6 g6 i6 j6
    claims:
      - foul-overline: h10
      - white-wins-at: h6

  - term: Must I announce a three or four?
    section: Questions
    text: No. Noticing threats is part of the game. After each move, look along the four lines through the new stone.

  - term: Can I ignore an open three?
    section: Questions
    text: Only for as long as you make fours, or if you can make five. An open three of your own is too slow, because your opponent's becomes an open four first.

  - term: Why is only Black restricted?
    section: Questions
    text: Black moves first, and that is a large advantage. Renju takes away Black's easiest wins, and gives White a new one, the trap.

  - term: Can White ever foul?
    section: Questions
    text: No. White may make double-threes and double-fours, wins with an overline, and may play on points that are forbidden to Black.

  - term: What if a five is also a foul?
    section: Questions
    text: Then it is no foul. Exactly five wins for Black, whatever else the stone makes. Here <i8> makes five in the row, as well as two open threes.
    rules: renju
    black: e8 f8 g8 h8 i9 i10 j9 k10
    white: d8
    claims:
      - black-wins-at: i8

  - term: May Black foul to block a four?
    section: Questions
    text: No. A foul loses even when it is the only block. That is how White's traps work.

  - term: Is 4-3-3 allowed for Black?
    section: Questions
    text: Not in Renju. It holds a double-three, and the four does not excuse it. Likewise 4-4-3 is a double-four. A plain 4-3 is legal.
    rules: renju
    black: f8 g8 h8 i9 i10 j9 k10
    white: e8
    claims:
      - foul-3-3: i8

  - term: Is an open four a double-four?
    section: Questions
    text: No. It has two winning points, but the same four stones serve both, so it is one four. A double-four on one line, like the lower one here, uses two different sets of stones.
    rules: renju
    black: g11 h11 i11 e5 g5 h5 k5
    white: d5
    claims:
      - legal: j11
      - foul-4-4: i5

  - term: May Black have two threes at once?
    section: Questions
    text: Yes, if different moves made them. A double-three is a foul only when the new stone is part of both threes. Here row 10 already holds one, and Black may make another at <i6>.
    rules: renju
    black: f10 g10 h10 g6 h6
    claims:
      - open-three: f10 g10 h10
      - legal: i6

  - term: Why is this 3-3 legal?
    section: Questions
    text: Because one of the threes is false. Try to turn each into an open four. Here the row cannot become one, as an end of the four would always make six, so <i8> makes only one real three.
    rules: renju
    black: d8 g8 h8 l8 i9 i10
    claims:
      - legal: i8

  - term: Does a forbidden point stay so?
    section: Questions
    text: Not always. It is judged afresh on every turn. A white block can spoil one of its threes, and Black can turn one of them into a four, which makes the point a legal 4-3.

  - term: Can Renju be played on 19×19?
    section: Questions
    text: Official Renju is played only on 15×15. The same fouls work on a larger board, and the tutor offers that as a variant.

  - term: Which rules should I start with?
    section: Questions
    text: Freestyle. It has no exceptions, and its shapes and forks carry over to the others. When Black starts winning too often, add an opening procedure or move on to Renju.

  - term: What is my rating?
    section: Questions
    also: [rating]
    text: |
      An estimate of the puzzles that you can solve, from about 400 on a first day to 2200 at a club. It starts at 800 and swings widely at first, until the tutor knows you.

      It only serves to choose your puzzles. Lessons and retries never change it.

  - term: What does "proved" mean?
    section: Questions
    also: [proved, proof]
    text: |
      That the tutor has checked every defence, so the result is certain.

      What is not proved is only an opinion, and is marked as such: in a review, in the opening book, and where you are asked for a strong move.
