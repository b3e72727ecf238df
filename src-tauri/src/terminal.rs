//! Lets the window print to the terminal that it was started from.

/// A windowed program on Windows has no console, so all that it prints is lost until it joins its
/// caller's. Call this only just before exiting: closing that console would end the program.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library cannot join a console")]
pub fn attach() {
    use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, FILE_TYPE_PIPE, GetFileType};
    use windows_sys::Win32::System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE,
        SetStdHandle,
    };

    // SAFETY: these calls take no memory of ours, and only report an error for a bad handle.
    unsafe {
        let before = [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|name| (name, GetStdHandle(name)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Output that the caller sent to a file or a pipe must still go there.
        for (name, handle) in before {
            if matches!(GetFileType(handle), FILE_TYPE_DISK | FILE_TYPE_PIPE) {
                SetStdHandle(name, handle);
            }
        }
    }
}

/// On the other systems a program keeps its caller's terminal.
#[cfg(not(windows))]
pub fn attach() {}
