//! Making links and opening them. Until a link's game is kept, its code serves as its id.

use hotseat_engine::{Daily, Diagram, Level, Player, Seat};
use hotseat_games::yahtzee::{Card, CardFile};
use hotseat_store::{Effect, Imported};
use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use crate::error::Error;
use crate::links::{self, Shared, Site};
use crate::protocol::AppState;
use crate::protocol::command::commands;
use crate::table::{Snapshot, number_computers};

/// What a link holds, as the UI names it.
#[derive(Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Linked {
    Game { id: String },
    Position { diagram: Diagram },
    Puzzle { diagram: Diagram },
    Card { file: CardFile },
}

#[derive(Serialize, TS)]
struct KeptLink {
    /// The id under which the game is kept.
    id: String,
    /// Whether it was added beside a stored copy that has gone another way.
    has_parted: bool,
    /// Whether the stored copy has come further than the link.
    is_further_on: bool,
}

commands!(
    /// A link to the site at `here`, or else to the one of the settings or of the build. With none of
    /// these, it is the code alone.
    fn share(app: &AppState, what: Linked, here: Option<String>) -> Result<String, Error> {
        let shared = match what {
            Linked::Game { id } if links::is_in(&id) => Shared::unpack(&id)?,
            Linked::Game { id } => Shared::Game(app.with(|it| it.library().load(&id))?.into()),
            Linked::Position { diagram } => Shared::Position(diagram),
            Linked::Puzzle { diagram } => Shared::Puzzle(diagram),
            Linked::Card { file } => Shared::Card(Card::new(file)?),
        };
        match here.and_then(|address| Site::try_from(address).ok()) {
            Some(site) => Ok(site.link(&shared.pack()?)),
            None => app.with(|session| session.link(shared)),
        }
    }

    /// Says what the link or the code in `text` holds, and stores nothing.
    fn open_link(_app: &AppState, text: String) -> Result<Linked, Error> {
        Ok(match Shared::unpack(&text)? {
            game @ Shared::Game(_) => Linked::Game { id: game.pack()? },
            Shared::Position(diagram) => Linked::Position { diagram },
            Shared::Puzzle(diagram) => Linked::Puzzle { diagram },
            Shared::Card(card) => Linked::Card { file: (*card).clone() },
        })
    }

    /// The seats of a link's game whose names are those of people here, who may be other people. It
    /// has none if the game is here already.
    fn namesakes_in(app: &AppState, code: String) -> Result<Vec<Seat>, Error> {
        let game = Shared::game_in(&code)?;
        app.with(|session| {
            let is_here = session.library().game(&game.record().id).is_ok();
            let known: Vec<_> = session.people().named()?.iter().map(|it| it.name.key()).collect();
            let is_known =
                |player: &Player| player.is_person() && known.contains(&player.name.key());
            let seated = Seat::all().zip(&game.record().players).filter(|_| !is_here);
            Ok(seated.filter(|(_, player)| is_known(player)).map(|(seat, _)| seat).collect())
        })
    }

    /// Saves a link's game. `strangers` are the seats that are not those of their namesakes here.
    fn keep_link(app: &AppState, code: String, strangers: Vec<Seat>) -> Result<KeptLink, Error> {
        let mut game = Shared::game_in(&code)?;
        game.tell_apart(&strangers);
        let moves = game.record().cursor;
        app.with(|session| {
            let Imported { id, effect, .. } = session.library().import_link(game)?;
            let is_further_on = session.library().game(&id)?.record().cursor > moves;
            Ok(KeptLink { id, has_parted: effect == Effect::Parted, is_further_on })
        })
    }

    /// Begins another game's dice and deal afresh, for other players. `today` is the player's own date.
    fn start_with_dice_of(
        app: &AppState,
        id: String,
        names: Vec<String>,
        levels: Vec<Option<Level>>,
        today: i32,
    ) -> Result<Snapshot, Error> {
        app.with(|session| {
            let (theirs, names) = (session.library().game(&id)?, number_computers(&names, &levels));
            let daily = theirs.record().dice.daily;
            let daily = daily.map(|it| Daily::new(it.day, today, app.host.now())).transpose()?;
            let game = theirs.with_same_dice(app.host.new_id(), &names, &levels, daily)?;
            session.open_game(game)
        })
    }

    /// Sets the site that the window's links lead to, and returns it as it is kept. Blank text
    /// removes it.
    fn set_site(app: &AppState, address: String) -> Result<Option<Site>, Error> {
        let site = (!address.trim().is_empty()).then(|| Site::try_from(address)).transpose()?;
        app.with(|session| session.set_setting("site", json!(site)))?;
        Ok(site)
    }
);
