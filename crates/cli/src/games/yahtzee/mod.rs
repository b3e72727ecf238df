//! Yahtzee in the console.

mod card;
mod dialogue;
mod plans;
mod rules;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use hotseat_engine::{Face, Game, Solver};
use hotseat_games::yahtzee::{LastTurns, Move, Yahtzee, YahtzeeSolver};
use serde_json::{Value, json};

use crate::console_game::{
    ConsoleGame, Finding, best_value, moves_by_value, opening, with_options,
};
use crate::dialogue::Dialogue;
use crate::failure::{Failure, wrong_call};
use crate::figures::{ESTIMATE_DECIMALS, SCORE_DECIMALS, rounded};

impl ConsoleGame for Yahtzee {
    fn dialogue() -> Box<dyn Dialogue> {
        Box::new(dialogue::YahtzeeDialogue::default())
    }

    fn solve_command() -> Command {
        with_options(Self::ID).about("The expected final total")
    }

    fn solve(flags: &ArgMatches) -> Result<Finding, Failure> {
        let game = opening::<Self>(flags)?;
        let (value, exact) = (best_value(&game, SCORE_DECIMALS), YahtzeeSolver::scale(&game).exact);
        let words = match exact {
            true => format!("With best play, the expected total is {value}."),
            false => format!("With best play, the expected total is an estimated {value:.0}."),
        };
        Ok(Finding { object: json!({"value": value, "exact": exact}), words })
    }

    fn advise_command() -> Command {
        let flag = |name, value, help| Arg::new(name).long(name).value_name(value).help(help);
        with_options(Self::ID).about("By the expected final total").args([
            flag("card", "BOXES", "The filled boxes, as in ones=3,yahtzee=50"),
            flag("opponent-card", "BOXES", "An opponent's filled boxes. Give it once for each")
                .action(ArgAction::Append),
            flag("dice", "FACES", "The dice, as in 11666").required(true),
            flag("rolls-left", "N", "With any saved rolls [default: as after a turn's first roll]")
                .value_parser(value_parser!(u8)),
        ])
    }

    fn to_advise_on(flags: &ArgMatches) -> Result<Self, Failure> {
        let card = opening::<Self>(flags)?.card().clone();
        let text = |name| flags.get_one::<String>(name).map_or("", String::as_str);
        let filled = boxes(text("card"))?;
        let dice = Face::parse_all(text("dice")).map_err(wrong_call)?;
        let rolls_left = flags.get_one("rolls-left").copied().unwrap_or(card.rolls() - 1);
        let mut game = Self::described(&card, &filled, &dice, rolls_left).map_err(wrong_call)?;
        let opponents = flags.get_many::<String>("opponent-card").into_iter().flatten();
        for (number, card) in (1..).zip(opponents) {
            let refused = |error| wrong_call(format!("opponent {number}: {error}"));
            game = game.with_opponent(&boxes(card)?).map_err(refused)?;
        }
        Ok(game)
    }

    fn advise(&self, solver: &YahtzeeSolver, memo: &mut LastTurns) -> Vec<(Move, Finding)> {
        moves_by_value(self, solver, memo, SCORE_DECIMALS)
    }

    /// Both bonuses are always named, and are 0 under rules that lack them.
    fn figures(&self, solver: &YahtzeeSolver, choice: &Move) -> Vec<(&'static str, Value)> {
        let (rules, card) = (self.card(), solver.expected_after(self, choice));
        let bonuses = [("upper-bonus", card.upper_bonus), ("yahtzee-bonus", card.yahtzee_bonus)];
        let boxes = rules.boxes().iter().map(|it| it.id.clone()).zip(card.boxes);
        let parts = boxes.chain(bonuses.map(|(key, points)| (key.into(), points)));
        let by_box = parts.map(|(key, points)| (key, rounded(points, SCORE_DECIMALS))).collect();
        let chance =
            rules.upper_bonus.map_or(0.0, |it| card.upper_bonus / f64::from(it.points.max(1)));
        vec![
            ("by_box", by_box),
            ("bonus_chance", rounded(chance.min(1.0), ESTIMATE_DECIMALS).into()),
        ]
    }
}

/// Reads a card such as `ones=3,yahtzee=50`.
fn boxes(card: &str) -> Result<Vec<(&str, u16)>, Failure> {
    let entries = card.split(',').filter(|entry| !entry.trim().is_empty());
    entries
        .map(|entry| {
            let parts = entry.split_once('=');
            let filled = parts.and_then(|(name, points)| Some((name, points.trim().parse().ok()?)));
            filled.ok_or_else(|| wrong_call(format!("{entry:?} is not like ones=3")))
        })
        .collect()
}
