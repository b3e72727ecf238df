//! The cards that come with Hotseat, as they are written.

use std::sync::LazyLock;

use super::file::CardFile;

pub(super) struct BuiltIn {
    /// Its name for `--rules`, and in the statistics.
    pub key: &'static str,
    pub file: LazyLock<CardFile>,
}

macro_rules! built_in {
    ($($key:literal),+) => {
        [$(BuiltIn {
            key: $key,
            file: LazyLock::new(|| {
                let text = include_str!(concat!("built-in/", $key, ".toml"));
                CardFile::from_toml(text).expect("a built-in card can be read")
            }),
        }),+]
    };
}

pub(super) const COUNT: usize = 11;
/// Records name this many of the first cards, since every version of Hotseat knows them.
pub(super) const NAMED_IN_RECORDS: usize = 6;

#[rustfmt::skip]
pub(super) static ALL: [BuiltIn; COUNT] = built_in![
    "official", "free-joker", "no-joker", "yatzy", "three", "three-in-order",
    "kniffel", "yacht", "generala", "maxi-yatzy", "kids"
];

/// A built-in box's id is its name in lower case, with hyphens for spaces.
pub(super) fn has_box(id: &str, name: &str) -> bool {
    let as_in_an_id = |byte: u8| if byte == b' ' { b'-' } else { byte.to_ascii_lowercase() };
    id.bytes().eq(name.bytes().map(as_in_an_id))
        && ALL.iter().flat_map(|card| &card.file.boxes).any(|written| written.name == name)
}
