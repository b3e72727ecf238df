//! What a move in the arena can cause.

use hotseat_engine::{Face, Seat};
use serde::Serialize;
use ts_rs::TS;

use super::{Armed, Cell, Skill};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "ArenaEvent")]
pub enum Event {
    Walked {
        seat: Seat,
        from: Cell,
        to: Cell,
        path: Vec<Cell>,
    },
    Swapped {
        seat: Seat,
        cell: Cell,
        dropped: Armed,
        taken: Armed,
    },
    Met {
        seat: Seat,
    },
    /// The Spear takes the first blow from the knight who had earned it.
    Charged {
        seat: Seat,
    },
    /// `life` is what the target has left. `shielded` if the target's shield took half, and `doubled`
    /// if the striker's own shield or a riposte strengthened the blow. `skill` is one that changed it.
    Attacked {
        seat: Seat,
        target: Seat,
        damage: u16,
        life: u16,
        shielded: bool,
        doubled: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        skill: Option<Skill>,
    },
    /// `skill` is one that makes more of the next blow.
    Defended {
        seat: Seat,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        skill: Option<Skill>,
    },
    RiposteReady {
        seat: Seat,
    },
    /// The trumpet starts the battle, and `seat` acts first. `tie` if both are equally near the
    /// middle.
    Trumpet {
        seat: Seat,
        tie: bool,
    },
    /// A miss has no `damage`.
    Swung {
        seat: Seat,
        target: Seat,
        face: Face,
        damage: u16,
        life: u16,
        shielded: bool,
        doubled: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        skill: Option<Skill>,
    },
    /// `seat` was to move, and `blows` are the events of the rest of the battle.
    PlayedOut {
        seat: Seat,
        blows: Vec<Event>,
    },
    Resigned {
        seat: Seat,
    },
    /// `seat` was to move.
    DrawAgreed {
        seat: Seat,
    },
}
