//! The arena's map and fighters in letters.

use anstyle::AnsiColor;
use hotseat_engine::{Match, Seat};
use hotseat_games::arena::{Arena, Armed, View};

use crate::dialogue::{downcast, name, player};
use crate::output::{FAINT, Output, STRONG, colour_of, paint};

pub fn armed(weapon: Armed) -> String {
    format!("{} ({})", weapon.kind.name(), weapon.damage)
}

pub fn draw_map(game: &Match, view: &View, out: &mut Output) {
    let mover = game.position().turn().seat().map(|seat| colour_of(player(game, seat)));
    let letters = view.rows[0].iter().map(|tile| format!(" {} ", tile.cell.column_letter()));
    out.say(format!("   {}", paint(FAINT, letters.collect::<String>().trim_end())));

    let mut legend = legend(view).into_iter();
    let symbols = downcast::<Arena>(game.position()).0.map().rows();
    for (number, (tiles, symbols)) in (1..).zip(view.rows.iter().zip(symbols)) {
        let cells = tiles.iter().zip(symbols.chars()).map(|(tile, symbol)| {
            let standing = Seat::all().zip(&view.fighters).find(|(_, f)| f.cell == tile.cell);
            let style = match standing {
                Some((seat, _)) => colour_of(player(game, seat)),
                None if tile.weapon.is_some() => AnsiColor::Yellow.on_default().bold(),
                None if tile.blocked => STRONG,
                None => FAINT,
            };
            let [open, close] = match view.routes.iter().find(|route| route.to == tile.cell) {
                Some(route) if route.battle => {
                    ['<', '>'].map(|c| paint(mover.unwrap_or(STRONG), c))
                }
                Some(_) => ['[', ']'].map(|c| paint(mover.unwrap_or(STRONG), c)),
                None => [' ', ' '].map(String::from),
            };
            let symbol = if symbol == '.' && tile.steps == Some(0) { '+' } else { symbol };
            format!("{open}{}{close}", paint(style, symbol))
        });
        let (number, cells) = (paint(FAINT, format!("{number:>2}")), cells.collect::<String>());
        out.say(format!("{number} {cells}   {}", legend.next().unwrap_or_default()));
    }
    legend.for_each(|line| out.say(format!("{}{line}", " ".repeat(6 + 3 * view.rows[0].len()))));
}

fn legend(view: &View) -> Vec<String> {
    let mut lines = vec![" #  wall".into(), "[ ] in reach".into(), "< > starts the battle".into()];
    lines.extend(view.tournament.as_ref().map(|_| " +  the middle".into()));
    let mut lying: Vec<_> =
        view.rows.iter().flatten().filter_map(|tile| Some((tile.weapon?, tile.cell))).collect();
    lying.sort_by_key(|(weapon, _)| weapon.damage);
    let weapon = |(weapon, cell): (Armed, _)| {
        format!(" {}  {} at {cell}", weapon.kind.letter(), armed(weapon))
    };
    lines.extend(lying.into_iter().map(weapon));
    if let Some(rounds) = view.rounds_left.filter(|_| !view.battle) {
        let until = if view.tournament.is_some() { "to the trumpet" } else { "left" };
        lines.push(format!("Rounds {until}: {rounds}"));
    }
    lines
}

pub fn draw_fighters(game: &Match, view: &View, out: &mut Output) {
    const BAR: u16 = 20;
    for (seat, fighter) in Seat::all().zip(&view.fighters) {
        let mut facts = vec![armed(fighter.weapon)];
        if game.position().turn().seat().is_some() {
            let blows = fighter.blows_to_win;
            facts.push(format!("{blows} {} to win", if blows == 1 { "blow" } else { "blows" }));
        }
        if let Some(tournament) = view.tournament.as_ref().filter(|_| !view.battle) {
            facts.push(format!("{} from the middle", tournament.steps[seat.index()]));
            facts.extend((tournament.first == seat).then(|| "first at the trumpet".into()));
        }
        facts.extend(fighter.shield.then(|| "shield up".into()));
        facts.extend(fighter.riposte.then(|| "riposte ready".into()));
        let lead = if view.battle {
            let full_life = view.full_life + player(game, seat).handicap;
            let bar = "#".repeat((fighter.life * BAR).div_ceil(full_life).into());
            format!("[{bar:.<width$}] {:>3} life ", fighter.life, width = BAR.into())
        } else {
            format!(" {} ", paint(colour_of(player(game, seat)), seat))
        };
        out.say(format!("{lead} {}: {}", name(game, seat), facts.join(", ")));
    }
}
