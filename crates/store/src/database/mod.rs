//! The database itself: its connection, its files, its schema, and what is done when they are damaged.

pub(crate) mod connection;
pub(crate) mod copy_index;
mod files;
mod foreign_log;
pub(crate) mod image;
mod open_file;
pub(crate) mod schema;
mod spare;

pub use connection::Store;
pub use files::{FileId, Files};
