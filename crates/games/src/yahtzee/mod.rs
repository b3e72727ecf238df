//! Yahtzee and its variants: three rolls of five dice, then one box to fill.

mod card;
mod layout;
mod line;
mod notation;
mod pad;
mod position;
mod reason;
mod rerolls;
mod roll;
mod rule_set;
mod rules;
mod score_box;
mod scores;
mod sentences;
mod solver;
mod state;
mod teach;
mod view;

pub use card::{Card, Entry};
pub use layout::{CardLayout, Layout, LayoutError};
pub use notation::{Move, Plan, Refusal};
pub use position::Impossible;
pub use reason::{Aim, Cause, Part, Reason, Share};
pub use roll::{DICE, Roll};
pub use rule_set::{RuleSet, UpperBonus};
pub use rules::{Event, Options};
pub use score_box::ScoreBox;
pub use solver::{ByBox, Instructions, LastTurns, YahtzeeSolver};
pub use state::{ROLLS_IN_A_TURN, Yahtzee};
pub use teach::WeakSpot;
pub use view::{CardView, Offer, Row, View};
