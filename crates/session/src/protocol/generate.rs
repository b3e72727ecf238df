//! Generates the UI's client and Tauri's permissions from the list of commands. These tests fail
//! when a generated file is out of date. Under `cargo xtask types` they rewrite it instead.

use std::fs;
use std::path::Path;

use hotseat_games::{GAMES, GameTypes, LessonTypes};
use serde_json::{Map, Value, json};

use super::typescript::Declarations;
use super::{AppEvent, commands};
use crate::error::Error;
use crate::settings::Preferences;
use crate::state::plan;
use crate::table::Listing;

const CLIENT_HEAD: &str = "
export type GameId = keyof GameTypes;

/** Carries a command to Rust. It rejects with a `Failure`. */
export type Send = (command: string, args: Record<string, unknown>) => Promise<unknown>;

export function createClient(send: Send) {
  return {
";

fn assert_up_to_date(file: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(file);
    if std::env::var_os("HOTSEAT_WRITE_TYPES").is_some() {
        fs::write(&path, text).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == text, "{file} is stale: run `cargo xtask types`");
}

#[test]
fn the_typescript_client_matches_the_commands() {
    let mut types = Declarations::new();
    types.name::<(GameTypes, LessonTypes, Error, AppEvent)>();
    let methods: String = commands::all()
        .map(|command| (command.signature)(&mut types).client_method(command.name))
        .collect();

    let mut text =
        String::from("// Written by `cargo xtask types` from the Rust commands. Do not edit.\n");
    for line in types.by_name.values().flat_map(|each| [""].into_iter().chain(each.lines())) {
        text = text + line.trim_end() + "\n";
    }
    let limits = json!({
        "fewest_players": plan::PLAYERS.start(),
        "most_players": plan::PLAYERS.end(),
        "most_games": plan::MOST_ROUNDS,
    });
    text += &format!("\nexport const NIGHT_LIMITS = {limits};\n");
    let places = json!(hotseat_engine::Level::ALL.map(hotseat_engine::Rating::place_of));
    text += &format!(
        "\n/** The rating of each level, from `easy` up. */\nexport const LEVEL_RATINGS = {places};\n"
    );
    assert_up_to_date(
        "ui/platform/generated.ts",
        &format!("{text}{CLIENT_HEAD}{methods}  }};\n}}\n"),
    );
}

/// A browser draws Home from this while the WebAssembly is still loading.
#[test]
fn the_page_knows_the_games_and_the_default_settings() {
    let listings = GAMES.iter().map(|rules| Listing::of_rules(rules, &Value::Null).unwrap());
    let boot = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "listings": listings.collect::<Vec<_>>(),
        "settings": Preferences::of(Map::new()),
    });
    let text = format!(
        "// Written by `cargo xtask types`. Do not edit.\n\
         import type {{ Boot }} from \"../platform/generated\";\n\n\
         export const FIRST_BOOT: Pick<Boot, \"version\" | \"listings\" | \"settings\"> = {boot:#};\n"
    );
    assert_up_to_date("ui/web/first-boot.ts", &text);
}

#[test]
fn the_window_is_permitted_exactly_the_commands() {
    let permissions = commands::all().map(|it| format!("allow-{}", it.name.replace('_', "-")));
    let capability = json!({
        "identifier": "main",
        "description": "Hotseat's own commands. Written by `cargo xtask types`.",
        "windows": ["main"],
        "permissions": permissions.collect::<Vec<_>>(),
    });
    let text = format!("{capability:#}\n");
    assert_up_to_date("src-tauri/capabilities/main.json", &text);
}
