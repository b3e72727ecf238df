//! What the coach says about one position: a hint, the chances, and the grade of a decision.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::Par;
use crate::game::json::to_json;
use crate::game::{Choice, Forecast, Game, Grade, Level, Measure, Memo, Scale, Seat, Solver, Turn};

/// A legal move, and what comes of it for the player who makes it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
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

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Hint {
    pub measure: Measure,
    /// One move for each plan, best first. Among equals, the expert's choice comes first.
    pub choices: Vec<Appraisal>,
    /// The move of the expert, where it gives up value for a better chance of winning.
    pub for_the_win: Option<Appraisal>,
}

impl Hint {
    /// The move that the expert makes.
    pub fn experts(&self) -> &Appraisal {
        self.for_the_win.as_ref().unwrap_or(&self.choices[0])
    }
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
    /// Whether the expert prefers `played` to `best`, for the chance of winning. The points that
    /// it gives up are then no error.
    pub for_the_win: bool,
    /// The estimated chance of winning after the expert's move, less that after `played`. Only where
    /// there are opponents and the values are points.
    pub chance_lost: Option<f64>,
    /// The move to have played: the expert's.
    pub better: Appraisal,
    /// Whether the grade comes from `chance_lost` and not from `lost`.
    pub graded_by_chance: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct GradedMove {
    /// Among all the game's moves, from 1.
    pub number: usize,
    #[serde(flatten)]
    pub decision: Decision,
    /// The position as judged, if we assumed that its real dice were the last roll of the turn.
    #[ts(type = "unknown")]
    pub view: Option<Value>,
}

/// What we can ask about a position in any game, once the game is solved.
pub trait Coach {
    fn outlook(&mut self) -> Outlook;
    /// This method and those below may be called only before the game is over.
    fn hint(&mut self) -> Hint;
    /// Grades `choice`, which must be legal.
    fn judge(&mut self, choice: &str) -> Decision;
    /// Returns [`Decision::lost`], and what a rating needs, unless the values are only won, drawn or
    /// lost. That is cheaper than `judge`, which also estimates chances.
    fn loss(&mut self, choice: &str) -> (f64, Option<Par>);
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

    /// The move that the expert makes, unless `best`, the first of `ranked`, is as good in every way.
    fn for_the_win(&mut self, ranked: &[Ranked<G::Move>], best: &Appraisal) -> Option<Appraisal> {
        let expert = ranked.iter().rev().max_by(|a, b| a.appeal.total_cmp(&b.appeal));
        let expert = expert.filter(|expert| expert.appeal > ranked[0].appeal)?;
        let appraisal = self.appraise(&expert.choice.choice, expert.choice.value);
        let chances = appraisal.forecast.chance.zip(best.forecast.chance);
        let wins_more = chances.is_some_and(|(expert, best)| expert - best >= WORTH_TELLING);
        (wins_more || self.is_for_the_win(expert, &ranked[0])).then_some(appraisal)
    }

    /// `losses` has what each of [`Solver::choices`] gives away, and `played` is an index into it.
    ///
    /// A best move costs nothing. An error costs as much as `hard` would think it worse than its own
    /// choice. That is its loss, unless the game makes some errors more tempting than others.
    fn par(&mut self, losses: &[f64], played: usize) -> Par {
        let appeals = [Level::Easy, Level::Medium, Level::Hard]
            .map(|level| (level, self.solver.appeals(self.memo, self.game, level)));
        let chances = appeals.each_ref().map(|(level, appeals)| level.chances::<G>(appeals));
        let ([.., (_, hards)], scale) = (&appeals, self.scale());
        let highest = hards.iter().fold(f64::MIN, |highest, it| highest.max(it.value));
        let cost = |index: usize| match scale.grade(losses[index]) {
            Grade::Best => 0.0,
            _ => highest - hards[index].value,
        };
        let mean = |level: usize, power| -> f64 {
            chances[level]
                .iter()
                .enumerate()
                .map(|(at, chance)| chance * cost(at).powi(power))
                .sum()
        };
        let is_for_the_win = cost(played) > 0.0 && {
            let appeals = self.solver.appeals(self.memo, self.game, Level::Expert);
            let mut best = appeals.iter().zip(losses).filter(|&(_, &loss)| loss == 0.0);
            best.all(|(best, _)| appeals[played].value > best.value)
        };
        Par {
            lost: if is_for_the_win { 0.0 } else { cost(played) },
            levels: [0, 1, 2].map(|level| mean(level, 1)),
            variance: (mean(1, 2) - mean(1, 1).powi(2)).max(0.0),
        }
    }

    pub fn parsed(&self, choice: &str) -> G::Move {
        self.game.parse(choice).expect("the move was checked")
    }
}

/// The grade of a move that leaves the chance of winning `played` where `best` was to be had. Under
/// 2% it is `Best`, since the chances are only estimates. From there up, risking a sure win is a
/// blunder.
fn grade_by_chance(best: f64, played: f64) -> Grade {
    const SURE: f64 = 1.0 - 1e-5;
    match Measure::Chance.grade(best - played) {
        Grade::Best | Grade::Inaccuracy => Grade::Best,
        _ if best >= SURE => Grade::Blunder,
        grade => grade,
    }
}

/// A smaller gain in the chance of winning would not show in rounded figures.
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
        let for_the_win = self.for_the_win(&ranked, &choices[0]);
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
        let played = self.appraise(&choice, played.choice.value);
        let best = self.appraise(&best.choice.choice, best.choice.value);
        let better = self.for_the_win(&ranked, &best).unwrap_or_else(|| best.clone());
        let chances = better.forecast.chance.zip(played.forecast.chance);
        let by_chance = chances.map_or(Grade::Best, |(best, played)| grade_by_chance(best, played));
        let by_value = if for_the_win { Grade::Best } else { self.scale().grade(lost) };
        Decision {
            seat,
            played,
            best,
            lost,
            grade: by_value.max(by_chance),
            for_the_win,
            chance_lost: chances.map(|(best, played)| (best - played).max(0.0)),
            better,
            graded_by_chance: by_chance > by_value,
        }
    }

    fn loss(&mut self, choice: &str) -> (f64, Option<Par>) {
        let plan = self.game.plan(&self.parsed(choice));
        let choices = self.solver.choices(self.memo, self.game);
        let played = choices.iter().position(|c| self.game.plan(&c.choice) == plan).expect(LISTED);
        let best = choices.iter().fold(f64::MIN, |best, it| best.max(it.value));
        let losses: Vec<_> = choices.iter().map(|it| best - it.value).collect();
        let is_rated = self.scale().measure != Measure::Outcome;
        (losses[played], is_rated.then(|| self.par(&losses, played)))
    }

    fn values_after(&mut self, Decision { played, .. }: &Decision) -> Vec<f64> {
        let choice = Choice { choice: self.parsed(&played.choice), value: played.value };
        self.solver.values_after(self.memo, self.game, &choice)
    }
}
