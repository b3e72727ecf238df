//! The search over a map. The parent module explains the method.

use hotseat_engine::Seat;

use super::battle;
use super::table::{KEY_BITS, Known, KnownValues, MOST_RANKS, Rank};
use crate::arena::battle::Fighter;
use crate::arena::map::LONGEST_WALK;
use crate::arena::tournament::{charges, first_to_strike};
use crate::arena::{Arena, Cell, Direction, Weapon};

/// A cell is numbered `row * ROW + column`. No map is this wide, so two numbers that differ by 1
/// are always in the same row.
const ROW: u8 = 16;
const MOST_WALKS: usize = Direction::ALL.len() * LONGEST_WALK as usize;
const WEAPON_BITS: u32 = 3;
const WEAPON_MASK: u32 = (1 << WEAPON_BITS) - 1;
/// Room for the two weapons in hand, and for one of each kind on the ground.
const ALL_WEAPON_BITS: u32 = WEAPON_BITS * (2 + Weapon::ALL.len() as u32);
/// Chances that differ by less than this are the same but for rounding.
const SAME: f64 = 1e-12;

/// A position before the battle.
#[derive(Clone, Copy, Default)]
struct Node {
    mover: u8,
    other: u8,
    walks_left: u8,
    /// From the low bits up: the mover's weapon, the other's, and those on the ground in the order
    /// of their cells.
    weapons: u32,
}

/// One step of a walk.
#[derive(Clone, Copy)]
struct Step {
    cell: u8,
    /// Where in [`Node::weapons`] the cell's weapon is. For an empty cell it is 0, so the mover's
    /// weapon is swapped with itself.
    shift: u8,
}

pub(super) struct Search {
    /// For each cell, the steps of the longest walk in each direction.
    lines: Vec<[Vec<Step>; 4]>,
    steps_to_middle: [u8; 256],
    /// Every chance that a battle can begin with, for either fighter, in rising order. So the rank
    /// of the one fighter's chance, counted from the other end, is that of the other's.
    chances: Vec<f64>,
    /// The rank of the fighter who has earned the first blow, by that fighter's seat, and then by the bits of
    /// their weapon and the other's.
    first_strikes: [[Rank; 1 << (2 * WEAPON_BITS)]; 2],
}

fn number(cell: Cell) -> u8 {
    cell.row * ROW + cell.column
}

impl Node {
    fn of(arena: &Arena) -> Self {
        let held = arena.mover_and_other().map(|fighter| fighter.weapon);
        let weapons = held.iter().chain(arena.map.weapons.values());
        Self {
            mover: number(arena.map.players[arena.seat.index()]),
            other: number(arena.map.players[arena.seat.other().index()]),
            walks_left: arena.walks_left.expect("a tournament counts its rounds") as u8,
            weapons: weapons.rfold(0, |bits, &weapon| bits << WEAPON_BITS | weapon as u32),
        }
    }

    fn key(self) -> u64 {
        const { assert!(5 + ALL_WEAPON_BITS + 2 * u8::BITS <= KEY_BITS) };
        let cells = u64::from(self.mover) << u8::BITS | u64::from(self.other);
        (u64::from(self.walks_left) << ALL_WEAPON_BITS | u64::from(self.weapons)) << 16 | cells
    }

    /// Seat 1 makes the first walk of each round.
    fn seat(self) -> Seat {
        if self.walks_left.is_multiple_of(2) { Seat::FIRST } else { Seat::SECOND }
    }
}

/// Exchanges the mover's weapon with the one at `shift`.
fn swapped(weapons: u32, shift: u32) -> u32 {
    let difference = (weapons ^ weapons >> shift) & WEAPON_MASK;
    weapons ^ difference ^ difference << shift
}

impl Search {
    pub fn new(arena: &Arena) -> Self {
        let (map, full_lives, is_skilled) = (&arena.map, arena.full_lives, arena.has_skills());
        let mut lines = vec![<[Vec<Step>; 4]>::default(); usize::from(map.height * ROW)];
        let mut steps_to_middle = [0; 256];
        let step_onto = |cell: Cell| {
            let place = map.weapons.keys().position(|&weapon| weapon == cell).map_or(0, |n| n + 2);
            Step { cell: number(cell), shift: place as u8 * WEAPON_BITS as u8 }
        };
        for from in map.open_cells() {
            steps_to_middle[usize::from(number(from))] = map.steps_to_middle(from);
            lines[usize::from(number(from))] = Direction::ALL.map(|way| {
                let cells = std::iter::successors(Some(from), |&cell| map.step(cell, way).ok());
                cells.skip(1).take(LONGEST_WALK.into()).map(step_onto).collect()
            });
        }

        let pairs = Weapon::ALL.into_iter().flat_map(|own| Weapon::ALL.map(|other| [own, other]));
        let battles = pairs.flat_map(|pair| [Seat::FIRST, Seat::SECOND].map(|seat| (seat, pair)));
        let chance = |(seat, [own, other]): (Seat, [Weapon; 2])| {
            let fighter = |seat: Seat, weapon| Fighter {
                weapon,
                life: full_lives[seat.index()],
                is_skilled,
                ..Fighter::FRESH
            };
            let (own, other) = (fighter(seat, own), fighter(seat.other(), other));
            match charges(&other, &own) {
                true => 1.0 - battle::chance([other, own]),
                false => battle::chance([own, other]),
            }
        };
        let mut chances: Vec<_> = battles.clone().map(chance).flat_map(|p| [p, 1.0 - p]).collect();
        chances.sort_by(f64::total_cmp);
        chances.dedup_by(|a, b| (*a - *b).abs() < SAME);
        assert!(chances.len() <= MOST_RANKS);
        let mut first_strikes = [[0; _]; 2];
        for battle @ (seat, [own, other]) in battles {
            let rank = chances.partition_point(|&lower| lower < chance(battle) - SAME);
            first_strikes[seat.index()][(other as usize) << WEAPON_BITS | own as usize] =
                rank as Rank;
        }
        Self { lines, steps_to_middle, chances, first_strikes }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(self.lines.as_slice())
    }

    /// The chance of the player to move, in a position before the battle.
    pub fn chance(&self, table: &mut KnownValues, arena: &Arena) -> f64 {
        let node = Node::of(arena);
        let (mut lowest, mut highest) = (0, self.top());
        while lowest < highest {
            let target = (lowest + highest).div_ceil(2);
            match self.bound(table, node, target) {
                rank if rank >= target => lowest = rank,
                rank => highest = rank,
            }
        }
        self.chances[usize::from(lowest)]
    }

    fn top(&self) -> Rank {
        self.chances.len() as Rank - 1
    }

    /// Asks whether the mover can be sure of the rank `target`. If so, returns a rank of `target`
    /// or more that the mover is sure of. If not, returns a lower rank that the mover cannot pass.
    fn bound(&self, table: &mut KnownValues, node: Node, target: Rank) -> Rank {
        // The last walk is quicker to try than to look up.
        if node.walks_left == 1 {
            return self.walks(node, |_| {});
        }
        let unknown = Known { lowest: 0, highest: self.top(), best_cell: node.mover };
        let mut known = table.get(node.key()).unwrap_or(unknown);
        if known.lowest >= target {
            return known.lowest;
        } else if known.highest < target {
            return known.highest;
        }

        let (mut quiet, mut count) = ([(0, Node::default()); MOST_WALKS], 0);
        let mut best = self.walks(node, |after| {
            let promise =
                if after.other == known.best_cell { u16::MAX } else { self.promise(after) };
            quiet[count] = (promise, after);
            count += 1;
        });
        while best < target && count > 0 {
            let next = (0..count).max_by_key(|&index| quiet[index].0).unwrap_or(0);
            let (_, after) = quiet[next];
            count -= 1;
            quiet[next] = quiet[count];
            // The mover reaches the target if the opponent cannot be sure of denying it.
            let rank = self.top() - self.bound(table, after, self.top() - target + 1);
            if rank >= target {
                known.best_cell = after.other;
            }
            best = best.max(rank);
        }
        *if best >= target { &mut known.lowest } else { &mut known.highest } = best;
        table.set(node.key(), known);
        best
    }

    /// Calls `quiet` with the position after each walk that starts no battle, and returns the best
    /// rank among the walks that start one.
    fn walks(&self, node: Node, mut quiet: impl FnMut(Node)) -> Rank {
        let mut best = 0;
        for line in &self.lines[usize::from(node.mover)] {
            let mut weapons = node.weapons;
            for &Step { cell, shift } in line {
                weapons = swapped(weapons, shift.into());
                if matches!(cell.abs_diff(node.other), 1 | ROW) {
                    best = best.max(self.striking_first(node.seat(), weapons));
                    break;
                }
                let after = Node {
                    mover: node.other,
                    other: cell,
                    walks_left: node.walks_left - 1,
                    weapons: swapped(weapons, WEAPON_BITS),
                };
                match after.walks_left {
                    0 => best = best.max(self.top() - self.at_the_trumpet(after)),
                    _ => quiet(after),
                }
            }
        }
        best
    }

    /// The rank of `seat` if it earns the first blow, holding the first of `weapons`.
    fn striking_first(&self, seat: Seat, weapons: u32) -> Rank {
        let ranks = &self.first_strikes[seat.index()];
        ranks[weapons as usize % ranks.len()]
    }

    /// The rank of the mover if the trumpet sounded now.
    fn at_the_trumpet(&self, node: Node) -> Rank {
        let mut steps =
            [node.mover, node.other].map(|cell| self.steps_to_middle[usize::from(cell)]);
        if node.seat() == Seat::SECOND {
            steps.reverse();
        }
        if first_to_strike(steps) == node.seat() {
            self.striking_first(node.seat(), node.weapons)
        } else {
            self.top()
                - self.striking_first(node.seat().other(), swapped(node.weapons, WEAPON_BITS))
        }
    }

    /// A guess at how good the walk that led to `after` is, so that good walks are tried first.
    fn promise(&self, after: Node) -> u16 {
        let nearness = u8::MAX - self.steps_to_middle[usize::from(after.other)];
        u16::from(self.top() - self.at_the_trumpet(after)) << u8::BITS | u16::from(nearness)
    }
}
