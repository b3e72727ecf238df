//! Games outlive kills, rival processes, failing disks and damaged databases.

use std::fs;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rusqlite::Connection;
use serde_json::json;

use crate::live::Live;
use crate::*;

const DATABASE: &str = "data/hotseat.db";
const NOT_SAVED: &str = "not being saved";

/// Games that are long and do not end, each with the answers that play it.
fn long_games() -> [(&'static str, String); 3] {
    let yahtzee = (1..=6).map(|score_box| format!("12\n345\n{score_box}\n").repeat(2)).collect();
    [
        ("pig --target 200 --seed 1", "r\nr\nh\n".repeat(16)),
        ("yahtzee --seed 1", yahtzee),
        ("arena --map map --draw-after never", "d 1\nd 1\nu 1\nu 1\n".repeat(12)),
    ]
}

fn home_with_map() -> Home {
    let home = Home::new();
    home.write("map", MAP);
    home
}

/// The number of moves whose results the output tells.
fn moves_shown(out: &str) -> usize {
    let results = ["] Die: ", "] Holds ", "] Dice: ", " score: ", "] Moves from "];
    out.lines().filter(|line| results.iter().any(|result| line.contains(result))).count()
}

#[track_caller]
fn assert_intact(home: &Home) {
    let database = Connection::open(home.path(DATABASE)).unwrap();
    let check = database.pragma_query_value(None, "integrity_check", |row| row.get::<_, String>(0));
    assert_eq!(check.unwrap(), "ok");
}

#[track_caller]
fn assert_told_once(run: &Run, news: &[&str]) {
    let lines: Vec<_> = run.err.lines().collect();
    let told = lines.len() == news.len() && lines.iter().zip(news).all(|(l, n)| l.contains(n));
    assert!(run.code == Some(0) && told, "{run:?}");
}

#[test]
fn every_move_that_was_shown_outlives_200_kills() {
    let games = long_games().map(|(args, answers)| {
        let (home, args_for_two) = (home_with_map(), format!("{args} --seats Ann,Bob"));
        let run = home.run(&args_for_two, &answers);
        let moves = home.moves(&home.ids("")[0]);
        assert_eq!(moves_shown(&run.out), moves.len(), "{args}");
        (args, answers, moves)
    });
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut cut_short = 0;
    // Many folders, so that some kills fall on the making of a database.
    for home in std::iter::repeat_with(home_with_map).take(20) {
        for (round, (args, answers, moves)) in games.iter().cycle().take(10).enumerate() {
            let mut live = Live::spawn(home.command(&format!("{args} --seats P{round},Bob")));
            live.send(answers);
            let (questions, latest) =
                if round == 0 { (0, 30_000) } else { (rng.random_range(1..20), 3000) };
            (0..questions).for_each(|_| live.await_question());
            // Not a wait for anything: this moves the kill into the midst of a commit.
            std::thread::sleep(Duration::from_micros(rng.random_range(0..latest)));
            live.child.kill().unwrap();

            let shown = moves_shown(&live.finish().out);
            let saved = home.ids(&format!("--player P{round}"));
            let saved = saved.first().map(|id| home.moves(id)).unwrap_or_default();
            // Yahtzee's opening roll is nobody's move, and is saved along with the first answer.
            let only_opened = args.starts_with("yahtzee") && shown == 1;
            assert!(saved.len() >= shown || only_opened, "{args}: {shown} shown, {saved:?} saved");
            assert!(moves.starts_with(&saved), "{args}: {saved:?}");
            assert_intact(&home);
            cut_short += usize::from(saved.len() < moves.len());
        }
        let files = fs::read_dir(home.path("data")).unwrap().map(|file| file.unwrap().path());
        let set_aside: Vec<_> = files.filter(|f| f.to_string_lossy().contains("damaged")).collect();
        assert!(set_aside.is_empty(), "{set_aside:?}");
    }
    assert!(cut_short >= 100, "only {cut_short} kills came in the middle of play");
}

#[test]
fn processes_that_play_at_once_lose_nothing() {
    let games = long_games().map(|(args, answers)| (format!("{args} --seats Ann,Bob"), answers));
    let expected = games.each_ref().map(|(args, answers)| {
        let alone = home_with_map();
        alone.moves(&alone.play(args, answers))
    });
    // A new folder each time, so that they also race to make the database.
    for home in std::iter::repeat_with(home_with_map).take(5) {
        let home = &home;
        let runs = std::thread::scope(|scope| {
            let play = games.each_ref().map(|(args, answers)| {
                scope.spawn(move || home.run(&format!("{args} --json"), answers))
            });
            play.map(|thread| thread.join().unwrap())
        });
        for (run, expected) in runs.iter().zip(&expected) {
            assert!(run.err.lines().all(|line| line.starts_with("> Refused")), "{run:?}");
            let game: Value = serde_json::from_str(&run.out).unwrap();
            assert_eq!(&home.moves(game["id"].as_str().unwrap()), expected);
        }
        assert_eq!(home.ids("").len(), games.len());
        assert_intact(home);
    }
}

#[test]
fn the_later_of_two_in_one_game_is_told_and_overwrites_nothing() {
    let home = Home::new();
    let id = home.play("pig --dice 5,4,3", "r\n");
    let [mut earlier, mut later] = [(); 2].map(|()| Live::start(home.command("resume")));
    earlier.answer("roll");
    later.answer("hold");
    later.answer("roll");
    earlier.answer("hold");

    assert_told_once(&earlier.finish(), &[]);
    let copy = home.ids("").into_iter().find(|other| *other != id).unwrap();
    assert_told_once(&later.finish(), &["Nothing was overwritten"]);
    assert_eq!(home.moves(&id), ["roll: 5", "roll: 4", "hold"]);
    assert_eq!(home.moves(&copy), ["roll: 5", "hold", "roll: 4"]);
}

/// A limit on the size of files fails writes as a full disk does, and can be lifted from outside.
#[cfg(target_os = "linux")]
#[test]
fn on_a_full_disk_play_goes_on_and_saving_catches_up() {
    use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};
    let usual = getrlimit(Resource::Fsize);
    let limit = |live: &Live, current| {
        let pid = Some(Pid::from_child(&live.child));
        prlimit(pid, Resource::Fsize, Rlimit { current, ..usual }).unwrap();
    };
    for moves_before in [0, 1] {
        let home = Home::new();
        let mut live = Live::start(home.command("pig --dice 2,3,4,5,6"));
        (0..moves_before).for_each(|_| live.answer("roll"));
        limit(&live, Some(0));
        (moves_before..4).for_each(|_| live.answer("roll"));
        let saved = home.ids("").first().map_or(0, |id| home.moves(id).len());
        assert_eq!(saved, moves_before);

        limit(&live, usual.current);
        live.answer("roll");
        assert_eq!(home.json("history", "")[0]["turn_total"], 20);
        assert_told_once(&live.finish(), &[NOT_SAVED, "has caught up"]);
        assert_intact(&home);
    }
}

/// A file in the folder's place stops even the superuser, whom permissions do not.
#[test]
fn with_an_unwritable_folder_play_goes_on_and_saving_catches_up() {
    for last_answer in ["roll", "show"] {
        let home = Home::new();
        home.write("data", "in the way");
        let mut live = Live::start(home.command("pig --dice 2,3,4"));
        live.answer("roll");
        live.answer("roll");
        fs::remove_file(home.path("data")).unwrap();
        live.answer(last_answer);

        let run = live.finish();
        assert_told_once(&run, &[NOT_SAVED, "has caught up"]);
        assert_eq!(home.moves(&home.ids("")[0]).len(), moves_shown(&run.out));
    }
}

#[test]
fn a_game_that_cannot_be_saved_is_played_to_its_end() {
    let home = Home::new();
    home.write("data", "in the way");
    let run = home.run("pig --target 10 --dice 6,6 --json", "r\nr\n");
    assert_told_once(&run, &[NOT_SAVED]);
    assert_eq!(run.out.parse::<Value>().unwrap()["winners"], json!([1]));
    assert_eq!(home.run("history", "").code, Some(1));
}

#[test]
fn a_damaged_database_is_set_aside_and_the_player_is_told_where() {
    let damages: [fn(&mut Vec<u8>); 3] = [
        |bytes| bytes[..100].fill(b'x'),
        |bytes| bytes.truncate(5000),
        |bytes| bytes[4096..].fill(0xff),
    ];
    // One folder, so that a later damaged database could overwrite an earlier one.
    let home = Home::new();
    let mut kept = Vec::new();
    home.play("pig", "r\n");
    for damage in damages {
        let mut bytes = fs::read(home.path(DATABASE)).unwrap();
        damage(&mut bytes);
        home.write(DATABASE, &bytes);

        let run = home.run("pig --dice 5", "r\n");
        assert_told_once(&run, &["damaged"]);
        let mut files = fs::read_dir(home.path("data")).unwrap().map(|file| file.unwrap().path());
        let aside = files.find(|file| fs::read(file).unwrap() == bytes).unwrap();
        assert!(run.err.contains(aside.file_name().unwrap().to_str().unwrap()), "{run:?}");
        assert_eq!(home.moves(&home.ids("")[0]), ["roll: 5"]);
        kept.push((aside, bytes));
    }
    assert!(kept.iter().all(|(file, bytes)| fs::read(file).unwrap() == *bytes));
}

#[test]
fn a_database_from_a_newer_version_is_left_untouched() {
    let home = Home::new();
    home.write("game", home.export(&home.play("pig", "r\n")));
    Connection::open(home.path(DATABASE))
        .unwrap()
        .pragma_update(None, "user_version", 999)
        .unwrap();
    let bytes = fs::read(home.path(DATABASE)).unwrap();

    let run = home.run("pig --dice 5,4", "r\nr\n");
    assert!(run.out.contains("Turn total: 9"));
    assert_told_once(&run, &["newer"]);
    for args in ["history", "stats", "resume", "import game"] {
        let run = home.run(args, "");
        assert!(run.code == Some(1) && run.err.matches("newer").count() == 1, "{args}: {run:?}");
    }
    assert!(fs::read(home.path(DATABASE)).unwrap() == bytes);
}

/// Runs the console with no file allowed to grow past `kibibytes`.
#[cfg(unix)]
fn on_a_small_disk(home: &Home, kibibytes: u32, args: &str, input: &str) -> Run {
    let mut shell = Command::new("sh");
    let script = format!("ulimit -f {}; exec \"$0\" \"$@\"", 2 * kibibytes);
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_hotseat-cli")]);
    Home::feed(home.furnish(shell, args), input)
}

#[cfg(unix)]
#[test]
fn the_log_does_not_fill_a_disk_that_has_room_for_the_games() {
    // At 168 KiB even the short log is too long, and has to be started again when it fails.
    for kibibytes in [512, 168] {
        let home = Home::new();
        let run = on_a_small_disk(&home, kibibytes, "pig --real-dice", &"r\n1\n".repeat(400));
        assert_told_once(&run, &[]);
        assert_eq!(home.moves(&home.ids("")[0]).len(), 400);
    }
}

#[cfg(unix)]
#[test]
fn on_a_full_disk_the_games_can_still_be_read_and_the_cause_is_named() {
    let home = Home::new();
    let id = home.play("pig --dice 5,4", "r\n");
    for args in ["history", &format!("export {id}"), "stats --json"] {
        let run = on_a_small_disk(&home, 0, args, "");
        assert_eq!((run.code, run.out, run.err), (Some(0), home.run(args, "").out, String::new()));
    }
    let run = on_a_small_disk(&home, 0, "resume", "r\n");
    assert_told_once(&run, &["the disk is full"]);
    assert!(run.out.contains("Turn total: 9") && run.out.contains("Move 2 could not be saved."));
}

#[test]
fn moves_that_cannot_be_saved_are_named_and_offered_as_a_record() {
    let (home, other) = (Home::new(), Home::new());
    home.write("data", "in the way");
    let out = home.run("pig --dice 5,4", "r\nr\nh\n").out;
    assert!(out.contains("Moves 1 to 3 could not be saved."), "{out}");
    let object = home.json("pig --dice 5,4", "r\nr\nh\n");
    assert_eq!(object["unsaved_moves"], 3);
    for record in [&out[out.find('{').unwrap()..], object["record"].as_str().unwrap()] {
        other.write("game", record);
        assert_eq!(
            other.moves(other.run("import game", "").out.trim()),
            ["roll: 5", "roll: 4", "hold"]
        );
    }
}

#[test]
fn damage_that_a_listing_runs_into_is_its_one_error() {
    for (args, table) in [("history --json", "moves"), ("history", "seats"), ("stats", "people")] {
        let home = Home::new();
        (0..3).for_each(|_| drop(home.play("pig --target 10 --dice 5,5", "r\nr\n")));
        let root = "SELECT rootpage FROM sqlite_schema WHERE name = ?";
        let database = Connection::open(home.path(DATABASE)).unwrap();
        let page: usize = database.query_one(root, [table], |row| row.get(0)).unwrap();
        drop(database);
        let mut bytes = fs::read(home.path(DATABASE)).unwrap();
        bytes[(page - 1) * 4096..][..4096].fill(0xff);
        home.write(DATABASE, bytes);

        let run = home.run(args, "");
        assert_eq!((run.code, run.err.lines().count()), (Some(1), 1), "{args}: {run:?}");
        assert!(run.err.starts_with("error: The saved games were damaged"), "{args}: {run:?}");
    }
}
