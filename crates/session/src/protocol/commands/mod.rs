//! Every command, by subject.

mod analysis;
mod cards;
mod coach;
mod daily;
mod files;
mod library;
mod links;
mod nights;
mod people;
mod play;
mod practice;
mod startup;
mod themes;
pub(super) mod window;

use super::command::Command;
use crate::solvers::Question;

pub(super) fn all() -> impl Iterator<Item = &'static Command> {
    let subjects = [
        startup::COMMANDS,
        window::COMMANDS,
        play::COMMANDS,
        daily::COMMANDS,
        coach::COMMANDS,
        analysis::COMMANDS,
        practice::COMMANDS,
        library::COMMANDS,
        people::COMMANDS,
        nights::COMMANDS,
        files::COMMANDS,
        links::COMMANDS,
        themes::COMMANDS,
        cards::COMMANDS,
    ];
    subjects.into_iter().flatten()
}

pub(super) fn questions() -> impl Iterator<Item = &'static Question> {
    let subjects = [
        crate::table::QUESTIONS,
        crate::table::dealing::QUESTIONS,
        crate::launch::address::QUESTIONS,
        crate::library::QUESTIONS,
        crate::practice::QUESTIONS,
        daily::QUESTIONS,
        coach::QUESTIONS,
        analysis::QUESTIONS,
        practice::QUESTIONS,
        nights::QUESTIONS,
        cards::QUESTIONS,
    ];
    subjects.into_iter().flatten()
}
