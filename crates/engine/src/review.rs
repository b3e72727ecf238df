//! A walk along a game's moves that grades each decision, and parts luck from skill.

use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::{Computer, Decision, Error, Match, Measure, Position, Seat, Step};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Review {
    pub measure: Measure,
    pub seats: Vec<Account>,
    /// By the number of moves made, from none, and then by seat.
    pub values: Vec<Vec<f64>>,
    /// The same for [`Outlook::chances`](crate::Outlook::chances).
    pub chances: Option<Vec<Vec<f64>>>,
    /// Moves with no choice in them are left out.
    pub moves: Vec<GradedMove>,
}

/// For one seat: `start + luck - lost + gained = result`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct Account {
    pub start: f64,
    /// What the dice gave, whoever rolled them.
    pub luck: f64,
    /// What the seat's own decisions gave away.
    pub lost: f64,
    /// What the opponent's gave away, in a contest.
    pub gained: f64,
    /// The value of the last position.
    pub result: f64,
    pub decisions: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct GradedMove {
    /// Among all the game's moves, from 1.
    pub number: usize,
    #[serde(flatten)]
    pub decision: Decision,
    /// The position as it was judged, if its real dice were taken for the last of their turn.
    #[ts(type = "unknown")]
    pub view: Option<Value>,
}

/// The part of an [`Account`] that statistics keep.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Losses {
    pub decisions: u32,
    pub lost: f64,
}

/// A move that stands, and the position that it is judged in.
struct Made {
    position: Arc<dyn Position>,
    choice: String,
    /// Nobody, if there was no other move.
    decider: Option<Seat>,
    final_dice: bool,
}

impl Match {
    /// Covers the moves that stand, whether or not the game is over.
    pub fn review(&self, computer: &Computer) -> Review {
        let (mut outlooks, mut moves) = (Vec::new(), Vec::new());
        for (number, Made { position, choice, decider, final_dice }) in (1..).zip(self.made()) {
            position.coach(computer, &mut |coach| {
                outlooks.push(coach.outlook());
                if decider.is_some() {
                    let view = final_dice.then(|| position.view());
                    moves.push(GradedMove { number, decision: coach.judge(&choice), view });
                }
            });
        }
        let last = computer.outlook(self.position());
        let measure = last.measure;
        outlooks.push(last);
        let (values, chances): (Vec<_>, Vec<_>) =
            outlooks.into_iter().map(|outlook| (outlook.values, outlook.chances)).unzip();
        let seats = Seat::all().take(self.record().players.len());
        let seats = seats.map(|seat| account(seat, measure, &values, &moves)).collect();
        Review { measure, seats, values, chances: chances.into_iter().collect(), moves }
    }

    /// By seat, and the same as a review finds.
    pub fn losses(&self, computer: &Computer) -> Vec<Losses> {
        let mut losses = vec![Losses::default(); self.record().players.len()];
        for Made { position, choice, decider, .. } in self.made() {
            let Some(seat) = decider else { continue };
            let losses = &mut losses[seat.index()];
            position.coach(computer, &mut |coach| losses.lost += coach.loss(&choice));
            losses.decisions += 1;
        }
        losses
    }

    /// Judges `choice` in place of the move of that number, and changes nothing.
    pub fn try_again(
        &self,
        computer: &Computer,
        number: usize,
        choice: &str,
    ) -> Result<Decision, Error> {
        let made = number.checked_sub(1).and_then(|index| self.made().nth(index));
        let position = made.ok_or(Error::malformed("there is no such move"))?.position;
        position.check(choice)?;
        Ok(computer.ask(&*position, |coach| coach.judge(choice)))
    }

    fn made(&self) -> impl Iterator<Item = Made> {
        let record = self.record();
        record.moves[..record.cursor].iter().enumerate().map(|(index, step)| {
            let Step { choice, .. } = step.parse().expect("the record was replayed");
            let position = self.shared_position(index);
            // Real dice that were entered once and then scored may have been rolled three times.
            let at_the_end = (record.dice.real.then(|| position.with_final_dice()).flatten())
                .filter(|at_the_end| at_the_end.check(&choice).is_ok());
            let (final_dice, position) = (at_the_end.is_some(), at_the_end.unwrap_or(position));
            let decider = position.turn().seat().filter(|_| position.has_choice());
            Made { position, choice, decider, final_dice }
        })
    }
}

/// Luck is what each move changed beyond what its decision did, which without dice is nothing.
fn account(seat: Seat, measure: Measure, values: &[Vec<f64>], moves: &[GradedMove]) -> Account {
    let value = |moves: usize| values[moves][seat.index()];
    let mut account =
        Account { start: value(0), result: value(values.len() - 1), ..<_>::default() };
    let mut decided = moves.iter().peekable();
    for number in 1..values.len() {
        let mut expected = value(number - 1);
        match decided.next_if(|graded| graded.number == number).map(|graded| &graded.decision) {
            Some(own) if own.seat == seat => {
                expected = own.played.value;
                account.lost += own.lost;
                account.decisions += 1;
            }
            Some(other) if measure.is_contested() => {
                expected += other.lost;
                account.gained += other.lost;
            }
            _ => {}
        }
        account.luck += value(number) - expected;
    }
    account
}
