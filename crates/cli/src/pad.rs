//! What the console adds to the score pad: seats by name, and corrections after the end.

use std::io::{self, IsTerminal};

use hotseat_engine::{Match, Name, PadStep, Seat};

use crate::input::Input;

/// Returns a step for the rules, which know a seat only by its number. A name may have several
/// words, so the longest one that the text begins with is taken.
pub fn with_seat_number(line: &str, game: &Match) -> String {
    let Some((step @ (PadStep::Copy | PadStep::Correct), rest)) = PadStep::split(line) else {
        return line.to_owned();
    };
    let words: Vec<_> = rest.split_whitespace().collect();
    let seats = Seat::all().zip(&game.record().players);
    let is_a_number = seats.clone().any(|(seat, _)| words.first() == Some(&&*seat.to_string()));
    // The last word is a score, so `Hard 2` is not a name in `correct Hard 2`.
    let longest = words.len().saturating_sub(1).clamp(1, Name::MAX_LENGTH);
    let named = (1..=longest).rev().filter(|_| !is_a_number).find_map(|length| {
        let key = Name::new(&words.get(..length)?.join(" "), Seat::FIRST).ok()?.key();
        let (seat, _) = seats.clone().find(|(_, player)| player.name.key() == key)?;
        Some(format!("{step} {seat} {}", words[length..].join(" ")))
    });
    named.unwrap_or_else(|| line.to_owned())
}

/// Whether to read on after the end of a game with a score pad.
///
/// A script may wait for the console to exit without closing its input. So through a pipe we read
/// on only if the pad has been used, or if there was nothing left to play when the game was opened.
pub fn reads_after_the_end(game: &Match, input: &Input, was_over: bool) -> bool {
    let is_piped = !io::stdin().is_terminal();
    game.has_pad() && (input.is_terminal() || is_piped && (was_over || game.uses_pad()))
}
