//! The numbers behind the solver's guesses. They decide what is searched first, and never what is true.
//!
//! There are two sets. The first is for the start of a search, where nearly all end; a change to it moves verdicts that lie
//! near the limits of grading. The second is fitted by `tune solver` to the hard wins of the engine's own games.

/// Declares each weight with its value in the first set and in the second.
macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident = $first:literal then $second:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) struct SolverWeights {
            $($(#[$doc])* pub(super) $name: u32,)*
        }

        impl SolverWeights {
            pub(super) const FIRST: Self = Self { $($name: $first,)* };
            pub(crate) const SECOND: Self = Self { $($name: $second,)* };

            /// All the weights with their names, in the order of their declaration.
            #[cfg(feature = "workbench")]
            pub(crate) fn each(&mut self) -> Vec<(&'static str, &mut u32)> {
                vec![$((stringify!($name), &mut self.$name),)*]
            }
        }
    };
}

weights! {
    /// What a stone builds, for each line on which it makes such a shape.
    open_three = 16 then 254,
    three = 12 then 31,
    open_two = 17 then 43,
    two = 1 then 1,
    /// An attacking move's merit besides: for each point where its threes and twos cross another line of its colour,
    three_crossing = 4 then 7,
    two_crossing = 3 then 8,
    /// for being a four,
    four = 7 then 3,
    /// and for building on the attacker's last move or the one before.
    last_link = 12 then 23,
    earlier_link = 10 then 17,
    /// A four is wanted to have more merit, by sixteenths of what its block builds for the defender.
    block_builds = 0 then 2,
    /// For each point where the move prepares a four.
    gain = 0 then 7,
    /// The merit below which a move has a cost, if it is a four, an open three or neither.
    wanted_of_four = 56 then 78,
    wanted_of_three = 56 then 318,
    wanted_of_quiet = 86 then 306,
    /// That cost, in sixteenths of what it lacks and the square of that over this divisor.
    lack = 27 then 2,
    lack_divisor = 36 then 272,
    /// The cost of not being the move that won in a similar position.
    unhinted = 13 then 5,
    /// The work to refute an attacking move that has not been opened, in 16384ths of the square of its merit.
    merit_squared = 16 then 7,
    /// The proof number of an attacking move that has not been opened, before its cost.
    unopened_attack = 4 then 7,
    /// The same for a defence. It is high so that one is followed far before the next.
    unopened_defence = 108 then 184,
    /// A defence's merit, in sixteenths of what it builds and of what it takes from the attacker.
    defence_builds = 24 then 11,
    defence_denies = 24 then 16,
    /// The merit below which a defence has a cost, if it is a four and if it is not.
    wanted_of_counter = 38 then 12,
    wanted_of_defence = 37 then 8,
    /// The work to beat a defence that has not been opened: a four, a block, and any other with sixteenths of what it builds.
    counter_work = 1 then 0,
    block_work = 4 then 5,
    defence_work = 12 then 21,
    defence_work_by_strength = 7 then 1,
    /// The second pass also asks the engine's network. These are for each unit of log-odds: the cost of an attacking
    /// move and of a defence for being unlikely.
    attack_gap = 0 then 18,
    defence_gap = 0 then 25,
    /// For each unit by which the attacker's outlook falls short of so many: each attacking move's cost, and the work
    /// to beat each defence.
    sure_outlook = 0 then 3,
    attack_doubt = 0 then 10,
    defence_hope = 0 then 5,
    /// Moves that transpose share their work, so all but the largest count only so many sixteenths.
    attack_share = 4 then 0,
    defence_share = 11 then 1,
}
