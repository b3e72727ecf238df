//! The arena's moves as text.

use std::fmt;

use hotseat_engine::Seat;
use serde::Serialize;
use ts_rs::TS;

use super::map::LONGEST_SIDE;
use super::{Cell, Direction, Map, Refusal};
use crate::tokens;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Walk(Direction, u8),
    Attack,
    Defend,
    Swing,
    /// Either player may resign, whoever is to move.
    Resign(Seat),
    /// Both players agree to a draw.
    Draw,
    /// Ends a battle whose result is certain with best play.
    PlayOut,
}

/// A move with where it leads. Displays as the move does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "ArenaPlan")]
pub enum Plan {
    Walk {
        to: Cell,
        #[serde(skip)]
        choice: Move,
    },
    Attack,
    Defend,
    Swing,
    Concede {
        #[serde(skip)]
        choice: Move,
    },
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Walk(way, steps) => write!(f, "{} {steps}", way.name()),
            Self::Attack => f.write_str("attack"),
            Self::Defend => f.write_str("defend"),
            Self::Swing => f.write_str("swing"),
            Self::Resign(seat) => write!(f, "resign {seat}"),
            Self::Draw => f.write_str("draw"),
            Self::PlayOut => f.write_str("play out"),
        }
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Walk { choice, .. } | Self::Concede { choice } => choice.fmt(f),
            Self::Attack => Move::Attack.fmt(f),
            Self::Defend => Move::Defend.fmt(f),
            Self::Swing => Move::Swing.fmt(f),
        }
    }
}

/// Reads the move of the player in `seat`. Words that end the game cannot be shortened.
pub(super) fn parse(text: &str, map: &Map, seat: Seat) -> Result<Move, Refusal> {
    let from = map.players[seat.index()];
    let not_a_move = || Refusal::NotAMove { text: tokens::excerpt(text) };
    let words = tokens::words(text);
    let (word, number) = match words.as_slice() {
        [word] if "attack".starts_with(word) => return Ok(Move::Attack),
        [word] if "defend".starts_with(word) => return Ok(Move::Defend),
        [word] if "swing".starts_with(word) => return Ok(Move::Swing),
        [word] if word == "draw" => return Ok(Move::Draw),
        [verb, word] if verb == "play" && word == "out" => return Ok(Move::PlayOut),
        [word] if word == "resign" => return Ok(Move::Resign(seat)),
        [word, number] if word == "resign" => {
            let seat = Seat::all().take(2).find(|seat| seat.to_string() == *number);
            return seat.map(Move::Resign).ok_or_else(not_a_move);
        }
        [word] => return direction(word).map(|way| Move::Walk(way, 0)).ok_or_else(not_a_move),
        [first, second] => match (tokens::number(first), tokens::number(second)) {
            (None, Some(number)) => (first, number),
            (Some(number), None) => (second, number),
            _ => return Err(not_a_move()),
        },
        _ => return Err(not_a_move()),
    };
    // `d` is both a column and short for `down`. On any map, `d2` is the cell and `d 2` is the
    // walk.
    let joined = text.trim().chars().all(char::is_alphanumeric);
    match (direction(word), column(word)) {
        (Some(way), None) => Ok(Move::Walk(way, number)),
        (Some(way), Some(_)) if !joined => Ok(Move::Walk(way, number)),
        (_, Some(column)) => {
            let cell = Cell { row: number.wrapping_sub(1), column };
            if !map.contains(cell) {
                return Err(Refusal::NoSuchCell { text: tokens::excerpt(text) });
            }
            match from.line_to(cell) {
                Some((way, steps)) => Ok(Move::Walk(way, steps)),
                None if cell == from => Err(Refusal::StandingStill { cell }),
                None => Err(Refusal::NotInLine { cell, from }),
            }
        }
        (None, None) => Err(not_a_move()),
    }
}

fn direction(word: &str) -> Option<Direction> {
    Direction::ALL.into_iter().find(|way| way.name().starts_with(word))
}

fn column(word: &str) -> Option<u8> {
    match word.as_bytes() {
        [letter @ b'a'..=b'z'] => Some(letter - b'a').filter(|&column| column < LONGEST_SIDE),
        _ => None,
    }
}
