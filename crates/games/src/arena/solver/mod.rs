//! The arena's solver, which hands each question to the solver of the game's rule set.

mod classic;
mod heaviest;
mod tournament;

use hotseat_engine::{Choice, Forecast, Level, Measure, Scale, Solver, Yardstick};

use self::classic::ClassicSolver;
pub use self::classic::Outcome;
pub(super) use self::classic::wins_battle as wins_classic_battle;
use self::tournament::TournamentSolver;
pub(super) use self::tournament::battle_chance;
use super::{Arena, Move, RuleSet};

/// A tournament map is fair if seat 1's chance with best play is in this range.
const FAIR_CHANCE: std::ops::RangeInclusive<f64> = 0.35..=0.65;

pub struct ArenaSolver(ByRules);

enum ByRules {
    Classic(Box<ClassicSolver>),
    Tournament(Box<TournamentSolver>),
}

impl ArenaSolver {
    /// Returns the outcome for the player to move, allowing for the rounds that are left.
    ///
    /// # Panics
    /// Under the tournament rules, where a die decides. Ask [`Solver::values`] for the chances.
    pub fn outcome(&self, arena: &Arena) -> Outcome {
        self.classic().outcome(arena)
    }

    /// Every legal move, with its outcome for the player who makes it. Panics as
    /// [`ArenaSolver::outcome`] does.
    pub fn outcomes(&self, arena: &Arena) -> Vec<(Move, Outcome)> {
        self.classic().outcomes(arena)
    }

    pub(super) fn outcome_of(&self, arena: &Arena, choice: Move) -> Outcome {
        self.classic().outcome_of(arena, choice)
    }

    fn classic(&self) -> &ClassicSolver {
        match &self.0 {
            ByRules::Classic(solver) => solver,
            ByRules::Tournament(_) => panic!("only the classic rules have outcomes"),
        }
    }
}

impl Solver<Arena> for ArenaSolver {
    type Memo = ();

    const MEASURE: Measure = Measure::Outcome;
    const ERRORS: [f64; 3] = [0.3, 0.2, 0.1];

    fn scale(arena: &Arena) -> Scale {
        Scale::exact(match arena.rule_set() {
            RuleSet::Classic => Measure::Outcome,
            RuleSet::Tournament => Measure::Chance,
        })
    }

    fn solve(arena: &Arena) -> Self {
        Self(match arena.rule_set() {
            RuleSet::Classic => ByRules::Classic(Box::new(ClassicSolver::solve(arena))),
            RuleSet::Tournament => ByRules::Tournament(TournamentSolver::new(arena).into()),
        })
    }

    fn covers(&self, arena: &Arena) -> bool {
        match &self.0 {
            ByRules::Classic(solver) => solver.covers(arena),
            ByRules::Tournament(solver) => solver.covers(arena),
        }
    }

    fn is_fair(&self, opening: &Arena) -> bool {
        match &self.0 {
            ByRules::Classic(solver) => solver.outcome(opening) == Outcome::Draw,
            ByRules::Tournament(solver) => FAIR_CHANCE.contains(&solver.chance(opening)),
        }
    }

    fn bytes(&self) -> usize {
        match &self.0 {
            ByRules::Classic(solver) => solver.bytes(),
            ByRules::Tournament(solver) => solver.bytes(),
        }
    }

    fn choices(&self, (): &mut (), arena: &Arena) -> Vec<Choice<Move>> {
        match &self.0 {
            ByRules::Classic(solver) => solver.choices(arena),
            ByRules::Tournament(solver) => solver.choices(arena),
        }
    }

    fn forecast(&self, (): &mut (), arena: &Arena, &choice: &Move) -> Forecast {
        match &self.0 {
            ByRules::Classic(solver) => solver.forecast(arena, choice),
            ByRules::Tournament(_) => Forecast::default(),
        }
    }

    fn appeals(&self, (): &mut (), arena: &Arena, level: Level) -> Vec<Choice<Move>> {
        match &self.0 {
            ByRules::Classic(solver) => solver.appeals(arena, level),
            ByRules::Tournament(solver) => solver.appeals(arena, level),
        }
    }

    fn yardsticks() -> Vec<Yardstick<Arena>> {
        vec![Yardstick { name: "heaviest", pick: |_, (), arena| heaviest::pick(arena) }]
    }

    fn counted_as(arena: &Arena, choice: &Move) -> Option<&'static str> {
        match choice {
            _ if !arena.is_tournament() => None,
            Move::Attack => Some("attack"),
            Move::Swing => Some("swing"),
            Move::Defend => Some("defend"),
            _ => None,
        }
    }
}
