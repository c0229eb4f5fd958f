//! Which of a game's mistakes a learner could have seen, judged by the lessons that they have taken.

use super::finding::Finding;
use super::report::{Mistake, Review};
use crate::rules::Colour;

/// Anybody can be shown a fork, which wins in so many moves.
const PLAIN_DEPTH: usize = 3;
/// How far a lesson's idea carries without the training in reading that the lessons on forced wins give.
const TAUGHT_DEPTH: usize = 4;
const LESSONS_ON_READING: [&str; 2] = ["vcf", "vct"];

/// What a learner has been taught. By default, nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sight {
    /// The ids of the lessons that are finished.
    pub lessons: Vec<String>,
}

impl Sight {
    fn has_taken(&self, lesson: &str) -> bool {
        self.lessons.iter().any(|taken| taken == lesson)
    }

    pub(crate) fn reaches(&self, finding: &Finding) -> bool {
        let is_taught = self.has_taken(finding.lesson());
        match finding.depth() {
            _ if finding.is_waste() => true,
            None => is_taught,
            Some(..=PLAIN_DEPTH) => true,
            Some(..=TAUGHT_DEPTH) => is_taught,
            Some(_) => is_taught && LESSONS_ON_READING.iter().any(|lesson| self.has_taken(lesson)),
        }
    }

    /// The mistake to start with, of one side's or of both: the turning point if it is within sight, or else the
    /// plainest that is.
    pub(crate) fn leading<'a>(&self, review: &'a Review, side: Option<Colour>) -> Option<&'a Mistake> {
        let turning_point = review.losing_move();
        let side = side.or(turning_point.map(|mistake| mistake.finding.colour()));
        let is_candidate = |Mistake { finding, .. }: &&Mistake| {
            side.is_none_or(|side| side == finding.colour()) && self.reaches(finding)
        };
        let plainness = |Mistake { finding, .. }: &&Mistake| {
            (!self.has_taken(finding.lesson()), finding.depth().unwrap_or(usize::MAX), finding.is_past_saving)
        };
        turning_point.filter(is_candidate).or_else(|| review.mistakes.iter().filter(is_candidate).min_by_key(plainness))
    }
}
