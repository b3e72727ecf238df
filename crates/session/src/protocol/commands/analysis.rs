//! Positions that stand alone: the analysis board, and the reasons for moves.

use hotseat_engine::{Analysis, Diagram, Level, Name, Seat, Why};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::error::Error;
use crate::protocol::AppState;
use crate::protocol::command::{Json, commands};
use crate::solvers::{ForUi, SharedGame, Solvers, questions};
use crate::table::{NewGame, Snapshot};

/// Where to find a position.
#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Whereabouts {
    /// A saved game or the running one, after this many moves.
    Game {
        id: String,
        moves: usize,
    },
    Diagram {
        diagram: Diagram,
    },
}

#[derive(Serialize, TS)]
#[serde(transparent)]
#[ts(type = r#"LessonTypes[GameId]["reason"]"#)]
struct AnyReason(Value);

commands!(
    /// Explains `choice`, or without one the expert's move. It marks nobody as assisted.
    fn why(
        app: &AppState,
        at: Whereabouts,
        choice: Option<String>,
    ) -> Result<ForUi<Why<AnyReason>>, Error> {
        match at {
            Whereabouts::Game { id, moves } => {
                let game = app.with(|session| session.library().load(&id))?;
                why_in_game(&app.solvers, game.into(), moves, choice)
            }
            Whereabouts::Diagram { diagram } => why_in_diagram(&app.solvers, diagram, choice),
        }
    }

    /// The position of a game after this many moves, to analyse or to change.
    fn diagram(app: &AppState, id: String, moves: usize) -> Result<Diagram, Error> {
        let game = app.with(|session| session.library().load(&id))?;
        Ok(game.diagram_of(&*game.judged_position(moves))?)
    }

    /// The opening of a new game with the fewest players, to begin setting up from.
    fn opening(app: &AppState, game: String, options: Json) -> Result<Diagram, Error> {
        let seats = Seat::all().take(*app.host.rules(&game)?.seats.start());
        let names = seats.map(|seat| Name::of_seat(seat).to_string()).collect();
        // It is to be changed by hand, so it is not worth the search for an even deal.
        let (options, seed) = (options.0, Some(app.host.new_seed()));
        let game =
            NewGame { game, options, names, seed, ..NewGame::default() }.deal(&app.solvers)?;
        Ok(game.diagram_of(game.position())?)
    }

    /// A position to draw, if it can occur. Nothing is solved.
    fn position_of(app: &AppState, diagram: Diagram) -> Result<Snapshot, Error> {
        app.with(|session| session.position_of(&diagram, None))
    }

    fn analyse(app: &AppState, diagram: Diagram) -> Result<ForUi<Analysis>, Error> {
        analysis_of(&app.solvers, diagram)
    }

    /// Starts a game at a set position.
    fn start_from(
        app: &AppState,
        diagram: Diagram,
        names: Vec<String>,
        levels: Vec<Option<Level>>,
    ) -> Result<Snapshot, Error> {
        let game = NewGame { names, levels, ..NewGame::default() }.begin_at(&diagram, &app.host)?;
        app.with(|session| session.open_game(game))
    }
);

questions!(
    fn why_in_game(
        solvers: &Solvers,
        game: SharedGame,
        moves: usize,
        choice: Option<String>,
    ) -> Result<ForUi<Why<AnyReason>>, Error> {
        let (rules, position) =
            (solvers.host.rules(&game.record().game)?, game.judged_position(moves));
        Ok(rules.why(solvers.coach()?, &*position, choice.as_deref())?.map(AnyReason).into())
    }

    fn why_in_diagram(
        solvers: &Solvers,
        diagram: Diagram,
        choice: Option<String>,
    ) -> Result<ForUi<Why<AnyReason>>, Error> {
        let (rules, position) =
            (solvers.host.rules(&diagram.game)?, solvers.host.position(&diagram)?);
        Ok(rules.why(solvers.coach()?, &*position, choice.as_deref())?.map(AnyReason).into())
    }

    fn analysis_of(solvers: &Solvers, diagram: Diagram) -> Result<ForUi<Analysis>, Error> {
        Ok(solvers.coach()?.analyse(&*solvers.host.position(&diagram)?)?.into())
    }
);
