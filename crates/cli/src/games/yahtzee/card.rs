//! The card as `show` prints it: a column for each player, and what the dice would score.

use hotseat_engine::Match;
use hotseat_games::yahtzee::{CardView, Entry, Offer, View};
use unicode_width::UnicodeWidthStr;

use crate::output::{FAINT, Output, STRONG, colour_of, paint};

const LABEL: usize = 21;
const NARROWEST: usize = 5;

pub fn draw(game: &Match, view: &View, out: &mut Output) {
    let players = &game.record().players;
    let widths: Vec<_> = players.iter().map(|p| p.name.as_str().width().max(NARROWEST)).collect();
    let names = players.iter().zip(&widths).map(|(player, width)| {
        let gap = " ".repeat(2 + width - player.name.as_str().width());
        gap + &paint(colour_of(player), &player.name)
    });
    out.say(format!("{:LABEL$}{}", "", names.collect::<String>()));

    let mut line = |label: &str, cells: Vec<String>, note: &str| {
        let cells = cells.iter().zip(&widths).map(|(cell, width)| format!("  {cell:>width$}"));
        out.say(format!("{label:LABEL$}{}   {note}", cells.collect::<String>()));
    };
    for (number, row) in (1..).zip(&view.rows) {
        let note = match &row.offer {
            Some(Offer::Allowed(entry)) if entry.yahtzee_bonus > 0 => {
                format!("would score {}, and a bonus of {}", entry.points, entry.yahtzee_bonus)
            }
            Some(Offer::Allowed(entry)) => format!("would score {}", entry.points),
            Some(Offer::Forbidden { .. }) => "not allowed now".into(),
            None => String::new(),
        };
        let cells = row.points.iter().map(|points| points.map_or("-".into(), |n| n.to_string()));
        line(&format!("{:>4} {}", format!("[{number}]"), row.score_box), cells.collect(), &note);
    }
    let mut sum_line = |label: &str, cells| line(&format!("     {label}"), cells, "");
    let mut sum = |label: &str, cell: &dyn Fn(&CardView) -> String| {
        sum_line(label, view.cards.iter().map(cell).collect());
    };
    if let Some(bonus) = view.upper_bonus {
        sum("Upper section", &|card| format!("{}/{}", card.upper_total, bonus.needs));
        sum("Upper bonus", &|card| card.upper_bonus.to_string());
    }
    if view.yahtzee_bonus.is_some() {
        sum("Yahtzee bonus", &|card| card.yahtzee_bonus.to_string());
    }
    if players.iter().any(|player| player.handicap > 0) {
        sum_line("Handicap", players.iter().map(|player| player.handicap.to_string()).collect());
    }
    sum_line("Total", view.cards.iter().map(|card| card.total.to_string()).collect());
}

/// What the dice would score in each box that may take them, three boxes to a line.
pub fn list_offers(view: &View, out: &mut Output) {
    let offers = (1..).zip(&view.rows).filter_map(|(number, row)| {
        let Some(Offer::Allowed(Entry { points, yahtzee_bonus })) = row.offer else { return None };
        let bonus = if yahtzee_bonus > 0 { format!("+{yahtzee_bonus}") } else { String::new() };
        let (number, name) = (format!("[{number}]"), row.score_box.to_string());
        let text = format!("{number:>4} {name:15} {points:>2}{bonus}");
        Some(paint(if points > 0 { STRONG } else { FAINT }, text))
    });
    offers.collect::<Vec<_>>().chunks(3).for_each(|line| out.say(line.join("  ")));
}
