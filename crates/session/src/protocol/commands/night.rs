//! Games nights.

use crate::night::{self, Award, NewNight, NightView};
use crate::protocol::AppState;
use crate::protocol::command::commands;
use crate::running_night::NextGame;
use crate::{Error, Snapshot};

commands!(
    fn begin_night(app: &AppState, setup: NewNight) -> Result<NightView, Error> {
        app.with(|session| session.begin_night(setup))
    }

    fn night(app: &AppState, id: String) -> Result<NightView, Error> {
        app.with(|session| session.night(&id).map(|night| session.view_night(night)))
    }

    fn last_night(app: &AppState) -> Result<Option<NightView>, Error> {
        app.with(|session| session.last_night())
    }

    /// The latest nights that are not over, the latest first.
    fn unfinished_nights(app: &AppState) -> Result<Vec<NightView>, Error> {
        app.with(|session| session.unfinished_nights())
    }

    /// Begins the night's next game, or resumes it.
    fn play_night(app: &AppState, id: String) -> Result<Snapshot, Error> {
        match app.with(|session| session.next_in_night(&id))? {
            NextGame::Begun(game) => app.with(|session| session.resume(Some(&game))),
            NextGame::New(due, new) => {
                let game = new.deal(&app.host)?;
                app.with(|session| session.open_in_night(&id, due, game))
            }
        }
    }

    /// Ends a night with the points so far. A night in which no game was begun is deleted.
    fn end_night(app: &AppState, id: String) -> Result<(), Error> {
        app.with(|session| session.end_night(&id))
    }

    /// Reviews the night's games for its ceremony, which may take a second or two.
    fn awards(app: &AppState, id: String) -> Result<Vec<Award>, Error> {
        let games = app.with(|session| session.counted_games(&id))?;
        Ok(night::awards(&games, app.coach()?))
    }
);
