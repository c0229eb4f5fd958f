format: 1
title: Threaten a 4-3 (2)
puzzles:
  - id: threaten-4-3-c74cb43d
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1320
    black: g7 h5 i6 i10 j7
    white: f10 h6 i5 i7 k8
    to_move: black
  - id: threaten-4-3-b2b205c7
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1340
    black: h5 i7 i8 j7 k7
    white: h8 i6 i9 j8 l7
    to_move: black
  - id: threaten-4-3-6d2652c7
    task: threaten-4-3
    rules: freestyle
    size: 19
    themes: [four-three, mise]
    rating: 1350
    black: g11 h9 h11 i9 i11 j10
    white: f11 g9 h8 h10 i10 k9
    to_move: black
  - id: threaten-4-3-9aaa8e3c
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1350
    black: e7 f9 g8 h6 h7
    white: f8 g7 g9 h8 i6
    to_move: black
  - id: threaten-4-3-00cba1ee
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1370
    black: h8 h9 i8 i9 i10
    white: g8 i11 j9 k10 k11
    to_move: black
  - id: threaten-4-3-6a12c255
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1370
    black: f6 g4 g5 g6 h4
    white: e7 g3 g9 h5 h6
    to_move: black
  - id: threaten-4-3-8ff34dc5
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1370
    black: g8 g9 h9 i9 j8
    white: f9 h8 h10 i7 i10
    to_move: black
  - id: threaten-4-3-de6c07af
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1370
    black: e6 f7 g7 g8 h7
    white: f5 f9 h8 h9 i7
    to_move: black
  - id: threaten-4-3-f1087aca
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1370
    black: g9 g10 h10 h11 i10
    white: g11 g12 h9 i11 j10
    to_move: black
  - id: threaten-4-3-399d4789
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1380
    black: e9 g9 h7 h8 h9 i6
    white: f9 g7 g8 h6 i7 k10
    to_move: black
  - id: threaten-4-3-847c2278
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1380
    black: g6 h6 i6 i7 j8
    white: g9 i8 j6 j10 k9
    to_move: black
  - id: threaten-4-3-963ebd20
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1380
    black: f8 g7 h6 h8 h9 i9
    white: e9 f6 f10 g9 h10 i8
    to_move: black
  - id: threaten-4-3-f8dc6db0
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1380
    black: f9 g9 g10 h8 h11 i9
    white: e8 f10 f11 g11 h9 j7
    to_move: black
  - id: threaten-4-3-fc8f4e41
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1380
    black: f7 g7 h7 h8 h9 i9
    white: e8 e9 f6 f11 h6 i7
    to_move: black
  - id: threaten-4-3-7746a75a
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1390
    black: i8 j6 j7 k5 k6 k7 l6
    white: i5 i6 i7 j8 j9 k8 l5
    to_move: black
  - id: threaten-4-3-0292d807
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1400
    black: i9 j7 j8 j9 k9
    white: f6 g7 h10 j10 l9
    to_move: black
  - id: threaten-4-3-253ca9f3
    task: threaten-4-3
    rules: renju
    size: 19
    themes: [four-three, mise]
    rating: 1400
    black: i12 j10 k11 k13 l12
    white: i9 i10 i11 j12 j14
    to_move: black
  - id: threaten-4-3-399b2442
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1400
    black: g9 h8 h10 i9 j8
    white: h6 h9 i7 i8 k7
    to_move: black
  - id: threaten-4-3-45d215d1
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1400
    black: f7 f8 g7 h5 h6 h7 i6 j6
    white: e9 g6 g8 h4 h8 i5 i7 i8
    to_move: black
  - id: threaten-4-3-61183d59
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1400
    black: f8 g8 g9 g10 h8
    white: f10 f11 g7 h7 i8
    to_move: black
  - id: threaten-4-3-98fdcbb4
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1400
    black: d5 e5 e6 e7 f7 f8 f9 g7
    white: d6 d7 e8 f6 f10 g6 g8 h7
    to_move: black
  - id: threaten-4-3-c1b615ca
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1400
    black: i9 j6 j7 j8 k7 l7 l8
    white: g6 i7 j9 k8 l6 m7 m9
    to_move: black
  - id: threaten-4-3-c8d5f527
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1400
    black: g8 h7 h8 i8 j9
    white: f9 h9 j8 j10 k10
    to_move: black
  - id: threaten-4-3-e4247cf9
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1400
    black: d9 e7 e8 e9 f9
    white: d7 e10 f7 f10 g9
    to_move: black
  - id: threaten-4-3-3af1029e
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1410
    black: g10 h8 h9 j8
    white: g8 h10 i9 j10
    to_move: black
  - id: threaten-4-3-58ab1099
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1410
    black: d10 e11 f6 f9 f10 g10 h8 h10 i9
    white: e8 e9 e10 f8 g7 g9 g11 h9
    to_move: white
  - id: threaten-4-3-6141300c
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1410
    black: f10 h7 i7 i9 j8
    white: f11 g7 h6 h8 i8
    to_move: black
  - id: threaten-4-3-a82a6295
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1410
    black: f8 g6 g11 h7 h8 h9 i6 i8 i10
    white: f5 f10 g7 g8 g9 g10 h6 h10 i5
    to_move: black
  - id: threaten-4-3-b4c74482
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1410
    black: g9 h8 i7 j8 k7 k9
    white: g7 i9 j6 j7 k8 l10
    to_move: black
  - id: threaten-4-3-c6423921
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1410
    black: g6 g7 h10 i8 i10 j9 j10 j11 k9
    white: g8 h9 h11 i9 i11 j8 j12 k8 k10
    to_move: black
  - id: threaten-4-3-e023b63a
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1410
    black: f6 g5 g6 g7 h5 h9 i4 i5 i6
    white: e7 f5 g4 g8 h6 h7 i7 i9 j3
    to_move: black
  - id: threaten-4-3-0edf5037
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: f8 h7 h8 i9 j8
    white: g7 h6 i5 i7 i8
    to_move: black
  - id: threaten-4-3-4e6d13c1
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: g9 i8 i10 j9
    white: g6 g7 g8 i7
    to_move: black
  - id: threaten-4-3-62aac6bd
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: i11 j10 j11 k8 k9
    white: h11 i9 i10 j9 l8
    to_move: black
  - id: threaten-4-3-68e35fdc
    task: threaten-4-3
    rules: renju
    size: 19
    themes: [four-three, mise]
    rating: 1420
    black: j10 k9 k11 l10 m9
    white: h9 i9 j8 k10 n8
    to_move: black
  - id: threaten-4-3-8080ed3b
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: f7 g8 g10 h7
    white: e7 e8 f9 h9
    to_move: black
  - id: threaten-4-3-88a32a17
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: f7 f9 g7 h8 i8
    white: g8 h7 i9 i10 i11
    to_move: black
  - id: threaten-4-3-9949dc2c
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: e9 f10 g11 h10 i9
    white: d8 f7 f8 f12 h8
    to_move: black
  - id: threaten-4-3-ac0738b1
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: e6 e7 f7 g7 h6
    white: d7 e5 g5 h7 i7
    to_move: black
  - id: threaten-4-3-bfe528b1
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: g6 g7 h8 i7
    white: g5 h6 h7 i6
    to_move: black
  - id: threaten-4-3-16dbfeb5
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: f6 f7 f8 g6 g9 h8
    white: f5 f9 g5 g7 g8 h6
    to_move: black
  - id: threaten-4-3-2149260f
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: c11 d9 d13 e8 e10 f7 f9 f10 f13 g9 h9
    white: c10 d10 d11 e9 e11 e12 e13 f11 g8 g10 i6
    to_move: black
  - id: threaten-4-3-3693f33f
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: f7 g6 g8 g10 h8 i7
    white: g7 h7 h9 i8 j6 j7
    to_move: black
  - id: threaten-4-3-4868828a
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: f7 g6 g9 h7 h8 i8
    white: f5 f10 g7 g8 h9 i10
    to_move: black
  - id: threaten-4-3-4e056179
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: d10 f9 g9 g10 h8 i9
    white: e9 f8 g7 h10 h11 i8
    to_move: black
  - id: threaten-4-3-7175c3c3
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: g9 h8 h9 i8 i9 j7
    white: g6 g7 h6 i7 j9 k6
    to_move: black
  - id: threaten-4-3-7f5a5ec2
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: f9 g8 h11 i8 j10 k9
    white: h9 i9 i10 i11 j8 j9
    to_move: black
  - id: threaten-4-3-9bbbf1c3
    task: threaten-4-3
    rules: renju
    size: 19
    themes: [four-three, mise]
    rating: 1430
    black: j10 j13 k12 k13 k14 l11
    white: h10 h12 i14 j12 k11 k15
    to_move: black
  - id: threaten-4-3-c84a751d
    task: threaten-4-3
    rules: exact-five
    size: 19
    themes: [four-three, mise]
    rating: 1430
    black: h11 i11 j8 j10 j11 j12 k9 k13
    white: h9 h10 h12 i10 i12 j9 j13 k11
    to_move: black
  - id: threaten-4-3-0ac53e93
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: f9 g6 g7 g9 h6 h8 h9
    white: e9 e10 f6 f8 g8 h7 i8
    to_move: black
  - id: threaten-4-3-95e57e28
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: f7 h3 h8 i7 j6 k7 l5
    white: i4 j5 j7 k4 k5 k6
    to_move: white
  - id: threaten-4-3-95f371a8
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: e9 f9 i8 i9 i10 j8 j12 k7 l8
    white: g9 h10 i7 i11 j9 j10 k8 k9 k10
    to_move: black
  - id: threaten-4-3-a7feea7f
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: f9 f10 g7 g11 h12 i9 i11 i13 j8 k10
    white: e9 f8 g9 h10 h11 i8 i10 j10 j14
    to_move: white
  - id: threaten-4-3-a9fe5c18
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: g10 h7 h11 i8 i9 j10 j11
    white: g8 h8 h9 h10 i10 i11 j9
    to_move: black
  - id: threaten-4-3-dc36efca
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: f8 f9 g7 h9 i10 j8 j9
    white: g8 h7 h8 i8 i9 j7 k8
    to_move: black
  - id: threaten-4-3-135bdcbe
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1450
    black: e9 g8 h7 h8 h9 i5 i9 k9
    white: g6 g7 g9 h6 h10 i7 i8
    to_move: white
  - id: threaten-4-3-4793905d
    task: threaten-4-3
    rules: freestyle
    size: 19
    themes: [four-three, mise]
    rating: 1450
    black: h6 i10 j9 j12 k8 k10 l8 m11
    white: i7 i8 j8 k9 l7 l9 l10 l11
    to_move: black
  - id: threaten-4-3-4f4ba51e
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1450
    black: f9 g9 g10 h8 h10 i10 i11 j9
    white: f7 f8 f10 g8 g11 h9 j10
    to_move: white
  - id: threaten-4-3-63e276a9
    task: threaten-4-3
    rules: exact-five
    size: 19
    themes: [four-three, mise]
    rating: 1450
    black: h9 h11 h13 i9 i13 j8 j10 j12 k11 l12
    white: g13 h8 h10 h14 i8 i10 i12 j11 k9 m13
    to_move: black
  - id: threaten-4-3-7d306deb
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1450
    black: f7 g7 g9 g10 h8 i6 i8 i10
    white: f8 f9 g6 g8 h7 h9 h10 i9
    to_move: black
  - id: threaten-4-3-868281bd
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1450
    black: d11 e9 f10 f11 g10 h7 h9 h10
    white: e10 e11 e12 f9 g8 g11 h11 i8
    to_move: black
  - id: threaten-4-3-17045cb9
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1460
    black: e8 g8 g9 g12 h7 h9 h10 i9 j8
    white: f9 g7 g10 g11 h8 h11 i8 i10 j9
    to_move: black
  - id: threaten-4-3-2803dd73
    task: threaten-4-3
    rules: renju
    size: 19
    themes: [four-three, mise]
    rating: 1460
    black: h9 h11 i8 j8 j10 k7 k10 l9 m8
    white: i9 i10 j9 j11 k6 k8 k9 l10 n7
    to_move: black
  - id: threaten-4-3-287efbbc
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1460
    black: g7 g9 h9 i8 i10 j11 k7 k9 k10
    white: g8 h7 h8 i7 j7 j9 j10 k8 k12
    to_move: black
  - id: threaten-4-3-2f0f7213
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1460
    black: f9 g9 g10 g11 h8 h10 h11 i10 j9
    white: e8 e9 f8 f10 g12 h9 i9 j10
    to_move: white
  - id: threaten-4-3-4cb57253
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1460
    black: e9 f9 f10 f11 f12 g8 g11 g12 g13 h8 h13 i10 i11 j9
    white: e10 f8 f13 g7 g9 g10 h9 h10 h11 h12 i8 i9 i12
    to_move: white
  - id: threaten-4-3-9dc2fb65
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1460
    black: g10 h8 h12 i10 i11 j8 j9 j10 k8
    white: g8 h9 h10 h11 i9 j6 j11 k9 k10
    to_move: black
  - id: threaten-4-3-ba29454e
    task: threaten-4-3
    rules: freestyle
    size: 19
    themes: [four-three, mise]
    rating: 1460
    black: i9 i12 i14 j9 j11 k9 k13 l10 m10
    white: h13 i13 j12 j13 k10 k11 k12 l9 l11
    to_move: black
  - id: threaten-4-3-146c9b93
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1470
    black: e8 f5 f7 f8 f9 g5 g6 g7 g10 h6 h7 h8 i5 i9 j7
    white: d7 e6 e7 e9 f6 f10 g4 g8 h5 h9 i6 i7 i8 j4
    to_move: white
  - id: threaten-4-3-1b697a66
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1470
    black: e3 e6 e9 e10 f7 f11 g7 g9 g10 h4 h7 h8 h9 i10 j8
    white: e7 e12 f4 f6 f8 f9 f10 g5 g8 h6 h10 i7 i8 i9
    to_move: white
  - id: threaten-4-3-310c213a
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1470
    black: f7 g8 h6 h8 i8 j7 j9 k9 l6 l8
    white: h7 h9 i5 i6 i7 i9 j8 k7 l5
    to_move: white
  - id: threaten-4-3-ba951288
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1470
    black: g7 h7 i4 i5 i6 i8 j6 j8 k7 k8
    white: g6 h4 h5 h6 h8 i7 j5 j7 l6 l8
    to_move: black
  - id: threaten-4-3-2a330c98
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1480
    black: e10 g5 h2 h7 i4 i5 i8 j6 j7 k7 l10
    white: g6 h3 h4 h5 h6 i6 i7 j8 k6 l8
    to_move: white
  - id: threaten-4-3-6a8a2c1a
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1480
    black: g4 g6 h8 i3 i7 j4 j5 j6 k6 k8 l7
    white: g5 h5 h7 i4 i5 i6 j3 j7 k5 k7 m8
    to_move: black
  - id: threaten-4-3-ad4ff8ce
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1480
    black: f9 g8 g10 h10 i9 i11 j9 j10 j11 k8 k9 k11 l9 n10
    white: f6 g11 h8 h9 i8 i10 j8 j12 k7 k10 l8 l11 m9
    to_move: white
  - id: threaten-4-3-96d86760
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1490
    black: d8 f8 g6 h5 h6 h8 i3 i4 i6 i7 j4 j7 k5 k6 k7
    white: e7 f6 f7 f9 g5 h4 h7 i5 i8 j3 j5 j6 k8 l6
    to_move: white
  - id: threaten-4-3-01c2c6c7
    task: threaten-4-3
    rules: exact-five
    size: 19
    themes: [four-three, mise]
    rating: 1500
    black: f10 g11 h8 h9 h10 i6 i7 i10 i12 j8 j9 j10 k9 l9 l10 m9 m10 n8
    white: g6 g9 g10 h6 h7 h11 h12 i8 i9 i11 j7 j11 k10 l8 m11 n9 o7
    to_move: white
  - id: threaten-4-3-6627c506
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1500
    black: g4 g6 g10 h3 h8 h10 i5 i6 i9 i11 j6 j7 j8 j9 j11 k5 k6 k8
    white: g9 g11 h4 h5 h6 h9 i4 i8 i10 j5 j10 k7 k9 k11 l4 l6 m10
    to_move: white
  - id: threaten-4-3-b05dc1c6
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1500
    black: d5 e3 f6 g3 g6 g7 h5 h7 i4 i7 j4 j6 k4
    white: e5 f3 f4 f5 f7 g5 h4 h6 i5 j3 k5 k7 l4
    to_move: black
  - id: threaten-4-3-32d8fe77
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1540
    black: c12 d10 e9 e11 f8 f11 f13 g8 g9 g10 h7 h8 h10 i8 j10 k8 l9
    white: c10 d11 e8 e10 e12 f9 f10 f12 g7 g11 h9 i9 i11 j8 j9 k9
    to_move: white
  - id: threaten-4-3-97324502
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1870
    black: g10 h8 h11 i8 i9 i11 j8 j10 j11
    white: g8 h9 h10 i7 i10 j9 k11 l8
    to_move: white
  - id: threaten-4-3-689ae72c
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1880
    black: h4 i7 i10 j7 j8 k5 k7
    white: i5 i8 j6 j9 k8 l7
    to_move: white
  - id: threaten-4-3-813830cf
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1880
    black: i11 j10 j12 k9 k12
    white: i10 i12 j11 k8 l8
    to_move: black
  - id: threaten-4-3-dfc7f03b
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1880
    black: f7 g6 h6 h8 i6 j4
    white: g7 i5 j5 j6 j7
    to_move: white
  - id: threaten-4-3-efe9d95f
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1880
    black: e9 h8 h10 i9 j10
    white: e8 f8 f10 g7 g11
    to_move: black
  - id: threaten-4-3-019370f0
    task: threaten-4-3
    rules: exact-five
    size: 19
    themes: [four-three, mise]
    rating: 1900
    black: h7 h10 h11 i7 i8 i9 j10 k7 k11 l7
    white: h8 i10 j7 j8 j9 k8 k9 k10 l8 m7
    to_move: black
  - id: threaten-4-3-4934c4b5
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1930
    black: f10 g9 h8 i9 j10 k10 l10
    white: e11 i7 i10 i11 j8 k9 k11
    to_move: black
  - id: threaten-4-3-73519a5f
    task: threaten-4-3
    rules: renju
    size: 19
    themes: [four-three, mise]
    rating: 1960
    black: i9 i10 j8 j10 j12 k11 k13 l11 m14
    white: h8 i12 i13 j11 j13 k12 l12 l13
    to_move: white
  - id: threaten-4-3-44134d15
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1980
    black: g6 g10 i8 i9 i10
    white: f8 g7 g8 h9 i11
    to_move: black
  - id: threaten-4-3-be847a84
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 2040
    black: d6 e3 e7 f5 f6 f7 g4 g6 g7 g8 h6 h7 i3 i8 i9 j6 j7 k5 k6
    white: d7 e4 e5 e6 f4 f8 g3 g5 g9 h3 h5 h8 h9 i4 i5 i6 i7 j5 j9
    to_move: black
