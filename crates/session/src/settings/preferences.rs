//! The settings that the window knows, with their types and defaults.

use hotseat_engine::from_json;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::links::Site;
use crate::table::NewGame;

/// How the key of each of the players' own cards begins.
pub(super) const OWN_CARD: &str = "card:";

/// The settings that suit a screen or a room more than a person, and that a restore leaves alone.
pub(crate) const OF_THE_DEVICE: [&str; 6] =
    ["size", "mode", "sound", "vibration", "full_screen", "tables"];

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Preferences {
    mode: Mode,
    /// The tag of one of the UI's languages. Anything else, such as `system`, follows the system.
    language: String,
    motion: Motion,
    pace: Pace,
    sound: Switch,
    vibration: Switch,
    full_screen: Switch,
    meter: Switch,
    /// Whether Yahtzee's dice are shown in the order of their faces.
    sorted: Switch,
    /// Whether a review names the better move beside each error.
    answers: Switch,
    size: TextSize,
    /// Null for the default theme.
    theme: Option<String>,
    /// The id of the game after which someone who plays alone was asked for their name.
    asked_for_name: Option<String>,
    /// The players and options with which each game was last begun, the latest last.
    #[ts(type = "Partial<Record<GameId, NewGame>>")]
    setups: Map<String, Value>,
    /// The games whose guided first turns have been offered.
    #[ts(type = "GameId[]")]
    guided: Vec<String>,
    /// The groups of people who have sat round the screen, the latest last.
    tables: Vec<Seating>,
    /// Where the window's links lead.
    pub(crate) site: Option<Site>,
    /// Settings of other versions, passed on as they are.
    #[serde(flatten)]
    #[ts(skip)]
    unknown: Map<String, Value>,
}

/// The edge of the screen at which each of some people sits.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
struct Seating {
    names: Vec<String>,
    edges: Vec<Edge>,
    /// The games night at which they sat down, if any.
    night: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum Edge {
    Bottom,
    Left,
    Top,
    Right,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum Mode {
    System,
    Light,
    Dark,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum Motion {
    Normal,
    Slow,
    Fast,
    Off,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum Pace {
    Usual,
    Quick,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum Switch {
    On,
    Off,
}

/// In percent.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
enum TextSize {
    #[serde(rename = "80")]
    Small,
    #[serde(rename = "100")]
    Usual,
    #[serde(rename = "125")]
    Large,
    #[serde(rename = "150")]
    Larger,
    #[serde(rename = "175")]
    Largest,
}

impl Preferences {
    /// Uses the default for a value that this version cannot read. The database keeps that value.
    pub(crate) fn of(mut stored: Map<String, Value>) -> Self {
        stored.retain(|key, _| !key.starts_with(OWN_CARD));
        let mut setups: Map<_, _> = take(&mut stored, "setups").unwrap_or_default();
        setups.retain(|game, setup| from_json::<NewGame>(game, setup).is_ok());
        Self {
            mode: take(&mut stored, "mode").unwrap_or(Mode::System),
            language: take(&mut stored, "language").unwrap_or_else(|| "system".into()),
            motion: take(&mut stored, "motion").unwrap_or(Motion::Normal),
            pace: take(&mut stored, "pace").unwrap_or(Pace::Usual),
            sound: take(&mut stored, "sound").unwrap_or(Switch::On),
            vibration: take(&mut stored, "vibration").unwrap_or(Switch::On),
            full_screen: take(&mut stored, "full_screen").unwrap_or(Switch::Off),
            meter: take(&mut stored, "meter").unwrap_or(Switch::Off),
            sorted: take(&mut stored, "sorted").unwrap_or(Switch::Off),
            answers: take(&mut stored, "answers").unwrap_or(Switch::Off),
            size: take(&mut stored, "size").unwrap_or(TextSize::Usual),
            theme: take(&mut stored, "theme"),
            asked_for_name: take(&mut stored, "asked_for_name"),
            setups,
            guided: take(&mut stored, "guided").unwrap_or_default(),
            tables: take(&mut stored, "tables").unwrap_or_default(),
            site: take(&mut stored, "site"),
            unknown: stored,
        }
    }
}

fn take<T: DeserializeOwned>(stored: &mut Map<String, Value>, key: &str) -> Option<T> {
    from_json(key, &stored.remove(key)?).ok()
}
