//! A game with its players, its opening procedure, and undo and redo.

use crate::message::Message;
use crate::rules::opening::{Action, Opening, Seat, Step};
use crate::rules::{Colour, Ending, Game, Move, Position};

/// Who sits at the keyboard. Without an opening procedure, the opener is Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Players {
    /// The computer has the other seat.
    Person(Seat),
    Both,
}

impl Players {
    pub(crate) const ALL: [Self; 3] = [Self::Person(Seat::Opener), Self::Person(Seat::Other), Self::Both];

    pub(crate) const fn playing(colour: Colour) -> Self {
        Self::Person(usual_seat(colour))
    }
}

const fn usual_seat(colour: Colour) -> Seat {
    if matches!(colour, Colour::Black) { Seat::Opener } else { Seat::Other }
}

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayerAction {
    Opening(Action),
    Move(Move),
}

/// A game as it is being played.
#[derive(Clone, Debug)]
pub(crate) struct LiveGame {
    pub(crate) players: Players,
    pub(crate) opening: Option<Opening>,
    /// Its first moves are the opening's stones.
    game: Game,
    undone: Vec<PlayerAction>,
}

impl LiveGame {
    /// Goes on with a game, whose moves so far can be taken back too.
    pub(crate) fn new(game: &Game, players: Players) -> Self {
        Self { players, opening: None, game: game.clone(), undone: Vec::new() }
    }

    /// Starts with an opening procedure that has not begun.
    pub(crate) fn opening(opening: Opening, players: Players) -> Self {
        Self { game: Game::new(opening.position().clone()), players, opening: Some(opening), undone: Vec::new() }
    }

    pub(crate) const fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) const fn position(&self) -> &Position {
        self.game.position()
    }

    /// What the opening procedure asks for next.
    pub(crate) fn step(&self) -> Option<Step> {
        self.opening.as_ref()?.step().filter(|_| self.game.outcome().is_none())
    }

    pub(crate) fn seat_of(&self, colour: Colour) -> Seat {
        self.opening.as_ref().map_or(usual_seat(colour), |opening| opening.seat_of(colour))
    }

    pub(crate) fn seat_to_act(&self) -> Seat {
        self.step().map_or_else(|| self.seat_of(self.position().to_move()), |step| step.seat)
    }

    /// The colour that a seat holds now.
    pub(crate) fn colour_of(&self, seat: Seat) -> Colour {
        if self.seat_of(Colour::Black) == seat { Colour::Black } else { Colour::White }
    }

    /// The colour of the one person who plays the computer.
    pub(crate) fn learner(&self) -> Option<Colour> {
        if let Players::Person(seat) = self.players { Some(self.colour_of(seat)) } else { None }
    }

    pub(crate) fn is_computers_turn(&self) -> bool {
        self.game.outcome().is_none() && self.players == Players::Person(self.seat_to_act().opposite())
    }

    /// Everything done so far.
    pub(crate) fn actions(&self) -> Vec<PlayerAction> {
        let (opening, stones) =
            self.opening.as_ref().map_or((&[][..], 0), |opening| (opening.actions(), opening.moves().len()));
        opening
            .iter()
            .copied()
            .map(PlayerAction::Opening)
            .chain(self.game.moves().iter().skip(stones).copied().map(PlayerAction::Move))
            .collect()
    }

    /// Does something new, which ends any redo. `Err` says why it cannot be done.
    pub(crate) fn act(&mut self, action: PlayerAction) -> Result<(), Message> {
        self.apply(action)?;
        self.undone.clear();
        Ok(())
    }

    fn apply(&mut self, action: PlayerAction) -> Result<(), Message> {
        let is_opening = self.step().is_some();
        match (action, &mut self.opening) {
            (PlayerAction::Opening(choice), Some(opening)) if is_opening => {
                opening.act(choice)?;
                let placed = opening.moves().get(self.game.moves().len()..).unwrap_or_default();
                placed.iter().try_for_each(|&point| self.game.play(point.into())).map_err(Message::from)
            }
            (PlayerAction::Move(turn), _) if !is_opening => self.game.play(turn).map_err(Message::from),
            _ => Err(Message::OpeningWrongStage),
        }
    }

    /// The game at its start, with these actions done.
    fn replayed(&self, actions: &[PlayerAction]) -> Self {
        let start = self.game.start();
        let mut live = match &self.opening {
            Some(opening) => {
                Self::opening(Opening::new(opening.procedure(), start.rules(), start.size()), self.players)
            }
            None => Self::new(&Game::new(start.clone()), self.players),
        };
        let is_replayed = actions.iter().all(|&action| live.apply(action).is_ok());
        debug_assert!(is_replayed, "actions that were done once can be done again");
        live
    }

    /// The same start and players, for another game.
    pub(crate) fn afresh(&self) -> Self {
        self.replayed(&[])
    }

    /// Takes back a resignation, or else all back to a person's last action. False if there is nothing to take back.
    pub(crate) fn undo(&mut self) -> bool {
        let actions = self.actions();
        let has_resigned = self.game.outcome().is_some_and(|outcome| outcome.ending == Ending::Resignation);
        let earlier =
            (0..actions.len() + usize::from(has_resigned)).rev().map(|count| (count, self.replayed(&actions[..count])));
        let Some((count, live)) = earlier.into_iter().find(|(_, live)| has_resigned || !live.is_computers_turn())
        else {
            return false;
        };
        self.undone.extend(actions[count..].iter().rev());
        *self = Self { undone: std::mem::take(&mut self.undone), ..live };
        true
    }

    /// Does again what one undo took back.
    pub(crate) fn redo(&mut self) -> bool {
        let could = self.can_redo();
        while self.undone.pop().is_some_and(|action| self.apply(action).is_ok()) && self.is_computers_turn() {}
        could
    }

    pub(crate) const fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The learner gives up; between two people, whoever is to act.
    pub(crate) fn resign(&mut self) {
        self.resign_as(self.learner().unwrap_or_else(|| self.colour_of(self.seat_to_act())));
    }

    pub(crate) fn resign_as(&mut self, loser: Colour) {
        self.game.resign(loser);
        self.undone.clear();
    }
}
