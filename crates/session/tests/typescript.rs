//! Keeps the UI's copy of the Rust types fresh. `cargo xtask types` rewrites it.
#![cfg(test)]

use std::collections::BTreeMap;
use std::fs;

use hotseat_engine::{Decision, Outlook, Review};
use hotseat_games::GameTypes;
use hotseat_session::record_file::RecordError;
use hotseat_session::{
    Action, Error, HistoryFilter, HistoryPage, Listing, NewGame, Notice, Snapshot, Statistics,
};
use ts_rs::{Config, TS, TypeVisitor};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../ui/shared/generated.ts");

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        if T::output_path().is_none() {
            return;
        }
        let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        match self.by_name.insert(T::ident(&self.config), text.clone()) {
            Some(earlier) => assert_eq!(earlier, text, "two Rust types share a TypeScript name"),
            None => T::visit_dependencies(self),
        }
    }
}

#[test]
fn the_typescript_types_match_the_rust_types() {
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, by_name: BTreeMap::new() };
    all.visit::<(GameTypes, Action, Error, Listing, NewGame, Snapshot)>();
    all.visit::<(HistoryFilter, HistoryPage, Notice, Statistics)>();
    all.visit::<(RecordError, Outlook, Review, Decision)>();

    let mut text =
        String::from("// Written by `cargo xtask types` from the Rust types. Do not edit.\n");
    for line in
        all.by_name.values().flat_map(|declaration| [""].into_iter().chain(declaration.lines()))
    {
        text = text + line.trim_end() + "\n";
    }
    if std::env::var_os("HOTSEAT_WRITE_TYPES").is_some() {
        fs::write(FILE, &text).unwrap();
    }
    assert!(fs::read_to_string(FILE).unwrap() == text, "run `cargo xtask types`");
}
