//! The trait that a game implements to be played in the console. A dialogue puts the game's views
//! and events into words, and contains no rules.

use hotseat_engine::{Game, Match, Player, Position, Seat};
use serde_json::Value;

use crate::output::{Output, STRONG, colour_of, paint};

pub const COMMANDS: &str =
    "At any time: show, hint, undo, redo, help, quit; or computer hard to hand over your seat.";
/// Scripts rely on [`COMMANDS`] as it is, so these are lines of their own, and are not printed to a pipe.
pub const MORE_COMMANDS: [&str; 2] =
    ["rules: how this game is played and won.", "why: after a hint, what makes its move the best."];

pub enum Question {
    /// Answered on the next line, after `$`.
    Below(String),
    /// Answered on the same line.
    Beside(String),
}

pub trait Dialogue {
    /// What can be typed, for `help`.
    fn moves(&self) -> &'static [&'static str];
    /// What can be typed besides if the game has a score pad.
    fn pad_steps(&self) -> &'static [&'static str] {
        &[]
    }
    /// The rules that this game is played by, for `rules`.
    fn rules(&self, game: &Match) -> Vec<String>;
    /// The game's own keys of the `--json` object.
    fn details(&self, position: &dyn Position) -> Vec<(&'static str, Value)>;

    fn greet(&self, game: &Match, out: &mut Output);
    /// Printed before each new question, but not when one is repeated.
    fn set_scene(&self, game: &Match, out: &mut Output);
    fn question(&self, game: &Match) -> Question;
    /// Describes the move that led to the current position.
    fn report(&mut self, game: &Match, out: &mut Output);
    fn show(&self, game: &Match, out: &mut Output);
    fn conclude(&self, game: &Match, out: &mut Output);

    /// Returns the move that a line stands for, or `None` if the line only leads to another
    /// question.
    fn read(&mut self, line: &str, _game: &Match) -> Result<Option<String>, String> {
        Ok(Some(line.to_owned()))
    }

    /// A move that follows from the answers so far, with no further question.
    fn implied_move(&self, _position: &dyn Position) -> Option<String> {
        None
    }

    /// Whether the player has said that they will roll no more, and has yet to make their move.
    fn has_stopped(&self) -> bool {
        false
    }

    /// Takes back an answer that made no move, such as "stop rolling". Returns whether there was
    /// one.
    fn undo_answer(&mut self) -> bool {
        false
    }

    /// Repeats the answer that [`Dialogue::undo_answer`] took back. Returns whether there was one.
    fn redo_answer(&mut self, _game: &Match) -> bool {
        false
    }

    /// Announces a computer player's move before it is made, if [`Dialogue::report`] would not show
    /// what was chosen.
    fn report_choice(&self, _choice: &str, _game: &Match, _out: &mut Output) {}

    /// A legal move, as a hint names it.
    fn name_move(&self, _position: &dyn Position, choice: &str) -> String {
        choice.to_owned()
    }

    /// Called after an undo.
    fn return_to(&mut self, _game: &Match, _out: &mut Output) {}
}

pub fn downcast<G: Game>(position: &dyn Position) -> (&G, &[G::Event]) {
    position.of::<G>().expect("a dialogue is given its own game")
}

pub fn view<G: Game>(position: &dyn Position) -> G::View {
    downcast::<G>(position).0.view()
}

pub fn plan<G: Game>(position: &dyn Position, choice: &str) -> Option<G::Plan> {
    let game = downcast::<G>(position).0;
    Some(game.plan(&game.parse(choice).ok()?))
}

pub fn player(game: &Match, seat: Seat) -> &Player {
    &game.record().players[seat.index()]
}

pub fn name(game: &Match, seat: Seat) -> String {
    paint(colour_of(player(game, seat)), &player(game, seat).name)
}

/// The name in mid-sentence, where `Player 1` is written `player 1`.
pub fn mention(game: &Match, seat: Seat) -> String {
    let player = player(game, seat);
    match player.name.as_str().strip_prefix("Player ") {
        Some(number) if number == player.badge.to_string() => {
            paint(colour_of(player), format!("player {number}"))
        }
        _ => name(game, seat),
    }
}

/// Returns the prefix for a line about a seat, such as `[Ann] `. It is empty in a solitaire game.
pub fn tag(game: &Match, seat: Seat) -> String {
    match game.record().players.len() {
        1 => String::new(),
        _ => format!("[{}] ", mention(game, seat)),
    }
}

pub fn mover_tag(game: &Match) -> String {
    game.position().turn().seat().map(|seat| tag(game, seat)).unwrap_or_default()
}

pub fn say_winners(game: &Match, out: &mut Output) {
    let turn = game.position().turn();
    let names: Vec<_> = turn.winners().unwrap_or_default().iter().map(|&s| name(game, s)).collect();
    match names.as_slice() {
        [] => out.say(paint(STRONG, "Draw")),
        _ => out.say(format!("Winner: {}", names.join(", "))),
    }
    if let Some(places) = game.places().filter(|places| places.len() > 2 && out.is_watched()) {
        let mut ranked: Vec<_> = places.into_iter().zip(Seat::all()).collect();
        ranked.sort();
        for (place, seat) in ranked {
            let score = game.position().scores()[seat.index()];
            out.say(format!("  {place}. {}, {score}", name(game, seat)));
        }
    }
}

/// Names each player who has a handicap.
pub fn say_handicaps(game: &Match, out: &mut Output) {
    for (seat, player) in Seat::all().zip(&game.record().players).filter(|(_, it)| it.handicap > 0)
    {
        out.say(format!("Handicap: {} begins with {} more.", name(game, seat), player.handicap));
    }
}
