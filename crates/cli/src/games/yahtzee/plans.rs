//! Moves as a hint names them, which can also be typed.

use hotseat_engine::{Face, Position};
use hotseat_games::yahtzee::{Plan, Yahtzee};

use super::rules::spelled;
use crate::dialogue::{plan, view};

pub fn name(position: &dyn Position, choice: &str) -> String {
    match plan::<Yahtzee>(position, choice) {
        Some(Plan::Score { score_box, points }) => format!("score {points} in {score_box}"),
        Some(Plan::Keep { faces }) => {
            let faces: Vec<_> = faces.iter().map(ToString::to_string).collect();
            let kept = if faces.is_empty() { "none".into() } else { faces.join(" ") };
            format!("keep {kept} (re-run{})", choice.trim_start_matches("roll"))
        }
        None => choice.to_owned(),
    }
}

/// Returns the move that a line stands for, if it begins with `keep` or `score`.
pub fn read(position: &dyn Position, line: &str) -> Option<Result<String, String>> {
    let line = line.to_lowercase();
    // A box may be called Keepers.
    if line != "keep" && position.check(&format!("score {line}")).is_ok() {
        return None;
    }
    if let Some(kept) = line.strip_prefix("keep") {
        // What follows in brackets says the same again.
        return Some(keep(position, kept.split('(').next().unwrap_or_default().trim()));
    }
    Some(score(position, line.strip_prefix("score ")?))
}

fn keep(position: &dyn Position, kept: &str) -> Result<String, String> {
    let kept = if kept == "none" { "" } else { kept };
    let mut faces = Face::parse_all(kept).map_err(|error| error.to_string())?;
    faces.sort();
    position.check("roll D1").map_err(|error| error.to_string())?;
    let (count, wanted) = (faces.len(), Some(Plan::Keep { faces }));
    let found = position.moves().into_iter().find(|it| plan::<Yahtzee>(position, it) == wanted);
    found.ok_or_else(|| match view::<Yahtzee>(position).card.dice {
        dice if count >= dice => {
            format!("to keep all {}, stop rolling with an empty line", spelled(dice))
        }
        _ => format!("the dice do not show {kept}"),
    })
}

fn score(position: &dyn Position, text: &str) -> Result<String, String> {
    let with_points =
        text.split_once(" in ").filter(|_| position.check(&format!("score {text}")).is_err());
    let Some((said, name)) = with_points else { return Ok(format!("score {text}")) };
    let choice = format!("score {name}");
    position.check(&choice).map_err(|error| error.to_string())?;
    match plan::<Yahtzee>(position, &choice) {
        Some(Plan::Score { score_box, points }) if said.trim() != points.to_string() => {
            Err(format!("these dice score {points} in {score_box}"))
        }
        _ => Ok(choice),
    }
}
