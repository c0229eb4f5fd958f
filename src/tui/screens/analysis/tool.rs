//! All that can be done to a position, as one list.

use super::editor::Editor;
use super::state::{Analysis, Mode};
use crate::activity::analysis::Query;
use crate::activity::game::Match;
use crate::activity::openings::Explorer;
use crate::activity::review::GameReview;
use crate::activity::settings::Setting;
use crate::formats::record::NodeId;
use crate::message::Message;
use crate::rules::{Game, Position, Size};
use crate::search::book::{Book, Offers};
use crate::tui::context::Context;
use crate::tui::doc::Row;
use crate::tui::parts::text_entry::TextEntry;
use crate::tui::route::{Exported, Route};
use crate::tui::screen::Next;
use crate::tutor::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Open,
    Review,
    PlayOn,
    SavePuzzle,
    Export,
    Why,
    ForcedWin,
    Danger,
    Preference,
    Candidates,
    Book,
    Comment,
    Label,
    Edit,
    Rules,
    Threats,
    Numbers,
    Cut,
    Restore,
    NewBoard,
    OtherSize,
}

impl Tool {
    pub(super) const ALL: [Self; 21] = [
        Self::Open,
        Self::Review,
        Self::PlayOn,
        Self::SavePuzzle,
        Self::Export,
        Self::Why,
        Self::ForcedWin,
        Self::Danger,
        Self::Preference,
        Self::Candidates,
        Self::Book,
        Self::Comment,
        Self::Label,
        Self::Edit,
        Self::Rules,
        Self::Threats,
        Self::Numbers,
        Self::Cut,
        Self::Restore,
        Self::NewBoard,
        Self::OtherSize,
    ];

    /// The key, and the title, which has a `.description`.
    const fn spec(self) -> (char, &'static Message) {
        match self {
            Self::Open => ('o', &Message::ToolOpen),
            Self::Review => ('r', &Message::ToolReview),
            Self::PlayOn => ('p', &Message::ToolPlayOn),
            Self::SavePuzzle => ('s', &Message::ToolSavePuzzle),
            Self::Export => ('e', &Message::ToolExport),
            Self::Why => ('w', &Message::ToolWhy),
            Self::ForcedWin => ('!', &Message::ToolForcedWin),
            Self::Danger => ('%', &Message::ToolDanger),
            Self::Preference => ('b', &Message::ToolPreference),
            Self::Candidates => ('*', &Message::ToolCandidates),
            Self::Book => ('k', &Message::ToolBook),
            Self::Comment => ('c', &Message::ToolComment),
            Self::Label => ('a', &Message::ToolLabel),
            Self::Edit => ('x', &Message::ToolEdit),
            Self::Rules => ('=', &Message::ToolRules),
            Self::Threats => ('v', &Message::ToolThreats),
            Self::Numbers => ('#', &Message::ToolNumbers),
            Self::Cut => ('d', &Message::ToolCut),
            Self::Restore => ('+', &Message::ToolRestore),
            Self::NewBoard => ('n', &Message::ToolNewBoard),
            Self::OtherSize => ('l', &Message::ToolOtherSize),
        }
    }

    pub(super) const fn key(self) -> char {
        self.spec().0
    }

    /// Whether its key also works on the board, where the first letters are columns.
    pub(super) const fn is_direct(self) -> bool {
        !matches!(self.key(), 'a'..='t')
    }

    pub(super) fn row(self) -> Row {
        let (key, title) = self.spec();
        Row::described(title.clone()).badge(key)
    }
}

impl Analysis {
    pub(super) fn offered_tools(&self) -> Vec<Tool> {
        let applies = |tool: &Tool| match tool {
            Tool::Review => !self.walk.record.moves_to(self.walk.end).is_empty(),
            Tool::PlayOn | Tool::SavePuzzle | Tool::ForcedWin | Tool::Danger | Tool::Preference => {
                self.walk.outcome.is_none()
            }
            Tool::Book => Book::shipped().contains(&self.walk.position),
            Tool::Cut => self.walk.node != NodeId::ROOT,
            Tool::Restore => self.walk.can_restore(),
            _ => true,
        };
        Tool::ALL.into_iter().filter(applies).collect()
    }

    pub(super) fn use_tool(&mut self, tool: Tool, cx: &mut Context) -> Next {
        self.tools = None;
        let (walk, position) = (&self.walk, &self.walk.position);
        let new_board = |size| Next::open(Route::analysis_of(&Game::new(Position::empty(position.rules(), size))));
        match tool {
            Tool::Open => return Next::open(Route::Open(None)),
            Tool::Review => return Next::open(GameReview::of_record(walk.record.clone(), walk.end)),
            Tool::PlayOn => return Next::open(Match::play_on(&walk.game, position.to_move(), &mut cx.profile)),
            Tool::SavePuzzle => {
                return Next::open(Route::SavePuzzle(Box::new(position.clone()), self.point_in_question()));
            }
            Tool::Export => {
                let scene = match &self.mode {
                    Mode::Showing(_, explainer, _) => explainer.scene().clone(),
                    _ => Scene::default(),
                };
                let exported = Exported { record: walk.record.clone(), node: walk.node, end: walk.end, scene };
                return Next::open(Route::Export(Box::new(exported)));
            }
            Tool::NewBoard => return new_board(Size::STANDARD),
            Tool::OtherSize => return new_board(Size::LARGE),
            Tool::Why => {
                // Under the mouse there is always some point, and it is seldom the one that is meant.
                let typed = self.point_in_question().filter(|_| self.entry.is_typing());
                self.mode = Mode::Pointing;
                if let Some(point) = typed {
                    self.entry = Default::default();
                    self.ask(Query::Why(point), cx);
                }
            }
            Tool::ForcedWin => self.ask(Query::ForcedWin, cx),
            Tool::Danger => self.ask(Query::Danger, cx),
            Tool::Preference => self.ask(Query::Preference, cx),
            Tool::Candidates => cx.profile.turn(Setting::Candidates, true),
            Tool::Book => return Next::open(Explorer::new(walk.game.clone(), Offers::TWO)),
            Tool::Comment => self.mode = Mode::Commenting(TextEntry::editing(walk.comment())),
            Tool::Label => self.mode = Mode::Labelling,
            Tool::Edit => self.mode = Mode::Editing(Box::new(Editor::new(position))),
            Tool::Rules => {
                self.walk.change_rules();
                if let Mode::Showing(query, ..) = self.mode {
                    self.ask(query, cx);
                }
            }
            Tool::Threats => cx.profile.turn(Setting::Threats, true),
            Tool::Numbers => cx.profile.turn(Setting::Numbers, true),
            Tool::Cut => {
                self.walk.cut();
                cx.notice = self.walk.can_restore().then_some(Message::AnalysisDeleted);
                self.mode = Mode::Moving;
            }
            Tool::Restore => {
                self.walk.restore();
                self.mode = Mode::Moving;
            }
        }
        Next::Stay
    }
}
