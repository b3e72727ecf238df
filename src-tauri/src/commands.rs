//! The commands that the UI may call. Each only translates to and from the session.

use std::time::Duration;

use hotseat_engine::{Decision, Outlook, Review};
use hotseat_session::record_file::{self, EXTENSION};
use hotseat_session::{
    Action, Error, HistoryCsv, HistoryFilter, HistoryPage, Listing, NewGame, Snapshot, Statistics,
    Ticket,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use tauri::ipc::{Invoke, InvokeBody, JavaScriptChannelId, Request};
use tauri::{State, WebviewWindow};

use crate::errand::Errand;
use crate::shared::{News, Shared, blocking, malformed};
use crate::themes::{self as own_themes, Picked};
use crate::{failure, records, speech};

pub fn handler() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![
        boot,
        reveal,
        give_up,
        toggle_fullscreen,
        quit,
        say,
        describe,
        start,
        act,
        resume,
        history,
        look,
        outlook,
        review,
        try_again,
        discard,
        import,
        export,
        export_history,
        players,
        rename,
        statistics,
        grade,
        remember,
        retry_saving,
        themes,
        theme,
        pick_theme,
        keep_theme,
        remove_theme
    ]
}

type App<'a> = State<'a, Shared>;

/// Tauri would answer a malformed argument with a bare string. Reading it here keeps that typed.
fn argument<T: DeserializeOwned>(request: &Request, name: &str) -> Result<T, Error> {
    match request.body() {
        InvokeBody::Json(body) => T::deserialize(&body[name]),
        InvokeBody::Raw(_) => T::deserialize(&Value::Null),
    }
    .map_err(|error| malformed(format!("{name}: {error}")))
}

fn storage(error: std::io::Error) -> Error {
    Error::Storage { detail: error.to_string() }
}

#[derive(Serialize)]
struct Boot {
    version: &'static str,
    /// `linux`, `macos` or `windows`.
    system: &'static str,
    /// The system's, the most wanted first. Web views do not all report them.
    languages: Vec<String>,
    listings: Vec<Listing>,
    settings: Map<String, Value>,
    news: Vec<News>,
}

#[tauri::command]
async fn boot(app: App<'_>, window: WebviewWindow, request: Request<'_>) -> Result<Boot, Error> {
    let listener: JavaScriptChannelId = argument(&request, "listener")?;
    let news = app.listen(listener.channel_on(window.as_ref().clone()));
    let settings = app.with(|session| Ok(session.settings().clone())).await?;
    Ok(Boot {
        version: env!("CARGO_PKG_VERSION"),
        system: std::env::consts::OS,
        languages: sys_locale::get_locales().collect(),
        listings: Listing::all()?,
        settings,
        news,
    })
}

/// The window starts hidden, so that a dark theme never flashes white.
#[tauri::command]
async fn reveal(window: WebviewWindow) -> Result<(), Error> {
    crate::window::reveal(&window).map_err(malformed)
}

/// The UI could not draw its first screen.
#[tauri::command]
fn give_up(request: Request<'_>) -> Result<(), Error> {
    let reason: String = argument(&request, "reason")?;
    failure::give_up(format!("The first screen could not be drawn: {reason}"))
}

#[tauri::command]
async fn toggle_fullscreen(window: WebviewWindow) -> Result<(), Error> {
    window.is_fullscreen().and_then(|full| window.set_fullscreen(!full)).map_err(malformed)
}

/// Does what the window's own close button does.
#[tauri::command]
async fn quit(window: WebviewWindow) -> Result<(), Error> {
    window.close().map_err(malformed)
}

/// Not `async`, so that it runs on the main thread, and in the order of the calls.
#[tauri::command]
fn say(window: WebviewWindow, request: Request<'_>) -> Result<(), Error> {
    let text: String = argument(&request, "text")?;
    speech::say(&window, &text).map_err(malformed)
}

#[tauri::command]
async fn describe(request: Request<'_>) -> Result<Listing, Error> {
    let game: String = argument(&request, "game")?;
    Ok(Listing::of(&game, &argument(&request, "options")?)?)
}

#[tauri::command]
async fn start(app: App<'_>, request: Request<'_>) -> Result<Snapshot, Error> {
    let new: NewGame = argument(&request, "setup")?;
    app.with(|session| session.start(new)).await
}

#[tauri::command]
async fn act(app: App<'_>, request: Request<'_>) -> Result<Snapshot, Error> {
    let ticket: Ticket = argument(&request, "ticket")?;
    let action: Action = argument(&request, "action")?;
    app.with(move |session| session.answer(&ticket, action)).await
}

#[tauri::command]
async fn resume(app: App<'_>, request: Request<'_>) -> Result<Snapshot, Error> {
    let id: String = argument(&request, "id")?;
    app.with(move |session| session.resume(Some(&id))).await
}

#[tauri::command]
async fn history(app: App<'_>, request: Request<'_>) -> Result<HistoryPage, Error> {
    let filter: HistoryFilter = argument(&request, "filter")?;
    app.with(move |session| session.history(&filter)).await
}

#[tauri::command]
async fn look(app: App<'_>, request: Request<'_>) -> Result<Snapshot, Error> {
    let (id, moves): (String, _) = (argument(&request, "id")?, argument(&request, "moves")?);
    app.with(move |session| session.look(&id, moves)).await
}

/// This and the next two solve without holding the session, so that no move waits for them.
#[tauri::command]
async fn outlook(app: App<'_>, request: Request<'_>) -> Result<Outlook, Error> {
    let ticket: Ticket = argument(&request, "ticket")?;
    let (position, computer) = app.with(move |s| Ok((s.position(&ticket)?, s.computer()))).await?;
    blocking(move || computer.outlook(&*position)).await
}

#[tauri::command]
async fn review(app: App<'_>, request: Request<'_>) -> Result<Review, Error> {
    let id: String = argument(&request, "id")?;
    let (game, computer) = app.with(move |s| Ok((s.load(&id)?, s.computer()))).await?;
    blocking(move || game.review(&computer)).await
}

#[tauri::command]
async fn try_again(app: App<'_>, request: Request<'_>) -> Result<Decision, Error> {
    let (id, choice): (String, String) = (argument(&request, "id")?, argument(&request, "choice")?);
    let number = argument(&request, "number")?;
    let (game, computer) = app.with(move |s| Ok((s.load(&id)?, s.computer()))).await?;
    Ok(blocking(move || game.try_again(&computer, number, &choice)).await??)
}

#[tauri::command]
async fn discard(app: App<'_>, request: Request<'_>) -> Result<(), Error> {
    let id: String = argument(&request, "id")?;
    app.with(move |session| session.delete(&id)).await
}

/// What comes of the chosen files arrives as news, as it does for dropped ones.
#[tauri::command]
async fn import(app: App<'_>, window: WebviewWindow, request: Request<'_>) -> Result<(), Error> {
    let kind: String = argument(&request, "kind")?;
    if let Some(paths) = blocking(move || records::choose_to_import(&window, &kind)).await? {
        app.send_on(Errand::Open(paths));
    }
    Ok(())
}

/// Answers whether the player went through with it.
#[tauri::command]
async fn export(app: App<'_>, window: WebviewWindow, request: Request<'_>) -> Result<bool, Error> {
    let (id, kind): (String, String) = (argument(&request, "id")?, argument(&request, "kind")?);
    let game = app.with(move |session| session.load(&id)).await?;
    let name = format!("{}-{}", game.record().game, game.record().id);
    let text = record_file::write(&game);
    blocking(move || records::save_as(&window, &kind, (&name, EXTENSION), text.as_bytes()))
        .await?
        .map_err(storage)
}

/// Saves the games that History lists as a table. Answers as `export` does.
#[tauri::command]
async fn export_history(
    app: App<'_>,
    window: WebviewWindow,
    request: Request<'_>,
) -> Result<bool, Error> {
    let filter = HistoryFilter { before: None, limit: u32::MAX, ..argument(&request, "filter")? };
    let kind: String = argument(&request, "kind")?;
    let decimal_comma = argument(&request, "decimalComma")?;
    let page = app.with(move |session| session.history(&filter)).await?;
    let save = move || {
        let mut bytes = Vec::new();
        let mut csv = HistoryCsv::for_excel(&mut bytes, decimal_comma)?;
        page.entries.iter().try_for_each(|entry| csv.add(entry))?;
        csv.finish()?;
        records::save_as(&window, &kind, ("hotseat-history", "csv"), &bytes)
    };
    blocking(save).await?.map_err(storage)
}

#[tauri::command]
async fn players(app: App<'_>) -> Result<Vec<String>, Error> {
    app.with(|session| session.players()).await
}

#[tauri::command]
async fn rename(app: App<'_>, request: Request<'_>) -> Result<(), Error> {
    let (from, to): (String, String) = (argument(&request, "from")?, argument(&request, "to")?);
    let merge = argument(&request, "merge")?;
    app.with(move |session| session.rename_player(&from, &to, merge)).await
}

#[tauri::command]
async fn statistics(app: App<'_>) -> Result<Statistics, Error> {
    app.with(|session| session.statistics()).await
}

/// Works for a moment only, since it holds the session. Answers whether any games are left.
#[tauri::command]
async fn grade(app: App<'_>) -> Result<bool, Error> {
    app.with(|session| session.grade(Duration::from_millis(250))).await
}

#[tauri::command]
async fn remember(app: App<'_>, request: Request<'_>) -> Result<(), Error> {
    let (key, value): (String, _) = (argument(&request, "key")?, argument(&request, "value")?);
    app.with(move |session| session.set_setting(&key, value)).await
}

#[tauri::command]
async fn retry_saving(app: App<'_>) -> Result<(), Error> {
    app.with(|session| {
        session.retry_saving();
        Ok(())
    })
    .await
}

#[tauri::command]
async fn themes() -> Result<Vec<String>, Error> {
    blocking(own_themes::names).await
}

#[tauri::command]
async fn theme(request: Request<'_>) -> Result<String, Error> {
    let name: String = argument(&request, "name")?;
    blocking(move || own_themes::read(&name)).await?.map_err(storage)
}

#[tauri::command]
async fn pick_theme(window: WebviewWindow, request: Request<'_>) -> Result<Option<Picked>, Error> {
    let kind: String = argument(&request, "kind")?;
    blocking(move || own_themes::pick(&window, &kind)).await
}

#[tauri::command]
async fn keep_theme(request: Request<'_>) -> Result<String, Error> {
    let (name, css): (String, String) = (argument(&request, "name")?, argument(&request, "css")?);
    blocking(move || own_themes::keep(&name, &css)).await?.map_err(storage)
}

#[tauri::command]
async fn remove_theme(request: Request<'_>) -> Result<(), Error> {
    let name: String = argument(&request, "name")?;
    blocking(move || own_themes::remove(&name)).await?.map_err(storage)
}
