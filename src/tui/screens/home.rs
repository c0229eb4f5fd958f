//! The first screen. Its first row is the best thing to do next.

use crate::activity::course;
use crate::activity::game::Match;
use crate::activity::home::{Suggestion, suggestions};
use crate::activity::placement::Background;
use crate::activity::training::Plan;
use crate::message::Message;
use crate::progress;
use crate::search::book::Offers;
use crate::tui::context::Context;
use crate::tui::doc::Row;
use crate::tui::input::{Input, Key};
use crate::tui::parts::menu::Menu;
use crate::tui::parts::showpiece;
use crate::tui::route::Route;
use crate::tui::screen::{Next, Screen, View};
use crate::tui::theme::Tone;

/// A title with a `.description`, and where it leads.
type Place = (&'static Message, fn() -> Next);

/// The rows under the suggestions, the course first.
const PLACES: [Place; 12] = [
    (&Message::TitleCourse, || Next::open(Route::Course(None))),
    (&Message::HomePuzzles, || Next::open(Route::Browser)),
    (&Message::TitlePractice, || Next::open(Route::Practice)),
    (&Message::TitleFoulTrainer, || Next::open(Route::FOUL_TRAINER)),
    (&Message::HomePlay, || Next::open(Route::NewGame)),
    (&Message::TitleMyGames, || Next::open(Route::MyGames)),
    (&Message::TitleAnalysisBoard, || Next::open(Route::analysis([]))),
    (&Message::TitleOpenings, || Next::open(Route::Openings(Offers::TWO))),
    (&Message::TitleProgress, || Next::open(Route::Progress)),
    (&Message::HomeGlossary, || Next::open(Route::Glossary)),
    (&Message::TitleSettings, || Next::open(Route::Settings)),
    (&Message::HomeQuit, || Next::Quit),
];

#[derive(Default)]
pub(in crate::tui) struct Home {
    menu: Menu,
    suggestions: Vec<Suggestion>,
    rows: Vec<Row>,
    status: Vec<Message>,
}

fn row(suggestion: &Suggestion) -> Row {
    match *suggestion {
        Suggestion::Newcomer(_) => Row::described(Message::HomeNewcomer),
        Suggestion::Placement(Background::Gomoku) => Row::described(Message::HomeKnowsGomoku),
        Suggestion::Placement(Background::Renju) => Row::described(Message::HomeWantsFouls),
        Suggestion::Round(ref round) => {
            Row::described(Message::HomeRound).value(round.as_ref().map(|round| match round.next() {
                None => Message::HomeRoundDone,
                Some(_) => Message::NumberOfTotal { number: round.done_count(), total: round.parts.len() },
            }))
        }
        Suggestion::Lesson { number, lesson, is_begun } => {
            let label =
                if is_begun { Message::HomeContinueLesson { number } } else { Message::HomeStartLesson { number } };
            Row::new(label).detail(Message::authored(&lesson.title))
        }
        Suggestion::Resume(_) => Row::described(Message::HomeResume),
        Suggestion::Board(_) => Row::described(Message::HomeResumeBoard),
    }
}

impl Screen for Home {
    fn enter(&mut self, cx: &mut Context) {
        let progress = &cx.profile.progress;
        let stats = progress.stats(progress::now());
        let selected_place = self.menu.selected.checked_sub(self.suggestions.len()).filter(|_| !self.rows.is_empty());
        self.suggestions = suggestions(&cx.profile, &stats);
        // A place stays selected when the suggestions above it change.
        self.menu.selected = selected_place.map_or(0, |place| self.suggestions.len() + place);

        let mut places = PLACES.map(|(title, _)| Row::described(title.clone()));
        let (finished, lessons) = course::completion(progress);
        places[0].value = Message::verbatim(format!("{finished}/{lessons}"));
        self.rows = self.suggestions.iter().map(row).chain(places).collect();
        let streak = (stats.streak > 1).then_some(Message::HomeStreak { count: stats.streak as usize });
        let rating = stats.is_rated.then_some(Message::HomeRating { label: stats.shown_rating().into() });
        self.status = streak.into_iter().chain(rating).collect();
    }

    fn view(&self, cx: &Context) -> View {
        let mut view = View { status: self.status.clone(), ..View::titled([Message::TitleHome]) };
        view.board = showpiece::won_game();
        let is_first_start = matches!(self.suggestions.first(), Some(Suggestion::Newcomer(_)));
        view.doc.toned(if is_first_start { Message::HomeQuestion } else { Message::HomeMotto }, Tone::Strong).gap();
        self.menu.show(&mut view.doc, self.rows.len(), |index, doc| {
            if index == self.suggestions.len() {
                doc.gap();
            }
            self.rows[index].clone()
        });
        view.doc.toned(cx.profile.progress.not_saving().as_ref().filter(|_| cx.notice.is_none()), Tone::Bad);
        view.list_keys(Message::KeyOpen).letter('q', Message::KeyQuit);
        view
    }

    fn update(&mut self, input: &Input, cx: &mut Context) -> Next {
        if input.key() == Some(Key::Char('q')) {
            return Next::Quit;
        }
        self.menu.choose(input, self.rows.len()).then(|index| match self.suggestions.get(index) {
            Some(Suggestion::Round(_)) => Next::open(Route::Round),
            Some(&Suggestion::Placement(background)) => Next::open(Plan::Placement(background)),
            Some(Suggestion::Board(saved)) => Next::open_unless_refused(Route::kept_board(saved), cx),
            Some(Suggestion::Newcomer(lesson) | Suggestion::Lesson { lesson, .. }) => Next::open(Route::lesson(lesson)),
            Some(Suggestion::Resume(saved)) => Next::open_unless_refused(Match::resume(saved, &mut cx.profile), cx),
            None => PLACES[index - self.suggestions.len()].1(),
        })
    }
}
