//! Packs text into a code such as `hotseat1:q83v…`, and finds it again in whatever a message has
//! made of the code.

use std::io::{self, Read};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use flate2::{Compress, Compression, Crc, Decompress};
use percent_encoding::percent_decode_str;

use crate::error::LinkError;

const NAME: &str = "hotseat";
const VERSION: &str = "1";
/// In bytes, with any text around the code.
pub(super) const LONGEST: usize = 1 << 20;
/// Text that DEFLATE refers back to, so that a link need not spell out a record's usual words. It
/// is part of version 1: to change it is to make every existing link unreadable.
const DICTIONARY: &[u8] = include_bytes!("dictionary-1.txt");

pub(super) fn pack(text: &str) -> io::Result<String> {
    let mut deflate = Compress::new(Compression::best(), false);
    deflate.set_dictionary(DICTIONARY)?;
    let mut bytes = checksum(text.as_bytes()).to_vec();
    ZlibEncoder::new_with_compress(text.as_bytes(), deflate).read_to_end(&mut bytes)?;
    // Whole groups of Base64 decode the same whatever follows them. With at least one zero, the last
    // character is a letter, which no chat program takes for punctuation.
    bytes.resize((bytes.len() + 1).next_multiple_of(3), 0);
    Ok(format!("{NAME}{VERSION}:{}", BASE64.encode(bytes)))
}

/// Stops unpacking as soon as there are more than `limit` bytes.
pub(super) fn unpack(message: &str, limit: usize) -> Result<String, LinkError> {
    if message.len() > LONGEST {
        return Err(LinkError::TooLarge);
    }
    let (version, mut symbols) = find(message).ok_or(LinkError::NotALink)?;
    if version != VERSION {
        return Err(LinkError::NewerVersion);
    }
    // DEFLATE marks its own end, so any words that followed the code are never read.
    symbols.retain(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
    let bytes = BASE64.decode(&symbols[..symbols.len() / 4 * 4]).map_err(|_| LinkError::Broken)?;
    let (sum, packed) = bytes.split_first_chunk().ok_or(LinkError::Broken)?;
    let text = inflate(packed, limit + 1).map_err(|_| LinkError::Broken)?;
    if text.len() > limit {
        return Err(LinkError::TooLarge);
    }
    String::from_utf8(text)
        .ok()
        .filter(|it| checksum(it.as_bytes()) == *sum)
        .ok_or(LinkError::Broken)
}

/// Whether a message has a code in it, whole or not.
pub fn is_in(message: &str) -> bool {
    find(message).is_some()
}

/// Returns the code's version, and all that follows its colon. A mail program may have broken the
/// line anywhere, quoted it with `>` or ended it with `=`, and a browser may have escaped that.
fn find(message: &str) -> Option<(String, String)> {
    let mut text = percent_decode_str(message).decode_utf8_lossy().into_owned();
    text.retain(|c| c.is_ascii_graphic() && !matches!(c, '>' | '='));
    // A site's own address may look like a code, as `http://hotseat2:8080` does.
    let start = text.find(&format!("#{NAME}")).unwrap_or_default();
    text[start..].match_indices(NAME).find_map(|(at, _)| {
        let rest = &text[start + at + NAME.len()..];
        let (version, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        let symbols = rest.strip_prefix(':').filter(|_| !version.is_empty())?;
        Some((version.to_owned(), symbols.to_owned()))
    })
}

fn inflate(packed: &[u8], most: usize) -> io::Result<Vec<u8>> {
    let mut inflate = Decompress::new(false);
    inflate.set_dictionary(DICTIONARY)?;
    let mut text = Vec::new();
    ZlibDecoder::new_with_decompress(packed, inflate).take(most as u64).read_to_end(&mut text)?;
    Ok(text)
}

fn checksum(text: &[u8]) -> [u8; 4] {
    let mut crc = Crc::new();
    crc.update(text);
    crc.sum().to_be_bytes()
}
