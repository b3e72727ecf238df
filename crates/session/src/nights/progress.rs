//! How a night stands, worked out from the results of its games.

use serde::Serialize;
use ts_rs::TS;

use super::bracket;
use super::bracket::Pairing;
use super::status::Statuses;
use crate::state::plan::{Guest, Night, Round};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub(crate) struct Progress {
    /// The leader first.
    pub standings: Vec<Standing>,
    pub rounds: Vec<RoundProgress>,
    /// Nothing once the night is over.
    pub next: Option<Next>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub(crate) struct Standing {
    pub player: Guest,
    pub points: f64,
    /// From 1. Equal points share a place.
    pub place: usize,
    /// What the round that has just ended gave, and the place before it.
    pub gained: Option<f64>,
    pub place_before: Option<usize>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub(crate) struct RoundProgress {
    /// The points of each of the night's players, once the round is complete.
    pub points: Option<Vec<f64>>,
    /// The id of the round's game, unless it is a knock-out.
    pub game: Option<String>,
    /// The scores in that game, in the order of the night's players.
    pub scores: Option<Vec<u16>>,
    /// A knock-out's stages, once the round has begun or is the next.
    pub bracket: Vec<Vec<Pairing>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub(crate) struct Next {
    pub round: usize,
    pub seats: Vec<Guest>,
    /// The id of the game, if it has been begun.
    pub game: Option<String>,
    /// Whether it is played again because of a draw in a knock-out.
    pub after_draw: bool,
    /// See [`Round::order`].
    #[serde(skip)]
    #[ts(skip)]
    pub order: Vec<Guest>,
}

impl Progress {
    pub fn of(night: &Night, statuses: &Statuses) -> Self {
        let count = night.players().len();
        let (mut totals, mut rounds, mut next) = (vec![0.0; count], Vec::new(), None);
        let mut latest = None;
        for (index, round) in night.plan.rounds.iter().enumerate() {
            let is_begun = round.games.iter().any(|game| statuses.contains_key(&game.id));
            let is_due = next.is_none() && !night.plan.ended;
            if !is_begun && !is_due {
                rounds.push(RoundProgress::default());
                continue;
            }
            let order = if is_begun { round.order.clone() } else { order(round, &totals) };
            let play = if round.knock_out { knock_out } else { single_game };
            let (progress, unplayed) = play(round, &order, statuses);
            if let Some(points) = &progress.points {
                totals.iter_mut().zip(points).for_each(|(total, points)| *total += points);
            }
            if is_begun {
                latest.clone_from(&progress.points);
            }
            if let Some((seats, game, after_draw)) = unplayed.filter(|_| is_due) {
                next = Some(Next { round: index, seats, game, after_draw, order });
            }
            rounds.push(progress);
        }
        Self { standings: standings(&totals, latest), rounds, next }
    }
}

/// Whoever trails starts, and the others follow round the table. A knock-out is seeded from the
/// last place up.
fn order(round: &Round, totals: &[f64]) -> Vec<Guest> {
    let mut from_last: Vec<_> = (0..totals.len()).collect();
    from_last.sort_by(|&a, &b| totals[a].total_cmp(&totals[b]));
    let round_the_table = (0..totals.len()).map(|step| (from_last[0] + step) % totals.len());
    if round.knock_out { from_last } else { round_the_table.collect() }
}

/// The seats of a round's next game, its id if it has been begun, and whether it follows a draw.
type Unplayed = (Vec<Guest>, Option<String>, bool);

fn single_game(
    round: &Round,
    order: &[Guest],
    statuses: &Statuses,
) -> (RoundProgress, Option<Unplayed>) {
    let mut begun = round.games.iter().filter(|game| game.seats == order);
    let found = begun.find_map(|game| Some((game.id.clone(), statuses.get(&game.id)?)));
    let (game, status) = found.filter(|(_, status)| status.scores.len() == order.len()).unzip();
    let places = status.as_ref().and_then(|status| status.places.as_ref());
    let points = places.map(|places| by_player(order, &points(places)));
    let unplayed = points.is_none().then(|| (order.to_vec(), game.clone(), false));
    let scores = status.map(|status| by_player(order, &status.scores));
    (RoundProgress { points, game, scores, bracket: Vec::new() }, unplayed)
}

fn knock_out(
    round: &Round,
    order: &[Guest],
    statuses: &Statuses,
) -> (RoundProgress, Option<Unplayed>) {
    let bracket = bracket::bracket(round, order, statuses);
    let unplayed = bracket.iter().flatten().find(|pairing| pairing.winner.is_none());
    let unplayed = unplayed.map(|Pairing { sides, game, draws, .. }| {
        (sides.iter().flatten().copied().collect(), game.clone(), *draws > 0)
    });
    let points = bracket::places(&bracket, order.len()).map(|places| points(&places));
    (RoundProgress { points, bracket, ..RoundProgress::default() }, unplayed)
}

fn by_player<T: Copy + Default>(seats: &[Guest], by_seat: &[T]) -> Vec<T> {
    let mut values = vec![T::default(); seats.len()];
    seats.iter().zip(by_seat).for_each(|(&guest, &value)| values[guest] = value);
    values
}

/// A point for each player placed below, and half a point for each tie.
fn points(places: &[u8]) -> Vec<f64> {
    let of = |own: &u8| {
        let below = places.iter().filter(|&other| other > own).count();
        let tied = places.iter().filter(|&other| other == own).count() - 1;
        below as f64 + tied as f64 / 2.0
    };
    places.iter().map(of).collect()
}

/// `latest` has the points of the round that has just ended.
fn standings(totals: &[f64], latest: Option<Vec<f64>>) -> Vec<Standing> {
    let place = |totals: &[f64], player: Guest| {
        1 + totals.iter().filter(|&&it| it > totals[player]).count()
    };
    let before = latest.as_ref().map(|latest| -> Vec<_> {
        totals.iter().zip(latest).map(|(total, gained)| total - gained).collect()
    });
    // Before the first round everyone is level, so there is no place to have risen from.
    let before = before.filter(|before| before.iter().any(|&points| points > 0.0));
    let standing = |player: Guest| Standing {
        player,
        points: totals[player],
        place: place(totals, player),
        gained: latest.as_ref().map(|latest| latest[player]),
        place_before: before.as_ref().map(|before| place(before, player)),
    };
    let mut standings: Vec<_> = (0..totals.len()).map(standing).collect();
    standings.sort_by_key(|standing| standing.place);
    standings
}
