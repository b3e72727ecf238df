//! People and their looks.

use hotseat_engine::{Error as GameError, Level, Name, PersonId, Player, Seat};

use crate::Look;
use crate::error::Error;
use crate::people::Person;
use crate::protocol::AppState;
use crate::protocol::command::commands;
use crate::settings::Preferences;

commands!(
    /// The people who have played, most recent first.
    fn players(app: &AppState) -> Result<Vec<String>, Error> {
        app.with(|session| session.people().names())
    }

    /// Those of them who have names of their own, with their looks.
    fn people(app: &AppState) -> Result<Vec<Person>, Error> {
        app.with(|session| session.people().named())
    }

    /// The players of a set-up that is being filled in, as they would look at its table. Each has
    /// the name under which they are known, or that of their seat if theirs cannot be used.
    fn table_of(
        app: &AppState,
        names: Vec<String>,
        levels: Vec<Option<Level>>,
    ) -> Result<Vec<Person>, Error> {
        let player = |(seat, name): (Seat, &String)| {
            let name = Name::new(name, seat).unwrap_or_else(|_| Name::of_seat(seat));
            Player::new(name, seat, levels.get(seat.index()).copied().flatten())
        };
        let players: Vec<_> = Seat::all().zip(&names).map(player).collect();
        app.with(|session| Ok(session.people().table_of(players)))
    }

    /// What the person who was called `name` is called now.
    fn name_now(app: &AppState, name: Name, person: Option<PersonId>) -> Result<Name, Error> {
        app.with(|session| Ok(session.people().name_now(person, name)))
    }

    /// The person who was called `name`, and their id, if they have played.
    fn find_person(
        app: &AppState,
        name: Name,
        id: Option<PersonId>,
    ) -> Result<Option<(Person, Option<PersonId>)>, Error> {
        app.with(|session| session.people().find(id, name))
    }

    fn set_look(app: &AppState, name: String, look: Look) -> Result<(), Error> {
        app.with(|session| session.people().set_look(&name, look))
    }

    /// Renames a person, or with `merge` joins them to the one who has the new name. Returns
    /// the settings, whose set-ups follow the rename.
    fn rename(app: &AppState, from: String, to: String, merge: bool) -> Result<Preferences, Error> {
        app.with(|session| {
            session.people().rename(&from, &to, merge)?;
            Ok(session.preferences())
        })
    }

    /// How many games two people have both played in. After a merge, those count for one of them.
    fn games_together(app: &AppState, one: String, other: String) -> Result<u32, Error> {
        let name = |text: String| Name::try_from(text).map_err(GameError::malformed);
        let (one, other) = (name(one)?, name(other)?);
        app.with(|session| session.people().games_together(&one, &other))
    }
);
