//! The arithmetic of "Are the dice fair?".
#![cfg(test)]

use hotseat_store::{Fairness, Verdict};

#[test]
fn the_p_value_agrees_with_the_table_of_chi_squared() {
    for (chi_squared, p_value) in [(4.351_f64, 0.5), (11.070, 0.05), (20.515, 0.001)] {
        let expected = 100_000_000;
        let off = (chi_squared * f64::from(expected) / 2.0).sqrt().round() as u32;
        let counts = [expected + off, expected - off, expected, expected, expected, expected];
        let found = Fairness::of(counts).p_value.unwrap();
        assert!((found / p_value - 1.0).abs() < 0.002, "{found} for {p_value}");
    }
}

#[test]
fn the_verdict_follows_the_p_value_from_30_rolls_on() {
    for (counts, verdict) in [
        ([0; 6], Verdict::TooFew),
        ([29, 0, 0, 0, 0, 0], Verdict::TooFew),
        ([5; 6], Verdict::Fair),
        ([125, 75, 100, 100, 100, 100], Verdict::Unusual),
        ([30, 0, 0, 0, 0, 0], Verdict::Suspicious),
    ] {
        assert_eq!(Fairness::of(counts).verdict, verdict, "{counts:?}");
    }
}

#[test]
fn the_usual_range_is_about_two_deviations_wide_each_way_and_never_below_zero() {
    assert_eq!(Fairness::of([100; 6]).usual_range, [82, 118]);
    assert_eq!(Fairness::of([1; 6]).usual_range, [0, 3]);
}
