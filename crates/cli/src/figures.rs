//! The coach's numbers in words, in each game's own units.

use hotseat_engine::{Appraisal, Measure};

pub const CHANCE_DECIMALS: i32 = 9;
pub const ESTIMATE_DECIMALS: i32 = 6;
pub const SCORE_DECIMALS: i32 = 4;

/// Rounds a value, so that the output does not show floating-point noise.
pub fn rounded(value: f64, decimals: i32) -> f64 {
    (value * 10_f64.powi(decimals)).round() / 10_f64.powi(decimals)
}

pub fn percent(chance: f64) -> String {
    format!("{:.1}%", 100.0 * chance)
}

pub fn value(measure: Measure, value: f64) -> String {
    match measure {
        Measure::Chance => percent(value),
        Measure::Outcome if value == 0.0 => "draw".into(),
        Measure::Outcome => if value > 0.0 { "win" } else { "loss" }.into(),
        Measure::Points => format!("{value:.1}"),
    }
}

/// Formats the size of a difference between values. A small one gets more decimals, so that it does
/// not show as 0.0.
pub fn amount(measure: Measure, amount: f64) -> String {
    let (shown, unit) = match measure {
        Measure::Chance => (100.0 * amount, "%"),
        Measure::Outcome | Measure::Points => (amount, ""),
    };
    let decimals = match shown.abs() {
        _ if measure == Measure::Outcome => 0,
        size if (0.0005..0.01).contains(&size) => 3,
        size if (0.01..0.1).contains(&size) => 2,
        _ => 1,
    };
    format!("{:.decimals$}{unit}", shown.abs())
}

pub fn mean_loss(measure: Measure, loss: f64) -> String {
    match measure {
        Measure::Chance => format!("{:.2}%", 100.0 * loss),
        Measure::Outcome | Measure::Points => format!("{loss:.2}"),
    }
}

pub fn signed(measure: Measure, change: f64) -> String {
    let size = amount(measure, change);
    let nothing = !size.contains(|c| matches!(c, '1'..='9'));
    let sign = if change < 0.0 { "-" } else { "+" };
    if nothing { size } else { format!("{sign}{size}") }
}

/// Formats a move's value: `62.0% to win`, `wins in 4 moves` or `265.1 expected`.
pub fn expectation(measure: Measure, appraisal: &Appraisal) -> String {
    let shown = value(measure, appraisal.value);
    match (measure, appraisal.forecast.moves) {
        (Measure::Chance, _) => format!("{shown} to win"),
        (Measure::Points, _) => format!("{shown} expected"),
        (Measure::Outcome, None) => "holds the draw".into(),
        (Measure::Outcome, Some(moves)) => {
            let verb = if appraisal.value > 0.0 { "wins" } else { "loses" };
            format!("{verb} in {moves} {}", if moves == 1 { "move" } else { "moves" })
        }
    }
}
