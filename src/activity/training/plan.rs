//! The kinds of sitting, and which puzzles each has.

use std::collections::HashSet;

use super::rush::{Rush, RushKind};
use super::sitting::{Order, Sitting};
use super::stock::{pack_entries, stocked};
use crate::activity::course;
use crate::activity::profile::Profile;
use crate::content::{Content, Document, Entry, Filter};
use crate::message::Message;
use crate::progress::{self, Pick, PuzzleStatus, Queue};
use crate::tutor::Theme;

/// New puzzles in one sitting.
const SITTING: usize = 10;
/// A backlog of reviews is worked off over several sittings.
const LONGEST_SITTING: usize = 30;
/// From this rating on, a learner evidently knows more than the lessons that they have finished.
const SELF_TAUGHT: u16 = 1100;

pub(crate) enum Plan {
    /// Due reviews, then new puzzles that suit the learner and what the course has taught.
    Today,
    /// Library puzzles of one kind, near the learner's level.
    Drill(Filter),
    Rush(RushKind),
    /// These puzzles, one after the other and as written.
    Listed(Vec<Entry>),
    Bookmarks,
    /// The puzzles whose last try went wrong.
    Mistakes,
    /// These puzzles again, each turned and labelled as a review.
    Again(Vec<Entry>),
    /// The user's packs, narrowed by a filter and perhaps to one id.
    Packs {
        documents: Vec<Document>,
        filter: Filter,
        id: Option<String>,
    },
    /// More from the queue of a sitting that is over.
    More(Box<Sitting>),
}

impl Plan {
    pub(crate) fn theme(name: &str) -> Self {
        Self::Drill(Filter { theme: Some(name.to_owned()), ..Filter::default() })
    }

    pub(crate) fn start(self, profile: &mut Profile) -> Sitting {
        match self {
            Self::Today => today(profile),
            Self::Drill(filter) => drill(&filter, profile),
            Self::Rush(kind) => {
                let entries = profile.library().iter().filter(|entry| kind.admits(entry.task)).cloned().collect();
                let mut sitting =
                    Sitting::new(kind.title(), entries, Order::Queue(Queue::rush(profile.seed())), usize::MAX);
                sitting.rush = Some(Rush::start(kind));
                sitting
            }
            Self::Listed(entries) => listed(Message::TitlePuzzles, entries, false),
            Self::Bookmarks => listed(Message::TitleBookmarks, stocked(&profile.progress.bookmarks(), profile), false),
            Self::Mistakes => Self::Again(stocked(&profile.progress.mistakes(), profile)).start(profile),
            Self::Again(entries) => listed(Message::TitleMistakes, entries, true),
            Self::Packs { documents, filter, id } => packs(documents, &filter, id.as_deref(), profile),
            Self::More(mut sitting) => {
                (sitting.served, sitting.length) = (0, SITTING);
                *sitting
            }
        }
    }
}

fn today(profile: &mut Profile) -> Sitting {
    let now = progress::now();
    let due = profile.progress.due_reviews(now);
    let reviews = stocked(&due, profile);
    let found: HashSet<_> = reviews.iter().map(|entry| &entry.key).collect();
    let missing: Vec<_> = due.iter().filter(|key| !found.contains(key)).cloned().collect();
    if !missing.is_empty() {
        profile.progress.postpone(&missing, now);
    }

    let taught = course::finished_lessons(&profile.progress);
    let exercises = taught.iter().flat_map(|lesson| lesson.exercises());
    let met: Vec<_> = exercises.map(|written| &written.puzzle.question).collect();
    // A beginner in the middle of the course gets only tasks and rulesets that it has introduced.
    let is_sheltered = !met.is_empty() && profile.progress.rating() < SELF_TAUGHT;
    let is_known = |entry: &Entry| {
        met.iter().any(|question| question.kind() == entry.task)
            && met.iter().any(|question| question.position.rules() == entry.rules)
    };
    let fresh =
        profile.library().iter().filter(|entry| !found.contains(&entry.key) && (!is_sheltered || is_known(entry)));
    let entries = fresh.chain(&reviews).cloned().collect();

    let queue = Queue::today(profile.seed(), taught.iter().flat_map(|lesson| &lesson.themes));
    let length = LONGEST_SITTING.min(reviews.len() + SITTING);
    let mut sitting = Sitting::new(Message::TitleToday, entries, Order::Queue(queue), length);
    sitting.notice = (!missing.is_empty()).then_some(Message::TodayPutOff { count: missing.len() });
    sitting
}

fn drill(filter: &Filter, profile: &mut Profile) -> Sitting {
    let entries = profile.library().iter().filter(|entry| filter.admits(entry)).cloned().collect();
    let title = filter
        .theme
        .as_ref()
        .map_or(Message::TitleDrill, |theme| Message::TitleDrillOfTheme { name: Theme::title_of(theme).into() });
    Sitting::new(title, entries, Order::Queue(Queue::drill(profile.seed())), SITTING)
}

fn listed(title: Message, entries: Vec<Entry>, review: bool) -> Sitting {
    let picks = (0..entries.len()).map(|index| Pick { index, review }).collect();
    Sitting::new(title, entries, Order::List(picks), usize::MAX)
}

/// Due reviews, then the puzzles not yet tried in the author's order, then the others.
fn packs(
    documents: Vec<Document>,
    filter: &Filter,
    id: Option<&str>,
    Profile { progress, .. }: &mut Profile,
) -> Sitting {
    let title = match &documents[..] {
        [Document { content: Content::Pack(pack), .. }] => Message::authored(&pack.title),
        _ => Message::TitleOwnPacks,
    };
    let mut entries: Vec<_> = documents.into_iter().flat_map(|document| pack_entries(document, progress)).collect();
    entries.retain(|entry| filter.admits(entry) && id.is_none_or(|id| id == entry.key.id));
    let due: HashSet<_> = progress.due_reviews(progress::now()).into_iter().filter(|_| id.is_none()).collect();
    let learner = progress.learner();
    let is_seen = |pick: &Pick| learner.schedule.status(&entries[pick.index].key) != PuzzleStatus::Unseen;
    let mut picks: Vec<_> =
        (0..).zip(&entries).map(|(index, entry)| Pick { index, review: due.contains(&entry.key) }).collect();
    picks.sort_by_cached_key(|pick| (!pick.review, is_seen(pick)));
    Sitting::new(title, entries, Order::List(picks.into()), usize::MAX)
}
