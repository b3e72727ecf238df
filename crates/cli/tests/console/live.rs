//! A console that is still running, and is spoken to a line at a time.

use std::io::Read;
use std::process::Child;

use crate::*;

pub struct Live {
    pub child: Child,
    shown: Vec<u8>,
}

impl Live {
    pub fn spawn(command: Command) -> Self {
        Self { child: with_pipes(command).spawn().unwrap(), shown: Vec::new() }
    }

    /// Returns once the first question is put.
    pub fn start(command: Command) -> Self {
        let mut live = Self::spawn(command);
        live.await_question();
        live
    }

    /// Returns once the next question is put.
    pub fn answer(&mut self, line: &str) {
        self.send(&format!("{line}\n"));
        self.await_question();
    }

    pub fn send(&mut self, input: &str) {
        self.child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    }

    pub fn await_question(&mut self) {
        loop {
            let mut byte = [0];
            self.child.stdout.as_mut().unwrap().read_exact(&mut byte).unwrap();
            self.shown.extend(byte);
            if self.shown.ends_with(b"\n$ ") {
                return;
            }
        }
    }

    /// Ends the input, and gives all that was printed from the start.
    pub fn finish(mut self) -> Run {
        let mut output = self.child.wait_with_output().unwrap();
        self.shown.append(&mut output.stdout);
        output.stdout = self.shown;
        output.into()
    }
}
