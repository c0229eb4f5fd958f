//! The eight opening procedures, each written as a script of stages.

use std::str::FromStr;

use crate::rules::{Colour, ParseNameError, Point, Ruleset, Size, parse_name};

/// A way to start a game that balances Black's first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Procedure {
    Pro,
    LongPro,
    Swap,
    Swap2,
    Rif,
    Yamaguchi,
    Soosyrv8,
    Taraguchi10,
}

/// Where a stone may go. Squares are centred on the board and measured by their side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Area {
    Anywhere,
    Centre,
    Inside(u8),
    Outside(u8),
}

/// One thing that a player has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// The holder of the colour `by` places the next stone, whichever colour that is.
    Place { by: Colour, area: Area },
    /// The holder of the colour `by` picks one of the options.
    Decide { by: Colour, options: &'static [Decision] },
    /// Black offers a fifth move, and goes on until there are as many as were declared.
    Offer,
    /// White keeps one of the offers.
    Keep,
}

impl Stage {
    pub(super) const fn options(self) -> &'static [Decision] {
        if let Self::Decide { options, .. } = self { options } else { &[] }
    }
}

/// What picking an option does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Decision {
    /// The chooser goes on with this colour.
    Take(Colour),
    /// Swap2: the chooser adds two stones and hands the choice back.
    AddTwo,
    /// Black will have to offer this many fifth moves.
    Declare(u8),
    /// Taraguchi: the chooser goes on with this colour, and Black plays a single fifth move.
    OneFifth(Colour),
    /// Taraguchi: the chooser stays Black and offers ten fifth moves.
    TenFifths,
}

const fn place(by: Colour, area: Area) -> Stage {
    Stage::Place { by, area }
}

const fn may_swap(by: Colour) -> Stage {
    Stage::Decide { by, options: &[Decision::Take(Colour::Black), Decision::Take(Colour::White)] }
}

const fn declare(by: Colour) -> Stage {
    use Decision::Declare as D;
    Stage::Decide { by, options: &[D(1), D(2), D(3), D(4), D(5), D(6), D(7), D(8)] }
}

impl Procedure {
    pub(crate) const ALL: [Self; 8] = [
        Self::Pro,
        Self::LongPro,
        Self::Swap,
        Self::Swap2,
        Self::Rif,
        Self::Yamaguchi,
        Self::Soosyrv8,
        Self::Taraguchi10,
    ];

    /// The name in files and flags.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Pro => "pro",
            Self::LongPro => "long-pro",
            Self::Swap => "swap",
            Self::Swap2 => "swap2",
            Self::Rif => "rif",
            Self::Yamaguchi => "yamaguchi",
            Self::Soosyrv8 => "soosyrv-8",
            Self::Taraguchi10 => "taraguchi-10",
        }
    }

    pub(crate) const fn usual_rules(self) -> Ruleset {
        match self {
            Self::Pro | Self::LongPro | Self::Swap | Self::Swap2 => Ruleset::ExactFive,
            Self::Rif | Self::Yamaguchi | Self::Soosyrv8 | Self::Taraguchi10 => Ruleset::Renju,
        }
    }

    /// The stages up to the first decision that adds more.
    pub(super) fn script(self) -> Vec<Stage> {
        use Area::{Anywhere, Centre, Inside, Outside};
        use Colour::{Black, White};
        use Decision::{AddTwo, OneFifth, Take, TenFifths};

        let pro = |side| vec![place(Black, Centre), place(White, Anywhere), place(Black, Outside(side))];
        let swap = |choice| [&[place(Black, Anywhere); 3][..], &[choice]].concat();
        let renju = |middle: &[Stage]| {
            let named_opening = [place(Black, Centre), place(Black, Inside(3)), place(Black, Inside(5))];
            [&named_opening, middle, &[Stage::Offer, Stage::Keep]].concat()
        };
        let fourth = place(White, Anywhere);
        match self {
            Self::Pro => pro(5),
            Self::LongPro => pro(7),
            Self::Swap => swap(may_swap(White)),
            Self::Swap2 => swap(Stage::Decide { by: White, options: &[Take(Black), Take(White), AddTwo] }),
            Self::Rif => renju(&[may_swap(White), fourth]),
            Self::Yamaguchi => renju(&[declare(Black), may_swap(White), fourth]),
            Self::Soosyrv8 => renju(&[may_swap(White), fourth, declare(White), may_swap(Black)]),
            Self::Taraguchi10 => vec![
                place(Black, Centre),
                may_swap(White),
                place(White, Inside(3)),
                may_swap(Black),
                place(Black, Inside(5)),
                may_swap(White),
                place(White, Inside(7)),
                Stage::Decide { by: Black, options: &[OneFifth(Black), OneFifth(White), TenFifths] },
            ],
        }
    }

    /// How many fifth moves Black offers where no player declares it.
    pub(super) const fn fixed_offers(self) -> Option<u8> {
        if matches!(self, Self::Rif) { Some(2) } else { None }
    }
}

impl FromStr for Procedure {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        parse_name("opening procedure", text, &Self::ALL, Self::name)
    }
}

impl Decision {
    /// The colour that the chooser ends up with, if the decision is about colours.
    pub(crate) const fn colour(self) -> Option<Colour> {
        match self {
            Self::Take(colour) | Self::OneFifth(colour) => Some(colour),
            Self::AddTwo | Self::Declare(_) | Self::TenFifths => None,
        }
    }

    /// The number of fifth moves that the decision fixes.
    pub(crate) const fn offers(self) -> Option<u8> {
        match self {
            Self::Declare(count) => Some(count),
            Self::TenFifths => Some(10),
            Self::Take(_) | Self::AddTwo | Self::OneFifth(_) => None,
        }
    }

    /// The stages that the decision adds to the script.
    pub(super) fn sequel(self) -> Vec<Stage> {
        match self {
            Self::Take(_) | Self::Declare(_) => Vec::new(),
            Self::AddTwo => {
                let add = place(Colour::White, Area::Anywhere);
                vec![add, add, may_swap(Colour::Black)]
            }
            Self::OneFifth(_) => vec![place(Colour::Black, Area::Inside(9)), may_swap(Colour::White)],
            Self::TenFifths => vec![Stage::Offer, Stage::Keep],
        }
    }
}

impl Area {
    pub(super) fn contains(self, point: Point, size: Size) -> bool {
        let ring = point.distance(size.centre());
        match self {
            Self::Anywhere => true,
            Self::Centre => ring == 0,
            Self::Inside(side) => ring <= side / 2,
            Self::Outside(side) => ring > side / 2,
        }
    }
}
