//! Reading, importing and dating saved games. One that could not be saved yet is read from memory.

use std::ops::Range;

use hotseat_engine::{Match, Name, Note};
use hotseat_store::{
    DailyTry, HighScores, HistoryFilter, HistoryPage, Imported, Medal, NewBest, RatingChange,
    Source, Statistics,
};

use crate::error::Error;
use crate::links::{self, Shared};
use crate::state::State;
use crate::table::OpenGame;

/// The period that has every game, whatever its date.
pub const ALL_TIME: Range<i64> = i64::MIN..i64::MAX;
/// 1 January 1900, in Unix milliseconds.
const EARLIEST_DATE: i64 = -2_208_988_800_000;

pub struct Library<'a>(pub(crate) &'a mut State);

impl<'a> Library<'a> {
    pub fn history(self, filter: &HistoryFilter) -> Result<HistoryPage, Error> {
        self.0.read(|store| store.history(filter))
    }

    /// A saved game, replayed through the rules. Asking for the same one again does not replay it.
    ///
    /// A link's code serves as an id too, so that its game can be looked at without being saved.
    pub fn game(self, id: &str) -> Result<&'a Match, Error> {
        let state = self.0;
        if links::is_in(id) {
            let known = state.last_linked.take().filter(|game| game.record().id == id);
            let game = state.last_linked.insert(known.map_or_else(|| Shared::game_in(id), Ok)?);
            game.set_id(id.to_owned());
            return Ok(game);
        }
        if state.only_in_memory(id).is_some() {
            return state.only_in_memory(id).ok_or(Error::Stale);
        }
        let viewed = match state.last_viewed.take() {
            Some((game, bookmark))
                if game.record().id == id && state.read(|store| store.is_current(&bookmark))? =>
            {
                (game, bookmark)
            }
            _ => state.load(id)?,
        };
        Ok(&state.last_viewed.insert(viewed).0)
    }

    /// A copy of [`Library::game`].
    pub fn load(self, id: &str) -> Result<Match, Error> {
        self.game(id).cloned()
    }

    /// The id of the unfinished game that was touched last.
    pub(crate) fn last_unfinished(self) -> Result<String, Error> {
        let goes_on = |open: &&OpenGame| open.game().position().turn().seat().is_some();
        if let Some(open) = self.0.unsaved_in_memory().find(goes_on) {
            return Ok(open.id().to_owned());
        }
        // The unsaved games are all finished, though the database may list them as unfinished.
        let limit = self.0.unsaved_in_memory().count() as u32 + 1;
        let filter = HistoryFilter { unfinished: true, limit, ..Default::default() };
        let mut ids = Library(self.0).history(&filter)?.entries.into_iter().map(|entry| entry.id);
        ids.find(|id| self.0.unsaved_game(id).is_none()).ok_or(Error::NothingToResume)
    }

    pub(crate) fn is_from_a_set_position(&self, id: &str) -> bool {
        self.0.storage.peek(|store| store.is_from_a_set_position(id)) == Some(true)
    }

    /// The figures of the games that were played in a period of Unix milliseconds.
    pub fn statistics(self, period: Range<i64>) -> Result<(Statistics, HighScores), Error> {
        self.0.read(|store| store.statistics(&period))
    }

    /// The best scores that a finished game has set.
    pub fn new_bests(self, id: &str) -> Result<Vec<NewBest>, Error> {
        self.0.read(|store| store.new_bests(id))
    }

    /// What a finished game has done to its people's ratings, once the games are graded.
    pub fn rating_changes(self, id: &str) -> Result<Vec<RatingChange>, Error> {
        self.0.read(|store| store.rating_changes(id))
    }

    /// The medals that were first earned in a game.
    pub fn new_medals(self, id: &str) -> Result<Vec<Medal>, Error> {
        self.0.read(|store| store.new_medals(id))
    }

    /// Each person's first try at the game of a day, which is counted from 1 January 1970.
    pub fn daily_tries(self, day: i32) -> Result<Vec<DailyTry>, Error> {
        self.0.read(|store| store.daily_tries(day))
    }

    /// See [`hotseat_store::Store::daily_streak`].
    pub fn daily_streak(self, person: &Name, today: i32) -> Result<u32, Error> {
        self.0.read(|store| store.daily_streak(person, today))
    }

    /// Returns the id under which the game is kept. See [`hotseat_store::Store::import`].
    pub fn import(self, game: Match) -> Result<String, Error> {
        Ok(self.import_from(Source::Record, &game)?.id)
    }

    /// Like [`Library::import`], for a game that came in a link.
    pub fn import_link(self, game: Match) -> Result<Imported, Error> {
        self.import_from(Source::Link, &game)
    }

    fn import_from(self, source: Source, game: &Match) -> Result<Imported, Error> {
        self.0.require_saved()?;
        let State { storage, host, .. } = self.0;
        let imported =
            storage.with(|store, _| store.import(game, source, &host.new_id(), host.now()))?;
        // It may have been shared before its first move, and so still be on the table, unsaved.
        self.0.table.forget_unplayed(&imported.id);
        self.0.catch_up()?;
        Ok(imported)
    }

    /// Gives a game with real dice the date on which it was played, in Unix milliseconds.
    pub fn set_date(self, id: &str, played_at: i64) -> Result<(), Error> {
        self.0.require_saved()?;
        let now = self.0.host.now();
        if !Library(self.0).game(id)?.record().dice.real {
            return Err(Error::DateNeedsRealDice);
        } else if !(EARLIEST_DATE..=now).contains(&played_at) {
            return Err(Error::DateOutOfRange);
        } else if !self.0.storage.with(|store, _| store.set_date(id, played_at, now))? {
            return Err(Error::NoSuchGame { id: id.to_owned() });
        }
        self.0.catch_up()
    }

    /// Blank text removes the note.
    pub fn set_note(self, id: &str, text: &str) -> Result<(), Error> {
        let (note, now) = (Note::new(text)?, self.0.host.now());
        self.0.require_saved()?;
        if !self.0.storage.with(|store, _| store.set_note(id, note.clone(), now))? {
            return Err(Error::NoSuchGame { id: id.to_owned() });
        }
        self.0.catch_up()
    }

    /// Deletes a saved game, and ends it if it is the running one. Returns whether there was one.
    pub(crate) fn delete(self, id: &str) -> Result<bool, Error> {
        let never_stored = self.0.unsaved_game(id).is_some_and(|game| !game.was_stored());
        let deleted = !never_stored && self.0.storage.with(|store, _| store.delete(id))?;
        let was_open = self.0.table.take(id).is_some();
        self.0.save_change();
        Ok(deleted || was_open)
    }
}
