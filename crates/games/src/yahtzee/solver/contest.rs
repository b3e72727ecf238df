//! Playing to win: a turn in which each ending is worth its estimated chance of finishing ahead.
//!
//! While many boxes are open, a card's final score is taken for a smooth curve with the right mean,
//! spread and skew. In the closing rounds the exact chances of each gain take its place.

use std::cell::OnceCell;
use std::sync::OnceLock;

use hotseat_engine::Seat;

use super::distribution::{Bar, Curve, ScoreDistribution};
use super::moments::Moments;
use super::multisets::Sheet;
use super::reach::Reaches;
use super::table::{Powers, Table};
use super::ways::{Points, Ways};
use crate::yahtzee::{Card, RuleSet};

/// The closing rounds have begun once no card will have more boxes open than this after the turn.
const CLOSING: usize = 3;
/// How many expected points a sure win is worth over a sure loss. So points only part moves with
/// all but equal chances, as when the game is as good as decided.
const A_WIN: f32 = 50_000.0;

/// Nothing in it is worked out until it is needed, so solitaire and `solve` never pay for it.
pub(super) struct Contest {
    rules: RuleSet,
    points: OnceLock<Points>,
    powers: OnceLock<Powers<3>>,
    reaches: Reaches,
}

/// The parts of each worth are its appeal, and its chance of winning.
pub(super) struct ContestTurn {
    cards: Vec<Card>,
    seat: Seat,
    ways: Ways,
    /// This and the next are by the card that the turn leaves.
    distributions: Vec<ScoreDistribution>,
    endings: Vec<Moments<1, 2>>,
    /// With one roll left, and with two.
    pub keeps: [Sheet<1, 2>; 2],
    /// In the order of their seats.
    rivals: Vec<ScoreDistribution>,
    shares: OnceCell<Vec<f64>>,
}

impl Contest {
    pub fn new(rules: RuleSet) -> Self {
        let (points, powers) = (OnceLock::new(), OnceLock::new());
        Self { rules, points, powers, reaches: Reaches::default() }
    }

    pub fn bytes(&self) -> usize {
        self.powers.get().map_or(0, |powers| size_of_val(powers.as_slice())) + self.reaches.bytes()
    }

    pub fn turn(&self, table: &Table, cards: &[Card], seat: Seat) -> ContestTurn {
        let points = self.points.get_or_init(|| Points::new(self.rules));
        let ways = Ways::of(&cards[seat.index()], points);
        let rivals =
            Seat::all().zip(cards).filter(|&(other, _)| other != seat).map(|(_, card)| card);
        let closing =
            rivals.clone().chain(&ways.cards[..1]).all(|c| c.open_boxes().count() <= CLOSING);
        let distribution = |card: &Card| {
            if closing {
                let reach = self.reaches.of(card, table, points);
                return ScoreDistribution::Closing { total: card.total().into(), reach };
            }
            let (row, lane) = table.place(card);
            let powers = &self.powers.get_or_init(|| table.fill::<8, 3>())[row];
            ScoreDistribution::Open(Curve::fit(
                card.total(),
                powers.each_ref().map(|power| power[lane]),
            ))
        };
        let rivals: Vec<_> = rivals.map(distribution).collect();
        let bar = Bar::set_by(rivals.iter());

        let expected = |card: &Card| f32::from(card.total()) + table.to_come(table.place(card));
        let distributions: Vec<_> = ways.cards.iter().map(distribution).collect();
        let chances: Vec<_> = distributions.iter().map(|own| own.chance_to_clear(&bar)).collect();
        // Appeal is relative to one of the endings, which leaves `f32` digits for the points.
        let (base_chance, base_points) = (chances[0], expected(&ways.cards[0]));
        let ending = |(card, chance): (_, f32)| {
            Moments::of([A_WIN * (chance - base_chance) + (expected(card) - base_points), chance])
        };
        let endings: Vec<_> = ways.cards.iter().zip(chances).map(ending).collect();
        let mut keeps = [Sheet::BLANK; 2];
        ways.score_rolls(&endings, &mut keeps[0]);
        table.scoring.keeps(&mut keeps);
        ContestTurn {
            cards: cards.into(),
            seat,
            ways,
            distributions,
            endings,
            keeps,
            rivals,
            shares: OnceCell::new(),
        }
    }
}

impl ContestTurn {
    pub fn is_for(&self, cards: &[Card], seat: Seat) -> bool {
        self.seat == seat && self.cards == cards
    }

    /// The worth of ending the turn with `card`.
    pub fn ending(&self, card: &Card) -> Moments<1, 2> {
        let way = self.ways.cards.iter().position(|way| way == card);
        self.endings[way.expect("every legal box is a way to end the turn")]
    }

    /// Before the first roll.
    pub fn opening(&self, table: &Table) -> Moments<1, 2> {
        let mut sheet = Sheet::BLANK;
        self.ways.score_rolls(&self.endings, &mut sheet);
        table.scoring.whole_turn(&mut sheet)
    }

    /// Every seat's chance, given the mover's. The rivals share the rest.
    pub fn chances(&self, table: &Table, own: f64) -> Vec<f64> {
        let shares = self.shares.get_or_init(|| self.shares_of_rivals(table));
        let mut chances: Vec<_> = shares.iter().map(|share| (1.0 - own) * share).collect();
        chances.insert(self.seat.index(), own);
        chances
    }

    /// As they would stand after a middling turn: one that leaves the mover's chance as it was.
    fn shares_of_rivals(&self, table: &Table) -> Vec<f64> {
        let [_, opening] = self.opening(table).parts();
        let change = |ending: &Moments<1, 2>| (ending.parts()[1] - opening).abs();
        let endings = self.endings.iter().zip(&self.distributions);
        let middling = endings.min_by(|a, b| change(a.0).total_cmp(&change(b.0))).map(|e| e.1);
        let chance = |(index, rival): (usize, &ScoreDistribution)| {
            let others = self.rivals[..index].iter().chain(&self.rivals[index + 1..]);
            // Never quite nothing, so that there is something to divide by.
            f64::from(rival.chance_to_clear(&Bar::set_by(others.chain(middling)))).max(1e-12)
        };
        let chances: Vec<_> = self.rivals.iter().enumerate().map(chance).collect();
        chances.iter().map(|chance| chance / chances.iter().sum::<f64>()).collect()
    }
}
