//! The browser's private file system, as SQLite's default one.
//!
//! It is a pool of files that one worker holds open, which shuts out every other tab. Until
//! [`acquire`] succeeds, SQLite's default is a file system in memory, so all of Hotseat works
//! without it, but nothing outlives the tab.

use std::cell::OnceCell;

use js_sys::Error as Exception;
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_rs::vfs::VfsFilesManager;
use sqlite_wasm_rs::vfs::transfer::DbTransfer;
use sqlite_wasm_vfs::sahpool::{OpfsSAHError, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil, install};
use wasm_bindgen::prelude::*;

/// Never change it: the players' games are in there.
const FOLDER: &str = "hotseat";
/// The pool cannot grow during a command. This is room for the games, the themes, a new file for
/// the games if theirs proves damaged, and a journal for each.
const SPARE_FILES: usize = 6;

thread_local! {
    static POOL: OnceCell<OpfsSAHPoolUtil> = const { OnceCell::new() };
}

fn pool() -> Option<OpfsSAHPoolUtil> {
    POOL.with(|pool| pool.get().cloned())
}

/// Throws the browser's own exception if there is one, since its name tells the cause.
#[wasm_bindgen]
pub async fn acquire() -> Result<(), JsValue> {
    open_pool().await.map_err(|error| match error {
        OpfsSAHError::Opfs { value, .. } => value,
        error => Exception::new(&error.to_string()).into(),
    })
}

async fn open_pool() -> Result<(), OpfsSAHError> {
    let pool = match pool() {
        Some(pool) => pool.resume().await.map(|()| pool)?,
        None => {
            let config = OpfsSAHPoolCfgBuilder::new().directory(FOLDER).build();
            let installed = install::<WasmOsCallback>(&config, true).await?;
            POOL.with(|pool| pool.get_or_init(|| installed).clone())
        }
    };
    // If the storage is too full for spare files, the saved games can still be read.
    _ = pool.ensure_capacity(pool.len()? + SPARE_FILES).await;
    Ok(())
}

pub fn release() -> Result<(), OpfsSAHError> {
    pool().map_or(Ok(()), |pool| pool.pause())
}

/// Fails while another tab has the files. SQLite would then quietly fall back on memory.
pub fn names() -> Result<Vec<String>, OpfsSAHError> {
    pool().map_or(Ok(Vec::new()), |pool| pool.names())
}

/// The bytes of a database that is closed.
pub fn export(name: &str) -> Option<Vec<u8>> {
    pool()?.export_db(name).ok()
}
