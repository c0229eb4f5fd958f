format: 1
lesson: stopping-forks
title: Stopping forks
chapter: Forks
summary: See the fork a move early, and take away one of its lines.
rules: freestyle
themes: [stop-fork, fork]
drill: {task: defend, theme: stop-fork, rules: freestyle}
steps:
  - id: 1
    text: |
      Black has no four and no open three. White seems free to play anywhere.

      This is the moment when games are lost. Ask: if it were Black's turn again, what would Black play?
    moves: h7 g7 j3 l7 f4 f10 l8 j6 g8 h6 i6 j5 h9 i8 i9
    facts:
      - faces: vcf

  - id: 2
    text: Change seats for a moment, and answer that question.
    to_move: black
    task: fork-4-3
    hint: Start with the closed three on the falling diagonal.
    note: So that is the threat. Now go back to White's side.
    answer: f9
    facts:
      - vct: f9

  - id: 3
    text: Black wants to fork at <f9>.
    moves: h7 g7 j3 l7 f4 f10 l8 j6 g8 h6 i6 j5 h9 i8 i9
    task: defend
    prompt: Stop it for White.
    hint: The simplest defence is to take the point yourself.
    note: A fork must be stopped before it is played. Afterwards is usually too late.
    answer: f9

  - id: 4
    text: |
      Taking the fork point is not the only way. A fork needs both of its lines, so it is enough to spoil either.

      All five marked points work. Prefer one that does a second job.
    claims:
      - defend: e9 e10 f9 g9 j9
    highlight: g8 h7 i6 h9 i9
    demo:
      - move: e9
        ask: Try <e9>, which lines up with <g7> and <h6>.
        text: It takes away the room that Black's row needs, and makes an open three for White.
        claims:
          - open-three: e9 g7 h6
        facts:
          - not-fork-4-3: f9

  - id: 5
    text: A double-three gives even less warning. Black has only twos.
    moves: i7 j8 m6 f8 h3 h6 g6 h9 h8 j6 i9 j5 j7
    task: defend
    hint: Row 7 and the rising diagonal through <h8> cross at an empty point.
    note: Two open twos that cross are as urgent as an open three.
    answer: g7

  - id: 6
    text: White has just played <k9>. Find White's fork first, then stop it.
    moves: i9 h9 l10 l12 i8 i10 h10 j11 g8 j8 j9 k10 j12 k9
    task: defend
    hint: White's closed three ends at <j11>. Where does its line meet column k?
    note: Whenever your opponent has a closed three, check both of its four-making points.
    answer: k12

  - id: 7
    text: Black threatens a 4-3 fork at <f9>, with row 9 and the falling diagonal.
    moves: h8 i9 l10 j11 c10 i5 f12 f10 h9 g7 g8 f8 e9 h10 h7 i11 g9
    task: mark-defences
    hint: Take the fork point, kill the four in row 9, or crowd the diagonal from either end.
    note: Knowing all the defences lets you pick the one that helps you most.
    answer: d9 e10 f9 i6
