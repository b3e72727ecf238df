//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::Builder;

/// What the name of a file that is still being written begins with.
const UNFINISHED: &str = ".hotseat-unfinished-";

/// Writes beside `path` and then renames, so that a failure leaves any earlier file as it was.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let earlier = fs::metadata(path).ok();
    if earlier.as_ref().is_some_and(|it| !it.is_file() || it.permissions().readonly()) {
        // A pipe or a device cannot be replaced, and a protected file must not be.
        return fs::write(path, bytes);
    }
    // Resolve a symbolic link, so that we replace its target and not the link itself.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::NotFound)?;
    clear_leftovers(folder)?;
    // Only the error's kind is passed on, since its message would have the temporary name.
    let file = Builder::new().prefix(UNFINISHED).make_in(folder, |path| File::create_new(path));
    let mut file = file.map_err(|error| error.kind())?;
    // Some file systems have neither locks nor permissions.
    _ = file.as_file().lock();
    earlier.inspect(|earlier| _ = file.as_file().set_permissions(earlier.permissions()));
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}

/// Deletes the unfinished files of processes that were killed. One that is still running holds a lock.
fn clear_leftovers(folder: &Path) -> io::Result<()> {
    fs::metadata(folder)?;
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            _ = fs::remove_file(entry.path());
        }
    }
    Ok(())
}
