//! A position of Yahtzee as a person sets it up.

use std::collections::BTreeMap;
use std::sync::Arc;

use hotseat_engine::{Error, Face, Game, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::line::{Line, Source};
use super::scores::Scores;
use super::{Card, DICE, Options, ROLLS_IN_A_TURN, Refusal, Roll, RuleSet, ScoreBox, Yahtzee, pad};

/// The turn is that of the first card with the fewest boxes filled.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "YahtzeeLayout")]
pub struct Layout {
    pub cards: Vec<CardLayout>,
    /// Nothing before the first roll of the turn.
    pub dice: Option<[Face; DICE]>,
    /// How many more times those dice may be rolled.
    pub rolls_left: u8,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct CardLayout {
    /// The points in each filled box.
    pub boxes: BTreeMap<ScoreBox, u16>,
    /// How many extra Yahtzees have earned their bonus.
    pub extra_yahtzees: u8,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "YahtzeeLayoutError")]
pub enum LayoutError {
    #[error("these rules have no box called {score_box}")]
    NotOnTheCard { score_box: ScoreBox },
    #[error(
        "players take turns, so no card can have {most} boxes filled while another has {fewest}"
    )]
    Uneven { most: usize, fewest: usize },
    #[error("an extra Yahtzee earns its bonus only with 50 in the Yahtzee box")]
    BonusWithoutYahtzee,
    #[error("the filled boxes of card {seat} can hold at most {max} extra Yahtzees")]
    TooManyExtras { seat: Seat, max: usize },
    #[error("after a roll, 0 to {max} rolls are left")]
    RollsLeft { max: u8 },
    #[error(transparent)]
    #[serde(untagged)]
    Box(#[from] Refusal),
}

impl Layout {
    pub(super) fn of(game: &Yahtzee) -> Self {
        let card = |lines: &Arc<Vec<Line>>| CardLayout {
            boxes: lines.iter().map(|line| (line.score_box, line.points)).collect(),
            extra_yahtzees: lines.iter().filter(|line| line.earned_bonus).count() as u8,
        };
        let (dice, rolls_left) =
            (game.roll.map(|roll| roll.0), game.rolls_left.min(ROLLS_IN_A_TURN - 1));
        Self { cards: game.lines.iter().map(card).collect(), dice, rolls_left }
    }

    pub(super) fn build(self, options: &Options, handicaps: &[u16]) -> Result<Yahtzee, Error> {
        let (seats, all) = (self.cards.len(), Yahtzee::SEATS);
        if !all.contains(&seats) {
            return Err(Error::SeatCount { min: *all.start(), max: *all.end() });
        }
        let mut game = Yahtzee::start(options, (), seats)?;
        let seated = Seat::all().take(seats).zip(handicaps);
        seated.for_each(|(seat, &handicap)| game.give_handicap(seat, handicap));
        self.fill(&mut game).map_err(|reason| Error::refused(Yahtzee::ID, reason))?;
        Ok(game)
    }

    fn fill(self, game: &mut Yahtzee) -> Result<(), LayoutError> {
        for (seat, layout) in Seat::all().zip(&self.cards) {
            let lines = layout.lines(game.rules, seat, &mut game.cards[seat.index()])?;
            game.lines[seat.index()] = Arc::new(lines);
        }
        check_turns(self.cards.iter().map(|card| card.boxes.len()))?;
        game.pass_the_turn();
        if self.rolls_left >= ROLLS_IN_A_TURN {
            return Err(LayoutError::RollsLeft { max: ROLLS_IN_A_TURN - 1 });
        }
        if let Some(dice) = self.dice {
            (game.roll, game.rolls_left) = (Some(Roll(dice)), self.rolls_left);
        }
        Ok(())
    }
}

/// Checks that cards with these numbers of filled boxes can be in one game.
fn check_turns(filled: impl Iterator<Item = usize> + Clone) -> Result<(), LayoutError> {
    let (most, fewest) = (filled.clone().max().unwrap_or(0), filled.min().unwrap_or(0));
    if most > fewest + 1 { Err(LayoutError::Uneven { most, fewest }) } else { Ok(()) }
}

impl CardLayout {
    /// Writes the boxes on `card` as if they were copied from paper. It makes no difference to the
    /// game which of them hold the extra Yahtzees, so the first that can, do.
    fn lines(&self, rules: RuleSet, seat: Seat, card: &mut Card) -> Result<Vec<Line>, LayoutError> {
        let mut boxes = Vec::from_iter(&self.boxes);
        boxes.sort_by_key(|&(&score_box, _)| score_box != ScoreBox::Yahtzee);
        let (mut lines, mut extras) = (Vec::new(), 0);
        for (&score_box, &points) in boxes {
            if !rules.boxes().contains(&score_box) {
                return Err(LayoutError::NotOnTheCard { score_box });
            }
            let extra = extras < self.extra_yahtzees.into()
                && card.next_yahtzee_bonus() > 0
                && Scores::as_extra(rules, score_box).contains(points);
            let line =
                Line { score_box, points, source: Source::Copied { extra }, earned_bonus: extra };
            card.write(score_box, pad::entry(card, &line)?);
            lines.push(line);
            extras += usize::from(extra);
        }
        match extras < self.extra_yahtzees.into() {
            true if rules.yahtzee_bonus().is_none() => Err(Refusal::NoExtras.into()),
            true if card.next_yahtzee_bonus() == 0 => Err(LayoutError::BonusWithoutYahtzee),
            true => Err(LayoutError::TooManyExtras { seat, max: extras }),
            false => Ok(lines),
        }
    }
}
