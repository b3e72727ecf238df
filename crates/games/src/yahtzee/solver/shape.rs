//! What the solver needs to know of a card, and of a column on it.
//!
//! A column's future depends only on its [`State`] and on its saved rolls. A turn leads from one state
//! to the next by an *ending*, which is one of these:
//!
//! - an upper box, together with how many dice show its face;
//! - an *exit*, which is a lower box. On a card with extra Yahtzees the Yahtzee box has a second exit,
//!   after those of all the boxes, because a score and a 0 in it lead to different futures.

use hotseat_engine::Face;

use super::vector::Instructions;
use crate::yahtzee::card::MOST_BOXES;
use crate::yahtzee::roll::MOST_DICE;
use crate::yahtzee::{Card, Column, Entry, ScoreBox};

/// A face can show on none of the dice, or on up to all of them.
pub(super) const COUNTS: usize = MOST_DICE + 1;
/// The endings are numbered: [`COUNTS`] for each face, and then the exits.
pub(super) const FIRST_EXIT: usize = 6 * COUNTS;
pub(super) const ENDINGS: usize = FIRST_EXIT + MOST_BOXES + 1;

const EVERY_FACE: u8 = 0b11_1111;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct State {
    /// One bit for each exit that has been taken. The second exit of the Yahtzee box sets both of
    /// its bits.
    pub lower: u32,
    pub upper: Upper,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Upper {
    /// One bit for each face whose box is open.
    pub open: u8,
    /// It stops at what the bonus needs.
    pub subtotal: u16,
}

pub(super) struct Shape {
    pub card: Card,
    pub instructions: Instructions,
    /// The index on the card of each face's box, and of each lower box.
    upper: [Option<usize>; 6],
    pub lower: Vec<usize>,
    /// For each lower box, by its index on the card, its place in `lower`.
    exits: [u8; MOST_BOXES],
    /// The first exit of the Yahtzee box, on a card with extra Yahtzees.
    yahtzee: Option<usize>,
    pub needs: u16,
    bonus: u16,
}

/// The places of the bits that are set, from the lowest up.
#[inline(always)]
pub(super) fn bits(mut set: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

impl Shape {
    pub fn new(card: &Card, instructions: Instructions) -> Self {
        let boxes = card.boxes();
        let lower: Vec<_> = (0..boxes.len()).filter(|&it| boxes[it].face().is_none()).collect();
        let exit = |index: usize| lower.partition_point(|&other| other < index);
        let (needs, bonus) = card.upper_bonus.map_or((0, 0), |it| (it.needs, it.points));
        Self {
            card: card.clone(),
            instructions,
            upper: Face::ALL.map(|face| boxes.iter().position(|it| it.face() == Some(face))),
            exits: std::array::from_fn(|index| exit(index) as u8),
            yahtzee: card.yahtzee_box().map(|it| exit(it.index)),
            lower,
            needs,
            bonus,
        }
    }

    pub fn state(&self, column: &Column) -> State {
        let upper = Upper { open: 0, subtotal: column.upper_total().min(self.needs) };
        let mut state = State { lower: 0, upper };
        for score_box in self.card.boxes() {
            match (score_box.face(), column.points(score_box)) {
                (Some(face), None) => state.upper.open |= 1 << face.index(),
                (None, Some(points)) => {
                    state.lower = self.after_exit(state.lower, self.exit(score_box, points));
                }
                _ => {}
            }
        }
        state
    }

    /// How many boxes are open.
    pub fn open(&self, State { lower, upper }: State) -> usize {
        self.open_lower(lower).count_ones() as usize + upper.open.count_ones() as usize
    }

    pub fn filled(&self, state: State) -> usize {
        self.card.boxes().len() - self.open(state)
    }

    /// One bit for each open lower box.
    pub fn open_lower(&self, lower: u32) -> u32 {
        !lower & ((1 << self.lower.len()) - 1)
    }

    /// The indexes on the card of the open boxes.
    pub fn open_boxes(&self, State { lower, upper }: State) -> impl Iterator<Item = usize> {
        let faces = bits(upper.open.into()).filter_map(|face| self.upper[face]);
        faces.chain(bits(self.open_lower(lower)).map(|exit| self.lower[exit]))
    }

    /// One bit for each face whose box may be filled before the other upper ones.
    pub fn next_faces(&self, upper: Upper) -> u8 {
        let first = bits(upper.open.into()).min_by_key(|&face| self.upper[face]);
        upper.open & first.filter(|_| self.card.in_order).map_or(EVERY_FACE, |face| 1 << face)
    }

    /// One bit for each exit that may be taken before the others.
    pub fn next_exits(&self, lower: u32) -> u32 {
        let open = self.open_lower(lower);
        let next = if self.card.in_order { open & open.wrapping_neg() } else { open };
        next | self.yahtzee.map_or(0, |exit| (next >> exit & 1) << self.lower.len())
    }

    /// Whether an upper box, and whether a lower box, may follow that many filled boxes.
    pub fn next_sections(&self, filled: usize) -> [bool; 2] {
        match self.card.boxes().get(filled).filter(|_| self.card.in_order) {
            Some(next) => [next.face().is_some(), next.face().is_none()],
            None => [true; 2],
        }
    }

    /// The exit for scoring `points` in a lower box.
    pub fn exit(&self, score_box: &ScoreBox, points: u16) -> usize {
        let exit = self.exits[score_box.index].into();
        if self.yahtzee == Some(exit) && points > 0 { self.lower.len() } else { exit }
    }

    /// The first exit of the box that an exit fills.
    fn first_exit(&self, exit: usize) -> usize {
        self.yahtzee.filter(|_| exit == self.lower.len()).unwrap_or(exit)
    }

    pub fn after_exit(&self, lower: u32, exit: usize) -> u32 {
        lower | 1 << exit | 1 << self.first_exit(exit)
    }

    /// The index on the card of the box that an ending fills.
    pub fn box_of(&self, ending: usize) -> usize {
        match ending.checked_sub(FIRST_EXIT) {
            Some(exit) => self.lower[self.first_exit(exit)],
            None => self.upper[ending / COUNTS].expect("the card has that face"),
        }
    }

    /// Fills a face's box with `points`. Returns them with any upper bonus that they earn.
    pub fn after_face(&self, upper: Upper, face: usize, points: u16) -> (Upper, u16) {
        let subtotal = self.needs.min(upper.subtotal + points);
        let earns_the_bonus = upper.subtotal < self.needs && subtotal == self.needs;
        let upper = Upper { open: upper.open & !(1 << face), subtotal };
        (upper, points + u16::from(earns_the_bonus) * self.bonus)
    }

    /// The state after an entry, and what it gains with any bonuses.
    pub fn after(&self, state: State, score_box: &ScoreBox, entry: Entry) -> (State, u16) {
        let (state, points) = match score_box.face() {
            Some(face) => {
                let (upper, points) = self.after_face(state.upper, face.index(), entry.points);
                (State { upper, ..state }, points)
            }
            None => {
                let lower = self.after_exit(state.lower, self.exit(score_box, entry.points));
                (State { lower, ..state }, entry.points)
            }
        };
        (state, points + entry.yahtzee_bonus)
    }

    /// What an extra Yahtzee earns, which is 0 if the Yahtzee box holds 0. `None` while that box is
    /// open, and on a card without extra Yahtzees.
    pub fn extra_yahtzee(&self, lower: u32) -> Option<f32> {
        let extra =
            self.card.extra.filter(|_| self.yahtzee.is_some_and(|it| lower >> it & 1 == 1))?;
        Some(if lower >> self.lower.len() == 1 { extra.points.into() } else { 0.0 })
    }

    /// Calls `each` with every ending of a turn, the state that it leads to, and its points. Those of
    /// an exit are 0 here, since they depend on the roll.
    #[inline(always)]
    pub fn for_each_ending(&self, state: State, mut each: impl FnMut(usize, State, u16)) {
        let [upper, lower] = self.next_sections(self.filled(state));
        for face in bits(self.next_faces(state.upper).into()).filter(|_| upper) {
            for count in 0..=self.card.dice() {
                let (upper, points) =
                    self.after_face(state.upper, face, (count * (face + 1)) as u16);
                each(COUNTS * face + count, State { upper, ..state }, points);
            }
        }
        for exit in bits(self.next_exits(state.lower)).filter(|_| lower) {
            each(
                FIRST_EXIT + exit,
                State { lower: self.after_exit(state.lower, exit), ..state },
                0,
            );
        }
    }
}
