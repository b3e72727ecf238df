//! The answer to a command: the position to draw, and the events that led to it.

use hotseat_engine::{Match, Player, Position, Seat};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::Ticket;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Snapshot {
    pub ticket: Ticket,
    pub game: String,
    #[ts(type = "unknown")]
    pub options: Value,
    pub players: Vec<Player>,
    /// By seat, across rematches.
    pub wins: Vec<u16>,
    pub turn: Option<Seat>,
    /// Nothing while the game goes on, and empty for a draw.
    pub winners: Option<Vec<Seat>>,
    pub scores: Vec<u16>,
    #[ts(type = "unknown")]
    pub view: Value,
    /// How many moves of the receiver's log still stand. `log` holds the events of the rest.
    pub log_from: usize,
    #[ts(type = "unknown[][]")]
    pub log: Vec<Vec<Value>>,
    /// The seat that an undo would mark as assisted.
    pub undo_marks: Option<Seat>,
    /// The events of the move that a redo would bring back.
    #[ts(type = "unknown[] | null")]
    pub redo: Option<Vec<Value>>,
}

impl Snapshot {
    /// `known` is how many of the game's moves the receiver has already logged.
    pub(crate) fn of(game: &Match, revision: u32, known: usize) -> Self {
        let (record, position) = (game.record(), game.position());
        let events = |moves| game.position_after(moves).map(Position::events);
        let turn = position.turn();
        let log_from = known.min(record.cursor);
        Self {
            ticket: Ticket { id: record.id.clone(), revision },
            game: record.game.clone(),
            options: record.options.clone(),
            players: record.players.clone(),
            wins: game.wins(),
            turn: turn.seat(),
            winners: turn.winners().map(<[Seat]>::to_vec),
            scores: position.scores(),
            view: position.view(),
            log_from,
            log: (log_from + 1..=record.cursor).filter_map(events).collect(),
            undo_marks: game.undo_would_mark(),
            redo: events(record.cursor + 1),
        }
    }
}
