//! A tournament's map, solved straight from its rules with a hash table. The fast solver is
//! compared with this one, for its answers here and for its speed in the benchmark.

use std::collections::HashMap;

use hotseat_games::arena::Weapon;

/// The mover's cell and the other's, as row and column; the mover's weapon, the other's, and those
/// on the ground; and the walks before the trumpet.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position([(i8, i8); 2], [Weapon; 7], u8);

pub struct Search {
    /// For each open cell, the place in a position's weapons of the one that lies there, or 0.
    places: Vec<Vec<Option<usize>>>,
    first_strikes: [[f64; 5]; 5],
    known: HashMap<Position, f64>,
}

impl Search {
    /// Returns the search, and the opening position.
    pub fn new(rows: &[String], rounds: u8, first_strikes: [[f64; 5]; 5]) -> (Self, Position) {
        let mut opening = Position([(0, 0); 2], [Weapon::Dagger; 7], 2 * rounds);
        let (mut places, mut next_place) = (vec![Vec::new(); rows.len()], 2);
        for (y, row) in rows.iter().enumerate() {
            for (x, symbol) in row.chars().enumerate() {
                if let Some(seat) = ['1', '2'].iter().position(|&seat| seat == symbol) {
                    opening.0[seat] = (y as i8, x as i8);
                }
                places[y].push(match Weapon::ALL.iter().find(|it| it.letter() == symbol) {
                    Some(&weapon) => {
                        opening.1[next_place] = weapon;
                        next_place += 1;
                        Some(next_place - 1)
                    }
                    None => (symbol != '#').then_some(0),
                });
            }
        }
        (Self { places, first_strikes, known: HashMap::new() }, opening)
    }

    /// Calls `each` with every walk's direction and length, its chance for the mover, and the
    /// position that it leads to.
    pub fn walks(&mut self, from: Position, mut each: impl FnMut(&str, u8, f64, Position)) {
        let Position([start, other], held, left) = from;
        for (way, dy, dx) in [("up", -1, 0), ("down", 1, 0), ("left", 0, -1), ("right", 0, 1)] {
            let ((mut y, mut x), mut weapons) = (start, held);
            for steps in 1..=3 {
                (y, x) = (y + dy, x + dx);
                let row = self.places.get(y as usize);
                let Some(&Some(place)) = row.and_then(|row| row.get(x as usize)) else { break };
                weapons.swap(0, place);
                let mut after = Position([other, (y, x)], weapons, left - 1);
                after.1.swap(0, 1);
                if (y - other.0).abs() + (x - other.1).abs() == 1 {
                    each(
                        way,
                        steps,
                        self.first_strikes[weapons[0] as usize][weapons[1] as usize],
                        after,
                    );
                    break;
                }
                each(way, steps, 1.0 - self.chance(after), after);
            }
        }
    }

    fn chance(&mut self, position @ Position(cells, weapons, left): Position) -> f64 {
        if left == 0 {
            // Seat 1 would be next, and wins a tie.
            let (height, width) = (self.places.len() as i8, self.places[0].len() as i8);
            let [own, other] =
                cells.map(|(y, x)| (2 * x + 1 - width).abs() + (2 * y + 1 - height).abs());
            let [weapon, others] = [weapons[0] as usize, weapons[1] as usize];
            return match own <= other {
                true => self.first_strikes[weapon][others],
                false => 1.0 - self.first_strikes[others][weapon],
            };
        } else if let Some(&known) = self.known.get(&position) {
            return known;
        }
        let mut best: f64 = 0.0;
        self.walks(position, |_, _, chance, _| best = best.max(chance));
        self.known.insert(position, best);
        best
    }
}
