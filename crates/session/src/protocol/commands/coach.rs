//! The coach's commands. Each takes what it needs from the session, and solves with it unlocked.

use std::time::Duration;

use hotseat_engine::{Decision, Outlook, Review};

use crate::protocol::AppState;
use crate::protocol::command::commands;
use crate::{Error, Ticket};

/// How long `grade` works before it lets the UI show its progress.
const GRADING_TIME: Duration = Duration::from_millis(250);

commands!(
    /// Each seat's value and chance of winning in the running game, for the meter.
    fn outlook(app: &AppState, ticket: Ticket) -> Result<Outlook, Error> {
        Ok(app.coach()?.outlook(&*app.with(|session| session.position(&ticket))?))
    }

    fn review(app: &AppState, id: String) -> Result<Review, Error> {
        Ok(app.with(|session| session.load(&id))?.review(app.coach()?))
    }

    /// Judges `choice` in place of the move of that number, and changes nothing.
    fn try_again(
        app: &AppState,
        id: String,
        number: usize,
        choice: String,
    ) -> Result<Decision, Error> {
        Ok(app.with(|session| session.load(&id))?.try_again(app.coach()?, number, &choice)?)
    }

    /// Grades some finished games for the statistics, and says whether any are left.
    fn grade(app: &AppState) -> Result<bool, Error> {
        let deadline = app.host.deadline(GRADING_TIME);
        while let Some(id) = app.with(|session| session.library.next_ungraded())? {
            if let Some((game, bookmark)) =
                app.with(|session| session.library.load_to_grade(&id))?
            {
                let losses = game.losses(app.coach()?);
                app.with(|session| session.library.store_grades(&bookmark, &losses))?;
            }
            if app.host.now() >= deadline {
                break;
            }
        }
        Ok(app.with(|session| session.library.next_ungraded())?.is_some())
    }
);
