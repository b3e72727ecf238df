//! Makes ids for people.

use std::hash::Hasher;

use hotseat_engine::{Name, PersonId};

/// The id of a new person. It is made from their name, so that two devices which have never met
/// give Ann the same id, and still know her when one of them has renamed her.
///
/// `occasion` tells apart those who share only a name, such as each device's `Player 1`. Stored ids
/// depend on this function, so it must never change.
pub(crate) fn id_for(name: &Name, occasion: &str) -> PersonId {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(format!("{}\n{occasion}", name.key()).as_bytes());
    hasher.finish().into()
}
