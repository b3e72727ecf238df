//! The rules in words, for the rule set that a game is played by.

use hotseat_games::yahtzee::{RuleSet, View};

pub fn in_words(view: &View) -> Vec<String> {
    let mut lines = vec![
        "Roll five dice, and roll any of them again up to twice. Then write them in one open box.",
        "Ones to Sixes add up the dice of that face. Dice that do not fit a box score 0 in it.",
    ];
    lines.extend_from_slice(match view.rules {
        RuleSet::Three => &["This short game has only Ones, Twos and Threes."],
        RuleSet::ThreeInOrder => &["This short game has only Ones, Twos and Threes, in that order."],
        RuleSet::Yatzy => &[
            "Pairs, Three and Four of a Kind score the matching dice. Full House and Chance score all.",
            "1 to 5 is a Small Straight, 15. 2 to 6 is a Large Straight, 20. Five alike score 50.",
        ],
        RuleSet::Official | RuleSet::FreeJoker | RuleSet::NoJoker => &[
            "Three of a Kind, Four of a Kind and Chance score all the dice. A Full House scores 25.",
            "Four in a row is a Small Straight, 30, and five a Large one, 40. Five alike score 50.",
        ],
    });
    let upper = view.upper_bonus.map(|bonus| {
        format!("{} or more in Ones to Sixes earns a bonus of {}.", bonus.needs, bonus.points)
    });
    let extra = view.yahtzee_bonus.map(|points| {
        format!("After a Yahtzee for 50, each further one earns {points} and may be a joker.")
    });
    let end = "When the cards are full, the highest total wins.".into();
    lines.into_iter().map(String::from).chain(upper).chain(extra).chain([end]).collect()
}
