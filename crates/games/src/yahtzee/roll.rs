//! Five dice, and the patterns in them.

use hotseat_engine::Face;
use serde::Serialize;
use ts_rs::TS;

pub const DICE: usize = 5;

/// The faces of D1 to D5.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Roll(pub [Face; DICE]);

impl Roll {
    pub fn sum(self) -> u16 {
        self.0.iter().map(|face| face.pips()).sum()
    }

    pub fn count(self, face: Face) -> u16 {
        (self.counts() >> (4 * face.index()) & 0xf) as u16
    }

    /// Counts the dice that show each face, packed into four bits a face.
    fn counts(self) -> u32 {
        self.0.iter().fold(0, |counts, face| counts + (1 << (4 * face.index())))
    }

    /// The faces that show at least `count` times, highest first.
    pub fn alike(self, count: u16) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().rev().filter(move |&face| self.count(face) >= count)
    }

    pub fn five_alike(self) -> Option<Face> {
        let [first, others @ ..] = self.0;
        (others == [first; DICE - 1]).then_some(first)
    }

    /// Three of one face and two of another.
    pub fn is_full_house(self) -> bool {
        self.alike(3).count() == 1 && self.alike(2).count() == 2
    }

    pub fn shows_all(self, faces: &[Face]) -> bool {
        faces.iter().all(|&face| self.count(face) > 0)
    }

    /// Whether any `length` faces in a row show.
    pub fn has_run(self, length: usize) -> bool {
        Face::ALL.windows(length).any(|run| self.shows_all(run))
    }
}
