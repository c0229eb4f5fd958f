//! The options that describe an engine on the tuner's command line.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;

use crate::search::engine::parameters::SearchParameters;
use crate::search::engine::weights::Weights;
use crate::search::{Engine, Limits};

/// An engine and its budget.
#[derive(Args)]
pub(super) struct Setup {
    /// A file of weights [default: the shipped ones]
    #[arg(long)]
    weights: Option<PathBuf>,
    /// A search parameter to change, as NAME=VALUE
    #[arg(long, value_delimiter = ',')]
    set: Vec<String>,
    /// Nodes for a move
    #[arg(long, default_value_t = 3000)]
    nodes: u64,
    /// Time for a move, in place of nodes
    #[arg(long, conflicts_with = "nodes")]
    millis: Option<u64>,
    #[arg(long, default_value_t = 1)]
    pub(super) seed: u64,
}

impl Setup {
    pub(super) fn weights(&self) -> Result<Arc<Weights>> {
        weights_or_shipped(self.weights.as_deref())
    }

    pub(super) fn parameters(&self) -> Result<SearchParameters> {
        parameters_with(&self.set)
    }

    pub(super) fn engine(&self) -> Result<Engine> {
        Ok(Engine::with(self.weights()?, self.parameters()?))
    }

    pub(super) fn limits(&self) -> Limits {
        self.millis
            .map_or(Limits::default().nodes(self.nodes), |millis| Limits::default().time(Duration::from_millis(millis)))
    }
}

pub(super) fn read_weights(path: &Path) -> Result<Weights> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Weights::read(&bytes).with_context(|| format!("cannot use {}", path.display()))
}

pub(super) fn weights_or_shipped(path: Option<&Path>) -> Result<Arc<Weights>> {
    path.map_or_else(|| Ok(Weights::shipped()), |path| read_weights(path).map(Arc::new))
}

/// The shipped parameters, but for settings of the form NAME=VALUE.
pub(super) fn parameters_with(settings: &[String]) -> Result<SearchParameters> {
    let mut parameters = SearchParameters::default();
    for setting in settings {
        let (name, value) = setting.split_once('=').with_context(|| format!("write `{setting}` as NAME=VALUE"))?;
        let found = parameters.each().into_iter().find(|parameter| parameter.name == name);
        let parameter = found.with_context(|| format!("there is no search parameter `{name}`"))?;
        *parameter.value = value.parse()?;
    }
    Ok(parameters)
}
