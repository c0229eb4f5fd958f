format: 1
title: Is it forbidden? (4 of 4)
puzzles:
  - id: is-forbidden-98b644a5
    task: is-forbidden
    rules: renju
    size: 19
    themes: [double-three, foul, nested]
    rating: 1270
    black: f9 g8 g10 i7 i11 j7 j9 j10 j12 k9 k10
    white: g9 h12 h13 i10 i12 j8 j11 k11 l8 l10 m9
    to_move: black
    at: i8
  - id: is-forbidden-a1b2baae
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1270
    black: c3 d4 f5 f6 f7 g5 g6 g7 h8 h9 h10
    white: b2 e7 f4 f8 g4 g8 g9 h7 h11 i8 i9
    to_move: black
    at: h5
  - id: is-forbidden-b5ecb6cd
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1270
    black: g9 h8 i8 i9 i10 j11 j13 k11 k12 l12 m13
    white: f11 g8 h9 h10 i7 i11 j8 k13 l11 l13 n14
    to_move: black
    at: j12
  - id: is-forbidden-df9c187a
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1270
    black: g9 g10 h8 h9 h10 i8 i10 i11 j9 j14 l15
    white: f10 f11 h11 i9 i12 j10 j11 j12 j13 k9 k14
    to_move: black
    at: g8
  - id: is-forbidden-0f054b67
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 920
    black: f6 g3 g6 h8 i4 i5 i6 i10 j4 j7 k5 k6
    white: e6 f8 g7 g8 g9 h7 i3 i7 i8 i9 k3 k4
    to_move: black
    at: j5
  - id: is-forbidden-93c0b420
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 920
    black: g7 h8 h10 i8 i11 j7 j10 j13 k10 k12 l8 l10
    white: g8 g9 h6 i9 i10 i13 j12 k9 k11 k13 l14 m15
    to_move: black
    at: l11
  - id: is-forbidden-f5763986
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 920
    black: d7 e7 g6 g8 h6 h8 h10 i5 i8 i10 j6 j7
    white: f6 h4 h5 i6 i7 i9 j5 j8 j10 k7 k9 k11
    to_move: black
    at: g7
  - id: is-forbidden-179b89e4
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1290
    black: f7 f8 g6 h7 h8 h9 i9 i10 j7 j8 k6 k8 l6
    white: e8 f5 f6 g7 g8 h5 h6 h10 i7 i8 k7 l5 l9
    to_move: black
    at: j6
  - id: is-forbidden-8a9b8848
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 950
    black: e11 f6 f7 f8 g9 g11 g12 g13 g14 h7 h8 h10 h11 h12 j11
    white: e7 e10 f5 f9 f10 f14 g5 g7 g8 g10 g15 h6 h9 i10 i11
    to_move: black
    at: f12
  - id: is-forbidden-b1c0e412
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1310
    black: h7 h8 h10 i4 i5 i7 i10 j7 j8 j9 k5 k6 m4 n3 o2
    white: f8 g7 g9 h6 h9 h11 i6 i8 i9 j6 j10 k4 k7 k8 k9
    to_move: black
    at: j5
  - id: is-forbidden-b8a55e45
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1310
    black: c15 d14 e13 f10 f11 g11 g12 h8 h10 i9 i12 j7 j11 k8 k10
    white: g7 g9 g10 h7 h9 h11 h13 i6 i7 i8 i10 j8 j9 j10 l9
    to_move: black
    at: h12
  - id: is-forbidden-11a95806
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, nested]
    rating: 1320
    black: d10 e8 e10 e12 f9 h8 h9 h10
    white: d11 e9 f8 g7 g8 h7 i9 i10
    to_move: black
    at: g10
  - id: is-forbidden-147f143c
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1320
    black: d7 e7 e8 e9 f7 f9 g9 h8 i8 i9 j8 k9 k11 l7 l9 n8
    white: c6 c7 d8 d9 e6 f8 f10 g6 g7 g8 g10 h9 j9 j10 k7 k8
    to_move: black
    at: i7
  - id: is-forbidden-bb6b0edf
    task: is-forbidden
    rules: renju
    size: 19
    themes: [double-three, foul, nested]
    rating: 1320
    black: d7 d9 e9 f10 f11 g10 h10 h12 i9 i11 j10 k10 k12 l10 l13 m9
    white: d8 e10 g13 i10 i12 i13 i14 j9 j11 j12 k9 k11 l9 l11 m10 n9
    to_move: black
    at: f12
  - id: is-forbidden-e7b662c4
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1330
    black: f7 f8 f9 f10 g9 h4 h7 h8 i8 j6 j8 k5 k6 k7 k8 l4 l9
    white: e7 e9 e11 f6 f11 g8 g10 h9 h10 i5 i9 i10 k4 k9 l8 m3 m9
    to_move: black
    at: i6
  - id: is-forbidden-eec3419e
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1330
    black: d10 d12 e10 e11 f11 h6 h8 h12 i8 i9 i13 j10 j11 k8 k12 l10 l11
    white: d9 e12 g7 g8 h9 i7 i10 j8 j9 j13 k9 k10 k11 l9 l12 m12 m13
    to_move: black
    at: g11
  - id: is-forbidden-3d972de6
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1340
    black: d12 e6 e11 f6 g6 g9 g10 h7 h8 h10 i5 i7 i8 j7 j8 j11 k9 l13
    white: d6 e7 f5 f7 f8 f9 g5 g7 g8 h5 h6 i6 i9 j6 j9 k7 k8 l10
    to_move: black
    at: i10
  - id: is-forbidden-6e511a8f
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1340
    black: e9 f11 g2 g8 g9 g10 g11 h4 h7 h8 h9 i2 i3 i5 i9 j3 j5 j8
    white: e12 f8 f9 f10 g3 g7 g12 h3 h6 h10 i4 i6 i7 i8 j9 j10 k4 k10
    to_move: black
    at: g5
  - id: is-forbidden-7dbaa1e8
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, nested]
    rating: 1340
    black: f8 f11 f12 g8 g10 h7 h8 h9 h11 i9
    white: e12 f7 g5 g6 g7 g9 g11 h6 h10 i8
    to_move: black
    at: f9
  - id: is-forbidden-ebfb0fbd
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1340
    black: d12 e8 e9 e12 f7 f12 g6 g8 g10 g13 h5 h8 h10 h12 i5 i12 j7 j12
    white: c12 d9 e7 f6 f8 f9 g7 h6 h7 h9 h11 i4 i6 i7 i8 i11 j5 k12
    to_move: black
    at: f10
  - id: is-forbidden-07dfc205
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1350
    black: b6 c4 c7 d6 d7 e9 f7 f8 f9 g6 g9 h8 h10 i8 i9 i13 j8 j10 j11
    white: b7 d5 d8 e7 f10 g7 g8 g11 h6 h9 i7 i10 i11 i12 j9 j12 k7 k11 k13
    to_move: black
    at: e8
  - id: is-forbidden-40bc5767
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1350
    black: c8 d5 d7 e5 e8 f3 f6 g7 g9 h5 h8 h9 i6 i7 i8 i10 j8 k7 k9
    white: d4 f9 f10 g8 g10 h6 h7 h10 i5 i9 j4 j6 j7 j9 k6 k8 l6 l7 l10
    to_move: black
    at: e6
  - id: is-forbidden-494a8ceb
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, nested]
    rating: 1370
    black: f6 f7 g7 h5 h6 h8 h10 i7 i8 i9 j9 j11 k10
    white: e5 e7 f8 f9 g8 g9 g10 h9 i10 j8 j10 k9 l11
    to_move: black
    at: g6
  - id: is-forbidden-d4a6087d
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1370
    black: c4 d5 d6 d9 e3 e4 e9 f5 f9 g3 g4 g5 g8 g9 g10 h2 h7 h8 h10 i8 j6
    white: c9 d4 d10 e10 f8 f10 g2 g6 g7 g11 h6 h9 i6 i7 i9 i10 i11 j7 j8 j9 k7
    to_move: black
    at: h3
  - id: is-forbidden-da57c513
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, nested]
    rating: 1370
    black: f7 f9 g10 g12 h8 h10 h12 h13 i11 j9 j11 j12 k10
    white: f8 f10 g7 g8 g9 g13 h9 i8 i9 i10 j10 k13 l9
    to_move: black
    at: h11
  - id: is-forbidden-57fb090b
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1390
    black: e11 g10 g11 h8 h9 h10 i11
    white: f11 f12 g6 h7 h11 i9 j6
    to_move: black
    at: f10
  - id: is-forbidden-87018914
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1390
    black: f5 g6 h5 h8 i7 j7 j8
    white: g8 g9 h10 i4 i6 i9 j6
    to_move: black
    at: h6
  - id: is-forbidden-8aaee4bd
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1390
    black: g8 g9 h8 i5 i6 j7 k7
    white: f8 f11 h9 i10 j11 k6 k8
    to_move: black
    at: j6
  - id: is-forbidden-13398003
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1400
    black: h8 h9 j8 j10 k9 k11 l12 m13
    white: i7 i8 k7 k8 k10 l8 l10 n14
    to_move: black
    at: j9
  - id: is-forbidden-5c20da51
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1400
    black: g9 h8 h9 j10 j11 k9 k10 l11
    white: g8 g10 h10 i7 i10 j9 l9 l10
    to_move: black
    at: i11
  - id: is-forbidden-5e7b7a52
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1400
    black: b8 c10 d7 d8 e10 e11 g11 h8
    white: c8 e7 e12 f7 f11 g12 i7 i8
    to_move: black
    at: f10
  - id: is-forbidden-74ab04fa
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1400
    black: h8 h12 i7 i10 j10 j11 k8 l10
    white: g9 h10 i9 j6 k10 k12 l9 l11
    to_move: black
    at: k9
  - id: is-forbidden-b59c7a5c
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1400
    black: e7 f6 f9 g7 g8 h6 h8 h10
    white: e5 e10 e11 f11 i8 i9 j8 k8
    to_move: black
    at: f7
  - id: is-forbidden-d28d783e
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1400
    black: h6 h8 h11 i7 i8 j9 j10 l5
    white: g7 g9 h7 h10 i9 i10 k10 k11
    to_move: black
    at: j7
  - id: is-forbidden-d3cea29a
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1400
    black: f9 f11 g10 h5 h8 h10 i6 i9
    white: e8 f7 f8 f10 g4 g6 g8 g11
    to_move: black
    at: i8
  - id: is-forbidden-f4230542
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1400
    black: g8 g9 g10 h8 i9 i10 j7 j10
    white: g7 g11 h6 h7 h10 i7 i11 k11
    to_move: black
    at: i8
  - id: is-forbidden-0b38969b
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1410
    black: d10 f7 f8 g9 g10 h7 h8 h11 j10
    white: e10 e11 f9 f10 f11 g8 g11 h9 i10
    to_move: black
    at: e7
  - id: is-forbidden-1219a363
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1410
    black: e8 h8 h9 i7 i8 j9 j10 j11 k10
    white: f7 f8 g8 h7 h10 j7 j8 j12 l11
    to_move: black
    at: g9
  - id: is-forbidden-13f34b58
    task: is-forbidden
    rules: renju
    size: 19
    themes: [foul, false-three, nested]
    rating: 1410
    black: h10 j5 j6 j7 j9 j10 j11 k7 k11
    white: g9 i5 i10 i11 j4 j12 k6 l7 l11
    to_move: black
    at: i9
  - id: is-forbidden-53205c1e
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1410
    black: d9 e8 f6 f8 g5 g8 h8 i6 i10
    white: d8 e7 e10 h6 h7 i7 i8 i9 j8
    to_move: black
    at: g6
  - id: is-forbidden-8097987b
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1410
    black: f8 f9 g6 h6 h7 h8 h9 h11 i11
    white: e8 f6 f7 f10 g7 g8 h5 i10 j11
    to_move: black
    at: g9
  - id: is-forbidden-8b09a955
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1410
    black: d8 h8 i8 i9 i13 j8 j12 k9 k12
    white: e8 f5 f8 f9 g8 h10 i10 j9 k7
    to_move: black
    at: l10
  - id: is-forbidden-9bc9ede1
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1410
    black: e9 g9 h7 h8 i10 i11 i13 j10 k11
    white: f10 g11 h12 i7 i9 i12 j7 j11 l12
    to_move: black
    at: j12
  - id: is-forbidden-caf52b0e
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1410
    black: e9 g5 g7 h7 h8 i6 i10 j6 j8
    white: f7 i8 i9 j5 j7 j9 k8 k10 l7
    to_move: black
    at: i7
  - id: is-forbidden-19f4e53d
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1060
    black: e8 f10 f11 g9 g10 h8 i8 i9 i10 j10
    white: c6 e11 g7 g11 h9 h10 i7 i11 i12 j8
    to_move: black
    at: f9
  - id: is-forbidden-1a3c635b
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1420
    black: g11 h8 h11 i10 i11 k9 k11 k12 k13 l11
    white: f11 i9 i12 j9 j10 k10 k14 l10 l12 m11
    to_move: black
    at: h9
  - id: is-forbidden-536f1a85
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1420
    black: g9 h6 h8 i9 j9 j10 k8 k10 l6 l10
    white: f8 f10 g7 h9 i7 i10 k9 k11 l9 m10
    to_move: black
    at: i8
  - id: is-forbidden-5c634856
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1420
    black: e5 e6 f6 f9 g6 g7 h4 h5 h7 h8
    white: d4 d6 f7 g9 h3 h6 h9 i4 i7 i9
    to_move: black
    at: f5
  - id: is-forbidden-65ee120d
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1420
    black: f7 g5 g8 h6 h8 i5 j7 j9 k7 l6
    white: e2 f6 f8 g6 g7 h5 h7 i6 i8 j4
    to_move: black
    at: j6
  - id: is-forbidden-6dad416d
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1420
    black: g5 h8 i4 i5 i9 i10 j5 j8 k5 k7
    white: e6 g6 h5 h9 h10 i8 i11 j10 l5 l6
    to_move: black
    at: i7
  - id: is-forbidden-be9ea39e
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1420
    black: g8 g12 h8 h9 h11 i7 i9 j6 j8 k6
    white: f7 g7 h7 h10 i6 i8 i11 k5 k7 l6
    to_move: black
    at: k9
  - id: is-forbidden-c5c53bd0
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1420
    black: f9 h6 h7 h8 h10 h11 h12 i8 i9 j12
    white: g6 g8 h5 h13 i5 i6 i7 i10 i12 j8
    to_move: black
    at: g9
  - id: is-forbidden-ca35b772
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1420
    black: g4 g6 h5 h7 h8 i4 i5 i7 i8 i9
    white: f5 g5 g8 g9 h4 h6 h9 j3 j8 j9
    to_move: black
    at: j7
  - id: is-forbidden-d8d0911d
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1420
    black: f9 f10 g7 h8 h9 h10 h12 h13 i7 i12
    white: f8 g8 g9 g12 h7 i8 i9 j8 j12 k7
    to_move: black
    at: g10
  - id: is-forbidden-e6d7cf29
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1420
    black: g8 g9 h8 h9 i8 i10 j7 j10 k10 l7
    white: f7 f8 g5 g10 h7 h10 j8 j11 k6 l10
    to_move: black
    at: j9
  - id: is-forbidden-f9ccd4aa
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1420
    black: e6 f7 g9 g10 g11 h8 h10 i6 j7 j9
    white: f10 f11 g6 g7 g12 h5 h6 i7 i8 i11
    to_move: black
    at: i9
  - id: is-forbidden-326b5dd2
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1430
    black: b7 c10 e10 e11 f7 f9 g7 h8 h11 i9 j7
    white: f6 f8 g8 g9 h7 h9 i6 i7 i8 i10 j10
    to_move: black
    at: d9
  - id: is-forbidden-3c75ac77
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1430
    black: b9 c6 c8 d6 e4 e5 h8 j9 k5 k8 l7
    white: c7 d5 f4 g5 i8 i10 j7 j8 k7 l8 m6
    to_move: black
    at: f6
  - id: is-forbidden-6a55bcab
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1430
    black: e9 f9 g8 g9 g11 h8 h10 i9 i10 i11 j9
    white: d9 e6 e10 f8 f10 g10 h7 i8 j8 j10 j12
    to_move: black
    at: j11
  - id: is-forbidden-6f976b60
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1430
    black: e5 f11 g8 g9 h6 h7 h8 i5 i8 j7 j10
    white: e10 f9 g4 g6 g10 h5 h9 i6 j8 j9 k6
    to_move: black
    at: g7
  - id: is-forbidden-76062155
    task: is-forbidden
    rules: renju
    size: 15
    themes: [four-three, foul, false-three, nested]
    rating: 1430
    black: f9 g6 g7 h6 h7 h8 h10 i7 i9 j5 j8
    white: f7 f8 f10 g5 g9 g11 h5 h9 j10 k7 k9
    to_move: black
    at: i6
  - id: is-forbidden-8b454b8b
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1430
    black: e7 h8 h9 h10 h11 i7 j8 k8 k10 k11 k12
    white: f7 g7 g9 h7 h12 i8 i9 j6 j7 k9 k13
    to_move: black
    at: j11
  - id: is-forbidden-921f5f20
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1430
    black: g4 g5 g7 h6 h8 i6 i7 i9 j5 j9 j11
    white: f6 f9 g6 g8 g9 h7 h9 i10 j6 j8 j10
    to_move: black
    at: h5
  - id: is-forbidden-ae039572
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1430
    black: c3 c6 e3 e4 e5 f2 g4 g10 h8 i6 i10
    white: d7 e2 e6 e8 f9 g8 h7 i7 i8 i9 j8
    to_move: black
    at: c5
  - id: is-forbidden-b1fcf6e3
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1430
    black: h8 h9 j5 j7 j9 k8 k10 l5 l8 m7 n9
    white: g7 g9 i5 i6 j6 k7 k9 l7 l9 m8 m9
    to_move: black
    at: h7
  - id: is-forbidden-b3e3085d
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1070
    black: h6 h8 i10 i11 j7 k9 k11 k12 k13 k14 l10
    white: i5 i6 j4 j5 j6 j8 j11 j12 k6 k15 m11
    to_move: black
    at: j10
  - id: is-forbidden-dee258aa
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1430
    black: e9 f9 g10 h8 h9 i11 i13 j11 j13 k11 l14
    white: d9 e8 e10 e11 f10 g9 h11 h13 i10 i12 l11
    to_move: black
    at: j10
  - id: is-forbidden-ead52c10
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1430
    black: d8 d9 e6 e7 f5 f6 g6 g7 g10 h8 h9
    white: c9 e5 e9 f9 f10 g5 g8 g9 h6 h10 i9
    to_move: black
    at: d7
  - id: is-forbidden-ee3ed2e6
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1430
    black: f7 h8 i6 i7 j5 j6 j9 l7 l9 m8 m9
    white: f8 g9 h6 i8 i9 k5 k6 k9 k10 n7 n9
    to_move: black
    at: k8
  - id: is-forbidden-f241c6d6
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1070
    black: g9 h7 h8 i7 i8 i9 j8 k6 k7 k8 l9
    white: f10 g7 g8 h6 h10 i6 j6 j7 k5 l6 l8
    to_move: black
    at: j9
  - id: is-forbidden-18965081
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1440
    black: c7 c9 c10 d8 d10 d12 e6 e9 f5 f7 h5 h8
    white: b6 b10 c11 e11 f6 f8 f10 g8 g9 h6 i6 i7
    to_move: black
    at: d7
  - id: is-forbidden-19f5725c
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1440
    black: e5 f7 f8 f12 g8 g9 g11 h8 i10 i11 j12 k13
    white: e6 e7 e8 f6 f9 g7 h7 h9 i7 j6 k5 l14
    to_move: black
    at: i9
  - id: is-forbidden-483e7ce4
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1440
    black: c14 d13 e10 e13 f8 f9 f12 g8 h8 h12 h14 k4
    white: d11 d14 e8 f10 g7 g9 g11 h7 h13 i6 i8 j5
    to_move: black
    at: e11
  - id: is-forbidden-77712269
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1440
    black: h8 h12 i7 i8 j4 j6 j7 k4 k7 k9 l9 l10
    white: g9 h7 h9 h10 h11 h13 j3 k5 k6 k13 l11 m11
    to_move: black
    at: k8
  - id: is-forbidden-86238a82
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1440
    black: d4 e4 e5 e6 h3 h5 h6 h7 h8 i7 i9 j7
    white: e3 e7 f6 f9 f10 g7 g9 h9 i6 j6 j8 k7
    to_move: black
    at: g4
  - id: is-forbidden-cf22d6f6
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1080
    black: d9 f7 f8 f9 g7 g10 h6 h7 h8 i4 i6 i11
    white: e7 e9 f10 g8 g9 h9 i5 i7 i8 i9 i10 j5
    to_move: black
    at: g6
  - id: is-forbidden-dc75d049
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1440
    black: e7 e8 f6 f8 g8 g9 g10 h8 i10 i11 j12 k13
    white: d6 d8 f7 g5 g6 g7 g11 h6 h9 i5 i8 l14
    to_move: black
    at: f10
  - id: is-forbidden-e599d5d2
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1440
    black: f6 f7 f8 g6 h3 h4 h5 h7 h8 i7 i8 j8
    white: e8 f5 g7 g8 h2 h9 i4 i6 j7 j9 j10 k8
    to_move: black
    at: g5
  - id: is-forbidden-e78d1dc8
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1440
    black: d5 e10 f7 f9 f10 g9 g11 h8 h11 i8 i10 j10
    white: e9 e11 f11 g10 g12 g13 h10 h12 i7 i9 i11 j9
    to_move: black
    at: g8
  - id: is-forbidden-ea0c4bf1
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1440
    black: h7 h8 h10 i6 i7 j9 j10 j11 k5 k6 l5 l7
    white: g9 h9 i9 i10 j6 j7 j8 j12 k9 l8 m4 m7
    to_move: black
    at: k4
  - id: is-forbidden-23c9ac3c
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1450
    black: f5 f6 g5 g7 h5 h8 h9 i5 i6 j8 j9 k5 k7
    white: e5 e6 f7 g6 g8 g11 h7 h10 i4 i8 i9 k6 l6
    to_move: black
    at: h4
  - id: is-forbidden-5116b0ba
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1090
    black: f10 g9 g11 h8 h11 i6 i9 i10 i11 i12 j6 k7 l9
    white: e11 f11 h6 h7 h12 i5 i7 i8 i13 j7 j11 k8 l8
    to_move: black
    at: g10
  - id: is-forbidden-b8789fe8
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1090
    black: e10 f7 f8 g5 g7 g10 h7 h8 i6 i9 j7 j9 k7
    white: e7 e8 e9 f6 f9 f10 g8 h5 h6 h10 j8 j10 k8
    to_move: black
    at: i8
  - id: is-forbidden-f8b82f4b
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1450
    black: g9 h7 h8 h9 i7 i10 j6 j9 j11 k8 k9 m9 n6
    white: f7 f10 g8 g10 h10 h11 h12 i8 i9 i11 k5 k12 l9
    to_move: black
    at: l8
  - id: is-forbidden-840363f2
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1460
    black: c11 d9 e9 e11 f9 g9 g10 h8 i7 i8 i9 i10 j10 k11
    white: c9 f10 g7 g8 h10 h11 i6 i11 j6 j9 j11 j12 k10 l12
    to_move: black
    at: f11
  - id: is-forbidden-8a830ed7
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1460
    black: e8 e9 e10 f11 g8 h8 h9 i11 j12 j13 k10 k11 k12 l9
    white: d9 e11 f8 f9 f10 g7 g9 g10 h7 h10 i13 k9 k13 l10
    to_move: black
    at: i12
  - id: is-forbidden-afc01d99
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1460
    black: f9 g10 h8 i8 i10 j7 j8 j9 l6 l8 m5 m7 n4 o3
    white: g8 g9 g11 h7 h9 h10 h11 i6 i9 j6 j10 k5 k8 k9
    to_move: black
    at: l7
  - id: is-forbidden-c2f3cdc9
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1100
    black: h8 i6 i8 j4 j6 j9 k4 k7 k10 l4 l5 m7 m8 n9
    white: g7 g9 h5 h6 h7 i4 i5 l3 l8 l11 m5 m6 m9 n10
    to_move: black
    at: k6
  - id: is-forbidden-ca0e2726
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1460
    black: g10 h8 h9 h10 i7 i10 j9 j11 k12 k13 l9 l10 l11 m9
    white: f10 g8 g9 h7 h11 i8 i9 j6 j7 j8 j10 k8 l12 l13
    to_move: black
    at: k10
  - id: is-forbidden-ca9fc014
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1460
    black: f7 g7 h6 h7 h8 i8 i9 i11 j9 j10 j11 k7 l12 l13
    white: e7 f6 g6 g8 h9 i7 i10 j6 j7 j8 j12 k8 k9 k10
    to_move: black
    at: l11
  - id: is-forbidden-04e6d59c
    task: is-forbidden
    rules: renju
    size: 15
    themes: [four-three, foul, false-three, nested]
    rating: 1470
    black: e7 f8 f13 g5 g8 h4 h8 h9 h11 i8 j10 k7 k9 k10 m8
    white: e8 f6 g7 g11 h5 h6 h7 i5 i7 i9 j8 k8 k11 l8 l9
    to_move: black
    at: h10
  - id: is-forbidden-20452622
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1110
    black: b6 c4 c5 c8 d3 e3 e6 f2 f4 f6 f8 g1 g5 g6 h8
    white: a7 c3 d2 d5 d6 f3 f7 g3 g7 g8 g9 h4 h6 h9 i5
    to_move: black
    at: e4
  - id: is-forbidden-282865ae
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1470
    black: f7 f10 g9 h8 i8 i9 i11 j4 j5 j6 j7 j9 j10 k10 l9
    white: e11 g7 g10 h7 h10 h12 i7 i10 j3 j11 k5 k6 k9 k11 l11
    to_move: black
    at: f8
  - id: is-forbidden-2e56b869
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1470
    black: c6 c9 d9 e7 e10 f6 f9 g7 g9 h5 h7 h8 h9 h10 i7
    white: d8 e5 f7 f8 f10 g6 g8 h6 h11 i6 i8 i9 j7 j8 k8
    to_move: black
    at: e8
  - id: is-forbidden-41509064
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1110
    black: g1 h2 h5 h8 h9 i3 i7 j2 j5 k2 k3 k5 k7 l5 l6
    white: g5 g7 g9 h4 h7 i2 i5 i6 i8 j7 j8 k1 k4 k6 m5
    to_move: black
    at: j3
  - id: is-forbidden-5b5e399c
    task: is-forbidden
    rules: renju
    size: 15
    themes: [four-three, foul, false-three, nested]
    rating: 1470
    black: e5 f4 f5 g7 g9 g10 h7 h8 h9 i7 i9 i10 j6 j10 l11
    white: f9 f10 g5 g6 g11 h6 h10 i6 i8 j7 j8 j9 k5 k10 k11
    to_move: black
    at: f7
  - id: is-forbidden-6dc6f2ef
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1470
    black: c7 d7 d9 e9 e11 f8 f10 g8 g10 g11 h8 h9 h12 h13 j9
    white: e8 e10 f7 f9 f11 g6 g9 g12 h7 h10 h11 i8 i10 i13 k9
    to_move: black
    at: d10
  - id: is-forbidden-d8bc79a3
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1470
    black: d6 d7 f7 g5 h5 h7 h8 i6 j3 j4 k5 k6 l4 l7 m5
    white: d5 d8 e4 e6 f5 f6 g4 g6 g7 g8 h6 h9 k3 k7 l6
    to_move: black
    at: i4
  - id: is-forbidden-314c33ad
    task: is-forbidden
    rules: renju
    size: 15
    themes: [four-three, foul, false-three, nested]
    rating: 1480
    black: e5 e12 f10 f11 g5 g9 g10 g11 g13 h6 h8 h10 i3 i5 i6 i12
    white: d13 e10 e11 f4 f5 f12 g12 h5 h7 h9 h12 i4 i7 i10 i11 j10
    to_move: black
    at: g7
  - id: is-forbidden-3156cddc
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1120
    black: e9 g8 h3 h4 h5 h7 h8 i7 i8 i9 j1 j2 j3 j4 j6 k6
    white: f8 f9 g7 g9 h6 h9 i3 i5 i6 i10 j7 j8 k5 k7 k8 k9
    to_move: black
    at: i4
  - id: is-forbidden-339b2867
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1480
    black: e6 f7 f8 f12 g6 g7 g8 g10 g12 g14 h7 h8 h11 h13 i9 i11
    white: d5 e7 e8 e9 f6 g9 h6 h9 h10 i6 i7 i8 i10 j9 j10 k8
    to_move: black
    at: j11
  - id: is-forbidden-3d6f9234
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1120
    black: g7 h6 h8 i6 j5 j6 k9 k10 l7 l8 l9 m4 m5 m6 n8 n9
    white: e6 f6 f7 g6 h7 i5 i7 i9 j10 j11 l6 l10 m3 m9 n10 o11
    to_move: black
    at: k8
  - id: is-forbidden-cbb02b56
    task: is-forbidden
    rules: renju
    size: 15
    themes: [edge, double-three, foul, false-three, nested]
    rating: 1480
    black: f10 g7 g10 h8 h9 i8 k7 k10 l6 l7 m8 m9 n8 n9
    white: e8 f9 f11 g9 h7 h10 i7 i9 j5 j7 m7 m10 o7 o10
    to_move: black
    at: l8
  - id: is-forbidden-e432d07c
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1480
    black: b5 b6 c4 c7 d5 e3 e6 f9 g6 g7 g8 h4 h8 i5 i6 i7
    white: b3 e10 f6 f7 f8 g5 g9 h5 h6 h7 i4 i8 i9 i10 j6 j7
    to_move: black
    at: e5
  - id: is-forbidden-e98cbd36
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1480
    black: e2 f3 f5 f9 g4 g5 g10 h8 h11 i4 i6 i10 j7 j8 j9 j11
    white: e8 g6 g7 g8 g9 g11 g12 h9 h10 i8 i9 i12 j6 j10 k8 k11
    to_move: black
    at: i5
  - id: is-forbidden-2ae2aac2
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1490
    black: c14 d12 d13 e11 e13 e14 f12 f13 g8 g12 h7 h8 h10 h11 h13 i8 j9
    white: c12 d11 d14 d15 f7 f8 g6 g11 g13 h6 h9 i9 i10 j7 j8 k8 k10
    to_move: black
    at: f11
  - id: is-forbidden-2edc810c
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1490
    black: d9 e6 e8 f5 f8 g7 g8 h8 i5 i7 j4 j7 k4 k5 k6 l4 m5
    white: d8 g9 h6 i4 i6 i8 j5 j6 j8 j9 k3 k7 l5 l6 l7 m3 m4
    to_move: black
    at: f6
  - id: is-forbidden-4d8dec3d
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1130
    black: g13 h7 h8 h9 h11 h12 i6 i8 i13 i14 j11 j12 k10 k12 l12 m10 m12
    white: f9 g6 g8 g10 h6 h10 h13 h14 h15 i7 i9 j7 j9 j13 j14 m11 n12
    to_move: black
    at: i11
  - id: is-forbidden-5b1811a3
    task: is-forbidden
    rules: renju
    size: 15
    themes: [overline, four-three, double-four, foul, false-three]
    rating: 1130
    black: g1 g11 g12 h2 h8 i8 i9 j4 j6 j7 k4 k6 l7 l8 m3 n2 o1
    white: f11 f12 g7 h9 h10 h11 i4 j5 j8 j9 j10 k9 l5 l6 l9 m2 m8
    to_move: black
    at: k5
  - id: is-forbidden-60629f2c
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1490
    black: c6 e6 e7 e8 e10 e11 f5 f8 f10 g7 g8 h8 h9 h11 i7 k7 m9
    white: d6 d8 e5 e9 f6 g6 g9 h6 h10 i8 i9 i10 j8 j9 k8 k9 l9
    to_move: black
    at: f9
  - id: is-forbidden-95326805
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1490
    black: f9 g10 h8 h9 h10 i3 i7 i9 i11 j4 j5 j9 k3 k5 l4 l5 m6
    white: f10 g7 g8 g9 g11 h2 h7 h11 i6 i8 i10 j6 j8 j10 k9 l6 m5
    to_move: black
    at: j3
  - id: is-forbidden-982dbba2
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1490
    black: g8 h6 h8 i8 i9 i10 j7 j8 j10 k6 k11 l8 l9 l11 l13 m6 m8
    white: f8 g6 g7 h7 h10 i7 j6 j9 k5 k7 k8 k9 l5 l7 l10 l12 m7
    to_move: black
    at: j11
  - id: is-forbidden-a84a31b2
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1490
    black: c11 d10 d11 e9 e10 f7 f12 f13 g7 g8 g9 h8 h9 h10 i8 i12 j9
    white: b12 c10 d9 e6 f5 f8 g6 g10 g12 h7 h11 i7 i9 i10 i11 j7 j8
    to_move: black
    at: f11
  - id: is-forbidden-c0a97019
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1490
    black: d5 e3 e8 f6 f8 f10 g7 g9 h6 h8 h9 j8 j9 k7 k8 l7 l9
    white: e4 e5 e6 e7 e9 e11 f7 f9 g6 g8 h10 i5 i8 i9 l6 l8 m6
    to_move: black
    at: k9
  - id: is-forbidden-db0db6ae
    task: is-forbidden
    rules: renju
    size: 15
    themes: [four-three, foul, false-three, nested]
    rating: 1490
    black: a7 b6 c3 c4 e3 e4 e5 e7 f4 f7 g6 h4 h5 h8 i6 i7 k4
    white: c2 d6 d7 e2 e6 e8 e11 f10 g3 g9 h3 h6 i4 i9 j6 j8 k5
    to_move: black
    at: h7
  - id: is-forbidden-db9e659f
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1490
    black: d8 d9 e12 f8 f9 f10 f12 f13 g7 g8 g10 g12 h8 h9 h10 i7 i11
    white: d7 d10 d12 e8 e9 f6 f7 g9 g11 h6 h11 h12 i8 i9 i10 j9 j12
    to_move: black
    at: e10
  - id: is-forbidden-1ae46899
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1500
    black: b12 c9 c10 e9 e10 f12 f13 g6 g8 h6 h8 i7 j5 j7 k6 k8 l8 m5
    white: f6 f7 g5 g7 g9 h7 i5 i6 i8 j6 j8 k4 k5 k7 l4 l6 l7 l9
    to_move: black
    at: e11
  - id: is-forbidden-5c71dfde
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1500
    black: d9 e10 e11 f9 f12 g9 h8 h9 h10 i7 i8 i10 j5 j6 j8 j11 l8 l9
    white: d10 e9 e12 g8 g10 h7 h11 i6 i9 i11 j7 j9 j10 k5 k8 k9 k12 l7
    to_move: black
    at: f11
  - id: is-forbidden-5d9e18ae
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1140
    black: e10 f11 g7 g9 g11 h8 h11 i6 i8 i11 j8 j10 k7 k8 k10 k11 k12 l13
    white: e11 f9 f10 g8 h7 h12 i7 i9 j5 j6 j7 k5 k6 k9 k13 l8 l12 m7
    to_move: black
    at: i10
  - id: is-forbidden-8631c440
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1140
    black: e11 f10 f11 g9 g11 h8 i5 j7 j8 k8 k11 l9 m7 m8 m9 n6 n8 o8
    white: d11 d12 f12 g10 h9 h11 h12 i6 i7 i8 i11 j11 l7 l10 m6 m10 n7 o9
    to_move: black
    at: k9
  - id: is-forbidden-ea8ae984
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1500
    black: b6 c2 c3 d3 d5 e3 e5 e7 f4 f6 f8 g6 g7 h6 h7 h8 i6 k5
    white: b3 e4 e6 e8 e9 e10 f3 g8 h5 h9 i3 i4 i5 i7 i8 i9 j5 j6
    to_move: black
    at: d6
  - id: is-forbidden-ef00f2c7
    task: is-forbidden
    rules: renju
    size: 15
    themes: [four-three, foul, false-three, nested]
    rating: 1500
    black: e7 e9 f10 g8 h8 i4 i5 j5 j7 k5 k6 k9 l6 l10 m5 m7 m8 n9
    white: d8 e8 f7 f8 f9 g7 g9 h3 h5 h7 h9 h10 l5 l8 m6 m9 n8 o10
    to_move: black
    at: k7
  - id: is-forbidden-2e3d31cc
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1150
    black: d8 d9 e8 f4 f6 f7 g9 g10 h5 h8 h10 i4 i5 i6 i7 i10 j4 j9 k10
    white: c10 f5 f8 f9 f10 g8 h7 h9 h11 i3 i8 i9 i11 j3 j5 j7 j10 k8 l11
    to_move: black
    at: h6
  - id: is-forbidden-52e49d4e
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1510
    black: f9 f11 f12 g8 g10 h8 h10 i7 i10 j6 j9 k5 k10 l8 l9 l10 m7 m11 n9
    white: e8 e11 f8 f10 g5 g9 h5 h6 h11 j11 k6 k7 k8 l4 l5 l7 m6 m8 m10
    to_move: black
    at: h7
  - id: is-forbidden-5a9733e2
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1510
    black: e15 f10 f14 g5 g13 g14 h8 h9 h11 i8 i11 i13 j9 j10 k7 k8 k10 l7 l10
    white: g8 h6 h7 h10 h13 h14 i7 i9 i10 i12 j6 j7 j8 j11 k9 k11 l11 m6 m10
    to_move: black
    at: g11
  - id: is-forbidden-5b16431f
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1150
    black: a8 a11 b11 b13 c10 c12 d9 e11 e12 f11 g9 g10 h8 h10 h12 i8 j9 j12 k9
    white: a12 b12 d13 e8 f8 f10 g11 h6 h7 h9 i7 i9 i10 i11 j8 j10 k10 k11 l9
    to_move: black
    at: e10
  - id: is-forbidden-cefc88cd
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1510
    black: b13 c12 d9 d10 e3 f5 f6 f10 f11 g7 g8 h5 h8 h9 h11 i7 i9 i12 k8
    white: d5 d8 e4 e5 e6 e11 f4 f7 f12 g5 g6 g9 g11 h6 h7 j6 j9 j10 k7
    to_move: black
    at: i6
  - id: is-forbidden-e37fc04e
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1510
    black: d8 e8 e9 f6 f7 g9 g12 h8 h10 h11 i6 i7 i8 j5 j9 k9 k10 l6 l8
    white: c7 g6 g7 h7 i5 i9 i10 j6 j7 j8 j10 k6 k7 k8 k11 l5 l7 l11 m8
    to_move: black
    at: f8
  - id: is-forbidden-f20c31c7
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1150
    black: f5 f7 f9 g8 g10 h8 i9 i11 j5 j9 k8 k10 k11 k13 k14 k15 l13 m8 m14
    white: d10 e10 e11 f10 g5 g6 g7 g9 h5 h6 h7 h9 h10 i8 j10 j13 k9 l8 l14
    to_move: black
    at: j11
  - id: is-forbidden-53071f47
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1520
    black: f8 f9 g9 g11 h2 h4 h6 h8 h10 i4 i7 j5 j7 k3 k5 k7 k8 l3 l4 n3
    white: e7 e10 f10 g4 g5 g8 g10 h3 h5 h9 h11 h12 h13 i11 i12 k6 l5 l7 m3 m4
    to_move: black
    at: i6
  - id: is-forbidden-5d07da68
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1520
    black: f11 g9 h8 h10 h11 i10 j6 j10 k6 k8 k9 l4 l5 m6 m9 m11 n6 n8 n9 o6
    white: e10 f10 g10 g11 g12 h9 i7 i8 i9 i11 j7 k5 k10 l9 l10 m4 m5 n7 o7 o9
    to_move: black
    at: l7
  - id: is-forbidden-767b136f
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1520
    black: f5 f6 f7 g3 g5 g7 h4 h7 h8 i5 i6 i9 i11 j7 j11 j13 k12 m8 m12 n13
    white: e5 e7 f2 f4 g4 g6 g8 h5 h6 h9 i3 i4 i7 i8 i10 j5 j6 j8 j10 k8
    to_move: black
    at: k10
  - id: is-forbidden-7f8cb435
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1520
    black: b10 b13 c9 c10 c12 d12 d13 d15 e8 e9 e12 f11 f13 g6 g12 h5 h8 h11 h15 i7
    white: a11 a13 b12 c11 c13 c14 d8 e7 e14 f12 g11 h6 h7 h9 i4 i5 i6 i10 j6 j7
    to_move: black
    at: d9
  - id: is-forbidden-801e1b96
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1160
    black: e6 e9 f2 f6 g2 g4 g8 h1 h2 h3 h5 h6 h7 h8 i3 i5 i8 i9 j7 j11
    white: e2 f5 f7 f8 f9 g7 g9 h9 i2 i4 i6 i7 i10 j4 j5 j8 j9 j10 k6 k9
    to_move: black
    at: g3
  - id: is-forbidden-9d74f74a
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1160
    black: g8 g9 h1 h8 h10 i2 i3 i5 i8 i11 j3 j7 k8 k9 l2 l4 l5 l6 m4 m6
    white: e11 f8 g7 g10 h7 h9 h11 i6 i7 i9 i10 j6 j8 j9 j12 k6 k7 l3 l7 l8
    to_move: black
    at: j4
  - id: is-forbidden-1e99ef47
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1530
    black: b7 b9 c5 c9 c11 d7 d8 d10 d11 d12 e6 e7 f6 f7 g8 h8 h9 h11 i6 m6 m9
    white: a8 b8 b10 c6 c7 c8 c10 d5 d13 e4 e11 g5 g6 h10 i9 i10 j9 k8 k9 l7 l9
    to_move: black
    at: e9
  - id: is-forbidden-485a47c6
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1530
    black: b6 c5 c6 d4 d5 e7 e9 e11 f7 f10 g6 g7 h4 h5 h8 i8 i12 j6 j7 j11 k9
    white: a7 b5 c4 c7 d8 e3 e5 e8 e10 g5 g8 h9 i4 i7 i9 i10 i11 j8 j9 j10 k11
    to_move: black
    at: i6
  - id: is-forbidden-4f558b75
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1530
    black: d13 e10 e12 f9 f10 g7 g8 h5 h8 h11 i8 i13 i14 j6 j10 j12 k7 k12 k13 l8 m10
    white: d11 e11 f6 f7 f8 h6 h7 h14 i5 i6 i7 i9 j4 j5 j7 j9 j11 k5 k8 k11 m9
    to_move: black
    at: i12
  - id: is-forbidden-5801d5c7
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1170
    black: b3 b7 c7 c8 d5 d6 d8 d10 d11 e7 f5 f8 f10 g6 g10 h8 h9 i8 i9 i11 k10
    white: a7 b8 c5 c9 d12 e8 e10 e11 f11 f12 g7 g8 g9 g11 h10 h11 h12 i10 j7 j10 j11
    to_move: black
    at: e6
  - id: is-forbidden-76872cec
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1530
    black: b10 c7 c8 d5 d6 d10 e3 e7 e8 e9 e11 e12 f8 f11 f13 g4 g8 h8 h13 i9 k6
    white: c5 d13 e4 e5 e6 e13 f4 f5 f7 f9 g3 g5 g7 g9 g10 h6 h9 h11 i8 j7 j10
    to_move: black
    at: d11
  - id: is-forbidden-5ce69cad
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three]
    rating: 1180
    black: f4 f6 f9 g6 h3 h4 h5 h8 i5 i6 i7 j5 j7 l8
    white: g3 g5 g7 g8 g9 h2 h6 h7 i8 j6 j8 j9 k7 k8
    to_move: black
    at: i4
  - id: is-forbidden-bf65dc9b
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1540
    black: e7 e9 e12 f9 f11 g6 g12 g13 h6 h8 h11 i7 i9 i10 j5 j8 j10 k6 k7 k9 k10 l9
    white: f13 g5 g7 g8 h5 h7 h10 i4 i5 i6 i8 i11 j6 j9 k5 k8 k11 l6 l7 l8 l10 m8
    to_move: black
    at: e8
  - id: is-forbidden-e25160c2
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1180
    black: f6 f7 f8 g6 g9 h7 h8 h10 i7 i12 i14 j8 j9 j13 k7 k12 k13 l9 l10 l11 n9 n10
    white: e6 e7 f5 f9 f10 g7 g8 h5 h6 h9 h15 i6 i8 i9 i10 i11 i13 j6 l8 l12 m9 n8
    to_move: black
    at: k10
  - id: is-forbidden-ebeef13b
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1540
    black: b2 b6 c3 c5 c6 c7 e2 e3 e7 e8 f2 f4 g1 g6 g8 h6 h7 h8 i5 i9 j7 l6
    white: c4 c8 d2 d8 f3 f5 f7 f9 g4 g5 g7 h5 h9 i6 i7 i8 j4 j5 j6 k5 k6 l5
    to_move: black
    at: e5
  - id: is-forbidden-0c5e7a47
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1550
    black: d3 d9 e1 e2 e4 e5 e6 e8 f2 f4 f8 f10 f12 g2 g3 g7 g12 h5 h7 h8 h9 i7 j8
    white: d2 d6 d7 d8 e7 e9 e10 e12 f7 f9 f11 g8 g9 g10 g11 h2 h6 h10 i8 i9 j6 j7 j10
    to_move: black
    at: c4
  - id: is-forbidden-a9a244e5
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1550
    black: f7 f8 f9 f10 g6 g11 h8 h9 h13 i8 i11 i12 j9 j12 k10 k11 l8 l9 l10 l12 m8 m10 m11
    white: e6 e9 f6 f11 g7 g8 g9 g10 g12 h5 h6 h7 h10 h11 i10 i13 k13 l7 l11 m9 m12 n7 n10
    to_move: black
    at: j10
  - id: is-forbidden-741c0d91
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three]
    rating: 1200
    black: g6 h8 h11 h12 i7 i9 i11 j12 k4 k6 k8 k9 k10 l8 m7 m9
    white: h7 h9 h10 i6 i8 i10 i12 j5 j7 j9 k5 k7 l7 l9 m8 n6
    to_move: black
    at: k11
  - id: is-forbidden-acf2952d
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1560
    black: a9 b5 b8 c7 c9 d4 d7 e4 e5 e11 f3 f4 f7 f8 f10 g3 g5 g6 g9 h8 h10 i8 i12 j11
    white: c4 d10 d12 e3 e7 e9 f6 f11 g4 g7 g8 g10 g11 h2 h3 h6 h7 h9 h11 i7 i9 i10 i11 j8
    to_move: black
    at: d5
  - id: is-forbidden-0d023050
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1570
    black: f6 f10 g8 g9 g11 g12 h5 h7 h8 h10 h13 i5 i6 i7 i11 i13 j7 j9 j12 j14 k9 k10 k15 l12 l13 m13 m14
    white: e7 e11 f7 f8 f9 g5 g6 g7 g10 g13 h6 h9 i8 j5 j6 k6 k7 k8 k13 l6 l8 l11 l14 m12 m15 n13 o14
    to_move: black
    at: i12
  - id: is-forbidden-2cb8c683
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1570
    black: e5 e6 f5 f9 g5 g7 g12 g13 h5 h8 h11 h12 i6 i12 i13 j8 j10 k6 k9 k12 l5 l8 l11 l13 m12
    white: d5 d7 e4 e7 e8 e9 f6 f7 f8 g4 g6 g8 g11 h6 h13 i5 i7 j5 j12 j13 k5 l10 l12 m7 m10
    to_move: black
    at: k10
  - id: is-forbidden-be03aa7f
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1570
    black: f11 g4 g6 g9 g11 h6 h7 h8 h12 i5 i9 i10 j2 j4 j7 j8 j12 j13 k2 k3 k4 k5 k7 l7 l11 m8
    white: f5 f10 g7 g10 h9 h10 h11 i7 i8 i11 i12 i13 j9 j10 j11 k1 k11 k12 l2 l6 l12 l13 m7 m12 n8 o9
    to_move: black
    at: i6
  - id: is-forbidden-f6c5c6ac
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1570
    black: a2 b3 c4 d7 e5 e8 e9 f4 f5 f6 g3 g6 g8 h4 h5 h8 h9 i7 j4 j6 j7 k3 k6 l5 l11
    white: c6 d4 e4 e10 f2 f7 f8 f9 g9 h2 h7 i4 i8 i9 i10 j3 j5 j9 k2 k4 k5 k7 k9 k10 l1
    to_move: black
    at: g4
  - id: is-forbidden-cd2bf8bc
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three]
    rating: 1220
    black: g7 h8 h10 i5 i7 i8 j7 j9 k4 l3 l5 l6 l7 l8 m2 m3 n4 n5
    white: f5 f8 g9 h7 h9 i6 i9 i10 i11 j6 j8 j10 k7 k8 l9 n1 n2 n3
    to_move: black
    at: m4
  - id: is-forbidden-c0decb4a
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1620
    black: b6 b7 c5 c8 d2 d3 e3 e4 e5 e6 e9 f2 f7 g1 g8 g10 h7 h8 h10 i5 i9 j8
    white: a6 e2 e7 f4 f8 f9 f10 g7 g9 g11 h6 h9 i6 i7 i8 i10 j7 j9 j10 j11 k7 k10
    to_move: black
    at: d5
  - id: is-forbidden-1e3ae6e1
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1760
    black: e6 g6 h5 h8 i5 i9 j4 j9
    white: f7 f9 g8 i4 i8 j5 k5 l5
    to_move: black
    at: g7
  - id: is-forbidden-f0855e16
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1760
    black: f6 f8 g5 h7 h8 h9 i6 i10
    white: g6 g7 h4 h5 h6 h10 i5 i9
    to_move: black
    at: f7
  - id: is-forbidden-d1a26352
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1770
    black: c7 d9 d10 e7 f6 f9 f10 g7 h8
    white: e5 e8 f7 f8 g6 i9 i10 j9 j10
    to_move: black
    at: e9
  - id: is-forbidden-5c4d4db2
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1780
    black: e7 f7 f8 f9 g6 h6 h8 i6 k10 k11
    white: f6 f10 g10 j6 j10 j11 k9 k12 l10 l11
    to_move: black
    at: g8
  - id: is-forbidden-7e5bff52
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1780
    black: g6 h7 h8 h9 i8 j4 j5 k5 k7 l8
    white: f5 f9 g8 g10 h6 h10 i6 j9 l5 l6
    to_move: black
    at: i7
  - id: is-forbidden-5475ac00
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1790
    black: g5 g8 h6 h8 i5 i6 j3 j7 j9 l6 l7
    white: g6 g7 h4 h5 h9 j4 j5 j6 k6 k8 l5
    to_move: black
    at: i8
  - id: is-forbidden-a0614bd2
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1070
    black: h8 i8 i9 j8 j10 k4 k7 l5 l6 l7 m6
    white: f7 f10 g7 g8 h10 j3 k11 l4 m5 n5 n7
    to_move: black
    at: j7
  - id: is-forbidden-b4832a1f
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1790
    black: c7 f6 f10 g5 g7 g8 h5 h6 h8 i5 i6
    white: d7 d8 e5 e7 f7 g6 h4 h7 h9 j4 j5
    to_move: black
    at: j8
  - id: is-forbidden-29b8f418
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1800
    black: c4 e6 e8 f5 f6 h5 h8 i8 j7 k6 k7 k9 m8
    white: g7 h7 h9 i5 i6 i7 i9 j6 j8 k5 k8 l7 l8
    to_move: black
    at: g6
  - id: is-forbidden-3d41f279
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1800
    black: e8 f5 h7 h8 i3 i4 j4 j5 k3 k5 k7 k8 l9
    white: e5 f6 g6 g7 h2 h4 h9 j3 k6 l6 l7 l8 m9
    to_move: black
    at: g8
  - id: is-forbidden-3f1ba0d7
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1800
    black: c11 d10 e7 f10 g8 g10 h8 h9 h10 i6 i9 j7
    white: c10 d11 e10 f7 f11 h7 h11 i7 i8 i10 j8 j10
    to_move: black
    at: f8
  - id: is-forbidden-4c74824d
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1440
    black: e12 h6 h8 i7 i9 j4 j6 j7 j8 k6 k8 l8
    white: f11 g5 g9 g10 h9 i6 i8 j5 j10 j11 l5 m8
    to_move: black
    at: i5
  - id: is-forbidden-5d5b546d
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1800
    black: f8 g9 g12 h7 h8 h10 i7 i9 i10 j6 j7 k9
    white: e7 f7 f10 g7 g8 g10 h9 i6 i8 i11 j11 k5
    to_move: black
    at: j9
  - id: is-forbidden-84929606
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1800
    black: f6 f7 g5 g10 g11 h7 h8 h10 i5 i7 i11 j7
    white: g6 g7 h4 h5 h6 h9 h11 i4 i6 i8 i9 k7
    to_move: black
    at: f8
  - id: is-forbidden-aa60fca5
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1800
    black: c8 e6 e7 e8 e10 f11 g5 g6 g7 g9 h8 h9 i12
    white: d9 e9 f7 f9 f10 g4 g8 g10 g12 h7 h10 h11 i7
    to_move: black
    at: d8
  - id: is-forbidden-d278e690
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1800
    black: f5 f7 f9 g5 g8 h6 h8 h10 i5 i8 i9 i11 j7
    white: e5 e10 f6 g6 g7 h4 h5 h7 i4 i7 j8 j10 k9
    to_move: black
    at: g9
  - id: is-forbidden-05281707
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1810
    black: d5 e5 e7 e10 f6 f9 g6 g7 g11 h8 h9 i4 i10 i11 j4
    white: d4 e6 e9 f7 f8 f10 g9 g10 h7 h10 h11 h12 i9 i12 j11
    to_move: black
    at: g4
  - id: is-forbidden-15fcee31
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1810
    black: b11 c10 d7 e5 e7 f5 f6 f9 g8 h6 h8 h9 h10 i8 j10
    white: d8 e3 f4 f8 g5 g7 g9 h7 i9 i10 i11 j8 j9 k9 k10
    to_move: black
    at: g10
  - id: is-forbidden-1a219ba3
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1810
    black: c8 d9 d10 d11 d13 e12 f6 f8 f10 g6 g8 g9 h8 i9 j4
    white: c9 d8 d12 e7 e8 e11 e13 f13 g7 h5 h6 i5 i7 i8 j10
    to_move: black
    at: g10
  - id: is-forbidden-56b72805
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 940
    black: e10 g9 h8 i6 i9 j7 k7 k10 l6 l7 l13 m8 m14 n8
    white: f9 f10 g7 g8 g10 h7 h9 h10 i7 i8 m7 m9 n9 o9
    to_move: black
    at: l9
  - id: is-forbidden-589ade16
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1810
    black: c2 c8 d3 d5 d7 e3 e5 f4 f7 h8 j9 j11 k10 n11
    white: c3 c5 d2 d6 g3 g11 i8 i12 j7 j10 k11 l9 l11 m11
    to_move: black
    at: e4
  - id: is-forbidden-77b5489e
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1810
    black: f9 f10 f11 f14 g10 h7 h8 h9 h11 h12 h13 i9 j8 l11
    white: e8 e10 e12 f8 g7 g8 g9 g12 h14 i7 i8 i12 j9 k10
    to_move: black
    at: i11
  - id: is-forbidden-a98e1018
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1100
    black: f9 g10 h4 h8 h9 h10 i6 i7 i8 i11 j5 k7 k9 k11
    white: f11 g6 g8 h5 h6 h7 h11 i5 j6 j7 j8 j11 j12 k8
    to_move: black
    at: i9
  - id: is-forbidden-0ed16d87
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1820
    black: e9 f7 f8 f9 f11 f12 g6 g12 g14 h4 h8 h9 h12 h14 i7 i9 i11
    white: e12 f6 f13 g5 g7 g8 g9 h5 h6 h7 i6 i8 i10 i12 j6 j9 j10
    to_move: black
    at: g13
  - id: is-forbidden-421f5785
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1820
    black: e10 g10 h8 h9 i6 i7 i8 j8 k7 k9 k11 l6 l8 m11 n8 n9 n12
    white: f9 f11 g8 g9 h5 h6 h7 h10 i9 j7 j10 k8 m7 m8 n7 o6 o13
    to_move: black
    at: l9
  - id: is-forbidden-426c58a5
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1820
    black: f6 g8 g9 h7 h8 j5 j8 k6 k7 l4 l6 l9 m3 m6 m10 n5 n7
    white: e7 f7 f8 f9 g6 h6 h9 i8 i9 m5 m8 n6 n8 n9 n10 o6 o8
    to_move: black
    at: l7
  - id: is-forbidden-5739bddc
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1120
    black: c7 d8 d9 f9 f10 g5 g7 g11 h7 h8 h10 h12 i6 i11 j8 l9
    white: d7 f6 f12 g6 g8 g10 g13 h11 i8 i9 i10 i12 i13 j10 k10 k11
    to_move: black
    at: f8
  - id: is-forbidden-6062f619
    task: is-forbidden
    rules: renju
    size: 15
    themes: [four-three, foul, false-three]
    rating: 1130
    black: c3 c7 d4 d6 e3 e7 f3 f5 f8 g6 g8 g11 h4 h5 h6 h8 i9
    white: b1 c2 c5 d3 e4 e8 f9 g9 h7 h9 h10 i8 i11 j9 j10 k11 l12
    to_move: black
    at: f6
  - id: is-forbidden-68562f97
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1820
    black: f10 g7 g8 g9 h8 h11 h13 h14 i13 i14 k9 k10 l11 l13 m11 m14
    white: e8 e11 f6 f8 f9 g6 g10 g12 g13 h7 h12 i7 i15 j7 j15 m12
    to_move: black
    at: j11
  - id: is-forbidden-53186a8d
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1500
    black: b11 c11 c12 d8 d10 e6 e10 e12 f9 f10 g6 g7 g13 h7 h8 h10 i9 i10
    white: a10 b10 c10 c13 d9 d13 f6 f7 g8 g9 h6 h9 i6 i7 i8 i11 j10 j11
    to_move: black
    at: e11
  - id: is-forbidden-59121031
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1500
    black: f7 f9 g7 g11 h8 h14 i7 i8 i10 i12 i14 j8 j9 j10 j13 k10 k11 l12
    white: e6 f10 f11 g5 g6 g8 g9 g10 h7 h9 h10 h11 i9 j7 j11 k8 l8 m13
    to_move: black
    at: j12
  - id: is-forbidden-d08bcb91
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1830
    black: e7 e9 f9 g8 g9 g11 h8 h10 i7 j5 j6 k8 l7 l8 l10 l11 l12 l13 m10
    white: d8 e8 e10 f7 f8 f10 g7 g10 h6 h9 i11 k5 k6 k12 l14 m11 m12 n9 n10
    to_move: black
    at: j8
  - id: is-forbidden-d2c0d990
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1510
    black: d4 e4 e6 f3 f4 f8 g3 g6 g10 g11 h4 h5 h8 h12 i3 i4 i5 k3 k4
    white: c4 d5 e3 g8 g9 g12 h1 h2 h3 h7 h9 h10 h11 i2 i8 i11 j3 j6 j7
    to_move: black
    at: f5
  - id: is-forbidden-e8835028
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1830
    black: b8 c10 c12 d8 d10 e4 e5 e12 e14 f5 f6 f8 g4 g6 g9 g10 h8 k10
    white: d3 d4 d9 d12 d13 e9 f4 f9 f10 f11 g3 g11 h7 h9 i8 i10 j7 j9
    to_move: black
    at: d6
  - id: is-forbidden-41db19f1
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1840
    black: b6 d3 d6 d7 e5 e7 f3 f5 f8 g2 g7 g8 g10 h8 h9 h11 i4 i7 i11 j3 j6
    white: c5 c7 d8 e9 f4 f9 g5 g9 h6 h10 i6 i8 i9 i10 i12 j7 j10 j11 k5 k6 k11
    to_move: black
    at: g6
  - id: is-forbidden-91ec8f27
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1840
    black: c11 d5 d9 d11 e5 e7 e8 e9 e11 e12 f5 f10 g6 g10 h5 h8 h9 i5 i6 i7
    white: b11 c5 e6 f4 f6 f7 f9 f11 g3 g4 g5 g7 g8 g9 h6 h7 i8 j6 j7 k6
    to_move: black
    at: d8
  - id: is-forbidden-9c084820
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1840
    black: e11 f14 g7 g10 h8 h12 h13 i8 i11 i12 i13 j11 j13 k10 k11 l10 l13 l14 m13 n13
    white: f5 f11 f12 g6 g8 g11 g13 g14 h7 h11 h14 i7 i14 i15 j7 j8 l9 l11 m9 o13
    to_move: black
    at: j12
  - id: is-forbidden-b7eb6576
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1840
    black: e6 g6 g7 g9 g10 h8 h9 h11 i6 i11 i14 j8 j11 k9 k12 l9 l11 m10 m11 n10
    white: f6 f9 f10 g8 g11 h5 h6 h7 h10 i7 i8 i9 j7 j9 j13 k6 l12 m9 n9 o9
    to_move: black
    at: i12
  - id: is-forbidden-e7d6b687
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1840
    black: b15 c8 d9 d10 d13 e7 e12 e13 f6 f8 f9 g5 g10 g11 g12 g13 h5 h7 h8 h11 i8
    white: d8 e8 e9 f5 f7 f10 f13 g6 g7 g8 g9 g14 h4 h6 i5 i6 i7 i9 i12 j8 j9
    to_move: black
    at: f12
  - id: is-forbidden-bceb3bbc
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1190
    black: d14 e13 f11 g6 g12 g13 g14 h6 h7 h8 h10 h11 i7 i10 i13 j7 j8 j13 j14 k11 k13 l8 l9
    white: e10 f6 f7 f10 f13 f14 g5 g7 g8 g10 h5 h9 h12 h13 i6 i8 j6 j9 k7 k9 k10 k12 l13
    to_move: black
    at: j11
  - id: is-forbidden-427f56db
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1560
    black: a12 b7 b13 c7 c12 d6 d7 d10 d11 e9 f7 f8 f10 f11 g7 g10 g11 h7 h8 i5 i6 j8 j9 l10
    white: a7 a11 a13 a14 b11 b12 c8 c10 c11 c13 d8 d9 d12 e8 e10 e12 f6 f9 h9 h11 h12 j5 j7 j10
    to_move: black
    at: g9
  - id: is-forbidden-8f628646
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three, nested]
    rating: 1870
    black: b8 c7 d3 d4 d6 d8 e4 e5 e9 f3 f6 f7 g3 g5 h3 h8 i2 i6 j6
    white: a9 b6 c3 d5 e3 e7 e8 f8 f9 f10 g7 g8 h6 h7 i3 i7 i8 i9 j8
    to_move: black
    at: f5
  - id: is-forbidden-537ba983
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three, nested]
    rating: 1810
    black: c10 d8 d9 e10 e11 f8 f9 g7 h8 h9 j8 j9 j11 k6 k10
    white: g6 g8 h7 h10 i8 i10 j7 j10 k7 k8 k9 k11 l10 l11 m11
    to_move: black
    at: f11
  - id: is-forbidden-0dfd3a90
    task: is-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 960
    black: b2 c5 d3 d6 e4 e5 f2 f7 g2 g3 g9 g10 g11 h6 h7 h8
    white: e8 e9 f4 f8 f9 f10 g6 g7 g8 h2 h5 h9 h10 h11 i10 i11
    to_move: black
    at: e3
  - id: is-forbidden-72edff0a
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1130
    black: e6 f9 g7 g11 h8 i10 j9 j11 k8 k9 k10 m7 m9 n8 n9 n10 o9
    white: f6 f7 f8 g6 g8 g9 g10 h6 h9 h11 i9 k11 l6 l7 l11 n11 o7
    to_move: black
    at: m10
  - id: is-forbidden-d60fe8ce
    task: is-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three, nested]
    rating: 1490
    black: h8 h9 i6 i8 i10 i11 i13 j12 j14 j15 k10 k12 l8 l9 l11 m14 n9
    white: f9 f10 g8 g10 h7 i7 i9 j8 k15 l12 m6 m8 n6 n7 n8 o6 o8
    to_move: black
    at: j10
