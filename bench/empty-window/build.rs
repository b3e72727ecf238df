//! Gives the page the very Bootstrap that Hotseat uses.

use std::fs;

const BOOTSTRAP: &str = "../../node_modules/bootstrap/dist/css/bootstrap.min.css";

fn main() {
    println!("cargo::rerun-if-changed={BOOTSTRAP}");
    // Not an error: in a fresh clone, `cargo build --workspace` can get here before Hotseat's
    // build script has run `npm ci`. The benchmark refuses a baseline without Bootstrap's button.
    if let Err(error) = fs::copy(BOOTSTRAP, "page/bootstrap.min.css") {
        println!("cargo::warning=built without Bootstrap, until `npm ci` has run: {error}");
    }
    tauri_build::build();
}
