//! The first screen. Its first row is the best thing to do next.

use super::analysis::Analysis;
use super::browser::Browser;
use super::game::GameScreen;
use super::games::MyGames;
use super::new_game::NewGame;
use super::practice::Practice;
use super::progress::ProgressScreen;
use super::settings::SettingsScreen;
use super::{Course, Glossary, LessonScreen, Trainer, course, lesson};
use crate::content::Lesson;
use crate::progress::{self, SavedGame};
use crate::rules::{Game, Position, Ruleset, Size, parse_points};
use crate::tui::context::Context;
use crate::tui::doc::Row;
use crate::tui::input::{Input, Key};
use crate::tui::parts::menu::Menu;
use crate::tui::report::course_completion;
use crate::tui::screen::{BoardView, Next, Screen, View};
use crate::tui::theme::Tone;
use crate::tutor::words::counted_in_digits;

/// A short game that Black wins, to look at.
const SHOWPIECE: &str = "h8 h9 i9 g7 i7 i8 j7 g9 k7 l7 j6 k5 j8 j5 j9 j10 h10 l6 g11";

enum Choice {
    Lesson(&'static Lesson),
    Resume(SavedGame),
    Open(fn(&mut Context) -> Next),
}

#[derive(Default)]
pub(in crate::tui) struct Home {
    menu: Menu,
    rows: Vec<(Row, Choice)>,
    /// How many of the rows are offers to go on, above the fixed ones.
    offers: usize,
    status: Vec<String>,
}

fn fixed_rows(cx: &Context) -> Vec<(Row, Choice)> {
    let (finished, lessons) = course_completion(&cx.progress);
    let row = |label, detail, open: fn(&mut Context) -> Next| (Row::new(label).detail(detail), Choice::Open(open));
    let mut rows = vec![
        row("Course", "From five in a row to Renju's fouls.", |_| Next::open(Course::default())),
        row("Puzzles", "By task, theme, rules and difficulty.", |cx| Next::open(Browser::new(cx))),
        row("Practice", "Mistakes, hard fouls, or a rush.", |_| Next::open(Practice::default())),
        row("Play a game", "Against the computer or a friend.", |cx| Next::open(NewGame::new(cx))),
        row("My games", "Resume, review and export them.", |_| Next::open(MyGames::default())),
        row("Analysis board", "Open games, try moves, ask why.", |_| Next::open(Analysis::default())),
        row("Progress", "Your rating, themes and days.", |_| Next::open(ProgressScreen::default())),
        row("Glossary and rules", "Terms, rulesets and questions.", |_| Next::open(Glossary::default())),
        row("Settings", "Colours, symbols and the coach.", |_| Next::open(SettingsScreen::default())),
        row("Quit", "", |_| Next::Quit),
    ];
    rows[0].0.value = format!("{finished}/{lessons}");
    rows
}

fn lesson_offer(cx: &Context) -> Option<(Row, Choice)> {
    let (number, lesson) = course::next_lesson(&cx.progress)?;
    let verb = if cx.progress.lesson_place(&lesson::place_key(lesson)).step > 0 { "Continue" } else { "Start" };
    Some((Row::new(format!("{verb} lesson {number}")).detail(&lesson.title), Choice::Lesson(lesson)))
}

impl Screen for Home {
    fn enter(&mut self, cx: &mut Context) {
        let stats = cx.progress.stats(progress::now());
        let is_returning = stats.attempts > 0;
        let today = is_returning.then(|| {
            let due =
                if stats.due > 0 { format!("{} due", counted_in_digits(stats.due, "review")) } else { String::new() };
            let row = Row::new("Today's training").value(due).detail("Reviews, then puzzles at your level.");
            (row, Choice::Open(|cx| Next::open(Trainer::today(cx))))
        });
        let unfinished = cx.progress.games().into_iter().find(|game| !game.record.finished);
        let resume = unfinished
            .map(|game| (Row::new("Resume your game").detail("Pick it up where you left it."), Choice::Resume(game)));
        let offers: Vec<_> = today.into_iter().chain(lesson_offer(cx)).chain(resume).collect();
        // A fixed row stays selected when the offers above it change.
        self.menu.selected = self
            .menu
            .selected
            .checked_sub(self.offers)
            .filter(|_| !self.rows.is_empty())
            .map_or(0, |fixed| offers.len() + fixed);
        self.offers = offers.len();
        self.rows = offers.into_iter().chain(fixed_rows(cx)).collect();
        let streak = (stats.streak > 1).then(|| format!("{}-day streak", stats.streak));
        self.status = streak.into_iter().chain(is_returning.then(|| format!("Rating {}", stats.rating))).collect();
    }

    fn view(&self, cx: &Context) -> View {
        let mut view = View { status: self.status.clone(), ..View::titled(["Gomoku tutor"]) };
        let mut game = Game::new(Position::empty(Ruleset::Freestyle, Size::STANDARD));
        let played =
            parse_points(SHOWPIECE).unwrap_or_default().into_iter().try_for_each(|point| game.play(point.into()));
        view.board = played.ok().map(|()| BoardView::of_game(&game, false));
        view.doc.toned("Learn Gomoku and Renju", Tone::Strong).gap();
        self.menu.show(&mut view.doc, self.rows.len(), |index, doc| {
            if index == self.offers {
                doc.gap();
            }
            self.rows[index].0.clone()
        });
        let not_saving = cx.progress.not_saving().filter(|_| cx.notice.is_none());
        view.doc.toned(not_saving.map(|why| why.to_string()).unwrap_or_default(), Tone::Bad);
        view.key(Key::Enter, "open").key(Key::Down, "choose").letter('q', "quit");
        view
    }

    fn update(&mut self, input: &Input, cx: &mut Context) -> Next {
        if input.key() == Some(Key::Char('q')) {
            return Next::Quit;
        }
        match self.menu.choose(input, self.rows.len()).map(|index| &self.rows[index].1) {
            Ok(&Choice::Lesson(lesson)) => Next::open(LessonScreen::new(lesson.clone(), cx)),
            Ok(Choice::Resume(saved)) => GameScreen::resume(saved, cx),
            Ok(Choice::Open(open)) => open(cx),
            Err(next) => next,
        }
    }
}
