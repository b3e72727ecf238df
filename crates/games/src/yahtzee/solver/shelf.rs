//! Keeps a card's table of moments from one run of the program to the next. Only a browser does so:
//! there it takes the longest to solve, and the page is loaded the most often.

use std::sync::OnceLock;

use crate::yahtzee::Card;

/// It may forget a table at any time, but must not give one that another build has made.
pub trait Shelf: Sync {
    fn find(&self, name: &str) -> Option<Vec<f32>>;
    fn keep(&self, name: &str, table: &[f32]);
}

static SHELF: OnceLock<&dyn Shelf> = OnceLock::new();

/// Only the first call has any effect.
pub fn use_shelf(shelf: &'static dyn Shelf) {
    SHELF.get_or_init(|| shelf);
}

fn name_of(card: &Card) -> String {
    serde_json::json!(card).to_string()
}

pub(super) fn find(card: &Card, length: usize) -> Option<Vec<f32>> {
    SHELF.get()?.find(&name_of(card)).filter(|table| table.len() == length)
}

pub(super) fn keep(card: &Card, table: &[f32]) {
    if let Some(shelf) = SHELF.get() {
        shelf.keep(&name_of(card), table);
    }
}
