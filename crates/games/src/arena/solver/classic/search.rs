//! The backward search over a map. The parent module explains the method.

use std::collections::HashMap;

use hotseat_engine::Seat;

use super::Outcome;
use super::arrangements::{Arrangement, Arrangements};
use super::duel::Duels;
use crate::arena::map::LONGEST_WALK;
use crate::arena::{Arena, Cell, Direction, Map};

/// Flags in an entry of `Search::states`. A decided position holds one of them, with the number of
/// moves to the battle in the low bits. An undecided position holds only its counter: the number of
/// its quiet walks (those that start no battle) that are not yet known to lose.
const WON: u16 = 1 << 15;
const LOST: u16 = 1 << 14;
const DECIDED: u16 = WON | LOST;

/// One straight move from one cell. `from` and `to` are indexes into `Search::cells`.
struct Walk {
    from: usize,
    to: usize,
    /// An index into the `swaps` of [`Search::walks`]: how this walk rearranges the weapons.
    swap: usize,
    /// For each cell that the other player may stand on, whether this walk meets them.
    meets: Vec<Meeting>,
}

#[derive(Clone, Copy, PartialEq)]
enum Meeting {
    None,
    AtTheEnd,
    /// The battle would have begun sooner, so the walk is not legal.
    Sooner,
}

pub(super) struct Search {
    /// The open cells, in order.
    cells: Vec<Cell>,
    weapon_cells: Vec<Cell>,
    arrangements: Arrangements,
    /// For each arrangement, whether the mover would win by striking first, and whether the other
    /// would.
    first_strikes: Vec<[bool; 2]>,
    /// One entry for each position, indexed by arrangement, the other's cell and the mover's cell.
    states: Vec<u16>,
}

impl Search {
    pub fn run(arena: &Arena) -> Self {
        let arrangements = Arrangements::of(Arrangement::of(arena));
        let mut duels = Duels::new(arena.ripostes());
        let mut wins = |fighters| duels.outcome(fighters).value() > 0;
        let fighters = arrangements.all.iter().map(Arrangement::fighters);
        let mut search = Self {
            cells: arena.map.open_cells().collect(),
            weapon_cells: arena.map.weapons.keys().copied().collect(),
            first_strikes: fighters.map(|[a, b]| [wins([a, b]), wins([b, a])]).collect(),
            arrangements,
            states: Vec::new(),
        };
        let (walks, swaps) = search.walks(&arena.map);
        let decided = search.mark_battles(&walks, &swaps);
        search.propagate(decided, &walks, &swaps);
        search
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.states.as_slice())
    }

    pub fn covers(&self, arena: &Arena) -> bool {
        arena.map.open_cells().eq(self.cells.iter().copied())
            && arena.map.weapons.keys().eq(&self.weapon_cells)
            && self.arrangements.number(&Arrangement::of(arena)).is_some()
    }

    /// Returns the outcome for the player to move, as if there were no limit on the rounds.
    pub fn outcome(&self, arena: &Arena) -> Outcome {
        let number = self.number(arena);
        let cell = |seat: Seat| self.index(arena.map.players[seat.index()]);
        let count = self.cells.len();
        match self.states[(number * count + cell(arena.seat.other())) * count + cell(arena.seat)] {
            state if state & WON != 0 => Outcome::Win(state & !DECIDED),
            state if state & LOST != 0 => Outcome::Loss(state & !DECIDED),
            _ => Outcome::Draw,
        }
    }

    /// Whether the player to move wins a battle that begins now.
    pub fn strikes_first_and_wins(&self, arena: &Arena) -> bool {
        self.first_strikes[self.number(arena)][0]
    }

    fn number(&self, arena: &Arena) -> usize {
        self.arrangements.number(&Arrangement::of(arena)).expect("the map is covered")
    }

    fn index(&self, cell: Cell) -> usize {
        self.cells.partition_point(|&other| other < cell)
    }

    /// Returns every walk, and the `swaps`. There is one swap for each sequence of weapon cells
    /// that a walk crosses, and it maps the number of each arrangement to that of the one after the
    /// walk.
    fn walks(&self, map: &Map) -> (Vec<Walk>, Vec<Vec<u16>>) {
        let (mut walks, mut swaps, mut known) = (Vec::new(), Vec::new(), HashMap::new());
        for (from, &start) in self.cells.iter().enumerate() {
            for way in Direction::ALL {
                let touch = |&other: &Cell| other == start || other.is_beside(start);
                let begun = |other| if touch(other) { Meeting::Sooner } else { Meeting::None };
                let mut meets: Vec<_> = self.cells.iter().map(begun).collect();
                let (mut cell, mut passed) = (start, Vec::new());
                for _ in 0..LONGEST_WALK {
                    let Ok(next) = map.step(cell, way) else { break };
                    cell = next;
                    passed.extend(self.weapon_cells.iter().position(|&weapon| weapon == cell));
                    for (meeting, other) in meets.iter_mut().zip(&self.cells) {
                        *meeting = match *meeting {
                            Meeting::None if other.is_beside(cell) => Meeting::AtTheEnd,
                            Meeting::None => Meeting::None,
                            _ => Meeting::Sooner,
                        };
                    }
                    let swap = *known.entry(passed.clone()).or_insert_with(|| {
                        swaps.push(self.arrangements.after(&passed));
                        swaps.len() - 1
                    });
                    walks.push(Walk { from, to: self.index(cell), swap, meets: meets.clone() });
                }
            }
        }
        (walks, swaps)
    }

    /// Sets every position's counter, and marks and returns the positions that are won or lost in
    /// one move.
    fn mark_battles(&mut self, walks: &[Walk], swaps: &[Vec<u16>]) -> Vec<u32> {
        let count = self.cells.len();
        let (mut quiet, mut contacts) = (vec![0; count * count], Vec::new());
        for walk in walks {
            for (other, &meeting) in walk.meets.iter().enumerate() {
                let pair = other * count + walk.from;
                quiet[pair] += u16::from(meeting == Meeting::None);
                contacts.extend((meeting == Meeting::AtTheEnd).then_some((pair, walk.swap)));
            }
        }
        contacts.sort_unstable();
        // The pairs of cells from which every walk starts the battle.
        let cornered: Vec<_> = contacts.iter().map(|c| c.0).filter(|&p| quiet[p] == 0).collect();

        let mut decided = Vec::new();
        self.states.reserve_exact(self.arrangements.all.len() * quiet.len());
        for number in 0..self.arrangements.all.len() {
            // A swap also passes the turn, so the player who walked is then the other.
            let wins = |swap: &Vec<u16>| self.first_strikes[usize::from(swap[number])][1];
            let wins: Vec<_> = swaps.iter().map(wins).collect();
            let first = self.states.len();
            self.states.extend_from_slice(&quiet);
            let won =
                contacts.iter().filter(|&&(_, swap)| wins[swap]).map(|&(pair, _)| (pair, WON));
            for (pair, mark) in won.chain(cornered.iter().map(|&pair| (pair, LOST))) {
                if self.states[first + pair] & DECIDED == 0 {
                    self.states[first + pair] = mark | 1;
                    decided.push(pack(number, pair / count, pair % count));
                }
            }
        }
        decided
    }

    /// Works backwards from `decided` until no more positions can be decided. Each round finds the
    /// wins and losses that take one move longer than those of the round before.
    fn propagate(&mut self, mut decided: Vec<u32>, walks: &[Walk], swaps: &[Vec<u16>]) {
        let count = self.cells.len();
        // The inverse of `swaps`: for an arrangement and a swap, the arrangement before that swap.
        let mut before = vec![0_u16; self.arrangements.all.len() * swaps.len()];
        for (swap, afters) in swaps.iter().enumerate() {
            for (number, &after) in (0..).zip(afters) {
                before[usize::from(after) * swaps.len() + swap] = number;
            }
        }
        // For each pair of cells, the quiet walks that the other player may just have made, as
        // `(from, swap)`. Indexed by the other's cell, then the mover's.
        let mut arrivals = vec![Vec::<(u8, u8)>::new(); count * count];
        for walk in walks {
            for mover in (0..count).filter(|&mover| walk.meets[mover] == Meeting::None) {
                arrivals[walk.to * count + mover].push((walk.from as u8, walk.swap as u8));
            }
        }

        let mut next = Vec::new();
        for moves in 2.. {
            if decided.is_empty() {
                break;
            }
            for &position in &decided {
                let (number, other, mover) = unpack(position);
                let lost = self.states[(number * count + other) * count + mover] & LOST != 0;
                let before = &before[number * swaps.len()..][..swaps.len()];
                for &(from, swap) in &arrivals[other * count + mover] {
                    let (number, from) =
                        (usize::from(before[usize::from(swap)]), usize::from(from));
                    let state = &mut self.states[(number * count + mover) * count + from];
                    // Most of these positions are decided already, but the processor cannot predict
                    // which, so we update the counter without a branch.
                    let open = *state & DECIDED == 0;
                    *state -= u16::from(open);
                    if open & (lost | (*state == 0)) {
                        *state = if lost { WON } else { LOST } | moves;
                        next.push(pack(number, mover, from));
                    }
                }
            }
            decided.clear();
            std::mem::swap(&mut decided, &mut next);
        }
    }
}

fn pack(arrangement: usize, other: usize, mover: usize) -> u32 {
    (arrangement << 16 | other << 8 | mover) as u32
}

fn unpack(position: u32) -> (usize, usize, usize) {
    let position = position as usize;
    (position >> 16, position >> 8 & 0xff, position & 0xff)
}
