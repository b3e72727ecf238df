//! The people who have played: their names and their looks.

use hotseat_engine::{Name, PersonId, Player, Seat};
use hotseat_store::Look;
use serde::Serialize;
use ts_rs::TS;

use crate::error::Error;
use crate::state::State;

#[derive(Debug, Clone, Serialize, TS)]
pub(crate) struct Person {
    pub name: Name,
    look: Look,
}

pub struct People<'a>(pub(crate) &'a mut State);

impl People<'_> {
    /// The names of all who have played, most recent first.
    pub fn names(self) -> Result<Vec<String>, Error> {
        self.0.read(|store| store.players())
    }

    /// Those who have played under names of their own, most recent first.
    pub(crate) fn named(self) -> Result<Vec<Person>, Error> {
        let names = People(self.0).names()?.into_iter().filter_map(|it| Name::try_from(it).ok());
        let named = names.filter(|name| name.seat_number().is_none());
        named.map(|name| People(self.0).person(name)).collect()
    }

    /// A person, as they look when nobody at their table looks the same.
    pub(crate) fn person(self, name: Name) -> Result<Person, Error> {
        let player = Player::new(name, Seat::FIRST, None);
        Ok(Person { look: self.0.read(|store| store.own_look(&player))?, name: player.name })
    }

    /// The person who was called `name`, and their id, if they have played.
    pub(crate) fn find(
        self,
        id: Option<PersonId>,
        name: Name,
    ) -> Result<Option<(Person, Option<PersonId>)>, Error> {
        let name = People(self.0).name_now(id, name);
        let Some(name) = self.0.read(|store| store.spelling_of(&name))? else { return Ok(None) };
        Ok(Some((People(self.0).person(name.clone())?, self.id_of(name))))
    }

    /// The players' looks at one table. Their badges stand in while the database cannot be read.
    pub(crate) fn looks(&self, players: &[Player]) -> Vec<Look> {
        let by_badge = || players.iter().map(|player| Look::of_badge(player.badge)).collect();
        self.0.storage.peek(|store| store.looks(players)).unwrap_or_else(by_badge)
    }

    /// Each player's look at this table, and their name as it was first spelt.
    pub(crate) fn table_of(self, players: Vec<Player>) -> Vec<Person> {
        let looks = self.looks(&players);
        let person = |(player, look): (Player, Look)| {
            let known = self.0.storage.peek(|store| store.spelling_of(&player.name));
            Person { name: known.flatten().unwrap_or(player.name), look }
        };
        players.into_iter().zip(looks).map(person).collect()
    }

    /// `None` while the database cannot be written.
    pub(crate) fn id_of(self, name: Name) -> Option<PersonId> {
        let mut players = [Player::new(name, Seat::FIRST, None)];
        self.0.storage.peek(|store| store.identify(&mut players, self.0.host.now()));
        players[0].person.take()
    }

    /// What the person who was called `name` is called now.
    pub(crate) fn name_now(self, person: Option<PersonId>, name: Name) -> Name {
        let mut players = [Player { person, ..Player::new(name, Seat::FIRST, None) }];
        self.0.storage.peek(|store| store.update_names(&mut players));
        let [player] = players;
        player.name
    }

    pub(crate) fn set_look(self, name: &str, look: Look) -> Result<(), Error> {
        let (name, now) = (Name::new(name, Seat::FIRST)?, self.0.host.now());
        if !look.is_valid() {
            return Err(hotseat_engine::Error::malformed("there is no such colour").into());
        }
        self.0.table.context = None;
        self.0.storage.with(|store, _| store.set_look(&name, look, now))
    }

    /// How many games two people have both played in.
    pub(crate) fn games_together(self, one: &Name, other: &Name) -> Result<u32, Error> {
        self.0.read(|store| store.games_together(one, other))
    }

    /// Renames a person everywhere. See [`hotseat_store::Store::rename`].
    pub fn rename(self, from: &str, to: &str, merge: bool) -> Result<(), Error> {
        let from = Name::try_from(from.to_owned()).or_else(|_| Name::new(from, Seat::FIRST))?;
        let to = Name::new(to, Seat::FIRST)?;
        self.0.require_saved()?;
        let State { storage, table, host, .. } = self.0;
        // A game that is not stored yet knows its players only by name.
        if let Some(running) = table.running_mut().filter(|it| !it.was_stored()) {
            let mut players = running.game().record().players.clone();
            storage.with(|store, _| store.identify(&mut players, host.now()))?;
            running.identify(&players);
        }
        match storage.with(|store, _| store.rename(&from, &to, merge, host.now()))? {
            Some(name) => Err(Error::NameTaken { name }),
            None => self.0.catch_up(),
        }
    }
}
