//! Linear regression of several targets on the same sparse features.

/// Pulls each weight slightly towards an earlier one. A feature that the samples say little about then
/// keeps that weight, and cannot run wild.
const RIDGE: f64 = 0.05;

pub(super) struct LeastSquares {
    features: usize,
    targets: usize,
    /// The normal equations. Each feature has a row: its products with every feature, and then with
    /// every target, summed over the samples.
    rows: Vec<Vec<f64>>,
}

/// For each feature, its weight in each target.
pub(super) struct Weights {
    targets: usize,
    all: Vec<f32>,
}

impl LeastSquares {
    pub fn new(features: usize, targets: usize) -> Self {
        Self { features, targets, rows: vec![vec![0.0; features + targets]; features] }
    }

    pub fn add(&mut self, features: &[(u16, f32)], targets: &[f32]) {
        for &(index, value) in features {
            let (products, sums) = self.rows[usize::from(index)].split_at_mut(self.features);
            for &(other, by) in features {
                products[usize::from(other)] += f64::from(value) * f64::from(by);
            }
            for (sum, &target) in sums.iter_mut().zip(targets) {
                *sum += f64::from(value) * f64::from(target);
            }
        }
    }

    /// By Gauss-Jordan elimination. The ridge makes the matrix positive definite, so it needs no pivoting.
    pub fn solve(mut self, earlier: &Weights) -> Weights {
        for (row, earlier) in self.rows.iter_mut().zip(earlier.all.chunks(earlier.targets)) {
            for (sum, &weight) in row[self.features..].iter_mut().zip(earlier) {
                *sum += RIDGE * f64::from(weight);
            }
        }
        for index in 0..self.features {
            let mut pivot = std::mem::take(&mut self.rows[index]);
            pivot[index] += RIDGE;
            let scale = pivot[index].recip();
            pivot.iter_mut().for_each(|value| *value *= scale);
            for row in self.rows.iter_mut().filter(|row| !row.is_empty()) {
                let times = row[index];
                for (value, of_pivot) in row[index..].iter_mut().zip(&pivot[index..]) {
                    *value -= times * of_pivot;
                }
            }
            self.rows[index] = pivot;
        }
        let weights = self.rows.iter().flat_map(|row| &row[self.features..]);
        Weights { targets: self.targets, all: weights.map(|&weight| weight as f32).collect() }
    }
}

impl Weights {
    pub fn zero(features: usize, targets: usize) -> Self {
        Self { targets, all: vec![0.0; features * targets] }
    }

    /// Writes the estimate of each target from `first` on.
    #[inline(always)]
    pub fn apply(&self, features: &[(u16, f32)], first: usize, estimates: &mut [f32]) {
        estimates.fill(0.0);
        for &(index, value) in features {
            let weights = &self.all[usize::from(index) * self.targets..][first..self.targets];
            for (estimate, weight) in estimates.iter_mut().zip(weights) {
                *estimate += value * weight;
            }
        }
    }
}
