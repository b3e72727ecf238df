//! A hint in words, and the reason for it.

use std::sync::Arc;

use hotseat_engine::{Grade, Hint, HintLine, HintRole, Match, Measure, Position};
use hotseat_session::{Action, Error, Session};

use crate::dialogue::Dialogue;
use crate::output::Output;
use crate::{figures, games};

#[derive(Default)]
pub struct Hints {
    /// The position of the last hint.
    given_in: Option<Arc<dyn Position>>,
}

impl Hints {
    pub fn give(
        &mut self,
        session: &mut Session,
        dialogue: &dyn Dialogue,
        out: &mut Output,
    ) -> Result<(), Error> {
        let Some(assisted) = session.game().filter(|game| game.can_hint()).map(assisted_names)
        else {
            out.say("There is no choice to make here, so there is nothing to advise.");
            return Ok(());
        };
        let hint = session.act(Action::Hint)?.hint;
        if let Some((hint, game)) = hint.zip(session.game()) {
            tell(&hint, dialogue, game, out);
            if out.is_watched() && self.given_in.is_none() {
                out.say("Type why for the reason.");
            }
            tell_new_marks(game, &assisted, out);
            self.given_in = Some(game.shared_position(game.record().cursor));
        }
        Ok(())
    }

    /// A reason gives the best move away, so it comes only after the hint that marks the player.
    pub fn explain(&self, session: &Session, out: &mut Output) {
        let reason = session.game().zip(self.given_in.as_ref()).and_then(|(game, hinted)| {
            let is_current = Arc::ptr_eq(hinted, &game.shared_position(game.record().cursor));
            let why = games::find(&game.record().game).why;
            is_current.then(|| why(&session.computer(), &**hinted, None))?
        });
        out.say(reason.as_deref().unwrap_or("Type hint first. Then why explains it."));
    }
}

fn tell(hint: &Hint, dialogue: &dyn Dialogue, game: &Match, out: &mut Output) {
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

pub fn assisted_names(game: &Match) -> Vec<String> {
    let players = game.record().players.iter();
    players.filter(|player| player.assisted).map(|player| player.name.to_string()).collect()
}

pub fn tell_new_marks(game: &Match, marked_before: &[String], out: &mut Output) {
    for name in assisted_names(game).iter().filter(|name| !marked_before.contains(name)) {
        out.say(format!("{name}'s game is now marked as assisted."));
    }
}
