//! Random states to fit an estimate to. They are seeded, so a card always gets the same estimate.

use hotseat_engine::{DealRng, Seed};
use rand::RngExt;
use rustc_hash::FxHashSet;

use crate::yahtzee::Entry;
use crate::yahtzee::solver::model::Model;
use crate::yahtzee::solver::shape::State;
use crate::yahtzee::solver::table::NARROW;

/// Returns up to `count` vectors of states with `open` open boxes. No state is drawn twice, so where
/// there are few, the rare ones are among them.
pub(super) fn vectors(model: &Model, open: usize, count: usize) -> Vec<[State; NARROW]> {
    const TRIES: usize = 6;
    let (mut rng, mut seen) = (Seed(open as u64).deal_rng(), FxHashSet::default());
    let drawn = (0..TRIES * NARROW * count).map(|_| state(model, open, &mut rng));
    let states: Vec<_> =
        drawn.filter(|&it| seen.insert(model.key(it))).take(NARROW * count).collect();
    states.chunks(NARROW).map(|some| std::array::from_fn(|lane| some[lane % some.len()])).collect()
}

/// The states must go well beyond those of good play. The solver looks at bad moves too, and takes any
/// that the formula overrates for want of samples.
fn state(model: &Model, open: usize, rng: &mut DealRng) -> State {
    let card = model.card();
    // Some players fill the upper boxes early, and some late.
    let (mut boxes, upper_delay) = (Vec::from_iter(card.boxes()), rng.random_range(-700..=700));
    if !card.in_order {
        boxes.sort_by_cached_key(|it| {
            rng.random_range(0..1000) + it.face().map_or(0, |_| upper_delay)
        });
    }
    // The chance that a die counts in an upper box lies around what the bonus needs.
    let most: u16 = boxes.iter().filter_map(|it| Some(card.dice * it.face()?.pips())).sum();
    let for_the_bonus = f64::from(model.shape.needs) / f64::from(most.max(1));
    let hit = (for_the_bonus.clamp(0.3, 0.7) + rng.random_range(-0.4..0.4)).clamp(0.0, 1.0);
    boxes[..boxes.len() - open].iter().fold(model.empty, |state, score_box| {
        let points = match score_box.face() {
            Some(face) => {
                face.pips() * (0..card.dice).filter(|_| rng.random_bool(hit)).count() as u16
            }
            None => rng.random_range(0..2),
        };
        model.shape.after(state, score_box, Entry { points, yahtzee_bonus: 0 }).0
    })
}
