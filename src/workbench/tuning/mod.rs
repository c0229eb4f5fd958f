//! Tunes the engine on its own games, and measures engines and levels against each other.

mod fit;
mod games;
mod gradient;
mod matches;
mod record;

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::{Args, Parser};
use fastrand::Rng;

use crate::search::engine::parameters::SearchParameters;
use crate::search::engine::weights::Weights;
use crate::search::{Engine, Level, Limits};

/// Tunes the engine on its own games, and measures it.
#[derive(Parser)]
enum Command {
    /// Add self-play games to a file
    Play {
        games: PathBuf,
        #[command(flatten)]
        setup: Setup,
        #[arg(long, default_value_t = 60)]
        seconds: u64,
        /// Take the moves from this level, to start from blank weights
        #[arg(long)]
        imitate: Option<Level>,
    },
    /// Fit weights to files of games
    Fit(fit::Options),
    /// Improve the search parameters by playing pairs of games with them moved at random
    #[command(name = "knobs")]
    Parameters {
        #[command(flatten)]
        setup: Setup,
        #[arg(long, default_value_t = 1000)]
        pairs: u32,
        /// Add the games to this file
        #[arg(long)]
        games: Option<PathBuf>,
    },
    /// Play other weights or search parameters against the shipped ones
    Duel {
        #[command(flatten)]
        setup: Setup,
        #[arg(long, default_value_t = 300)]
        pairs: u32,
        /// Add the games to this file
        #[arg(long)]
        games: Option<PathBuf>,
    },
    /// Play each of these levels against the one below
    Levels {
        #[arg(required = true)]
        levels: Vec<Level>,
        #[arg(long, default_value_t = 50)]
        pairs: u32,
        /// Time for a move
        #[arg(long, default_value_t = 1000)]
        millis: u64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

/// An engine and its budget.
#[derive(Args)]
struct Setup {
    /// A file of weights [default: the shipped ones]
    #[arg(long)]
    weights: Option<PathBuf>,
    /// A search parameter to change, as NAME=VALUE
    #[arg(long, value_delimiter = ',')]
    set: Vec<String>,
    /// Nodes for a move
    #[arg(long, default_value_t = 3000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Setup {
    fn weights(&self) -> Result<Arc<Weights>> {
        let Some(path) = &self.weights else { return Ok(Weights::shipped()) };
        Ok(Arc::new(Weights::read(&fs::read(path).with_context(|| format!("cannot read {}", path.display()))?)))
    }

    fn parameters(&self) -> Result<SearchParameters> {
        let mut parameters = SearchParameters::default();
        for setting in &self.set {
            let (name, value) = setting.split_once('=').with_context(|| format!("write `{setting}` as NAME=VALUE"))?;
            let parameter = parameters.each().into_iter().find(|parameter| parameter.0 == name);
            *parameter.with_context(|| format!("there is no search parameter `{name}`"))?.1 = value.parse()?;
        }
        Ok(parameters)
    }

    fn engine(&self) -> Result<Engine> {
        Ok(Engine::with(self.weights()?, self.parameters()?))
    }

    fn limits(&self) -> Limits {
        Limits::default().nodes(self.nodes)
    }
}

/// Runs the tuner's command line.
pub fn run() -> Result<()> {
    match Command::parse() {
        Command::Play { games, setup, seconds, imitate } => {
            let end = Instant::now() + Duration::from_secs(seconds);
            let (mut engine, mut random) = (setup.engine()?, Rng::with_seed(setup.seed));
            let mut log = record::Log::open(Some(&games))?;
            while Instant::now() < end {
                log.add(&games::self_play(&mut engine, &setup.limits(), imitate, &mut random))?;
            }
            Ok(())
        }
        Command::Fit(options) => fit::run(&options),
        Command::Parameters { setup, pairs, games } => {
            matches::tune_parameters(&setup, pairs, record::Log::open(games.as_deref())?)
        }
        Command::Duel { setup, pairs, games } => matches::duel(&setup, pairs, record::Log::open(games.as_deref())?),
        Command::Levels { levels, pairs, millis, seed } => {
            let limits = Limits::default().time(Duration::from_millis(millis));
            levels.into_iter().try_for_each(|level| matches::level_against_next_below(level, pairs, &limits, seed))
        }
    }
}
