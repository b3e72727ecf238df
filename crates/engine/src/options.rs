//! How a game describes its options to set-up screens and command lines.

use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::Error;

/// The range of a numeric option.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Limit {
    pub option: &'static str,
    pub min: u16,
    pub max: u16,
}

impl Limit {
    pub const fn new(option: &'static str, range: RangeInclusive<u16>) -> Self {
        Self { option, min: *range.start(), max: *range.end() }
    }

    /// Options hold wide numbers so that any typed value gets as far as this answer.
    pub fn admit(self, value: i64) -> Result<u16, Error> {
        u16::try_from(value)
            .ok()
            .filter(|value| (self.min..=self.max).contains(value))
            .ok_or(Error::OutOfRange { option: self.option, min: self.min, max: self.max })
    }

    /// The allowed value nearest to `value`.
    pub fn nearest(self, value: i64) -> u16 {
        self.admit(value).unwrap_or(if value < self.min.into() { self.min } else { self.max })
    }
}

/// A command-line flag. `--head-start` sets the option `head_start`.
pub struct Flag {
    pub name: &'static str,
    pub kind: FlagKind,
    pub help: String,
}

impl Flag {
    pub fn new(name: &'static str, kind: FlagKind, help: impl Into<String>) -> Self {
        Self { name, kind, help: help.into() }
    }
}

pub enum FlagKind {
    Switch,
    Number,
    /// A number, or this one word.
    NumberOr(&'static str),
    OneOf(Vec<&'static str>),
    /// A text file, which `read` turns into the option's value and which `replaces` other flags.
    File {
        read: fn(&str) -> Result<Value, Error>,
        replaces: &'static [&'static str],
    },
}
