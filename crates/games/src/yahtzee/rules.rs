//! The course of a game: turns of a few rolls, until every box is filled.

use std::ops::RangeInclusive;
use std::sync::Arc;

use hotseat_engine::{
    DealRng, Error, Face, Game, GameOption, GameOptions, OptionKind, Pad, RecordVersion, Rerolls,
    Seat, Turn, Variant, option,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::line::{Line, Source};
use super::rerolls::REROLLS;
use super::{
    Card, Column, Entry, Move, PerDie, Plan, Refusal, Roll, ScoreBox, View, Yahtzee, YahtzeeSolver,
    notation,
};

#[derive(Debug, Clone, Default, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "YahtzeeOptions")]
pub struct Options {
    pub rules: Card,
}

impl GameOptions for Options {
    const ALL: &'static [GameOption<Self>] = &[option!(
        Options.rules,
        OptionKind::NameOrFile {
            names: Card::keys,
            read: |text| Ok(serde_json::json!(Card::read(text).map_err(Error::malformed)?)),
        },
        "The card, by its name or as a file [default: {default}]",
    )];

    fn variant(&self) -> Option<Variant> {
        Some(self.rules.variant())
    }

    fn most_handicap(&self) -> u16 {
        100
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "YahtzeeEvent")]
pub enum Event {
    /// `roll` is all the dice as they now lie, and `thrown` marks those that moved.
    Rolled {
        seat: Seat,
        #[ts(as = "Vec<Face>")]
        roll: Roll,
        #[ts(as = "Vec<bool>")]
        thrown: PerDie<bool>,
    },
    /// All the dice are alike, whether there are five or six.
    FiveAlike {
        seat: Seat,
    },
    Scored {
        seat: Seat,
        score_box: ScoreBox,
        points: u16,
    },
    YahtzeeBonus {
        seat: Seat,
        points: u16,
    },
    UpperBonus {
        seat: Seat,
        points: u16,
    },
    /// The `before` points in the box `from` have become `points` in `score_box`, and the column now
    /// adds up to `total`.
    Corrected {
        seat: Seat,
        from: ScoreBox,
        before: u16,
        score_box: ScoreBox,
        points: u16,
        total: u16,
    },
    /// The box, which held `before`, is open again.
    Emptied {
        seat: Seat,
        score_box: ScoreBox,
        before: u16,
        total: u16,
    },
    /// The column now has `count` extra Yahtzees.
    ExtrasMarked {
        seat: Seat,
        count: u16,
        total: u16,
    },
    /// The player now has that many rolls in hand for later turns.
    RollsSaved {
        seat: Seat,
        rolls: u16,
    },
}

impl Yahtzee {
    fn throw(&mut self, thrown: PerDie<bool>, faces: &[Face]) -> Vec<Event> {
        let roll = self.roll.get_or_insert(Roll::all(thrown.len(), Face::ALL[0]));
        for (die, &face) in (0..thrown.len()).filter(|&die| thrown[die]).zip(faces) {
            roll[die] = face;
        }
        self.kept = PerDie::from_fn(thrown.len(), |die| !thrown[die]);
        self.rolls_made += 1;
        self.rolls_left -= 1;
        let seat = self.seat;
        let mut events = vec![Event::Rolled { seat, roll: *roll, thrown }];
        events.extend(roll.all_alike().map(|_| Event::FiveAlike { seat }));
        events
    }

    fn score(&mut self, score_box: &ScoreBox) -> Vec<Event> {
        let checked = self.entry(score_box).ok().zip(self.roll);
        let (entry, roll) = checked.expect("the move was checked");
        let (score_box, source) =
            (score_box.clone(), Source::Rolled { roll, is_first: self.is_first_roll() });
        let line = Line { score_box, points: entry.points, source, earned_bonus: false };
        self.fill(self.seat, line, entry, self.rolls_to_save())
    }

    /// Fills a box of any seat's column, which then has `saved` rolls in hand. That ends the turn if
    /// the seat is to move.
    pub(super) fn fill(&mut self, seat: Seat, line: Line, entry: Entry, saved: u8) -> Vec<Event> {
        let (score_box, earned_bonus) = (line.score_box.clone(), entry.yahtzee_bonus > 0);
        Arc::make_mut(&mut self.lines[seat.index()]).push(Line { earned_bonus, ..line });
        let column = &mut self.columns[seat.index()];
        let upper_bonus_before = column.upper_bonus();
        column.write(&score_box, entry);

        let mut events = vec![Event::Scored { seat, score_box, points: entry.points }];
        if earned_bonus {
            events.push(Event::YahtzeeBonus { seat, points: entry.yahtzee_bonus });
        }
        if column.upper_bonus() > upper_bonus_before {
            events.push(Event::UpperBonus { seat, points: column.upper_bonus() });
        }
        if std::mem::replace(&mut column.saved_rolls, saved) < saved && column.open_count() > 0 {
            events.push(Event::RollsSaved { seat, rolls: saved.into() });
        }
        if seat == self.seat {
            self.pass_the_turn();
        }
        events
    }

    /// Whether all the dice have just been entered, with rolls to spare. With real dice, these may
    /// be the ones that the turn ended with.
    pub(super) fn may_be_final(&self) -> bool {
        self.roll.is_some() && self.rolls_left > 0 && !self.kept.contains(&true)
    }

    fn every_die(&self) -> PerDie<bool> {
        PerDie::all(self.kept.len(), true)
    }
}

impl Game for Yahtzee {
    const ID: &'static str = "yahtzee";
    const ABOUT: &'static str = "Play Yahtzee: three rolls of five dice, then a box to fill";
    const SEATS: RangeInclusive<usize> = 1..=6;
    const PAD: Option<Pad<Self>> = Some(Self::pad);
    const REROLLS: Option<Rerolls<Self>> = Some(REROLLS);

    type Options = Options;
    type Deal = ();
    type Move = Move;
    type Plan = Plan;
    type Refusal = Refusal;
    type Event = Event;
    type View = View;
    type Solver = YahtzeeSolver;

    fn deal(_: &Options, _: &mut DealRng) -> Result<(), Error> {
        Ok(())
    }

    fn start(Options { rules }: &Options, (): (), seats: usize) -> Result<Self, Error> {
        Ok(Self::with_columns(vec![Column::new(rules.clone()); seats], vec![Arc::default(); seats]))
    }

    fn give_handicap(&mut self, seat: Seat, handicap: u16) {
        self.columns[seat.index()].handicap = handicap;
    }

    fn turn(&self) -> Turn {
        if self.column().open_count() > 0 {
            return Turn::Of(self.seat);
        }
        let totals = self.scores();
        let best = totals.iter().max();
        let winners = Seat::all().zip(&totals).filter(|&(_, total)| Some(total) == best);
        Turn::Over(winners.map(|(seat, _)| seat).collect())
    }

    fn scores(&self) -> Vec<u16> {
        self.columns.iter().map(Column::total).collect()
    }

    fn view(&self) -> View {
        View::of(self)
    }

    fn record_version(&self) -> RecordVersion {
        match self.card().key_in_records() {
            Some(_) if !self.has_counted_extras => RecordVersion::First,
            _ => RecordVersion::Cards,
        }
    }

    fn moves(&self) -> Vec<Move> {
        let dice = self.card().dice();
        let rerolls = (1..1 << dice)
            .map(|bits| Move::Reroll(PerDie::from_fn(dice, |die| bits >> die & 1 == 1)));
        let boxes = self.column().open_boxes().cloned().map(Move::Score);
        let all = [Move::Roll].into_iter().chain(rerolls).chain(boxes);
        all.filter(|choice| self.check(choice).is_ok()).collect()
    }

    fn parse(&self, text: &str) -> Result<Move, Refusal> {
        notation::parse(text, self.card())
    }

    fn check(&self, choice: &Move) -> Result<usize, Refusal> {
        match (choice, self.roll) {
            (Move::Roll, None) => Ok(self.card().dice()),
            (_, None) => Err(Refusal::NotRolled),
            (Move::Score(score_box), _) => self.entry(score_box).map(|_| 0),
            _ if self.rolls_left == 0 => Err(Refusal::NoRollsLeft),
            (Move::Reroll(thrown), _) if thrown.contains(&true) => {
                Ok(thrown.iter().filter(|&&thrown| thrown).count())
            }
            _ => Err(Refusal::AllKept { count: self.card().dice() }),
        }
    }

    fn apply(&mut self, choice: &Move, faces: &[Face]) -> Vec<Event> {
        match choice {
            Move::Roll => self.throw(self.every_die(), faces),
            Move::Reroll(thrown) => self.throw(*thrown, faces),
            Move::Score(score_box) => self.score(score_box),
        }
    }

    fn plan(&self, choice: &Move) -> Plan {
        match choice {
            Move::Score(score_box) => {
                let points = self.entry(score_box).expect("the move was checked").points;
                Plan::Score { score_box: score_box.clone(), points }
            }
            Move::Roll => Plan::Keep { faces: Vec::new() },
            Move::Reroll(thrown) => {
                let dice =
                    self.roll.iter().flat_map(|roll| roll.iter().copied()).zip(thrown.iter());
                let mut faces: Vec<_> = dice.filter(|&(_, thrown)| !thrown).map(|d| d.0).collect();
                faces.sort();
                Plan::Keep { faces }
            }
        }
    }
}
