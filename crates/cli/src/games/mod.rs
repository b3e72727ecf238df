//! The console's part of each game. The list comes from `hotseat_games`, so a game that does not
//! implement [`ConsoleGame`] is a compile error here.

pub mod arena;
mod pig;
mod yahtzee;

use clap::{ArgMatches, Command};
use hotseat_engine::{Computer, Game, Position};

use crate::console_game::{ConsoleGame, Finding};
use crate::dialogue::Dialogue;
use crate::failure::Failure;
use crate::why;

/// A [`ConsoleGame`] with its type hidden.
pub struct Entry {
    id: &'static str,
    dialogue: fn() -> Box<dyn Dialogue>,
    pub solve_command: fn() -> Command,
    pub solve: fn(&ArgMatches) -> Result<Finding, Failure>,
    pub advise_command: fn() -> Command,
    pub advise: fn(&ArgMatches) -> Result<why::Advice, Failure>,
    pub why: fn(&Computer, &dyn Position, Option<&str>) -> Option<String>,
}

macro_rules! entries {
    ($($id:ident: $game:ty),+ $(,)?) => {
        pub static ALL: &[Entry] = &[$(Entry {
            id: <$game>::ID,
            dialogue: <$game>::dialogue,
            solve_command: <$game>::solve_command,
            solve: <$game>::solve,
            advise_command: <$game>::advise_command,
            advise: why::advise::<$game>,
            why: why::of::<$game>,
        }),+];
    };
}

hotseat_games::with_every_game!(entries);

pub fn find(game: &str) -> &'static Entry {
    ALL.iter().find(|entry| entry.id == game).expect("the id comes from the same list of games")
}

pub fn dialogue(game: &str) -> Box<dyn Dialogue> {
    (find(game).dialogue)()
}
