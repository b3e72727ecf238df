//! Chooses the sentences that say a [`Reason`].

use hotseat_engine::{Figure, Sentence};

use super::{Armed, BattleCause, BlowFacts, Line, MapCause, Reason};

impl Reason {
    pub(super) fn sentences(&self) -> Vec<Sentence> {
        match self {
            Self::Map { cause, lines: [good, bad] } => on_the_map(*cause, good, bad),
            Self::Battle { cause, blows, attacks } => vec![in_the_battle(*cause, blows, *attacks)],
        }
    }
}

fn weapon(armed: Armed) -> Figure {
    Figure::Term { id: format!("arena-word-{}", armed.kind.name().to_lowercase()) }
}

fn on_the_map(cause: MapCause, good: &Line, bad: &Line) -> Vec<Sentence> {
    let wanted = good.battle.map(|it| it.weapons[usize::from(cause == MapCause::OtherWeapon)]);
    let line = |side, line: &Line, moral| match line.battle {
        None => Sentence::new("arena-why-no-battle").with("side", side),
        Some(battle) => (Sentence::new("arena-why-line").with("side", side))
            .with("own", weapon(battle.weapons[0]))
            .with("other", weapon(battle.weapons[1]))
            .with("first", if battle.strikes_first { "you" } else { "they" })
            .with("moral", moral)
            .with("wanted", weapon(wanted.unwrap_or(battle.weapons[0]))),
    };
    let (better, worse) = (|moral| line("better", good, moral), |moral| line("worse", bad, moral));
    match cause {
        MapCause::Punished => vec![worse("punished"), better("none")],
        MapCause::Wins => vec![better("wins"), worse("none")],
        MapCause::Alike => vec![better("none"), Sentence::new("arena-why-alike")],
        MapCause::OwnWeapon => vec![better("none"), worse("own-weapon")],
        MapCause::OtherWeapon => vec![better("none"), worse("other-weapon")],
        MapCause::FirstBlow => vec![better("none"), worse("first-blow")],
    }
}

fn in_the_battle(cause: BattleCause, [good, bad]: &[BlowFacts; 2], attacks: [u16; 2]) -> Sentence {
    let id = match cause {
        BattleCause::Finishes => "arena-why-finishes",
        BattleCause::Ahead => "arena-why-ahead",
        BattleCause::SureBlow => "arena-why-sure-blow",
        BattleCause::Knockout => "arena-why-knockout",
        BattleCause::PastTheShield => "arena-why-past-the-shield",
        BattleCause::Behind => "arena-why-behind",
        BattleCause::BigBlow => "arena-why-big-blow",
        BattleCause::Survives => "arena-why-survives",
        BattleCause::Shield if good.is_riposte => "arena-why-riposte",
        BattleCause::Shield => "arena-why-shield",
        BattleCause::Waits => "arena-why-waits",
        BattleCause::WindsUp => "arena-why-winds-up",
    };
    (Sentence::new(id).with("damage", good.damage).with("leaves", good.leaves))
        .with("reply", good.reply)
        .with("unshielded", bad.reply)
        .with("own", attacks[0])
        .with("other", attacks[1])
}
