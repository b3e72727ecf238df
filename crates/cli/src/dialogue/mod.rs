//! Each game's words. A dialogue reads views and events, and holds no rule.

mod arena;
mod pig;
mod yahtzee;
mod yahtzee_card;

use hotseat_engine::{Appraisal, Game, Match, Player, Position, Seat};
use hotseat_games::{arena::Arena, pig::Pig, yahtzee::Yahtzee};
use serde_json::Value;

use crate::output::{Output, STRONG, colour_of, paint};

pub const COMMANDS: &str =
    "At any time: show, hint, undo, redo, help, quit; or computer hard to hand over your seat.";
pub const NO_FAIR_MAP: &str =
    "No fair map was found with these options, so one player may be able to force a win.";

pub fn of(game: &str) -> Box<dyn Dialogue> {
    match game {
        Pig::ID => Box::new(pig::PigDialogue),
        Arena::ID => Box::new(arena::ArenaDialogue),
        Yahtzee::ID => Box::new(yahtzee::YahtzeeDialogue::default()),
        _ => unreachable!("`--help` fails its test until {game} has a dialogue"),
    }
}

pub enum Question {
    /// Answered on the next line, after `$`.
    Below(String),
    /// Answered on the same line.
    Beside(String),
}

pub trait Dialogue {
    /// What can be typed, for `help`.
    fn moves(&self) -> &'static [&'static str];
    /// The game's own keys of the `--json` object.
    fn details(&self, position: &dyn Position) -> Vec<(&'static str, Value)>;

    fn greet(&self, game: &Match, out: &mut Output);
    /// Printed before each new question, but not when one is repeated.
    fn set_scene(&self, game: &Match, out: &mut Output);
    fn question(&self, game: &Match) -> Question;
    /// Tells of the move that led to the position.
    fn report(&mut self, game: &Match, out: &mut Output);
    fn show(&self, game: &Match, out: &mut Output);
    fn conclude(&self, game: &Match, out: &mut Output);

    /// The move that a line stands for, or nothing if it only leads to another question.
    fn read(&mut self, line: &str, _game: &Match) -> Result<Option<String>, String> {
        Ok(Some(line.to_owned()))
    }

    /// The move that is always made in this position without a question.
    fn unasked(&self, _position: &dyn Position) -> Option<String> {
        None
    }

    /// The move to make now without a question, given the answers so far.
    fn next_unasked(&self, position: &dyn Position) -> Option<String> {
        self.unasked(position)
    }

    /// Takes back an answer that made no move, if there is one.
    fn unsay(&mut self) -> bool {
        false
    }

    /// Gives again the answer that [`Dialogue::unsay`] took back, if there is one.
    fn resay(&mut self, _game: &Match) -> bool {
        false
    }

    /// Tells of a computer player's move, where [`Dialogue::report`] leaves something unsaid.
    fn report_choice(&self, _choice: &str, _game: &Match, _out: &mut Output) {}

    /// A legal move, as a hint names it.
    fn name_move(&self, _position: &dyn Position, choice: &str) -> String {
        choice.to_owned()
    }

    /// A third of a hint's choices that is worth telling, and its label.
    fn aside<'a>(
        &self,
        _game: &Match,
        _choices: &'a [Appraisal],
    ) -> Option<(&'static str, &'a Appraisal)> {
        None
    }

    /// Called after an undo.
    fn return_to(&mut self, _game: &Match, _out: &mut Output) {}
}

fn typed<G: Game>(position: &dyn Position) -> (&G, &[G::Event]) {
    position.of::<G>().expect("a dialogue is given its own game")
}

fn view<G: Game>(position: &dyn Position) -> G::View {
    typed::<G>(position).0.view()
}

fn plan<G: Game>(position: &dyn Position, choice: &str) -> Option<G::Plan> {
    let game = typed::<G>(position).0;
    Some(game.plan(&game.parse(choice).ok()?))
}

fn player(game: &Match, seat: Seat) -> &Player {
    &game.record().players[seat.index()]
}

pub fn name(game: &Match, seat: Seat) -> String {
    paint(colour_of(player(game, seat)), &player(game, seat).name)
}

/// The name in mid-sentence, where `Player 1` is written `player 1`.
fn mention(game: &Match, seat: Seat) -> String {
    let player = player(game, seat);
    match player.name.as_str().strip_prefix("Player ") {
        Some(number) if number == player.badge.to_string() => {
            paint(colour_of(player), format!("player {number}"))
        }
        _ => name(game, seat),
    }
}

/// What a line about a seat begins with. Someone who plays alone needs nothing.
fn tag(game: &Match, seat: Seat) -> String {
    match game.record().players.len() {
        1 => String::new(),
        _ => format!("[{}] ", mention(game, seat)),
    }
}

pub fn mover_tag(game: &Match) -> String {
    game.position().turn().seat().map(|seat| tag(game, seat)).unwrap_or_default()
}

fn say_winners(game: &Match, out: &mut Output) {
    let turn = game.position().turn();
    let names: Vec<_> = turn.winners().unwrap_or_default().iter().map(|&s| name(game, s)).collect();
    match names.as_slice() {
        [] => out.say(paint(STRONG, "Draw")),
        _ => out.say(format!("Winner: {}", names.join(", "))),
    }
}
