//! What Rust asks of the worker's JavaScript. `ui/web/worker/imports.ts` implements it.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "#worker-imports")]
extern "C" {
    pub type File;
    #[wasm_bindgen(method, getter)]
    pub fn name(file: &File) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn size(file: &File) -> f64;

    /// The files that came with the running command.
    pub fn uploads() -> Vec<File>;
    #[wasm_bindgen(catch, js_name = readPart)]
    pub fn read_part(file: &File, from: f64, to: f64) -> Result<Uint8Array, js_sys::Error>;
    pub fn download(name: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = answerTo)]
    pub fn answer_to(question: &str) -> Option<String>;
    pub fn seed() -> u64;

    #[wasm_bindgen(js_name = sendEvent)]
    pub fn send_event(json: &str);
    pub fn crashed(reason: &str);
    pub fn random() -> u64;
}

/// SQLite's files. `ui/web/worker/disk.ts` holds them.
pub mod disk {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "#worker-imports", js_namespace = disk)]
    extern "C" {
        pub fn names() -> Vec<String>;
        pub fn size(name: &str) -> f64;
        /// Returns how many bytes the file had to give.
        pub fn read(name: &str, offset: f64, into: &mut [u8]) -> usize;
        pub fn write(name: &str, offset: f64, bytes: &[u8]);
        pub fn resize(name: &str, size: f64);
    }
}
