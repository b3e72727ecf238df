//! Asking the machine what it has.

use xshell::Cmd;

/// What a command prints, if it exists and succeeds.
pub fn answer(question: Cmd) -> Option<String> {
    question.quiet().ignore_stderr().read().ok()
}
