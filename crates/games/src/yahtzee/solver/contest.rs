//! Plays for the best chance of winning, rather than for the most points.
//!
//! We estimate the chance of winning with each column that the turn can leave, by comparing the
//! distribution of its final score with those of the rivals' columns. The keeps are then valued from
//! those chances, just as they are otherwise valued from points.
//!
//! While many boxes are open, a distribution is a smooth curve fitted to the mean, variance and
//! skew of the column's final score. In the closing rounds it comes from the exact chances in
//! `reach`.
//!
//! Moves are ranked by their *appeal*: the chance of winning times [`POINTS_FOR_A_WIN`], plus the
//! expected points.

use std::cell::OnceCell;
use std::sync::OnceLock;

use hotseat_engine::Seat;

use super::distribution::{Bar, ScoreDistribution};
use super::model::Model;
use super::moments::Moments;
use super::multisets::Sheet;
use super::reach::Reaches;
use super::shape::State;
use super::values::{Future, Values};
use super::ways::{BoxKinds, Way, Ways};
use crate::yahtzee::{Card, Column, Entry, ScoreBox};

/// The weight of the chance of winning in a move's appeal. It is so large that expected points
/// matter only between moves with almost equal chances, as when the game is already decided.
const POINTS_FOR_A_WIN: f32 = 50_000.0;

/// What playing to win needs besides the values. Each part is built on first use.
#[derive(Default)]
pub(super) struct Contest {
    kinds: OnceLock<Vec<BoxKinds>>,
    reaches: Reaches,
}

/// One turn, solved for the chance of winning. Each `Moments<1, 2>` in it holds an appeal and then
/// a chance of winning.
pub(super) struct ContestTurn {
    columns: Vec<Column>,
    seat: Seat,
    ways: Ways,
    /// `distributions` and `endings` each have one entry for each way, first for no saved rolls, then
    /// for one, and so on.
    distributions: Vec<ScoreDistribution>,
    endings: Vec<Moments<1, 2>>,
    keeps: OnceCell<Vec<Sheet<1, 2>>>,
    /// The appeals of `keeps` alone. They take half as long, and are all that a move needs.
    appeals: OnceCell<Vec<Sheet<1>>>,
    opening: OnceCell<Moments<1, 2>>,
    /// The other players' final scores, in the order of their seats.
    rivals: Vec<ScoreDistribution>,
    shares: OnceCell<Vec<f64>>,
}

/// The closing rounds begin when no column will have more open boxes than this after the turn. With
/// saved rolls or six dice, each box takes many times as long.
fn closing_boxes(card: &Card) -> usize {
    if card.saved_rolls || card.dice() > 5 { 2 } else { 3 }
}

impl Contest {
    pub fn bytes(&self) -> usize {
        self.reaches.bytes()
    }

    pub fn kinds(&self, model: &Model) -> &[BoxKinds] {
        self.kinds.get_or_init(|| BoxKinds::all(model.card()))
    }

    pub fn turn(&self, values: &Values, columns: &[Column], seat: Seat) -> ContestTurn {
        let (model, own) = (&values.model, &columns[seat.index()]);
        let (shape, kinds, most_open) =
            (&model.shape, self.kinds(model), closing_boxes(model.card()));
        let rivals = Seat::all().zip(columns).filter(|&(other, _)| other != seat).map(|it| it.1);
        let closing = own.open_count() <= most_open + 1
            && rivals.clone().all(|column| column.open_count() <= most_open);
        // A column's expected final score, and its distribution.
        let outlook = |future: &Future,
                       state: State,
                       saved: usize,
                       total: u16,
                       column: &dyn Fn() -> Column| {
            if closing {
                let reach = self.reaches.of(model, kinds, state, column)[saved].clone();
                let expected = f32::from(total) + future.to_come(state, saved);
                return (expected, ScoreDistribution::Closing { total: total.into(), reach });
            }
            let (total, curve) = (f32::from(total), future.curve(state, saved));
            (total + curve.mean, ScoreDistribution::Open { total, curve })
        };
        let rivals: Vec<_> = rivals
            .map(|it| {
                outlook(
                    &values.future(it),
                    shape.state(it),
                    it.saved_rolls.into(),
                    it.total(),
                    &|| it.clone(),
                )
                .1
            })
            .collect();
        let bar = Bar::set_by(rivals.iter());

        let (ways, future) = (Ways::of(kinds, own), values.future(own));
        let (state, total, boxes) = (shape.state(own), own.total(), model.card().boxes());
        // The states come first, so that the processor can wait for several curves at once.
        let afters: Vec<_> = ways
            .all
            .iter()
            .map(|&way| (way, shape.after(state, &boxes[way.index], way.entry)))
            .collect();
        let levels = model.turn.endings_needed(own.saved_rolls.into());
        let (mut expected, mut distributions) =
            (Vec::with_capacity(levels * afters.len()), Vec::with_capacity(levels * afters.len()));
        for saved in 0..levels {
            for &(Way { index, entry }, (next, gained)) in &afters {
                let (mean, distribution) = outlook(&future, next, saved, total + gained, &|| {
                    own.with(&boxes[index], entry)
                });
                expected.push(mean);
                distributions.push(distribution);
            }
        }
        let chances: Vec<_> = distributions.iter().map(|own| own.chance_to_clear(&bar)).collect();
        // We measure appeal from the first ending. Otherwise the chance's term would be so large
        // that `f32` would round away small differences in points.
        let ending = |(points, &chance): (&f32, &f32)| {
            Moments::of([POINTS_FOR_A_WIN * (chance - chances[0]) + (points - expected[0]), chance])
        };
        let endings: Vec<_> = expected.iter().zip(&chances).map(ending).collect();
        ContestTurn {
            columns: columns.into(),
            seat,
            ways,
            distributions,
            endings,
            keeps: OnceCell::new(),
            appeals: OnceCell::new(),
            opening: OnceCell::new(),
            rivals,
            shares: OnceCell::new(),
        }
    }
}

/// A [`ContestTurn`], with what it takes to work out more of it.
#[derive(Clone, Copy)]
pub(super) struct InPlay<'a> {
    pub model: &'a Model,
    pub kinds: &'a [BoxKinds],
    pub turn: &'a ContestTurn,
}

impl ContestTurn {
    pub fn is_for(&self, columns: &[Column], seat: Seat) -> bool {
        self.seat == seat && self.columns == columns
    }

    fn saved_rolls(&self) -> usize {
        self.columns[self.seat.index()].saved_rolls.into()
    }
}

impl<'a> InPlay<'a> {
    /// Returns the value of ending the turn with a legal entry, and `saved` rolls in hand.
    pub fn ending(self, score_box: &ScoreBox, entry: Entry, saved: u8) -> Moments<1, 2> {
        let ways = &self.turn.ways;
        self.turn.endings[usize::from(saved) * ways.all.len() + ways.index_of(score_box, entry)]
    }

    /// Returns the value of each keep with one roll left, with two, and so on.
    pub fn keeps(self) -> &'a [Sheet<1, 2>] {
        self.turn.keeps.get_or_init(|| self.keeps_from(&self.turn.endings))
    }

    pub fn appeals_of_keeps(self) -> &'a [Sheet<1>] {
        self.turn.appeals.get_or_init(|| {
            let appeals: Vec<_> = self.turn.endings.iter().map(|it| it.first()).collect();
            self.keeps_from(&appeals)
        })
    }

    fn keeps_from<const K: usize>(self, endings: &[Moments<1, K>]) -> Vec<Sheet<1, K>> {
        let (mut keeps, Self { model, kinds, turn }) = (Vec::new(), self);
        let score = |stop, sheet: &mut _| turn.ways.score_rolls(kinds, endings, stop, sheet);
        model.turn.keeps(&mut keeps, turn.saved_rolls(), score);
        keeps
    }

    /// Returns the value of the turn before its first roll.
    pub fn opening(self) -> Moments<1, 2> {
        let Self { model, kinds, turn } = self;
        *turn.opening.get_or_init(|| {
            let (mut sheet, mut opening) = (Sheet::BLANK, Moments::ZERO);
            let score =
                |stop, sheet: &mut _| turn.ways.score_rolls(kinds, &turn.endings, stop, sheet);
            model.turn.values(&mut sheet, turn.saved_rolls(), score, |_, value| opening = value);
            opening
        })
    }

    /// Returns every seat's chance of winning, given that the player to move has the chance `own`.
    pub fn chances(self, own: f64) -> Vec<f64> {
        let shares = self.turn.shares.get_or_init(|| self.shares_of_rivals());
        let mut chances: Vec<_> = shares.iter().map(|share| (1.0 - own) * share).collect();
        chances.insert(self.turn.seat.index(), own);
        chances
    }

    /// Returns how the rivals divide the chance that the player to move does not win. We assume a
    /// typical turn for that player: the ending that changes their own chance least.
    fn shares_of_rivals(self) -> Vec<f64> {
        let [_, opening] = self.opening().parts();
        let change = |ending: &Moments<1, 2>| (ending.parts()[1] - opening).abs();
        let endings = self.turn.endings.iter().zip(&self.turn.distributions);
        let typical = endings.min_by(|a, b| change(a.0).total_cmp(&change(b.0))).map(|e| e.1);
        let chance = |(index, rival): (usize, &ScoreDistribution)| {
            let others = self.turn.rivals[..index].iter().chain(&self.turn.rivals[index + 1..]);
            // The lower bound keeps us from dividing by zero below.
            f64::from(rival.chance_to_clear(&Bar::set_by(others.chain(typical)))).max(1e-12)
        };
        let chances: Vec<_> = self.turn.rivals.iter().enumerate().map(chance).collect();
        chances.iter().map(|chance| chance / chances.iter().sum::<f64>()).collect()
    }
}
