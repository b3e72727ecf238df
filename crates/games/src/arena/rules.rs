//! The course of a game: walking and swapping weapons, then the battle.

use std::ops::RangeInclusive;

use hotseat_engine::{Concession, DealRng, Error, Face, Game, RecordVersion, Seat, Turn};

use super::battle::Fighter;
use super::state::Conceded;
use super::tournament::{Blow, Stance, first_to_strike};
use super::{
    Arena, ArenaSolver, Cell, Deal, Event, Move, Options, Plan, Refusal, Skill, View, notation,
};

impl Arena {
    /// The position after a legal move that rolls no die.
    pub(super) fn after(&self, choice: Move) -> Self {
        let mut after = self.clone();
        after.apply(&choice, &[]);
        after
    }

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
        if self.in_contact() {
            events.push(Event::Met { seat });
        } else if self.trumpet_has_sounded() {
            let steps = self.map.players_to_middle();
            self.seat = first_to_strike(steps);
            events.push(Event::Trumpet { seat: self.seat, tie: steps[0] == steps[1] });
        } else {
            self.seat = seat.other();
        }
        if self.in_battle() && self.first_blow_for(self.seat) != self.seat {
            self.seat = self.seat.other();
            events.push(Event::Charged { seat: self.seat });
        }
        events
    }

    fn classic_attack(&mut self) -> Vec<Event> {
        let (seat, target, ripostes) = (self.seat, self.seat.other(), self.ripostes());
        let [first, second] = &mut self.fighters;
        let (attacker, victim) =
            if seat == Seat::FIRST { (first, second) } else { (second, first) };
        let (damage, shielded, doubled) = (attacker.blow(victim), victim.shield, attacker.riposte);
        attacker.attack(victim, ripostes);
        let life = victim.life;
        let mut events =
            vec![Event::Attacked { seat, target, damage, life, shielded, doubled, skill: None }];
        if shielded && victim.riposte && life > 0 {
            events.push(Event::RiposteReady { seat: target });
        }
        self.seat = target;
        events
    }

    fn tournament_attack(&mut self) -> Vec<Event> {
        let (seat, target, [own, other]) = (self.seat, self.seat.other(), self.mover_and_other());
        let damage = Blow::Attack.damage(&own, &other);
        let (shielded, skill) = how_it_lands(Blow::Attack, &own, &other);
        let (life, doubled) = (self.strike(damage), own.shield);
        vec![Event::Attacked { seat, target, damage, life, shielded, doubled, skill }]
    }

    fn swing(&mut self, face: Face) -> Vec<Event> {
        let (seat, target, [own, other]) = (self.seat, self.seat.other(), self.mover_and_other());
        let hits = Stance::of(&own).swing_hits(face);
        let damage = if hits { Blow::Swing.damage(&own, &other) } else { 0 };
        let needed_sweep = !Stance { skill: None, ..Stance::of(&own) }.swing_hits(face);
        let (shielded, skill) = how_it_lands(Blow::Swing, &own, &other);
        let skill = if needed_sweep { own.skill() } else { skill }.filter(|_| hits);
        let (life, doubled, shielded) = (self.strike(damage), own.shield, hits && shielded);
        vec![Event::Swung { seat, target, face, damage, life, shielded, doubled, skill }]
    }

    /// Under the tournament rules a blow lowers the striker's own shield, hit or miss. Returns the
    /// life that the target has left.
    fn strike(&mut self, damage: u16) -> u16 {
        self.fighters[self.seat.index()].shield = false;
        self.seat = self.seat.other();
        let target = &mut self.fighters[self.seat.index()];
        target.life = target.life.saturating_sub(damage);
        target.life
    }

    fn defend(&mut self) -> Vec<Event> {
        let seat = self.seat;
        self.fighters[seat.index()].shield = true;
        self.seat = seat.other();
        let skill = self.fighters[seat.index()].skill().filter(|&it| it == Skill::Charge);
        vec![Event::Defended { seat, skill }]
    }

    fn play_out(&mut self) -> Vec<Event> {
        let (seat, mut blows) = (self.seat, Vec::new());
        while self.turn().seat().is_some() {
            blows.extend(self.apply(&self.next_when_played_out(), &[]));
        }
        self.played_out = true;
        vec![Event::PlayedOut { seat, blows }]
    }
}

/// Whether a shield takes half of a blow, and the skill that changes its damage, if any does. Where
/// both fighters' do, it is the striker's.
fn how_it_lands(blow: Blow, striker: &Fighter, target: &Fighter) -> (bool, Option<Skill>) {
    let (own, other) = (Stance::of(striker), Stance::of(target));
    let plain = |stance| Stance { skill: None, ..stance };
    let skill = match blow.halves(own, other) {
        halves if halves != blow.halves(plain(own), other) => own.skill,
        halves if halves != blow.halves(own, plain(other)) => other.skill,
        _ => None,
    };
    (blow.is_halved(own, other), skill)
}

impl Game for Arena {
    const ID: &'static str = "arena";
    const ABOUT: &'static str = "Play the arena: race for the best weapon, then fight";
    const SEATS: RangeInclusive<usize> = 2..=2;

    type Options = Options;
    type Deal = Deal;
    type Move = Move;
    type Plan = Plan;
    type Refusal = Refusal;
    type Event = Event;
    type View = View;
    type Solver = ArenaSolver;

    fn is_unlimited(&self) -> bool {
        self.walks_left.is_none()
    }

    fn deal(options: &Options, rng: &mut DealRng) -> Result<Deal, Error> {
        options.deal(rng)
    }

    fn start(options: &Options, deal: Deal, _: usize) -> Result<Self, Error> {
        Ok(Self::opening(deal, options.checked_rules()?))
    }

    fn give_handicap(&mut self, seat: Seat, handicap: u16) {
        self.full_lives[seat.index()] += handicap;
        self.fighters[seat.index()].life += handicap;
    }

    fn turn(&self) -> Turn {
        match self.conceded {
            Some(Conceded::Resigned(loser)) => Turn::Over(vec![loser.other()]),
            Some(Conceded::Draw) => Turn::Over(Vec::new()),
            None if self.fighters[self.seat.index()].life == 0 => {
                Turn::Over(vec![self.seat.other()])
            }
            None if self.walks_left == Some(0) && !self.in_battle() => Turn::Over(Vec::new()),
            None => Turn::Of(self.seat),
        }
    }

    fn scores(&self) -> Vec<u16> {
        self.fighters.iter().map(|fighter| fighter.life).collect()
    }

    fn view(&self) -> View {
        View::of(self)
    }

    fn record_version(&self) -> RecordVersion {
        if self.has_skills() || self.played_out {
            RecordVersion::Skills
        } else if self.is_tournament() || self.conceded.is_some() {
            RecordVersion::Tournament
        } else {
            RecordVersion::First
        }
    }

    fn moves(&self) -> Vec<Move> {
        if self.in_battle() {
            let blows = [Move::Attack, Move::Swing, Move::Defend].into_iter();
            blows.filter(|choice| self.check(choice).is_ok()).collect()
        } else {
            self.map.paths(self.seat).map(|(way, steps, _)| Move::Walk(way, steps)).collect()
        }
    }

    fn concessions(&self) -> Vec<Concession<Move>> {
        let both = [self.seat, self.seat.other()];
        let resign =
            |seat| Concession { choice: Move::Resign(seat), seats: vec![seat], gives_up: true };
        let draw = Concession { choice: Move::Draw, seats: both.into(), gives_up: true };
        let play_out =
            Concession { choice: Move::PlayOut, seats: vec![self.seat], gives_up: false };
        let all = both.map(resign).into_iter().chain([draw, play_out]);
        all.filter(|concession| self.check(&concession.choice).is_ok()).collect()
    }

    fn parse(&self, text: &str) -> Result<Move, Refusal> {
        let parsed = notation::parse(text, &self.map, self.seat);
        // The notation's own refusals are about walking, and do not mention the swing.
        let fighting = self.is_tournament() && self.in_battle();
        parsed.map_err(|refusal| if fighting { Refusal::InTournamentBattle } else { refusal })
    }

    fn check(&self, choice: &Move) -> Result<usize, Refusal> {
        let tournament = self.is_tournament();
        match (*choice, self.in_battle()) {
            (Move::Draw, _) if tournament => Err(Refusal::NoDraws),
            (Move::Resign(_) | Move::Draw, _) => Ok(0),
            (Move::Swing, _) if !tournament => Err(Refusal::NoSwing),
            (Move::Walk(way, steps), false) => self.map.path(self.seat, way, steps).map(|_| 0),
            (Move::Walk(..), true) if tournament => Err(Refusal::InTournamentBattle),
            (Move::Walk(..), true) => Err(Refusal::InBattle),
            (_, false) => Err(Refusal::NoBattleYet),
            (Move::Defend, true) if self.fighters[self.seat.index()].shield => {
                Err(Refusal::ShieldUp)
            }
            (Move::Attack | Move::Defend, true) => Ok(0),
            (Move::Swing, true) => Ok(1),
            (Move::PlayOut, true) if self.is_decided() => Ok(0),
            (Move::PlayOut, true) => Err(Refusal::NotDecided),
        }
    }

    fn apply(&mut self, choice: &Move, faces: &[Face]) -> Vec<Event> {
        match *choice {
            Move::Walk(way, steps) => {
                self.walk(self.map.path(self.seat, way, steps).expect("the move was checked"))
            }
            Move::Attack if self.is_tournament() => self.tournament_attack(),
            Move::Attack => self.classic_attack(),
            Move::Swing => self.swing(faces[0]),
            Move::Defend => self.defend(),
            Move::PlayOut => self.play_out(),
            Move::Resign(seat) => {
                self.conceded = Some(Conceded::Resigned(seat));
                vec![Event::Resigned { seat }]
            }
            Move::Draw => {
                self.conceded = Some(Conceded::Draw);
                vec![Event::DrawAgreed { seat: self.seat }]
            }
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
            Move::Swing => Plan::Swing,
            Move::Resign(_) | Move::Draw | Move::PlayOut => Plan::Concede { choice },
        }
    }
}
