//! Searching on several cores.
//!
//! Each thread searches the same position a little differently, with a table of its own, and posts its deeper entries
//! to the others at fixed counts of nodes. Where the limit is in nodes, a thread waits for the post that is due, so the
//! same number of threads always gives the same result.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

use super::transposition::{Entry, TranspositionTable};
use crate::search::Exhausted;

/// Nodes between two posts.
const STRIDE: u64 = 128;
/// A post is read so many posts after it was sent, so that a thread seldom has to wait.
const LAG: u64 = 2;
/// Shallower entries are found again sooner than they are passed on.
const LEAST_DEPTH: f32 = 1.5;

type Post = Arc<[(u64, Entry)]>;

/// One thread's ties to the others. Thread 0 leads: the others stop when it does.
pub(super) struct Member {
    pub(super) number: usize,
    to_others: Vec<Sender<Post>>,
    /// With each sender's number.
    from_others: Vec<(usize, Receiver<Post>)>,
    outbox: Vec<(u64, Entry)>,
    waits: bool,
    posts: u64,
    /// The count of nodes at which the next post is due.
    pub(super) next_post: u64,
}

impl Member {
    /// A team of so many threads. `waits` makes the search repeatable, at the pace of its slowest thread.
    pub(super) fn team(threads: usize, waits: bool) -> Vec<Self> {
        let next_post = if threads > 1 { STRIDE } else { u64::MAX };
        let member = |number| {
            let (to_others, from_others, outbox) = Default::default();
            Self { number, to_others, from_others, outbox, waits, posts: 0, next_post }
        };
        let mut team: Vec<_> = (0..threads).map(member).collect();
        for (from, to) in (0..threads).flat_map(|from| (0..threads).map(move |to| (from, to))) {
            if from != to {
                let (sender, receiver) = channel();
                team[from].to_others.push(sender);
                team[to].from_others.push((from, receiver));
            }
        }
        team
    }

    #[inline]
    pub(super) fn note(&mut self, hash: u64, entry: Entry) {
        if entry.depth >= LEAST_DEPTH && !self.to_others.is_empty() {
            self.outbox.push((hash, entry));
        }
    }

    /// Sends this thread's entries, and stores those of the others. It fails once the leader has finished.
    #[cold]
    pub(super) fn exchange(&mut self, table: &mut TranspositionTable) -> Result<(), Exhausted> {
        let post: Post = self.outbox.drain(..).collect();
        // A thread that has finished needs no post.
        self.to_others.iter().for_each(|other| drop(other.send(Arc::clone(&post))));
        (self.posts, self.next_post) = (self.posts + 1, self.next_post + STRIDE);
        for (sender, posts) in self.from_others.iter().filter(|_| self.posts > LAG || !self.waits) {
            loop {
                let post = if self.waits { posts.recv().map_err(TryRecvError::from) } else { posts.try_recv() };
                match post {
                    Ok(post) => post.iter().for_each(|&(hash, entry)| table.store_unless_deeper(hash, entry)),
                    Err(TryRecvError::Disconnected) if *sender == 0 => return Err(Exhausted),
                    Err(_) => break,
                }
                if self.waits {
                    break;
                }
            }
        }
        Ok(())
    }
}
