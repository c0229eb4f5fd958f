//! Game review: what each move threw away, as far as the solver can prove it.

pub(super) mod examiner;
mod finding;
mod practice;
mod telling;
#[cfg(test)]
mod tests;

use examiner::{Effort, Examined, Examiner};
pub(crate) use finding::{Certainty, Finding, MistakeKind};

use crate::message::Message;
use crate::rules::{Colour, Game, Move, Position};
use crate::search::{Analysis, Cancel};

const EFFORT: Effort = Effort { solver_nodes: 60_000, engine_nodes: 8_000, defences: 8 };
/// The share of a whole game that a move has to cost, in the engine's eyes, to be called doubtful.
const DOUBTFUL_LOSS: f32 = 0.3;
/// The ends of the scale are kept for what is proved.
const MOST_LIKELY: f32 = 0.95;
/// The engine's line is shown only as far as it means something.
const OPINION_PLIES: usize = 5;

/// A finding at its place in the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// From 1.
    pub number: usize,
    pub finding: Finding,
}

/// What a review found. The same game always gets the same review.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Review {
    /// Both sides', in the order of play.
    pub mistakes: Vec<Mistake>,
    /// Black's chances before the first move and after each move that was reviewed. They are exactly 1 or 0 only where
    /// the solver or the referee says so.
    pub course: Vec<f32>,
    /// False if the review was stopped.
    pub is_complete: bool,
    /// By the outcome, or else by a proved win at the end.
    winner: Option<Colour>,
    is_over: bool,
}

/// Reviews a game's moves in order. `progress` is told how many are done.
pub(crate) fn review(game: &Game, cancel: &Cancel, mut progress: impl FnMut(usize)) -> Review {
    let mut examiner = Examiner::new(EFFORT, cancel);
    let mut review = Review::default();
    let mut position = game.start().clone();
    let mut last = Examined::default();
    for (number, &played) in (1..).zip(game.moves()) {
        let examined = examiner.examine(&position, played);
        let (chance, finding) = if examined.was_winning || last.loses {
            (1.0, examined.finding.clone())
        } else if last.wins || examined.was_lost {
            (0.0, examined.finding.clone().filter(|finding| finding.is_past_saving))
        } else {
            let opinion = examiner.opinion(&position);
            let doubt = || (!examined.loses).then(|| doubt(&mut examiner, &position, played, &opinion)).flatten();
            (estimate(&opinion), examined.finding.clone().or_else(doubt))
        };
        if cancel.is_cancelled() {
            return review;
        }
        review.course.push(for_black(position.to_move(), chance));
        review.mistakes.extend(finding.map(|finding| Mistake { number, finding }));
        (position, last) = (position.after_move(played), examined);
        progress(number);
    }
    let chance = match game.outcome().filter(|outcome| outcome.ending != crate::rules::Ending::Resignation) {
        Some(outcome) => outcome.winner.map_or(0.5, |winner| f32::from(winner == position.to_move())),
        None if last.wins => 0.0,
        None if last.loses || examiner.win(&position).is_some() => 1.0,
        None => estimate(&examiner.opinion(&position)),
    };
    let chance = for_black(position.to_move(), chance);
    review.course.push(chance);
    review.winner = game.outcome().map_or_else(|| proved_winner(chance), |outcome| outcome.winner);
    review.is_over = game.outcome().is_some();
    review.is_complete = !cancel.is_cancelled();
    review
}

fn estimate(opinion: &Analysis) -> f32 {
    opinion.win_chance().clamp(1.0 - MOST_LIKELY, MOST_LIKELY)
}

/// Turns a colour's chances into Black's, and back.
fn for_black(colour: Colour, chance: f32) -> f32 {
    if colour == Colour::Black { chance } else { 1.0 - chance }
}

fn proved_winner(chance: f32) -> Option<Colour> {
    Colour::ALL.into_iter().find(|&colour| for_black(colour, chance) >= 1.0)
}

/// Both moves are weighed from the opponent's side, so that the engine's bias toward the mover cancels out.
fn doubt(examiner: &mut Examiner, position: &Position, played: Move, opinion: &Analysis) -> Option<Finding> {
    let best = opinion.best.filter(|&best| Some(best) != played.point())?;
    let chance = 1.0 - examiner.opinion(&position.after_move(played)).win_chance();
    if chance > 0.5 || opinion.win_chance() - chance < DOUBTFUL_LOSS {
        return None;
    }
    let after_best = position.after(best);
    if 1.0 - examiner.opinion(&after_best).win_chance() - chance < DOUBTFUL_LOSS || examiner.win(&after_best).is_some()
    {
        return None;
    }
    Some(Finding {
        position: position.clone(),
        played,
        kind: MistakeKind::WeakMove,
        certainty: Certainty::Opinion,
        better: std::iter::once(best).chain(opinion.line.iter().copied().skip(1)).take(OPINION_PLIES).collect(),
        better_wins: false,
        is_past_saving: false,
        punishment: Vec::new(),
        escape: None,
    })
}

impl Review {
    /// The course of the game as one colour sees it.
    pub(crate) fn chances_of(&self, colour: Colour) -> Vec<f32> {
        self.course.iter().map(|&chance| for_black(colour, chance)).collect()
    }

    /// The loser's last mistake, if the winner stayed ahead from then on.
    pub(crate) fn losing_move(&self) -> Option<&Mistake> {
        let winner = self.winner?;
        let last = self
            .mistakes
            .iter()
            .rfind(|Mistake { finding, .. }| finding.colour() != winner && !finding.is_past_saving)?;
        self.course.iter().skip(last.number).all(|&chance| for_black(winner, chance) > 0.5).then_some(last)
    }

    /// Where the game was decided, in a sentence.
    pub(crate) fn summary(&self) -> Message {
        if !self.is_complete {
            return Message::SummaryStopped { number: self.course.len() };
        }
        if let Some(&Mistake { number, ref finding }) = self.losing_move() {
            let (side, played) = (finding.colour(), finding.played);
            return match (finding.loses(), self.is_over) {
                (true, true) => Message::SummaryLost { side, number, played },
                (true, false) => Message::SummaryLostPosition { side, number, played },
                (false, true) => Message::SummarySeemsLost { side, number, played },
                (false, false) => Message::SummarySeemsLostPosition { side, number, played },
            };
        }
        let proved = self.course.iter().rev().take_while(|&&chance| proved_winner(chance) == self.winner).count();
        match (self.winner, self.course.len() - proved) {
            (Some(winner), 0) => Message::SummaryWonFromStart { winner },
            (Some(winner), number) if proved > 0 => {
                Message::SummaryWonWithoutFault { winner, number, loser: winner.opponent() }
            }
            _ if self.mistakes.is_empty() => Message::SummaryNoMistakes,
            _ => Message::SummaryUndecided,
        }
    }
}
