//! When the player quits with moves that could not be saved, offers the game's record instead, as a
//! file or on the screen.

use std::fs::{self, File};
use std::io::{self, Write};

use hotseat_engine::Match;
use hotseat_session::{UnsavedGame, record_file};

use crate::input::{Input, Line};
use crate::output::{self, Output};

pub fn offer_record(
    game: &Match,
    unsaved: &UnsavedGame,
    input: &mut Input,
    out: &mut Output,
) -> io::Result<()> {
    let last = game.record().moves.len();
    out.say(match unsaved.moves {
        0 => "The last change to this game could not be saved.".into(),
        1 => format!("Move {last} could not be saved."),
        count => format!("Moves {} to {last} could not be saved.", last - count + 1),
    });
    let record = record_file::write(game);
    while input.is_terminal() {
        out.say("Name a new file on another disk for the game's record, or press Enter to see it:");
        let Line::Text(path) = input.ask("$ ", out)? else { break };
        match path.trim() {
            "" => break,
            path => match write_new(path, &record) {
                Ok(()) => {
                    out.say(format!(
                        "Written. To bring it back: hotseat-cli import {}",
                        output::printable(path)
                    ));
                    return Ok(());
                }
                Err(cause) => output::complain(&format!("> Refused: {path:?}: {cause}.")),
            },
        }
    }
    out.say(
        "Here is the game's record. Keep it in a file, and bring it back with hotseat-cli import:",
    );
    out.write(&record);
    Ok(())
}

fn write_new(path: &str, text: &str) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    written.inspect_err(|_| _ = fs::remove_file(path))
}
