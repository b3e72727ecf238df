//! Reading and writing the files that players give and get: records, text and tables.

mod history_csv;
pub(crate) mod input_file;
pub mod output_file;
pub mod record_file;
mod record_layout;
pub mod text_file;

pub use history_csv::HistoryCsv;
