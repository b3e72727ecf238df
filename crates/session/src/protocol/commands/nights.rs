//! Games nights.

use crate::error::Error;
use crate::nights::{self, Award, NextGame, NightView};
use crate::protocol::AppState;
use crate::protocol::command::commands;
use crate::solvers::{ForUi, SharedGame, Solvers, questions};
use crate::state::plan::{Guest, NewNight};
use crate::table::Snapshot;

commands!(
    fn begin_night(app: &AppState, setup: NewNight) -> Result<NightView, Error> {
        app.with(|session| session.nights().begin(setup))
    }

    fn night(app: &AppState, id: String) -> Result<NightView, Error> {
        app.with(|session| session.nights().get(&id).map(|night| session.nights().view(night)))
    }

    fn last_night(app: &AppState) -> Result<Option<NightView>, Error> {
        app.with(|session| session.nights().last())
    }

    /// The latest nights that are not over, the latest first.
    fn unfinished_nights(app: &AppState) -> Result<Vec<NightView>, Error> {
        app.with(|session| session.nights().unfinished())
    }

    /// Begins the night's next game, or resumes it.
    fn play_night(app: &AppState, id: String) -> Result<Snapshot, Error> {
        match app.with(|session| session.nights().next_game(&id))? {
            NextGame::Begun(game) => app.with(|session| session.resume(Some(&game))),
            NextGame::New(due, new) => {
                let game = new.deal(&app.solvers)?;
                app.with(|session| {
                    session.nights().open(&id, due, game)?;
                    session.publish(0)
                })
            }
        }
    }

    /// Ends a night with the points so far. A night in which no game was begun is deleted.
    fn end_night(app: &AppState, id: String) -> Result<(), Error> {
        app.with(|session| session.nights().end(&id))
    }

    /// Reviews the night's games for its ceremony, which may take a second or two.
    fn awards(app: &AppState, id: String) -> Result<ForUi<Vec<Award>>, Error> {
        let games = app.with(|session| session.nights().counted_games(&id))?;
        awards_for(&app.solvers, games.into_iter().map(|(it, seats)| (it.into(), seats)).collect())
    }
);

questions!(
    fn awards_for(
        solvers: &Solvers,
        games: Vec<(SharedGame, Vec<Guest>)>,
    ) -> Result<ForUi<Vec<Award>>, Error> {
        Ok(nights::awards(&games, solvers.coach()?).into())
    }
);
