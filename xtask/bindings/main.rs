//! `wasm-bindings MODULE FOLDER` does the work of `wasm-bindgen`'s command-line tool.
//!
//! As a member of the workspace, it always has the version that the lock file has. It is not part
//! of `xtask`, so that the other tasks need not compile it.

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut args = std::env::args_os().skip(1);
    let (module, folder) = args.next().zip(args.next()).context("give a module and a folder")?;
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate(folder)
}
