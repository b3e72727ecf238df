//! Why one move in the arena is better than another. On the map, that is the line of best play
//! after each and the battle that it leads to. In the battle, it is what each blow does.

use hotseat_engine::{Choice, Game, Level, Pair, Seat, Solver};
use serde::Serialize;
use ts_rs::TS;

use super::battle::Fighter;
use super::solver::battle_chance;
use super::tournament::{Blow, Stance, plain_blow};
use super::{Arena, ArenaSolver, Armed, Cell, Event, Move, Outcome, Skill};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "stage", rename_all = "kebab-case")]
#[ts(rename = "ArenaReason")]
pub enum Reason {
    /// `lines` are after the better move and after the worse.
    Map {
        #[serde(skip)]
        cause: MapCause,
        lines: [Line; 2],
    },
    Battle {
        #[serde(skip)]
        cause: BattleCause,
        blows: [BlowFacts; 2],
        /// How many plain attacks the mover needs to win, and how many the other knight does.
        attacks: [u16; 2],
    },
}

/// Best play by both knights, from one move up to the battle.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "ArenaLine")]
pub struct Line {
    pub walks: Vec<Walk>,
    /// Nothing if best play has no battle. The line then stops after its first walk.
    pub battle: Option<Battle>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "ArenaWalk")]
pub struct Walk {
    pub seat: Seat,
    pub from: Cell,
    pub to: Cell,
}

/// A battle as it begins. In each pair, the knight who is to move now comes first.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[ts(rename = "ArenaBattle")]
pub struct Battle {
    pub weapons: [Armed; 2],
    /// How many plain attacks each needs to win.
    pub attacks: [u16; 2],
    pub strikes_first: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MapCause {
    /// Classic: the worse move loses, and the better one does not.
    Punished,
    /// Classic: the better move wins, and the worse one draws.
    Wins,
    /// Both moves end alike.
    Alike,
    /// Tournament: of the three differences between the two battles, this one is worth most.
    OwnWeapon,
    OtherWeapon,
    FirstBlow,
}

/// What a move in the battle does.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
pub struct BlowFacts {
    /// What it deals if it hits. For a shield, what the knight's next attack deals if the other
    /// knight attacks in between.
    pub damage: u16,
    pub hit_chance: f64,
    /// The other knight's life after a hit.
    pub leaves: u16,
    /// What the other knight's attack would then deal.
    pub reply: u16,
    /// Whether the riposte doubles `damage`.
    pub is_riposte: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BattleCause {
    /// The attack ends the battle.
    Finishes,
    /// Plain attacks win the race, so nothing need be risked.
    Ahead,
    /// The sure blow is worth more than the alternative.
    SureBlow,
    /// The swing ends the battle if it hits, and an attack would not.
    Knockout,
    /// The other knight's shield halves an attack, but not a swing.
    PastTheShield,
    /// Plain attacks lose the race.
    Behind,
    /// The hit would be worth more than the miss costs.
    BigBlow,
    /// Without the shield, the next attack would be fatal.
    Survives,
    /// The shield softens the next attack, and may double the knight's own.
    Shield,
    /// The shield would be up either way, but an attack now would cost more than it gains.
    Waits,
    /// The shield stops nothing of the Hammer, and is raised for the stronger blow after it.
    WindsUp,
}

impl Reason {
    pub(super) fn of(arena: &Arena, solver: &ArenaSolver, moves: Pair<&Move>) -> Self {
        let moves = [*moves.better, *moves.worse];
        if arena.in_battle() {
            let (blows, [own, other]) = (moves.map(|it| facts(arena, it)), arena.mover_and_other());
            let view = arena.view();
            let attacks =
                [arena.seat, arena.seat.other()].map(|it| view.fighters[it.index()].blows_to_win);
            return Self::Battle {
                cause: battle_cause(moves[0], blows, attacks, [own, other]),
                blows,
                attacks,
            };
        }
        let [(better, good_end), (worse, bad_end)] = moves.map(|it| line(arena, solver, it));
        let cause = match arena.is_tournament() {
            true => tournament_cause(arena.seat, &good_end, &bad_end),
            false => match moves.map(|it| solver.outcome_of(arena, it).value()) {
                [good, bad] if good == bad => MapCause::Alike,
                [_, -1] => MapCause::Punished,
                _ => MapCause::Wins,
            },
        };
        Self::Map { cause, lines: [better, worse] }
    }
}

/// Returns the line that begins with `first`, and the position at its end.
fn line(arena: &Arena, solver: &ArenaSolver, first: Move) -> (Line, Arena) {
    let is_drawn = !arena.is_tournament() && solver.outcome_of(arena, first) == Outcome::Draw;
    let (mut end, mut choice, mut walks) = (arena.clone(), first, Vec::new());
    loop {
        if let Some(&Event::Walked { seat, from, to, .. }) = end.apply(&choice, &[]).first() {
            walks.push(Walk { seat, from, to });
        }
        if is_drawn || end.in_battle() {
            break;
        }
        choice = Choice::best(solver.appeals(&mut (), &end, Level::Expert)).choice;
    }
    let [own, other] = fighters(&end, arena.seat);
    let battle = end.in_battle().then(|| Battle {
        weapons: [own, other].map(|it| it.weapon.into()),
        attacks: [(own, other), (other, own)]
            .map(|(a, b)| Fighter::blows_to_beat(&b, plain_blow(&a, &b), plain_blow(&a, &b))),
        strikes_first: end.seat == arena.seat,
    });
    (Line { walks, battle }, end)
}

fn fighters(arena: &Arena, seat: Seat) -> [Fighter; 2] {
    [seat, seat.other()].map(|seat| arena.fighters[seat.index()])
}

/// Changes the worse battle into the better one in one respect at a time, and sees which helps most.
fn tournament_cause(seat: Seat, good: &Arena, bad: &Arena) -> MapCause {
    let chance = |own, other, is_first| match is_first {
        true => battle_chance([own, other]),
        false => 1.0 - battle_chance([other, own]),
    };
    let ([good_own, good_other], [own, other]) = (fighters(good, seat), fighters(bad, seat));
    let (good_first, first) = (good.seat == seat, bad.seat == seat);
    if chance(good_own, good_other, good_first) - chance(own, other, first) < 1e-9 {
        return MapCause::Alike;
    }
    // A single change may be worth nothing in a hopeless battle, so we also take it away from the
    // better one, and add the two effects.
    let changes = [
        (MapCause::OwnWeapon, chance(good_own, other, first) - chance(own, good_other, good_first)),
        (
            MapCause::OtherWeapon,
            chance(own, good_other, first) - chance(good_own, other, good_first),
        ),
        (MapCause::FirstBlow, chance(own, other, good_first) - chance(good_own, good_other, first)),
    ];
    Choice::best(changes.map(|(choice, value)| Choice { choice, value }).into()).choice
}

fn facts(arena: &Arena, choice: Move) -> BlowFacts {
    let [own, other] = arena.mover_and_other();
    let (damage, hit_chance, after) = match choice {
        // Any blow lowers the same shield, so an attack stands in for the swing's die.
        Move::Swing => (
            Blow::Swing.damage(&own, &other),
            Stance::of(&own).hit_chance(),
            arena.after(Move::Attack),
        ),
        _ => (0, 1.0, arena.after(choice)),
    };
    let (seat, other_seat) = (arena.seat.index(), arena.seat.other().index());
    let reply = after.view().fighters[other_seat].blow;
    let striking = if choice == Move::Defend { &after.after(Move::Attack) } else { arena };
    let own_next = &striking.view().fighters[seat];
    let (damage, leaves) = match choice {
        Move::Swing => (damage, other.life.saturating_sub(damage)),
        _ => (own_next.blow, after.fighters[other_seat].life),
    };
    BlowFacts { damage, hit_chance, leaves, reply, is_riposte: own_next.riposte }
}

fn battle_cause(
    better: Move,
    [good, bad]: [BlowFacts; 2],
    [own_attacks, other_attacks]: [u16; 2],
    [own, other]: [Fighter; 2],
) -> BattleCause {
    let is_halved = |blow: Blow| blow.is_halved(Stance::of(&own), Stance::of(&other));
    let gets_past_the_shield = is_halved(Blow::Attack) && !is_halved(Blow::Swing);
    match better {
        Move::Defend if bad.reply >= own.life && good.reply < own.life => BattleCause::Survives,
        Move::Defend if other.skill() == Some(Skill::Smash) => BattleCause::WindsUp,
        Move::Defend if good.reply == bad.reply => BattleCause::Waits,
        Move::Defend => BattleCause::Shield,
        Move::Swing if good.leaves == 0 && own_attacks > 1 => BattleCause::Knockout,
        Move::Swing if gets_past_the_shield => BattleCause::PastTheShield,
        Move::Swing if own_attacks > other_attacks => BattleCause::Behind,
        Move::Swing => BattleCause::BigBlow,
        _ if good.leaves == 0 => BattleCause::Finishes,
        _ if own_attacks <= other_attacks => BattleCause::Ahead,
        _ => BattleCause::SureBlow,
    }
}
