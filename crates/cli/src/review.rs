//! `review`: grades a game's decisions, and splits its result into luck and skill.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Command, ValueHint, value_parser};
use hotseat_engine::{Account, Computer, Grade, GradedMove, Match, Measure, Review, Seat};
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::figures::{amount, percent, rounded, signed, value};
use crate::output::printable;
use crate::saving::with_saved_games;
use crate::{args, games, records, summary, table, why};

pub fn command() -> Command {
    let game = Arg::new("game")
        .value_name("ID|FILE")
        .required(true)
        .value_hint(ValueHint::FilePath)
        .value_parser(value_parser!(PathBuf))
        .help("A saved game, as history lists it, or a record");
    Command::new("review")
        .about("Grade each decision of a game, and part its result into luck and skill")
        .args([game, why::flag("Say why each error is one"), args::json("Print one JSON object")])
}

pub fn run(flags: &ArgMatches) -> Result<(), Failure> {
    let given: &PathBuf = flags.get_one("game").expect("the game is a required argument");
    let show = |game: Match| {
        let computer = Computer::default();
        let review = game.review(&computer);
        let wanted = review.moves.iter().enumerate().filter(|_| flags.get_flag("why"));
        let reasons = wanted.filter_map(|(index, it)| Some((index, reason(&game, it, &computer)?)));
        if flags.get_flag("json") {
            let mut object = object(&game, &review);
            reasons.for_each(|(index, why)| object["moves"][index]["why"] = why.into());
            return Ok(summary::print(&object)?);
        }
        let mut out = BufWriter::new(io::stdout().lock());
        write(&game, &review, &mut out)?;
        for (index, why) in reasons {
            let GradedMove { number, decision, .. } = &review.moves[index];
            let (who, what) = (printable(&name(&game, decision.seat)), &decision.played.name);
            writeln!(out, "\nMove {number}, {who}: {what}\n  {why}")?;
        }
        Ok(out.flush()?)
    };
    match as_id(given) {
        Some(id) => with_saved_games(|session| show(session.library().load(id)?)),
        None => show(records::read(given)?),
    }
}

/// Returns the argument as a game's id, unless it looks like a path or a link. No id contains a dot,
/// a slash or a colon, so a mistyped path is reported as a missing file rather than an unknown game.
fn as_id(given: &Path) -> Option<&str> {
    given
        .to_str()
        .filter(|text| !given.is_file() && !text.contains(['.', '/', '\\', ':']))
        .map(str::trim)
}

/// Explains an error, or a move that gives up points for the win.
fn reason(game: &Match, graded: &GradedMove, computer: &Computer) -> Option<String> {
    let GradedMove { number, decision, .. } = graded;
    let (why, choice) = (games::find(&game.record().game).why, &*decision.played.choice);
    let needs_one = decision.grade != Grade::Best || decision.for_the_win;
    needs_one.then(|| why(computer, &*game.judged_position(number - 1), Some(choice)))?
}

fn name(game: &Match, seat: Seat) -> String {
    game.record().players[seat.index()].name.to_string()
}

fn object(game: &Match, review: &Review) -> Value {
    // Keep enough decimals that luck and skill still add up to the result. `+ 0.0` turns -0 into 0.
    let number = |value: f64| rounded(value, 9) + 0.0;
    let series = |rows: &Vec<Vec<f64>>| -> Value {
        rows.iter().map(|row| row.iter().copied().map(number).collect::<Value>()).collect()
    };
    let seat = |(seat, account): (Seat, &Account)| {
        json!({
            "name": name(game, seat),
            "start": number(account.start),
            "luck": number(account.luck),
            "written": number(account.written),
            "lost": number(account.lost),
            "conceded": number(account.conceded),
            "gained": number(account.gained),
            "result": number(account.result),
            "decisions": account.decisions,
            "accuracy": review.summary.seats[seat.index()].accuracy.map(number),
            "errors": review.summary.seats[seat.index()].errors,
        })
    };
    let graded = |GradedMove { number: place, decision, .. }: &GradedMove| {
        json!({
            "number": place,
            "seat": decision.seat,
            "move": decision.played.name,
            "value": number(decision.played.value),
            "best": decision.best.name,
            "best_value": number(decision.best.value),
            "lost": number(decision.lost),
            "grade": decision.grade,
            "for_the_win": decision.for_the_win,
            "better": decision.better.name,
            "chance": decision.played.forecast.chance.map(number),
            "better_chance": decision.better.forecast.chance.map(number),
            "chance_lost": decision.chance_lost.map(number),
            "graded_by_chance": decision.graded_by_chance,
        })
    };
    json!({
        "id": game.record().id,
        "game": game.record().game,
        "over": game.position().turn().seat().is_none(),
        "measure": review.measure,
        "exact": review.exact,
        "seats": Seat::all().zip(&review.seats).map(seat).collect::<Value>(),
        "moves": review.moves.iter().map(graded).collect::<Value>(),
        "turning_point": review.summary.turning_point.map(|it| it.number),
        "values": series(&review.values),
        "chances": review.chances.as_ref().map(series),
    })
}

fn write(game: &Match, review: &Review, out: &mut impl Write) -> io::Result<()> {
    write_course(game, review, out)?;
    write_decisions(game, review, out)?;
    write_accounts(game, review, out)?;
    for (seat, account) in Seat::all().zip(&review.seats).filter(|(_, it)| it.conceded > 0.0) {
        let (name, cost) = (name(game, seat), amount(review.measure, account.conceded));
        writeln!(out, "  {name} gave away {cost} by not playing on.")?;
    }
    if review.seats.iter().any(|account| account.written != 0.0) {
        writeln!(
            out,
            "  A written score has no dice to judge by, so it is neither luck nor skill."
        )?;
    }
    Ok(())
}

fn write_course(game: &Match, review: &Review, out: &mut impl Write) -> io::Result<()> {
    const COLUMNS: usize = 60;
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let rows = review.chances.as_ref().unwrap_or(&review.values);
    let (title, low, high) = match review.measure {
        _ if review.chances.is_some() => ("Estimated chance of winning", 0.0, 1.0),
        Measure::Chance if !review.exact => ("Estimated chance of winning", 0.0, 1.0),
        Measure::Chance => ("Chance of winning", 0.0, 1.0),
        Measure::Outcome => ("Result with best play", -1.0, 1.0),
        Measure::Points => {
            let all = || rows.iter().flatten().copied();
            ("Expected total", all().fold(f64::MAX, f64::min), all().fold(f64::MIN, f64::max))
        }
    };
    let shown = |v| if review.chances.is_some() { percent(v) } else { value(review.measure, v) };
    let (last, columns) = (rows.len() - 1, rows.len().min(COLUMNS));
    let line = |seat: Seat| {
        let at = |moves: usize| rows[moves][seat.index()];
        let bar = |column: usize| {
            let part = (at(column * last / (columns - 1).max(1)) - low) / (high - low);
            BARS[((part * BARS.len() as f64) as usize).min(BARS.len() - 1)]
        };
        [name(game, seat), (0..columns).map(bar).collect(), shown(at(0)), shown(at(last))]
    };
    writeln!(out, "{title}")?;
    let lines = Seat::all().take(review.seats.len()).map(line);
    table::write(out, ["Player", "Move by move", "From", "To"], 2, lines)
}

fn write_decisions(game: &Match, review: &Review, out: &mut impl Write) -> io::Result<()> {
    if review.moves.is_empty() {
        return writeln!(out, "\nNobody has had a choice to make.");
    }
    let row = |GradedMove { number, decision, .. }: &GradedMove| {
        let grade = match decision.grade {
            Grade::Best if decision.for_the_win => "best for the win",
            Grade::Best => "best",
            Grade::Inaccuracy => "inaccuracy",
            Grade::Mistake => "mistake",
            Grade::Blunder => "blunder",
        };
        let erred = decision.grade != Grade::Best;
        let cost = match decision.chance_lost.filter(|_| decision.graded_by_chance) {
            Some(lost) => Some(format!("{} to win", percent(lost))),
            None => (erred || decision.for_the_win).then(|| amount(review.measure, decision.lost)),
        };
        [
            number.to_string(),
            name(game, decision.seat),
            decision.played.name.clone(),
            grade.into(),
            if erred { decision.better.name.clone() } else { String::new() },
            value(review.measure, decision.played.value),
            cost.unwrap_or_default(),
        ]
    };
    writeln!(out, "\nDecisions")?;
    let head = ["Move", "Player", "Played", "Grade", "Better", "Value", "Lost"];
    table::write(out, head, 5, review.moves.iter().map(row))
}

fn write_accounts(game: &Match, review: &Review, out: &mut impl Write) -> io::Result<()> {
    let measure = review.measure;
    let rows = Seat::all().zip(&review.seats).map(|(seat, account)| {
        [
            name(game, seat),
            value(measure, account.start),
            signed(measure, account.luck - account.written),
            signed(measure, account.written),
            signed(measure, -account.lost),
            signed(measure, account.gained),
            value(measure, account.result),
        ]
    });
    let end = if game.position().turn().seat().is_some() { "So far" } else { "Result" };
    let head = ["Player", "Start", "Luck", "Written", "Own choices", "Opponent's", end];
    let has_written = review.seats.iter().any(|account| account.written != 0.0);
    let shown = [true, true, true, has_written, true, measure.is_contested(), true];
    writeln!(out, "\nLuck and skill")?;
    table::write_some(out, head, shown, 1, rows)
}
