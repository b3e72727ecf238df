//! The arena as front ends draw it.

use std::collections::BTreeMap;

use hotseat_engine::{Face, Game, Seat};
use serde::Serialize;
use ts_rs::TS;

use super::battle::{FULL_LIFE, Fighter};
use super::state::Conceded;
use super::tournament::{Blow, Stance, first_to_strike, plain_blow};
use super::{Arena, Armed, Cell, Move, Skill, Weapon};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ArenaView")]
pub struct View {
    pub rows: Vec<Vec<Tile>>,
    pub fighters: [FighterView; 2],
    /// The life that a fighter without a handicap begins with.
    pub full_life: u16,
    /// The rounds before a draw or the trumpet, counting the one in play.
    pub rounds_left: Option<u16>,
    pub battle: bool,
    pub ripostes: bool,
    /// A fair map was wanted, and none was found.
    pub unfair: bool,
    pub can_defend: bool,
    /// Whether the battle's result is certain with best play, so that it can be played out.
    pub is_decided: bool,
    /// The legal moves on the map.
    pub routes: Vec<Route>,
    /// Where the waiting player could go from here.
    pub other_reach: Vec<Cell>,
    /// Nothing under the classic rules.
    pub tournament: Option<TournamentView>,
    pub resigned: Option<Seat>,
    pub draw_agreed: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct TournamentView {
    /// Each seat's steps to the middle.
    pub steps: [u8; 2],
    /// Who would act first if the trumpet sounded now.
    pub first: Seat,
    /// What the mover's swing deals if it hits, the faces on which it does, and their chance.
    pub swing: u16,
    pub hitting_faces: Vec<Face>,
    pub hit_percent: u8,
    /// Which of the other's blows the mover's shield would halve.
    pub guards_against: Guard,
    /// Each weapon's skill. It is empty in a game without them.
    #[ts(type = "Partial<Record<Weapon, WeaponSkill>>")]
    pub skills: BTreeMap<Weapon, Skill>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Guard {
    Nothing,
    Attacks,
    Everything,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Tile {
    pub cell: Cell,
    pub blocked: bool,
    pub weapon: Option<Armed>,
    /// The steps to the middle, under the tournament rules.
    pub steps: Option<u8>,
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
    /// The factor that Defend gives to their next blow in a tournament.
    pub wind_up: u16,
}

/// A move on the map, and what would come of it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Route {
    pub choice: String,
    pub to: Cell,
    pub path: Vec<Cell>,
    /// The weapon in hand at the end.
    pub weapon: Armed,
    /// Whether that is worse than the one in hand now. With skills, only a Dagger is.
    pub is_weaker: bool,
    /// Whether it ends beside the other player.
    pub battle: bool,
    /// Whether the trumpet sounds after it.
    pub trumpet: bool,
    /// Under the tournament rules, who would act first if the battle began after it.
    pub first: Option<Seat>,
    /// Under the tournament rules, whether the other player could then walk up and act first.
    pub exposed: bool,
}

impl View {
    pub(super) fn of(arena: &Arena) -> Self {
        let map = &arena.map;
        let tile = |cell| Tile {
            cell,
            blocked: map.blocked.contains(cell),
            weapon: map.weapons.get(&cell).map(|&weapon| weapon.into()),
            steps: arena.is_tournament().then(|| map.steps_to_middle(cell)),
        };
        let mover = arena.turn().seat();
        let walker = mover.filter(|_| !arena.in_battle());
        let routes_of = |seat: Option<Seat>| seat.into_iter().flat_map(|seat| routes(arena, seat));
        Self {
            rows: map.grid().map(|row| row.map(tile).collect()).collect(),
            fighters: [Seat::FIRST, Seat::SECOND].map(|seat| fighter(arena, seat)),
            full_life: FULL_LIFE,
            rounds_left: arena.walks_left.map(|walks| walks.div_ceil(2)),
            battle: arena.in_battle(),
            ripostes: arena.ripostes(),
            unfair: arena.unfair,
            can_defend: mover.is_some() && arena.check(&Move::Defend).is_ok(),
            is_decided: mover.is_some() && arena.check(&Move::PlayOut).is_ok(),
            routes: routes_of(walker).collect(),
            other_reach: routes_of(walker.map(Seat::other)).map(|route| route.to).collect(),
            tournament: arena.is_tournament().then(|| tournament(arena)),
            resigned: match arena.conceded {
                Some(Conceded::Resigned(seat)) => Some(seat),
                _ => None,
            },
            draw_agreed: arena.conceded == Some(Conceded::Draw),
        }
    }
}

fn tournament(arena: &Arena) -> TournamentView {
    let (steps, [own, other]) = (arena.map.players_to_middle(), arena.mover_and_other());
    let halves = |blow: Blow| {
        blow.is_halved(Stance::of(&other), Stance { shield: true, ..Stance::of(&own) })
    };
    let skilled = Weapon::ALL.into_iter().filter(|_| arena.has_skills());
    TournamentView {
        steps,
        first: arena.first_blow_for(first_to_strike(steps)),
        swing: Blow::Swing.damage(&own, &other),
        hitting_faces: Stance::of(&own).hitting_faces().collect(),
        hit_percent: (100.0 * Stance::of(&own).hit_chance()).round() as u8,
        guards_against: match [Blow::Attack, Blow::Swing].map(halves) {
            [_, true] => Guard::Everything,
            [true, false] => Guard::Attacks,
            [false, false] => Guard::Nothing,
        },
        skills: skilled.map(|weapon| (weapon, Skill::of(weapon))).collect(),
    }
}

fn fighter(arena: &Arena, seat: Seat) -> FighterView {
    let (own, other) = (&arena.fighters[seat.index()], &arena.fighters[seat.other().index()]);
    let blow = if arena.is_tournament() {
        // The mover's shield will be down by the time that the waiting player strikes.
        Blow::Attack.damage(own, &Fighter { shield: other.shield && seat == arena.seat, ..*other })
    } else {
        own.blow(other)
    };
    FighterView {
        cell: arena.map.players[seat.index()],
        weapon: own.weapon.into(),
        life: own.life,
        shield: own.shield,
        riposte: own.riposte,
        blow,
        blows_to_win: Fighter::blows_to_beat(other, blow, plain_blow(own, other)),
        wind_up: Stance { shield: true, ..Stance::of(own) }.wind_up(),
    }
}

/// Tries each move on a copy, so that a preview cannot differ from the move itself.
fn routes(arena: &Arena, seat: Seat) -> impl Iterator<Item = Route> {
    arena.map.paths(seat).map(move |(way, steps, path)| {
        let choice = Move::Walk(way, steps);
        let mut after = Arena { seat, ..arena.clone() };
        after.apply(&choice, &[]);
        let nearer = first_to_strike(after.map.players_to_middle());
        let (held, taken) =
            (arena.fighters[seat.index()].weapon, after.fighters[seat.index()].weapon);
        let earner = if after.in_contact() { seat } else { nearer };
        Route {
            choice: choice.to_string(),
            to: after.map.players[seat.index()],
            path,
            weapon: taken.into(),
            is_weaker: taken < held && (!arena.has_skills() || taken == Weapon::Dagger),
            battle: after.in_contact(),
            exposed: arena.is_tournament()
                && !after.in_battle()
                && after.map.can_meet(seat.other())
                && after.first_blow_for(seat.other()) != seat,
            trumpet: after.trumpet_has_sounded(),
            first: arena.is_tournament().then(|| after.first_blow_for(earner)),
        }
    })
}
