//! The weapons' skills, which a tournament can be played with.
//!
//! They are tuned so that the four weapons beat each other in a ring: the Sword beats the Spear, the
//! Spear the Axe, the Axe the Hammer, and the Hammer the Sword.

use serde::Serialize;
use ts_rs::TS;

use super::Weapon;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "WeaponSkill")]
pub enum Skill {
    /// The Dagger's: against another Dagger, every blow counts three times.
    Duel,
    /// The Spear's: it strikes first, and after Defend deals four times instead of twice.
    Charge,
    /// The Sword's: its shield halves a Swing too.
    Parry,
    /// The Axe's: its Swing hits on a 3 too.
    Sweep,
    /// The Hammer's: no shield softens its blows.
    Smash,
}

impl Skill {
    pub const fn of(weapon: Weapon) -> Self {
        match weapon {
            Weapon::Dagger => Self::Duel,
            Weapon::Spear => Self::Charge,
            Weapon::Sword => Self::Parry,
            Weapon::Axe => Self::Sweep,
            Weapon::Hammer => Self::Smash,
        }
    }
}
