//! The games that puzzles are taken from.

use fastrand::Rng;

use crate::rules::{Colour, Direction, Point, Position, Ruleset, Ruling, Size};
use crate::search::{Level, Limits, Opponent};
use crate::tutor::recipe::motif::{Blueprint, Motif};
use crate::tutor::recipe::sift::{has_open_three, threats_made};

/// The levels to draw players from. The weak ones are the cheapest, and leave the most to be found.
const LEVELS: [u8; 16] = [1, 1, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4];
/// The lowest that searches every move. It still plays a sound game on a fraction of its nodes.
const STRONG_LEVEL: u8 = 5;
const STRONG_NODES: u64 = 400;
/// The chance that a player overlooks a four, which no level does by itself.
const LAPSES: f32 = 0.15;
const MOST_RESTRAINT: f32 = 0.7;
/// Moves played on once a motif stands, in which the threats made on the way are answered.
const SETTLING_MOVES: usize = 5;

/// The kind of game to play.
#[derive(Clone, Copy, Debug)]
pub(super) struct Script {
    pub rules: Ruleset,
    pub size: Size,
    pub most_stones: usize,
    pub near_edge: bool,
    /// Whether both players search every move, and never hold back or overlook a four.
    pub is_strong: bool,
    /// What `builder` works toward from the middle of the game on, if anything.
    pub motifs: &'static [Motif],
    pub builder: Colour,
}

impl Script {
    /// The positions of one game after its opening; of a steered game, those in which the motif stands.
    pub(super) fn play(&self, random: &mut Rng) -> Vec<Position> {
        let mut game = SelfPlay::open(self, random);
        if self.motifs.is_empty() {
            return game.play_until(self.most_stones, &[]);
        }
        let start = game.random.usize(self.most_stones / 4..=self.most_stones / 2);
        game.play_until(start, &[]);
        game.build(self.motifs, self.builder).unwrap_or_default()
    }
}

/// A game in progress.
struct SelfPlay {
    position: Position,
    players: Vec<Opponent>,
    /// The chance that a player keeps a threat in reserve, which makes for longer games with more to find.
    restraint: f32,
    lapses: f32,
    limits: Limits,
    random: Rng,
}

impl SelfPlay {
    /// Seats two players and scatters the first few stones.
    fn open(script: &Script, random: &mut Rng) -> Self {
        let levels: &[u8] = if script.is_strong { &[STRONG_LEVEL] } else { &LEVELS };
        let player = |_| Some(Opponent::new(Level::new(*random.choice(levels)?)?, random.u64(..)));
        let players = Colour::ALL.into_iter().filter_map(player).collect();
        let (size, centre) = (script.size, script.size.centre());
        let mut position = Position::empty(script.rules, size);
        if script.rules == Ruleset::Renju {
            position = position.after(centre);
        }
        let half = i32::from(size.get() / 2);
        let (mut across, mut along) = (random.i32(-1..=1), random.i32(-1..=1));
        if script.near_edge {
            across = (half - random.i32(2..=3)).max(0) * if random.bool() { 1 } else { -1 };
            if random.bool() {
                (across, along) = (along, across);
            }
        }
        for _ in 0..random.usize(2..=5) {
            let point = centre.shifted(across + random.i32(-2..=2), along + random.i32(-2..=2), size);
            if let Some(point) = point.filter(|&point| position.ruling(point) == Ok(Ruling::Legal)) {
                position = position.after(point);
            }
        }
        let (restraint, lapses) = if script.is_strong { (0.0, 0.0) } else { (random.f32() * MOST_RESTRAINT, LAPSES) };
        let limits = Limits::default().nodes(if script.is_strong { STRONG_NODES } else { u64::MAX });
        Self { position, players, restraint, lapses, limits, random: random.fork() }
    }

    fn stones(&self) -> usize {
        self.position.board().stone_count()
    }

    /// The positions that arise until the board has so many stones or the next move would end the game.
    fn play_until(&mut self, stones: usize, reserved: &[Point]) -> Vec<Position> {
        let mut positions = Vec::new();
        while self.stones() < stones && self.choose(reserved).and_then(|point| self.place(point)).is_some() {
            positions.push(self.position.clone());
        }
        positions
    }

    /// Plays a plan's stones in turn with other moves, and gives the positions from then on.
    fn build(&mut self, motifs: &[Motif], builder: Colour) -> Option<Vec<Position>> {
        let Blueprint { mut missing, reserved } = Blueprint::fit(motifs, &self.position, builder, &mut self.random)?;
        self.random.shuffle(&mut missing);
        self.restraint = 1.0;
        let last_chance = self.stones() + 2 * missing.len() + 2 * SETTLING_MOVES;
        while !missing.is_empty() {
            let (position, side) = (&self.position, self.position.to_move());
            let is_due =
                |&&(point, stone): &&(Point, Colour)| stone == side && position.ruling(point) == Ok(Ruling::Legal);
            let point = match missing.iter().find(is_due) {
                Some(&(point, _)) if !is_pressed(position) => point,
                _ => {
                    self.choose(&missing.iter().map(|&(point, _)| point).chain(reserved.clone()).collect::<Vec<_>>())?
                }
            };
            self.place(point).filter(|()| self.stones() <= last_chance)?;
            missing.retain(|&(planned, _)| planned != point);
        }
        let built = self.position.clone();
        Some([vec![built], self.play_until(self.stones() + SETTLING_MOVES, &reserved)].concat())
    }

    /// Plays a move, unless it would end the game.
    fn place(&mut self, point: Point) -> Option<()> {
        (self.position.ruling(point) == Ok(Ruling::Legal)).then(|| self.position = self.position.after(point))
    }

    fn choose(&mut self, reserved: &[Point]) -> Option<Point> {
        let side = self.position.to_move();
        let point = self.players.get_mut(side as usize)?.choose(&self.position, &self.limits)?;
        let holds_back = self.random.f32() < self.restraint
            && threats_made(&self.position, point, side) > 0
            && !is_pressed(&self.position);
        if holds_back || reserved.contains(&point) {
            return self.stand_in(reserved);
        }
        let is_block = self.position.passed().ruling(point) == Ok(Ruling::Wins);
        if is_block && self.random.f32() < self.lapses {
            return self.stand_in(&[reserved, &[point]].concat());
        }
        Some(point)
    }

    /// A likely move that avoids some points: one that blocks the longest rows and extends its own, but quietly.
    fn stand_in(&mut self, avoided: &[Point]) -> Option<Point> {
        let Self { position, random, .. } = self;
        let (board, side) = (position.board(), position.to_move());
        let appeal = |point: Point| {
            let run = |colour| Direction::ALL.map(|direction| board.window(point, direction, colour).run());
            let rows: i32 = Colour::ALL.into_iter().flat_map(run).map(|length| (length - 1).pow(2)).sum();
            if rows == 0 || threats_made(position, point, side) > 0 { 0 } else { rows }
        };
        let allowed = position.legal_points().filter(|point| !avoided.contains(point));
        allowed.max_by_key(|&point| Some(appeal(point)).filter(|&rows| rows > 0).map(|rows| rows + random.i32(0..3)))
    }
}

/// Whether the side to move faces a four or an open three.
fn is_pressed(position: &Position) -> bool {
    let enemy = position.to_move().opponent();
    !position.winning_points_of(enemy).is_empty() || has_open_three(position, enemy)
}
