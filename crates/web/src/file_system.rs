//! SQLite's files in a browser. The worker's JavaScript holds them in memory, and the page stores
//! what each command has changed before it shows the answer.

use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_rs::vfs::{
    AccessMode, LockLevel, OpenOptions, OpenRequest, OpenedFile, RegisterVfsError, SQLiteIoMethods,
    SQLiteVfs, SyncOptions, VfsError, VfsErrorCode, VfsFile, VfsResult, VfsStore, register_vfs,
};

use crate::worker::disk;

/// Makes this SQLite's default file system.
#[expect(unsafe_code, reason = "SQLite takes a file system as a table of C functions")]
pub fn install() -> Result<(), RegisterVfsError> {
    // SAFETY: The worker has one thread, and both traits keep their default tables of functions.
    unsafe { register_vfs::<FileSystem, FileSystem>("hotseat", WasmOsCallback, true) }.map(drop)
}

pub fn read_whole(name: &str) -> Vec<u8> {
    let mut bytes = vec![0; disk::size(name) as usize];
    disk::read(name, 0.0, &mut bytes);
    bytes
}

struct FileSystem;

impl SQLiteIoMethods for FileSystem {
    type Store = Self;
}

impl SQLiteVfs<Self> for FileSystem {
    type Os = WasmOsCallback;

    fn os(os: &WasmOsCallback) -> &WasmOsCallback {
        os
    }
}

/// An empty file and a missing one are the same here.
impl VfsStore for FileSystem {
    type File = File;
    type AppData = WasmOsCallback;

    fn open_file(_: &WasmOsCallback, request: OpenRequest<'_>) -> VfsResult<OpenedFile<File>> {
        // SQLite is built to keep its nameless, temporary files in memory.
        let nameless = || VfsError::new(VfsErrorCode::CantOpen, "the file has no name".into());
        let file = File(request.filename.ok_or_else(nameless)?.path().into());
        Ok(OpenedFile { file, access: request.options.access() })
    }

    fn close_file(_: &WasmOsCallback, _: Option<&str>, _: File, _: OpenOptions) -> VfsResult<()> {
        Ok(())
    }

    fn access(_: &WasmOsCallback, name: &str, _: AccessMode) -> VfsResult<bool> {
        Ok(disk::size(name) > 0.0)
    }

    fn full_pathname(_: &WasmOsCallback, name: &str) -> VfsResult<String> {
        Ok(name.into())
    }

    fn delete_file(_: &WasmOsCallback, name: &str, _sync: bool) -> VfsResult<()> {
        File(name.into()).truncate(0)
    }
}

/// By its name. One connection has it at a time, so there is nothing to lock.
struct File(String);

impl VfsFile for File {
    fn read(&mut self, buffer: &mut [u8], offset: u64) -> VfsResult<usize> {
        Ok(disk::read(&self.0, offset as f64, buffer))
    }

    fn write(&mut self, bytes: &[u8], offset: u64) -> VfsResult<()> {
        disk::write(&self.0, offset as f64, bytes);
        Ok(())
    }

    fn truncate(&mut self, size: u64) -> VfsResult<()> {
        disk::resize(&self.0, size as f64);
        Ok(())
    }

    fn size(&self) -> VfsResult<u64> {
        Ok(disk::size(&self.0) as u64)
    }

    fn sync(&mut self, _: SyncOptions) -> VfsResult<()> {
        Ok(())
    }

    fn lock(&mut self, _: LockLevel) -> VfsResult<()> {
        Ok(())
    }

    fn unlock(&mut self, _: LockLevel) -> VfsResult<()> {
        Ok(())
    }

    fn check_reserved_lock(&self) -> VfsResult<bool> {
        Ok(false)
    }
}
