//! Staying alive under `ulimit -f`.

/// A write past the limit ends the process, unless the signal is handled. Then it merely fails.
pub fn survive_a_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
