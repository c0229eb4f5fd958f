//! The positions that the search by threats has opened, and the moves between them.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};

use crate::search::Exhausted;
use crate::search::cell::Cell;

/// Estimates of the work left to prove the attacker's win, and to disprove it. Zero means done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ProofNumbers {
    pub(super) proof: u32,
    pub(super) disproof: u32,
}

impl ProofNumbers {
    pub(super) const INFINITE: u32 = u32::MAX;
    pub(super) const PROVED: Self = Self { proof: 0, disproof: Self::INFINITE };
    pub(super) const DISPROVED: Self = Self { proof: Self::INFINITE, disproof: 0 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct NodeId(NonZeroU32);

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) numbers: ProofNumbers,
    first_edge: u32,
    edge_count: u16,
    /// Once proved, the most moves that the attacker needs before the five. Until then, the most that the defences
    /// without an edge need.
    pub(super) length: u8,
}

impl Node {
    pub(super) const fn is_proved(&self) -> bool {
        self.numbers.proof == 0
    }

    pub(super) const fn is_disproved(&self) -> bool {
        self.numbers.disproof == 0
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) cell: Cell,
    /// How unpromising the move looks to the side that makes it.
    pub(super) cost: u8,
    /// How much work the other side can expect from the move, before it has been opened.
    pub(super) weight: u8,
    pub(super) child: Option<NodeId>,
}

/// Nodes by hash key. Nothing is dropped during a search, which ends when the memory is used up.
#[derive(Debug, Default)]
pub(super) struct Graph {
    ids: HashMap<u64, NodeId, BuildHasherDefault<KeyHasher>>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    memory: usize,
    is_full: bool,
}

impl Graph {
    /// Sets the limit for the next search, and starts afresh if earlier ones have left it too little.
    pub(super) fn make_room(&mut self, memory: usize) {
        // Edges are numbered in 32 bits.
        self.memory = memory.min(u32::MAX as usize);
        if self.is_full || self.bytes() > self.memory / 4 {
            *self = Self { memory: self.memory, ..Self::default() };
        }
    }

    /// The most that the tables can hold, which is just as they grow: the lists by a quarter, the index to double.
    fn bytes(&self) -> usize {
        const INDEX_ENTRY: usize = 60;
        (size_of_val(self.nodes.as_slice()) + size_of_val(self.edges.as_slice())) / 4 * 5 + self.ids.len() * INDEX_ENTRY
    }

    pub(super) const fn is_full(&self) -> bool {
        self.is_full
    }

    pub(super) fn find(&self, key: u64) -> Option<NodeId> {
        self.ids.get(&key).copied()
    }

    pub(super) fn add(
        &mut self,
        key: u64,
        numbers: ProofNumbers,
        length: u8,
        edges: &[Edge],
    ) -> Result<NodeId, Exhausted> {
        self.is_full = self.bytes() > self.memory;
        if self.is_full {
            return Err(Exhausted);
        }
        let id = NodeId(NonZeroU32::new(self.nodes.len() as u32 + 1).ok_or(Exhausted)?);
        reserve(&mut self.nodes, 1);
        reserve(&mut self.edges, edges.len());
        self.nodes.push(Node { numbers, first_edge: self.edges.len() as u32, edge_count: edges.len() as u16, length });
        self.edges.extend_from_slice(edges);
        self.ids.insert(key, id);
        Ok(id)
    }

    /// The one node for all positions that fail without search. They are most of those opened, and cheap to open again.
    pub(super) fn failure(&mut self) -> Result<NodeId, Exhausted> {
        const KEY: u64 = 0;
        match self.find(KEY) {
            Some(id) => Ok(id),
            None => self.add(KEY, ProofNumbers::DISPROVED, 0, &[]),
        }
    }

    pub(super) fn edges(&self, id: NodeId) -> &[Edge] {
        let node = &self[id];
        &self.edges[node.first_edge as usize..][..node.edge_count.into()]
    }

    pub(super) fn link(&mut self, id: NodeId, edge: usize, child: NodeId) {
        let first = self[id].first_edge as usize;
        self.edges[first + edge].child = Some(child);
    }

    /// The moves from a node that are proved to end in the attacker's win.
    pub(super) fn proved(&self, id: NodeId) -> impl DoubleEndedIterator<Item = (Cell, NodeId)> {
        self.opened(id).filter(|&(_, child)| self[child].is_proved())
    }

    /// The quickest of the attacker's proved moves.
    pub(super) fn winning_move(&self, id: NodeId) -> Option<(Cell, NodeId)> {
        self.proved(id).min_by_key(|&(_, child)| self[child].length)
    }

    pub(super) fn opened(&self, id: NodeId) -> impl DoubleEndedIterator<Item = (Cell, NodeId)> {
        self.edges(id).iter().filter_map(|edge| Some((edge.cell, edge.child?)))
    }
}

fn reserve<T>(list: &mut Vec<T>, more: usize) {
    if list.capacity() - list.len() < more {
        list.reserve_exact(more + list.len() / 4 + 64);
    }
}

impl Index<NodeId> for Graph {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0.get() as usize - 1]
    }
}

impl IndexMut<NodeId> for Graph {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0.get() as usize - 1]
    }
}

/// The keys are random already.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}
