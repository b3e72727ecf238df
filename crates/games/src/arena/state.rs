//! A position in the arena.

use hotseat_engine::Seat;

use super::battle::{FULL_LIFE, Fighter};
use super::tournament::charges;
use super::{Deal, Map, RuleSet};

#[derive(Debug, Clone)]
pub struct Arena {
    pub(super) map: Map,
    pub(super) fighters: [Fighter; 2],
    /// The life that each seat began with.
    pub(super) full_lives: [u16; 2],
    pub(super) seat: Seat,
    /// The moves of both players that remain before a draw, or before the trumpet.
    pub(super) walks_left: Option<u16>,
    pub(super) rules: Rules,
    pub(super) unfair: bool,
    pub(super) conceded: Option<Conceded>,
    /// Whether the battle was ended by [`Move::PlayOut`](super::Move::PlayOut).
    pub(super) played_out: bool,
}

/// A rule set with its options.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Rules {
    Classic { draw_after: Option<u16>, ripostes: bool },
    Tournament { rounds: u16, skills: bool },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Conceded {
    Resigned(Seat),
    Draw,
}

impl Arena {
    pub(super) fn opening(deal: Deal, rules: Rules) -> Self {
        let unfair = matches!(deal, Deal::Unfair(_));
        let (Deal::AsAsked(map) | Deal::Unfair(map)) = deal;
        let rounds = match rules {
            Rules::Classic { draw_after, .. } => draw_after,
            Rules::Tournament { rounds, .. } => Some(rounds),
        };
        let is_skilled = matches!(rules, Rules::Tournament { skills: true, .. });
        let (fighters, walks_left) =
            ([Fighter { is_skilled, ..Fighter::FRESH }; 2], rounds.map(|rounds| 2 * rounds));
        let (full_lives, seat) = ([FULL_LIFE; 2], Seat::FIRST);
        Self {
            map,
            fighters,
            full_lives,
            seat,
            walks_left,
            rules,
            unfair,
            conceded: None,
            played_out: false,
        }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn rule_set(&self) -> RuleSet {
        match self.rules {
            Rules::Classic { .. } => RuleSet::Classic,
            Rules::Tournament { .. } => RuleSet::Tournament,
        }
    }

    pub(super) fn is_tournament(&self) -> bool {
        self.rule_set() == RuleSet::Tournament
    }

    pub fn has_skills(&self) -> bool {
        matches!(self.rules, Rules::Tournament { skills: true, .. })
    }

    pub(super) fn ripostes(&self) -> bool {
        matches!(self.rules, Rules::Classic { ripostes: true, .. })
    }

    /// The fighter who is to move, and then the other.
    pub(super) fn mover_and_other(&self) -> [Fighter; 2] {
        [self.seat, self.seat.other()].map(|seat| self.fighters[seat.index()])
    }

    /// Who strikes first in a battle that `seat` has earned the first blow of.
    pub(super) fn first_blow_for(&self, seat: Seat) -> Seat {
        let [earner, other] = [seat, seat.other()].map(|seat| &self.fighters[seat.index()]);
        if charges(other, earner) { seat.other() } else { seat }
    }

    pub(super) fn in_contact(&self) -> bool {
        self.map.players[0].is_beside(self.map.players[1])
    }

    pub(super) fn trumpet_has_sounded(&self) -> bool {
        self.is_tournament() && self.walks_left == Some(0) && !self.in_contact()
    }

    pub(super) fn in_battle(&self) -> bool {
        self.in_contact() || self.trumpet_has_sounded()
    }
}
