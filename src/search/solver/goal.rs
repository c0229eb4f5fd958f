//! What a search by threats asks of a position.

/// Which of the attacker's threats a search considers. Every defence is always considered, so any win is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effort {
    /// Those whose fours hang together. A failure proves nothing.
    Quick,
    /// The same threats in another order, for a position that the first order does not settle soon.
    Second,
    Full,
}

/// Whose move it is: an OR node or an AND node of the proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    Attack,
    /// The attacker has just moved, and loses the thread unless the move was a four or a threat.
    Defence,
}

/// What is asked of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Goal {
    pub(super) turn: Turn,
    pub(super) effort: Effort,
    /// The most moves that the attacker may make before the five.
    pub(super) within: Option<u8>,
}

impl Goal {
    pub(super) const fn any(turn: Turn, effort: Effort) -> Self {
        Self { turn, effort, within: None }
    }

    pub(super) const fn within(turn: Turn, moves: u8) -> Self {
        Self { turn, effort: Effort::Full, within: Some(moves) }
    }

    /// The goal one move later.
    pub(super) fn next(self) -> Self {
        match self.turn {
            Turn::Attack => {
                Self { turn: Turn::Defence, within: self.within.map(|moves| moves.saturating_sub(1)), ..self }
            }
            Turn::Defence => Self { turn: Turn::Attack, ..self },
        }
    }
}
