//! Why a move in the arena is not legal.

use serde::Serialize;
use ts_rs::TS;

use super::Cell;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "ArenaRefusal")]
pub enum Refusal {
    #[error("{text:?} is not a move: moves look like up 2, c5, attack or defend")]
    NotAMove { text: String },
    #[error("a move needs a distance of 1 to {max} cells")]
    Distance { max: u8 },
    #[error("{text:?} is not a cell of this map")]
    NoSuchCell { text: String },
    #[error("you already stand on {cell}, and there is no passing")]
    StandingStill { cell: Cell },
    #[error("{cell} is not in a straight line from {from}")]
    NotInLine { cell: Cell, from: Cell },
    #[error("that move leaves the map")]
    OffTheMap,
    #[error("{cell} is blocked by a wall")]
    Blocked { cell: Cell },
    #[error("the move has to end at {cell}, where the battle begins")]
    PastTheBattle { cell: Cell },
    #[error("the battle has not begun: move beside the other player first")]
    NoBattleYet,
    #[error("the battle has begun: attack or defend")]
    InBattle,
    #[error("your shield is already up")]
    ShieldUp,
    #[error("the battle has begun: attack, swing or defend")]
    InTournamentBattle,
    #[error("only the tournament rules have a swing")]
    NoSwing,
    #[error("the tournament rules have no draws")]
    NoDraws,
    #[error("the die can still decide this battle, so it cannot be played out")]
    NotDecided,
}
