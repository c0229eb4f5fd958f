format: 1
title: Mark the fouls (5)
puzzles:
  - id: mark-forbidden-d1f2accf
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1340
    black: e8 f6 f7 g6 g7 h8 i8 j5 k6 k7 k10
    white: d9 e5 h6 i6 i9 j6 j7 j8 k5 l6 l7
    to_move: black
    answer: none
  - id: mark-forbidden-efaf3c32
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1340
    black: g9 h8 h10 i5 i9 i10 j7 j8 j11 l12 m13
    white: e9 f8 g11 i6 i7 i8 i11 j6 k7 k9 k12
    to_move: black
    answer: none
  - id: mark-forbidden-f3ed6c70
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1340
    black: h6 h8 i5 i6 j3 j7 j8 m9
    white: f8 g7 j4 j5 j6 j9 k7 l8
    to_move: black
  - id: mark-forbidden-02081b89
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1350
    black: d11 e15 f10 f11 f12 f14 g10 g14 h8 j12 k12
    white: b11 e12 f9 f13 h11 h14 h15 i13 i14 i15 j13
    to_move: black
    answer: none
  - id: mark-forbidden-0a7ab257
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1350
    black: e2 e5 e6 e8 f7 g6 g8 g9 h6 h8 i8 j7
    white: e9 f5 f6 f8 f9 g7 g10 h5 h7 h9 i7 j8
    to_move: black
  - id: mark-forbidden-0e86c072
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1350
    black: a9 b4 b8 b10 c11 d5 d7 d9 e7 e8 h8
    white: a10 b7 b9 c8 c9 d8 d10 d12 e6 e9 h7
    to_move: black
    answer: none
  - id: mark-forbidden-0f4ee091
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1350
    black: d6 e7 f9 g8 h6 h8 h9 i6 k6
    white: b4 f7 h10 i7 i9 i11 j6 k5 l6
    to_move: black
  - id: mark-forbidden-45ebb86f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1350
    black: d4 e5 f10 g6 g8 g10 h8 i8 i9 j7 j11 k9
    white: f7 f8 f9 h7 h9 h12 i5 i11 j8 j9 j10 k6
    to_move: black
    answer: none
  - id: mark-forbidden-639e5332
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1350
    black: c12 d8 d10 d12 e3 e4 e9 f7 f8 f9 f14 f15 g8 h8
    white: c4 c11 d6 d9 d11 e8 e10 f6 f10 g7 g9 h7 i8 i10
    to_move: black
    answer: none
  - id: mark-forbidden-d265fe33
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1350
    black: f8 g5 g7 g9 g11 h6 h8 h9 i6 i9 j7 j9
    white: f6 f9 h7 h10 i5 i7 i8 j6 j8 j10 k8 k9
    to_move: black
  - id: mark-forbidden-e3de8043
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1350
    black: d5 e6 f10 f13 g7 g9 g10 h5 h8 h9 i11
    white: c4 d13 e9 e11 f6 g11 h7 h11 i6 i9 j7
    to_move: black
  - id: mark-forbidden-eaf3b276
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1350
    black: f5 f9 g7 h5 h8 h9 h10 i7 j6 j7 j9 k5 l7 l8 n7
    white: e7 f6 g6 g8 g9 h7 h11 i6 i8 i9 j8 k8 k10 l4 l9
    to_move: black
    answer: none
  - id: mark-forbidden-3be60752
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1360
    black: d8 f9 g7 g9 h8 h10 h11 h12 i10 i12 l15
    white: e8 e9 f8 f10 g8 g11 h9 h13 i9 i11 j9
    to_move: black
  - id: mark-forbidden-6210acfd
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1360
    black: h8 i8 i9 i10 j7 j12 k8 k9 l8 l10 l11 m12 n11 o12
    white: g11 h9 h14 i6 i7 j8 j9 j10 j11 l12 m8 m11 n8 n12
    to_move: black
    answer: none
  - id: mark-forbidden-6ca738a9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul]
    rating: 1360
    black: e8 f8 f9 f10 g11 h7 h8 h9 h10 i8 i9 j6 j9 j10 j11 k9
    white: d6 e10 e12 f7 f11 f12 g6 g8 g10 h6 h11 j8 j12 k10 k11 l9
    to_move: black
  - id: mark-forbidden-8bae0ca7
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1360
    black: e7 f6 f7 f8 g7 h7 h8 h9 h10 i10 j7 j9 k9 m7
    white: d7 e5 e9 f5 f9 f10 g8 g9 h6 h11 i7 i9 j8 l11
    to_move: black
  - id: mark-forbidden-94dc713a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1360
    black: f8 f9 h7 h8 i5 i7 j5 j6 j7 k7 l3
    white: g7 g9 h4 h6 i8 j4 j8 k5 k6 l7 l8
    to_move: black
  - id: mark-forbidden-b55fdc31
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1360
    black: h8 i7 j3 j4 k9 l7 m8 m10 n7 n8 o6 o7
    white: f10 k6 k7 k8 l4 l8 l9 m7 n6 n9 o5 o8
    to_move: black
    answer: none
  - id: mark-forbidden-b5f6d4eb
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1360
    black: d6 f8 f10 g11 g13 h8 h9 i8 i11 j13 j14
    white: e9 f9 g8 g10 i7 i9 i10 j7 j8 j11 k12
    to_move: black
    answer: none
  - id: mark-forbidden-d6c150ec
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1360
    black: a1 b2 c3 g6 g7 h8 i6 i7 i9 j7 l8
    white: g8 g9 h7 h9 i8 j6 j8 j9 j10 k7 k8
    to_move: black
  - id: mark-forbidden-d761422f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1360
    black: c13 d10 d12 e14 f14 f15 g12 g13 h8
    white: a15 e13 e15 f13 g9 g14 g15 h12 h15
    to_move: black
    answer: none
  - id: mark-forbidden-d9c675f7
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1360
    black: d7 f6 f8 g8 h8 h9 i5 i7 j4 j5 k7
    white: e7 e8 f7 f9 g7 g9 h10 i8 i9 i10 m7
    to_move: black
  - id: mark-forbidden-fed960f6
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1360
    black: e10 f9 g5 g8 g9 h6 h8 h9 h10 i5 k5 k7 k8 l4
    white: d11 e9 f8 f10 g6 g7 g10 h7 h11 i9 i10 j4 j5 k6
    to_move: black
    answer: none
  - id: mark-forbidden-21283db9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1370
    black: e13 f13 g9 h7 h8 h12 h14 i9 i11 i15 j11 j13
    white: h5 h11 i7 i10 i12 i13 j10 j12 j14 k11 k13 l12
    to_move: black
    answer: none
  - id: mark-forbidden-4f8061d2
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1370
    black: g3 g5 g6 g10 h7 h8 i4 i9 j4 j8 k2 k4 k6 k8
    white: g7 h4 h5 h6 h9 h10 i5 i6 i7 i8 j5 j6 j7 l4
    to_move: black
  - id: mark-forbidden-57a18b43
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1370
    black: d8 g5 g7 g8 g10 h8 h9 h10 i5 i7 i9 i11 j9 k9 l10
    white: f6 f7 f10 f11 g6 g9 g11 g12 h7 h11 i10 j6 j10 k10 l9
    to_move: black
    answer: none
  - id: mark-forbidden-60ec1112
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1370
    black: e6 g7 h6 h7 h8 i7 i10 j5 j7 j8 k5
    white: d5 f7 f10 g5 g8 h5 h9 i5 i8 k7 k9
    to_move: black
  - id: mark-forbidden-9acf1537
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1370
    black: c5 d4 e5 e8 f7 f10 f11 g3 g4 g6 g8 h8 h9 h10
    white: d6 d9 d10 e6 e7 f4 f8 f9 g9 h5 h6 h7 h11 j10
    to_move: black
    answer: none
  - id: mark-forbidden-9dbe0650
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1370
    black: d13 e10 e11 f11 f12 f14 g9 g11 g13 g15 h8 h11 j12
    white: d10 d11 e8 e14 e15 f10 g12 g14 h10 h12 h14 i11 i12
    to_move: black
    answer: none
  - id: mark-forbidden-eab7d5c3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1370
    black: f4 h3 h5 h8 i3 i4 i7 i10 i11 k8 l12
    white: g2 g7 g9 h1 i2 i9 j3 j6 j10 j11 k11
    to_move: black
    answer: none
  - id: mark-forbidden-fb05ab8f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1370
    black: f10 g7 g10 h8 i3 i6 j7 k7 l3 l5 n6 o7
    white: d12 f6 h10 i5 i9 j4 j5 j6 j8 k4 k5 k6
    to_move: black
    answer: none
  - id: mark-forbidden-3e7d3631
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1380
    black: d12 f12 g10 g11 h8 h11 h13 i10 i11 i13 j10 k6 k9 k11 k13
    white: d11 e11 e12 f10 f11 g9 g13 h10 h12 i9 j8 j11 j12 l8 l12
    to_move: black
    answer: none
  - id: mark-forbidden-537cefdb
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul]
    rating: 1380
    black: f7 h8 i8 i9 i12 j9 j10 j11 j13 j14 k11 k12 k15 l10 m13
    white: f12 g7 g8 g11 h7 h9 h10 h11 i7 i10 i11 i14 j8 j15 l11
    to_move: black
  - id: mark-forbidden-75f61870
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1380
    black: d11 e8 e10 f8 f10 g10 h7 h8 i5
    white: d10 f6 f12 g9 i7 i8 j5 j7 k8
    to_move: black
  - id: mark-forbidden-77b85043
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1380
    black: c7 d8 d10 f8 h8 h9 j8 j10
    white: f9 i9 i10 j7 j9 j11 k9 k10
    to_move: black
  - id: mark-forbidden-96547d10
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1380
    black: c7 d4 e7 f7 f8 f9 f10 g6 g10 h8 h11 i9
    white: d10 e5 e9 f6 f11 g7 g8 h5 h9 i12 j5 j10
    to_move: black
  - id: mark-forbidden-b7ba0395
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1380
    black: h4 h6 h8 h10 i7 j9 k7 k8
    white: e6 g5 i8 i9 i10 j7 j8 k9
    to_move: black
  - id: mark-forbidden-e742df9c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1380
    black: h7 h8 i6 i10 j8 j11 k7 k9 k11 l8 n8
    white: h5 h11 i7 i8 i9 j5 j6 l9 l10 l11 m9
    to_move: black
  - id: mark-forbidden-eee9978a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1380
    black: h7 h8 h9 j10 k8 k9 l7 m7 m8 m9 o8
    white: g8 g11 h6 h10 h11 k7 k10 l10 m10 n5 n7
    to_move: black
  - id: mark-forbidden-0d48388b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1390
    black: h6 h8 i4 i7 i9 j7 k6 k7 k8 l7 l8 n7 o7
    white: f7 g7 g9 h7 j5 j6 j8 j9 j10 k5 k9 l6 m8
    to_move: black
  - id: mark-forbidden-14bf2926
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1390
    black: b1 d3 f5 g10 h7 h8 i10 k9 l8
    white: i7 i8 i9 j8 j9 k8 k10 l7 m7
    to_move: black
  - id: mark-forbidden-2aabd753
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1390
    black: e6 f4 g7 h8 h9 i7 j4 k7 m7
    white: f5 f6 f7 g6 g8 g9 h10 i9 j6
    to_move: black
  - id: mark-forbidden-45571c75
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1390
    black: d11 f9 g9 g10 h6 h7 h8 j5 j10
    white: e11 f8 f10 g6 g11 h5 h10 h11 i7
    to_move: black
  - id: mark-forbidden-57472fd7
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1390
    black: e9 f7 g6 g10 h5 h8 i5 i6 i7 i8 i10 k7 l5
    white: e8 f6 f8 f9 f10 g5 g7 g8 g9 h6 i4 j6 j8
    to_move: black
  - id: mark-forbidden-62531621
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1390
    black: e10 f7 f9 h7 h8 h9 i6 j5 j10 k7 k9 l5
    white: f10 h6 h10 i5 i8 j6 j7 j8 k4 k5 k6 k8
    to_move: black
  - id: mark-forbidden-664c21f1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1390
    black: e9 g9 g10 h8 i5 i7 i9 k9 m9
    white: f10 i8 j6 k7 k8 k10 l8 l9 n10
    to_move: black
  - id: mark-forbidden-75800d59
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1390
    black: d9 e5 f7 f8 h5 h8 j3
    white: h7 i5 j5 j8 j9 k8 k9
    to_move: black
  - id: mark-forbidden-78bdf813
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1390
    black: d10 e8 f3 f9 f12 f13 f14 g10 h6 h7 h8 h11 i4 i9 j10 k8 l10
    white: d7 f15 g4 g7 g8 g9 h5 h9 i5 i6 i7 i8 i12 j7 j8 k7 k11
    to_move: black
    answer: none
  - id: mark-forbidden-8db9f758
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1390
    black: b10 c5 c9 d5 d6 f8 f9 g5 g6 g7 g8 h8
    white: e8 e9 f7 f10 g4 g9 h5 h6 h7 i7 i8 j8
    to_move: black
    answer: none
  - id: mark-forbidden-9a1ca891
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1390
    black: e6 f5 g5 g8 h2 h4 h6 h8 i9
    white: f8 f9 g4 g7 g9 h9 i7 i8 j10
    to_move: black
  - id: mark-forbidden-a6250b35
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1390
    black: c6 c7 e9 f6 f8 g10 g11 h8 i13
    white: d7 e8 f9 g8 g9 h9 h10 h11 i8
    to_move: black
  - id: mark-forbidden-aa8c2fde
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1390
    black: e9 f7 g8 g10 h7 h8 h9 h12 i5 i9 i12 j10 j11 j13 k9 k11
    white: f8 f9 g7 g9 h6 i6 i7 i8 i10 j8 j9 j12 k7 k13 l8 l12
    to_move: black
    answer: none
  - id: mark-forbidden-b99c0b68
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1390
    black: d8 e6 e8 f8 g5 g7 h8 h9 i6 i7 j8 j9 l9 n9
    white: e7 e10 f6 f7 g6 g8 g9 h5 h6 h7 i5 i8 j6 j7
    to_move: black
  - id: mark-forbidden-ceeba66b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1390
    black: e4 f4 g4 g5 h3 h8 i5 k3 k5 l3 m7 n1
    white: d4 d5 e3 e5 f3 f5 f7 g3 g7 h4 h5 m1
    to_move: black
    answer: none
  - id: mark-forbidden-dfd976a3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1390
    black: c9 f7 f8 f9 f11 g7 g8 g11 h8 h9
    white: e6 e8 f10 g6 h7 i6 i7 i10 j7 j10
    to_move: black
    answer: none
  - id: mark-forbidden-f97e117f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1390
    black: c5 d6 d9 e4 e6 e8 e9 f8 g8 g12 h8 h10
    white: c6 c7 d7 d8 f9 g7 g9 g10 g11 h6 h12 i8
    to_move: black
  - id: mark-forbidden-3ebde162
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1400
    black: e12 f9 f10 g4 g8 g9 g11 h6 h7 h8 i7 i9 i11 j7
    white: e8 e10 e11 e13 g5 g6 g7 g10 h9 i6 i8 j6 k6 k7
    to_move: black
  - id: mark-forbidden-70565b25
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1400
    black: g5 h7 h8 i9 i10 j7 j8 k11 l10 l12 m13
    white: e10 f9 g8 g10 h9 h10 j9 j12 l11 m9 n14
    to_move: black
  - id: mark-forbidden-7e53469a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1400
    black: c3 d4 e5 e9 f6 g4 g9 h8 h10 i5 j6 j8 j9
    white: b2 f8 f10 g5 g6 h5 h6 i6 i7 i8 i11 j7 j10
    to_move: black
  - id: mark-forbidden-8376cbcd
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1400
    black: e10 f7 g5 g9 h8 h10 h11 i6 i9 j10 k9
    white: e7 f6 f9 g6 g7 g8 g11 h6 h7 k11 k13
    to_move: black
  - id: mark-forbidden-8d394953
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1400
    black: b10 c9 f6 f8 g5 g8 h7 h8 i9 j7 j8 k7 k9 l9 n8
    white: f9 g7 g9 g10 h9 h10 i7 i8 j6 j9 k5 k11 l6 l10 m9
    to_move: black
    answer: none
  - id: mark-forbidden-e32488db
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1400
    black: f10 h8 h9 h10 h11 h13 j9 k10 k12
    white: f6 f9 g5 g6 g9 h7 i8 k11 l11
    to_move: black
  - id: mark-forbidden-0a7fb3ac
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1410
    black: e6 f6 g11 h7 h8 i10 j10 k9 l12
    white: h11 i7 i8 i11 j7 j8 j9 j11 k10
    to_move: black
  - id: mark-forbidden-2fd0f5bc
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1410
    black: a12 b11 b12 c6 c8 c10 c13 d3 d4 e4 e7 e11 g9 h8
    white: a11 b10 c2 c3 c4 c9 d1 d7 d8 e8 e9 f8 f9 g8
    to_move: black
    answer: none
  - id: mark-forbidden-62c951c1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1410
    black: b10 c8 c9 c11 e6 e8 f7 f11 g6 g8 h8 j7 j8 k5
    white: c7 d5 d7 d12 e4 e10 f8 g7 g10 h5 h7 h9 i8 i9
    to_move: black
  - id: mark-forbidden-ab06252e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1410
    black: e8 e10 f7 f9 g10 g11 g13 h8 h10 h11 h14 i10 j9 j10 k6
    white: d7 f6 f10 f11 g8 g9 g12 h9 i8 i11 i12 j7 k8 k10 l12
    to_move: black
  - id: mark-forbidden-ee18aa8b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1410
    black: f10 g9 g11 h6 h8 h10 j6 j7 j11 k5 k6
    white: e11 f9 g5 g7 g8 h5 i9 j5 k4 k7 l6
    to_move: black
  - id: mark-forbidden-ef8c40ef
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1410
    black: h8 h9 j7 j8 j10 l5 l7 l9 m5 m8 n7 o4 o5
    white: h5 i9 j6 j9 k7 k9 l6 m7 n4 n6 n11 o3 o6
    to_move: black
    answer: none
  - id: mark-forbidden-fe3448f7
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul, false-three]
    rating: 1410
    black: g5 g10 h6 h8 i8 i9 j6 j7 j9 k8 k9 l7
    white: f6 g7 g8 h4 h10 i6 i10 j10 k6 k7 l9 m6
    to_move: black
  - id: mark-forbidden-280613e8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1420
    black: g10 g11 h7 h8 h10 i11 j6 j9 k4 l3 l10 n1
    white: f8 h6 h9 h11 i8 i9 i10 j7 j10 j12 k10 k11
    to_move: black
  - id: mark-forbidden-4179c18c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1420
    black: e6 f5 f8 g9 h7 h8 h10 i10 j9 l9 l11 n11
    white: e7 f7 f10 g7 g8 g10 h6 h9 i9 i11 j10 k11
    to_move: black
  - id: mark-forbidden-5789e80e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1420
    black: f4 g4 g6 g7 h6 h8 i7 i8
    white: g8 h4 h5 h7 i5 i11 j7 j8
    to_move: black
  - id: mark-forbidden-7b1665d8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1420
    black: d10 d13 e10 e11 e13 g6 g10 g12 h8 h10 i10 i12 k8
    white: c10 d12 e12 f7 f8 f11 g7 g8 g9 g11 h9 h12 j10
    to_move: black
  - id: mark-forbidden-d144e25d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1420
    black: f7 f9 g6 g9 g10 h8 i6 i10 i11 i13 j7 j13 k10
    white: e7 e8 g7 g8 g11 h7 h9 i7 i8 j8 j9 k8 k13
    to_move: black
  - id: mark-forbidden-d2133f7e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1420
    black: c5 d9 e6 e8 e10 e11 e14 f6 f10 g9 g11 h8
    white: d6 d10 d12 e7 f7 f8 f9 g6 g8 g10 h9 i7
    to_move: black
  - id: mark-forbidden-1284047a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1430
    black: d8 e3 e8 e9 e10 f5 f7 f8 g6 h2 h5 h6 h8
    white: c8 d9 d10 e7 e11 f6 f9 g7 g8 g9 h9 h11 i4
    to_move: black
  - id: mark-forbidden-25bc49a1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1430
    black: f5 f6 g4 g8 h8 i4 i7 j3 j5 j7 j9
    white: f4 f7 g5 g6 g7 h5 h6 h7 i6 i8 k7
    to_move: black
  - id: mark-forbidden-4f22780d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1430
    black: a10 c6 c7 c8 c10 e6 e7 f7 g5 g8 h8 i5 i9
    white: c5 c9 d5 e4 e10 f8 f9 g7 g9 h6 h7 h9 h10
    to_move: black
  - id: mark-forbidden-792b4f1d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1430
    black: e8 f13 h6 h7 h8 h11 i6 i7 j9 l6 l7
    white: e7 f7 g6 g7 h5 i8 i9 j6 j7 j8 k7
    to_move: black
  - id: mark-forbidden-98ea5a27
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1430
    black: d4 f6 g6 g9 g10 h7 h8 i4 i7 j8
    white: d6 f5 f10 g11 h10 i8 i9 j6 j7 k7
    to_move: black
  - id: mark-forbidden-2c9cc3a9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1440
    black: c10 e10 f8 f9 g5 h6 h7 h8 h10 h11 i4 i8 j7 j8
    white: d11 f4 f5 g4 g7 g8 h4 h5 i5 i6 i7 j5 k6 k8
    to_move: black
  - id: mark-forbidden-44df5136
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1440
    black: e6 f5 f8 g7 h5 h8 j5 j6 k7 k8 l6 l7
    white: e8 e9 f6 f7 g4 g5 g6 h6 h7 i5 j7 n6
    to_move: black
  - id: mark-forbidden-48e4982a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1440
    black: f8 f10 g7 g8 g10 h6 h8 h9 i7 j7 j8 m7
    white: e8 e9 f9 g5 g9 g11 h10 i5 i8 i9 i10 k9
    to_move: black
  - id: mark-forbidden-626d4d7f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1440
    black: d8 f8 f9 g10 h7 h8 i9 j7 j8
    white: f10 f11 f12 g9 h9 h11 j6 j9 j10
    to_move: black
  - id: mark-forbidden-a362058e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1440
    black: f8 f9 g7 h7 h8 h9 i10 i11 j8 j12 l8 l9
    white: g9 h6 h10 i9 j6 j9 j10 j11 k9 k11 l10 m9
    to_move: black
  - id: mark-forbidden-f801fc7b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1440
    black: f9 g8 g9 g11 h8 h11 h14 i9 i10 i12 k12 l11
    white: e13 f10 g7 i8 i11 j9 j11 j13 k7 k10 k11 l9
    to_move: black
  - id: mark-forbidden-3d2495f2
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, double-three, foul, false-three]
    rating: 1450
    black: a8 b9 b10 c7 c8 d5 d6 d10 e6 e8 g7 g9 h8
    white: a12 b8 b11 c9 c10 d7 d8 d9 e7 e9 e10 f7 f9
    to_move: black
  - id: mark-forbidden-55c643ce
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1450
    black: d4 f6 f8 f10 g11 h7 h8 h9 h13 i11 j9 j10
    white: e10 f11 g9 g10 g12 h6 h10 h11 h12 i10 j11 k9
    to_move: black
  - id: mark-forbidden-66b947cd
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1450
    black: f7 h4 h8 i4 i6 i8 i10 j5 l6 l8
    white: f5 f6 g6 g7 h5 h6 h7 j8 j9 k4
    to_move: black
  - id: mark-forbidden-66fc2f18
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1450
    black: g5 g6 g8 h4 h6 h8 h10 i10 j7 k8 k11 k12 l8
    white: d6 f4 g4 h5 i5 i8 j5 j6 j8 j9 k7 k9 m8
    to_move: black
  - id: mark-forbidden-742f568c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1450
    black: a7 d7 e6 e7 e8 f4 f5 f8 g7 g9 h8 h9 i6 i8 j8
    white: d6 e5 e9 f6 g4 g5 g6 g8 h5 h6 h7 h10 i7 i9 k8
    to_move: black
  - id: mark-forbidden-acb06337
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1450
    black: f7 f8 g6 h8 j6 j8 k9 l8
    white: e8 e10 f9 g7 h5 j7 j9 k7
    to_move: black
  - id: mark-forbidden-b8b264ea
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1450
    black: e11 f10 h8 i7 i9 i12 j6 j10 k3 k7 k9
    white: d12 e7 g7 g10 h9 j9 k4 k5 k6 k8 k11
    to_move: black
  - id: mark-forbidden-c8e7d214
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1450
    black: g11 h8 h9 j10 j11 j13 k10 k12 m11 m12 n12
    white: g8 i9 i12 k9 l9 l11 l13 m8 m14 o12 o13
    to_move: black
  - id: mark-forbidden-04cdd4f6
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1460
    black: f7 f8 h8 h9 h10 i7 j11 l12 l13
    white: g7 h7 h11 i8 i9 j10 k9 k11 l11
    to_move: black
  - id: mark-forbidden-0d60f032
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1460
    black: f7 g6 h4 h8 h9 i7 j5 j6 j8 k5 l9 l11 m3 m9 n2
    white: g8 g9 h6 h7 h10 i6 i8 i9 i10 j4 j7 j9 k6 k9 o1
    to_move: black
  - id: mark-forbidden-03f1d952
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1470
    black: d11 e7 e9 f9 g5 g11 h8 h9 h10 i5 i7 j8 m7 m9
    white: d9 f8 f10 g9 g10 h11 i12 j6 j7 k7 k9 l7 l8 m8
    to_move: black
  - id: mark-forbidden-2e004535
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1480
    black: e9 f11 g8 h8 h9 i5 i9 i11 j6 j7 j8 k4
    white: f8 g7 g9 h5 h6 h7 i6 i7 i13 j5 j9 j10
    to_move: black
  - id: mark-forbidden-44309938
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1480
    black: f4 g6 g11 g12 h7 h8 h10 i8 i11 i12 j8 j9 j10 j13 k11 m9
    white: f5 f12 g5 g7 g8 g14 h6 h9 h14 i7 i13 j7 j12 k8 k10 l10
    to_move: black
  - id: mark-forbidden-88032f56
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1480
    black: d10 f10 f11 g9 g11 h8 h10 j10 j11
    white: e11 f7 f8 h6 h9 h11 i7 i11 j12
    to_move: black
  - id: mark-forbidden-8b5c544e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1480
    black: c11 d10 e8 e10 f4 g5 g7 g8 g10 h8 h10 i9 j6 k6 k12
    white: c10 f6 f7 f10 g6 g11 h5 h9 i8 i10 j7 j10 j11 k10 l4
    to_move: black
  - id: mark-forbidden-9a5ac97d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul, false-three]
    rating: 1480
    black: b8 d8 f8 g6 g9 h8 h9 i7 k6
    white: e7 f10 g7 h6 h7 h10 i5 i6 j6
    to_move: black
  - id: mark-forbidden-ce46323e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1480
    black: d8 d11 e8 e10 f9 g8 g9 g11 h8 h9 i6 i13 k7 l8
    white: c8 c12 d7 d9 f8 g7 g10 h10 i8 i9 j7 j8 k8 l9
    to_move: black
  - id: mark-forbidden-d5931609
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1480
    black: d6 e7 e9 f8 f9 f13 g5 g6 g9 g10 g12 h8 h9 i7 i8 i11 j6 l6
    white: c5 d9 e6 e8 e10 f7 f10 f11 f12 g8 h7 h11 i9 i10 j7 j9 j11 k5
    to_move: black
  - id: mark-forbidden-66c81fd1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1490
    black: c7 c8 e6 e7 f6 f9 g8 h8 i6 i11 j10 l12
    white: c6 d6 d8 e5 e8 f8 g9 h7 h10 i8 j6 k7
    to_move: black
  - id: mark-forbidden-830ce469
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1490
    black: b9 c6 c7 c10 d7 e8 e9 f9 g8 g9 h8 i8 j4
    white: a7 b5 c5 d6 f5 f8 g7 g10 h6 h7 h9 i5 j8
    to_move: black
  - id: mark-forbidden-d50d3577
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, overline, double-three, foul, false-three]
    rating: 1490
    black: g8 h8 j10 k11 k12 l10 l12 m11 m13 o11
    white: f8 g6 g9 h9 i6 i8 j12 m12 n10 n14
    to_move: black
  - id: mark-forbidden-1004e792
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1500
    black: d15 e9 e14 f7 f13 g3 g5 g9 g11 h4 h7 h8 h9 i12 j9 j11 j13
    white: e8 e10 f8 f9 g6 g7 g8 g13 h6 h13 i9 i10 i13 j10 j12 k12 l15
    to_move: black
  - id: mark-forbidden-03fd95bf
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1510
    black: c7 d7 f9 f10 g6 g8 h5 h8 h9 h11 i8 i9 i11 j7 j10 k9 l9 n11
    white: f8 g9 g10 g11 h7 h10 h12 i7 i10 j8 j9 j11 k6 k10 k11 l8 l11 m9
    to_move: black
  - id: mark-forbidden-5b23fb8c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1520
    black: e8 g6 h6 h8 i6 i7 j4 j7 k7 k10 l5 m8 m10 n7 n8
    white: f6 h7 h10 i3 i9 j5 j6 j8 k4 k5 k6 l6 l7 l8 m7
    to_move: black
  - id: mark-forbidden-82057aff
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1530
    black: f9 g8 h8 h10 h11 i8 i10 i12 j10 k9 k10 k11 k12 l12 l13 m10 m11
    white: e10 f8 f10 g9 g10 h7 h9 h12 i9 j7 j8 j9 k8 k13 l8 m13 n10
    to_move: black
  - id: mark-forbidden-3fe05e88
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1540
    black: d5 e7 f4 f5 f8 g6 g7 g10 h5 h7 h8 h9 i6 i9 j2 j4 j6 j8 j10
    white: d6 e4 e5 e6 f3 f6 f7 g5 g8 g9 h4 h6 h10 i3 i5 i7 i8 k5 k11
    to_move: black
  - id: mark-forbidden-1b697eb0
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1550
    black: b8 c8 f4 f9 g4 g6 g9 g10 h3 h7 h8 h10 i5 i10 j4 j5 j10 k6 k8 k9 m8
    white: f5 f10 g5 g8 g11 h5 h6 h9 i6 i7 i8 i9 j6 j7 j9 j11 k5 k7 k10 l9 o8
    to_move: black
  - id: mark-forbidden-0699e7cb
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1560
    black: e9 f10 g7 g10 g12 h8 h9 i6 i8 j8 j11 j12 k8 l7 l11 m12
    white: e6 f6 f7 f9 f11 g8 g14 h7 i7 i9 j5 j6 j7 k5 k6 l8
    to_move: black
  - id: mark-forbidden-cf0030f4
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, four-three-three, foul, false-three]
    rating: 1560
    black: d6 d7 d10 e5 e6 f3 f7 f8 g5 g6 h6 h7 h8 i8 j7 k6 l5 l8 m6
    white: c6 c7 d5 f4 f5 f6 g4 g8 h5 h9 i6 i7 j8 j9 m4 m8 n5 n7 o6
    to_move: black
  - id: mark-forbidden-48e12a80
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1570
    black: e2 e3 e4 e5 e9 f4 f5 g6 h5 h6 h8
    white: c4 d3 d6 d7 e1 e6 e7 e8 g3 h7 i4
    to_move: black
  - id: mark-forbidden-4e9924c3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1570
    black: e5 f4 f5 f6 f8 g5 g7 h8 h10 l6
    white: d4 d5 f3 f7 g6 h7 i9 j8 k7 m5
    to_move: black
  - id: mark-forbidden-ae4c05da
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1570
    black: h8 h9 i6 i8 i9 i10 j7 j9
    white: f6 g8 g9 h7 i5 i7 i11 k6
    to_move: black
  - id: mark-forbidden-cec2e8a9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1570
    black: e9 e11 f11 g7 g8 g12 h5 h7 h8 h10 h12 i5 i7 i8 i9 j6 j11 k3 k10 l7
    white: c8 f8 f9 f10 g5 g6 g9 g11 h9 h11 i6 i10 i14 j7 j8 j9 j10 k7 k8 l8
    to_move: black
  - id: mark-forbidden-7987faef
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1600
    black: e8 e11 f3 f10 g6 g7 g8 g11 g12 h6 h8 i6 i9 l8
    white: e9 f6 f8 f11 g5 g13 i5 i7 i8 j6 j8 j10 k7 k9
    to_move: black
  - id: mark-forbidden-ce99bc4b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1600
    black: g8 h8 h11 i8 j4 j5 j10 j11 j12 k6 k9 l8 m8 o7
    white: f8 h4 h5 i4 i6 i11 j13 k11 l7 l9 l10 m7 m9 n8
    to_move: black
  - id: mark-forbidden-e907b793
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1610
    black: f8 g7 g10 h7 h8 i6 j6 j8 j9 k9 l11 m12
    white: f6 g11 h9 h10 h11 i9 i10 j7 j10 k7 k8 l9
    to_move: black
  - id: mark-forbidden-328fadf8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1620
    black: c8 d8 e12 f7 f9 f11 f12 g8 g9 h8
    white: c7 d7 e5 e7 e10 f6 g5 g6 h7 i7
    to_move: black
  - id: mark-forbidden-59d12e2d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1620
    black: f10 g7 g8 h8 h10 i11 j10
    white: e7 h9 i8 i9 j8 j11 k13
    to_move: black
  - id: mark-forbidden-19129cca
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1630
    black: e8 f5 f7 f9 g5 h7 h8 i8 j9 k10
    white: f6 f8 g7 g8 h9 i9 i10 i11 j8 l11
    to_move: black
  - id: mark-forbidden-a0307fa9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1630
    black: h8 i5 j6 j7 k5 k6 k7 l7
    white: g7 g9 h4 j9 k8 l4 l8 m7
    to_move: black
  - id: mark-forbidden-29cf0508
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1640
    black: e4 f5 f8 g7 g11 h8 h9 j7 l9
    white: f6 g8 g9 g10 i9 j9 k8 k9 l8
    to_move: black
  - id: mark-forbidden-34139b48
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul, false-three]
    rating: 1640
    black: b5 c6 e7 e9 f5 g7 g8 g9 h6 h8 i7 i8 k7
    white: f6 f8 f10 g5 g6 g10 h4 h9 i5 i6 i9 j6 j9
    to_move: black
  - id: mark-forbidden-3ece4758
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, nested]
    rating: 1640
    black: d6 d9 e6 e8 g8 g9 h2 h3 h5 h6 h7 h8 i5 i6 k7
    white: e5 e7 e9 f8 f9 g4 g5 g7 h9 i4 i7 i8 i9 j5 j9
    to_move: black
  - id: mark-forbidden-3f6280e4
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1640
    black: e5 e10 h4 h8 i3 i7 i9 i10 j2 j9 j10 k9 l11 l13
    white: f7 f9 g8 g9 h7 h9 h11 i8 i11 j6 k1 k8 k11 l8
    to_move: black
  - id: mark-forbidden-9f86f11f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, nested]
    rating: 1640
    black: c14 d13 d15 e9 e14 f9 f10 f13 f14 g10 g12 h8 h10 i6 i10 j7 j11
    white: b15 d14 e8 e10 e13 f8 g7 g9 g11 i5 i7 i8 i9 j8 j10 k8 k11
    to_move: black
  - id: mark-forbidden-a2616703
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, nested]
    rating: 1640
    black: h8 h9 i5 i8 j5 j6 j8 l3 l5 m5 m9 n4 n5 n10 o5
    white: g6 g8 g10 h7 h10 j7 k8 m1 m2 m3 m4 n3 n6 o3 o4
    to_move: black
  - id: mark-forbidden-c17a8446
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1640
    black: g10 h8 j6 k5 l6 l8 m4 n3 n5
    white: g7 g8 g9 h9 i7 k7 m7 n4 o6
    to_move: black
  - id: mark-forbidden-73eb20a3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1650
    black: e9 f7 f8 g8 h7 h8 i9 j8 k5
    white: e6 e8 f9 g5 g6 h9 i6 i8 k7
    to_move: black
  - id: mark-forbidden-cfb82b27
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1650
    black: f7 g8 h8 h9 i8 i12 j9 j10 k8 l8
    white: e6 f8 g7 h7 i7 i9 i10 i11 k9 l7
    to_move: black
  - id: mark-forbidden-0c6b2f89
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1660
    black: e9 f8 f9 g9 h5 h8 h11 i9 j9 l8
    white: d9 f10 g7 g10 i5 i6 j5 j6 k5 k7
    to_move: black
  - id: mark-forbidden-1c4c38d6
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1660
    black: e5 e8 f4 f7 f9 g7 g9 h5 h8 h10 i6 i11 j9 j10 j11 k9
    white: d6 e7 e9 f5 f8 g4 g5 g6 g8 h6 i5 i7 j4 j7 j12 l8
    to_move: black
  - id: mark-forbidden-297283da
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1660
    black: d10 d11 f12 f14 g9 g10 g11 h8 i8 i12
    white: d12 g8 g12 h7 h10 i9 i10 i11 j8 j10
    to_move: black
  - id: mark-forbidden-672b8466
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, double-four, foul, false-three]
    rating: 1660
    black: e13 g10 g11 h7 h8 h11 h13 i5 i6 i7 i8 i10 i13 j3 j8 j9 k7 k11 l7 m10
    white: g6 g8 g9 g12 h6 i4 j4 j5 j6 j7 j10 k6 k8 k9 k10 l5 l6 l9 l10 m9
    to_move: black
  - id: mark-forbidden-98da125e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, nested]
    rating: 1660
    black: h4 h6 h7 h8 i3 i5 i6 i9 j3 j4 k5 l4 m3
    white: e10 g5 g7 g9 h2 h3 h5 h9 i8 j10 k3 l6 n2
    to_move: black
  - id: mark-forbidden-bdcc5280
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, nested]
    rating: 1660
    black: c8 d5 d8 e6 e8 f7 f8 g5 g6 h6 h8 h10 i6 i10
    white: b8 c4 d9 e7 f4 f6 h5 i7 i8 i9 j8 j9 k7 k8
    to_move: black
  - id: mark-forbidden-cf928674
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1660
    black: g7 g8 g9 h8 h9 i8 j8 k7 l8 l9 m6 m7 n9
    white: f8 f9 g6 g10 h7 h10 i7 i9 j7 k8 l5 l6 l7
    to_move: black
  - id: mark-forbidden-a8d11c62
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, nested]
    rating: 1670
    black: d10 e3 e9 f4 f8 g5 g10 h8 h10 i5 i6 i7 i9 i12 i13 j8 j9 j10 j11 k6
    white: c11 e11 f9 f10 g8 g11 h5 h9 h12 i4 i8 i10 i11 j7 j12 k7 k9 k11 l7 l10
    to_move: black
  - id: mark-forbidden-bf1d8034
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul, false-three, nested]
    rating: 1670
    black: d4 e5 f9 g6 g8 g9 h6 h8 i5
    white: c3 e10 f7 f10 h7 h9 i6 i9 j9
    to_move: black
  - id: mark-forbidden-669717eb
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1680
    black: f5 g7 h7 h8 i3 i6 i7 j5 j6 j9 k3 k7
    white: f7 g8 g9 h5 h6 j3 j4 j7 k4 k5 k6 l6
    to_move: black
    answer: none
  - id: mark-forbidden-82e9fde5
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1680
    black: f6 f9 f10 g4 g6 g8 h4 h8 h9 k8
    white: e10 f7 f8 f11 h5 h6 h7 i6 i8 j7
    to_move: black
  - id: mark-forbidden-c06bb2da
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1680
    black: c7 d10 f9 f10 g6 g7 g9 h8 i6 i10
    white: e11 g5 g8 g10 h7 i7 i8 i9 j6 k7
    to_move: black
  - id: mark-forbidden-1d62620f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1690
    black: e9 f10 f11 g13 h8 h11 i9 j10 j11 l7
    white: f9 f12 g7 g10 h9 h10 i10 j9 j12 k8
    to_move: black
    answer: none
  - id: mark-forbidden-6049bc69
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, nested]
    rating: 1690
    black: e14 f13 f14 g8 g9 g12 h6 h8 h12 i7 i8 i10 j7 j9 j11 k7 k11 l4 l6 l7 m4 n3
    white: d15 f8 f10 g7 g10 h7 h9 h10 i6 i9 i12 j4 j5 j6 j8 j12 k5 k8 k10 k12 l8 m7
    to_move: black
  - id: mark-forbidden-2c6a8b41
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1700
    black: b5 b11 c6 c10 e7 f7 f9 f10 g6 g10 g12 h6 h8 i9 i10 j7 j8 l9
    white: e9 e10 f6 f8 f11 f12 g4 g7 g8 g9 g11 h5 h7 h10 i6 i7 i8 k7
    to_move: black
  - id: mark-forbidden-5f3832ec
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1700
    black: d9 e7 e10 f9 g6 g8 g9 h8 h9 i8 i9 j10
    white: e5 f6 f8 f10 g7 g10 h7 h10 i10 j5 j8 j9
    to_move: black
  - id: mark-forbidden-691efa56
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1700
    black: a9 b9 c9 d9 d11 f5 f8 f9 g7 g8 g10 h8 h10 i7 j9
    white: c10 e8 e10 f6 f7 f10 g6 g9 h7 h9 i8 i9 i10 j7 j8
    to_move: black
  - id: mark-forbidden-0529d0ae
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1710
    black: c8 d8 d9 e6 e7 e8 f7 f9 f11 h8 i8
    white: b7 b8 e5 e9 e10 f8 g6 g8 h7 j8 j9
    to_move: black
  - id: mark-forbidden-095ec92c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1710
    black: g3 g10 h4 h8 i6 i7 j4 k5 k6 k7 k9 l8
    white: g9 h7 h9 i8 j5 j7 j8 k4 k8 l3 l5 l9
    to_move: black
  - id: mark-forbidden-1e3bd016
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, nested]
    rating: 1710
    black: e7 f6 f10 g8 h6 h7 h8 h9 i8 i10 j6 k8 l8 m5 n4
    white: e9 f7 f8 f9 g5 g7 g9 g10 h5 h10 i7 i9 j7 j10 j11
    to_move: black
  - id: mark-forbidden-d39b5cf8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, nested]
    rating: 1710
    black: f7 g3 g9 h4 h5 h8 i3 i6 i7 i8 k2 k5 l1 l4 m3
    white: e8 f8 f9 f10 g6 g7 g8 h3 h7 h9 h10 i9 j7 j9 n2
    to_move: black
  - id: mark-forbidden-2873fc1c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1720
    black: e9 g4 g6 g8 h6 h8 h9 i9 k10
    white: f7 g9 h7 h10 i8 i10 j9 j11 k12
    to_move: black
  - id: mark-forbidden-c4ffd8b5
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, nested]
    rating: 1720
    black: f7 g5 g7 h6 h8 h9 h10 h11 i6 i8 i9 i11 i12 i13 j6 k5 l11 l12 m13
    white: f6 g10 g11 h5 h7 h12 i5 i7 i14 j5 j7 j8 j9 j12 j13 k6 k12 l4 l5
    to_move: black
  - id: mark-forbidden-28998705
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1730
    black: g7 h8 h9 i10 j11 j12 k9 l8 l10 l11 l14 m10 m14
    white: f8 g8 h7 h10 i7 i8 j7 j8 k8 k10 l9 m11 n10
    to_move: black
  - id: mark-forbidden-62daab63
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1730
    black: e4 e9 f8 g5 g6 h6 h8 i4 j5 j9 k7
    white: f6 h4 i5 i6 i7 j6 j7 j8 k5 k6 k9
    to_move: black
    answer: none
  - id: mark-forbidden-7a46a866
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1740
    black: f11 f12 g10 g11 h7 h8 h12 i7 i12 j7 j9 k8
    white: g7 g12 h6 h9 i6 i8 j8 k7 k9 l9 l10 m9
    to_move: black
  - id: mark-forbidden-7e5fd65d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 1740
    black: d9 e9 e11 f10 g8 g11 h8 h9 h10 j8 l5
    white: d8 f7 f8 h7 h11 h12 i8 i9 j7 k6 k9
    to_move: black
  - id: mark-forbidden-a29a3a69
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1740
    black: c11 e10 f8 f9 f10 g9 h7 h8 h11 h12 i11 j9 k12
    white: c10 d11 e9 e11 f7 f11 g11 i7 i10 j10 j11 j12 k7
    to_move: black
    answer: none
  - id: mark-forbidden-3dc75134
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1750
    black: f7 f15 g6 g10 h8 h10 h13 i7 i11 i12 j7 k8 k10 k11
    white: g7 g9 h5 h6 h7 i6 i8 i10 j6 j8 j9 j10 k7 k9
    to_move: black
    answer: none
  - id: mark-forbidden-71b6e664
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul, nested]
    rating: 1750
    black: d10 e10 f8 g9 h6 h8 h9 j4 j10
    white: f10 g8 g10 h7 h10 i7 i10 j6 k5
    to_move: black
  - id: mark-forbidden-97f59641
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1750
    black: f7 g5 g6 h7 h8 i8 i9 i11 i12 i13 i14 j4 j6 j8 j10 j12 k8 k10 m7
    white: f5 g4 g7 g8 h4 h5 h6 i5 i7 i15 j5 j7 j9 j11 k7 k9 k11 l7 l8
    to_move: black
  - id: mark-forbidden-a2498165
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, four-three-three, foul, nested]
    rating: 1750
    black: e7 f5 f11 g5 g7 h7 h8 h9 i11 j7 j8 k7 l7
    white: e5 f6 f7 f8 g9 g11 h6 h10 i9 i10 l6 m6 m7
    to_move: black
  - id: mark-forbidden-b7d2a370
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1750
    black: d11 d13 e12 f9 f10 g10 g11 g12 h8 h9 h12 h13 i8 i11 j9 l10
    white: e9 f8 f12 g9 g13 h10 h11 i9 i10 i12 i13 j7 j8 j10 j11 k10
    to_move: black
  - id: mark-forbidden-c0a006c2
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 1750
    black: e5 e6 e8 f7 f9 g6 g7 h6 h7 h8 i5 i8
    white: c4 e7 f5 f8 h5 i7 i9 i10 j4 j8 j9 k5
    to_move: black
  - id: mark-forbidden-f08d683b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1750
    black: d6 e11 f2 f4 f6 g2 g4 h4 h8 h9 i7 i11 j10 k9
    white: e4 e6 f3 f5 f11 g9 g11 h11 h12 i4 i8 i9 i10 l8
    to_move: black
  - id: mark-forbidden-7e1f5872
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1770
    black: e8 f7 f11 g6 g9 h8 h10 i9 i11 j11 l10 l12 n8
    white: d9 f8 f9 f10 g7 g8 g10 h5 h9 i7 i8 i10 j8
    to_move: black
  - id: mark-forbidden-ac423ac4
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1770
    black: b5 c5 d4 f5 f7 g5 g7 h8 i7 i8 k7 l6
    white: a5 b6 g6 g8 g9 g10 h5 h7 h9 j6 j7 k6
    to_move: black
  - id: mark-forbidden-04dd4429
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1780
    black: f9 f11 g9 g11 h8 h9 h12 i7 i10 j9 j12
    white: e9 f7 f10 g7 g8 g10 h7 i6 i8 i9 j6
    to_move: black
  - id: mark-forbidden-3602dd2e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1780
    black: g3 g8 h3 h6 h7 h8 i9 j6 j9 k7
    white: e10 f3 f6 g7 g9 h9 i7 k4 k9 l8
    to_move: black
  - id: mark-forbidden-80831324
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, four-three-three, foul, nested]
    rating: 1780
    black: c6 d7 e9 f7 f8 g6 g8 g10 h7 h8 h9 i9 j9
    white: c10 d6 e6 e7 f5 h10 i4 i7 i8 i10 j6 k5 k9
    to_move: black
  - id: mark-forbidden-8cb69cde
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1780
    black: g3 g9 h4 h6 h7 h8 h9 i6 i8 i10 i11 k9 l9
    white: e10 f8 f9 g7 g8 g10 h5 h10 j7 j8 j11 k8 m9
    to_move: black
  - id: mark-forbidden-a0cdb248
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul, false-three, nested]
    rating: 1790
    black: d6 e8 e9 f7 g6 g8 h6 h8 h9 h10 i5 i7 j3 j4 j7 j9 k4 k5 k6 k7
    white: d9 e5 e6 e7 f6 f8 f9 g7 g9 h5 h7 h11 i8 i9 i10 j8 k3 k8 l5 l7
    to_move: black
  - id: mark-forbidden-a0d76f48
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1790
    black: d8 e6 e7 e11 f8 f9 f12 f13 g6 g7 g9 g11 h8 h10 i10
    white: c9 d6 e8 e13 f6 f7 g8 g10 h7 i7 i8 i9 i11 j8 j10
    to_move: black
    answer: none
  - id: mark-forbidden-a1297daa
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three, nested]
    rating: 1800
    black: a8 b7 c8 c9 d7 d8 d11 e5 e7 e8 f7 g8 h6 h8
    white: a7 a9 b5 b8 b9 b10 c7 e6 e9 f6 f8 g6 g7 h11
    to_move: black
    answer: none
  - id: mark-forbidden-bcef61d6
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1800
    black: d7 e6 f5 f7 g9 g10 h8 i2 i9 j5 j7 k6 l7 l8
    white: c8 f10 h5 i6 i7 i8 i10 j6 j8 j9 k5 k7 k8 m8
    to_move: black
  - id: mark-forbidden-ee4120bb
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1800
    black: c10 d10 e11 e12 f11 f13 g7 g11 g12 h8 i7 i10 j7 j9 k7 k8
    white: d11 f7 g6 g8 g9 h7 h9 h10 h11 i8 i9 j6 j8 k6 k9 l7
    to_move: black
  - id: mark-forbidden-2882fa23
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1810
    black: d5 d6 d9 d10 e8 e9 e10 f7 f8 g7 g11 h8 j3 j9
    white: c8 c11 e5 e6 e7 e11 g6 h5 h6 h7 h9 i4 i8 i9
    to_move: black
  - id: mark-forbidden-6c21dac1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul, false-three]
    rating: 1810
    black: b8 c10 d8 d9 d10 d12 e10 e11 f8 f11 f12 g6 g11 h7 h8 j6
    white: a9 a11 b9 b10 b11 c9 c11 d7 d11 e9 e12 f10 f13 g10 g12 g13
    to_move: black
  - id: mark-forbidden-8874e17b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul, nested]
    rating: 1810
    black: c9 d6 d10 e8 e10 f6 f10 f11 g7 g11 h6 h8 h10 h12
    white: c10 d7 d8 d9 e5 e7 e9 e11 f7 f8 g8 g9 g10 i13
    to_move: black
  - id: mark-forbidden-9a6fccf9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1810
    black: e4 f4 g4 h5 h8 i7 i8 j4 j5 k2 k6 l1
    white: d4 f7 g5 g7 g8 h6 h7 k4 l3 l7 m2 n1
    to_move: black
  - id: mark-forbidden-c4129a08
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1810
    black: g7 g10 h7 h8 i7 j6 j8 k8 k10 l3 l6 l7 l8 m7 m10
    white: f10 g6 g8 g9 h5 h6 h9 i5 i6 i8 j7 l9 m6 m8 n7
    to_move: black
  - id: mark-forbidden-e53a27c1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1810
    black: b2 b3 c4 c5 d4 e6 f5 f7 f8 g8 h7 h8 h9 i6
    white: b4 e7 e8 e9 f9 g7 g9 h6 h10 i5 i7 i8 i10 j5
    to_move: black
  - id: mark-forbidden-ece2729b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-four, foul, false-three, nested]
    rating: 1810
    black: e8 g6 g8 g10 h6 h8 i7 i8 i10 i11 j8 j9 j12 k6 k10
    white: f6 f9 g5 g7 h7 h11 i6 i9 i12 j5 j6 k7 k8 k9 l11
    to_move: black
  - id: mark-forbidden-002930ce
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1820
    black: c6 c8 d5 d6 e7 e8 f4 f5 g6 g7 h7 h8 h9 i6 i11 j8
    white: e4 f6 f7 f8 g5 g8 g9 h4 h5 h6 h10 i5 i7 i8 i9 i10
    to_move: black
  - id: mark-forbidden-1e70373d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1820
    black: g9 h7 h8 h9 h10 i6 i8 j7 j8
    white: g8 g10 h5 h6 h11 i4 i10 i11 j5
    to_move: black
  - id: mark-forbidden-4f210300
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1820
    black: c8 e7 f5 f7 f10 g7 g8 h8 h11 i8 i12 j5 j7 k4 k7
    white: d7 d8 e6 e8 e9 e10 f6 f8 h10 i9 j8 k8 l3 l7 l8
    to_move: black
  - id: mark-forbidden-bfd3f865
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1820
    black: e5 e6 e10 f5 f6 f7 g4 g9 h6 h8 i4 i6 i8 j6 j8 l5
    white: d6 d7 e7 f4 f8 f9 g7 g8 h2 h3 h4 h7 i7 i9 j5 k5
    to_move: black
  - id: mark-forbidden-e9de5c55
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1820
    black: f7 g8 h6 h8 h10 i8 i9 j5 j7 k8 k11 k13 l5 l7 l9 m4 m9 m11 n3 n7
    white: f8 f9 g7 g9 g10 g11 h7 h9 i6 i7 i10 j8 j9 j10 k7 l6 l8 l10 m6 o2
    to_move: black
  - id: mark-forbidden-ef82ccab
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1820
    black: f9 f11 g5 g8 h7 h8 h9 i7 i8
    white: e10 e11 f8 g10 g11 h6 h11 i11 k5
    to_move: black
  - id: mark-forbidden-fff01af5
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, four-three-three, foul, false-three, nested]
    rating: 1820
    black: f7 f8 g7 g10 h7 h8 h9 h10 i6 j8 j9 k8 l9
    white: e7 e9 f5 f9 f10 g8 g9 h6 h11 i10 l10 l11 l12
    to_move: black
  - id: mark-forbidden-37c4e65f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1830
    black: e6 g6 g10 h7 h8 i7 j3 j4 j7 j10 k9 k10 l4 m3
    white: g7 g8 g9 i8 i9 i10 j2 k6 k7 k8 k11 l8 l9 m10
    to_move: black
  - id: mark-forbidden-9ce7d7e6
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1830
    black: b12 c7 c8 c9 e7 e9 f7 f8 f9 g7 g11 h8 h10 i8 i12 j11 k9 k11 l7 l8 m9
    white: c6 d7 d8 e8 f6 f10 f11 g8 g9 g10 h6 h7 h9 h11 i7 i9 i11 j7 j8 j10 m7
    to_move: black
  - id: mark-forbidden-e70fbd23
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-four, foul, false-three, nested]
    rating: 1830
    black: e2 e4 e6 f3 f7 g4 g9 h6 h7 h8 h12 i4 i6 i10 j7 j8
    white: d1 d5 e9 f8 f10 g7 g8 g10 g11 h9 h10 h11 i7 i9 j5 j9
    to_move: black
  - id: mark-forbidden-77d7b939
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 1840
    black: f4 f7 f8 g5 g10 h5 h6 h8 h10 i9 i10 i11 i13 j6 k7
    white: d9 e3 f10 f11 g8 g9 g11 h7 h9 h11 h12 h13 i8 i12 j3
    to_move: black
  - id: mark-forbidden-a3e303e1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1840
    black: f7 g9 h8 h9 i6 k7 k8 k9 k10 l6 l9 n8 n10
    white: f8 f9 f10 g7 g8 h7 h10 i7 i8 i9 j7 k6 k11
    to_move: black
