## The 26 named openings of Renju, by their traditional numbers.

opening-direct =
    { $number ->
        [1] Kansei
        [2] Keigetsu
        [3] Sosei
        [4] Kagetsu
        [5] Zangetsu
        [6] Ugetsu
        [7] Kinsei
        [8] Shogetsu
        [9] Kyugetsu
        [10] Shingetsu
        [11] Zuisei
        [12] Sangetsu
       *[13] Yusei
    } (direct { $number })
opening-indirect =
    { $number ->
        [1] Chosei
        [2] Kyogetsu
        [3] Kosei
        [4] Suigetsu
        [5] Ryusei
        [6] Ungetsu
        [7] Hogetsu
        [8] Rangetsu
        [9] Gingetsu
        [10] Myojo
        [11] Shagetsu
        [12] Meigetsu
       *[13] Suisei
    } (indirect { $number })

## Opening procedures: their names, what each step asks, and why an action is refused.

procedure-pro = Pro
    .description = Black starts in the centre and must play move 3 outside the central 5×5.
procedure-long-pro = Long Pro
    .description = Black starts in the centre and must play move 3 outside the central 7×7.
procedure-swap = Swap
    .description = One player places three stones and the other picks a colour.
procedure-swap2 = Swap2
    .description = As Swap, but the second player may add two stones and hand the choice back.
procedure-rif = RIF
    .description = Three central stones, a chance to swap, then White keeps one of Black's two fifth moves.
procedure-yamaguchi = Yamaguchi
    .description = As RIF, but the opener says how many fifth moves Black must offer.
procedure-soosyrv = Soosyrv-8
    .description = As RIF, but White sets the number of offers with move 4, and Black may then swap.
procedure-taraguchi = Taraguchi-10
    .description = A chance to swap after each of five moves, unless Black offers ten fifth moves.
opening-place = Place move { $number }, a { $side-adjective } stone, { $area }.
opening-offer-one = Offer one fifth move for Black.
opening-offer = Offer fifth move { $number } of { $total }. White will keep the one that suits White.
opening-keep = Keep one of Black's offers as move 5: { $points }.
opening-declare = How many fifth moves must Black offer? More of them help White.
opening-pick-or-add = Pick a colour, or add a white and a black stone. { $side } moves next.
opening-fifth-move = Choose how move 5 is made. After a single fifth move, White may swap once more.
opening-pick-free-fifth = Pick your colour. { $side } moves next, and Black has a free fifth move.
opening-pick-with-offers = Pick your colour. { $side } moves next, and Black must offer { $count } fifth moves.
opening-pick = Pick your colour. { $side } moves next.
decision-stay = Stay { $side }
decision-swap = Swap to { $side }
decision-add-two = Add two stones, hand the choice back
decision-declare =
    { $count } { $count ->
        [one] offer
       *[other] offers
    }
decision-stay-one-fifth = Stay { $side }; one fifth move in the 9×9
decision-swap-one-fifth = Swap to { $side }; one fifth move in the 9×9
decision-ten-fifths = Stay Black; offer ten fifth moves
area-anywhere = anywhere
area-centre = on the centre point, { $centre }
area-inside = inside the central { $length }×{ $length } square
area-outside = outside the central { $length }×{ $length } square
opening-outside-area = Move { $number } must go { $area }.
opening-offered-twice = { $point } is on offer already: pick another point.
opening-equivalent-offer = { $point } makes the same shape as { $other }, only turned or mirrored: offer a different move.
opening-not-offered = { $point } is not on offer: keep one of { $points }.
opening-needs-point = This step needs a point on the board.
opening-needs-choice = This step needs a choice: pick an option from 1 to { $count }.
opening-finished = The opening is over: the game goes on with ordinary moves.
