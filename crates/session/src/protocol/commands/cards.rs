//! Yahtzee's cards: the built-in ones, the players' own, and one that is being edited.

use hotseat_engine::{Dice, Game, Match, Name, Outlook, Seat, Seed, Setup};
use hotseat_games::yahtzee::{
    BoxFile, BoxView, Card, CardError, CardFile, CardView, Options, Yahtzee,
};
use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;

use super::files::{SavedFile, save_as};
use crate::error::Error;
use crate::files::text_file;
use crate::protocol::command::commands;
use crate::protocol::{AppState, FileKind};
use crate::solvers::{Solvers, questions};

const EXTENSION: &str = "toml";

/// A card, in each form that the UI needs.
#[derive(Serialize, TS)]
struct ShownCard {
    /// For a game's options.
    rules: Card,
    /// To edit.
    file: CardFile,
    card: CardView,
    boxes: Vec<BoxView>,
}

impl From<Card> for ShownCard {
    fn from(rules: Card) -> Self {
        let boxes = rules.boxes().iter().map(BoxView::of).collect();
        Self { file: (*rules).clone(), card: CardView::of(&rules), boxes, rules }
    }
}

#[derive(Serialize, TS)]
struct CheckedCard {
    /// One of these two is null.
    rules: Option<Card>,
    problem: Option<CardError>,
    /// Each box that is sound in itself, whatever else is wrong with the card.
    boxes: Vec<Option<BoxView>>,
}

impl CheckedCard {
    fn of(mut file: CardFile) -> Self {
        file.supply_ids();
        let alone = |written: &BoxFile| {
            let (name, boxes) = (written.name.clone(), vec![written.clone()]);
            let card = CardFile { name, boxes, upper_bonus: None, extra: None, ..file };
            Some(BoxView::of(&Card::new(card).ok()?.boxes()[0]))
        };
        let (boxes, checked) = (file.boxes.iter().map(alone).collect(), Card::new(file));
        Self { problem: checked.clone().err(), rules: checked.ok(), boxes }
    }
}

/// What best play scores on average.
#[derive(Serialize, Deserialize, TS)]
struct BestMean {
    points: f64,
    exact: bool,
}

commands!(
    /// The players' own cards, and then the built-in ones.
    fn cards(app: &AppState) -> Result<Vec<ShownCard>, Error> {
        let own = app.with(|session| Ok(session.state.settings.own_cards()))?;
        Ok(own.into_iter().chain(Card::every_built_in()).map(ShownCard::from).collect())
    }

    /// The card of a game's options.
    fn show_card(_app: &AppState, rules: Card) -> Result<ShownCard, Error> {
        Ok(rules.into())
    }

    /// Checks a card that is being edited, and gives ids to the boxes that need them.
    fn check_card(_app: &AppState, file: CardFile) -> Result<CheckedCard, Error> {
        Ok(CheckedCard::of(file))
    }

    fn best_mean(app: &AppState, rules: Card) -> Result<BestMean, Error> {
        mean_of(&app.solvers, rules)
    }

    /// Makes a card one of the players' own, in the place of `replaces` if that is given.
    fn keep_card(
        app: &AppState,
        rules: Card,
        replaces: Option<CardFile>,
    ) -> Result<ShownCard, Error> {
        keep(app, rules, replaces)
    }

    /// The games that were played on it keep their own copy.
    fn remove_card(app: &AppState, file: CardFile) -> Result<(), Error> {
        app.with(|session| {
            session.state.settings.remove_card(&file)?;
            session.state.save_change();
            Ok(())
        })
    }

    /// Asks for a card file, and keeps the card. Returns null if the player cancels.
    fn import_card(app: &AppState, kind: String) -> Result<Option<ShownCard>, Error> {
        let chosen = app.platform.choose_file(FileKind { label: &kind, extension: EXTENSION });
        let Some(file) = chosen else { return Ok(None) };
        app.refuse_own_database(&*file)?;
        let text =
            text_file::read_input(&*file, CardFile::LARGEST).map_err(|error| match error {
                text_file::TextFileError::Unreadable(error) => Error::file(error),
                _ => Error::NotACardFile { max: CardFile::LARGEST >> 10 },
            })?;
        keep(app, Card::read(&text)?, None).map(Some)
    }

    /// Saves a card as a file. Returns null if the player cancels.
    fn export_card(app: &AppState, rules: Card, kind: String) -> Result<Option<SavedFile>, Error> {
        let words = rules.name.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
        let name = Vec::from_iter(["card"].into_iter().chain(words)).join("-");
        let kind = FileKind { label: &kind, extension: EXTENSION };
        save_as(app, kind, &name, rules.to_toml().as_bytes())
    }
);

questions!(
    fn mean_of(solvers: &Solvers, rules: Card) -> Result<BestMean, Error> {
        // The game is neither played nor stored, so it needs no id, and any dice will do.
        let alone = Setup {
            options: json!(Options { rules }),
            names: vec![Name::of_seat(Seat::FIRST).to_string()],
            levels: Vec::new(),
            dice: Dice::seeded(Seed(0)),
        };
        let game = Match::new(solvers.host.rules(Yahtzee::ID)?, String::new(), alone)?;
        let Outlook { values, exact, .. } = solvers.coach()?.outlook(game.position());
        Ok(BestMean { points: values[0], exact })
    }
);

fn keep(app: &AppState, card: Card, replaces: Option<CardFile>) -> Result<ShownCard, Error> {
    app.with(|session| {
        let kept = session.state.settings.keep_card(card, replaces.as_ref())?;
        session.state.save_change();
        Ok(kept.into())
    })
}
