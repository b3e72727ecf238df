//! Checks the machine's arithmetic against one known value.
//!
//! Safari before 17.2 computed some vector instructions wrongly, and the solvers are made of those.

use hotseat_engine::{Computer, Diagram, Error};
use serde_json::json;

/// The expected total of a three-box card, with these dice and one roll left.
const KNOWN: f64 = 14.6047;

/// It solves the smallest of the games, which takes about a millisecond.
pub fn computes_correctly() -> bool {
    value().is_ok_and(|value| (value - KNOWN).abs() < 0.001)
}

fn value() -> Result<f64, Error> {
    let diagram = Diagram {
        game: "yahtzee".into(),
        options: json!({"rules": "three"}),
        layout: json!({
            "cards": [{"boxes": {}, "extra_yahtzees": 0}],
            "dice": [2, 6, 4, 4, 2],
            "rolls_left": 1,
        }),
        handicaps: Vec::new(),
    };
    let position = hotseat_games::find(&diagram.game)?.position(&diagram)?;
    Ok(Computer::default().outlook(&*position).values[0])
}
