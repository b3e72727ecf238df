//! Numbers the states of the lower section. Each is a *row* of the table.
//!
//! A state is the set of filled lower boxes and, in the rule sets with a bonus for extra Yahtzees,
//! whether the Yahtzee box holds 50 or 0.

use crate::yahtzee::{Card, RuleSet, ScoreBox};

/// The most exits that a row can have. An *exit* is a way to move to another row by filling a lower
/// box. Each box is one exit, and Yatzy has nine. Where extra Yahtzees earn a bonus, the Yahtzee
/// box has a second exit, after those of the seven boxes, because 50 and 0 lead to different rows.
pub(super) const EXITS: usize = 9;

#[derive(Clone, Copy)]
pub(super) struct Row {
    /// The row that each exit leads to, or `None` if its box is filled or there is no such exit.
    pub exits: [Option<u16>; EXITS],
    /// The bonus for an extra Yahtzee, which is 0 if the Yahtzee box holds 0. `None` while that box
    /// is open, and in the rule sets without jokers.
    pub extra_yahtzee: Option<f32>,
}

pub(super) struct Rows {
    pub boxes: Vec<ScoreBox>,
    /// The index of the Yahtzee box in `boxes`, in the rule sets with a bonus for extra Yahtzees.
    pub yahtzee: Option<usize>,
    /// The fullest rows come first, so an exit always leads to an earlier layer.
    pub all: Vec<Row>,
    /// The number of rows in each *layer*, which is the rows with equally many boxes filled.
    pub layers: Vec<usize>,
    /// The row for each key. A key has one bit for each filled box, and one more above those that
    /// is set if the Yahtzee box holds 50.
    row_of: Vec<u16>,
}

impl Rows {
    pub fn new(rules: RuleSet) -> Self {
        let boxes: Vec<_> = rules.boxes().iter().copied().filter(|b| b.face().is_none()).collect();
        let bonus = rules.yahtzee_bonus();
        let yahtzee = bonus.and(boxes.iter().position(|&b| b == ScoreBox::Yahtzee));
        let scored = 1_usize << boxes.len();
        let yahtzee_filled = |key: usize| yahtzee.is_some_and(|index| key >> index & 1 == 1);
        let open = |key: &usize| (!key & (scored - 1)).count_ones();

        let mut keys: Vec<_> =
            (0..2 * scored).filter(|&k| k < scored || yahtzee_filled(k)).collect();
        keys.sort_by_key(open);
        let mut row_of = vec![0; 2 * scored];
        (0..).zip(&keys).for_each(|(row, &key)| row_of[key] = row);

        let row = |&key: &usize| {
            let after = |index: usize, more: usize| {
                (key >> index & 1 == 0).then(|| row_of[key | 1 << index | more])
            };
            let exits = std::array::from_fn(|exit| match yahtzee {
                _ if exit < boxes.len() => after(exit, 0),
                Some(index) if exit == boxes.len() => after(index, scored),
                _ => None,
            });
            let earned = bonus.filter(|_| key >= scored).unwrap_or(0);
            Row { exits, extra_yahtzee: yahtzee_filled(key).then_some(earned.into()) }
        };
        let all = keys.iter().map(row).collect();
        let layers = keys.chunk_by(|a, b| open(a) == open(b)).map(<[_]>::len).collect();
        Self { boxes, yahtzee, all, layers, row_of }
    }

    /// Returns the exit for scoring `points` in `boxes[index]`.
    pub fn exit(&self, index: usize, points: u16) -> usize {
        if self.yahtzee == Some(index) && points > 0 { self.boxes.len() } else { index }
    }

    /// The same for a lower box.
    pub fn exit_of(&self, score_box: ScoreBox, points: u16) -> usize {
        self.exit(self.boxes.iter().take_while(|&&other| other != score_box).count(), points)
    }

    /// Returns the index in `boxes` of the box that an exit fills.
    pub fn box_of(&self, exit: usize) -> usize {
        self.yahtzee.filter(|_| exit == self.boxes.len()).unwrap_or(exit)
    }

    pub fn of(&self, card: &Card) -> usize {
        let bits = |(index, &score_box): (usize, &ScoreBox)| match card.points(score_box) {
            Some(points) => 1 << index | 1 << self.exit(index, points),
            None => 0,
        };
        self.row_of[self.boxes.iter().enumerate().map(bits).sum::<usize>()].into()
    }
}
