//! The card as `show` prints it: a column for each player, and what the dice would score.

use hotseat_engine::Match;
use hotseat_games::yahtzee::{ColumnView, Entry, Offer, View};
use unicode_width::UnicodeWidthStr;

use crate::output::{FAINT, Output, STRONG, colour_of, paint};

/// The least room for a box's name, and for a player's column.
const SHORTEST_NAME: usize = 15;
const NARROWEST: usize = 5;

fn room_for_names(view: &View) -> usize {
    view.rows.iter().map(|row| row.rules.score_box.name.width()).fold(SHORTEST_NAME, usize::max)
}

/// Pads by what a terminal shows, since a name may have wide characters.
fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

pub fn draw(game: &Match, view: &View, out: &mut Output) {
    let (players, room) = (&game.record().players, room_for_names(view) + 6);
    let widths: Vec<_> = players.iter().map(|p| p.name.as_str().width().max(NARROWEST)).collect();
    let names = players.iter().zip(&widths).map(|(player, width)| {
        let gap = " ".repeat(2 + width - player.name.as_str().width());
        gap + &paint(colour_of(player), &player.name)
    });
    out.say(format!("{:room$}{}", "", names.collect::<String>()));

    let mut line = |label: &str, cells: Vec<String>, note: &str| {
        let cells = cells.iter().zip(&widths).map(|(cell, width)| format!("  {cell:>width$}"));
        out.say(format!("{}{}   {note}", padded(label, room), cells.collect::<String>()));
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
        line(
            &format!("{:>4} {}", format!("[{number}]"), row.rules.score_box),
            cells.collect(),
            &note,
        );
    }
    let mut sum_line = |label: &str, cells| line(&format!("     {label}"), cells, "");
    let mut sum = |label: &str, cell: &dyn Fn(&ColumnView) -> String| {
        sum_line(label, view.columns.iter().map(cell).collect());
    };
    if let Some(bonus) = view.card.upper_bonus {
        sum("Upper section", &|card| format!("{}/{}", card.upper_total, bonus.needs));
        sum("Upper bonus", &|card| card.upper_bonus.to_string());
    }
    if let Some(label) = bonus_label(view) {
        sum(&label, &|card| card.yahtzee_bonus.to_string());
    }
    if view.card.saved_rolls {
        sum("Saved rolls", &|card| card.saved_rolls.to_string());
    }
    if players.iter().any(|player| player.handicap > 0) {
        sum_line("Handicap", players.iter().map(|player| player.handicap.to_string()).collect());
    }
    sum_line("Total", view.columns.iter().map(|card| card.total.to_string()).collect());
}

/// As in `Yahtzee bonus`, on a card that has extra Yahtzees.
pub fn bonus_label(view: &View) -> Option<String> {
    view.card
        .extra
        .and(view.card.yahtzee_box.as_ref())
        .map(|score_box| format!("{score_box} bonus"))
}

/// What the dice would score in each box that may take them, three boxes to a line.
pub fn list_offers(view: &View, out: &mut Output) {
    let offers = (1..).zip(&view.rows).filter_map(|(number, row)| {
        let Some(Offer::Allowed(Entry { points, yahtzee_bonus })) = row.offer else { return None };
        let bonus = if yahtzee_bonus > 0 { format!("+{yahtzee_bonus}") } else { String::new() };
        let (number, name) =
            (format!("[{number}]"), padded(&row.rules.score_box.name, room_for_names(view)));
        let text = format!("{number:>4} {name} {points:>2}{bonus}");
        Some(paint(if points > 0 { STRONG } else { FAINT }, text))
    });
    offers.collect::<Vec<_>>().chunks(3).for_each(|line| out.say(line.join("  ")));
}
