//! The `INFO` settings, and how much of the clock a move may use.

use std::time::Duration;

use crate::rules::Ruleset;
use crate::search::Limits;

/// For a manager that names no time at all.
const DEFAULT_TURN: Duration = Duration::from_secs(1);
/// `time_left` from here up means that there is no limit.
const UNLIMITED: i64 = i32::MAX as i64;
/// What a move can cost besides the search: the pipes, and the wait for a core.
const OVERHEAD: Duration = Duration::from_millis(8);
/// A move gets this share of the game's clock. Most games are decided within so many moves of a side.
const MOVES_TO_PLAN: u32 = 16;
/// Memory that the process needs besides the search's tables.
const BASE_MEMORY: usize = 24 << 20;

/// Settings last through `START`, because Yixin-Board repeats it without them.
#[derive(Debug, Default)]
pub(super) struct Settings {
    rule: i64,
    turn_time: Option<Duration>,
    /// Zero means that the game has no clock.
    match_time: Option<Duration>,
    increment: Duration,
    /// `time_left`, until the move that it was sent for.
    reported_left: Option<i64>,
    /// The clock by the engine's own count, for a manager that reports none.
    counted_left: Option<Duration>,
    max_memory: Option<usize>,
    hash_bytes: Option<usize>,
    max_nodes: Option<u64>,
    /// One unless asked for, as tournaments require.
    threads: Option<usize>,
}

fn milliseconds(value: i64) -> Duration {
    Duration::from_millis(value.clamp(0, UNLIMITED).unsigned_abs())
}

impl Settings {
    /// `INFO` is never answered, so what cannot be understood is ignored.
    pub(super) fn set(&mut self, key: &str, value: &str) {
        let Ok(value) = value.parse::<i64>() else { return };
        let positive = usize::try_from(value).ok().filter(|&value| value > 0);
        match key {
            "rule" => self.rule = value,
            "timeout_turn" => self.turn_time = Some(milliseconds(value)),
            "timeout_match" => (self.match_time, self.counted_left) = (Some(milliseconds(value)), None),
            "time_left" => self.reported_left = Some(value),
            "time_increment" => self.increment = milliseconds(value),
            "max_memory" => self.max_memory = positive,
            "hash_size" => self.hash_bytes = positive.map(|kilobytes| kilobytes.saturating_mul(1024)),
            "thread_num" => self.threads = positive,
            "max_node" => self.max_nodes = positive.map(|nodes| nodes as u64),
            _ => {}
        }
    }

    /// 2 alone is Renju, as Yixin-Board means it. With other bits it is the continuous game.
    pub(super) fn rules(&self) -> Result<Ruleset, String> {
        match self.rule {
            0 => Ok(Ruleset::Freestyle),
            1 => Ok(Ruleset::ExactFive),
            2 | 4 | 5 => Ok(Ruleset::Renju),
            rule => Err(format!("rule {rule} is not supported: use 0 (freestyle), 1 (exactly five) or 4 (Renju)")),
        }
    }

    pub(super) const fn start_game(&mut self) {
        self.counted_left = None;
    }

    /// Charges a move's time to the game's clock.
    pub(super) fn spend(&mut self, time: Duration) {
        self.counted_left = self.time_left().map(|left| left.saturating_sub(time + OVERHEAD) + self.increment);
        self.reported_left = None;
    }

    fn time_left(&self) -> Option<Duration> {
        match self.reported_left {
            _ if self.match_time == Some(Duration::ZERO) => None,
            Some(UNLIMITED..) => None,
            Some(left) => Some(milliseconds(left)),
            None => self.counted_left.or(self.match_time),
        }
    }

    /// How long to think with so many points vacant.
    pub(super) fn thinking_time(&self, vacant: usize) -> Duration {
        let own_moves = u32::try_from(vacant.div_ceil(2)).unwrap_or(u32::MAX).max(1);
        let share = self.time_left().map(|left| {
            // Enough is kept back to fill the board with instant moves.
            let spare = left.saturating_sub(OVERHEAD * 4 + OVERHEAD * own_moves / 4);
            (spare / own_moves.min(MOVES_TO_PLAN) + self.increment).min(spare / 2)
        });
        // A `time_left` that comes without a game clock is still not to be overrun.
        let reported = self.reported_left.filter(|left| (1..UNLIMITED).contains(left)).map(milliseconds);
        let with_margin = |limit: Duration| limit.saturating_sub(OVERHEAD.min(limit / 12) + limit / 50);
        let turn = self.turn_time.or(share.is_none().then_some(DEFAULT_TURN));
        [turn.map(with_margin), reported.map(with_margin), share].into_iter().flatten().min().unwrap_or_default()
    }

    /// The limits other than time. A table that grows is briefly held twice, so it gets half of the memory.
    pub(super) fn limits(&self) -> Limits {
        let limits = Limits::default().nodes(self.max_nodes.unwrap_or(u64::MAX)).threads(self.threads.unwrap_or(1));
        let allowed = self.max_memory.map(|bytes| (bytes.saturating_sub(BASE_MEMORY) / 2).max(1 << 18));
        match allowed.into_iter().chain(self.hash_bytes).min() {
            Some(bytes) => limits.memory(bytes),
            None => limits,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(pairs: &[(&str, i64)]) -> Settings {
        let mut settings = Settings::default();
        pairs.iter().for_each(|(key, value)| settings.set(key, &value.to_string()));
        settings
    }

    fn thinking_ms(pairs: &[(&str, i64)]) -> u128 {
        settings(pairs).thinking_time(200).as_millis()
    }

    #[test]
    fn a_move_uses_nearly_all_of_its_turn() {
        assert_eq!(thinking_ms(&[("timeout_turn", 200), ("timeout_match", 0), ("time_left", UNLIMITED)]), 188);
        assert_eq!(thinking_ms(&[("timeout_turn", 200), ("timeout_match", 180_000), ("time_left", 90_000)]), 188);
        assert_eq!(thinking_ms(&[]), 972);
    }

    #[test]
    fn no_time_means_an_answer_at_once() {
        assert_eq!(thinking_ms(&[("timeout_turn", 0)]), 0);
        assert_eq!(thinking_ms(&[("timeout_turn", 5000), ("time_left", -20)]), 0);
        assert_eq!(thinking_ms(&[("timeout_turn", 5000), ("timeout_match", 0), ("time_left", 100)]), 90);
    }

    #[test]
    fn the_clock_outlasts_a_game_that_fills_the_board() {
        for total in [1000, 10_000, 180_000] {
            let mut settings = settings(&[("timeout_turn", 30_000), ("timeout_match", total)]);
            let mut used = Duration::ZERO;
            for vacant in (1..=400).rev().step_by(2) {
                let time = settings.thinking_time(vacant) + Duration::from_millis(2);
                settings.spend(time);
                used += time;
            }
            assert!(used < milliseconds(total) && used > milliseconds(total / 2), "{used:?} of {total} ms");
        }
    }

    #[test]
    fn tables_leave_room_for_the_rest_of_the_process() {
        assert_eq!(settings(&[("max_memory", 88 << 20)]).limits().memory, 32 << 20);
        assert_eq!(settings(&[("max_memory", 0), ("max_node", -1)]).limits().memory, Limits::default().memory);
    }
}
