//! The versions of the record format.

/// A record is written in the lowest version that can hold its game. An older Hotseat then opens
/// all that it can play, and refuses the rest instead of misreading it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RecordVersion {
    First = 1,
    /// The arena's tournament, resigning, and draws by agreement.
    Tournament = 2,
    /// Handicaps, and Pig for more than two.
    Family = 3,
    /// Steps on the score pad.
    Pad = 4,
    /// A game that begins at a set position.
    SetPosition = 5,
    /// The daily game.
    Daily = 6,
    /// A Yahtzee card that the record carries, or an extra Yahtzee that is marked without its box.
    Cards = 7,
    /// The arena with skills, or a battle that is played out.
    Skills = 8,
}

impl RecordVersion {
    pub const LATEST: Self = Self::Skills;
}
