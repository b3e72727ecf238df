//! Keeps the process from being killed when a file reaches the limit set by `ulimit -f`.

/// Handles `SIGXFSZ`, so that a write past the limit returns an error and does not end the process.
pub fn survive_a_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
