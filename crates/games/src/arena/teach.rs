//! What the coach teaches in the arena.

use hotseat_engine::{Appraisal, Candidate, Error, Pair, Sentence, Teach};
use serde::Serialize;
use ts_rs::TS;

use super::{Arena, ArenaSolver, Layout, LayoutError, MapCause, Move, Options, Outcome, Reason};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ArenaWeakSpot")]
pub enum WeakSpot {
    WalkingIntoDanger,
    MissingWins,
    LosingTheWeapons,
    LosingTheFirstBlow,
    SwingingTooMuch,
    SwingingTooLittle,
    MisusingTheShield,
}

impl Teach for Arena {
    type Layout = Layout;
    type Impossible = LayoutError;
    type Reason = Reason;
    type WeakSpot = WeakSpot;

    fn layout(&self) -> Layout {
        Layout::of(self)
    }

    fn laid_out(options: &Options, layout: Layout, handicaps: &[u16]) -> Result<Self, Error> {
        layout.build(options, handicaps)
    }

    fn reason(&self, solver: &ArenaSolver, (): &mut (), moves: Pair<&Move>) -> Reason {
        Reason::of(self, solver, moves)
    }

    fn sentences(reason: &Reason, _: [&Appraisal; 2]) -> Vec<Sentence> {
        reason.sentences()
    }

    fn weak_spot(&self, solver: &ArenaSolver, moves: Pair<&Move>) -> WeakSpot {
        match (Reason::of(self, solver, moves), moves.worse, moves.better) {
            (Reason::Map { cause, .. }, ..) => match cause {
                MapCause::Punished => WeakSpot::WalkingIntoDanger,
                MapCause::Wins | MapCause::Alike => WeakSpot::MissingWins,
                MapCause::OwnWeapon | MapCause::OtherWeapon => WeakSpot::LosingTheWeapons,
                MapCause::FirstBlow => WeakSpot::LosingTheFirstBlow,
            },
            (_, Move::Swing, Move::Attack) => WeakSpot::SwingingTooMuch,
            (_, Move::Attack, Move::Swing) => WeakSpot::SwingingTooLittle,
            _ => WeakSpot::MisusingTheShield,
        }
    }

    /// A small map is quick to solve, and to take in on a phone.
    fn puzzle_options(_: Options) -> Options {
        Options { size: 7, any_deal: true, ..Options::default() }
    }

    fn is_a_puzzle(&self, solver: &ArenaSolver, candidate: Candidate<&Move>) -> bool {
        candidate.is_clear
            && !self.in_battle()
            && solver.outcome_of(self, *candidate.best) == Outcome::Win(3)
    }
}
