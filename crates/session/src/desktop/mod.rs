//! What only a desktop has: a data folder, a working folder, and the system's clock and randomness.

mod caller_folder;
mod data_dir;
mod file_size_limit;
mod folder;
mod system_host;
mod theme_folder;

pub use caller_folder::caller_folder;
pub use data_dir::data_dir;
pub use file_size_limit::survive_a_file_size_limit;
