format: 1
title: Threaten a 4-3 (1 of 1)
puzzles:
  - id: threaten-4-3-a55a5019
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1280
    black: g9 h8 i7 i8 j9
    white: h7 j6 j7 j8
    to_move: white
  - id: threaten-4-3-f7cb11b1
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1290
    black: i9 j9 k7 k9
    white: h9 i7 j8 k8
    to_move: black
  - id: threaten-4-3-595bdddd
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1300
    black: h7 h8 h9 i10
    white: g8 g10 h6 i8
    to_move: black
  - id: threaten-4-3-4be6e972
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1310
    black: g13 h9 h11 i10 j9
    white: f9 g10 g11 g12
    to_move: white
  - id: threaten-4-3-8a7d8596
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1320
    black: h10 i9 j8 j11
    white: h9 i10 j9 k7
    to_move: black
  - id: threaten-4-3-9bb1d6db
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1320
    black: f6 g9 h10 i7 i8
    white: g7 h8 i9 j8
    to_move: white
  - id: threaten-4-3-f057f019
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1320
    black: f8 g6 g8 h8 i7
    white: g7 g9 h7 i6 i8
    to_move: black
  - id: threaten-4-3-6c11561c
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1330
    black: g5 i9 j7 j8 k8 k10
    white: i8 j9 k7 k9 l9
    to_move: white
  - id: threaten-4-3-7710c827
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1330
    black: g9 h8 i7 i9 j9
    white: i8 j6 j8 j10 k9
    to_move: black
  - id: threaten-4-3-68188080
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1340
    black: e5 e9 f9 g7 h8
    white: e8 f6 f8 g8
    to_move: white
  - id: threaten-4-3-92e42bf9
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1340
    black: h6 h8 i8 j8
    white: h10 i7 j10 k8
    to_move: black
  - id: threaten-4-3-b106546b
    task: threaten-4-3
    rules: freestyle
    size: 19
    themes: [four-three, mise]
    rating: 1340
    black: f11 g10 g12 h9 i13
    white: g11 h11 h13 i8 i10
    to_move: black
  - id: threaten-4-3-fa67dd72
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1340
    black: f7 g6 g8 h8 h9 i7
    white: g9 h7 i8 i9 i10
    to_move: white
  - id: threaten-4-3-3952371a
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1350
    black: g11 h10 j11 k7
    white: h11 h12 i10 i11
    to_move: black
  - id: threaten-4-3-bafed1fc
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1350
    black: g10 i6 j7 j10 k8
    white: g7 h5 i7 i8 j8
    to_move: black
  - id: threaten-4-3-06828e14
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1910
    black: g5 h7 h8 i7 i8
    white: g6 g7 g8 h9
    to_move: white
  - id: threaten-4-3-0bbe3345
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1360
    black: g5 h7 h8 i8 j10 k6
    white: h6 i7 j7 j8 j9
    to_move: white
  - id: threaten-4-3-1e76e9fd
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1360
    black: d9 d11 e8 f9 h8
    white: e9 e10 e11 f11
    to_move: white
  - id: threaten-4-3-25a14f36
    task: threaten-4-3
    rules: freestyle
    size: 19
    themes: [four-three, mise]
    rating: 1360
    black: l8 l9 l10 m8
    white: l11 m9 n7 n8
    to_move: black
  - id: threaten-4-3-41c79d1a
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1360
    black: j5 j9 k8 l11 m11
    white: j8 k9 l7 l10
    to_move: white
  - id: threaten-4-3-68c2bdc4
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1360
    black: f9 g7 g9 g11 h8 i11
    white: d8 e9 f8 f10 g8
    to_move: white
  - id: threaten-4-3-d8b9b93b
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1360
    black: d5 f5 f6 g4 h5 j6
    white: e6 f7 g5 g6 g8
    to_move: white
  - id: threaten-4-3-d9fefafb
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1360
    black: f9 g8 g10 h8 h9
    white: e10 f8 f10 g7
    to_move: white
  - id: threaten-4-3-05b77561
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1370
    black: d7 e8 e9 e10 f6 f10
    white: c6 c7 d10 e7 f7 i10
    to_move: black
  - id: threaten-4-3-0d2b250e
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1370
    black: f9 g7 g8 g9 h6
    white: f8 g6 h7 h8 h9
    to_move: black
  - id: threaten-4-3-344c106c
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1370
    black: g8 h7 i6 j7
    white: f9 i7 i8 i10
    to_move: black
  - id: threaten-4-3-3e193af7
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1370
    black: h8 j8 k8 k9 k10
    white: h11 i8 j9 j10 k11
    to_move: black
  - id: threaten-4-3-538da9a9
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1370
    black: g6 g10 h7 h8 h9 i8
    white: f9 f11 g7 g8 h6 j9
    to_move: black
  - id: threaten-4-3-9bbbde2c
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1370
    black: g8 g9 g10 h8
    white: g11 h7 i8 i10
    to_move: black
  - id: threaten-4-3-bbcf51e6
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1370
    black: h10 h11 i8 i9 i10
    white: g10 g11 h9 i7 j9
    to_move: black
  - id: threaten-4-3-c1acb44a
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1370
    black: g7 h8 i9 j8
    white: f6 h9 k7 k8
    to_move: black
  - id: threaten-4-3-0a000dad
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1380
    black: f7 g8 h8 h9 i7 i8
    white: e5 f9 g9 h7 i10 j8
    to_move: black
  - id: threaten-4-3-0df7b585
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1380
    black: g12 h8 h11 i10 i11 i12
    white: f13 g10 h7 i7 i9 i13
    to_move: black
  - id: threaten-4-3-5ad0b025
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1380
    black: f8 g10 h7 h9 h11 i8
    white: f9 f11 h8 h10 i10 j9
    to_move: black
  - id: threaten-4-3-998b9abd
    task: threaten-4-3
    rules: renju
    size: 19
    themes: [four-three, mise]
    rating: 1950
    black: h9 i10 i11 j8 j10 k9
    white: h10 h11 i12 j9 j11 l8
    to_move: black
  - id: threaten-4-3-c89562f4
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1380
    black: e11 g7 h8 i7
    white: e8 h7 i8 i9
    to_move: black
  - id: threaten-4-3-cfe320f1
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1380
    black: g8 g10 h7 h8 h10 i9
    white: e7 f7 f10 g7 h9
    to_move: white
  - id: threaten-4-3-d31db290
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1380
    black: e8 f6 f10 g6 g7 g8 h6 h10
    white: f7 f8 g5 g9 g10 h7 h8 i6
    to_move: black
  - id: threaten-4-3-da6e6fab
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1380
    black: f5 f7 f8 g8 h8 i7
    white: f6 g6 h7 i8 j8
    to_move: white
  - id: threaten-4-3-e4679786
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1380
    black: f9 g8 h7 i8 i10 j9
    white: e10 f8 g6 g10 h9 i9
    to_move: black
  - id: threaten-4-3-fa7e6e4f
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1870
    black: h8 h9 h10 i9 i10 i11
    white: g8 g9 h11 i12 j10 k9
    to_move: black
  - id: threaten-4-3-178a3012
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1390
    black: e8 f7 g10 h8 h10 i9 j6
    white: f8 f9 g8 g9 h9 i10
    to_move: white
  - id: threaten-4-3-275b3068
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1390
    black: g7 h8 h9 h11 i9 j11 k10
    white: f6 f11 h7 i8 i10 j9 k11
    to_move: black
  - id: threaten-4-3-2d5d681b
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1390
    black: e11 f8 g10 h9 h10 i9 j8
    white: f10 f11 g8 g9 h8 j11 k7
    to_move: black
  - id: threaten-4-3-5ea85d78
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1390
    black: h6 h7 h8 i6 j5 j6 k5
    white: e5 g6 h5 i7 j4 k4 k6
    to_move: black
  - id: threaten-4-3-7a2e1d92
    task: threaten-4-3
    rules: exact-five
    size: 19
    themes: [four-three, mise]
    rating: 1390
    black: i12 i13 j10 j14 k11 k13 k15
    white: i9 i11 i15 j12 j13 k10 l16
    to_move: black
  - id: threaten-4-3-8496c96e
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1390
    black: g7 g8 g9 h7 j8 j10 k9
    white: g6 h10 i7 i9 i11 j7
    to_move: white
  - id: threaten-4-3-9a5106ed
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1390
    black: f9 g7 g8 g9 g10 h9 i8
    white: e9 f7 f11 g6 g11 h7 h8
    to_move: black
  - id: threaten-4-3-bab6d7cf
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1390
    black: e10 f9 g10 g11 h8 h11 i10
    white: e8 f11 g8 g9 g12 h9 i9
    to_move: black
  - id: threaten-4-3-fa2b9790
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1390
    black: e6 g7 g8 g9 h7 h8 i6
    white: f6 f9 g6 g10 h6 i7 j5
    to_move: black
  - id: threaten-4-3-fc50d71b
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1390
    black: f10 g9 h8 h11 i8 i11 j8 j11 k10 l9
    white: g10 g11 h9 h10 i7 i10 j9 k8 k11 m8
    to_move: black
  - id: threaten-4-3-febc9014
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1390
    black: g8 h7 h8 i7 i8 j6 k8
    white: f8 h5 i6 j7 j8 j9 k5
    to_move: black
  - id: threaten-4-3-74e5f7a8
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1400
    black: g5 h4 i3 i4 i6 j5
    white: g4 h3 h5 i5 j2 k4
    to_move: black
  - id: threaten-4-3-7817a7ff
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1400
    black: f8 g7 g8 h5 h8 i6 i8 j7
    white: e8 f6 f7 g6 h6 h7 j8 k8
    to_move: black
  - id: threaten-4-3-87f03021
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1400
    black: h8 h9 h10 i9 j9
    white: g7 g9 h7 i8 j8
    to_move: black
  - id: threaten-4-3-8fed495e
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1400
    black: g8 h7 h8 i8 j9
    white: f8 h9 i10 k8 k10
    to_move: black
  - id: threaten-4-3-91c81fe7
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1400
    black: g7 g11 h6 i5 j6
    white: i6 i7 j4 j7 j8
    to_move: black
  - id: threaten-4-3-a62a689e
    task: threaten-4-3
    rules: exact-five
    size: 19
    themes: [four-three, mise]
    rating: 1400
    black: h13 i9 i11 i15 j8 j10 j12 k11 l9 l11 m10
    white: h8 h10 i12 i13 i14 j9 j11 k10 l10 l12
    to_move: white
  - id: threaten-4-3-b01428e3
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1400
    black: f3 f5 f7 f8 g7 h4 h6 i7
    white: e7 f6 g4 g5 h5 i5 i6
    to_move: white
  - id: threaten-4-3-c77898a7
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1400
    black: d8 e7 f6 f7 f8 f9 g7 h8
    white: c9 d7 e5 e9 f5 f10 g8 g9
    to_move: black
  - id: threaten-4-3-e1d56aae
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1400
    black: e11 g7 h7 h9 i8 j5 j6 j7
    white: g6 g8 g9 h8 i7 i9 j4 k6
    to_move: black
  - id: threaten-4-3-e1fde4c7
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1400
    black: h8 i7 j8 k9
    white: j9 j10 k8 l10
    to_move: black
  - id: threaten-4-3-e521543a
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1400
    black: i7 i10 j6 k8 k10 l5
    white: i8 j7 j8 j9 k6
    to_move: white
  - id: threaten-4-3-eb80d962
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1400
    black: d10 g8 h8 h10 i5 i8 i9 j8
    white: e9 f8 g7 g9 h9 k7 k8
    to_move: white
  - id: threaten-4-3-074e9974
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1410
    black: e8 e9 f10 g9 h6
    white: d8 e7 f8 f9 h5
    to_move: black
  - id: threaten-4-3-2384c286
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1410
    black: f9 g7 g9 h7 h9 i8
    white: f7 g8 g10 h8 h11 i9
    to_move: black
  - id: threaten-4-3-28f85506
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1410
    black: e6 e10 f8 f10 g9 h7 h8 i8 j8
    white: f6 g6 g7 g8 g10 h6 h10 i7
    to_move: white
  - id: threaten-4-3-4329fb1e
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1410
    black: e6 e9 f5 g7 g8 g9 g10 h8 i9
    white: e7 f6 f8 f10 g6 g11 h9 k11
    to_move: white
  - id: threaten-4-3-55e87311
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1410
    black: b10 c9 c11 e8 f9 f10 g9 h9
    white: c10 d10 e9 e10 e11 f8 g10
    to_move: white
  - id: threaten-4-3-63fa09c7
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1410
    black: f10 g8 h8 h10 i9
    white: f8 g7 g9 h9
    to_move: white
  - id: threaten-4-3-8a9049e8
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1410
    black: f7 f8 f10 g7 g10 h8 h9 i6 i8
    white: f6 f9 f11 g8 g9 h6 h7 h10 i7
    to_move: black
  - id: threaten-4-3-ce69cb07
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1410
    black: g8 h8 h9 i6 i8 j7
    white: g10 h7 i5 i9 i10 j8
    to_move: black
  - id: threaten-4-3-d4470b92
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1410
    black: e9 g8 h8 h9 i5 i9 i11 j10 k6
    white: f8 g7 g9 h6 h10 k7 k8 k9
    to_move: white
  - id: threaten-4-3-d83aa1c2
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1410
    black: f7 g5 g7 h5 h7 i6
    white: g6 g8 h6 i5 i7 j7
    to_move: black
  - id: threaten-4-3-e4de6565
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1410
    black: g10 h7 h10 i9 i10 i11
    white: f10 g8 g11 h9 i8 j10
    to_move: black
  - id: threaten-4-3-ecf91de4
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1410
    black: e10 g7 h6 h8 i8
    white: f9 h7 i7 i9 j8
    to_move: black
  - id: threaten-4-3-ee6d5f28
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1410
    black: f7 j7 j9 j10 k8 l9
    white: f8 f9 f10 i10 j8 m10
    to_move: black
  - id: threaten-4-3-0a13ff65
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: g7 g8 h8 i7
    white: f6 f7 g6 j10
    to_move: black
  - id: threaten-4-3-0ceb36e2
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: e9 e10 e11 f10 f12 g9 g10
    white: d10 d12 e8 f9 g11 h10 i11
    to_move: black
  - id: threaten-4-3-0eb48ebe
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: e9 f9 g10 h8 h10 i9 i11 j10
    white: f10 g11 h9 h11 h12 i8 k11
    to_move: white
  - id: threaten-4-3-150cf6f6
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: h6 h7 i7 j8 k6
    white: g5 h9 h11 i8 j7
    to_move: black
  - id: threaten-4-3-1760526f
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: h9 i9 i11 j8 j9 j10 k9
    white: g9 h8 h10 i10 j11 l8 l9
    to_move: black
  - id: threaten-4-3-17674dd9
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: g6 h4 h6 h7 h8 i6 i9
    white: g7 h5 h10 i5 i7 j6 k7
    to_move: black
  - id: threaten-4-3-1e40f7e9
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: g8 h9 i7 i8 l9
    white: h7 h8 i6 j7 k8
    to_move: black
  - id: threaten-4-3-1f91265a
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: c10 c11 e13 f12 g10 g12 g14 h11
    white: d11 e10 e11 e12 f11 f13 g11
    to_move: white
  - id: threaten-4-3-3289f0f7
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: g8 h7 h8 h9 i5 i6 i8
    white: f8 g6 h6 i7 j5 k6 k8
    to_move: black
  - id: threaten-4-3-391ef402
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: e9 e10 f10 f11 g10 h8 h9 h10 i8 j10
    white: d8 d10 e12 f9 g7 g8 g9 h11 i10 j7
    to_move: black
  - id: threaten-4-3-42645d52
    task: threaten-4-3
    rules: freestyle
    size: 19
    themes: [four-three, mise]
    rating: 1420
    black: h11 h12 i9 i11 j9 j11 j12 k10 l11 l12
    white: g11 h10 i10 i12 j10 k9 k11 l9 m12
    to_move: white
  - id: threaten-4-3-58e581c2
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: g9 h8 h10 i10 j8
    white: g8 h9 i9 i11 j10
    to_move: black
  - id: threaten-4-3-5a5c2b47
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: d10 e9 f10 f11 g10
    white: e10 e11 f12 g11 i7
    to_move: black
  - id: threaten-4-3-5e2c5d8a
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: f5 f10 h6 h8 i4 i6 j5 j6 j7 k7
    white: f7 g6 h5 h7 i5 i7 i8 i9 j8 k6
    to_move: black
  - id: threaten-4-3-5f559ccb
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: g7 h8 j6 k7
    white: i5 i6 j5 k6
    to_move: black
  - id: threaten-4-3-65fbea2c
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: f9 g7 g10 h8 h9
    white: f6 f7 g8 g9 h7
    to_move: black
  - id: threaten-4-3-7b7f7f23
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: g7 h5 h7 i8 i10
    white: e8 f7 g6 g8 h9
    to_move: black
  - id: threaten-4-3-8358c2fa
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: h7 h9 i7 j7 j8
    white: g7 g8 h6 h10 i8
    to_move: black
  - id: threaten-4-3-98045c2d
    task: threaten-4-3
    rules: renju
    size: 19
    themes: [four-three, mise]
    rating: 1420
    black: d16 e14 f14 f15 f17 g12 g14 g17 h13 j10
    white: d14 d15 e15 e16 e17 f11 f16 g13 g16 h12
    to_move: black
  - id: threaten-4-3-9f1ca609
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: i8 i10 j8 j9 k10 k11 l9 n9
    white: i9 j7 j11 k8 k12 l11 m10
    to_move: white
  - id: threaten-4-3-a14a3a35
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: d9 g7 h8 h9 i7
    white: e9 f7 f9 g9 j6
    to_move: black
  - id: threaten-4-3-af3a4f8c
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: i10 j10 j12 k11
    white: h8 h10 i11 k8
    to_move: black
  - id: threaten-4-3-bb3e8e7f
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: e6 e8 f7 f9 g8 g10 h6 h7 h8 i5
    white: e10 f5 f8 g5 g6 g7 h5 h9 h11
    to_move: white
  - id: threaten-4-3-bca8e755
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: e7 e9 f7 f9 g8
    white: d9 e8 e10 f8 g7
    to_move: black
  - id: threaten-4-3-c2350f11
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1820
    black: g6 h10 j6 j8 k4 k9
    white: j7 k5 k6 k7 k8 l6
    to_move: black
  - id: threaten-4-3-c40fa5c9
    task: threaten-4-3
    rules: renju
    size: 19
    themes: [four-three, mise]
    rating: 1420
    black: i7 i10 j10 k11 l11
    white: j11 k10 k12 l10 l12
    to_move: black
  - id: threaten-4-3-cdc09f48
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: e5 f8 f10 g5 g9 h7 i6 i7
    white: f6 f9 g6 g7 g8 h6 h8
    to_move: white
  - id: threaten-4-3-d23e14d9
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: e5 e6 f4 f5 f7
    white: f6 f9 g4 g5 i7
    to_move: black
  - id: threaten-4-3-ed2dbc3b
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: i8 j5 j9 k8
    white: g8 h7 i6 i10
    to_move: black
  - id: threaten-4-3-fd28eb4d
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1420
    black: e10 f8 f11 g9 g10
    white: f9 f10 g8 h9 h10
    to_move: black
  - id: threaten-4-3-0c4de76b
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: h11 i9 i10 i11 j12 k11
    white: g10 h9 i12 j10 j11
    to_move: white
  - id: threaten-4-3-0f05027d
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: g9 h7 h8 i7 i9 j10
    white: f10 g7 g8 h6 i8 k11
    to_move: black
  - id: threaten-4-3-2722d372
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: f7 h5 h7 i5 i6 i7
    white: g5 g6 g9 h6 i8 j7
    to_move: black
  - id: threaten-4-3-8895f34a
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1880
    black: f7 f8 f13 g7 g11 h9 h10 i6 i12
    white: f9 g9 g10 g12 h8 h11 i9 i10
    to_move: white
  - id: threaten-4-3-896e962e
    task: threaten-4-3
    rules: renju
    size: 19
    themes: [four-three, mise]
    rating: 1430
    black: h10 i8 j10 k8 k9 k13
    white: i9 i10 j9 k10 l9
    to_move: white
  - id: threaten-4-3-996a0b9d
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: d9 d11 e13 f10 f12 g10 h8 i8 i11
    white: d12 e10 e11 e12 f11 g11 g12 h11
    to_move: white
  - id: threaten-4-3-9e571106
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: g7 h10 i7 i10 j7 j8
    white: g10 h7 h9 i8 i9 j11
    to_move: black
  - id: threaten-4-3-a35947cc
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1920
    black: d10 e9 f8 f10 f11 f12 g10 h7 h8 h9 i7
    white: c11 e10 f9 g8 g9 g11 h6 h10 i8 i9
    to_move: white
  - id: threaten-4-3-a808e9be
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: e6 f8 g7 g9 h8 h9
    white: e7 f6 f7 g8 h6 i9
    to_move: black
  - id: threaten-4-3-acfbbbf9
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: h8 j9 j10 k7 k9 l8
    white: h11 i9 i11 j8 k8
    to_move: white
  - id: threaten-4-3-bd1057fc
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: f7 f8 f9 g9 h8 h10
    white: f6 f10 g7 g8 h7 i11
    to_move: black
  - id: threaten-4-3-c46b3d92
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: d6 e5 e8 f5 f6 f7 f10 g7 i8
    white: e7 f4 f8 g6 g8 g9 h8 i7
    to_move: white
  - id: threaten-4-3-c9a27663
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: h8 h10 i7 i8 i9 j7
    white: g9 h9 i6 i11 j8 j10
    to_move: black
  - id: threaten-4-3-cbe12ef0
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: f9 g7 g8 h7 h8 i7
    white: e6 e10 f7 f8 g9 i9
    to_move: black
  - id: threaten-4-3-da7ad21e
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: h6 h8 i6 i7 i8 k7
    white: g5 g6 h7 i5 i9 j6
    to_move: black
  - id: threaten-4-3-df54257c
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: f8 g7 h8 h9 i6 j9
    white: g8 g9 h7 h10 i9
    to_move: white
  - id: threaten-4-3-f1c655f1
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: g6 g8 g9 h8 h9 i7
    white: f10 g7 h7 i8 i9 i10
    to_move: black
  - id: threaten-4-3-ffa34119
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1430
    black: g6 h8 h9 i8 j6 k7
    white: h7 i7 i9 j8 j9
    to_move: white
  - id: threaten-4-3-03eed80c
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: h4 i4 i5 i6 j6 j7 j8 k8 l8
    white: f9 h5 i7 i8 j5 j9 k6 k7 l9
    to_move: black
  - id: threaten-4-3-18337e76
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: g11 h10 i10 i12 j11 k8 k10
    white: g8 g10 h9 h11 j8 l9
    to_move: white
  - id: threaten-4-3-19707f55
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: d8 e10 f4 f7 f10 g6 g7 g9 h7 h8 i8 j8
    white: d10 e7 e8 e9 e11 f6 f8 g5 g8 h6 i7 j9
    to_move: black
  - id: threaten-4-3-313e292a
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: f7 f8 g6 g9 h8 i6 i9
    white: f9 g7 g8 h7 h9 i8
    to_move: white
  - id: threaten-4-3-3582b22a
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: e6 f8 g5 h6 h7 h8 i7
    white: e5 e7 e8 f6 g7 h9 j8
    to_move: black
  - id: threaten-4-3-48e956a8
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: g5 g6 g7 h6 h8 i9 j7
    white: f6 g8 h7 i7 i8 j8 j10
    to_move: black
  - id: threaten-4-3-60464a4a
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: g6 g9 h7 h8 h10 i7 i8 i9 i10 j8 j10 j11
    white: f5 f10 g8 g10 h9 i6 i11 j7 j9 k7 k11 l10
    to_move: black
  - id: threaten-4-3-621efb4f
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: f8 g9 h8 h10 i8 i9 i10
    white: f6 f10 g7 g8 g11 h9 i11
    to_move: black
  - id: threaten-4-3-66d7bb37
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: f7 h8 i7 i8 i9 j11 k10
    white: g8 h9 h10 i10 j8 j9 j10
    to_move: black
  - id: threaten-4-3-8e54a564
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: i8 i10 j7 j12 k9 k11 l9
    white: i11 j8 j9 j10 j11 k10 l10
    to_move: black
  - id: threaten-4-3-8f2dfc10
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: g10 j6 j7 k7 k9 l7 l8
    white: g9 i5 j8 j9 j10 k8 m7
    to_move: black
  - id: threaten-4-3-ae3c1a24
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: d6 e7 f5 g5 g9 h6 h8 h9 i10 j9
    white: e5 e6 f6 f7 f8 g6 h7 i8 i9
    to_move: white
  - id: threaten-4-3-d859567e
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: e7 e9 f8 g6 g10 h8 h9
    white: e8 f7 f9 g7 g8 g9
    to_move: white
  - id: threaten-4-3-d92e5f38
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: g6 h8 h9 i7 k11 l9 l11
    white: i8 j9 j11 k8 k9 k10
    to_move: white
  - id: threaten-4-3-ea316b8d
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: d9 e7 e8 f6 f10 h6 h8
    white: e9 f7 f8 f9 g7 g9 h7
    to_move: black
  - id: threaten-4-3-f0344c54
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: g7 g11 h8 h9 h10 h11 i6 i7 i8 i9 i11 j9
    white: f8 f9 g8 g9 g10 h7 h12 i5 i10 j8 j10 j11
    to_move: black
  - id: threaten-4-3-fb8f3559
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1440
    black: f6 g5 h4 h6 h7 i4 i8 j6 j7
    white: e7 g6 h8 h9 i5 i6 i7 j4 j8
    to_move: black
  - id: threaten-4-3-270e4e9f
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1950
    black: f8 g7 h6 h8 h10 i8 j7 l8
    white: h7 i5 i7 i9 j6 j8 k7
    to_move: white
  - id: threaten-4-3-3d4e9edd
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1450
    black: g9 h7 h9 h10 i8 i9 i10 j8
    white: f9 g8 h8 i7 i11 j7 j9 k7
    to_move: black
  - id: threaten-4-3-43a7fbfd
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1450
    black: f9 f11 g12 h12 i9 i10 i11 j10
    white: g7 g10 g11 g13 h7 h9 h11 i12
    to_move: black
  - id: threaten-4-3-43e1c606
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1450
    black: g6 g7 g8 h9 i7 i9 i10 k9
    white: f7 g9 g10 h6 h7 h8 i8 j9
    to_move: black
  - id: threaten-4-3-483bc7de
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1450
    black: e6 e8 f3 f7 g5 g6 g9 g10 h6 h7 h8 h9 i9
    white: e9 f5 f8 f9 f10 g4 g7 g8 h5 h10 i6 i7 j9
    to_move: black
  - id: threaten-4-3-60b67020
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1450
    black: g8 h6 h9 i7 i9 j7 j8 k10
    white: h7 h8 h10 i8 i10 j9 k9 k11
    to_move: black
  - id: threaten-4-3-88943861
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1450
    black: f11 h8 h11 i9 i10 i12 j7 j12
    white: g10 h9 i8 i11 j8 j9 j10 j11
    to_move: black
  - id: threaten-4-3-94f94851
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1450
    black: h7 h8 i7 i9 i10 i11 j6 j7
    white: g9 h10 i8 i12 j8 j9 j10 k7
    to_move: black
  - id: threaten-4-3-9f15183e
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1450
    black: f8 g7 h6 h7 h9 i6 i7 i8
    white: f7 g8 h8 i5 i9 j7 j8
    to_move: white
  - id: threaten-4-3-a1f4ef2a
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1450
    black: d9 d10 e8 e12 f7 f9 f11 g8
    white: c10 d11 e9 e10 f8 g10 h9 h10
    to_move: black
  - id: threaten-4-3-e02fb57f
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1450
    black: h4 h8 i6 i7 j4 j5 j6 k6
    white: h5 h6 h7 i4 i5 j7 k5 l6
    to_move: black
  - id: threaten-4-3-ef66016a
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1980
    black: c8 e6 e7 f6 f7 g5 g7 h3 h8 i4 i5 i6 i8
    white: d7 d8 e5 e8 f5 f8 g6 g8 h4 h5 h6 h7 i7
    to_move: black
  - id: threaten-4-3-f1701465
    task: threaten-4-3
    rules: exact-five
    size: 19
    themes: [four-three, mise]
    rating: 1450
    black: g7 g10 h9 h11 i7 i11 j8 j9
    white: g11 h8 h10 i8 i9 i10 i12 j10
    to_move: black
  - id: threaten-4-3-f4ccce69
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1450
    black: f10 h9 h11 i8 i9 i11 j10 k9
    white: h8 h12 i7 i10 j8 j9 j11
    to_move: white
  - id: threaten-4-3-f9fc8e0c
    task: threaten-4-3
    rules: exact-five
    size: 19
    themes: [four-three, mise]
    rating: 1450
    black: g8 h7 h9 h10 h11 i8 i10 j8 j10 k5 k8 k11 l9
    white: g7 g10 h8 i6 i7 i9 i11 j6 j7 j9 j11 k9 k10
    to_move: black
  - id: threaten-4-3-fd1cc31c
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1450
    black: f7 g6 g8 g9 h5 h6 h7 i9
    white: e8 f6 f8 g7 h8 h9 i6
    to_move: white
  - id: threaten-4-3-2ae19fa2
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1460
    black: f8 f9 g7 g9 h7 h9 i8 j8 k8
    white: e7 f6 g8 h6 h8 i7 i9 j7 j9
    to_move: black
  - id: threaten-4-3-308f3cef
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1460
    black: c8 d9 e7 f6 f7 f9 g6 g7 h5
    white: d7 d8 e6 e8 e9 f8 h7 i4 i9
    to_move: black
  - id: threaten-4-3-ed1c7064
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1460
    black: f7 g10 g12 h8 h9 h10 i8 j7 k8
    white: f11 h7 h11 i9 i10 j8 j9 k6
    to_move: white
  - id: threaten-4-3-06143868
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1470
    black: h6 h10 i6 i7 i9 i10 j8 j9 j10 k8
    white: g11 h7 h8 i8 j6 j7 j11 k9 k10 l7
    to_move: black
  - id: threaten-4-3-2bcc991c
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1470
    black: f6 f8 f10 g6 g10 h7 h8 i8 i9 i10 j7 j8 j12 k7 l7
    white: f5 g7 g8 g9 h6 h9 h10 i7 i11 j9 j10 k8 l6 m7
    to_move: white
  - id: threaten-4-3-4dda8a0d
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1470
    black: g9 g10 h7 h9 h11 i5 i6 i8 i9 i10 j6 j8 k5 k6 k7
    white: f9 h4 h6 h8 h10 i7 i11 j5 j7 j9 j11 j12 k8 l6 m5
    to_move: black
  - id: threaten-4-3-58d1af6c
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1470
    black: c13 f8 f13 g10 g11 g13 h7 h8 h9 h10
    white: d12 e11 f9 f10 f11 f12 g8 g9 h6 h11
    to_move: black
  - id: threaten-4-3-e8229c7b
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1470
    black: f7 f10 g7 g9 g10 h7 h8 i6 i10 k6
    white: e7 e11 g8 h9 h10 i7 i8 i9 j7
    to_move: white
  - id: threaten-4-3-e8881888
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1470
    black: g7 g8 g9 h8 h10 i8 i9 j7 j11 k8
    white: f8 g10 g11 h11 i7 i10 j8 j9 j10
    to_move: white
  - id: threaten-4-3-917d0a05
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1480
    black: h9 h10 i4 i5 i6 i8 j6 j7 j11 k7 k8 k9 l8 l10 m7 m8
    white: g10 h4 h8 i7 i10 j5 j8 j9 j10 k6 k10 l7 l9 m9 n6 n8
    to_move: black
  - id: threaten-4-3-b92c1e1f
    task: threaten-4-3
    rules: freestyle
    size: 15
    themes: [four-three, mise]
    rating: 1480
    black: f7 g6 g9 h7 h8 h9 i5 i6 i8 j6 j8
    white: f5 f8 g8 h6 h10 i7 i9 j7 j9 k8
    to_move: white
  - id: threaten-4-3-212cba5a
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1490
    black: d8 f9 g9 g10 h8 h9 h10 h12 i7 i10 i11 j11
    white: e9 e10 f10 g8 g11 h7 h11 i9 j6 j10 j12
    to_move: white
  - id: threaten-4-3-215df228
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1490
    black: e9 f9 g8 g11 h6 h7 h8 h10 i7 j7 j8 j9
    white: f8 f10 g9 g10 h9 i6 i8 i9 j6 k7 k9
    to_move: white
  - id: threaten-4-3-be6bb080
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1510
    black: g10 h10 i9 i10 j7 j9 j11 k8 k9 k11 k12 l6 l10 m7 m8 m9
    white: g11 h9 h11 h12 i8 i11 j8 j10 j12 k7 k10 l7 l8 l9 m10 n8
    to_move: black
  - id: threaten-4-3-2aa22040
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1520
    black: g11 h10 i4 i6 i8 i9 i10 j6 j7 j10 k7 k9 l5 l6 l9 m6 m7 m8
    white: g9 g10 h8 h9 i7 i11 j5 j8 j9 k4 k5 k6 k8 k10 l7 l8 m5
    to_move: white
  - id: threaten-4-3-613adba2
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1530
    black: g5 h5 h8 i4 i5 i6 i7 i9 j4 j6 j7 j9 k6 k9 l5 l8
    white: g6 g7 g9 h4 h6 h7 h9 i3 i8 j5 j8 k5 k7 k8 l6 m7
    to_move: black
  - id: threaten-4-3-3ae96fb5
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1540
    black: d10 e6 e8 e9 e10 f6 f7 f8 f11 g6 g10 h8 h10 i9 j5 j11 k8
    white: d6 d9 e7 e11 f9 f10 g7 g8 g9 g11 h5 h7 h9 i6 i10 j7
    to_move: white
  - id: threaten-4-3-515d4b23
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1540
    black: e9 e11 f8 f9 f10 g7 g12 h7 h9 h10 i8 i10 j6 j9 j11 k9 k11
    white: d10 f7 f11 g6 g8 g9 g10 g11 h6 h8 h11 i7 i9 i11 j10 k10
    to_move: white
  - id: threaten-4-3-19be7840
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1550
    black: e8 f8 f10 g5 g9 h7 h8 h9 i4 i6 i7 i8 j7 j8 k5 k6 k7 l6
    white: e11 f7 g6 g7 g8 g10 h4 h5 h6 h10 i5 i9 j5 j6 k8 l5 l7
    to_move: white
  - id: threaten-4-3-9e701256
    task: threaten-4-3
    rules: exact-five
    size: 15
    themes: [four-three, mise]
    rating: 1550
    black: f9 g7 g8 g9 h7 h9 h10 h11 i8 i11 j8 j12 k7 k11 l7 l9 l10 l13 m10 m12
    white: e10 f8 g10 h8 i7 i9 i10 i13 j7 j9 j10 j11 j13 k8 k9 k10 k12 k13 l11 m9
    to_move: black
  - id: threaten-4-3-5940fb4a
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1560
    black: d9 e7 e9 f6 f7 f10 g7 g8 g11 h6 h8 h11 h12 h13 i8 i11 j9 j10 k7 k12 l9 l10
    white: d7 d8 e8 f8 f11 g6 g9 g10 h7 h9 h10 i7 i9 i10 i12 i13 j8 j11 k9 k10 l8
    to_move: white
  - id: threaten-4-3-f7cc2b14
    task: threaten-4-3
    rules: renju
    size: 15
    themes: [four-three, mise]
    rating: 1570
    black: c9 d7 e8 e9 e10 f8 f10 f11 g5 g9 g11 g12 g13 h7 h8 h10 i8 i9 i10 j5 j7 j10 k6
    white: d8 d9 d10 e7 e11 f7 f9 f12 g7 g8 g10 h6 h9 h11 h12 h13 i5 i6 i7 i11 j6 j8
    to_move: white
