//! The coach's reasons for any game: in a game, in a review, and with `advise`.

use clap::{Arg, ArgAction, ArgMatches};
use hotseat_engine::{Computer, Position, Solver, Why};

use crate::console_game::{ConsoleGame, Finding, compared};
use crate::dialogue::downcast;
use crate::failure::Failure;

pub fn flag(help: &'static str) -> Arg {
    Arg::new("why").long("why").action(ArgAction::SetTrue).help(help)
}

fn in_words<G: ConsoleGame>(why: &Why<G::Reason>) -> String {
    let [better, worse] = compared(why);
    let even =
        why.even.then(|| format!("With best play, {better} and {worse} are worth the same."));
    even.into_iter().chain(G::explain(why)).collect::<Vec<_>>().join(" ")
}

/// See [`Why::of`].
pub fn of<G: ConsoleGame>(
    computer: &Computer,
    position: &dyn Position,
    choice: Option<&str>,
) -> Option<String> {
    computer.why(downcast::<G>(position).0, choice).as_ref().map(in_words::<G>)
}

/// Every legal move in the position that the flags describe. With `--why`, each has its reason.
pub fn advise<G: ConsoleGame>(flags: &ArgMatches) -> Result<Vec<Finding>, Failure> {
    let game = G::to_advise_on(flags)?;
    let (solver, mut memo) = (G::Solver::solve(&game), Default::default());
    let advice = game.advise(&solver, &mut memo).into_iter();
    let with_reason = |(choice, mut finding): (G::Move, Finding)| {
        let choice = choice.to_string();
        let why = flags.get_flag("why").then(|| Why::of(&game, &solver, &mut memo, Some(&choice)));
        if let Some(why) = why.flatten() {
            finding.object["why"] = in_words::<G>(&why).into();
            for (key, value) in G::figures(&why, why.better.choice == choice) {
                finding.object[key] = value;
            }
        }
        finding
    };
    Ok(advice.map(with_reason).collect())
}
