format: 1
title: Mark the fouls (8)
puzzles:
  - id: mark-forbidden-66f56b75
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1610
    black: d10 e9 f10 f11 g4 g5 g8 g9 g12 h6 h7 h8
    white: e11 f4 g3 g11 h5 h9 i7 i8 j8 j9 k8 k10
    to_move: black
  - id: mark-forbidden-68e4fb40
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, nested]
    rating: 1610
    black: d5 d8 e2 e6 f5 g6 h4 h5 h6 h8 h9
    white: d6 e3 e4 e5 e7 f6 g5 g7 h10 i7 i8
    to_move: black
  - id: mark-forbidden-93505eb3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, nested]
    rating: 1620
    black: g7 h8 h12 i11 j9 j11 k9
    white: g6 h5 h6 h7 i7 i8 j7
    to_move: black
  - id: mark-forbidden-94aa878c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1640
    black: d5 d8 e7 f9 f11 g9 h8 i7 i8
    white: c9 e9 f6 h7 h9 i6 i9 j6 j7
    to_move: black
  - id: mark-forbidden-e323ca86
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1640
    black: f7 h8 i6 i7 k7 k8 l4 l8
    white: f6 g6 g7 h5 h6 h7 j7 k6
    to_move: black
    answer: none
  - id: mark-forbidden-18629dbf
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1650
    black: f11 g8 h8 h9 i9 i10 i12 j13 k8
    white: g7 g9 h6 i7 i11 i13 j10 j11 j14
    to_move: black
  - id: mark-forbidden-62fe96dc
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1650
    black: g6 g7 g8 h8 h10 i9 l10 m9 m11 n10
    white: e6 e7 f6 f7 g9 h9 j10 k11 l12 m10
    to_move: black
  - id: mark-forbidden-ea17bd4e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1650
    black: b7 c4 c6 d6 d8 e6 e8 f8 g5 g9 h7 h8 h10 i8 j7 j9 k5 l4 l7
    white: b6 c7 c8 e7 f6 f10 f11 g6 g7 g8 g10 h6 h9 i9 i11 j8 k6 k9 k10
    to_move: black
  - id: mark-forbidden-f201768f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1650
    black: e6 f11 g9 g10 h8 h11 i9 i11 j11 m13
    white: f7 f10 g8 g11 i7 i10 j10 j12 k11 l12
    to_move: black
  - id: mark-forbidden-395af6e0
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1660
    black: b4 b6 c5 d5 d7 e6 f7 g5 h8 h11
    white: b5 c4 c8 e5 e8 f5 f9 g6 g8 g10
    to_move: black
  - id: mark-forbidden-1746c515
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1670
    black: c12 d11 e10 f8 f9 g6 h4 h5 h7 h8 i6 i7 j4 l8
    white: b13 e11 f7 f10 g7 g9 h6 i3 i4 i5 j5 j6 j7 k7
    to_move: black
  - id: mark-forbidden-f525f28b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1680
    black: c10 e10 f7 f8 g9 h7 h8 h10 j8 k9
    white: e7 g7 h6 h9 i5 i7 i9 i11 j9 k8
    to_move: black
    answer: none
  - id: mark-forbidden-0860364c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, nested]
    rating: 1690
    black: d7 d8 e5 e8 e11 f7 g7 g8 g12 h8 h12 i7 i8 i9 j10 k8
    white: c8 e6 e9 f8 f9 h7 h9 h10 h11 i6 i10 i12 j7 j8 j9 k11
    to_move: black
  - id: mark-forbidden-61128330
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1690
    black: d5 e8 f6 f7 f12 g7 g9 h8 i6 j8 k7
    white: e5 e7 g11 h7 h10 i7 i9 i11 j7 k8 l6
    to_move: black
  - id: mark-forbidden-f53e8690
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1690
    black: g11 h6 h8 i7 i8 i9 i10 j6 j9 l7
    white: f7 f11 g8 g9 g10 h9 h11 i6 i11 k8
    to_move: black
  - id: mark-forbidden-17c770f6
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1700
    black: f7 f13 g8 g10 g12 h6 h7 h8 h9 i9 i12 i13 k12 l13
    white: e6 f10 f11 f12 g6 g7 g11 h5 h10 h12 i5 i7 i8 j12
    to_move: black
  - id: mark-forbidden-6098bad3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1700
    black: e10 f6 f8 g7 g9 g10 h8 h9 i9 j8 k6 k8 l5
    white: e5 e6 e9 f7 f9 f11 g6 h6 h7 i6 j10 l8 m4
    to_move: black
  - id: mark-forbidden-939ea611
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1710
    black: g9 h5 h8 h9 i2 i3 i4 i7 i10 j5 j7 j11 k8 k9 m9 n10
    white: e6 f7 f10 g7 g8 h7 h10 h12 i1 i11 j3 j8 j9 j10 k12 l9
    to_move: black
  - id: mark-forbidden-9f8f8aec
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, nested]
    rating: 1710
    black: h8 h9 h11 i6 i9 i10 j11 j12 k9 k12 l7 l11 m6
    white: f9 g8 g9 g12 h7 h10 i7 i8 i12 l13 m7 m10 n5
    to_move: black
  - id: mark-forbidden-203e4b04
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1720
    black: f5 g7 h6 h7 h8 i6 i10 j4 j6 k6 k7 l3 l4 l7
    white: f6 g4 g5 g6 h5 h9 i5 i7 i8 i9 j7 j8 k8 l6
    to_move: black
    answer: none
  - id: mark-forbidden-923f492b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 1720
    black: d5 f7 f8 g6 h7 h8 h9 i5 j8 k6
    white: g7 h6 h10 i6 i7 j5 j6 j7 k5 k7
    to_move: black
  - id: mark-forbidden-a6e7b6d9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1720
    black: e9 h5 h8 h12 i5 i7 i8 i9 j6 j8 m5
    white: e5 g7 g8 h6 i6 i10 j7 j10 k5 k8 k9
    to_move: black
    answer: none
  - id: mark-forbidden-e19441e0
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1720
    black: d6 e5 f5 g5 g6 g7 h8 h9 i2 i3 i6 i7 i11 j4 j5 m6
    white: d5 g4 g8 g9 h7 h10 i8 i9 i10 j3 j7 j9 k4 k5 l5 m5
    to_move: black
  - id: mark-forbidden-479529d8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1730
    black: e6 f4 f5 f6 g2 g3 g5 g6 g7 h7 h8 h9 i4 i7
    white: d6 e5 f3 f7 f8 g8 h6 h10 i6 i8 i9 i10 j6 j7
    to_move: black
  - id: mark-forbidden-5b0e4eb1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1730
    black: e9 h7 h8 h10 i5 i6 i8 i9 i10 l8
    white: f9 f10 g7 g9 h6 h9 h11 i4 i11 j5
    to_move: black
  - id: mark-forbidden-79af4bdf
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 1730
    black: f8 f10 g7 g9 g10 h8 h11 i9 i10 i11
    white: e9 f6 f11 g8 h6 i7 i8 i12 j10 j11
    to_move: black
  - id: mark-forbidden-c4578f76
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1730
    black: d6 e3 e7 e8 e9 e12 f4 f6 f9 f10 g3 g4 g12 h8 h10 i8 i11 l6
    white: d7 d9 e4 e5 e10 e11 f3 f5 f7 f11 f12 f13 g7 g10 h9 i9 j8 k7
    to_move: black
  - id: mark-forbidden-1374e480
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, nested]
    rating: 1740
    black: a12 b11 d4 d6 d7 d8 d11 d12 e4 e8 f4 f5 f7 f8 f9 g7 h4 h5 h6 h8 i4 i6 k7 m7
    white: a8 b7 b8 c4 c6 c8 c11 d3 d5 e5 e6 e7 e9 f6 f10 g5 g6 g8 g10 g11 h3 h7 i5 j6
    to_move: black
  - id: mark-forbidden-d471d345
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1740
    black: e6 e10 f9 g7 g9 h7 h8 i7 i8 i10 j7 k5 k6 l7 l8 n8
    white: e9 f6 f7 f8 f10 g8 g10 h6 h9 h10 i9 i11 j5 j6 l5 l6
    to_move: black
  - id: mark-forbidden-0550210a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 1750
    black: g8 g9 h8 h12 i9 i10 i11 k12 l11 m11
    white: e10 f10 f12 g5 g11 h10 h11 i8 i12 m10
    to_move: black
  - id: mark-forbidden-5813ddec
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul, nested]
    rating: 1750
    black: f5 g8 h6 h7 h8 j6 j9 l10 l11
    white: f7 g9 h5 h9 i7 i9 j8 k9 l9
    to_move: black
  - id: mark-forbidden-eb01863b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1750
    black: f9 f10 g7 g8 g14 h6 h7 h8 h11 h13 i4 i5 i9 i10 i11 i13 i14 i15 j7
    white: e10 f5 f7 f8 g6 g9 g10 g12 h5 h9 h10 h12 h14 i6 i7 i8 j4 j9 j10
    to_move: black
  - id: mark-forbidden-3f08251a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1770
    black: c13 d12 f7 g5 g9 g10 h8 h9 i9 i10 j8 j10
    white: e6 e8 f8 f9 g6 g7 g8 g11 j9 j11 k10 k11
    to_move: black
  - id: mark-forbidden-bf8427db
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1770
    black: e8 f7 f9 g7 g9 h7 h8 j10
    white: d11 e9 f8 f10 h10 i7 i9 j5
    to_move: black
  - id: mark-forbidden-b44b0e36
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul, nested]
    rating: 1780
    black: c5 c9 d6 f6 g7 h6 h8 i5 j6 k8
    white: e5 g8 h4 h7 h9 i7 j4 j7 j8 k9
    to_move: black
  - id: mark-forbidden-1f30bc3a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 1790
    black: f5 f9 f13 g8 g10 g12 g14 h8 h9 h12 i10 i11 j11
    white: e12 f6 f7 f8 f11 f12 g9 g11 g13 i8 i14 k11 k12
    to_move: black
  - id: mark-forbidden-61703548
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1790
    black: e4 f4 f6 g4 g6 g9 h3 h8 h10 h12 i8 i10 k11
    white: d4 g7 g8 g10 h4 h9 h11 i9 i11 j8 j10 k7 k9
    to_move: black
  - id: mark-forbidden-a723d34c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1790
    black: b3 d5 d6 f5 f6 g4 g5 h8 i6 i8 i9 i10 j7 k9
    white: e5 f4 g8 g10 h5 h9 i7 i11 j8 j9 j10 k6 k7 k8
    to_move: black
  - id: mark-forbidden-5ca72909
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1800
    black: f8 f11 g9 h8 h10 h11 i6 i10 j5 j7 j9 k2 k4 k10 l3 l6 m5 m7
    white: e7 f9 f10 g8 g10 g11 g12 h7 h9 i7 i8 i9 i11 j6 k7 k8 k9 m2
    to_move: black
  - id: mark-forbidden-65dd73af
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1800
    black: e7 g8 g9 h7 h8 i6 i7 i10 j4 j8 j9 j10 j12 k7 k11 l9
    white: f6 f9 f10 g6 g7 h6 h11 i5 i8 i13 j5 j6 j7 j11 k8 k12
    to_move: black
    answer: none
  - id: mark-forbidden-6e15a7f5
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1800
    black: e10 f7 g7 g9 g13 h8 h9 h10 i6 i8 i10 i11 j12 k7
    white: f8 f9 f10 g8 h6 h7 h11 i7 j7 j11 k8 k13 l9 l10
    to_move: black
  - id: mark-forbidden-85a7590d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 1800
    black: a1 a9 b6 b7 b8 c4 c5 c6 e5 e6 h8 i10
    white: a2 a6 a7 b2 b9 c2 c3 d4 g5 g8 h9 i9
    to_move: black
  - id: mark-forbidden-85a90a40
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1800
    black: d8 e8 f9 f10 g6 g7 g10 g11 h4 h8 h11 i8
    white: d7 e7 e9 e10 f5 f6 g5 g12 h6 i9 i12 j9
    to_move: black
  - id: mark-forbidden-90231061
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 1800
    black: c8 d10 d11 e8 e9 e10 f7 g6 g10 h8 h9
    white: c9 c11 d7 d13 e11 e12 e13 g9 h5 h10 i9
    to_move: black
  - id: mark-forbidden-a5e4891c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 1800
    black: d10 e8 e10 f6 f7 f9 f12 g8 g11 h4 h8 j6
    white: c6 d11 e6 e9 g6 h5 h6 h7 i6 i7 i12 j5
    to_move: black
  - id: mark-forbidden-c0e0f743
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul, nested]
    rating: 1800
    black: a8 b8 c8 f4 f5 g7 g8 h4 h8 i6 i7 i8
    white: g4 g5 g6 g9 h5 h6 h7 h9 i5 j6 j8 k7
    to_move: black
  - id: mark-forbidden-c7b77725
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1800
    black: e11 f9 g10 h8 h9 h10 i8 i9 i11 j7 j8 k9 l5 m5 m7
    white: e7 e8 f8 f10 f11 g8 g9 g11 h7 h11 i6 i7 k7 k8 m6
    to_move: black
  - id: mark-forbidden-c895faf7
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 1800
    black: f6 g5 g8 h5 h8 i5 i7 i8 j8 j10 k7 k11
    white: f5 f7 f8 f9 g6 g7 h6 h9 i4 k8 k9 m7
    to_move: black
  - id: mark-forbidden-cfe3719f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul, nested]
    rating: 1800
    black: h6 h8 h10 h12 i7 i11 j6 j7 j8 j9 k8 l8
    white: g5 g9 i6 i8 i9 i10 j5 j10 k5 k9 l9 m8
    to_move: black
  - id: mark-forbidden-1ab3a848
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul, nested]
    rating: 1810
    black: d3 f5 g8 g9 h6 h7 h8 i5 j9
    white: f9 f10 h5 h9 i7 i9 j6 j7 k7
    to_move: black
  - id: mark-forbidden-34f658e1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1810
    black: h4 h7 h8 h9 i5 i6 i10 j2 j3 j5 j6 j7 j8 k2 k4
    white: f7 g3 g5 g8 h6 h10 i2 i7 i8 i9 j1 j9 k7 k8 l3
    to_move: black
  - id: mark-forbidden-7061d52a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 1810
    black: a11 b10 d8 f6 f7 f8 g7 h3 h4 h8 h9 i7 i11 j8 l8
    white: e5 e8 f5 f9 g8 g9 g11 h10 i8 i9 i10 j6 j7 k7 k8
    to_move: black
  - id: mark-forbidden-f8bd947b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1810
    black: e7 e11 f9 f11 g5 g6 g8 g10 h8 h9 j5 j9 k7 k9
    white: d6 e6 e10 e12 f6 f7 g4 h6 i7 i10 j6 j7 j8 k8
    to_move: black
  - id: mark-forbidden-409e755e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1820
    black: d8 e6 f10 g7 g9 h4 h8 i5 i7 i8 j5 j8 k5 l4 l6 l7
    white: d5 d6 d7 e7 e8 e11 f7 f8 g8 h6 h9 i6 k6 k8 k9 l5
    to_move: black
  - id: mark-forbidden-5ef51b87
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1820
    black: e2 e9 f3 f4 f8 g4 g6 g10 h3 h6 h7 h8 h10 i10 i11 k6 l6
    white: d1 f7 f9 f10 f11 g3 g5 g7 g8 g9 g11 h4 h9 h11 j10 j12 m6
    to_move: black
  - id: mark-forbidden-e342306c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1820
    black: c2 f4 f5 f7 g2 g3 g4 g6 g7 g8 h5 h8 h10
    white: e7 e8 f3 f6 f8 g1 g9 h3 h6 i3 i4 i7 i9
    to_move: black
  - id: mark-forbidden-0348c32a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 1830
    black: d7 d8 e8 e10 e11 f10 f12 g6 g11 h8 h10 h11 h12 i9 j7 j11 k10
    white: d5 d11 e9 e13 f11 g9 h7 h9 i8 i10 i11 i13 j8 j9 j10 k8 k9
    to_move: black
  - id: mark-forbidden-222afc95
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, false-three, nested]
    rating: 1830
    black: f9 g7 h8 h9 i9 i10 i11 j9 j13 k6 k7 k10 k12 l9 m7 m9 m12 m13 n11 n13 o14
    white: f6 f10 f11 g8 g9 g10 h7 h10 i6 i7 i8 i12 j8 j10 j11 k11 l6 l7 l8 l12 l13
    to_move: black
  - id: mark-forbidden-3ded5728
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1830
    black: b9 d10 e8 e10 f5 f9 f10 g7 g8 h8 h9 h12 h13 i8
    white: c9 c10 d9 d11 e6 e9 f6 f7 f8 h7 i9 i10 i11 j8
    to_move: black
  - id: mark-forbidden-4cb2b371
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1830
    black: d8 e8 e9 g4 g6 g7 g9 g11 h3 h8 h10 h11 h12 h13 i3 i5 i7 i8
    white: e7 f6 f7 f10 g3 g5 h4 h5 h6 h7 h14 i2 i4 i6 i11 j3 j6 j8
    to_move: black
  - id: mark-forbidden-6754d70e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1830
    black: f7 f9 g6 g10 h8 i8 i9 j7 j8 j11 k7 k9 l9 l10 m7 m8 n10
    white: e8 f5 g7 g8 g9 h7 h9 h10 i6 i7 i10 j10 k6 k8 k10 m11 n7
    to_move: black
  - id: mark-forbidden-cd4df7e8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1830
    black: f9 g6 g11 h6 h8 h9 i7 i10 i11 j5 k6 k7 k12 l9 l11 m11 m12 n11
    white: e9 f10 g7 g8 g9 g10 h7 h10 h11 i6 i9 i12 j6 j8 j11 k10 k11 o11
    to_move: black
  - id: mark-forbidden-06f39b24
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1840
    black: g4 g10 g11 h7 h8 i6 i8 j5 j8 j10 k7 k10 l10 n5
    white: g8 g9 g12 i11 j9 k5 k9 k11 l5 l6 m5 m6 m10 n4
    to_move: black
  - id: mark-forbidden-39eb5d57
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1840
    black: f9 g10 h8 h11 i9 i10 i11 j9 j10 j14 k10 k13 l11 l13 m12 n12
    white: e8 f7 g7 g11 h9 h10 h12 i8 i12 j7 j8 j11 j13 k8 m13 n13
    to_move: black
  - id: mark-forbidden-57087446
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1840
    black: d12 e10 e11 e12 g9 g11 h8 h10 h14 i7 i9 i10 j7 j11
    white: e9 e13 f11 h9 i8 i11 j6 j8 j9 j12 k8 k9 k12 l10
    to_move: black
  - id: mark-forbidden-c24e23c3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1840
    black: e6 f3 f4 g4 g6 g7 h8 i7 i8 i11 j8 k7
    white: g5 g8 g9 h5 h6 h11 j6 j7 j11 k8 k9 k10
    to_move: black
  - id: mark-forbidden-51c4901a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1850
    black: e9 e11 f10 g9 g11 h8 h11 i8 j9 j11 j14 k8 k9 k12 l12 l13 m10 n10
    white: d8 d12 f8 f9 f11 g8 g10 h9 h10 h12 i7 i9 i10 i11 j8 k13 l9 m14
    to_move: black
  - id: mark-forbidden-cfa552ea
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1850
    black: c13 d8 d9 d12 e9 e10 f11 f12 f13 g6 g8 g10 g12 h7 h8 h9 h11 h14 i5 i8 i13 i14
    white: c8 c9 d13 e8 e12 e14 f5 f8 f9 f14 g7 g15 h6 h10 i6 i7 i9 i10 i12 j7 j9 j14
    to_move: black
  - id: mark-forbidden-d3d87357
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1860
    black: e3 e7 f4 f6 g3 g8 h5 h7 h8 i4 i8 j5 j6
    white: e8 f7 f8 g6 g7 h3 h9 i6 i7 j7 j8 j9 k6
    to_move: black
  - id: mark-forbidden-247a460e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1870
    black: d11 e10 f6 f7 f10 g4 g7 h7 h8 i4 i6 i10 j3
    white: d10 e5 e7 f5 g10 i5 i7 i8 i9 j5 j8 j9 k10
    to_move: black
  - id: mark-forbidden-468e7100
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul, false-three, nested]
    rating: 1870
    black: g7 h4 h6 h8 h10 i7 j7 j8 j9 k9
    white: g5 g9 g10 i5 i6 i8 j6 k6 l10 m9
    to_move: black
  - id: mark-forbidden-b2e46a9b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 1870
    black: e9 e12 f7 f9 g6 g8 h8 i6 j7 j11 j12 k8 k9 k10 k11 l7 l8 m10 n11
    white: e8 f8 f10 f11 g7 g9 g10 g11 h5 h6 h7 h9 i7 i8 i9 k7 k12 m8 o12
    to_move: black
  - id: mark-forbidden-e0565c3f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, four-three-three, foul, false-three, nested]
    rating: 1870
    black: a13 c5 c13 c15 d10 d11 d13 d14 e8 e9 e12 e14 f7 f11 f12 g8 g9 h8 h9 h12 i8
    white: a12 b12 c12 c14 d6 d9 d12 d15 e6 e7 f8 f9 f13 g7 g10 g12 i7 i9 i10 j7 j8
    to_move: black
  - id: mark-forbidden-564cb959
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1890
    black: f7 g10 h7 h8 h10 h12 i11 i12 j8 j9 k8 k11 l10
    white: e10 f11 g8 g9 g11 h9 i8 j11 j12 l9 m9 m10 n9
    to_move: black
  - id: mark-forbidden-71ee6807
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul, nested]
    rating: 1890
    black: e10 f5 f7 f8 g4 g9 g10 g11 h4 h8 i6 i7 i8 j5 j6 k6 m4
    white: e7 f6 f9 f10 g5 g6 g7 g8 g12 h5 h6 h7 h10 i5 i9 k5 l6
    to_move: black
  - id: mark-forbidden-89afecfc
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1890
    black: b7 c4 c7 c9 d4 d5 e1 e2 e5 e6 e7 f3 f5 g9 h6 h7 h8 h10 i11 j11 l10
    white: b3 c3 c5 d1 d2 d3 d7 e8 f8 g8 h5 h9 h11 i7 i9 i10 j8 j10 j12 k9 k11
    to_move: black
  - id: mark-forbidden-9a5b5b10
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, four-three-three, foul, false-three, nested]
    rating: 1890
    black: a11 c7 c11 d4 d5 d6 d8 e8 e10 e11 f9 g6 h7 h8 h9 i5 j8
    white: b8 c6 d3 d7 e5 e6 e7 f6 f7 f8 g5 g7 g10 h6 h10 i6 l8
    to_move: black
  - id: mark-forbidden-d8ddd13c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 1890
    black: g3 g5 g7 g8 h5 h6 h8 h9 h10 i6 i8 i11 j3 j7 j10 k6 k7 l7
    white: d10 e8 f4 g10 h4 h7 h12 i7 i9 i10 j4 j8 j9 k8 k9 k10 l5 l6
    to_move: black
  - id: mark-forbidden-defad20b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, double-three, double-four, foul, false-three, nested]
    rating: 1890
    black: b9 b11 c9 c11 e10 e12 f6 f7 f12 g7 g8 g12 g14 h8 h11 h12 h14 i13 i14 j13
    white: a10 b10 c10 d12 e5 e7 f8 f10 f14 g6 h7 h9 h15 i9 i10 i12 j12 j14 j15 k12
    to_move: black
  - id: mark-forbidden-a3a22ea3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1900
    black: c9 d9 e9 f6 f8 g7 h8 h9 i7 j9 j10 k4 k6 k11 l7 l8 l10 m10 m11 n10
    white: b9 d8 d10 e6 e7 e8 f7 f9 g6 g8 g9 h6 h10 i9 k9 k10 l9 l11 l12 o10
    to_move: black
  - id: mark-forbidden-64d3d695
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1920
    black: c12 d7 d8 e8 e10 f6 f7 g9 h8 h9 h10 i6 i7 j8 j9 j10 k6
    white: d9 g6 g7 h5 h6 h7 i8 i9 j5 j6 j7 j11 k7 k9 l6 l7 m5
    to_move: black
  - id: mark-forbidden-56d46e92
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 1950
    black: e11 f7 f8 f11 g9 h8 h9 j8 k7
    white: e9 g6 g7 g8 k8 k9 k10 l8 m8
    to_move: black
  - id: mark-forbidden-9788d7d3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, double-three, four-three-three, foul, false-three, nested]
    rating: 1950
    black: b10 b12 c8 c12 c13 d8 d9 d10 d12 e7 e8 f9 f10 g5 g7 h7 h8 i6 i9 i10 j3 j7 k6 k7 k9 l8
    white: a12 b8 c9 d11 e12 f6 f7 g6 g8 g9 h5 h6 h9 i4 i7 i8 j4 j5 j6 j8 j9 j10 k5 k8 k10 l7
    to_move: black
  - id: mark-forbidden-6fb9215e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1960
    black: f10 f11 g8 g9 h3 h6 h7 h8 i4 i6 j4 j7 l5 m5
    white: e7 e11 f7 f8 f9 g7 g10 h4 h5 h9 i7 i8 i9 k4
    to_move: black
  - id: mark-forbidden-47e26117
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, four-three-three, foul, false-three, nested]
    rating: 1990
    black: a11 b9 b10 b13 c5 c7 c10 c12 d5 d7 d9 d10 e4 e5 f7 f8 f9 f11 g9 h7 h8 h9 i7
    white: a14 b5 b6 b8 b11 b12 c11 c13 d8 d14 e9 e11 e15 f6 f10 g7 g10 h6 i5 i8 i9 j6 j7
    to_move: black
  - id: mark-forbidden-8ce39246
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 2000
    black: f8 g6 g8 g10 h8 h9 i10 j10 k10 k13 l9 l11 m11
    white: e8 f7 f9 f11 g9 h7 h10 h11 h12 i8 j9 l10 m12
    to_move: black
  - id: mark-forbidden-aa29da4c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 2000
    black: b3 d5 d10 e5 e8 e10 f6 f9 f10 g5 g7 g8 g9 g11 h8 h10 i8 j8 k7
    white: c5 c10 d4 d9 d11 f4 f5 g6 g10 h7 h9 i7 i9 j7 j9 k6 k8 l5 l6
    to_move: black
  - id: mark-forbidden-103672bf
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2010
    black: g9 h8 i4 i8 j5 j8 j10 k7 l5 m6 m7 n6
    white: g8 g10 g11 h10 i9 k8 k9 k10 l8 m5 n5 o5
    to_move: black
  - id: mark-forbidden-631917c9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2020
    black: g9 g13 h8 h12 i8 i12 i13 j11 j14 k11 l11 l13 m10
    white: f9 f10 g7 g8 g10 g11 h11 i7 j8 j9 k10 k15 m11
    to_move: black
  - id: mark-forbidden-b1df9b2a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three, nested]
    rating: 2020
    black: e9 e12 f14 g5 g11 g12 g13 h4 h8 h10 i12 i13 j11 j13 k11 k13 m13
    white: g14 h5 h6 h7 h9 h11 h13 i5 i8 j6 j8 k8 k12 l11 l13 m14 n15
    to_move: black
  - id: mark-forbidden-35d4342f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul, false-three, nested]
    rating: 2040
    black: f9 f14 g7 h8 h10 h12 i7 i8 i9 i12 j9 j10 k10 l7 l8
    white: e7 e8 f6 f7 f8 f10 g8 g9 g10 h7 h11 i6 k6 k7 k11
    to_move: black
  - id: mark-forbidden-39bf0674
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2060
    black: e7 f6 f11 f13 g11 g12 h8 h13 i8 i9 j8 j12 j13 k10 k14
    white: d8 f7 f8 f9 f10 g7 g9 h7 h10 i13 i14 i15 j14 k8 k13
    to_move: black
  - id: mark-forbidden-df62f60f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2070
    black: e10 f10 f12 g8 g10 h8 i3 i5 j4 j7 k4 k7 l5 l7 m6 m8 n6
    white: d10 e11 f9 g7 g9 g11 h6 h7 h10 i6 i7 l4 l8 m7 n5 n7 o7
    to_move: black
  - id: mark-forbidden-5eb567fe
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2100
    black: b7 c8 c9 d6 d7 d11 e5 e8 f6 f8 h7 h8 i8
    white: c10 d4 d5 d9 e10 f9 f11 g7 g8 h9 h10 h11 j8
    to_move: black
  - id: mark-forbidden-87fb7c58
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul, false-three, nested]
    rating: 2100
    black: f5 g3 g4 g5 g7 h2 h4 h6 h8 i4 i7
    white: e9 f4 f6 f8 g2 g6 g8 h9 i9 j4 j8
    to_move: black
  - id: mark-forbidden-71361a15
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, double-four, one-line-double-four, four-three-three, foul, false-three, nested]
    rating: 2130
    black: d9 d10 d11 e7 e10 f8 f9 f10 g4 g9 h8 i6 i9 i11 j8 j10 k6 k8 l5 l6 l7 l9 l10 l11 m9 n7 n10
    white: c6 c8 c10 c12 d6 d7 d8 e8 e9 e11 f7 f11 g5 g6 g7 g8 g10 h7 h10 j5 k11 l4 l12 m6 m8 m10 n9
    to_move: black
  - id: mark-forbidden-e7054379
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three, nested]
    rating: 2150
    black: a10 b10 c8 c10 d8 d11 e8 e10 f10 f12 g8 h7 h8 h9 i6 i8 j7 j11 k8 k9 k10
    white: a9 b8 b9 c9 f8 g10 h5 h6 i7 i9 i10 i11 j5 j8 j9 j10 k6 k11 k12 l9 l11
    to_move: black
  - id: mark-forbidden-24fff916
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, four-three-three, foul, false-three, nested]
    rating: 2200
    black: e7 e8 e9 f5 f10 f11 f12 g5 g8 h3 h7 h8 i2 i4 i11 j4 j9 k3 k4 l6 l7 m5 n5
    white: d8 d11 e6 e10 e11 f7 f8 f9 f13 g4 g7 g9 g10 g11 h4 h6 h9 h10 h11 i8 i9 i10 j11
    to_move: black
  - id: mark-forbidden-4abb4de3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2200
    black: f7 f9 g10 h8 i4 i7 j4 j5 j11 k3 k4 l5 l6 m6
    white: e8 f8 g7 g8 g11 h4 h9 h11 i10 i11 l2 l3 m7 n7
    to_move: black
  - id: mark-forbidden-a66f215a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 2200
    black: b3 c4 d7 e5 f4 f6 g4 g5 h6 h8 i4 i9 j3 j7 j9 k6
    white: d4 e3 g3 g7 h4 h7 i7 i8 i10 i11 i12 j4 j5 j10 j11 j12
    to_move: black
