//! Chooses where a column's points to come are looked up: in an exact table, or in the estimate.
//!
//! A small card has one table, from the empty column on. On a large card the estimate serves until
//! [`EXACT_BOXES`] are open, and then each column gets a table of its own for the rest of the game.

use std::borrow::Cow;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::distribution::Curve;
use super::endings::Endings;
use super::estimate::{Details, Estimate};
use super::model::Model;
use super::parts::{Parts, PartsTable};
use super::shape::State;
use super::table::Table;
use super::vector::Instructions;
use crate::yahtzee::{Card, Column};

/// On any card, a column with at most this many open boxes is solved exactly.
const EXACT_BOXES: usize = 10;
/// The tables that are kept for a large card: enough for six players, and for a few undone moves.
const MOST_TABLES: usize = 12;
const MOST_BYTES: usize = 64 << 20;
/// The skew that is assumed where only the variance is estimated.
const USUAL_SKEW: f32 = 0.1;

pub(super) struct Values {
    pub model: Model,
    whole: Option<Arc<Solved>>,
    /// The most recently used is last.
    endgames: Mutex<Vec<Arc<Solved>>>,
    estimate: OnceLock<Estimate>,
    details: OnceLock<Details>,
}

/// A table, and what is worked out from it on first use. So `solve` and solitaire games never pay for
/// the curves.
struct Solved {
    table: Table,
    parts: OnceLock<PartsTable>,
    /// By row and lane. Fitting a curve is slow, so each is kept.
    curves: Vec<OnceLock<Box<[OnceLock<Curve>]>>>,
}

/// The values of one column, and of all that it can become in one turn.
pub(super) struct Future<'a> {
    values: &'a Values,
    exact: Option<Cow<'a, Arc<Solved>>>,
}

/// Whether one table of the whole card takes at most a few times as long as the official one.
fn is_small(card: &Card) -> bool {
    let most = match (card.saved_rolls, card.dice()) {
        (false, 5) => 15,
        (false, _) => 13,
        (true, _) => EXACT_BOXES,
    };
    card.in_order || card.boxes().len() <= most
}

pub(super) fn is_exact(column: &Column) -> bool {
    column.open_count() <= EXACT_BOXES || is_small(column.card())
}

impl Solved {
    fn new(model: &Model, first: State, saved: usize) -> Arc<Self> {
        let table = Table::new(model, first, saved);
        let curves = table.rows.all.iter().map(|_| OnceLock::new()).collect();
        Arc::new(Self { table, parts: OnceLock::new(), curves })
    }

    fn bytes(&self) -> usize {
        let curves = self.curves.iter().filter_map(OnceLock::get).map(|row| size_of_val(&**row));
        self.table.bytes() + self.parts.get().map_or(0, PartsTable::bytes) + curves.sum::<usize>()
    }
}

impl Values {
    pub fn new(card: &Card, instructions: Instructions) -> Self {
        let model = Model::new(card, instructions);
        let whole = is_small(card).then(|| Solved::new(&model, model.empty, 0));
        // A browser waits to see whether the moments are wanted, which bring the means with them. Where
        // there are threads, one that waited for the table could hold up those that are solving it.
        if let Some(whole) = whole.as_ref().filter(|_| !cfg!(target_family = "wasm")) {
            whole.table.solve(&model);
        }
        Self {
            model,
            whole,
            endgames: Mutex::default(),
            estimate: OnceLock::new(),
            details: OnceLock::new(),
        }
    }

    pub fn bytes(&self) -> usize {
        let endgames = self.endgames.lock().unwrap_or_else(PoisonError::into_inner);
        self.whole.iter().chain(&*endgames).map(|solved| solved.bytes()).sum()
    }

    pub fn future(&self, column: &Column) -> Future<'_> {
        let exact = match &self.whole {
            Some(whole) => Some(Cow::Borrowed(whole)),
            None => is_exact(column).then(|| Cow::Owned(self.endgame(column))),
        };
        Future { values: self, exact }
    }

    fn endgame(&self, column: &Column) -> Arc<Solved> {
        let (shape, saved) = (&self.model.shape, column.saved_rolls.into());
        let (state, lock) =
            (shape.state(column), || self.endgames.lock().unwrap_or_else(PoisonError::into_inner));
        let known = lock().iter().rfind(|solved| solved.table.has(shape, state, saved)).cloned();
        // The list is not locked while we solve, so other threads can go on.
        let solved = known.unwrap_or_else(|| Solved::new(&self.model, state, saved));
        solved.table.solve(&self.model);
        let mut endgames = lock();
        endgames.retain(|other| !Arc::ptr_eq(other, &solved));
        while endgames.len() >= MOST_TABLES
            || endgames.iter().map(|it| it.table.bytes()).sum::<usize>() > MOST_BYTES
        {
            endgames.remove(0);
        }
        endgames.push(Arc::clone(&solved));
        solved
    }

    fn estimate(&self) -> &Estimate {
        self.estimate.get_or_init(|| Estimate::fit(&self.model))
    }

    fn details(&self) -> &Details {
        self.details.get_or_init(|| Details::fit(&self.model, self.estimate()))
    }
}

impl Future<'_> {
    /// The expected points still to come before a turn.
    pub fn to_come(&self, state: State, saved: usize) -> f32 {
        let mut value = [0.0];
        self.by_saved(state, saved, &mut value);
        value[0]
    }

    /// The same for each number of saved rolls from `least` up.
    fn by_saved(&self, state: State, least: usize, values: &mut [f32]) {
        let Some(solved) = &self.exact else {
            return self.values.estimate().to_come(&self.values.model, state, least, values);
        };
        let table = solved.table.solve(&self.values.model);
        let place = table.place(state);
        (least..).zip(values).for_each(|(saved, value)| *value = table.to_come(place, saved));
    }

    /// Writes the endings, by saved rolls, of a turn that begins with `saved`.
    pub fn endings(&self, state: State, saved: usize, endings: &mut Vec<Endings<1>>) {
        let Model { shape, turn, .. } = &self.values.model;
        endings.clear();
        endings.resize(turn.endings_needed(saved), Endings::CLOSED);
        Endings::set_lane(endings, 0, (shape, state), |next, values| {
            self.by_saved(next, 0, values)
        });
    }

    /// Following a policy takes too long with saved rolls, so there only the sum is exact.
    fn with_exact_parts(&self) -> Option<&Solved> {
        self.exact.as_ref().filter(|_| !self.values.model.card().saved_rolls).map(|it| &***it)
    }

    pub fn has_exact_parts(&self) -> bool {
        self.with_exact_parts().is_some()
    }

    pub fn parts(&self, state: State, saved: usize) -> Parts {
        let (values, model) = (self.values, &self.values.model);
        match self.with_exact_parts() {
            Some(Solved { table, parts, .. }) => parts
                .get_or_init(|| PartsTable::new(model, table))
                .to_come(model, table.solve(model), table.place(state)),
            None if model.shape.open(state) == 0 => Parts::default(),
            None => values.details().parts(
                model,
                values.estimate(),
                state,
                saved,
                self.to_come(state, saved),
            ),
        }
    }

    /// A smooth distribution of the points to come.
    pub fn curve(&self, state: State, saved: usize) -> Curve {
        let (values, model) = (self.values, &self.values.model);
        let Some(Solved { table, curves, .. }) = values.whole.as_ref().and(self.with_exact_parts())
        else {
            let variance = values.details().variance(model, values.estimate(), state, saved);
            return Curve::new(self.to_come(state, saved), variance, USUAL_SKEW);
        };
        let place @ (row, lane) = table.place(state);
        let curves = curves[row].get_or_init(|| vec![OnceLock::new(); table.lanes.count()].into());
        *curves[lane].get_or_init(|| Curve::fit(table.moments(model, place)))
    }
}
