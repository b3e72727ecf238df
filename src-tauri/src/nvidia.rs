//! With NVIDIA's own driver, WebKitGTK's usual renderer can leave the window blank.

use std::env;
use std::path::Path;

const SWITCH: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";

/// Must be the first thing that `main` does. A player's own setting stands.
#[expect(unsafe_code, reason = "WebKitGTK takes this setting only from the environment")]
pub fn prevent_a_blank_window() {
    if env::var_os(SWITCH).is_none() && Path::new("/sys/module/nvidia").exists() {
        // SAFETY: no other thread exists yet that could be reading the environment.
        unsafe { env::set_var(SWITCH, "1") };
    }
}
