//! What is stored of a game, so that a save need write only the difference.

use hotseat_engine::{Level, Match, Record, Seat};

/// How often each face has come up.
pub(crate) type Tally = [u32; 6];

#[derive(Debug, Clone)]
pub struct Bookmark {
    pub(crate) number: i64,
    pub(crate) stamp: i64,
    pub(crate) moves: usize,
    /// How many of the stored moves the game still has.
    pub(crate) agreed: usize,
    pub(crate) finished: bool,
    pub(crate) assisted: Vec<bool>,
    pub(crate) levels: Vec<Option<Level>>,
    /// How many of the listed faces belong to a seat.
    pub(crate) claimed: usize,
    pub(crate) tallies: Vec<Tally>,
}

impl Bookmark {
    pub(crate) fn new(
        number: i64,
        stamp: i64,
        record: &Record,
        finished: bool,
        tallies: Vec<Tally>,
    ) -> Self {
        Self {
            number,
            stamp,
            moves: record.moves.len(),
            agreed: record.moves.len(),
            finished,
            assisted: record.players.iter().map(|player| player.assisted).collect(),
            levels: record.players.iter().map(|player| player.level).collect(),
            claimed: record.dice.listed_seats.len(),
            tallies,
        }
    }

    /// How many of the game's moves, from its first, are stored as they now stand.
    pub fn saved_moves(&self) -> usize {
        self.agreed
    }

    /// Notes that a move was made after `moves` others, in place of any that followed them.
    pub fn played_after(&mut self, moves: usize) {
        self.agreed = self.agreed.min(moves);
    }
}

/// Adds the faces that each seat has drawn beyond its tally. A seat's faces come in a fixed order,
/// so those that it rolls again after an undo are not counted again.
pub(crate) fn tallies(game: &Match, earlier: &[Tally]) -> Vec<Tally> {
    let Record { dice, players, .. } = game.record();
    if dice.seed_given {
        return Vec::new();
    }
    let tally = |seat: Seat| {
        let mut tally = earlier.get(seat.index()).copied().unwrap_or_default();
        let counted = total(&tally);
        let fresh = game.seeded_faces(seat).saturating_sub(counted);
        dice.seed.faces(seat, counted).take(fresh).for_each(|face| tally[face.index()] += 1);
        tally
    };
    Seat::all().take(players.len()).map(tally).collect()
}

pub(crate) fn total(tally: &Tally) -> usize {
    tally.iter().map(|&count| count as usize).sum()
}
