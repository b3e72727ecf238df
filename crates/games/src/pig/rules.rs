//! Pig's rules and notation.

use std::ops::RangeInclusive;

use hotseat_engine::{DealRng, Error, Face, Game, Limit, Pad, RecordVersion, Seat, Turn};

use super::options::{HEAD_START, TARGET};
use super::{Event, LayoutError, Move, Options, Pig, PigSolver, Refusal, View};
use crate::tokens;

impl Pig {
    /// Builds the position with these scores and seat 1 to move, for advice without a game.
    pub fn described(
        target: i64,
        score: i64,
        opponent: i64,
        turn_total: i64,
    ) -> Result<Self, Error> {
        let target = TARGET.admit(&Options::default(), target)?;
        let below = |option, end: u16, value| Limit::new(option, 0..=end - 1).admit(value);
        let scores = vec![below("score", target, score)?, below("opponent", target, opponent)?];
        match below("turn_total", target - scores[0], turn_total)? {
            1 => Err(Error::malformed(LayoutError::TotalOfOne)),
            turn_total => {
                Ok(Self { target, scores, seat: Seat::FIRST, turn_total, die: None, last: None })
            }
        }
    }

    fn score_if_held(&self) -> u16 {
        self.scores[self.seat.index()] + self.turn_total
    }

    fn bank(&mut self) -> u16 {
        let score = self.score_if_held();
        self.scores[self.seat.index()] = score;
        self.turn_total = 0;
        score
    }

    pub(super) fn roll(&mut self, face: Face) -> Vec<Event> {
        let seat = self.seat;
        self.die = Some(face);
        if face.pips() == 1 {
            self.seat = seat.next(self.scores.len());
            return vec![Event::RolledOne { seat, lost: std::mem::take(&mut self.turn_total) }];
        }
        self.turn_total += face.pips();
        let mut events = vec![Event::Rolled { seat, face, turn_total: self.turn_total }];
        events.extend(self.bank_a_win());
        events
    }

    /// A turn total that reaches the target wins at once, with no need to hold.
    pub(super) fn bank_a_win(&mut self) -> Option<Event> {
        let wins = self.score_if_held() >= self.target;
        wins.then(|| Event::Reached { seat: self.seat, score: self.bank() })
    }

    pub(super) fn hold(&mut self) -> Vec<Event> {
        let held = Event::Held { seat: self.seat, points: self.turn_total, score: self.bank() };
        self.seat = self.seat.next(self.scores.len());
        vec![held]
    }
}

impl Game for Pig {
    const ID: &'static str = "pig";
    const ABOUT: &'static str = "Play Pig: roll as often as you dare, and hold before a 1 comes";
    const SEATS: RangeInclusive<usize> = 2..=6;
    const PAD: Option<Pad<Self>> = Some(Self::pad);

    type Options = Options;
    type Deal = ();
    type Move = Move;
    type Plan = Move;
    type Refusal = Refusal;
    type Event = Event;
    type View = View;
    type Solver = PigSolver;

    fn deal(_: &Options, _: &mut DealRng) -> Result<(), Error> {
        Ok(())
    }

    fn start(options: &Options, (): (), seats: usize) -> Result<Self, Error> {
        let target = TARGET.admit(options, options.target)?;
        let mut scores = vec![0, HEAD_START.admit(options, options.head_start)?];
        scores.resize(seats.max(2), 0);
        Ok(Self { target, scores, seat: Seat::FIRST, turn_total: 0, die: None, last: None })
    }

    fn give_handicap(&mut self, seat: Seat, handicap: u16) {
        self.scores[seat.index()] += handicap;
    }

    fn record_version(&self) -> RecordVersion {
        if self.is_for_two() { RecordVersion::First } else { RecordVersion::Family }
    }

    fn turn(&self) -> Turn {
        if self.is_over() { Turn::Over(vec![self.seat]) } else { Turn::Of(self.seat) }
    }

    fn scores(&self) -> Vec<u16> {
        self.scores.clone()
    }

    fn view(&self) -> View {
        let Self { target, turn_total, die, last, .. } = *self;
        let hold = self.check(&Move::Hold).is_ok().then(|| self.score_if_held());
        let highest_total = self.totals().next_back().unwrap_or(0);
        let highest_score = self.highest_score();
        View { target, turn_total, hold, highest_total, highest_score, die, last }
    }

    fn moves(&self) -> Vec<Move> {
        [Move::Roll, Move::Hold].into_iter().filter(|choice| self.check(choice).is_ok()).collect()
    }

    fn parse(&self, text: &str) -> Result<Move, Refusal> {
        match tokens::words(text).as_slice() {
            [word] if "roll".starts_with(word) => Ok(Move::Roll),
            [word] if "hold".starts_with(word) => Ok(Move::Hold),
            _ => Err(Refusal::NotAMove { text: tokens::excerpt(text) }),
        }
    }

    fn check(&self, choice: &Move) -> Result<usize, Refusal> {
        match choice {
            Move::Roll => Ok(1),
            Move::Hold if self.turn_total == 0 => Err(Refusal::NothingToHold),
            Move::Hold => Ok(0),
        }
    }

    fn apply(&mut self, choice: &Move, faces: &[Face]) -> Vec<Event> {
        let events = match choice {
            Move::Roll => self.roll(faces[0]),
            Move::Hold => self.hold(),
        };
        self.last = events.last().copied();
        events
    }

    fn plan(&self, &choice: &Move) -> Move {
        choice
    }
}
