//! The coach's reasons are true: their figures add up, and each names the largest cause.

use hotseat_engine::{Choice, Computer, Grade, Position, Seat, Solver, Teach, Why};
use hotseat_games::arena::{self, Arena, BattleCause, MapCause};
use hotseat_games::pig::{self, Pig};
use hotseat_games::yahtzee::{Cause, Column, Part, Yahtzee, YahtzeeSolver};
use serde_json::json;

use super::*;

const POSITIONS: usize = 1_000;

/// Explains every error in the first [`POSITIONS`] decisions of `medium` players, and returns how many
/// there were.
fn for_each_error<G: Teach>(
    options: &Value,
    seats: usize,
    mut check: impl FnMut(&G, &Why<G::Reason>, &Computer),
) -> usize {
    let (computer, mut decisions, mut errors) = (Computer::default(), 0, 0);
    for seed in 0.. {
        let levels = vec![Some(Level::Medium); seats];
        let mut game = begin(G::ID, options.clone(), &levels, Dice::seeded(Seed(seed)));
        while let Some(choice) = game.computer_move(&computer) {
            let position = game.position();
            decisions += usize::from(position.has_choice());
            let decision = computer.judge(position, &choice).unwrap();
            if decision.grade != Grade::Best {
                let own = position.of::<G>().unwrap().0;
                let why = computer.why(own, Some(&choice)).unwrap();
                assert_eq!((&why.better, &why.worse), (&decision.better, &decision.played));
                assert!(!why.even);
                check(own, &why, &computer);
                errors += 1;
            }
            game.play(&choice, &[]).unwrap();
        }
        if decisions >= POSITIONS {
            break;
        }
    }
    errors
}

#[test]
fn the_means_from_an_empty_card_agree_with_a_million_simulated_games() {
    let solver = YahtzeeSolver::solve(&opening(json!({"rules": "free-joker"}), 0));
    let found = solver.expected_by_box(&Column::new(card("free-joker")));
    let means =
        [1.88, 5.28, 8.57, 12.16, 15.69, 19.19, 21.67, 13.11, 22.59, 29.46, 32.71, 16.92, 22.01];
    for ((found, mean), name) in found.boxes.iter().zip(means).zip(card("free-joker").boxes()) {
        assert_near(*found, mean, 0.06, name);
    }
    assert_near(found.upper_bonus / 35.0, 0.6812, 0.0001, "the chance of the bonus");
    assert_near(found.yahtzee_bonus, 9.59, 0.06, "extra Yahtzees");
}

#[test]
fn the_parts_add_up_to_the_value_on_every_card() {
    for rules in Card::every_built_in() {
        let (computer, mut checked) = (Computer::default(), 0);
        for seed in 0..if rules.saved_rolls { 3 } else { 12 } {
            // Many sixes make for jokers and extra Yahtzees.
            let listed = Face::parse_all(&"6".repeat(15 * (seed as usize % 3))).unwrap();
            let dice = Dice { listed, ..Dice::seeded(Seed(seed)) };
            let mut game = begin("yahtzee", json!({"rules": rules}), &[Some(Level::Easy)], dice);
            while let Some(choice) = game.computer_move(&computer) {
                if let Some(why) =
                    computer.why(game.position().of::<Yahtzee>().unwrap().0, Some(&choice))
                {
                    let parts = why.reason.parts.iter();
                    let sums = parts.fold([0.0; 2], |[a, b], it| [a + it.better, b + it.worse]);
                    assert_near(sums[0], why.better.value, 0.002, format!("{why:?}"));
                    assert_near(sums[1], why.worse.value, 0.002, format!("{why:?}"));
                    checked += 1;
                }
                game.play(&choice, &[]).unwrap();
            }
        }
        assert!(checked > 60, "{rules:?}: {checked}");
    }
}

#[test]
fn the_parts_and_the_aims_of_a_keep_agree_with_playing_it_out() {
    const GAMES: u32 = 40_000;
    let filled = [
        ("ones", 3),
        ("twos", 6),
        ("threes", 9),
        ("fours", 12),
        ("yahtzee", 50),
        ("chance", 20),
        ("three-of-a-kind", 20),
        ("four-of-a-kind", 20),
        ("full-house", 25),
    ];
    let dice = Face::parse_all("23455").unwrap();
    let start = Yahtzee::described(&Card::default(), &filled, &dice, 2).unwrap();
    let (solver, mut memo) = (YahtzeeSolver::solve(&start), Default::default());
    let why = Why::of(&start, &solver, &mut memo, None).unwrap();
    assert_eq!(why.better.name, "keep 2345");
    let aim = &why.reason.aims[0][0];
    assert_eq!(aim.score_box.id, "large-straight");
    assert_near(aim.chance, 5.0 / 9.0, 1e-5, "two tries at two faces in six");

    let (mut faces, mut means) = (Seed(1).faces(Seat::FIRST, 0), [0.0; 15]);
    for _ in 0..GAMES {
        let mut game = start.clone();
        while game.turn().seat().is_some() {
            let choice = Choice::best(solver.choices(&mut memo, &game)).choice;
            let rolled: Vec<_> = faces.by_ref().take(game.check(&choice).unwrap()).collect();
            game.apply(&choice, &rolled);
        }
        let view = game.view();
        let boxes = view.rows.iter().map(|row| row.points[0].unwrap());
        let points = boxes.chain([view.columns[0].upper_bonus, view.columns[0].yahtzee_bonus]);
        means
            .iter_mut()
            .zip(points)
            .for_each(|(mean, it)| *mean += f64::from(it) / f64::from(GAMES));
    }
    for (share, mean) in why.reason.parts.iter().zip(means) {
        // About four standard errors.
        let within = if share.part == Part::YahtzeeBonus { 0.6 } else { 0.35 };
        assert_near(share.better, mean, within, format!("{:?}", share.part));
    }
}

#[test]
fn every_error_in_yahtzee_is_put_down_to_the_part_that_loses_most_or_to_the_win() {
    let mut for_the_win = 0;
    for (rules, seats) in [("official", 1), ("official", 2), ("yatzy", 1)] {
        let errors = for_each_error::<Yahtzee>(&json!({"rules": rules}), seats, |_, why, _| {
            let named = match why.reason.cause.clone() {
                Cause::SavesRolls { .. } => unreachable!("these cards save no rolls"),
                Cause::Steady { .. } | Cause::Bold { .. } | Cause::Enough => {
                    let [more, less] =
                        [&why.better, &why.worse].map(|it| it.forecast.chance.unwrap());
                    assert!(more > less, "{why:?}");
                    for_the_win += 1;
                    return;
                }
                Cause::UnderPar { .. } | Cause::MakesPar { .. } | Cause::UpperBonus => {
                    Part::UpperBonus
                }
                Cause::ExtraYahtzees { .. } => Part::YahtzeeBonus,
                Cause::Spends { score_box, .. }
                | Cause::Takes { score_box, .. }
                | Cause::Aims { score_box, .. }
                | Cause::Later { score_box, .. } => Part::Box(score_box),
            };
            let parts = &why.reason.parts;
            let gain = parts.iter().find(|share| share.part == named).unwrap().gain();
            assert!(gain > 0.0 && parts.iter().all(|share| share.gain() <= gain), "{why:?}");
            assert_eq!(why.reason.leading[0].part, named, "the table begins with what is named");
            let all: f64 = parts.iter().map(|share| share.gain()).sum();
            assert_near(all, why.better.value - why.worse.value, 0.002, format!("{why:?}"));
        });
        assert!(errors > 200, "{errors}");
    }
    assert!(for_the_win > 10);
}

#[test]
fn a_zero_in_yahtzee_that_wins_more_often_is_explained_by_the_win() {
    let dice = Face::parse_all("42334").unwrap();
    let game = Yahtzee::described(&Card::default(), &[("threes", 12)], &dice, 0).unwrap();
    let game = game.with_opponent(&[("three-of-a-kind", 14), ("small-straight", 30)]).unwrap();
    let why = Computer::default().why(&game, None).unwrap();
    assert_eq!([why.better.name, why.worse.name], ["score yahtzee", "score fours"]);
    assert_near(why.worse.value - why.better.value, 7.1, 0.05, "the points given up");
    assert_eq!(why.reason.cause, Cause::Steady { lead: None });
}

#[test]
fn every_error_in_pig_is_told_the_true_point_to_hold() {
    for seats in [2, 4] {
        let errors = for_each_error::<Pig>(&json!({}), seats, |game, why, computer| {
            let pig::Reason { cause, at_risk, score, rival, target, hold_at, .. } = why.reason;
            let holds = |turn_total: u16| {
                let layout = pig::Layout { turn_total: turn_total.into(), ..game.layout() };
                let there = Pig::laid_out(&pig::Options::default(), layout, &[]);
                let why = there.ok().and_then(|there| computer.why(&there, None));
                why.is_some_and(|why| why.better.name == "hold")
            };
            if why.better.name == "roll" {
                assert_eq!((at_risk..target - score).find(|&total| holds(total)), hold_at);
            } else {
                let first = hold_at.unwrap();
                assert!((first..=at_risk).all(holds) && !holds(first - 1), "{why:?}");
            }
            let (rolls, gains) = (why.better.name == "roll", at_risk < 20);
            let is_true = match cause {
                pig::Cause::Gain => rolls && gains,
                pig::Cause::Risk => !rolls && !gains,
                pig::Cause::Finish => rolls && !gains && hold_at.is_none(),
                pig::Cause::Chase => rolls && !gains && score < rival,
                pig::Cause::Stretch => rolls && !gains && score >= rival,
                pig::Cause::Lead => !rolls && gains && score > rival,
                pig::Cause::Share => !rolls && gains && score <= rival,
            };
            assert!(is_true, "{why:?}");
            if why.sentences[1].figures["when"] == "from".into() {
                assert!(!(0..hold_at.unwrap_or(0)).any(holds), "{why:?}");
            }
        });
        assert!(errors > 50, "{errors}");
    }
}

#[test]
fn every_error_in_the_arena_has_a_line_that_can_be_played_and_ends_as_it_says() {
    let rules = hotseat_games::find("arena").unwrap();
    let tournament = json!({"rules": "tournament", "size": 8, "rounds": 4});
    for options in [json!({"size": 8}), json!({"size": 8, "riposte": true}), tournament] {
        let errors = for_each_error::<Arena>(&options, 2, |game, why, computer| {
            let (cause, lines) = match &why.reason {
                arena::Reason::Map { cause, lines } => (*cause, lines),
                arena::Reason::Battle { cause, blows, .. } => {
                    return check_blow(game, why, *cause, blows);
                }
            };
            let mover = game.turn().seat().unwrap();
            for (line, first) in lines.iter().zip([&why.better, &why.worse]) {
                let layout = json!(game.layout());
                let diagram = hotseat_engine::Diagram {
                    game: "arena".into(),
                    options: options.clone(),
                    layout,
                    handicaps: Vec::new(),
                };
                let walk = |position: std::sync::Arc<dyn Position>, walk: &arena::Walk| {
                    assert_eq!(position.turn().seat(), Some(walk.seat));
                    position.after(&walk.to.to_string(), &[]).unwrap().1
                };
                let end = line.walks.iter().fold(rules.position(&diagram).unwrap(), walk);
                assert_near(
                    computer.outlook(&*end).values[mover.index()],
                    first.value,
                    1e-9,
                    "the line",
                );
                let view = end.of::<Arena>().unwrap().0.view();
                assert_eq!(view.battle, line.battle.is_some());
                if let Some(battle) = line.battle {
                    assert_eq!(
                        battle.weapons,
                        [mover, mover.other()].map(|it| view.fighters[it.index()].weapon)
                    );
                    assert_eq!(battle.strikes_first, end.turn().seat() == Some(mover));
                }
            }
            let [good, bad] = lines.each_ref().map(|line| line.battle);
            let damage =
                |battle: Option<arena::Battle>, whose: usize| battle.unwrap().weapons[whose].damage;
            let is_true = match cause {
                MapCause::Punished => why.worse.value == -1.0,
                MapCause::Wins => (why.better.value, why.worse.value) == (1.0, 0.0),
                MapCause::OwnWeapon => damage(good, 0) > damage(bad, 0),
                MapCause::OtherWeapon => damage(good, 1) < damage(bad, 1),
                MapCause::FirstBlow => good.unwrap().strikes_first && !bad.unwrap().strikes_first,
                MapCause::Alike => false,
            };
            assert!(is_true, "{why:?}");
        });
        assert!(errors > 20, "{errors}");
    }
}

fn check_blow(
    game: &Arena,
    why: &Why<arena::Reason>,
    cause: BattleCause,
    blows: &[arena::BlowFacts; 2],
) {
    let mover = game.turn().seat().unwrap();
    for (facts, name) in blows.iter().zip([&why.better.choice, &why.worse.choice]) {
        let (mut after, choice) = (game.clone(), game.parse(name).unwrap());
        after.apply(&choice, &[Face::ALL[5]]);
        assert_eq!(after.scores()[mover.other().index()], facts.leaves, "{why:?}");
        if facts.leaves > 0 {
            let life = after.scores()[mover.index()];
            after.apply(&arena::Move::Attack, &[]);
            assert_eq!(after.scores()[mover.index()], life.saturating_sub(facts.reply), "{why:?}");
            if name == "defend" && life > facts.reply {
                after.apply(&arena::Move::Attack, &[]);
                let left = after.scores()[mover.other().index()];
                assert_eq!(left, facts.leaves.saturating_sub(facts.damage), "{why:?}");
            }
        }
    }
    let advised = match cause {
        BattleCause::Finishes | BattleCause::Ahead | BattleCause::SureBlow => "attack",
        BattleCause::Survives | BattleCause::Shield | BattleCause::Waits => "defend",
        _ => "swing",
    };
    assert_eq!(why.better.name, advised);
}

#[test]
fn a_riposte_is_named_with_what_it_deals() {
    let options = json!({"riposte": true, "map": ["1.2...", "......", "......", "......", "......", "......"]});
    let mut game = begin("arena", options, &[None, None], Dice::seeded(Seed(0)));
    for choice in ["b1", "attack", "defend", "attack", "attack"] {
        game.play(choice, &[]).unwrap();
    }
    let why = Computer::default().why(game.position().of::<Arena>().unwrap().0, None).unwrap();
    let [sentence] = &why.sentences[..] else { panic!("{why:?}") };
    assert_eq!((sentence.id, &sentence.figures["damage"]), ("arena-why-riposte", &20.into()));
}

#[test]
fn moves_that_win_in_different_times_are_not_called_the_same() {
    let (computer, mut told) = (Computer::default(), 0);
    for seed in 0..40 {
        let (options, levels) = (json!({"size": 6, "any_deal": true}), [Some(Level::Medium); 2]);
        let mut game = begin("arena", options, &levels, Dice::seeded(Seed(seed)));
        while let Some(choice) = game.computer_move(&computer) {
            let choices = computer.hint(game.position()).unwrap().choices;
            let why = computer.why(game.position().of::<Arena>().unwrap().0, Some(&choice));
            let id = why.map_or("", |why| why.sentences[0].id);
            let [first, last] = [&choices[0], &choices[choices.len() - 1]];
            let all_win = choices.len() > 1 && last.value > 0.0;
            assert_eq!(id == "why-all-win", all_win && first.forecast.moves != last.forecast.moves);
            told += usize::from(id == "why-all-win");
            game.play(&choice, &[]).unwrap();
        }
    }
    assert!(told > 0);
}

fn yahtzee_at(card: &[(&str, u16)], dice: &str, rolls_left: u8) -> Yahtzee {
    Yahtzee::described(&Card::default(), card, &Face::parse_all(dice).unwrap(), rolls_left).unwrap()
}

/// A full card but for these boxes, with 50 or 0 in the Yahtzee box.
fn card_without(open: &[&str], yahtzee: u16) -> Vec<(&'static str, u16)> {
    let upper =
        ["ones", "twos", "threes", "fours", "fives", "sixes"].into_iter().zip([2, 4, 6, 8, 10, 12]);
    let lower = [
        ("three-of-a-kind", 20),
        ("four-of-a-kind", 20),
        ("full-house", 25),
        ("small-straight", 30),
        ("large-straight", 40),
        ("yahtzee", yahtzee),
        ("chance", 20),
    ];
    upper.chain(lower).filter(|(name, _)| !open.contains(name)).collect()
}

#[test]
fn a_straight_that_is_reached_by_five_alike_is_called_a_joker() {
    let card = card_without(&["ones", "small-straight", "large-straight", "chance"], 0);
    let why = Computer::default().why(&yahtzee_at(&card, "15555", 2), Some("roll D1")).unwrap();
    let aim = &why.reason.aims[usize::from(why.worse.choice == "roll D1")][0];
    assert_eq!(aim.score_box.id, "large-straight");
    assert_near(aim.as_joker, 11.0 / 36.0, 1e-5, "two tries at a fifth 5");
}

#[test]
fn an_analysis_ranks_by_one_measure_and_has_one_best_move() {
    let (rules, computer) = (hotseat_games::find("yahtzee").unwrap(), Computer::default());
    let mut by_chance = 0;
    let errors = for_each_error::<Yahtzee>(&json!({}), 3, |game, _, _| {
        let (options, layout) = (json!({}), json!(game.layout()));
        let diagram =
            hotseat_engine::Diagram { game: "yahtzee".into(), options, layout, handicaps: vec![] };
        let analysis = computer.analyse(&*rules.position(&diagram).unwrap()).unwrap();
        let first = &analysis.moves[0].choice;
        assert!(analysis.moves.is_sorted_by(|a, b| a.choice.value >= b.choice.value));
        for other in analysis.moves.iter().filter(|it| it.grade == Grade::Best) {
            assert_near(other.choice.value, first.value, 0.001, "a move that is called the best");
        }
        by_chance += usize::from(!analysis.exact);
    });
    assert!(by_chance > 20 && by_chance < errors, "{by_chance} of {errors}");
}
