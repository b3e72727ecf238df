//! A game describes each of its options once, with [`option!`](crate::option). Its command-line
//! [`Flag`] and the [`Limit`] that set-up screens show both follow from that description.
//!
//! ```
//! use hotseat_engine::{GameOption, OptionKind, option};
//!
//! struct Options {
//!     head_start: i64,
//! }
//! const HEAD_START: GameOption<Options> =
//!     option!(Options.head_start, OptionKind::Number(|_| 0..=50), "A lead of {range}");
//!
//! let options = Options { head_start: 51 };
//! let refusal = HEAD_START.admit(&options, options.head_start).unwrap_err();
//! assert_eq!(refusal.to_string(), "head-start must be from 0 to 50");
//! ```

use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ts_rs::TS;

use super::Error;
use super::json::{from_json, to_json};

/// Describes the option that is held in one field of a game's options. It takes the field, its
/// [`OptionKind`], and a line for `--help` in which `{range}` and `{default}` are filled in.
#[macro_export]
macro_rules! option {
    ($options:ident . $field:ident, $kind:expr, $help:expr $(,)?) => {{
        const KEY: &str = stringify!($field);
        const FLAG: [u8; KEY.len()] = $crate::with_dashes(KEY);
        let value = |options: &$options| $crate::in_words(&options.$field);
        $crate::GameOption::<$options>::new(KEY, &FLAG, value, $kind, $help)
    }};
}

/// For [`option!`]: an option's value as `--help` shows it.
#[doc(hidden)]
pub fn in_words(value: &impl Serialize) -> String {
    to_json(value).to_string().trim_matches('"').to_owned()
}

/// For [`option!`]: turns `head_start` into `head-start` at compile time.
#[doc(hidden)]
pub const fn with_dashes<const LENGTH: usize>(key: &str) -> [u8; LENGTH] {
    let (mut flag, mut index) = ([b'-'; LENGTH], 0);
    while index < LENGTH {
        if key.as_bytes()[index] != b'_' {
            flag[index] = key.as_bytes()[index];
        }
        index += 1;
    }
    flag
}

/// What players choose before a game.
pub trait GameOptions: Default + Sync + Serialize + DeserializeOwned + TS + 'static {
    /// A description of each field, in the order of `--help`.
    const ALL: &'static [GameOption<Self>];

    /// The rule set, if the statistics should keep it apart from the game's others. If
    /// its values are points they compare its scores, and otherwise they count its wins.
    fn variant(&self) -> Option<Variant> {
        None
    }
    /// The largest handicap that a seat may be given.
    fn most_handicap(&self) -> u16 {
        0
    }
    /// Whether the players can put off the end for ever. Such a game must have a person in it,
    /// since computer players alone might never finish.
    fn can_go_on_for_ever(&self) -> bool {
        false
    }
    /// Where a deal must be [fair](super::Solver::is_fair), the same options without that demand. They
    /// deal the first of the candidates that these would try.
    fn with_any_deal(&self) -> Option<Self> {
        None
    }
    /// Changes the options to ones under which there is always one winner, if the game has such.
    fn rule_out_draws(&mut self) {}
}

/// A rule set that the statistics keep apart from a game's others.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Variant {
    /// The same for all games with the same rules.
    pub key: String,
    /// What the players call it, if it is their own. It is then shown in place of the key.
    pub name: Option<String>,
}

impl From<&str> for Variant {
    fn from(key: &str) -> Self {
        Self { key: key.into(), name: None }
    }
}

/// One option of a game whose options are `O`.
pub struct GameOption<O> {
    key: &'static str,
    flag: &'static str,
    value: fn(&O) -> String,
    kind: OptionKind<O>,
    help: &'static str,
    only_under: Option<RuleSet<O>>,
}

/// The name of a rule set, and whether some options choose it.
type RuleSet<O> = (&'static str, fn(&O) -> bool);

/// What an option can be set to. A range may depend on the other options.
pub enum OptionKind<O> {
    Switch,
    Number(fn(&O) -> RangeInclusive<u16>),
    /// A number, or this one word.
    NumberOr(&'static str, fn(&O) -> RangeInclusive<u16>),
    OneOf(fn() -> Vec<&'static str>),
    /// See [`FlagKind::NameOrFile`].
    NameOrFile {
        names: fn() -> Vec<&'static str>,
        read: fn(&str) -> Result<Value, Error>,
    },
    /// See [`FlagKind::File`].
    File {
        read: fn(&str) -> Result<Value, Error>,
        replaces: &'static [&'static str],
    },
}

impl<O> GameOption<O> {
    /// For [`option!`].
    #[doc(hidden)]
    pub const fn new(
        key: &'static str,
        flag: &'static [u8],
        value: fn(&O) -> String,
        kind: OptionKind<O>,
        help: &'static str,
    ) -> Self {
        let Ok(flag) = str::from_utf8(flag) else { panic!("a field's name is text") };
        Self { key, flag, value, kind, help, only_under: None }
    }

    /// Makes this an option of one rule set alone. Giving it with any other is an error.
    pub const fn only_under(self, rules: &'static str, are_chosen: fn(&O) -> bool) -> Self {
        Self { only_under: Some((rules, are_chosen)), ..self }
    }

    fn applies(&self, options: &O) -> bool {
        self.only_under.is_none_or(|(_, are_chosen)| are_chosen(options))
    }

    /// Checks that the option is not `given` with a rule set that it is no part of. A switch that
    /// is off asks for nothing, so it passes.
    fn check_rules(&self, options: &O, given: &Value) -> Result<(), Error> {
        match (self.only_under, &given[self.key]) {
            (None, _) | (_, Value::Null | Value::Bool(false)) => Ok(()),
            _ if self.applies(options) => Ok(()),
            (Some((rules, _)), _) => Err(Error::OtherRules { option: self.key, rules }),
        }
    }

    /// Checks that `value` is in this option's range, given the other options.
    ///
    /// # Panics
    /// If the option is not a number.
    pub fn admit(&self, options: &O, value: i64) -> Result<u16, Error> {
        self.limit(options).expect("the option is a number").admit(value)
    }

    fn limit(&self, options: &O) -> Option<Limit> {
        match self.kind {
            OptionKind::Number(range) | OptionKind::NumberOr(_, range) => {
                Some(Limit::new(self.key, range(options)))
            }
            _ => None,
        }
    }
}

impl<O: Default> GameOption<O> {
    pub(crate) fn flag(&self) -> Flag {
        let kind = match self.kind {
            OptionKind::Switch => FlagKind::Switch,
            OptionKind::Number(_) => FlagKind::Number,
            OptionKind::NumberOr(word, _) => FlagKind::NumberOr(word),
            OptionKind::OneOf(words) => FlagKind::OneOf(words()),
            OptionKind::NameOrFile { names, read } => FlagKind::NameOrFile { names: names(), read },
            OptionKind::File { read, replaces } => FlagKind::File { read, replaces },
        };
        let defaults = O::default();
        let mut help = self.help.replace("{default}", &(self.value)(&defaults));
        if let Some(Limit { min, max, .. }) = self.limit(&defaults) {
            help = help.replace("{range}", &format!("{min} to {max}"));
        }
        Flag::new(self.flag, kind, help)
    }
}

/// `null` stands for the defaults.
pub(crate) fn read_options<O: GameOptions>(given: &Value) -> Result<O, Error> {
    let options = if given.is_null() { O::default() } else { from_json("options", given)? };
    O::ALL.iter().try_for_each(|option| option.check_rules(&options, given))?;
    Ok(options)
}

/// The range of each numeric option that is in use, given the others.
pub(crate) fn limits_of<O: GameOptions>(options: &O) -> Vec<Limit> {
    let in_use = O::ALL.iter().filter(|option| option.applies(options));
    in_use.filter_map(|option| option.limit(options)).collect()
}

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

    /// Checks that `value` is in the range. It is an `i64` so that a negative or huge number also
    /// gets the error that states the range, rather than a parse error.
    pub fn admit(self, value: i64) -> Result<u16, Error> {
        u16::try_from(value)
            .ok()
            .filter(|value| (self.min..=self.max).contains(value))
            .ok_or(Error::OutOfRange { option: self.option, min: self.min, max: self.max })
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
    /// One of these names, or else the path of a text file that `read` turns into the value.
    NameOrFile {
        names: Vec<&'static str>,
        read: fn(&str) -> Result<Value, Error>,
    },
    /// The path of a text file. `read` turns its contents into the option's value, and `replaces`
    /// names the flags that may not be given together with it.
    File {
        read: fn(&str) -> Result<Value, Error>,
        replaces: &'static [&'static str],
    },
}
