//! Keeping an analysis board in the store, and taking it up again.

use std::rc::Rc;

use super::walk::Walk;
use crate::activity::profile::Profile;
use crate::formats::record::NodeId;
use crate::formats::write::write_sgf;
use crate::formats::{Record, read_text};
use crate::progress::SavedBoard;

/// Of a larger tree, such as an opening library, only the lines that the learner has worked on are kept.
const MOST_NODES: usize = 20_000;

impl Walk {
    /// `None` if what was kept cannot be read.
    pub(crate) fn resume(saved: &SavedBoard) -> Option<Self> {
        let mut walk = Self::new(Rc::new(read_text(&saved.sgf).next()?.ok()?));
        let step = |node, &index: &usize| walk.record.children(node).get(index).copied().unwrap_or(node);
        walk.go(saved.place.iter().fold(NodeId::ROOT, step));
        walk.saved = Some(saved.clone());
        Some(walk)
    }

    /// Stores the board if the learner has changed it.
    pub(crate) fn keep(&mut self, profile: &mut Profile) {
        if !std::mem::take(&mut self.has_changed) {
            return;
        }
        let excerpt = (self.record.node_count() > MOST_NODES).then(|| self.record.excerpt(&self.added));
        let record: &Record = excerpt.as_ref().unwrap_or(&self.record);
        let path = self.record.path(self.node);
        let turning = |pair: &[NodeId]| record.children(pair[0]).iter().position(|&child| child == pair[1]);
        let place: Vec<_> = path.windows(2).map_while(turning).collect();
        let now = profile.now();
        self.saved = Some(profile.progress.keep_board(self.saved.as_ref(), &write_sgf(record), &place, now));
    }
}
