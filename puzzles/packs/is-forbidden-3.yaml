format: 1
title: Is it forbidden? (3 of 4)
puzzles:
  - id: is-forbidden-6e43f99a
    task: is-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1050
    black: c11 d12 e15 f10 g13 h8 j12
    white: e11 f9 g9 j13 k12 k13 l12
    to_move: black
    at: f14
  - id: is-forbidden-7992e9ae
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, five-beats-foul]
    rating: 1050
    black: g10 h8 i9 i12 j7 j8 j9 j10 k6 k10 k12 l13 m11
    white: g7 h9 h10 h11 i8 j6 k7 k8 k9 k11 l10 l11 l12
    to_move: black
    at: j11
  - id: is-forbidden-7fab4c34
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1050
    black: e5 f9 g3 g5 g8 h7 h8 i7 i8
    white: e9 e10 f4 h6 h9 h11 i6 j8 j9
    to_move: black
    at: g7
  - id: is-forbidden-815c1210
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1050
    black: c12 d9 f9 g7 g10 g12 h7 h8 h10
    white: e8 e9 f6 f7 f8 g9 h6 h9 i9
    to_move: black
    at: e10
  - id: is-forbidden-8c247308
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, five-beats-foul]
    rating: 1050
    black: c6 c9 d4 d6 d8 e5 g7 h8 h9 i7 i11 j8 j9
    white: d5 e8 f4 f8 g8 g9 h6 h7 h10 i8 i9 i10 k9
    to_move: black
    at: f6
  - id: is-forbidden-8d6031c6
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1050
    black: f8 g6 g7 g11 h8 h9 j6 k9 l6
    white: g8 g9 g10 i7 i8 j8 j9 k7 k8
    to_move: black
    at: h6
  - id: is-forbidden-8e0b9b11
    task: is-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1050
    black: g13 g14 h8 h13 i13 j14 j15
    white: f13 h12 h15 i11 i12 j13 k15
    to_move: black
    at: i14
  - id: is-forbidden-9c9e7e46
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1050
    black: e2 f5 f7 g4 g5 h3 h6 h8 i9
    white: e6 f4 g6 g7 g8 i2 i7 i8 j10
    to_move: black
    at: h5
  - id: is-forbidden-ac1d5773
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1050
    black: g9 h8 h10 i8 i10 j11 l10 m8 m10
    white: g10 h9 i7 i9 i11 j8 k9 k12 m9
    to_move: black
    at: k10
  - id: is-forbidden-ae4fb0aa
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1050
    black: e8 h8 h10 h11 i9 i11 j8 j11 l10
    white: g11 h9 h12 i10 j9 j10 k7 k10 k11
    to_move: black
    at: f8
  - id: is-forbidden-b28789b0
    task: is-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1050
    black: a9 a12 b9 b11 c9 e12 h8
    white: a10 a11 b10 c8 d7 e6 e7
    to_move: black
    at: c10
  - id: is-forbidden-c275b4e6
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1050
    black: g9 h8 i6 i9 i11 j8 k7 l10 m10
    white: h9 h10 h11 j7 j10 k8 k10 l6 l9
    to_move: black
    at: i7
  - id: is-forbidden-d561d1a3
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, five-beats-foul]
    rating: 1050
    black: c6 d6 d8 e5 e6 g5 g6 g10 h7 h8 j7 k9 l8
    white: b6 d7 f5 f7 g8 g9 h6 h9 i7 i8 j8 k8 m7
    to_move: black
    at: f6
  - id: is-forbidden-e690f7ad
    task: is-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1050
    black: h8 j7 k7 m8 n6 n8 o6
    white: j6 k9 l7 l8 m6 m7 o8
    to_move: black
    at: n7
  - id: is-forbidden-ef28f2d6
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, five-beats-foul]
    rating: 1050
    black: g2 h3 h4 h7 h8 i4 i5 i9 j6 j7 k6 l5 l7
    white: f1 g3 g7 h2 h6 i3 i6 i7 i8 j9 k7 l6 m4
    to_move: black
    at: j5
  - id: is-forbidden-f64f2cf3
    task: is-forbidden
    rules: renju
    size: 19
    themes: [foul, false-three]
    rating: 1050
    black: h10 j10 j11 j12 k12 l11 l12 m9 m13
    white: g8 j9 j13 k11 l8 m10 m11 m12 m14
    to_move: black
    at: i10
  - id: is-forbidden-0d868f5c
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1060
    black: e10 f9 g8 g9 h6 h8 h9 h13 k10 m8
    white: d11 e9 f8 f10 g5 g6 g7 g10 h7 i9
    to_move: black
    at: j11
  - id: is-forbidden-2613ec2c
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, five-beats-foul]
    rating: 1060
    black: d13 e10 e11 e12 f8 f9 g7 g10 g11 h6 h8 h9 h13 i8
    white: e8 e9 e13 f6 f10 g6 g8 g9 h7 h10 i5 i9 j7 j8
    to_move: black
    at: f11
  - id: is-forbidden-289628fd
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1060
    black: c9 e7 f4 f7 f9 g7 h6 h8 i8 j5
    white: d7 g6 g8 g9 g10 h5 h7 i5 i6 i7
    to_move: black
    at: f6
  - id: is-forbidden-3c898517
    task: is-forbidden
    rules: renju
    size: 19
    themes: [edge, foul, false-three]
    rating: 1060
    black: j10 o9 p6 p10 q8 q13 r11 s11
    white: o8 p7 p8 p9 q7 q10 r10 s10
    to_move: black
    at: r12
  - id: is-forbidden-4977fbce
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1060
    black: g7 h8 i9 i10 i11 j6 j7 j9 k8 k10
    white: f10 h9 h10 h11 i8 i12 j8 j10 k9 l4
    to_move: black
    at: i7
  - id: is-forbidden-59e6fa4f
    task: is-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1060
    black: a8 b9 d9 d10 e10 f10 f11 h8
    white: b8 c8 c9 e9 e11 f9 g10 g12
    to_move: black
    at: d11
  - id: is-forbidden-7a69e10b
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1060
    black: c9 d7 d8 e9 g10 h8 h10 i7 i11 j9
    white: a9 b10 e10 f10 g9 h9 h11 i8 i9 i10
    to_move: black
    at: d9
  - id: is-forbidden-a94fa0fc
    task: is-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1060
    black: f1 f3 g2 g6 h8 i3 i7 j6
    white: f6 g5 g9 h5 h6 h7 i6 k5
    to_move: black
    at: h3
  - id: is-forbidden-d45f54c1
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1060
    black: e8 e10 g9 g10 h7 h8 h10 i9 i10 j5
    white: d9 e6 e9 f10 h9 h11 i7 i11 j8 j10
    to_move: black
    at: g8
  - id: is-forbidden-d5adf6d7
    task: is-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1060
    black: f5 g3 h3 h8 k5 l2 m1 m7
    white: f1 f2 f3 f4 g4 g5 g6 j5
    to_move: black
    at: j4
  - id: is-forbidden-d63c47ec
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, five-beats-foul]
    rating: 1060
    black: d8 e7 e8 f8 f9 f10 g7 g11 h8 h9 h12 i8 j7 l6
    white: f7 f11 g8 g9 g10 h7 h10 i7 i9 i10 i13 j8 k6 k7
    to_move: black
    at: e9
  - id: is-forbidden-dac45706
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, five-beats-foul]
    rating: 1060
    black: c8 c12 d11 e11 e12 f9 f11 g8 h5 h7 h8 i7 j9 k6
    white: c11 g7 g9 g10 h6 h9 h10 h11 i6 i8 i9 j6 j7 k8
    to_move: black
    at: e10
  - id: is-forbidden-dba92646
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, five-beats-foul]
    rating: 1060
    black: f12 h3 h5 h8 h11 i5 i6 i7 i8 i12 j5 j10 k2 k7
    white: g5 g11 h7 h10 i9 i10 i11 j6 j7 j8 j9 k5 k8 k10
    to_move: black
    at: i4
  - id: is-forbidden-dbb50e3f
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1060
    black: f9 g10 h8 i6 i10 j9 l8 l9 n8 n11
    white: f7 g8 g9 h7 h9 h10 i8 i9 k9 l10
    to_move: black
    at: k8
  - id: is-forbidden-dc2923c6
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, five-beats-foul]
    rating: 1060
    black: b6 c8 d6 d7 e5 e7 e8 e9 f10 g10 g11 h8 h9 j12
    white: c7 d8 d9 e10 f7 f8 f9 f11 g9 h10 h11 i10 i11 j10
    to_move: black
    at: e6
  - id: is-forbidden-e12cad7b
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, five-beats-foul]
    rating: 1060
    black: e8 f7 g9 g10 h3 h5 h6 h7 h8 i3 i5 j2 k6 k7
    white: f8 f9 f10 g6 g7 g8 g11 h9 i4 i6 i7 i8 j7 k8
    to_move: black
    at: h4
  - id: is-forbidden-e7cc9699
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, five-beats-foul]
    rating: 1060
    black: c8 d8 d10 e7 f9 g4 g6 g8 h6 h7 h8 i7 i8 j5
    white: d7 e6 e8 e9 e10 f5 f7 f8 g7 g9 h5 h9 j7 j8
    to_move: black
    at: i6
  - id: is-forbidden-ee7c743a
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, five-beats-foul]
    rating: 1060
    black: e5 e7 e9 f7 f9 g5 g6 g8 h8 i4 i6 j3 k2 k8
    white: d7 d8 e6 e8 f6 f8 g7 g9 h6 h7 i7 i8 j8 l1
    to_move: black
    at: h5
  - id: is-forbidden-f52680cd
    task: is-forbidden
    rules: renju
    size: 19
    themes: [edge, foul, false-three]
    rating: 1060
    black: g16 i18 i19 j10 j16 j18 k17 l19
    white: h19 j17 j19 k15 k18 k19 l16 l18
    to_move: black
    at: i16
  - id: is-forbidden-fe20ed87
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1060
    black: e7 f11 g6 h6 h8 h9 i5 i7 i10 j8
    white: e10 f6 f7 g5 g7 g9 h7 h10 j6 k9
    to_move: black
    at: i8
  - id: is-forbidden-0d598989
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1070
    black: e4 f5 f9 g7 h6 h8 i6 j7 k4 k7 l4
    white: f6 f8 i5 i7 i9 j6 j8 k5 k8 k9 l7
    to_move: black
    at: h7
  - id: is-forbidden-1ebe4c6c
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, five-beats-foul]
    rating: 1070
    black: d8 e7 f4 f5 f6 f7 f9 g7 h8 i9 j9 k9 l8 l10 m10
    white: c9 d7 e5 e8 e9 f3 f8 f10 g5 g6 g8 h7 h9 i8 l9
    to_move: black
    at: j10
  - id: is-forbidden-1f24bac4
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, five-beats-foul]
    rating: 1070
    black: f9 f14 g9 g13 h8 h12 i7 i8 i10 i11 j7 j8 j9 j11 j12
    white: e15 f10 f11 g8 g10 g11 h7 h9 h10 h11 i9 i12 j6 k8 k9
    to_move: black
    at: j10
  - id: is-forbidden-2d7081fb
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1070
    black: c7 e8 f5 f7 f8 g6 h5 h7 h8 h10 i10
    white: d9 e4 f6 g8 h4 h6 h9 i4 i6 i8 j6
    to_move: black
    at: e7
  - id: is-forbidden-334fa791
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1070
    black: e4 f6 g3 g5 g9 h6 h8 i7 i9 k7 k8
    white: e5 f4 f5 g6 h4 h5 h7 i5 i11 j6 k9
    to_move: black
    at: i8
  - id: is-forbidden-475b86de
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1070
    black: c7 e7 g7 h8 i7
    white: g6 g8 g9 h6 i9
    to_move: black
    at: f7
  - id: is-forbidden-479498fb
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1070
    black: f10 h6 h8 j6 l4
    white: h7 i6 i8 j7 m4
    to_move: black
    at: i7
  - id: is-forbidden-482d1ece
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1070
    black: h8 h10 h12 h14 k9
    white: i10 i11 j8 j10 k10
    to_move: black
    at: h11
  - id: is-forbidden-53fa786d
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, five-beats-foul]
    rating: 1070
    black: d8 e8 f8 g9 g11 h5 h8 h9 i6 i7 i8 i10 j5 j9 k7
    white: c8 e10 f9 f10 h4 h6 h7 h10 i5 i9 j6 j7 j8 k8 k10
    to_move: black
    at: g8
  - id: is-forbidden-55502aa9
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1070
    black: g11 h8 h12 i8 i9 i10 j8 j9 j10 k11 k12
    white: g7 g8 h9 h10 h11 i11 j7 j11 k8 k14 l12
    to_move: black
    at: k10
  - id: is-forbidden-56b61d38
    task: is-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1070
    black: d13 d14 f11 f12 f14 g15 h8 h15 i13
    white: e12 f13 g12 g13 g14 h13 h14 i11 i14
    to_move: black
    at: d12
  - id: is-forbidden-5baf42ae
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, five-beats-foul]
    rating: 1070
    black: e10 f7 f11 g7 g8 g9 h8 h9 i9 j9 j10 l8 l9 l10 m11
    white: e6 f6 f8 f9 f10 g10 h7 h10 i10 j5 j11 k10 k11 l7 l11
    to_move: black
    at: k9
  - id: is-forbidden-5bbf8f87
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, five-beats-foul]
    rating: 1070
    black: a9 b9 c8 c10 d8 d9 e7 e8 e9 f7 f9 g7 g10 h8 h12
    white: b8 b11 d7 e6 e10 e11 f8 f10 g6 g8 g9 h7 h9 h10 h11
    to_move: black
    at: c9
  - id: is-forbidden-66ad4752
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, five-beats-foul]
    rating: 1070
    black: f8 f11 g6 g9 h7 h8 h11 i5 i9 j6 j7 j8 j10 j11 k8
    white: f10 f12 g5 g7 g8 g11 h6 h10 i6 i7 i8 j5 k7 k11 l8
    to_move: black
    at: j9
  - id: is-forbidden-6956f5e5
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1070
    black: h8 j8 l8 n8
    white: f6 f7 g6 g7
    to_move: black
    at: k8
  - id: is-forbidden-7c8886a3
    task: is-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1070
    black: h8 i7 k1 k4 k10 l4 l8 m3 o6
    white: h7 i5 i8 j6 j8 k5 k7 k8 n2
    to_move: black
    at: n4
  - id: is-forbidden-81a555a1
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, five-beats-foul]
    rating: 1070
    black: h8 i6 i10 j7 j8 j11 k8 k9 k10 l6 l7 l10 l12 m10 n11
    white: g7 h5 h6 h7 h9 i7 i8 i9 j9 j10 k7 k11 l11 m11 n10
    to_move: black
    at: l9
  - id: is-forbidden-86232d55
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, five-beats-foul]
    rating: 1070
    black: b8 b10 c9 c10 e7 e11 f6 f7 f8 f12 g7 g8 g11 h8 h9
    white: a7 d8 e5 e6 e8 f9 f11 f13 g9 g13 h7 h10 i8 i9 j8
    to_move: black
    at: d10
  - id: is-forbidden-8da46a9a
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, five-beats-foul]
    rating: 1070
    black: e10 f7 f11 g9 h8 h12 i8 i9 i12 j6 j7 k8 k9 l8 l10
    white: f8 f9 f10 g7 g8 g10 g11 g12 h7 h9 h10 h11 i11 k7 l9
    to_move: black
    at: j8
  - id: is-forbidden-8eb96b99
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, five-beats-foul]
    rating: 1070
    black: f10 h8 h10 h12 h14 i9 i11 j11 j12 k11 k12 k13 l10 l13 m9
    white: f9 g8 g9 h9 h11 i10 j8 j10 k7 k10 k14 l11 l12 l14 n8
    to_move: black
    at: i13
  - id: is-forbidden-9271e3b9
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1070
    black: g9 g12 h8 h10 h14 i8 i10 i12 j9 k11 m9
    white: f9 f10 g8 g10 h9 h11 i7 i9 j8 j10 k10
    to_move: black
    at: j12
  - id: is-forbidden-971d0b4a
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1070
    black: h8 j5 j7 j9 j11
    white: f9 g8 h9 i8 i10
    to_move: black
    at: j8
  - id: is-forbidden-a880a0e9
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1070
    black: b6 d7 d9 e5 e6 f4 f8 g6 g8 h7 h8
    white: e4 e7 e8 e9 f5 f7 f9 g7 h6 h9 i8
    to_move: black
    at: d6
  - id: is-forbidden-be00793f
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, five-beats-foul]
    rating: 1070
    black: e9 f7 f8 g5 g7 g8 h6 h8 i7 i8 i9 i10 j7 j9 j11
    white: d10 e6 e7 e8 f4 f6 g6 h7 i5 i6 i11 j6 j8 j10 k10
    to_move: black
    at: h9
  - id: is-forbidden-cb8f8128
    task: is-forbidden
    rules: renju
    size: 19
    themes: [overline, foul, five-beats-foul]
    rating: 1070
    black: f10 f12 g11 g12 h13 h14 i10 i12 j10 j11 j12 j13 k12 l9 l11
    white: g10 g14 h9 h10 i11 i14 j9 j14 k9 k10 k11 l10 l12 l13 m10
    to_move: black
    at: h12
  - id: is-forbidden-ce2046a5
    task: is-forbidden
    rules: renju
    size: 19
    themes: [double-three, foul, false-three]
    rating: 1070
    black: e8 e9 e10 h7 h9 h11 i10 j10 j13 l11 m8
    white: e7 e11 h10 i11 j9 j11 k10 k11 l9 l10 m10
    to_move: black
    at: f9
  - id: is-forbidden-e05e5f08
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1070
    black: h4 h6 h8 h10
    white: f6 g7 i7 i8
    to_move: black
    at: h7
  - id: is-forbidden-e57bb645
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, five-beats-foul]
    rating: 1070
    black: g9 h8 i6 i8 i10 j4 j8 j10 k5 k7 l8 l9 m5 n4 o3
    white: g8 h7 h9 h10 h11 i7 i9 i11 j6 j7 j9 k6 k8 k9 k10
    to_move: black
    at: l6
  - id: is-forbidden-f271e694
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, five-beats-foul]
    rating: 1070
    black: f7 g10 h8 i8 i9 j8 j11 k9 k10 k11 l12 l13 m11 n11 o11
    white: g7 g8 h9 h10 i7 i10 i11 i12 j10 k8 k12 l9 m10 n10 o10
    to_move: black
    at: l11
  - id: is-forbidden-f2d2f159
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1070
    black: f4 h6 h8 j8 l10
    white: f9 g7 h7 i8 i9
    to_move: black
    at: i7
  - id: is-forbidden-fafdf33a
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1070
    black: h8 i9 i11 i13 j7 j12 j13 k9 k10 k12 l7
    white: g9 i7 i10 j8 j9 j10 j11 k8 k11 l11 m15
    to_move: black
    at: k13
  - id: is-forbidden-fbfc7558
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1070
    black: f13 h8 h11 j9 l7
    white: g7 g8 h7 i8 i9
    to_move: black
    at: i10
  - id: is-forbidden-08b791be
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1080
    black: d11 e9 f10 f11 f14 g7 h7 h8 i9 i10 i11 j8
    white: e10 f6 f8 f9 g8 g9 h9 i7 i8 i12 j9 j10
    to_move: black
    at: g11
  - id: is-forbidden-08f20ac6
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1080
    black: e1 g3 g8 h8 i5 k7
    white: f8 g7 h5 h6 h7 i6
    to_move: black
    at: h4
  - id: is-forbidden-0a653ece
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1080
    black: d12 f10 g5 h8 j6 l7
    white: g7 i4 j5 j7 k6 k7
    to_move: black
    at: g9
  - id: is-forbidden-0b5f3e23
    task: is-forbidden
    rules: renju
    size: 15
    themes: [edge, four-three, foul, false-three]
    rating: 1080
    black: f7 g2 h7 h8 i6 j5 k1 k2 l5 n7
    white: e4 f5 f6 g6 g8 h6 h9 i7 i10 l2
    to_move: black
    at: k4
  - id: is-forbidden-1f26ffc1
    task: is-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1080
    black: f6 g3 g5 g7 h3 h4 h6 h8 i1 i4
    white: e7 g2 g4 g6 h5 i3 i5 i9 j5 k2
    to_move: black
    at: f4
  - id: is-forbidden-214e55fc
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1080
    black: f5 f6 g5 h6 h8 i5 i6 i7 j6 j7 j9 k8
    white: d8 e9 f4 g6 h5 h7 i8 j2 j8 k5 k6 l9
    to_move: black
    at: h4
  - id: is-forbidden-27630b19
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1080
    black: e10 h4 h6 h8 h10 i8
    white: e9 g9 i6 i7 j7 j8
    to_move: black
    at: h7
  - id: is-forbidden-381acb4d
    task: is-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1080
    black: h8 j6 k5 k9 l2 l5 m1 m7 n6 n7
    white: i7 k6 k7 k8 l4 l8 m5 n5 o5 o7
    to_move: black
    at: j4
  - id: is-forbidden-3dc6d0f4
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, five-beats-foul]
    rating: 1080
    black: c6 d8 d9 e7 e8 f7 g7 g9 h6 h7 h8 h10 h11 i8 i13 j11
    white: c10 e9 f6 f8 f10 g6 g8 g10 h5 h9 i7 i9 i10 i11 i12 j9
    to_move: black
    at: d7
  - id: is-forbidden-6cd54d5d
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1080
    black: g8 g9 h8 j10 l12 n14
    white: d9 e9 e10 f9 f10 i7
    to_move: black
    at: k11
  - id: is-forbidden-73e4008d
    task: is-forbidden
    rules: renju
    size: 19
    themes: [edge, foul, false-three]
    rating: 1080
    black: g5 h1 h5 h6 i2 i7 j4 j5 j10 l4
    white: f4 g2 h7 i5 i6 j6 j7 j8 j9 k6
    to_move: black
    at: k4
  - id: is-forbidden-7980f936
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1080
    black: e7 f9 f11 g8 g10 h8 h10 i8 i10 j10 k7 m5
    white: e8 e9 e10 f7 f8 f10 g9 h7 h9 h11 j7 k10
    to_move: black
    at: i9
  - id: is-forbidden-7ee9e24b
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1080
    black: h8 j6 j7 j9 l4 n2
    white: g6 h7 i6 i8 j8 k8
    to_move: black
    at: k5
  - id: is-forbidden-837a88a4
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1080
    black: h4 h7 h8 h10 i11 j10
    white: g9 h11 i10 i12 j11 j12
    to_move: black
    at: h6
  - id: is-forbidden-84cd2ece
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1080
    black: f8 f9 g8 g10 g13 h8 h12 j9 j12 j14 k6 k11
    white: e7 e8 f7 g9 h9 h10 h11 i8 i12 i13 j7 l10
    to_move: black
    at: j10
  - id: is-forbidden-8cb98288
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1080
    black: d9 e6 e10 f7 f8 g9 h6 h7 h8 i4 i8 i10
    white: e7 e9 f9 f10 f11 g7 g8 g10 h9 h10 i7 i9
    to_move: black
    at: g6
  - id: is-forbidden-9f7d9bbe
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1080
    black: d3 f5 h7 h8 j6 j9
    white: i6 i7 j7 j8 k6 k7
    to_move: black
    at: g6
  - id: is-forbidden-c064a3fd
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1080
    black: g5 g9 h8 h9 i3 i9 j6 j8 j9 j10 k7 k10
    white: e7 f9 h10 i7 i8 j7 k1 k6 k8 k9 k11 l6
    to_move: black
    at: h4
  - id: is-forbidden-c377d41c
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, five-beats-foul]
    rating: 1080
    black: d9 d10 e5 e6 e7 f6 f7 f9 g6 g9 g10 h5 h6 h8 h12 i12
    white: c11 d6 e9 f8 f10 f11 g7 g8 g11 g12 h7 h9 h10 i4 i6 i10
    to_move: black
    at: e8
  - id: is-forbidden-c74c2ce4
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1080
    black: e6 g6 h8 i6 j5 k6
    white: h7 i7 i8 i9 j9 l7
    to_move: black
    at: h6
  - id: is-forbidden-cad56176
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1080
    black: f11 h8 h11 h13 i8 i10 j8 j11 k9 l10 l11 l12
    white: g8 g11 i7 i9 j9 k8 k10 k11 k12 l9 l13 m11
    to_move: black
    at: h9
  - id: is-forbidden-d74919be
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, five-beats-foul]
    rating: 1080
    black: c11 d8 d10 f8 f10 g7 g9 g10 g11 h6 h8 h9 h12 i6 i10 j9
    white: e11 f7 f9 f11 g6 g8 g12 h7 h10 i5 i7 i8 i9 i13 j8 k8
    to_move: black
    at: e9
  - id: is-forbidden-e53613c4
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1080
    black: b4 d4 d5 e7 f5 g2 g4 g6 g7 h8 h9 i9
    white: d6 e5 e6 f6 f7 f8 g5 g8 g9 h6 j9 j10
    to_move: black
    at: e4
  - id: is-forbidden-eadac2c2
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1080
    black: h8 i8 j10 k9 l12 n14
    white: i7 i11 j7 j8 j9 j11
    to_move: black
    at: k11
  - id: is-forbidden-14bfedd1
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1090
    black: g8 h8 h9 j9 k9 l10 n9
    white: g7 g9 g10 j8 j10 k10 k11
    to_move: black
    at: l9
  - id: is-forbidden-227995ba
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1090
    black: f5 f7 f10 g6 g7 g8 g11 h6 h8 i10 j9 k7 l8
    white: g5 g9 h5 h7 h9 h10 h11 i7 i8 i9 j8 k8 k9
    to_move: black
    at: f8
  - id: is-forbidden-287a4318
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1090
    black: e9 e11 f7 f10 f11 g8 g9 h7 h8 i6 i8 j8 j9
    white: c7 d12 f8 f9 g6 g7 h6 h9 h10 i7 i13 j10 k8
    to_move: black
    at: g11
  - id: is-forbidden-34d09bac
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1090
    black: c12 f8 f9 g6 g8 h8 i6
    white: e8 f7 g7 g9 h6 i8 j5
    to_move: black
    at: e10
  - id: is-forbidden-473e38ca
    task: is-forbidden
    rules: renju
    size: 19
    themes: [double-four, one-line-double-four, foul]
    rating: 1090
    black: i6 i8 i10 i12 j10 k9 m8
    white: h10 j9 j11 k10 k11 l8 l9
    to_move: black
    at: i9
  - id: is-forbidden-4e0026fd
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, five-beats-foul]
    rating: 1090
    black: c9 d4 d8 e5 e7 f5 f7 g5 g7 g8 h8 i6 i8 i9 i10 j11 k9
    white: d5 d7 e6 f8 g6 g9 h5 h6 h7 h9 i7 i11 j8 j9 j10 k10 l10
    to_move: black
    at: f6
  - id: is-forbidden-58ddd70d
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1090
    black: g9 h8 h9 i11 j10 l12 n14
    white: f11 g10 h10 h12 i10 j11 k9
    to_move: black
    at: k11
  - id: is-forbidden-59d496aa
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1090
    black: c7 f6 f7 g7 h8 i6 i7
    white: e5 h6 i5 i8 i9 j6 j7
    to_move: black
    at: e7
  - id: is-forbidden-69452bca
    task: is-forbidden
    rules: renju
    size: 19
    themes: [double-four, one-line-double-four, foul]
    rating: 1090
    black: f10 h10 i9 j10 k11 l10 l11
    white: g11 h7 h8 h11 j9 l12 m11
    to_move: black
    at: i10
  - id: is-forbidden-80df6a1a
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1090
    black: f7 f8 h8 h9 i10 k10 l13
    white: e6 f6 f9 g9 h7 i8 j9
    to_move: black
    at: j11
  - id: is-forbidden-8cc8d72c
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1090
    black: c8 e10 f8 g12 h8 h9 i14
    white: e9 f7 f9 g8 g9 h7 h10
    to_move: black
    at: f11
  - id: is-forbidden-8d7f9c2b
    task: is-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1090
    black: a7 b2 c7 d5 d8 e6 g4 g7 g8 g9 h8
    white: b6 c3 c5 d4 e5 f7 f8 g6 g10 h7 i7
    to_move: black
    at: d7
  - id: is-forbidden-8fc88b3d
    task: is-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1090
    black: g11 g13 h8 i7 i12 j11 j12 k9 k13 m10 o10
    white: h12 h13 i9 i11 i13 j10 j13 j14 k11 k12 l11
    to_move: black
    at: l10
  - id: is-forbidden-93161ade
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1090
    black: b12 d10 e8 e10 f9 g7 g9 g10 g11 h8 h10 i8 i10
    white: d7 d11 f10 g8 g12 h7 h11 i6 i7 i9 i11 j7 j10
    to_move: black
    at: e9
  - id: is-forbidden-97ad1844
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1090
    black: e8 f7 g9 g10 h8 i12 k14
    white: e7 f8 f10 g6 g7 g8 i7
    to_move: black
    at: h11
  - id: is-forbidden-a3688efa
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1090
    black: d8 e10 f8 f10 g9 h8 j8
    white: e9 e11 g10 g11 h10 i7 i10
    to_move: black
    at: g8
  - id: is-forbidden-a434ffa3
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, five-beats-foul]
    rating: 1090
    black: f10 f11 g8 g11 h8 h9 h11 i10 j10 j11 j12 k7 k8 l10 m8 m10 n10
    white: e11 f7 f9 f12 g7 g9 g10 h10 h12 i8 i9 i11 j8 j9 j13 k12 o10
    to_move: black
    at: k10
  - id: is-forbidden-a72acacb
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1090
    black: d10 e7 f8 f9 g6 g7 g9 g11 h8 i7 i8 j8 l6
    white: d6 d8 d9 e8 e9 e10 f7 f10 g8 h6 h7 j6 k8
    to_move: black
    at: i9
  - id: is-forbidden-abe1e5cd
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1090
    black: c10 e12 f9 f11 f14 g8 g12 h8 h10 i7 i8 i9 j9
    white: e10 f8 g7 g9 g10 g11 h7 h9 i6 i10 i11 j8 j10
    to_move: black
    at: f13
  - id: is-forbidden-ade2bb54
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1090
    black: c7 e9 f10 g10 h8 h9 i13
    white: b6 e6 f7 g7 g8 g9 h10
    to_move: black
    at: g11
  - id: is-forbidden-c65b2ef1
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1090
    black: d8 f8 g9 h6 h8 i10 j8
    white: g7 h7 h9 h10 h11 i9 j9
    to_move: black
    at: g8
  - id: is-forbidden-d745a098
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, five-beats-foul]
    rating: 1090
    black: h8 j5 j6 j7 j11 k3 k4 k9 k10 k11 l7 l11 m6 m8 m12 n9 o10
    white: h7 i7 i8 i11 j4 j8 j9 j10 k8 k12 l8 l9 l10 m9 m10 m11 n10
    to_move: black
    at: k6
  - id: is-forbidden-d8731324
    task: is-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1090
    black: h8 h9 h10 h11 i11 j9 k11 l6 l9 n10 o11
    white: g11 h7 h12 h14 i9 i10 j10 j11 j12 k9 k10
    to_move: black
    at: l8
  - id: is-forbidden-d93ceaa3
    task: is-forbidden
    rules: renju
    size: 19
    themes: [double-four, one-line-double-four, foul]
    rating: 1090
    black: j6 j8 j10 j12 k8 k11 m10
    white: k12 l11 l12 m11 m12 m13 n11
    to_move: black
    at: j9
  - id: is-forbidden-dcfb5528
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, five-beats-foul]
    rating: 1090
    black: f8 f11 g8 g9 g10 g11 h4 h8 h11 i6 i8 i9 i10 j4 j6 k5 l4
    white: e8 e11 f9 f10 g7 g12 h5 h6 h7 h9 h10 i5 i11 j5 j8 k6 m3
    to_move: black
    at: i7
  - id: is-forbidden-e78fb1f8
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1090
    black: e7 f6 f8 g6 g8 h8 h9 h10 h12 i7 i10 k9 k11
    white: d8 e8 e9 f7 g5 g9 h5 h6 h7 h11 i8 j9 j11
    to_move: black
    at: j10
  - id: is-forbidden-f078a8f8
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1090
    black: d8 g8 h6 h8 i7 j8 k7
    white: g9 i6 i9 j6 k5 k8 k9
    to_move: black
    at: f8
  - id: is-forbidden-fa587b47
    task: is-forbidden
    rules: renju
    size: 19
    themes: [overline, foul, five-beats-foul]
    rating: 1090
    black: f14 g11 g13 h12 i10 i12 i14 j8 j10 j11 k9 k10 l9 m9 n8 n9 o10
    white: e15 g12 h10 h13 j9 j12 k8 l7 l8 l10 m8 m10 m12 n10 o9 o11 p11
    to_move: black
    at: i11
  - id: is-forbidden-fa9d3f2b
    task: is-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1090
    black: c1 d2 e2 e4 f1 g3 h4 h6 h8 i5 j2
    white: d3 f2 f3 g2 h1 h2 h3 h5 i2 j4 j6
    to_move: black
    at: e1
  - id: is-forbidden-01d25b27
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1100
    black: f7 f8 h5 h6 h8 h9 i6 j7 j9 k7 l6 l10 m6 m8
    white: d8 g6 g7 h4 h7 i5 i7 j6 j8 k8 k9 l7 l8 l9
    to_move: black
    at: g8
  - id: is-forbidden-075738fa
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1100
    black: f9 g8 g13 h8 i11 j7 k9 m7
    white: f7 f8 g7 g9 i8 k8 l9 m10
    to_move: black
    at: j10
  - id: is-forbidden-0b644e6b
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1100
    black: c7 e9 f8 f9 g5 g9 h7 h8 h10 h12 i5 i10 j6 j8
    white: d9 e7 g6 g7 g8 h6 h9 h11 i6 i7 i8 i9 i11 j9
    to_move: black
    at: f10
  - id: is-forbidden-1200c000
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1100
    black: e11 h8 h10 i7 i11 j9 k5 k6
    white: h9 i8 i9 i10 j7 j10 k10 l4
    to_move: black
    at: g9
  - id: is-forbidden-2014e0d2
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1100
    black: c8 e10 f8 g11 g12 g14 h8 i14
    white: g8 g9 g10 g13 h10 h11 i9 i11
    to_move: black
    at: f11
  - id: is-forbidden-24a1ee14
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1100
    black: e2 g4 g8 h4 h6 h8 i6 k8
    white: e6 e7 f5 f6 g5 g6 g7 i7
    to_move: black
    at: h5
  - id: is-forbidden-2964519b
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, five-beats-foul]
    rating: 1100
    black: h8 i5 i7 j4 j8 k4 k6 k8 k9 k10 l5 l6 l7 l8 l12 m9 n6 o6
    white: h6 h7 i6 i8 i9 j5 j6 j7 j10 k5 k7 k11 l4 l9 l10 l11 m7 m8
    to_move: black
    at: m6
  - id: is-forbidden-49558799
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, five-beats-foul]
    rating: 1100
    black: e6 f5 f7 f11 g5 g7 g8 g9 h5 h6 h7 h8 i4 i6 j3 j4 k4 k6
    white: d5 d8 e5 e7 f4 f6 f8 f9 f10 g4 g6 g10 h4 h9 i5 i7 i8 l5
    to_move: black
    at: j5
  - id: is-forbidden-515887c0
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1100
    black: d10 f8 f9 h6 h8 i8 j4 j7
    white: f6 f10 g8 g9 h7 i6 i7 j8
    to_move: black
    at: g7
  - id: is-forbidden-5c89bc37
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1100
    black: d8 e7 e11 g9 h8 h10 h12 h14
    white: e8 e9 e10 f8 f10 g10 g11 g12
    to_move: black
    at: h11
  - id: is-forbidden-6f7af7bb
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1100
    black: f4 f6 g4 g9 h7 h8 h9 i5 j6 j8 k6 k8 l9 m4
    white: e4 f5 f8 f9 g5 g6 g7 g8 h4 h5 h6 h10 i7 k7
    to_move: black
    at: j7
  - id: is-forbidden-6f8d96d1
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1100
    black: c7 d7 d12 e6 e11 f8 g9 g11 g12 g13 h8 h10 i5 i12
    white: d8 d9 e7 e8 e9 e10 f9 f10 f11 g10 g14 h11 i11 j11
    to_move: black
    at: f12
  - id: is-forbidden-726f6988
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1100
    black: f10 h8 i8 j6 j7 j8 k6 l4
    white: g8 h6 h9 i6 j9 k7 k8 l5
    to_move: black
    at: i7
  - id: is-forbidden-77b507c4
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1100
    black: e9 f7 g7 g9 h7 h8 i9 k9
    white: e7 e8 f6 f8 f10 g8 i7 j10
    to_move: black
    at: h9
  - id: is-forbidden-7eaef908
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1100
    black: f5 f8 g6 h5 h7 h8 j5 l5
    white: e4 f7 g7 g8 h6 i4 i6 i8
    to_move: black
    at: i5
  - id: is-forbidden-7f5a5c43
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1100
    black: e10 g7 h8 h9 j8 k7 l8 n8
    white: f9 f10 g8 g9 g10 h7 h10 i9
    to_move: black
    at: k8
  - id: is-forbidden-7f8e18fc
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1100
    black: e9 g8 h6 h8 i9 j8 l10 n12
    white: e8 f8 f9 g7 g9 h7 h9 i8
    to_move: black
    at: k9
  - id: is-forbidden-9803f742
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1100
    black: e9 f8 g7 g10 h4 h6 h8 h10
    white: d10 f6 f7 f10 g8 g9 g11 i5
    to_move: black
    at: h7
  - id: is-forbidden-a2a46351
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1100
    black: e2 e8 f5 f7 g4 g5 g8 h8 i7 i8 j7 j9 k7 m8
    white: e6 f6 f8 g7 g9 h7 h9 i9 j6 j8 k6 k8 l7 l8
    to_move: black
    at: h5
  - id: is-forbidden-c8a2578e
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1100
    black: b4 d6 d8 e6 e9 f5 g5 g9 h6 h7 h8 i4 i8 k5
    white: c7 d7 f9 f10 g6 g7 g8 h5 h9 i5 i6 i7 j5 j8
    to_move: black
    at: e7
  - id: is-forbidden-d65808c7
    task: is-forbidden
    rules: renju
    size: 19
    themes: [double-four, one-line-double-four, foul]
    rating: 1100
    black: i9 j9 j10 k7 k9 k11 k13 l8
    white: h8 h9 i11 j8 l9 l10 l11 m7
    to_move: black
    at: k10
  - id: is-forbidden-d9d87f0d
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1100
    black: c10 e7 f6 f8 f9 g6 g7 h5 h8 h9 i2 i3 k5 m5
    white: d8 d9 e4 e5 e6 e8 f7 g8 g9 g10 h7 h10 i8 i9
    to_move: black
    at: i5
  - id: is-forbidden-e1d13220
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, five-beats-foul]
    rating: 1100
    black: c11 c13 d11 d12 e4 e10 e12 f7 f10 g5 g9 h6 h8 i6 i7 i8 j8 k8
    white: c12 d10 d13 f4 f5 f6 f8 f9 g6 g7 g8 g10 h7 i9 j6 j7 k9 l8
    to_move: black
    at: e11
  - id: is-forbidden-e35c0baa
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1100
    black: h6 h8 h10 h12 i8 i12 j10 l10
    white: i7 i9 i10 i11 j8 j11 k7 k9
    to_move: black
    at: h9
  - id: is-forbidden-e370c708
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1100
    black: a7 d7 e7 f6 g5 g7 h6 h8
    white: d8 e5 h4 h5 h7 i7 i8 j7
    to_move: black
    at: c7
  - id: is-forbidden-1b43daed
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1110
    black: f15 h8 h13 i7 i11 j9 j11 k9 l9
    white: h7 h9 i8 i9 i10 j8 j10 k11 m9
    to_move: black
    at: i12
  - id: is-forbidden-37656b1c
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1110
    black: h4 h6 h7 h8 h9 i4 i5 i7 i8 j2 j9 j11 l6 l8 m8
    white: f6 g5 g7 h5 h10 i3 i6 i9 j3 j5 j6 k6 k10 l7 n8
    to_move: black
    at: j8
  - id: is-forbidden-38d81686
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1110
    black: h8 h9 h11 i7 j7 j8 j9 l7 n5
    white: g10 h6 h7 i8 i9 j6 j10 k7 k9
    to_move: black
    at: k8
  - id: is-forbidden-3f406817
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1110
    black: f6 f10 g8 g12 h8 h9 i11 j10 l12
    white: f8 g9 g10 g11 h10 h11 h12 i8 i10
    to_move: black
    at: i9
  - id: is-forbidden-536e0265
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1110
    black: e7 g7 h8 h9 i7 i8 j10 k7 l9
    white: g9 g10 h10 i9 i10 j6 j8 j9 k9
    to_move: black
    at: h7
  - id: is-forbidden-5ea754c5
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1110
    black: g4 g8 h6 h8 i7 k4 k6 k8 k10
    white: g7 g9 h5 h7 h9 i6 i8 j6 j7
    to_move: black
    at: k7
  - id: is-forbidden-9408df9d
    task: is-forbidden
    rules: renju
    size: 19
    themes: [double-four, one-line-double-four, foul]
    rating: 1110
    black: f9 h9 i8 j8 j9 j10 k10 k11 l9
    white: h7 i10 i11 j7 j11 k8 l10 l11 m11
    to_move: black
    at: i9
  - id: is-forbidden-96c3feec
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1110
    black: h8 h10 h11 h14 i7 i9 j9 k7 l8
    white: g8 g9 h7 i8 i10 j6 j8 k8 k9
    to_move: black
    at: h12
  - id: is-forbidden-9d088021
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1110
    black: h7 h8 i5 i10 j3 j6 j7 j9 k9
    white: h6 i6 i7 i8 i9 j10 k4 k7 k8
    to_move: black
    at: j5
  - id: is-forbidden-b3404cfe
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1110
    black: e8 f8 g6 g11 h8 h9 i4 i10 k2
    white: g7 g8 g9 g10 h10 h11 i9 i11 j8
    to_move: black
    at: h5
  - id: is-forbidden-b4a8c9d6
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1110
    black: b7 d7 e8 f7 f10 g9 h7 h8 i6
    white: e11 f8 f9 g6 g8 h6 h9 i7 i10
    to_move: black
    at: e7
  - id: is-forbidden-be382087
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1110
    black: f8 h8 i3 i5 i7 i9 j7 k10 l8
    white: j6 j8 j9 j10 k7 k8 k9 l9 m10
    to_move: black
    at: i6
  - id: is-forbidden-dd46223c
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1110
    black: e3 g5 g10 h7 h8 i7 i11 k6 k9
    white: g7 h9 h10 i8 i9 i10 j5 j7 j9
    to_move: black
    at: h6
  - id: is-forbidden-de8d8685
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1110
    black: e14 g12 h8 h10 i10 j10 k8 k12 l9
    white: g9 g10 g11 h6 i9 j11 k9 k10 k11
    to_move: black
    at: h11
  - id: is-forbidden-5a3adc6e
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1120
    black: h6 h8 i5 i8 j4 j6 j7 l5 l6 n6
    white: g7 h7 h9 i7 i9 j5 j8 k3 k7 l7
    to_move: black
    at: k6
  - id: is-forbidden-7776621f
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1120
    black: e8 e14 f9 g5 g7 g8 g9 g12 h7 h8 h10 i4 i8 j6 j9 k9
    white: e10 f7 f8 f10 g6 h4 h5 h6 h9 i5 i6 i7 i9 j8 j10 k10
    to_move: black
    at: h11
  - id: is-forbidden-8c2de899
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1120
    black: d1 d8 e10 f7 f9 g4 g7 g8 g9 h2 h4 h8 h9 i4 i6 l9
    white: d9 d10 d11 e6 e7 e9 f4 f6 f8 f10 g5 g10 h7 i9 i10 j4
    to_move: black
    at: h5
  - id: is-forbidden-93434f17
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1120
    black: f12 g9 g13 h8 h9 h11 i10 j8 l8 n8
    white: f10 g8 g10 g11 g12 h10 i7 i9 i11 j9
    to_move: black
    at: k8
  - id: is-forbidden-a36e422c
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, foul, five-beats-foul]
    rating: 1120
    black: a7 b5 b7 c7 d6 d8 e7 e8 f5 f6 f7 g6 g8 h6 h8 i7 i8 j9 k7 k8
    white: b6 c9 e4 e5 e6 f4 f8 g5 g7 g9 h5 h7 h9 h10 i5 i6 i9 j6 j7 j8
    to_move: black
    at: d7
  - id: is-forbidden-ae550de3
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1120
    black: c4 e6 e7 f9 g5 g8 h6 h8 i7 i10
    white: e5 f4 f6 f8 g7 g9 h7 h10 i8 j8
    to_move: black
    at: f7
  - id: is-forbidden-aef88098
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1120
    black: e5 f7 f10 g4 g5 g6 h8 h9 j6 l4
    white: e6 e7 e8 f5 f6 g3 g7 h5 h6 h7
    to_move: black
    at: i7
  - id: is-forbidden-b22a09a3
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1120
    black: e9 f7 f11 g7 g8 g9 h8 i9 k9 m9
    white: e7 f6 f8 f9 f10 g6 g10 h7 i7 j10
    to_move: black
    at: j9
  - id: is-forbidden-b388da66
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1120
    black: g11 h7 h8 h10 h13 h14 i6 i9 i13 j8
    white: f12 g7 g8 g13 h6 i7 i8 j7 j9 k7
    to_move: black
    at: h11
  - id: is-forbidden-cdc14de0
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1120
    black: d10 d13 e11 f9 f13 g7 g10 g12 h8 h9 h10 h11 i8 i10 i13 k12
    white: e8 e14 f8 f10 f11 g8 h7 h12 i6 i7 i9 i11 i12 j8 j9 j12
    to_move: black
    at: g13
  - id: is-forbidden-d9daa030
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1120
    black: f8 g7 g9 h7 h8 i9 j7 j8 j9 m9
    white: e9 e10 f9 g8 h6 h10 i6 i7 i8 j10
    to_move: black
    at: k9
  - id: is-forbidden-f6534f38
    task: is-forbidden
    rules: renju
    size: 19
    themes: [foul, false-three]
    rating: 1120
    black: g7 g8 h8 h10 i8 i9 j7 j10 j11 k8 l10 m10 m11 m12 n9 n10
    white: f6 f11 i7 i10 j8 j9 k9 k10 k11 l5 l8 l9 l11 m9 n11 o10
    to_move: black
    at: h9
  - id: is-forbidden-f94c2d91
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1120
    black: d1 e5 f3 f6 g7 h5 h8 i4 j5 j7
    white: d4 g5 g6 g8 h6 i5 i9 j3 k6 k8
    to_move: black
    at: g4
  - id: is-forbidden-fe7bf049
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1120
    black: d7 f7 h7 h8 h10 i8 i10 j7 j9 k8
    white: g6 g9 h9 h11 i9 j8 j10 k7 k10 l7
    to_move: black
    at: g7
  - id: is-forbidden-12e3141c
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1130
    black: h8 i9 i11 j8 k8 k10 l6 l11 m9 m11 o11
    white: g10 h10 i8 j9 j10 k7 k9 l7 l8 l9 l10
    to_move: black
    at: k11
  - id: is-forbidden-4650d224
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1130
    black: e4 f3 f6 f13 g3 g4 g5 h2 h3 h5 h8 h10 h11 i8 i11 k10 m10
    white: d5 e2 e3 e5 e6 e7 f2 f4 f5 g2 g6 h4 h6 h7 h9 i3 i6
    to_move: black
    at: i10
  - id: is-forbidden-7d87f522
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1130
    black: g10 h4 h6 h8 i3 i5 i7 j3 j6 j8 j9 k6 l5 l7 m4 m7 o4
    white: g3 g5 g9 h9 i4 i6 i8 i9 j4 j5 j7 j10 k5 k7 k9 l6 n3
    to_move: black
    at: m6
  - id: is-forbidden-9724dc23
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, five-beats-foul]
    rating: 1130
    black: d4 d9 e3 e5 e6 e7 e10 f3 f4 f6 f8 f9 f10 g2 g5 g9 h5 h7 h8 h9 i5
    white: c3 d6 d8 e8 e9 e11 f5 f7 f11 g3 g6 g7 g8 g10 h4 h6 h10 i4 i6 i7 i9
    to_move: black
    at: e4
  - id: is-forbidden-b4c93e9d
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1130
    black: b10 c11 d6 d8 d11 e9 e10 h7 h8 i8 j8 j9 j11 k8 k9 l7 l10
    white: e8 e11 f9 g8 g9 h9 i7 i9 i10 j7 j10 k7 k10 k11 l8 l9 m6
    to_move: black
    at: d10
  - id: is-forbidden-cc3b31d8
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1130
    black: c7 e7 f10 g7 g8 g9 g11 h8 i6 i7 i8
    white: e11 f8 f11 g6 g10 h9 h10 i5 i9 j6 j8
    to_move: black
    at: f7
  - id: is-forbidden-ccbf66a8
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1130
    black: b15 d13 e12 f8 g5 g7 g9 h7 h8 h9 i6
    white: e6 e7 f5 f6 f7 f9 g8 h6 h10 i7 i9
    to_move: black
    at: f11
  - id: is-forbidden-da09adfd
    task: is-forbidden
    rules: renju
    size: 19
    themes: [double-four, one-line-double-four, foul]
    rating: 1130
    black: h10 i3 i5 i7 i9 i13 j10 j11 k10 l8 m9
    white: i10 i11 i12 j8 j12 k7 k8 k9 k11 l9 l10
    to_move: black
    at: i6
  - id: is-forbidden-e5f60424
    task: is-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1130
    black: c5 c7 d5 e2 e3 f1 f2 f4 g4 g5 g6 h3 h5 h8 i5
    white: d2 d4 e4 f3 f5 g2 g3 h1 h4 h6 i2 i3 i4 j3 j4
    to_move: black
    at: c4
  - id: is-forbidden-e927d624
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1130
    black: e5 e7 e10 f7 f8 f9 g6 g10 h6 h8 h9 i6 i7 i10 j7 k7 l8
    white: f6 f10 g7 g8 g9 h5 h7 h10 i5 i8 i9 j6 j8 j9 k8 k9 l7
    to_move: black
    at: e8
  - id: is-forbidden-59080fee
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1140
    black: d9 e7 f6 f8 g4 g8 h5 h8 i5 i7 i9 i11
    white: e8 f7 g5 g6 g7 g9 h4 h6 h7 j5 j6 j10
    to_move: black
    at: i8
  - id: is-forbidden-67f85b6f
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1140
    black: d10 f8 g8 g11 h6 h8 h9 i7 j4 j6 k7 k8
    white: e8 e11 g9 h7 h10 i6 i8 i9 i11 j7 j8 k5
    to_move: black
    at: g7
  - id: is-forbidden-4f163cc9
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1150
    black: g9 g10 h6 h8 h9 i8 i9 j7 j11 k8 k10 k12 k14
    white: f9 f11 h10 h11 i6 i7 i10 j8 j9 j10 k6 l9 l13
    to_move: black
    at: k11
  - id: is-forbidden-5ecd50fb
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1150
    black: h8 h15 i8 j5 j7 j8 j9 j13 k5 k6 k7 k11 l5 l8 l12 l14 m6 m10 n11
    white: g8 g9 h9 i4 i5 i7 i9 j6 j10 k4 k8 k9 k10 l6 l7 l9 m4 m5 m9
    to_move: black
    at: l11
  - id: is-forbidden-ce8b3918
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1170
    black: d11 f11 g5 g7 h8 h9 h10 h11 i6 i9 j7 j9 j11 k8 k9
    white: f6 g4 g6 g9 h5 h6 h7 h12 i7 i8 i10 j8 j10 k10 l9
    to_move: black
    at: g11
  - id: is-forbidden-ab41d02d
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1240
    black: e8 e10 f8 g7 g9 h8 h10 i9
    white: f9 f10 g8 g10 g11 h7 i11 j10
    to_move: black
    at: e9
  - id: is-forbidden-e7a16343
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1240
    black: g7 g9 h7 h8 i6 i7 j8 j9
    white: f7 f10 h6 h9 i9 j6 j7 k7
    to_move: black
    at: i8
  - id: is-forbidden-3c68c7c7
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1250
    black: e7 f9 g5 g7 g11 h8 h10 i8 i10
    white: e8 f7 f8 f10 g8 g9 g10 h7 h9
    to_move: black
    at: f6
  - id: is-forbidden-473ff97b
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 890
    black: f8 f9 g6 g10 h5 h8 h10 h12 k10
    white: e11 f10 g9 h6 h7 i6 i7 j6 k5
    to_move: black
    at: e8
  - id: is-forbidden-7db1ad29
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1250
    black: f5 f9 g6 g8 h4 h8 j8 k8 l8
    white: f6 f7 f8 g5 g9 h5 h6 i7 m8
    to_move: black
    at: h7
  - id: is-forbidden-82f0516a
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1250
    black: g9 h8 h9 h11 i6 i10 j7 j8 k7
    white: f10 g7 g8 g10 h7 i7 i8 i12 j11
    to_move: black
    at: i9
  - id: is-forbidden-45e9d62c
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1260
    black: d6 h7 h8 h9 i5 i7 j6 j7 j9 k8
    white: e7 f8 g7 g9 h4 h6 j5 j8 k5 k7
    to_move: black
    at: i6
  - id: is-forbidden-6874e117
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 900
    black: f10 h8 i9 j8 j10 k10 k11 l7 l11 m6
    white: g7 g9 h6 h9 h10 i6 i7 l10 l12 m11
    to_move: black
    at: k8
  - id: is-forbidden-8b3b13dd
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1260
    black: d8 e10 f9 g7 h8 i11 j9 k9 k10 l10
    white: e8 e9 f8 f10 g8 g10 i8 j8 k8 l11
    to_move: black
    at: i9
  - id: is-forbidden-9ba0d53c
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1260
    black: f7 g4 g7 g9 g11 h5 h8 h10 i7 i8
    white: f8 f10 f11 g8 g10 h6 h7 h9 i11 j6
    to_move: black
    at: i6
  - id: is-forbidden-b7abcc50
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 900
    black: e9 f10 g7 g8 h8 h9 h10 h11 i12 j9
    white: f6 f8 h5 h6 h7 h12 i5 i8 i11 j4
    to_move: black
    at: g10
