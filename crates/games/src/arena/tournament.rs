//! What the tournament rules add: the middle of the map, and the blows of their battle.

use hotseat_engine::{Face, Seat};

use super::battle::Fighter;
use super::{Cell, Map, Skill};

impl Map {
    /// The columns plus the rows from `cell` to the middle, through walls. On a side of even length
    /// the middle is two cells wide.
    pub(super) fn steps_to_middle(&self, cell: Cell) -> u8 {
        let along = |place: u8, side: u8| (2 * place + 1).abs_diff(side) / 2;
        along(cell.column, self.width) + along(cell.row, self.height)
    }

    /// Each seat's steps to the middle.
    pub(super) fn players_to_middle(&self) -> [u8; 2] {
        self.players.map(|cell| self.steps_to_middle(cell))
    }
}

/// Who acts first after the trumpet, given each seat's steps to the middle.
pub(super) fn first_to_strike([first, second]: [u8; 2]) -> Seat {
    if first <= second { Seat::FIRST } else { Seat::SECOND }
}

/// Whether `fighter` takes the first blow from `other`, who would otherwise have it.
pub(super) fn charges(fighter: &Fighter, other: &Fighter) -> bool {
    fighter.skill() == Some(Skill::Charge) && other.skill() != Some(Skill::Charge)
}

/// All that decides a fighter's blows, apart from the weapon's damage.
#[derive(Clone, Copy)]
pub(super) struct Stance {
    pub skill: Option<Skill>,
    pub shield: bool,
}

impl Stance {
    pub fn of(fighter: &Fighter) -> Self {
        Self { skill: fighter.skill(), shield: fighter.shield }
    }

    /// The factor that the fighter's own shield gives to their blow.
    pub fn wind_up(self) -> u16 {
        match (self.shield, self.skill) {
            (false, _) => 1,
            (true, Some(Skill::Charge)) => 4,
            (true, _) => 2,
        }
    }

    pub fn swing_hits(self, face: Face) -> bool {
        face.pips() >= if self.skill == Some(Skill::Sweep) { 3 } else { 4 }
    }

    pub fn hitting_faces(self) -> impl Iterator<Item = Face> {
        Face::ALL.into_iter().filter(move |&face| self.swing_hits(face))
    }

    pub fn hit_chance(self) -> f64 {
        self.hitting_faces().count() as f64 / Face::ALL.len() as f64
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Blow {
    Attack,
    /// A swing that hits.
    Swing,
}

impl Blow {
    /// Whether the target's shield takes half of the blow.
    pub fn is_halved(self, striker: Stance, target: Stance) -> bool {
        target.shield
            && striker.skill != Some(Skill::Smash)
            && (self == Self::Attack || target.skill == Some(Skill::Parry))
    }

    /// The damage, in halves of the weapon's.
    pub fn halves(self, striker: Stance, target: Stance) -> u16 {
        let plain = if self == Self::Swing { 4 } else { 2 };
        let is_duel = [striker.skill, target.skill] == [Some(Skill::Duel); 2];
        let whole = plain * striker.wind_up() * if is_duel { 3 } else { 1 };
        if self.is_halved(striker, target) { whole / 2 } else { whole }
    }

    pub fn damage(self, striker: &Fighter, target: &Fighter) -> u16 {
        self.halves(Stance::of(striker), Stance::of(target)) * striker.weapon.damage() / 2
    }
}

/// What an attack deals when neither fighter has a shield up. It holds under the classic rules too.
pub(super) fn plain_blow(striker: &Fighter, target: &Fighter) -> u16 {
    let [striker, target] = [striker, target].map(|&it| Fighter { shield: false, ..it });
    Blow::Attack.damage(&striker, &target)
}
