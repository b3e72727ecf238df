//! Why one move of Yahtzee is better than another: both final cards box by box, and the part in
//! which they differ most.

use hotseat_engine::{Game, Pair, Seat};
use serde::Serialize;
use ts_rs::TS;

use super::solver::Ending;
use super::{Card, Fit, Move, Plan, ScoreBox, Yahtzee, YahtzeeSolver};

/// A keep lists this many of the boxes that it aims at, and none that it reaches less often than
/// [`LEAST_AIM`].
const AIMS: usize = 3;
const LEAST_AIM: f64 = 0.02;
/// At most this many parts lead, and none but the first that differs by less than [`LEAST_GAIN`].
const LEADING: usize = 4;
const LEAST_GAIN: f64 = 0.05;
/// A smaller lead in expected points is not worth mentioning.
const CLEAR_LEAD: f64 = 10.0;

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "YahtzeeReason")]
pub struct Reason {
    #[serde(skip)]
    pub cause: Cause,
    /// Whether the parts, and the chances of the bonus, are exact. See [`ByBox`](super::ByBox).
    pub exact: bool,
    #[serde(skip)]
    pub card: Card,
    /// The boxes in card order, and then the bonuses that the rules have.
    pub parts: Vec<Share>,
    /// The part in which the better move gains most, and those that differ most besides, by gain.
    pub leading: Vec<Share>,
    /// The box that the worse move fills, if it gains at least a point there.
    #[serde(skip)]
    pub in_return: Option<Share>,
    /// Whether the worse move fills a box where the better one rolls again.
    #[serde(skip)]
    pub stops_early: bool,
    /// The chance of the upper bonus after the better move and after the worse.
    pub bonus_chances: Option<[f64; 2]>,
    /// What each of the two moves aims at, the most rewarding first. Filling a box aims at nothing.
    pub aims: [Vec<Aim>; 2],
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "CardPart")]
pub enum Part {
    UpperBonus,
    YahtzeeBonus,
    #[serde(untagged)]
    Box(ScoreBox),
}

/// The expected final points in one part of the card.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "CardShare")]
pub struct Share {
    pub part: Part,
    pub better: f64,
    pub worse: f64,
}

/// The chance that the turn ends with a good score in a box: par in an upper box, and anything but 0
/// in a lower one.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Aim {
    pub score_box: ScoreBox,
    pub par: Option<u16>,
    pub chance: f64,
    /// The part of that chance which comes from an extra Yahtzee as a joker.
    pub as_joker: f64,
}

/// Apart from the last four, each is about the part in which the better move gains most.
#[derive(Debug, Clone, PartialEq)]
pub enum Cause {
    /// The upper bonus, where the worse move scores `by` less than par.
    UnderPar {
        score_box: ScoreBox,
        points: u16,
        by: u16,
    },
    /// The upper bonus, where the better move scores par or `by` more.
    MakesPar {
        score_box: ScoreBox,
        points: u16,
        by: u16,
    },
    UpperBonus,
    ExtraYahtzees {
        means: [f64; 2],
    },
    /// The worse move fills a box that would bring more later.
    Spends {
        score_box: ScoreBox,
        points: u16,
        later: f64,
    },
    /// The better move fills a box that would bring less later.
    Takes {
        score_box: ScoreBox,
        points: u16,
        later: f64,
    },
    /// The better move is more likely to fill the box well in this turn.
    Aims {
        score_box: ScoreBox,
        par: Option<u16>,
        chances: [f64; 2],
        /// See [`Aim::as_joker`]. It is the better move's.
        as_joker: f64,
    },
    /// The better move leaves the box better prospects in the turns to come.
    Later {
        score_box: ScoreBox,
        means: [f64; 2],
    },
    /// The better move fills a box and saves `rolls`, which will bring `worth` in later turns.
    SavesRolls {
        rolls: u8,
        worth: f64,
    },
    /// Played for the win by one who is not behind, and makes the total less uncertain.
    Steady {
        lead: Option<f64>,
    },
    /// Played for the win by one who expects to end `behind`, and makes the total more uncertain.
    Bold {
        behind: f64,
    },
    /// Played for the win, and more often reaches the total that is needed.
    Enough,
}

impl Share {
    pub fn gain(&self) -> f64 {
        self.better - self.worse
    }
}

impl Reason {
    pub(super) fn of(game: &Yahtzee, solver: &YahtzeeSolver, moves: Pair<&Move>) -> Self {
        let [(good_endings, good), (bad_endings, bad)] =
            [moves.better, moves.worse].map(|choice| solver.break_down(game, choice));
        let (card, endings) = (game.card(), [&good_endings[..], &bad_endings]);
        let share = |part, better, worse| Share { part, better, worse };
        let boxes = card.boxes().iter().zip(good.boxes.iter().zip(&bad.boxes));
        let mut parts: Vec<_> =
            boxes.map(|(it, (&a, &b))| share(Part::Box(it.clone()), a, b)).collect();
        let bonus = card.upper_bonus.filter(|it| it.points > 0).map(|it| f64::from(it.points));
        parts.extend(bonus.map(|_| share(Part::UpperBonus, good.upper_bonus, bad.upper_bonus)));
        let extra = share(Part::YahtzeeBonus, good.yahtzee_bonus, bad.yahtzee_bonus);
        parts.extend(card.extra.map(|_| extra));

        let mut by_gain = parts.clone();
        by_gain.sort_by(|a, b| b.gain().total_cmp(&a.gain()));
        let plans = [moves.better, moves.worse].map(|choice| game.plan(choice));
        let is_filled = |it: &Share| matches!((&plans[1], &it.part), (Plan::Score { score_box, .. }, Part::Box(part)) if part == score_box);
        Self {
            cause: match moves.for_the_win {
                true => cause_of_winning(game, solver, endings),
                false => saving(game, solver, &plans, endings[0])
                    .unwrap_or_else(|| cause_in(card, by_gain[0].clone(), &plans, endings)),
            },
            exact: good.exact && bad.exact,
            card: card.clone(),
            parts,
            leading: leading(&by_gain),
            in_return: by_gain.into_iter().find(is_filled).filter(|it| it.gain() <= -1.0),
            stops_early: matches!(plans, [Plan::Keep { .. }, Plan::Score { .. }]),
            bonus_chances: bonus.map(|all| [&good, &bad].map(|it| (it.upper_bonus / all).min(1.0))),
            aims: [0, 1].map(|side| match plans[side] {
                Plan::Keep { .. } => aims(game, endings[side]),
                Plan::Score { .. } => Vec::new(),
            }),
        }
    }
}

/// Saved rolls bring a little in every box, so no one part would show what they are worth.
fn saving(
    game: &Yahtzee,
    solver: &YahtzeeSolver,
    plans: &[Plan; 2],
    endings: &[Ending],
) -> Option<Cause> {
    let ([Plan::Score { .. }, Plan::Keep { .. }], [Ending { column, .. }]) = (plans, endings)
    else {
        return None;
    };
    let mut without = column.clone();
    without.saved_rolls = 0;
    let worth =
        solver.expected_after_turn(game, column) - solver.expected_after_turn(game, &without);
    (worth >= 1.0).then_some(Cause::SavesRolls { rolls: game.rolls_to_save(), worth })
}

fn cause_in(
    card: &Card,
    Share { part, better, worse }: Share,
    plans: &[Plan; 2],
    endings: [&[Ending]; 2],
) -> Cause {
    let [good, bad] = plans.each_ref().map(|plan| match plan {
        Plan::Score { score_box, points } => Some((score_box.clone(), *points)),
        Plan::Keep { .. } => None,
    });
    let score_box = match part {
        Part::Box(score_box) => score_box,
        Part::YahtzeeBonus => return Cause::ExtraYahtzees { means: [better, worse] },
        Part::UpperBonus => {
            let under = bad.and_then(|(score_box, points)| {
                let by = card.par(&score_box)?.checked_sub(points).filter(|&by| by > 0)?;
                Some(Cause::UnderPar { score_box, points, by })
            });
            let over = good.and_then(|(score_box, points)| {
                let by = points.checked_sub(card.par(&score_box)?)?;
                Some(Cause::MakesPar { score_box, points, by })
            });
            return under.or(over).unwrap_or(Cause::UpperBonus);
        }
    };
    let chances = endings.map(|endings| chance_of(&score_box, endings));
    match (good, bad) {
        (_, Some((filled, points))) if filled == score_box => {
            Cause::Spends { score_box, points, later: better }
        }
        (Some((filled, points)), _) if filled == score_box => {
            Cause::Takes { score_box, points, later: worse }
        }
        _ if chances[0] >= chances[1] + LEAST_AIM => {
            let as_joker = chance_of_a_joker(&score_box, endings[0]);
            Cause::Aims { par: good_score(card, &score_box), score_box, chances, as_joker }
        }
        _ => Cause::Later { score_box, means: [better, worse] },
    }
}

fn cause_of_winning(game: &Yahtzee, solver: &YahtzeeSolver, endings: [&[Ending]; 2]) -> Cause {
    let others = Seat::all().zip(&game.columns).filter(|&(seat, _)| seat != game.seat);
    let rival = others.map(|(_, column)| solver.expected(column)).fold(0.0, f64::max);
    let lead_after = |endings: &[Ending]| {
        endings
            .iter()
            .map(|it| it.chance * solver.expected_after_turn(game, &it.column))
            .sum::<f64>()
            - rival
    };
    let (lead, [good, bad]) = (lead_after(endings[0]), endings.map(|it| solver.spread(game, it)));
    match lead {
        ..=-1.0 if good > bad => Cause::Bold { behind: -lead },
        _ if good < bad && lead > -1.0 => {
            Cause::Steady { lead: (lead >= CLEAR_LEAD).then_some(lead) }
        }
        _ => Cause::Enough,
    }
}

/// What is worth aiming at in an upper box: par, or on a card without one, most of the dice.
fn good_score(card: &Card, score_box: &ScoreBox) -> Option<u16> {
    Some(score_box.face()?.pips() * card.dice_for_par().unwrap_or(card.dice / 2 + 1))
}

/// The endings that fill a box well, with their points.
fn good_in(score_box: &ScoreBox, endings: &[Ending]) -> impl Iterator<Item = (f64, u16)> {
    let filled = endings.iter().filter(|ending| ending.index == score_box.index);
    filled.filter_map(|Ending { chance, column, .. }| {
        let points = column.points(score_box)?;
        (points >= good_score(column.card(), score_box).unwrap_or(1)).then_some((*chance, points))
    })
}

fn chance_of(score_box: &ScoreBox, endings: &[Ending]) -> f64 {
    good_in(score_box, endings).fold(0.0, |sum, (chance, _)| sum + chance)
}

fn chance_of_a_joker(score_box: &ScoreBox, endings: &[Ending]) -> f64 {
    let jokers = endings.iter().filter(|it| it.index == score_box.index && it.is_joker);
    jokers.fold(0.0, |sum, ending| sum + ending.chance)
}

/// `by_gain` has the largest gain first.
fn leading(by_gain: &[Share]) -> Vec<Share> {
    let mut others: Vec<_> =
        by_gain[1..].iter().filter(|it| it.gain().abs() >= LEAST_GAIN).collect();
    others.sort_by(|a, b| b.gain().abs().total_cmp(&a.gain().abs()));
    others.truncate(LEADING - 1);
    let leads = |share: &&Share| share.part == by_gain[0].part || others.contains(share);
    by_gain.iter().filter(leads).cloned().collect()
}

fn aims(game: &Yahtzee, endings: &[Ending]) -> Vec<Aim> {
    let reward = |aim: &Aim| -> f64 {
        good_in(&aim.score_box, endings).map(|(chance, points)| chance * f64::from(points)).sum()
    };
    // Chance takes any dice, so nobody aims at it.
    let boxes = game.column().open_boxes().filter(|it| it.fit != Fit::Any);
    let all = boxes.map(|score_box| Aim {
        score_box: score_box.clone(),
        par: good_score(game.card(), score_box),
        chance: chance_of(score_box, endings),
        as_joker: chance_of_a_joker(score_box, endings),
    });
    let mut aims: Vec<_> = all.filter(|aim| aim.chance >= LEAST_AIM).collect();
    aims.sort_by(|a, b| reward(b).total_cmp(&reward(a)));
    aims.truncate(AIMS);
    aims
}
