//! The tuned numbers, as a file has them.

use std::sync::{Arc, LazyLock, OnceLock};

use super::layout::{SET, SETS, set_of};
use super::network::Network;
use super::weights_file::{self, Fault};
use crate::rules::{Colour, Ruleset};

static SHIPPED: LazyLock<Arc<Weights>> =
    LazyLock::new(|| Arc::new(Weights::read(include_bytes!("weights.bin")).expect("a test reads the shipped weights")));

/// All four sets. The network of a set is built when it is first played with.
pub(crate) struct Weights {
    values: Vec<f32>,
    networks: [OnceLock<Network>; SETS],
}

impl Weights {
    pub(crate) fn shipped() -> Arc<Self> {
        Arc::clone(&SHIPPED)
    }

    pub(super) fn shipped_networks(rules: Ruleset) -> [&'static Network; 2] {
        SHIPPED.networks(rules)
    }

    /// Reads a file of the tuner's.
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Fault> {
        Ok(Self { values: weights_file::decode(bytes, SETS * SET)?, networks: Default::default() })
    }

    pub(crate) fn set(&self, set: usize) -> &[f32] {
        &self.values[set * SET..][..SET]
    }

    /// Black's network and White's.
    pub(super) fn networks(&self, rules: Ruleset) -> [&Network; 2] {
        Colour::ALL
            .map(|colour| set_of(rules, colour))
            .map(|set| self.networks[set].get_or_init(|| Network::new(self.set(set))))
    }
}
