//! Turns off the rendering paths of WebKitGTK that are broken or slow on this machine.

use std::env;
use std::path::Path;

/// Must be the first thing that `main` does. A variable that the player has set is left alone.
#[expect(unsafe_code, reason = "WebKitGTK takes these settings only from the environment")]
pub fn choose() {
    let exists = |path| Path::new(path).exists();
    let no_gpu = !exists("/dev/dri") && !exists("/dev/dxg");
    let switches = [
        // With NVIDIA's own driver, the usual renderer can leave the window blank.
        ("WEBKIT_DISABLE_DMABUF_RENDERER", exists("/sys/module/nvidia")),
        // With no GPU, OpenGL is emulated. Painting through it is slower than painting directly, and
        // so is putting layers together, which also stalls to compile a shader for each new effect.
        ("WEBKIT_SKIA_ENABLE_CPU_RENDERING", no_gpu),
        ("WEBKIT_DISABLE_COMPOSITING_MODE", no_gpu),
    ];
    for (switch, wanted) in switches {
        if wanted && env::var_os(switch).is_none() {
            // SAFETY: no other thread exists yet that could be reading the environment.
            unsafe { env::set_var(switch, "1") };
        }
    }
}
