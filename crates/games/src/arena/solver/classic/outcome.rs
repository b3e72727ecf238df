//! Win, draw or loss, and how soon.

/// How a position ends with best play, for the player to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// The number counts both players' moves. On the map it runs up to the move that starts the
    /// battle, and in the battle up to the last blow.
    Win(u16),
    Draw,
    Loss(u16),
}

impl Outcome {
    pub fn value(self) -> i8 {
        match self {
            Self::Win(_) => 1,
            Self::Draw => 0,
            Self::Loss(_) => -1,
        }
    }

    pub fn moves(self) -> u16 {
        match self {
            Self::Win(moves) | Self::Loss(moves) => moves,
            Self::Draw => 0,
        }
    }

    /// Higher is better: a quick win, a slow win, a draw, a slow loss, a quick loss.
    pub fn rank(self) -> i32 {
        i32::from(self.value()) * (i32::from(u16::MAX) - i32::from(self.moves()))
    }

    /// Returns the outcome one move earlier, for the player who made that move.
    pub(super) fn before(self) -> Self {
        match self {
            Self::Win(moves) => Self::Loss(moves + 1),
            Self::Draw => Self::Draw,
            Self::Loss(moves) => Self::Win(moves + 1),
        }
    }

    /// Turns a win or a loss into a draw if it takes more than `moves`. `None` means no limit.
    pub(super) fn within(self, moves: Option<u16>) -> Self {
        if moves.is_some_and(|moves| self.moves() > moves) { Self::Draw } else { self }
    }
}
