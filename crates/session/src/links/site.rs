//! The address of the site that links lead to.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::Error;

const LONGEST: usize = 200;

/// An address that begins with `https://` or `http://`, and has no `#`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "String")]
pub(crate) struct Site(String);

impl Site {
    /// The one that was given in `HOTSEAT_SITE` when Hotseat was built.
    pub fn of_the_build() -> Option<Self> {
        option_env!("HOTSEAT_SITE")?.to_owned().try_into().ok()
    }

    pub fn link(&self, code: &str) -> String {
        format!("{}#{code}", self.0)
    }
}

impl TryFrom<String> for Site {
    type Error = Error;

    /// Takes an address as people type or copy it: perhaps with no `https://`, or with a screen's `#`.
    fn try_from(typed: String) -> Result<Self, Error> {
        let address = typed.split('#').next().unwrap_or_default().trim();
        let (scheme, rest) = address.split_once("://").unwrap_or(("https", address));
        let scheme = scheme.to_ascii_lowercase();
        let is_sound = matches!(&*scheme, "https" | "http")
            && rest.len() <= LONGEST
            && rest.starts_with(|c: char| c.is_alphanumeric() || c == '[')
            && !rest.contains(|c: char| c.is_whitespace() || hotseat_engine::steers_the_display(c));
        // Without a slash after the host, some chat programs end the link at the `#`.
        let slash = if rest.contains('/') { "" } else { "/" };
        is_sound.then(|| Self(format!("{scheme}://{rest}{slash}"))).ok_or(Error::NotAnAddress)
    }
}
