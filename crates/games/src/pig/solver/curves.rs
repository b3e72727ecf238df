//! How many turns a player needs for each number of points, whatever the others do.

/// A curve ends after this many turns. By then a player has all but surely reached any target.
pub(super) const TURNS: usize = 96;
pub(super) const SIXTH: f64 = 1.0 / 6.0;
/// What reaching the target one turn later is worth to a steady player. It is so near 1 that they
/// all but minimise their mean number of turns.
const PATIENCE: f64 = 0.995;
const SETTLED: f64 = 1e-9;

/// The chance of being still short of the target after 0 turns, after 1 turn, and so on.
pub(super) type Curve = [f64; TURNS + 1];

/// Given the value of banking each turn total below the one that wins, returns the value of rolling
/// at each, with the better of the two moves taken from then on. A win has the value 1, and a 1 on
/// the die is the same as banking 0.
pub(super) fn values_of_rolling(banking: &[f64]) -> Vec<f64> {
    let (mut rolling, mut best) = (vec![0.0; banking.len()], vec![1.0; banking.len() + 6]);
    for total in (0..banking.len()).rev() {
        let next = &best[total + 2..total + 7];
        rolling[total] = next.iter().rev().fold(banking[0], |sum, value| sum + value) * SIXTH;
        best[total] = rolling[total].max(banking[total]);
    }
    rolling
}

/// Given those values, returns the chance that a turn ends by banking each total, if it rolls at
/// `first` and then always takes the better move. The rest of the chance is that of winning.
pub(super) fn endings(banking: &[f64], rolling: &[f64], first: usize) -> Vec<f64> {
    let (mut banked, mut reached) = (vec![0.0; banking.len()], vec![0.0; banking.len() + 6]);
    reached[first] = 1.0;
    for total in first..banking.len() {
        let chance = reached[total];
        if total > first && banking[total] > rolling[total] {
            banked[total] += chance;
        } else {
            banked[0] += chance * SIXTH;
            reached[total + 2..total + 7].iter_mut().for_each(|it| *it += chance * SIXTH);
        }
    }
    banked
}

/// Builds the curve for each number of points up to `target`. `short` gives one point of a curve,
/// from the points needed, the turns, and the curves so far.
fn curves(target: usize, mut short: impl FnMut(usize, usize, &[Curve]) -> f64) -> Vec<Curve> {
    let mut curves = vec![[0.0; TURNS + 1]; target + 1];
    for needed in 1..=target {
        curves[needed][0] = 1.0;
        for turns in 1..TURNS {
            curves[needed][turns] = short(needed, turns, &curves);
        }
    }
    curves
}

/// The curves of a player who knows how many turns are left, and takes any risk to finish in them.
pub(super) fn daring(target: usize) -> Vec<Curve> {
    curves(target, |needed, turns, curves| {
        let in_time = curves[1..=needed].iter().rev().map(|curve| 1.0 - curve[turns - 1]);
        1.0 - values_of_rolling(&in_time.collect::<Vec<_>>())[0]
    })
}

/// The curves of a player who ignores the others, and holds at about 20.
pub(super) fn steady(target: usize) -> Vec<Curve> {
    // By the points needed: the worth of being about to begin a turn, and how that turn ends.
    let (mut worth, mut turn_endings) = (vec![1.0], vec![Vec::new()]);
    for needed in 1..=target {
        worth.push(worth[needed - 1]);
        // A 1 leads back to the same number of points, so its worth depends on itself.
        loop {
            let banking: Vec<_> = worth[1..].iter().rev().map(|it| PATIENCE * it).collect();
            let rolling = values_of_rolling(&banking);
            if (rolling[0] - std::mem::replace(&mut worth[needed], rolling[0])).abs() < SETTLED {
                break turn_endings.push(endings(&banking, &rolling, 0));
            }
        }
    }
    curves(target, |needed, turns, curves| {
        let later = curves[1..=needed].iter().rev().map(|curve| curve[turns - 1]);
        later.zip(&turn_endings[needed]).map(|(short, chance)| short * chance).sum()
    })
}
