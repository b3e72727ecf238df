//! What the session says of people: their looks, and the notes beside a saved game.

use hotseat_engine::{Diagram, Name, Player, Seat};
use hotseat_store::Look;
use serde::Serialize;
use ts_rs::TS;

use crate::company::{Company, NightTag};
use crate::night::NightState;
use crate::{Error, HistoryEntry, NewGame, Session, Snapshot};

#[derive(Debug, Clone, Serialize, TS)]
pub(crate) struct ListedGame {
    #[serde(flatten)]
    entry: HistoryEntry,
    #[serde(flatten)]
    company: Company,
    /// Whether the game began at a set position.
    set_position: bool,
}

#[derive(Debug, Clone, Serialize, TS)]
pub(crate) struct Person {
    name: Name,
    look: Look,
}

impl Session {
    /// The players' looks at one table. Their badges stand in while the database cannot be read.
    pub(crate) fn looks(&mut self, players: &[Player]) -> Vec<Look> {
        let by_badge = || players.iter().map(|player| Look::of_badge(player.badge)).collect();
        self.library.storage.peek(|store| store.looks(players)).unwrap_or_else(by_badge)
    }

    /// A night is one table, so its players look the same in all of its games.
    pub(crate) fn company(&mut self, game: &str, players: &[Player]) -> Company {
        let nights = self.nights_with(game);
        let tag =
            |it: &NightState| NightTag { id: it.night.id.clone(), begun_at: it.night.begun_at };
        let mut company = Company {
            nights: nights.iter().map(tag).collect(),
            merged: self.library.storage.peek(|store| store.merged_seats(game)).unwrap_or_default(),
            ..Company::default()
        };
        let open_first = nights.iter().min_by_key(|state| state.progress.next.is_none());
        company.night = open_first.map(|state| state.night.id.clone());
        let seated = open_first.and_then(|it| Some((&it.players, it.night.seats_in(game)?)));
        match seated.filter(|(_, seats)| seats.len() == players.len()) {
            Some((guests, seats)) => {
                let looks = self.looks(guests);
                company.looks = seats.iter().map(|&guest| looks[guest]).collect();
                let others = guests.iter().enumerate().filter(|(guest, _)| !seats.contains(guest));
                company.onlookers = others.map(|(_, player)| player.name.clone()).collect();
            }
            None => company.looks = self.looks(players),
        }
        company
    }

    /// A set position as a board draws it. The seat to move is `mover`'s, if that is given.
    pub(crate) fn picture_of(
        &mut self,
        diagram: &Diagram,
        mover: Option<&Name>,
    ) -> Result<Snapshot, Error> {
        let position = self.host.rules(&diagram.game)?.position(diagram)?;
        // A name such as "Player 2" may be another seat's.
        let mover = mover.filter(|name| name.seat_number().is_none());
        let name = |seat| match mover {
            Some(name) if position.turn().seat() == Some(seat) => name.to_string(),
            _ => Name::of_seat(seat).to_string(),
        };
        let names = Seat::all().take(position.scores().len()).map(name).collect();
        let game = NewGame { names, ..NewGame::default() }.begin_at(diagram, &self.host)?;
        let looks = self.looks(&game.record().players);
        Ok(Snapshot::past(&game, 0).among(Company { looks, ..Company::default() }))
    }

    pub(crate) fn listed(&mut self, entry: HistoryEntry) -> ListedGame {
        let company = self.company(&entry.id, &entry.players);
        let set_position =
            self.library.storage.peek(|store| store.is_from_a_set_position(&entry.id));
        ListedGame { entry, company, set_position: set_position == Some(true) }
    }

    /// The people who have played under names of their own, most recent first.
    pub(crate) fn people(&mut self) -> Result<Vec<Person>, Error> {
        let names = self.players()?.into_iter().filter_map(|name| Name::try_from(name).ok());
        let named = names.filter(|name| name.seat_number().is_none());
        named.map(|name| self.person(Player::new(name, Seat::FIRST, None))).collect()
    }

    fn person(&mut self, player: Player) -> Result<Person, Error> {
        let look = self.library.storage.with(|store, _| store.own_look(&player))?;
        Ok(Person { name: player.name, look })
    }

    /// Each player's look at this table, and their name as it was first spelt.
    pub(crate) fn table_of(&mut self, players: Vec<Player>) -> Vec<Person> {
        let looks = self.looks(&players);
        let person = |(player, look): (Player, Look)| {
            let known = self.library.storage.peek(|store| store.spelling_of(&player.name));
            Person { name: known.flatten().unwrap_or(player.name), look }
        };
        players.into_iter().zip(looks).map(person).collect()
    }

    pub(crate) fn set_look(&mut self, name: &str, look: Look) -> Result<(), Error> {
        let name = Name::new(name, Seat::FIRST)?;
        if !look.is_valid() {
            return Err(hotseat_engine::Error::malformed("there is no such colour").into());
        }
        self.library.storage.with(|store, _| store.set_look(&name, look, self.host.now()))?;
        self.refresh_company();
        Ok(())
    }

    /// Looks up the running game's company. It is kept, so that a move need not read it again.
    pub(crate) fn refresh_company(&mut self) {
        let Some(record) = self.game().map(|game| game.record()) else { return };
        let (id, players) = (record.id.clone(), record.players.clone());
        self.table.company = self.company(&id, &players);
    }
}
