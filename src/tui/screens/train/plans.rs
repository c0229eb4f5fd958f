//! The kinds of sitting, and where their puzzles come from.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::rush::{Rush, RushKind};
use super::{Order, Trainer};
use crate::content::{self, Content, Document, Entry, Filter, Lesson, PuzzleKey, builtin, catalogue};
use crate::progress::{self, Pick, Progress, PuzzleStatus, Queue};
use crate::rules::symmetry::tagged_stones;
use crate::tui::context::Context;
use crate::tutor::{Puzzle, words};

/// New puzzles in one sitting.
pub(super) const SITTING: usize = 10;
/// A backlog of reviews is worked off over several sittings.
const LONGEST_SITTING: usize = 30;
/// From this rating on, a learner evidently knows more than the lessons that they have finished.
const SELF_TAUGHT: u16 = 1100;

impl Trainer {
    /// Due reviews, then new puzzles that suit the learner and what the course has taught.
    pub(in crate::tui) fn today(cx: &mut Context) -> Self {
        let now = progress::now();
        let due = cx.progress.due_reviews(now);
        let reviews = stocked(&due, cx);
        let found: HashSet<_> = reviews.iter().map(|entry| &entry.key).collect();
        let missing: Vec<_> = due.iter().filter(|key| !found.contains(key)).cloned().collect();
        if !missing.is_empty() {
            cx.progress.postpone(&missing, now);
            cx.notify(format!(
                "Put off until their packs are found again: {}.",
                words::counted(missing.len(), "review")
            ));
        }
        let length = LONGEST_SITTING.min(reviews.len() + SITTING);
        let finished = cx.progress.finished_lessons();
        let is_finished = |lesson: &&Lesson| finished.contains(&lesson.id);
        let taught: Vec<_> = builtin::lessons().iter().filter(is_finished).collect();
        let met: Vec<_> =
            taught.iter().flat_map(|lesson| lesson.exercises()).map(|written| &written.puzzle.question).collect();
        // A beginner in the middle of the course gets only tasks and rulesets that it has introduced.
        let is_sheltered = !met.is_empty() && cx.progress.rating() < SELF_TAUGHT;
        let is_known = |entry: &Entry| {
            met.iter().any(|question| question.task == entry.task)
                && met.iter().any(|question| question.position.rules() == entry.rules)
        };
        let fresh =
            cx.library().iter().filter(|entry| !found.contains(&entry.key) && (!is_sheltered || is_known(entry)));
        let entries = fresh.chain(&reviews).cloned().collect();
        let queue = Queue::today(cx.rng.u64(..), taught.iter().flat_map(|lesson| &lesson.themes));
        Self::new("Today", entries, Order::Queue(queue), length)
    }

    /// Library puzzles of one kind, near the learner's level.
    pub(in crate::tui) fn drill(filter: &Filter, cx: &mut Context) -> Self {
        let entries = cx.library().iter().filter(|entry| filter.admits(entry)).cloned().collect();
        let title = filter.theme.as_ref().map_or_else(|| "Drill".to_owned(), |theme| format!("Drill: {theme}"));
        Self::new(title, entries, Order::Queue(Queue::drill(cx.rng.u64(..))), SITTING)
    }

    pub(in crate::tui) fn rush(kind: RushKind, cx: &mut Context) -> Self {
        let entries = cx.library().iter().filter(|entry| kind.admits(entry.task)).cloned().collect();
        let trainer = Self::new(kind.title(), entries, Order::Queue(Queue::rush(cx.rng.u64(..))), usize::MAX);
        Self { rush: Some(Rush::start(kind)), ..trainer }
    }

    /// These puzzles, one after the other and as written.
    pub(in crate::tui) fn in_order(title: &str, entries: Vec<Entry>) -> Self {
        let picks = (0..entries.len()).map(|index| Pick { index, review: false }).collect();
        Self::new(title, entries, Order::List(picks), usize::MAX)
    }

    /// Puzzles that were missed before, each turned and labelled as a review.
    pub(in crate::tui) fn again(title: &str, entries: Vec<Entry>) -> Self {
        let picks = (0..entries.len()).map(|index| Pick { index, review: true }).collect();
        Self::new(title, entries, Order::List(picks), usize::MAX)
    }

    /// The user's packs: due reviews, then the puzzles not yet tried in the author's order, then the others.
    pub(in crate::tui) fn packs(documents: Vec<Document>, filter: &Filter, id: Option<&str>, cx: &mut Context) -> Self {
        let title = match &documents[..] {
            [Document { content: Content::Pack(pack), .. }] => pack.title.clone(),
            _ => "Your packs".to_owned(),
        };
        let mut entries: Vec<_> =
            documents.into_iter().flat_map(|document| pack_entries(document, &mut cx.progress)).collect();
        entries.retain(|entry| filter.admits(entry) && id.is_none_or(|id| id == entry.key.id));
        let due: HashSet<_> = cx.progress.due_reviews(progress::now()).into_iter().filter(|_| id.is_none()).collect();
        let schedule = &cx.progress.learner().schedule;
        let mut picks: Vec<_> =
            (0..).zip(&entries).map(|(index, entry)| Pick { index, review: due.contains(&entry.key) }).collect();
        picks.sort_by_cached_key(|pick| {
            (!pick.review, schedule.status(&entries[pick.index].key) != PuzzleStatus::Unseen)
        });
        Self::new(title, entries, Order::List(picks.into()), usize::MAX)
    }
}

/// A user's pack under the key that the store knows it by.
fn pack_entries(Document { path, content }: Document, progress: &mut Progress) -> Vec<Entry> {
    let Content::Pack(pack) = content else { return Vec::new() };
    let stones = |puzzle: &Puzzle| -> String {
        tagged_stones(&puzzle.question.position).iter().map(|(point, colour)| format!("{point}:{colour} ")).collect()
    };
    let prints = pack.puzzles.iter().map(|written| (&written.puzzle.id, stones(&written.puzzle)));
    let key = progress.identify_pack(pack.id.as_deref(), &pack.title, &path, prints);
    pack.puzzles.into_iter().map(|written| Entry::new(&key, written.puzzle)).collect()
}

/// The wanted puzzles that can still be found under a pack's key.
fn stock(pack: &str, is_wanted: impl Fn(&Entry) -> bool, cx: &mut Context) -> Vec<Entry> {
    let mut entries: Vec<_> = match pack {
        PuzzleKey::BUILTIN => return cx.library().iter().filter(|entry| is_wanted(entry)).cloned().collect(),
        PuzzleKey::LESSON => {
            let exercises = builtin::lessons().iter().flat_map(|lesson| lesson.exercises());
            exercises.map(|written| Entry::new(pack, written.puzzle.standing_alone())).collect()
        }
        PuzzleKey::MISTAKES => {
            let read = |own: progress::OwnPuzzle| {
                Some(Entry::new(pack, Puzzle { id: own.id, ..catalogue::first_puzzle(&own.text)? }))
            };
            cx.progress.own_puzzles().into_iter().filter_map(read).collect()
        }
        _ => {
            // A path from the store may by now name a pipe or a device, which must not be waited on.
            let path = cx.progress.pack_path(pack).filter(|path| path.is_file());
            let documents = path.and_then(|path| content::load(&path, &mut Vec::new()).ok()).unwrap_or_default();
            documents.into_iter().flat_map(|document| pack_entries(document, &mut cx.progress)).collect()
        }
    };
    entries.retain(is_wanted);
    entries
}

/// The puzzles with these keys, in their order, as far as they can be found.
pub(in crate::tui) fn stocked(keys: &[PuzzleKey], cx: &mut Context) -> Vec<Entry> {
    let packs: BTreeSet<_> = keys.iter().map(|key| key.pack.as_str()).collect();
    let ranks: HashMap<_, _> = keys.iter().zip(0_usize..).collect();
    let mut entries: Vec<_> =
        packs.into_iter().flat_map(|pack| stock(pack, |entry| ranks.contains_key(&entry.key), cx)).collect();
    entries.sort_by_cached_key(|entry| ranks.get(&entry.key).copied());
    entries.dedup_by(|a, b| a.key == b.key);
    entries
}
