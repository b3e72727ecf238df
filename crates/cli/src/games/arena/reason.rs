//! Why one move in the arena is better than another, in words.

use hotseat_engine::Why;
use hotseat_games::arena::{Battle, BattleCause, BlowFacts, Line, MapCause, Reason};

use crate::console_game::compared;

pub fn in_words(why: &Why<Reason>) -> Vec<String> {
    let [better, worse] = compared(why);
    match &why.reason {
        Reason::Map { cause, lines: [good, bad] } => {
            let (good, bad) = (line(&better, good), line(&worse, bad));
            let (first, second, moral) = match cause {
                MapCause::Punished => (bad, good, "That battle is lost."),
                MapCause::Wins => (good, bad, "That battle is won."),
                MapCause::Alike => return vec![good],
                MapCause::OwnWeapon => (good, bad, "Your better weapon makes the difference."),
                MapCause::OtherWeapon => (good, bad, "Their weaker weapon makes the difference."),
                MapCause::FirstBlow => (good, bad, "The first blow makes the difference."),
            };
            match cause {
                MapCause::Punished | MapCause::Wins => vec![first, moral.into(), second],
                _ => vec![first, second, moral.into()],
            }
        }
        Reason::Battle { cause, blows, attacks } => vec![battle(*cause, blows, *attacks)],
    }
}

fn line(name: &str, Line { walks, battle }: &Line) -> String {
    let Some(Battle { weapons: [own, other], strikes_first, .. }) = battle else {
        return format!("After {name}, neither knight can force a win.");
    };
    let cells: Vec<_> = walks.iter().map(|walk| walk.to.to_string()).collect();
    let (own, other) = (own.kind.name(), other.kind.name());
    let first = if *strikes_first { "you strike" } else { "they strike" };
    format!(
        "After {name} ({}), your {own} meets their {other}, and {first} first.",
        cells.join(" ")
    )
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
            "A shield cuts their next attack from {} to {reply}, and your own will then deal {damage}.",
            bad.reply
        ),
    }
}
