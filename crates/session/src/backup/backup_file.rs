//! Reading and writing a backup's file.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use hotseat_store::{Backup, BackupError};

use crate::error::Error;
use crate::files::input_file::InputFile;
use crate::files::{output_file, record_file};

pub(crate) fn write(path: &Path, backup: Backup) -> Result<(), Error> {
    if !may_replace(path).map_err(Error::file)? {
        return Err(Error::WouldOverwrite);
    }
    if would_lose_games(path, &backup) {
        return Err(Error::WouldLoseBackup);
    }
    output_file::write(path, &backup.into_bytes().map_err(Error::file)?).map_err(Error::file)
}

fn may_replace(path: &Path) -> io::Result<bool> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(true),
        Err(error) => Err(error),
        Ok(found) if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => Ok(false),
        Ok(_) => {
            let header = Backup::check_header(&read_header(&mut File::open(path)?)?);
            Ok(matches!(header, Ok(()) | Err(BackupError::Empty)))
        }
    }
}

/// Catches someone on a new machine who means to restore their backup, but backs up over it.
fn would_lose_games(path: &Path, new: &Backup) -> bool {
    let has_games = |backup: &Backup| backup.games().is_ok_and(|mut games| games.next().is_some());
    match read(&path.to_owned()) {
        Ok(earlier) => has_games(&earlier) && !has_games(new),
        Err(error) => matches!(error, Error::BadBackup { problem: BackupError::Newer }),
    }
}

pub(crate) fn read(input: &dyn InputFile) -> Result<Backup, Error> {
    let refuse = |problem| Error::BadBackup { problem };
    let mut file = input.open().map_err(Error::file)?;
    let mut bytes = read_header(&mut file).map_err(Error::file)?;
    match Backup::check_header(&bytes) {
        Err(_) if input.size().is_some() && record_file::read_input(input).is_ok() => {
            return Err(refuse(BackupError::Record));
        }
        checked => checked.map_err(refuse)?,
    }
    let most = Backup::MOST_BYTES as u64;
    if input.size().is_some_and(|size| size > most) {
        return Err(refuse(BackupError::TooLarge));
    }
    file.take(most).read_to_end(&mut bytes).map_err(Error::file)?;
    Backup::from_bytes(bytes).map_err(refuse)
}

fn read_header(file: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut header = Vec::new();
    file.take(Backup::HEADER_BYTES as u64).read_to_end(&mut header)?;
    Ok(header)
}
