//! Tasks, grading, hints and explanations. Their results are messages: nothing here knows a language or a terminal.

pub(crate) mod advice;
mod answer;
pub(crate) mod audit;
pub(crate) mod book;
mod branching;
mod budget;
pub(crate) mod coach;
pub(crate) mod describe;
pub(crate) mod explain;
mod holding;
pub(crate) mod label;
pub(crate) mod live_game;
pub(crate) mod mine;
mod opinion;
pub(crate) mod print;
mod puzzle;
mod question;
mod recipe;
pub(crate) mod review;
mod scene;
mod study;
pub(crate) mod tasks;
mod theme;
mod threat;
mod twin;

pub(crate) use answer::{Answer, AnswerKey, Choice, Feedback, Form, Judgement, NoKey};
pub(crate) use branching::Branching;
pub(crate) use budget::grading_solver;
pub(crate) use puzzle::{Credit, GameMove, Puzzle};
pub(crate) use question::Question;
#[cfg(feature = "workbench")]
pub(crate) use recipe::pace::plausible_moves;
pub(crate) use scene::{Mark, Reason, Scene};
pub(crate) use tasks::{DRILLED_OFFERS, Task, TaskKind};
pub(crate) use theme::Theme;
pub(crate) use twin::Twin;

#[cfg(test)]
mod tests;
