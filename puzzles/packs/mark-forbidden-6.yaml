format: 1
title: Mark the fouls (6)
puzzles:
  - id: mark-forbidden-a7712dd6
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1840
    black: e8 e12 f6 f10 g5 g7 g8 g9 g12 h8 h11 h12 i8 i10 i11 k8 k12 k13 l7 l10 l11 m6
    white: e5 e7 e9 e10 e11 f7 f8 f9 f11 f12 f13 g6 g10 h6 h9 i7 i9 i12 j8 j11 j12 n5
    to_move: black
  - id: mark-forbidden-c764b944
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, four-three-three, foul, false-three, nested]
    rating: 1840
    black: e5 f7 f9 g6 h6 h7 h8 i5 i7 i10 j9 k6 k10 l11 l12
    white: f5 f8 g5 g7 g9 h5 i9 j4 j7 j8 j10 k9 k11 l10 m12
    to_move: black
  - id: mark-forbidden-33e42b41
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1850
    black: d9 e9 f7 f10 g10 g12 h7 h8 h10 h11 i8 i9 k9 k11 m11 m13
    white: d7 e7 e8 e10 f8 f9 f11 g7 g8 g9 h6 h9 i6 i12 l11 m12
    to_move: black
  - id: mark-forbidden-35818811
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1850
    black: b11 c8 c9 d8 d11 e8 e12 f8 f9 f10 h6 h8 i7 i9 j5 j6 j9
    white: b8 e9 e10 e11 f11 g7 g9 g11 h7 i5 i6 i8 j4 j7 j8 j10 k5
    to_move: black
  - id: mark-forbidden-3584a2e1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul, nested]
    rating: 1850
    black: e6 f7 g6 h8 i6 j7 j8 k6 k8 m6 n9
    white: g7 g8 h5 h7 i7 i8 i9 k7 l5 l8 l9
    to_move: black
  - id: mark-forbidden-bb30c68c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1850
    black: d7 e7 f6 f8 g6 g8 h4 h6 h8 i4 i10 j6 j7 k6 k8 l6
    white: g5 g9 i7 i8 i9 j4 j5 j8 k7 k9 l5 l7 m6 m7 n5 o4
    to_move: black
  - id: mark-forbidden-15cbbb46
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1860
    black: e8 e9 e10 e12 f8 f9 g14 h6 h8 h10 i4 i7 i8 i10 i14 j4 j6 j8 j9
    white: d9 d10 e7 e11 f10 g5 g9 g10 h9 h11 i9 i11 i12 i13 j5 j7 j10 k5 k8
    to_move: black
  - id: mark-forbidden-2d0983c6
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, four-three-three, foul, false-three, nested]
    rating: 1860
    black: f9 g5 g7 g9 h8 i5 i6 i10 j5 j8 k6 k9
    white: f6 h5 h9 h10 h11 i3 i9 j9 j10 k8 k11 l7
    to_move: black
  - id: mark-forbidden-64e2c529
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 1860
    black: d7 d9 e6 f7 f8 g7 g9 g10 h7 h8 h9 i5 i9 j8 k8 l7 l10 m12
    white: b11 e7 h5 h6 h10 i6 i7 i8 i10 j7 j9 j10 k7 k9 k10 k11 l9 l11
    to_move: black
  - id: mark-forbidden-b8a9e24e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, overline, foul, false-three, nested]
    rating: 1860
    black: b10 c12 c13 d6 d7 d8 d10 d11 e8 e11 e13 f6 f7 f8 f9 f11 g10 g12 h8 i9 j11
    white: c6 d12 d13 d14 d15 e5 e6 e7 f5 f12 g7 g8 g9 g11 h9 h10 h11 i10 i11 j9 j10
    to_move: black
  - id: mark-forbidden-1a91ffd6
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1870
    black: d8 d10 e6 e8 f6 f7 f11 g8 g9 g10 g12 h7 h8 h10 i8 j10 k4 k6 k8 k9 l3 l6 l7 m6
    white: d5 e7 e9 f8 f9 f10 g7 g11 h9 h11 i7 i9 i10 i11 j7 j8 j9 k5 k7 l5 l8 m7 n6 o5
    to_move: black
  - id: mark-forbidden-3f2ca0da
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul, false-three, nested]
    rating: 1870
    black: d9 e8 f5 f10 g7 g8 h8 h9 h10 h11 i8 j10 j12 k9 k12 l7 l8 l11 m9 m11 m13 n12
    white: d10 e7 e9 f6 f7 f8 f9 g6 g9 h7 h12 i7 i11 i12 j7 k7 m7 m10 m12 n10 n11 o10
    to_move: black
  - id: mark-forbidden-7e32928b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1870
    black: e6 e8 f7 f9 g5 g7 g9 h6 h8 h10 i5 j7 k6 k7
    white: d7 e7 f6 g4 g6 g10 h5 i6 j4 j5 j6 k5 k8 l7
    to_move: black
  - id: mark-forbidden-c0d7a2d0
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1870
    black: c6 c12 d5 d11 e10 f4 g6 g7 g10 g11 h5 h8 i4 i6 j6 j8 l5 m4
    white: b13 c7 d4 d6 e5 e6 f5 f6 f7 g5 g12 h6 h7 h9 i5 i7 i9 j3
    to_move: black
  - id: mark-forbidden-df4717ee
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 1870
    black: c3 c7 d4 d6 d8 e6 e7 f7 f8 g5 g6 g10 h5 h8 i9 i10 j6 l8
    white: a9 c5 d5 d7 e8 g3 g7 g8 g9 h9 h10 h11 i4 i6 i8 i11 j7 j10
    to_move: black
  - id: mark-forbidden-4f47d11d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul, nested]
    rating: 1880
    black: d5 d8 g2 g6 g8 g9 h4 h5 h7 h8 i6 i7 j4 j8 l8
    white: f9 f10 g3 g4 g5 g7 g10 h3 h6 i5 j5 j6 j7 k7 l7
    to_move: black
  - id: mark-forbidden-d012bca6
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, four-three-three, foul, false-three, nested]
    rating: 1890
    black: f2 f4 g2 g3 g5 g6 g7 h3 h6 h8 i4 i7 j5 j7 k5 l9
    white: e2 e3 e8 f1 f3 f6 f8 g1 g8 g9 h9 j8 k6 k7 l7 m7
    to_move: black
  - id: mark-forbidden-d0d1b280
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 1890
    black: e7 f7 f10 g8 h6 h7 h8 h9 i8 i11 j9 j12 j13 k8 k10 k11 k13 l10 m8 m9 m10 n12 o13
    white: e9 e10 f8 f9 g5 g6 g7 g9 g10 h5 h10 i7 i10 i13 j8 l7 l8 l11 l13 l14 m7 n8 n10
    to_move: black
  - id: mark-forbidden-394ae464
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1900
    black: f8 f9 g10 h8 j8 k7 k9 l7 l9 m8 m9 m10
    white: e10 e11 f7 f10 g7 g8 g9 i9 j9 j10 m11 n9
    to_move: black
  - id: mark-forbidden-4c539dad
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1900
    black: e9 f8 f9 h7 h8 i7 i9 l11
    white: g8 g9 h9 i6 i8 j6 j9 k10
    to_move: black
  - id: mark-forbidden-7769f263
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1900
    black: b5 b9 c1 c2 c3 c4 c6 c8 d5 d9 e3 e4 e8 f4 g10 h2 h8 h10 h11 h12 i9 i13 j10 j11
    white: b7 d1 d2 d3 d4 e9 f3 f9 f10 g7 g9 g11 h9 h13 i8 i10 i11 i12 j8 j9 j12 k6 k8 k11
    to_move: black
  - id: mark-forbidden-a195e01a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, double-three, double-four, foul, false-three, nested]
    rating: 1900
    black: e8 e9 f6 f10 f11 g8 h3 h7 h8 h10 i2 i4 j6 j7 j9 k2 k3 k7 k8 k11 l3 l4 l5 m2 m5
    white: d8 e7 e10 f7 f8 f9 g7 g9 g10 g11 h6 h9 h11 i3 i8 i9 j1 j2 j8 l2 l6 l8 l9 m4 n6
    to_move: black
  - id: mark-forbidden-3ad87b4d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, four-three-three, foul, false-three, nested]
    rating: 1910
    black: g5 g10 g13 h6 h8 h11 h13 i4 i6 i7 i8 i10 i11 j7 k7 k11 l12
    white: f4 g6 g8 h4 h5 h7 i5 i12 j5 j6 j8 j9 j11 k6 k8 l7 l8
    to_move: black
  - id: mark-forbidden-aba6271b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1910
    black: f5 f7 g5 g9 h8 h12 h13 i6 i9 i11 i12 j7 j8 j9 k13 k14 l11 m10 m13 n14
    white: e5 f6 g6 g7 g8 g13 h5 h6 h7 h9 h10 h14 i7 i8 i10 i13 j6 k7 k8 l13
    to_move: black
  - id: mark-forbidden-de5565b1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, overline, double-three, foul, false-three, nested]
    rating: 1910
    black: b8 c8 c9 d5 d7 d9 e9 e10 f6 f11 g6 g8 g9 g10 g11 h7 h8 h14 i7 i10
    white: a7 b7 c7 d10 f9 f10 g12 h10 h11 i6 i8 i9 i11 i13 j6 j8 j10 j12 k8 k11
    to_move: black
  - id: mark-forbidden-dedc57c0
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1910
    black: d6 e10 e11 f7 f8 g6 g10 h6 h8 k10
    white: e8 e9 e12 g7 g8 h5 h7 h9 i8 j9
    to_move: black
  - id: mark-forbidden-0f2671ea
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, overline, double-three, four-three-three, foul, false-three, nested]
    rating: 1930
    black: e7 e8 e9 f9 g5 g8 h3 h5 h6 h7 h8 h10 i4 i8 j2 k2 k3 k9 l3 l6 m2 m4 m5 n4 n6 o7
    white: d7 d9 e6 e10 f6 f7 f8 g6 g7 g9 g10 h4 h9 i2 i7 i9 j1 j3 j8 j9 k7 l2 m3 n3 n5 o3
    to_move: black
  - id: mark-forbidden-9d18b9a9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, double-three, double-four, foul, false-three, nested]
    rating: 1930
    black: a15 b14 c13 d7 d10 e7 e10 e13 e14 f8 f9 f13 f14 g6 g11 g13 h5 h7 h8 i5 i7 i10 j7 j10
    white: d13 e15 f5 f6 f7 g5 g7 g8 g12 g14 h6 h9 h12 h13 i6 i8 j5 j6 j8 k7 k9 l7 l8 m7
    to_move: black
  - id: mark-forbidden-06347aa8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1960
    black: d10 e8 e10 f8 g9 g11 h7 h8 h10 h12 i7 i8 i9 i10 i12 l8
    white: f9 f11 f12 g8 g10 g12 h9 h11 i5 i6 i11 j6 j8 j10 k7 k9
    to_move: black
  - id: mark-forbidden-34f5f0b3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1970
    black: d6 d8 e6 f7 g5 g7 g9 h8
    white: f10 g8 h6 h9 i7 i8 j8 j9
    to_move: black
  - id: mark-forbidden-0feb804a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1980
    black: f6 f10 g7 h7 h8 h9 h12 i8 i11 j7 j8 l9 l10 m8 m10
    white: e5 e9 f7 f8 f9 g8 g9 g10 h6 h10 i7 i9 j6 k8 l8
    to_move: black
  - id: mark-forbidden-2ef63f39
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1980
    black: d9 d10 e9 f6 f7 h7 h8 i6 i8 k5 k9 l7
    white: g6 i7 i10 j5 j7 j9 k6 k7 k8 l5 l8 l9
    to_move: black
  - id: mark-forbidden-a5f735a0
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1980
    black: b7 c4 c6 d4 d6 e5 g5 g6 g7 h7 h8 h9 i6 i7
    white: c7 e7 f6 f7 g4 g8 g9 h6 h10 i5 i8 i9 j6 j7
    to_move: black
  - id: mark-forbidden-3164c1ba
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1990
    black: f9 g8 h7 h8 h9 h10 i5 i7 j5 j9 j11 k4
    white: e10 g7 g9 g10 g11 h6 h11 h12 i10 i11 j6 l3
    to_move: black
  - id: mark-forbidden-48aa30da
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1990
    black: e14 f11 f13 g10 g11 g13 g14 g15 h8 h9 i5 i12 i14 k7
    white: e12 e13 f12 g9 h5 h6 h7 h10 h13 h15 i7 i9 j7 j9
    to_move: black
  - id: mark-forbidden-cb978df5
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul, false-three, nested]
    rating: 1990
    black: a8 a11 b9 b13 c11 c12 d8 d9 d10 e11 e12 f5 f7 g9 g11 g12 h6 h7 h8 i8 i10 j6 k9 l6
    white: b10 b14 c9 c13 d7 d12 f12 g6 g8 g10 g13 h5 h9 h10 h11 i7 i9 i11 j7 j8 j9 k6 k7 l5
    to_move: black
  - id: mark-forbidden-bb8e94a3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2000
    black: e5 f4 f5 f9 g3 g6 h8 i5 i6 i7 i8 i10 j4 j9
    white: d6 f7 g8 g9 h2 h7 h9 h10 h11 i4 i9 j7 k8 k10
    to_move: black
  - id: mark-forbidden-11df3b37
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2010
    black: c12 c14 d11 d13 e9 e11 f7 g10 g14 h5 h8 h9 h10 h11 h15 i7 i11 j9
    white: c11 d12 e14 f10 g9 g11 h7 h12 i8 i9 i10 j8 j10 j11 j12 k10 k11 l11
    to_move: black
  - id: mark-forbidden-5de868f4
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2010
    black: f6 f7 f8 g8 h7 h8 h9 i7 j7 k8 k9 l5 l6 m5 m6 m7 m9 n10 o4
    white: e6 e7 f5 f9 g7 g9 h6 h10 i5 i6 i8 k5 m4 m8 m10 n7 n8 n9 o8
    to_move: black
  - id: mark-forbidden-2c589022
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2020
    black: b4 c5 c6 d4 d5 d9 e6 e8 e9 f5 h8 h10 i9
    white: c4 c7 e4 e5 f7 g7 g8 g11 h9 i8 j8 j9 k8
    to_move: black
  - id: mark-forbidden-986ac91d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 2020
    black: b5 c7 d5 d7 d9 d11 e6 e9 e10 g6 g11 h8 j9 k7 l8
    white: c8 c9 d6 d8 d10 f5 f10 f11 h10 i8 i9 j8 k8 k9 k10
    to_move: black
  - id: mark-forbidden-25072e75
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2030
    black: a7 c8 d8 d9 e6 e7 f5 f6 f7 h7 h8 h11 i9
    white: b7 c7 c9 d5 d7 d10 f4 g5 g7 i10 i11 i12 j10
    to_move: black
  - id: mark-forbidden-bdb1712d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2040
    black: f9 f10 g9 h6 h7 h8 h10 h11 i5 i10 i12 j3 j6 j7 k7 k8 k11 l2 l9 l10 m1
    white: e9 e11 g6 g7 g8 g10 h3 h4 h5 h9 i6 i7 j8 j9 j13 k6 k9 k10 l7 l8 m10
    to_move: black
  - id: mark-forbidden-86405d44
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2060
    black: d5 d9 e7 f6 f9 g6 g8 g11 h8 h10 h11 i6 i7 i10 l5 m6
    white: e10 f11 f12 g5 h6 h7 h12 i5 i9 j6 j7 k5 k6 l4 l6 m5
    to_move: black
  - id: mark-forbidden-9ee7e692
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2070
    black: h8 h10 i8 i9 j8 j10 k7 k9 l7 l11
    white: e8 f7 f8 g7 g8 g11 i11 l6 l8 m6
    to_move: black
  - id: mark-forbidden-a0cebf18
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 2080
    black: b10 d11 d13 e9 e10 e11 e13 e14 f7 f9 f12 g6 g10 g12 h8
    white: e8 f8 f11 f13 g7 g8 g9 g13 h5 h6 h7 h9 i7 i8 j9
    to_move: black
  - id: mark-forbidden-e7b4ecd1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 2080
    black: h8 j4 j10 j11 j15 k5 k8 k9 k11 k12 k13 l10 l11 m8 m9 n10 n11
    white: h9 i8 i9 j8 j12 j13 j14 k4 k14 l4 l5 l13 m4 m10 m11 m12 n12
    to_move: black
  - id: mark-forbidden-e22357d2
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 2100
    black: c5 c7 e6 f6 g7 h5 h8 i6 i10 j7 k6 k9 k10 l7 l9 l11 m10
    white: a6 b6 c6 d5 d6 e5 e7 f4 f5 f7 f8 g4 g5 g6 k11 l10 m8
    to_move: black
  - id: mark-forbidden-88b2ebd9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2110
    black: f7 f9 g5 g11 g12 h7 h8 i5 i6 i9 j4 j6 j8 l13 m12
    white: h4 h5 i4 i8 j5 k7 m13 m14 m15 n13 n14 n15 o13 o14 o15
    to_move: black
  - id: mark-forbidden-50e1b23f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 2170
    black: h8 h13 i8 i9 i12 j9 j10 k12 k13 l10 l12 m7 m9 m13 n9
    white: g8 g9 h7 h9 i7 j8 j12 j14 k8 l7 l8 m12 n13 n14 o9
    to_move: black
  - id: mark-forbidden-5ff20ec1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 2170
    black: d8 f7 g5 g9 h6 h7 h8 i6 i7 i9 j3 j5 k3 k5 k10 l4 l6 l7 l8 l9 m6 n4 n8 n11
    white: d9 e8 e9 f4 f8 f9 f10 g6 g7 g8 h5 h9 i5 i8 i10 j9 j10 k9 l3 l10 m3 m5 m7 n5
    to_move: black
  - id: mark-forbidden-75b80961
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, four-three-three, foul, false-three, nested]
    rating: 2170
    black: a6 b6 c4 c6 c11 d4 d7 e4 e6 e8 e9 f5 f6 g6 g9 h8 h10 i8 j10
    white: a3 b4 b5 c5 c8 e5 e10 f10 g4 g10 g11 h6 h7 h9 h11 i6 i7 i9 i10
    to_move: black
  - id: mark-forbidden-9f188ea6
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2180
    black: e7 f9 h8 i8 i10 j9 j10 k7 k10 l10 m7 m11
    white: e5 f6 f7 g7 g9 h7 h9 h10 i9 j11 l11 m10
    to_move: black
  - id: mark-forbidden-cd905f71
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, four-three-three, foul, false-three, nested]
    rating: 2190
    black: b8 d5 d6 e2 e3 f2 f5 g2 g3 g4 g6 g7 h4 h8 h9 i6 i7 j8 k10
    white: d2 f7 f9 g1 g8 g9 h2 h7 h10 i5 i8 i9 j6 j7 j9 j10 j11 k8 k11
    to_move: black
  - id: mark-forbidden-1e2d14b2
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2200
    black: c5 c6 d8 e6 e10 f7 f10 g9 h8 i10 j7 j9 j11 k4 k9 k11 l3 l9 l10 m12
    white: c7 c10 d5 d6 d7 d9 e7 e8 e9 e11 f8 f9 g8 h9 i7 i9 j8 j10 j12 m9
    to_move: black
  - id: mark-forbidden-488209b3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2200
    black: e4 e6 e8 f4 f6 g3 g5 h3 h5 h8 i8 i9 j8 m9
    white: e3 e7 g8 h2 h6 i7 i10 j6 j9 j10 k5 k7 k9 l9
    to_move: black
  - id: mark-forbidden-66442c00
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 2200
    black: b9 c8 d5 d6 d12 e5 e8 g5 g6 g8 g11 h4 h5 h8 i2 i4 i5 j3 j4 j6 j7 j8
    white: d11 e4 e11 f4 f10 f11 g3 g4 g9 g10 h2 h3 h7 i6 i7 i8 j2 j5 j9 k2 k5 k8
    to_move: black
  - id: mark-forbidden-78353cb1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, double-three, foul, false-three, nested]
    rating: 2200
    black: b2 c3 c5 d2 d5 e2 e4 f2 f8 g4 g6 h8 i2 j5 k4 l4 l12
    white: c2 c6 f3 f4 g2 g3 h1 i7 i9 j4 j6 j7 j10 j11 k5 k6 k11
    to_move: black
  - id: mark-forbidden-902af0eb
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2200
    black: b9 c9 c10 d7 d8 e10 f7 f11 f12 g7 g11 g13 h6 h8 h9 h10 i7 j7 j9 j10 k8 l6 l8
    white: b10 c8 e7 e11 e13 f6 g5 h7 h11 i8 i9 i11 j4 j5 j6 j8 k5 k6 k7 k9 l9 l10 m9
    to_move: black
  - id: mark-forbidden-d25998d0
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, double-four, foul, false-three, nested]
    rating: 2200
    black: b7 b9 c5 c6 c11 d4 d5 d6 d8 d9 d10 e6 e11 e12 f9 g8 g11 h8 h10 i9 i12 j7 j9 k9 k11
    white: b6 d3 e4 e5 f6 f7 f12 g9 g10 h9 h11 h12 h13 i7 i8 i10 i11 j8 j10 j11 j12 k8 k13 l9 m10
    to_move: black
