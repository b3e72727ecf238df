//! Turns off the rendering paths of WebKitGTK that are broken or slow on this machine.

use std::env;
use std::path::Path;

/// Must be the first thing that `main` does. A variable that the player has set is left alone.
#[expect(unsafe_code, reason = "WebKitGTK takes these settings only from the environment")]
pub fn choose() {
    let exists = |path| Path::new(path).exists();
    let switches = [
        // With NVIDIA's own driver, the usual renderer can leave the window blank.
        ("WEBKIT_DISABLE_DMABUF_RENDERER", exists("/sys/module/nvidia")),
        // With no GPU, OpenGL is emulated, and painting through it is slower than painting directly.
        ("WEBKIT_SKIA_ENABLE_CPU_RENDERING", !exists("/dev/dri") && !exists("/dev/dxg")),
    ];
    for (switch, wanted) in switches {
        if wanted && env::var_os(switch).is_none() {
            // SAFETY: no other thread exists yet that could be reading the environment.
            unsafe { env::set_var(switch, "1") };
        }
    }
}
