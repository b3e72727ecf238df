//! What comes of one move with play for points: how its turn ends, and the final card box by box.

use hotseat_engine::Game;

use super::multisets::{ALL, KEEPS, MULTISETS, roll_of};
use super::parts::{PartsTable, labelled_endings};
use super::policy::{FIRST_EXIT, Policy, ending_of, throw};
use super::table::CardValues;
use super::vector::Vector;
use crate::yahtzee::{Card, Move, Plan, ScoreBox, Yahtzee};

/// The expected final points of a card. With its handicap, they add up to its value.
#[derive(Debug, Clone, PartialEq)]
pub struct ByBox {
    /// In card order.
    pub boxes: Vec<f64>,
    pub upper_bonus: f64,
    pub yahtzee_bonus: f64,
}

/// One way for a turn to end.
pub(in crate::yahtzee) struct Ending {
    pub chance: f64,
    pub score_box: ScoreBox,
    /// Whether five alike score there only because they count as a joker.
    pub is_joker: bool,
    /// The card that it leaves.
    pub card: Card,
}

/// Lists how the turn can end after a legal move, if the rest of it is played for points.
pub(super) fn endings(table: &CardValues, game: &Yahtzee, choice: &Move) -> Vec<Ending> {
    let card = game.card();
    let ending = |chance, score_box, roll| {
        let entry = card.entry(score_box, roll).expect("best play fills a legal box");
        let is_joker = entry.points > card.rules().points(score_box, roll, false);
        Ending { chance, score_box, is_joker, card: card.with(score_box, entry) }
    };
    let faces = match game.plan(choice) {
        Plan::Keep { faces } => faces,
        Plan::Score { score_box, .. } => {
            return game.roll.map(|roll| ending(1.0, score_box, roll)).into_iter().collect();
        }
    };
    let ((row, lane), mut policy) = (table.place(card), Policy::<1>::blank());
    let values = labelled_endings(table, row, lane, &table.gathers(lane));
    policy.solve(&table.scoring, &table.rows.all[row], &values);
    let kept = ALL.slot_of(faces);
    let mut chances = [Vector([0.0]); MULTISETS];
    chances[kept.index()] = Vector([1.0]);
    throw(&mut chances);
    policy.follow(&mut chances, usize::from(game.rolls_left - 1));

    let of_roll = |roll: usize| {
        let label = ending_of(&policy.boxes.0[roll], 0);
        let score_box = match label.checked_sub(FIRST_EXIT) {
            Some(exit) => table.rows.boxes[table.rows.box_of(exit)],
            None => ScoreBox::UPPER[label / 6],
        };
        ending(chances[roll].0[0].into(), score_box, roll_of(&ALL.counts[roll]))
    };
    (KEEPS..MULTISETS).filter(|&roll| chances[roll].0[0] > 0.0).map(of_roll).collect()
}

/// The mean over `cards`, each with its chance, of what is written and what is still to come.
pub(super) fn by_box<'a>(
    table: &CardValues,
    parts: &PartsTable,
    cards: impl IntoIterator<Item = (f64, &'a Card)>,
) -> ByBox {
    let mut sums = Vec::new();
    for (chance, card) in cards {
        let boxes = card.rules().boxes().iter().map(|&it| card.points(it).unwrap_or(0));
        let written = boxes.chain([card.upper_bonus(), card.yahtzee_bonus()]);
        let to_come = parts.to_come(table, table.place(card)).0.into_iter().chain([0.0]);
        sums.resize(card.rules().boxes().len() + 2, 0.0);
        for ((sum, written), to_come) in sums.iter_mut().zip(written).zip(to_come) {
            *sum += chance * (f64::from(written) + f64::from(to_come.max(0.0)));
        }
    }
    let [yahtzee_bonus, upper_bonus] = [sums.pop(), sums.pop()].map(Option::unwrap_or_default);
    ByBox { boxes: sums, upper_bonus, yahtzee_bonus }
}
