//! The rules in words, for the card that a game is played by.

use hotseat_games::yahtzee::{BoxView, CardView, Fit, Joker, Scores, Summed, View};

pub fn spelled(dice: usize) -> &'static str {
    if dice == 5 { "five" } else { "six" }
}

/// Scripts may rely on the wording of the six oldest cards, so those have sentences of their own.
fn of_an_old_card(key: &str) -> Option<&'static [&'static str]> {
    Some(match key {
        "three" => &["This short game has only Ones, Twos and Threes."],
        "three-in-order" => &["This short game has only Ones, Twos and Threes, in that order."],
        "yatzy" => &[
            "Pairs, Three and Four of a Kind score the matching dice. Full House and Chance score all.",
            "1 to 5 is a Small Straight, 15. 2 to 6 is a Large Straight, 20. Five alike score 50.",
        ],
        "official" | "free-joker" | "no-joker" => &[
            "Three of a Kind, Four of a Kind and Chance score all the dice. A Full House scores 25.",
            "Four in a row is a Small Straight, 30, and five a Large one, 40. Five alike score 50.",
        ],
        _ => return None,
    })
}

pub fn in_words(View { card, rows, .. }: &View) -> Vec<String> {
    let again = match card.rolls {
        1 => String::new(),
        2 => ", and roll any of them again once".into(),
        3 => ", and roll any of them again up to twice".into(),
        rolls => format!(", and roll any of them again up to {} times", rolls - 1),
    };
    let mut lines =
        vec![format!("Roll {} dice{again}. Then write them in one open box.", spelled(card.dice))];
    let old = card.key.and_then(of_an_old_card);
    if let Some(sentences) = old {
        let upper =
            "Ones to Sixes add up the dice of that face. Dice that do not fit a box score 0 in it.";
        lines.extend([upper].iter().chain(sentences).map(ToString::to_string));
    } else {
        lines.extend(rows.iter().map(|row| of_a_box(&row.rules)));
        lines.push("Dice that do not fit a box score 0 in it.".into());
        lines.extend(card.in_order.then(|| "The boxes are filled from the top down.".into()));
        lines.extend(
            card.saved_rolls.then(|| "Rolls that you do not use are saved for later turns.".into()),
        );
    }
    lines.extend(card.upper_bonus.map(|bonus| {
        let upper = if old.is_some() { "Ones to Sixes" } else { "the boxes that count one face" };
        format!("{} or more in {upper} earns a bonus of {}.", bonus.needs, bonus.points)
    }));
    lines.extend(match (card.extra, old) {
        (Some(extra), Some(_)) => Some(format!(
            "After a Yahtzee for 50, each further one earns {} and may be a joker.",
            extra.points
        )),
        _ => of_extras(card),
    });
    if card.key == Some("generala") {
        lines.push(
            "A Generala on the first roll scores as usual here, and does not win outright.".into(),
        );
    }
    lines.push("When the cards are full, the highest total wins.".into());
    lines
}

fn of_extras(card: &CardView) -> Option<String> {
    let (extra, name) = card.extra.zip(card.yahtzee_box.as_ref())?;
    let place = if extra.only_in_own_box { " in the box of its face" } else { "" };
    let joker = match extra.joker {
        Joker::None => "",
        Joker::Free => " Once the box of its face is filled, it fits any other.",
        Joker::Forced => {
            " It must go in the box of its face. Once that is filled, it fits any lower box."
        }
    };
    Some(format!("After a score in {name}, each further one earns {}{place}.{joker}", extra.points))
}

fn of_a_box(rules: &BoxView) -> String {
    let digits = |faces: &[_]| faces.iter().map(ToString::to_string).collect::<String>();
    let fit = match &rules.fit {
        Fit::Face { face } => return format!("{}: the sum of the {face}s.", rules.score_box),
        Fit::Any => "any dice".into(),
        Fit::Alike { groups } => {
            Vec::from_iter(groups.iter().map(u8::to_string)).join(" and ") + " alike"
        }
        Fit::Run { length } => format!("{length} in a row"),
        Fit::Faces { sets } => Vec::from_iter(sets.iter().map(|set| digits(set))).join(" or "),
    };
    let scores = match rules.scores {
        Scores::Fixed(points) => points.to_string(),
        Scores::Sum(Summed::All) => "the sum of all the dice".into(),
        Scores::Sum(Summed::Matching) => "the sum of those dice".into(),
    };
    let or_all = if rules.or_all_alike { ", or all alike," } else { "" };
    let plus = (rules.plus > 0).then(|| format!(" plus {}", rules.plus));
    let first = (rules.first_roll > 0)
        .then(|| format!(", and {} more on the first roll", rules.first_roll));
    format!(
        "{}: {fit}{or_all} score {scores}{}{}.",
        rules.score_box,
        plus.unwrap_or_default(),
        first.unwrap_or_default()
    )
}
