//! Reading a text file, however an editor saved it.

use std::io::{self, Read};
use std::path::Path;

use encoding_rs::UTF_8;

use super::input_file::InputFile;

#[derive(Debug, thiserror::Error)]
pub enum TextFileError {
    #[error("{0}")]
    Unreadable(#[from] io::Error),
    #[error("the file is larger than {}", size(*.limit))]
    TooLarge { limit: usize },
    #[error("the file is not text in UTF-8 or UTF-16")]
    NotText,
}

fn size(bytes: usize) -> String {
    if bytes >= 1 << 20 { format!("{} MiB", bytes >> 20) } else { format!("{} KiB", bytes >> 10) }
}

/// Reads at most `limit + 1` bytes, however large the file is.
pub fn read(path: &Path, limit: usize) -> Result<String, TextFileError> {
    read_input(&path.to_owned(), limit)
}

pub(crate) fn read_input(file: &dyn InputFile, limit: usize) -> Result<String, TextFileError> {
    let mut bytes = Vec::new();
    file.open()?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(TextFileError::TooLarge { limit });
    }
    let text = decode(&bytes).ok_or(TextFileError::NotText)?;
    // DOS tools end a file with Ctrl-Z, and some editors add a second mark to a marked file.
    Ok(text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').to_owned())
}

/// Decodes UTF-8, or whatever a byte-order mark names.
#[cfg(not(target_family = "wasm"))]
fn decode(bytes: &[u8]) -> Option<String> {
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    (!is_malformed).then(|| text.into_owned())
}

/// The same by the browser's decoder, since the library's brings the tables of every encoding.
#[cfg(target_family = "wasm")]
fn decode(bytes: &[u8]) -> Option<String> {
    let (encoding, _) = encoding_rs::Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let options = web_sys::TextDecoderOptions::new();
    options.set_fatal(true);
    let decoder = web_sys::TextDecoder::new_with_label_and_options(encoding.name(), &options);
    decoder.and_then(|decoder| decoder.decode_with_u8_array(bytes)).ok()
}
