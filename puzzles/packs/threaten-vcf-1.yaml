format: 1
title: Threaten a VCF (1 of 1)
puzzles:
  - id: threaten-vcf-7d3667d2
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1430
    black: h7 i9 k7 k8 k9
    white: i7 i10 j8 j9 k6
    to_move: black
  - id: threaten-vcf-1a41664d
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1450
    black: h7 h8 h9 k8
    white: h10 i8 i10 j9
    to_move: black
  - id: threaten-vcf-be061ad8
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1450
    black: i9 k8 k9 k10
    white: g11 h11 j9 k11
    to_move: black
  - id: threaten-vcf-09d19bcc
    task: threaten-vcf
    rules: exact-five
    size: 19
    themes: [fukumi]
    rating: 1460
    black: g9 h7 h8 i10 j8 j9 k6 k7
    white: h9 i7 i8 i9 j7 k9 l6
    to_move: white
  - id: threaten-vcf-170baa58
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1460
    black: f7 f11 g7 g9 h8 i6 j11
    white: f6 f8 f9 f10 g8 h7
    to_move: white
  - id: threaten-vcf-5889d1cf
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1460
    black: g7 h8 h9 h10
    white: h11 i7 i9 j11
    to_move: black
  - id: threaten-vcf-31941776
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1470
    black: g8 g9 g10 i11 j8
    white: f9 g11 h10 i9
    to_move: white
  - id: threaten-vcf-401e178d
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1480
    black: g7 h6 h8 i5 i9 j6 k7
    white: f8 h4 h7 i6 i7 j8 j10
    to_move: black
  - id: threaten-vcf-797a1dbe
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1480
    black: e9 f7 f9 g9 h8 j11
    white: f8 g7 g8 h7 h9 i7
    to_move: black
  - id: threaten-vcf-a296761a
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1480
    black: g7 k6 k8 k9 l7 l11 m8 m9
    white: j5 j9 k7 k10 l8 l9 l10 m7
    to_move: black
  - id: threaten-vcf-11e73f57
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1490
    black: g9 h9 h11 i9 i10 j10
    white: h10 i11 j9 j11 k11
    to_move: white
  - id: threaten-vcf-4b80150f
    task: threaten-vcf
    rules: exact-five
    size: 19
    themes: [fukumi]
    rating: 1490
    black: h6 h10 i11 j9 j10 k11 l12
    white: i7 i9 i10 j8 j12 k9
    to_move: white
  - id: threaten-vcf-ae4b638c
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1490
    black: f9 f10 f11 h8 i9 j11
    white: f12 g8 h7 h9 i10
    to_move: white
  - id: threaten-vcf-c7c6312f
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1490
    black: g8 h6 h8 h9 i9 j7
    white: g7 g9 h7 i7 j8
    to_move: white
  - id: threaten-vcf-eb5afc33
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1490
    black: e7 f9 g7 g8 h8 h9
    white: f6 f7 f8 g9 h7
    to_move: white
  - id: threaten-vcf-9ecaef5a
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1500
    black: e8 f6 f8 g8 h7 i5
    white: f7 g6 g7 h8 i6 i8
    to_move: black
  - id: threaten-vcf-ef4e5944
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1500
    black: f7 g7 h8 i7 i9 j7
    white: g9 h7 i8 j6 j8 j10
    to_move: black
  - id: threaten-vcf-f27939b1
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1500
    black: h6 i4 i5 i7 j5 k6 l8 m7
    white: i6 j4 j6 k5 l5 l6 l7
    to_move: white
  - id: threaten-vcf-fb4c9eee
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1500
    black: e9 h5 i6 i8 j7
    white: g4 g8 h7 h9 i7
    to_move: black
  - id: threaten-vcf-047cc340
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1510
    black: f5 g6 g9 h7
    white: e4 g5 h5 h6
    to_move: black
  - id: threaten-vcf-40ec8c0d
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1510
    black: d6 d10 e5 f6 f7 i6
    white: e6 e7 e9 f8 g7
    to_move: white
  - id: threaten-vcf-8566024a
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1510
    black: i7 i8 i10 j9 k8
    white: h7 h11 i6 j7 j8
    to_move: black
  - id: threaten-vcf-917a436b
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1520
    black: e7 f8 g8 h8 h10
    white: e8 f10 g9 h11 i10
    to_move: black
  - id: threaten-vcf-e52c968d
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1520
    black: e10 f9 f11 g8 g9
    white: g10 h7 h9 h11
    to_move: white
  - id: threaten-vcf-15b39506
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1530
    black: i6 i7 j6 j8 k6
    white: h6 i5 i8 j7 k5
    to_move: black
  - id: threaten-vcf-2123587a
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1530
    black: e9 f8 g8 g10 h7 h8
    white: f9 f10 g9 h9 i8
    to_move: white
  - id: threaten-vcf-3a2d6e35
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1530
    black: e9 g9 h7 h8 j8 k8
    white: f8 f9 g7 g8 h6 i7
    to_move: black
  - id: threaten-vcf-55b299e7
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1530
    black: h8 i6 i9 j7 j8 j10
    white: i7 i8 j6 k7 k8 k11
    to_move: black
  - id: threaten-vcf-761df4fe
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1530
    black: d9 e8 e9 e10 f10 f11 g9
    white: e11 f8 f9 g10 g11 g12
    to_move: white
  - id: threaten-vcf-935fe865
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1530
    black: g10 h6 h7 i7 j8 k8
    white: g5 g6 h8 i6 i8 j7
    to_move: black
  - id: threaten-vcf-9d4ed7ba
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1530
    black: f11 i8 i9 i10 j7 j8 k9
    white: f7 i7 j9 k6 k7 k8
    to_move: white
  - id: threaten-vcf-4e0c445b
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1540
    black: h8 h9 h10 i9 j8 j9 k8 k9 l8
    white: g9 h11 i8 i10 j10 k7 l9 l10
    to_move: white
  - id: threaten-vcf-a95acf93
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1540
    black: g7 g8 h5 h7 i6 j7
    white: f7 g6 h6 i10 j5 k8
    to_move: black
  - id: threaten-vcf-ca3e44c7
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1540
    black: e8 e9 e10 f7 f11 g8 h8
    white: d9 e11 f8 f9 g9 g10 h9
    to_move: black
  - id: threaten-vcf-df14b068
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1540
    black: h6 i3 i4 i5 i6 j6
    white: g6 h4 h5 i2 i7 j4
    to_move: black
  - id: threaten-vcf-6fdf1549
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1550
    black: g11 h9 h10 h11 i11
    white: f11 g9 g10 h12 i9
    to_move: black
  - id: threaten-vcf-9d0d570e
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 2070
    black: c4 d7 e5 e7 e9 f6
    white: d5 e6 f5 f7 g5
    to_move: white
  - id: threaten-vcf-2631b56a
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1560
    black: e6 f8 f9 g7 g9 h8
    white: f7 g8 h7 h9 i7
    to_move: white
  - id: threaten-vcf-4b00c276
    task: threaten-vcf
    rules: renju
    size: 19
    themes: [fukumi]
    rating: 1560
    black: i11 j7 j10 k8 k10 l9
    white: h9 i8 j9 k9 m10
    to_move: white
  - id: threaten-vcf-95ef1f65
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1560
    black: e9 f8 g8 h6 h7 h8
    white: e8 f9 g6 g7 g9 h9
    to_move: black
  - id: threaten-vcf-29885c56
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1570
    black: h9 i7 i9 j8 k9 k10
    white: i8 j7 j9 k7 k11 l10
    to_move: black
  - id: threaten-vcf-c73de5b3
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1570
    black: g6 g7 h8 i6 i11 j6 j8 j9 k6 l7
    white: g5 h6 h7 i7 i8 i9 i10 j5 j7 k7
    to_move: black
  - id: threaten-vcf-212b712b
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1580
    black: g8 h7 h8 h10 i8 j6 j7 j9
    white: f9 g6 h9 i7 i9 i10 j8 k10
    to_move: black
  - id: threaten-vcf-279954bf
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1580
    black: h8 i6 i10 j9 k9
    white: g6 j10 k8 k10 l9
    to_move: black
  - id: threaten-vcf-50997df9
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1580
    black: h8 i8 j5 j7 j8 k9 m6
    white: i7 j6 j9 k6 k7 k8 l7
    to_move: black
  - id: threaten-vcf-804acee3
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 2060
    black: e8 f8 f9 g6 g8 h5 h7 i4
    white: d7 d8 f7 g7 h6 i5 i6 i8
    to_move: black
  - id: threaten-vcf-9ca038f5
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1580
    black: f9 g6 g7 g10 h8 h11 i9 i10 j9
    white: e8 f7 g8 h7 h9 i8 j10 k8
    to_move: white
  - id: threaten-vcf-b07e3eda
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1580
    black: f7 f10 g8 h8 h9 h10 i7 i8
    white: f8 f9 g9 g10 h7 i9 i10 j8
    to_move: black
  - id: threaten-vcf-26cb7c84
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1590
    black: g8 h8 h9 h10 i11 i12 j9
    white: f9 g9 g10 g11 h11 i10
    to_move: white
  - id: threaten-vcf-3b91fcf9
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1590
    black: h8 i6 i7 i9 j8 k6 k7
    white: g7 h6 i8 j6 j7 k8 l6
    to_move: black
  - id: threaten-vcf-a95314b7
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1590
    black: e4 e8 e9 f5 f6 f9 g7 g11 h8 h9 h10 i6
    white: e5 e6 e7 f8 f10 g8 g9 g10 h7 h11 i9
    to_move: white
  - id: threaten-vcf-db68d80d
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1590
    black: f5 g4 g6 g8 h6 i7
    white: g5 h5 h7 i6 j5
    to_move: white
  - id: threaten-vcf-c0f3bcf7
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1600
    black: g9 i6 i7 i8 j8 j9 j10 k7
    white: g5 i9 j5 j6 j7 k8 k9 k10
    to_move: black
  - id: threaten-vcf-f0c98895
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1600
    black: e9 g9 h7 h9 h10 h11 i8 j10
    white: f8 g7 g8 g10 h8 i9 i11 j9
    to_move: black
  - id: threaten-vcf-35fe9bc2
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1610
    black: e5 f7 g7 h6 h7 h8 i6 j5 j7 j9 k7
    white: f6 g6 g8 h5 h9 i5 i7 i8 i9 j8 k4
    to_move: black
  - id: threaten-vcf-e0ab901b
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1620
    black: f9 f10 g7 g9 h9 i8 i9 i10 i11 j8 j10 j12 k8 k10 l9
    white: e9 f8 g8 g10 h8 h10 i7 i12 j9 j11 k9 k11 l8 l10
    to_move: white
  - id: threaten-vcf-fca0cb9f
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1620
    black: g6 g10 h8 h10 i7 i9 i10 i12 j10 k11
    white: f10 g7 g8 g9 i11 j11 k9 k10 l12
    to_move: white
  - id: threaten-vcf-60df27e2
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1630
    black: e10 f7 f11 g9 g12 h8 h11
    white: d9 f10 g8 g10 h9 i10
    to_move: white
  - id: threaten-vcf-06be9f6a
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1640
    black: h7 h8 h9 i9 j9
    white: g9 h10 i8 j10 k7
    to_move: black
  - id: threaten-vcf-44515fc6
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1640
    black: f9 f10 f11 g7 g8 g9 h6 h8
    white: f8 g10 h7 h9 i7 j8 k9
    to_move: white
  - id: threaten-vcf-5c4cba1e
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1640
    black: f7 g5 g9 h7 h8 h9 h11 i4 i5 i6 i7 j7
    white: f8 f9 g6 g7 g8 h3 h5 h6 h10 i3 i8 j6
    to_move: black
  - id: threaten-vcf-a50faa35
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1640
    black: e6 e8 f8 g7 h7 h8 i7 i10
    white: e9 f5 f6 f7 g6 g8 h6
    to_move: white
  - id: threaten-vcf-ae659d24
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1640
    black: e7 f6 f8 g5 g9 h7 h8
    white: d6 f7 g7 g8 h4 h6 i7
    to_move: black
  - id: threaten-vcf-862077f0
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1650
    black: d9 e7 e8 e9 f8 f10 g8
    white: d8 d10 e10 f7 f9 g9 h10
    to_move: black
  - id: threaten-vcf-d75c3a5e
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1650
    black: c8 d9 e7 e9 f5 f6 f9 g6 g7 g8 g10 h8 h10 i6 i7 i11 j7 j9
    white: d8 e5 e6 e8 e10 f7 f8 g5 g9 h5 h6 h7 h9 h11 i8 i9 i10 j8
    to_move: black
  - id: threaten-vcf-1bbedeca
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1660
    black: f7 h9 i8 i10 j7 j8 k9
    white: f11 g8 i9 j9 k6 k8 l10
    to_move: black
  - id: threaten-vcf-6ba3af56
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1660
    black: f7 g7 h7 h8 h9 i6 j8
    white: f6 g6 g8 h6 i7 i8 i9
    to_move: black
  - id: threaten-vcf-a93977c0
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1660
    black: i5 i7 j5 j6 j7 k4 k5 l6
    white: i6 i9 j4 j8 k6 k7 l4 l5
    to_move: black
  - id: threaten-vcf-ab061401
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1660
    black: f8 g6 g7 g8 h5 h6 h8 h9 i3 i6 i10 j6 k5 l6
    white: e8 f6 f7 g5 g9 h4 h7 i5 i8 i9 j4 j7 k6 k7
    to_move: black
  - id: threaten-vcf-ad8bf1e9
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1660
    black: h6 h8 i6 i7 i8 j6 j9 k7
    white: h7 i5 i9 j7 j8 k5 k6 l8
    to_move: black
  - id: threaten-vcf-df2d212f
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1660
    black: e5 f8 g6 h7 h9 i6 i7 j8
    white: f6 g7 g8 g9 h8 i8 j6
    to_move: white
  - id: threaten-vcf-466721fc
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1670
    black: g5 h5 i3 i4 i5 i6 j4 j6 j7 k4
    white: h4 h6 h10 i2 i7 j3 j5 k5 k8
    to_move: white
  - id: threaten-vcf-75ca7688
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1680
    black: e9 f7 f8 f9 g6 g8 g9 g10 h8 i7
    white: e7 e8 f10 g5 g7 h6 h7 h9 i8 j5
    to_move: black
  - id: threaten-vcf-9c2fc6e1
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1680
    black: f7 f11 g9 h8 h10 h11 h12 i8 j10 k9
    white: f10 g8 g11 h9 i9 i10 i11 j9 k8
    to_move: white
  - id: threaten-vcf-51c081d0
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1690
    black: c9 c11 d8 d9 d12 e10 f9 f10
    white: b10 c8 d10 d11 e8 e9 e11 f8
    to_move: black
  - id: threaten-vcf-b3a02a27
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1690
    black: g7 h6 h8 h9 i6 i8 j7 j8
    white: f6 f8 g6 g10 h7 i7 j6 k8
    to_move: black
  - id: threaten-vcf-b62af8a5
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1690
    black: e6 f9 g5 g8 g9 g11 h7 h10 i8 i9 i10 j6 j9 j11 k8 l8 l10
    white: e10 f6 g6 g10 h6 h8 h9 h11 i5 i6 i7 i11 j8 j10 k9 k10 l9
    to_move: black
  - id: threaten-vcf-d7d1fbf1
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1690
    black: e10 f12 g8 g9 g11 h8 h9 i8 i10 i12 j9
    white: f9 f10 f11 g10 h10 h11 i9 i11 j8 j11
    to_move: white
  - id: threaten-vcf-0f6528ae
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1700
    black: h8 h9 i9 i11 j8 j9 j10
    white: g9 h6 h10 i8 j11 k9 k11
    to_move: black
  - id: threaten-vcf-104b64e0
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1700
    black: g10 h10 h11 h12 i8 i9 i10
    white: e9 f9 g11 g12 h9 i11 j10
    to_move: black
  - id: threaten-vcf-16d2c121
    task: threaten-vcf
    rules: freestyle
    size: 19
    themes: [fukumi]
    rating: 1700
    black: f9 g7 h7 h10 h12 i8 i10 j9 j10 j11
    white: g8 g10 h8 h9 h11 i9 i11 j8 k10
    to_move: white
  - id: threaten-vcf-6ed19377
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1700
    black: f5 g6 g8 g9 h6 h7 h8 i7 i8 i9 j7 k7
    white: e4 f8 g5 g7 h5 h9 i5 i6 j6 j8 j9 l7
    to_move: black
  - id: threaten-vcf-a8393cf3
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1700
    black: i9 j8 j9 j10 k6 k7 k10 k12 l9 m8
    white: h9 i8 i10 j7 j11 k8 k9 l6 l8
    to_move: white
  - id: threaten-vcf-ee974a67
    task: threaten-vcf
    rules: exact-five
    size: 19
    themes: [fukumi]
    rating: 1700
    black: g10 i9 j8 k6 k8 k10 l7 l9 m8
    white: h9 i8 j5 j7 j9 j11 k7 k9 l8
    to_move: black
  - id: threaten-vcf-b2704700
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1710
    black: g7 g9 h5 h8 h11 i8 i10 j5 j8 j9 k9
    white: g8 h7 h10 i6 i7 i9 i11 j7 j10 k8
    to_move: white
  - id: threaten-vcf-c5e7013a
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1710
    black: e8 f9 g8 g10 h8 h10 i7 i9 i11 j8 j9 k8 l8
    white: f10 g9 g11 h7 h9 h11 i8 i10 j7 j10 j11 k7 k9
    to_move: black
  - id: threaten-vcf-e9bb482d
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1710
    black: d8 e6 f7 g5 g6 g7 g9 g10 h8 i6
    white: d7 e7 e8 f6 f8 f9 f10 g4 g8 h7
    to_move: black
  - id: threaten-vcf-2b2e702e
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1720
    black: f12 f13 g10 g12 h9 h11 h12 h13 i11
    white: e12 f11 g11 g13 h10 i10 i12 j10 j11
    to_move: black
  - id: threaten-vcf-ff23c349
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1720
    black: f11 g10 h11 i8 i9 i10 i12 j10 j12 k9 l11
    white: f9 g9 h9 h10 i7 i11 j9 j11 k10 k11 k12
    to_move: black
  - id: threaten-vcf-29d306aa
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1750
    black: g10 g12 h9 h11 i9 i10 i11 j7 j8 j9 j11 k9
    white: f13 g7 g9 g11 h10 i7 i8 i12 j10 k8 k12 l9
    to_move: black
  - id: threaten-vcf-38dd2f3c
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1750
    black: d8 e6 e8 f7 f8 f9 g7 g10 h7 h8 i6 i9
    white: c8 d7 e7 e9 f6 f10 g6 g8 g9 h9 i8 j7
    to_move: black
  - id: threaten-vcf-49ca0635
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1750
    black: d7 e7 e9 e12 f5 f8 g6 g7 g8 g13 h4 h7 h8 h10 h11 i5 i7 i9 i13 j6 j7 j8 k9
    white: d8 e6 e8 f6 f7 f9 f12 g5 g9 g10 g11 g12 h5 h6 h9 h12 i6 i8 j5 j9 j10 k7
    to_move: white
  - id: threaten-vcf-d41cf164
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1750
    black: f9 g9 h8 h9 h10 i8 i11 j6 j7 j9 k9 k10
    white: f8 g8 g10 h7 h11 i7 i9 i10 j8 j10 k6 k11
    to_move: black
  - id: threaten-vcf-f93e8c86
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1750
    black: f13 g14 h12 i11 j9 j10 j12 k8 k11 k12 k13 l9 l10 m10 m12 n10 n14
    white: g13 h13 i9 i10 i12 i13 j11 k9 k10 l11 l12 l14 m11 n11 n12 o11
    to_move: white
  - id: threaten-vcf-3525cf75
    task: threaten-vcf
    rules: exact-five
    size: 19
    themes: [fukumi]
    rating: 1760
    black: h10 i10 i12 j9 j11 j14 k9 k11 k12 l8 l13 m9 m10 m12 o9
    white: h9 h11 h12 i11 j10 k10 k14 l9 l10 l11 l12 m11 m14 n10 n11
    to_move: black
  - id: threaten-vcf-30538325
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1770
    black: b12 c9 d9 e8 f6 f10 g7 g8 g9 g11 h7 h8 h9 i10
    white: c11 d8 d10 e9 e11 f7 f8 f9 g6 g10 h10 h11 i7 i9
    to_move: black
  - id: threaten-vcf-99307830
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1770
    black: f11 g10 g11 h8 h10 h12 i9 i10 j7 j8 j9 k6 k8 l8 l9 m9 n10
    white: f10 f12 g12 h9 h11 i8 i11 j6 j10 k7 k9 k10 l7 l10 m8 m10
    to_move: white
  - id: threaten-vcf-c46b9d66
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1770
    black: e9 f10 f11 f12 g9 g10 g11 h7 h8 h11 i5 i10 i12 j6 j7 j9 k8 k9 l9
    white: e10 e11 f9 g8 g12 h6 h9 h10 h12 i6 i7 i8 i11 j8 j10 k7 k10 l7 m9
    to_move: black
  - id: threaten-vcf-df34f9f7
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1780
    black: e6 f7 g5 g7 g8 g9 h8 i6 i8 i9 i10 j6 j9 j11 k6 k7 k8 k9 l9 l10
    white: e7 f5 f6 f8 g6 h6 h7 h9 i7 i11 j7 j8 j10 k5 k10 k11 l6 l7 l8 m9
    to_move: black
  - id: threaten-vcf-1885762b
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1790
    black: b7 b8 b9 c7 d8 d10 e5 e6 e7 e11 f7 f8 f9 f11 g8 h8
    white: b6 c8 c9 d5 d6 d7 d9 e8 e9 e10 f6 f10 g7 g9 g11 h9
    to_move: black
  - id: threaten-vcf-d59aa440
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1790
    black: f9 f10 f11 g5 g8 g9 g10 h7 h10 i6 j4 j7 k6 k7 l4 l5
    white: e10 f8 g11 h5 h8 h9 h11 i5 i7 i8 j5 j6 k5 l6 m4
    to_move: white
  - id: threaten-vcf-1527a89d
    task: threaten-vcf
    rules: freestyle
    size: 19
    themes: [fukumi]
    rating: 1800
    black: f12 h9 h10 i11 j9 j10 j13 k10 k11 k12 l10
    white: g12 h11 h12 i9 i10 i12 j11 j12 k9 l11
    to_move: white
  - id: threaten-vcf-3ef72595
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1800
    black: g6 g9 h6 h8 i7 i9 i10 i11 j7 j8 j9 k4 k6 k8 l7 l8 m7
    white: g5 g7 h7 h9 h10 h11 i6 i8 j5 j6 j10 k7 k9 l6 m5 m6 m8
    to_move: black
  - id: threaten-vcf-6b11f5a1
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1800
    black: i6 i8 j5 j6 j8 j9 k4 k7 k10 k11 l8 l9 m7 m10 n5 n6 n9
    white: h7 i7 j7 j10 k6 k8 k9 l5 l6 l7 l10 l11 m6 m8 m9 o5
    to_move: white
  - id: threaten-vcf-bec2beaa
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1800
    black: b10 c8 d9 e9 f6 f9 f10 f11 f12 g9 g11 g12 g14 h8 h13 i9 i11
    white: c9 d8 e7 e10 e11 f8 f13 g7 g10 g13 h9 h10 h11 h12 i12 i14 k11
    to_move: black
  - id: threaten-vcf-16ac85d9
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1810
    black: g4 g9 h4 h5 h7 h8 i5 i6 j6 j8 k4 k6
    white: f8 g5 g6 g7 g8 h6 i4 i7 j5 j7 k7
    to_move: white
  - id: threaten-vcf-36960130
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1810
    black: e7 f4 f7 f8 f9 g6 g7 g8 g10 h8 i9
    white: e8 f6 g5 g9 h6 h7 h9 h10 i7 i8
    to_move: white
  - id: threaten-vcf-3a67155d
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1810
    black: e7 e8 f5 f6 f7 g4 g5 g7 h7 i8 j6
    white: d7 e6 f8 g6 h4 h5 h6 h8 i6 i7
    to_move: white
  - id: threaten-vcf-63009afc
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1810
    black: f6 h7 i5 i7 j7 j8 k5 k6 k7 l5 m6
    white: g7 h8 i6 i8 i9 j5 j6 k3 k8 l7
    to_move: white
  - id: threaten-vcf-e3bbccf2
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1810
    black: i5 j3 j4 j8 k3 k4 k5 k6 l3
    white: h6 i3 i4 j5 j6 k2 k7 l5 l6
    to_move: black
  - id: threaten-vcf-fe73f348
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1810
    black: e8 f6 f7 f12 g7 g8 g9 g11 h6 h7 h8 h10 h11 h12 h13 i6 i8 i13 j9 j12 k8 k13 k14 l10 l11 l13
    white: e7 f8 f9 f10 f11 g6 g10 h5 h9 h14 i7 i9 i10 i11 i12 i14 j8 j10 j11 j13 j14 k9 k10 k12 l12
    to_move: white
  - id: threaten-vcf-03ae29c9
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1820
    black: g9 h9 h10 h11 i8 i9 j7 j10 k7 k8 k9 l6 l7 l9 m11
    white: g10 h8 i6 i10 i11 j8 j9 j11 k6 k10 k11 l8 l11 m7
    to_move: white
  - id: threaten-vcf-4ba5bce8
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1820
    black: f7 g5 g6 g7 h8 i5 i7 i9 j8 k6
    white: f6 g8 h5 h6 h9 i8 j6 j7 k7 k9
    to_move: black
  - id: threaten-vcf-5191d5c7
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1820
    black: e8 e10 f6 f7 f8 f10 g5 g7 g9 h6 h7 h8 i8
    white: e7 e9 f5 f9 g6 g8 g10 h4 h5 h9 i5 i7 i9
    to_move: black
  - id: threaten-vcf-5e528ab0
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1820
    black: d7 d8 e7 f7 g6 g9 h5 h6 h7 h8 i3 i8 j4 j8
    white: e8 e9 f5 f6 f8 f9 g5 g7 g8 h4 h9 i4 k8
    to_move: white
  - id: threaten-vcf-6047758e
    task: threaten-vcf
    rules: freestyle
    size: 19
    themes: [fukumi]
    rating: 1820
    black: g12 h9 h10 h11 i11 i12 i13 j10 j11 k9 k10 k12 l11
    white: g11 h12 h13 i9 i10 i14 j9 j12 j13 k11 l9 l10
    to_move: white
  - id: threaten-vcf-7f166843
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1820
    black: c8 d8 e7 e9 f7 f9 g6 g8 h5 h7 h8 i5 i7
    white: d7 e6 e8 e10 f5 f6 f8 f10 g5 g7 g9 h6 i6
    to_move: black
  - id: threaten-vcf-bdbf8f64
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1820
    black: b8 c8 d7 d8 d9 e7 e9 e12 f6 f10 f11 g8 g10 g13 h10
    white: c7 c9 d6 d10 d13 e6 e8 e10 e11 f9 f12 g5 g11 i8
    to_move: white
  - id: threaten-vcf-d9ac238d
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1820
    black: e5 e9 f7 f8 f9 g6 g9 g10 h6 h7 i6 i9 j8
    white: d8 d9 e8 f5 f6 g7 g8 h8 h9 h10 i7 i8 j7
    to_move: black
  - id: threaten-vcf-4344edcc
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1830
    black: d6 d7 d9 d10 e8 e9 f6 f9 g8 h8 h10 i8
    white: c6 c9 d8 e7 e10 f7 f8 f10 g9 g10 h9 i9
    to_move: black
  - id: threaten-vcf-ee35971d
    task: threaten-vcf
    rules: freestyle
    size: 19
    themes: [fukumi]
    rating: 1830
    black: f11 f12 g10 g11 g12 g14 h11 i9 i11 i13 j10 j14 k10 k12
    white: e11 f13 g13 h9 h10 h12 h13 h14 i10 i12 j11 j12 j13 k11
    to_move: black
  - id: threaten-vcf-54478055
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1850
    black: c7 c8 d8 d10 e8 f7 f8 f9 g7 g9 g11 h8 h9 h10 i7 i10
    white: b8 d9 e5 e7 e9 e10 f6 f10 g8 g10 h7 h11 i9 i11 j6
    to_move: white
  - id: threaten-vcf-1f10fdf7
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1860
    black: f7 f8 f10 g8 g9 g10 h8 h10 h11 h12 i9
    white: e11 f9 g7 g11 h9 i7 i8 i10 i11 j10
    to_move: white
  - id: threaten-vcf-4a648ecb
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1860
    black: c9 d8 e7 f7 f8 g7 g9 g10 h8 j8
    white: d7 e9 f6 f10 g8 g11 h9 h10 i7 i9
    to_move: black
  - id: threaten-vcf-bbd0c865
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 2110
    black: g6 g9 i5 i8 j6 j8 k7 k8 l9
    white: g7 h9 i6 i7 i9 j7 j9 k9 l8
    to_move: black
  - id: threaten-vcf-058cc19f
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1870
    black: f9 f10 g7 g8 g9 h7 h9 h11 i7 i12 j10 j11 j12
    white: e9 f7 f8 g10 h8 h10 i6 i8 i10 i11 j9 k10
    to_move: white
  - id: threaten-vcf-2ab06623
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1870
    black: g10 g12 h13 i8 i9 i10 i11 j9 j13 k11 l10
    white: f11 g13 h11 i7 i12 j8 j10 j11 j12 k9 k10
    to_move: black
  - id: threaten-vcf-c04e2830
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1870
    black: e7 f8 g8 h8 h10 h11 i7 i8 i9 j10 j11
    white: e6 e8 g7 g9 h9 i6 i10 j8 j9 k8 k11
    to_move: black
  - id: threaten-vcf-d4f207b4
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1870
    black: f7 g6 h3 h5 h7 h8 h9 i5 i9 j10 m8
    white: f6 g7 g9 h6 h10 i4 i8 i10 j5 k6 l7
    to_move: black
  - id: threaten-vcf-0b2b0d2b
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1880
    black: e8 f5 f6 g5 g7 g8 g9 h3 h7 h8 i4
    white: e5 e6 e7 f7 f8 g6 h4 h5 h6 i9
    to_move: white
  - id: threaten-vcf-877abae5
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1900
    black: e7 e9 f5 f8 g6 g7 g10 h7 h8 h9 i7 i10 j8 j12 l8
    white: e6 f6 f7 f10 g5 g8 g9 h6 h10 i8 i9 i11 j7 j10 k9
    to_move: black
  - id: threaten-vcf-fc4903ba
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1900
    black: f8 f9 g9 h7 h8 i6 i10 j7 j8
    white: f7 g7 g8 h6 h9 i5 i7 i8
    to_move: white
  - id: threaten-vcf-3483c2bc
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1910
    black: c9 c10 d11 e10 f8 g8 g10 h9 i7
    white: d9 d10 e8 e9 f7 f9 f11 g9
    to_move: white
  - id: threaten-vcf-7814f1f0
    task: threaten-vcf
    rules: renju
    size: 19
    themes: [fukumi]
    rating: 1910
    black: g9 g12 h6 h11 i8 i9 i12 j9 j10 j11 k13
    white: g10 h7 h8 h9 h10 h12 h13 i10 i11 j8 j12
    to_move: black
  - id: threaten-vcf-4831e174
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1930
    black: e9 f6 f7 f9 g8 g11 g12 h8 h9 h10 i7 i8 i11 i12
    white: e6 f8 f10 g6 g7 g9 g10 h6 h7 h11 i9 i10 j8
    to_move: white
  - id: threaten-vcf-41550576
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1980
    black: e10 f9 f11 g8 g12 h8 h10 i5 i7 i9 i10
    white: d9 f8 g7 g9 g10 g11 h6 h7 h9 h11 i8
    to_move: black
  - id: threaten-vcf-8ba6f867
    task: threaten-vcf
    rules: freestyle
    size: 19
    themes: [fukumi]
    rating: 1990
    black: f11 g8 g10 h9 h11 i8 i9 i10 i12 i13 j10 j12 k12 l11
    white: e12 f9 g9 g12 h10 i11 j7 j8 j9 j11 j13 k10 k11 l12
    to_move: black
  - id: threaten-vcf-6c438c7d
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 2000
    black: g11 h7 h8 i5 i6 i7 i9 j4 j5 j7 k6 k10 l4 l5 l7 l8
    white: g7 h6 i4 i8 j6 j8 j9 j10 k4 k5 k7 k8 k9 l6 l9
    to_move: white
  - id: threaten-vcf-bddab078
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 2050
    black: f6 g8 h5 h6 i5 i7 i8 j6 j9 j10 j11 k7 k8 k9 l7
    white: g5 g7 h4 h7 h8 i6 i9 i10 i11 j7 j8 k6 k10 l8 l9
    to_move: black
  - id: threaten-vcf-fdbe0ef7
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 2090
    black: d6 e7 f5 f6 g6 g7 g8 h8 h9 i9 i10 i11 j8 j12 k6 k8 k9 k13 l7 l8 l9 l11 m10
    white: e5 e6 f7 f8 g5 g9 h7 h10 i6 i7 i8 j7 j9 j10 j11 k7 k10 k11 k12 l6 l10 m8
    to_move: white
