//! The arena as front ends draw it.

use hotseat_engine::{Game, Seat};
use serde::Serialize;
use ts_rs::TS;

use super::battle::FULL_LIFE;
use super::{Arena, Armed, Cell, Move};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ArenaView")]
pub struct View {
    pub rows: Vec<Vec<Tile>>,
    pub fighters: [FighterView; 2],
    pub full_life: u16,
    /// The rounds before a draw, counting the one in play.
    pub rounds_left: Option<u16>,
    pub battle: bool,
    pub ripostes: bool,
    /// A fair map was wanted, and none was found.
    pub unfair: bool,
    pub can_defend: bool,
    /// The legal moves on the map.
    pub routes: Vec<Route>,
    /// Where the waiting player could go from here.
    pub other_reach: Vec<Cell>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Tile {
    pub cell: Cell,
    pub blocked: bool,
    pub weapon: Option<Armed>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct FighterView {
    pub cell: Cell,
    pub weapon: Armed,
    pub life: u16,
    pub shield: bool,
    pub riposte: bool,
    /// The damage that their next attack would do.
    pub blow: u16,
    pub blows_to_win: u16,
}

/// A move on the map, and what would come of it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Route {
    pub choice: String,
    pub to: Cell,
    pub path: Vec<Cell>,
    /// The weapon in hand at the end.
    pub weapon: Armed,
    pub battle: bool,
}

impl View {
    pub(super) fn of(arena: &Arena) -> Self {
        let map = &arena.map;
        let tile = |cell| Tile {
            cell,
            blocked: map.blocked.contains(cell),
            weapon: map.weapons.get(&cell).map(|&weapon| weapon.into()),
        };
        let mover = arena.turn().seat();
        let routes_of = |seat: Option<Seat>| seat.into_iter().flat_map(|seat| routes(arena, seat));
        Self {
            rows: map.grid().map(|row| row.map(tile).collect()).collect(),
            fighters: [Seat::FIRST, Seat::SECOND].map(|seat| fighter(arena, seat)),
            full_life: FULL_LIFE,
            rounds_left: arena.walks_left.map(|walks| walks.div_ceil(2)),
            battle: arena.in_battle(),
            ripostes: arena.ripostes,
            unfair: arena.unfair,
            can_defend: mover.is_some() && arena.check(&Move::Defend).is_ok(),
            routes: routes_of(mover).collect(),
            other_reach: routes_of(mover.map(Seat::other)).map(|route| route.to).collect(),
        }
    }
}

fn fighter(arena: &Arena, seat: Seat) -> FighterView {
    let (own, other) = (&arena.fighters[seat.index()], &arena.fighters[seat.other().index()]);
    FighterView {
        cell: arena.map.players[seat.index()],
        weapon: own.weapon.into(),
        life: own.life,
        shield: own.shield,
        riposte: own.riposte,
        blow: own.blow(other),
        blows_to_win: own.blows_to_beat(other),
    }
}

/// Tries each move on a copy, so that a preview cannot differ from the move itself.
fn routes(arena: &Arena, seat: Seat) -> impl Iterator<Item = Route> {
    arena.map.paths(seat).map(move |(way, steps, path)| {
        let choice = Move::Walk(way, steps);
        let mut after = Arena { seat, ..arena.clone() };
        after.apply(&choice, &[]);
        Route {
            choice: choice.to_string(),
            to: after.map.players[seat.index()],
            path,
            weapon: after.fighters[seat.index()].weapon.into(),
            battle: after.in_battle(),
        }
    })
}
