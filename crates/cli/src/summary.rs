//! The `--json` object.

use std::io::{self, Write};

use hotseat_engine::Match;
use serde_json::{Value, json};

use crate::{daily, games};

pub fn summary(game: &Match, saved_id: Option<&str>, refused: usize) -> Value {
    let (record, position) = (game.record(), game.position());
    let turn = position.turn();
    let mut object = json!({
        "id": saved_id,
        "game": record.game,
        "seats": record.players.iter().map(|player| &player.name).collect::<Vec<_>>(),
        "levels": record.players.iter().map(|player| player.level).collect::<Vec<_>>(),
        "over": turn.seat().is_none(),
        "winners": turn.winners().unwrap_or_default(),
        "turn": turn.seat(),
        "scores": position.scores(),
        "assisted": record.players.iter().map(|player| player.assisted).collect::<Vec<_>>(),
        "refused": refused,
        "places": game.places(),
        "handicaps": record.players.iter().map(|player| player.handicap).collect::<Vec<_>>(),
    });
    if let Some(date) = daily::date_of(game) {
        object["daily"] = date.into();
    }
    for (key, value) in games::dialogue(&record.game).details(position) {
        object[key] = value;
    }
    object
}

pub fn print(value: &Value) -> io::Result<()> {
    writeln!(io::stdout(), "{value}")
}
