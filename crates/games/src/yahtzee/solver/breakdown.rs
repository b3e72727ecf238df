//! What comes of one move with play for points: how its turn ends, and the final column box by box.

use hotseat_engine::Game;

use super::policy::{Policy, ending_of};
use super::values::{Future, Values};
use crate::yahtzee::{Column, Entry, Move, Plan, Thrown, Yahtzee};

/// The expected final points of a column. With its handicap, they add up to its value.
#[derive(Debug, Clone, PartialEq)]
pub struct ByBox {
    /// In card order.
    pub boxes: Vec<f64>,
    pub upper_bonus: f64,
    pub yahtzee_bonus: f64,
    /// False if they are estimates. With saved rolls they are, even where their sum is exact.
    pub exact: bool,
}

/// One way for a turn to end.
pub(in crate::yahtzee) struct Ending {
    pub chance: f64,
    /// That of the box which it fills.
    pub index: usize,
    /// Whether the dice score there only because they count as a joker.
    pub is_joker: bool,
    /// The column that it leaves.
    pub column: Column,
}

/// Lists how the turn can end after a legal move, if the rest of it is played for points.
pub(super) fn endings(values: &Values, game: &Yahtzee, choice: &Move) -> Vec<Ending> {
    let (model, column) = (&values.model, game.column());
    let mut found: Vec<((usize, Entry, u8, bool), f64)> = Vec::new();
    let mut add = |chance: f64, index: usize, roll, on_the_first_roll, saved: u8| {
        let score_box = &column.card().boxes()[index];
        let entry =
            column.entry(score_box, roll, on_the_first_roll).expect("best play fills a legal box");
        let is_joker =
            entry.points > score_box.points(roll, Thrown { on_the_first_roll, as_a_joker: false });
        match found.iter_mut().rfind(|known| known.0 == (index, entry, saved, is_joker)) {
            Some(known) => known.1 += chance,
            None => found.push(((index, entry, saved, is_joker), chance)),
        }
    };
    match (game.plan(choice), game.roll) {
        (Plan::Score { score_box, .. }, Some(roll)) => {
            add(1.0, score_box.index, roll, game.is_first_roll(), game.rolls_to_save());
        }
        (Plan::Score { .. }, None) => {}
        (Plan::Keep { faces }, roll) => {
            let (multisets, mut endings, mut policy) =
                (model.turn.multisets, Vec::new(), Policy::<1>::new());
            values.future(column).endings(
                model.shape.state(column),
                column.saved_rolls.into(),
                &mut endings,
            );
            policy.solve(model, &endings, usize::from(game.rolls_left - 1), roll.is_none());
            policy.follow_keep(multisets, multisets.slot_of(faces), |stop, boxes, chances| {
                let chance = |roll: usize| chances.0[roll].parts()[0];
                for roll in multisets.rolls().filter(|&roll| chance(roll) > 0.0) {
                    let index = model.shape.box_of(ending_of(&boxes.0[roll], 0));
                    add(
                        chance(roll).into(),
                        index,
                        multisets.roll(roll),
                        stop.on_the_first_roll,
                        stop.saved as u8,
                    );
                }
            });
        }
    }
    let ending = |((index, entry, saved, is_joker), chance)| {
        let mut column = column.with(&column.card().boxes()[index], entry);
        column.saved_rolls = saved;
        Ending { chance, index, is_joker, column }
    };
    found.into_iter().map(ending).collect()
}

/// The mean over `columns`, each with its chance, of what is written and what is still to come.
pub(super) fn by_box<'a>(
    values: &Values,
    future: &Future,
    columns: impl IntoIterator<Item = (f64, &'a Column)>,
) -> ByBox {
    let boxes = values.model.card().boxes();
    let mut sums = vec![0.0; boxes.len() + 2];
    for (chance, column) in columns {
        let written = boxes.iter().map(|it| column.points(it).unwrap_or(0));
        let written = written.chain([column.upper_bonus(), column.yahtzee_bonus()]);
        let to_come = future.parts(values.model.shape.state(column), column.saved_rolls.into());
        for ((sum, written), to_come) in sums.iter_mut().zip(written).zip(to_come) {
            *sum += chance * (f64::from(written) + f64::from(to_come.max(0.0)));
        }
    }
    let [yahtzee_bonus, upper_bonus] = [sums.pop(), sums.pop()].map(Option::unwrap_or_default);
    ByBox { boxes: sums, upper_bonus, yahtzee_bonus, exact: future.has_exact_parts() }
}
