//! Why one move in the arena is better than another, in words.

use hotseat_engine::Why;
use hotseat_games::arena::{Battle, BattleCause, BlowFacts, Line, MapCause, Reason};

use crate::console_game::compared;

pub fn in_words(why: &Why<Reason>) -> Vec<String> {
    let [better, worse] = compared(why);
    match &why.reason {
        Reason::Map { cause, lines: [good, bad] } => {
            let [on_good, on_bad] = [line(&better, good), line(&worse, bad)];
            let prefer = |how, side: usize| {
                let weapon = good.battle.map_or("", |battle| battle.weapons[side].kind.name());
                format!(": you are better off {how} the {weapon}")
            };
            match cause {
                MapCause::Punished => vec![on_bad(", so you lose"), on_good("")],
                MapCause::Wins => vec![on_good(", so you win"), on_bad("")],
                MapCause::Alike => vec![on_good("")],
                MapCause::OwnWeapon => vec![on_good(""), on_bad(&prefer("with", 0))],
                MapCause::OtherWeapon => vec![on_good(""), on_bad(&prefer("facing", 1))],
                MapCause::FirstBlow => vec![on_good(""), on_bad(": that first blow counts most")],
            }
        }
        Reason::Battle { cause, blows, attacks } => vec![battle(*cause, blows, *attacks)],
    }
}

/// Returns the sentence about a line, given the moral that follows its battle.
fn line(name: &str, Line { walks, battle }: &Line) -> impl Fn(&str) -> String {
    move |moral| {
        let Some(Battle { weapons: [own, other], strikes_first, .. }) = battle else {
            return format!("After {name}, neither knight can force a win.");
        };
        let walkers = ["you", "they"].into_iter().cycle().zip(walks);
        let cells: Vec<_> = walkers.map(|(who, walk)| format!("{who} {}", walk.to)).collect();
        let cells = cells.join(", ");
        let (own, other) = (own.kind.name(), other.kind.name());
        let first = if *strikes_first { "you" } else { "they" };
        format!(
            "After {name} ({cells}), your {own} meets their {other} and {first} strike first{moral}."
        )
    }
}

fn battle(cause: BattleCause, [good, bad]: &[BlowFacts; 2], [own, other]: [u16; 2]) -> String {
    let BlowFacts { damage, leaves, reply, .. } = good;
    let race = format!("With plain attacks you need {own} to win, and they need {other}");
    match cause {
        BattleCause::Finishes => {
            format!("An attack cannot miss, and its {damage} ends the battle.")
        }
        BattleCause::Ahead => {
            format!("{race}. It is your turn, so the sure {damage} keeps you ahead.")
        }
        BattleCause::SureBlow => format!(
            "An attack cannot miss. It leaves them only {leaves}, which makes your later blows count."
        ),
        BattleCause::Knockout => {
            format!("A swing that hits deals {damage} and wins at once. No other move can do that.")
        }
        BattleCause::PastTheShield => {
            format!(
                "Their shield halves an attack but not a swing, which deals {damage} if it hits."
            )
        }
        BattleCause::Behind => {
            format!("{race}, so you have to gamble. A swing deals {damage} if it hits.")
        }
        BattleCause::BigBlow => {
            format!(
                "A swing that hits deals {damage} and leaves them only {leaves}, which is worth the risk."
            )
        }
        BattleCause::Survives => format!(
            "Their next attack would deal {} and beat you. Behind a shield you take only {reply}.",
            bad.reply
        ),
        BattleCause::Shield => format!(
            "A shield cuts their next attack from {} to {reply}, and your own next attack will deal {damage}.",
            bad.reply
        ),
    }
}
