//! The log, in the data folder. Tauri's plugin would begin too late to tell why Tauri did not.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use log::{LevelFilter, Log, Metadata, Record};
use time::UtcDateTime;

const LARGEST: u64 = 256 << 10;

pub fn path() -> PathBuf {
    hotseat_session::data_dir().join("hotseat.log")
}

pub fn start() {
    if log::set_logger(&LogFile).is_ok() {
        log::set_max_level(LevelFilter::Info);
    }
}

struct LogFile;

impl Log for LogFile {
    fn enabled(&self, _: &Metadata) -> bool {
        true
    }

    fn log(&self, record: &Record) {
        let now = UtcDateTime::now();
        let (hour, minute, second) = now.as_hms();
        let time = format!("{}T{hour:02}:{minute:02}:{second:02}Z", now.date());
        // A full disk is no reason to stop the game, and there is nowhere left to say it.
        _ = append(&format!("{time} {} {}\n", record.level(), record.args()));
    }

    fn flush(&self) {}
}

fn append(line: &str) -> io::Result<()> {
    let path = path();
    fs::create_dir_all(hotseat_session::data_dir())?;
    if path.metadata().is_ok_and(|file| file.len() > LARGEST) {
        fs::rename(&path, path.with_extension("old.log"))?;
    }
    File::options().create(true).append(true).open(path)?.write_all(line.as_bytes())
}
