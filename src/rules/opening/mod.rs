//! Opening procedures, as one state machine that any screen can drive step by step.

mod names;
mod procedure;
mod step;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

pub(crate) use names::{NamedOpening, name_game, name_opening};
use procedure::Stage;
pub(crate) use procedure::{Area, Decision, Procedure};
pub(crate) use step::{Action, Ask, OpeningError, Seat, Step};

use super::symmetry::{normal_form, tagged_stones};
use super::{Colour, Point, Position, Ruleset, Size};

/// An opening procedure under way. Once it is done, the game goes on from its position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Opening {
    procedure: Procedure,
    position: Position,
    moves: Vec<Point>,
    offers: Vec<Point>,
    offers_due: Option<u8>,
    black: Seat,
    script: VecDeque<Stage>,
    actions: Vec<Action>,
}

impl Opening {
    pub(crate) fn new(procedure: Procedure, rules: Ruleset, size: Size) -> Self {
        Self {
            procedure,
            position: Position::empty(rules, size),
            moves: Vec::new(),
            offers: Vec::new(),
            offers_due: procedure.fixed_offers(),
            black: Seat::Opener,
            script: procedure.script().into(),
            actions: Vec::new(),
        }
    }

    pub(crate) const fn procedure(&self) -> Procedure {
        self.procedure
    }

    /// The stones so far. Offers are not among them.
    pub(crate) const fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// The fifth moves on offer, until one is kept.
    pub(crate) fn offers(&self) -> &[Point] {
        &self.offers
    }

    /// How many fifth moves Black has to offer, once that is settled.
    pub(crate) const fn offers_due(&self) -> Option<u8> {
        self.offers_due
    }

    /// Who holds a colour now.
    pub(crate) const fn seat_of(&self, colour: Colour) -> Seat {
        match colour {
            Colour::Black => self.black,
            Colour::White => self.black.opposite(),
        }
    }

    /// Every action so far. Replaying them on a new opening restores this one.
    pub(crate) fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// What is to be done next, or `None` once the procedure is over.
    pub(crate) fn step(&self) -> Option<Step> {
        let (by, ask) = match *self.script.front()? {
            Stage::Place { by, area } => (by, Ask::Place(self.position.to_move(), self.usable(area))),
            Stage::Decide { by, options } => (by, Ask::Choose { options, held: by }),
            Stage::Offer => {
                let total = self.offers_due.map_or(1, usize::from);
                (Colour::Black, Ask::Offer { number: self.offers.len() + 1, total })
            }
            Stage::Keep => (Colour::White, Ask::Keep),
        };
        Some(Step { seat: self.seat_of(by), ask })
    }

    /// What each option of an [`Ask::Choose`] step does; empty at any other step.
    pub(crate) fn decisions(&self) -> &'static [Decision] {
        self.script.front().map_or(&[], |stage| stage.options())
    }

    /// Whether a choice of colours is still to come.
    pub(crate) fn colours_may_change(&self) -> bool {
        self.decisions_ahead().any(|decision| decision.colour().is_some())
    }

    /// Whether Black may yet have to offer fifth moves.
    pub(crate) fn offers_may_follow(&self) -> bool {
        self.script.contains(&Stage::Offer) || self.decisions_ahead().any(|decision| decision.offers().is_some())
    }

    fn decisions_ahead(&self) -> impl Iterator<Item = &Decision> {
        self.script.iter().flat_map(|stage| stage.options())
    }

    /// The points that the present step accepts.
    pub(crate) fn allowed_points(&self) -> Vec<Point> {
        self.position.size().points().filter(|&point| self.check(point).is_ok()).collect()
    }

    /// Carries out the present step. A refused action changes nothing.
    pub(crate) fn act(&mut self, action: Action) -> Result<(), OpeningError> {
        let stage = *self.script.front().ok_or(OpeningError::Finished)?;
        match (stage, action) {
            (Stage::Decide { by, options }, Action::Choice(index)) => {
                self.decide(by, *options.get(index).ok_or(OpeningError::NeedsChoice(options.len()))?);
            }
            (_, Action::Choice(_)) => return Err(OpeningError::NeedsPoint),
            (Stage::Offer, Action::Point(point)) => {
                self.check(point)?;
                self.offers.push(point);
            }
            (_, Action::Point(point)) => {
                self.check(point)?;
                self.offers.clear();
                self.moves.push(point);
                self.position = self.position.after(point);
            }
        }
        self.actions.push(action);
        if stage != Stage::Offer || !self.needs_more_offers() {
            self.script.pop_front();
        }
        Ok(())
    }

    fn decide(&mut self, by: Colour, decision: Decision) {
        if decision.colour().is_some_and(|colour| colour != by) {
            self.black = self.black.opposite();
        }
        self.offers_due = decision.offers().or(self.offers_due);
        self.script.extend(decision.sequel());
    }

    /// A tiny board can run out of different offers before the declared number is reached.
    fn needs_more_offers(&self) -> bool {
        self.offers_due.is_some_and(|due| self.offers.len() < due.into())
            && self.position.size().points().any(|point| self.check(point).is_ok())
    }

    /// An area that a tiny board has no room for is lifted.
    fn usable(&self, area: Area) -> Area {
        let board = self.position.board();
        if board.vacant_points().any(|point| area.contains(point, board.size())) { area } else { Area::Anywhere }
    }

    fn check(&self, point: Point) -> Result<(), OpeningError> {
        let size = self.position.size();
        match *self.script.front().ok_or(OpeningError::Finished)? {
            Stage::Decide { options, .. } => Err(OpeningError::NeedsChoice(options.len())),
            Stage::Keep if self.offers.contains(&point) => Ok(()),
            Stage::Keep => Err(OpeningError::NotOffered(point, self.offers.clone())),
            Stage::Place { area, .. } => {
                self.position.check_vacant(point)?;
                if self.usable(area).contains(point, size) {
                    return Ok(());
                }
                Err(OpeningError::OutsideArea { number: self.moves.len() + 1, area, centre: size.centre() })
            }
            Stage::Offer => {
                self.position.check_vacant(point)?;
                let shape = offer_shape(&self.position, point);
                match self.offers.iter().find(|&&offer| offer_shape(&self.position, offer) == shape) {
                    Some(&offer) if offer == point => Err(OpeningError::OfferedTwice(point)),
                    Some(&offer) => Err(OpeningError::EquivalentOffer(point, offer)),
                    None => Ok(()),
                }
            }
        }
    }
}

/// What two fifth moves share if they count as one offer. The offer has a tag of its own, so that only a symmetry of
/// the four stones can make two offers equal.
pub(crate) fn offer_shape(position: &Position, offer: Point) -> Vec<(i32, i32, u8)> {
    let mut stones = tagged_stones(position);
    stones.push((offer, 2));
    normal_form(&stones)
}
