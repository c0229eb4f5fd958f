format: 1
title: Mark the defences (2)
puzzles:
  - id: mark-defences-2bde0df7
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 780
    black: g9 h8 h10 i7 i8
    white: f8 h9 i9 j8
    to_move: white
  - id: mark-defences-915a6315
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 780
    black: e6 e9 f7 h7 h8
    white: e8 f9 g6 g7 g8
    to_move: black
  - id: mark-defences-b8f38e87
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 780
    black: h7 h8 i8 j8 k9
    white: h9 i7 j7 j9
    to_move: white
  - id: mark-defences-d0b9be08
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 800
    black: h8 h11 i10 i11 j7 j12 k10
    white: h10 i9 i12 j8 j9 j10 j11
    to_move: black
  - id: mark-defences-23ca0de0
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 810
    black: h7 h8 i8 j8 j9 k7
    white: h9 i7 i9 j6 k8
    to_move: white
  - id: mark-defences-67b9e361
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 810
    black: g7 h7 h8 i7 i9
    white: g9 h6 i8 j10
    to_move: white
  - id: mark-defences-22c5d0ec
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 820
    black: g8 h8 h11 i8 i10
    white: g10 h9 i11 j9
    to_move: white
  - id: mark-defences-d6182333
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 820
    black: g5 h5 h6 h7 i5 i8 j6 k4 k5 k6
    white: f5 g6 h4 h8 h9 i7 j4 j5 l6
    to_move: white
  - id: mark-defences-57442636
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 830
    black: d9 e8 f8 f10 g5 h7 h9
    white: e9 f6 f7 f9 g6 g7 h8
    to_move: black
  - id: mark-defences-03bfa91d
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 840
    black: f10 f11 g9 j11
    white: g10 h8 h9 h10
    to_move: black
  - id: mark-defences-11e74dd8
    task: mark-defences
    rules: exact-five
    size: 19
    themes: [open-three, block-three]
    rating: 840
    black: i9 j9 k8 l10
    white: j8 j10 k9 l8
    to_move: black
  - id: mark-defences-31d829b5
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 840
    black: i8 j5 j8 k6
    white: j6 j7 k7 l7
    to_move: black
  - id: mark-defences-474d0348
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 840
    black: g8 h7 k8
    white: j11 k10 l9
    to_move: black
  - id: mark-defences-5e9092de
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 840
    black: f5 f6 f8 g8 h8
    white: f7 g5 g7 g9
    to_move: white
  - id: mark-defences-7113b148
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 840
    black: g9 h8 i6 j7 k8
    white: h7 i7 j8 j10
    to_move: white
  - id: mark-defences-74df0a5c
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 840
    black: g11 h8 h12 i10
    white: g10 h10 h11 i12
    to_move: black
  - id: mark-defences-8603292f
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 840
    black: f6 g6 g7 i7 j4
    white: e5 h6 h7 h8 i5
    to_move: black
  - id: mark-defences-bb12baa8
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 840
    black: g7 g8 i8 i10 j9 k10 k11
    white: h8 h9 i9 j7 j10 k8
    to_move: white
  - id: mark-defences-d21936c4
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 840
    black: h8 i8 i10
    white: i6 j7 k8
    to_move: black
  - id: mark-defences-d4e30034
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 840
    black: g9 h10 h11 j7
    white: g10 i9 i10 i11
    to_move: black
  - id: mark-defences-ee77f323
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 840
    black: g10 h7 h11 i9 i10 j10 j11
    white: g8 g11 h8 h9 h10 i8 j9
    to_move: black
  - id: mark-defences-fff6566b
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 840
    black: e5 f7 f8 h8
    white: e9 g6 g7 g8
    to_move: black
  - id: mark-defences-5be98e0b
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 850
    black: d9 e10 g6 g7 h6 i4 j5
    white: f11 h5 h7 i5 i6 i7 j7
    to_move: black
  - id: mark-defences-5f334324
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 850
    black: d8 e8 e9 e11 f10 g9 h8
    white: d12 e10 f8 f9 g10 i7
    to_move: white
  - id: mark-defences-7cce7175
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 850
    black: e6 e8 g8 h9 h10 i7 i9 j9 j10 j11 k8 k11 l10
    white: f7 g9 h7 h8 i8 i10 i11 j8 j12 k9 k12 l11 l12
    to_move: black
  - id: mark-defences-7ef39348
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 850
    black: g7 g9 i5 j6 k6
    white: h7 i6 j5 k5 k7
    to_move: black
  - id: mark-defences-b3e4e803
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 850
    black: g8 i7 i8 j5 j7 k6
    white: h7 h8 h9 i6 j6 l5
    to_move: black
  - id: mark-defences-d001f2d8
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 850
    black: h8 h9 i7 i11 j9 k8
    white: h7 h10 i8 i9 i10 j8
    to_move: black
  - id: mark-defences-92ce28da
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 860
    black: g9 h8 i7 i11 j12 l12 m11 m12
    white: f10 h10 j6 k10 k11 k12 l10 l11
    to_move: black
  - id: mark-defences-a5a36933
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 860
    black: f9 g7 h6 h8 h9 i8 j5
    white: g8 g9 h5 h7 i6 i9 j7
    to_move: black
  - id: mark-defences-22934c8e
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 870
    black: f8 h6 h7 h8 h9
    white: f10 g9 g10 h5 h10
    to_move: black
  - id: mark-defences-347e321d
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 870
    black: h9 i7 j7 j9
    white: g8 h7 i6 i8
    to_move: black
  - id: mark-defences-58db007d
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 870
    black: h9 i8 i10
    white: g10 h11 i12
    to_move: black
  - id: mark-defences-5b927593
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 870
    black: f7 g9 h8 i8
    white: f8 g7 g10 h6
    to_move: black
  - id: mark-defences-9886709c
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 870
    black: j4 j5 k5 l7
    white: j8 k7 l5 l6
    to_move: black
  - id: mark-defences-0d080cb3
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 880
    black: h8 j8 k9
    white: g9 h10 i11
    to_move: black
  - id: mark-defences-3e516329
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 880
    black: g6 i5 i6 i7 j7 k6 k7 k8
    white: g5 h5 h7 i4 i8 j6 l7
    to_move: white
  - id: mark-defences-4302d81e
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 880
    black: g6 g7 h6 h8 h10
    white: f8 h7 i7 i8 i9
    to_move: black
  - id: mark-defences-5bd0d31d
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 880
    black: f9 g9 h8 h10
    white: g7 g8 h7 i7
    to_move: black
  - id: mark-defences-b607a01b
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 880
    black: e13 f10 g8 h7 h9 h11 i7 i8 j8 j10
    white: f12 g9 g10 g11 h8 h10 i9 i10 i11 j9
    to_move: black
  - id: mark-defences-bdc2acdd
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 880
    black: h8 j8 j9 k7
    white: i6 i7 i8 k9
    to_move: black
  - id: mark-defences-125bf0d0
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 890
    black: f11 g9 g12 h9 h10 h11 h12 i11 j10
    white: f8 f12 g10 g11 h8 h13 i9 i10
    to_move: white
  - id: mark-defences-4a007f1f
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 890
    black: e8 e9 f7 f8 f10 g8 h8 h9 j12
    white: d8 e7 f9 g7 g9 h10 i8 i11
    to_move: white
  - id: mark-defences-af6e2836
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 890
    black: g8 g10 h7 h8
    white: g9 h9 i8 j9
    to_move: black
  - id: mark-defences-036bcde0
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 900
    black: f6 f7 g6
    white: i9 j9 k9
    to_move: black
  - id: mark-defences-072e73b5
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 900
    black: f6 f9 g10 h10
    white: g8 h8 h9 i8
    to_move: black
  - id: mark-defences-413abe09
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 900
    black: j7 k7 k8
    white: f9 g10 h11
    to_move: black
  - id: mark-defences-4723e93e
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 900
    black: e8 f9 g8
    white: i6 i7 i8
    to_move: black
  - id: mark-defences-54e61ed2
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 900
    black: i7 i8 j7 k8
    white: j8 j9 k9 l9
    to_move: black
  - id: mark-defences-5ad7c183
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 900
    black: d8 d9 e7 e9
    white: e8 f6 g7 h8
    to_move: black
  - id: mark-defences-6d95878f
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 900
    black: g6 g8 h7 i8 j10
    white: f5 j9 j11 k10 l9
    to_move: black
  - id: mark-defences-7f151433
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 900
    black: h8 h9 i7 k7
    white: g7 h6 i5 i9
    to_move: black
  - id: mark-defences-84eb34af
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 900
    black: f5 f10 g9 h8
    white: f9 g10 h9
    to_move: white
  - id: mark-defences-937a0532
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 900
    black: g8 h8 h9 i7
    white: h7 i8 j7 j9
    to_move: black
  - id: mark-defences-c3488a22
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 900
    black: h8 i8 i9 j9
    white: i11 j10 k6 k9
    to_move: black
  - id: mark-defences-c7bd23ef
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 900
    black: g9 h8 h9 i10 j8
    white: f8 g11 h11 i9 i11
    to_move: black
  - id: mark-defences-cbcd1622
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 900
    black: h8 i10 i11 j10 j11
    white: h11 i7 i8 j9 k10
    to_move: black
  - id: mark-defences-ea1e28e1
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 900
    black: f7 g6 h6 h8 i9
    white: f8 g7 g9 h9 h10
    to_move: black
  - id: mark-defences-f9a8c36f
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 900
    black: h10 i9 i11 j10
    white: h9 i10 j11 k9
    to_move: black
  - id: mark-defences-29dbad4d
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 910
    black: f9 g7 h6 h8 i8 j7
    white: g8 h7 i7 i9 j8 k7
    to_move: black
  - id: mark-defences-8e7a9a31
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 910
    black: h7 i8 j9 j10 j11 k8 k10 k11 l10
    white: f10 g6 i10 j8 j12 l9 l11 m10
    to_move: white
  - id: mark-defences-aefe2dcf
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 910
    black: d8 g7 g9 h9 i8 i10 j7
    white: e8 f8 f9 g8 h8 i7
    to_move: white
  - id: mark-defences-42c5ed1b
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 920
    black: g9 h8 h10 i10 i11 j9 j10 k8
    white: f8 f10 h9 i9 j11 k9 k10
    to_move: white
  - id: mark-defences-7a699ae4
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 930
    black: e5 f8 g6 g7 h5 h9 i6 j8
    white: f5 g8 g9 h6 h7 h8 i7 i8
    to_move: black
  - id: mark-defences-ae6f6adb
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 930
    black: d8 d9 d10 e8 e9 f7 f8 f10 g9
    white: c7 c8 d11 e7 e11 f9 g7 g10
    to_move: white
  - id: mark-defences-a9bbfbc8
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 940
    black: g6 h8 i8 i9
    white: g7 g10 i7 j7
    to_move: black
  - id: mark-defences-b471fe66
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 940
    black: d8 e8 f5 f9 g7 h6 h8 i4 i6
    white: e7 f6 f7 f8 g4 g5 g6 g9 h5
    to_move: black
  - id: mark-defences-d32f1496
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 940
    black: f7 f11 g7 g8 g9 h8 h10 i6 i7 i8
    white: f6 f8 f9 f10 g6 g10 h7 h9 j8
    to_move: white
  - id: mark-defences-00d08027
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 950
    black: e5 f4 f7 g4 g6 g8 h6 h7 i5 i7 j7 j10 l6
    white: e6 f5 f6 g5 g7 h4 h5 h8 i6 i9 j6 j8 k7
    to_move: black
  - id: mark-defences-5bec811e
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 950
    black: g8 g9 h7 h8 h9 i6 i10 j9 j10 j11 k10
    white: f7 h6 h10 h11 i7 i8 i9 j7 j12 k12
    to_move: white
  - id: mark-defences-82f88e91
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 950
    black: g8 h7 h8
    white: f5 f6 f8
    to_move: black
  - id: mark-defences-ac47290b
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 950
    black: h7 h9 h10 i6
    white: f8 f9 g10
    to_move: white
  - id: mark-defences-aef3d9d8
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 950
    black: f6 f7 f9 g7 g10 h7 h8 h9 h10 i6 i8
    white: e5 f8 g6 g8 g9 h6 h11 i7 i9 i10
    to_move: white
  - id: mark-defences-be795d4d
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 950
    black: f7 g6 h7
    white: e8 f9 h11
    to_move: black
  - id: mark-defences-acb173c7
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 960
    black: d8 e5 e8 f7 f8 f9 f11 g8 g9 g11 h6 h10 j9 j10
    white: c8 d9 e7 e9 f6 f10 g7 g10 h7 h8 h9 i9 i10 i11
    to_move: black
  - id: mark-defences-5efbebb4
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 970
    black: d14 e7 e9 e10 f8 f13 g9 g10 h8 i9
    white: e13 f9 f10 f11 f12 g7 g8 g11 h10
    to_move: white
  - id: mark-defences-14de5e03
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 1000
    black: e7 e10 f6 f11 g8 g9 g10 g11 h5 h6 h9 i7 i9 j8 j9
    white: e12 f7 f8 f9 f10 f12 g5 g6 g7 g12 h7 h8 h10 i8 k9
    to_move: black
  - id: mark-defences-38c419d8
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 1020
    black: c7 d7 d8 d10 e6 e8 f8 f9 f10 f11 g7 g9 h8 h9 h10 i8 j7 j8 j9
    white: c6 c8 d9 e7 e9 e11 f6 f7 f12 g8 g10 h7 h11 i7 i9 i11 k8 k9
    to_move: white
  - id: mark-defences-ea2307ad
    task: mark-defences
    rules: renju
    size: 15
    themes: [foul, stop-fork]
    rating: 1420
    black: f7 f9 g7 g10 h5 h8 h10 i8 i11 j5 j9 j11 k7
    white: g8 g9 h7 h9 i6 i7 i9 i10 j7 j8 j10 k8 k10
    to_move: black
  - id: mark-defences-08725364
    task: mark-defences
    rules: renju
    size: 19
    themes: [stop-fork]
    rating: 1440
    black: f9 h8 h9 i7 i8 j8 j9 j10 k10
    white: g8 g9 h7 i9 i10 j11 k8 k9
    to_move: white
  - id: mark-defences-5ecc222f
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-fork]
    rating: 1460
    black: e10 f7 g6 g9 g10 h9 h11 i6 i9 j8 k9 k10
    white: e8 f9 g7 g8 h6 h7 h10 i8 i10 j9 j10 k8
    to_move: black
  - id: mark-defences-36ceb3bf
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1480
    black: f8 g6 g7 g8 h5 i7 j6
    white: f6 g5 g9 h6 h7 h8 j9
    to_move: black
  - id: mark-defences-bf254d38
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1490
    black: g11 g12 i9 j10 j11 k8 k10 l10
    white: i10 j8 j9 k9 k11 l9 l11 m10
    to_move: black
  - id: mark-defences-518e03e0
    task: mark-defences
    rules: renju
    size: 15
    themes: [which-block, stop-fork]
    rating: 1780
    black: b12 c11 c13 d10 d11 e10 e14 f8 f9 f13 g12 h8 h9
    white: c12 d12 e9 e11 e12 e13 f10 f11 f12 f14 g10 h7 h11
    to_move: black
  - id: mark-defences-27c13d99
    task: mark-defences
    rules: renju
    size: 15
    themes: [which-block, stop-fork]
    rating: 1820
    black: h4 h8 i5 i6 i9 j6 k6 l7 m10
    white: g3 h6 j5 j7 j9 k8 l6 l9
    to_move: white
  - id: mark-defences-65393187
    task: mark-defences
    rules: renju
    size: 15
    themes: [which-block, stop-fork]
    rating: 1820
    black: e10 f10 g7 g8 g9 h8 i8
    white: f8 f9 g6 h9 i7 i9
    to_move: white
  - id: mark-defences-75b46f2b
    task: mark-defences
    rules: renju
    size: 15
    themes: [which-block, stop-fork]
    rating: 1820
    black: h8 i8 j5 j6 j8 k7 l6 l7 l8
    white: g8 i5 i9 j4 k5 k6 k8 l5
    to_move: white
  - id: mark-defences-9ab758ee
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [which-block, stop-fork]
    rating: 1820
    black: e9 f7 f8 g6 g9 h7 h8 h9 i7 i9
    white: e7 f6 f9 f10 g7 g8 h6 h10 j6
    to_move: white
  - id: mark-defences-8a2e1ffe
    task: mark-defences
    rules: renju
    size: 15
    themes: [which-block, stop-fork]
    rating: 1830
    black: e8 e9 f10 f11 g12 h8 h10
    white: e10 f9 g9 g10 g11 h9 h11
    to_move: black
  - id: mark-defences-a2eaef19
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [which-block, stop-fork]
    rating: 1860
    black: g4 g5 g7 h4 h5 h6 h7 i6 j4
    white: e5 e7 f4 g6 h3 h8 i5 j7
    to_move: white
  - id: mark-defences-1f4081d3
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [which-block, stop-fork]
    rating: 1890
    black: c7 d6 e6 e7 e8 f6 f8 g8 h5 h6 h7
    white: c5 c6 d8 e9 f7 g6 g7 h4 i6 i8
    to_move: white
  - id: mark-defences-cd138edc
    task: mark-defences
    rules: renju
    size: 15
    themes: [which-block, stop-fork]
    rating: 1890
    black: g8 g9 h7 h8 h9 i9
    white: g6 g7 h10 i7 j9
    to_move: white
  - id: mark-defences-08d76fd8
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [which-block, stop-fork]
    rating: 1900
    black: f11 g10 g12 g13 h12 i12 j10 j11 k8 k12 l11 m10
    white: g11 h11 h13 i10 i11 j7 j12 j13 k10 k11 l12
    to_move: white
  - id: mark-defences-37618dbf
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [which-block, stop-fork]
    rating: 1900
    black: e7 e9 f6 g6 h8 i7
    white: f8 g7 h6 h7 j5 j6
    to_move: black
  - id: mark-defences-b442c2f4
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [which-block, stop-fork]
    rating: 1900
    black: g5 g6 g7 g8 h3 h8 h9 i7 i9 i10 j9 j11
    white: f6 f7 g4 g9 h4 h5 h6 h7 i8 k9 k12
    to_move: white
  - id: mark-defences-00e2d683
    task: mark-defences
    rules: renju
    size: 15
    themes: [which-block, stop-fork]
    rating: 1910
    black: e6 f5 g6 g7 g8 h8
    white: f6 f8 g9 h6 h7
    to_move: white
  - id: mark-defences-4f561759
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [which-block, stop-fork]
    rating: 1910
    black: g11 h9 i7 i12 j8 j9
    white: h11 i9 i10 i11 j10 j11
    to_move: black
  - id: mark-defences-5dd93bb7
    task: mark-defences
    rules: renju
    size: 15
    themes: [which-block, stop-fork]
    rating: 1910
    black: d12 e9 f7 f12 g10 g11 h8 h10 i9 i11 j9 j11 l10
    white: e11 e13 f9 f10 g8 g9 g12 h9 h11 i10 j8 j10 k10
    to_move: black
  - id: mark-defences-ec214223
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [which-block, stop-fork]
    rating: 1920
    black: i9 i10 i11 j8 j10 j11 k7 k9 k10 l10 n11
    white: h10 i7 i8 j9 k8 k11 l8 l11 m10 m11
    to_move: white
  - id: mark-defences-32ff4748
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [which-block, stop-fork]
    rating: 1950
    black: e5 e6 e8 f5 f7 g5 g6 h7
    white: e4 e7 e9 f6 g7 h5 i8
    to_move: white
  - id: mark-defences-5e425b19
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [which-block, stop-fork]
    rating: 1950
    black: g7 h5 h6 h8 i6 i8 i9 j6 k7 k8
    white: f6 f8 g6 g9 h7 i5 i7 j7 j8
    to_move: white
  - id: mark-defences-6d11104b
    task: mark-defences
    rules: renju
    size: 15
    themes: [foul, which-block, stop-fork]
    rating: 1960
    black: h7 h8 h9 i8 j10 k9
    white: g7 g8 h6 h10 i7 j8
    to_move: black
  - id: mark-defences-acb335dd
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [which-block, stop-fork]
    rating: 1960
    black: g7 g10 g12 h7 h12 i9 i13 j11 j12 k8 k10
    white: g11 h10 h11 i10 i11 i12 j9 j10 k9 l9 l10
    to_move: black
  - id: mark-defences-1ab0cb90
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [which-block, stop-fork]
    rating: 1980
    black: g5 g7 h6 h8 i3 i5 i6 j5
    white: f8 h5 h7 i4 i7 j4 j6 k5
    to_move: black
  - id: mark-defences-efe7c6cf
    task: mark-defences
    rules: exact-five
    size: 19
    themes: [which-block, stop-fork]
    rating: 1980
    black: i10 j9 k8 k10 l7 l8 m7 m10
    white: h11 k7 l9 l11 m6 m8 m9
    to_move: white
  - id: mark-defences-f5c5f160
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [which-block, stop-fork]
    rating: 1980
    black: g9 h4 i6 i7 j5 j9 k5 k6
    white: i5 j6 j7 j8 k4 k7 k8 l7
    to_move: black
  - id: mark-defences-2d934289
    task: mark-defences
    rules: renju
    size: 19
    themes: [which-block, stop-fork]
    rating: 1990
    black: h10 i9 j9 j10 j11 k10
    white: i10 i11 i12 j8 j12 k11
    to_move: black
  - id: mark-defences-77bb9f81
    task: mark-defences
    rules: renju
    size: 15
    themes: [which-block, stop-fork]
    rating: 2010
    black: f10 g7 g8 h8 h9
    white: f7 f8 f9 g6 h7
    to_move: black
  - id: mark-defences-400ac997
    task: mark-defences
    rules: renju
    size: 19
    themes: [which-block, stop-fork]
    rating: 2020
    black: i7 i8 j9 j10 j11 k10 l8 m11
    white: h7 j8 j12 k8 k9 l9 l10
    to_move: white
  - id: mark-defences-d6778a28
    task: mark-defences
    rules: renju
    size: 15
    themes: [which-block, stop-fork, counter-four]
    rating: 2060
    black: g10 h8 h9 h10 i9 i10 j9
    white: g9 g11 h7 i8 i11 j10
    to_move: white
  - id: mark-defences-c1f5ff68
    task: mark-defences
    rules: renju
    size: 15
    themes: [which-block, stop-fork, counter-four]
    rating: 2150
    black: d6 f8 g7 g9 h6 h8 i8
    white: e7 e9 h7 i6 i7 j8
    to_move: white
