//! The log, in the data folder. Tauri's plugin would start too late to log why Tauri did not.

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
    // A folder that cannot be written is no reason not to play.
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
