//! What a task needs the machine for, which decides what is installed.

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Building,
    /// Building, and then driving the window without a display.
    Driving,
    /// Checking the Linux packages, and installing one.
    Installing,
    /// Building for Windows and macOS, and running Windows programs.
    Crossing,
    /// Linking for 64-bit Arm, and running such programs.
    EmulatingArm,
    /// Compiling for WebAssembly, SQLite included.
    WebAssembly,
}
