//! Yahtzee and its relatives: a few rolls of the dice, then one box to fill. A [`Card`] says how many
//! of each there are, and what the boxes score.

mod card;
mod column;
mod layout;
mod line;
mod notation;
mod pad;
mod position;
mod reason;
mod rerolls;
mod roll;
mod rules;
mod sentences;
mod solver;
mod state;
mod teach;
mod view;

pub use card::{
    BoxFile, BoxRules, Card, CardError, CardFile, Extra, Fit, Holds, Joker, MOST_BOXES,
    MOST_POINTS, Problem, ScoreBox, Scores, Summed, Thrown, UpperBonus,
};
pub use column::{Column, Entry};
pub use layout::{ColumnLayout, Layout, LayoutError};
pub use notation::{Move, Plan, Refusal};
pub use position::Impossible;
pub use reason::{Aim, Cause, Part, Reason, Share};
pub use roll::{PerDie, Roll};
pub use rules::{Event, Options};
pub use solver::{ByBox, Instructions, LastTurns, Shelf, YahtzeeSolver, use_shelf};
pub use state::Yahtzee;
pub use teach::WeakSpot;
pub use view::{BoxView, CardView, ColumnView, Offer, Row, View};
