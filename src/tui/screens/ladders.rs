//! The foul trainer: each kind of foul, of three and of fork, with how well and how fast it is told.

use crate::activity::skills::{Ladder, Rung};
use crate::activity::training::Plan;
use crate::message::Message;
use crate::progress::{Mastery, Skill};
use crate::tui::context::Context;
use crate::tui::doc::Row;
use crate::tui::input::Input;
use crate::tui::parts::menu::Menu;
use crate::tui::parts::showpiece;
use crate::tui::screen::{Next, Screen, View};
use crate::tui::theme::Tone;

pub(super) struct Ladders {
    ladders: &'static [Ladder],
    rungs: Vec<(Rung, Skill)>,
    menu: Menu,
}

impl Ladders {
    pub(super) fn new(ladders: &'static [Ladder]) -> Self {
        Self { ladders, rungs: Vec::new(), menu: Menu::default() }
    }
}

fn standing(Skill { mastery, speed }: Skill) -> Message {
    let seconds = speed.map(|speed| Message::LadderSpeed { count: speed.as_secs().max(1) as usize });
    Message::facts([mastery.into(), seconds.into()])
}

impl Screen for Ladders {
    fn enter(&mut self, cx: &mut Context) {
        let (recent, now) = (cx.profile.progress.recent(), cx.profile.now());
        let rungs = self.ladders.iter().flat_map(|ladder| ladder.rungs());
        self.rungs = rungs.map(|rung| (rung, rung.skill(&recent, now))).collect();
        let is_to_do = |(_, skill): &(Rung, Skill)| skill.mastery != Mastery::Mastered;
        if !self.rungs.get(self.menu.selected).is_some_and(is_to_do) {
            self.menu.selected = self.rungs.iter().position(is_to_do).unwrap_or(self.menu.selected);
        }
    }

    fn view(&self, cx: &Context) -> View {
        let title =
            if self.ladders.contains(&Ladder::Fouls) { Message::TitleFoulTrainer } else { Message::TitleShapeTrainer };
        let mut view = View::titled([title]);
        let count = self.rungs.iter().filter(|(_, skill)| skill.mastery == Mastery::Mastered).count();
        view.status.push(Message::LadderMastered { count, total: self.rungs.len() });
        let example = self.rungs.get(self.menu.selected).and_then(|(rung, _)| rung.example(cx.profile.library()));
        view.board = example.and_then(showpiece::of_puzzle);
        self.menu.show(&mut view.doc, self.rungs.len(), |index, doc| {
            let (rung, skill) = self.rungs[index];
            if index == 0 || self.rungs[index - 1].0.ladder != rung.ladder {
                doc.heading(rung.ladder.title());
            }
            Row::described(rung.theme.title()).value(standing(skill))
        });
        view.doc.toned(Message::LadderPairs, Tone::Quiet);
        view.list_keys(Message::KeyStart);
        view
    }

    fn update(&mut self, input: &Input, _: &mut Context) -> Next {
        self.menu.choose(input, self.rungs.len()).then(|index| Next::open(Plan::Pairs(self.rungs[index].0)))
    }
}
