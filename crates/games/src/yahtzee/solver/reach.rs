//! Computes the *reach* of a column with few open boxes: for each `n`, the exact chance of gaining at
//! least `n` more points, for a player whose only aim is to gain that many.
//!
//! Here the lanes of a vector hold 16 such *aims* for one column, rather than 16 columns. A column is
//! solved when it is first asked for, along with those that can follow it, and is then cached.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::model::{Key, Model};
use super::moments::Moments;
use super::multisets::Sheet;
use super::shape::State;
use super::table::WIDE;
use super::ways::{BoxKinds, Way, Ways};
use crate::yahtzee::Column;

/// We stop trying higher gains once the chance has fallen to this, and count the rest as 0.
const HOPELESS: f32 = 1e-6;

/// Entry `n` is the best chance of gaining at least `n` more points. The last is 0.
#[derive(Clone)]
pub(super) struct Reach(Arc<[f32]>);

impl Reach {
    pub fn at_least(&self, gain: i32) -> f32 {
        self.0.get(gain.max(0) as usize).copied().unwrap_or(0.0)
    }

    /// Returns the chance of gaining exactly 0, 1, 2 and so on, as differences between entries.
    /// This is an approximation, because each entry assumes a different strategy.
    pub fn gains(&self) -> impl Iterator<Item = f32> {
        self.0.iter().zip(&self.0[1..]).map(|(this, next)| this - next)
    }
}

/// A column's reach for each number of saved rolls that it can have.
type BySaved = Arc<[Reach]>;

#[derive(Default)]
pub(super) struct Reaches {
    known: RwLock<FxHashMap<Key, BySaved>>,
    bytes: AtomicUsize,
}

impl Reaches {
    /// Past this, the cache is emptied.
    const MOST_BYTES: usize = 32 << 20;

    pub fn bytes(&self) -> usize {
        self.bytes.load(Ordering::Relaxed)
    }

    /// `column` gives a column in that state, if it has yet to be solved.
    pub fn of(
        &self,
        model: &Model,
        kinds: &[BoxKinds],
        state: State,
        column: &dyn Fn() -> Column,
    ) -> BySaved {
        let key = model.key(state);
        let known = self.known.read().unwrap_or_else(PoisonError::into_inner).get(&key).cloned();
        known.unwrap_or_else(|| {
            let (column, shape) = (column(), &model.shape);
            let ways = Ways::of(kinds, &column);
            let after = |&Way { index, entry }: &Way| {
                let score_box = &model.card().boxes()[index];
                let (next, gained) = shape.after(state, score_box, entry);
                (gained.into(), self.of(model, kinds, next, &|| column.with(score_box, entry)))
            };
            let afters: Vec<_> = ways.all.iter().map(after).collect();
            let reaches = solve(model, kinds, &ways, &afters, model.most_saved(state));
            self.keep(key, &reaches);
            reaches
        })
    }

    fn keep(&self, key: Key, reaches: &BySaved) {
        let mut known = self.known.write().unwrap_or_else(PoisonError::into_inner);
        let bytes = reaches.iter().map(|reach| size_of_val(&*reach.0)).sum();
        if self.bytes.fetch_add(bytes, Ordering::Relaxed) > Self::MOST_BYTES {
            known.clear();
            self.bytes.store(bytes, Ordering::Relaxed);
        }
        known.insert(key, Arc::clone(reaches));
    }
}

/// The aims at which the chance after some way falls. Only there can the column's own chance fall, so
/// with Sixes alone open, six aims stand for all thirty-one.
fn steps(afters: &[(i32, BySaved)]) -> Vec<i32> {
    let mut falls = Vec::new();
    for (gained, reaches) in afters {
        for Reach(chances) in &**reaches {
            let first = *gained as usize + 1;
            falls.resize(falls.len().max(first + chances.len()), false);
            for ((falls, this), next) in
                falls[first..].iter_mut().zip(&**chances).zip(&chances[1..])
            {
                *falls |= this != next;
            }
        }
    }
    (0..).zip(falls).filter_map(|(aim, falls)| falls.then_some(aim)).collect()
}

/// `afters` has what each way gains, and the reach of the column that it leaves. This is never inlined,
/// so that its sheet stays out of the recursion's stack frames.
#[inline(never)]
fn solve(
    model: &Model,
    kinds: &[BoxKinds],
    ways: &Ways,
    afters: &[(i32, BySaved)],
    most_saved: usize,
) -> BySaved {
    let mut chances = vec![vec![1.0]; most_saved + 1];
    let mut values =
        vec![Moments::<WIDE>::ZERO; afters.len() * model.turn.endings_needed(most_saved)];
    model.shape.instructions.run(
        #[inline(always)]
        || {
            let mut sheet = Sheet::BLANK;
            for aims in steps(afters).chunks(WIDE) {
                for (saved, values) in values.chunks_mut(afters.len()).enumerate() {
                    for (value, (gained, reaches)) in values.iter_mut().zip(afters) {
                        for (aim, lane) in aims.iter().zip(&mut value.0[0].0) {
                            *lane = reaches[saved].at_least(aim - gained);
                        }
                    }
                }
                model.turn.values(
                    &mut sheet,
                    most_saved,
                    #[inline(always)]
                    |stop, sheet| ways.score_rolls(kinds, &values, stop, sheet),
                    #[inline(always)]
                    |saved, value| {
                        let chances = &mut chances[saved];
                        for (&aim, chance) in aims.iter().zip(value.0[0].0) {
                            chances.resize(aim as usize, chances[chances.len() - 1]);
                            chances.push(chance);
                        }
                    },
                );
                // More rolls never lower a chance, so the last list is the longest to stay hopeful.
                if chances[most_saved].last() <= Some(&HOPELESS) {
                    break;
                }
            }
        },
    );
    chances.into_iter().map(|it| Reach(it.into_iter().chain([0.0]).collect())).collect()
}
