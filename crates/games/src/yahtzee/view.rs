//! Yahtzee as front ends draw it.

use hotseat_engine::Face;
use serde::Serialize;
use ts_rs::TS;

use super::card::{Extra, Fit, Scores, Thrown};
use super::line::Line;
use super::{Card, Column, Entry, PerDie, Refusal, Roll, ScoreBox, UpperBonus, Yahtzee};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "YahtzeeView")]
pub struct View {
    pub card: CardView,
    #[ts(as = "Option<Vec<Face>>")]
    pub roll: Option<Roll>,
    /// Which dice the player kept for the latest roll of this turn.
    #[ts(as = "Vec<bool>")]
    pub kept: PerDie<bool>,
    pub rolls_made: u8,
    /// Saved rolls are among them.
    pub rolls_left: u8,
    /// Whether real dice that were entered like this could be the last roll of the turn.
    pub may_be_final: bool,
    /// Whether the dice are an extra Yahtzee for the player to act.
    pub extra_yahtzee: bool,
    pub rows: Vec<Row>,
    pub columns: Vec<ColumnView>,
}

/// A card's rules, apart from those of its boxes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct CardView {
    /// That of a built-in card.
    pub key: Option<&'static str>,
    pub name: String,
    pub dice: usize,
    pub rolls: u8,
    pub saved_rolls: bool,
    pub in_order: bool,
    pub pictures: bool,
    pub upper_bonus: Option<UpperBonus>,
    /// See [`Card::dice_for_par`].
    pub dice_for_par: Option<u16>,
    pub extra: Option<Extra>,
    /// The first box that asks for all dice alike.
    pub yahtzee_box: Option<ScoreBox>,
}

/// A box's rules.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct BoxView {
    pub score_box: ScoreBox,
    /// The face that an upper box counts.
    pub face: Option<Face>,
    pub fit: Fit,
    pub or_all_alike: bool,
    pub scores: Scores,
    pub plus: u16,
    pub first_roll: u16,
    /// Dice that fit, each with whether it is one of the matching dice.
    pub example: Vec<(Face, bool)>,
    pub example_points: u16,
}

/// One box, across every player's column.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Row {
    #[serde(flatten)]
    pub rules: BoxView,
    /// By seat; nothing while the box is open.
    pub points: Vec<Option<u16>>,
    /// Present when the player to act has rolled and has this box open.
    pub offer: Option<Offer>,
    /// What the dice would score if they were not the turn's first roll, where that is less.
    pub offer_on_a_later_roll: Option<u16>,
    /// Every score that the box can hold, from the lowest up.
    pub holds: Vec<u16>,
    /// Those of them with which an extra Yahtzee can earn its bonus.
    pub holds_as_extra: Vec<u16>,
    /// Those of them that only a first roll gives.
    pub holds_on_a_first_roll: Vec<u16>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Offer {
    Allowed(Entry),
    Forbidden { reason: Refusal },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct ColumnView {
    pub upper_total: u16,
    /// How far the filled upper boxes are above par. Nothing until one is filled, and once the bonus
    /// is earned or out of reach.
    pub over_par: Option<i32>,
    pub upper_bonus: u16,
    pub yahtzee_bonus: u16,
    pub total: u16,
    /// The ids of the boxes whose dice are known to have earned the Yahtzee bonus.
    pub extra_yahtzees: Vec<String>,
    /// What one more extra Yahtzee would earn.
    pub next_yahtzee_bonus: u16,
    pub saved_rolls: u8,
}

impl CardView {
    pub fn of(card: &Card) -> Self {
        Self {
            key: card.key(),
            name: card.name.clone(),
            dice: card.dice(),
            rolls: card.rolls(),
            saved_rolls: card.saved_rolls,
            in_order: card.in_order,
            pictures: card.pictures,
            upper_bonus: card.upper_bonus,
            dice_for_par: card.dice_for_par(),
            extra: card.extra,
            yahtzee_box: card.boxes().iter().find(|it| it.asks_for_all_alike()).cloned(),
        }
    }
}

impl BoxView {
    pub fn of(score_box: &ScoreBox) -> Self {
        let example = score_box.example();
        let roll = Roll::from_fn(example.len(), |die| example[die].0);
        Self {
            score_box: score_box.clone(),
            face: score_box.face(),
            fit: score_box.fit.clone(),
            or_all_alike: score_box.or_all_alike,
            scores: score_box.scores,
            plus: score_box.plus,
            first_roll: score_box.first_roll,
            example,
            example_points: score_box.points(roll, Thrown::default()),
        }
    }
}

impl Row {
    fn of(game: &Yahtzee, score_box: &ScoreBox) -> Self {
        let (card, entry) = (game.card(), game.entry(score_box));
        let later = game.roll.and_then(|roll| game.column().entry(score_box, roll, false).ok());
        let holds = card.holds(score_box);
        let earns = |&points: &u16| card.earns_yahtzee_bonus(score_box, points);
        Self {
            rules: BoxView::of(score_box),
            points: game.columns.iter().map(|column| column.points(score_box)).collect(),
            offer_on_a_later_roll: later.filter(|&it| Ok(it) != entry).map(|it| it.points),
            offer: match entry {
                Ok(entry) => Some(Offer::Allowed(entry)),
                Err(Refusal::NotRolled | Refusal::Filled { .. }) => None,
                Err(reason) => Some(Offer::Forbidden { reason }),
            },
            holds: holds.all.clone(),
            holds_as_extra: holds.as_extra.iter().copied().filter(earns).collect(),
            holds_on_a_first_roll: holds.only_on_the_first_roll.clone(),
        }
    }
}

impl ColumnView {
    fn of(column: &Column, lines: &[Line]) -> Self {
        let with_a_bonus = lines.iter().filter(|line| line.earned_bonus);
        Self {
            upper_total: column.upper_total(),
            over_par: column.over_par().filter(|_| is_racing_for_the_bonus(column)),
            upper_bonus: column.upper_bonus(),
            yahtzee_bonus: column.yahtzee_bonus(),
            total: column.total(),
            extra_yahtzees: with_a_bonus.map(|line| line.score_box.id.clone()).collect(),
            next_yahtzee_bonus: column.next_yahtzee_bonus(),
            saved_rolls: column.saved_rolls,
        }
    }
}

impl View {
    pub(super) fn of(game: &Yahtzee) -> Self {
        let columns = game.columns.iter().zip(&game.lines);
        Self {
            card: CardView::of(game.card()),
            roll: game.roll,
            kept: game.kept,
            rolls_made: game.rolls_made,
            rolls_left: game.rolls_left,
            may_be_final: game.may_be_final(),
            extra_yahtzee: game.roll.and_then(|roll| game.column().extra_yahtzee(roll)).is_some(),
            rows: game.card().boxes().iter().map(|it| Row::of(game, it)).collect(),
            columns: columns.map(|(column, lines)| ColumnView::of(column, lines)).collect(),
        }
    }
}

fn is_racing_for_the_bonus(column: &Column) -> bool {
    let one_of_each: u16 = column.open_boxes().filter_map(|it| Some(it.face()?.pips())).sum();
    let to_come = column.card().dice * one_of_each;
    let in_reach =
        |it: UpperBonus| (1..=to_come).contains(&it.needs.saturating_sub(column.upper_total()));
    column.card().upper_bonus.is_some_and(in_reach)
}
