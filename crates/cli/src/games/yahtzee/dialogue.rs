//! Yahtzee's dialogue. Scripts rely on it byte for byte: see the transcripts among the tests.

use hotseat_engine::{Match, Position, Seat};
use hotseat_games::yahtzee::{Event, Move, Offer, Roll, Row, View, Yahtzee};
use serde_json::{Map, Value, json};

use super::{card, plans, rules};
use crate::dialogue::{
    Dialogue, Question, downcast, mention, mover_tag, player, say_winners, tag, view,
};
use crate::output::{Output, STRONG, paint};

/// In the console a player says "stop rolling" before choosing a box. The rules know no such move,
/// so the dialogue keeps track of it.
#[derive(Default, PartialEq)]
enum Stop {
    #[default]
    NotSaid,
    Said,
    TakenBack,
}

#[derive(Default)]
pub struct YahtzeeDialogue {
    stop: Stop,
}

impl YahtzeeDialogue {
    fn done_rolling(&self, view: &View) -> bool {
        self.stop == Stop::Said || view.rolls_left == 0
    }
}

/// The boxes that may take the dice, with their numbers.
fn allowed(view: &View) -> impl Iterator<Item = (usize, &Row)> {
    (1..).zip(&view.rows).filter(|(_, row)| matches!(row.offer, Some(Offer::Allowed(_))))
}

/// Whether the next move to redo scores a box while rolls are left, which means that the player had
/// stopped rolling.
fn undid_a_stop(game: &Match) -> bool {
    let view = view::<Yahtzee>(game.position());
    let undone = game.position_after(game.record().cursor + 1).map(downcast::<Yahtzee>);
    let scored = matches!(undone, Some((_, [Event::Scored { .. }, ..])));
    scored && !view.card.in_order && view.rolls_left > 0
}

fn dice_line(roll: Roll) -> String {
    let dice = (1..).zip(roll.iter()).map(|(die, face)| format!(" D{die}:{}", paint(STRONG, face)));
    format!("Dice:{}", dice.collect::<String>())
}

fn say_dice(game: &Match, out: &mut Output) {
    if let Some(roll) = view::<Yahtzee>(game.position()).roll {
        out.say(mover_tag(game) + &dice_line(roll));
    }
}

impl Dialogue for YahtzeeDialogue {
    fn moves(&self) -> &'static [&'static str] {
        &[
            "D1 D2 D4, or 124: roll the dice in those positions again.",
            "An empty line: stop rolling.",
            "9, or full house: then score in that box. The start of its name is enough.",
        ]
    }

    fn pad_steps(&self) -> &'static [&'static str] {
        &[
            "write fours 12: fill a box in place of a roll. Add the word extra for an extra Yahtzee.",
            "correct Ann fours 16, or correct Ann fours fives 15: change a score, or move it.",
            "correct Ann fours empty: open the box again.",
            "copy Ann fours 12: fill a box of any card, from a game that was begun on paper.",
            "correct Ann extras 1: count extra Yahtzees without saying which boxes they went into.",
            "write fours 12 saved 3, or correct Ann saved 3: the rolls in hand, where they are saved.",
        ]
    }

    fn rules(&self, game: &Match) -> Vec<String> {
        rules::in_words(&view::<Yahtzee>(game.position()))
    }

    fn details(&self, position: &dyn Position) -> Vec<(&'static str, Value)> {
        let view = view::<Yahtzee>(position);
        let card = |seat: usize| -> Map<_, _> {
            let filled =
                |row: &Row| Some((row.rules.score_box.id.clone(), row.points[seat]?.into()));
            view.rows.iter().filter_map(filled).collect()
        };
        vec![
            ("cards", (0..view.columns.len()).map(card).collect()),
            ("dice", json!(view.roll)),
            ("rolls_left", view.rolls_left.into()),
        ]
    }

    /// A new game has no greeting, and a resumed one shows where it stands.
    fn greet(&self, game: &Match, out: &mut Output) {
        if game.record().cursor > 0 && game.position().turn().seat().is_some() {
            self.show(game, out);
        }
    }

    fn set_scene(&self, game: &Match, out: &mut Output) {
        let (view, tag) = (view::<Yahtzee>(game.position()), mover_tag(game));
        let seat = game.position().turn().seat().map_or(0, Seat::index);
        if view.card.in_order {
            let next = view.rows.iter().find(|row| row.points[seat].is_none());
            if let (None, Some(row)) = (view.roll, next) {
                out.say(format!("{tag}Category: {}", row.rules.score_box));
            }
        } else if out.is_watched() && view.roll.is_some() && game.computer_to_move().is_none() {
            card::list_offers(&view, out);
        } else if self.done_rolling(&view) && game.computer_to_move().is_none() {
            out.say(format!("{tag}Available categories:"));
            allowed(&view)
                .for_each(|(n, row)| out.say(format!("{tag}[{n}] {}", row.rules.score_box)));
        }
    }

    fn question(&self, game: &Match) -> Question {
        let view = view::<Yahtzee>(game.position());
        if self.done_rolling(&view) {
            Question::Beside("Category to add points to:".into())
        } else {
            let left = view.card.saved_rolls.then(|| format!(" ({} left)", view.rolls_left));
            Question::Below(format!(
                "[{}] Dice to re-run{}:",
                view.rolls_made,
                left.unwrap_or_default()
            ))
        }
    }

    fn read(&mut self, line: &str, game: &Match) -> Result<Option<String>, String> {
        if let Some(choice) = plans::read(game.position(), line) {
            return choice.map(Some);
        }
        let (roll, score) = (format!("roll {line}"), format!("score {line}"));
        let legal = |choice: &str| game.position().check(choice).is_ok();
        let spelled = line.contains(char::is_alphabetic);
        if self.done_rolling(&view::<Yahtzee>(game.position())) {
            match line {
                "" => Err("a box is needed: give its number or its name".into()),
                _ if spelled && legal(&roll) => {
                    Err("you have stopped: type undo to roll on".into())
                }
                _ => Ok(Some(score)),
            }
        } else if line.is_empty() {
            self.stop = Stop::Said;
            Ok(None)
        } else if spelled && legal(&score) {
            Err("to choose a box, first stop rolling with an empty line".into())
        } else {
            Ok(Some(roll))
        }
    }

    /// If boxes must be filled in order, a player who stops rolling has only one box to choose.
    fn implied_move(&self, position: &dyn Position) -> Option<String> {
        let view = view::<Yahtzee>(position);
        let (_, next) =
            allowed(&view).next().filter(|_| view.card.in_order && self.has_stopped())?;
        Some(Move::Score(next.rules.score_box.clone()).to_string())
    }

    fn has_stopped(&self) -> bool {
        self.stop == Stop::Said
    }

    fn undo_answer(&mut self) -> bool {
        let said = self.stop == Stop::Said;
        if said {
            self.stop = Stop::TakenBack;
        }
        said
    }

    fn redo_answer(&mut self, game: &Match) -> bool {
        let taken_back = match self.stop {
            Stop::NotSaid => undid_a_stop(game),
            Stop::Said => false,
            Stop::TakenBack => true,
        };
        if taken_back {
            self.stop = Stop::Said;
        }
        taken_back
    }

    fn report_choice(&self, choice: &str, game: &Match, out: &mut Output) {
        if let Some(dice) = choice.strip_prefix("roll ") {
            out.say(format!("{}Re-runs {dice}", mover_tag(game)));
        }
    }

    fn name_move(&self, position: &dyn Position, choice: &str) -> String {
        plans::name(position, choice)
    }

    fn return_to(&mut self, game: &Match, out: &mut Output) {
        self.stop = if undid_a_stop(game) { Stop::Said } else { Stop::NotSaid };
        say_dice(game, out);
    }

    fn report(&mut self, game: &Match, out: &mut Output) {
        self.stop = Stop::NotSaid;
        for event in downcast::<Yahtzee>(game.position()).1 {
            match event.clone() {
                Event::Rolled { .. } => say_dice(game, out),
                Event::Scored { seat, score_box, points } => {
                    out.say(format!("{}Category {score_box} score: {points}", tag(game, seat)));
                }
                Event::YahtzeeBonus { seat, points } => {
                    let label = card::bonus_label(&view::<Yahtzee>(game.position()));
                    out.say(format!("{}{}: {points}", tag(game, seat), label.unwrap_or_default()));
                }
                Event::ExtrasMarked { seat, count, total } => {
                    out.say(format!("{}Extra Yahtzees: {count}. Total: {total}", tag(game, seat)));
                }
                Event::RollsSaved { seat, rolls } => {
                    out.say(format!("{}Saved rolls: {rolls}", tag(game, seat)));
                }
                Event::Corrected { seat, from, before, score_box, points, total } => {
                    let moved =
                        if from == score_box { String::new() } else { format!(" in {score_box}") };
                    let change = format!("{from} from {before} to {points}{moved}");
                    out.say(format!("{}Corrected {change}. Total: {total}", tag(game, seat)));
                }
                Event::Emptied { seat, score_box, total, .. } => {
                    out.say(format!("{}Emptied {score_box}. Total: {total}", tag(game, seat)));
                }
                Event::FiveAlike { .. } | Event::UpperBonus { .. } => {}
            }
        }
    }

    fn show(&self, game: &Match, out: &mut Output) {
        card::draw(game, &view::<Yahtzee>(game.position()), out);
        say_dice(game, out);
    }

    fn conclude(&self, game: &Match, out: &mut Output) {
        let view = view::<Yahtzee>(game.position());
        let alone = view.columns.len() == 1;
        for (seat, card) in Seat::all().zip(&view.columns) {
            let owner = if alone { String::new() } else { format!(" for {}", mention(game, seat)) };
            out.say(format!("Yahtzee score{owner}"));
            for row in &view.rows {
                out.say(format!(
                    "{}: {}",
                    row.rules.score_box,
                    row.points[seat.index()].unwrap_or(0)
                ));
            }
            if view.card.upper_bonus.is_some() {
                out.say(format!("Upper bonus: {}", card.upper_bonus));
            }
            if let Some(label) = card::bonus_label(&view) {
                out.say(format!("{label}: {}", card.yahtzee_bonus));
            }
            if player(game, seat).handicap > 0 {
                out.say(format!("Handicap: {}", player(game, seat).handicap));
            }
            out.say(paint(STRONG, format!("Final score: {}", card.total)));
            out.say("");
        }
        if !alone {
            say_winners(game, out);
        }
    }
}
