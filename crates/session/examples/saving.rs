//! The measurements behind the benchmark's `saving` section: `saving FOLDER` prints each subject's
//! samples as JSON, in microseconds. Subjects take turns, so a slow spell falls on all alike.

use std::collections::BTreeMap;
use std::error::Error;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::Instant;

use hotseat_engine::{Dice, Face, Match, Name, Seat, Seed, Setup};
use hotseat_games::GAMES;
use hotseat_session::{ALL_TIME, Action, HistoryFilter, NewGame, Session};
use hotseat_store::{Files, Store};
use rusqlite::Connection;
use serde_json::Value;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const PEOPLE: [&str; 6] = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"];

#[derive(Default)]
struct Samples(BTreeMap<String, Vec<f64>>);

impl Samples {
    fn time<T>(&mut self, subject: &str, work: impl FnOnce() -> T) -> T {
        let began = Instant::now();
        let done = black_box(work());
        let microseconds = began.elapsed().as_secs_f64() * 1e6;
        self.0.entry(subject.to_owned()).or_default().push(microseconds);
        done
    }
}

fn main() -> Outcome {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name an empty folder")?);
    let mut samples = Samples::default();
    moves(&folder, &mut samples)?;
    many_games(&folder, &mut samples)?;
    println!("{}", serde_json::to_string(&samples.0)?);
    Ok(())
}

fn moves(folder: &Path, samples: &mut Samples) -> Outcome {
    let store = Store::open(&Files::in_folder(folder.join("store")))?;
    let mut session = Session::open(folder.join("session"));
    let bare = Connection::open(folder.join("bare.db"))?;
    bare.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         CREATE TABLE moves (step TEXT)",
    )?;
    let mut commit = bare.prepare("INSERT INTO moves VALUES ('roll: 4')")?;

    // Pig never ends while every roll is a 1.
    let endless = |name: &str, moves| -> Outcome<_> {
        let mut game = begin("pig", 0, Dice { real: true, ..Dice::seeded(Seed(0)) })?;
        (0..moves).try_for_each(|_| game.play("roll", &Face::ALL[..1]))?;
        let store = Store::open(&Files::in_folder(folder.join(name)))?;
        let stored = store.insert(&game, None, 0)?.ok_or("the folder is not empty")?;
        stored.complete(&mut game);
        Ok((name.to_owned(), store, game, stored))
    };
    let mut lengths = [endless("short", 0)?, endless("long", 100_000)?];

    for number in 0..45 {
        let mut game = begin(GAMES[number % 3].id, number, Dice::seeded(Seed(number as u64)))?;
        let record = game.record().clone();
        let names = record.players.iter().map(|player| player.name.to_string()).collect();
        let seed = Some(record.dice.seed);
        session.start(NewGame { game: record.game, names, seed, ..NewGame::default() })?;
        let mut stored = None;
        while let Some(choice) = choose(&game) {
            game.play(&choice, &[])?;
            samples.time("bare", || commit.execute([]))?;
            stored = samples.time("save", || match &stored {
                Some(stored) => store.update(stored, &game, 0),
                None => store.insert(&game, None, 0),
            })?;
            stored.as_ref().inspect(|stored| stored.complete(&mut game));
            samples.time("act", || session.act(Action::Play { choice, faces: Vec::new() }))?;
            for (name, store, game, stored) in &mut lengths {
                game.play("roll", &Face::ALL[..1])?;
                *stored = samples.time(name, || store.update(stored, game, 0))?.ok_or("forked")?;
            }
        }
    }
    session.unsaved().map_or(Ok(()), |cause| Err(cause.clone().into()))
}

fn many_games(folder: &Path, samples: &mut Samples) -> Outcome {
    let sizes = [100, 100_000].map(|games| (games, folder.join(games.to_string())));
    sizes.iter().try_for_each(|(games, folder)| fill(folder, *games))?;
    let ann = Name::new(PEOPLE[0], Seat::FIRST)?;
    for round in 0..301 {
        for (games, folder) in &sizes {
            let mut session = samples.time(&format!("start {games}"), || -> Outcome<_> {
                let mut session = Session::open(folder.clone());
                let unfinished =
                    HistoryFilter { unfinished: true, limit: 10, ..Default::default() };
                black_box((
                    session.preferences(),
                    session.people().names()?,
                    session.library().history(&unfinished)?,
                ));
                Ok(session)
            })?;
            let first_page = HistoryFilter::default();
            samples.time(&format!("history {games}"), || session.library().history(&first_page))?;
            let store = Store::open(&Files::in_folder(folder.clone()))?;
            samples.time(&format!("today {games}"), || -> Outcome<_> {
                Ok((store.daily_streak(&ann, 0)?, store.some_puzzles_of(&ann, 31, |_| true)?))
            })?;
            if round % 50 == 0 {
                samples.time(&format!("statistics {games}"), || {
                    session.library().statistics(ALL_TIME)
                })?;
            }
        }
    }
    Ok(())
}

/// Plays 100 games, a tenth of them half-way, and copies them with all their moves to make more.
fn fill(folder: &Path, games: u32) -> Outcome {
    let files = Files::in_folder(folder.to_owned());
    let store = Store::open(&files)?;
    for number in 0..100 {
        let mut game = begin(GAMES[number % 3].id, number, Dice::seeded(Seed(number as u64)))?;
        while let Some(choice) = choose(&game) {
            game.play(&choice, &[])?;
        }
        if number % 10 == 0 {
            (0..game.record().cursor / 2).try_for_each(|_| game.undo())?;
        }
        store.insert(&game, None, 0)?;
    }
    let database = Connection::open(files.database())?;
    database.execute_batch(&format!(
        "BEGIN;
         CREATE TEMP TABLE copies (shift INTEGER PRIMARY KEY);
         WITH RECURSIVE shifts (shift) AS (VALUES (0) UNION ALL SELECT shift + 100 FROM shifts
                                           WHERE shift + 100 < {games})
         INSERT INTO copies SELECT shift FROM shifts WHERE shift > 0;
         UPDATE seats SET decisions = 20, lost = 1.5,
                          par = json_object('lost', 1.5, 'levels', json_array(3, 2, 1), 'variance', 0.1);
         UPDATE games SET searched = TRUE;
         INSERT INTO mistakes SELECT game, seat, seat, 'any', 1.5, game || '-' || seat FROM seats"
    ))?;
    for table in ["games", "setups", "seats", "moves", "mistakes"] {
        copy_rows(&database, table)?;
    }
    Ok(database.execute_batch("COMMIT")?)
}

/// Copies a table's rows once for each shift. It asks for the columns, so that it outlives a
/// change of the schema.
fn copy_rows(database: &Connection, table: &str) -> Outcome<()> {
    let all = database.prepare(&format!("SELECT * FROM {table}"))?;
    let copied = all.column_names().map(|column| match (table, column) {
        ("games", "id") => "id || '-' || shift".into(),
        ("games", "number" | "seed" | "played_at" | "touched_at")
        | ("setups" | "seats" | "moves" | "mistakes", "game") => {
            format!("{column} + shift")
        }
        _ => column.into(),
    });
    let columns = copied.collect::<Vec<String>>().join(", ");
    let copy = format!("INSERT INTO {table} SELECT {columns} FROM copies CROSS JOIN {table}");
    Ok(database.execute_batch(&copy)?)
}

fn begin(game: &str, number: usize, dice: Dice) -> Outcome<Match> {
    let rules = hotseat_games::find(game)?;
    let seats = (2 + number % 4).min(*rules.seats.end());
    let names = PEOPLE.iter().cycle().skip(number % 5).take(seats).map(|&name| name.into());
    let setup = Setup { options: Value::Null, names: names.collect(), levels: Vec::new(), dice };
    Ok(Match::new(rules, format!("game-{number}"), setup)?)
}

/// Any legal move, the same in every run.
fn choose(game: &Match) -> Option<String> {
    let mut moves = game.position().moves();
    let scattered = (game.record().cursor as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
    let index = (scattered as usize).checked_rem(moves.len())?;
    Some(moves.swap_remove(index))
}
