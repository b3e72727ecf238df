//! Beginning, playing and ending nights.

use hotseat_engine::{Match, Player};

use super::progress::Next;
use super::state::NightState;
use super::status::{Status, Statuses};
use super::view::NightView;
use crate::error::Error;
use crate::library::Library;
use crate::people::People;
use crate::state::State;
use crate::state::plan::{Abandoned, Begun, NewNight, Night};
use crate::table::{GameContext, NewGame, NightTag, OpenGame};

/// An unfinished night that is older than this many others is offered only by History.
const RECENT: u32 = 12;

pub(crate) enum NextGame {
    /// The id of a game that has been begun.
    Begun(String),
    New(Due, Box<NewGame>),
}

/// The place in a night that a new game is to fill.
pub(crate) struct Due(Next);

pub(crate) struct Nights<'a>(pub &'a mut State);

impl Nights<'_> {
    pub fn begin(&mut self, new: NewNight) -> Result<NightView, Error> {
        let night = Night::new(new, &self.0.host)?;
        self.change(night.clone());
        let state = self.state_of(night)?;
        Ok(self.view(state))
    }

    pub fn get(&mut self, id: &str) -> Result<NightState, Error> {
        let unsaved = self.0.nights.unsaved().find(|night| night.id == id).cloned();
        let night = match unsaved {
            Some(night) => Some(night),
            None => self.0.read(|store| store.night(id))?.and_then(Night::read),
        };
        self.state_of(night.ok_or(Error::NoSuchNight)?)
    }

    /// The nights that a game is part of. A database that cannot be read counts as having none.
    fn with_game(&mut self, game: &str) -> Vec<NightState> {
        let stored = self.0.storage.peek(|store| store.nights_of(game)).unwrap_or_default();
        let mut nights = self.with_unsaved(stored.into_iter().filter_map(Night::read));
        nights.retain(|night| night.seats_in(game).is_some());
        nights.into_iter().flat_map(|it| self.state_of(it)).filter(|it| it.has(game)).collect()
    }

    /// The unsaved nights, and then those of `stored` that are not among them.
    fn with_unsaved(&self, stored: impl Iterator<Item = Night>) -> Vec<Night> {
        let is_current = |night: &Night| self.0.nights.unsaved().all(|other| other.id != night.id);
        self.0.nights.unsaved().cloned().chain(stored.filter(is_current)).collect()
    }

    fn change(&mut self, night: Night) {
        self.0.nights.put(night);
        self.0.save_change();
    }

    pub fn view(&mut self, state: NightState) -> NightView {
        let looks = People(self.0).looks(&state.players);
        NightView::new(state, looks)
    }

    pub fn last(&mut self) -> Result<Option<NightView>, Error> {
        let stored = self.0.storage.peek(|store| store.nights(1)).unwrap_or_default();
        let last = self.with_unsaved(stored.into_iter().filter_map(Night::read)).into_iter().next();
        last.map(|night| self.state_of(night).map(|state| self.view(state))).transpose()
    }

    /// The latest nights that are not over, the latest first.
    pub fn unfinished(&mut self) -> Result<Vec<NightView>, Error> {
        let stored = self.0.storage.peek(|store| store.nights(RECENT)).unwrap_or_default();
        let mut views = Vec::new();
        for night in self.with_unsaved(stored.into_iter().filter_map(Night::read)) {
            let state = self.state_of(night)?;
            if state.progress.next.is_some() {
                views.push(self.view(state));
            }
        }
        Ok(views)
    }

    pub(super) fn state_of(&mut self, night: Night) -> Result<NightState, Error> {
        let mut statuses = Statuses::new();
        for Begun { id, .. } in night.games() {
            let status = match self.0.only_in_memory(id) {
                Some(game) => Some(game.into()),
                None => self.0.storage.with(|it, _| it.history_entry(id))?.map(Status::from),
            };
            statuses.extend(status.map(|status| (id.clone(), status)));
        }
        let storage = &self.0.storage;
        let update_names = |players: &mut _| storage.peek(|it| it.update_names(players));
        Ok(NightState::new(night, statuses, |players| update_names(players).unwrap_or_default()))
    }

    pub fn next_game(&mut self, id: &str) -> Result<NextGame, Error> {
        let NightState { night, progress, players, .. } = self.get(id)?;
        let next = progress.next.ok_or(Error::NightOver)?;
        if let Some(game) = next.game {
            return Ok(NextGame::Begun(game));
        }
        let mut new = night.new_game(next.round, &next.seats, &players);
        if next.after_draw {
            new.options = (self.0.host.rules(&new.game)?.without_draws)(&new.options)?;
        }
        Ok(NextGame::New(Due(next), new.into()))
    }

    /// Makes `game` the running one, unless the night has moved on while it was being dealt.
    pub fn open(&mut self, id: &str, due: Due, mut game: Match) -> Result<(), Error> {
        let NightState { mut night, progress, statuses, players, .. } = self.get(id)?;
        let next = progress.next.filter(|next| *next == due.0).ok_or(Error::Stale)?;
        game.identify(&next.seats.iter().map(|&guest| players[guest].clone()).collect::<Vec<_>>());
        let round = &mut night.plan.rounds[next.round];
        round.order = next.order;
        // A restore may bring back a deleted game, which must not push out the one played for it.
        round.games.retain(|begun| statuses.contains_key(&begun.id));
        round.games.push(Begun { id: game.record().id.clone(), seats: next.seats });
        self.0.nights.put(night);
        self.0.seat(OpenGame::saved_at_once(game));
        Ok(())
    }

    /// Ends a night with the points so far. A night in which no game was begun is deleted.
    pub fn end(&mut self, id: &str) -> Result<(), Error> {
        let NightState { mut night, statuses, .. } = self.get(id)?;
        if statuses.is_empty() {
            self.0.nights.forget(id);
            return self.0.storage.with(|store, _| store.delete_night(id));
        }
        if !night.plan.ended {
            let unfinished = |id: &&String| statuses.get(*id).is_some_and(|it| it.places.is_none());
            let abandoned = night.games().map(|game| &game.id).filter(unfinished);
            night.plan.abandoned = abandoned.map(|id| Abandoned { id: id.clone() }).collect();
            night.plan.ended = true;
            self.change(night);
        }
        Ok(())
    }

    /// The ids of a game's nights that are over. Deleting the game must not reopen them.
    pub fn finished_with(&mut self, game: &str) -> Vec<String> {
        let over = self.with_game(game).into_iter().filter(|it| it.progress.next.is_none());
        over.map(|state| state.night.id).collect()
    }

    /// The night's games that count for its standings, each with its seats.
    pub fn counted_games(&mut self, id: &str) -> Result<Vec<(Match, Vec<usize>)>, Error> {
        let NightState { night, progress, .. } = self.get(id)?;
        let complete = progress.rounds.into_iter().filter(|round| round.points.is_some());
        let ids = complete.flat_map(|round| {
            round.bracket.into_iter().flatten().filter_map(|pairing| pairing.game).chain(round.game)
        });
        let seats = |id: &str| night.seats_in(id).unwrap_or_default().to_vec();
        ids.map(|id| Ok((Library(self.0).load(&id)?, seats(&id)))).collect()
    }

    /// A night is one table, so its players look the same in all of its games.
    pub fn context_of(&mut self, game: &str, players: &[Player]) -> GameContext {
        let nights = self.with_game(game);
        let tag =
            |it: &NightState| NightTag { id: it.night.id.clone(), begun_at: it.night.begun_at };
        let mut context = GameContext {
            nights: nights.iter().map(tag).collect(),
            merged: self.0.storage.peek(|store| store.merged_seats(game)).unwrap_or_default(),
            ..GameContext::default()
        };
        let open_first = nights.iter().min_by_key(|state| state.progress.next.is_none());
        context.night = open_first.map(|state| state.night.id.clone());
        let seated = open_first.and_then(|it| Some((&it.players, it.night.seats_in(game)?)));
        match seated.filter(|(_, seats)| seats.len() == players.len()) {
            Some((guests, seats)) => {
                let looks = People(self.0).looks(guests);
                context.looks = seats.iter().map(|&guest| looks[guest]).collect();
                let others = guests.iter().enumerate().filter(|(guest, _)| !seats.contains(guest));
                context.onlookers = others.map(|(_, player)| player.name.clone()).collect();
            }
            None => context.looks = People(self.0).looks(players),
        }
        context
    }
}
