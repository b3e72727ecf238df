//! The answer to a command: the position to draw, and the events that led to it.

use hotseat_engine::{
    Concession, Hint, HintLine, Match, Note, Player, Position, Record, Seat, places,
};
use hotseat_store::Look;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::context::GameContext;

/// Identifies a position of the running game. A command carries one to say which it is meant for.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Ticket {
    pub id: String,
    /// Rises with every change, an undo included.
    pub revision: u32,
}

/// What an undo would do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Undo {
    /// The index in the whole log of the move that it would take back.
    pub index: usize,
    /// The seat that it would mark as assisted.
    pub marks: Option<Seat>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Snapshot {
    pub ticket: Ticket,
    #[ts(type = "GameId")]
    pub game: String,
    #[ts(type = r#"GameTypes[GameId]["options"]"#)]
    pub options: Value,
    pub players: Vec<Player>,
    /// In Unix milliseconds. Null until the game is saved.
    pub played_at: Option<i64>,
    pub note: Option<Note>,
    /// The record of a game that is not saved because no person has moved. `resume` takes it back.
    #[ts(type = "unknown")]
    pub unsaved: Option<Record>,
    /// Whether the game can be given a date by hand.
    pub takes_a_date: bool,
    /// Each seat's colour and portrait.
    pub looks: Vec<Look>,
    /// The id of the games night that the game is part of.
    pub night: Option<String>,
    /// The day whose daily game this is, counted from 1 January 1970.
    pub daily: Option<i32>,
    /// How many games each seat has won in this run of rematches.
    pub wins: Vec<u16>,
    /// How many games of that run were drawn.
    pub draws: u16,
    pub turn: Option<Seat>,
    /// Null while the game goes on, and empty for a draw.
    pub winners: Option<Vec<Seat>>,
    /// Each seat's place, once the game is over.
    pub places: Option<Vec<u8>>,
    pub scores: Vec<u16>,
    #[ts(type = r#"GameTypes[GameId]["view"]"#)]
    pub view: Value,
    /// The front end keeps this many moves of the log that it has, and appends `log` to them.
    pub log_from: usize,
    #[ts(type = r#"GameTypes[GameId]["event"][][]"#)]
    pub log: Vec<Vec<Value>>,
    pub undo: Option<Undo>,
    /// The same for [`Action::UndoChosen`](super::Action::UndoChosen).
    pub undo_chosen: Option<Undo>,
    /// Whether the only move is to roll the app's dice, which a front end may do unasked.
    pub must_roll: bool,
    /// The events of the move that a redo would bring back.
    #[ts(type = r#"GameTypes[GameId]["event"][] | null"#)]
    pub redo: Option<Vec<Value>>,
    /// The people, other than the player to move, whose undone turns a new move would drop.
    pub others_undone: Vec<Seat>,
    /// Whether scores can be written without their dice.
    pub has_pad: bool,
    /// Whether the game is played with real dice.
    pub takes_real_dice: bool,
    /// Whether the next roll is of real dice, whose faces must be given.
    pub real_dice: bool,
    pub can_hint: bool,
    /// False if the coach's values are estimates.
    pub exact: bool,
    /// How the people could end the game now without playing it out.
    pub concessions: Vec<Concession<String>>,
    /// Only in the answer to a request for one.
    pub hint: Option<Hint>,
    /// What to show of the hint.
    pub hint_lines: Vec<HintLine>,
}

impl Snapshot {
    /// `known` is how many of the game's moves the receiver has already logged.
    pub(crate) fn of(game: &Match, revision: u32, known: usize) -> Self {
        let cursor = game.record().cursor;
        let undo = |index| Undo { index, marks: game.marked_by_undo(index) };
        let rolls = |choice: String| game.position().check(&choice).is_ok_and(|dice| dice > 0);
        Self {
            undo: game.move_to_undo().map(undo),
            undo_chosen: game.chosen_move_to_undo().map(undo),
            must_roll: !game.record().dice.real && game.position().forced_move().is_some_and(rolls),
            redo: game.position_after(cursor + 1).map(Position::events),
            others_undone: game.others_undone(),
            real_dice: game.rolls_real_dice(),
            can_hint: game.can_hint(),
            concessions: game.concessions(),
            ..Self::after(game, cursor, revision, known)
        }
    }

    /// A read-only view of an earlier position. Its revision is 0, which no running game has, so
    /// its ticket is always refused.
    pub(crate) fn past(game: &Match, moves: usize) -> Self {
        Self::after(game, moves.min(game.record().cursor), 0, 0)
    }

    pub(crate) fn among(self, GameContext { looks, night, .. }: GameContext) -> Self {
        Self { looks, night, ..self }
    }

    fn after(game: &Match, moves: usize, revision: u32, known: usize) -> Self {
        let record = game.record();
        let position = game.position_after(moves).expect("the cursor is within the record");
        let events = |moves| game.position_after(moves).map(Position::events);
        let turn = position.turn();
        let log_from = known.min(moves);
        Self {
            ticket: Ticket { id: record.id.clone(), revision },
            game: record.game.clone(),
            options: record.options.clone(),
            players: record.players.clone(),
            played_at: record.played_at,
            note: record.note.clone(),
            unsaved: None,
            takes_a_date: record.dice.real && record.played_at.is_some(),
            looks: Vec::new(),
            night: None,
            daily: record.dice.daily.map(|daily| daily.day),
            wins: game.wins_at(position),
            draws: game.draws_at(position),
            places: turn.winners().map(|winners| places(winners, &position.scores())),
            turn: turn.seat(),
            winners: turn.winners().map(<[Seat]>::to_vec),
            scores: position.scores(),
            view: position.view(),
            log_from,
            log: (log_from + 1..=moves).filter_map(events).collect(),
            undo: None,
            undo_chosen: None,
            must_roll: false,
            redo: None,
            others_undone: Vec::new(),
            has_pad: game.has_pad(),
            takes_real_dice: record.dice.real,
            real_dice: false,
            can_hint: false,
            exact: position.scale().exact,
            concessions: Vec::new(),
            hint: None,
            hint_lines: Vec::new(),
        }
    }
}
