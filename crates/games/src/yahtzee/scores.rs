//! The scores that each box can hold, found by scoring every roll once.

use std::sync::LazyLock;

use hotseat_engine::Face;

use super::{DICE, Roll, RuleSet, ScoreBox};

/// A set of scores, with one bit for each. No box holds more than 50.
#[derive(Clone, Copy, Default)]
pub(super) struct Scores(u64);

impl Scores {
    fn of(points: impl Iterator<Item = u16>) -> Self {
        Self(points.fold(0, |bits, points| bits | 1 << points))
    }

    /// What any dice give.
    pub fn all(rules: RuleSet, score_box: ScoreBox) -> Self {
        let five_alike = Self::of(five_alike().map(|roll| rules.points(score_box, roll, false)));
        Self(Self::ordinary(rules, score_box).0 | five_alike.0)
    }

    /// What dice other than five alike give.
    pub fn ordinary(rules: RuleSet, score_box: ScoreBox) -> Self {
        static KNOWN: LazyLock<[[Scores; ScoreBox::COUNT]; RuleSet::ALL.len()]> =
            LazyLock::new(|| RuleSet::ALL.map(score_every_roll));
        KNOWN[rules as usize][score_box as usize]
    }

    /// What an extra Yahtzee gives, as a joker or not.
    pub fn as_extra(rules: RuleSet, score_box: ScoreBox) -> Self {
        let can_be_extra = rules.yahtzee_bonus().is_some() && score_box != ScoreBox::Yahtzee;
        // The official rules allow a lower box only as a joker.
        let jokers = [true, rules == RuleSet::Official];
        let points = |roll| jokers.map(|joker| rules.points(score_box, roll, joker));
        Self::of(five_alike().filter(|_| can_be_extra).flat_map(points))
    }

    pub fn contains(self, points: u16) -> bool {
        self.0.checked_shr(points.into()).is_some_and(|bits| bits & 1 == 1)
    }

    /// From the lowest up.
    pub fn list(self) -> Vec<u16> {
        (0..u64::BITS as u16).filter(|&points| self.contains(points)).collect()
    }
}

pub(super) fn five_alike() -> impl Iterator<Item = Roll> {
    Face::ALL.into_iter().map(|face| Roll([face; DICE]))
}

fn score_every_roll(rules: RuleSet) -> [Scores; ScoreBox::COUNT] {
    let roll =
        |n: usize| Roll(std::array::from_fn(|die| Face::ALL[n / 6_usize.pow(die as u32) % 6]));
    // The order of the dice makes no difference, so the 252 sorted rolls are enough.
    let rolls = (0..6_usize.pow(DICE as u32)).map(roll).filter(|roll| roll.0.is_sorted());
    let rolls: Vec<_> = rolls.filter(|roll| roll.five_alike().is_none()).collect();
    let mut scores = [Scores::default(); ScoreBox::COUNT];
    for &score_box in rules.boxes() {
        let points = rolls.iter().map(|&roll| rules.points(score_box, roll, false));
        scores[score_box as usize] = Scores::of(points);
    }
    scores
}
