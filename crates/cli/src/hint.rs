//! A hint in words.

use hotseat_engine::{Appraisal, Grade, Hint, Match, Measure};

use crate::dialogue::Dialogue;
use crate::figures;
use crate::output::Output;

pub fn tell(hint: &Hint, dialogue: &dyn Dialogue, game: &Match, out: &mut Output) {
    let Hint { measure, choices, for_the_win } = hint;
    let (measure, best) = (*measure, &choices[0]);
    let told = |appraisal: &Appraisal| {
        let name = dialogue.name_move(game.position(), &appraisal.choice);
        format!("{name}, {}", figures::prospect(measure, appraisal))
    };
    let beside_the_best = |other: &Appraisal| {
        let cost = best.value - other.value;
        match measure.grade(cost) {
            _ if measure == Measure::Outcome => told(other),
            Grade::Best => format!("{}, just as good", told(other)),
            _ => format!("{}, {} less", told(other), figures::amount(measure, cost)),
        }
    };

    out.say(format!("Best: {}", told(best)));
    let aside = dialogue.aside(game, choices);
    if let Some(next) = choices.get(1).filter(|&next| aside.is_none_or(|(_, other)| other != next))
    {
        out.say(format!("Next: {}", beside_the_best(next)));
    }
    if let Some((label, other)) = aside {
        out.say(format!("{label}: {}", beside_the_best(other)));
    }
    if let Some(other) = for_the_win {
        let [more, less] =
            [other, best].map(|a| figures::percent(a.forecast.chance.unwrap_or(0.0)));
        let line = beside_the_best(other);
        out.say(format!("For the win: {line}, but an estimated {more} to win against {less}"));
    }
}
