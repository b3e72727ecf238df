//! The course of a game: walking and swapping weapons, then the battle.

use std::ops::RangeInclusive;

use hotseat_engine::{DealRng, Error, Face, Game, GameOption, Seat, Turn};
use serde::Serialize;
use ts_rs::TS;

use super::{
    Arena, ArenaSolver, Armed, Cell, Deal, DrawAfter, Move, Options, Plan, Refusal, View, notation,
    options,
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "ArenaEvent")]
pub enum Event {
    Walked {
        seat: Seat,
        from: Cell,
        to: Cell,
        path: Vec<Cell>,
    },
    Swapped {
        seat: Seat,
        cell: Cell,
        dropped: Armed,
        taken: Armed,
    },
    Met {
        seat: Seat,
    },
    /// `life` is what the target has left.
    Attacked {
        seat: Seat,
        target: Seat,
        damage: u16,
        life: u16,
        shielded: bool,
        doubled: bool,
    },
    Defended {
        seat: Seat,
    },
    RiposteReady {
        seat: Seat,
    },
}

impl Arena {
    fn walk(&mut self, path: Vec<Cell>) -> Vec<Event> {
        let seat = self.seat;
        let from = self.map.players[seat.index()];
        let to = path.last().copied().unwrap_or(from);
        let mut events = vec![Event::Walked { seat, from, to, path: path.clone() }];
        let held = &mut self.fighters[seat.index()].weapon;
        for cell in path {
            if let Some(lying) = self.map.weapons.get_mut(&cell) {
                std::mem::swap(held, lying);
                let (dropped, taken) = ((*lying).into(), (*held).into());
                events.push(Event::Swapped { seat, cell, dropped, taken });
            }
        }
        self.map.players[seat.index()] = to;
        self.walks_left = self.walks_left.map(|left| left - 1);
        if self.in_battle() {
            events.push(Event::Met { seat });
        } else {
            self.seat = seat.other();
        }
        events
    }

    fn attack(&mut self) -> Vec<Event> {
        let (seat, target) = (self.seat, self.seat.other());
        let [first, second] = &mut self.fighters;
        let (attacker, victim) =
            if seat == Seat::FIRST { (first, second) } else { (second, first) };
        let (damage, shielded, doubled) = (attacker.blow(victim), victim.shield, attacker.riposte);
        attacker.attack(victim, self.ripostes);
        let life = victim.life;
        let mut events = vec![Event::Attacked { seat, target, damage, life, shielded, doubled }];
        if shielded && victim.riposte && life > 0 {
            events.push(Event::RiposteReady { seat: target });
        }
        self.seat = target;
        events
    }

    fn defend(&mut self) -> Vec<Event> {
        let seat = self.seat;
        self.fighters[seat.index()].shield = true;
        self.seat = seat.other();
        vec![Event::Defended { seat }]
    }
}

impl Game for Arena {
    const ID: &'static str = "arena";
    const ABOUT: &'static str = "Play the arena: race for the best weapon, then fight";
    const SEATS: RangeInclusive<usize> = 2..=2;
    const OPTIONS: &'static [GameOption<Options>] = options::ALL;

    type Options = Options;
    type Deal = Deal;
    type Move = Move;
    type Plan = Plan;
    type Refusal = Refusal;
    type Event = Event;
    type View = View;
    type Solver = ArenaSolver;

    fn can_go_on_for_ever(options: &Options) -> bool {
        matches!(options.draw_after, DrawAfter::Never)
    }

    fn deal(options: &Options, rng: &mut DealRng) -> Result<Deal, Error> {
        options.deal(rng)
    }

    fn start(options: &Options, deal: Deal, _: usize) -> Result<Self, Error> {
        Ok(Self::opening(deal, options.rounds()?, options.riposte))
    }

    fn turn(&self) -> Turn {
        if self.fighters[self.seat.index()].life == 0 {
            Turn::Over(vec![self.seat.other()])
        } else if self.walks_left == Some(0) && !self.in_battle() {
            Turn::Over(Vec::new())
        } else {
            Turn::Of(self.seat)
        }
    }

    fn scores(&self) -> Vec<u16> {
        self.fighters.iter().map(|fighter| fighter.life).collect()
    }

    fn view(&self) -> View {
        View::of(self)
    }

    fn moves(&self) -> Vec<Move> {
        let walks = self.map.paths(self.seat).map(|(way, steps, _)| Move::Walk(way, steps));
        let blows = [Move::Attack, Move::Defend].into_iter();
        walks.chain(blows.filter(|choice| self.check(choice).is_ok())).collect()
    }

    fn parse(&self, text: &str) -> Result<Move, Refusal> {
        notation::parse(text, &self.map, self.map.players[self.seat.index()])
    }

    fn check(&self, choice: &Move) -> Result<usize, Refusal> {
        match (*choice, self.in_battle()) {
            (Move::Walk(way, steps), false) => self.map.path(self.seat, way, steps).map(|_| 0),
            (Move::Walk(..), true) => Err(Refusal::InBattle),
            (_, false) => Err(Refusal::NoBattleYet),
            (Move::Defend, true) if self.fighters[self.seat.index()].shield => {
                Err(Refusal::ShieldUp)
            }
            (_, true) => Ok(0),
        }
    }

    fn apply(&mut self, choice: &Move, _: &[Face]) -> Vec<Event> {
        match *choice {
            Move::Walk(way, steps) => {
                self.walk(self.map.path(self.seat, way, steps).expect("the move was checked"))
            }
            Move::Attack => self.attack(),
            Move::Defend => self.defend(),
        }
    }

    fn plan(&self, &choice: &Move) -> Plan {
        match choice {
            Move::Walk(way, steps) => {
                let path = self.map.path(self.seat, way, steps).expect("the move was checked");
                Plan::Walk { to: path[path.len() - 1], choice }
            }
            Move::Attack => Plan::Attack,
            Move::Defend => Plan::Defend,
        }
    }
}
