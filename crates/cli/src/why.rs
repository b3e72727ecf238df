//! The coach's reasons for any game: in a game, in a review, and with `advise`.

use clap::{Arg, ArgAction, ArgMatches};
use hotseat_engine::{Computer, Position, Solver, Why};

use crate::catalogue;
use crate::console_game::{ConsoleGame, Finding, compared};
use crate::dialogue::downcast;
use crate::failure::Failure;

pub fn flag(help: &'static str) -> Arg {
    Arg::new("why").long("why").action(ArgAction::SetTrue).help(help)
}

fn in_words<G: ConsoleGame>(why: &Why<G::Reason>) -> String {
    let moves = compared(why);
    let sentences = why.sentences.iter().map(|sentence| catalogue::say(sentence, &moves));
    sentences.chain(G::illustrate(why)).collect::<Vec<_>>().join(" ")
}

/// See [`Why::of`].
pub fn of<G: ConsoleGame>(
    computer: &Computer,
    position: &dyn Position,
    choice: Option<&str>,
) -> Option<String> {
    computer.why(downcast::<G>(position).0, choice).as_ref().map(in_words::<G>)
}

pub struct Advice {
    /// Best first.
    pub moves: Vec<Finding>,
    pub exact: bool,
}

/// Every legal move in the position that the flags describe. With `--why`, each has its reason.
pub fn advise<G: ConsoleGame>(flags: &ArgMatches) -> Result<Advice, Failure> {
    let game = G::to_advise_on(flags)?;
    let (solver, mut memo) = (G::Solver::solve(&game), Default::default());
    let advice = game.advise(&solver, &mut memo).into_iter();
    let with_reason = |(choice, mut finding): (G::Move, Finding)| {
        if flags.get_flag("why") {
            let why = Why::of(&game, &solver, &mut memo, Some(&choice.to_string()));
            let words = why.as_ref().map(in_words::<G>);
            finding.object["why"] = words.unwrap_or("It is the only legal move.".into()).into();
            for (key, value) in game.figures(&solver, &choice) {
                finding.object[key] = value;
            }
        }
        finding
    };
    Ok(Advice { moves: advice.map(with_reason).collect(), exact: G::Solver::scale(&game).exact })
}
