//! Many games between computer players, with no record, in constant memory.

use std::collections::BTreeMap;
use std::ops::Range;

use rayon::prelude::*;
use serde_json::Value;

use super::computer::require_solvers;
use crate::game::options::read_options;
use crate::game::{Error, Face, Game, GameOptions, Level, Memo, Seat, Seed, Solver, Turn};

pub struct Simulation<'a> {
    pub options: &'a Value,
    /// By seat: a level, or one of the game's yardsticks.
    pub seats: &'a [String],
    pub games: u64,
    pub seed: Seed,
    /// Called after each batch of games, with the number of games in it.
    pub progress: &'a (dyn Fn(u64) + Sync),
}

/// Whole numbers only, so that the order in which threads add them up cannot matter.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Totals {
    /// By seat, not counting shared wins.
    pub wins: Vec<u64>,
    pub draws: u64,
    pub scores: Vec<u64>,
    /// By seat, how often each move was made that the game [counts](Solver::counted_as).
    pub moves: Vec<BTreeMap<&'static str, u64>>,
}

impl Totals {
    pub(super) fn new(seats: usize) -> Self {
        let moves = vec![BTreeMap::new(); seats];
        Self { wins: vec![0; seats], draws: 0, scores: vec![0; seats], moves }
    }

    fn count(&mut self, winners: &[Seat], scores: &[u16]) {
        match winners {
            [winner] => self.wins[winner.index()] += 1,
            _ => self.draws += 1,
        }
        self.scores.iter_mut().zip(scores).for_each(|(sum, &score)| *sum += u64::from(score));
    }

    fn merge(mut self, other: Self) -> Self {
        self.wins.iter_mut().zip(other.wins).for_each(|(sum, wins)| *sum += wins);
        self.scores.iter_mut().zip(other.scores).for_each(|(sum, score)| *sum += score);
        self.draws += other.draws;
        for (sums, moves) in self.moves.iter_mut().zip(other.moves) {
            moves.into_iter().for_each(|(name, count)| *sums.entry(name).or_default() += count);
        }
        self
    }
}

pub(super) enum Policy<G: Game> {
    Level(Level),
    Yardstick(fn(&G::Solver, &mut Memo<G>, &G) -> G::Move),
}

fn policy<G: Game>(name: &str) -> Result<Policy<G>, Error> {
    let yardsticks = G::Solver::yardsticks();
    if let Some(yardstick) = yardsticks.iter().find(|y| name.eq_ignore_ascii_case(y.name)) {
        return Ok(Policy::Yardstick(yardstick.pick));
    }
    name.parse().map(Policy::Level).map_err(|error| {
        Error::malformed(yardsticks.iter().fold(error, |error, y| error + ", nor " + y.name))
    })
}

/// How many games a thread plays between two reports of progress.
const BATCH: u64 = 16;

pub(crate) fn simulate<G: Game>(simulation: &Simulation) -> Result<Totals, Error> {
    require_solvers();
    let options: G::Options = read_options(simulation.options)?;
    if options.can_go_on_for_ever() {
        return Err(Error::NeedsAPerson);
    }
    let policies = simulation.seats.iter().map(|name| policy::<G>(name));
    let policies = policies.collect::<Result<Vec<_>, _>>()?;
    let seats = policies.len();
    let opening = |seed: Seed| G::start(&options, G::deal(&options, &mut seed.deal_rng())?, seats);
    let shared = G::Solver::solve(&opening(simulation.seed)?);

    let play = |memo: &mut Memo<G>, games: Range<u64>| {
        let mut totals = Totals::new(seats);
        for number in games.clone() {
            let seed = simulation.seed.of_game(number);
            let game = opening(seed)?;
            if shared.covers(&game) {
                play_out(game, &shared, memo, &policies, seed, &mut totals);
            } else {
                let own = G::Solver::solve(&game);
                play_out(game, &own, &mut Memo::<G>::default(), &policies, seed, &mut totals);
            }
        }
        (simulation.progress)(games.end - games.start);
        Ok(totals)
    };
    // A solver may build more tables when it is first asked, using every thread. The first game is
    // played before the others start, or their threads would all sit waiting for those tables.
    let first = play(&mut Memo::<G>::default(), 0..simulation.games.min(1))?;
    let others = (0..simulation.games.saturating_sub(1).div_ceil(BATCH))
        .into_par_iter()
        .map_init(Memo::<G>::default, |memo, batch| {
            play(memo, 1 + batch * BATCH..simulation.games.min(1 + (batch + 1) * BATCH))
        })
        .try_reduce(|| Totals::new(seats), |one, other| Ok(one.merge(other)))?;
    Ok(first.merge(others))
}

/// A game that has no limit of its own counts as drawn after this many moves.
const MOST_UNLIMITED_MOVES: usize = 200;

/// Plays the game to its end, and adds it to `totals`.
pub(super) fn play_out<G: Game>(
    mut game: G,
    solver: &G::Solver,
    memo: &mut Memo<G>,
    policies: &[Policy<G>],
    seed: Seed,
    totals: &mut Totals,
) {
    let mut dice: Vec<_> = Seat::all().take(policies.len()).map(|s| seed.faces(s, 0)).collect();
    let (mut rng, mut faces) = (seed.computer_rng(0), Vec::<Face>::new());
    for moves in 0.. {
        let seat = match game.turn() {
            Turn::Of(_) if moves == MOST_UNLIMITED_MOVES && game.is_unlimited() => {
                return totals.count(&[], &game.scores());
            }
            Turn::Of(seat) => seat.index(),
            Turn::Over(winners) => return totals.count(&winners, &game.scores()),
        };
        let choice = match policies[seat] {
            Policy::Level(level) => level.pick(solver, memo, &game, &mut rng),
            Policy::Yardstick(pick) => pick(solver, memo, &game),
        };
        if let Some(name) = G::Solver::counted_as(&game, &choice) {
            *totals.moves[seat].entry(name).or_default() += 1;
        }
        let count = game.check(&choice).expect("a solver offers only legal moves");
        faces.clear();
        faces.extend(dice[seat].by_ref().take(count));
        game.apply(&choice, &faces);
    }
}
