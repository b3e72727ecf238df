//! Answers the engine's questions: looks up the tables, and values each move of the current turn.

use hotseat_engine::{
    Choice, Forecast, Game, Level, Measure, Scale, Seat, Solver, Turn, Yardstick,
};
use rustc_hash::FxHashMap;

use super::Instructions;
use super::breakdown::{self, ByBox, Ending};
use super::contest::{Contest, ContestTurn, InPlay};
use super::endings::Endings;
use super::model::{Key, Model};
use super::moments::Moments;
use super::multisets::{Multisets, Sheet, Slot};
use super::shape::{COUNTS, FIRST_EXIT};
use super::values::{self, Future, Values};
use crate::yahtzee::roll::MOST_DICE;
use crate::yahtzee::{Card, Column, Entry, Move, PerDie, Roll, ScoreBox, Yahtzee};

/// Where the values are estimates, two moves that differ by less than this count as equally good.
const ESTIMATES_PRECISION: f64 = 0.5;

pub struct YahtzeeSolver {
    values: Values,
    contest: Contest,
}

/// A cache of solved turns. A turn has several decisions, which all need the same values.
#[derive(Default)]
pub struct LastTurns {
    /// A column in its first three turns or its last has its own entry, since there are few such
    /// columns and they recur from game to game. All other columns take turns in the entry `None`, as
    /// do those of a card with saved rolls.
    for_points: FxHashMap<Option<Key>, PointsTurn>,
    for_the_win: Option<Box<ContestTurn>>,
}

/// One column's turn, solved for expected points.
#[derive(Default)]
struct PointsTurn {
    /// The column's key and its saved rolls.
    is_for: Option<(Key, u8)>,
    /// By saved rolls.
    endings: Vec<Endings<1>>,
    /// The value of each keep with one roll left, with two, and so on.
    keeps: Vec<Sheet<1>>,
}

impl YahtzeeSolver {
    pub fn with(card: &Card, instructions: Instructions) -> Self {
        Self { values: Values::new(card, instructions), contest: Contest::default() }
    }

    fn model(&self) -> &Model {
        &self.values.model
    }

    /// The expected final total of a column, before a turn.
    pub fn expected(&self, column: &Column) -> f64 {
        self.expected_in(&self.values.future(column), column)
    }

    fn expected_in(&self, future: &Future, column: &Column) -> f64 {
        let to_come = future.to_come(self.model().shape.state(column), column.saved_rolls.into());
        f64::from(column.total()) + f64::from(to_come)
    }

    /// The same for a column that the present turn can leave, valued as that turn's moves are.
    pub(in crate::yahtzee) fn expected_after_turn(&self, game: &Yahtzee, column: &Column) -> f64 {
        self.expected_in(&self.values.future(game.column()), column)
    }

    /// [`YahtzeeSolver::expected`], box by box.
    pub fn expected_by_box(&self, column: &Column) -> ByBox {
        breakdown::by_box(&self.values, &self.values.future(column), [(1.0, column)])
    }

    /// The expected final column after a legal move.
    pub fn expected_after(&self, game: &Yahtzee, choice: &Move) -> ByBox {
        self.break_down(game, choice).1
    }

    /// How the turn can end after a legal move, and the final column that comes of that.
    pub(in crate::yahtzee) fn break_down(
        &self,
        game: &Yahtzee,
        choice: &Move,
    ) -> (Vec<Ending>, ByBox) {
        let endings = breakdown::endings(&self.values, game, choice);
        let columns = endings.iter().map(|ending| (ending.chance, &ending.column));
        let by_box = breakdown::by_box(&self.values, &self.values.future(game.column()), columns);
        (endings, by_box)
    }

    /// The standard deviation of the final total that these endings of the present turn lead to.
    pub(in crate::yahtzee) fn spread(&self, game: &Yahtzee, endings: &[Ending]) -> f64 {
        let (future, mut mean, mut square) = (self.values.future(game.column()), 0.0, 0.0);
        for Ending { chance, column, .. } in endings {
            let curve = future.curve(self.model().shape.state(column), column.saved_rolls.into());
            let total = f64::from(column.total()) + f64::from(curve.mean);
            mean += chance * total;
            square += chance * (total * total + f64::from(curve.variance));
        }
        (square - mean * mean).max(0.0).sqrt()
    }

    fn for_points<'a>(&self, last: &'a mut LastTurns, column: &Column) -> &'a PointsTurn {
        let model @ Model { shape, scoring, .. } = self.model();
        let (state, saved) = (shape.state(column), column.saved_rolls);
        let (key, recurs) =
            (model.key(state), column.open_count() <= 1 || column.filled_count() <= 2);
        let kept_as = (recurs && !model.card().saved_rolls).then_some(key);
        let turn = last.for_points.entry(kept_as).or_default();
        if turn.is_for.replace((key, saved)) != turn.is_for {
            let PointsTurn { endings, keeps, .. } = turn;
            self.values.future(column).endings(state, saved.into(), endings);
            model.turn.keeps(keeps, saved.into(), |stop, sheet| {
                scoring.score_rolls(&endings[stop.saved], stop, sheet);
            });
        }
        turn
    }

    fn for_the_win<'a>(&'a self, last: &'a mut LastTurns, game: &Yahtzee) -> InPlay<'a> {
        last.for_the_win.take_if(|turn| !turn.is_for(&game.columns, game.seat));
        let work_out = || Box::new(self.contest.turn(&self.values, &game.columns, game.seat));
        let (model, turn) = (self.model(), last.for_the_win.get_or_insert_with(work_out));
        InPlay { model, kinds: self.contest.kinds(model), turn }
    }

    /// The mover's chance of winning after a legal move. The game must have opponents.
    fn chance_after(&self, last: &mut LastTurns, game: &Yahtzee, choice: &Move) -> f64 {
        let turn = self.for_the_win(last, game);
        let value = match (choice, game.roll) {
            (Move::Score(score_box), Some(_)) => {
                let entry = game.entry(score_box).expect("the move is legal");
                turn.ending(score_box, entry, game.rolls_to_save())
            }
            (Move::Reroll(thrown), Some(roll)) => {
                let kept = (0..roll.len()).filter(|&die| !thrown[die]).map(|die| roll[die]);
                turn.keeps()[usize::from(game.rolls_left - 1)].at(self
                    .model()
                    .turn
                    .multisets
                    .slot_of(kept))
            }
            _ => turn.opening(),
        };
        let [_, chance] = value.parts();
        f64::from(chance).clamp(0.0, 1.0)
    }
}

/// Calls `each` with every distinct move and its value. The boxes come first, so that on a tie the
/// computer scores rather than rolls again.
fn for_each_choice(
    game: &Yahtzee,
    roll: Roll,
    of_box: impl Fn(&ScoreBox, Entry) -> Moments<1>,
    keeps: &[Sheet<1>],
    mut each: impl FnMut(Move, Moments<1>),
) {
    let column = game.column();
    for score_box in column.open_boxes() {
        if let Ok(entry) = column.entry(score_box, roll, game.is_first_roll()) {
            each(Move::Score(score_box.clone()), of_box(score_box, entry));
        }
    }

    let Some(keeps) = game.rolls_left.checked_sub(1).map(|n| &keeps[usize::from(n)]) else {
        return;
    };
    // Builds every distinct keep, as a bit mask of dice and its slot. A die is added only to sets
    // that hold all the earlier dice with its face, so that no multiset is listed twice.
    let (mut sets, mut count) = ([(0_u8, Slot::default()); 1 << MOST_DICE], 1);
    let multisets = Multisets::of(roll.len());
    for (die, &face) in roll.iter().enumerate() {
        let twins = (0..die).fold(0, |bits, other| bits | u8::from(roll[other] == face) << other);
        let without_it = count;
        for index in 0..without_it {
            let (kept, slot) = sets[index];
            if kept & twins == twins {
                sets[count] = (kept | 1 << die, multisets.with(slot, face));
                count += 1;
            }
        }
    }
    // The last set keeps all the dice, which leaves nothing to roll and so is not a move.
    for &(kept, slot) in &sets[..count - 1] {
        each(Move::Reroll(PerDie::from_fn(roll.len(), |die| kept >> die & 1 == 0)), keeps.at(slot));
    }
}

impl Solver<Yahtzee> for YahtzeeSolver {
    type Memo = LastTurns;

    const MEASURE: Measure = Measure::Points;
    const ERRORS: [f64; 3] = [3.02, 1.65, 0.85];

    fn scale(game: &Yahtzee) -> Scale {
        let exact @ Scale { thresholds: [_, mistake, blunder], .. } = Scale::exact(Self::MEASURE);
        match game.columns.iter().all(values::is_exact) {
            true => exact,
            false => {
                Scale { thresholds: [ESTIMATES_PRECISION, mistake, blunder], exact: false, ..exact }
            }
        }
    }

    fn solve(game: &Yahtzee) -> Self {
        Self::with(game.card(), Instructions::available().last().unwrap_or(Instructions::Portable))
    }

    fn covers(&self, game: &Yahtzee) -> bool {
        self.model().card() == game.card()
    }

    fn bytes(&self) -> usize {
        self.values.bytes() + self.contest.bytes()
    }

    fn choices(&self, last: &mut LastTurns, game: &Yahtzee) -> Vec<Choice<Move>> {
        let Some(roll) = game.roll else {
            return vec![Choice { choice: Move::Roll, value: self.expected(game.column()) }];
        };
        let PointsTurn { endings, keeps, .. } = self.for_points(last, game.column());
        let endings = &endings[usize::from(game.rolls_to_save())].values;
        let of_box = |score_box: &ScoreBox, entry: Entry| {
            let (ending, points) = match score_box.face() {
                Some(face) => (COUNTS * face.index() + usize::from(roll.count(face)), 0),
                None => {
                    (FIRST_EXIT + self.model().shape.exit(score_box, entry.points), entry.points)
                }
            };
            endings[ending] + Moments::of([f32::from(points + entry.yahtzee_bonus)])
        };
        let (mut choices, total) = (Vec::with_capacity(48), f64::from(game.column().total()));
        for_each_choice(game, roll, of_box, keeps, |choice, value| {
            choices.push(Choice { choice, value: total + f64::from(value.parts()[0]) });
        });
        choices
    }

    fn values(&self, last: &mut LastTurns, game: &Yahtzee) -> Vec<f64> {
        let mut values: Vec<_> = game.columns.iter().map(|column| self.expected(column)).collect();
        if game.roll.is_some() {
            values[game.seat.index()] = Choice::best(self.choices(last, game)).value;
        }
        values
    }

    fn chances(&self, last: &mut LastTurns, game: &Yahtzee) -> Option<Vec<f64>> {
        let seats = Seat::all().take(game.columns.len());
        game.has_opponents().then(|| match game.turn() {
            Turn::Over(winners) => seats
                .map(|seat| f64::from(winners.contains(&seat)) / winners.len() as f64)
                .collect(),
            Turn::Of(_) => {
                let best = Choice::best(self.appeals(last, game, Level::Expert)).choice;
                let own = self.chance_after(last, game, &best);
                self.for_the_win(last, game).chances(own)
            }
        })
    }

    fn forecast(&self, last: &mut LastTurns, game: &Yahtzee, choice: &Move) -> Forecast {
        let chance = game.has_opponents().then(|| self.chance_after(last, game, choice));
        Forecast { chance, ..Forecast::default() }
    }

    fn appeals(&self, last: &mut LastTurns, game: &Yahtzee, level: Level) -> Vec<Choice<Move>> {
        let Some(roll) = game.roll.filter(|_| level == Level::Expert && game.has_opponents())
        else {
            return self.choices(last, game);
        };
        let (turn, mut appeals) = (self.for_the_win(last, game), Vec::with_capacity(48));
        let of_box =
            |score_box: &_, entry| turn.ending(score_box, entry, game.rolls_to_save()).first();
        for_each_choice(game, roll, of_box, turn.appeals_of_keeps(), |choice, value| {
            appeals.push(Choice { choice, value: value.parts()[0].into() });
        });
        appeals
    }

    fn yardsticks() -> Vec<Yardstick<Yahtzee>> {
        let pick = |solver: &Self, last: &mut LastTurns, game: &Yahtzee| {
            Choice::best(solver.choices(last, game)).choice
        };
        vec![Yardstick { name: "max-score", pick }]
    }
}
