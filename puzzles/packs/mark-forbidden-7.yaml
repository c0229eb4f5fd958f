format: 1
title: Mark the fouls (7)
puzzles:
  - id: mark-forbidden-1ce63fe8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1060
    black: e7 f8 g7 h7 h8
    white: e9 f5 f6 i7 i8
    to_move: black
  - id: mark-forbidden-8bc26055
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1060
    black: g6 g7 h5 h8 i7
    white: f6 f8 g5 h6 j6
    to_move: black
  - id: mark-forbidden-babf813b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1060
    black: f9 f10 g8 h8 h9
    white: g9 g10 h7 i8
    to_move: white
  - id: mark-forbidden-12e4549e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1070
    black: g7 h8 h9 i8 j9 k8
    white: g6 g8 g9 i9 k5
    to_move: white
  - id: mark-forbidden-1dd1acad
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1080
    black: e6 g8 h8 h9 j8 k8 l8
    white: f7 h11 i9 i10 j9 j10 m8
    to_move: black
  - id: mark-forbidden-20214a3a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1080
    black: g7 h8 i6 i7 i8 i10 i11
    white: g8 g9 g10 h6 h7 i5 j6
    to_move: black
  - id: mark-forbidden-22936b87
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1080
    black: h8 i5 i6 i9 j8 k8 k9
    white: g7 h10 i4 j7 j9 j10 k7
    to_move: black
  - id: mark-forbidden-431f4f84
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1080
    black: e11 g7 g10 h8 h9 h10 i11
    white: f9 f11 g11 h7 h11 i9 i10
    to_move: black
  - id: mark-forbidden-bdde5f1f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1080
    black: g7 h6 h8 i6 i7
    white: g8 g9 g10 h7 i8
    to_move: black
  - id: mark-forbidden-fb584f42
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1080
    black: d11 e10 f10 g8 h7 h8 i6
    white: g7 g9 h6 h9 i7 i8 j5
    to_move: black
  - id: mark-forbidden-0b78296f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1090
    black: g6 h8 j9 k6 k8 k9 l7 l8
    white: h6 i6 i9 i10 j6 k7 k10 l9
    to_move: black
  - id: mark-forbidden-34b7d72b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1090
    black: e7 e8 f5 f10 g8 h8 h9 h10
    white: f7 f8 f9 g7 g9 h5 h7
    to_move: white
  - id: mark-forbidden-543a9ee8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1090
    black: f8 g6 h6 h7 h8 h9 h11 i9
    white: e7 f5 f6 f7 g7 g8 g9 h5
    to_move: black
  - id: mark-forbidden-5f5b1d11
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1090
    black: d8 e6 f7 f8 h8 h9 i7 j8
    white: g9 h7 h10 i8 i9 j7 j10 k6
    to_move: black
  - id: mark-forbidden-6326edfc
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1090
    black: e7 e9 f6 g5 g7 h6 h8 j9
    white: e5 f8 f9 g9 h4 h7 h9 i9
    to_move: black
  - id: mark-forbidden-7057cbb1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1090
    black: d9 e10 g10 h8 i8 j7 k6 l5
    white: e9 f9 f10 g8 g9 h7 j8 m4
    to_move: black
  - id: mark-forbidden-ab23800a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1090
    black: c13 d12 e11 e13 g9 g11 h8 i10
    white: b14 c11 g8 h9 h10 h11 i7 i9
    to_move: black
  - id: mark-forbidden-b6f9e799
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1090
    black: f11 g9 g10 h8 h9 i9 k9 l9
    white: e12 f9 f10 g7 g8 g11 h10 i8
    to_move: black
  - id: mark-forbidden-c27cf515
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1090
    black: d4 e5 f6 f11 h7 h8 i9 k6
    white: c3 g10 h9 i8 i10 j7 j9 k10
    to_move: black
  - id: mark-forbidden-f940d9e4
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1090
    black: c3 d4 f4 f6 g7 h7 h8 j8
    white: g5 g8 h6 h9 h10 h11 i7 i8
    to_move: black
  - id: mark-forbidden-2db2ec91
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1100
    black: f6 f7 g7 g11 h7 h8 i8 k7
    white: e7 e10 h10 i7 i9 i10 j8
    to_move: white
  - id: mark-forbidden-5778bccf
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1100
    black: f6 g6 h8 i3 i4 i7 i9 j6 j7
    white: g7 g9 h7 h9 i8 j8 j9 k5 k8
    to_move: black
  - id: mark-forbidden-69c51afe
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1100
    black: f11 g8 g9 g11 h8 h10 i7 i9 j7
    white: f10 g7 g10 h7 h9 i8 i10 j6 j8
    to_move: black
  - id: mark-forbidden-8aa0d3e6
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1100
    black: g8 g9 h8 h10 i7 i8 i9 k5 l4
    white: f8 f10 g7 g11 h9 i6 i10 j7 j8
    to_move: black
  - id: mark-forbidden-9454204c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1100
    black: e10 f8 f10 f11 g7 g9 h8 i10 k9
    white: e11 f9 g8 h9 i7 i9 j9 j11
    to_move: white
  - id: mark-forbidden-9e686fbe
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1100
    black: f9 g7 h8 h9 h10 i8 i9 j5 j8
    white: g6 g8 g9 h7 i6 i10 j10 k7
    to_move: white
  - id: mark-forbidden-bda36ce4
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1100
    black: d11 e10 h7 h8 i8 k5 k8 m4 m8
    white: g6 h6 h9 j5 j7 j9 k6 l5 l7
    to_move: black
  - id: mark-forbidden-406a36c4
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1110
    black: f5 f7 g6 h4 h6 h8 i6 i8
    white: e8 f6 f8 f9 g7 g8 h9 j6
    to_move: black
  - id: mark-forbidden-5032b647
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1110
    black: e7 f7 g6 h7 h8 i7 i9 j7
    white: f9 g8 g9 h9 i8 i10 j6 k7
    to_move: black
  - id: mark-forbidden-6ddb5863
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1110
    black: g10 h7 h8 i5 i6 i9 j4 j8 k6 l7
    white: h9 i7 i8 i10 j5 j6 j7 j9 k5 k7
    to_move: black
  - id: mark-forbidden-aec3f920
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1110
    black: f6 f8 g8 g10 g12 h8 h10 i6 i10 j12
    white: e8 f10 g7 h9 h11 i7 i8 i9 j10 k11
    to_move: black
  - id: mark-forbidden-b34c7808
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1110
    black: f6 g7 h6 h8 i8 i9 k11 l7 m4 m5
    white: e5 g6 h7 i7 j7 j8 k6 k7 l5 l6
    to_move: black
  - id: mark-forbidden-40e462a9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1120
    black: h8 h9 i6 i7 i10 j6 j8 j9 j11 k4 l3
    white: f7 g8 g9 h6 h10 i8 i9 j10 k5 k9 k12
    to_move: black
  - id: mark-forbidden-6ff3f34d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1120
    black: d8 e7 e8 g6 g7 g9 h8 h12 i7
    white: e9 f6 f7 f10 g5 g11 h7 i9 j6
    to_move: black
  - id: mark-forbidden-d148b15d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1120
    black: h8 h9 i7 i8 j5 j7 j8 k5 k7
    white: f10 g8 h7 i6 i9 j9 k6 k8 k9
    to_move: black
  - id: mark-forbidden-3b30672c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1130
    black: g9 g13 h8 h10 h11 h12 i8 i9 i10 j10 k7 k8
    white: e9 f10 g10 g11 g12 h9 h13 i7 i11 j9 k10 k11
    to_move: black
  - id: mark-forbidden-9fac4abc
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1130
    black: g5 h6 h7 h8 i4 i8 j4 j6 j7 k8
    white: f8 g6 g7 h5 h9 i5 i6 i7 j3 k4
    to_move: black
  - id: mark-forbidden-01605dc2
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1140
    black: f6 f7 g6 g7 g8 h8
    white: g5 g9 h5 h7 i6 i9
    to_move: black
  - id: mark-forbidden-b97287b5
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1140
    black: h7 h8 i6 i7 j4 j8 k5 k7
    white: h5 h6 i5 j3 j5 j6 j7 k8
    to_move: black
  - id: mark-forbidden-cef872dc
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1140
    black: g9 g10 h8 h9 h10 i9
    white: f9 h11 i10 i11 j6 k9
    to_move: black
  - id: mark-forbidden-21a4e507
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1150
    black: g6 g8 h8 i5 i9 j5 k7
    white: h6 h7 i6 i7 i8 j6 j7
    to_move: black
  - id: mark-forbidden-89949095
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1150
    black: e7 e9 f8 g7 g9 h8 i6
    white: d10 f6 f9 h7 h10 i7 k6
    to_move: black
  - id: mark-forbidden-d9ab7125
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1150
    black: f11 g9 g10 h8 h9 i8 i9
    white: e5 e12 f9 f10 h7 h10 j7
    to_move: black
  - id: mark-forbidden-e96decfe
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1150
    black: g10 h4 h5 h7 h8 h9 i8 j6 j8 k6 l7 l9
    white: f11 g6 g8 h10 i6 i7 j7 k5 k7 k8 l8 m8
    to_move: black
  - id: mark-forbidden-0d03edfa
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1160
    black: e9 e10 e13 f8 g7 g12 h8 h9 i10 i12 j8 j12 l13
    white: d10 f9 f10 f12 g8 g9 g10 g11 h6 h10 h11 i8 i9
    to_move: black
  - id: mark-forbidden-2b1b143f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1160
    black: h6 h7 h8 i7 i9 j5 j6 j7 l5 l6 l7 m4 m6
    white: g7 g9 h5 h9 i5 i6 j4 j8 k5 k7 l4 l8 m5
    to_move: black
  - id: mark-forbidden-824c77ac
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1160
    black: f6 g7 g12 h5 h6 h8 h9 h10 i6 i11 j6 j12 k10 l7 n11
    white: g6 g9 h11 i7 i8 i9 i10 j7 j8 j9 k6 k8 k13 l9 m10
    to_move: black
  - id: mark-forbidden-9f868c05
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1160
    black: g10 h8 h11 i8 i9 i10
    white: g7 g11 i7 i11 j8 j9
    to_move: black
  - id: mark-forbidden-ab07baee
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1160
    black: h7 h8 i7 i9 j6 j8
    white: g9 h9 i8 j9 k5 k9
    to_move: black
  - id: mark-forbidden-b8c05f0b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1160
    black: f6 g4 g5 g8 h6 h8 i3 i4 i7 j5 j6 k4
    white: e7 f4 f8 g6 g7 h5 h7 i5 i6 j7 j8 k5
    to_move: black
  - id: mark-forbidden-bda6c91e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul]
    rating: 1160
    black: f7 g7 h8 i6 i9 k9 k11 l12
    white: f5 f6 g6 h5 h6 i4 j9 k10
    to_move: black
  - id: mark-forbidden-14405482
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1170
    black: f9 g8 h6 h8 h9 i6 j7 j8
    white: f7 f8 g6 g11 h10 i7 i10 k8
    to_move: black
  - id: mark-forbidden-4822f1f7
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1170
    black: e6 f7 f8 f9 g8 h7 h8 i7 i8 j5 j6 k7 k8 k9 l5
    white: e8 f6 g5 g6 g9 h5 h6 h9 i5 i6 i9 j7 k5 k6
    to_move: white
  - id: mark-forbidden-6d6fe341
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1170
    black: f8 f10 g9 h8 h9 h10 i10 j10 k7
    white: g10 h11 i7 i9 i11 j7 j8 j9 k10
    to_move: black
  - id: mark-forbidden-41855da3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1180
    black: c8 d7 e3 e4 e7 e9 e10 e11 f5 f7 f8 f9 g3 g8 h6 h8 i4
    white: c7 d9 d11 e8 f4 f6 f10 f11 g4 g5 g6 g7 g9 h4 h5 h7 h9
    to_move: black
  - id: mark-forbidden-5436c6d7
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1180
    black: f9 f10 f11 f12 g9 g10 h8 i9
    white: e7 e11 f6 f8 f13 h9 h11 i7
    to_move: black
  - id: mark-forbidden-73a428ea
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1180
    black: f7 g8 h8 h11 i6 j7 j9 k9
    white: g6 g7 h6 h7 i7 i8 i9 j8
    to_move: black
  - id: mark-forbidden-c9d72e71
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1180
    black: e6 e7 f7 f9 g6 g10 h6 h8 i7 i9 i10 j7 j10
    white: e8 e9 f6 f8 g7 g8 g9 h5 h9 h10 i6 i8
    to_move: white
  - id: mark-forbidden-6045898e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1190
    black: g8 h8 h9 h11 i6 i8 i9 i10 j7 k8 k9
    white: f9 g9 g10 h5 h6 h7 h10 i7 j8 j10 j11
    to_move: black
  - id: mark-forbidden-701fd7a4
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1190
    black: f8 g13 h8 h13 i9 i10 i13 j11 j12 k8 k9
    white: f13 g9 h9 h10 h11 h12 i8 i11 j9 j10 j13
    to_move: black
  - id: mark-forbidden-870d3682
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1190
    black: f7 f11 g6 g9 h7 h8 h9 i5 i7
    white: f8 f9 f10 g5 g7 g8 g10 h6 j6
    to_move: black
  - id: mark-forbidden-53bf3e97
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1200
    black: c8 e10 f7 g6 g10 h8 h9 h10 i7 i9
    white: d8 e7 e8 f8 f10 g7 g8 g9 h7 h11
    to_move: black
  - id: mark-forbidden-53eb4ffd
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1210
    black: c11 e9 e10 f7 f8 g6 g7 g9 h8 i6 k9
    white: d10 f9 g8 h6 h7 h9 i7 i8 i9 j9 l7
    to_move: black
  - id: mark-forbidden-bbc2c4a5
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1210
    black: d8 e6 e9 f8 g3 g5 g7 g8 g9 g11 h8 i6 l8
    white: e7 e8 f6 f10 g6 g10 h4 h6 i3 i5 i8 j6 k7
    to_move: black
  - id: mark-forbidden-ed868015
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1210
    black: f5 f6 h5 h8 h9 i4 j4 j5 j6 j9
    white: g5 g6 h6 h7 i5 i6 i8 j3 j7 k6
    to_move: black
  - id: mark-forbidden-ee02f43e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1210
    black: f8 g7 g9 h7 h8 i9
    white: f6 f7 g8 i7 j5 j10
    to_move: black
  - id: mark-forbidden-48e0a128
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1220
    black: e7 f7 f8 g5 g6 g9 h8 i6 i9 j7 k9 k10
    white: d6 f9 g7 g8 h6 h7 h9 i7 i8 j8 j9 j10
    to_move: black
  - id: mark-forbidden-7a980990
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1220
    black: f8 g9 g10 h7 h8 h9 h10 i8 i9
    white: e7 f9 g7 g8 h6 h11 i11 j7 j9
    to_move: black
  - id: mark-forbidden-9dc3e9ce
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul]
    rating: 1220
    black: f9 g7 g8 g9 h6 h7 h8 i6 i9 j7 k7 k8
    white: e10 f6 f8 g10 h9 i7 i8 i11 j5 j8 j9 l9
    to_move: black
  - id: mark-forbidden-a4e047a7
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul]
    rating: 1220
    black: h6 h8 i5 i10 j8 j9 k5 k7 k8 k9 l5 l6 l7 l9
    white: g6 h5 h10 h11 i6 i7 i8 i9 j6 j7 j10 k6 l8 m6
    to_move: black
  - id: mark-forbidden-b871df1a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul]
    rating: 1220
    black: e6 g7 g9 h7 h8 h12 i6 i8 i9 i11 j9
    white: f6 g6 g8 h5 h6 h9 h10 h11 j5 j8 k10
    to_move: black
  - id: mark-forbidden-c84e90b1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1220
    black: f8 f12 g6 g7 g8 g13 h8 h9 h10 h11 i6 i10 j9 j10
    white: f7 g5 g9 g10 g11 g12 h7 h12 i7 i8 i9 i12 j7 j11
    to_move: black
  - id: mark-forbidden-40749baf
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1230
    black: h8 h11 i9 k10 k12 l10
    white: f12 g9 g11 h9 h10 n10
    to_move: black
  - id: mark-forbidden-81b3a009
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1230
    black: d8 e6 e9 f7 f8 f10 g7 g8 g9 h6 h8 h9
    white: c7 d5 d10 e7 e8 e11 f6 g6 h7 i5 i10 j8
    to_move: black
  - id: mark-forbidden-39d67ed0
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1240
    black: g9 g10 h7 h8 h9 i7 i9 i10 j9
    white: f9 f10 h10 i8 j6 j8 j10 k8 k9
    to_move: black
  - id: mark-forbidden-4f86b6db
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1240
    black: c7 c8 c10 d7 e7 e11 f7 f8 f9 g8 g11 h7 h8
    white: b7 c9 d8 d9 d10 e8 e9 e10 f6 f10 g7 g9 i8
    to_move: black
  - id: mark-forbidden-a6e47984
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1240
    black: f10 f11 g9 g12 h7 h8 h10 h11 i7 i9 j7
    white: e10 e11 g7 g10 h9 i8 j6 j8 j9 k8 k10
    to_move: black
  - id: mark-forbidden-c609425f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1240
    black: g5 g7 h8 h9 i4 i8 i9 j5 j6 k5 k7
    white: f6 h3 h4 h7 i3 i5 i6 i7 j4 j7 k6
    to_move: black
  - id: mark-forbidden-cddd2810
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1240
    black: d7 e5 f2 f6 f8 g6 g8 h3 h8 h9 i7 i8 j4 j5
    white: e6 e7 e8 f5 f7 g3 g5 g7 h4 h5 h6 h7 i5 j8
    to_move: black
  - id: mark-forbidden-d31816a7
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul]
    rating: 1240
    black: e10 f7 f9 f11 g7 g11 h8 h9 i11 j6 j7 j11 j12 l4
    white: e8 e9 e11 f8 f10 g8 g9 g10 h5 h11 i10 i12 j5 k13
    to_move: black
  - id: mark-forbidden-a67377db
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1260
    black: b13 c12 f9 g10 h8 h10 h13
    white: a14 e7 f8 g5 g8 g9 h6
    to_move: black
    answer: none
  - id: mark-forbidden-d0383181
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, double-three, foul, false-three]
    rating: 1260
    black: h8 k6 l3 m2 m5 n5 o3
    white: k4 k5 l5 l6 n1 n4 n6
    to_move: black
  - id: mark-forbidden-88fb565b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, double-three, foul, false-three]
    rating: 1270
    black: f12 g6 g8 g12 h8 h13 h15 k10
    white: f11 h7 i8 i13 i14 i15 j7 j9
    to_move: black
  - id: mark-forbidden-de5d66e2
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul]
    rating: 1270
    black: d6 d8 f9 g6 g7 h6 h8 h9 h10 i7 j7 j8 k5 k7 l8
    white: e7 f6 f8 g5 g8 g9 h7 h11 i6 i8 i9 k8 k9 l6 l7
    to_move: black
  - id: mark-forbidden-5ff974aa
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1280
    black: g9 h7 h8 i8 i9 k7 k8 l10
    white: e9 j8 j10 k6 k9 k10 k11 l9
    to_move: black
  - id: mark-forbidden-ee5d79f7
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1280
    black: f7 h8 h9 i7 i9 k10 k12 l9
    white: g7 g9 h7 h10 j6 j10 l11 m8
    to_move: black
    answer: none
  - id: mark-forbidden-eec07688
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1280
    black: e7 h7 h8 i5 i8 i9 j7 k8
    white: h6 h9 h10 h11 i10 j8 j9 k6
    to_move: black
    answer: none
  - id: mark-forbidden-fe338da0
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1280
    black: f7 f11 g7 g9 h8 h9 j6 j7 k7
    white: e6 f6 f8 f9 f10 g8 h5 h11 i9
    to_move: black
    answer: none
  - id: mark-forbidden-38a426cb
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul, false-three]
    rating: 1290
    black: f6 f7 g7 g11 h8 h10 j9 j11 j13
    white: d10 e5 e8 e9 f8 f10 g8 h9 i10
    to_move: black
  - id: mark-forbidden-8c8d07cc
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul]
    rating: 1290
    black: a12 c10 e6 e7 e8 e9 e11 f11 g8 g12 g14 h8 i5 i7 i9
    white: d10 e5 f8 f9 f10 g7 g9 h6 h7 h9 h10 i8 j6 j8 j10
    to_move: black
  - id: mark-forbidden-8e279503
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1290
    black: a10 c8 c10 c12 d11 f10 h8 h10
    white: a14 c9 c11 d9 e8 f7 g8 g9
    to_move: black
    answer: none
  - id: mark-forbidden-cdb73e78
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1290
    black: f13 g12 h8 i9 i11 j8 j12
    white: f12 i7 j10 k9 k11 l6 l8
    to_move: black
  - id: mark-forbidden-fa0bff69
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul]
    rating: 1290
    black: d7 f8 g7 g8 h8 h9 i5 i7 i9 j8
    white: e7 e8 f6 f7 f9 g9 g10 i8 j9 j10
    to_move: black
  - id: mark-forbidden-34447e7c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1300
    black: g3 h8 i5 i6 i7 j5 j8 l8 l10 n6
    white: f9 g8 h5 h6 h7 i4 i8 j7 k8 l9
    to_move: black
    answer: none
  - id: mark-forbidden-3aa7a786
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1300
    black: f8 g9 h8 i9 j8 j9 l8
    white: g6 g7 h9 h10 j10 k7 k9
    to_move: black
  - id: mark-forbidden-7c8802c0
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1300
    black: h8 i7 j5 j8 j9 l4 l7 m3 n2 o5
    white: h7 h11 i9 j10 k6 k9 l5 m5 n5 o1
    to_move: black
    answer: none
  - id: mark-forbidden-965d27f1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1300
    black: g9 g11 g12 g15 h8 h10 i9
    white: f12 g8 h11 i10 i11 j8 j10
    to_move: black
  - id: mark-forbidden-b292bc4e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1300
    black: d12 e8 e9 e12 g9 h8 h11 i7 i8 i10 k10
    white: f9 f12 f13 g8 g10 h9 i9 j6 j8 j10 l7
    to_move: black
    answer: none
  - id: mark-forbidden-10786cfa
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul, false-three]
    rating: 1310
    black: e9 g9 h7 h8 h11 i5 i9 i11 k8 k13 l14
    white: f8 f10 g7 g8 g11 h6 h12 i6 i7 i8 j10
    to_move: black
  - id: mark-forbidden-4192d6c1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1310
    black: f7 f10 g8 h7 h8 i7 i9 j7 k6 k7 k9 l8
    white: f8 g7 g10 h5 h11 i6 i8 j6 j8 j10 k8 l7
    to_move: black
  - id: mark-forbidden-527ecf59
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1310
    black: g7 h6 h8 i8 i10 k10 k11 l12 m10
    white: f10 g8 h4 h10 h11 i11 j11 k12 l13
    to_move: black
    answer: none
  - id: mark-forbidden-63eb7b26
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul]
    rating: 1310
    black: b7 c7 d4 e5 e6 e9 f8 g6 g7 g8 h8 h9 i9 j9 k10 l6 m9 n10
    white: d6 d8 d10 f5 f9 g5 g9 g10 h5 h6 h7 i8 i10 j10 k9 l10 l11 m10
    to_move: black
  - id: mark-forbidden-7c1f2f51
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1310
    black: g6 h4 h8 i7 i9 i11 i12 j8 k7
    white: g7 g9 h5 h6 h7 h10 j10 k9 l6
    to_move: black
    answer: none
  - id: mark-forbidden-9846559c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1310
    black: e3 f7 g5 g8 h8 h10 i7 k9
    white: f10 g9 g10 g11 h7 i8 i9 i10
    to_move: black
  - id: mark-forbidden-a4df875c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1310
    black: f3 f6 f8 g2 g5 g9 h3 h4 h8 i5 k6
    white: e7 g3 g4 g6 g7 g8 h2 h6 i3 i7 i8
    to_move: black
    answer: none
  - id: mark-forbidden-c8f415b2
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1310
    black: g6 h6 h8 i5 i8 j5 j7 k6 k7 l8 l9
    white: h5 h9 i4 i6 j4 j6 j8 k5 k8 l5 l11
    to_move: black
  - id: mark-forbidden-cfc36469
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1310
    black: b4 c5 c8 e4 e6 e8 e9 f5 g5 g7 h8 i4
    white: d4 d7 e5 f4 f6 f7 g4 g6 h4 h5 h7 i9
    to_move: black
    answer: none
  - id: mark-forbidden-dbf271b2
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1310
    black: g10 h8 h9 k8 l9 l11 o8
    white: e12 h10 k6 k9 k10 k11 l10
    to_move: black
    answer: none
  - id: mark-forbidden-de222765
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1310
    black: c3 c9 d4 e7 g5 g6 g7 g8 h8 h9 j7
    white: e8 f7 f9 f11 g4 g9 h7 h10 i9 i10 l5
    to_move: black
    answer: none
  - id: mark-forbidden-01b3e5bb
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1320
    black: e10 f11 g6 h3 h6 h8 i6 j9 k8 k10
    white: e11 f6 f9 f10 g9 g10 h10 j6 k9 l11
    to_move: black
    answer: none
  - id: mark-forbidden-416dc52d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1320
    black: f7 g6 g7 h6 h7 h8 i7 i8 j9
    white: e7 f5 g8 g9 g10 h9 j7 j10 k10
    to_move: black
  - id: mark-forbidden-4bb9d232
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1320
    black: e9 g9 h8 i6 i7 i9 j6 k8 k9
    white: f10 g7 g8 h7 i8 j7 j8 k5 k7
    to_move: black
  - id: mark-forbidden-7d4b096b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1320
    black: f7 f12 g7 h7 h8 i6 i9 j8 l6
    white: e7 f6 i7 i8 j7 j9 j10 k8 m5
    to_move: black
  - id: mark-forbidden-fd8b81aa
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1320
    black: h7 h8 i6 i9 i12 j7 k6 k9 k10 n7
    white: g8 h6 h9 i8 j8 j9 j10 k11 l5 l12
    to_move: black
    answer: none
  - id: mark-forbidden-06c56fa4
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1330
    black: d6 f7 f8 g6 g7 g10 g11 h8 i11 j8 j12
    white: c7 f6 f11 g5 g12 h6 h11 i7 i9 k7 k13
    to_move: black
    answer: none
  - id: mark-forbidden-520d3945
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, double-three, foul, false-three]
    rating: 1330
    black: d14 d15 e11 e12 e14 f10 f12 g11 h8
    white: e13 e15 f11 f14 f15 g9 g13 g14 g15
    to_move: black
  - id: mark-forbidden-6d2abe0e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1330
    black: e10 f8 f9 g10 g12 h8 h10 i6 i8 i10 j5
    white: d7 f10 f11 g9 g11 h9 i7 i9 j8 j10 j13
    to_move: black
    answer: none
  - id: mark-forbidden-6f5a8271
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1330
    black: b10 c10 d11 d13 e10 f9 f11 f12 g10 h8 h9 h14 i11
    white: a10 b11 c12 d12 e12 f8 g8 g9 g12 h7 h10 h11 i8
    to_move: black
    answer: none
  - id: mark-forbidden-7344f669
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1330
    black: f8 f9 g6 g7 g10 h6 h8 i7 k6 l4 m3
    white: e7 e9 f6 f10 g8 g9 i5 i8 i9 k7 l7
    to_move: black
    answer: none
  - id: mark-forbidden-88bd8973
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1330
    black: g5 g8 g10 h8 h9 i6 i10 j9 j13 k9
    white: f7 h6 h12 i7 i8 i9 j6 j7 j8 j11
    to_move: black
  - id: mark-forbidden-9e302394
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1330
    black: f9 g9 g11 h8 h10 i11 j11 k8 l9 l10
    white: d9 f8 f10 i10 j9 j10 j12 k9 k10 k11
    to_move: black
  - id: mark-forbidden-e65bbab4
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1330
    black: f9 g8 g10 h8 h9 h10 i8 i10 j9 l9
    white: f7 f8 f10 g6 h7 h11 j7 j8 j10 j11
    to_move: black
  - id: mark-forbidden-fe435689
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1330
    black: d4 e4 g2 g7 g9 h8 h9 i2 j1 j5 k3
    white: e5 f10 g8 h5 h6 h7 h10 i5 i6 j4 k11
    to_move: black
    answer: none
  - id: mark-forbidden-1c3ccf5a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1340
    black: a6 c8 d7 d8 e9 f10 g9 h7 h8 i6
    white: b9 c7 c9 e6 e7 e8 e11 g11 i7 i9
    to_move: black
    answer: none
  - id: mark-forbidden-a0c9d362
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1340
    black: b11 d8 d10 e8 f8 g6 h8 i8 j7 k7
    white: c8 e9 f10 h9 h10 h11 i9 j8 k8 l8
    to_move: black
  - id: mark-forbidden-b194f24e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1340
    black: e8 f7 f11 g8 g9 g11 h6 h8 h9 h12 i7 i10 i14 j6 j8 j9 j13 k8 k11 k12 k13 l8 l11 m8
    white: e6 f8 f9 f10 g5 g10 h7 h10 h11 h15 i8 i9 i11 j10 j11 j12 k5 k9 k10 l7 l9 l14 m10 n8
    to_move: black
  - id: mark-forbidden-b83e0c9c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1340
    black: e7 f7 g6 h5 h7 h8 i5 i9 j2 j4 j7
    white: e8 h4 h9 i4 i6 i7 i8 j8 j9 j10 k8
    to_move: black
    answer: none
  - id: mark-forbidden-be11c3d5
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1340
    black: b8 c8 d7 f8 g8 g10 h8 h11 i9 i10 j12 k9
    white: g9 h10 h12 i8 i11 i12 i13 j10 j11 k11 l12 m9
    to_move: black
    answer: none
  - id: mark-forbidden-f19e6ba7
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1340
    black: a6 b5 b7 c5 c7 d6 e5 f7 h8 i6 i8 j5
    white: a5 b4 b6 b8 d5 d7 e6 e7 e8 f4 i7 k8
    to_move: black
    answer: none
  - id: mark-forbidden-0240254e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1350
    black: a10 b9 e7 e9 f7 f8 f9 g8 h8 h10
    white: d6 d8 e8 e10 f6 f10 g9 h6 h12 i8
    to_move: black
    answer: none
  - id: mark-forbidden-15cc4094
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1350
    black: f7 f9 f10 g6 g7 g11 h8 h9 h11 i13 i14 k10 k11 l11 m8
    white: e9 e12 f6 f11 g8 g9 g10 h7 h10 h12 i6 i8 j9 k12 m12
    to_move: black
    answer: none
  - id: mark-forbidden-1c512dc9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1350
    black: g8 g9 h2 h6 h8 i4 i5 i6 j8
    white: f4 f7 f8 g6 g7 i3 i11 j4 l10
    to_move: black
  - id: mark-forbidden-463a9dd2
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1350
    black: e6 e7 e8 f9 g5 g7 g8 g10 h7 h8 i10 j11
    white: c9 d7 e9 e10 f8 f10 g6 g9 h10 h11 i3 i6
    to_move: black
    answer: none
  - id: mark-forbidden-529a930d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1350
    black: h8 i9 k8 l6 l10 m5 m9 m10 n4 n7 o5
    white: f6 k7 l7 l8 l9 l12 m6 m7 m8 m11 o3
    to_move: black
    answer: none
  - id: mark-forbidden-7937647b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1350
    black: e4 e10 f5 f9 h4 h5 h8 h9 i8 j7 k8 l8
    white: g5 g9 g10 h3 i5 j6 j8 k6 k7 k9 l9 m8
    to_move: black
    answer: none
  - id: mark-forbidden-ac61bebb
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1350
    black: c10 d8 d9 e10 f8 g6 g9 h4 h5 h8 k6 l8
    white: d7 d12 e7 i4 i5 i8 j6 j8 k7 k8 k9 l7
    to_move: black
    answer: none
  - id: mark-forbidden-d7b55ba1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1350
    black: e5 f4 g8 h4 h6 h7 h8 i7 i8 i10 j5 j7 j9 m6 n5
    white: f5 f6 f8 f11 g5 g6 g7 g9 h5 i5 i6 i9 j6 j8 l5
    to_move: black
    answer: none
  - id: mark-forbidden-f2985896
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1350
    black: f10 h8 h9 i9 j10 k10 l7 m6 m7 m8 m11 m12 n10
    white: f9 g7 g10 h10 i10 j8 k8 k11 l8 l9 l12 m5 m13
    to_move: black
    answer: none
  - id: mark-forbidden-f30e4a81
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, double-three, foul, false-three]
    rating: 1350
    black: a10 c6 c8 c10 d8 d9 e5 e7 f7 g5 g9 h6 h8
    white: c7 c9 d6 e6 e8 e9 f6 f8 f9 f10 g6 g7 g8
    to_move: black
  - id: mark-forbidden-4239abbc
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1360
    black: g9 h7 h8 h9 i7 i10 j8 j9 k8 l11 n13
    white: e7 f8 g8 h6 h10 h11 i9 j6 j7 l7 l8
    to_move: black
  - id: mark-forbidden-4cafe0c6
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1360
    black: d9 f9 f10 g7 g8 h7 h8 h9 i8 j9
    white: e10 f7 f8 g6 g10 h6 h10 j8 k10 k11
    to_move: black
  - id: mark-forbidden-a6397541
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1360
    black: a12 b10 b12 b13 c6 d9 e7 e8 e10 g7 h8
    white: a10 a11 b7 b11 c7 c8 d6 e6 e9 f6 i7
    to_move: black
    answer: none
  - id: mark-forbidden-c2410c79
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1360
    black: f10 h8 h10 i11 i12 j10 k11 k13 m10 m11 n14
    white: g9 g11 h11 h12 h13 i9 i13 j11 j12 j13 l11
    to_move: black
    answer: none
  - id: mark-forbidden-e08185c3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1360
    black: e6 f6 g5 g7 g8 g10 h8 h10 i6 i7 i10 j6 k9
    white: e5 e7 f8 f10 h9 h11 i5 i8 i9 j9 j10 k5 k7
    to_move: black
    answer: none
  - id: mark-forbidden-eb1e64b8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1360
    black: f10 g8 h8 i6 i7 j3 j5 j7 k6
    white: e11 g7 g10 h5 h6 h7 k4 l7 m4
    to_move: black
  - id: mark-forbidden-f92a4940
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1360
    black: b12 d8 d13 d15 e8 e9 e10 e12 f10 f11 h8
    white: b8 b10 c7 c8 c14 d9 e7 e11 f9 g11 h10
    to_move: black
    answer: none
  - id: mark-forbidden-04359f8d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1370
    black: f9 g9 g10 h8 i7 i9 i10 j10 k7 k9 k11 k13
    white: f10 g7 g8 h9 h10 h11 i8 i11 j6 j7 j11 l12
    to_move: black
  - id: mark-forbidden-e961d99b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1370
    black: f10 f12 g5 g10 h8 h10 i7 i10 i12 k6 k7 k10 m5
    white: e10 f7 g6 g7 g8 g9 h9 i8 i11 j6 j7 j11 k8
    to_move: black
  - id: mark-forbidden-13bc3989
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1380
    black: e9 e12 g9 g10 h8 h10 j6 j7 k5 k9 l4
    white: f8 f9 g8 i5 i9 j5 j8 k6 k7 k8 m3
    to_move: black
  - id: mark-forbidden-1737fceb
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1380
    black: f6 f7 g7 g10 h6 h8 h10 i3 i4 i8 i9
    white: e5 f4 f10 g8 g9 g11 h7 h9 i10 j8 j10
    to_move: black
  - id: mark-forbidden-3699eb74
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1380
    black: f10 g7 g8 g10 h7 h8 i5 i7 j8 k6 k11
    white: e9 e10 f7 f9 i6 i8 i9 j5 j6 j7 k3
    to_move: black
  - id: mark-forbidden-7300bfe9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1380
    black: f9 f11 h6 h7 h8 h9 h11 i6 i8 i10 j8 j9 j13 k5 k10 k14
    white: f4 g6 g8 g11 g12 h5 h10 i9 j5 j7 j10 j11 k7 k8 l10 l11
    to_move: black
    answer: none
  - id: mark-forbidden-7772b80e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1380
    black: f6 g14 h8 h12 j10 k10 l12 l13
    white: f7 h13 i11 i12 j11 j12 j13 k12
    to_move: black
  - id: mark-forbidden-7ab7979c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul]
    rating: 1380
    black: d4 e5 g7 g8 g11 h5 h6 h8 h9 i9 j7 k5 k6 l8 n7
    white: f7 h7 h10 i6 i7 i8 j6 j8 j10 k7 k8 l6 l7 m7 n8
    to_move: black
  - id: mark-forbidden-1181d0be
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1390
    black: b8 c7 c8 c10 d9 e11 f9 g7 g9 h8 i5 i7 i10 k5 l4
    white: c9 d8 d10 e8 e9 e10 f7 f8 f10 g8 h5 h6 h7 h9 m3
    to_move: black
  - id: mark-forbidden-7cd8bac2
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1390
    black: e8 e9 e12 f9 g7 h8 h9 k9 l9
    white: d9 e7 e10 f6 f7 f8 g6 g8 h7
    to_move: black
  - id: mark-forbidden-8ad971e8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1390
    black: e7 f8 g9 h8 i6 i7 i9 i10 i11 i12 j9 j10 j12 l10 n12
    white: f7 g7 g8 h5 h6 h7 h9 h10 h11 i5 i13 j6 j11 k8 k11
    to_move: black
  - id: mark-forbidden-b27269b6
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1390
    black: d4 f6 h8 h9 i6 i10 j10 k9 l5
    white: g6 g8 i7 i8 i11 j7 j8 j11 k6
    to_move: black
  - id: mark-forbidden-c1192067
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1390
    black: e11 g5 g10 h4 h6 h8 h10 i8 i11
    white: f6 f10 f11 g9 g11 h11 i3 i10 j12
    to_move: black
  - id: mark-forbidden-f3ded776
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1390
    black: c8 c11 d8 e7 e9 e12 f10 f15 g11 g13 h8 h13
    white: a7 a8 b7 b9 c7 c9 c10 d7 d9 d11 g8 h12
    to_move: black
    answer: none
  - id: mark-forbidden-119cdd5d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1400
    black: d7 d10 e7 e10 f7 g7 h8 h10 i7 j12
    white: c7 f6 g5 g6 g8 h4 h9 i8 i9 i10
    to_move: black
  - id: mark-forbidden-155224ea
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1400
    black: e4 e6 f8 f10 g6 h8 h9 i11 j6 j12 k11
    white: e5 f6 g7 g10 h5 h11 i5 i6 j11 k12 k13
    to_move: black
  - id: mark-forbidden-1a385878
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1400
    black: f6 h6 h8 h10 h12 j8 k10 l9
    white: g5 g6 i7 i8 j7 j9 k8 k9
    to_move: black
  - id: mark-forbidden-3e3538df
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1400
    black: f10 h8 j6 k3 k7 l4 l6
    white: g5 i6 i8 j7 l7 l8 m7
    to_move: black
  - id: mark-forbidden-55475090
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three]
    rating: 1400
    black: e10 f8 f9 g7 g10 h8 j8 j9 k7 m10 n8 n9
    white: e9 f10 i9 j7 k8 k9 l8 l9 m8 m9 n10 o11
    to_move: black
  - id: mark-forbidden-de9716e5
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1400
    black: f9 g5 g7 h6 h8 i4 i6 i8 k5 l4
    white: e11 f8 f10 f11 g3 g9 g10 h7 h9 j8
    to_move: black
  - id: mark-forbidden-e1479a57
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1400
    black: d10 e9 e12 e13 f6 f10 f13 g6 g10 g11 h8
    white: c15 d8 f8 g7 g8 g9 g12 g13 h6 h12 i9
    to_move: black
  - id: mark-forbidden-54eb4762
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1410
    black: e8 f7 f9 g5 g7 g10 h8 i5 i6 i7 i9 k6
    white: d7 f6 g3 g9 h7 h9 h10 h11 i8 j6 j7 j10
    to_move: black
  - id: mark-forbidden-a7fd94ae
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul, false-three]
    rating: 1410
    black: e7 e10 f8 f9 f11 g9 h8 h9 i10 j8
    white: d9 f10 g10 g11 g12 h10 h11 i7 i9 i11
    to_move: black
  - id: mark-forbidden-b16ced94
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1410
    black: d8 e3 e4 e9 e10 f6 f7 f9 f11 g4 g5 g7 g9 h8 i7 k9
    white: d9 e5 e6 e7 e8 e11 f5 f8 f10 g6 g8 g10 g12 h7 h9 j6
    to_move: black
  - id: mark-forbidden-0c0533d1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1420
    black: d1 g4 h5 h8 j3 j7 k3 k7 l4 l5
    white: i5 i7 j4 j5 j6 k4 k5 k6 k8 m5
    to_move: black
  - id: mark-forbidden-1cef2e6b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1420
    black: c8 d11 e7 e9 f6 f7 f12 g6 g10 h7 h8 i7 i10 j6 k4 l3 m2
    white: d7 d9 e4 e8 e10 f8 f9 f10 f11 g7 g8 g9 h9 h10 k5 k10 n1
    to_move: black
    answer: none
  - id: mark-forbidden-69ecb6c9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1420
    black: f8 h8 h9 i7 i9 j7 j9 j10 k8 k9 m8 m9
    white: g7 g9 h5 h7 h10 i11 j6 k7 k10 k11 l7 m7
    to_move: black
  - id: mark-forbidden-3ab7a227
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1430
    black: g7 g8 h8 h10 i10 j7 k6 k10 k11
    white: e8 g9 g10 g11 j9 k8 k9 l7 l8
    to_move: black
  - id: mark-forbidden-e008c879
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1430
    black: g8 h6 h8 i8 i10 j5 k6 k7 m7
    white: f8 g10 h10 i9 j8 j9 k8 l8 m4
    to_move: black
  - id: mark-forbidden-e6155a08
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1430
    black: e8 g6 g8 g10 h7 h8 h9 j4 j8 j9
    white: d11 f11 g7 g9 h6 h10 i5 i7 i9 j5
    to_move: black
  - id: mark-forbidden-ee8888e9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1430
    black: e5 f9 g4 g6 g8 g9 h5 h8 j8 k6 k7 k8 l8
    white: f3 f7 f8 g10 h6 h7 h9 i4 i6 j5 j7 k9 m8
    to_move: black
  - id: mark-forbidden-2448a906
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1440
    black: e5 g5 g6 h6 h7 h8 i8 j1 j3 j5 j7 k6
    white: f4 f5 h5 h9 i4 i6 i7 j8 j9 j10 k8 l5
    to_move: black
  - id: mark-forbidden-449409de
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1440
    black: b10 c9 e11 f10 g11 g13 h8 h9 i11 k9 k10 m7
    white: e12 f8 f11 f12 g8 g9 g10 h10 h11 i8 i9 i10
    to_move: black
  - id: mark-forbidden-bbb12a2c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1440
    black: b8 d6 e7 f5 f7 g3 g7 h7 h8 i8 j7
    white: c8 d7 e6 g6 g8 g10 h6 h9 i10 j8 j9
    to_move: black
  - id: mark-forbidden-e58dac7b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1440
    black: d7 f8 g6 h7 h8 h9 i9 i10 k8 k10 l7 l9
    white: e7 e8 f6 f7 g7 g9 h6 h10 j10 k9 l13 m10
    to_move: black
  - id: mark-forbidden-22c6c3dc
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1450
    black: d6 d7 f7 g8 h7 h8 h9 i6 i9 j7 j12 k9 k11
    white: e6 f6 f9 g6 g9 h6 i8 i10 j5 j8 j9 j10 j11
    to_move: black
  - id: mark-forbidden-5907dd0a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1450
    black: b6 d4 f2 f4 f5 g7 h6 h8 h9 h10 h11 i7 i10 i11 j3 j5 j9 k5 k7 l3 l5
    white: e4 f3 f6 g6 g9 g12 h7 h12 i5 i8 i9 j4 j6 j7 j8 j10 k3 k6 k8 l4 n1
    to_move: black
  - id: mark-forbidden-7e22fee0
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1450
    black: f3 f5 f7 f9 g5 h6 h7 h8 i4 i9 j6 j7 k7
    white: d9 g4 g6 g7 g10 h3 h4 h5 h9 i5 i6 i7 i8
    to_move: black
  - id: mark-forbidden-b42fbf0d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, overline, double-three, foul, false-three]
    rating: 1450
    black: e7 f9 g7 g10 h8 h9 i11 j10 k8 k9 l10 l11 m7 m9 n6 n11
    white: e6 e8 f6 f7 f8 g8 g9 h7 h10 h11 h12 i8 i9 i10 l9 l12
    to_move: black
  - id: mark-forbidden-f3f86571
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1450
    black: h4 h6 h8 h10 i7 i9 j9 j11
    white: g9 h11 i8 i10 i11 i12 j10 k10
    to_move: black
  - id: mark-forbidden-0672841f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul, false-three]
    rating: 1460
    black: g9 g10 h8 i10 k9 k10 m10
    white: g8 h7 h9 i8 i9 j7 j9
    to_move: black
  - id: mark-forbidden-db1102dc
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1460
    black: g9 g10 h7 h8 h11 h12 i9 i10 i13 j10 k11 m9 m10 n8
    white: e9 f9 g7 h9 h10 i7 i8 i12 j7 j9 k15 l12 m8 m11
    to_move: black
  - id: mark-forbidden-3035ec20
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1490
    black: f6 h8 i8 j6 j10 j12 k10 l9 l12
    white: g6 h5 h6 h7 i5 i6 i7 i10 l10
    to_move: black
  - id: mark-forbidden-36584fd1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, four-three-three, foul, false-three]
    rating: 1490
    black: d9 f8 h4 h5 h7 h8 h9 i7 i8 j4 j6 j8
    white: e9 f9 g8 g9 h10 i4 i5 i6 i9 k5 k8 k9
    to_move: black
  - id: mark-forbidden-47f67119
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1490
    black: d7 e8 f6 f7 g9 g11 g12 h8 h10 h11 h13 i9 j8
    white: f4 f10 f12 g6 g7 g8 h9 h12 i7 i8 j6 j10 k7
    to_move: black
  - id: mark-forbidden-6ea8ca8b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1490
    black: e6 e7 f7 g6 g8 g10 h6 h7 h8 i7 i9 j4 k4 k6 k8 l6 l7
    white: d5 d7 e5 e8 f4 f6 f8 f9 g7 g9 h5 h9 i6 i8 j6 j7 l10
    to_move: black
  - id: mark-forbidden-9155c8b8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1500
    black: b5 b7 c5 c7 c9 c11 d9 e4 e6 e8 f8 f9 g7 h8 j9
    white: a12 d5 d8 e9 f5 f6 f10 g6 g8 g9 h6 h7 h9 i8 i9
    to_move: black
  - id: mark-forbidden-18b9eb60
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1510
    black: g9 h8 h9 i6 i8 i11 j10 k6 k10 l7 l9 l11 m10 o10
    white: g8 i4 i10 j7 j8 j9 j11 k7 k8 k9 k11 k12 m8 n9
    to_move: black
  - id: mark-forbidden-6cf01da1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, one-line-double-four, foul]
    rating: 1510
    black: f8 g6 g7 g8 g10 h4 h5 h7 h8 i7 i9 j5 k6 k7 l8 m5 m8 o3
    white: e8 f6 f7 g5 g9 h6 h9 h10 i4 i5 i6 i8 i10 j4 j6 j7 j10 l7
    to_move: black
  - id: mark-forbidden-2924e21a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, four-three-three, foul, false-three]
    rating: 1520
    black: f11 h7 h8 h10 i6 i8 i10 j6 j8 k7 l10
    white: e10 f9 f10 g8 g10 h9 i11 j9 k8 l4 l8
    to_move: black
  - id: mark-forbidden-3fca3b83
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1520
    black: f5 g5 g6 h6 h8 h9 i5 i8 i10 j3 j7 k2
    white: e6 e7 f4 f6 g10 h7 h10 i6 i7 i9 k6 k12
    to_move: black
  - id: mark-forbidden-6934598d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, nested]
    rating: 1580
    black: c4 d5 e3 e4 e7 f13 f14 g8 g11 h8 h9 i8 i11 k7
    white: c6 d3 d4 e2 f3 f4 f8 h7 h10 i7 i9 i10 j8 j9
    to_move: black
  - id: mark-forbidden-0c9f02a0
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1600
    black: b10 d7 d10 e9 e12 f5 f8 g6 g9 g10 h4 h6 h7 h8 h12 i5 i6 i7 j7 j14 k4 l3 l8 m2
    white: c11 e4 e7 f6 f7 f9 g5 g7 h5 h9 i2 i3 i4 i8 j3 j4 j6 j8 k3 k7 k8 l2 m1 n1
    to_move: black
  - id: mark-forbidden-4a1bff1d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, nested]
    rating: 1610
    black: f7 f8 h6 h7 h8 h9 h11 j4 j7 j8 k7 k11
    white: f9 g8 g10 h5 i6 i8 i10 j6 j9 k8 k9 k10
    to_move: black
