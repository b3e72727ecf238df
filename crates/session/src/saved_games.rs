//! The session's methods for saved games. They use both the library and the table, because a game
//! that could not be saved yet is read from memory, and a change to a saved game may affect the
//! running one.

use std::ops::Range;
use std::path::Path;
use std::time::Duration;

use hotseat_engine::{Match, Name, Seat};

use crate::library::Library;
use crate::open_game::OpenGame;
use crate::{Error, HistoryFilter, HistoryPage, NewBest, Records, Session, Snapshot, Statistics};

/// The period that has every game, whatever its date.
pub const ALL_TIME: Range<i64> = i64::MIN..i64::MAX;
/// 1 January 1900, in Unix milliseconds.
const EARLIEST_DATE: i64 = -2_208_988_800_000;

impl Session {
    /// Makes a saved game the running one. With no id, takes the unfinished game touched last.
    pub fn resume(&mut self, id: Option<&str>) -> Result<Snapshot, Error> {
        let id = match id {
            Some(id) => id.to_owned(),
            None => self.last_unfinished()?,
        };
        if self.table.running().is_some_and(|open| !open.is_worth_saving() && open.id() == id) {
            return self.snapshot().ok_or(Error::Stale);
        }
        let in_memory = self.unsaved_game(&id).is_some().then(|| self.table.take(&id)).flatten();
        let game = match in_memory {
            Some(game) => game,
            None => {
                let (game, bookmark) = self.read(|library| library.load(&id))?;
                OpenGame::loaded(game, bookmark, self.library.storage.generation())
            }
        };
        self.seat(game)
    }

    fn last_unfinished(&mut self) -> Result<String, Error> {
        let goes_on = |open: &&OpenGame| open.game().position().turn().seat().is_some();
        if let Some(open) = self.unsaved_in_memory().find(goes_on) {
            return Ok(open.id().to_owned());
        }
        // The unsaved games are all finished, though the database may list them as unfinished.
        let limit = self.unsaved_in_memory().count() as u32 + 1;
        let page =
            self.history(&HistoryFilter { unfinished: true, limit, ..Default::default() })?;
        let mut ids = page.entries.into_iter().map(|entry| entry.id);
        ids.find(|id| self.unsaved_game(id).is_none()).ok_or(Error::NothingToResume)
    }

    /// A saved game, replayed through the rules.
    pub fn load(&mut self, id: &str) -> Result<Match, Error> {
        match self.only_in_memory(id) {
            Some(game) => Ok(game.clone()),
            None => self.read(|library| library.view(id).cloned()),
        }
    }

    /// A saved game after its first `moves` moves, with its log up to there. Undone moves are never
    /// included.
    pub fn look(&mut self, id: &str, moves: usize) -> Result<Snapshot, Error> {
        let snapshot = match self.only_in_memory(id) {
            Some(game) => Snapshot::past(game, moves),
            None => self.read(|library| Ok(Snapshot::past(library.view(id)?, moves)))?,
        };
        let company = self.company(id, &snapshot.players);
        Ok(snapshot.among(company))
    }

    pub fn history(&mut self, filter: &HistoryFilter) -> Result<HistoryPage, Error> {
        self.read(|library| library.history(filter))
    }

    /// The statistics and the records of the games that were played in a period of Unix milliseconds.
    pub fn statistics(&mut self, period: Range<i64>) -> Result<(Statistics, Records), Error> {
        self.read(|library| library.storage.with(|store, _| store.statistics(&period)))
    }

    /// The best scores that a finished game has set.
    pub fn new_bests(&mut self, id: &str) -> Result<Vec<NewBest>, Error> {
        self.library.storage.with(|store, _| store.new_bests(id))
    }

    /// The people who have played, most recent first.
    pub fn players(&mut self) -> Result<Vec<String>, Error> {
        self.read(|library| library.storage.with(|store, _| store.players()))
    }

    /// Grades finished games for the statistics, the newest first: at least one, and then as many
    /// as `time` allows. Returns whether any are left. Games are not graded as they end, since that
    /// would make their last move wait for a solver.
    pub fn grade(&mut self, time: Duration) -> Result<bool, Error> {
        let (deadline, computer) = (self.host.deadline(time), self.computer());
        while let Some(id) = self.library.next_ungraded()? {
            if let Some((game, bookmark)) = self.library.load_to_grade(&id)? {
                self.library.store_grades(&bookmark, &game.losses(&computer))?;
            }
            if self.host.now() >= deadline {
                break;
            }
        }
        Ok(self.library.next_ungraded()?.is_some())
    }

    /// Deletes a saved game, and ends it if it is the running one.
    pub fn delete(&mut self, id: &str) -> Result<(), Error> {
        let finished_nights = self.finished_nights_of(id);
        let never_stored = self.unsaved_game(id).is_some_and(|game| !game.was_stored());
        let deleted = !never_stored && self.library.delete(id)?;
        let was_open = self.table.take(id).is_some();
        self.save_change();
        finished_nights.iter().try_for_each(|night| self.end_night(night))?;
        if deleted || was_open { Ok(()) } else { Err(Error::NoSuchGame { id: id.to_owned() }) }
    }

    /// Returns the id under which the game is kept. See [`hotseat_store::Store::import`].
    pub fn import(&mut self, game: Match) -> Result<String, Error> {
        self.require_saved()?;
        let imported = self.library.import(&game)?;
        self.refresh_running()?;
        Ok(imported.id)
    }

    /// Renames a person everywhere. See [`hotseat_store::Store::rename`].
    pub fn rename_player(&mut self, from: &str, to: &str, merge: bool) -> Result<(), Error> {
        let from = Name::try_from(from.to_owned()).or_else(|_| Name::new(from, Seat::FIRST))?;
        let to = Name::new(to, Seat::FIRST)?;
        self.require_saved()?;
        // A game that is not stored yet knows its players only by name.
        if let Some(running) = self.table.running_mut().filter(|it| !it.was_stored()) {
            let (mut players, now) = (running.game().record().players.clone(), self.host.now());
            self.library.storage.with(|store, _| store.identify(&mut players, now))?;
            running.identify(&players);
        }
        self.library.rename(&from, &to, merge)?;
        self.refresh_running()
    }

    /// Gives a game with real dice the date on which it was played, in Unix milliseconds.
    pub fn set_date(&mut self, id: &str, played_at: i64) -> Result<(), Error> {
        self.require_saved()?;
        if !self.load(id)?.record().dice.real {
            return Err(Error::DateNeedsRealDice);
        } else if !(EARLIEST_DATE..=self.host.now()).contains(&played_at) {
            return Err(Error::DateOutOfRange);
        } else if !self.library.set_date(id, played_at)? {
            return Err(Error::NoSuchGame { id: id.to_owned() });
        }
        self.refresh_running()
    }

    pub fn refuse_own_database(&self, path: &Path) -> Result<(), Error> {
        if self.library.storage.database.includes(path) { Err(Error::OwnDatabase) } else { Ok(()) }
    }

    /// Runs `read` on the library. If that reopened the database, the new file may lack our games,
    /// so we save them and run `read` again.
    pub(crate) fn read<T>(
        &mut self,
        read: impl Fn(&mut Library) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let generation = self.library.storage.generation();
        let answer = read(&mut self.library);
        if self.library.storage.generation() == generation {
            return answer;
        }
        self.save();
        read(&mut self.library)
    }

    /// Saves, or fails if it cannot. Call it for a change that needs the database to be up to date.
    pub(crate) fn require_saved(&mut self) -> Result<(), Error> {
        self.save();
        self.unsaved().cloned().map_or(Ok(()), Err)
    }

    /// Brings the running game up to date after a change to the database. Its ticket stays good
    /// unless more than its names or its date has changed.
    pub(crate) fn refresh_running(&mut self) -> Result<(), Error> {
        let Some(running) = self.table.running_mut() else { return Ok(()) };
        let (id, storage) = (running.id().to_owned(), &mut self.library.storage);
        if !running.was_stored() {
            let mut players = running.game().record().players.clone();
            storage.with(|store, _| store.update_names(&mut players))?;
            running.identify(&players);
        } else if let Some((record, bookmark)) = storage.with(|store, _| store.load(&id))?
            && !running.adopt(&record, bookmark, storage.generation())
        {
            self.resume(Some(&id))?;
        }
        self.refresh_company();
        Ok(())
    }

    pub(crate) fn unsaved_in_memory(&self) -> impl DoubleEndedIterator<Item = &OpenGame> {
        self.table.unsaved(self.library.storage.generation())
    }

    fn unsaved_game(&self, id: &str) -> Option<&OpenGame> {
        self.unsaved_in_memory().find(|open| open.id() == id)
    }

    /// Finds a game that must be read from memory: an unsaved one, or the running one before any
    /// person has moved. The computer may already have won such a game, which can then be reviewed.
    pub(crate) fn only_in_memory(&self, id: &str) -> Option<&Match> {
        let running =
            self.table.running().filter(|open| !open.is_worth_saving() && open.id() == id);
        self.unsaved_game(id).or(running).map(OpenGame::game)
    }
}
