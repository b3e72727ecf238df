//! Reviews a game: grades each decision, and splits each seat's result into luck and skill.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Summary;
use crate::game::{Error, Evidence, Grade, Measure, Scale, Seat, StepKind};
use crate::people::Holder;
use crate::play::{Match, Step};
use crate::position::Position;
use crate::solving::{Computer, Decision, GradedMove, Par};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Review {
    pub measure: Measure,
    /// False if the values are estimates.
    pub exact: bool,
    pub seats: Vec<Account>,
    /// `values[n][seat]` is that seat's value after `n` moves.
    pub values: Vec<Vec<f64>>,
    /// The same for [`Outlook::chances`](crate::Outlook::chances).
    pub chances: Option<Vec<Vec<f64>>>,
    /// Concessions, steps on the score pad, and moves that show no choice are left out.
    pub moves: Vec<GradedMove>,
    pub summary: Summary,
}

/// For one seat: `start + luck - lost + gained = result`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct Account {
    pub start: f64,
    /// What the dice gave, whoever rolled them.
    pub luck: f64,
    /// The part of `luck` that came from steps on the score pad. They have no dice, so nobody knows
    /// how much of it was skill.
    pub written: f64,
    /// What the seat's own decisions gave away.
    pub lost: f64,
    /// The part of `lost` that the seat gave away by resigning or by agreeing a draw.
    pub conceded: f64,
    /// What the opponents' decisions gave to this seat. With three seats or more it can be
    /// negative: one player's mistake may help a second at the cost of a third.
    pub gained: f64,
    /// The value of the last position.
    pub result: f64,
    pub decisions: u32,
}

/// The part of an [`Account`] that statistics keep.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Losses {
    pub decisions: u32,
    pub lost: f64,
    /// Nothing if the decisions count for no rating.
    pub par: Option<Par>,
}

/// A move that has not been undone, and the position that it is judged in.
pub(crate) struct PlayedMove {
    pub position: Arc<dyn Position>,
    pub choice: String,
    /// The seat that chose the move, or `None` if there is no choice to grade.
    pub decider: Option<Seat>,
    kind: StepKind,
    final_dice: bool,
}

impl Match {
    /// Reviews the moves that have not been undone, whether or not the game is over.
    pub fn review(&self, computer: &Computer) -> Review {
        let scale @ Scale { measure, .. } = self.position().scale();
        let (mut outlooks, mut moves, mut expected) = (Vec::new(), Vec::new(), Vec::new());
        let (mut conceded, mut on_pad, mut movers) = (false, Vec::new(), Vec::new());
        for (number, played) in (1..).zip(self.played_moves(computer)) {
            let PlayedMove { position, choice, decider, kind, final_dice } = played;
            conceded = matches!(kind, StepKind::Concession { .. });
            on_pad.push(kind.is_on_pad());
            movers.push(position.turn().seat().filter(|_| kind.is_part_of_a_turn() && !conceded));
            position.coach(computer, &mut |coach| {
                let outlook = coach.outlook();
                let mut after_deciding = outlook.values.clone();
                if let Some(seat) = decider {
                    let decision = coach.judge(&choice);
                    if measure.is_contested() {
                        after_deciding = coach.values_after(&decision);
                    }
                    after_deciding[seat.index()] = decision.played.value;
                    let view = final_dice.then(|| position.view());
                    moves.push(GradedMove { number, decision, view });
                }
                outlooks.push(outlook);
                expected.push(after_deciding);
            });
        }
        outlooks.push(computer.outlook(self.position()));
        let exact = outlooks.iter().all(|outlook| outlook.exact);
        let (values, chances): (Vec<_>, Vec<_>) =
            outlooks.into_iter().map(|outlook| (outlook.values, outlook.chances)).unzip();
        let seats = Seat::all().take(self.record().players.len());
        let played_out = &expected[..expected.len() - usize::from(conceded)];
        let seats = seats.map(|seat| account(seat, &values, played_out, &on_pad, &moves)).collect();
        let chances: Option<Vec<_>> = chances.into_iter().collect();
        let summary = Summary::of(&moves, scale, chances.as_ref().unwrap_or(&values), &movers);
        Review { measure, exact, seats, values, chances, moves, summary }
    }

    /// Returns what each seat's decisions lost. The figures match those of [`Match::review`], but
    /// take less work, and leave out what was conceded: to stop playing is not to play badly.
    /// They also leave out the [hinted](crate::Player::hinted) decisions.
    pub fn losses(&self, computer: &Computer) -> Vec<Losses> {
        let mut losses = vec![Losses::default(); self.record().players.len()];
        for (number, PlayedMove { position, choice, decider, .. }) in
            (1..).zip(self.played_moves(computer))
        {
            let is_unaided =
                |seat: &Seat| !self.record.players[seat.index()].hinted.contains(&number);
            let Some(seat) = decider.filter(is_unaided) else { continue };
            let losses = &mut losses[seat.index()];
            let (lost, par) = computer.ask(&*position, |coach| coach.loss(&choice));
            losses.lost += lost;
            losses.par = par.map(|par| par + losses.par.unwrap_or_default());
            losses.decisions += 1;
        }
        losses
    }

    /// Grades `choice` as if it had been played as move `number`, counted from 1. The game is not
    /// changed.
    pub fn try_again(
        &self,
        computer: &Computer,
        number: usize,
        choice: &str,
    ) -> Result<Decision, Error> {
        let played = number.checked_sub(1).and_then(|index| self.played_moves(computer).nth(index));
        let position = played.ok_or(Error::malformed("there is no such move"))?.position;
        computer.judge(&*position, choice)
    }

    /// The position after that many moves, as the next move is judged in it. More moves than have
    /// been played give the present position.
    pub fn judged_position(&self, moves: usize) -> Arc<dyn Position> {
        let moves = moves.min(self.record.cursor);
        let next = self.record.moves[..self.record.cursor].get(moves).map(|it| replayed(it).choice);
        let at_the_end = next.and_then(|choice| self.with_final_dice(moves, &choice));
        at_the_end.unwrap_or_else(|| self.shared_position(moves))
    }

    /// A player who enters real dice once and then scores may have rolled three times. We judge
    /// that move as if no rolls were left, so as not to blame them for stopping early.
    fn with_final_dice(&self, moves: usize, choice: &str) -> Option<Arc<dyn Position>> {
        let at_the_end =
            self.record.dice.real.then(|| self.shared_position(moves).with_final_dice());
        at_the_end.flatten().filter(|at_the_end| at_the_end.check(choice).is_ok())
    }

    pub(crate) fn played_moves(&self, computer: &Computer) -> impl Iterator<Item = PlayedMove> {
        let record = self.record();
        record.moves[..record.cursor].iter().enumerate().map(move |(index, step)| {
            let Step { choice, faces } = replayed(step);
            let position = self.shared_position(index);
            let at_the_end = self.with_final_dice(index, &choice);
            let (final_dice, position) = (at_the_end.is_some(), at_the_end.unwrap_or(position));
            let kind = self.kinds()[index].clone();
            let is_known = |seat: &Seat| {
                let is_person = record.players[seat.index()].holder_after(index) == Holder::Person;
                if !record.dice.real || !is_person {
                    return true;
                }
                match position.evidence(&choice, &faces, self.position()) {
                    Evidence::Choice => true,
                    Evidence::RolledOn => is_any_roll_an_error(&*position, computer),
                    Evidence::Nothing => false,
                }
            };
            let is_choice = position.has_choice() && matches!(kind, StepKind::Move { .. });
            let decider = position.turn().seat().filter(|seat| is_choice && is_known(seat));
            PlayedMove { position, choice, decider, kind, final_dice }
        })
    }
}

fn replayed(step: &str) -> Step {
    step.parse().expect("the record was replayed")
}

/// Whether every move that rolls dice is graded as an error, so that it does not matter which was made.
fn is_any_roll_an_error(position: &dyn Position, computer: &Computer) -> bool {
    let rolls = |choice: &String| position.check(choice).is_ok_and(|dice| dice > 0);
    computer.ask(position, |coach| {
        let mut choices = coach.hint().choices.into_iter().map(|it| it.choice).filter(rolls);
        choices.all(|choice| coach.judge(&choice).grade != Grade::Best)
    })
}

/// A move changes a seat's value in two steps. The decision takes it from `values[n]` to
/// `expected[n]`, which is skill. The dice then take it to `values[n + 1]`, which is luck.
///
/// `expected` leaves out a concession, which can only be the last move.
fn account(
    seat: Seat,
    values: &[Vec<f64>],
    expected: &[Vec<f64>],
    on_pad: &[bool],
    moves: &[GradedMove],
) -> Account {
    let value = |moves: usize| values[moves][seat.index()];
    let expected_of = |index: usize| expected[index][seat.index()];
    let (played_out, result) = (value(expected.len()), value(values.len() - 1));
    let (conceded, gained) = ((played_out - result).max(0.0), (result - played_out).max(0.0));
    let mut account =
        Account { start: value(0), lost: conceded, conceded, gained, result, ..<_>::default() };
    for GradedMove { number, decision, .. } in moves {
        if decision.seat == seat {
            account.lost += decision.lost;
            account.decisions += 1;
        } else {
            account.gained += expected_of(number - 1) - value(number - 1);
        }
    }
    for (index, &is_on_pad) in on_pad.iter().enumerate().take(expected.len()) {
        let change = value(index + 1) - expected_of(index);
        account.luck += change;
        account.written += if is_on_pad { change } else { 0.0 };
    }
    account
}
