//! Yahtzee as front ends draw it.

use hotseat_engine::Face;
use serde::Serialize;
use ts_rs::TS;

use super::line::Line;
use super::scores::Scores;
use super::{
    Card, DICE, Entry, ROLLS_IN_A_TURN, Refusal, Roll, RuleSet, ScoreBox, UpperBonus, Yahtzee,
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "YahtzeeView")]
pub struct View {
    pub rules: RuleSet,
    pub roll: Option<Roll>,
    /// Which dice the player kept for the latest roll of this turn.
    pub kept: [bool; DICE],
    pub rolls_left: u8,
    pub rolls_in_a_turn: u8,
    /// Whether real dice that were entered like this could be the last roll of the turn.
    pub may_be_final: bool,
    /// Whether the dice are an extra Yahtzee for the player to act.
    pub extra_yahtzee: bool,
    pub rows: Vec<Row>,
    pub cards: Vec<CardView>,
    pub upper_bonus: Option<UpperBonus>,
    pub yahtzee_bonus: Option<u16>,
}

/// One box, across every player's card.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Row {
    pub score_box: ScoreBox,
    /// The face that an upper box counts.
    pub face: Option<Face>,
    /// By seat; nothing while the box is open.
    pub points: Vec<Option<u16>>,
    /// Present when the player to act has rolled and has this box open.
    pub offer: Option<Offer>,
    /// Every score that the box can hold, from the lowest up.
    pub holds: Vec<u16>,
    /// Those of them that an extra Yahtzee can give.
    pub holds_as_extra: Vec<u16>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Offer {
    Allowed(Entry),
    Forbidden { reason: Refusal },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct CardView {
    pub upper_total: u16,
    /// How far the filled upper boxes are above three of each face, which just earns the bonus.
    /// Nothing until one is filled, and once the bonus is earned or out of reach.
    pub over_par: Option<i32>,
    pub upper_bonus: u16,
    pub yahtzee_bonus: u16,
    pub total: u16,
    /// The boxes whose dice earned the Yahtzee bonus.
    pub extra_yahtzees: Vec<ScoreBox>,
    /// What one more extra Yahtzee would earn.
    pub next_yahtzee_bonus: u16,
}

impl View {
    pub(super) fn of(game: &Yahtzee) -> Self {
        let row = |&score_box: &ScoreBox| Row {
            score_box,
            face: score_box.face(),
            points: game.cards.iter().map(|card| card.points(score_box)).collect(),
            offer: match game.entry(score_box) {
                Ok(entry) => Some(Offer::Allowed(entry)),
                Err(Refusal::NotRolled | Refusal::Filled { .. }) => None,
                Err(reason) => Some(Offer::Forbidden { reason }),
            },
            holds: Scores::all(game.rules, score_box).list(),
            holds_as_extra: Scores::as_extra(game.rules, score_box).list(),
        };
        let card = |card: &Card, lines: &[Line]| CardView {
            upper_total: card.upper_total(),
            over_par: is_racing_for_the_bonus(card).then(|| card.over_par()),
            upper_bonus: card.upper_bonus(),
            yahtzee_bonus: card.yahtzee_bonus(),
            total: card.total(),
            extra_yahtzees: lines
                .iter()
                .filter(|it| it.earned_bonus)
                .map(|it| it.score_box)
                .collect(),
            next_yahtzee_bonus: card.next_yahtzee_bonus(),
        };
        Self {
            rules: game.rules,
            roll: game.roll,
            kept: game.kept,
            rolls_left: game.rolls_left,
            rolls_in_a_turn: ROLLS_IN_A_TURN,
            may_be_final: game.may_be_final(),
            extra_yahtzee: game.roll.and_then(|roll| game.card().extra_yahtzee(roll)).is_some(),
            rows: game.rules.boxes().iter().map(row).collect(),
            cards: game.cards.iter().zip(&game.lines).map(|(it, lines)| card(it, lines)).collect(),
            upper_bonus: game.rules.upper_bonus(),
            yahtzee_bonus: game.rules.yahtzee_bonus(),
        }
    }
}

fn is_racing_for_the_bonus(card: &Card) -> bool {
    let open = || ScoreBox::UPPER.into_iter().filter(|&it| card.points(it).is_none());
    let to_come: u16 = open().filter_map(ScoreBox::face).map(|it| DICE as u16 * it.pips()).sum();
    let in_reach =
        |bonus: UpperBonus| (1..=to_come).contains(&bonus.needs.saturating_sub(card.upper_total()));
    open().count() < ScoreBox::UPPER.len() && card.rules().upper_bonus().is_some_and(in_reach)
}
