//! SIMD vectors, and the choice of instruction set at run time.

#[cfg(target_feature = "simd128")]
use std::arch::wasm32 as wasm;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{__m128, _mm_and_ps, _mm_andnot_ps, _mm_cmpgt_ps, _mm_or_ps};
use std::array::from_fn;
use std::ops::{Add, Mul, Sub};

/// `N` numbers, each in its own *lane*. It is a plain array: the compiler turns loops over it into
/// whichever vector instructions are enabled.
#[derive(Debug, Clone, Copy)]
#[repr(transparent)]
pub(super) struct Vector<const N: usize>(pub [f32; N]);

/// On the target that is named, returns what some instructions make of each four lanes of their inputs.
/// It is for where the compiler does not find the vector instructions by itself.
macro_rules! by_fours {
    ($target:meta; $($name:ident = $input:expr),+ => $instruction:expr) => {
        #[cfg($target)]
        if N.is_multiple_of(4) {
            let mut lanes = [0.0; N];
            for (at, four) in lanes.as_chunks_mut::<4>().0.iter_mut().enumerate() {
                $(let $name = bytemuck::cast($input.0.as_chunks::<4>().0[at]);)+
                *four = bytemuck::cast($instruction);
            }
            return Vector(lanes);
        }
    };
}

impl<const N: usize> Vector<N> {
    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        Self([value; N])
    }

    #[inline(always)]
    pub fn load(values: &[f32]) -> Self {
        Self(*values.first_chunk().expect("rows are padded to whole vectors"))
    }

    /// One instruction, unlike `f32::max`, which has to look out for NaN.
    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        by_fours!(target_feature = "simd128"; a = self, b = other => wasm::f32x4_pmax(b, a));
        Self(from_fn(|i| if self.0[i] > other.0[i] { self.0[i] } else { other.0[i] }))
    }

    /// `more` in the lanes where `self` is greater than `other`, and `otherwise` in the rest.
    #[inline(always)]
    pub fn if_greater(self, other: Self, more: Self, otherwise: Self) -> Self {
        by_fours!(
            target_feature = "simd128"; a = self, b = other, c = more, d = otherwise =>
            wasm::v128_bitselect(c, d, wasm::f32x4_gt(a, b))
        );
        Self(from_fn(|i| if self.0[i] > other.0[i] { more.0[i] } else { otherwise.0[i] }))
    }

    /// `same` in the lanes where `self` equals `other`, and `otherwise` in the rest.
    #[inline(always)]
    pub fn if_equal(self, other: Self, same: Self, otherwise: Self) -> Self {
        by_fours!(
            target_feature = "simd128"; a = self, b = other, c = same, d = otherwise =>
            wasm::v128_bitselect(c, d, wasm::f32x4_eq(a, b))
        );
        Self(from_fn(|i| if self.0[i] == other.0[i] { same.0[i] } else { otherwise.0[i] }))
    }

    /// [`Vector::if_greater`] for where three values follow one comparison, which x86 would otherwise
    /// get lane by lane.
    #[inline(always)]
    pub fn if_greater_by_fours(self, other: Self, more: Self, otherwise: Self) -> Self {
        by_fours!(
            target_arch = "x86_64"; a = self, b = other, c = more, d = otherwise =>
            if_greater_by_sse(a, b, c, d)
        );
        self.if_greater(other, more, otherwise)
    }
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
#[expect(unsafe_code)]
fn if_greater_by_sse(a: __m128, b: __m128, more: __m128, otherwise: __m128) -> __m128 {
    // SAFETY: These need only SSE, which every x86-64 processor has.
    unsafe {
        let is_greater = _mm_cmpgt_ps(a, b);
        _mm_or_ps(_mm_and_ps(is_greater, more), _mm_andnot_ps(is_greater, otherwise))
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident $of_four:ident),+) => {$(
        impl<const N: usize> $trait for Vector<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                by_fours!(target_feature = "simd128"; a = self, b = other => wasm::$of_four(a, b));
                Self(from_fn(|i| self.0[i].$method(other.0[i])))
            }
        }
    )+};
}

operators!(Add add f32x4_add, Sub sub f32x4_sub, Mul mul f32x4_mul);

/// A set of vector instructions. We choose one at run time, because the same installer has to work
/// on every processor.
#[derive(Debug, Clone, Copy)]
pub enum Instructions {
    /// What every processor of the target has: SSE2 on x86-64, and NEON on 64-bit Arm.
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(pulp::x86::V3),
    #[cfg(target_arch = "x86_64")]
    Avx512(pulp::x86::V4),
}

impl Instructions {
    /// Returns the sets that this machine supports, the widest last.
    pub fn available() -> impl Iterator<Item = Self> {
        [
            Some(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            pulp::x86::V3::try_new().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            pulp::x86::V4::try_new().map(Self::Avx512),
        ]
        .into_iter()
        .flatten()
    }

    /// Runs `work` with these instructions enabled. Only inlined code is compiled for them, so
    /// `work` and everything that it calls in its inner loops must be `#[inline(always)]`.
    #[inline(always)]
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        match self {
            Self::Portable => work(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(cpu) => cpu.vectorize(work),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(cpu) => cpu.vectorize(work),
        }
    }
}
