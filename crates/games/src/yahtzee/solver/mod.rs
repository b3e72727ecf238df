//! Computes, for any card, the expected points still to come with play for the highest mean score.
//!
//! # What is stored
//!
//! A table has one number for each column as it stands between two turns. A column's future depends
//! only on which boxes are filled, on the upper subtotal, on whether the Yahtzee box holds a score, and
//! on its saved rolls (see `shape`). Apart from the saved rolls, we split that into two indexes:
//!
//! - The *row* stands for the lower section (see `rows`).
//! - The *lane* stands for the upper section (see `lanes`). It is named after the lanes of a SIMD
//!   vector, because 16 neighbouring columns of a row are solved at once, one in each lane.
//!
//! Where a table of the whole card would be too large, `estimate` stands in for it until few boxes are
//! open. `values` chooses between the two.
//!
//! # In what order
//!
//! Every turn fills a box, so we solve the columns from the fullest to the empty one (`table`). For
//! each column we work backwards through one turn (`turn`):
//!
//! 1. An *ending* is a box to fill. Its value is its points plus the table's entry for the column
//!    that results.
//! 2. With no rolls left, a roll has the value of its best ending.
//! 3. A *keep* is the dice that the player does not roll again. Its value is the mean over the
//!    rolls that it can become.
//! 4. With a roll left, a roll has the value of its best keep, or of stopping if that is better.
//! 5. Steps 3 and 4 are repeated for each other reroll. The mean over the first roll is then the
//!    column's entry.
//!
//! For example, let Threes be the only open box, with no bonuses in play and one roll left. We
//! value the keep 333 by adding one die at a time:
//!
//! - The keep 3333 becomes 33333 on one face in six, so its value is (15 + 5 × 12) / 6 = 12.5.
//! - The keep 3335, or 333 with any other face but 3, has the value (12 + 5 × 9) / 6 = 9.5.
//! - So the keep 333 has the value (12.5 + 5 × 9.5) / 6 = 10.
//!
//! # Why it is fast
//!
//! - As in the example, we add one die at a time. A keep is then the mean of six values, rather
//!   than a weighted sum over up to 252 rolls.
//! - Filling a lower box changes the row but not the lane, so the 16 values that follow it are one
//!   vector load. Only the values after an upper box have to be fetched lane by lane.
//! - The 16 columns share their lower section, so the same lower boxes are open in all of them, and
//!   an extra Yahtzee earns the same bonus.
//! - The keeps and rolls of a turn are updated in place in one array. With five dice that is
//!   30 KB, about the size of the first-level cache.
//! - Rows with equally many boxes filled do not depend on each other, so they run in parallel.
//!
//! `advice` answers questions from the values. `contest` builds on them to play for the best chance of
//! winning rather than for points, and `parts` to say in which boxes the points will be scored.

mod advice;
mod breakdown;
mod contest;
mod distribution;
mod endings;
mod estimate;
mod lanes;
mod model;
mod moments;
mod multisets;
mod parts;
mod policy;
mod reach;
mod rows;
mod scoring;
mod shape;
mod shelf;
mod table;
mod turn;
mod values;
mod vector;
mod ways;

pub use advice::{LastTurns, YahtzeeSolver};
pub use breakdown::ByBox;
pub(super) use breakdown::Ending;
pub use shelf::{Shelf, use_shelf};
pub use vector::Instructions;
