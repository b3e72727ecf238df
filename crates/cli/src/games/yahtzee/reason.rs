//! Why one move of Yahtzee is better than another, in words and in figures.

use hotseat_engine::{Measure, Why};
use hotseat_games::yahtzee::{Cause, Part, Reason, Share};
use serde_json::{Map, Value, json};

use crate::console_game::compared;
use crate::figures::{ESTIMATE_DECIMALS, SCORE_DECIMALS, amount, percent, rounded};

pub fn in_words(why: &Why<Reason>) -> Vec<String> {
    let ([better, worse], reason) = (compared(why), &why.reason);
    let [high, low] = reason.bonus_chances.unwrap_or_default().map(percent);
    let cause = match reason.cause {
        Cause::UnderPar { score_box, points, by } => format!(
            "{points} in {score_box} is {by} short of par (three {score_box}), \
             and drops your chance of the bonus from {high} to {low}."
        ),
        Cause::MakesPar { score_box, points, by } => format!(
            "{points} in {score_box} {} par (three {score_box}), \
             and lifts your chance of the bonus from {low} to {high}.",
            if by == 0 { "makes".into() } else { format!("is {by} over") }
        ),
        Cause::UpperBonus => {
            format!(
                "Your chance of the upper bonus is {high} after {better}, but {low} after {worse}."
            )
        }
        Cause::ExtraYahtzees { means: [more, less] } => format!(
            "Once the Yahtzee box holds 50, each extra Yahtzee earns a bonus: on average {more:.1} after {better}, but {less:.1} after {worse}."
        ),
        Cause::Spends { score_box, points, later } => format!(
            "Using up {score_box} for {points} is a waste: after {better}, that box brings {later:.1} on average."
        ),
        Cause::Takes { score_box, points, later } => format!(
            "{points} in {score_box} is yours for sure, while after {worse} that box brings only {later:.1} on average."
        ),
        Cause::Aims { score_box, par, chances: [often, seldom] } => format!(
            "{better} ends this turn with {} in {score_box} {} of the time, and {worse} {}.",
            par.map_or("a score".into(), |par| format!("{par} or more")),
            percent(often),
            if seldom == 0.0 { "never".into() } else { format!("only {}", percent(seldom)) }
        ),
        Cause::Later { score_box, means: [more, less] } => format!(
            "The biggest difference is in {score_box}: on average it ends up with {more:.1} after {better}, but {less:.1} after {worse}."
        ),
        Cause::Steady { lead: None } => format!(
            "A huge score wins only once, like any other, so {better} goes for points that you can count on."
        ),
        Cause::Steady { lead: Some(lead) } => format!(
            "You are on course to win by about {lead:.0}, so you do not need a huge score, and {better} leaves less to luck."
        ),
        Cause::Bold { behind } => format!(
            "You are on course to lose by about {behind:.0}, so you need some big luck, and {better} leaves more room for it."
        ),
        Cause::Enough => format!(
            "It does not matter by how much you win, and {better} gets you enough points more often."
        ),
    };
    vec![cause, balance(why)]
}

fn balance(why: &Why<Reason>) -> String {
    let ([better, worse], gain) = (compared(why), why.better.value - why.worse.value);
    let points = amount(Measure::Points, gain);
    if matches!(why.reason.cause, Cause::Steady { .. } | Cause::Bold { .. } | Cause::Enough) {
        let [more, less] =
            [&why.better, &why.worse].map(|it| percent(it.forecast.chance.unwrap_or(0.0)));
        let cost =
            format!("It scores {points} {} on average", if gain < 0.0 { "less" } else { "more" });
        return match more == less {
            true => format!("{cost}, and wins a little more often than {worse}."),
            false => format!(
                "{cost}, and wins an estimated {more} of games, against {less} for {worse}."
            ),
        };
    }
    match why.reason.in_return {
        _ if why.reason.stops_early => {
            format!("You still have a roll to use, and {better} is {points} points better in all.")
        }
        Some(share) => format!(
            "{worse} does get {:.1} more in {}, but all in all it is {points} points worse.",
            -share.gain(),
            title(share.part)
        ),
        None => format!("All in all, {better} is {points} points better."),
    }
}

fn title(part: Part) -> &'static str {
    match part {
        Part::Box(score_box) => score_box.title(),
        Part::UpperBonus => "the upper bonus",
        Part::YahtzeeBonus => "the Yahtzee bonus",
    }
}

/// Both bonuses are always named, and are 0 under rules that lack them.
pub fn figures(reason: &Reason, of_better: bool) -> Vec<(&'static str, Value)> {
    let key = |part: Part| json!(part).as_str().unwrap_or_default().to_owned();
    let entry = |&Share { part, better, worse }: &Share| {
        (key(part), rounded(if of_better { better } else { worse }, SCORE_DECIMALS).into())
    };
    let mut by_box: Map<_, _> = reason.parts.iter().map(entry).collect();
    for bonus in [Part::UpperBonus, Part::YahtzeeBonus] {
        by_box.entry(key(bonus)).or_insert(0.0.into());
    }
    let chance = reason.bonus_chances.unwrap_or_default()[usize::from(!of_better)];
    vec![("by_box", by_box.into()), ("bonus_chance", rounded(chance, ESTIMATE_DECIMALS).into())]
}
