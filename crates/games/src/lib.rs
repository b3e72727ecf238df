//! The games, each with its rules, notation, view and solver. No I/O and no clock.
//!
//! ```
//! use hotseat_engine::{Computer, Dice, Face, Match, Seed, Setup};
//!
//! let dice = Dice { listed: Face::parse_all("6 5")?, ..Dice::seeded(Seed(1)) };
//! let names = vec!["Ann".into(), "Bob".into()];
//! let setup = Setup { options: Default::default(), names, levels: Vec::new(), dice };
//! let mut game = Match::new(hotseat_games::find("pig")?, "example".into(), setup)?;
//! game.play("roll", &[])?;
//! game.play("hold", &[])?;
//! assert_eq!(game.position().scores(), [6, 0]);
//!
//! // Holding at 6 is timid, and the review says so.
//! assert_eq!(game.review(&Computer::default()).moves[0].decision.best.name, "roll");
//! # Ok::<(), hotseat_engine::Error>(())
//! ```

pub mod arena;
pub mod pig;
mod tokens;
pub mod yahtzee;

use hotseat_engine::{Error, Game, Match, Record, Rules, Teach};
use ts_rs::TS;

/// The only list of the games. It calls the macro `$callback` with `id: Type` for each game. A
/// front end builds its own list this way, so that it fails to compile if it lacks a game.
#[macro_export]
macro_rules! with_every_game {
    ($callback:ident) => {
        $callback! {
            pig: $crate::pig::Pig,
            arena: $crate::arena::Arena,
            yahtzee: $crate::yahtzee::Yahtzee,
        }
    };
}

macro_rules! declare_games {
    ($($id:ident: $game:ty),+ $(,)?) => {
        /// Every game, in the order in which Home shows them.
        pub static GAMES: &[Rules] = &[$(Rules::taught::<$game>()),+];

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

        /// The same for the types of [`Teach`].
        #[derive(TS)]
        pub struct LessonTypes {
            $(pub $id: Lesson<
                <$game as Teach>::Layout,
                <$game as Teach>::Impossible,
                <$game as Teach>::Reason,
                <$game as Teach>::WeakSpot,
            >),+
        }
    };
}

with_every_game!(declare_games);

#[derive(TS)]
pub struct Types<Options, View, Event, Refusal, Plan> {
    pub options: Options,
    pub view: View,
    pub event: Event,
    pub refusal: Refusal,
    pub plan: Plan,
}

#[derive(TS)]
pub struct Lesson<Layout, Impossible, Reason, WeakSpot> {
    pub layout: Layout,
    pub impossible: Impossible,
    pub reason: Reason,
    pub weak_spot: WeakSpot,
}

pub fn find(id: &str) -> Result<&'static Rules, Error> {
    GAMES.iter().find(|rules| rules.id == id).ok_or_else(|| Error::UnknownGame { game: id.into() })
}

/// Replays a record of any game.
pub fn replay(record: Record) -> Result<Match, Error> {
    Match::replay(find(&record.game)?, record)
}
