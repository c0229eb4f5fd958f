format: 1
title: Spot the overline (2)
puzzles:
  - id: spot-overline-a370886d
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 570
    black: h7 h8 h9 h11 h12
    white: f7 f11 h6 i8 i9
    to_move: black
  - id: spot-overline-0aa373dd
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 580
    black: h8 h9 h11 h12 h13 k7
    white: g7 h14 i7 i8 j7 j8
    to_move: black
  - id: spot-overline-4aa368dd
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 580
    black: g5 g6 g7 g9 g10 k11
    white: g4 j9 k8 k9 k10 l10
    to_move: black
  - id: spot-overline-798f4d84
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 580
    black: g6 g7 g8 g10 g11 j10
    white: g5 h9 h10 i9 i10 j8
    to_move: black
  - id: spot-overline-90b84658
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 580
    black: g7 h8 j6 j10 k11 l12
    white: f7 f8 g8 g9 i7 m13
    to_move: black
  - id: spot-overline-a9535f26
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 580
    black: f5 f6 f7 f9 f10 g6
    white: e4 e6 f4 g7 h5 h6
    to_move: black
  - id: spot-overline-015e17f7
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 590
    black: b11 c10 d9 f7 g6 g8 h8
    white: a12 f8 g7 g9 h7 h9 i8
    to_move: black
  - id: spot-overline-1789e8cf
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 590
    black: f6 g7 g8 h8 h10 i9 k11
    white: e5 f8 g9 h9 i8 i10 j8
    to_move: black
  - id: spot-overline-2e7ad88e
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 590
    black: f10 g6 h5 h6 h7 i5 j5
    white: g9 h4 h8 i7 k5 l4
    to_move: white
  - id: spot-overline-3689623f
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 590
    black: g7 g8 h8 i8 i9 k8 l8
    white: f6 f8 g6 g9 h7 i10 j10
    to_move: black
  - id: spot-overline-421e180c
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 590
    black: f6 g7 g11 h8 i12 j10 k11
    white: e5 f9 g10 h9 h10 h11 i10
    to_move: black
  - id: spot-overline-56809b31
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 590
    black: f8 g8 h7 i7 i8 j8 k8
    white: h9 i6 j7 j9 k7 l7 l8
    to_move: black
  - id: spot-overline-5af389be
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 590
    black: e7 f8 f9 g8 h8 j8 k8
    white: e8 e9 f7 g9 g10 g11 i9
    to_move: black
  - id: spot-overline-5fb85b32
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 590
    black: f10 f11 g9 h8 i6 i9 j6
    white: g10 h9 i7 i8 k6 l5
    to_move: white
  - id: spot-overline-62b84201
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 590
    black: g8 h7 h8 h9 i7 j4 j7
    white: d10 e7 e9 g7 h6 i5
    to_move: white
  - id: spot-overline-68351040
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 590
    black: c11 e9 f8 g7 h6 h8 j9
    white: f6 g6 g8 h5 h7 i5 i8
    to_move: black
  - id: spot-overline-99490057
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 590
    black: a9 f6 f7 f8 g6 g7 g8
    white: b9 c9 d9 f9 g9 h8
    to_move: white
  - id: spot-overline-9cb798ef
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 590
    black: f10 g9 h8 h10 j6 j9 k5
    white: e10 e11 g10 h9 i9 i11 k8
    to_move: black
  - id: spot-overline-9e0a451c
    task: spot-overline
    rules: freestyle
    size: 19
    themes: [overline]
    rating: 590
    black: i9 i13 j11 k13 l13 m13 n13
    white: j10 k10 k11 k12 l12 l14 o13
    to_move: black
  - id: spot-overline-c2e6832d
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 590
    black: c10 d10 e11 f10 g10 h8 h10
    white: f11 f12 g9 g11 h9 h11 i10
    to_move: black
  - id: spot-overline-f04cfd11
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 590
    black: g9 g10 g11 h8 h10 h11 i10
    white: c4 d5 f7 f10 g8 h9
    to_move: white
  - id: spot-overline-f7a20a1f
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 590
    black: e7 g7 h8 h9 i9 k11 l12
    white: e5 f5 f6 g8 g9 h10 j9
    to_move: black
  - id: spot-overline-23f7b967
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 600
    black: g5 g6 g7 g9 g10 h8 i8 k9
    white: f6 f8 f10 g4 h6 h7 i7 j8
    to_move: black
  - id: spot-overline-2b177d25
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 600
    black: f6 g6 g7 h6 h7 h10 i7 i9
    white: d1 e2 f3 f7 h5 h8 i6
    to_move: white
  - id: spot-overline-41fc537f
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 600
    black: e4 f5 g9 h7 h8 i8 i10 j9
    white: g8 g10 h9 h11 h13 i9 j8 k10
    to_move: black
  - id: spot-overline-9f1be3ad
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 600
    black: e10 f11 g9 g11 h8 h11 j11 k11
    white: e11 f10 g8 g10 g12 h9 i9 i10
    to_move: black
  - id: spot-overline-a5334a73
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 600
    black: e6 f6 g6 h5 h8 h9 j5 j6
    white: d11 e10 g8 h6 h7 h10 i6
    to_move: white
  - id: spot-overline-ae6dd585
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 600
    black: g8 h8 i8 i9 j4 j9 j10 j11
    white: d10 f8 g7 h6 i5 j8 k11
    to_move: white
  - id: spot-overline-b03f3c36
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 600
    black: g10 h8 h9 h10 h11 h13 i8 j8
    white: f11 g8 h7 i9 i10 j7 j9 k8
    to_move: black
  - id: spot-overline-ee7245d8
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 600
    black: f9 g7 g8 g9 g11 h8 i7 i10
    white: c10 e10 f8 f10 g10 h7 h10
    to_move: white
  - id: spot-overline-171d0e1b
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 610
    black: e7 f6 f7 f8 g9 g10 h8 j7 l3
    white: d6 f9 g8 h9 i6 i8 j5 k4
    to_move: white
  - id: spot-overline-37a8460d
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 610
    black: i6 i7 i10 j7 j8 k7 k8 l8 n9
    white: f7 h9 i8 i9 k9 l7 l9 m9
    to_move: white
  - id: spot-overline-3d970448
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 610
    black: e7 e9 f8 g7 g9 h8 i6 i9 i10
    white: c6 d6 f6 g6 h6 h10 i5 j10
    to_move: white
  - id: spot-overline-49088993
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 610
    black: f3 f11 g7 g8 g9 h7 h8 h10 i9
    white: f4 f5 f6 f7 f9 g6 g10 h9
    to_move: white
  - id: spot-overline-4bae8c30
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 610
    black: e10 f9 f11 g9 h11 i10 i11 j11 k11
    white: d11 f10 g10 g12 h9 h10 i9 j9 l11
    to_move: black
  - id: spot-overline-76b50bd0
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 610
    black: h7 h8 h9 h11 h12 i5 i6 j6 j8
    white: g8 h5 h6 i7 i8 i9 j5 j7 k6
    to_move: black
  - id: spot-overline-833d3146
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 610
    black: b5 d4 h8 i9 i10 j8 j10 k9 k10
    white: c5 d5 e5 g5 h5 h10 k11 l10
    to_move: white
  - id: spot-overline-9c05bdc0
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 610
    black: e7 g8 h9 i8 i9 i10 j9 j10
    white: f7 g7 i7 j7 j11 k7 k9
    to_move: white
  - id: spot-overline-af0b1c55
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 610
    black: g5 g6 g7 h8 i5 i6 i7 j6 j9
    white: g3 g9 h2 h3 h5 h6 h7 i8
    to_move: white
  - id: spot-overline-d561914e
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 610
    black: c13 d12 f10 f11 g9 h8 h10 i9 j7
    white: f9 g10 g11 h9 i7 i8 i11 j6 j8
    to_move: black
  - id: spot-overline-e889f748
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 610
    black: b14 c13 e11 f10 g8 g9 g10 h8 i9
    white: e7 f12 g7 g11 h9 h10 h11 i7 i10
    to_move: black
  - id: spot-overline-ed848133
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 610
    black: e10 f8 f11 f12 g10 h8 h9 j7 k6
    white: e12 f9 f10 g7 g8 g9 g12 h6 h10
    to_move: black
  - id: spot-overline-fcf3e0bb
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 610
    black: e11 f10 g11 g12 h8 h10 i7 j6 j11
    white: e9 f11 f12 g8 h9 h12 k5 k9 k10
    to_move: black
  - id: spot-overline-04927446
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 620
    black: f8 g8 g9 h8 h10 i9 j12 k13
    white: e7 f5 f9 g7 h9 i6 i8 l14
    to_move: black
  - id: spot-overline-08a5515f
    task: spot-overline
    rules: exact-five
    size: 19
    themes: [overline]
    rating: 620
    black: h8 i8 i10 i12 j6 j7 j8 j9 j11 k9
    white: f9 g8 g10 h9 h11 i7 i9 j5 k8 k10
    to_move: black
  - id: spot-overline-3ff7def9
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 620
    black: c11 d8 d9 e8 e10 f7 g7 g8 g9 g11
    white: d10 e9 f8 f9 f10 f12 f13 g6 g10
    to_move: white
  - id: spot-overline-46b56528
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 620
    black: g3 g7 h4 i8 j6 j8 j9 k7 k9 l8
    white: g8 h7 h8 i7 i9 j7 j10 k8 k10 m9
    to_move: black
  - id: spot-overline-723130f5
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 620
    black: g7 g8 h6 h8 h9 h10 i6 j9 n7
    white: h7 h11 i7 i8 i9 j7 l7 m7
    to_move: white
  - id: spot-overline-75e7bf2f
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 620
    black: b10 c9 e6 e7 f5 f6 f8 g5 h5 i10
    white: d5 d6 e5 f7 g6 g8 h4 h7 h9 i5
    to_move: black
  - id: spot-overline-7face3d8
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 620
    black: c11 g9 g10 g11 h7 h8 h9 h11 i7 i10
    white: d10 e9 f8 f10 g8 h6 h10 i5 i8
    to_move: white
  - id: spot-overline-93a2e4e9
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 620
    black: c5 f7 f10 g8 h8 h9 i7 i8 i9 j9
    white: d6 e6 e7 f8 f9 g9 i10 i11 j8
    to_move: white
  - id: spot-overline-9b2b676b
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 620
    black: f9 g6 g8 h3 h4 h6 h7 h8 i7 j7
    white: e8 e10 f7 f8 g7 h9 i6 i8 j8 k7
    to_move: black
  - id: spot-overline-aa8719f9
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 620
    black: d8 e7 e8 g8 g11 h8 h9 i8 j10 k7
    white: g9 g10 h7 h10 i9 i10 j7 j8 j9 k9
    to_move: black
  - id: spot-overline-b2e6d152
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 620
    black: f8 f9 g8 g10 h8 i7 i10 j6 j7 k7
    white: g9 h7 h9 i6 i8 i9 k9 l7 l9
    to_move: white
  - id: spot-overline-d40e3672
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 620
    black: f6 f9 g8 g10 h8 i7 j6 j9 k6 k12
    white: g9 h9 i8 i9 i10 i12 i13 j7 j11
    to_move: white
  - id: spot-overline-dbf40e4d
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 620
    black: g7 g8 h8 h9 h10 i6 i10 j8 j9 j10
    white: f7 g10 h7 i7 i8 i9 j7 l7 m7
    to_move: white
  - id: spot-overline-f9b10503
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 620
    black: e6 e8 g9 h6 h7 h8 h9 h11 i6 i7
    white: e7 f7 f10 g6 g7 g8 h5 i8 j5 j6
    to_move: black
  - id: spot-overline-30a7a216
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 630
    black: f5 f9 i7 j5 j6 j7 k5 k7 k8 k10 l6
    white: e8 g6 g8 h7 h8 i6 i8 j4 j8 j9
    to_move: white
  - id: spot-overline-6c1ced1b
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 630
    black: c8 d7 e7 e9 e10 f7 f9 f10 g6 h6 h8
    white: d8 d9 d10 d11 d13 e8 f8 g7 g8 h7
    to_move: white
  - id: spot-overline-76bd539d
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 630
    black: d8 e10 f8 f12 g9 g10 h9 h11 i9 k9 l9
    white: d9 e8 e9 e11 f9 f10 f11 g8 g11 h10 i12
    to_move: black
  - id: spot-overline-85e680d4
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 630
    black: d6 d7 d9 d10 d11 e9 f7 f8 f10 g10 i9
    white: c11 d12 e7 e10 f9 g7 g8 g9 g11 h9 h10
    to_move: black
  - id: spot-overline-a3f9cd6b
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 630
    black: e9 f7 f10 g6 g7 g8 h5 h7 i8 j6 j8
    white: e8 f9 g9 h8 h9 i4 i7 j7 j9 k9
    to_move: white
  - id: spot-overline-a7aba75f
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 630
    black: e7 e10 f5 f7 f8 f9 g6 h8 j5 j7 k6
    white: f6 g7 g8 g9 g11 g12 h7 i4 i6 j6
    to_move: white
  - id: spot-overline-c674c35d
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 630
    black: b15 c14 d13 f11 g8 g10 h10 h11 h12
    white: f7 f9 f10 g11 g12 h9 i10 i12 j11
    to_move: black
  - id: spot-overline-11fadbab
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 640
    black: d8 e7 f7 g9 h3 h4 h5 h6 h8
    white: e8 e9 f8 f9 f10 g6 g7 g8 h2
    to_move: black
  - id: spot-overline-43709f46
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 640
    black: e6 f6 g7 h5 h8 h9 h11 h12 h13 i6
    white: e5 f5 f7 f9 g4 g5 g8 h7 h14 i9
    to_move: black
  - id: spot-overline-8a814411
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 640
    black: a7 c7 d4 d5 d8 d9 e6 e7 f6 g7 h5
    white: c9 e5 f5 g4 g5 g6 g8 g9 h8 h9
    to_move: white
    answer: none
  - id: spot-overline-b8798e2b
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 640
    black: e9 f8 g6 g10 h5 h7 h8 h11 i8 i9 i10 j10
    white: f5 f9 g7 g8 g9 h9 h10 i11 j9 k13 l14
    to_move: white
  - id: spot-overline-bae64617
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 640
    black: d2 e3 f6 g5 h6 h8 i6 i7 j6 j9 k8 l6
    white: f7 g6 g7 g9 h7 i9 j7 j8 k5 k6 k7 l7
    to_move: black
  - id: spot-overline-fb786e12
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 640
    black: e10 f8 f9 g8 g9 g10 g12 g13 h10
    white: d11 e7 e8 e9 f10 h7 h11 i7 i11
    to_move: black
  - id: spot-overline-1d514077
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 650
    black: g9 h8 i5 i7 j4 j5 j6 j8 j9 j10 k6
    white: f10 g7 h6 h9 i6 i8 j11 k5 k7 l6 l7
    to_move: black
  - id: spot-overline-284788d6
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 650
    black: c11 d10 f8 g7 h6 h8 i6 i7 i9 j6 j9 k8 l5
    white: f6 g6 g9 h7 i5 i8 j7 j8 j10 k5 k6 k7 l7
    to_move: black
  - id: spot-overline-29e7adc6
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 650
    black: g7 h4 h5 h6 h7 h9 i7 i10 j8 j11
    white: f7 g5 g6 g8 g10 h3 i11 j7 j10 k12
    to_move: black
  - id: spot-overline-4239cfc5
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 650
    black: g6 g8 h7 h8 h9 i5 i7 i8 i9 j10 k8 l12 m13
    white: f5 f8 f9 g7 g10 h5 h6 h10 i6 i10 j7 j8 j9
    to_move: black
  - id: spot-overline-62f5acb1
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 650
    black: e5 e7 f7 f8 h4 h5 h6 i6 i7 j11
    white: f6 g5 g7 h7 j5 j7 j8 j9 j10
    to_move: white
  - id: spot-overline-734a85d5
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 650
    black: c3 d4 d5 e5 e6 e7 f5 f7 f8 g5 g6 h6 i6
    white: c4 c5 c6 c8 c9 e4 e8 f6 g7 g8 h5 h7
    to_move: white
  - id: spot-overline-35b702c5
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 660
    black: e9 f8 f12 g8 g9 g10 h8 h9 h11 i7 i11 i13 j9 j10
    white: f9 f10 g7 g11 h7 h10 h12 i8 i9 i10 j6 k7 l6
    to_move: white
  - id: spot-overline-50d37219
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 660
    black: c8 e8 e9 e10 f8 f11 g8 h7 h8 h10 i9
    white: d9 e7 f9 f10 g7 g9 g10 g11 h9 i8 i10
    to_move: black
  - id: spot-overline-8e10b16b
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 660
    black: f9 f10 f11 g8 g11 h6 h8 h9 h10 i8 i9
    white: c7 d7 f7 f8 g7 g9 g10 h7 h11 j8
    to_move: white
  - id: spot-overline-ba7ac4cc
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 660
    black: e6 h5 h7 i6 i8 i10 j8 j9 j10 l11 m12
    white: f5 f7 g6 g8 h6 h8 h9 h10 i7 i9 j7
    to_move: black
  - id: spot-overline-27c3d419
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 670
    black: c2 d3 f5 g6 h7 h9 i8 k10
    white: b1 f10 g9 g10 h6 i6 j6 j7
    to_move: black
  - id: spot-overline-3993de39
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 670
    black: f8 g8 g13 h8 h11 i7 i10 i12 j8 j12 k8 k9
    white: e8 g9 g10 h10 h12 i11 j6 j9 j10 j11 k10 l10
    to_move: black
  - id: spot-overline-81f029b5
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 670
    black: d3 f5 h7 h10 i7 i11 j6 j9 j10 l7 m7
    white: g7 g11 g12 h8 h11 h12 i9 i10 k5 k6
    to_move: white
    answer: none
  - id: spot-overline-a2540467
    task: spot-overline
    rules: exact-five
    size: 19
    themes: [overline]
    rating: 670
    black: e8 e11 h9 i8 j7 j9 k7 k8 l6 l7
    white: c7 e9 e10 g10 g11 i7 i10 i13 j10 k6
    to_move: black
    answer: none
  - id: spot-overline-ea24d92f
    task: spot-overline
    rules: exact-five
    size: 19
    themes: [overline]
    rating: 670
    black: g9 g10 g12 h10 h11 h12 i10 i12 i13 j11 j14 k12 k13 k14 n14
    white: f10 f13 g11 h8 h9 h13 i11 j10 j12 j13 k11 l12 l13 m13
    to_move: white
  - id: spot-overline-19c4a248
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 680
    black: e2 e4 e5 f2 f3 f4 f6 f7 g4 g5 h3 h6 i6 i8 j6 j7
    white: d1 d4 e3 e6 f1 f5 g3 g6 g7 h4 h7 i4 i5 i7 j5 k6
    to_move: black
  - id: spot-overline-b37a468c
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 680
    black: e5 g7 h7 h8 i9 j10 l12
    white: f10 h6 h9 i6 i7 i8 j9
    to_move: black
  - id: spot-overline-d75e841e
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 680
    black: f8 g6 g8 h7 i8 j8 k8 k10 l11
    white: e7 e8 f5 f6 f7 f9 g7 h6 l8
    to_move: black
  - id: spot-overline-eec5b616
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 680
    black: e9 f7 g6 g10 h8 h9 h10 i6 i9 j7 j9
    white: f8 g5 g7 h7 i7 i8 j4 k3 k9 m11 o13
    to_move: black
    answer: none
  - id: spot-overline-fc703c76
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 680
    black: f5 f9 g10 h6 h11 i6 i9 i10 i11 j6 j7 j8 j10 k9 k10 k11
    white: d12 e11 g6 g9 h7 h8 h9 h10 i7 i8 i12 j9 j11 k8 l8
    to_move: white
  - id: spot-overline-05c7f0d8
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 690
    black: c10 d10 d11 e10 f10 g8 h7 h10 i6 j6
    white: b10 d9 g9 g11 h8 h9 i7 i10 j5 j11
    to_move: black
  - id: spot-overline-220aba75
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 690
    black: d9 d10 e8 e10 e11 e12 f7 f10 i8 i10
    white: c10 e9 f11 g9 g10 h9 i9 j9 l9
    to_move: white
  - id: spot-overline-2473e931
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 690
    black: b5 d7 e7 e8 f7 f9 g9 g10 h7 i7
    white: c7 e9 f8 g6 g8 g11 h8 h9 h11 j7
    to_move: black
  - id: spot-overline-2d3ebdb5
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 690
    black: f6 g4 g5 h3 h4 h7 i4 i5 i6 j3 j7 k2 l1
    white: g1 h5 h6 h8 i3 j4 j5 j6 m3 m7 n2 n8
    to_move: white
    answer: none
  - id: spot-overline-311a4aba
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 690
    black: d12 e7 e11 f8 f9 g6 g7 g9 h8 i3 i5 i7 i9 i10
    white: f6 f7 g5 g8 h4 h6 h7 h9 h10 i6 i8 j2 j6 j10
    to_move: black
  - id: spot-overline-34bc7311
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 690
    black: c7 d7 e7 g7 h7 j8 k7 m5 n4 o3
    white: b7 g5 h6 i6 i7 j7 n3 n5 o4 o5
    to_move: black
  - id: spot-overline-39959e88
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 690
    black: g7 g8 h6 h8 h9 j3 j5 j8 k5 k7 l5 l6 n4
    white: f3 h5 h7 i4 i5 i8 i9 j4 j7 k6 l9 m5
    to_move: white
    answer: none
  - id: spot-overline-413c610b
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 690
    black: e10 g10 h6 h8 h9 h10 h11 h13
    white: e9 f9 f10 g7 g8 g9 i10 i11
    to_move: black
  - id: spot-overline-54cc3748
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 690
    black: f9 g7 g9 h8 i6 i9 j9 j10 k9 l12
    white: e8 e9 f6 f7 f8 f10 g8 i7 j8 l9
    to_move: black
  - id: spot-overline-5e656324
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 690
    black: g7 h8 i4 i7 i8 j4 j5 j8 k7
    white: f6 g8 h6 i5 i6 j6 k6 m6
    to_move: white
  - id: spot-overline-83756fb2
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 690
    black: f8 g4 g6 g7 g8 g9 g11 h7
    white: e7 f7 h6 h8 h10 i8 j7 j8
    to_move: black
  - id: spot-overline-964ad44c
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 690
    black: e6 f6 g6 h1 h2 h4 h5 h6 i7 j6
    white: d6 f5 f7 g5 g7 h7 i4 i5 j7 j8
    to_move: black
  - id: spot-overline-ad9d4689
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 690
    black: g5 h6 h7 h8 i4 i6 j6 j7 k7 k8
    white: g6 g7 g9 g10 g11 g13 g14 h5 j8
    to_move: white
  - id: spot-overline-b32fb518
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 690
    black: f9 g6 g10 g11 h7 h8 h11 h12 j10 k10 m10
    white: e8 f7 f8 f11 g7 g8 g9 g12 i8 i12 i13
    to_move: black
    answer: none
  - id: spot-overline-cf222f5f
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 690
    black: h5 h6 h8 h9 h10 i6 i11 j12 l14 m15
    white: g9 h11 i7 i8 i9 i10 j6 j7 k5 k6
    to_move: black
  - id: spot-overline-e938709f
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 690
    black: b9 c8 d5 d8 e5 e6 f5 f7 g4 g8 h4 h6 j3 j5
    white: c4 c5 e7 f4 f6 g5 g6 g7 h3 h5 h8 h9 i4 i5
    to_move: black
  - id: spot-overline-f35093a9
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 690
    black: f2 g3 h3 h4 h5 h6 h8 i5 j9 k7
    white: e1 g5 g9 h2 h9 h10 i9 i10 j8 k8
    to_move: black
  - id: spot-overline-f9a40b8d
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 690
    black: g8 h8 h9 i7 i8 i9 j9 k8 l7
    white: g13 i10 i11 j8 j10 k9 l8 n6
    to_move: white
  - id: spot-overline-0c78bd78
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 700
    black: e8 e9 e10 f7 f14 g7 g8 g11 h7 h10 j5
    white: b4 c5 e7 e11 f8 f9 f11 f12 f13 g9
    to_move: white
  - id: spot-overline-25efc2c9
    task: spot-overline
    rules: exact-five
    size: 19
    themes: [overline]
    rating: 700
    black: g6 h6 h9 h11 i7 i10 i11 j9 j10
    white: d8 e8 h7 h8 i6 i8 j5 k8
    to_move: white
    answer: none
  - id: spot-overline-60e6d2f7
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 700
    black: e11 f10 g9 g10 h8 h10 i10 j6 k10
    white: d12 e10 f8 f11 g7 g11 h7 h9 i11
    to_move: black
  - id: spot-overline-6791a61f
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 700
    black: c3 e5 f6 g7 h7 h8 i5 i10 j10
    white: f7 g6 g8 h6 h9 i6 i7 i8 k10
    to_move: black
  - id: spot-overline-908493fa
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 700
    black: f7 h7 i7 j4 j7 j9 k6 k7 m7
    white: i3 i4 i6 i8 j3 j5 j6 j8 k4
    to_move: black
  - id: spot-overline-d87c091c
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 700
    black: b10 c9 e7 f6 f10 g5 g6 g7 h8 j10 k11
    white: e5 e8 e11 f7 f8 f9 g4 g8 g9 h4 l12
    to_move: black
  - id: spot-overline-da084f1b
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 700
    black: g7 h6 h8 i5 i9 j4 k11 l2 l12
    white: f6 f8 g8 g9 h7 h9 i8 m2 m3
    to_move: black
  - id: spot-overline-f645e0fb
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 700
    black: c11 d10 e9 e10 e11 e12 e14 g7 h6
    white: b9 b12 c9 c10 d11 e8 f10 f12 i9
    to_move: black
  - id: spot-overline-1e5c253d
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 710
    black: e9 f10 g11 h9 h14 j11 j14 k11 l10 m11
    white: d8 f9 f11 g8 g9 g10 h10 i10 m9 n12
    to_move: black
    answer: none
  - id: spot-overline-293dbad7
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 710
    black: e9 g9 h10 h11 i9 i10 j10 j11 j12 k9 k13 l6 m5
    white: f8 g7 g10 g11 g12 h8 i11 j13 k10 k11 k12 l8 n4
    to_move: black
    answer: none
  - id: spot-overline-36aec05f
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 710
    black: f7 g2 g5 g6 g7 i2 i3 i5 i6 i8 j7 k6
    white: g8 h3 h5 h7 h9 i4 j1 j2 j5 j6 k2
    to_move: white
    answer: none
  - id: spot-overline-4cfa2b58
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 710
    black: e13 f11 g12 i7 j5 j6 j7 k4 k5 k6 k8 n5
    white: f6 f12 g11 i9 j4 j8 k3 k7 l4 l6 n4
    to_move: white
  - id: spot-overline-51b379f4
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 710
    black: b13 c12 e10 f9 g8 g9 g11 h8 i8 j6 k5 l4
    white: f8 f10 f11 g7 g10 h7 h9 h10 h11 i9 j8 m3
    to_move: black
  - id: spot-overline-6a973918
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 710
    black: g9 g10 h8 i6 i7 i10 j5 k7 k8 k9 l6 n3
    white: h6 h9 j6 j7 j8 j10 j11 k6 k10 l5 m4
    to_move: white
  - id: spot-overline-71c72f43
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 710
    black: d6 d7 e6 e7 e9 f7 f8 f10 g8 g10 j10
    white: d4 e5 e8 f9 g7 g9 h8 h9 i9 k9
    to_move: white
  - id: spot-overline-7513c43a
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 710
    black: c13 d8 d12 e9 e11 f10 g11 h8 i6 i13 j9 l8
    white: b14 c7 e10 f7 f11 i7 i8 i9 j6 j7 j8 k8
    to_move: black
  - id: spot-overline-78e20fdc
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 710
    black: c8 d8 f8 g8 h8 h9 h11 h12 h13 i7 i12 j9
    white: f7 f9 g6 g7 g9 h7 h14 i8 i9 i10 i11 j8
    to_move: black
  - id: spot-overline-7cdbc687
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 710
    black: d9 d11 f8 f9 f10 g8 h7 h8 h9 h11 i6 i9 i10 j8 j12 k7 k9
    white: d10 e8 f7 f12 g7 g9 g10 h6 h10 i7 i8 i11 j5 j9 j10 j11 l6
    to_move: black
  - id: spot-overline-8b7d1c2f
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 710
    black: b10 c9 d9 g7 h8 i9 i10 i11 j8 j9 k7 l5
    white: c10 d10 e10 f11 g10 h10 i8 i12 j7 j10 k6
    to_move: white
  - id: spot-overline-9a8f5e43
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 710
    black: d9 e8 f7 f9 g11 h3 h4 h5 h6 h8 h10 i4
    white: c10 e9 f8 g4 g8 g9 g10 h2 h9 i9 i10 j4
    to_move: black
  - id: spot-overline-9f74cf6d
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 710
    black: f6 g5 g6 h6 h8 i7 j5 j7 j11 k13 l8 n13
    white: h7 i6 i8 j8 k7 k8 k10 k11 k12 l11 m12
    to_move: white
  - id: spot-overline-a1d07729
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 710
    black: d6 d7 d8 e5 e6 e7 e10 f5 f8 f9 g6 g8 i7
    white: c8 c13 d9 e8 e11 f6 f7 f10 g7 g9 h7 h8
    to_move: white
  - id: spot-overline-b9de41d3
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 710
    black: c7 d7 f6 f8 f10 f12 g7 g11 h7 i4 i5 i6 j6 k7
    white: e9 g8 g9 g10 h4 h5 h6 h8 i3 i7 j5 j7 k6 l8
    to_move: black
    answer: none
  - id: spot-overline-c05f63e3
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 710
    black: h8 h11 i7 i10 i11 i12 j10 j11 k8 l9 l11
    white: f9 h9 h10 i9 j9 k9 k10 k11 k13 k14
    to_move: white
  - id: spot-overline-d5d37f43
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 710
    black: d10 f8 g7 h1 h2 h4 h5 h6 i5 i7 j5 l6
    white: f10 g5 h7 i3 i4 i6 j4 j6 j7 j8 k5 k6
    to_move: black
  - id: spot-overline-df16456a
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 710
    black: d8 e7 e8 e9 f5 f6 f7 f9 h5 h6 i6
    white: d7 e6 f8 g3 g5 g6 g7 g8 g10 h7
    to_move: white
  - id: spot-overline-2f18f8f9
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 720
    black: a6 b10 c5 d7 d9 e8 e10 f7 f8 g7 g9 h6 h7
    white: b6 c6 c9 d6 d8 e7 f6 f9 g6 g8 h4 i5
    to_move: white
  - id: spot-overline-4000830d
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 720
    black: f6 f9 g6 g8 h6 h7 h8 i5 i8 i9 i10 k9 l11 m8
    white: e10 g7 g14 h9 h13 i6 i7 j6 j8 j9 j12 k10 l9
    to_move: white
    answer: none
  - id: spot-overline-42041216
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 720
    black: f6 g6 g7 g10 h7 h8 h10 i5 i6 i7 i9 i10 i11 j6 k6 k8
    white: e5 f7 g9 h5 h6 h9 i8 i12 j7 j8 j10 j12 j14 l9 m8
    to_move: white
    answer: none
  - id: spot-overline-709be3bb
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 720
    black: d9 f5 f6 f7 g5 h5 h6 h8 i6 j3 j7 k2
    white: f4 f8 g4 g7 g8 h7 i5 i7 i8 j6 k8 l1
    to_move: black
    answer: none
  - id: spot-overline-7496b4d8
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 720
    black: f10 h8 i7 j6 k5 k7 k9 m3
    white: h7 h9 h10 h11 i8 i9 i10 j8
    to_move: black
  - id: spot-overline-afee2da9
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 720
    black: d6 d12 e11 f8 g9 g10 h8 h10 i6 i7 i11 j11 k10
    white: c13 f9 g8 g11 h7 h9 i5 i8 i9 i10 j6 j9 j12
    to_move: black
  - id: spot-overline-b8a2c069
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 720
    black: c8 d8 e8 g8 h8 h9 h10 h12 h13 i7 i11 j10 k10
    white: b8 g9 g13 h7 i8 i9 i10 j7 j8 j9 k7 k9 l10
    to_move: black
  - id: spot-overline-c239c159
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 720
    black: d7 e7 f6 g4 g5 h5 h6 h7 h8 i5 i12 j9 k12
    white: e6 f5 f7 g6 h4 h9 i6 i8 i9 i10 i11 j11
    to_move: white
  - id: spot-overline-da84180d
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 720
    black: e6 e7 e8 f6 f7 f9 g7 g8 h8 h10 i7 i8
    white: b5 d5 e5 f5 f8 g5 g9 h7 h9 i5 i6
    to_move: white
  - id: spot-overline-ea482fc6
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 720
    black: e8 e12 f10 f11 g8 g9 g11 h11 h12 i11 j14 k11 k15
    white: d9 e9 e10 e11 f8 f9 f12 g10 h8 h9 h10 i8 i10
    to_move: black
  - id: spot-overline-f29e917c
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 720
    black: c1 e4 f5 f8 g6 h5 h8 i9 j7 j10 k10
    white: d2 e3 f6 g7 h4 h6 h7 i7 j2 k9
    to_move: white
    answer: none
  - id: spot-overline-1243bffc
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 730
    black: g4 g5 g7 i6 j7 k8 k10 l9 n11
    white: g8 g9 g10 h7 h9 i8 j8 k9 m8
    to_move: black
  - id: spot-overline-16995225
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 730
    black: c10 e8 f6 f8 f10 g6 g7 h6 h8 i4 j3 j5
    white: e5 e6 e9 g8 h7 i5 i6 i7 j6 j7 k5 k6
    to_move: black
    answer: none
  - id: spot-overline-1db4f453
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 730
    black: g7 h4 h7 h8 h9 i2 i4 i5 i6 i7 j7 l7
    white: f6 f7 g5 g6 g8 g9 h5 h6 h10 i8 i9 j6
    to_move: black
  - id: spot-overline-2da5c80e
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 730
    black: e5 e9 f4 f5 f7 g4 g5 g6 g8 h8 i4 i7 i8
    white: e6 f6 f8 g3 g7 h2 h4 h5 h6 h7 j4 k3
    to_move: white
  - id: spot-overline-37178a1a
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 730
    black: f9 f10 g8 g9 g11 h8 h15 i8 i10 i11 j9 j10 j11 k9
    white: c14 d13 f8 f11 g10 h9 h10 h12 h13 h14 i7 j8 k10
    to_move: white
  - id: spot-overline-3ac37e14
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 730
    black: g7 g9 h5 h8 i8 i9 i10 j7 j8 j9 j11 k9 k10
    white: d11 f9 g8 h6 h7 h9 i6 i7 j10 k4 k8 l9
    to_move: white
  - id: spot-overline-4451b7da
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 730
    black: d10 i9 j6 j7 j8 j11 k6 k9 k10 k11 l7 l8 l9 m9
    white: e10 f10 f13 g10 g12 i10 j9 j10 k7 k8 l6 l10 m8
    to_move: white
  - id: spot-overline-4c3367e0
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 730
    black: d10 e8 f9 f10 g9 h2 h8 h9 i8 j6 j8 k3 k5 l4
    white: e9 e11 f8 g7 g8 i2 i3 i5 i6 i7 i9 j4 k8
    to_move: white
  - id: spot-overline-759f695e
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 730
    black: c10 e11 h8 i6 i7 i8 i9 j7 j9 j10 j11
    white: d10 e9 e10 f10 g7 h6 h10 i5 i10 j8
    to_move: white
  - id: spot-overline-77491e2a
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 730
    black: d10 e9 f8 f9 f10 f11 f13 g8 h6 h9 i5 i10
    white: c11 e8 e10 f7 g9 g10 g11 h7 h8 h10 i11 j11
    to_move: black
  - id: spot-overline-78e8f230
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 730
    black: d9 f8 g3 g4 g6 g7 g8 h7 h9 i7 i8 i10 i11 i12
    white: e8 e9 f5 f7 f9 g9 h6 h8 i5 i6 i13 j7 j9 j11
    to_move: black
  - id: spot-overline-989f2e95
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 730
    black: h5 h7 h8 h9 h10 h12 j8 k9 k11 l10 l11
    white: g6 i9 i10 j9 j10 j11 k10 k12 l12 m10 m11
    to_move: black
  - id: spot-overline-a323c2e6
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 730
    black: c8 d7 d8 e7 e8 e12 f6 f9 f10 g6 g7 g8 g9 h6
    white: a13 b12 c11 e6 e9 f7 f8 f11 g5 g10 h9 j7 k6
    to_move: white
  - id: spot-overline-b007646f
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 730
    black: g6 h8 h9 i9 i10 i11 j7 j9 j11 k7 k10 l13 m11 n6
    white: g5 g8 h6 i8 j6 j8 j10 k6 k9 k12 l6 l10 m6
    to_move: white
  - id: spot-overline-d89a2a23
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 730
    black: g6 g7 g8 g14 h5 h6 h7 i7 l7 m7 m9 n7 n8
    white: f7 g5 h8 h13 i8 i12 j7 j8 j11 l8 l9 m8
    to_move: white
  - id: spot-overline-e28a04b7
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 730
    black: d10 f10 h3 h4 h7 h8 h10 i5 i9 j4 j8 j9 j10 l2
    white: f9 g7 g8 g11 h9 i7 j6 j7 k7 k9 k11 l9 m1
    to_move: white
    answer: none
  - id: spot-overline-f1a1cb2c
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 730
    black: f13 g10 h7 h8 h11 i6 i10 j7 j8 j9 k8 m6
    white: g5 g8 g9 h5 h6 h9 i7 i8 i9 j6 j10 l9
    to_move: black
  - id: spot-overline-fa5fbba9
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 730
    black: f10 g9 h7 h8 h9 i8 j8 k10 l8 l11 m8 m12
    white: e11 f9 g8 g10 h6 h10 i7 i9 j7 k9 l9 n13
    to_move: black
  - id: spot-overline-06483e69
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 740
    black: e6 f2 f3 f4 f6 f7 g8 g9 h6 i6 k6 l6 m6
    white: e9 f1 f8 g5 g6 g7 h7 h8 h9 i7 i9 m7 n6
    to_move: black
  - id: spot-overline-172ca296
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 740
    black: d8 f8 g9 g10 h8 h10 h11 h13 i10 i12 i13 j9 j12
    white: c12 d12 e9 e15 f9 f10 f13 g11 g12 h12 i11 k9
    to_move: white
    answer: none
  - id: spot-overline-1d53d556
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 740
    black: g9 h3 h4 h6 h7 h8 h10 h11 j8 k7
    white: f8 g6 g7 g8 i7 i8 j6 j7 k8 l6
    to_move: black
  - id: spot-overline-3d46c301
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 740
    black: e6 e7 e8 f6 f8 f9 g5 g10 g11 g12 h8 h9 h10 i7 m2
    white: a5 b6 d8 e9 f7 f10 g7 g8 g9 h7 h11 j5 k4 l3
    to_move: white
  - id: spot-overline-58577d04
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 740
    black: d7 e7 e11 f8 f10 f11 f12 g8 g12 h8 h10 h11 i9 i10
    white: b9 c9 e8 e9 f9 f13 g9 g10 g11 h9 i8 k6 l5
    to_move: white
  - id: spot-overline-65a10d60
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 740
    black: d9 e2 e3 e5 e6 e7 e8 e10 f9 g10 g11 h9 j7 k6 l5
    white: d7 d8 e9 f5 f7 f8 f10 f11 f12 g8 g9 g12 h10 h11 m4
    to_move: black
  - id: spot-overline-8e0c76b8
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 740
    black: d12 e11 g7 g9 h6 h7 h8 i7 i9 i10 j7 j9 l7
    white: f6 f7 g5 g8 h5 h9 i8 j6 j8 j10 j11 j12 k8
    to_move: black
  - id: spot-overline-d2b6e51f
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 740
    black: d7 e5 e9 f8 f9 f10 g6 g9 h7 h8 i8 i9 j8 j10
    white: c4 e6 e7 e8 f7 g7 g8 h6 h9 h10 i7 j9 j11
    to_move: white
  - id: spot-overline-d34cb600
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 740
    black: f5 f6 g5 h9 i5 i7 j5 j7 k5 k6 k7 k9 k10
    white: f7 g6 g7 h6 h7 h8 i6 i8 j6 j9 k4 l5 l7
    to_move: black
  - id: spot-overline-e3d5585e
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 740
    black: f6 f8 g3 h5 h7 h8 h10 i4 i7 i9 j6 j8 j10 k9
    white: g4 g5 g6 g7 g9 h6 h9 i5 i6 k3 k7 k11 l2
    to_move: white
  - id: spot-overline-f6c90ddd
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 740
    black: c7 d10 e7 f7 f8 f9 g8 h3 h4 h6 h8 h10 h12 i6
    white: d7 d8 d9 e6 e8 e9 e10 f6 f10 g6 g7 g9 g11 i8
    to_move: black
    answer: none
  - id: spot-overline-0e16c100
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 750
    black: d6 f6 g9 h4 h6 h10 i3 i5 i10 i11 j6 l6
    white: g3 g7 h5 i4 i7 i8 i9 j4 j8 j10 j12 k7
    to_move: black
    answer: none
  - id: spot-overline-26c926c6
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 750
    black: e8 e10 e12 f6 f7 f12 g7 g8 g9 g11 g14 h8 i8 i10 j11
    white: f8 f9 f10 f11 g6 g10 h9 h10 h11 h13 h14 i9 i12 k14
    to_move: white
  - id: spot-overline-5fdc00df
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 750
    black: d3 e6 f3 f8 g7 g9 g12 h7 h8 h9 j9 k8 l7 l11 n13
    white: c2 e4 e7 f4 f5 f6 f7 f9 f10 f11 g6 g8 h6 i9 m6
    to_move: black
    answer: none
  - id: spot-overline-67656ba2
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline]
    rating: 750
    black: e9 f6 f7 f8 g5 g7 g8 g9 h4 h7 h8 k4 l5 l7 m6
    white: e5 e7 e8 f9 g6 h5 h6 i7 j3 j6 k2 k6 l1 l6
    to_move: white
  - id: spot-overline-e771a08e
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 750
    black: f8 g9 h10 h14 i9 i13 j10 k8 k9 k10 l10 m9
    white: e7 g8 h8 i7 i8 i10 i11 j7 j8 l8 m10 n8
    to_move: black
    answer: none
  - id: spot-overline-f0c54289
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 750
    black: f8 g7 g9 g10 g11 g12 h7 h9 h10 i8 i10 j11 k9 k11 l10
    white: e9 e15 g8 g13 h8 h12 i9 i11 j5 j6 j7 j9 j10 k10
    to_move: white
  - id: spot-overline-fdc9340e
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 750
    black: f9 f12 g10 h11 i10 j7 j11 j12 k7 k9 l11 m9 n8 n11 o11
    white: e8 g9 g11 h9 h10 i9 i12 j8 j9 j10 j13 k8 l7 l9 m10
    to_move: black
    answer: none
  - id: spot-overline-354ade51
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 760
    black: b13 c13 d9 e10 e13 f13 f14 g12 g13 h11 h13 i12 i14 j11 j12
    white: e14 f9 f15 g10 g14 g15 h12 h14 i10 i11 i13 j13 j15 k10 k13
    to_move: black
  - id: spot-overline-5a2399b1
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 760
    black: b12 d10 d11 e7 e8 e9 f8 g7 g9 h7 h9 i5 i8 i9 i10
    white: d6 e6 e10 f7 f9 f10 f11 g8 g10 h8 h10 i7 i11 j7 j9
    to_move: black
  - id: spot-overline-7c0af5ba
    task: spot-overline
    rules: exact-five
    size: 19
    themes: [overline]
    rating: 760
    black: j8 j9 j10 j12 k5 k7 k11 l6 l7 l9 m7 m8 m9 n9 o8 o9 q10
    white: f15 g14 i9 i12 j7 j11 k8 k9 k10 l8 m10 n8 n10 o10 p9 p10
    to_move: white
  - id: spot-overline-8af03e60
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 760
    black: b9 c10 d9 d10 e9 e10 e12 e13 f9 f11 g9 i9
    white: b10 c11 d11 d12 d13 e11 f10 f12 g10 g11 g12 h10
    to_move: black
  - id: spot-overline-e6ba4cc4
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 760
    black: d7 e6 f5 f6 f8 g3 g5 h4 h5 h9 i3 i5 k1 k5
    white: d6 e5 e7 e8 f2 f4 f7 f9 g4 g6 g9 h3 i9 j6
    to_move: black
  - id: spot-overline-001e8d2e
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 770
    black: e7 f9 g6 h6 h8 i6 j7 j11 k7 k8 k10 l9 n7 n11 o6 o12
    white: f6 f7 f8 g7 h5 h7 i7 i8 i9 i12 j6 j8 j9 j10 k9 k11
    to_move: black
  - id: spot-overline-1f81253e
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 770
    black: e10 g7 g13 h8 h10 h11 i8 i11 j5 j7 j8 j11 j12 k9
    white: f6 f9 g8 g11 h7 i6 i7 i9 i12 j13 k6 k8 k11 k13
    to_move: black
    answer: none
  - id: spot-overline-36f120a6
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 770
    black: c6 d7 e10 f8 f9 f10 g10 g11 h11 i9 i13 j10 j12 k11 m13 n14
    white: d10 e9 f7 f11 g9 g12 g13 h8 h10 h12 h14 i10 i11 i12 j11 l10
    to_move: black
  - id: spot-overline-983b4df2
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 770
    black: e12 g7 g10 g12 h5 h8 h9 h10 i5 i11 j4 j10 k6 m9
    white: g9 g11 h11 h12 h13 i9 i10 i12 j5 j9 j12 j13 k9 l9
    to_move: black
    answer: none
  - id: spot-overline-9854b2a2
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 770
    black: g7 g8 g10 h7 h8 i9 j4 j6 j7 j8 j9 k7 l7
    white: f6 f9 g9 h9 h10 h11 i8 i10 j10 k6 k8 k9 l6
    to_move: black
  - id: spot-overline-ede4f451
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 770
    black: d8 e6 e7 e8 f4 f5 f6 f8 f9 g7 h5 h6 i4 i6 j7
    white: e5 e9 f7 g1 g3 g4 g5 g6 g8 h4 h7 i5 k7 l8
    to_move: white
  - id: spot-overline-f9fd155a
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 770
    black: a1 b2 c3 c12 d8 d11 e5 e8 f6 f7 f9 g4 g8 g9 h5 h6 h7 i7
    white: d6 d7 d9 e6 e7 e9 f5 f8 f10 g5 g6 g7 g10 h4 h8 h9 i6 i9
    to_move: black
  - id: spot-overline-767c155e
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 780
    black: d9 e9 f7 g7 g8 g9 h6 h8 h9 i9 j4 k3 l2
    white: e6 e7 e8 f6 f8 g6 g10 h7 i7 i10 j7 k2 m1
    to_move: black
  - id: spot-overline-931bac0c
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 780
    black: f8 g6 g8 g11 g12 g13 h7 h10 i8 j7 j12 k8 k9 l13 l14
    white: f5 h6 h9 i6 i7 i9 i10 j6 j8 j9 j10 j11 k7 k10 k12
    to_move: black
    answer: none
  - id: spot-overline-e5dd4f19
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 780
    black: g4 g11 h5 h10 h13 i9 i11 j7 j11 k5 k6 k9 l9 n7
    white: f12 g8 g9 g10 h9 h11 i10 j8 j10 j12 k4 k11 l5 m6
    to_move: black
    answer: none
  - id: spot-overline-e69a2714
    task: spot-overline
    rules: freestyle
    size: 15
    themes: [overline]
    rating: 780
    black: j9 k9 k10 k12 k13 k14 l9 l10 l11 l12 m8 m11 n9 n10 o10
    white: j7 j8 j14 k5 k8 k15 l8 l13 m9 m10 m12 n7 n11 n12 o9
    to_move: black
  - id: spot-overline-3b8da18e
    task: spot-overline
    rules: exact-five
    size: 15
    themes: [overline]
    rating: 790
    black: c7 g9 h9 i5 i6 i8 j3 j4 j5 j7 j8 j9 k4 k5 k8 l7
    white: d7 e7 f7 h5 h7 h8 i7 i9 j6 k6 k7 l8 m6 m9 o11
    to_move: white
  - id: spot-overline-3843b194
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 810
    black: d12 e9 f5 f8 g5 g7 g8 g10 h7 h8 i8 i9 k9 l9 l11 m8 m12 n7
    white: d10 e8 e10 e11 f6 f7 f9 f10 f11 g9 h6 h9 h10 i7 i10 i11 j8 j10
    to_move: black
    answer: none
  - id: spot-overline-7b8230ba
    task: spot-overline
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 840
    black: e3 f4 g10 h6 h8 h9 i5 i7 j5 j7 j8 j9 k6 k10 l5 m6 n6
    white: g7 g8 g9 h5 h7 i4 i6 j6 k5 k7 k8 k9 l4 l7 l8 m4 m7
    to_move: black
