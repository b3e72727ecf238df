//! The id by which a person is known on every device, whatever they are called.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use ts_rs::TS;

/// 16 lower-case hexadecimal digits.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(try_from = "String")]
pub struct PersonId(String);

impl PersonId {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Reads anything but an id as none. Records could have any value under this key before it
    /// had a meaning, and they must still open.
    pub(crate) fn or_none<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Self>, D::Error> {
        let text = Box::<RawValue>::deserialize(from)?;
        Ok(serde_json::from_str(text.get()).ok())
    }
}

impl From<u64> for PersonId {
    fn from(bits: u64) -> Self {
        Self(format!("{bits:016x}"))
    }
}

impl TryFrom<String> for PersonId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let id = u64::from_str_radix(&text, 16).ok().map(Self::from);
        id.filter(|id| id.0 == text).ok_or("a person's id is 16 hexadecimal digits")
    }
}
