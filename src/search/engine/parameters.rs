//! The settings that make the search selective. The tuner can refine them by playing games.

/// One parameter, as the tuner sees it.
#[cfg(feature = "workbench")]
pub(crate) struct Tunable<'a> {
    /// Its field's name, which is also its name on the tuner's command line.
    pub(crate) name: &'static str,
    pub(crate) value: &'a mut f32,
    pub(crate) step: f32,
}

/// Declares each parameter with its value and the step by which the tuner tries it either way.
macro_rules! parameters {
    ($($(#[$doc:meta])* $name:ident = $value:literal by $step:literal,)*) => {
        /// Depths are in plies, margins in score points, and a *gap* is a move's log-odds below the likeliest move's.
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct SearchParameters {
            $($(#[$doc])* pub(super) $name: f32,)*
        }

        impl Default for SearchParameters {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        #[cfg(feature = "workbench")]
        impl SearchParameters {
            /// All the parameters, in the order of their declaration.
            pub(crate) fn each(&mut self) -> Vec<Tunable<'_>> {
                vec![$(Tunable { name: stringify!($name), value: &mut self.$name, step: $step },)*]
            }
        }
    };
}

parameters! {
    /// A position this far above beta, plus so much a ply, is not searched.
    futility = 7.0 by 25.0,
    futility_per_ply = 77.0 by 18.0,
    /// The extra margin under an open three.
    futility_pressed = 83.0 by 60.0,
    /// A shallow position this far below alpha, plus so much a ply, gets only the leaf's VCF.
    razor = 54.0 by 40.0,
    razor_per_ply = 118.0 by 40.0,
    /// Moves past this many, plus so many a ply, are dropped.
    moves = 2.29 by 0.8,
    moves_per_ply = 1.75 by 0.4,
    /// Moves with a wider gap than this, plus so much a ply, are dropped.
    gap = 1.83 by 0.6,
    gap_per_ply = 0.72 by 0.2,
    /// Late moves are reduced by the logarithms of depth and move number, and by their gap.
    reduction = 0.14 by 0.35,
    reduction_by_count = 0.39 by 0.15,
    reduction_by_gap = 0.54 by 0.15,
    reduction_at_cut = 1.15 by 0.4,
    reduction_off_main_line = 0.77 by 0.4,
    /// More for each unit of log-odds by which the evaluation falls short of alpha, for a threat, and under a threat.
    reduction_by_lack = 0.12 by 0.25,
    reduction_of_threat = -0.32 by 0.4,
    reduction_pressed = 0.12 by 0.4,
    /// What a move takes off the depth: a four with its block, an open three, and an answer to one.
    four_cost = 0.92 by 0.25,
    three_cost = 0.82 by 0.2,
    answer_cost = 0.57 by 0.2,
    /// A stored move is extended from this depth on if all others fall short by so much a ply.
    singular_depth = 6.77 by 1.0,
    singular_margin = 5.97 by 2.0,
    singular_extension = 1.0 by 0.3,
    /// Taken off a deep search that has no stored move.
    unknown_reduction = 0.56 by 0.4,
    /// Log-odds for a move's record of cut-offs, and for having cut off at this ply.
    history = 1.02 by 0.4,
    killer = 0.93 by 0.4,
    /// The gap up to which a move gets a second look.
    second_look = 3.68 by 0.6,
    /// How much deeper each further thread searches.
    helper_depth = 0.6 by 0.0,
    /// Half the width of the first window at the root.
    window = 26.0 by 10.0,
}
