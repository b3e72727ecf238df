//! Plays for the best chance of winning, rather than for the most points.
//!
//! We estimate the chance of winning with each card that the turn can leave, by comparing the
//! distribution of its final score with those of the rivals' cards. The keeps are then valued from
//! those chances, just as they are otherwise valued from points.
//!
//! While many boxes are open, a distribution is a smooth curve fitted to the mean, variance and
//! skew of the card's final score. In the closing rounds it comes from the exact chances in
//! `reach`.
//!
//! Moves are ranked by their *appeal*: the chance of winning times [`POINTS_FOR_A_WIN`], plus the
//! expected points.

use std::cell::OnceCell;
use std::sync::OnceLock;

use hotseat_engine::Seat;

use super::distribution::{Bar, Curve, ScoreDistribution};
use super::moments::Moments;
use super::multisets::Sheet;
use super::reach::Reaches;
use super::table::{CardValues, MomentTable, Place};
use super::ways::Ways;
use crate::yahtzee::{Card, Roll, ScoreBox};

/// The closing rounds begin when no card will have more open boxes than this after the turn.
const CLOSING_BOXES: usize = 3;
/// The weight of the chance of winning in a move's appeal. It is so large that expected points
/// matter only between moves with almost equal chances, as when the game is already decided.
const POINTS_FOR_A_WIN: f32 = 50_000.0;

/// By lane. Fitting a curve is slow, so each is fitted when it is first needed, and kept.
type RowOfCurves = Box<[OnceLock<Curve>]>;

/// The tables for playing to win. Each is built on first use, so solitaire games and `solve` never
/// pay for them.
pub(super) struct Contest {
    powers: OnceLock<MomentTable<3>>,
    curves: Vec<OnceLock<RowOfCurves>>,
    reaches: Reaches,
}

/// One turn, solved for the chance of winning. Each `Moments<1, 2>` in it holds an appeal and then
/// a chance of winning.
pub(super) struct ContestTurn {
    cards: Vec<Card>,
    seat: Seat,
    ways: Ways,
    /// `distributions` and `endings` each have one entry for each way.
    distributions: Vec<ScoreDistribution>,
    endings: Vec<Moments<1, 2>>,
    keeps: OnceCell<Box<[Sheet<1, 2>; 2]>>,
    /// The appeals of `keeps` alone. They take half as long, and are all that a move needs.
    appeals: OnceCell<Box<[Sheet<1>; 2]>>,
    /// The other players' final scores, in the order of their seats.
    rivals: Vec<ScoreDistribution>,
    shares: OnceCell<Vec<f64>>,
}

impl Contest {
    pub fn new(table: &CardValues) -> Self {
        let curves = table.rows.all.iter().map(|_| OnceLock::new()).collect();
        Self { powers: OnceLock::new(), curves, reaches: Reaches::default() }
    }

    pub fn bytes(&self) -> usize {
        let powers = self.powers.get().map_or(0, |powers| size_of_val(powers.as_slice()));
        let curves = self.curves.iter().filter_map(OnceLock::get).map(|row| size_of_val(&**row));
        powers + curves.sum::<usize>() + self.reaches.bytes()
    }

    /// The first three moments of the points that a card still has to come.
    pub fn moments(&self, table: &CardValues, (row, lane): Place) -> [f32; 3] {
        self.powers.get_or_init(|| table.fill::<8, 3>())[row].each_ref().map(|power| power[lane])
    }

    fn curve(&self, table: &CardValues, (row, lane): Place) -> Curve {
        let curves =
            self.curves[row].get_or_init(|| vec![OnceLock::new(); table.lanes.count()].into());
        *curves[lane].get_or_init(|| Curve::fit(self.moments(table, (row, lane))))
    }

    pub fn turn(&self, table: &CardValues, cards: &[Card], seat: Seat) -> ContestTurn {
        let own = &cards[seat.index()];
        let rivals =
            Seat::all().zip(cards).filter(|&(other, _)| other != seat).map(|(_, card)| card);
        let closing = own.open_boxes().count() <= CLOSING_BOXES + 1
            && rivals.clone().all(|card| card.open_boxes().count() <= CLOSING_BOXES);
        // A card's expected final score, and its distribution.
        let future = |place: Place, total: u16, card: &dyn Fn() -> Card| {
            if closing {
                let reach = self.reaches.of(table, place, card);
                let expected = f32::from(total) + table.to_come(place);
                return (expected, ScoreDistribution::Closing { total: total.into(), reach });
            }
            let (total, curve) = (f32::from(total), self.curve(table, place));
            (total + curve.mean, ScoreDistribution::Open { total, curve })
        };
        let rivals: Vec<_> = rivals
            .map(|card| future(table.place(card), card.total(), &|| card.clone()).1)
            .collect();
        let bar = Bar::set_by(rivals.iter());

        let (ways, place, total) = (Ways::of(own), table.place(own), own.total());
        // The places come first, so that the processor can wait for several curves at once.
        let afters: Vec<_> = ways.all.iter().map(|&way| (way, table.after(place, way))).collect();
        let (expected, distributions): (Vec<_>, Vec<_>) = afters
            .into_iter()
            .map(|(way, (next, gained))| future(next, total + gained, &|| way.taken_on(own)))
            .unzip();
        let chances: Vec<_> = distributions.iter().map(|own| own.chance_to_clear(&bar)).collect();
        // We measure appeal from the first ending. Otherwise the chance's term would be so large
        // that `f32` would round away small differences in points.
        let ending = |(points, &chance): (&f32, &f32)| {
            Moments::of([POINTS_FOR_A_WIN * (chance - chances[0]) + (points - expected[0]), chance])
        };
        let endings: Vec<_> = expected.iter().zip(&chances).map(ending).collect();
        ContestTurn {
            cards: cards.into(),
            seat,
            ways,
            distributions,
            endings,
            keeps: OnceCell::new(),
            appeals: OnceCell::new(),
            rivals,
            shares: OnceCell::new(),
        }
    }
}

impl ContestTurn {
    pub fn is_for(&self, cards: &[Card], seat: Seat) -> bool {
        self.seat == seat && self.cards == cards
    }

    /// Returns the value of ending the turn with a roll in a box that may take it.
    pub fn ending(&self, score_box: ScoreBox, roll: Roll) -> Moments<1, 2> {
        self.endings[self.ways.taken_by(score_box, roll)]
    }

    /// Returns the value of each keep with one roll left, and with two.
    pub fn keeps(&self, table: &CardValues) -> &[Sheet<1, 2>; 2] {
        self.keeps.get_or_init(|| self.keeps_from(table, &self.endings))
    }

    pub fn appeals_of_keeps(&self, table: &CardValues) -> &[Sheet<1>; 2] {
        self.appeals.get_or_init(|| {
            let appeals: Vec<_> = self.endings.iter().map(|it| it.first()).collect();
            self.keeps_from(table, &appeals)
        })
    }

    fn keeps_from<const K: usize>(
        &self,
        table: &CardValues,
        endings: &[Moments<1, K>],
    ) -> Box<[Sheet<1, K>; 2]> {
        let mut keeps = Box::new([Sheet::BLANK; 2]);
        self.ways.score_rolls(endings, &mut keeps[0]);
        table.scoring.keeps(&mut keeps);
        keeps
    }

    /// Returns the value of the turn before its first roll.
    pub fn opening(&self, table: &CardValues) -> Moments<1, 2> {
        let mut sheet = Sheet::BLANK;
        self.ways.score_rolls(&self.endings, &mut sheet);
        table.scoring.whole_turn(&mut sheet)
    }

    /// Returns every seat's chance of winning, given that the player to move has the chance `own`.
    pub fn chances(&self, table: &CardValues, own: f64) -> Vec<f64> {
        let shares = self.shares.get_or_init(|| self.shares_of_rivals(table));
        let mut chances: Vec<_> = shares.iter().map(|share| (1.0 - own) * share).collect();
        chances.insert(self.seat.index(), own);
        chances
    }

    /// Returns how the rivals divide the chance that the player to move does not win. We assume a
    /// typical turn for that player: the ending that changes their own chance least.
    fn shares_of_rivals(&self, table: &CardValues) -> Vec<f64> {
        let [_, opening] = self.opening(table).parts();
        let change = |ending: &Moments<1, 2>| (ending.parts()[1] - opening).abs();
        let endings = self.endings.iter().zip(&self.distributions);
        let typical = endings.min_by(|a, b| change(a.0).total_cmp(&change(b.0))).map(|e| e.1);
        let chance = |(index, rival): (usize, &ScoreDistribution)| {
            let others = self.rivals[..index].iter().chain(&self.rivals[index + 1..]);
            // The lower bound keeps us from dividing by zero below.
            f64::from(rival.chance_to_clear(&Bar::set_by(others.chain(typical)))).max(1e-12)
        };
        let chances: Vec<_> = self.rivals.iter().enumerate().map(chance).collect();
        chances.iter().map(|chance| chance / chances.iter().sum::<f64>()).collect()
    }
}
