//! The value of a position, for `N` columns at once.

use std::ops::Add;

use super::vector::Vector;

/// `K` expected values in each of `N` lanes. Positions are compared by the first of them alone.
///
/// For a score `X` they are its raw moments: the means of `X`, `X²` and `X³`. Play for points needs
/// only the first. `contest` also uses this type to carry an appeal and a chance of winning,
/// `policy` a value and the ending that has it, and `reach` a probability.
#[derive(Debug, Clone, Copy)]
#[repr(transparent)]
pub(super) struct Moments<const N: usize, const K: usize = 1>(pub [Vector<N>; K]);

impl<const N: usize, const K: usize> Moments<N, K> {
    /// The value of a box that may not be chosen. It is minus infinity, so `max` never prefers it.
    pub const CLOSED: Self = Self([Vector([f32::NEG_INFINITY; N]); K]);
    pub const ZERO: Self = Self([Vector([0.0; N]); K]);

    /// Like `array::from_fn`, which the compiler does not always inline when the closure is large.
    #[inline(always)]
    fn by_part(part: impl Fn(usize) -> Vector<N>) -> Self {
        let mut value = Self::ZERO;
        for k in 0..K {
            value.0[k] = part(k);
        }
        value
    }

    /// The value by which positions are compared, without the others.
    #[inline(always)]
    pub fn first(self) -> Moments<N> {
        Moments([self.0[0]])
    }

    /// In each lane, returns all `K` values of whichever side has the greater first value.
    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        if K == 3 && cfg!(target_arch = "x86_64") {
            return Self::by_part(
                #[inline(always)]
                |k| self.0[0].if_greater_by_fours(other.0[0], self.0[k], other.0[k]),
            );
        }
        let mut best = other;
        for k in 1..K {
            best.0[k] = self.0[0].if_greater(other.0[0], self.0[k], other.0[k]);
        }
        best.0[0] = self.0[0].max(other.0[0]);
        best
    }

    /// `open` in the lanes where `self` is not [`Moments::CLOSED`], and `closed` in the others.
    #[inline(always)]
    pub fn choose(self, open: Self, closed: Self) -> Self {
        Self::by_part(
            #[inline(always)]
            |k| self.0[0].if_greater(Self::CLOSED.0[0], open.0[k], closed.0[k]),
        )
    }

    #[inline(always)]
    pub fn times(self, chance: f32) -> Self {
        Self::by_part(
            #[inline(always)]
            |k| self.0[k] * Vector::splat(chance),
        )
    }

    /// Returns the moments of `X + points`, given those of `X`, by the binomial theorem. Of just
    /// two values, the second is no moment, and stays as it is.
    #[inline(always)]
    pub fn plus(self, points: Vector<N>) -> Self {
        const { assert!(K <= 3) };
        let (mean, three) = (self.0[0], Vector::splat(3.0));
        Self::by_part(
            #[inline(always)]
            |k| match k {
                0 => mean + points,
                1 if K == 2 => self.0[k],
                1 => self.0[k] + points * (mean + mean + points),
                _ => {
                    self.0[k] + points * (three * self.0[k - 1] + points * (three * mean + points))
                }
            },
        )
    }
}

impl<const K: usize> Moments<1, K> {
    pub fn of(parts: [f32; K]) -> Self {
        Self(parts.map(Vector::splat))
    }

    pub fn parts(self) -> [f32; K] {
        self.0.map(|part| part.0[0])
    }
}

impl<const N: usize, const K: usize> Add for Moments<N, K> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::by_part(
            #[inline(always)]
            |k| self.0[k] + other.0[k],
        )
    }
}
