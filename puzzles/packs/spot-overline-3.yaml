format: 1
title: Spot the overline (3)
puzzles:
  - id: spot-overline-3a1fe6fe
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 580
    black: k2 k3 k4 k5 k7 l3
    white: h2 h5 k1 l4 l5 m4
    to_move: black
  - id: spot-overline-5b2cd674
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 580
    black: c4 d5 f7 g8 h8 h9
    white: f8 g10 h7 h11 i8 i10
    to_move: black
  - id: spot-overline-bc96ea56
    task: spot-overline
    rules: freestyle
    size: 19
    themes: [overline]
    rating: 590
    black: i11 k11 l10 l11 m9 m11 n11
    white: i13 j12 k9 k10 l9 n8 o11
    to_move: black
  - id: spot-overline-c84e153a
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 590
    black: e11 g10 h9 h10 i9 i10 j9
    white: f10 g9 h8 i8 j6 k5
    to_move: white
  - id: spot-overline-cd16399e
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 590
    black: c10 d9 e7 f7 g6 h5 h8
    white: g7 h6 h7 i4 i7 i8 j9
    to_move: black
  - id: spot-overline-4b325873
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 600
    black: g5 g9 h6 h7 h8 h9 h11 i6
    white: f10 g6 g7 g8 h5 i7 i9 j5
    to_move: black
  - id: spot-overline-561592de
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 600
    black: g8 g9 h8 i8 i9 j7 j9 k9
    white: d7 e7 g7 h7 h9 i7 j8
    to_move: white
  - id: spot-overline-9bb110fe
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 600
    black: g10 h8 i10 i11 k9 l8 m7 n6
    white: j9 k8 k10 l7 l9 l10 m9 o5
    to_move: black
  - id: spot-overline-27ee9a29
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 610
    black: h7 h8 i5 i6 i7 i9 i10 j8 j10
    white: g7 h6 h9 i4 j5 j6 j7 k10 k11
    to_move: black
  - id: spot-overline-72af0d81
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 610
    black: d5 d6 d8 e5 e6 e7 f6 f7 g2
    white: d7 e8 g3 g4 g5 g6 g8 h9
    to_move: white
  - id: spot-overline-95862d28
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 610
    black: f8 g8 g10 h7 h8 h9 h10 h12 i8
    white: e8 f10 f11 g9 h6 i9 i10 j7 j8
    to_move: black
  - id: spot-overline-b176447c
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 610
    black: e11 f11 h11 i8 i11 i12 j10 j11 k12
    white: g10 h8 i10 j9 j12 j13 k9 k10 k11
    to_move: black
  - id: spot-overline-d17ada8d
    task: spot-overline
    rules: freestyle
    size: 19
    themes: [overline]
    rating: 610
    black: f14 g12 h12 i8 i11 j10 k9 l7 l9
    white: j8 j9 k8 k10 l8 l10 l11 m9 m10
    to_move: black
  - id: spot-overline-91bea81d
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 620
    black: h8 i9 j8 j9 j10 k8 l8
    white: f7 g7 i7 i8 j7 k7
    to_move: white
  - id: spot-overline-ba49c3e4
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 620
    black: d6 e6 e8 g6 g7 g9 h6 i6 i10 j8
    white: e7 f8 g8 h5 h7 h8 i7 i8 i9 j6
    to_move: black
  - id: spot-overline-e27c3f4c
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 620
    black: g7 g9 h5 h6 h7 i8 i9 j6 k8 l7
    white: h8 i6 i7 j7 j8 j9 j11 j12 k7
    to_move: white
  - id: spot-overline-5ae14b15
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 640
    black: e5 f5 h5 i5 i6 j4 j5 j6 k4
    white: g4 g6 g9 h6 h7 j7 k5 k6 l3
    to_move: black
  - id: spot-overline-8468c3b7
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 660
    black: g5 g6 i7 j6 j7 k7 k8
    white: h3 j5 k6 l7 m8 o10
    to_move: white
  - id: spot-overline-178d4969
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 690
    black: a14 d8 g9 g10 g11 h7 h9 h10 h11 i9
    white: b13 c12 d11 e8 f8 f9 g8 h8 j8
    to_move: white
  - id: spot-overline-3b322b06
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 690
    black: g5 g6 g8 h5 h6 i6 i11 j7 j8 j11 l9
    white: d4 f6 f9 g7 g9 h7 j9 j10 k8 k9
    to_move: white
    answer: none
  - id: spot-overline-819bbe38
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 690
    black: e7 f10 h7 h8 h9 i9 i10 j8 j9 j12 k7
    white: e11 f8 f11 g6 g9 g10 g12 h10 i11 j11
    to_move: white
    answer: none
  - id: spot-overline-d57777d2
    task: spot-overline
    rules: exact-five
    size: 19
    themes: [overline]
    rating: 690
    black: g4 i4 i6 i7 i8 j5 j6 j7 k8 n10 o13
    white: h5 h9 i5 i9 j8 l9 m9 m11 n12 o9
    to_move: white
    answer: none
  - id: spot-overline-fe7a32df
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 690
    black: b8 d8 e8 f8 g8 g9 g11 g12 g13 h7
    white: e7 e9 f9 f10 f11 g7 g14 h8 h9 h10
    to_move: black
  - id: spot-overline-001b9309
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 700
    black: e9 f8 f9 f10 g7 g9 h7 h8 i8 j8
    white: c4 d5 d10 f7 g8 h9 i7 j11 k12
    to_move: white
  - id: spot-overline-2e9e9031
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 700
    black: f8 g10 h8 j8 k8 l5 l6 l8 l9 l10 m8
    white: g7 g8 g9 h9 j7 k7 k9 k10 l11 m10 n8
    to_move: black
  - id: spot-overline-0f8fc0ea
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 710
    black: e10 f8 f11 g7 g10 h6 h7 h8 h10 i9 i10
    white: b6 c7 e9 f10 g11 h9 h11 i13 j10 j14
    to_move: white
  - id: spot-overline-a6560a76
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 710
    black: e5 f5 g9 h5 i5 i9 j5 j6 l5 m5
    white: f8 h4 i8 j4 j7 j8 j9 k6 k7 l6
    to_move: black
  - id: spot-overline-edc7d9e2
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 710
    black: f11 g9 g10 g11 h7 h8 h9 h11 h12 j9 j10
    white: f9 g8 g12 h10 i6 i8 i9 i10 i11 i13
    to_move: white
  - id: spot-overline-1d0e5950
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 720
    black: f6 g9 g10 h9 h10 h11 i7 i8 i9 j4 j11 k9 k10
    white: b3 c4 e6 f7 g8 h8 i10 j5 j6 j7 j9 j10
    to_move: white
  - id: spot-overline-2adaaea2
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 720
    black: f8 f11 g9 g11 h8 i3 i10 j7 j9 k8 k9 n4
    white: h9 h10 h11 i4 i5 i7 i8 i9 j8 l6 m5
    to_move: white
  - id: spot-overline-2c7cb988
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 720
    black: h9 i10 i11 j4 j5 j6 j8 j9 j10 k9 k10 l8 n6
    white: h10 h11 h12 i7 i8 i9 j3 j11 k8 k11 l9 l10 l11
    to_move: black
  - id: spot-overline-702dfc83
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 720
    black: g6 g12 h11 i9 j7 j8 j9 k8 l6 l7 l8 n8 o8
    white: h6 i6 i8 j6 j10 k5 k6 k7 k9 l5 l9 m6 m9
    to_move: black
  - id: spot-overline-ae86630d
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 720
    black: e7 f8 g4 g5 g6 h5 h9 i6 i7 i8 j8 j9
    white: d4 f6 f7 g7 h6 h7 h8 i9 j7 k11 l12
    to_move: white
  - id: spot-overline-bee85c03
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 730
    black: e15 f7 f14 f15 h11 h13 h14 i11 j10 j11 j12 k12 l9
    white: g11 g15 h15 i9 i10 i13 i14 i15 j9 j13 k9 k11 k13
    to_move: black
    answer: none
  - id: spot-overline-07c2d874
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 740
    black: b8 c8 d7 d8 e7 e9 f3 f4 f6 f7 f8 g7 i7
    white: a8 b9 c7 c9 d6 d9 d10 e5 e6 e8 f9 g5 h6
    to_move: black
  - id: spot-overline-105bf92e
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 740
    black: e13 f7 f8 f12 g9 h8 h10 i7 i9 j8 k9 m11 n12
    white: e7 f10 g7 g8 h6 h9 i8 i10 i11 j6 j9 j10 k7
    to_move: black
  - id: spot-overline-af9637d6
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 750
    black: e9 f8 g8 g9 g10 g13 h10 h11 i8 i9 i10 i12 i13 k5 k9 n7
    white: f9 f10 g11 h7 h8 h9 h12 i7 i11 j6 j8 j10 j12 l7 m7
    to_move: white
    answer: none
  - id: spot-overline-ff21f112
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 750
    black: g6 g7 h7 i7 j5 j6 j9 k6 k7 k8 k10 l6 l8 l11 n10 o11
    white: f7 g8 h6 h8 i4 i5 i6 i9 j4 j7 j8 k5 k9 l7 m6 m12
    to_move: black
  - id: spot-overline-9560822b
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 760
    black: d3 e4 e9 f3 f5 f6 f7 f8 g9 h7 i5 i8
    white: d10 e5 e6 e7 e8 e10 f9 g7 g8 h8 h9 h10
    to_move: black
  - id: spot-overline-c994fad2
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 760
    black: c12 d6 e6 e9 e10 f9 f11 g9 h10 h11 i6 i11
    white: d9 d10 e11 f10 g10 g11 g12 h9 h12 i8 i9 i10
    to_move: black
    answer: none
