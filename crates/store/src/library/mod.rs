//! What is read from many games at once: History, statistics, high scores, ratings and daily games.

mod bests;
mod daily;
mod fairness;
mod finished;
mod high_scores;
mod history;
mod ratings;
mod skill;
mod statistics;

pub use bests::NewBest;
pub use daily::DailyTry;
pub use fairness::{Fairness, Verdict};
pub use high_scores::{AgainstComputer, HighScore, HighScores, Medal};
pub use history::{HistoryEntry, HistoryFilter, HistoryPage, Place};
pub use ratings::{RatingChange, RatingResults, RatingThen};
pub use skill::{SkillResults, Stretch};
pub use statistics::{
    GameResults, HeadToHead, PlayerResults, ScoreResults, Statistics, VariantMeetings,
    VariantResults,
};
