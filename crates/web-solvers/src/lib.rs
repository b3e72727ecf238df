//! The solvers in a browser. They are a module of their own, so that a game can begin before they
//! have been fetched. `ui/web/worker/solver.ts` runs it.
#![cfg(target_family = "wasm")]

use std::sync::Arc;

use hotseat_games::yahtzee;
use hotseat_session::{Host, Solvers, protocol};
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "#worker-shelf")]
extern "C" {
    #[wasm_bindgen(js_name = findTable)]
    fn find_table(name: &str) -> Option<Vec<f32>>;
    #[wasm_bindgen(js_name = keepTable)]
    fn keep_table(name: &str, table: &[f32]);
}

/// `ui/web/worker/shelf.ts` does the keeping.
struct BrowserCache;

impl yahtzee::Shelf for BrowserCache {
    fn find(&self, name: &str) -> Option<Vec<f32>> {
        find_table(name)
    }

    fn keep(&self, name: &str, table: &[f32]) {
        keep_table(name, table);
    }
}

#[wasm_bindgen]
pub struct SolverShell(Solvers);

#[wasm_bindgen]
impl SolverShell {
    pub fn create() -> Self {
        // Otherwise the error that JavaScript gets for a panic has no message.
        std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
        yahtzee::use_shelf(&BrowserCache);
        Self(Solvers::new(Host {
            games: hotseat_games::GAMES,
            clock: Arc::new(|| js_sys::Date::now() as i64),
            random: Arc::new(|| unreachable!("a question brings its own seed")),
            computes_correctly: hotseat_session::computes_correctly,
            solver_worker: None,
        }))
    }

    /// Answers a session's question. It throws a `Failure` as JSON.
    pub fn answer(&self, question: &str) -> Result<String, String> {
        protocol::answer(&self.0, question).map_err(|failure| json!(failure).to_string())
    }
}
