//! A hint in words.

use hotseat_engine::{Grade, Hint, HintLine, HintRole, Match, Measure};

use crate::dialogue::Dialogue;
use crate::figures;
use crate::output::Output;

pub fn tell(hint: &Hint, dialogue: &dyn Dialogue, game: &Match, out: &mut Output) {
    if !game.position().scale().exact {
        out.say("At a table of this size, the chances are estimates.");
    }
    let (measure, has_stopped) = (hint.measure, dialogue.has_stopped());
    for HintLine { role, choice, cost, grade } in hint.lines(game, has_stopped) {
        let label = match role {
            HintRole::Best => "Best",
            HintRole::LostAnyway => {
                out.say("Against best play, this game is lost either way.");
                "Best"
            }
            HintRole::MostPoints => "Most points",
            HintRole::Next => "Next",
            HintRole::Avoid { .. } => "Avoid",
            HintRole::IfStopping if has_stopped => "Best box, unless you undo to roll on",
            HintRole::IfStopping => "If you stop now",
            HintRole::IfFinalDice => "If these are your final dice",
            HintRole::ForTheWin => "For the win",
        };
        let name = dialogue.name_move(game.position(), &choice.choice);
        let mut line = format!("{label}: {name}, {}", figures::expectation(measure, &choice));
        if !matches!(role, HintRole::Best | HintRole::MostPoints) && measure != Measure::Outcome {
            line += &match grade {
                Grade::Best => ", just as good".into(),
                _ => format!(", {} less", figures::amount(measure, cost)),
            };
        }
        if role == HintRole::ForTheWin {
            let [more, less] = [&choice, &hint.choices[0]]
                .map(|a| figures::percent(a.forecast.chance.unwrap_or(0.0)));
            if more != less {
                line += &format!(", but an estimated {more} to win against {less}");
            }
        }
        out.say(line);
    }
}
