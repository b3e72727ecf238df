//! The players' own Yahtzee cards.
//!
//! Each is a setting, so it is saved and backed up like one. Its key is a hash of the whole card, so
//! a restore adds every card that is not here and overwrites none.

use std::hash::Hasher;

use fnv::FnvHasher;
use hotseat_engine::from_json;
use hotseat_games::yahtzee::{Card, CardFile};
use serde_json::{Value, json};

use super::Settings;
use super::preferences::OWN_CARD;
use crate::error::Error;

const MOST_CARDS: usize = 100;

fn key_of(card: &CardFile) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(json!(card).to_string().as_bytes());
    format!("{OWN_CARD}{:016x}", hasher.finish())
}

impl Settings {
    /// By name, each with its key. Those that this version cannot read are left out.
    fn keyed_cards(&self) -> Vec<(String, Card)> {
        let stored = self.values().iter().filter(|(key, _)| key.starts_with(OWN_CARD));
        let read =
            |(key, card): (&String, _)| Some((key.clone(), from_json::<Card>(key, card).ok()?));
        let mut cards: Vec<_> = stored.filter_map(read).collect();
        cards.sort_by_cached_key(|(_, card)| card.name.to_lowercase());
        cards
    }

    pub fn own_cards(&self) -> Vec<Card> {
        self.keyed_cards().into_iter().map(|(_, card)| card).collect()
    }

    /// Adds a card, in the place of `replaces` if that is given. If another card has its name, it gets
    /// a number. Returns the card as it is kept.
    pub fn keep_card(&mut self, card: Card, replaces: Option<&CardFile>) -> Result<Card, Error> {
        let mut others = self.own_cards();
        others.retain(|other| Some(&**other) != replaces);
        let is_taken = |name: &str| {
            let all = others.iter().cloned().chain(Card::every_built_in());
            all.into_iter().any(|other| other.name.to_lowercase() == name.to_lowercase())
        };
        let (mut kept, mut number) = (card.clone(), 1);
        while kept.key().is_none() && !others.contains(&kept) && is_taken(&kept.name) {
            number += 1;
            let short: String = card.name.chars().take(36).collect();
            kept = Card::new(CardFile { name: format!("{short} {number}"), ..(*card).clone() })?;
        }
        if kept.key().is_none() && !others.contains(&kept) {
            if others.len() >= MOST_CARDS {
                return Err(Error::TooManyCards { max: MOST_CARDS });
            }
            self.set(&key_of(&kept), json!(*kept))?;
        }
        replaces.filter(|&old| *old != *kept).map_or(Ok(()), |old| self.remove_card(old))?;
        Ok(kept)
    }

    pub fn remove_card(&mut self, card: &CardFile) -> Result<(), Error> {
        let mut found = self.keyed_cards().into_iter().filter(|(_, own)| **own == *card);
        Ok(found.try_for_each(|(key, _)| self.set(&key, Value::Null))?)
    }
}
