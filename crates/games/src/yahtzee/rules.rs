//! The course of a game: turns of up to three rolls, until every box is filled.

use std::ops::RangeInclusive;
use std::sync::Arc;

use hotseat_engine::{
    DealRng, Error, Face, Game, GameOption, GameOptions, OptionKind, Pad, Rerolls, Seat, Turn,
    option,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::line::{Line, Source};
use super::rerolls::REROLLS;
use super::{
    Card, DICE, Entry, Move, Plan, ROLLS_IN_A_TURN, Refusal, Roll, RuleSet, ScoreBox, View,
    Yahtzee, YahtzeeSolver, notation,
};

#[derive(Debug, Clone, Default, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "YahtzeeOptions")]
pub struct Options {
    pub rules: RuleSet,
}

impl GameOptions for Options {
    const ALL: &'static [GameOption<Self>] = &[option!(
        Options.rules,
        OptionKind::OneOf(|| RuleSet::ALL.map(RuleSet::key).into()),
        "The rule set [default: {default}]",
    )];

    fn variant(&self) -> Option<&'static str> {
        Some(self.rules.key())
    }

    fn most_handicap(&self) -> u16 {
        100
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "YahtzeeEvent")]
pub enum Event {
    /// `roll` is all five dice as they now lie, and `thrown` marks those that moved.
    Rolled {
        seat: Seat,
        roll: Roll,
        thrown: [bool; DICE],
    },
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
    /// The `before` points in the box `from` have become `points` in `score_box`, and the card now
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
}

impl Yahtzee {
    fn throw(&mut self, thrown: [bool; DICE], faces: &[Face]) -> Vec<Event> {
        let roll = self.roll.get_or_insert(Roll([Face::ALL[0]; DICE]));
        for (die, &face) in (0..DICE).filter(|&die| thrown[die]).zip(faces) {
            roll.0[die] = face;
        }
        self.kept = thrown.map(|thrown| !thrown);
        self.rolls_left -= 1;
        let seat = self.seat;
        let mut events = vec![Event::Rolled { seat, roll: *roll, thrown }];
        events.extend(roll.five_alike().map(|_| Event::FiveAlike { seat }));
        events
    }

    fn score(&mut self, score_box: ScoreBox) -> Vec<Event> {
        let checked = self.entry(score_box).ok().zip(self.roll);
        let (entry, roll) = checked.expect("the move was checked");
        let source = Source::Rolled(roll);
        self.fill(
            self.seat,
            Line { score_box, points: entry.points, source, earned_bonus: false },
            entry,
        )
    }

    /// Fills a box of any seat's card. That ends the turn if the seat is to move.
    pub(super) fn fill(&mut self, seat: Seat, line: Line, entry: Entry) -> Vec<Event> {
        let (score_box, earned_bonus) = (line.score_box, entry.yahtzee_bonus > 0);
        Arc::make_mut(&mut self.lines[seat.index()]).push(Line { earned_bonus, ..line });
        let card = &mut self.cards[seat.index()];
        let upper_bonus_before = card.upper_bonus();
        card.write(score_box, entry);

        let mut events = vec![Event::Scored { seat, score_box, points: entry.points }];
        if earned_bonus {
            events.push(Event::YahtzeeBonus { seat, points: entry.yahtzee_bonus });
        }
        if card.upper_bonus() > upper_bonus_before {
            events.push(Event::UpperBonus { seat, points: card.upper_bonus() });
        }
        if seat == self.seat {
            self.pass_the_turn();
        }
        events
    }

    /// The turn goes to the first seat with the fewest boxes filled. That is simply the next seat,
    /// unless cards were copied from paper or a box was emptied.
    pub(super) fn pass_the_turn(&mut self) {
        let fewest = Seat::all().zip(&self.lines).min_by_key(|(_, lines)| lines.len());
        self.seat = fewest.map_or(Seat::FIRST, |(seat, _)| seat);
        (self.roll, self.kept, self.rolls_left) = (None, [false; DICE], ROLLS_IN_A_TURN);
    }

    /// Whether all five dice have just been entered, with rolls to spare. With real dice, these may
    /// be the five that the turn ended with.
    pub(super) fn may_be_final(&self) -> bool {
        self.roll.is_some() && self.rolls_left > 0 && !self.kept.contains(&true)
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

    fn start(&Options { rules }: &Options, (): (), seats: usize) -> Result<Self, Error> {
        Ok(Self {
            rules,
            cards: vec![Card::new(rules); seats],
            lines: vec![Arc::default(); seats],
            seat: Seat::FIRST,
            roll: None,
            kept: [false; DICE],
            rolls_left: ROLLS_IN_A_TURN,
        })
    }

    fn give_handicap(&mut self, seat: Seat, handicap: u16) {
        self.cards[seat.index()].handicap = handicap;
    }

    fn turn(&self) -> Turn {
        if self.card().open_boxes().next().is_some() {
            return Turn::Of(self.seat);
        }
        let totals = self.scores();
        let best = totals.iter().max();
        let winners = Seat::all().zip(&totals).filter(|&(_, total)| Some(total) == best);
        Turn::Over(winners.map(|(seat, _)| seat).collect())
    }

    fn scores(&self) -> Vec<u16> {
        self.cards.iter().map(Card::total).collect()
    }

    fn view(&self) -> View {
        View::of(self)
    }

    fn moves(&self) -> Vec<Move> {
        let rerolls = (1..1 << DICE)
            .map(|bits| Move::Reroll(std::array::from_fn(|die| bits >> die & 1 == 1)));
        let boxes = self.card().open_boxes().map(Move::Score);
        let all = [Move::Roll].into_iter().chain(rerolls).chain(boxes);
        all.filter(|choice| self.check(choice).is_ok()).collect()
    }

    fn parse(&self, text: &str) -> Result<Move, Refusal> {
        notation::parse(text, self.rules)
    }

    fn check(&self, choice: &Move) -> Result<usize, Refusal> {
        match (*choice, self.roll) {
            (Move::Roll, None) => Ok(DICE),
            (_, None) => Err(Refusal::NotRolled),
            (Move::Score(score_box), _) => self.entry(score_box).map(|_| 0),
            _ if self.rolls_left == 0 => Err(Refusal::NoRollsLeft),
            (Move::Reroll(thrown), _) if thrown.contains(&true) => {
                Ok(thrown.iter().filter(|&&thrown| thrown).count())
            }
            _ => Err(Refusal::AllKept),
        }
    }

    fn apply(&mut self, choice: &Move, faces: &[Face]) -> Vec<Event> {
        match *choice {
            Move::Roll => self.throw([true; DICE], faces),
            Move::Reroll(thrown) => self.throw(thrown, faces),
            Move::Score(score_box) => self.score(score_box),
        }
    }

    fn plan(&self, choice: &Move) -> Plan {
        match *choice {
            Move::Score(score_box) => {
                let points = self.entry(score_box).expect("the move was checked").points;
                Plan::Score { score_box, points }
            }
            Move::Roll => Plan::Keep { faces: Vec::new() },
            Move::Reroll(thrown) => {
                let dice = self.roll.into_iter().flat_map(|roll| roll.0).zip(thrown);
                let mut faces: Vec<_> = dice.filter(|&(_, thrown)| !thrown).map(|d| d.0).collect();
                faces.sort();
                Plan::Keep { faces }
            }
        }
    }
}
