//! New seeds and ids: the only randomness that does not come from a seed.

use hotseat_engine::Seed;

fn random() -> u64 {
    getrandom::u64().expect("the operating system provides random numbers")
}

pub(crate) fn seed() -> Seed {
    Seed(random())
}

/// Twelve characters that are easy to read out and type, with 60 bits between them.
pub(crate) fn id() -> String {
    const SYMBOLS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    let bits = random();
    (0..12).map(|place| char::from(SYMBOLS[(bits >> (5 * place)) as usize % 32])).collect()
}
