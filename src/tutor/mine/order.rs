//! The search for one puzzle.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::compose::{Chain, narrowed, pruned};
use super::games::Script;
use super::id::id;
use super::vet;
use crate::rules::{Colour, Position, Ruleset, Size};
use crate::search::{Limits, Solver};
use crate::tutor::audit::audit;
use crate::tutor::label::{self, Labels};
use crate::tutor::recipe::variety::{Source, Variety};
use crate::tutor::recipe::{MiningEffort, Recipe};
use crate::tutor::study::Study;
use crate::tutor::tasks::PlayOut;
use crate::tutor::{AnswerKey, Puzzle, Question, TaskKind, Theme};

/// For the engine's opinion of each answer that has to hold.
const AUDIT_NODES: u64 = 150_000;
const FEWEST_STONES: usize = 6;
/// The stones of the positions that are taken from strong games.
const MIDDLEGAME: RangeInclusive<usize> = 12..=46;
const EARLY_GAME: RangeInclusive<usize> = FEWEST_STONES..=18;
/// The limits on stones that a search may start with. It allows more as games go by without a find.
const STONE_LIMITS: [usize; 6] = [12, 16, 20, 28, 36, 48];

/// One puzzle to find.
pub(super) struct Order {
    pub task: TaskKind,
    pub recipe: Recipe,
    pub variety: Variety,
    pub rules: Ruleset,
    pub size: Size,
    pub random: Rng,
}

impl Order {
    /// Plays games until one holds the puzzle. No game gives a second, so no two puzzles are a few moves apart.
    pub(super) fn dig(mut self) -> Option<Puzzle> {
        let first_limit = self.random.choice(STONE_LIMITS)?;
        let MiningEffort { games, most_stones, .. } = self.recipe.effort;
        (0..games).find_map(|game| self.search_game((first_limit + game / 3).min(most_stones)))
    }

    fn search_game(&mut self, most_stones: usize) -> Option<Puzzle> {
        let mut positions = self.positions(most_stones)?;
        positions.retain(|position| self.variety.side.is_none_or(|side| side == position.to_move()));
        self.random.shuffle(&mut positions);
        let solver = &mut Solver::new(Limits::default().nodes(self.recipe.effort.nodes));
        positions.into_iter().find_map(|position| {
            self.questions(&position, solver).into_iter().find_map(|question| self.puzzle(question, solver))
        })
    }

    /// Those of one game, or one that is composed.
    fn positions(&mut self, most_stones: usize) -> Option<Vec<Position>> {
        let Self { rules, size, variety: Variety { source, theme, motifs, depth, side, .. }, .. } = *self;
        let side = side.or_else(|| self.random.choice(Colour::ALL))?;
        if source == Source::Chain {
            let (is_trap, length) = (self.task == TaskKind::PlayOut(PlayOut::Trap), depth + self.random.usize(..=1));
            let chain = Chain { rules, size, attacker: side, is_trap, length, theme };
            return Some(vec![chain.compose(&mut self.random)?]);
        }
        let (is_strong, stones) = match source {
            Source::StrongGames | Source::Pruned => (true, MIDDLEGAME),
            Source::EarlyGames => (true, EARLY_GAME),
            Source::WeakGames | Source::Narrowed | Source::Chain => (false, FEWEST_STONES..=most_stones),
        };
        let (near_edge, builder) = (theme == Some(Theme::Edge), self.recipe.builder.unwrap_or(side));
        let script = Script { rules, size, most_stones: *stones.end(), near_edge, is_strong, motifs, builder };
        let mut positions = script.play(&mut self.random);
        positions.retain(|position| {
            (*stones.start()..=MiningEffort::USUAL.most_stones).contains(&position.board().stone_count())
        });
        Some(positions)
    }

    /// The questions of the task that a position could pose.
    fn questions(&mut self, position: &Position, solver: &mut Solver) -> Vec<Question> {
        let family = self.task.family();
        let mut sites = family.sites(position);
        self.random.shuffle(&mut sites);
        let tasks = match self.task.is_derived() {
            _ if sites.is_empty() || !family.is_promising(position, self.variety.theme, solver) => Vec::new(),
            true => Vec::from_iter(family.derive(position, solver)),
            false => sites.into_iter().filter_map(|at| self.task.pose(at)).collect(),
        };
        tasks.into_iter().map(|task| Question::new(task, position.clone())).collect()
    }

    /// The study of a question that is sound and of the variety that was ordered.
    fn vetted(&self, question: &Question, solver: &mut Solver) -> Option<Study> {
        let study = vet::study(question, &self.recipe, solver).ok().filter(|study| self.is_met_by(study))?;
        self.task.family().confirm(&study, solver).is_ok().then_some(study)
    }

    fn puzzle(&mut self, mut question: Question, solver: &mut Solver) -> Option<Puzzle> {
        if self.variety.source == Source::Narrowed {
            question = narrowed(question, self.variety.theme?, solver, &mut self.random)?;
        }
        let mut study = self.vetted(&question, solver)?;
        if matches!(self.variety.source, Source::Pruned | Source::Narrowed) {
            question = pruned(&question, &study, solver)?;
            study = self.vetted(&question, solver)?;
        }
        if !self.task.family().is_quick_to_grade(&study) || audit(&question, AUDIT_NODES).is_err() {
            return None;
        }
        let Labels { themes, rating } = Labels::of(self.task, &study);
        Some(Puzzle { themes, rating: Some(rating), ..Puzzle::new(id(self.task, &question.position), question) })
    }

    fn is_met_by(&self, study: &Study) -> bool {
        let Variety { theme, choice, depth, answers, .. } = self.variety;
        let is_true =
            |name| matches!(&study.key, AnswerKey::Choices(truths) if truths.iter().any(|truth| truth.name == name));
        study.depth() >= depth
            && if answers == 0 {
                study.answers.is_empty() && study.decoys.len() > 1
            } else {
                study.answers.len() >= answers
            }
            && choice.is_none_or(is_true)
            && theme.is_none_or(|theme| label::themes(self.task, study).contains(&theme))
    }
}
