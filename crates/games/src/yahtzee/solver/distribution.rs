//! The distribution of a column's final score, and the chance that it beats the other columns.

use std::sync::LazyLock;

use super::reach::Reach;

pub(super) enum ScoreDistribution {
    /// A column in the closing rounds: its total so far, and its chances of gaining more.
    Closing { total: i32, reach: Reach },
    /// A column earlier in the game: its total so far, and a smooth curve of its points to come.
    Open { total: f32, curve: Curve },
}

/// A shifted log-normal distribution: a floor plus `scale * exp(shape * z)` for a standard normal
/// `z`.
#[derive(Clone, Copy)]
pub(super) struct Curve {
    pub mean: f32,
    pub variance: f32,
    /// How far the mean is above the floor.
    above: f32,
    scale: f32,
    shape: f32,
    /// How far the first sample is above the floor, and by what factor each next one is further.
    first: f32,
    growth: f32,
}

/// A log-normal curve always has a positive skew, so we raise any smaller skew to this.
const LEAST_SKEW: f32 = 0.02;
/// Scales the curve's standard deviation. Much of the variance of real scores comes from rare
/// events, so without this the curve would make a lead look less safe than it is. The value is
/// fitted to the results of simulated games.
const NARROWING: f32 = 0.96;
/// The values of `z` at which a curve is sampled: `SAMPLES` of them, `GAP` apart, around 0.
const SAMPLES: usize = 17;
const GAP: f32 = 0.5;
const FIRST_SAMPLE: f32 = -GAP * (SAMPLES / 2) as f32;

/// The standard normal density at each sample, scaled so that the weights add up to 1.
static WEIGHTS: LazyLock<[f32; SAMPLES]> = LazyLock::new(|| {
    let density: [_; SAMPLES] =
        std::array::from_fn(|index| (-(FIRST_SAMPLE + GAP * index as f32).powi(2) / 2.0).exp());
    density.map(|weight| weight / density.iter().sum::<f32>())
});

impl Curve {
    /// Fits a curve to the first three moments of a column's points to come.
    pub fn fit([mean, square, cube]: [f32; 3]) -> Self {
        let variance = square - mean * mean;
        let deviation = variance.max(1.0).sqrt();
        Self::new(
            mean,
            variance,
            (cube - mean * (3.0 * square - 2.0 * mean * mean)) / deviation.powi(3),
        )
    }

    /// The curve has that mean and skew, and its deviation is scaled by [`NARROWING`].
    pub fn new(mean: f32, variance: f32, skew: f32) -> Self {
        let deviation = variance.max(1.0).sqrt();
        // `ratio` is `deviation / (mean - floor)`. For a log-normal curve
        // `ratio³ + 3 ratio = skew`, and this is the real root of that cubic.
        let ratio = 2.0 * ((skew.max(LEAST_SKEW) / 2.0).asinh() / 3.0).sinh();
        let above = NARROWING * deviation / ratio;
        let (scale, shape) = (above / (1.0 + ratio * ratio).sqrt(), (ratio * ratio).ln_1p().sqrt());
        let (first, growth) = (scale * (shape * FIRST_SAMPLE).exp(), (shape * GAP).exp());
        Self { mean, variance, above, scale, shape, first, growth }
    }

    /// The lowest final score of a column that has `total` so far.
    fn floor(&self, total: f32) -> f32 {
        total + self.mean - self.above
    }

    fn below(&self, total: f32, score: f32) -> f32 {
        if score <= self.floor(total) {
            return 0.0;
        }
        let z = ((score - self.floor(total)) / self.scale).ln() / self.shape;
        // This approximates the normal distribution function to within 0.0002 (Page, 1977).
        1.0 / (1.0 + (-z * (1.5976 + 0.070566 * z * z)).exp())
    }
}

impl ScoreDistribution {
    /// The chance of finishing below `score`, with a tie counted as half.
    fn below(&self, score: i32) -> f32 {
        match self {
            Self::Closing { total, reach } => {
                1.0 - (reach.at_least(score - total) + reach.at_least(score - total + 1)) / 2.0
            }
            Self::Open { total, curve } => curve.below(*total, score as f32),
        }
    }

    /// Returns the chance that this column beats all the rivals that set `bar`.
    pub fn chance_to_clear(&self, bar: &Bar) -> f32 {
        match self {
            Self::Closing { total, reach } => {
                debug_assert_eq!(bar.step, 1.0, "all columns begin the closing rounds together");
                let at_each_score = bar.chances.get(*total as usize..).unwrap_or_default();
                let mut gains = reach.gains();
                let unsure = at_each_score.iter().zip(&mut gains).map(|([it, _], p)| p * it).sum();
                gains.fold(unsure, |sum, p| sum + p)
            }
            Self::Open { total, curve } => {
                let (floor, mut above) = (curve.floor(*total), curve.first);
                let sample = |weight: &f32| {
                    let score = floor + above;
                    above *= curve.growth;
                    weight * bar.at(score)
                };
                WEIGHTS.iter().map(sample).sum()
            }
        }
    }
}

/// The *bar* that a card has to clear in order to win: for each final score, the chance that it
/// beats every rival's.
pub(super) struct Bar {
    step: f32,
    /// Entry `i` has the chance for the score `i * step`, and how much it rises until the next
    /// entry. The last entry is a sure win, and stands for all higher scores.
    chances: Vec<[f32; 2]>,
}

impl Bar {
    pub fn set_by<'a>(rivals: impl Iterator<Item = &'a ScoreDistribution> + Clone) -> Self {
        const ALL_BUT_SURE: f32 = 1.0 - 1e-5;
        const BEYOND_ANY_CARD: i32 = u16::MAX as i32;
        let smooth = rivals.clone().all(|rival| matches!(rival, ScoreDistribution::Open { .. }));
        let (step, mut chances) = (if smooth { 3 } else { 1 }, Vec::with_capacity(512));
        for score in (0..BEYOND_ANY_CARD).step_by(step) {
            let chance: f32 = rivals.clone().map(|rival| rival.below(score)).product();
            chances.push(chance);
            if chance > ALL_BUT_SURE {
                break;
            }
        }
        let rises = chances.windows(2).map(|pair| [pair[0], pair[1] - pair[0]]);
        Self { step: step as f32, chances: rises.chain([[1.0, 0.0]]).collect() }
    }

    fn at(&self, score: f32) -> f32 {
        let place = score.max(0.0) / self.step;
        let index = place as u16;
        let [chance, rise] = self.chances[usize::from(index).min(self.chances.len() - 1)];
        chance + rise * (place - f32::from(index))
    }
}
