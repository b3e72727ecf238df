//! Rows in columns that are as wide as their widest cell.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::output::printable;

/// Writes a table. The first `labels` columns are aligned left, and the rest right.
pub fn write<const COLUMNS: usize>(
    out: &mut impl Write,
    head: [&str; COLUMNS],
    labels: usize,
    rows: impl IntoIterator<Item = [String; COLUMNS]>,
) -> io::Result<()> {
    write_some(out, head, [true; COLUMNS], labels, rows)
}

/// The same, with only the columns that are `shown`.
pub fn write_some<const COLUMNS: usize>(
    out: &mut impl Write,
    head: [&str; COLUMNS],
    shown: [bool; COLUMNS],
    labels: usize,
    rows: impl IntoIterator<Item = [String; COLUMNS]>,
) -> io::Result<()> {
    let rows = rows.into_iter().map(|row| row.map(|cell| printable(&cell)));
    let rows: Vec<_> = [head.map(String::from)].into_iter().chain(rows).collect();
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: [_; COLUMNS] = std::array::from_fn(widest);
    for row in &rows {
        let cells = row.iter().zip(widths).enumerate().filter(|(column, _)| shown[*column]);
        let cells = cells.map(|(column, (cell, width))| {
            let gap = " ".repeat(width - cell.width());
            if column < labels { format!("  {cell}{gap}") } else { format!("  {gap}{cell}") }
        });
        writeln!(out, "{}", cells.collect::<String>().trim_end())?;
    }
    Ok(())
}
