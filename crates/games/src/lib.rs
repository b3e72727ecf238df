//! The games: each with its rules, its notation and its view. No I/O and no clock.

pub mod arena;
pub mod pig;
mod typed;
pub mod yahtzee;

use hotseat_engine::{Error, Game, Match, Record, Rules};
use ts_rs::TS;

macro_rules! games {
    ($($id:ident: $game:ty),+ $(,)?) => {
        /// Every game, in the order in which Home shows them.
        pub static GAMES: &[Rules] = &[$(Rules::of::<$game>()),+];

        /// The types of every game by its id, for TypeScript to make tagged unions of.
        #[derive(TS)]
        pub struct GameTypes {
            $(pub $id: Types<
                <$game as Game>::Options,
                <$game as Game>::View,
                <$game as Game>::Event,
                <$game as Game>::Refusal,
                <$game as Game>::Plan,
            >),+
        }
    };
}

games! {
    pig: pig::Pig,
    arena: arena::Arena,
    yahtzee: yahtzee::Yahtzee,
}

#[derive(TS)]
pub struct Types<Options, View, Event, Refusal, Plan> {
    pub options: Options,
    pub view: View,
    pub event: Event,
    pub refusal: Refusal,
    pub plan: Plan,
}

pub fn find(id: &str) -> Result<&'static Rules, Error> {
    GAMES.iter().find(|rules| rules.id == id).ok_or_else(|| Error::UnknownGame { game: id.into() })
}

/// Replays a record of any game.
pub fn replay(record: Record) -> Result<Match, Error> {
    Match::replay(find(&record.game)?, record)
}
