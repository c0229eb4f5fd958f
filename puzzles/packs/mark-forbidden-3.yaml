format: 1
title: Mark the fouls (3 of 3)
puzzles:
  - id: mark-forbidden-d7553fd7
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1370
    black: g10 h6 h7 h8 h9 i5 i9 j7 j8 k5 k8 l10 m5 o5
    white: g7 g9 h5 h10 i6 i7 i8 i10 j6 j9 j10 k9 k10 l9
    to_move: black
  - id: mark-forbidden-03f6141a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1380
    black: e9 f10 g7 g8 h5 h8 h9 h10 i6
    white: d12 f8 g11 h6 h7 h11 i5 i8 j6
    to_move: black
  - id: mark-forbidden-bd922d48
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1380
    black: b9 d9 e8 f9 g8 g10 h7 h8 h9 h11 i8 j8
    white: d7 e10 f8 f11 h6 h10 i6 i7 i10 i12 j9 k8
    to_move: black
  - id: mark-forbidden-e75720c0
    task: mark-forbidden
    rules: renju
    size: 19
    themes: [double-three, foul, false-three]
    rating: 1380
    black: i12 i13 j10 j11 k8 k10 l8 l11
    white: h13 i14 j7 j13 l9 l10 m7 m10
    to_move: black
  - id: mark-forbidden-f1c70cca
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1380
    black: d8 e8 f5 f6 f7 f8 g5 g6 g9 h7 h8 j2
    white: c8 c9 d9 e5 f4 f9 g7 g8 h5 h6 i8 j9
    to_move: black
  - id: mark-forbidden-225b0b41
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1390
    black: c8 d6 e6 e7 e8 e9 f6 f9 g4 g5 g7 h6 h8 i2 i5 j9
    white: c6 d8 e5 e10 f4 f7 f8 g6 g8 g9 g10 h4 h5 h9 i9 j4
    to_move: black
  - id: mark-forbidden-307e8050
    task: mark-forbidden
    rules: renju
    size: 19
    themes: [double-three, foul, false-three]
    rating: 1390
    black: g12 h10 h12 h13 i7 i8 i12 j7 j10 j11 k8 k9 l8 l9 m9 n8
    white: g14 h11 i6 i9 i10 i11 j8 j9 j12 k10 m7 m8 m10 m12 n9 p6
    to_move: black
  - id: mark-forbidden-69425ae2
    task: mark-forbidden
    rules: renju
    size: 19
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1390
    black: h7 i7 i9 j4 j6 j8 j10 k5 k9
    white: h6 h8 i8 i10 k7 k8 k11 l4 l10
    to_move: black
  - id: mark-forbidden-8b8a8118
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1400
    black: d6 e7 e8 f7 f9 f10 f11 f12 g6 g7 g8 h8 h10 i11
    white: c6 d9 e6 e9 f6 f8 f13 g5 g9 h5 h6 h7 h9 i12
    to_move: black
  - id: mark-forbidden-ce8d4ea1
    task: mark-forbidden
    rules: renju
    size: 19
    themes: [double-four, one-line-double-four, foul]
    rating: 1400
    black: f9 g12 h11 i10 j4 j7 j8 j10 j12 j13
    white: f13 g9 g10 g11 h9 h10 i8 i9 i11 j11
    to_move: black
  - id: mark-forbidden-2623017b
    task: mark-forbidden
    rules: renju
    size: 19
    themes: [double-three, foul, false-three]
    rating: 1410
    black: h8 h10 i5 i6 i10 j7 j10 k6 k7 k9 l8 m6 m8 n8 o7
    white: h6 h12 i11 j6 j9 k8 k10 l7 l9 l10 m7 m9 m10 n7 o8
    to_move: black
  - id: mark-forbidden-706c4938
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1410
    black: b6 d6 e8 e9 e10 e12 f6 f7 f11 g7 g9 g10 g11 g13 h6 h8
    white: d9 d10 d13 e5 e7 e11 f8 f9 f10 f12 g8 g12 h7 h9 h10 i9
    to_move: black
  - id: mark-forbidden-1acdd67f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1420
    black: g11 h8 h10 i10 i11 j12 j13 k12
    white: g9 g10 i7 i13 j7 j10 j14 k13
    to_move: black
  - id: mark-forbidden-5b8eb2e5
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1420
    black: g9 g10 h8 h9 i9 i10
    white: e9 e10 f9 j9 j11 k10
    to_move: black
  - id: mark-forbidden-73289f0a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1440
    black: d4 g4 h4 h5 h8 i5 i6 i7 j4 j5 j6 k6
    white: f5 f6 g3 g5 g9 h6 i8 j3 j7 k5 k7 l6
    to_move: black
  - id: mark-forbidden-8c0fb4ae
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1440
    black: b9 d7 e8 e9 f5 f6 g3 g8 h3 h8 h9 i6 i7 i8 j4 k7
    white: e7 f7 f8 f9 g5 g6 g7 h4 h5 h6 h7 i3 i5 i9 j6 j8
    to_move: black
  - id: mark-forbidden-d202a839
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1440
    black: d7 d10 f7 g6 h8 h11 i6 i8 i9 j7 j8 k6 k10 k12 l7
    white: g5 g8 h6 h7 h9 h10 i7 i10 j6 j9 j11 k7 k8 k14 l5
    to_move: black
  - id: mark-forbidden-9c876839
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1460
    black: c6 d7 e7 e9 f7 f8 g5 g9 h6 h8 i4 i5 i6 i8 j6 k7
    white: c9 d6 g6 g7 g8 h4 h7 h10 i3 i7 i9 j5 j7 k6 l6 l8
    to_move: black
  - id: mark-forbidden-d55fdbe9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1460
    black: f9 g7 g9 g10 h7 h8 h9 i7 i9
    white: e7 e9 f6 f7 f10 g8 h6 h10 j9
    to_move: black
  - id: mark-forbidden-0ffa042f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul, false-three]
    rating: 1470
    black: f5 g7 g8 g9 h5 h8 j5 l5
    white: f8 f9 g6 g10 h6 h7 i7 i8
    to_move: black
  - id: mark-forbidden-4df1e940
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1470
    black: e9 g9 g11 h5 h8 h9 i9 i11 j9 j10 k6 k10 l9 m11
    white: e13 f9 g7 g10 h6 i6 j7 j11 k7 k8 k9 k11 l10 l11
    to_move: black
  - id: mark-forbidden-5a7eb986
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1470
    black: e6 f7 g10 h7 h8 h10 i6
    white: e5 f6 g6 g7 h6 i8
    to_move: white
  - id: mark-forbidden-ea3eac48
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1480
    black: f7 g6 g9 h6 h7 h8 i6 i8
    white: e8 f6 f8 f9 g7 g8 h9 j9
    to_move: black
  - id: mark-forbidden-3e58a02e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1490
    black: h8 i7 i10 j7 j9 j10 j11 k8 k10
    white: g10 h9 h11 i6 i8 i9 j8 j12 l10
    to_move: black
  - id: mark-forbidden-ee6ab6fd
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1500
    black: e5 e7 e8 f4 f6 g5 g7 h8 i7 j6
    white: d4 d8 e4 e6 g6 g9 h4 h6 i6 i9
    to_move: black
  - id: mark-forbidden-162df475
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1530
    black: g7 g8 h5 h6 h8 i3 i4 i5 i7 i8 j5 j7 m7
    white: f8 g5 g6 g9 h7 i2 i6 j4 j6 j8 k5 k8 l6
    to_move: black
  - id: mark-forbidden-6192b67c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul, false-three]
    rating: 1540
    black: c7 d9 d10 e9 f5 f7 f9 g7 g8 h5 h7 h8 h10 i7 i8 i9 j4 j9
    white: a5 c9 e7 e8 e10 f11 g6 g9 g10 g11 h9 i6 i10 j7 j8 j10 k9 k10
    to_move: black
  - id: mark-forbidden-36621a65
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1550
    black: d8 d9 e9 f7 f8 f9 f10 f12 g5 g9 g10 g11 h7 h8 h10
    white: c7 c9 e10 e11 e13 f6 f11 g6 g7 g8 g12 h9 h12 i8 i11
    to_move: black
  - id: mark-forbidden-99dea886
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul, false-three]
    rating: 1590
    black: f10 g11 h4 h6 h8 h10 i5 i7 i10 k6
    white: e10 g9 g10 h11 h12 i3 i9 i11 j4 j11
    to_move: black
  - id: mark-forbidden-d571aebb
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul, false-three, nested]
    rating: 1620
    black: f7 g5 g7 g9 h8 i5 i8 i10 j11
    white: e5 f6 h5 h7 i7 i9 j6 k5 k12
    to_move: black
  - id: mark-forbidden-2b8421c2
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1630
    black: b11 c8 c9 d8 d9 e9 e10 h8
    white: b7 b9 c7 f9 f10 g8 g9 h9
    to_move: black
  - id: mark-forbidden-edb025e5
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1630
    black: e3 e6 f4 f5 g3 g6 h8 i5
    white: e4 f3 f6 f7 h2 h4 h7 i6
    to_move: black
  - id: mark-forbidden-068dd9e9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1640
    black: h7 h8 i9 j7 j8 k6 k9 k10
    white: g7 g9 h6 i7 k7 k11 l9 l10
    to_move: black
  - id: mark-forbidden-6d732d0e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1640
    black: h8 j6 j7 k6 k7 l4 l5 m5
    white: i7 i8 k3 k4 k5 k8 k10 m4
    to_move: black
  - id: mark-forbidden-091dba24
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1660
    black: g8 h8 h9 i9 i12 j9 j12 k10
    white: e6 g9 g10 h7 h10 i8 i11 k9
    to_move: black
  - id: mark-forbidden-68365fb0
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1660
    black: d9 f7 f9 g7 g8 h6 h8 j10
    white: e10 g6 h7 h9 i9 k10 l10 m10
    to_move: black
  - id: mark-forbidden-6ae71e37
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1660
    black: d13 e10 e12 f9 f10 g9 h8 h13 i7 l8
    white: d11 e9 e11 g8 h7 i8 j6 j8 k7 k8
    to_move: black
  - id: mark-forbidden-827942b1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1660
    black: e4 e9 e10 f5 f6 f11 g8 g12 h8 i7 j7
    white: d8 d9 e8 e11 f4 f8 f10 g9 g10 g11 h13
    to_move: black
  - id: mark-forbidden-d4da8fdf
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1660
    black: d6 e7 f7 f8 g6 g7 g8 h4 h8 h9 k7
    white: c5 d7 e6 e8 f4 f10 g9 h7 i7 i8 j7
    to_move: black
  - id: mark-forbidden-6288a86f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1670
    black: c9 c11 e11 e12 f11 f13 g11 h8 h11 i8 j9 j12
    white: f12 g9 g10 g12 h7 h9 h12 i9 i10 i11 j8 k10
    to_move: black
  - id: mark-forbidden-6dba2fa1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1670
    black: g5 h8 h9 j4 j8 j9 j11 j12 j13 k11 l5
    white: h7 i8 i10 i13 j5 j6 j7 j14 k5 k6 l11
    to_move: black
  - id: mark-forbidden-78d2ffc5
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1310
    black: f8 f9 g8 h8 h9 i8 i9 i10 i11 j9 l8
    white: e8 f6 f7 g9 h10 i7 i12 j7 j8 j11 l12
    to_move: black
  - id: mark-forbidden-f15bcb44
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1670
    black: e8 e10 f11 f12 g10 g11 h8 h12
    white: d9 g7 g8 g9 g12 h7 h9 h11
    to_move: black
  - id: mark-forbidden-6522216d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1680
    black: h8 i9 j10 j11 k10 l12 l13 m11 m13
    white: f7 g7 g9 h9 h10 i10 j9 k9 k13
    to_move: black
  - id: mark-forbidden-7c0ba55d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1680
    black: e8 h8 i7 j5 j8 k4 k6 l6 m7
    white: h5 h9 i4 i8 i9 k7 l5 l7 n8
    to_move: black
  - id: mark-forbidden-ea5b02ff
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1680
    black: f5 f8 h4 h5 h6 h8 h9 i4 i8 j12
    white: f9 g4 g5 g8 g9 h3 h10 i9 i10 i11
    to_move: black
  - id: mark-forbidden-f2d7718b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1680
    black: h8 j5 j6 j8 k5 k7 m6 m7 m8
    white: i7 i8 j9 j10 l4 l5 l8 m5 m9
    to_move: black
  - id: mark-forbidden-20c76d96
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1690
    black: h5 h6 h8 i4 i6 i7 i8 j4 j5 l3 l6 m2 n1
    white: g6 g7 h3 h7 i5 j3 j6 j7 j8 k5 k6 m1 o2
    to_move: black
  - id: mark-forbidden-3f56460c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1690
    black: f7 g9 h6 h8 i9 i10 j9 j10 k7 k9
    white: g6 g7 g8 h7 h9 i8 i11 k8 k11 l9
    to_move: black
  - id: mark-forbidden-f8bb04fc
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three]
    rating: 1330
    black: f8 f10 g6 g10 g12 h7 h8 h9 h14 i13 j9 j12 k10 k12 l10 m9
    white: e9 e10 f9 f11 g7 g8 g9 g11 g15 h6 h10 i8 i10 j10 l11 m10
    to_move: black
  - id: mark-forbidden-158bc3dd
    task: mark-forbidden
    rules: renju
    size: 19
    themes: [double-three, foul, false-three, nested]
    rating: 1700
    black: g8 h6 h9 h12 i6 i8 i9 i11 j9 j10 l10
    white: g9 g13 i7 i10 i12 j7 j8 j11 j12 k9 k12
    to_move: black
  - id: mark-forbidden-35d7b9f9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1700
    black: g7 h8 i6 i7 i8 i9 j6 j11 j12 k11 l9 l12
    white: f6 g6 g8 g9 h6 h7 i5 i10 j7 k5 k12 l11
    to_move: black
  - id: mark-forbidden-4907b211
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1700
    black: e7 f7 g6 g7 g8 h4 h8 h9 i4 i6 i9 i11 j3 j7 k2
    white: e6 e8 f6 f8 f9 g5 g9 h6 h7 h10 i5 i8 i10 j9 l1
    to_move: black
  - id: mark-forbidden-4c1495a8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1700
    black: g5 g7 g8 h2 h3 h4 h6 h7 h8 i5 i7 k6
    white: f6 f7 f10 g6 g9 h9 i3 i6 i8 j4 j7 j8
    to_move: black
  - id: mark-forbidden-a4873863
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1700
    black: d6 f7 g7 h4 h6 h7 h8 i3 i4 i5 i7 i8 i9 k6
    white: e7 f6 f8 g5 g8 g9 g10 h5 h9 i2 i10 j4 j7 j8
    to_move: black
  - id: mark-forbidden-005c0d84
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1710
    black: f8 f10 g6 g9 g11 h8 h9 i8 i12 j13
    white: e7 e11 h7 i7 i9 j8 j10 j12 k10 k11
    to_move: black
  - id: mark-forbidden-0afe8c52
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1710
    black: h5 h6 h8 h9 i4 i7 i11 j6 j7 j9 j10 k7
    white: g9 g10 h7 h10 i9 i10 j5 j8 j11 k5 k9 l7
    to_move: black
  - id: mark-forbidden-1de26072
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1710
    black: h8 h10 i7 i9 j5 j7 j9 k2 k3 k4 k6 k7 k10 l5 l8
    white: g9 h7 h9 i8 i10 i11 j8 j10 k1 k8 k9 l7 l10 m4 m6
    to_move: black
  - id: mark-forbidden-6475ad0c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, nested]
    rating: 1710
    black: h8 j7 j9 j11 k10 k11 k12 l10 l11
    white: h9 i7 i8 i11 i12 j12 k9 m11 m12
    to_move: black
  - id: mark-forbidden-647c903b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1350
    black: f11 g9 g11 h8 h10 h12 i7 i9 j7 j10
    white: f10 f12 g7 g8 h7 j6 j8 j9 k11 l10
    to_move: black
  - id: mark-forbidden-a1211af8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1350
    black: g6 g10 h8 h10 h12 i6 i7 i8 i9 i11 i12
    white: g9 g12 h5 h6 h7 h9 h11 i5 j6 j8 j12
    to_move: black
  - id: mark-forbidden-8ee12a6a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1720
    black: e9 f8 g7 h6 h7 h8 j6 j8 l10
    white: d10 e7 e8 f9 g8 h5 h9 i5 i6
    to_move: black
  - id: mark-forbidden-9c9a3305
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1730
    black: d13 f12 f13 g12 h8 h9 h11 h12 i7 i10 j8 j10 k8 m10
    white: e12 e14 f10 f11 g9 g10 g11 h6 h7 h10 i8 i9 i12 k9
    to_move: black
  - id: mark-forbidden-e4b1d2d0
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three]
    rating: 1370
    black: b13 c13 d11 d12 e12 e13 f10 f11 g8 g9 g10 h8 h10 i8 k9
    white: d13 f8 f12 f13 f14 f15 g7 g11 h9 i7 i9 i10 i11 j8 j9
    to_move: black
  - id: mark-forbidden-e8b185d5
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1730
    black: d7 e7 f6 f8 g4 g7 g8 h5 h8 h9
    white: e5 e8 g5 g6 g9 h6 h7 h10 i6 i9
    to_move: black
  - id: mark-forbidden-0efacce0
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1740
    black: c6 c8 d6 d7 e9 f3 f6 f9 g6 g11 h6 h8 h9 h10 i7 j5
    white: d8 e7 e8 f8 g5 g7 g8 g9 g10 h5 h7 h11 h12 i5 i6 i9
    to_move: black
  - id: mark-forbidden-3977400e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1390
    black: e8 f9 g7 g10 h7 h8 h10 i9 j9 k5 k6 k7 l6 m9
    white: d7 e9 e10 f6 f10 h9 h11 i8 i10 j8 j10 k4 k8 k9
    to_move: black
  - id: mark-forbidden-ca5538f1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1750
    black: c9 c12 d6 d11 e12 e13 f11 f12 g10 h8 h12 i9 i10 i11
    white: d12 e7 f8 f13 g7 g8 g9 g12 h9 h10 h11 i8 i12 j10
    to_move: black
  - id: mark-forbidden-e0fa9142
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1750
    black: g7 g9 h7 h8 i9 i10 i11 i12 j9 k10 k11 l9 m8 n7
    white: f6 f7 g8 h6 h9 h10 i8 i13 j8 j10 j12 k12 l12 o6
    to_move: black
  - id: mark-forbidden-f8c64eb2
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1390
    black: f7 g8 h6 h8 i5 i6 j11 k7 k10 k11 l6 l7 m9 n9
    white: f8 g5 g6 g7 h5 h7 i4 i7 j6 j7 k5 k6 m5 m7
    to_move: black
  - id: mark-forbidden-932438d1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1760
    black: f8 f11 g8 g10 h4 h6 h7 h8 h10 i2 i4 i7 i9 j6 k5 k6
    white: e8 f9 f10 g4 g5 g9 g11 h5 h9 h11 i8 i10 j5 j8 l4 l6
    to_move: black
  - id: mark-forbidden-ea413a1a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1760
    black: b9 d9 d10 e6 e8 e10 f8 f9 f13 g9 g11 h8 h9 i9 i10
    white: c10 d8 d11 e11 e12 f7 f10 f11 f12 g8 g10 h10 h11 i8 j9
    to_move: black
  - id: mark-forbidden-edab6f3b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1760
    black: g5 h5 h8 h9 h10 i5 i6 i8 j8 j11 k3 k5 k8 k9 l3 l5 l10
    white: f5 f10 g8 g10 h6 h11 i7 i9 i10 i11 j7 j9 j10 k10 k11 l8 m11
    to_move: black
  - id: mark-forbidden-fa9dcdaa
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1770
    black: d5 d7 e7 e8 f5 f10 g8 h8 h9 i7 i8 i9 j9
    white: c6 d6 f8 f9 g9 g10 h7 h10 i6 i10 j6 j7 j8
    to_move: black
  - id: mark-forbidden-8bc47f71
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1780
    black: f6 g5 g7 g8 h6 h7 h8 h10 i7 i8 i11 k7
    white: e5 f4 f7 f8 f11 g11 h5 h9 h11 i9 j7 j8
    to_move: black
  - id: mark-forbidden-58d8e07f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1790
    black: g9 g10 h8 h10 h11 i8 i11 j9 j10 j12 k10 k12 l10
    white: e11 f8 f10 h7 h9 i7 i9 i10 j8 k11 k13 l11 m10
    to_move: black
  - id: mark-forbidden-dbad738f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1790
    black: g4 h6 h7 h8 i5 i7 i12 j4 j8 j11 k8 k9 k11 k12 k13 k14 m9
    white: g5 g6 g7 h5 h10 i6 i8 j5 j6 j7 j13 k3 k4 k7 k15 l8 l10
    to_move: black
  - id: mark-forbidden-38711b10
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1800
    black: g8 h8 i4 i7 i8 j3 j4 j7 j9 k3 k6 l6 m4 m6 n3 o2
    white: g7 g9 h5 h6 h7 h9 i5 i6 i9 j6 j8 k8 l3 m5 n5 n6
    to_move: black
  - id: mark-forbidden-bb9f4b5b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1800
    black: g9 h7 h8 h9 h11 i9 i10 j6 j11 k4 k6 l5 m5 m8
    white: f9 h10 i7 i8 i11 j7 j8 j9 j10 j12 k7 k8 k12 m4
    to_move: black
  - id: mark-forbidden-e0b659a8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1800
    black: b12 c9 c11 e10 e11 f9 f11 g8 h7 h8 i9 j8 k6
    white: d11 f10 g7 g10 h6 h9 i6 i7 i8 j6 j7 k7 k9
    to_move: black
  - id: mark-forbidden-1a168b74
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three]
    rating: 1460
    black: h6 h7 h8 h11 i9 i11 j6 j7 j8 k7 k10 k12
    white: h4 h5 h9 h10 i5 i6 i8 i10 j9 k6 l6 l7
    to_move: black
  - id: mark-forbidden-2cb0fe92
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1810
    black: g11 h8 h9 h11 i10 j6 j7 k4 k6 k8 l7 l9 l11 l12 m8 m9 n8
    white: e8 f11 g10 h5 h10 i6 i8 i9 i11 j5 j9 l5 l13 m10 n9 o7 o8
    to_move: black
  - id: mark-forbidden-528a8808
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1810
    black: f7 f8 h6 h8 i7 i8 j8 j9 k5 k6 k7
    white: d10 e8 g5 g8 g9 h10 i9 j4 k4 k8 k9
    to_move: black
  - id: mark-forbidden-570b15fa
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1810
    black: f8 g5 g8 g9 h6 h8 i10 j5 j7 k7 k9
    white: e7 e8 f7 f9 h9 h10 i8 i9 j9 k8 l8
    to_move: black
  - id: mark-forbidden-a3542b7f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1810
    black: f9 g6 g10 g12 h8 h9 h10 h12 h13 h14 i7 j10 k4 k9 k10 k11 k12 l12 m11
    white: f11 g7 g8 g9 g11 h6 h7 i6 i8 i9 i10 j5 j6 k8 k13 l8 l10 m12 m13
    to_move: black
  - id: mark-forbidden-fee7c395
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1460
    black: c7 c8 e6 e7 f6 f8 g3 g5 g7 g8 g9 h4 h8 i7 i9 j9 k8
    white: d6 d8 e5 e8 f4 f10 g4 g6 g10 h7 i3 i8 j8 j10 k5 k9 l7
    to_move: black
  - id: mark-forbidden-75995057
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul, false-three, nested]
    rating: 1820
    black: e6 e10 f8 f12 g7 h8 h9 h10 i6 j9 j10 k6 k7 l5 l9 l10 m7 m11 n6
    white: e9 e11 f6 f9 f10 f11 g6 g8 g9 g10 h5 h6 h7 k5 k8 k10 l7 l11 m12
    to_move: black
  - id: mark-forbidden-9b843a1c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1820
    black: e8 h4 h8 i4 i7 i13 j7 j12 k9 k10 k14 l11 m10 m13 n11 n12
    white: f7 g6 g9 h5 h6 h7 h9 i12 j13 k7 k8 k12 l9 l14 n9 n10
    to_move: black
  - id: mark-forbidden-9517a87d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, four-three-three, foul, false-three, nested]
    rating: 1830
    black: f8 f11 g7 g9 g11 h8 h11 h12 i7 i9 i10 j9 j10 k10
    white: e7 f6 g8 g12 h9 h10 i11 j6 j8 j11 k7 k8 k11 l10
    to_move: black
  - id: mark-forbidden-7755bdb3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1520
    black: d5 d7 e4 e9 f4 f5 f7 g8 h7 h8 h9 i5 i6 i7 i10 j7
    white: c6 e5 e11 f6 f8 f9 f10 g6 g7 g9 h6 i8 j5 j6 j11 k9
    to_move: black
  - id: mark-forbidden-b9e18a96
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1840
    black: e5 e7 e9 e12 f6 f9 f12 g4 g8 g10 g11 h7 h8 i5 i11 j6
    white: d12 e4 e6 e10 e13 f5 g5 g6 g7 g9 g12 h4 h5 h6 h10 i6
    to_move: black
  - id: mark-forbidden-35161145
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1850
    black: e5 e7 f5 f8 h7 h8 h9 i11 j5 j6 k6
    white: d5 d6 f6 f7 g7 g9 h6 h10 i5 i7 i9
    to_move: black
  - id: mark-forbidden-1d7e9b74
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three]
    rating: 1560
    black: b9 d6 d7 e9 f7 f8 g6 g8 h8 h9 h10 h11 i8 i13 j7 j9
    white: e8 f4 f10 g7 g9 g10 g11 h7 h12 i7 i9 i10 i11 i12 j8 k6
    to_move: black
  - id: mark-forbidden-569e502c
    task: mark-forbidden
    rules: renju
    size: 19
    themes: [double-three, foul, false-three, nested]
    rating: 1860
    black: g11 h9 h11 h12 i11 j10 j11 k9 l10 l11 m8 n9 n13
    white: f11 g7 g10 g12 g13 h8 h10 i8 i9 k11 l7 l8 o10
    to_move: black
  - id: mark-forbidden-7d449ee3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 1860
    black: f8 g7 g10 h5 h8 h9 i3 i5 j3 j6 k6 l6 m7 m8
    white: g8 g9 h4 h7 h10 i8 i10 j10 k3 k7 m6 m9 n7 o8
    to_move: black
  - id: mark-forbidden-17a60253
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1900
    black: h7 h8 i7 l5 l6 l7 m4 m6 m8
    white: g7 g8 h6 h9 k8 l8 m5 m7 n5
    to_move: black
  - id: mark-forbidden-24c19500
    task: mark-forbidden
    rules: renju
    size: 19
    themes: [double-three, foul, false-three, nested]
    rating: 1900
    black: f12 g10 g11 h11 i11 i12 j9 j10 j14
    white: f9 f11 g9 h12 j8 j11 j12 j13 k9
    to_move: black
  - id: mark-forbidden-6ebc6b3d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1910
    black: d3 d5 e4 e5 g5 g8 h5 h6 h8 i4 i5 i8 j5 j6 j10 k7 k8
    white: d4 e3 f4 h4 i3 i6 i7 j7 j8 j9 k4 k5 k6 k9 l7 l8 m8
    to_move: black
  - id: mark-forbidden-f504444c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1910
    black: e7 g9 g10 h7 h8 h9 j8 j9
    white: f10 g5 h6 h10 i5 i7 i9 j10
    to_move: black
  - id: mark-forbidden-d368b408
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1920
    black: g7 h8 i6 i8 j8 j9 k6 k9 l9
    white: f6 g6 g8 h7 i5 i7 i9 k10 m9
    to_move: black
  - id: mark-forbidden-1c5dcc67
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, overline, double-three, foul, false-three, nested]
    rating: 1930
    black: b14 b15 c13 c14 d10 d13 e8 e9 f11 f12 g9 g10 g12 h8 h9 i5 i6 i10 j7 j8 j11 k9 k10
    white: b13 f8 f9 g7 g8 g11 h5 h6 h7 h10 h11 i7 i8 i9 i11 j6 j9 j10 j12 k8 k11 k12 l9
    to_move: black
  - id: mark-forbidden-71bcba1e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1930
    black: f3 f6 f9 g4 h7 h8 i5 i7 j8
    white: e7 f4 f7 f8 g5 g6 g7 h6 h9
    to_move: black
  - id: mark-forbidden-ebc5389a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, four-three-three, foul, false-three, nested]
    rating: 1930
    black: a7 b11 c5 c9 c11 c13 d4 d10 d12 e7 e10 f9 f11 h6 h8 i7 i8 i9 j8
    white: b12 c12 d8 d9 e5 e8 e9 f6 g5 g7 h4 h7 h9 h10 i6 i10 j6 k8 k9
    to_move: black
  - id: mark-forbidden-ab07bd91
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, double-four, one-line-double-four, foul, false-three, nested]
    rating: 1940
    black: c9 d10 d12 e6 e8 e12 e14 f7 f9 f11 f13 f15 g5 g7 g13 h7 h8 h10 h13 i6 i8 j8 j9
    white: d8 d11 d13 e7 e9 e13 f6 f8 g6 g8 g9 g14 h6 h9 i7 i9 i13 j5 j7 j10 j11 k8 k10
    to_move: black
  - id: mark-forbidden-bddd417e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1950
    black: e8 e10 f7 g9 g10 h8 h10 i9 i10 i11 j9 k7 k9 l9 m7 m10
    white: e11 f8 f9 f10 g6 g7 g8 g11 h7 h9 i8 i12 j8 j10 j12 m9
    to_move: black
  - id: mark-forbidden-c0f0492d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1950
    black: h8 i8 i9 i10 j13 j14 k9 k11 k14 l8 l11 l13
    white: g7 g8 h6 i7 j8 j9 k6 k7 k8 l6 l14 m12
    to_move: black
  - id: mark-forbidden-152e9252
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1960
    black: b9 c7 c8 e8 e9 e10 f7 g10 h8 h11 i9 i14 j8 j11 k10
    white: d7 d8 e7 e11 f10 h9 h10 i8 i10 i11 i12 i13 j7 j9 j10
    to_move: black
  - id: mark-forbidden-42a449fa
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1970
    black: g11 h8 h11 i7 i8 i11 j7 j8 j12 k10
    white: f7 g7 g8 i6 j6 j9 j10 j11 k8 k9
    to_move: black
  - id: mark-forbidden-f6abfb77
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1800
    black: d10 e7 e9 f6 f7 f11 g9 g11 h8 h10 i10 i11 j12
    white: d9 e10 e11 f5 f9 f10 g5 g10 h9 i7 j11 k10 k13
    to_move: black
  - id: mark-forbidden-4750a4e8
    task: mark-forbidden
    rules: renju
    size: 19
    themes: [double-three, foul, false-three, nested]
    rating: 1990
    black: f14 g6 g9 h9 h10 h14 i8 i10 i12 j10 j11 k7 k13
    white: e15 f8 g8 g10 g12 g13 h8 h11 h12 h13 i11 k11 k12
    to_move: black
  - id: mark-forbidden-e59ef65c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1990
    black: f9 g7 g8 h8 i7 j7 j9 k6 k9 l7 l9 m7 n7
    white: f6 f7 f8 g9 h6 h9 i8 i9 j6 l5 l8 m8 o7
    to_move: black
  - id: mark-forbidden-548690f7
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 2000
    black: f6 g8 h6 h7 h8 i7 j5 j7 l7 l9 m5 m7 n4 n8
    white: f8 g5 g6 g7 g9 g10 g11 h5 h9 i6 i8 j6 k6 n7
    to_move: black
  - id: mark-forbidden-6ea2c85a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2000
    black: b8 c6 c7 d7 e6 e7 e8 f6 f9 g6 h5 h8 h9 i5 i7 j8 k4 k5 k6
    white: b5 d6 e9 f7 g7 g8 g10 h6 h7 i4 i6 i8 i9 j5 j6 j7 j9 k3 k7
    to_move: black
  - id: mark-forbidden-f654081e
    task: mark-forbidden
    rules: renju
    size: 19
    themes: [double-three, foul, false-three, nested]
    rating: 2010
    black: h11 j9 j10 j12 k10 l6 l8 l11 l12 m7 m9 m11 n7 n9 o8
    white: h12 i8 i11 j8 j11 k9 k11 k12 l7 l9 l10 m6 m10 m12 o7
    to_move: black
  - id: mark-forbidden-a261987d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 2020
    black: f4 f8 f9 g4 g5 g7 h3 h4 h5 h8 i8 j4 k4 k6 l3 l6
    white: e4 f6 f10 g3 g6 g8 g9 h2 h9 h10 i1 i2 i3 i7 i9 j7
    to_move: black
  - id: mark-forbidden-cd306997
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2020
    black: g11 g13 h6 h8 h9 i5 i9 i12 j7 j9 j10 j11 j13 k8 k10
    white: g6 g7 h7 h12 h13 i6 i7 i8 i13 j8 j12 j14 k9 k15 l9
    to_move: black
  - id: mark-forbidden-f1e83c68
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2020
    black: d8 d12 e9 e13 f12 g13 g14 h8 i5 i10 j7 j9 j10
    white: d9 e8 f8 f14 g7 g8 h5 h6 h7 h14 i8 j8 j11
    to_move: black
  - id: mark-forbidden-26ea55ef
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 2030
    black: e10 f9 f10 f11 g8 g10 h8 h11 i10 i11 j10 k10
    white: d11 e8 f6 f8 f12 g5 g6 g7 g9 g11 j9 l10
    to_move: black
  - id: mark-forbidden-45c975d6
    task: mark-forbidden
    rules: renju
    size: 19
    themes: [double-four, foul, false-three, nested]
    rating: 1850
    black: j10 j12 j14 k11 k12 k14 l9 l13 l14 m10 m12 m17 n16 n17 o11 o14 o16 p13 p17 p18 q15 r13 r15
    white: h14 i10 i11 i14 j9 j11 j13 j15 k10 k13 k15 l10 l11 l12 m11 m13 m14 m16 n11 n14 n18 q18 r14
    to_move: black
  - id: mark-forbidden-49add59c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 2030
    black: f9 f10 g9 h6 h8 h9 i6 i7 j4 j7 k5 k7 l4
    white: e9 e11 f7 f8 g7 g8 h7 h10 i5 i9 j8 j9 l7
    to_move: black
  - id: mark-forbidden-aef99af3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 2030
    black: f10 g2 g4 g6 g10 h3 h8 i4 i6 i11 j5 k7 l5 l7 m4
    white: f1 g3 g7 g8 g9 g11 h4 h6 h9 h10 h11 j6 k4 k5 k10
    to_move: black
  - id: mark-forbidden-b5c45438
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 2030
    black: f9 f10 f11 g9 g12 h8 h10 h11 h13 h14 h15 i9 i13 j7
    white: e10 f8 f12 f13 g7 h9 i7 i8 i10 i14 j8 j9 j10 k8
    to_move: black
  - id: mark-forbidden-cd998be8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2030
    black: e8 e12 f13 f14 g10 g11 h8 h10 i9 i11 j9 m5
    white: g7 g12 g13 g14 i7 i10 j8 j10 j12 k7 k8 l6
    to_move: black
  - id: mark-forbidden-f04937f0
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1850
    black: g6 g7 g8 h7 h8 i7 i8 j7 k5 k6 l5 l6 l7 m3 m5 n3 n5 o2
    white: f5 f7 g9 h6 h9 i5 i6 j4 j5 j8 l3 l4 l8 m8 n2 n4 o3 o5
    to_move: black
  - id: mark-forbidden-0ed39989
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2040
    black: d6 e5 f7 g5 g6 h8 h10 i7 j5 j9 k4
    white: h5 j4 j6 j8 k5 k9 k10 l4 l9 l10 m9
    to_move: black
  - id: mark-forbidden-43886d0a
    task: mark-forbidden
    rules: renju
    size: 19
    themes: [overline, double-three, foul, false-three, nested]
    rating: 2040
    black: d11 d12 e9 e10 f7 f8 f9 f11 f12 g9 h10 j9 j10 k9
    white: c12 d9 f13 g8 g12 g13 h9 h12 i10 i11 j8 k10 l8 l9
    to_move: black
  - id: mark-forbidden-ec831d28
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 2040
    black: b9 c10 c11 c12 d10 d12 e10 f10 f11 g9 h8 h9 i6 i7
    white: b10 c9 c13 e9 f8 f9 g8 g10 h7 h10 i8 i9 i10 j6
    to_move: black
  - id: mark-forbidden-6b4de391
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 2050
    black: e7 f7 f8 g7 g9 g10 h7 h8 i6 i10 i12 i13 j9 j11 k11
    white: d6 d7 e9 e10 g6 g8 h6 h9 h13 i7 i8 j10 j12 k10 k12
    to_move: black
  - id: mark-forbidden-9d0c084e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 2050
    black: e2 f3 f5 g1 g2 g3 g5 g6 g7 g9 h4 h8 h10 i4 i7 i11 j11 k10
    white: e4 f4 f6 f8 f10 g8 h3 h6 h7 h9 i8 i9 i10 j8 j9 j10 j12 k11
    to_move: black
  - id: mark-forbidden-df4f0d09
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 2050
    black: c5 c6 c7 c9 d7 d8 d9 e5 e6 f5 f8 g6 h8
    white: a8 b8 b9 c4 c8 d4 d5 d10 g4 h7 i6 i9 j9
    to_move: black
  - id: mark-forbidden-51cce797
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, overline, double-three, foul, false-three, nested]
    rating: 2060
    black: f10 g9 h8 h9 i8 j3 j5 j8 k5 k8 l5 l6 m3 m4 n5 n6 o5
    white: e11 g8 g10 g11 h7 h10 i5 i6 i7 i9 i10 j4 l4 l7 l8 n3 n4
    to_move: black
  - id: mark-forbidden-79089385
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 2060
    black: c2 d3 e4 e6 f2 f4 f7 f9 f10 g6 g9 h3 h7 h8 i5 i6 i8 i9 i10 j7 j10 k9
    white: b1 d5 e5 e8 e11 f6 f8 f11 g7 g8 g10 h6 h9 h10 i7 j5 j8 j9 j11 k6 k10 k11
    to_move: black
  - id: mark-forbidden-ed43799c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 2060
    black: f9 h8 h9 h11 i8 k9 k10 l7 l9 m2 m3 m4 m5 m7 m10 n5
    white: e6 f7 g8 g9 h7 h10 j8 l3 l8 m1 m8 m9 n6 n7 o5 o6
    to_move: black
  - id: mark-forbidden-77846f72
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, four-three-three, foul, false-three, nested]
    rating: 2090
    black: f15 g9 g14 h7 h8 h9 h11 h12 h14 i8 i9 i10 i13 j10 j11 k12
    white: e8 f8 f9 f14 g6 g7 g8 g10 h10 i7 j7 j8 k8 k10 l8 l13
    to_move: black
  - id: mark-forbidden-b40ece25
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 2110
    black: d10 f9 g3 g4 g8 g9 h4 h5 h6 h8 h9 h12 i4 i5 k6 k7 l7 l8
    white: e9 e11 f6 f7 f8 f10 g5 g7 g10 g11 g12 h3 i9 j4 j5 k5 m8 m9
    to_move: black
  - id: mark-forbidden-75f6b60c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 2150
    black: f11 h7 h8 h13 i5 i9 i11 i12 j12 k6 k12 k14 l11 l12 m9 m10 n10
    white: g7 g10 h6 h9 h12 i6 i7 i8 i10 j7 j9 j13 k7 m12 n9 n11 o11
    to_move: black
  - id: mark-forbidden-7b306dee
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 2200
    black: f6 f13 g6 h5 h7 h8 h9 h11 i9 i11 k10 k12 l9
    white: f7 g7 g9 h6 h10 i6 j7 j8 k8 l10 m10 n10 o10
    to_move: black
  - id: mark-forbidden-8592023e
    task: mark-forbidden
    rules: renju
    size: 19
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1850
    black: j9 j10 j11 k10 k12 k13 k18 l10 l12 l13 m17 m18 n15 n16 o15 o16
    white: h8 h9 i9 i10 j8 j13 k9 k11 k14 l9 l18 m9 m10 n17 p14 p17
    to_move: black
  - id: mark-forbidden-b2309322
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2200
    black: c6 c9 d6 e7 e8 f5 f8 g4 g7 h8 h10 i10 j9
    white: b5 c5 d5 g8 g9 h9 h11 i8 i9 j8 j11 k7 k8
    to_move: black
  - id: mark-forbidden-ed0743a9
    task: mark-forbidden
    rules: renju
    size: 19
    themes: [double-three, foul, false-three, nested]
    rating: 2200
    black: e10 f9 g7 h5 h8 i5 i7 i8 i10 i11 j8 j10
    white: f10 f11 g10 g11 h10 h11 i9 i12 j9 j11 k8 l7
    to_move: black
