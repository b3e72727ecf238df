//! Yahtzee and its variants: three rolls of five dice, then one box to fill.

mod card;
mod line;
mod notation;
mod pad;
mod position;
mod roll;
mod rule_set;
mod rules;
mod score_box;
mod scores;
mod solver;
mod state;
mod view;

pub use card::{Card, Entry};
pub use notation::{Move, Plan, Refusal};
pub use position::Impossible;
pub use roll::{DICE, Roll};
pub use rule_set::{RuleSet, UpperBonus};
pub use rules::{Event, Options};
pub use score_box::ScoreBox;
pub use solver::{Instructions, LastTurns, YahtzeeSolver};
pub use state::{ROLLS_IN_A_TURN, Yahtzee};
pub use view::{CardView, Offer, Row, View};
