//! What the console prints: lines that begin with `>`, in colour only on a terminal.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use hotseat_engine::Player;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// Buffers the dialogue, so that only [`Output::flush`] has to handle I/O errors.
pub struct Output {
    pending: String,
    /// With `--json` the dialogue goes nowhere.
    silent: bool,
    watched: bool,
}

impl Output {
    pub fn new(silent: bool) -> Self {
        Self { pending: String::new(), silent, watched: is_a_terminal() }
    }

    /// Whether a person is at a terminal. Only then may the dialogue say more than scripts expect.
    pub fn is_watched(&self) -> bool {
        self.watched
    }

    pub fn say(&mut self, line: impl Display) {
        self.write(format!("> {line}").trim_end());
        self.write("\n");
    }

    pub fn write(&mut self, text: &str) {
        if !self.silent {
            self.pending += text;
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || !io::stdout().is_terminal();
        let choice = if plain { ColorChoice::Never } else { ColorChoice::Auto };
        let mut stdout = AutoStream::new(io::stdout().lock(), choice);
        stdout.write_all(std::mem::take(&mut self.pending).as_bytes())?;
        stdout.flush()
    }
}

/// Whether both the input and the output are a terminal.
pub fn is_a_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Writes one line on standard error. If that fails we ignore it, having nowhere to report it.
pub fn complain(message: &str) {
    _ = writeln!(io::stderr(), "{}", printable(message));
}

/// Replaces control characters and the like, so that untrusted text cannot send commands to the
/// terminal.
pub fn printable(text: &str) -> String {
    let harmless = |c| match c {
        '\t' => ' ',
        c if hotseat_engine::steers_the_display(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(harmless).collect()
}

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The nearest that a terminal has to the player's colour in the window.
pub fn colour_of(player: &Player) -> Style {
    use AnsiColor::{BrightBlue, Cyan, Green, Magenta, Red, Yellow};
    let colours = [BrightBlue, Red, Green, Magenta, Yellow, Cyan];
    colours[usize::from(player.badge - 1) % colours.len()].on_default().bold()
}
