//! Fighters, and their blows under the classic rules.

use super::{Skill, Weapon};

pub(super) const FULL_LIFE: u16 = 100;
pub(super) const MOST_HANDICAP: u16 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Fighter {
    pub weapon: Weapon,
    pub life: u16,
    pub shield: bool,
    /// The next attack is doubled. Only the classic rules have this.
    pub riposte: bool,
    /// Whether the game is played with skills.
    pub is_skilled: bool,
}

impl Fighter {
    pub const FRESH: Self = Self {
        weapon: Weapon::Dagger,
        life: FULL_LIFE,
        shield: false,
        riposte: false,
        is_skilled: false,
    };

    pub fn skill(&self) -> Option<Skill> {
        self.is_skilled.then(|| Skill::of(self.weapon))
    }

    /// The damage that an attack on `target` would do now.
    pub fn blow(&self, target: &Self) -> u16 {
        let damage = self.weapon.damage() * if self.riposte { 2 } else { 1 };
        if target.shield { damage / 2 } else { damage }
    }

    /// Returns how many attacks would defeat `target`, if the first deals `first_blow`, and each
    /// of the others `blow`.
    pub fn blows_to_beat(target: &Self, first_blow: u16, blow: u16) -> u16 {
        match target.life {
            0 => 0,
            life => 1 + life.saturating_sub(first_blow).div_ceil(blow),
        }
    }

    pub fn attack(&mut self, target: &mut Self, ripostes: bool) {
        target.life = target.life.saturating_sub(self.blow(target));
        target.riposte |= ripostes && target.shield;
        target.shield = false;
        self.riposte = false;
    }
}
