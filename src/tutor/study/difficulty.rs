//! Estimates difficulty by adding up features. The weights are judgement, not fitted to learners' results.

use super::evidence::Study;
use crate::tutor::answer::Form;
use crate::tutor::theme::Theme;

const EASIEST: usize = 400;
const HARDEST: usize = 2200;
/// Above this, each further feature counts for half.
const STEEP: usize = 1800;

/// What makes one task's puzzles hard.
#[derive(Clone, Copy, Debug)]
pub(in crate::tutor) struct Difficulty {
    /// The rating of its barest puzzle.
    pub base: usize,
    pub per_decoy: usize,
    /// The moves of a win that are seen without reading.
    pub unread_moves: usize,
    /// For each move beyond those.
    pub per_move: usize,
    /// What themes add in this task alone.
    pub themes: &'static [(Theme, usize)],
}

/// What a theme adds to any task.
const fn weight(theme: Theme) -> usize {
    match theme {
        Theme::Gap | Theme::Diagonal | Theme::Edge => 20,
        Theme::SplitFour | Theme::SplitThree | Theme::ClosedThree => 30,
        Theme::FourThreeThree | Theme::MoveOrder => 80,
        Theme::CounterFour | Theme::FiveBeatsFoul => 120,
        Theme::BlockThree | Theme::WhichBlock | Theme::FalseThree => 160,
        Theme::OneLineDoubleFour => 220,
        Theme::StopFork => 600,
        Theme::StopVcf => 700,
        Theme::StopVct => 900,
        _ => 0,
    }
}

impl Difficulty {
    /// With the usual weights. A 4-3 fork takes three moves, and only what lies beyond needs reading.
    pub const fn from_base(base: usize) -> Self {
        Self { base, per_decoy: 15, unread_moves: 3, per_move: 110, themes: &[] }
    }

    pub fn rating(self, study: &Study, themes: &[Theme], form: Form) -> u16 {
        let own = self.themes.iter().filter(|(theme, _)| themes.contains(theme)).map(|&(_, weight)| weight);
        let ideas: usize = themes.iter().copied().map(weight).chain(own).sum();
        let clutter = 5 * study.position.board().stone_count().saturating_sub(10).min(40);
        let decoys = self.per_decoy * study.decoys.len().min(10);
        let depth = self.per_move * study.depth().saturating_sub(self.unread_moves);
        let nesting = if themes.contains(&Theme::Nested) { 360 * study.nesting().min(3) } else { 0 };
        // Telling the move that holds from those that lose means reading each of their losses.
        let losses = if study.hidden_loss > 0 { 150 + 60 * study.hidden_loss.min(10) } else { 0 };
        let sum = self.base + ideas + clutter + decoys + depth + nesting + losses;
        // More points to mark are more work, but more moves that will do are more chances.
        let further_answers = study.answers.len().saturating_sub(1).min(4);
        let sum =
            if form == Form::Mark { sum + 70 * further_answers } else { sum.saturating_sub(25 * further_answers) };
        let rating = (sum - sum.saturating_sub(STEEP) / 2).clamp(EASIEST, HARDEST);
        u16::try_from(rating / 10 * 10).unwrap_or(u16::MAX)
    }
}
