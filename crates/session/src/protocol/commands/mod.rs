//! Every command, by subject.

mod analysis;
mod coach;
mod files;
mod library;
mod night;
mod people;
mod play;
mod practice;
mod startup;
mod themes;
pub(super) mod window;

use super::command::Command;

pub(super) fn all() -> impl Iterator<Item = &'static Command> {
    let subjects = [
        startup::COMMANDS,
        window::COMMANDS,
        play::COMMANDS,
        coach::COMMANDS,
        analysis::COMMANDS,
        practice::COMMANDS,
        library::COMMANDS,
        people::COMMANDS,
        night::COMMANDS,
        files::COMMANDS,
        themes::COMMANDS,
    ];
    subjects.into_iter().flatten()
}
