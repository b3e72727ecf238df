//! Reading answers: with line editing on a terminal, and in bounded memory from a pipe.

use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::output::{Output, printable};

const LONGEST_LINE: usize = 4 << 10;

pub enum Line {
    Text(String),
    /// A line that cannot be an answer, and why.
    Unreadable(&'static str),
    /// The end of input, Ctrl-D or Ctrl-C.
    End,
}

impl Line {
    const TOO_LONG: Self = Self::Unreadable("the line is longer than 4 KiB");
    const NOT_UTF8: Self = Self::Unreadable("the line is not UTF-8 text");

    fn of(bytes: &[u8]) -> Self {
        let bytes = bytes.strip_suffix(b"\n").unwrap_or(bytes);
        let bytes = bytes.strip_suffix(b"\r").unwrap_or(bytes);
        match str::from_utf8(bytes) {
            _ if bytes.len() > LONGEST_LINE => Self::TOO_LONG,
            Ok(text) => Self::Text(text.trim_start_matches('\u{feff}').to_owned()),
            Err(_) => Self::NOT_UTF8,
        }
    }
}

pub enum Input {
    Editor(Box<DefaultEditor>),
    /// A thread reads, so that Ctrl-C can end the game like any other end of input.
    Stream {
        lines: Receiver<io::Result<Line>>,
        echo: bool,
    },
}

impl Input {
    pub fn open(prompts: bool) -> Self {
        let typed = io::stdin().is_terminal();
        if prompts
            && typed
            && io::stdout().is_terminal()
            && let Ok(editor) = DefaultEditor::new()
        {
            return Self::Editor(Box::new(editor));
        }
        let (sender, lines) = mpsc::sync_channel(16);
        let interrupt = sender.clone();
        // If the handler cannot be set, Ctrl-C still ends the program, but without the final save
        // and messages.
        _ = ctrlc::set_handler(move || _ = interrupt.send(Ok(Line::End)));
        thread::spawn(move || {
            let ended = forward_lines(io::stdin().lock(), &sender).map(|()| Line::End);
            _ = sender.send(ended);
        });
        Self::Stream { lines, echo: !typed }
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Editor(_))
    }

    pub fn ask(&mut self, prompt: &str, out: &mut Output) -> io::Result<Line> {
        match self {
            Self::Editor(editor) => {
                out.flush()?;
                edit(editor, prompt)
            }
            Self::Stream { lines, echo } => {
                out.write(prompt);
                out.flush()?;
                let line = lines.recv().unwrap_or(Ok(Line::End))?;
                match &line {
                    Line::Text(text) if *echo => out.write(&(printable(text) + "\n")),
                    Line::Unreadable(_) if *echo => out.write("…\n"),
                    Line::End if !prompt.is_empty() => out.write("\n"),
                    _ => {}
                }
                Ok(line)
            }
        }
    }
}

fn edit(editor: &mut DefaultEditor, prompt: &str) -> io::Result<Line> {
    // The editor measures the prompt, so it gets one without colour.
    match editor.readline(&anstream::adapter::strip_str(prompt).to_string()) {
        Ok(text) => {
            _ = editor.add_history_entry(&text);
            Ok(Line::of(text.as_bytes()))
        }
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(Line::End),
        Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
            Ok(Line::NOT_UTF8)
        }
        Err(error) => Err(io::Error::other(error)),
    }
}

fn forward_lines(mut input: impl BufRead, to: &SyncSender<io::Result<Line>>) -> io::Result<()> {
    let mut bytes = Vec::new();
    loop {
        bytes.clear();
        let room = (LONGEST_LINE + "\r\n".len()) as u64;
        let read = input.by_ref().take(room).read_until(b'\n', &mut bytes)?;
        if read == 0 || to.send(Ok(Line::of(&bytes))).is_err() {
            return Ok(());
        }
        // The overlong line was reported above, before we skip the rest of it, because input such
        // as `/dev/zero` never ends its line.
        if read as u64 == room && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
    }
}
