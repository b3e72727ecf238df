//! Picks the moves that a hint shows, and the role of each. Front ends only put them into words.

use serde::Serialize;
use ts_rs::TS;

use crate::game::{Grade, Measure, Scale};
use crate::play::Match;
use crate::solving::{Appraisal, Hint};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct HintLine {
    #[serde(flatten)]
    pub role: HintRole,
    pub choice: Appraisal,
    /// How much less the move is worth than the best one.
    pub cost: f64,
    /// The grade of that cost. `best` means that the move is as good as the best one.
    pub grade: Grade,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "role", rename_all = "kebab-case")]
pub enum HintRole {
    Best,
    /// The best move where every move loses. It puts the loss off for longest.
    LostAnyway,
    /// The move with the highest value, where the expert plays another for the win.
    MostPoints,
    /// The second best.
    Next,
    /// The first of `count` moves that would be mistakes or worse, where several others are not.
    Avoid {
        count: usize,
    },
    /// The best move that rolls no dice, where it would be better to roll on.
    IfStopping,
    /// The same, where real dice have been entered once and may be the turn's last.
    IfFinalDice,
    /// The expert's move, which gives up points for a better chance of winning.
    ForTheWin,
}

impl Hint {
    /// The lines to show for the position that `game` is in, the expert's move first. `has_stopped`
    /// is for a front end in which a player says "stop rolling" before choosing what to do.
    pub fn lines(&self, game: &Match, has_stopped: bool) -> Vec<HintLine> {
        let Some(best) = self.choices.first() else { return Vec::new() };
        let scale = game.position().scale();
        let extra = self.move_to_avoid(scale).or_else(|| self.move_without_dice(game, has_stopped));
        let for_the_win = self.for_the_win.as_ref().map(|choice| (HintRole::ForTheWin, choice));
        let extra = extra.filter(|&(_, choice)| Some(choice) != self.for_the_win.as_ref());
        let next = self
            .choices
            .get(1)
            .filter(|&next| for_the_win.is_none() && extra.is_none_or(|(_, other)| other != next));
        let role = match for_the_win {
            Some(_) => HintRole::MostPoints,
            None if self.measure == Measure::Outcome && best.value < 0.0 => HintRole::LostAnyway,
            None => HintRole::Best,
        };

        let line = |(role, choice): (HintRole, &Appraisal)| {
            let cost = best.value - choice.value;
            HintLine { role, choice: choice.clone(), cost, grade: scale.grade(cost) }
        };
        let next = next.map(|choice| (HintRole::Next, choice));
        [for_the_win, Some((role, best)), next, extra].into_iter().flatten().map(line).collect()
    }

    /// In a contest with many moves, the second best is often as good as the best. The player then
    /// learns more from the first move that would be a mistake.
    fn move_to_avoid(&self, scale: Scale) -> Option<(HintRole, &Appraisal)> {
        let is_mistake =
            |each: &Appraisal| scale.grade(self.choices[0].value - each.value) >= Grade::Mistake;
        let worse = self.choices.iter().position(is_mistake)?;
        let role = HintRole::Avoid { count: self.choices.len() - worse };
        (self.measure.is_contested() && worse > 1).then(|| (role, &self.choices[worse]))
    }

    fn move_without_dice(&self, game: &Match, has_stopped: bool) -> Option<(HintRole, &Appraisal)> {
        let position = game.position();
        let rank = self.choices.iter().position(|each| position.check(&each.choice) == Ok(0))?;
        let may_be_final = game.record().dice.real && position.with_final_dice().is_some();
        let role = match rank {
            0 => return None,
            _ if has_stopped => HintRole::IfStopping,
            _ if may_be_final => HintRole::IfFinalDice,
            // It is shown as the next best anyway.
            1 => return None,
            _ => HintRole::IfStopping,
        };
        Some((role, &self.choices[rank]))
    }
}
