//! Adds up a person's errors by their kind.

use std::collections::BTreeMap;

use hotseat_engine::Measure;
use hotseat_store::SearchedGame;
use serde::Serialize;
use ts_rs::TS;

/// The trend compares the last games, up to this many, with those before them.
const RECENT_GAMES: usize = 10;
/// With fewer games than this there is no trend.
const FEWEST_FOR_A_TREND: usize = 4;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub(crate) struct WeakSpot {
    #[ts(type = "GameId")]
    pub game: String,
    #[ts(type = r#"LessonTypes[GameId]["weak_spot"]"#)]
    pub name: String,
    pub measure: Measure,
    pub errors: usize,
    /// The mean value that it gives away in one game.
    pub cost: f64,
    /// That mean in the earlier games, and in the recent ones.
    pub trend: Option<[f64; 2]>,
    /// How many of its puzzles are due.
    pub due: usize,
}

/// `games` are the oldest first. The weak spots that cost the most blunders' worth come first.
pub(super) fn of(
    games: &[SearchedGame],
    measure_of: impl Fn(&SearchedGame) -> Option<Measure>,
    due: impl Fn(&str, &str) -> usize,
) -> Vec<WeakSpot> {
    // Losses can be added up only within one measure, and the arena has two.
    let mut alike = BTreeMap::<_, (Measure, Vec<_>)>::new();
    for (game, measure) in games.iter().filter_map(|game| Some((game, measure_of(game)?))) {
        alike.entry((&game.game, measure as u8)).or_insert((measure, Vec::new())).1.push(game);
    }
    let mut spots = Vec::new();
    for ((game, _), (measure, games)) in alike {
        let mut errors = BTreeMap::<_, usize>::new();
        let mistakes = games.iter().flat_map(|game| &game.mistakes);
        mistakes.for_each(|mistake| *errors.entry(&mistake.weak_spot).or_default() += 1);
        for (name, errors) in errors {
            let cost = |games: &[&SearchedGame]| {
                let mistakes = games.iter().flat_map(|game| &game.mistakes);
                let own = mistakes.filter(|mistake| mistake.weak_spot == *name);
                own.fold(0.0, |sum, mistake| sum + mistake.lost) / games.len() as f64
            };
            let (earlier, recent) =
                games.split_at(games.len() - (games.len() / 2).min(RECENT_GAMES));
            spots.push(WeakSpot {
                game: game.clone(),
                name: name.clone(),
                measure,
                errors,
                cost: cost(&games),
                trend: (games.len() >= FEWEST_FOR_A_TREND).then(|| [cost(earlier), cost(recent)]),
                due: due(game, name),
            });
        }
    }
    let blunders = |spot: &WeakSpot| spot.cost / spot.measure.thresholds()[2];
    spots.sort_by(|a, b| blunders(b).total_cmp(&blunders(a)));
    spots
}
