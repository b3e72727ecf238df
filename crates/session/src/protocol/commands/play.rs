//! Beginning a game and playing it.

use hotseat_engine::{Error as GameError, Match, Seed, Step, TableDie, from_json};
use serde::Serialize;
use ts_rs::TS;

use crate::error::Error;
use crate::launch::address;
use crate::protocol::AppState;
use crate::protocol::command::{Json, commands};
use crate::table::Change;
use crate::table::dealing::next_seed;
use crate::table::{Action, Listing, NewGame, Snapshot, Ticket};

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Attempted {
    Done {
        state: Box<Snapshot>,
    },
    /// The move rolls real dice. Send it again with `count` faces.
    NeedsFaces {
        count: usize,
        /// The dice on the table, and which of them to roll again. Empty before a first roll.
        dice: Vec<TableDie>,
    },
}

commands!(
    /// A game's listing under these options, on which its limits may depend.
    fn describe(app: &AppState, game: String, options: Json) -> Result<Listing, Error> {
        Ok(Listing::of_rules(app.host.rules(&game)?, &options.0)?)
    }

    fn start(app: &AppState, setup: NewGame) -> Result<Snapshot, Error> {
        app.start(setup)
    }

    /// Finds the deal of the next game with these options, so that starting it need not wait.
    fn prepare_deal(app: &AppState, game: String, options: Json) -> Result<(), Error> {
        next_seed(&app.solvers, app.host.rules(&game)?, &options.0).map(drop)
    }

    /// The positions of a game that is only shown: its opening, and that after each of `moves`, which
    /// are as a record writes them. The running game stays as it is.
    fn rehearse(
        app: &AppState,
        setup: NewGame,
        moves: Vec<String>,
    ) -> Result<Vec<Snapshot>, Error> {
        let steps = moves.iter().map(|text| text.parse()).collect::<Result<Vec<Step>, _>>()?;
        let listed = steps.iter().flat_map(|step| step.faces.clone()).collect();
        let mut game = NewGame { listed, seed: Some(Seed(0)), ..setup }.deal(&app.solvers)?;
        steps.iter().try_for_each(|step| game.play(&step.choice, &[]))?;
        let looks = app.with(|session| Ok(session.people().looks(&game.record().players)))?;
        let shown = |moves| Snapshot { looks: looks.clone(), ..Snapshot::past(&game, moves) };
        Ok((0..=steps.len()).map(shown).collect())
    }

    /// Starts the game that launch flags in their address form ask for: `pig?seats=Ann,Bob`.
    fn start_at(app: &AppState, address: String) -> Result<Snapshot, Error> {
        app.start(address::new_game(&app.solvers, address)?)
    }

    /// `unsaved` is that of the game's last snapshot, for one that a new session does not know.
    fn resume(app: &AppState, id: String, unsaved: Json) -> Result<Snapshot, Error> {
        app.with(|session| match (session.resume(Some(&id)), from_json("unsaved", &unsaved.0)) {
            (Err(Error::NoSuchGame { .. }), Ok(record)) => {
                session.open_game(app.host.replay(record)?)
            }
            (resumed, _) => resumed,
        })
    }

    /// Acts on the position that `ticket` names, or says which real dice have to be rolled first.
    fn attempt(app: &AppState, ticket: Ticket, action: Action) -> Result<Attempted, Error> {
        let job = app.with(|session| {
            session.game_at(&ticket)?;
            session.job_for(action)
        })?;
        let change = job.run(&app.solvers)?;
        app.with(|session| match faces_needed(session.game_at(&ticket)?, &change)? {
            Some(question) => Ok(question),
            None => Ok(Attempted::Done { state: session.commit(change)?.into() }),
        })
    }

    /// Answers the event `unsaved-on-quit`: the player stays. To quit anyway, call `quit`.
    fn stay(app: &AppState) -> Result<(), Error> {
        app.forget_warning();
        Ok(())
    }
);

fn faces_needed(game: &Match, change: &Change) -> Result<Option<Attempted>, GameError> {
    match change {
        Change::Move { choice, faces, .. } if faces.is_empty() && game.record().dice.real => {
            Ok(match game.faces_to_type(choice)? {
                0 => None,
                count => {
                    Some(Attempted::NeedsFaces { count, dice: game.position().table_dice(choice)? })
                }
            })
        }
        _ => Ok(None),
    }
}
