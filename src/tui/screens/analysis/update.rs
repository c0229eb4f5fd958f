//! The keys of the analysis board.

use super::state::{Analysis, Mode};
use super::tool::Tool;
use crate::activity::analysis::{Query, Reply, Upshot};
use crate::rules::{Move, Point};
use crate::tui::context::Context;
use crate::tui::input::{Input, Key};
use crate::tui::job::Job;
use crate::tui::parts::explainer::Explainer;
use crate::tui::parts::menu::Menu;
use crate::tui::route::Route;
use crate::tui::screen::{Next, Response, Screen, View};
use crate::tui::theme::Tone;

impl Analysis {
    fn update_tools(&mut self, mut menu: Menu, input: &Input, cx: &mut Context) -> Next {
        if matches!(input.key(), Some(Key::Esc | Key::Char('z'))) {
            self.tools = None;
            return Next::Stay;
        }
        let tools = self.offered_tools();
        let keyed = tools.iter().position(|tool| Some(Key::Char(tool.key())) == input.key());
        let chosen = keyed.map_or_else(|| menu.choose(input, tools.len()), Response::Chosen);
        self.tools = Some(menu);
        chosen.then(|index| self.use_tool(tools[index], cx))
    }

    /// Whether the input moved through the record.
    fn step(&mut self, input: &Input) -> bool {
        let is_listed = matches!(self.mode, Mode::Moving) && !self.entry.is_typing();
        match (input.key(), input.choice(self.walk.branches().len()).filter(|_| is_listed)) {
            (_, Some(index)) => self.walk.branch(index),
            (Some(Key::Char('u' | '<' | ',')), _) => self.walk.back(),
            (Some(Key::Char('y' | '>' | '.')), _) => self.walk.forward(),
            (Some(Key::Home), _) => self.walk.rewind(),
            (Some(Key::End), _) => self.walk.wind_on(),
            _ => return false,
        }
        self.mode = Mode::Moving;
        true
    }

    fn update_board(&mut self, input: &Input, cx: &mut Context) -> Next {
        let is_pointing = matches!(self.mode, Mode::Pointing | Mode::Showing(Query::Why(_), ..));
        let direct = Tool::ALL.into_iter().find(|tool| tool.is_direct() && Some(Key::Char(tool.key())) == input.key());
        match (input, input.key(), direct) {
            (_, _, Some(tool)) => return self.use_tool(tool, cx),
            (_, Some(Key::Tab), _) => return self.use_tool(Tool::Preference, cx),
            (_, Some(Key::Char('z')), _) => self.tools = Some(Menu::default()),
            (_, Some(Key::Char('-')), _) => self.play(Move::Pass, cx),
            (_, Some(Key::Delete), _) => return self.use_tool(Tool::Cut, cx),
            (_, Some(Key::Esc), _) if !self.entry.is_typing() && !matches!(self.mode, Mode::Moving) => {
                self.mode = Mode::Moving;
            }
            (Input::Paste(text), ..) if text.parse::<Point>().is_err() => {
                return Next::open(Route::Open(Some(text.clone())));
            }
            _ if self.step(input) => {}
            _ => {
                let picked = self.entry.update(input, self.walk.position.size(), cx);
                return picked.apply(|point| {
                    if is_pointing { self.ask(Query::Why(point), cx) } else { self.play(point.into(), cx) }
                });
            }
        }
        Next::Stay
    }
}

impl Screen for Analysis {
    fn view(&self, cx: &Context) -> View {
        self.show(cx.profile.settings)
    }

    fn update(&mut self, input: &Input, cx: &mut Context) -> Next {
        if let Some(menu) = self.tools {
            return self.update_tools(menu, input, cx);
        }
        match (&mut self.mode, input.key()) {
            (Mode::Searching(_, Some(job)), Some(Key::Esc)) if !job.is_hurried() => job.hurry(),
            (Mode::Searching(..), Some(Key::Esc)) => self.mode = Mode::Moving,
            (Mode::Searching(Query::ForcedWin | Query::Danger, _), _) => return Next::Ignored,
            (Mode::Searching(..), _) => return Next::Later,
            (Mode::Commenting(comment), Some(Key::Enter)) => {
                self.walk.set_comment(comment.text());
                self.mode = Mode::Moving;
            }
            (Mode::Commenting(_), Some(Key::Esc)) => self.mode = Mode::Moving,
            (Mode::Commenting(comment), _) => return comment.update(input).apply(drop),
            (Mode::Labelling, Some(Key::Esc)) if !self.entry.is_typing() => self.mode = Mode::Moving,
            (Mode::Labelling, _) => {
                return self
                    .entry
                    .update(input, self.walk.position.size(), cx)
                    .apply(|point| self.walk.toggle_label(point));
            }
            (Mode::Editing(editor), Some(Key::Esc | Key::Char('x'))) if !self.entry.is_typing() => {
                self.walk.set_up(&editor.board, editor.to_move);
                self.mode = Mode::Moving;
            }
            (Mode::Editing(_), Some(Key::Char('='))) => self.walk.change_rules(),
            (Mode::Editing(editor), _) => return editor.update(input, &mut self.entry, cx),
            (Mode::Showing(.., line), Some(Key::Enter)) if !self.entry.is_typing() => {
                self.walk.enter_line(line);
                self.mode = Mode::Moving;
            }
            (Mode::Showing(_, explainer, _), _) => {
                if !explainer.update(input) {
                    return self.update_board(input, cx);
                }
            }
            _ => return self.update_board(input, cx),
        }
        Next::Stay
    }

    fn cover(&mut self) {
        self.watch.rest();
    }

    fn poll(&mut self, cx: &mut Context) -> Next {
        self.walk.keep(&mut cx.profile);
        match self.mode {
            Mode::Moving => self.watch.poll(&self.walk, cx),
            _ => self.watch.pause(),
        }
        if let Mode::Searching(query, job) = &mut self.mode
            && let Some(Reply { upshot, headline, reasons, line }) = Job::finished(job)
        {
            let tone = match upshot {
                Upshot::Win => Tone::Good,
                Upshot::Foul => Tone::Bad,
                Upshot::Neither => Tone::Strong,
            };
            self.mode = Mode::Showing(*query, Box::new(Explainer::new(headline, tone, reasons)), line);
        }
        Next::Stay
    }
}
