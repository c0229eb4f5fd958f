format: 1
title: Mark the defences (1 of 1)
puzzles:
  - id: mark-defences-eaf881be
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 750
    black: h9 i9 j7 j9 k8
    white: h6 i8 i10 j8
    to_move: white
  - id: mark-defences-159dfabd
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 780
    black: e11 g7 h7 h8 i8 k7
    white: g8 g9 h9 i7 i9 j8
    to_move: black
  - id: mark-defences-1cbbcaa7
    task: mark-defences
    rules: exact-five
    size: 19
    themes: [open-three, block-three]
    rating: 780
    black: h8 i7 j7 k7
    white: i8 i9 j6
    to_move: white
  - id: mark-defences-0199fbf1
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 790
    black: f7 g9 h7 h8 j8 j9
    white: g7 g8 h6 i7 i8 i9
    to_move: black
  - id: mark-defences-2b86e333
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 810
    black: f6 g9 h8 i7
    white: g7 g10 j10
    to_move: white
  - id: mark-defences-5e7a7585
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 810
    black: e10 f9 f11 g12 h8
    white: f10 g8 g10 h11
    to_move: white
  - id: mark-defences-9f17e8e2
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 810
    black: f6 f7 f8 g5 i7
    white: e7 g7 g8 h6
    to_move: white
  - id: mark-defences-4a06b531
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 820
    black: e8 f10 f11 g8
    white: d9 e9 e10 f9
    to_move: black
  - id: mark-defences-6ed1ccd2
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 820
    black: f5 g4 g5 g6 h6
    white: f6 h5 h7 i7
    to_move: white
  - id: mark-defences-2d10e456
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 840
    black: h8 i8 i9 j10
    white: e8 i7 j8
    to_move: white
  - id: mark-defences-2fc9e287
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 840
    black: f8 g7 h6 h8 i6 i10
    white: g6 g8 h7 i7 i9
    to_move: white
  - id: mark-defences-32fb6423
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 840
    black: e8 f9 f10 i9
    white: d10 e9 e10 f8
    to_move: black
  - id: mark-defences-480553d9
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 840
    black: g7 h8 i10
    white: g10 h9 i8
    to_move: black
  - id: mark-defences-75f4ed57
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 840
    black: e7 e8 f6 g5 g8 i10
    white: e6 f7 f8 g6 g7
    to_move: white
  - id: mark-defences-86e9253a
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 840
    black: i7 i8 i10 j8 k9
    white: i9 j7 k7 k8
    to_move: white
  - id: mark-defences-bc55c69f
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 840
    black: h8 i8 j9 k10
    white: i9 i10 j8
    to_move: white
  - id: mark-defences-f85ac463
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 840
    black: e8 e10 f11
    white: d7 e7 f7
    to_move: black
  - id: mark-defences-ff15fe32
    task: mark-defences
    rules: renju
    size: 19
    themes: [open-three, block-three]
    rating: 840
    black: h10 i11 j10 j12 k10
    white: i10 k9 k11 l9
    to_move: white
  - id: mark-defences-7944d65e
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 860
    black: f8 g7 g8 g9 h9 h10 h11 i8 j9
    white: f9 f10 g6 g10 h8 h12 i9 i10
    to_move: white
  - id: mark-defences-d91042b4
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 860
    black: f6 f8 h8 i5 i9
    white: h7 i6 i7 i8
    to_move: white
  - id: mark-defences-a2736879
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 870
    black: h8 i7 i9
    white: i11 j10 k9
    to_move: black
  - id: mark-defences-a7a2e347
    task: mark-defences
    rules: freestyle
    size: 19
    themes: [open-three, block-three]
    rating: 870
    black: i6 i8 k7 l6 l7
    white: j7 j8 j9 k8 l8
    to_move: black
  - id: mark-defences-ad762ed2
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 870
    black: g9 h8 h10 i5 i7 j6 j9 j10 k7 k11
    white: f10 h7 i9 i11 j8 k5 k8 k9 k10
    to_move: white
  - id: mark-defences-fee79e51
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 870
    black: f6 g5 h4 h7
    white: h6 i6 i7
    to_move: white
  - id: mark-defences-0b90f8ba
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 880
    black: e7 f8 g6 g7 g9 h7 h9 i6 i7 j8
    white: f5 f7 g5 g8 h6 h8 i8 i9 j7
    to_move: white
  - id: mark-defences-210a1e60
    task: mark-defences
    rules: renju
    size: 19
    themes: [open-three, block-three]
    rating: 880
    black: g5 g7 h6 i7 j10
    white: f8 g9 h7 h8
    to_move: white
  - id: mark-defences-97fa8556
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 880
    black: g6 g9 k10
    white: j6 j8 j9
    to_move: black
  - id: mark-defences-99be8356
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 880
    black: e11 h11 i7
    white: e8 f8 h8
    to_move: black
  - id: mark-defences-9fbd1ff5
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 880
    black: i11 j9 j11 k8 k10 l9 l10 l11
    white: i8 i10 i12 j8 k9 l12 m10
    to_move: white
  - id: mark-defences-a0a2a826
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 880
    black: f7 f9 g8
    white: g6 h7 i8
    to_move: black
  - id: mark-defences-b15ed60a
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, block-three]
    rating: 880
    black: f9 f10 g11 h9 h10 h11 i9 j11
    white: f11 g9 g10 h7 h12 i10 j9
    to_move: white
  - id: mark-defences-3acc564e
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 890
    black: h8 h10 i9 j7 j9 k8
    white: i8 i10 i11 j8 j10 k9
    to_move: black
  - id: mark-defences-0ba7a1c6
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 900
    black: f10 g7 g9 h8 j10
    white: f7 g8 h7 i9
    to_move: white
  - id: mark-defences-63ee3f28
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 900
    black: g7 h5 h6 h8
    white: g5 g8 h7 i6
    to_move: black
  - id: mark-defences-71f4de04
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 900
    black: f8 g6 g9 h8
    white: f6 h9 i8 j7
    to_move: black
  - id: mark-defences-830de213
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, block-three]
    rating: 900
    black: e9 f8 g7 g9 h9 i8
    white: g8 g10 h8 h10 i9
    to_move: white
  - id: mark-defences-36001157
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 910
    black: h8 i7 k6
    white: h7 i8 k10
    to_move: black
  - id: mark-defences-362f764c
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 910
    black: h7 j5 j7 j8
    white: g7 g8 k8
    to_move: white
  - id: mark-defences-42f9415c
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 910
    black: c8 e8 f6 f8 g5 g6 h7
    white: d9 e7 f5 f9 g7 h6
    to_move: white
  - id: mark-defences-476f05ea
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 910
    black: f12 i9 i10 i12
    white: f9 g11 g12
    to_move: white
  - id: mark-defences-75e2bf03
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 910
    black: e6 f5 i6
    white: f9 h9 i9
    to_move: black
  - id: mark-defences-8462bb67
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 910
    black: g8 h9 i8
    white: j5 j7 j8
    to_move: black
  - id: mark-defences-8fb2fc1b
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 910
    black: g9 i8 j7 j8
    white: h6 i7 j6 k6
    to_move: black
  - id: mark-defences-90f2f27e
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 910
    black: g10 h10 i9
    white: f7 h9 i10
    to_move: black
  - id: mark-defences-9ba70946
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 910
    black: f7 f9 g7
    white: f8 g8 i8
    to_move: black
  - id: mark-defences-baac62d8
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 910
    black: h8 h10 i9 i10 k7
    white: h9 i11 j10 k8
    to_move: white
  - id: mark-defences-cfb93841
    task: mark-defences
    rules: freestyle
    size: 19
    themes: [open-three, split-three, block-three]
    rating: 910
    black: h13 i12 k10 k11
    white: h11 k12 l11
    to_move: white
  - id: mark-defences-d72fa97f
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 910
    black: g9 h10 i7
    white: h8 i8 k8
    to_move: black
  - id: mark-defences-ab8a697a
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 920
    black: h7 h8 k7
    white: h11 j9 k8
    to_move: black
  - id: mark-defences-d156ab17
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, foul, block-three]
    rating: 920
    black: e6 f9 g7 h6 h8 i7 i10
    white: f7 f8 g8 g9 h7 h9 h10
    to_move: black
  - id: mark-defences-f12efc7f
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 920
    black: f10 g8 g9 h7 h11 j7
    white: f9 g10 h9 i7 i8 i10
    to_move: black
  - id: mark-defences-6ace7b5a
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 930
    black: e4 e5 e6 f3 f4 f6
    white: e3 e7 f5 g3 g4 g6
    to_move: black
  - id: mark-defences-28b0f495
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 940
    black: e5 e6 e8 f9 g7 h4 h8 h9 i6 i7 i8 j3 j5 j8
    white: d6 f6 f7 g5 g6 g8 h5 h7 i4 i5 i9 j6 j7
    to_move: white
  - id: mark-defences-9b5ebedf
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 940
    black: f11 h8 i7 i8
    white: g7 g11 i9 j8
    to_move: black
  - id: mark-defences-49574b57
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 950
    black: g9 g10 h10 j10
    white: h8 i7 i8 i10
    to_move: black
  - id: mark-defences-5f0b2bab
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 950
    black: i6 j7 k10 l9
    white: i5 j5 j6
    to_move: white
  - id: mark-defences-7dfaffa6
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 950
    black: h9 h11 i10 i11
    white: g8 g10 g11 h10
    to_move: black
  - id: mark-defences-ca072bc8
    task: mark-defences
    rules: renju
    size: 15
    themes: [open-three, block-three]
    rating: 950
    black: f8 g6 g9 g10 h7 h8 h9 i6 i7 i8 j4 j5 j7 k4 k9 l6 l8
    white: f5 f10 f11 g7 g8 h6 h10 i5 i10 j6 j8 j9 k5 k6 k7 k8 l3
    to_move: black
  - id: mark-defences-593028be
    task: mark-defences
    rules: exact-five
    size: 19
    themes: [open-three, split-three, block-three]
    rating: 970
    black: i10 j9 j10
    white: i7 j7 l7
    to_move: black
  - id: mark-defences-e9aad3b6
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 980
    black: f8 f9 g7 g10 h8
    white: e8 g9 j7 j8 j10
    to_move: black
  - id: mark-defences-d56dab22
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 990
    black: e8 e9 f8 g7 h7 h9 i8
    white: d10 e6 f7 f9 g6 g8 h6
    to_move: black
  - id: mark-defences-e68dc8c0
    task: mark-defences
    rules: exact-five
    size: 19
    themes: [open-three, split-three, block-three]
    rating: 1000
    black: l8 l10 m9 m10
    white: i8 i12 k10 l9
    to_move: black
  - id: mark-defences-3542902e
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [open-three, split-three, block-three]
    rating: 1020
    black: g8 g11 h6 h8 h9 i7 i10 j6 j9 k7 k8 k10
    white: g9 h7 h11 i5 i6 i8 i9 j7 j8 j11 k5
    to_move: white
  - id: mark-defences-c132a722
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1310
    black: g6 h6 h7 i5 i7 i9 j7 j8
    white: g5 g7 h5 i6 i8 j5 j6
    to_move: white
  - id: mark-defences-dc311227
    task: mark-defences
    rules: renju
    size: 15
    themes: [stop-fork]
    rating: 1340
    black: g9 h7 h8 h9 h11 i8 i10 j8
    white: g7 g8 g10 h6 h10 i9 j11
    to_move: white
  - id: mark-defences-5045d7e4
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1360
    black: g5 g6 g7 h5 h8 i6
    white: f6 g8 h7 j5 k5
    to_move: white
  - id: mark-defences-bdacecf5
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-fork]
    rating: 1360
    black: f8 f9 g8 h8 h9 i10
    white: e8 g9 g10 h10 j11
    to_move: white
  - id: mark-defences-d7e7f8ce
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-fork]
    rating: 1360
    black: e8 f7 f8 g7 g8 g9
    white: e7 e9 f9 g10 h8
    to_move: white
  - id: mark-defences-220540f0
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [which-block, stop-fork]
    rating: 1860
    black: d3 e4 e7 f3 f5 f6 g4 g5 g6 i7
    white: c2 d8 e5 e6 f4 f7 g7 h7 k7
    to_move: white
  - id: mark-defences-57989b0f
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-fork]
    rating: 1370
    black: g6 h9 i8 j8 k7
    white: h6 j6 j7 k8 l6
    to_move: black
  - id: mark-defences-5e914e66
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-fork]
    rating: 1370
    black: f6 f7 g8 h7 h9 i6 i7 j7 j8
    white: e6 f5 f9 g7 h8 i8 k6 k7
    to_move: white
  - id: mark-defences-9cb0e503
    task: mark-defences
    rules: renju
    size: 15
    themes: [stop-fork]
    rating: 1370
    black: g7 g9 h8 h10 i7 i8 i9 j6 j8
    white: f10 g11 h7 i5 i10 j10 k5 k8
    to_move: white
  - id: mark-defences-1d3ab9a4
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-fork]
    rating: 1380
    black: b9 d8 d9 d10 e5 e7 e10 f5 f9 f10 f11 g8 g9 g10 h6 h12
    white: c8 c10 d7 d11 e8 e9 e12 f6 f7 f8 f12 g7 g12 h7 h8 h10
    to_move: black
  - id: mark-defences-688a967e
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-fork]
    rating: 1380
    black: h5 h6 h7 i6 i8 j5 j6 k5 k6 k7
    white: f9 g6 g8 h4 i5 i7 j7 k8 l6
    to_move: white
  - id: mark-defences-0fb760d1
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1390
    black: g9 g10 g11 h11 i10
    white: f9 g8 h10 i11
    to_move: white
  - id: mark-defences-29642ec9
    task: mark-defences
    rules: exact-five
    size: 19
    themes: [stop-fork]
    rating: 1390
    black: i10 j9 k9 k10 k11
    white: j10 j11 k12 l11
    to_move: white
  - id: mark-defences-b5d5a019
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-fork]
    rating: 1390
    black: e5 e9 f5 f7 g5 g6
    white: d5 e4 e6 f6 i8
    to_move: white
  - id: mark-defences-90613c59
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1400
    black: g9 h8 i8 i9 i10 j8 j10
    white: g7 h9 h10 i11 j9 k8
    to_move: white
  - id: mark-defences-f56b4391
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1400
    black: g7 g9 h7 h9 i7 i8 j8 j10 k8 k9
    white: f7 g8 h6 h8 i9 i10 j7 j9 k10
    to_move: white
  - id: mark-defences-2e281018
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [which-block, stop-fork]
    rating: 1820
    black: d7 e7 f8 f10 g8 h9 i6
    white: e8 e9 e10 f7 f9 g9 g10
    to_move: black
  - id: mark-defences-a5285d5a
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1410
    black: f9 g9 h8 h9 h10 i8 i11 j9
    white: f8 f10 g8 g10 h11 i9 i10
    to_move: white
  - id: mark-defences-a5bbcac4
    task: mark-defences
    rules: renju
    size: 15
    themes: [stop-fork]
    rating: 1410
    black: f10 g5 g9 h7 h8 i8 i9 j9
    white: e11 f9 g6 g7 g8 h10 j8
    to_move: white
  - id: mark-defences-b7cb2316
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1410
    black: f6 g4 g6 h5 h6 h7
    white: e6 f5 f7 g5 h4
    to_move: white
  - id: mark-defences-cb541850
    task: mark-defences
    rules: renju
    size: 15
    themes: [stop-fork]
    rating: 1410
    black: g7 h6 h8 i6 i8 j9
    white: h7 i7 i9 j6 j7 j8
    to_move: black
  - id: mark-defences-2ddc3393
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-fork]
    rating: 1420
    black: h8 h9 h10 i8 i10 j8
    white: g10 h11 i5 i9 k8
    to_move: white
  - id: mark-defences-46afd20b
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1420
    black: f7 i7 i8 j5 j6 j8 l9
    white: g6 h6 h7 i6 j7 j9 k8
    to_move: black
  - id: mark-defences-7972d209
    task: mark-defences
    rules: renju
    size: 15
    themes: [which-block, stop-fork]
    rating: 1850
    black: f9 f10 g9 g10 g11 h8 h9 i8
    white: f11 g8 h7 h10 i7 i9 i10
    to_move: white
  - id: mark-defences-ee635d9d
    task: mark-defences
    rules: renju
    size: 15
    themes: [which-block, stop-fork]
    rating: 1860
    black: f9 g7 g9 h8 h9 h10 i8
    white: e9 f8 f10 g8 g10 h7
    to_move: white
  - id: mark-defences-37159c5b
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-fork]
    rating: 1430
    black: f7 f9 g6 g8 h8
    white: g7 h7 h9 i7 i8
    to_move: black
  - id: mark-defences-44a7886d
    task: mark-defences
    rules: renju
    size: 15
    themes: [stop-fork]
    rating: 1430
    black: g7 g10 h7 h8 h9 h10 i7 i9 j9
    white: f6 f7 g9 h6 h11 i8 i10 k9
    to_move: white
  - id: mark-defences-edc2c874
    task: mark-defences
    rules: freestyle
    size: 19
    themes: [stop-fork]
    rating: 1430
    black: g7 h7 i12 j7 j9 k7 k9 l8 l10
    white: h8 i7 i9 j8 j10 k8 l7 l9 m9
    to_move: black
  - id: mark-defences-f1f05579
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1430
    black: c7 d8 e9 f8 f9
    white: b6 d9 f6 g5
    to_move: white
  - id: mark-defences-fd37fcb3
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1430
    black: f12 g10 g11 g12 h10 h12 i11
    white: e13 f7 g9 h11 i10 i12
    to_move: white
  - id: mark-defences-86478ec8
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1440
    black: e8 f7 f9 g7 g10 h8 i9
    white: d7 g8 h9 i5 i8 j10
    to_move: white
  - id: mark-defences-a359f45c
    task: mark-defences
    rules: renju
    size: 15
    themes: [stop-fork]
    rating: 1440
    black: f7 f9 g9 h8 h9 i7 j9
    white: e7 g8 h7 i8 i9 j6
    to_move: white
  - id: mark-defences-cb5de448
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1440
    black: g8 h8 h9 i8 j7 k8 k9
    white: g10 h7 i6 i7 j8 j9
    to_move: white
  - id: mark-defences-d8ffb6db
    task: mark-defences
    rules: renju
    size: 15
    themes: [stop-fork]
    rating: 1440
    black: h8 h9 h10 i8 j6 k6 k8
    white: h11 i9 i10 j7 j8 k10
    to_move: white
  - id: mark-defences-d861c795
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [which-block, stop-fork]
    rating: 1840
    black: e8 e9 f8 g8 g10 h9
    white: d8 e7 f7 f9 g9
    to_move: white
  - id: mark-defences-1dd15d08
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-fork]
    rating: 1460
    black: f8 g7 g9 g10 g11 h7 h10 i8 i10
    white: f9 f10 g8 h8 h9 i9 i11 k10
    to_move: white
  - id: mark-defences-4b5ba142
    task: mark-defences
    rules: renju
    size: 15
    themes: [stop-fork]
    rating: 1460
    black: h8 i6 i7 j5 k6 k7
    white: j6 j7 j8 k5 k8 l7
    to_move: black
  - id: mark-defences-79bc3e30
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [which-block, stop-fork]
    rating: 1820
    black: f10 h9 i8 j6 j8 j10 k8 k9
    white: g9 g10 h8 i7 i9 j7 j9
    to_move: white
  - id: mark-defences-b152553f
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [which-block, stop-fork]
    rating: 1940
    black: e8 e10 f6 f7 g7 h9 i8 j5
    white: f9 g6 g8 h6 h7 h8 i6 j7
    to_move: black
  - id: mark-defences-fdf65006
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1460
    black: g6 g7 h5 h8 i6 i7 j7
    white: h6 h7 i5 i8 j6 k8
    to_move: white
  - id: mark-defences-1220c582
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-fork]
    rating: 1470
    black: c7 d6 e8 f6 h7 i8 i9 i10
    white: d7 e7 f7 f8 g6 g7 i7 i11
    to_move: black
  - id: mark-defences-985f2c16
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1470
    black: e7 e11 f6 f9 f10 g6 g7 g8 j7
    white: e8 e9 e10 f7 f8 f11 g9 g10
    to_move: white
  - id: mark-defences-5a096ad8
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-fork]
    rating: 1480
    black: g7 g8 g10 h9 i7 i9 j8 j9
    white: g9 h6 h7 h8 i6 i8 j7 k9
    to_move: black
  - id: mark-defences-842f7fbb
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1480
    black: f6 f8 f10 g5 g10 h5 h6 h7 h9 i7 i8 i9
    white: f4 f5 f9 g6 g7 g8 g9 h8 h10 i6 j7
    to_move: white
  - id: mark-defences-8c674155
    task: mark-defences
    rules: renju
    size: 15
    themes: [stop-fork]
    rating: 1480
    black: h8 h13 i10 j10 j12 k7 k11
    white: h9 h10 h11 h12 i9 i11 j11
    to_move: black
  - id: mark-defences-9ade949c
    task: mark-defences
    rules: renju
    size: 15
    themes: [stop-fork]
    rating: 1480
    black: h8 i6 i7 i8 j7 j8
    white: g8 g9 h7 h10 i5
    to_move: white
  - id: mark-defences-e23eb2f9
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1490
    black: d8 d10 e7 e12 f9 f10 g9 g11 h9 i6
    white: e8 e9 e10 e11 f6 f8 g8 g10 h10 i9
    to_move: black
  - id: mark-defences-f443ef78
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1490
    black: e8 e9 e10 f9 f10 f11 g9 h10 j7 j8
    white: e11 f8 g8 g10 g11 h8 h9 i8 i11
    to_move: white
  - id: mark-defences-50c8216b
    task: mark-defences
    rules: renju
    size: 15
    themes: [stop-fork]
    rating: 1500
    black: f4 f8 g4 g5 g6 g7 g10 h7 h8 h9 i9 j7 j8
    white: f5 f6 f7 g3 g8 g9 h4 h6 h10 i7 i8 j5
    to_move: white
  - id: mark-defences-5cb056c3
    task: mark-defences
    rules: renju
    size: 15
    themes: [stop-fork]
    rating: 1500
    black: g7 g10 h8 h10 h11 h12 i12 j11
    white: e7 f6 f9 g11 h9 i10 i11
    to_move: white
  - id: mark-defences-1fdbf224
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1510
    black: d4 d5 e3 e6 f4 f5 g3 g5 g6 h5 h6 h7 h8 i6 j7 k7
    white: d2 e4 e5 f3 f6 f7 g4 g7 g8 h4 h9 i5 i7 j6 j9 k8
    to_move: black
  - id: mark-defences-c95d1ed8
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-fork]
    rating: 1510
    black: e9 f10 g8 g10 h7 h8 h9 h10 i5 i9 j8 j9
    white: f8 f9 g7 g9 h6 h11 i8 i10 j10 k7 k9
    to_move: white
  - id: mark-defences-f4a6796b
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [which-block, stop-fork]
    rating: 1850
    black: g9 h6 h7 h10 i6 i8 j8 k5
    white: h8 i7 j5 j6 j7 k6 k7 k8
    to_move: black
  - id: mark-defences-97a96d3d
    task: mark-defences
    rules: freestyle
    size: 19
    themes: [stop-fork]
    rating: 1520
    black: f9 i7 i8 i9 j5 j7 j8 j9 k10 l11 m11
    white: g8 h7 i6 i10 j6 j10 k9 l9 m8 m12
    to_move: white
  - id: mark-defences-642210ed
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1530
    black: g6 h4 h5 h6 h7 i4 i7 j4 j6 k5
    white: g4 g5 h3 h8 i5 i6 j3 j5 l4
    to_move: white
  - id: mark-defences-2081e76a
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-fork]
    rating: 1540
    black: c9 d8 d10 e8 f7 f11 g9 h8 h10 i9 i10 j7 j9
    white: d9 e9 e11 f6 f8 f9 f10 g6 g7 g10 g11 h9 i8
    to_move: black
  - id: mark-defences-a1917fc2
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-vcf]
    rating: 1540
    black: j7 j8 k4 k9 l7 m6 n3 n9 o5
    white: j6 k5 k6 k7 l5 l6 m4 n5 n6
    to_move: black
  - id: mark-defences-e209ee31
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-vcf]
    rating: 1550
    black: h10 h11 i11 j10 j11 k8 k12 l9 l10 m12
    white: g9 g11 h8 j8 j9 k9 k10 l11 l12 m10
    to_move: black
  - id: mark-defences-5991e754
    task: mark-defences
    rules: renju
    size: 15
    themes: [foul, stop-vcf, trap]
    rating: 1570
    black: b6 e8 f7 f8 g9 h8 i8
    white: c7 d8 e7 e9 g6 g7 g8
    to_move: black
  - id: mark-defences-df815d45
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-fork]
    rating: 1570
    black: e9 f9 g8 g9 g10 h6 h7 h12 i7 i9 i10 j7
    white: e10 f8 g7 h8 h9 h10 h11 i6 i8 i11 j9
    to_move: white
  - id: mark-defences-11b51910
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-vcf]
    rating: 1580
    black: d6 e6 e8 e9 f5 f7 g5 g6 g7 h7 h8 h10 i9 j6 j8
    white: d7 d9 e4 e5 e7 f6 f8 f9 g8 g9 h9 i7 j10 k7
    to_move: white
  - id: mark-defences-a69ce3a3
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-vcf]
    rating: 1580
    black: d6 e5 e7 e9 f4 f7 g3 g8 g9 h4 h5 h7 i6 i8 i9 j4 j7 j8 k5 k9 l6 l7 l8 m7
    white: c7 e6 f6 f8 f9 g4 g5 g6 g7 h2 h6 h8 i3 i5 i7 j5 j6 j10 k6 k7 k8 l5 n8
    to_move: white
  - id: mark-defences-4294ff77
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-vcf]
    rating: 1590
    black: h5 i6 i10 j6 j7 j8 k7 l7
    white: g4 h9 j5 j9 k6 k8 m7
    to_move: white
  - id: mark-defences-65a1a814
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-vcf]
    rating: 1600
    black: e6 e7 f5 f6 f7 f8 g4 g8 h7
    white: d5 f4 f9 g6 g7 h3 h8 j11
    to_move: white
  - id: mark-defences-a1dbdb3e
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-vcf]
    rating: 1600
    black: f7 g6 h6 h7 h8 i6 i8 j8
    white: f5 f6 f8 g7 h5 i7 k8
    to_move: white
  - id: mark-defences-f5914aa4
    task: mark-defences
    rules: renju
    size: 15
    themes: [foul, stop-vcf, trap]
    rating: 1600
    black: e4 f9 g4 h6 h8 i4 i5 i7
    white: f5 f7 g5 g6 g7 h5 h7 i6
    to_move: black
  - id: mark-defences-2563b7b2
    task: mark-defences
    rules: renju
    size: 15
    themes: [foul, stop-vcf, trap]
    rating: 1620
    black: e10 f5 f6 f8 g5 g9 h8 i4 i6 i7
    white: f7 f9 f10 g6 g7 g8 h5 h7 i5 j6
    to_move: black
  - id: mark-defences-0fc4fc76
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-vcf]
    rating: 1630
    black: h10 j7 j9 k8 k10 l8 l9 l10 m8 m10
    white: g10 i6 i10 j8 j10 j11 k9 l11 n11
    to_move: white
  - id: mark-defences-d3124c5e
    task: mark-defences
    rules: renju
    size: 15
    themes: [stop-vcf]
    rating: 1630
    black: d8 d10 e10 f9 f11 g9 g10 h8 h10 h11 h12 i8 i10 i11 i13 j7 j9 j11 j14 k9 k13 l6 l8 l11 l12 m9 m10 n7
    white: e8 e9 f7 f8 f10 g8 g11 g12 h7 h9 h13 i9 i12 i15 j8 j10 j12 k6 k7 k8 k10 k11 k12 k15 l9 l10 m8 m11
    to_move: black
  - id: mark-defences-0ea23fd9
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [which-block, stop-vcf]
    rating: 2150
    black: e6 e7 f4 f8 g3 g7 h5 h6 h7 h8 i3 i6 i8 i9 j5 j6 j7 j9 j11 k4 k9
    white: e5 f6 f7 g4 g5 g6 g8 g9 h4 h9 i5 i7 i10 j3 j4 j8 k6 k7 k8 l3
    to_move: white
  - id: mark-defences-326cd53f
    task: mark-defences
    rules: exact-five
    size: 19
    themes: [stop-vcf]
    rating: 1640
    black: e12 f9 f10 f11 g8 g9 g10 g13 h10 h11 h12
    white: e8 e11 f8 f12 g11 g12 h7 h9 i10 j10
    to_move: white
  - id: mark-defences-877e7c55
    task: mark-defences
    rules: renju
    size: 15
    themes: [foul, stop-fork, trap]
    rating: 1640
    black: f6 g5 h7 h8 h9 i7 i8 i9
    white: f7 g6 g7 g8 h6 h10 i6 i10
    to_move: black
  - id: mark-defences-98c7e54c
    task: mark-defences
    rules: renju
    size: 15
    themes: [stop-vcf]
    rating: 1640
    black: e6 f6 f9 f10 g6 g7 g9 g10 g11 h5 h8 i4 i7 i8 i10 j5 j9 k3 k7 k9 l6 l9 m8
    white: e11 f7 f8 f12 g8 h6 h7 h9 h10 i5 i6 i9 j3 j4 j6 j7 j8 k6 k8 k10 l8 m9
    to_move: white
  - id: mark-defences-dfbb4bba
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-vcf]
    rating: 1640
    black: g7 h6 i4 i5 i7 i8 j5 j6 j7 k6
    white: f8 g5 g6 h5 h7 h9 i6 j4 l7
    to_move: white
  - id: mark-defences-6e9317bf
    task: mark-defences
    rules: renju
    size: 15
    themes: [foul, which-block, stop-vcf, trap]
    rating: 2120
    black: c9 d10 e7 f11 g6 g8 g10 h8
    white: d8 d9 e8 e9 e10 f8 f9 g7
    to_move: black
  - id: mark-defences-d27aa667
    task: mark-defences
    rules: renju
    size: 15
    themes: [foul, stop-vcf, trap]
    rating: 1650
    black: g5 g8 g9 g10 h8 i5 i7 j5 j6 k6 k7 k9 l8
    white: f10 g11 h4 h5 h9 i8 i9 i10 j7 j8 j9 k5 m9
    to_move: black
  - id: mark-defences-f68d1575
    task: mark-defences
    rules: renju
    size: 15
    themes: [foul, which-block, stop-vcf, trap]
    rating: 1990
    black: d5 d9 e9 f6 g5 g9 h7 h8 i5 i6 i8 l10
    white: e6 e8 f7 f8 f9 g6 g7 g8 h6 i7 j8 k9
    to_move: black
  - id: mark-defences-12644795
    task: mark-defences
    rules: renju
    size: 15
    themes: [foul, stop-vcf, trap]
    rating: 1740
    black: f9 g6 g7 g10 h5 h8 i10 k6
    white: g8 g9 h7 h9 i7 i8 i9 j7
    to_move: black
  - id: mark-defences-9b0580a6
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-vcf]
    rating: 1740
    black: g7 g9 g10 h6 h7 h8 i5 i7 j5 j9 k6
    white: f5 g8 h5 h9 i8 i9 j4 j6 j7 j8
    to_move: white
  - id: mark-defences-e3c5848d
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [which-block, stop-vcf]
    rating: 1990
    black: f9 g9 h6 h7 h8 h10 h12 i7 i8 i10 i11 j9 j10 j11 j13 k8
    white: f8 f10 g7 g8 g10 g13 h9 h11 i9 i12 j8 j12 k9 k10 l7
    to_move: white
  - id: mark-defences-e3f812e4
    task: mark-defences
    rules: renju
    size: 15
    themes: [stop-vcf]
    rating: 1740
    black: e7 f9 g8 g10 h6 h8 i8 i9 j7 j10 k5 k6 k7 k9 l3 l7 l8
    white: f7 f8 g7 g9 h7 h9 i6 i7 j5 j6 j8 k4 k8 l5 l6 m7
    to_move: white
  - id: mark-defences-173ded1d
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-vcf]
    rating: 1750
    black: a9 c8 d10 d13 e11 f6 f9 f12 g6 g7 g8 g9 g11 h5 h8 h10 h13 i7 i8
    white: b9 c9 d9 e9 e10 e12 f7 f8 f10 f11 g5 g10 g12 h6 h7 h9 i6 i9
    to_move: white
  - id: mark-defences-4441e7d8
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-vcf]
    rating: 1770
    black: d8 d10 e10 f9 g9 g10 h7 h8 h10 h11 i8 i10 i11 j8 j12 k9 k10 l12
    white: d9 e7 e8 e9 f8 f10 g7 g8 h9 i7 i9 i12 j9 j10 j11 k8 k11 k13
    to_move: black
  - id: mark-defences-623aefe3
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-vcf]
    rating: 1770
    black: d7 e4 e6 f5 f8 f9 g5 g6 g10 h6 h7 h8 h10 i6 i7 i9 i10 j8 k6
    white: d3 e7 e8 f4 f6 f7 g4 g7 g8 g9 h5 h9 i8 j6 j7 j10 k7 k9
    to_move: white
  - id: mark-defences-9717d619
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-vcf]
    rating: 1770
    black: e7 g8 h8 h9 i7 i9 i11 j8 j9 j10
    white: f7 f8 g7 g9 h7 h10 i8 j7 k9
    to_move: white
  - id: mark-defences-bc5776b5
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [which-block, stop-vcf]
    rating: 2020
    black: b7 d8 d9 e8 e9 e11 f7 f8 f9 f10 g5 g10 h8 i11
    white: c7 d7 e7 e10 f6 f11 g6 g7 g8 g9 g11 h10 h11
    to_move: white
  - id: mark-defences-c2673292
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-vcf]
    rating: 1780
    black: e4 e5 e8 f5 f6 f7 g5 g6
    white: d8 e6 f8 g7 g8 h5 h7
    to_move: white
  - id: mark-defences-62a080a5
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-vcf]
    rating: 1790
    black: f6 g5 g6 g7 h4 h7 i6 i7 i8
    white: e7 f5 f7 g4 h5 h6 i9 j5
    to_move: white
  - id: mark-defences-760fa611
    task: mark-defences
    rules: renju
    size: 15
    themes: [foul, stop-vcf, trap]
    rating: 1800
    black: d8 e8 f7 f8 g9 g13 h8 h9 h10 i6 i8 i9 i12 i13 j7 j8 j9 j11 k6 k11 l6 l8
    white: c8 e7 f9 f10 g6 g7 g8 g10 g11 h7 h11 h12 i7 i10 i11 j6 j10 k7 k8 k9 k10 l5
    to_move: black
  - id: mark-defences-116256c2
    task: mark-defences
    rules: exact-five
    size: 15
    themes: [stop-vcf]
    rating: 1810
    black: d6 e7 f5 f7 f9 g4 g6 g7 g8 h8 h10 i7 i8 j5 j6 j9 k8
    white: d7 e6 e8 f6 f8 g5 g9 h4 h5 h7 h9 i6 i9 j7 j8 k5 k7
    to_move: black
  - id: mark-defences-c9a165d6
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-vcf]
    rating: 1830
    black: d10 e8 e10 f7 f10 f11 g5 g9 h5 h6 h7 h8 h10 i4 i8 i9 j6 j8 j9 k5 k9 l9 m7
    white: e9 e11 f8 f9 g4 g6 g7 g8 g10 g11 h4 h9 i5 i6 i7 i10 j7 k6 k7 k8 l7 m9
    to_move: white
  - id: mark-defences-a4b2f436
    task: mark-defences
    rules: freestyle
    size: 15
    themes: [stop-vcf]
    rating: 1840
    black: e9 f5 f6 f7 g6 g8 h7 i5 i6
    white: e4 e8 f8 f9 g7 h6 h10 i8
    to_move: white
  - id: mark-defences-d894508a
    task: mark-defences
    rules: renju
    size: 15
    themes: [foul, stop-vcf, counter-four, trap]
    rating: 1840
    black: e11 f7 g9 g11 h8 h9 i12 j10 k8 k11
    white: f10 h10 h11 h12 i9 i10 i11 j9 j11 k9
    to_move: black
  - id: mark-defences-3442a5c1
    task: mark-defences
    rules: renju
    size: 15
    themes: [stop-vcf]
    rating: 1860
    black: e7 f5 f7 g4 g8 h6 h8 i6 i9 i10 i11 j7 j10 k9 k10 k11 m12
    white: f8 g5 g6 g7 g9 h5 h7 h9 h10 i7 i8 j11 j12 k12 l8 l12
    to_move: white
  - id: mark-defences-8a2a3cbb
    task: mark-defences
    rules: renju
    size: 15
    themes: [foul, stop-vcf, trap]
    rating: 1900
    black: d9 e6 e7 f4 f9 g8 h8 i5 j5
    white: e8 f5 f6 f7 f8 g5 g6 g7 h6
    to_move: black
  - id: mark-defences-5e4f424d
    task: mark-defences
    rules: renju
    size: 15
    themes: [foul, which-block, stop-vcf, trap]
    rating: 2200
    black: f9 h8 i8 i10 j5 j7 j9 k5 k9 l6 l8
    white: g8 h7 i5 i6 i7 i9 j6 j8 k6 k7 k8
    to_move: black
