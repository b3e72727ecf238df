//! The white space of a record's file. serde_json writes all the rest.
//!
//! Each of the record's keys has a line, and so has each move, player and row of a map. Anything
//! deeper stays on one line.

use std::io::{self, Write};

use hotseat_engine::steers_the_display;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

pub(crate) fn to_string(file: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    let written = file.serialize(&mut Serializer::with_formatter(&mut bytes, Layout::default()));
    written.expect("a record serialises as JSON");
    String::from_utf8(bytes).expect("JSON is UTF-8") + "\n"
}

#[derive(Default)]
struct Layout {
    /// How many objects and arrays are open.
    depth: usize,
    /// Whether the array that is directly under one of the record's keys has had an item.
    has_lines: bool,
}

impl Formatter for Layout {
    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        write!(out, "{{")
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        write!(
            out,
            "{}{}",
            if first { "" } else { "," },
            if self.depth == 1 { "\n  " } else { " " }
        )
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        write!(out, ": ")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        write!(out, "{}}}", if self.depth == 0 { "\n" } else { " " })
    }

    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        write!(out, "[")
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.has_lines |= self.depth == 2;
        match (self.depth == 2, first) {
            (true, true) => write!(out, "\n    "),
            (true, false) => write!(out, ",\n    "),
            (false, true) => Ok(()),
            (false, false) => write!(out, ", "),
        }
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        let on_its_own_line = self.depth == 1 && std::mem::take(&mut self.has_lines);
        write!(out, "{}]", if on_its_own_line { "\n  " } else { "" })
    }

    /// Escapes characters that could control a terminal, where a record may be printed. JSON itself
    /// requires only some of them to be escaped.
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.chars().try_for_each(|c| match steers_the_display(c) {
            true => write!(out, "\\u{:04x}", u32::from(c)),
            false => write!(out, "{c}"),
        })
    }
}
