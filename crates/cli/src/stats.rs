//! `stats`: the players' results, and whether the dice are fair.

use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, Command};
use hotseat_session::{
    ALL_TIME, Fairness, GameResults, HeadToHead, PlayerResults, RatingResults, ScoreResults,
    Session, SkillResults, Statistics, Stretch, VariantMeetings, VariantResults, Verdict,
};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde_json::json;

use crate::failure::Failure;
use crate::saving::read_undamaged;
use crate::{args, figures, output, stats_records, summary, table};

/// Grading a long history can take minutes, so one run spends only this long on it by default.
const GRADING_TIME: Duration = Duration::from_millis(400);

pub fn command() -> Command {
    Command::new("stats")
        .about("Show wins, head-to-head results, best scores, skill, and whether the dice are fair")
        .arg(args::json("Print them as one object"))
        .arg(
            Arg::new("grade-all")
                .long("grade-all")
                .action(ArgAction::SetTrue)
                .help("First grade every finished game, however long that takes"),
        )
        .arg(
            Arg::new("period")
                .long("period")
                .value_name("WHEN")
                .value_parser(["today", "month", "all"])
                .default_value("all")
                .help("Count only the games of today, or of this month"),
        )
        .arg(
            Arg::new("records")
                .long("records")
                .action(ArgAction::SetTrue)
                .help("Show the high scores and the records against the computer instead"),
        )
}

/// The chosen period, in Unix milliseconds. It ends with today, whatever dates games may have.
fn period(flags: &ArgMatches) -> Range<i64> {
    let zone = TimeZone::system();
    let today = zone.to_datetime(Timestamp::now()).date();
    let first_day = match flags.get_one::<String>("period").map(String::as_str) {
        Some("today") => today,
        Some("month") => today.first_of_month(),
        _ => return ALL_TIME,
    };
    let start_of = |day: Date| zone.to_timestamp(day.into()).map(Timestamp::as_millisecond);
    let end = today.tomorrow().and_then(start_of);
    start_of(first_day).unwrap_or(i64::MIN)..end.unwrap_or(i64::MAX)
}

pub fn show(session: &mut Session, flags: &ArgMatches) -> Result<(), Failure> {
    let time = if flags.get_flag("grade-all") { Duration::MAX } else { GRADING_TIME };
    // If the grades cannot be written, we still show the statistics, which say how many games are
    // ungraded. That is an error only with `--grade-all`.
    if let Err(cause) = read_undamaged(session, |session| session.grade(time))?
        && time == Duration::MAX
    {
        return Err(cause.into());
    }
    let (statistics, records) =
        read_undamaged(session, |it| it.library().statistics(period(flags)))??;
    if statistics.unreadable > 0 {
        let count = statistics.unreadable;
        output::complain(&format!("warning: games left out, because they cannot be read: {count}"));
    }
    if flags.get_flag("json") {
        let mut object = json!(statistics);
        object["high_scores"] = json!(records.high_scores);
        object["against_computer"] = json!(records.against_computer);
        object["medals"] = json!(records.medals);
        return Ok(summary::print(&object)?);
    } else if flags.get_flag("records") {
        return Ok(stats_records::write(&records, &mut io::stdout().lock())?);
    }
    let Statistics { players, head_to_head, scores, skill, ratings, ungraded, dice, .. } =
        statistics;
    let mut out = BufWriter::new(io::stdout().lock());
    write_results(&players, &mut out)?;
    if !head_to_head.is_empty() {
        write_head_to_head(&head_to_head, &mut out)?;
    }
    if !scores.is_empty() {
        write_scores(&scores, &mut out)?;
    }
    if !skill.is_empty() {
        write_skill(&skill, &mut out)?;
    }
    // What a pipe gets stays as it was released. Programs have the ratings from `--json`.
    if !ratings.is_empty() && output::is_a_terminal() {
        write_ratings(&ratings, &mut out)?;
    }
    if ungraded > 0 {
        writeln!(out, "\nGames not graded yet: {ungraded}. To grade them: stats --grade-all")?;
    }
    write_fairness(&dice, &mut out)?;
    Ok(out.flush()?)
}

fn write_results(players: &[PlayerResults], out: &mut impl Write) -> io::Result<()> {
    if players.is_empty() {
        return writeln!(out, "No game has been finished yet.");
    }
    let rows = players.iter().flat_map(|PlayerResults { name, games }| {
        games.iter().flat_map(|GameResults { game, by_variant, .. }| {
            by_variant.iter().flat_map(|VariantResults { variant, played, wins, draws, alone }| {
                let title = titled(game, variant);
                let solitaire = (*alone > 0).then(|| {
                    [
                        name.clone(),
                        format!("{title}, alone"),
                        alone.to_string(),
                        "-".into(),
                        "-".into(),
                    ]
                });
                let contests = (played > alone).then(|| {
                    let [played, wins, draws] =
                        [played - alone, *wins, *draws].map(|it| it.to_string());
                    [name.clone(), title, played, wins, draws]
                });
                contests.into_iter().chain(solitaire)
            })
        })
    });
    writeln!(out, "Finished games")?;
    table::write(out, ["Player", "Game", "Played", "Won", "Drawn"], 2, rows)
}

/// As in `arena` and `arena tournament`.
fn titled(game: &str, variant: &Option<String>) -> String {
    variant.as_ref().map_or(game.into(), |variant| format!("{game} {variant}"))
}

fn write_head_to_head(meetings: &[HeadToHead], out: &mut impl Write) -> io::Result<()> {
    let rows = meetings.iter().flat_map(|HeadToHead { game, names, by_variant, .. }| {
        by_variant.iter().map(|VariantMeetings { variant, wins: [won, lost], draws }| {
            let ([name, other], game) = (names.clone(), titled(game, variant));
            [name, other, game, won.to_string(), lost.to_string(), draws.to_string()]
        })
    });
    writeln!(out, "\nHead to head")?;
    table::write(out, ["Player", "Against", "Game", "Won", "Lost", "Drawn"], 3, rows)
}

fn write_scores(scores: &[ScoreResults], out: &mut impl Write) -> io::Result<()> {
    let rows = scores.iter().map(|results| {
        [
            results.name.clone(),
            results.game.clone(),
            results.variant.clone(),
            results.played.to_string(),
            results.marked.to_string(),
            format!("{:.1}", results.mean),
            results.best.map_or("-".into(), |best| best.to_string()),
        ]
    });
    writeln!(out, "\nScores")?;
    table::write(out, ["Player", "Game", "Rules", "Played", "Marked", "Mean", "Best"], 3, rows)?;
    if scores.iter().any(|results| results.marked > 0) {
        writeln!(out, "  Marked games were assisted or had their dice given, and set no best.")?;
    }
    Ok(())
}

fn write_skill(skill: &[SkillResults], out: &mut impl Write) -> io::Result<()> {
    let rows = skill.iter().filter_map(
        |SkillResults { name, game, variant, measure, overall, stretches }| {
            let measure = measure.unwrap_or(hotseat_games::find(game).ok()?.measure);
            let loss = |stretch: &Stretch| figures::mean_loss(measure, stretch.mean_loss);
            Some([
                name.clone(),
                game.clone(),
                variant.clone().unwrap_or_default(),
                overall.games.to_string(),
                overall.decisions.to_string(),
                loss(overall),
                loss(stretches.first()?),
                loss(stretches.last()?),
            ])
        },
    );
    writeln!(out, "\nMean loss per decision")?;
    let head = ["Player", "Game", "Rules", "Games", "Decisions", "Overall", "At first", "Lately"];
    table::write(out, head, 3, rows)?;
    writeln!(out, "  Lower is better. Assisted games are left out.")
}

fn write_ratings(ratings: &[RatingResults], out: &mut impl Write) -> io::Result<()> {
    let rows = ratings.iter().map(|RatingResults { name, game, rating, .. }| {
        let (level, margin) = (rating.plays_like.name().into(), format!("±{}", rating.margin));
        [name.clone(), game.clone(), level, rating.rating.to_string(), margin]
    });
    writeln!(out, "\nRatings")?;
    table::write(out, ["Player", "Game", "Plays like", "Rating", "Margin"], 3, rows)
}

fn write_fairness(dice: &Fairness, out: &mut impl Write) -> io::Result<()> {
    const LONGEST_BAR: u64 = 40;
    let counts = dice.counts.map(u64::from);
    let rolled: u64 = counts.iter().sum();
    writeln!(out, "\nAre the dice fair?")?;
    if rolled > 0 {
        let most = counts.into_iter().fold(1, u64::max);
        let width = most.to_string().len();
        for (face, count) in (1..).zip(counts) {
            let bar = "#".repeat((count * LONGEST_BAR).div_ceil(most) as usize);
            writeln!(out, "{}", format!("  {face}: {count:>width$}  {bar}").trim_end())?;
        }
    }
    if dice.verdict != Verdict::TooFew {
        let (expected, [low, high]) = (dice.expected, dice.usual_range);
        writeln!(
            out,
            "  Of {rolled} dice, chance gives each face about {expected:.0}, and usually {low} to \
             {high}."
        )?;
    }
    let verdict = match dice.verdict {
        Verdict::TooFew => "Too few dice have been rolled to tell.",
        Verdict::Fair => "They look fair: the differences are what chance alone would give.",
        Verdict::Unusual => "A little uneven: fair dice do this less than one time in 20.",
        Verdict::Suspicious => "Very uneven: fair dice do this less than one time in 1,000.",
    };
    writeln!(out, "  {verdict}\n  Only dice from seeds that Hotseat chose are counted.")
}
