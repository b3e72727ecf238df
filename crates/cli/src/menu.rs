//! The menu that a terminal gets when no command is given. It only asks questions, and turns the
//! answers into the command that could have been typed.

use std::path::Path;

use clap::ArgMatches;
use hotseat_games::GAMES;
use hotseat_session::{HistoryFilter, Session, launch};

use crate::failure::Failure;
use crate::input::{Input, Line};
use crate::output::{self, Output, STRONG, paint, printable};
use crate::{command_line, history};

/// How many unfinished games are offered.
const OFFERED: u32 = 6;

/// Returns the command that was chosen, or `None` if the player quits.
pub fn choose(session: &mut Session) -> Result<Option<ArgMatches>, Failure> {
    let (mut input, mut out) = (Input::open(true), Output::new(false));
    let filter = HistoryFilter { unfinished: true, limit: OFFERED, ..HistoryFilter::default() };
    // New games can be played even if the saved ones cannot be read. Playing then says why.
    let unfinished = session.library().history(&filter).unwrap_or_default().entries;

    out.say(paint(STRONG, "Hotseat"));
    for (number, rules) in (1..).zip(GAMES) {
        out.say(format!("[{number}] {}", rules.about));
    }
    for (number, entry) in (GAMES.len() + 1..).zip(&unfinished) {
        out.say(printable(&format!(
            "[{number}] Continue {}. {}",
            entry.game,
            history::standing(entry)
        )));
    }
    let last = GAMES.len() + unfinished.len();
    let chosen = ask(&mut input, &mut out, "Type a number, or quit:", |answer| {
        let by_name = GAMES.iter().position(|rules| answer.eq_ignore_ascii_case(rules.id));
        let by_number =
            answer.parse().ok().filter(|it| (1..=last).contains(it)).map(|it: usize| it - 1);
        by_name.or(by_number).ok_or(format!("type a number from 1 to {last}"))
    })?;
    let Some(chosen) = chosen else { return Ok(None) };
    let Some(rules) = GAMES.get(chosen) else {
        return command(&["resume", &unfinished[chosen - GAMES.len()].id])
            .map(Some)
            .map_err(Failure::Other);
    };

    out.say("For the computer, name a level: easy, medium, hard or expert.");
    ask(&mut input, &mut out, "Who plays? As in Ann,Bob or Ann,easy:", |answer| {
        let seats = format!("--seats={answer}");
        let matches = command(&[rules.id, &seats][..if answer.is_empty() { 1 } else { 2 }])?;
        let flags = matches.subcommand_matches(rules.id).expect("that is the command");
        launch::new_game(rules.id, flags, Path::new("")).map_err(|cause| cause.to_string())?;
        Ok(matches)
    })
}

fn command(words: &[&str]) -> Result<ArgMatches, String> {
    let command = command_line::command().no_binary_name(true);
    command.try_get_matches_from(words).map_err(|error| error.kind().to_string())
}

/// Repeats a question until `read` accepts the answer. Returns `None` if the player quits.
fn ask<T>(
    input: &mut Input,
    out: &mut Output,
    question: &str,
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<Option<T>, Failure> {
    loop {
        out.say(question);
        let answer = match input.ask("$ ", out)? {
            Line::Text(text) if ["quit", "exit", "q"].contains(&&*text.trim().to_lowercase()) => {
                return Ok(None);
            }
            Line::Text(text) => read(text.trim()),
            Line::Unreadable(cause) => Err(cause.into()),
            Line::End => return Ok(None),
        };
        match answer {
            Ok(answer) => return Ok(Some(answer)),
            Err(cause) => output::complain(&format!("> Refused: {cause}.")),
        }
    }
}
