//! The awards of a night's ceremony. Each is a fact from the reviews of its games.

use hotseat_engine::{Computer, Grade, Holder, Match, Measure, Review, Step};
use serde::Serialize;
use ts_rs::TS;

use crate::solvers::SharedGame;
use crate::state::plan::Guest;

/// With fewer decisions than this, a share of best moves says little.
const FEWEST_DECISIONS: u32 = 5;
/// A win is a comeback if the winner's chance was once below this part of an even share.
const DOWN_AND_OUT: f64 = 0.6;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Award {
    /// The person who most often made the best move. Assisted games are left out.
    BestPlayed { player: Guest, best: u32, decisions: u32 },
    /// The most that the dice gave anyone in one game, in that game's `measure`.
    Luckiest {
        player: Guest,
        #[ts(type = "GameId")]
        game: String,
        measure: Measure,
        luck: f64,
        /// The player's value before and after the roll that helped them most. A sum of changes in the
        /// chance of winning can pass 100%, and so is no figure to show.
        best_roll: [f64; 2],
    },
    /// The win from the lowest chance.
    Comeback {
        player: Guest,
        #[ts(type = "GameId")]
        game: String,
        chance: f64,
    },
}

struct Reviewed<'a> {
    game: &'a Match,
    seats: &'a [Guest],
    review: Review,
}

/// Takes a night's finished games, each with the player in each seat.
pub(crate) fn awards(games: &[(SharedGame, Vec<Guest>)], computer: &Computer) -> Vec<Award> {
    let seated = games.iter().filter(|(game, seats)| game.record().players.len() == seats.len());
    let games: Vec<_> = seated
        .map(|(game, seats)| Reviewed { game, seats, review: game.review(computer) })
        .collect();
    [best_played(&games), luckiest(&games), comeback(&games)].into_iter().flatten().collect()
}

/// The award with the highest merit. Nobody gets one that two players have earned equally.
fn clearly_best(candidates: impl Iterator<Item = (f64, Award)>) -> Option<Award> {
    let mut candidates: Vec<_> = candidates.collect();
    candidates.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (merit, award) = candidates.pop()?;
    candidates.pop().is_none_or(|(next, _)| next < merit).then_some(award)
}

fn best_played(games: &[Reviewed]) -> Option<Award> {
    let mut counts = std::collections::BTreeMap::<Guest, (u32, u32)>::new();
    for Reviewed { game, seats, review } in games {
        for graded in &review.moves {
            let seat = graded.decision.seat.index();
            let player = &game.record().players[seat];
            if !player.assisted && player.holder_after(graded.number - 1) == Holder::Person {
                let (best, decisions) = counts.entry(seats[seat]).or_default();
                *best += u32::from(graded.decision.grade == Grade::Best);
                *decisions += 1;
            }
        }
    }
    counts.retain(|_, (_, decisions)| *decisions >= FEWEST_DECISIONS);
    clearly_best(counts.into_iter().map(|(player, (best, decisions))| {
        (f64::from(best) / f64::from(decisions), Award::BestPlayed { player, best, decisions })
    }))
}

/// Games measure luck in different units, so it is compared by how many blunders it would make up
/// for.
fn luckiest(games: &[Reviewed]) -> Option<Award> {
    let candidates = games.iter().flat_map(|Reviewed { game, seats, review }| {
        let (measure, [.., blunder]) = (review.measure, review.measure.thresholds());
        let record = game.record();
        let accounts = seats.iter().zip(&review.seats).enumerate();
        accounts.filter_map(move |(seat, (&player, account))| {
            // A written score may as well have been skill.
            let luck = Some(account.luck - account.written).filter(|&luck| luck >= blunder)?;
            let rolls = review.values.windows(2).zip(&record.moves);
            let rolls =
                rolls.filter(|(_, step)| step.parse::<Step>().is_ok_and(|it| !it.faces.is_empty()));
            let changes = rolls.map(|(values, _)| [values[0][seat], values[1][seat]]);
            let best_roll = changes.max_by(|a, b| (a[1] - a[0]).total_cmp(&(b[1] - b[0])))?;
            let game = record.game.clone();
            Some((luck / blunder, Award::Luckiest { player, game, measure, luck, best_roll }))
        })
    });
    clearly_best(candidates)
}

fn comeback(games: &[Reviewed]) -> Option<Award> {
    clearly_best(games.iter().filter_map(|Reviewed { game, seats, review }| {
        let values = (review.measure == Measure::Chance).then_some(&review.values);
        let chances = review.chances.as_ref().or(values)?;
        let &[winner] = game.position().turn().winners()? else { return None };
        let chance = chances.iter().map(|row| row[winner.index()]).fold(1.0, f64::min);
        let share = chance * seats.len() as f64;
        let (player, game) = (seats[winner.index()], game.record().game.clone());
        (share < DOWN_AND_OUT).then_some((-share, Award::Comeback { player, game, chance }))
    }))
}
