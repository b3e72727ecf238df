//! What the UI needs for its first screen, and the settings that it keeps for the next start.

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::error::Error;
use crate::protocol::command::{Json, commands};
use crate::protocol::{AppEvent, AppState, SystemInfo};
use crate::settings::Preferences;
use crate::table::Listing;

#[derive(Serialize, TS)]
struct Boot {
    version: &'static str,
    #[serde(flatten)]
    system: SystemInfo,
    listings: Vec<Listing>,
    settings: Preferences,
    /// The events so far.
    news: Vec<AppEvent>,
}

commands!(
    /// The UI's first call. Events are sent to it from here on.
    fn boot(app: &AppState) -> Result<Boot, Error> {
        let listings = app.host.games.iter().map(|rules| Listing::of_rules(rules, &Value::Null));
        Ok(Boot {
            version: env!("CARGO_PKG_VERSION"),
            system: app.platform.system(),
            listings: listings.collect::<Result<_, _>>()?,
            settings: app.with(|session| Ok(session.preferences()))?,
            news: app.start_listening(),
        })
    }

    /// Keeps a setting. `null` removes it.
    fn remember(app: &AppState, key: String, value: Json) -> Result<(), Error> {
        app.with(|session| session.set_setting(&key, value.0))
    }
);
