//! Arena maps, as map files.

use std::io::{self, Write};
use std::path::Path;

use clap::{Arg, ArgMatches, Command, value_parser};
use hotseat_engine::{Game, Seed};
use hotseat_games::arena::Arena;
use hotseat_session::{NewGame, launch};
use serde_json::json;

use crate::console_game::with_options;
use crate::dialogue::downcast;
use crate::failure::{Failure, wrong_call};
use crate::games::arena::no_fair_map;
use crate::{output, summary};

pub fn command() -> Command {
    let count = Arg::new("count").long("count").value_name("K").default_value("1");
    with_options(Arena::ID)
        .name("deal")
        .about("Print the arena map of a seed, or without one a map that is even between ordinary players")
        .arg(count.value_parser(value_parser!(u32).range(1..)).help("How many. After a given seed, they are those of the next seeds"))
}

pub fn run(flags: &ArgMatches) -> Result<(), Failure> {
    let new = launch::unseated(Arena::ID, flags, Path::new(""))?;
    let (mut maps, mut seeds) = (Vec::new(), Vec::new());
    for index in 0..flags.get_one::<u32>("count").copied().unwrap_or(1) {
        let seed = new.seed.map(|seed| Seed(seed.0.wrapping_add(index.into())));
        let game = NewGame { seed, ..new.clone() }.begin().map_err(wrong_call)?;
        let seed = game.record().dice.seed;
        let (arena, _) = downcast::<Arena>(game.position());
        if arena.view().unfair {
            output::complain(&format!("Seed {seed}: {}", no_fair_map(arena)));
        }
        if flags.get_flag("json") {
            maps.push(arena.map().rows());
            seeds.push(seed);
        } else {
            let gap = if index == 0 { "" } else { "\n" };
            writeln!(io::stdout(), "{gap}{}", arena.map().rows().join("\n"))?;
        }
    }
    if flags.get_flag("json") {
        let chosen = new.seed.is_none();
        summary::print(&if chosen {
            json!({"maps": maps, "seeds": seeds})
        } else {
            json!({"maps": maps})
        })?;
    }
    Ok(())
}
