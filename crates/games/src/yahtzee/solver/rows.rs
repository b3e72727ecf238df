//! The lower section as a row: which boxes are filled, and whether an extra Yahtzee earns a bonus.

use crate::yahtzee::{Card, RuleSet, ScoreBox};

/// Yatzy's nine lower boxes, or Yahtzee's seven and one more way out: a scored Yahtzee.
pub(super) const EXITS: usize = 9;

#[derive(Clone, Copy)]
pub(super) struct Row {
    /// The row that each lower box leads to, if it is open.
    pub exits: [Option<u16>; EXITS],
    /// What an extra Yahtzee earns, once there can be one.
    pub extra_yahtzee: Option<f32>,
}

pub(super) struct Rows {
    pub boxes: Vec<ScoreBox>,
    /// The yahtzee box among `boxes`, in the rule sets where 50 there differs from 0.
    pub yahtzee: Option<usize>,
    /// The fullest come first, so a row only ever leads to an earlier layer.
    pub all: Vec<Row>,
    /// How many rows have equally many boxes filled.
    pub layers: Vec<usize>,
    /// By a bit for each filled box, with the next bit set for a scored Yahtzee.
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

    /// The way out of a row for `points` in the lower box of that index.
    pub fn exit(&self, index: usize, points: u16) -> usize {
        if self.yahtzee == Some(index) && points > 0 { self.boxes.len() } else { index }
    }

    pub fn of(&self, card: &Card) -> usize {
        let bits = |(index, &score_box): (usize, &ScoreBox)| match card.points(score_box) {
            Some(points) => 1 << index | 1 << self.exit(index, points),
            None => 0,
        };
        self.row_of[self.boxes.iter().enumerate().map(bits).sum::<usize>()].into()
    }
}
