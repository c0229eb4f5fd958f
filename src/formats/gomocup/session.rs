//! An engine's board, and its answer to each command.

use std::time::Instant;

use super::command::{Command, Coordinates, Stone};
use super::settings::Settings;
use super::wire::spell;
use crate::formats::coordinates::{point_from_top, row_from_top};
use crate::rules::opening::OpeningError;
use crate::rules::opening::{Action, Decision, Opening, Procedure};
use crate::rules::{Board, Colour, Point, Position, Size};
use crate::search::{Cancel, Limits, Opponent};
use crate::text::english;

/// The protocol has no pass, but Rapfi's managers write one so.
const PASS: Coordinates = [-1, -1];
const OK: &str = "OK";

/// The reason that follows `ERROR`.
type Refusal = String;

pub(super) struct Session {
    /// One for the whole game, so that each search starts from what the last one found.
    opponent: Opponent,
    settings: Settings,
    /// `None` until `START`.
    board: Option<Board>,
    to_move: Colour,
}

impl Session {
    pub(super) fn new(opponent: Opponent) -> Self {
        Self { opponent, settings: Settings::default(), board: None, to_move: Colour::Black }
    }

    /// Carries out a command and gives the line to send back, if it takes one. A refused command changes no stone.
    pub(super) fn answer(&mut self, command: Command, stop: &Cancel) -> Option<String> {
        let answer = match command {
            Command::Start { width, height } => self.start(width, height),
            Command::Restart => self.size().map(|size| self.clear(size)),
            Command::Begin => self.think(stop),
            Command::Turn(at) => self.reply_to(at, stop),
            Command::Play(at) => self.play(at),
            Command::TakeBack(at) => self.take_back(at),
            Command::Board(stones) => self.move_on_board(&stones, stop),
            Command::SetBoard(stones) => match self.set_board(&stones) {
                Ok(_) => return None,
                Err(reason) => Err(reason),
            },
            Command::Swap2Board(stones) => self.swap2(&stones, stop),
            Command::ShowForbidden => self.forbidden_points(),
            Command::Info { key, value } => {
                self.settings.set(&key, &value);
                return None;
            }
            Command::About => Ok(format!(r#"name="gomoku-tutor", version="{}""#, env!("CARGO_PKG_VERSION"))),
            Command::Stop | Command::End | Command::Ignored => return None,
            Command::Malformed(reason) => Err(reason),
            Command::Unknown(line) => Ok(format!("UNKNOWN command `{line}`")),
        };
        Some(answer.unwrap_or_else(|reason| format!("ERROR {reason}")))
    }

    fn start(&mut self, width: i64, height: i64) -> Result<String, Refusal> {
        let size = usize::try_from(width).ok().and_then(|side| Size::new(side).ok()).filter(|_| width == height);
        let unsupported = || format!("{width}x{height} is not supported: the board is square, from 5x5 to 20x20");
        Ok(self.clear(size.ok_or_else(unsupported)?))
    }

    fn clear(&mut self, size: Size) -> String {
        (self.board, self.to_move) = (Some(Board::new(size)), Colour::Black);
        self.settings.start_game();
        OK.to_owned()
    }

    fn board(&mut self) -> Result<&mut Board, Refusal> {
        self.board.as_mut().ok_or_else(|| "there is no board: send START first".to_owned())
    }

    fn size(&mut self) -> Result<Size, Refusal> {
        Ok(self.board()?.size())
    }

    fn position(&mut self) -> Result<Position, Refusal> {
        Position::new(self.settings.rules()?, self.board()?.clone(), self.to_move).map_err(|error| error.to_string())
    }

    /// Moves for the side to move, and spells the move.
    fn play(&mut self, at: Coordinates) -> Result<String, Refusal> {
        let colour = self.to_move;
        place(self.board()?, at, colour)?;
        self.to_move = colour.opponent();
        Ok(format!("{},{}", at[0], at[1]))
    }

    fn reply_to(&mut self, at: Coordinates, stop: &Cancel) -> Result<String, Refusal> {
        // Unsupported rules are refused before the stone is placed.
        self.settings.rules()?;
        self.play(at)?;
        self.think(stop)
    }

    fn move_on_board(&mut self, stones: &[Stone], stop: &Cancel) -> Result<String, Refusal> {
        self.to_move = self.set_board(stones)?;
        self.think(stop)
    }

    fn take_back(&mut self, at: Coordinates) -> Result<String, Refusal> {
        let point = locate(at, self.size()?)?;
        self.to_move = self.board()?.remove(point).ok_or_else(|| format!("{},{} has no stone", at[0], at[1]))?;
        Ok(OK.to_owned())
    }

    /// Replaces the stones and gives the engine's colour. Fields name owners, and the first stone is Black's.
    fn set_board(&mut self, stones: &[Stone]) -> Result<Colour, Refusal> {
        let own = if matches!(stones.first(), Some((_, 2))) { Colour::White } else { Colour::Black };
        let (mut board, mut to_move) = (Board::new(self.size()?), Colour::Black);
        for &(at, field) in stones {
            let colour = match field {
                1 => own,
                2 => own.opponent(),
                _ => return Err(format!("field {field} is not supported: a stone is 1 (own) or 2 (opponent's)")),
            };
            place(&mut board, at, colour)?;
            to_move = colour.opponent();
        }
        (self.board, self.to_move) = (Some(board), to_move);
        Ok(own)
    }

    fn adopt(&mut self, position: &Position) {
        (self.board, self.to_move) = (Some(position.board().clone()), position.to_move());
    }

    /// The limits for each of so many searches that share one turn.
    fn limits(&self, position: &Position, searches: u32, stop: &Cancel) -> Limits {
        let time = self.settings.thinking_time(position.size().area() - position.board().stone_count());
        self.settings.limits().time(time / searches).cancel(stop.clone())
    }

    fn think(&mut self, stop: &Cancel) -> Result<String, Refusal> {
        let started = Instant::now();
        let position = self.position()?;
        let point = self.choose(&position, &self.limits(&position, 1, stop))?;
        self.adopt(&position.after(point));
        self.settings.spend(started.elapsed());
        Ok(spell(point, position.size()))
    }

    /// A manager that plays on after the game is over still gets a vacant point.
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Point, Refusal> {
        let chosen = if position.standing_outcome().is_none() { self.opponent.choose(position, limits) } else { None };
        let central = || position.board().vacant_points().min_by_key(|point| point.distance(position.size().centre()));
        chosen.or_else(central).ok_or_else(|| "the board is full".to_owned())
    }

    fn swap2(&mut self, stones: &[Coordinates], stop: &Cancel) -> Result<String, Refusal> {
        let started = Instant::now();
        let size = self.size()?;
        let mut opening = Opening::new(Procedure::Swap2, self.settings.rules()?, size);
        if !matches!(stones.len(), 0 | 3 | 5) {
            return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {}", stones.len()));
        }
        let mut board = Board::new(size);
        for &at in stones {
            if let Some(index) = opening.decisions().iter().position(|&decision| decision == Decision::AddTwo) {
                opening.act(Action::Choice(index)).map_err(refusal)?;
            }
            place(&mut board, at, opening.position().to_move())?;
            opening.act(Action::Point(locate(at, size)?)).map_err(refusal)?;
        }

        // The longest answers take three steps: three stones, or a choice and two.
        let limits = self.limits(opening.position(), 3, stop);
        let seat = opening.step().map(|step| step.seat);
        while opening.step().is_some_and(|step| Some(step.seat) == seat) {
            let action = self.opponent.opening_action(&opening, &limits).ok_or("there is no opening move")?;
            opening.act(action).map_err(refusal)?;
        }
        let (mut position, mut points) = (opening.position().clone(), opening.moves()[stones.len()..].to_vec());
        if opening.step().is_none() && Some(opening.seat_of(Colour::White)) == seat {
            let point = self.choose(&position, &limits)?;
            position = position.after(point);
            points.push(point);
        }
        self.adopt(&position);
        self.settings.spend(started.elapsed());
        let points: Vec<_> = points.into_iter().map(|point| spell(point, size)).collect();
        Ok(if points.is_empty() { "SWAP".to_owned() } else { points.join(" ") })
    }

    /// None while White is to move, since Yixin-Board would bar White from them.
    fn forbidden_points(&mut self) -> Result<String, Refusal> {
        let position = self.position()?;
        let mut points = if position.to_move() == Colour::Black { position.forbidden_points() } else { Vec::new() };
        let top = |point: Point| row_from_top(point, position.size());
        points.sort_by_key(|&(point, _)| (top(point), point.column()));
        let digits: String =
            points.iter().map(|&(point, _)| format!("{:02}{:02}", point.column(), top(point))).collect();
        Ok(format!("FORBID {digits}."))
    }
}

fn locate([x, y]: Coordinates, size: Size) -> Result<Point, Refusal> {
    point_from_top(x, y, size).ok_or_else(|| format!("{x},{y} is off the board: both run from 0 to {}", size.get() - 1))
}

fn place(board: &mut Board, at: Coordinates, colour: Colour) -> Result<(), Refusal> {
    if at == PASS {
        return Ok(());
    }
    board.place(locate(at, board.size())?, colour).map_err(|_| format!("{},{} already has a stone", at[0], at[1]))
}

/// The protocol is spoken in English.
fn refusal(error: OpeningError) -> String {
    english().render(&error.into())
}
