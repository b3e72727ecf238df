//! What the coach says about one position: a hint, the chances, and the grade of a decision.

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::json::to_json;
use crate::{Choice, Forecast, Game, Grade, Level, Measure, Memo, Scale, Seat, Solver, Turn};

/// A legal move, and what comes of it for the player who makes it.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Appraisal {
    /// As a record writes it.
    pub choice: String,
    /// The game's [`Plan`](Game::Plan), serialised.
    #[ts(type = "unknown")]
    pub plan: Value,
    /// The plan as text.
    pub name: String,
    pub value: f64,
    #[serde(flatten)]
    pub forecast: Forecast,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Hint {
    pub measure: Measure,
    /// One move for each plan, best first. Among equals, the expert's choice comes first.
    pub choices: Vec<Appraisal>,
    /// The move of the expert, where it gives up value for a better chance of winning.
    pub for_the_win: Option<Appraisal>,
}

/// How a position stands for each seat.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Outlook {
    pub measure: Measure,
    /// False if the values are estimates.
    pub exact: bool,
    pub values: Vec<f64>,
    /// Estimated chances of winning, where there are opponents and the values are points.
    pub chances: Option<Vec<f64>>,
}

/// A move that was chosen from several.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Decision {
    pub seat: Seat,
    pub played: Appraisal,
    pub best: Appraisal,
    /// The value of `best`, less that of `played`.
    pub lost: f64,
    pub grade: Grade,
    /// Whether the expert prefers `played` to `best`, for the chance of winning. That is no error.
    pub for_the_win: bool,
}

/// What we can ask about a position in any game, once the game is solved.
pub trait Coach {
    fn outlook(&mut self) -> Outlook;
    /// This method and those below may be called only before the game is over.
    fn hint(&mut self) -> Hint;
    /// Grades `choice`, which must be legal.
    fn judge(&mut self, choice: &str) -> Decision;
    /// Returns only [`Decision::lost`]. That is cheaper than `judge`, which also estimates chances.
    fn loss(&mut self, choice: &str) -> f64;
    /// See [`Solver::values_after`].
    fn values_after(&mut self, decision: &Decision) -> Vec<f64>;
}

pub(crate) struct Solved<'a, G: Game> {
    pub game: &'a G,
    pub solver: &'a G::Solver,
    pub memo: &'a mut Memo<G>,
}

struct Ranked<Move> {
    choice: Choice<Move>,
    appeal: f64,
}

impl<G: Game> Solved<'_, G> {
    fn scale(&self) -> Scale {
        G::Solver::scale(self.game)
    }

    fn ranked(&mut self) -> Vec<Ranked<G::Move>> {
        let appeals = self.solver.appeals(self.memo, self.game, Level::Expert);
        let choices = self.solver.choices(self.memo, self.game).into_iter().zip(appeals);
        let mut ranked: Vec<_> =
            choices.map(|(choice, appeal)| Ranked { choice, appeal: appeal.value }).collect();
        ranked.sort_by(|a, b| {
            b.choice.value.total_cmp(&a.choice.value).then(b.appeal.total_cmp(&a.appeal))
        });
        ranked
    }

    fn appraise(&mut self, choice: &G::Move, value: f64) -> Appraisal {
        let (plan, forecast) =
            (self.game.plan(choice), self.solver.forecast(self.memo, self.game, choice));
        let (choice, name) = (choice.to_string(), plan.to_string());
        Appraisal { choice, plan: to_json(&plan), name, value, forecast }
    }

    /// Whether the expert prefers `other` to `best` although its value is measurably lower.
    fn is_for_the_win(&self, other: &Ranked<G::Move>, best: &Ranked<G::Move>) -> bool {
        other.appeal > best.appeal
            && self.scale().grade(best.choice.value - other.choice.value) != Grade::Best
    }

    fn parsed(&self, choice: &str) -> G::Move {
        self.game.parse(choice).expect("the move was checked")
    }
}

/// A hint mentions the expert's move only if it raises the chance of winning by this much. A
/// smaller gain would not show in the hint's rounded figures.
const WORTH_TELLING: f64 = 0.001;
const LISTED: &str = "a solver lists every plan";

impl<G: Game> Coach for Solved<'_, G> {
    fn outlook(&mut self) -> Outlook {
        let chances = self.solver.chances(self.memo, self.game);
        Outlook {
            measure: self.scale().measure,
            exact: self.scale().exact,
            values: self.solver.values(self.memo, self.game),
            chances,
        }
    }

    fn hint(&mut self) -> Hint {
        let ranked = self.ranked();
        let choices: Vec<_> =
            ranked.iter().map(|r| self.appraise(&r.choice.choice, r.choice.value)).collect();
        let for_the_win = (ranked.iter().zip(&choices).rev())
            .filter(|(other, _)| self.is_for_the_win(other, &ranked[0]))
            .max_by(|(a, _), (b, _)| a.appeal.total_cmp(&b.appeal))
            .map(|(_, appraisal)| appraisal.clone())
            .filter(|other| {
                let chance = |appraisal: &Appraisal| appraisal.forecast.chance.unwrap_or(0.0);
                chance(other) - chance(&choices[0]) >= WORTH_TELLING
            });
        Hint { measure: self.scale().measure, choices, for_the_win }
    }

    fn judge(&mut self, choice: &str) -> Decision {
        let (choice, ranked) = (self.parsed(choice), self.ranked());
        let plan = self.game.plan(&choice);
        let played =
            ranked.iter().find(|r| self.game.plan(&r.choice.choice) == plan).expect(LISTED);
        let best = &ranked[0];
        let lost = best.choice.value - played.choice.value;
        let for_the_win = self.is_for_the_win(played, best);
        let Turn::Of(seat) = self.game.turn() else { unreachable!("a move was legal") };
        Decision {
            seat,
            played: self.appraise(&choice, played.choice.value),
            best: self.appraise(&best.choice.choice, best.choice.value),
            lost,
            grade: if for_the_win { Grade::Best } else { self.scale().grade(lost) },
            for_the_win,
        }
    }

    fn loss(&mut self, choice: &str) -> f64 {
        let plan = self.game.plan(&self.parsed(choice));
        let choices = self.solver.choices(self.memo, self.game);
        let played =
            choices.iter().find(|c| self.game.plan(&c.choice) == plan).expect(LISTED).value;
        Choice::best(choices).value - played
    }

    fn values_after(&mut self, Decision { played, .. }: &Decision) -> Vec<f64> {
        let choice = Choice { choice: self.parsed(&played.choice), value: played.value };
        self.solver.values_after(self.memo, self.game, &choice)
    }
}
