//! What a move in the arena can cause.

use hotseat_engine::{Face, Seat};
use serde::Serialize;
use ts_rs::TS;

use super::{Armed, Cell};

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
    /// `life` is what the target has left.
    Attacked {
        seat: Seat,
        target: Seat,
        damage: u16,
        life: u16,
        shielded: bool,
        doubled: bool,
    },
    Defended {
        seat: Seat,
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
        doubled: bool,
    },
    Resigned {
        seat: Seat,
    },
    /// `seat` was to move.
    DrawAgreed {
        seat: Seat,
    },
}
