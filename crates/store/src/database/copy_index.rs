//! An index of the stored games that share a record's id, to speed up importing many such records.
//!
//! An import looks for a stored copy whose moves begin with the record's, or the other way round.
//! Comparing with every copy would take quadratic time for hundreds of records with one id. So we
//! index each copy by a hash of each of its prefixes: the set-up, the set-up and one move, and so
//! on. Hashes can collide, so the caller must check each game that the index suggests.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use hotseat_engine::{Name, Record};

#[derive(Default)]
pub(crate) struct CopyIndex {
    /// SQLite's `data_version` and `total_changes` when the index was last updated. If either has
    /// changed since, something else has written to the database and the index is out of date.
    pub describes: Option<(i64, u64)>,
    ids: HashSet<String>,
    by_beginning: HashMap<u64, Vec<i64>>,
    by_whole: HashMap<u64, Vec<i64>>,
}

impl CopyIndex {
    pub fn has(&self, id: &str) -> bool {
        self.ids.contains(id)
    }

    /// Indexes the game with this `number` as a copy of the record `id`. A record may call each
    /// player by their current name or by the one from before a rename, so we index every
    /// combination.
    pub fn add(&mut self, id: &str, number: i64, game: &Record, first_names: &[Name]) {
        let mut mixes = vec![Vec::new()];
        for (player, first) in game.players.iter().zip(first_names) {
            let keys = HashSet::from([player.name.key(), first.key()]);
            let extend = |mix: &Vec<String>| {
                keys.iter().map(|key| [mix.clone(), vec![key.clone()]].concat()).collect::<Vec<_>>()
            };
            mixes = mixes.iter().flat_map(extend).collect();
        }
        for names in mixes {
            let hashes = beginnings(id, game, &names);
            self.by_whole.entry(hashes[game.moves.len()]).or_default().push(number);
            for hash in hashes {
                self.by_beginning.entry(hash).or_default().push(number);
            }
        }
        self.ids.insert(id.to_owned());
    }

    /// The games that `record` may continue, and a few of those that may hold all of its moves.
    pub fn suggest(&self, id: &str, record: &Record, names: &[Name]) -> Vec<i64> {
        if !self.has(id) {
            return Vec::new();
        }
        let names: Vec<_> = names.iter().map(Name::key).collect();
        let hashes = beginnings(id, record, &names);
        // Any one of the longer games will do, and checking them all would take quadratic time.
        let longer =
            self.by_beginning.get(&hashes[record.moves.len()]).into_iter().flatten().take(4);
        let shorter = hashes.iter().filter_map(|hash| self.by_whole.get(hash)).flatten();
        longer.chain(shorter).copied().collect()
    }
}

/// Returns a hash of the game after 0 moves, after 1 move, and so on.
fn beginnings(id: &str, game: &Record, name_keys: &[String]) -> Vec<u64> {
    let (mut hasher, dice) = (DefaultHasher::new(), &game.dice);
    (id, name_keys, &game.game, &game.options, &game.deal).hash(&mut hasher);
    (dice.seed.0, &dice.listed, dice.real).hash(&mut hasher);
    game.players.iter().for_each(|player| player.handicap.hash(&mut hasher));
    let mut hashes = vec![hasher.finish()];
    for step in &game.moves {
        step.hash(&mut hasher);
        hashes.push(hasher.finish());
    }
    hashes
}
