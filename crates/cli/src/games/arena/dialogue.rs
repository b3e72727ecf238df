//! The arena's dialogue, and its map in letters.

use anstyle::AnsiColor;
use hotseat_engine::{Game, Match, Position, Seat};
use hotseat_games::arena::{Arena, Armed, Event, Plan, View};
use serde_json::{Value, json};

use crate::dialogue::{Dialogue, Question, downcast, name, plan, player, say_winners, tag, view};
use crate::output::{FAINT, Output, STRONG, colour_of, paint};

pub const NO_FAIR_MAP: &str =
    "No fair map was found with these options, so one player may be able to force a win.";

pub struct ArenaDialogue;

impl Dialogue for ArenaDialogue {
    fn moves(&self) -> &'static [&'static str] {
        &[
            "up 2, or u 2: walk 1 to 3 cells up, down, left or right, swapping weapons on the way.",
            "c5: walk to that cell. A step beside the other player starts the battle.",
            "attack, or a: deal your weapon's damage.",
            "defend, or d: raise a shield, which halves the next attack on you.",
        ]
    }

    fn details(&self, position: &dyn Position) -> Vec<(&'static str, Value)> {
        let (arena, _) = downcast::<Arena>(position);
        let view = arena.view();
        vec![
            ("map", arena.map().rows().into()),
            ("damage", json!(view.fighters.map(|fighter| fighter.weapon.damage))),
            ("battle", view.battle.into()),
        ]
    }

    fn greet(&self, game: &Match, out: &mut Output) {
        out.say("Arena: find a good weapon, then meet and fight. Type help for the moves.");
        if view::<Arena>(game.position()).unfair {
            out.say(NO_FAIR_MAP);
        }
    }

    fn set_scene(&self, game: &Match, out: &mut Output) {
        let view = view::<Arena>(game.position());
        out.say("");
        if !view.battle {
            draw_map(game, &view, out);
        }
        draw_fighters(game, &view, out);
    }

    fn question(&self, game: &Match) -> Question {
        let view = view::<Arena>(game.position());
        let mover = &view.fighters[game.position().turn().seat().map_or(0, Seat::index)];
        Question::Below(match (view.battle, view.can_defend) {
            (true, true) => format!("Attack for {}, or defend:", mover.blow),
            (true, false) => format!("Attack for {} (your shield is up):", mover.blow),
            (false, _) => {
                let like = |route: &hotseat_games::arena::Route| {
                    format!(", like {} or {}", route.choice, route.to)
                };
                format!("Move{}:", view.routes.last().map(like).unwrap_or_default())
            }
        })
    }

    fn report(&mut self, game: &Match, out: &mut Output) {
        for event in downcast::<Arena>(game.position()).1 {
            let (seat, text) = match *event {
                Event::Walked { seat, from, to, .. } => {
                    (seat, format!("Moves from {from} to {to}"))
                }
                Event::Swapped { seat, cell, dropped, taken } => (
                    seat,
                    format!(
                        "Leaves the {} at {cell} and takes the {}",
                        armed(dropped),
                        armed(taken)
                    ),
                ),
                Event::Met { seat } => (seat, paint(STRONG, "Starts the battle")),
                Event::Attacked { seat, target, damage, life, shielded, doubled } => {
                    let verb = if doubled { "Ripostes" } else { "Attacks" };
                    let shield = if shielded { ", halved by the shield" } else { "" };
                    let target = name(game, target);
                    (seat, format!("{verb} for {damage}{shield}. {target} has {life} life left"))
                }
                Event::Defended { seat } => (seat, "Raises a shield".into()),
                Event::RiposteReady { seat } => (seat, "The next attack is doubled".into()),
            };
            out.say(tag(game, seat) + &text);
        }
    }

    fn name_move(&self, position: &dyn Position, choice: &str) -> String {
        match plan::<Arena>(position, choice) {
            Some(Plan::Walk { to, .. }) => format!("{choice} (to {to})"),
            _ => choice.to_owned(),
        }
    }

    fn show(&self, game: &Match, out: &mut Output) {
        let view = view::<Arena>(game.position());
        draw_map(game, &view, out);
        draw_fighters(game, &view, out);
    }

    fn conclude(&self, game: &Match, out: &mut Output) {
        self.set_scene(game, out);
        say_winners(game, out);
    }
}

fn armed(weapon: Armed) -> String {
    format!("{} ({})", weapon.kind.name(), weapon.damage)
}

fn draw_map(game: &Match, view: &View, out: &mut Output) {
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
            format!("{open}{}{close}", paint(style, symbol))
        });
        let (number, cells) = (paint(FAINT, format!("{number:>2}")), cells.collect::<String>());
        out.say(format!("{number} {cells}   {}", legend.next().unwrap_or_default()));
    }
    legend.for_each(|line| out.say(format!("{}{line}", " ".repeat(6 + 3 * view.rows[0].len()))));
}

fn legend(view: &View) -> Vec<String> {
    let mut lines = vec![" #  wall".into(), "[ ] in reach".into(), "< > starts the battle".into()];
    let mut lying: Vec<_> =
        view.rows.iter().flatten().filter_map(|tile| Some((tile.weapon?, tile.cell))).collect();
    lying.sort_by_key(|(weapon, _)| weapon.damage);
    let weapon = |(weapon, cell): (Armed, _)| {
        format!(" {}  {} at {cell}", weapon.kind.letter(), armed(weapon))
    };
    lines.extend(lying.into_iter().map(weapon));
    if let Some(rounds) = view.rounds_left.filter(|_| !view.battle) {
        lines.push(format!("Rounds left: {rounds}"));
    }
    lines
}

fn draw_fighters(game: &Match, view: &View, out: &mut Output) {
    const BAR: u16 = 20;
    for (seat, fighter) in Seat::all().zip(&view.fighters) {
        let mut facts = vec![armed(fighter.weapon)];
        if game.position().turn().seat().is_some() {
            let blows = fighter.blows_to_win;
            facts.push(format!("{blows} {} to win", if blows == 1 { "blow" } else { "blows" }));
        }
        facts.extend(fighter.shield.then(|| "shield up".into()));
        facts.extend(fighter.riposte.then(|| "riposte ready".into()));
        let lead = if view.battle {
            let bar = "#".repeat((fighter.life * BAR).div_ceil(view.full_life).into());
            format!("[{bar:.<width$}] {:>3} life ", fighter.life, width = BAR.into())
        } else {
            format!(" {} ", paint(colour_of(player(game, seat)), seat))
        };
        out.say(format!("{lead} {}: {}", name(game, seat), facts.join(", ")));
    }
}
