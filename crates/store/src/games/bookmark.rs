//! Remembers what the database holds of a game, so that the next save writes only what changed.

use hotseat_engine::{Match, Player, Record, Seat};

/// How often each face has come up.
pub(crate) type Tally = [u32; 6];

/// The state of a game in the database when we last saved or loaded it.
#[derive(Debug, Clone)]
pub struct Bookmark {
    pub(crate) number: i64,
    pub(crate) stamp: i64,
    pub(crate) moves: usize,
    /// How many of the stored moves still match the game in memory. It is less than `moves` once
    /// the player has undone a move and played another.
    pub(crate) agreed: usize,
    pub(crate) finished: bool,
    pub(crate) players: Vec<Player>,
    pub(crate) played_at: i64,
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
            players: record.players.clone(),
            played_at: record.played_at.unwrap_or_default(),
            claimed: record.dice.listed_seats.len(),
            tallies,
        }
    }

    /// Gives a game that has just been saved its date, and its players' ids and present names.
    pub fn complete(&self, game: &mut Match) {
        game.identify(&self.players);
        game.set_date(self.played_at);
    }

    /// Returns how many of the game's first moves are in the database already.
    pub fn saved_moves(&self) -> usize {
        self.agreed
    }

    /// Notes that a new move was played after the first `moves`, so the next save must replace any
    /// stored moves beyond those.
    pub fn played_after(&mut self, moves: usize) {
        self.agreed = self.agreed.min(moves);
    }
}

/// Returns each seat's tally, which is `earlier` plus the faces that it has drawn since. A seat's
/// faces come in a fixed order, so those that it rolls again after an undo are not counted twice. A
/// seed that a person chose is no evidence of fairness, so such a game has no tallies.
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

/// Each seat's longer tally. Two copies of a game draw the same faces, so it includes the shorter.
pub(crate) fn longer_tallies(one: &[Tally], other: &[Tally]) -> Vec<Tally> {
    let of = |tallies: &[Tally], seat: usize| tallies.get(seat).copied().unwrap_or_default();
    let longer = |seat| std::cmp::max_by_key(of(one, seat), of(other, seat), total);
    (0..one.len().max(other.len())).map(longer).collect()
}

pub(crate) fn total(tally: &Tally) -> usize {
    tally.iter().map(|&count| count as usize).sum()
}
