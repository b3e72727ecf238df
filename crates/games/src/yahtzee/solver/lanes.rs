//! Numbers the states of the upper section. Such a number is a *lane*: the column's index within a
//! row of a table.
//!
//! A state is the set of open upper boxes, and the subtotal up to what the bonus needs. On the
//! official card that makes 64 × 64 = 4,096 states, but only 1,640 need a lane. Some subtotals cannot
//! occur, such as an odd one with only Twos filled. And once the bonus is earned or out of reach, the
//! subtotal makes no more difference, so all such states with the same boxes share one lane. So do
//! subtotals that need the same from the open boxes: with only Sixes open, 57 to 62 all need one six.

use super::shape::{Shape, Upper, bits};

/// Marks a subtotal that cannot occur.
const NONE: u16 = u16::MAX;

pub(super) struct Lanes {
    /// The state of each lane. A *layer* is the lanes with equally many boxes open, and the fullest comes
    /// first. Each is padded to whole vectors, so that no lane depends on another in the same vector.
    pub uppers: Vec<Upper>,
    /// The lane of each state, indexed by the open boxes and then by the subtotal.
    lane_of: Vec<Vec<u16>>,
}

/// Bit n is set if the upper boxes of these faces can add up to n.
fn sums(faces: u8, dice: usize) -> u128 {
    let with_face =
        |sums: u128, face| (0..=dice).fold(0, |all, count| all | sums << (count * (face + 1)));
    bits(faces.into()).fold(1, with_face)
}

impl Lanes {
    /// Has a lane for each state that can follow `first`, in vectors of `width`.
    pub fn new(shape: &Shape, first: Upper, width: usize) -> Self {
        let (needs, dice) = (shape.needs, shape.card.dice());
        let (mut uppers, mut lane_of) = (Vec::new(), vec![Vec::new(); 64]);
        for boxes in 0..=first.open.count_ones() {
            let is_in_the_layer = |open: &u8| open & !first.open == 0 && open.count_ones() == boxes;
            for open in (0..64).rev().filter(is_in_the_layer) {
                let (so_far, to_come) =
                    (sums(first.open & !open, dice) << first.subtotal, sums(open, dice));
                let (lanes, decided) = (&mut lane_of[usize::from(open)], uppers.len() as u16);
                lanes.resize(needs.into(), NONE);
                lanes.push(decided);
                uppers.push(Upper { open, subtotal: needs });
                let mut last_enough = None;
                for subtotal in (0..needs).filter(|&subtotal| so_far >> subtotal & 1 == 1) {
                    // The least sum of the open boxes that would earn the bonus.
                    let mut large_sums = needs - subtotal..u128::BITS as u16;
                    let enough = large_sums.find(|&sum| to_come >> sum & 1 == 1);
                    if enough != last_enough {
                        uppers.push(Upper { open, subtotal });
                    }
                    last_enough = enough;
                    lanes[usize::from(subtotal)] = uppers.len() as u16 - 1;
                }
            }
            uppers.resize(uppers.len().next_multiple_of(width), uppers[uppers.len() - 1]);
        }
        Self { uppers, lane_of }
    }

    pub fn count(&self) -> usize {
        self.uppers.len()
    }

    /// `None` if the state cannot follow the first.
    pub fn of(&self, Upper { open, subtotal }: Upper) -> Option<usize> {
        let lane = *self.lane_of[usize::from(open)].get(usize::from(subtotal))?;
        (lane != NONE).then_some(lane.into())
    }
}
