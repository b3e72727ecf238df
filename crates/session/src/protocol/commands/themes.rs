//! The player's own themes.

use crate::database::ThemeStore;
use crate::error::Error;
use crate::protocol::command::commands;
use crate::protocol::{AppState, FileKind};
use crate::settings::own_themes;
use crate::settings::own_themes::PickedTheme;

commands!(
    /// The names of the player's own themes.
    fn themes(app: &AppState) -> Result<Vec<String>, Error> {
        Ok(own(app)?.names())
    }

    /// The CSS of an own theme.
    fn theme(app: &AppState, name: String) -> Result<String, Error> {
        own(app)?.read(&name).map_err(Error::file)
    }

    /// Asks for a stylesheet and reads it. Returns null if the player cancels.
    fn pick_theme(app: &AppState, kind: String) -> Result<Option<PickedTheme>, Error> {
        let chosen = app.platform.choose_file(FileKind { label: &kind, extension: "css" });
        let Some(file) = chosen else { return Ok(None) };
        app.refuse_own_database(&*file)?;
        Ok(Some(PickedTheme::read(&*file)))
    }

    /// Adds an own theme. Returns the name that it got.
    fn keep_theme(app: &AppState, name: String, css: String) -> Result<String, Error> {
        own_themes::keep(&*own(app)?, &name, &css).map_err(Error::file)
    }

    fn remove_theme(app: &AppState, name: String) -> Result<(), Error> {
        own(app)?.remove(&name).map_err(Error::file)
    }
);

fn own(app: &AppState) -> Result<Box<dyn ThemeStore>, Error> {
    let themes = app.with(|session| Ok(session.state.storage.database.themes()))?;
    themes.ok_or_else(|| Error::file(std::io::Error::from(std::io::ErrorKind::Unsupported)))
}
