format: 1
title: Mark the fouls (4)
puzzles:
  - id: mark-forbidden-360f09fd
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1060
    black: d12 e11 g9 h8 i7
    white: g8 h9 j6 k7 k9
    to_move: black
  - id: mark-forbidden-84b08ee1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1060
    black: h8 h10 i8 i9 i10
    white: f8 g7 g9 h9 i7
    to_move: black
  - id: mark-forbidden-0fd4b216
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1070
    black: f10 g11 g12 h8 h9 j9
    white: e10 f7 f9 f11 g9 g10
    to_move: black
  - id: mark-forbidden-59fae76c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1070
    black: h8 i6 i8 j5 j9 k7
    white: i7 j6 j7 j8 k6
    to_move: white
  - id: mark-forbidden-692053fa
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1070
    black: g8 h8 h9 j8 k8 l8
    white: h7 h10 i9 j6 j10 m8
    to_move: black
  - id: mark-forbidden-9ec11eed
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1070
    black: e9 f10 g11 h8 h10 i11
    white: d8 f7 f8 f9 g9
    to_move: white
  - id: mark-forbidden-c875b918
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1070
    black: e8 e9 f7 f9 g9 h8
    white: f8 g6 g7 g8 h9 j6
    to_move: black
  - id: mark-forbidden-345d6947
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1080
    black: g7 h7 h8 j6 j7 k3 l4
    white: g6 h6 i5 i6 j4 j5 k4
    to_move: black
  - id: mark-forbidden-4de0a89c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1080
    black: e7 f7 g7 h8 i7 i8 j7
    white: d7 g8 g10 h9 i6 i9 j8
    to_move: black
  - id: mark-forbidden-65105a51
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1080
    black: g7 g8 h7 h8 i7 i8 i9
    white: f7 g10 h9 i6 j6 j8 j10
    to_move: black
  - id: mark-forbidden-72612f7f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1080
    black: h8 h12 i6 i9 i10 j6 k5
    white: e9 f10 g11 i11 j10 k6 k9
    to_move: black
  - id: mark-forbidden-94fcfad7
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1080
    black: h8 i7 i8 i9 j7 j8 k7
    white: g7 h10 i6 j11 k8 k9 l7
    to_move: black
  - id: mark-forbidden-c8a88c78
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1080
    black: f7 g8 h8 h9 i6 i9 j9
    white: e6 g6 g7 h6 h7 j6 k9
    to_move: black
  - id: mark-forbidden-d3eab7be
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1080
    black: h4 h5 h6 h8 h9 i7 i9
    white: g5 g7 h3 h10 i6 j6 j8
    to_move: black
  - id: mark-forbidden-f3839c41
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1080
    black: g8 h8 h10 i7 j9 j10 j11
    white: f8 g7 g9 h7 i8 j12
    to_move: white
  - id: mark-forbidden-31651e83
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1090
    black: f6 f10 g6 g10 h8 h9 h11 i10
    white: e6 f7 f8 f9 f11 g7 g8 g9
    to_move: black
  - id: mark-forbidden-4570ab98
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1090
    black: e8 f8 h8 i6 i8 j7 j8 k9
    white: g7 h7 h9 i7 i9 j9 k6 k8
    to_move: black
  - id: mark-forbidden-b15f6e1f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1090
    black: f6 g7 h8 i8 i9 k9 k11 l12
    white: e5 g6 h6 h7 i6 i7 j7 j8
    to_move: black
  - id: mark-forbidden-c59f6751
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1090
    black: f11 g9 h7 h8 h10 h11 h12 i7
    white: f9 f10 g7 g10 g11 g12 h13 j6
    to_move: black
  - id: mark-forbidden-00aade10
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1100
    black: e10 f10 h8 h10 i10 j9 j10 j11 k11
    white: g9 h9 h11 i9 i11 j8 j12 k10 k12
    to_move: black
  - id: mark-forbidden-0c0f0d5b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1100
    black: e8 g8 g9 g11 h8 i12 j12 j13 k14
    white: f8 f9 f12 g6 g7 h10 i7 i8 l15
    to_move: black
  - id: mark-forbidden-40cf285f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1100
    black: f8 g6 g9 g10 h6 h8 i5 i9 k10
    white: f6 f10 h7 h9 h10 i6 i7 i8 j9
    to_move: black
  - id: mark-forbidden-954c412d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1100
    black: f7 f8 g8 g9 g10 h8 h10 i7 i8
    white: e7 e8 f10 g7 h6 h7 i9 j8
    to_move: white
  - id: mark-forbidden-9c5d674e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1100
    black: d6 e6 g6 g10 h6 h8 h9 i6 k9
    white: f9 g7 g8 g9 h5 h7 h10 i5 j6
    to_move: black
  - id: mark-forbidden-bf8117aa
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1100
    black: f7 g8 h8 i8 i9 j7 j10 k7 l10
    white: g7 h7 i7 j8 j9 k6 k9 k11
    to_move: white
  - id: mark-forbidden-c86b019c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1100
    black: h6 h8 h10 i10 j9 j10 l8 l10 m10
    white: f7 g10 i7 i8 i9 j8 k8 k9 l9
    to_move: black
  - id: mark-forbidden-d8a96aef
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1100
    black: d11 e9 e11 e12 f9 h7 h8 i5 j8
    white: f8 f10 g7 g9 h6 h9 i6 i7 i8
    to_move: black
  - id: mark-forbidden-02547e49
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1110
    black: h6 h8 i5 i8 j6 j7 l6
    white: i6 i7 i9 j4 j8 k7
    to_move: white
  - id: mark-forbidden-19c90caa
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1110
    black: g5 h8 h9 j7 j9 k6 k9 l6 l9 m9
    white: g7 h6 h7 i7 i8 j6 j8 k7 k8 n9
    to_move: black
  - id: mark-forbidden-51bd0f53
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1110
    black: f5 g4 g5 h3 h8 i7 k6 k8
    white: e6 g6 h5 h9 i2 i6 i8 j7
    to_move: black
  - id: mark-forbidden-5e77495f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1110
    black: d11 e6 e11 f8 g7 g9 h6 h8 h10 i9
    white: e7 e9 e10 f7 f9 f10 g8 g10 h9 j10
    to_move: black
  - id: mark-forbidden-6baeb9eb
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1110
    black: g7 h8 h9 j8 k7 k8 l8 m8
    white: h5 h6 h7 h10 i6 i7 j7 n8
    to_move: black
  - id: mark-forbidden-6bcf39d8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1110
    black: e5 g4 g5 g6 g7 h8 i6 i8 j6 j8
    white: f8 g3 g8 h6 h9 i5 i7 i9 j7
    to_move: white
  - id: mark-forbidden-6cdeba9a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1110
    black: h8 i6 i10 j6 j7 j8 j10 j11
    white: g7 g9 h6 h7 i7 i8 i9 j5
    to_move: black
  - id: mark-forbidden-a5d02905
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1110
    black: e5 g7 h6 h8 i4 i5 i6 j6 j7 j9
    white: f7 f8 h7 i3 i7 i8 j5 j8 k6 k8
    to_move: black
  - id: mark-forbidden-a5d44f44
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1110
    black: g6 g8 g9 h6 h8 i6 i7 j7
    white: g5 g10 h9 i8 i9 i10 j6 k8
    to_move: black
  - id: mark-forbidden-cbd4d23a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1110
    black: f10 g8 g9 h8 h10 i8 j9
    white: e11 f8 h11 i7 i10 j8 j10
    to_move: black
  - id: mark-forbidden-e123e0f6
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1110
    black: g9 h5 h8 i8 i9 i10 j7 j11 k8 l8
    white: f10 h9 h10 i11 j8 j9 j10 k6 k7 k9
    to_move: black
  - id: mark-forbidden-f33351d8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1110
    black: f7 g5 g8 h6 h8 i8 j8 k5 l4 l10
    white: e6 e7 f5 f6 f8 g6 g7 h7 h9 k8
    to_move: black
  - id: mark-forbidden-f3fd63cc
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1110
    black: g9 h8 h9 h10 i9 i11 j10
    white: f8 f9 g11 h11 j8 k6 k11
    to_move: black
  - id: mark-forbidden-082d18e6
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1120
    black: h8 i7 i9 j6 j8 k7
    white: g9 j9 j10 k9 l6 m9
    to_move: black
  - id: mark-forbidden-21aa3f93
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1120
    black: g5 g8 g10 h5 h7 h8 i5 i6 i8 k6 k8
    white: f5 f8 f9 g6 g7 g9 h6 i7 j5 j8 j9
    to_move: black
  - id: mark-forbidden-41737e4d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1120
    black: g7 g9 h7 h8 h9 h11 h12 i10
    white: f7 f10 g8 g10 h6 i11 j9 j11
    to_move: black
  - id: mark-forbidden-4a5c71c9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1120
    black: f7 f9 g9 g12 h8 h9 h10 i8 j7
    white: e7 g7 g10 h7 h11 i7 i9 i10 i11
    to_move: black
  - id: mark-forbidden-9e84d05f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1120
    black: f7 h8 i9 j9 j11 j12 k10 k11
    white: g8 h9 i5 i8 i10 i11 i12 l10
    to_move: black
  - id: mark-forbidden-a8b1871d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1120
    black: g9 g10 h8 i7 i9 i10 j8 k8 l6
    white: f10 h9 h10 j6 j9 j10 k6 k7 k9
    to_move: black
  - id: mark-forbidden-c39137ca
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1120
    black: g7 h6 h7 h8 i6 i10 j5 l5 l6 m8 n9
    white: f6 g5 g6 g8 h5 h9 i5 i7 i8 i9 k4
    to_move: black
  - id: mark-forbidden-dff03d07
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1120
    black: f6 f7 f9 f10 f11 h8 i6 j7 j9
    white: f12 g7 g9 h7 h9 i7 i8 i9 j8
    to_move: black
  - id: mark-forbidden-fa218c02
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1120
    black: g6 g9 h7 h8 i5 i6 i9 j7 k8 m10 n11
    white: g5 g7 g8 h4 h5 h6 h9 i4 i8 j5 j6
    to_move: black
  - id: mark-forbidden-28317937
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1130
    black: e5 f5 g4 g7 g8 h5 h6 h8 i7 i8 j7 k7
    white: f6 f8 g9 h7 i5 i6 i9 j6 j8 k6 k8 l7
    to_move: black
  - id: mark-forbidden-31f2d4ae
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1130
    black: g9 h7 h8 i5 i8 i9 k4 l3 l5
    white: f8 f9 g6 g7 g8 h6 h9 j8 j10
    to_move: black
  - id: mark-forbidden-3d41f5df
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1130
    black: f9 f10 g8 h8 h10 i7 i10 j9 j10 k10
    white: f7 f8 g7 g9 h7 h9 i8 i9 j6 l10
    to_move: black
  - id: mark-forbidden-67861ae3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1130
    black: d13 f8 f9 f10 f11 g8 g10 h8 h9 i7 i8 j9
    white: e8 e10 f7 f12 g9 h7 h10 i10 j6 j7 j8 j10
    to_move: black
  - id: mark-forbidden-6ba75d10
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1130
    black: d7 e7 e8 g7 g9 h7 h8 i7 i9 j8
    white: f6 f8 f10 g8 h6 h9 i5 j6 j7 j10
    to_move: black
  - id: mark-forbidden-0b12bde4
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1140
    black: f7 f8 g5 g9 h8 h10 i8 i13 j9 k11 l10
    white: e7 f6 g7 g8 h6 h7 h9 i7 i9 j8 k9
    to_move: black
  - id: mark-forbidden-1aa6f07d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1140
    black: e8 f7 g4 g6 g8 h6 h8 i3 i6 i7 j6
    white: d9 f6 f8 g7 g9 g11 h7 i8 j8 k5 k6
    to_move: black
  - id: mark-forbidden-41951492
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1140
    black: g8 g10 g11 g12 g13 h7 h8 h9 i10 k7 k8
    white: f7 g6 g14 h6 h10 h11 i8 i9 j8 j9 k10
    to_move: black
  - id: mark-forbidden-8975891e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1140
    black: h7 h8 i6 i7 i8 j6
    white: g9 i5 i9 i11 j7 j8
    to_move: black
  - id: mark-forbidden-9a75fa0f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1140
    black: f8 g7 g9 h8 i7 i8
    white: g6 g8 g10 h7 j6 j8
    to_move: black
  - id: mark-forbidden-b467ea6b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1140
    black: d8 f8 g7 g8 g11 h7 h8 i8 j10 k7 k9
    white: g6 h6 h9 h10 i7 i9 j7 j8 j9 l7 l8
    to_move: black
  - id: mark-forbidden-02112393
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1150
    black: f10 h6 h7 h8 i7 j8 j10
    white: e10 g9 g10 h5 h10 i10 k9
    to_move: black
  - id: mark-forbidden-27a2f4c9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1150
    black: e9 f6 f8 f9 g5 g9 h7 h8 i9 i11 j9
    white: f10 g6 g7 g8 h6 h10 i6 i7 i8 j8 j10
    to_move: black
  - id: mark-forbidden-5065c2cc
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1150
    black: e8 f6 f7 f8 g4 g5 g9 h7 h8 j6 k7 l7
    white: e5 e6 e7 f5 f9 g6 g7 g8 h6 h9 k6 l8
    to_move: black
  - id: mark-forbidden-95fb3f71
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, foul]
    rating: 1150
    black: f11 h5 h6 h8 h9 h10 h12 i9 i10 i12 j9 k11
    white: f10 g8 g11 h11 i8 i11 j8 j10 j11 j12 k9 k10
    to_move: black
  - id: mark-forbidden-af8e7546
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1150
    black: f8 f9 g6 g7 g8 h6 h8
    white: e8 e9 f7 g5 g9 h10 i9
    to_move: black
  - id: mark-forbidden-b8f5f091
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1150
    black: e7 f5 f7 f9 g10 h8 h10 h11 h12 i8 i10 i11
    white: e8 f10 f11 g7 g8 g11 g12 g13 h9 i9 i12 j10
    to_move: black
  - id: mark-forbidden-be4c4d3d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1150
    black: h8 i8 j5 j6 k5 k6 k7
    white: g8 h7 i6 i7 j8 k4 k10
    to_move: black
  - id: mark-forbidden-e7da7658
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1150
    black: g7 h8 h9 i6 i8 i9 j8 j10 k8 k9
    white: f6 g8 g9 g10 h7 i7 j7 k11 l8
    to_move: white
  - id: mark-forbidden-f8ca65e2
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1150
    black: h5 h7 h8 h9 i7 j9 j10
    white: h6 h10 i8 i10 i11 j7 j11
    to_move: black
  - id: mark-forbidden-2bbe804a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1160
    black: e9 e10 f7 f11 g7 g11 h8 h10
    white: e7 f8 f9 f10 g8 g9 g10 h9
    to_move: black
  - id: mark-forbidden-58ad0fb5
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1160
    black: g11 h8 h10 h11 h12 i7 i9 j8
    white: f12 h9 h13 i11 j7 j10 k7 k9
    to_move: black
  - id: mark-forbidden-6783ecfc
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul]
    rating: 1160
    black: f8 f12 g8 g11 h7 h8 h10 k9
    white: e8 e13 h6 h9 i6 k10 k11 k12
    to_move: black
  - id: mark-forbidden-7535eae9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1160
    black: e7 g6 h5 h8 i5 i6 i7 j7 j9 l5 l6 l7
    white: f7 g4 g7 g8 g9 h6 h7 i4 i8 j8 k7 l4
    to_move: black
  - id: mark-forbidden-a576f70c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1160
    black: c13 e13 g13 h8 h10 h11 i8 i10 i12 j9 k9 k11 l10 n7 n11
    white: g10 h9 h12 i9 i11 j8 j10 j11 j12 k8 k10 l9 l11 m8 m10
    to_move: black
  - id: mark-forbidden-a8618ab3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1160
    black: e7 f6 f8 g8 h6 h8 h11 i7 j10 k9
    white: e8 f7 g7 g10 h7 h9 h10 i9 i10 j9
    to_move: black
  - id: mark-forbidden-b36ee442
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1160
    black: e9 f7 f9 g7 h8 i7
    white: e10 g8 h7 h9 i9 i10
    to_move: black
  - id: mark-forbidden-c2711462
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1160
    black: g8 g9 h8 h9 i6 i11
    white: f11 g10 i7 i8 i9 i10
    to_move: black
  - id: mark-forbidden-008b3c9b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1170
    black: e8 g9 h8 h9 h10 i9 i10
    white: f7 g6 h5 h11 i6 i11 j9
    to_move: black
  - id: mark-forbidden-00e6e77d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul]
    rating: 1170
    black: e8 f9 f10 g7 h6 h8 i8 j9
    white: g9 g10 h7 h9 i7 i9 j8 k9
    to_move: black
  - id: mark-forbidden-47fa4a84
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1170
    black: c10 e7 f8 f9 g4 g8 h5 h8 i5
    white: d9 e8 f7 f10 g5 g6 g7 g9 i8
    to_move: black
  - id: mark-forbidden-86f81611
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1170
    black: g9 h8 h10 i8 i10 j5 j7
    white: g8 h7 h9 i6 j8 j9 k9
    to_move: black
  - id: mark-forbidden-a0896f6d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1170
    black: f7 g5 g6 g9 h7 h8 i7 i8 j6
    white: f5 f10 g7 g8 h5 h9 j9 k5 k7
    to_move: black
  - id: mark-forbidden-b141488b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1170
    black: g6 g7 h8 i5 i6 i8 j9
    white: g9 h5 h7 i4 i7 j5 j8
    to_move: black
  - id: mark-forbidden-e3ae2cb8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1170
    black: h6 h7 h8 i7 j5 j7 k6
    white: g7 g8 h9 i4 i5 i8 k5
    to_move: black
  - id: mark-forbidden-e47f4458
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1170
    black: d7 e5 f4 f7 h3 h6 h8 i5 j6
    white: e6 f5 g4 g5 h4 h5 h7 i4 i7
    to_move: black
  - id: mark-forbidden-005196f8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1180
    black: f4 h5 h6 h8 h9 i5 i6 j6 j7 k7
    white: g4 g9 h4 h7 i4 i7 i9 k6 k9 l8
    to_move: black
  - id: mark-forbidden-054ee1ee
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1180
    black: e11 f9 g7 h7 h8 h9 h10 i10
    white: f8 f11 g8 g10 g11 h6 h11 i12
    to_move: black
  - id: mark-forbidden-24bed7e1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1180
    black: g6 g8 h8 h11 i7 i9 j7 j11 j14 k10 k11 k14 m11 n10
    white: f7 g7 g9 g10 h7 h9 i8 i10 i11 j8 j9 j10 k8 l11
    to_move: black
  - id: mark-forbidden-30dc76b8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1180
    black: e12 e13 f9 f10 g12 h8 h11 i8 i11
    white: f11 f12 g9 g10 g11 h9 h10 j7
    to_move: white
  - id: mark-forbidden-67f2018d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul]
    rating: 1180
    black: c8 e7 f7 g8 h8 h9 i9 j5 k4
    white: d8 e6 e8 e9 f6 f8 g9 i8 i10
    to_move: black
  - id: mark-forbidden-7af98326
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1180
    black: d8 f7 g6 g7 g8 g9 h4 h8 i5 i7 i9 i11 j7 j11 k6
    white: e7 f6 f8 f9 f10 g4 g5 g10 h5 h6 h7 i6 j5 j6 j10
    to_move: black
  - id: mark-forbidden-a0ed6fb0
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1180
    black: f7 f9 g10 g11 h8 h11 i9 i11 j7 k10
    white: e8 f8 g7 h7 h10 i7 i10 i12 j10 j11
    to_move: black
  - id: mark-forbidden-e45e25c6
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1180
    black: f8 f10 g9 g10 h8 h10 i9
    white: e11 h9 i7 i10 i11 j8 k6
    to_move: black
  - id: mark-forbidden-f456a0f6
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1180
    black: e11 f8 f9 g8 g10 h7 h8 h11
    white: d9 d10 e8 e9 e10 g7 h9 i8
    to_move: black
  - id: mark-forbidden-0c977061
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1190
    black: e9 f8 f9 f10 g9 g10 h7 h8
    white: d9 e11 f7 g7 g11 h9 h10 i7
    to_move: black
  - id: mark-forbidden-bd35213f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul]
    rating: 1190
    black: f9 g5 g6 g7 h8 h10 i9 i10 i11 j13
    white: f6 g4 g10 g11 h11 i8 i12 j8 j10 k8
    to_move: black
  - id: mark-forbidden-c8b7d0fb
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul]
    rating: 1190
    black: e9 f10 f12 g8 h8 h10 i11 j9 j11 k11
    white: f8 f9 g9 g10 h9 i10 j10 j12 k10 l11
    to_move: black
  - id: mark-forbidden-e0451f85
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1190
    black: f6 f9 g8 h8 h10 i9 i11 j10 j12 k10 k14
    white: g7 g9 g10 h11 h12 i10 i12 j11 j13 k11
    to_move: white
  - id: mark-forbidden-fe8b0c8a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul]
    rating: 1190
    black: e8 f8 g7 g11 h4 h5 h8 i8 j8 l9 n8
    white: d8 g10 h9 i6 i7 j7 j9 k8 k9 l8 m8
    to_move: black
  - id: mark-forbidden-2aa055bf
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul]
    rating: 1200
    black: f12 h8 i6 i9 i10 j5 j7 j8 j9 j10
    white: g7 h7 h9 i7 i8 j11 k5 k6 k9 k11
    to_move: black
  - id: mark-forbidden-3d5fa0e6
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1200
    black: f9 f10 g7 g11 h8 h9 i8 i11 j8 j10
    white: g8 g9 g10 h7 h10 h12 i9 i10 k8 k9
    to_move: black
  - id: mark-forbidden-9a6f1879
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1200
    black: e9 g10 g11 h8 h10 h12 i9 j10 j11
    white: e8 e10 e11 f10 f12 g7 h9 i10 j12
    to_move: black
  - id: mark-forbidden-a4b58697
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1200
    black: f9 g7 h7 h8 h10 h12 i10 j8 j9
    white: g9 h6 h9 h11 i7 i9 i11 j10 k9
    to_move: black
  - id: mark-forbidden-b2e3698a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1200
    black: h8 i9 i10 j6 j7 j8 k7 l6 l7 l9
    white: h10 i7 i8 j5 j10 k6 k10 l10 m5 m7
    to_move: black
  - id: mark-forbidden-e180e1c4
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1200
    black: h6 h8 i6 i7 j6 j8 k7
    white: e11 f9 g5 g9 i5 k5 k6
    to_move: black
  - id: mark-forbidden-7654c1f4
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul]
    rating: 1210
    black: d7 g8 g9 g10 h8 h11 i7 i9 j6 j7 l4
    white: f8 f10 g7 g11 h7 h10 i6 i8 i10 i11 k7
    to_move: black
  - id: mark-forbidden-93782049
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul]
    rating: 1210
    black: g11 h6 h8 i4 i7 i8 j6 j7 k3 l2 l5
    white: f6 f11 g9 g10 h7 h9 j5 k5 k7 l6 m1
    to_move: black
  - id: mark-forbidden-c19c836b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul]
    rating: 1210
    black: d7 f5 h2 h3 h4 h6 h7 h8 i4 i9 i10
    white: e7 e8 f6 f7 f8 g7 g8 h1 h9 i6 j10
    to_move: black
  - id: mark-forbidden-0b00c6b9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1220
    black: e10 e11 e12 f7 f8 f9 f11 g8 g11 g12 g13 h8 h10 i11
    white: d11 e8 e13 f6 f10 g7 g9 g14 h9 h11 h13 i8 j6 j8
    to_move: black
  - id: mark-forbidden-14b20bea
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul]
    rating: 1220
    black: g8 h6 h7 h8 h9 i7 i8 i11 j5 j7
    white: f8 g6 g7 g9 g11 h5 h10 i6 k6
    to_move: white
  - id: mark-forbidden-4559f2ed
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul]
    rating: 1220
    black: f11 g7 h6 h8 h9 h12 i8 i9 i10 i11 j7 j9 l10
    white: f6 f8 g8 g9 g10 h7 i7 i12 j8 j10 k6 k9 k10
    to_move: black
  - id: mark-forbidden-649a3bac
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1220
    black: g6 g7 g9 h6 h8 h9 i9 j8 k7
    white: g8 g11 h7 i8 j7 j9 j10 j11 l6
    to_move: black
  - id: mark-forbidden-74fb795b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1220
    black: f6 g5 g6 g7 h5 h8 i5 i6 j7 k6 k10
    white: g8 h7 i7 i8 i9 j5 j6 j8 j9 k8 l11
    to_move: black
  - id: mark-forbidden-b1391a18
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul]
    rating: 1220
    black: d12 e11 f14 g9 g10 g13 h8 h10 i7 i9 k10
    white: e13 f7 f12 g6 g7 g8 g11 h7 h11 j6 j8
    to_move: black
  - id: mark-forbidden-c6190806
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1220
    black: e10 f7 f10 g9 g10 g11 h7 h8 h9 i8 j6 j10 k7 k9
    white: d10 e11 f8 f9 f11 g8 h6 h10 i7 i9 i10 j7 j8 j9
    to_move: black
  - id: mark-forbidden-26cf78ee
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1230
    black: f8 f10 g9 g10 h8 h9 h10 i7
    white: e7 e10 e11 f6 h11 i11 j6 j8
    to_move: black
  - id: mark-forbidden-97150e73
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1230
    black: d12 e9 f10 g9 g10 g11 h7 h8 h9 h10 i8 i11 j9 j10 k9
    white: d8 e10 e11 f8 g8 h6 h11 i7 i9 i10 j7 j8 k10 k11 l8
    to_move: black
  - id: mark-forbidden-be900ed9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1230
    black: f9 g6 g7 h6 h7 h8 i7 j4 j9
    white: f7 f8 f10 h5 i8 j5 j6 j7 j8
    to_move: black
  - id: mark-forbidden-0ff4c9f9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1240
    black: g6 h7 h8 i7 i10 k6 l5
    white: g8 g9 h6 h9 j6 l6 n3
    to_move: black
  - id: mark-forbidden-2833f9b7
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1240
    black: e4 f9 g7 g9 g10 g11 h5 h8 h11 i10 j5 j9 j13 k6
    white: e8 f5 g6 g8 g12 h7 h9 i6 i8 i9 i12 j6 j7 k8
    to_move: black
  - id: mark-forbidden-2a291461
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1240
    black: e11 f10 g7 g8 g9 g11 h6 h8 i9
    white: d12 f6 f9 g6 g10 h7 i6 i7 j10
    to_move: black
  - id: mark-forbidden-2e77914d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, four-three-three, foul]
    rating: 1240
    black: e10 f5 f9 h8 h10 i6 i8 j8
    white: d11 g9 i7 i9 j5 j6 k7 k8
    to_move: black
  - id: mark-forbidden-4909746d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul]
    rating: 1240
    black: g6 g10 h8 h9 i8 i9 i11 j8 k7 k9 k10 l10 m11
    white: f11 g7 g8 g9 g11 h11 i7 j11 k6 k8 k11 l6 n12
    to_move: black
  - id: mark-forbidden-858a3667
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1240
    black: f6 f11 g5 g7 h8 i5 i6 i9 i10 j6 j7
    white: e5 f7 g10 h6 h9 i7 i8 j8 j10 k6 k7
    to_move: black
  - id: mark-forbidden-95f50ac0
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul]
    rating: 1240
    black: e9 f8 g10 h5 h8 h9 i6 i8 i9 j6 j8 k10
    white: f9 f11 g8 g9 h10 i7 i10 i11 j7 j9 j10 j11
    to_move: black
  - id: mark-forbidden-9c747006
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1240
    black: e6 f8 g8 g9 h8 i9 j8
    white: e8 f12 g7 g10 i7 i8 l6
    to_move: black
  - id: mark-forbidden-105b175f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1260
    black: e6 e8 f8 h8 h9 i11 k13
    white: e7 i7 i8 j6 j7 k5 k6
    to_move: black
    answer: none
  - id: mark-forbidden-36bfb4b4
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1260
    black: e7 f5 g7 g8 h6 h8 i7
    white: f6 f7 g5 g11 h4 h7 i9
    to_move: black
  - id: mark-forbidden-8cca8fda
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1260
    black: f10 g9 g10 h8 h9 i9 j8
    white: f8 f9 h10 i7 j9 k7 l8
    to_move: black
  - id: mark-forbidden-6570264a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1270
    black: e7 f4 h8 h9 h10 i7 j12 l5
    white: g7 g8 h11 i8 i9 i10 j7 k6
    to_move: black
    answer: none
  - id: mark-forbidden-7d16a8d5
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1270
    black: d5 e7 e8 f5 f9 f10 g6 g7 g11 h8 h10
    white: b7 c8 d6 d7 d8 e6 e9 f6 f7 f8 g9
    to_move: black
  - id: mark-forbidden-f1e15492
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul]
    rating: 1270
    black: e9 e10 e12 g4 g6 g9 g10 h6 h8 i3 i5 i6 i7 j5 j9 k6 l4
    white: f6 g5 h4 h5 h7 i4 i8 j4 j6 j7 j8 k4 k5 k8 l5 l6 l7
    to_move: black
  - id: mark-forbidden-0ef71f7e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul, false-three]
    rating: 1280
    black: b6 c7 d9 f8 f9 f10 g9 h8 j10
    white: e10 e11 f11 g8 g10 g12 h10 i7 i10
    to_move: black
  - id: mark-forbidden-189cc04a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1280
    black: h5 h8 h11 i6 i7 i11 j5 j7
    white: f8 f9 g4 g9 h10 i8 k8 l3
    to_move: black
  - id: mark-forbidden-1fb60f6b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1280
    black: f5 f7 g7 g8 h8 h9 h10 i4
    white: e6 e7 f3 f9 h7 h11 i8 i10
    to_move: black
  - id: mark-forbidden-3317cc08
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1280
    black: f9 f12 f14 g9 h8 i6 j7 k6 m6
    white: g6 g7 g8 h5 h9 i8 j8 k8 l5
    to_move: black
    answer: none
  - id: mark-forbidden-51e88d0d
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1280
    black: f7 h6 h8 i5 i7 j6 j7 j8
    white: f8 g5 g9 j5 j9 j10 k5 k9
    to_move: black
  - id: mark-forbidden-54581fe3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1280
    black: f8 f13 h8 h9 h11 j8 j9 j11
    white: h10 i9 j5 j6 j7 j10 k6 k11
    to_move: black
    answer: none
  - id: mark-forbidden-bc58cfbb
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, four-three-three, foul]
    rating: 1280
    black: c13 d11 d12 e10 f7 f10 f11 g9 g10 h8 h11 k13
    white: d9 d10 d13 e9 e12 g11 g12 h9 h10 i7 i11 j12
    to_move: black
  - id: mark-forbidden-bf3cf877
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1280
    black: d7 d8 e6 f4 f8 g7 g9 h4 h5 h8 i6 i7
    white: e7 e8 e10 f5 f6 f7 f9 f10 g5 g6 h6 j6
    to_move: black
  - id: mark-forbidden-fcbc710f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, double-three, foul, false-three]
    rating: 1280
    black: h8 j6 j8 k8 k9 n10 o10
    white: i8 k6 k7 l8 l9 m9 n9
    to_move: black
  - id: mark-forbidden-513c57b8
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1290
    black: f6 g6 g9 h5 h8 j7 k6
    white: d6 f7 i4 i7 j5 j6 k5
    to_move: black
  - id: mark-forbidden-59663fc6
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul]
    rating: 1290
    black: g8 g10 g12 h8 i5 i9 i12 j8 j9 j10 k6 k7 l6 n4 o3
    white: h7 h10 i6 i7 i8 j5 j6 j7 j11 j12 k5 k10 k11 l5 m6
    to_move: black
  - id: mark-forbidden-98049515
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1290
    black: f8 g6 g7 h8 j8 l8
    white: e7 e8 f6 f7 h6 k7
    to_move: black
  - id: mark-forbidden-9a08b964
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, four-three-three, foul]
    rating: 1290
    black: e9 f8 f9 g8 g9 h8 h10 h12 i8 i13 j7 j9 k7
    white: d9 e7 e8 h7 h9 i9 i10 i11 i12 j6 j8 k6 l7
    to_move: black
  - id: mark-forbidden-b90e9459
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1290
    black: h8 i6 i7 j8 k8 n8
    white: g6 g8 h6 h7 j7 k9
    to_move: black
  - id: mark-forbidden-d3b55e4c
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul]
    rating: 1290
    black: c11 d8 d9 e4 f7 f10 g7 g8 g11 h5 h7 h8 h10 i9 k11 l10 l12 m12
    white: d10 e7 e9 f6 f8 f9 f12 g9 g10 h9 i6 i7 j8 k9 l11 m11 m13 n11
    to_move: black
  - id: mark-forbidden-dd3e1731
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1290
    black: c7 c10 d7 d9 f6 g6 g7 h7 h8
    white: d6 e5 f5 g8 g9 i7 i8 j6 k5
    to_move: black
    answer: none
  - id: mark-forbidden-005b0353
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, double-three, foul, false-three]
    rating: 1300
    black: g13 h8 h10 i8 i12 j7 j11 k8 l10 m9 o9
    white: f13 i9 i10 i11 j8 j9 j10 j12 k10 k11 l11
    to_move: black
  - id: mark-forbidden-1f621fff
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1300
    black: g9 h4 h6 h8 h10 i7 l6
    white: f7 f10 g5 i6 i11 j6 k6
    to_move: black
  - id: mark-forbidden-24da8e5f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1300
    black: g7 g9 h8 i7 i8 i11 i12 j5 k11 l12
    white: f10 g5 g11 h7 h10 i6 j6 j7 j11 m13
    to_move: black
    answer: none
  - id: mark-forbidden-2b4aa8a9
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1300
    black: g10 h7 h8 i6 i9 j8 j9 j11 l12 m13
    white: f12 g7 g8 i7 i8 j7 k8 k9 l6 n14
    to_move: black
    answer: none
  - id: mark-forbidden-60167124
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul, false-three]
    rating: 1300
    black: e8 f8 f9 f10 h7 h8 i6 i9 j8 k6 k7
    white: f5 f7 g7 g10 h6 h10 i7 i8 j6 j7 l6
    to_move: black
  - id: mark-forbidden-86737b70
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1300
    black: f7 f9 g6 h8 h9 h10 i9 j7 j10 l11 m12
    white: e8 f8 f12 g7 g8 g9 h7 i7 i8 k11 l6
    to_move: black
  - id: mark-forbidden-8abeb6d6
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1300
    black: h7 h8 i9 j5 j7 j9 j11
    white: h4 h5 h6 h9 i6 i7 i8
    to_move: black
  - id: mark-forbidden-9eb148af
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1300
    black: e8 f4 f6 f7 g9 g11 h8 h10 j6 j8
    white: f5 f10 f12 g5 g6 g10 h6 h9 i6 i7
    to_move: black
    answer: none
  - id: mark-forbidden-ab80cec0
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, double-three, foul, false-three]
    rating: 1300
    black: h8 j6 j7 k8 m9 n8 n10 o9
    white: k5 k7 l6 l7 m6 m7 m8 o11
    to_move: black
  - id: mark-forbidden-b6ac29bc
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1300
    black: d1 f3 f7 g5 h5 h8 j7
    white: g6 g7 h6 h7 i7 j5 j8
    to_move: black
  - id: mark-forbidden-eb635ed3
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul, false-three]
    rating: 1300
    black: g5 h4 h6 h7 h8 i6 i7 j7 k5 k6
    white: f4 g7 g8 h5 h9 i8 j8 j9 k7 k8
    to_move: black
  - id: mark-forbidden-f090cc1a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1300
    black: b9 c9 d10 f8 f9 g9 h6 h8 i7 j7
    white: a9 b8 f7 f10 g8 h4 h10 i9 i11 j6
    to_move: black
    answer: none
  - id: mark-forbidden-25926f12
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1310
    black: g11 h8 h11 i9 k11 l7 m3 m5 n8 o4
    white: e13 f11 g7 i11 j10 k7 l6 l10 o8 o9
    to_move: black
    answer: none
  - id: mark-forbidden-2a98dd86
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1310
    black: d4 e6 e8 g7 g11 h5 h8 h10 i7
    white: f8 g8 g9 g10 i4 i5 i6 i9 j6
    to_move: black
    answer: none
  - id: mark-forbidden-38f6bf48
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1310
    black: e7 e10 g7 g9 h3 h4 h5 h8 h12 i7 i10
    white: e5 f8 f10 g8 g10 h2 h9 h10 h11 j6 k11
    to_move: black
    answer: none
  - id: mark-forbidden-5425fbfa
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1310
    black: e10 f8 f10 f13 g12 h7 h8 h10 j9 j13 k8
    white: d6 f9 f11 g8 g10 g11 h6 j10 j11 j12 l7
    to_move: black
    answer: none
  - id: mark-forbidden-8177261f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1310
    black: d6 g6 g7 h5 h8 i7 i9 j8 j9
    white: e6 e11 f6 h6 h9 i8 j10 k5 k9
    to_move: black
  - id: mark-forbidden-839126b7
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1310
    black: h8 h9 i7 i8 i9 j8 j10
    white: f11 g7 g8 h7 i10 k8 k11
    to_move: black
  - id: mark-forbidden-9fe255bb
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1310
    black: e8 f6 f7 f8 g5 g8 h8 h10 i7 j9 l7
    white: d8 e7 f5 f9 g6 g7 g9 h6 h12 i6 i8
    to_move: black
  - id: mark-forbidden-a0031e50
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1310
    black: g4 g6 g8 g11 h7 h8 i7 k8 l8
    white: h4 h5 h6 h9 i4 i5 i6 j3 j7
    to_move: black
    answer: none
  - id: mark-forbidden-b1954657
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1310
    black: e6 f8 g6 g7 g10 g11 h8 i8 k7
    white: c6 e9 f7 h7 h9 i6 i7 j7 j8
    to_move: black
    answer: none
  - id: mark-forbidden-c6aac4de
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1310
    black: g10 g12 h8 h9 h10 i9 i12 j8 j9 j12 k10 k11 k13 l11 l12 m7 n8
    white: f10 g9 g11 h7 h11 i8 i10 j10 k7 k8 k9 l8 l14 m8 m12 m13 n12
    to_move: black
  - id: mark-forbidden-d5200fa5
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1310
    black: f9 h6 h7 h8 h9 j5 j8 k6 k8 l6 m6
    white: g7 g9 h5 h10 i7 i8 j7 l7 l8 n4 n6
    to_move: black
    answer: none
  - id: mark-forbidden-e1cdd92b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1310
    black: e6 e8 f7 f10 g6 h8 h10 h13 i10 j11 k11
    white: e5 e7 f6 f8 f9 g7 g9 g10 h5 j10 k12
    to_move: black
    answer: none
  - id: mark-forbidden-f71652ab
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1310
    black: g6 h7 h8 h11 i7 i10 k7 k8 l5 l6 m6 m8
    white: g7 h6 h9 h10 i6 i8 i9 j6 k6 m5 n7 o8
    to_move: black
    answer: none
  - id: mark-forbidden-ff39b43e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1310
    black: f4 f8 f11 g6 h4 h5 h7 h8 h9 h10 i6 i9 j5 j8 j11
    white: e11 g4 g5 g7 g8 g11 h6 h11 i5 i7 i8 i11 j6 k6 k7
    to_move: black
  - id: mark-forbidden-884a3bc5
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1320
    black: f2 f4 g2 h1 h8 i6 j2 k5 k6 l5 m2
    white: g1 g3 g6 h2 i1 j5 k3 k4 l3 m4 m6
    to_move: black
    answer: none
  - id: mark-forbidden-96a2f37b
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1320
    black: e13 f12 g9 h8 i9 j8 j11 j12 j13 k12 k13 l14
    white: h9 i7 j9 j10 j14 k9 k10 k11 k14 l12 m15 n15
    to_move: black
    answer: none
  - id: mark-forbidden-b6bf4492
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul]
    rating: 1320
    black: d8 f7 f8 f9 f10 g6 g10 h8 i6 i7 i9 j7 j8 k10
    white: e5 e7 e10 f6 f11 g5 g7 g8 g9 h6 h7 h9 i8 j9
    to_move: black
  - id: mark-forbidden-faa84e48
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1320
    black: f9 f10 f11 g10 h8 i9 j8 k5 k8 k9
    white: f8 f12 g7 g8 g11 h7 h10 k7 k10 l9
    to_move: black
    answer: none
  - id: mark-forbidden-0437e23a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1330
    black: f8 g7 h6 h8 i7 i9 i11 i12 j6 k8 l8
    white: e9 f6 g8 g9 h4 h10 i5 j10 k5 l9 m8
    to_move: black
    answer: none
  - id: mark-forbidden-2b3a04f1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1330
    black: e7 f7 f10 g9 g15 h8 h13 h14 h15 j11 j14
    white: c5 d7 e11 g7 h11 h12 i7 i11 i14 i15 k13
    to_move: black
    answer: none
  - id: mark-forbidden-2bc51ec1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1330
    black: c6 c8 e7 f7 g6 g8 h4 h8 i5 i6 k6 l8 m9
    white: c4 c10 e6 e8 f5 f6 f8 g5 g9 h5 h7 i7 i8
    to_move: black
    answer: none
  - id: mark-forbidden-355a5618
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1330
    black: e9 f7 g7 g8 g9 h6 h8 i8 i9 k9
    white: e6 f6 f8 f10 g6 g10 h7 i7 j8 j10
    to_move: black
  - id: mark-forbidden-44b280ce
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1330
    black: f7 g8 g12 h6 h8 i9 j7 j9 j10 j11 k12 k13 n10
    white: f8 g6 g7 g9 h7 i6 i7 i8 j8 j12 k9 k10 k14
    to_move: black
    answer: none
  - id: mark-forbidden-4518fa1a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, double-four, foul, false-three]
    rating: 1330
    black: e8 f8 g6 g7 g9 h8 i6
    white: d10 h9 h10 i9 i10 j4 j9
    to_move: black
  - id: mark-forbidden-730650e4
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1330
    black: e10 g9 g10 h8 i8 i9 i10 k10
    white: g7 g8 h9 i7 i11 j6 j8 k5
    to_move: black
  - id: mark-forbidden-76e51b4f
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, double-three, foul, false-three]
    rating: 1330
    black: f5 g5 h3 h4 h8 i1 i2 j3 k2
    white: f3 f4 f6 g1 g2 g3 g4 h1 h2
    to_move: black
  - id: mark-forbidden-a0d31b80
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1330
    black: f9 f10 h8 h9 j5 j6 j9 k3 k5 l3 l8
    white: h7 h10 i5 i8 j7 j8 k8 l4 l5 m3 n1
    to_move: black
    answer: none
  - id: mark-forbidden-c22393ab
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, one-line-double-four, foul]
    rating: 1330
    black: e9 f5 g7 g9 h8 i4 i6 i9 j9 m9
    white: f6 f7 f8 g6 h5 h6 h7 i7 i8 j10
    to_move: black
  - id: mark-forbidden-c377d014
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1330
    black: h8 h10 i7 i9 i12 j9 j11 j13 j14 k11 l11
    white: f10 g7 g11 h7 h9 h11 i10 i11 j8 m11 n13
    to_move: black
    answer: none
  - id: mark-forbidden-c3f3823a
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-three, foul, false-three]
    rating: 1330
    black: f5 f6 g5 g8 h6 h8
    white: d4 e7 h4 h5 i7 j10
    to_move: black
  - id: mark-forbidden-ead42547
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1330
    black: e3 g5 h6 h8 i5 i8 j8 j9 j10 k5 k10 l8 m3
    white: g6 g10 g11 h7 h10 i9 i10 j7 j11 k8 k9 l10 l11
    to_move: black
    answer: none
  - id: mark-forbidden-f854ce5e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1330
    black: d7 e10 f7 g11 h3 h8 h10 i3 i6 i7 i12 k6 l7 m8
    white: e7 e8 e9 f8 f9 f10 g3 g8 g10 h7 h11 i9 l4 n9
    to_move: black
    answer: none
  - id: mark-forbidden-11b868e0
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1340
    black: g6 g8 h6 h8 i6 i7 i8 i9 j10 k6 l9 m4 m10 n3
    white: e4 f6 f8 g5 g7 g9 g10 h9 i5 i10 j6 j8 k10 k11
    to_move: black
    answer: none
  - id: mark-forbidden-21d65b43
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [edge, foul, false-three]
    rating: 1340
    black: f4 g1 g2 g8 h2 h3 h8 i9 j3 k7
    white: f1 f2 f3 g11 h1 h4 i2 i4 j10 m5
    to_move: black
    answer: none
  - id: mark-forbidden-32ccf144
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1340
    black: h8 h10 i7 i9 j8 j10 j11 j13 k9 k12 m8
    white: g7 g9 g11 h6 h7 i10 k7 k10 k11 l10 l11
    to_move: black
    answer: none
  - id: mark-forbidden-7855b6e1
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [double-four, foul, false-three]
    rating: 1340
    black: d9 e5 e8 e9 f4 f6 f7 f9 g5 g9 h7 h8 i5 j7 j8
    white: c9 c10 d6 e6 e7 f8 g6 g7 g8 g10 h6 h9 i6 i7 i8
    to_move: black
  - id: mark-forbidden-7b306695
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1340
    black: f9 f12 g9 g10 h8 h10 i12 j9 k9 k11 l12 m8
    white: f8 f10 g7 g13 h11 i10 i11 j11 k10 l9 l11 m12
    to_move: black
    answer: none
  - id: mark-forbidden-96b15161
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1340
    black: e12 f10 f11 g6 g9 g12 g13 g14 h8 h9 j7 k10
    white: d9 e11 f13 g7 g8 g15 h6 h7 h13 i7 i8 j9
    to_move: black
    answer: none
  - id: mark-forbidden-98c2381e
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [foul, false-three]
    rating: 1340
    black: f9 g7 g10 h8 h9 h12 h13 i8 i10 j9 k10 l10
    white: f10 f11 g8 g9 h7 h14 i6 i12 j7 j8 j11 l11
    to_move: black
    answer: none
  - id: mark-forbidden-a3c38f69
    task: mark-forbidden
    rules: renju
    size: 15
    themes: [overline, double-three, foul, false-three]
    rating: 1340
    black: f7 g5 g6 h3 h5 h8 j3 j6 k2 l5
    white: e8 f5 i5 i7 j4 j5 j7 k4 k5 l1
    to_move: black
