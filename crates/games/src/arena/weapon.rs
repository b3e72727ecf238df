//! The five weapons.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Weapon {
    Dagger,
    Spear,
    Sword,
    Axe,
    Hammer,
}

impl Weapon {
    /// From the weakest to the strongest.
    pub const ALL: [Self; 5] = [Self::Dagger, Self::Spear, Self::Sword, Self::Axe, Self::Hammer];

    /// All are even, so a shield halves them exactly.
    pub const fn damage(self) -> u16 {
        match self {
            Self::Dagger => 10,
            Self::Spear => 16,
            Self::Sword => 20,
            Self::Axe => 26,
            Self::Hammer => 30,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Dagger => "Dagger",
            Self::Spear => "Spear",
            Self::Sword => "Sword",
            Self::Axe => "Axe",
            Self::Hammer => "Hammer",
        }
    }

    /// The weapon in a map file.
    pub const fn letter(self) -> char {
        match self {
            Self::Dagger => 'o',
            Self::Spear => 'a',
            Self::Sword => 'b',
            Self::Axe => 'c',
            Self::Hammer => 'd',
        }
    }
}

/// A weapon together with its damage, so that front ends need not know the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Armed {
    pub kind: Weapon,
    pub damage: u16,
}

impl From<Weapon> for Armed {
    fn from(kind: Weapon) -> Self {
        Self { kind, damage: kind.damage() }
    }
}
