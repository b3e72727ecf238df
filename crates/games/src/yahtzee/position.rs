//! A position made from a description, for advice on a game that is played elsewhere.

use hotseat_engine::{Error, Face, Game, Seat};

use super::scores::Scores;
use super::{
    Card, DICE, Entry, ROLLS_IN_A_TURN, Refusal, Roll, RuleSet, ScoreBox, Yahtzee, notation,
};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error(transparent)]
    Box(#[from] Refusal),
    #[error("no dice score {points} in {score_box}")]
    Points { score_box: ScoreBox, points: u16 },
    #[error("the card is full")]
    FullCard,
    #[error("a roll has five dice, not {0}")]
    Dice(usize),
    #[error("after a roll, 0 to {} rolls are left", ROLLS_IN_A_TURN - 1)]
    RollsLeft,
}

impl Yahtzee {
    /// Builds a solitaire position in which the boxes `filled` hold those points and the player has
    /// just rolled `dice`.
    pub fn described(
        rules: RuleSet,
        filled: &[(&str, u16)],
        dice: &[Face],
        rolls_left: u8,
    ) -> Result<Self, Impossible> {
        let card = described_card(rules, filled)?;
        card.open_boxes().next().ok_or(Impossible::FullCard)?;
        if rolls_left >= ROLLS_IN_A_TURN {
            return Err(Impossible::RollsLeft);
        }
        let roll = Roll(dice.try_into().map_err(|_| Impossible::Dice(dice.len()))?);
        let (cards, kept) = (vec![card], [false; DICE]);
        Ok(Self {
            rules,
            cards,
            lines: vec![<_>::default()],
            seat: Seat::FIRST,
            roll: Some(roll),
            kept,
            rolls_left,
        })
    }

    /// Adds an opponent to a [described](Yahtzee::described) position. One who plays earlier in the
    /// round has one more box filled than the player to move, and any other has equally many.
    pub fn with_opponent(mut self, filled: &[(&str, u16)]) -> Result<Self, Error> {
        if self.cards.len() == *Self::SEATS.end() {
            return Err(Error::SeatCount { min: *Self::SEATS.start(), max: *Self::SEATS.end() });
        }
        let own = self.rules.boxes().len() - self.card().open_boxes().count();
        self.cards.push(described_card(self.rules, filled).map_err(Error::malformed)?);
        self.lines.push(<_>::default());
        if (own..=own + 1).contains(&filled.len()) {
            return Ok(self);
        }
        Err(Error::malformed(format!(
            "players take turns, so an opponent has {own} or {} boxes filled, not {}",
            own + 1,
            filled.len(),
        )))
    }
}

fn described_card(rules: RuleSet, filled: &[(&str, u16)]) -> Result<Card, Impossible> {
    let mut card = Card::new(rules);
    for &(name, points) in filled {
        let score_box = notation::score_box(name, rules)?;
        if card.points(score_box).is_some() {
            return Err(Refusal::Filled { score_box }.into());
        }
        if !Scores::all(rules, score_box).contains(points) {
            return Err(Impossible::Points { score_box, points });
        }
        card.write(score_box, Entry { points, yahtzee_bonus: 0 });
    }
    let next = card.open_boxes().next();
    match next {
        Some(next) if rules == RuleSet::ThreeInOrder && next != rules.boxes()[filled.len()] => {
            Err(Refusal::OutOfOrder { score_box: next }.into())
        }
        _ => Ok(card),
    }
}
