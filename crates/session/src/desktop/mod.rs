//! What only a desktop has: a command line, a data folder, and the system's clock and randomness.

mod caller_folder;
mod data_dir;
mod file_size_limit;
mod folder;
pub mod launch;
mod system_host;

pub use caller_folder::caller_folder;
pub use data_dir::data_dir;
pub use file_size_limit::survive_a_file_size_limit;
