//! Pig's options.

use hotseat_engine::OptionKind::Number;
use hotseat_engine::{GameOption, GameOptions, option};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const LOWEST_TARGET: u16 = 10;
pub(super) const HIGHEST_TARGET: u16 = 200;

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "PigOptions")]
pub struct Options {
    pub target: i64,
    /// The score that seat 2 begins with.
    pub head_start: i64,
}

impl Default for Options {
    fn default() -> Self {
        Self { target: 100, head_start: 0 }
    }
}

impl GameOptions for Options {
    const ALL: &'static [GameOption<Self>] = &[TARGET, HEAD_START];

    /// Half the target, or one less if that and the head start would win before the first roll.
    fn most_handicap(&self) -> u16 {
        let half = self.half_target();
        if i64::from(half) >= self.target.saturating_sub(self.head_start) { half - 1 } else { half }
    }
}

impl Options {
    /// A target that is out of range counts as the nearest one in range.
    pub(super) fn half_target(&self) -> u16 {
        self.target.clamp(LOWEST_TARGET.into(), HIGHEST_TARGET.into()) as u16 / 2
    }
}

pub(super) const TARGET: GameOption<Options> = option!(
    Options.target,
    Number(|_| LOWEST_TARGET..=HIGHEST_TARGET),
    "The score that wins, {range} [default: {default}]",
);

pub(super) const HEAD_START: GameOption<Options> = option!(
    Options.head_start,
    Number(|options| 0..=options.half_target()),
    "The score that seat 2 begins with, up to half the target [default: {default}]",
);
