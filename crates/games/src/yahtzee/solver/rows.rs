//! Numbers the states of the lower section. Each is a *row* of a table.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::shape::{Shape, bits};

pub(super) struct Row {
    /// See [`State::lower`](super::shape::State::lower).
    pub lower: u32,
    /// Each exit that may be taken, and the row that it leads to.
    pub exits: Vec<(usize, usize)>,
}

pub(super) struct Rows {
    /// The fullest rows come first, so an exit always leads to an earlier layer.
    pub all: Vec<Row>,
    /// A *layer* is the rows with equally many boxes filled.
    pub layers: Vec<Range<usize>>,
    row_of: FxHashMap<u32, u32>,
}

impl Rows {
    /// Has a row for each state that can follow `first`.
    pub fn new(shape: &Shape, first: u32) -> Self {
        let exits = |lower: u32| {
            bits(shape.next_exits(lower)).map(move |exit| (exit, shape.after_exit(lower, exit)))
        };
        let next_layer = |layer: &Vec<u32>| {
            let mut next: Vec<_> = layer.iter().flat_map(|&it| exits(it)).map(|it| it.1).collect();
            next.sort_unstable();
            next.dedup();
            (!next.is_empty()).then_some(next)
        };
        let layers: Vec<_> = std::iter::successors(Some(vec![first]), next_layer).collect();
        let mut rows = Self { all: Vec::new(), layers: Vec::new(), row_of: FxHashMap::default() };
        for layer in layers.into_iter().rev() {
            rows.layers.push(rows.all.len()..rows.all.len() + layer.len());
            for lower in layer {
                let exits = exits(lower).map(|(exit, next)| (exit, rows.row_of[&next] as usize));
                rows.all.push(Row { lower, exits: exits.collect() });
                rows.row_of.insert(lower, rows.all.len() as u32 - 1);
            }
        }
        rows
    }

    /// `None` if the state cannot follow the first.
    pub fn of(&self, lower: u32) -> Option<usize> {
        self.row_of.get(&lower).map(|&row| row as usize)
    }
}
