//! The table of themes.

use std::str::FromStr;

use crate::message::Message;
use crate::rules::{ParseNameError, parse_name};

macro_rules! themes {
    ($($id:ident $name:literal $title:expr;)*) => {
        /// An idea that a puzzle turns on. `docs/library.md` says what each means.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Theme {
            $($id),*
        }

        impl Theme {
            pub(crate) const ALL: &'static [Self] = &[$(Self::$id),*];

            /// As in packs, lessons and flags.
            pub(crate) const fn name(self) -> &'static str {
                match self {
                    $(Self::$id => $name),*
                }
            }

            pub(crate) const fn title(self) -> Message {
                match self {
                    $(Self::$id => $title),*
                }
            }
        }
    };
}

themes! {
    Five "five" Message::ThemeFive;
    Gap "gap" Message::ThemeGap;
    Diagonal "diagonal" Message::ThemeDiagonal;
    Edge "edge" Message::ThemeEdge;
    Overline "overline" Message::ThemeOverline;
    OpenFour "open-four" Message::ThemeOpenFour;
    ClosedFour "closed-four" Message::ThemeClosedFour;
    SplitFour "split-four" Message::ThemeSplitFour;
    OpenThree "open-three" Message::ThemeOpenThree;
    SplitThree "split-three" Message::ThemeSplitThree;
    ClosedThree "closed-three" Message::ThemeClosedThree;
    Fork "fork" Message::ThemeFork;
    FourThree "four-three" Message::ThemeFourThree;
    DoubleThree "double-three" Message::ThemeDoubleThree;
    DoubleFour "double-four" Message::ThemeDoubleFour;
    OneLineDoubleFour "one-line-double-four" Message::ThemeOneLineDoubleFour;
    FourThreeThree "four-three-three" Message::ThemeFourThreeThree;
    Foul "foul" Message::ThemeFoul;
    FalseThree "false-three" Message::ThemeFalseThree;
    Nested "nested" Message::ThemeNested;
    FiveBeatsFoul "five-beats-foul" Message::ThemeFiveBeatsFoul;
    Rulesets "rulesets" Message::ThemeRulesets;
    BlockFour "block-four" Message::ThemeBlockFour;
    BlockThree "block-three" Message::ThemeBlockThree;
    WhichBlock "which-block" Message::ThemeWhichBlock;
    StopFork "stop-fork" Message::ThemeStopFork;
    StopVcf "stop-vcf" Message::ThemeStopVcf;
    StopVct "stop-vct" Message::ThemeStopVct;
    CounterFour "counter-four" Message::ThemeCounterFour;
    Vcf "vcf" Message::ThemeVcf;
    MoveOrder "move-order" Message::ThemeMoveOrder;
    LongChain "long-chain" Message::ThemeLongChain;
    Mise "mise" Message::ThemeMise;
    Fukumi "fukumi" Message::ThemeFukumi;
    Vct "vct" Message::ThemeVct;
    Trap "trap" Message::ThemeTrap;
    MadeFoul "made-foul" Message::ThemeMadeFoul;
    LiftedFoul "lifted-foul" Message::ThemeLiftedFoul;
    DoubleThreat "double-threat" Message::ThemeDoubleThreat;
    QuietMove "quiet-move" Message::ThemeQuietMove;
    FewStones "few-stones" Message::ThemeFewStones;
    Judgement "judgement" Message::ThemeJudgement;
}

impl Theme {
    /// What to call the theme with this name, which may be one that an author made up.
    pub(crate) fn title_of(name: &str) -> Message {
        let known = Self::ALL.iter().find(|theme| theme.name() == name);
        known.map_or_else(|| Message::authored(name), |theme| theme.title())
    }

    /// What the theme with this name is about, in a line. One that an author made up has none.
    pub(crate) fn meaning_of(name: &str) -> Option<Message> {
        let known = Self::ALL.iter().find(|theme| theme.name() == name)?;
        Some(Message::Description { name: known.title().into() })
    }

    pub(crate) const fn needs_renju(self) -> bool {
        matches!(self, Self::Foul | Self::Nested | Self::FiveBeatsFoul | Self::Trap | Self::MadeFoul | Self::LiftedFoul)
    }
}

impl FromStr for Theme {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Self, ParseNameError> {
        parse_name("theme", text, Self::ALL, Self::name)
    }
}
