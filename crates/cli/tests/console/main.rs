//! The built console, as people and scripts use it.
#![cfg(test)]

mod analysis;
mod backup;
mod bad_input;
mod cards;
mod coach;
mod daily;
mod dialogue;
mod family;
mod habits;
mod links;
mod live;
mod nothing_lost;
mod pad;
mod released;
mod saved_games;
mod stats;
#[cfg(unix)]
mod terminal;
mod tournament;
mod why;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A computer of its own: a working folder, with the data folder inside it.
struct Home(TempDir);

#[derive(Debug)]
struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    fn command(&self, args: &str) -> Command {
        self.furnish(Command::new(env!("CARGO_BIN_EXE_hotseat-cli")), args)
    }

    fn furnish(&self, mut command: Command, args: &str) -> Command {
        command.args(args.split_whitespace()).current_dir(self.0.path());
        command.env("HOTSEAT_DATA_DIR", self.path("data")).env_remove("NO_COLOR");
        command
    }

    fn piped(&self, args: &str) -> Command {
        with_pipes(self.command(args))
    }

    fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Run {
        Self::feed(self.command(args), input)
    }

    fn feed(command: Command, input: impl AsRef<[u8]>) -> Run {
        let mut child = with_pipes(command).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        // A game that ends leaves the rest of its input unread.
        let writer = std::thread::spawn(move || _ = stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        writer.join().unwrap();
        output.into()
    }

    #[track_caller]
    fn json(&self, args: &str, input: impl AsRef<[u8]>) -> Value {
        let run = self.run(&format!("{args} --json"), input);
        assert_eq!(run.code, Some(0), "{run:?}");
        serde_json::from_str(&run.out).unwrap()
    }

    /// Plays, and gives the id of the saved game.
    #[track_caller]
    fn play(&self, args: &str, input: &str) -> String {
        self.json(args, input)["id"].as_str().unwrap().to_owned()
    }

    /// The ids in the history, newest first.
    #[track_caller]
    fn ids(&self, flags: &str) -> Vec<String> {
        let games = self.json(&format!("history {flags}"), "");
        games.as_array().unwrap().iter().map(|game| game["id"].as_str().unwrap().into()).collect()
    }

    #[track_caller]
    fn export(&self, id: &str) -> String {
        let run = self.run(&format!("export {id}"), "");
        assert_eq!(run.code, Some(0), "{run:?}");
        run.out
    }

    #[track_caller]
    fn moves(&self, id: &str) -> Vec<String> {
        let mut record: Value = serde_json::from_str(&self.export(id)).unwrap();
        serde_json::from_value(record["moves"].take()).unwrap()
    }
}

fn with_pipes(mut command: Command) -> Command {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run(args: &str, input: impl AsRef<[u8]>) -> Run {
    Home::new().run(args, input)
}

#[track_caller]
fn json(args: &str, input: impl AsRef<[u8]>) -> Value {
    Home::new().json(args, input)
}

/// The named keys of an object, as a list.
fn pick(object: &Value, keys: &str) -> Value {
    keys.split(' ').map(|key| object[key].clone()).collect()
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

const MAP: &str = "1d.2..\n......\n#.....\n......\n......\n.....a\n";
