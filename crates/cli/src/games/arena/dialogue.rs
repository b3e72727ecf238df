//! The arena's dialogue.

use hotseat_engine::{Concession, Face, Game, Match, Position, Seat, StepKind};
use hotseat_games::arena::{Arena, Event, FighterView, Plan, Route, RuleSet, Skill, View};
use serde_json::{Value, json};

use super::drawing::{armed, draw_fighters, draw_map};
use crate::dialogue::{Dialogue, Question, downcast, name, plan, say_winners, tag, view};
use crate::output::{Output, STRONG, paint};

pub fn no_fair_map(arena: &Arena) -> String {
    let risk = match arena.rule_set() {
        RuleSet::Classic => "be able to force a win",
        RuleSet::Tournament => "have much the better chance",
    };
    format!("No fair map was found with these options, so one player may {risk}.")
}

#[derive(Default)]
pub struct ArenaDialogue {
    /// A concession that the mover has typed, and that waits for the other player's yes or no.
    proposed: Option<Concession<String>>,
}

impl Dialogue for ArenaDialogue {
    fn moves(&self) -> &'static [&'static str] {
        &[
            "up 2, or u 2: walk 1 to 3 cells up, down, left or right, swapping weapons on the way.",
            "c5: walk to that cell. A step beside the other player starts the battle.",
            "attack, or a: deal your weapon's damage.",
            "defend, or d: raise a shield, which halves the next attack on you.",
            "In a tournament, a shield lasts until your next move and doubles that blow.",
            "swing, or s, in a tournament: roll a die. 4, 5 or 6 deals double, past any shield.",
            "play out: end a battle whose result is certain with best play.",
            "resign: give up. draw: offer the other person a draw, under the classic rules.",
        ]
    }

    fn rules(&self, game: &Match) -> Vec<String> {
        let View { tournament, ripostes, .. } = view::<Arena>(game.position());
        let skills = tournament.as_ref().map(|it| it.skills.clone()).unwrap_or_default();
        let mut rules = vec![
            "Walk 1 to 3 cells in a line. A weapon that you step on is swapped for the one you hold.",
            "A step beside the other knight starts the battle, and whoever made it acts first.",
        ];
        rules.extend(match tournament {
            Some(_) => [
                "When the rounds run out a trumpet starts it, and the one nearer the middle acts first.",
                "Attack deals your weapon's damage. Swing deals double on a 4, 5 or 6, or else nothing.",
                "Defend halves attacks on you until your next blow, and doubles that blow.",
            ],
            None => [
                "If the rounds run out before that, the game is a draw.",
                "Attack deals your weapon's damage.",
                "Defend raises a shield, which halves the next attack on you.",
            ],
        });
        rules.extend(ripostes.then_some("A shield that is hit also doubles your next attack."));
        rules.extend(skills.into_values().map(about_skill));
        rules.push("A knight with no life left has lost.");
        rules.into_iter().map(String::from).collect()
    }

    fn details(&self, position: &dyn Position) -> Vec<(&'static str, Value)> {
        let (arena, _) = downcast::<Arena>(position);
        let view = arena.view();
        vec![
            ("map", arena.map().rows().into()),
            ("damage", json!(view.fighters.each_ref().map(|fighter| fighter.weapon.damage))),
            ("battle", view.battle.into()),
            ("rules", arena.rule_set().key().into()),
            ("rounds_left", view.rounds_left.into()),
            ("shields", json!(view.fighters.each_ref().map(|fighter| fighter.shield))),
        ]
    }

    fn greet(&self, game: &Match, out: &mut Output) {
        out.say("Arena: find a good weapon, then meet and fight. Type help for the moves.");
        let (arena, _) = downcast::<Arena>(game.position());
        if arena.rule_set() == RuleSet::Tournament {
            out.say(
                "Tournament: when the trumpet sounds, whoever is nearer the middle acts first.",
            );
        }
        for &skill in arena.view().tournament.iter().flat_map(|it| it.skills.values()) {
            out.say(about_skill(skill));
        }
        if arena.view().unfair {
            out.say(no_fair_map(arena));
        }
    }

    fn set_scene(&self, game: &Match, out: &mut Output) {
        if self.proposed.is_some() {
            return;
        }
        let view = view::<Arena>(game.position());
        out.say("");
        if !view.battle {
            draw_map(game, &view, out);
        }
        draw_fighters(game, &view, out);
    }

    fn question(&self, game: &Match) -> Question {
        let view = view::<Arena>(game.position());
        let mover = game.position().turn().seat().unwrap_or(Seat::FIRST);
        let like = |route: &Route| format!(", like {} or {}", route.choice, route.to);
        Question::Below(match &self.proposed {
            Some(Concession { seats, .. }) => {
                let what = if seats.len() > 1 { "agree to a draw" } else { "resign" };
                format!("{}, do you {what}? Yes or no:", name(game, mover.other()))
            }
            None if view.battle => battle_question(&view, &view.fighters[mover.index()]),
            None => format!("Move{}:", view.routes.last().map(like).unwrap_or_default()),
        })
    }

    fn read(&mut self, line: &str, game: &Match) -> Result<Option<String>, String> {
        if self.proposed.is_some() {
            let agreed = match line.to_lowercase().as_str() {
                "y" | "yes" => true,
                "n" | "no" => false,
                _ => return Err("answer yes or no".into()),
            };
            return Ok(self.proposed.take().filter(|_| agreed).map(|it| it.choice));
        }
        // A hint adds the cell to a walk, as in `right 2 (to c1)`.
        let line = line.split_once(" (to ").map_or(line, |(walk, _)| walk);
        let mover = game.position().turn().seat();
        self.proposed = match game.position().read(line) {
            Ok(StepKind::Concession { seats }) if seats.iter().any(|&it| Some(it) != mover) => {
                game.concessions().into_iter().find(|it| it.seats == seats)
            }
            _ => None,
        };
        Ok(self.proposed.is_none().then(|| line.to_owned()))
    }

    fn undo_answer(&mut self) -> bool {
        self.proposed.take().is_some()
    }

    fn report(&mut self, game: &Match, out: &mut Output) {
        self.proposed = None;
        let with_blows = downcast::<Arena>(game.position()).1.iter().flat_map(|event| {
            let blows = if let Event::PlayedOut { blows, .. } = event { &blows[..] } else { &[] };
            std::iter::once(event).chain(blows)
        });
        for event in with_blows {
            if let Event::Trumpet { .. } = event {
                out.say(paint(STRONG, "The trumpet sounds, and the knights march to the middle!"));
            }
            let (seat, text) = describe(game, event);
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

fn about_skill(skill: Skill) -> &'static str {
    match skill {
        Skill::Duel => "Dagger, Duel: against another Dagger, every blow counts three times.",
        Skill::Charge => "Spear, Charge: it acts first, and after Defend deals four times as much.",
        Skill::Parry => "Sword, Parry: its shield halves a swing too.",
        Skill::Sweep => "Axe, Sweep: its swing hits on a 3 too.",
        Skill::Smash => "Hammer, Smash: no shield softens its blows.",
    }
}

fn battle_question(view: &View, mover: &FighterView) -> String {
    let mut question = format!("Attack for {}", mover.blow);
    if let Some(tournament) = &view.tournament {
        let faces: Vec<_> = tournament.hitting_faces.iter().map(Face::to_string).collect();
        let lead = if view.can_defend { "," } else { ", or" };
        question += &format!("{lead} swing for {} on {}", tournament.swing, faces.join(" "));
    }
    question + if view.can_defend { ", or defend:" } else { " (your shield is up):" }
}

/// The seat that an event is about, and the event in words.
fn describe(game: &Match, event: &Event) -> (Seat, String) {
    let tournament = downcast::<Arena>(game.position()).0.rule_set() == RuleSet::Tournament;
    let called = |skill: Option<Skill>| skill.map(|it| format!("{it:?}! ")).unwrap_or_default();
    let halved = |shielded| if shielded { ", halved by the shield" } else { "" };
    let left = |target, life| format!("{} has {life} life left", name(game, target));
    match *event {
        Event::Walked { seat, from, to, .. } => (seat, format!("Moves from {from} to {to}")),
        Event::Swapped { seat, cell, dropped, taken } => {
            let (dropped, taken) = (armed(dropped), armed(taken));
            (seat, format!("Leaves the {dropped} at {cell} and takes the {taken}"))
        }
        Event::Met { seat } => (seat, paint(STRONG, "Starts the battle")),
        Event::Charged { seat } => (seat, "Charge! Takes the first blow with the Spear".into()),
        Event::PlayedOut { seat, .. } => (seat, "Has the battle played out".into()),
        Event::Trumpet { seat, tie: false } => (seat, "Was nearer, and acts first".into()),
        Event::Trumpet { seat, tie: true } => {
            (seat, "Was as near, and as seat 1 acts first".into())
        }
        Event::Attacked { seat, target, damage, life, shielded, doubled, skill } => {
            let verb = match (doubled && skill != Some(Skill::Charge), tournament) {
                (false, _) => "Attacks",
                (true, false) => "Ripostes",
                (true, true) => "Attacks with a doubled blow",
            };
            let (call, shield) = (called(skill), halved(shielded));
            (seat, format!("{call}{verb} for {damage}{shield}. {}", left(target, life)))
        }
        Event::Swung { seat, face, damage: 0, .. } => {
            (seat, format!("Swings, rolls a {face} and misses"))
        }
        Event::Swung { seat, target, face, damage, life, shielded, doubled, skill } => {
            let is_fourfold = doubled && skill.is_none();
            let how =
                if is_fourfold { paint(STRONG, "lands a fourfold blow") } else { "hits".into() };
            let (call, shield, left) = (called(skill), halved(shielded), left(target, life));
            (seat, format!("{call}Swings, rolls a {face} and {how} for {damage}{shield}. {left}"))
        }
        Event::Defended { seat, skill: Some(_) } => {
            (seat, "Raises a shield. The next blow is fourfold".into())
        }
        Event::Defended { seat, .. } if tournament => {
            (seat, "Raises a shield. The next blow is doubled".into())
        }
        Event::Defended { seat, .. } => (seat, "Raises a shield".into()),
        Event::RiposteReady { seat } => (seat, "The next attack is doubled".into()),
        Event::Resigned { seat } => (seat, "Resigns".into()),
        Event::DrawAgreed { seat } => {
            (seat, format!("Agrees a draw with {}", name(game, seat.other())))
        }
    }
}
