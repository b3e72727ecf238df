//! Answers the engine's questions: looks up the tables, and values each move of the current turn.

use std::collections::HashMap;

use hotseat_engine::{Choice, Forecast, Game, Level, Measure, Seat, Solver, Turn, Yardstick};

use super::Instructions;
use super::breakdown::{self, ByBox, Ending};
use super::contest::{Contest, ContestTurn};
use super::moments::Moments;
use super::multisets::{ALL, Sheet, Slot};
use super::parts::PartsTable;
use super::table::{CardValues, Place};
use super::turn::Endings;
use crate::yahtzee::{Card, DICE, Entry, Move, Roll, RuleSet, ScoreBox, Yahtzee};

pub struct YahtzeeSolver {
    rules: RuleSet,
    table: CardValues,
    contest: Contest,
    parts: PartsTable,
}

/// A cache of solved turns. A turn has up to three decisions, which all need the same values.
#[derive(Default)]
pub struct LastTurns {
    /// A card in its first three turns or its last has its own entry, since there are few such
    /// cards and they recur from game to game. All other cards take turns in the entry `None`.
    for_points: HashMap<Option<Place>, Box<PointsTurn>>,
    for_the_win: Option<Box<ContestTurn>>,
}

/// One card's turn, solved for expected points.
struct PointsTurn {
    place: Option<Place>,
    endings: Endings<1, 1>,
    /// The value of each keep with one roll left, and with two.
    keeps: [Sheet<1>; 2],
}

impl PointsTurn {
    const BLANK: Self = Self { place: None, endings: Endings::CLOSED, keeps: [Sheet::BLANK; 2] };
}

impl YahtzeeSolver {
    pub fn with(rules: RuleSet, instructions: Instructions) -> Self {
        let table = CardValues::solve(rules, instructions);
        let parts = PartsTable::new(&table, rules.boxes().len());
        Self { rules, contest: Contest::new(&table), table, parts }
    }

    /// The expected final total of a card, before a turn.
    pub fn expected(&self, card: &Card) -> f64 {
        f64::from(card.total()) + f64::from(self.table.to_come(self.table.place(card)))
    }

    /// The same, box by box.
    pub fn expected_by_box(&self, card: &Card) -> ByBox {
        breakdown::by_box(&self.table, &self.parts, [(1.0, card)])
    }

    /// The expected final card after a legal move.
    pub fn expected_after(&self, game: &Yahtzee, choice: &Move) -> ByBox {
        self.break_down(game, choice).1
    }

    /// How the turn can end after a legal move, and the final card that comes of that.
    pub(in crate::yahtzee) fn break_down(
        &self,
        game: &Yahtzee,
        choice: &Move,
    ) -> (Vec<Ending>, ByBox) {
        let endings = breakdown::endings(&self.table, game, choice);
        let cards = endings.iter().map(|ending| (ending.chance, &ending.card));
        let by_box = breakdown::by_box(&self.table, &self.parts, cards);
        (endings, by_box)
    }

    /// The standard deviation of the final total that these endings lead to.
    pub(in crate::yahtzee) fn spread(&self, endings: &[Ending]) -> f64 {
        let (mut mean, mut square) = (0.0, 0.0);
        for Ending { chance, card, .. } in endings {
            let moments = self.contest.moments(&self.table, self.table.place(card));
            let [first, second, _] = moments.map(f64::from);
            let total = f64::from(card.total());
            mean += chance * (total + first);
            square += chance * (total * total + 2.0 * total * first + second);
        }
        (square - mean * mean).max(0.0).sqrt()
    }

    fn for_points<'a>(&self, last: &'a mut LastTurns, card: &Card) -> &'a PointsTurn {
        let place = self.table.place(card);
        let open = card.open_boxes().count();
        let kept_as = (open <= 1 || open + 2 >= self.rules.boxes().len()).then_some(place);
        let turn = last.for_points.entry(kept_as).or_insert_with(|| Box::new(PointsTurn::BLANK));
        if turn.place != Some(place) {
            (turn.place, turn.endings) = (Some(place), self.table.endings(place));
            let scoring = &self.table.scoring;
            scoring.score_rolls(&self.table.rows.all[place.0], &turn.endings, &mut turn.keeps[0]);
            scoring.keeps(&mut turn.keeps);
        }
        turn
    }

    fn for_the_win<'a>(&self, last: &'a mut LastTurns, game: &Yahtzee) -> &'a ContestTurn {
        last.for_the_win.take_if(|turn| !turn.is_for(&game.cards, game.seat));
        let work_out = || Box::new(self.contest.turn(&self.table, &game.cards, game.seat));
        last.for_the_win.get_or_insert_with(work_out)
    }

    /// The mover's chance of winning after a legal move. The game must have opponents.
    fn chance_after(&self, last: &mut LastTurns, game: &Yahtzee, choice: Move) -> f64 {
        let turn = self.for_the_win(last, game);
        let value = match (choice, game.roll) {
            (Move::Score(score_box), Some(roll)) => turn.ending(score_box, roll),
            (Move::Reroll(thrown), Some(roll)) => {
                let kept = (0..DICE).filter(|&die| !thrown[die]).map(|die| roll.0[die]);
                turn.keeps(&self.table)[usize::from(game.rolls_left - 1)].at(ALL.slot_of(kept))
            }
            _ => turn.opening(&self.table),
        };
        let [_, chance] = value.parts();
        f64::from(chance).clamp(0.0, 1.0)
    }
}

/// Calls `each` with every distinct move and its value. The boxes come first, so that on a tie the
/// computer scores rather than rolls again.
fn for_each_choice(
    game: &Yahtzee,
    roll: Roll,
    of_box: impl Fn(ScoreBox, Entry) -> Moments<1>,
    keeps: &[Sheet<1>; 2],
    mut each: impl FnMut(Move, Moments<1>),
) {
    for score_box in game.card().open_boxes() {
        if let Ok(entry) = game.card().entry(score_box, roll) {
            each(Move::Score(score_box), of_box(score_box, entry));
        }
    }

    let Some(keeps) = game.rolls_left.checked_sub(1).map(|n| &keeps[usize::from(n)]) else {
        return;
    };
    // Builds every distinct keep, as a bit mask of dice and its slot. A die is added only to sets
    // that hold all the earlier dice with its face, so that no multiset is listed twice.
    let (mut sets, mut count, multisets) = ([(0_u8, Slot::default()); 1 << DICE], 1, &*ALL);
    for (die, &face) in roll.0.iter().enumerate() {
        let twins = (0..die).fold(0, |bits, other| bits | u8::from(roll.0[other] == face) << other);
        let without_it = count;
        for index in 0..without_it {
            let (kept, slot) = sets[index];
            if kept & twins == twins {
                sets[count] = (kept | 1 << die, multisets.with(slot, face));
                count += 1;
            }
        }
    }
    // The last set keeps all five dice, which leaves nothing to roll and so is not a move.
    for &(kept, slot) in &sets[..count - 1] {
        each(Move::Reroll(std::array::from_fn(|die| kept >> die & 1 == 0)), keeps.at(slot));
    }
}

impl Solver<Yahtzee> for YahtzeeSolver {
    type Memo = LastTurns;

    const MEASURE: Measure = Measure::Points;
    const ERRORS: [f64; 3] = [3.02, 1.65, 0.85];

    fn solve(game: &Yahtzee) -> Self {
        Self::with(game.rules, Instructions::available().last().unwrap_or(Instructions::Portable))
    }

    fn covers(&self, game: &Yahtzee) -> bool {
        self.rules == game.rules
    }

    fn bytes(&self) -> usize {
        self.table.bytes() + self.contest.bytes() + self.parts.bytes()
    }

    fn choices(&self, last: &mut LastTurns, game: &Yahtzee) -> Vec<Choice<Move>> {
        let Some(roll) = game.roll else {
            return vec![Choice { choice: Move::Roll, value: self.expected(game.card()) }];
        };
        let (PointsTurn { endings, keeps, .. }, rows) =
            (self.for_points(last, game.card()), &self.table.rows);
        let of_box = |score_box: ScoreBox, entry: Entry| {
            let (after, points) = match score_box.face() {
                Some(face) => (endings.upper[face.index()][usize::from(roll.count(face))], 0),
                None => (endings.lower[rows.exit_of(score_box, entry.points)], entry.points),
            };
            after + Moments::of([f32::from(points + entry.yahtzee_bonus)])
        };
        let (mut choices, total) = (Vec::with_capacity(48), f64::from(game.card().total()));
        for_each_choice(game, roll, of_box, keeps, |choice, value| {
            choices.push(Choice { choice, value: total + f64::from(value.parts()[0]) });
        });
        choices
    }

    fn values(&self, last: &mut LastTurns, game: &Yahtzee) -> Vec<f64> {
        let mut values: Vec<_> = game.cards.iter().map(|card| self.expected(card)).collect();
        if game.roll.is_some() {
            values[game.seat.index()] = Choice::best(self.choices(last, game)).value;
        }
        values
    }

    fn chances(&self, last: &mut LastTurns, game: &Yahtzee) -> Option<Vec<f64>> {
        let seats = Seat::all().take(game.cards.len());
        game.has_opponents().then(|| match game.turn() {
            Turn::Over(winners) => seats
                .map(|seat| f64::from(winners.contains(&seat)) / winners.len() as f64)
                .collect(),
            Turn::Of(_) => {
                let best = Choice::best(self.appeals(last, game, Level::Expert)).choice;
                let own = self.chance_after(last, game, best);
                self.for_the_win(last, game).chances(&self.table, own)
            }
        })
    }

    fn forecast(&self, last: &mut LastTurns, game: &Yahtzee, choice: &Move) -> Forecast {
        let chance = game.has_opponents().then(|| self.chance_after(last, game, *choice));
        Forecast { chance, ..Forecast::default() }
    }

    fn appeals(&self, last: &mut LastTurns, game: &Yahtzee, level: Level) -> Vec<Choice<Move>> {
        let Some(roll) = game.roll.filter(|_| level == Level::Expert && game.has_opponents())
        else {
            return self.choices(last, game);
        };
        let (turn, mut appeals) = (self.for_the_win(last, game), Vec::with_capacity(48));
        let of_box = |score_box, _| turn.ending(score_box, roll).first();
        for_each_choice(game, roll, of_box, turn.appeals_of_keeps(&self.table), |choice, value| {
            appeals.push(Choice { choice, value: value.parts()[0].into() });
        });
        appeals
    }

    fn yardsticks() -> Vec<Yardstick<Yahtzee>> {
        let pick = |solver: &Self, last: &mut LastTurns, game: &Yahtzee| {
            Choice::best(solver.choices(last, game)).choice
        };
        vec![Yardstick { name: "max-score", pick }]
    }
}
