//! From the table to the value of each choice in a turn.

use hotseat_engine::{Choice, Solver, Yardstick};

use super::Instructions;
use super::multisets::{ALL, Sheet, Slot};
use super::table::Table;
use super::turn::Endings;
use crate::yahtzee::{Card, DICE, Move, Roll, RuleSet, Yahtzee};

pub struct YahtzeeSolver {
    rules: RuleSet,
    table: Table,
}

/// The turn that was last worked out. Its three decisions all ask about the same card.
#[derive(Default)]
pub struct LastTurn(Option<Box<Turn>>);

struct Turn {
    /// The row and the lane.
    card: (usize, usize),
    endings: Endings<1>,
    /// The worth of each keep with one roll left, and with two.
    keeps: [Sheet<1>; 2],
}

impl YahtzeeSolver {
    pub fn with(rules: RuleSet, instructions: Instructions) -> Self {
        Self { rules, table: Table::solve(rules, instructions) }
    }

    /// The expected final total of a card, before a turn.
    pub fn expected(&self, card: &Card) -> f64 {
        let (row, lane) = self.place(card);
        f64::from(card.total()) + f64::from(self.table.to_come(row, lane))
    }

    fn place(&self, card: &Card) -> (usize, usize) {
        (self.table.rows.of(card), self.table.lanes.of(card))
    }

    fn turn<'a>(&self, LastTurn(last): &'a mut LastTurn, card: &Card) -> &'a Turn {
        let place @ (row, lane) = self.place(card);
        let known = last.as_ref().is_some_and(|turn| turn.card == place);
        let endings = || self.table.endings(row, lane);
        let turn = last.get_or_insert_with(|| {
            Box::new(Turn { card: place, endings: endings(), keeps: [Sheet::BLANK; 2] })
        });
        if !known {
            (turn.card, turn.endings) = (place, endings());
            let (scoring, [last_roll, two_rolls]) = (&self.table.scoring, &mut turn.keeps);
            scoring.score_rolls(&self.table.rows.all[row], &turn.endings, two_rolls, last_roll);
            scoring.expect(last_roll);
            two_rolls.clone_from(last_roll);
            scoring.choose_keeps(two_rolls);
            scoring.expect(two_rolls);
        }
        turn
    }

    /// The boxes come first, so that where it makes no difference a turn ends.
    fn for_each_choice(
        &self,
        turn: &Turn,
        game: &Yahtzee,
        roll: Roll,
        mut each: impl FnMut(Move, f32),
    ) {
        let (card, rows) = (game.card(), &self.table.rows);
        for score_box in card.open_boxes() {
            let Ok(entry) = card.entry(score_box, roll) else { continue };
            let worth = match score_box.face() {
                Some(face) => turn.endings.upper[face.index()][usize::from(roll.count(face))].0[0],
                None => {
                    let index = rows.boxes.iter().take_while(|&&other| other != score_box).count();
                    turn.endings.lower[rows.exit(index, entry.points)].0[0]
                        + f32::from(entry.points)
                }
            };
            each(Move::Score(score_box), worth + f32::from(entry.yahtzee_bonus));
        }

        let Some(keeps) = game.rolls_left.checked_sub(1).map(|n| &turn.keeps[usize::from(n)])
        else {
            return;
        };
        // Each set of kept dice, as bits. Of dice that show the same face, the first are kept first.
        let (mut sets, mut count, multisets) = ([(0_u8, Slot::default()); 1 << DICE], 1, &*ALL);
        for (die, &face) in roll.0.iter().enumerate() {
            let twins =
                (0..die).fold(0, |bits, other| bits | u8::from(roll.0[other] == face) << other);
            let without_it = count;
            for index in 0..without_it {
                let (kept, slot) = sets[index];
                if kept & twins == twins {
                    sets[count] = (kept | 1 << die, multisets.with(slot, face));
                    count += 1;
                }
            }
        }
        // The last set is all five dice, which is no roll.
        for &(kept, slot) in &sets[..count - 1] {
            each(
                Move::Reroll(std::array::from_fn(|die| kept >> die & 1 == 0)),
                keeps.at(slot).0[0],
            );
        }
    }
}

impl Solver<Yahtzee> for YahtzeeSolver {
    type Memo = LastTurn;

    const ERRORS: [f64; 3] = [3.02, 1.65, 0.85];

    fn solve(game: &Yahtzee) -> Self {
        Self::with(game.rules, Instructions::available().last().unwrap_or(Instructions::Portable))
    }

    fn covers(&self, game: &Yahtzee) -> bool {
        self.rules == game.rules
    }

    fn choices(&self, last: &mut LastTurn, game: &Yahtzee) -> Vec<Choice<Move>> {
        let Some(roll) = game.roll else {
            return vec![Choice { choice: Move::Roll, value: self.expected(game.card()) }];
        };
        let (mut choices, total) = (Vec::with_capacity(48), f64::from(game.card().total()));
        self.for_each_choice(self.turn(last, game.card()), game, roll, |choice, worth| {
            choices.push(Choice { choice, value: total + f64::from(worth) });
        });
        choices
    }

    fn yardsticks() -> Vec<Yardstick<Yahtzee>> {
        let pick = |solver: &Self, last: &mut LastTurn, game: &Yahtzee| {
            Choice::best(solver.choices(last, game)).choice
        };
        vec![Yardstick { name: "max-score", pick }]
    }
}
