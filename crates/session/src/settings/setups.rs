//! The people in the remembered set-ups, which Home offers to start again, and round the screen.
//!
//! The UI knows only names. Each group is stored with its people's ids, and handed back with the
//! names that those have by then.

use hotseat_engine::{Level, PersonId, Player, Seat};
use hotseat_store::{Error, Store};
use serde::Deserialize;
use serde_json::{Value, json};

/// The setting, which is an object with a set-up for each game.
pub(crate) const KEY: &str = "setups";
/// The settings that are an object or a list of groups of people.
pub(crate) const WITH_PEOPLE: [&str; 2] = [KEY, "tables"];
const PEOPLE: &str = "people";

#[derive(Deserialize)]
struct Group {
    names: Vec<String>,
    #[serde(default)]
    levels: Vec<Option<Level>>,
}

/// Adds the ids that are missing. Returns whether any were.
pub(crate) fn identify(setups: &mut Value, store: &Store, now: i64) -> Result<bool, Error> {
    let mut any = false;
    for (setup, mut players) in with_players(setups) {
        if store.identify(&mut players, now)? {
            setup[PEOPLE] = players.iter().map(|player| json!(player.person)).collect();
            any = true;
        }
    }
    Ok(any)
}

/// Turns stored set-ups into what the UI gets. See [`Store::update_names`].
pub(crate) fn show(setups: &mut Value, update_names: impl Fn(&mut [Player]) -> Option<Vec<Seat>>) {
    for (setup, mut players) in with_players(setups) {
        for seat in update_names(&mut players).unwrap_or_default() {
            Player::vacate(&mut players, seat);
        }
        setup["names"] = players.iter().map(|player| player.name.as_str()).collect();
        setup.as_object_mut().map(|setup| setup.shift_remove(PEOPLE));
    }
}

/// Leaves out the set-ups that cannot be read.
fn with_players(setups: &mut Value) -> impl Iterator<Item = (&mut Value, Vec<Player>)> {
    let setups: Vec<_> = match setups {
        Value::Object(by_game) => by_game.values_mut().collect(),
        Value::Array(list) => list.iter_mut().collect(),
        _ => Vec::new(),
    };
    setups.into_iter().filter(|setup| setup.is_object()).filter_map(|setup| {
        let Group { names, levels } = Group::deserialize(&*setup).ok()?;
        let mut players = Player::seat_all(&names, &levels).ok()?;
        let ids = Vec::<Option<PersonId>>::deserialize(&setup[PEOPLE]).unwrap_or_default();
        players.iter_mut().zip(ids).for_each(|(player, id)| player.person = id);
        Some((setup, players))
    })
}
