//! A knock-out: who meets whom, given the results so far.

use serde::Serialize;
use ts_rs::TS;

use super::status::{Status, Statuses};
use crate::state::plan::{Guest, Round};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
pub(crate) struct Pairing {
    /// Whoever trails comes first. An empty side waits for an earlier winner, or else is a bye.
    pub sides: [Option<Guest>; 2],
    pub bye: bool,
    pub winner: Option<Guest>,
    /// How many of the pair's games were drawn, and so have to be played again.
    pub draws: usize,
    /// The id of the pair's game that is in play, or that decided.
    pub game: Option<String>,
}

/// Returns the pairings of each stage, up to the final. `order` begins with whoever trails, and
/// byes go to the first in it.
pub(crate) fn bracket(round: &Round, order: &[Guest], statuses: &Statuses) -> Vec<Vec<Pairing>> {
    // The usual seeding. For 4 places it is 0 3 1 2, and for 8 it is 0 7 3 4 1 6 2 5.
    let mut seeds = vec![0];
    while seeds.len() < order.len() {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.iter().flat_map(|&seed| [seed, last - seed]).collect();
    }
    let mut entrants: Vec<_> = seeds.iter().map(|&seed| order.get(seed).copied()).collect();
    let mut stages: Vec<Vec<Pairing>> = Vec::new();
    while entrants.len() > 1 {
        let pairing = |&sides: &[Option<Guest>; 2]| match sides {
            [Some(_), Some(_)] => {
                let mut pair = order.iter().copied().filter(|&it| sides.contains(&Some(it)));
                meeting(round, [pair.next(), pair.next()], statuses)
            }
            [winner, None] if stages.is_empty() => {
                Pairing { sides, bye: true, winner, ..Pairing::default() }
            }
            _ => Pairing { sides, ..Pairing::default() },
        };
        let stage: Vec<_> = entrants.as_chunks().0.iter().map(pairing).collect();
        entrants = stage.iter().map(|pairing| pairing.winner).collect();
        stages.push(stage);
    }
    stages
}

/// Two players meet at most once in a knock-out, so all their games in the round are this meeting.
fn meeting(round: &Round, sides: [Option<Guest>; 2], statuses: &Statuses) -> Pairing {
    let mut pairing = Pairing { sides, ..Pairing::default() };
    for game in round.games.iter().filter(|game| game.seats.iter().copied().map(Some).eq(sides)) {
        let Some(Status { places, .. }) = statuses.get(&game.id) else { continue };
        pairing.winner = match places.as_deref() {
            Some([1, 1]) => {
                pairing.draws += 1;
                continue;
            }
            Some([1, _]) => sides[0],
            Some(_) => sides[1],
            None => None,
        };
        pairing.game = Some(game.id.clone());
        break;
    }
    pairing
}

/// Each player's place, once the final is won. Those who went out in the same stage tie.
pub(crate) fn places(stages: &[Vec<Pairing>], players: usize) -> Option<Vec<u8>> {
    stages.last()?.first()?.winner?;
    let stages_won = |guest| stages.iter().flatten().filter(|it| it.winner == Some(guest)).count();
    let place = |guest| 1 + (0..players).filter(|&it| stages_won(it) > stages_won(guest)).count();
    Some((0..players).map(|guest| place(guest) as u8).collect())
}
