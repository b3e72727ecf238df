//! What the session does with nights.

use std::collections::HashMap;

use hotseat_engine::{Match, Name, places};
use hotseat_store::Backup;

use crate::night::{Begun, NewNight, Next, Night, NightView, Progress, Status};
use crate::open_game::OpenGame;
use crate::{Error, NewGame, Session, Snapshot};

/// An unfinished night that is older than this many others is offered only by History.
const RECENT: u32 = 12;

pub(crate) enum NextGame {
    /// The id of a game that has been begun.
    Begun(String),
    New(Due, Box<NewGame>),
}

/// The place in a night that a new game is to fill.
pub(crate) struct Due(Next);

impl Session {
    pub(crate) fn begin_night(&mut self, new: NewNight) -> Result<NightView, Error> {
        let night = Night::new(new, &self.host)?;
        self.change_night(night.clone());
        self.view_night(&night)
    }

    pub(crate) fn night(&mut self, id: &str) -> Result<Night, Error> {
        if let Some(night) = self.unsaved_nights().find(|night| night.id == id) {
            return Ok(night.clone());
        }
        let stored = self.read(|library| library.storage.with(|store, _| store.night(id)))?;
        stored.and_then(Night::read).ok_or(Error::NoSuchNight)
    }

    /// The night that a game was played in. A database that cannot be read counts as having none.
    pub(crate) fn night_of(&mut self, game: &str) -> Option<Night> {
        let unsaved = self.unsaved_nights().find(|night| night.seats_in(game).is_some()).cloned();
        unsaved.or_else(|| Night::read(self.library.storage.peek(|store| store.night_of(game))??))
    }

    fn unsaved_nights(&self) -> impl Iterator<Item = &Night> {
        self.nights.unsaved(self.library.storage.generation())
    }

    fn change_night(&mut self, night: Night) {
        self.nights.put(night);
        self.save_change();
    }

    pub(crate) fn view_night(&mut self, night: &Night) -> Result<NightView, Error> {
        let progress = self.progress(night)?;
        Ok(NightView::new(night, self.looks(night.players()), progress))
    }

    /// The latest nights that are not over, the latest first.
    pub(crate) fn unfinished_nights(&mut self) -> Result<Vec<NightView>, Error> {
        let mut nights: Vec<_> = self.unsaved_nights().cloned().collect();
        let stored = self.library.storage.peek(|store| store.nights(RECENT)).unwrap_or_default();
        for night in stored.into_iter().filter_map(Night::read) {
            if nights.iter().all(|other| other.id != night.id) {
                nights.push(night);
            }
        }
        let mut views =
            nights.iter().map(|it| self.view_night(it)).collect::<Result<Vec<_>, _>>()?;
        views.retain(|view| view.progress.next.is_some());
        Ok(views)
    }

    fn progress(&mut self, night: &Night) -> Result<Progress, Error> {
        let statuses = self.statuses(night)?;
        Ok(Progress::of(night, &|id| statuses.get(id).cloned()))
    }

    /// How each of a night's games stands, without those that have been deleted.
    fn statuses(&mut self, night: &Night) -> Result<HashMap<String, Status>, Error> {
        let mut statuses = HashMap::new();
        for Begun { id, .. } in night.games() {
            let status = match self.only_in_memory(id) {
                Some(game) => {
                    Some(Status { scores: game.position().scores(), places: game.places() })
                }
                None => {
                    self.library.storage.with(|store, _| store.history_entry(id))?.map(|entry| {
                        let places = entry.winners.map(|winners| places(&winners, &entry.scores));
                        Status { scores: entry.scores, places }
                    })
                }
            };
            statuses.extend(status.map(|status| (id.clone(), status)));
        }
        Ok(statuses)
    }

    pub(crate) fn next_in_night(&mut self, id: &str) -> Result<NextGame, Error> {
        let night = self.night(id)?;
        let next = self.progress(&night)?.next.ok_or(Error::NightOver)?;
        if let Some(game) = next.game {
            return Ok(NextGame::Begun(game));
        }
        let mut new = night.new_game(next.round, &next.seats);
        if next.after_draw {
            new.options = (self.host.rules(&new.game)?.without_draws)(&new.options)?;
        }
        Ok(NextGame::New(Due(next), new.into()))
    }

    /// Makes `game` the running one, unless the night has moved on while it was being dealt.
    pub(crate) fn open_in_night(
        &mut self,
        id: &str,
        due: Due,
        game: Match,
    ) -> Result<Snapshot, Error> {
        let mut night = self.night(id)?;
        let next = self.progress(&night)?.next.filter(|next| *next == due.0).ok_or(Error::Stale)?;
        let round = &mut night.plan.rounds[next.round];
        round.order = next.order;
        round.games.push(Begun { id: game.record().id.clone(), seats: next.seats });
        self.nights.put(night);
        self.seat(OpenGame::saved_at_once(game))
    }

    /// Ends a night with the points so far. A night in which no game was begun is deleted.
    pub(crate) fn end_night(&mut self, id: &str) -> Result<(), Error> {
        let mut night = self.night(id)?;
        if self.statuses(&night)?.is_empty() {
            return self.delete_night(id);
        }
        night.plan.ended = true;
        self.change_night(night);
        Ok(())
    }

    fn delete_night(&mut self, id: &str) -> Result<(), Error> {
        self.nights.forget(id);
        self.library.storage.with(|store, _| store.delete_night(id))
    }

    /// The id of a game's night, if that night is over. Deleting the game must not reopen it.
    pub(crate) fn finished_night_of(&mut self, game: &str) -> Result<Option<String>, Error> {
        let Some(night) = self.night_of(game) else { return Ok(None) };
        Ok(self.progress(&night)?.next.is_none().then_some(night.id))
    }

    /// The night's games that count for its standings, each with its seats.
    pub(crate) fn counted_games(&mut self, id: &str) -> Result<Vec<(Match, Vec<usize>)>, Error> {
        let night = self.night(id)?;
        let rounds = self.progress(&night)?.rounds;
        let complete = rounds.into_iter().filter(|round| round.points.is_some());
        let ids = complete.flat_map(|round| {
            round.bracket.into_iter().flatten().filter_map(|pairing| pairing.game).chain(round.game)
        });
        let seats = |id: &str| night.seats_in(id).unwrap_or_default().to_vec();
        ids.map(|id| Ok((self.load(&id)?, seats(&id)))).collect()
    }

    pub(crate) fn rename_in_nights(&mut self, from: &Name, to: &Name) -> Result<(), Error> {
        let stored = self.library.storage.with(|store, _| store.nights(u32::MAX))?;
        for mut night in stored.into_iter().filter_map(Night::read) {
            if night.rename(from, to) {
                self.nights.put(night);
            }
        }
        Ok(())
    }

    /// Adds a backup's nights, and brings up to date those that had gone on in it.
    pub(crate) fn restore_nights(&mut self, backup: &Backup) -> Result<(), Error> {
        let stored = backup.store().nights(u32::MAX).map_err(Error::file)?;
        for night in stored.into_iter().rev().filter_map(Night::read) {
            self.library.storage.once(|store| night.keep_in(store))?;
        }
        Ok(())
    }
}
