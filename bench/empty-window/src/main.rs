//! The least that a Tauri app with Bootstrap can be: one button and one command behind it.

// The baseline draws the way that Hotseat does, so that only the pages differ.
#[cfg(target_os = "linux")]
#[path = "../../../src-tauri/src/renderer.rs"]
mod renderer;

use tauri::WebviewWindow;

#[tauri::command]
async fn add_one(count: u32) -> u32 {
    count.saturating_add(1)
}

/// Shown by the page, as Hotseat is, so that both start in the same steps.
#[tauri::command]
async fn reveal(window: WebviewWindow) -> tauri::Result<()> {
    window.show()
}

fn main() -> tauri::Result<()> {
    #[cfg(target_os = "linux")]
    renderer::choose();
    tauri::Builder::default()
        .invoke_handler(tauri::generate_handler![add_one, reveal])
        .run(tauri::generate_context!())
}
