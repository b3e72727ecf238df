//! Short solvers written straight from the definitions. The fast ones are compared with them, for
//! their answers here and for their speed in the benchmark.
#![allow(clippy::needless_range_loop, reason = "indexes read as the definitions do")]

use std::collections::HashMap;

use hotseat_engine::Face;
use hotseat_games::arena::Weapon;
use hotseat_games::yahtzee::{Column, Roll};

/// Value iteration, to within a millionth. By score, the other's score, and turn total.
pub fn pig(target: usize) -> Vec<Vec<Vec<f64>>> {
    let mut chance: Vec<_> = (0..target).map(|own| vec![vec![0.0; target - own]; target]).collect();
    loop {
        let mut change: f64 = 0.0;
        for own in 0..target {
            for other in 0..target {
                for total in 0..target - own {
                    let after = |face| *chance[own][other].get(total + face).unwrap_or(&1.0);
                    let roll =
                        (1.0 - chance[other][own][0] + (2..=6).map(after).sum::<f64>()) / 6.0;
                    let hold = if total > 0 { 1.0 - chance[other][own + total][0] } else { 0.0 };
                    change = change.max((roll.max(hold) - chance[own][other][total]).abs());
                    chance[own][other][total] = roll.max(hold);
                }
            }
        }
        if change < 1e-8 {
            return chance;
        }
    }
}

/// Expected points to come, by trying everything through the real card.
#[derive(Default)]
pub struct Yahtzee {
    pub known: HashMap<State, (Column, f64)>,
}

/// For each filled box, whether it asks for all dice alike and holds a score; the upper subtotal; and
/// the saved rolls.
type State = (Vec<Option<bool>>, u16, u8);
type Turn = HashMap<(Vec<Face>, u8), f64>;

impl Yahtzee {
    pub fn still_to_come(&mut self, column: &Column) -> f64 {
        let card = column.card();
        let scored =
            card.boxes().iter().map(|it| Some(column.points(it)? > 0 && it.asks_for_all_alike()));
        let needs = card.upper_bonus.map_or(0, |bonus| bonus.needs);
        let key = (scored.collect(), column.upper_total().min(needs), column.saved_rolls);
        if column.open_count() == 0 {
            return 0.0;
        } else if let Some(&(_, known)) = self.known.get(&key) {
            return known;
        }
        let value =
            self.keeping(column, Vec::new(), card.rolls() + column.saved_rolls, &mut Turn::new());
        self.known.insert(key, (column.clone(), value));
        value
    }

    /// Throws the missing dice one by one, as one of `rolls` rolls, and then chooses.
    fn keeping(&mut self, column: &Column, mut dice: Vec<Face>, rolls: u8, turn: &mut Turn) -> f64 {
        dice.sort();
        if let Some(&known) = turn.get(&(dice.clone(), rolls)) {
            return known;
        }
        let (card, mut value) = (column.card(), 0.0_f64);
        if dice.len() < card.dice() {
            let throw = |face| self.keeping(column, [&dice[..], &[face]].concat(), rolls, turn);
            value = Face::ALL.map(throw).iter().sum::<f64>() / 6.0;
        } else {
            let (roll, is_first) = (
                Roll::from_fn(dice.len(), |die| dice[die]),
                rolls == card.rolls() + column.saved_rolls,
            );
            for score_box in column.open_boxes() {
                let Ok(entry) = column.entry(score_box, roll, is_first) else { continue };
                let mut next = column.clone();
                next.write(score_box, entry);
                next.saved_rolls = if card.saved_rolls { rolls - 1 } else { 0 };
                value =
                    value.max(f64::from(next.total() - column.total()) + self.still_to_come(&next));
            }
            for kept in (0..(1 << dice.len()) - 1).filter(|_| rolls > 1) {
                let kept = (0..dice.len()).filter(|die| kept >> die & 1 == 1).map(|die| dice[die]);
                value = value.max(self.keeping(column, kept.collect(), rolls - 1, turn));
            }
        }
        turn.insert((dice, rolls), value);
        value
    }
}

/// Sweeps all positions again and again. A position's result is its moves to the battle, negative
/// for a loss and 0 for a draw.
pub struct Arena {
    pub cells: Vec<(i32, i32)>,
    /// The mover's weapon, the other's, then those on the ground row by row.
    pub arrangements: Vec<Vec<Weapon>>,
    results: Vec<i16>,
}

impl Arena {
    pub fn result(&self, arrangement: usize, mover: usize, other: usize) -> i16 {
        self.results[(arrangement * self.cells.len() + mover) * self.cells.len() + other]
    }

    pub fn solve(rows: &[String]) -> Self {
        let symbols = (0..)
            .zip(rows)
            .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, c)| ((y, x), c)));
        let (cells, symbols): (Vec<_>, Vec<_>) = symbols.filter(|&(_, c)| c != '#').unzip();
        let weapon = |&c: &char| Weapon::ALL.into_iter().find(|weapon| weapon.letter() == c);
        let lying: Vec<_> = (0..cells.len()).filter(|&c| weapon(&symbols[c]).is_some()).collect();
        let first = [Weapon::Dagger; 2].into_iter().chain(symbols.iter().filter_map(weapon));
        let (mut arrangements, mut swapped) = (vec![first.collect::<Vec<_>>()], Vec::new());
        while let Some(known) = arrangements.get(swapped.len()).cloned() {
            let swap = |place| {
                let mut next = known.clone();
                next.swap(0, place);
                arrangements.iter().position(|a| *a == next).unwrap_or_else(|| {
                    arrangements.push(next);
                    arrangements.len() - 1
                })
            };
            swapped.push((0..known.len()).map(swap).collect::<Vec<_>>());
        }
        let beside = |a: (i32, i32), b: (i32, i32)| (a.0 - b.0).abs() + (a.1 - b.1).abs() <= 1;
        let next = |&(y, x): &(i32, i32)| {
            [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
                .map(|to| cells.iter().position(|&c| c == to))
        };
        let next: Vec<_> = cells.iter().map(next).collect();
        let place: Vec<_> = (0..cells.len())
            .map(|c| lying.iter().position(|&l| l == c).map_or(0, |p| p + 2))
            .collect();
        let blows = |weapon: Weapon| 100_u16.div_ceil(weapon.damage());

        let count = cells.len();
        let mut plain =
            Self { results: vec![0; arrangements.len() * count * count], cells, arrangements };
        for moves in 1.. {
            let mut results = plain.results.clone();
            for (state, result) in results.iter_mut().enumerate().filter(|(_, r)| **r == 0) {
                let (start, from, other) =
                    (state / count / count, state / count % count, state % count);
                if beside(plain.cells[from], plain.cells[other]) {
                    continue;
                }
                let (mut wins, mut loses) = (false, true);
                for way in 0..4 {
                    let (mut cell, mut held) = (from, start);
                    for _ in 0..3 {
                        let Some(to) = next[cell][way] else { break };
                        (cell, held) = (to, swapped[held][place[to]]);
                        if beside(plain.cells[cell], plain.cells[other]) {
                            let weapons = &plain.arrangements[held];
                            wins |= blows(weapons[0]) <= blows(weapons[1]);
                            break;
                        }
                        let reply = plain.result(swapped[held][1], other, cell);
                        (wins, loses) = (wins | (reply < 0), loses & (reply > 0));
                    }
                }
                *result = if wins { moves } else { -moves * i16::from(loses) };
            }
            if std::mem::replace(&mut plain.results, results) == plain.results {
                break;
            }
        }
        plain
    }
}
