//! The log file, in the data folder. We do not use Tauri's log plugin, because it would start too
//! late to record why Tauri itself failed to start.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use env_logger::{Builder, Target};
use log::LevelFilter;

const LARGEST: u64 = 256 << 10;

pub fn path() -> PathBuf {
    hotseat_session::data_dir().join("hotseat.log")
}

pub fn start() {
    // If the file cannot be opened, log to standard error and let the player play.
    let target = open().map_or(Target::Stderr, |file| Target::Pipe(Box::new(file)));
    Builder::new()
        .filter_level(LevelFilter::Info)
        .format(|out, record| {
            writeln!(out, "{} {} {}", out.timestamp(), record.level(), record.args())
        })
        .target(target)
        .init();
}

fn open() -> io::Result<File> {
    let path = path();
    fs::create_dir_all(hotseat_session::data_dir())?;
    if path.metadata().is_ok_and(|file| file.len() > LARGEST) {
        fs::rename(&path, path.with_extension("old.log"))?;
    }
    File::options().create(true).append(true).open(path)
}
