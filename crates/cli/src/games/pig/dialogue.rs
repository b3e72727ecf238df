//! Pig's dialogue.

use hotseat_engine::{Match, Position, Seat};
use hotseat_games::pig::{Event, Pig, View};
use serde_json::Value;

use crate::dialogue::{Dialogue, Question, downcast, name, say_winners, tag, view};
use crate::output::{Output, STRONG, paint};

pub struct PigDialogue;

const TRACK: u16 = 25;

impl Dialogue for PigDialogue {
    fn moves(&self) -> &'static [&'static str] {
        &[
            "roll, or r: add the die to your turn total. A 1 loses it and ends your turn.",
            "hold, or h: add your turn total to your score, and end your turn.",
        ]
    }

    fn pad_steps(&self) -> &'static [&'static str] {
        &[
            "write 14, or write bust: enter the whole turn at once, in place of its rolls.",
            "correct Ann 40: change a score.",
        ]
    }

    fn rules(&self, game: &Match) -> Vec<String> {
        let target = view::<Pig>(game.position()).target;
        vec![
            "On your turn, roll the die as often as you dare. Each 2 to 6 adds to your turn total."
                .into(),
            "A 1 loses the turn total and passes the turn. Holding banks it and passes the turn."
                .into(),
            format!("The first whose score and turn total reach {target} wins at once."),
        ]
    }

    fn details(&self, position: &dyn Position) -> Vec<(&'static str, Value)> {
        vec![("turn_total", view::<Pig>(position).turn_total.into())]
    }

    fn greet(&self, game: &Match, out: &mut Output) {
        let View { target, turn_total, .. } = view::<Pig>(game.position());
        out.say(format!("Pig: the first to {target} wins. Type help for the moves."));
        // `set_scene` prints only at the start of a turn, but a game can be resumed in mid-turn.
        if turn_total > 0 {
            self.show(game, out);
        }
    }

    fn set_scene(&self, game: &Match, out: &mut Output) {
        if view::<Pig>(game.position()).turn_total == 0 {
            out.say("");
            self.show(game, out);
        }
    }

    fn question(&self, game: &Match) -> Question {
        Question::Below(match view::<Pig>(game.position()).hold {
            Some(score) => format!("Roll, or hold for a score of {score}:"),
            None => "Roll:".into(),
        })
    }

    fn report(&mut self, game: &Match, out: &mut Output) {
        for &event in downcast::<Pig>(game.position()).1 {
            let (seat, text) = match event {
                Event::Rolled { seat, face, turn_total } => {
                    (seat, format!("Die: {}. Turn total: {turn_total}", paint(STRONG, face)))
                }
                Event::RolledOne { seat, lost } => {
                    (seat, format!("Die: {}. The turn is over, with {lost} lost", paint(STRONG, 1)))
                }
                Event::Held { seat, points, score } => {
                    (seat, format!("Holds {points}. Score: {score}"))
                }
                Event::Reached { seat, score } => (seat, format!("Reaches {score}")),
                Event::Corrected { seat, before, score } => {
                    (seat, format!("Score corrected from {before} to {score}"))
                }
            };
            out.say(tag(game, seat) + &text);
        }
    }

    fn show(&self, game: &Match, out: &mut Output) {
        let view = view::<Pig>(game.position());
        let cells = |points: u16| usize::from((points * TRACK / view.target).min(TRACK));
        for (seat, score) in Seat::all().zip(game.position().scores()) {
            let risk =
                if game.position().turn().seat() == Some(seat) { view.turn_total } else { 0 };
            let track = "#".repeat(cells(score)) + &"+".repeat(cells(score + risk) - cells(score));
            let risk = if risk > 0 { format!(", with {risk} at risk") } else { String::new() };
            let width = usize::from(TRACK);
            out.say(format!("[{track:.<width$}] {}: {score}{risk}", name(game, seat)));
        }
    }

    fn conclude(&self, game: &Match, out: &mut Output) {
        out.say("");
        self.show(game, out);
        say_winners(game, out);
    }
}
