//! The search for one puzzle.

use fastrand::Rng;

use super::games::Script;
use super::id::id;
use super::vet;
use crate::rules::{Colour, Position, Ruleset, Size};
use crate::search::{Limits, Solver};
use crate::tutor::audit::audit;
use crate::tutor::label::{self, Labels};
use crate::tutor::recipe::variety::Variety;
use crate::tutor::recipe::{MiningEffort, Recipe};
use crate::tutor::study::Study;
use crate::tutor::{AnswerKey, Puzzle, Question, TaskKind, Theme};

/// For the engine's opinion of each answer that has to hold.
const AUDIT_NODES: u64 = 150_000;
const FEWEST_STONES: usize = 6;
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
        let builder = self.recipe.builder.or(self.variety.side).or_else(|| self.random.choice(Colour::ALL))?;
        let script = Script {
            rules: self.rules,
            size: self.size,
            most_stones,
            near_edge: self.variety.theme == Some(Theme::Edge),
            motifs: self.variety.motifs,
            builder,
        };
        let mut positions = script.play(&mut self.random);
        positions.retain(|position| {
            (FEWEST_STONES..=MiningEffort::USUAL.most_stones).contains(&position.board().stone_count())
                && self.variety.side.is_none_or(|side| side == position.to_move())
        });
        self.random.shuffle(&mut positions);
        let solver = &mut Solver::new(Limits::default().nodes(self.recipe.effort.nodes));
        positions.into_iter().find_map(|position| {
            self.questions(&position).into_iter().find_map(|question| self.puzzle(question, solver))
        })
    }

    /// The questions of the task that a position could pose.
    fn questions(&mut self, position: &Position) -> Vec<Question> {
        let mut sites = self.task.family().sites(position);
        self.random.shuffle(&mut sites);
        let tasks = sites.into_iter().filter_map(|at| self.task.pose(at));
        tasks.map(|task| Question::new(task, position.clone())).collect()
    }

    /// The question as a puzzle, if it is sound and of the variety that was ordered.
    fn puzzle(&self, question: Question, solver: &mut Solver) -> Option<Puzzle> {
        let family = self.task.family();
        if !family.is_promising(&question.position, self.variety.theme, solver) {
            return None;
        }
        let study = vet::study(&question, &self.recipe, solver).ok().filter(|study| self.is_met_by(study))?;
        if family.confirm(&study, solver).is_err()
            || !family.is_quick_to_grade(&study)
            || audit(&question, AUDIT_NODES).is_err()
        {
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
            && study.answers.len() >= answers
            && choice.is_none_or(is_true)
            && theme.is_none_or(|theme| label::themes(self.task, study).contains(&theme))
    }
}
