//! What is read from many games at once: History, statistics, high scores and skill.

mod bests;
mod fairness;
mod finished;
mod high_scores;
mod history;
mod skill;
mod statistics;

pub use bests::NewBest;
pub use fairness::{Fairness, Verdict};
pub use high_scores::{AgainstComputer, HighScore, HighScores};
pub use history::{HistoryEntry, HistoryFilter, HistoryPage, Place};
pub use skill::{SkillResults, Stretch};
pub use statistics::{
    GameResults, HeadToHead, PlayerResults, ScoreResults, Statistics, VariantMeetings,
    VariantResults,
};
