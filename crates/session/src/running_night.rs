//! What the session does with nights.

use std::collections::{HashMap, HashSet};

use hotseat_engine::Match;
use hotseat_store::Backup;

use crate::night::{
    Abandoned, Begun, NewNight, Next, Night, NightState, NightView, Reach, Status, Statuses,
    to_keep,
};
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
        let state = self.state_of(night)?;
        Ok(self.view_night(state))
    }

    pub(crate) fn night(&mut self, id: &str) -> Result<NightState, Error> {
        let unsaved = self.nights.unsaved().find(|night| night.id == id).cloned();
        let night = match unsaved {
            Some(night) => Some(night),
            None => {
                self.read(|it| it.storage.with(|store, _| store.night(id)))?.and_then(Night::read)
            }
        };
        self.state_of(night.ok_or(Error::NoSuchNight)?)
    }

    /// The nights that a game is part of. A database that cannot be read counts as having none.
    pub(crate) fn nights_with(&mut self, game: &str) -> Vec<NightState> {
        let stored = self.library.storage.peek(|store| store.nights_of(game)).unwrap_or_default();
        let mut nights = self.with_unsaved(stored.into_iter().filter_map(Night::read));
        nights.retain(|night| night.seats_in(game).is_some());
        nights.into_iter().flat_map(|it| self.state_of(it)).filter(|it| it.has(game)).collect()
    }

    /// The unsaved nights, and then those of `stored` that are not among them.
    fn with_unsaved(&self, stored: impl Iterator<Item = Night>) -> Vec<Night> {
        let is_current = |night: &Night| self.nights.unsaved().all(|other| other.id != night.id);
        self.nights.unsaved().cloned().chain(stored.filter(is_current)).collect()
    }

    fn change_night(&mut self, night: Night) {
        self.nights.put(night);
        self.save_change();
    }

    pub(crate) fn view_night(&mut self, state: NightState) -> NightView {
        let looks = self.looks(&state.players);
        NightView::new(state, looks)
    }

    pub(crate) fn last_night(&mut self) -> Result<Option<NightView>, Error> {
        let stored = self.library.storage.peek(|store| store.nights(1)).unwrap_or_default();
        let last = self.with_unsaved(stored.into_iter().filter_map(Night::read)).into_iter().next();
        last.map(|night| self.state_of(night).map(|state| self.view_night(state))).transpose()
    }

    /// The latest nights that are not over, the latest first.
    pub(crate) fn unfinished_nights(&mut self) -> Result<Vec<NightView>, Error> {
        let stored = self.library.storage.peek(|store| store.nights(RECENT)).unwrap_or_default();
        let mut views = Vec::new();
        for night in self.with_unsaved(stored.into_iter().filter_map(Night::read)) {
            let state = self.state_of(night)?;
            if state.progress.next.is_some() {
                views.push(self.view_night(state));
            }
        }
        Ok(views)
    }

    fn state_of(&mut self, night: Night) -> Result<NightState, Error> {
        let mut statuses = Statuses::new();
        for Begun { id, .. } in night.games() {
            let status = match self.only_in_memory(id) {
                Some(game) => Some(game.into()),
                None => self.library.storage.with(|it, _| it.history_entry(id))?.map(Status::from),
            };
            statuses.extend(status.map(|status| (id.clone(), status)));
        }
        let storage = &self.library.storage;
        let update_names = |players: &mut _| storage.peek(|it| it.update_names(players));
        Ok(NightState::new(night, statuses, |players| update_names(players).unwrap_or_default()))
    }

    pub(crate) fn next_in_night(&mut self, id: &str) -> Result<NextGame, Error> {
        let NightState { night, progress, players, .. } = self.night(id)?;
        let next = progress.next.ok_or(Error::NightOver)?;
        if let Some(game) = next.game {
            return Ok(NextGame::Begun(game));
        }
        let mut new = night.new_game(next.round, &next.seats, &players);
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
        mut game: Match,
    ) -> Result<Snapshot, Error> {
        let NightState { mut night, progress, statuses, players, .. } = self.night(id)?;
        let next = progress.next.filter(|next| *next == due.0).ok_or(Error::Stale)?;
        game.identify(&next.seats.iter().map(|&guest| players[guest].clone()).collect::<Vec<_>>());
        let round = &mut night.plan.rounds[next.round];
        round.order = next.order;
        // A restore may bring back a deleted game, which must not push out the one played for it.
        round.games.retain(|begun| statuses.contains_key(&begun.id));
        round.games.push(Begun { id: game.record().id.clone(), seats: next.seats });
        self.nights.put(night);
        self.seat(OpenGame::saved_at_once(game))
    }

    /// Ends a night with the points so far. A night in which no game was begun is deleted.
    pub(crate) fn end_night(&mut self, id: &str) -> Result<(), Error> {
        let NightState { mut night, statuses, .. } = self.night(id)?;
        if statuses.is_empty() {
            self.nights.forget(id);
            return self.library.storage.with(|store, _| store.delete_night(id));
        }
        if !night.plan.ended {
            let unfinished = |id: &&String| statuses.get(*id).is_some_and(|it| it.places.is_none());
            let abandoned = night.games().map(|game| &game.id).filter(unfinished);
            night.plan.abandoned = abandoned.map(|id| Abandoned { id: id.clone() }).collect();
            night.plan.ended = true;
            self.change_night(night);
        }
        Ok(())
    }

    /// The ids of a game's nights that are over. Deleting the game must not reopen them.
    pub(crate) fn finished_nights_of(&mut self, game: &str) -> Vec<String> {
        let over = self.nights_with(game).into_iter().filter(|it| it.progress.next.is_none());
        over.map(|state| state.night.id).collect()
    }

    /// The night's games that count for its standings, each with its seats.
    pub(crate) fn counted_games(&mut self, id: &str) -> Result<Vec<(Match, Vec<usize>)>, Error> {
        let NightState { night, progress, .. } = self.night(id)?;
        let complete = progress.rounds.into_iter().filter(|round| round.points.is_some());
        let ids = complete.flat_map(|round| {
            round.bracket.into_iter().flatten().filter_map(|pairing| pairing.game).chain(round.game)
        });
        let seats = |id: &str| night.seats_in(id).unwrap_or_default().to_vec();
        ids.map(|id| Ok((self.load(&id)?, seats(&id)))).collect()
    }

    /// The ids of the unfinished games in the copies here of a backup's nights.
    pub(crate) fn unfinished_in_nights_of(
        &mut self,
        backup: &Backup,
    ) -> Result<HashSet<String>, Error> {
        let mut ids = HashSet::new();
        for night in backup.store().nights(u32::MAX).map_err(Error::file)? {
            for copy in self.copies_of_night(&night.origin)? {
                let unfinished = copy.statuses.into_iter().filter(|(_, it)| it.places.is_none());
                ids.extend(unfinished.map(|(id, _)| id));
            }
        }
        Ok(ids)
    }

    fn copies_of_night(&mut self, origin: &str) -> Result<Vec<NightState>, Error> {
        let stored = self.library.storage.once(|store| store.copies_of_night(origin))?;
        stored.into_iter().filter_map(Night::read).map(|copy| self.state_of(copy)).collect()
    }

    /// Merges a backup's nights, once its games are here. `ids` has the id here of each of those, by
    /// its id there, and `unfinished_here` is from before they came. Returns how many nights were
    /// added or replaced.
    pub(crate) fn restore_nights(
        &mut self,
        backup: &Backup,
        ids: &HashMap<String, String>,
        unfinished_here: &HashSet<String>,
    ) -> Result<usize, Error> {
        let stored = backup.store().nights(u32::MAX).map_err(Error::file)?;
        let mut taken = 0;
        for mut night in stored.into_iter().rev().filter_map(Night::read) {
            // A game that has been finished since is no result of the backup's copy of the night.
            let mut unfinished_there = Vec::new();
            for Begun { id, .. } in night.games().filter(|_| !night.plan.ended) {
                let entry = backup.store().history_entry(id).map_err(Error::file)?;
                let is_unfinished = entry.is_some_and(|it| it.turn.is_some());
                unfinished_there.extend(ids.get(id).filter(|_| is_unfinished).cloned());
            }
            night.translate(ids);
            let theirs = self.state_of(night)?;
            let reach = Reach::of(&theirs, &unfinished_there);
            // Nor is it a result here, if it was finished there after the night had been ended.
            let abandoned = theirs.night.plan.abandoned.iter().map(|game| game.id.clone());
            let played_out: Vec<_> = abandoned.filter(|id| unfinished_here.contains(id)).collect();
            taken += usize::from(self.merge_night(theirs.night, reach, &played_out)?);
        }
        Ok(taken)
    }

    /// Returns whether the night was taken. The games that were `played_out` count in no copy here.
    fn merge_night(
        &mut self,
        mut night: Night,
        reach: Reach,
        played_out: &[String],
    ) -> Result<bool, Error> {
        let (mut ids, mut reaches) = (Vec::new(), Vec::new());
        for copy in self.copies_of_night(&night.origin)? {
            reaches.push(Reach::of(&copy, played_out));
            ids.push(copy.night.id);
        }
        reaches.push(reach);
        let keeps = to_keep(&reaches);
        let dropped = ids.iter().zip(&keeps).filter(|(_, keep)| !**keep);
        let dropped: Vec<_> = dropped.map(|(id, _)| id.as_str()).collect();
        let is_taken = keeps[ids.len()];
        self.library.storage.once(|store| {
            if !is_taken {
                return dropped.iter().try_for_each(|id| store.delete_night(id));
            }
            night.id = match dropped.first() {
                Some(&id) => id.to_owned(),
                None if store.night(&night.id)?.is_some() => self.host.new_id(),
                None => night.id.clone(),
            };
            night.keep_in(store, &dropped, self.host.now())
        })?;
        Ok(is_taken)
    }
}
