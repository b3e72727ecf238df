//! The daily game. Days are the player's own, counted from 1 January 1970.

use hotseat_engine::{Daily, DailyReport, Name};
use serde::Serialize;
use ts_rs::TS;

use crate::DailyTry;
use crate::error::Error;
use crate::people::Person;
use crate::protocol::AppState;
use crate::protocol::command::commands;
use crate::solvers::{ForUi, SharedGame, Solvers, questions};
use crate::table::{NewGame, Snapshot};

/// A person's first try at a day's game.
#[derive(Serialize, TS)]
struct DailyEntry {
    #[serde(flatten)]
    first: DailyTry,
    person: Person,
    /// Their days in a row, up to this one.
    streak: u32,
}

commands!(
    fn start_daily(
        app: &AppState,
        game: String,
        names: Vec<String>,
        today: i32,
    ) -> Result<Snapshot, Error> {
        let daily = Some(Daily::new(today, today, app.host.now())?);
        app.start(NewGame { game, names, daily, ..NewGame::default() })
    }

    /// Everyone who has played a day's game, the earliest first.
    fn daily_entries(app: &AppState, day: i32) -> Result<Vec<DailyEntry>, Error> {
        app.with(|session| {
            let tries = session.library().daily_tries(day)?;
            let entry = |first: DailyTry| {
                let streak = session.library().daily_streak(&first.name, day)?;
                Ok(DailyEntry {
                    person: session.people().person(first.name.clone())?,
                    streak,
                    first,
                })
            };
            tries.into_iter().map(entry).collect()
        })
    }

    fn daily_streak(app: &AppState, person: Name, today: i32) -> Result<u32, Error> {
        app.with(|session| session.library().daily_streak(&person, today))
    }

    fn daily_report(app: &AppState, id: String) -> Result<ForUi<DailyReport>, Error> {
        daily_report_of(&app.solvers, app.with(|session| session.library().load(&id))?.into())
    }
);

questions!(
    fn daily_report_of(solvers: &Solvers, game: SharedGame) -> Result<ForUi<DailyReport>, Error> {
        Ok(game.daily_report(solvers.coach()?)?.into())
    }
);
