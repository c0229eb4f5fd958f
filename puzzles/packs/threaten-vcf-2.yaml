format: 1
title: Threaten a VCF (2)
puzzles:
  - id: threaten-vcf-5b77aa28
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1450
    black: i7 i8 j6 k5
    white: i6 j7 k6 l4
    to_move: black
  - id: threaten-vcf-b6f9963f
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1460
    black: h7 i8 j9 k9
    white: g6 i9 i10 j8
    to_move: black
  - id: threaten-vcf-2232b21e
    task: threaten-vcf
    rules: freestyle
    size: 19
    themes: [fukumi]
    rating: 1470
    black: i12 j12 k9 k12
    white: h8 j11 k11 l12
    to_move: black
  - id: threaten-vcf-c9a23986
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1470
    black: f6 f7 g6 h7 i5
    white: f9 i6 i7 i8
    to_move: white
  - id: threaten-vcf-9f2ca1bf
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1480
    black: h7 h8 i6 i8 j6 k7 k9
    white: g8 h6 i7 j7 j8 j9
    to_move: white
  - id: threaten-vcf-caa1dca2
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1530
    black: e7 f5 g6 g7 g8 h8
    white: e4 e6 f6 f8 g9 h7
    to_move: black
  - id: threaten-vcf-8b015ab7
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1540
    black: h8 j7 k8 k9 l9
    white: i10 j8 j9 k7 m10
    to_move: black
  - id: threaten-vcf-0959eb63
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1550
    black: g4 g5 g6 h7 h8 h9 i5
    white: g7 h5 h6 i6 i7 i8 j7
    to_move: black
  - id: threaten-vcf-11f40d8a
    task: threaten-vcf
    rules: freestyle
    size: 19
    themes: [fukumi]
    rating: 1550
    black: k11 k12 k13 l11 m12
    white: g11 k10 l12 m10 m11
    to_move: black
  - id: threaten-vcf-45bfa777
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1550
    black: h8 i8 j7 k6 k9 l6 l7 l8
    white: j5 j6 j8 j9 j10 k7 k8 l5
    to_move: black
  - id: threaten-vcf-71ffb33f
    task: threaten-vcf
    rules: exact-five
    size: 19
    themes: [fukumi]
    rating: 1550
    black: i9 i10 i11 j11 k10
    white: h9 i12 j10 k9 k11
    to_move: black
  - id: threaten-vcf-eabac3ca
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1550
    black: d4 d5 d6 d8 e7 e8 f5 f6 g6
    white: c8 d7 e4 e5 e6 f7 g5 g8
    to_move: white
  - id: threaten-vcf-94bf4632
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1560
    black: f4 f5 f6 g6 g7 h5
    white: e4 e5 f7 g5 h6 k6
    to_move: black
  - id: threaten-vcf-b82d995d
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1560
    black: d7 e6 f6 f7 f8 g6
    white: d6 e7 e8 f5 f9 g8
    to_move: black
  - id: threaten-vcf-1885c890
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1570
    black: f8 g8 h7 h8 h9 i7 i9 j6 j10 k8
    white: g7 g9 h6 h10 i6 i8 i10 i11 j7 j9
    to_move: black
  - id: threaten-vcf-672b24a4
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1570
    black: h6 h10 i5 i10 j6 j9 j10 k7 k8 l10
    white: g7 h11 i6 i7 i9 j7 j8 k9 k10 l8
    to_move: black
  - id: threaten-vcf-0f03589f
    task: threaten-vcf
    rules: exact-five
    size: 19
    themes: [fukumi]
    rating: 1580
    black: e8 e9 e10 f7 g10 h11 i8 i9
    white: e7 f9 g6 g8 h9 h10 i10 i12
    to_move: black
  - id: threaten-vcf-34368f52
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1580
    black: g12 h8 h10 i9 i10 j7 j8 j11 k10
    white: g9 g10 g11 h9 i8 j9 j10 k8
    to_move: white
  - id: threaten-vcf-b5b200b0
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1580
    black: e4 e5 e6 e8 f7 f9 g5 g10
    white: d5 d8 e7 e9 f5 f6 g6 h11
    to_move: black
  - id: threaten-vcf-c436d052
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1580
    black: g9 h9 h11 i9 j8 j10 k10 l7
    white: h8 h10 i7 i8 i10 j9 k8 l9
    to_move: black
  - id: threaten-vcf-41fd8a5c
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1590
    black: e6 f6 f7 f8 g6
    white: e7 f5 g8 h5 h6
    to_move: black
  - id: threaten-vcf-43894a89
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1590
    black: g10 h11 h13 i10 j10 j11 j12
    white: f11 g12 h9 h10 i11 i12 j13
    to_move: black
  - id: threaten-vcf-5d937f37
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1600
    black: f9 g10 h8 h10 h11 i7 i10 j9
    white: f10 g7 g9 h9 i8 i12 j7 k8
    to_move: black
  - id: threaten-vcf-b3ca1ef7
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1600
    black: g6 g7 g8 h5 h9 i6 i7 j6
    white: f7 g5 h6 h7 h8 i4 i9 j7
    to_move: black
  - id: threaten-vcf-b88a0b64
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1600
    black: d10 e9 f8 g9 g10 h7 h10 i10
    white: e8 f9 f10 g7 g8 h8 i5 i11
    to_move: black
  - id: threaten-vcf-b9a42d4c
    task: threaten-vcf
    rules: freestyle
    size: 19
    themes: [fukumi]
    rating: 1600
    black: g10 h8 i8 i10 i11 j8 j11 k9 k11 l10 l11 l12
    white: g8 h11 i7 i12 j9 j10 j12 k10 k12 l9 m11
    to_move: white
  - id: threaten-vcf-eead279c
    task: threaten-vcf
    rules: renju
    size: 19
    themes: [fukumi]
    rating: 1600
    black: h9 h11 i9 i11 j10 j12 k11 l11 l13 m11
    white: h10 i10 i12 j9 j11 k9 k12 k13 l10 l12
    to_move: black
  - id: threaten-vcf-d2842717
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1610
    black: g6 h4 h8 i5 i6 i7 j5 j6 k5
    white: g9 h5 h6 h7 i4 i8 j7 k7 l4
    to_move: black
  - id: threaten-vcf-e85276b0
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1610
    black: f10 g12 h8 h9 h10 i7 j7 k10 l7
    white: g9 h7 h11 i8 i10 j8 j9 k8
    to_move: white
  - id: threaten-vcf-28519262
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1620
    black: h8 h10 h11 i9 j10 j11 j12 k9 k10 k11
    white: g7 h9 i10 i11 i12 j8 j9 k12 l12
    to_move: white
  - id: threaten-vcf-b3496cd4
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1620
    black: g5 h4 i4 i5 i6 j4 j7 k5 k8 l6
    white: g4 h5 h6 i3 i7 j5 j6 k6 l7 l9
    to_move: black
  - id: threaten-vcf-17ad0e81
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1630
    black: f10 f11 g9 h7 h8 h10 i6 i10 i12 j10 k9
    white: f9 g8 g10 h9 h11 i7 i8 i9 i11 j9 k10
    to_move: black
  - id: threaten-vcf-4d9468d0
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1630
    black: g9 h8 i6 i10 j7 j9 k8
    white: g8 h5 h9 h11 i7 i9 j8
    to_move: black
  - id: threaten-vcf-64b0aa55
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1630
    black: f6 g5 g7 g8 g9 h5 h6 h7 h9 i5 i10
    white: f7 f8 f9 g6 g11 h4 h8 i6 i7 i8 j5
    to_move: black
  - id: threaten-vcf-7db8549d
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1630
    black: g7 g10 h8 h10 i6 i8 i9 i10 i11 j6 j11 k7 k9 l8
    white: e10 g9 h6 h9 h11 i5 i7 i12 j7 j8 j9 j10 k8
    to_move: white
  - id: threaten-vcf-74b5b9f0
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1650
    black: e8 f6 f7 f8 g7 g9 h7
    white: e7 e9 f9 g6 g8 h8 j11
    to_move: black
  - id: threaten-vcf-d5b96345
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1650
    black: f8 g9 h8 h10 i8 j8
    white: e7 g8 h6 h9 i7 i9
    to_move: black
  - id: threaten-vcf-095ff3da
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1690
    black: e4 f7 f8 f11 g5 g9 h8 i6 i9 j9 k7
    white: f5 g6 g7 g8 h6 h7 h10 i7 i8 j7 k9
    to_move: black
  - id: threaten-vcf-4e67faf2
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1690
    black: f7 g8 h6 h7 h8 i5 i7 i8 i9 j7 k6
    white: f8 g4 g6 g7 h5 h9 i6 j6 j8 k7
    to_move: white
  - id: threaten-vcf-86d8108e
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1690
    black: f4 g6 h6 h7 h8 i5 i6 i7 i9 i10 j7
    white: e6 g7 g8 g10 h5 h9 i8 j6 j8 k7
    to_move: white
  - id: threaten-vcf-df1d7f63
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1690
    black: i10 j8 j9 k7 k9 k11 l10 m8
    white: h11 i7 i9 j10 k10 l8 m9 m11
    to_move: black
  - id: threaten-vcf-20dd639c
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1700
    black: h10 i8 i9 i10 j10 j11 k9
    white: f6 h9 i11 j8 j12 k10 k11
    to_move: black
  - id: threaten-vcf-513d7bac
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1700
    black: d8 d11 e9 e11 f10 f11 g8 g10 h10
    white: c11 e10 f7 f8 f9 g9 g11 h9
    to_move: white
  - id: threaten-vcf-35328201
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1710
    black: f6 f7 g5 g8 g9 g10 h6 h7 h8 i6
    white: f5 f9 f10 g6 g7 h4 h5 h9 i7 i8
    to_move: black
  - id: threaten-vcf-fb43104f
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1710
    black: f6 g4 g5 g7 h5 h7 h8 i6
    white: e5 e7 f3 g6 g8 h6 i5 i7
    to_move: black
  - id: threaten-vcf-27a69977
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1720
    black: g11 h8 h9 h11 i10 i11 j8 k7 k10
    white: g10 h7 h10 i8 j7 j9 j10 j11
    to_move: white
  - id: threaten-vcf-3bd1f5d6
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1730
    black: e5 e6 f7 f8 f13 g5 g9 g10 g12 h7 h8 h12 i6 i8 i9 i11 i12 j6 j10 k8 k10 k12 l10
    white: e7 f5 f6 f9 f12 g6 g7 g8 g13 h6 h9 h10 h11 i5 i7 i10 j7 j8 j9 j11 j12 k9 k11
    to_move: black
  - id: threaten-vcf-44bdb7bc
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1730
    black: f6 f9 g4 g6 g8 h4 h5 h7 h9 i5 i7 i8 j6
    white: e10 f5 f7 g5 g7 g9 h6 h8 i6 j7 j9 k7
    to_move: white
  - id: threaten-vcf-06ad73c3
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1740
    black: e7 e10 f10 g7 g10 g11 g12 h9 i8 i10 i11
    white: e9 f8 f9 f11 g8 g9 h7 h10 h11 h12 i9
    to_move: black
  - id: threaten-vcf-82eadb9f
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1740
    black: e10 f8 f11 g6 g8 g9 h8 h11 h12 i7 i10 j7 j8 j9 k7 k9
    white: e8 e9 f9 f10 g10 g11 g12 h6 h7 h9 h10 i8 i9 j6 j10 k8
    to_move: black
  - id: threaten-vcf-c2fbeda4
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1740
    black: g8 h7 h8 h9 i5 i7 i9 j6 j10 k7 k8
    white: g7 g9 h6 i6 i8 i10 j7 j8 k5 k9 l8
    to_move: black
  - id: threaten-vcf-d708ce5e
    task: threaten-vcf
    rules: renju
    size: 19
    themes: [fukumi]
    rating: 1740
    black: j10 j11 k8 k9 k10 l9 l10 l11 l12 m11 m13 n8 n10 o10
    white: i10 j9 k11 l8 l13 m8 m9 m10 m12 n11 n12 o9 p10
    to_move: white
  - id: threaten-vcf-1b9428fe
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1760
    black: h6 h7 h8 h9 h11 i4 i9 j5 j7 j12 k5 k6 k7 k10 k12 l8 m6 m9
    white: h5 h10 i5 i6 i7 i8 i10 i12 j6 j8 j9 j10 j11 k4 k8 k11 l7 m10
    to_move: black
  - id: threaten-vcf-57693f8c
    task: threaten-vcf
    rules: renju
    size: 19
    themes: [fukumi]
    rating: 1760
    black: g11 g16 h12 h14 i10 i12 i13 j9 j10 j15 k8 k13 l10
    white: h10 h11 h15 i9 i14 j8 j12 j13 j14 k9 k10 k14
    to_move: white
  - id: threaten-vcf-75b88512
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1760
    black: g6 h8 i6 i9 j4 j5 j7 j8 k4 k6 k7 l4 m4 n5 o9
    white: g7 h5 h7 i4 i7 i8 j6 k5 l3 l6 m6 m7 n4 n6 n8
    to_move: black
  - id: threaten-vcf-66b18bf1
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1780
    black: d6 e4 e6 e7 e8 f7 f8 g7 h4 h5 h6 h9 i6 i7 i8
    white: d7 e5 e9 f3 f5 f6 f9 g4 g5 g6 g8 g9 h7 i5 j7
    to_move: black
  - id: threaten-vcf-1d6b9f5b
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1810
    black: c6 d4 d5 d8 e3 e5 e10 f4 f5 f7 f8 f9 g4 g6 g8 h3 h4 h8 h9 i3 i7 j3
    white: c5 d6 e4 e6 e7 e8 e9 f3 f6 f10 g3 g5 g7 g9 h5 h6 h7 i2 i4 i5 i8
    to_move: white
  - id: threaten-vcf-7d6bbbf7
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1810
    black: h7 h11 i8 i9 i10 i11 j6 j7 j8 k6
    white: g9 g11 h8 h9 h10 i6 i7 i12 j5 j9
    to_move: black
  - id: threaten-vcf-8ace69be
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1810
    black: d5 d7 e4 e8 f4 f6 f7 f9 g2 g7 g9 g10 h3 h5 h7 h8 i6 i10 j6 j8 j9 k6 k7 k8
    white: c6 d6 e5 e6 e7 f5 f8 g3 g4 g5 g6 g8 h6 h9 h10 h11 i7 i8 i9 j5 j7 k5 l7 l8
    to_move: black
  - id: threaten-vcf-7d9b280f
    task: threaten-vcf
    rules: freestyle
    size: 15
    themes: [fukumi]
    rating: 1820
    black: c9 c10 d8 d10 d11 d12 e7 e9 f8 f11 g10 i7 i9
    white: b10 c11 d9 e8 e10 e11 e12 f6 f10 g7 g9 h8
    to_move: white
  - id: threaten-vcf-901f800f
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1820
    black: f8 g5 g6 g7 h5 h8 h9 i6 i8 j8 k6 l7
    white: f5 f6 f7 g8 g9 h6 h7 i7 j7 k7 k8 m8
    to_move: black
  - id: threaten-vcf-35b2df9f
    task: threaten-vcf
    rules: exact-five
    size: 19
    themes: [fukumi]
    rating: 1830
    black: g10 h10 i9 i11 i12 j8 j9 j11 k6 k9 k10 l7 l8 l11 m9 m10
    white: g9 g11 h9 i8 i10 j7 j10 k7 k8 k11 l9 l10 m7 m12 n9
    to_move: white
  - id: threaten-vcf-d0d49bf4
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1850
    black: e10 g7 g8 g10 h7 h8 h10 h11 i9 j7 j11 k5 k6 k9 k10 l7 l8 m5 m8
    white: f9 g9 h6 h9 i6 i7 i8 i10 i11 i12 j5 j8 j9 j10 k7 k8 l6 l9 m7
    to_move: black
  - id: threaten-vcf-61613781
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1870
    black: e7 e8 f6 f9 g5 g7 g8 g11 h6 h10 i5 i7 i8 i9 i11 j3 j4 j5 j7 j12 k6 l6
    white: d8 e9 f7 f8 g6 g10 h5 h7 h8 h9 h11 i3 i4 i6 i10 j2 j6 j8 k3 k7 k13 l5
    to_move: black
  - id: threaten-vcf-814643de
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1880
    black: f8 g10 h7 h8 h9 h11 i6 i7 i8 i9 i11 j5 j10 k10
    white: f9 g7 g8 g9 h6 h10 i5 i10 j7 j9 j11 k8 k9
    to_move: white
  - id: threaten-vcf-5030527c
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1890
    black: d10 e7 e10 e11 f6 f7 f12 g5 g8 g9 g11 h6 h11 i8 i10
    white: c9 d8 e9 f8 f10 f11 g6 g7 g10 g12 h7 h8 h9 h10 i7
    to_move: black
  - id: threaten-vcf-b8bb248d
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1890
    black: e11 f9 g7 g10 g12 h8 h12 i8 i9 i11 j7 j11 k8 k9 k10
    white: f6 f10 f11 f12 g11 h9 h10 h11 i6 i10 i12 j8 j9 j10 k7
    to_move: black
  - id: threaten-vcf-865e4ac5
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1910
    black: f7 f8 g7 g9 h6 h8 h10 i8
    white: e7 f6 g8 g10 h9 i5 i7 i9
    to_move: black
  - id: threaten-vcf-3610891f
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1930
    black: g6 g9 h5 h7 h8 i4 i5 i9 j5 j8 k6 k10 m7
    white: g5 h6 h9 i6 i7 i8 j3 j6 j7 j10 k5 k7 l7
    to_move: black
  - id: threaten-vcf-dc33af6f
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1940
    black: g4 g5 g10 h6 h7 h8 i3 i5 i7 i9 j6 k6 k8
    white: g7 g9 h4 h5 h9 i6 i8 j4 j7 j8 k5 l6
    to_move: white
  - id: threaten-vcf-a2106ecd
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 1950
    black: h8 i9 i10 j9 k8 k9 k10
    white: g8 h9 i8 j10 j11 k7 l7
    to_move: black
  - id: threaten-vcf-06de77b2
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 1970
    black: g12 h10 h11 h12 i8 i12 j9 j11 k10
    white: g9 g10 h9 h13 i9 i10 i11 j12 l11
    to_move: black
  - id: threaten-vcf-240d5800
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 2030
    black: d7 e6 e7 e9 f7 f8 g8
    white: c7 e8 f9 g7 g9 h9
    to_move: white
  - id: threaten-vcf-8877d29b
    task: threaten-vcf
    rules: renju
    size: 15
    themes: [fukumi]
    rating: 2130
    black: g6 h5 h7 h8 i5 i7 i8 j5 j8 k6 l7
    white: e8 f5 f7 g8 h6 i4 i6 j6 j7 k5 k8
    to_move: black
  - id: threaten-vcf-9c191aa4
    task: threaten-vcf
    rules: exact-five
    size: 15
    themes: [fukumi]
    rating: 2200
    black: g7 g9 g10 h7 h9 i8 i9
    white: f9 g6 g8 h8 i7 j6 j7
    to_move: black
