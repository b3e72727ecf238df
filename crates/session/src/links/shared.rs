//! What a link holds: a line that says which kind of thing it is, and then that thing as JSON.

use hotseat_engine::{Diagram, Match};
use hotseat_games::yahtzee::Card;
use serde::de::DeserializeOwned;
use serde_json::json;

use super::code;
use crate::error::record::MOST_BYTES;
use crate::error::{Error, LinkError};
use crate::files::record_file::{self, MOST_TREE_BYTES};

pub enum Shared {
    Game(Box<Match>),
    Position(Diagram),
    Puzzle(Diagram),
    Card(Card),
}

impl Shared {
    /// The code, which is what follows a link's `#`. A game's undone moves are left out.
    pub fn pack(self) -> Result<String, Error> {
        let text = match self {
            Self::Game(mut game) => {
                game.drop_undone();
                format!("game\n{}", record_file::export_compact(&game)?)
            }
            Self::Position(diagram) => format!("position\n{}", json!(diagram)),
            Self::Puzzle(diagram) => format!("puzzle\n{}", json!(diagram)),
            Self::Card(card) => format!("card\n{}", json!(card)),
        };
        let code = code::pack(&text).map_err(Error::internal)?;
        // Half of the limit is left for the site's address, and for what a message adds.
        if code.len() > code::LONGEST / 2 { Err(Error::TooLongToExport) } else { Ok(code) }
    }

    /// Opens the link or the code in `message`. A game is replayed through the rules, while a
    /// diagram is checked by whatever draws it.
    pub fn unpack(message: &str) -> Result<Self, LinkError> {
        let text = code::unpack(message, "game\n".len() + MOST_BYTES)?;
        Ok(match text.split_once('\n').unwrap_or_default() {
            ("game", json) => {
                let mut game = record_file::parse(json)?;
                game.give_dice_away();
                Self::Game(game.into())
            }
            ("position", json) => Self::Position(tree(json)?),
            ("puzzle", json) => Self::Puzzle(tree(json)?),
            ("card", json) => Self::Card(tree(json)?),
            _ => return Err(LinkError::NewerVersion),
        })
    }

    /// Like [`Shared::unpack`], where only a game will do.
    pub fn game_in(message: &str) -> Result<Match, LinkError> {
        match Self::unpack(message)? {
            Self::Game(game) => Ok(*game),
            _ => Err(LinkError::NotAGame),
        }
    }
}

fn tree<T: DeserializeOwned>(json: &str) -> Result<T, LinkError> {
    if json.len() > MOST_TREE_BYTES {
        return Err(LinkError::TooLarge);
    }
    Ok(record_file::from_str(json)?)
}
