//! A game in memory, and how much of it the database has.

use std::sync::Arc;

use hotseat_engine::{Error, Face, Match, Player, Record};
use hotseat_store::{Bookmark, Error as StoreError, Store};
use serde::Serialize;
use ts_rs::TS;

use crate::database::Generation;
use crate::host::Host;
use crate::notice::Notice;
use crate::solvers::SharedGame;

pub(crate) struct OpenGame {
    /// A solver may be reading it. A change then goes to a copy.
    game: Arc<Match>,
    /// False until a person has chosen a move, so that a game that was only opened is not saved. If
    /// every seat is a computer, any move sets it.
    worth_saving: bool,
    stored: Option<(Bookmark, Generation)>,
    /// The time of the last change, until that is saved.
    changed_at: Option<i64>,
    /// The id of the game of which this is the rematch.
    follows: Option<String>,
}

/// A game that the database lacks, or lacks the latest changes of.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct UnsavedGame {
    pub id: String,
    #[ts(type = "GameId")]
    pub game: String,
    pub players: Vec<Player>,
    /// How many moves are not saved. It is 0 if only an undo, a hint or a change of seats is not.
    pub moves: usize,
}

impl OpenGame {
    pub fn new(game: Match) -> Self {
        Self {
            game: game.into(),
            worth_saving: false,
            stored: None,
            changed_at: None,
            follows: None,
        }
    }

    /// For a game that matters before its first move, such as one of a night.
    pub fn saved_at_once(game: Match) -> Self {
        Self { worth_saving: true, ..Self::new(game) }
    }

    /// A rematch is saved at once, since it carries the tally of wins.
    pub fn rematch(game: Match, of: &Self) -> Self {
        Self { follows: Some(of.id().to_owned()), ..Self::saved_at_once(game) }
    }

    pub fn loaded(game: Match, bookmark: Bookmark, generation: Generation) -> Self {
        Self { stored: Some((bookmark, generation)), ..Self::saved_at_once(game) }
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn shared(&self) -> SharedGame {
        SharedGame(Arc::clone(&self.game))
    }

    pub fn id(&self) -> &str {
        &self.game.record().id
    }

    pub fn is_worth_saving(&self) -> bool {
        self.worth_saving
    }

    pub fn was_stored(&self) -> bool {
        self.stored.is_some()
    }

    /// Whether the database of this generation may lack the game, or some of it.
    pub fn needs_saving(&self, generation: Generation) -> bool {
        self.worth_saving && (self.changed_at.is_some() || self.bookmark_in(generation).is_none())
    }

    fn bookmark_in(&self, generation: Generation) -> Option<&Bookmark> {
        self.stored.as_ref().filter(|stored| stored.1 == generation).map(|stored| &stored.0)
    }

    pub fn describe_unsaved(&self) -> UnsavedGame {
        let record = self.game.record();
        let saved = self.stored.as_ref().map_or(0, |(bookmark, _)| bookmark.saved_moves());
        let (id, game, players) = (record.id.clone(), record.game.clone(), record.players.clone());
        UnsavedGame { id, game, players, moves: record.moves.len() - saved }
    }

    pub fn play(&mut self, choice: &str, faces: &[Face], now: i64) -> Result<(), Error> {
        let cursor = self.game.record().cursor;
        self.change(now, |game| game.play(choice, faces))?;
        if let Some((bookmark, _)) = &mut self.stored {
            bookmark.played_after(cursor);
        }
        Ok(())
    }

    pub fn mark_worth_saving(&mut self) {
        self.worth_saving = true;
    }

    /// For a change that adds no move: an undo, a redo, a hint, or a seat handed over.
    pub fn change(
        &mut self,
        now: i64,
        change: impl FnOnce(&mut Match) -> Result<(), Error>,
    ) -> Result<(), Error> {
        change(Arc::make_mut(&mut self.game))?;
        self.changed_at = Some(now);
        Ok(())
    }

    pub fn identify(&mut self, players: &[Player]) {
        Arc::make_mut(&mut self.game).identify(players);
    }

    /// Takes the names and the date from the stored game. Returns whether the two are then the same.
    pub fn adopt(&mut self, record: &Record, bookmark: Bookmark, generation: Generation) -> bool {
        bookmark.complete(Arc::make_mut(&mut self.game));
        Arc::make_mut(&mut self.game).set_note(record.note.clone());
        let is_same = self.game.record() == record;
        if is_same {
            self.stored = Some((bookmark, generation));
        }
        is_same
    }

    /// If another process has changed or deleted the game, ours is saved under a new id.
    pub fn save(
        &mut self,
        (store, generation): (&Store, Generation),
        host: &Host,
        notices: &mut Vec<Notice>,
    ) -> Result<(), StoreError> {
        while self.needs_saving(generation) {
            match (self.write(store, generation, host)?, &mut self.stored) {
                (Some(bookmark), _) => {
                    bookmark.complete(Arc::make_mut(&mut self.game));
                    (self.stored, self.changed_at) = (Some((bookmark, generation)), None);
                }
                // We have no changes, and the reopened database still has the game.
                (None, Some((_, stored_in))) if self.changed_at.is_none() => {
                    *stored_in = generation
                }
                (None, _) => {
                    Arc::make_mut(&mut self.game).set_id(host.new_id());
                    self.stored = None;
                    notices.push(Notice::Forked { id: self.id().to_owned() });
                }
            }
        }
        Ok(())
    }

    /// Writes the game. Returns `None` without writing if that would overwrite another process's
    /// change or bring back a game that it deleted.
    fn write(
        &self,
        store: &Store,
        generation: Generation,
        host: &Host,
    ) -> Result<Option<Bookmark>, StoreError> {
        if let (Some((bookmark, _)), Some(changed_at)) = (&self.stored, self.changed_at) {
            let updated = store.update(bookmark, &self.game, changed_at)?;
            if updated.is_some() || self.bookmark_in(generation).is_some() {
                return Ok(updated);
            }
        }
        let now = self.changed_at.unwrap_or_else(|| host.now());
        store.insert(&self.game, self.follows.as_deref(), now)
    }
}
