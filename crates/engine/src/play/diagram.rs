//! Positions that stand alone: set up by hand, taken from a game, or made as a puzzle.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::record::Start;
use super::{Match, Rules, Setup};
use crate::game::{Error, Seed};
use crate::people::Player;
use crate::position::Position;
use crate::solving::Computer;

/// A position of any game, as data. [`Rules::position`] checks it against the rules.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Diagram {
    #[ts(type = "GameId")]
    pub game: String,
    #[ts(type = r#"GameTypes[GameId]["options"]"#)]
    pub options: Value,
    /// The game's [`Layout`](crate::Teach::Layout), serialised.
    #[ts(type = r#"LessonTypes[GameId]["layout"]"#)]
    pub layout: Value,
    /// By seat. Seats beyond the list have none.
    pub handicaps: Vec<u16>,
}

impl Rules {
    pub fn position(&self, diagram: &Diagram) -> Result<Arc<dyn Position>, Error> {
        let position =
            (self.teacher()?.laid_out)(&diagram.options, &diagram.layout, &diagram.handicaps)?;
        self.check_handicaps(
            &diagram.options,
            &signed(&diagram.handicaps),
            position.scores().len(),
        )?;
        Ok(position)
    }

    /// Returns a position with one clearly best move. The same seed always gives the same one for the
    /// options that were last played, which may be null.
    pub fn puzzle(
        &self,
        computer: &Computer,
        last_played: &Value,
        seed: Seed,
    ) -> Result<Diagram, Error> {
        let [options, layout] = (self.teacher()?.puzzle)(computer, last_played, seed)?;
        Ok(Diagram { game: self.id.into(), options, layout, handicaps: Vec::new() })
    }
}

fn signed(handicaps: &[u16]) -> Vec<i64> {
    handicaps.iter().map(|&handicap| handicap.into()).collect()
}

impl Match {
    /// Begins a game at a set position. The diagram's options take the place of those of `setup`.
    pub fn from_diagram(
        rules: &'static Rules,
        id: String,
        setup: Setup,
        diagram: &Diagram,
    ) -> Result<Self, Error> {
        let mut players = Player::seat_all(&setup.names, &setup.levels)?;
        let handicaps =
            rules.check_handicaps(&diagram.options, &signed(&diagram.handicaps), players.len())?;
        players.iter_mut().zip(handicaps).for_each(|(player, points)| player.handicap = points);
        let deal = Start::SetPosition(&diagram.layout).to_deal();
        Self::begin(rules, id, diagram.options.clone(), deal, players, setup.dice)
    }

    /// The diagram of one of this game's positions.
    pub fn diagram_of(&self, position: &dyn Position) -> Result<Diagram, Error> {
        let mut handicaps: Vec<_> = self.record.players.iter().map(|it| it.handicap).collect();
        handicaps.truncate(handicaps.iter().rposition(|&it| it > 0).map_or(0, |last| last + 1));
        Ok(Diagram {
            game: self.record.game.clone(),
            options: self.record.options.clone(),
            layout: (self.rules.teacher()?.layout)(position),
            handicaps,
        })
    }
}
