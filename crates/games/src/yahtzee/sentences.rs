//! Chooses the sentences that say a [`Reason`]: its cause, and then what it comes to in all.

use hotseat_engine::{Appraisal, Figure, Sentence};

use super::{Cause, Part, Reason, ScoreBox, Share};

/// With a smaller chance of winning than this, a player needs big luck.
const LONG_SHOT: f64 = 0.25;

impl Reason {
    pub(super) fn sentences(&self, moves: [&Appraisal; 2]) -> Vec<Sentence> {
        let chances = moves.map(|it| it.forecast.chance.unwrap_or(0.0));
        let joker = match self.cause {
            Cause::Aims { as_joker, chances: [all, _], .. } if as_joker > 0.0 => {
                let [chance, _] = Figure::chances([as_joker, 0.0]);
                let share = if all - as_joker < 1e-6 { "all" } else { "some" };
                let joker = Sentence::new("yahtzee-why-joker").with("dice", self.card.dice);
                Some(joker.with("share", share).with("chance", chance))
            }
            _ => None,
        };
        let balance = self.balance(moves[0].value - moves[1].value, chances);
        [Some(self.cause(chances[0])), joker, Some(balance)].into_iter().flatten().collect()
    }

    fn cause(&self, chance_to_win: f64) -> Sentence {
        let about = |id, score_box: ScoreBox| Sentence::new(id).with("box", name(&score_box));
        let with_means = |sentence: Sentence, [more, less]: [f64; 2]| {
            sentence.with("more", Figure::points(more)).with("less", Figure::points(less))
        };
        let whole = |value| Figure::Decimal { value, decimals: 0 };
        let bonus = self.bonus_chances.unwrap_or_default();
        let of_par = |id, score_box: ScoreBox, points: u16, by: u16| {
            let sentence = about(id, score_box).with("dice", self.card.dice_for_par().unwrap_or(0));
            sentence.with("points", points).with("by", by).with_chances(bonus)
        };
        let of_box = |id, score_box: ScoreBox, points: u16, later| {
            about(id, score_box).with("points", points).with("later", Figure::points(later))
        };
        match self.cause.clone() {
            Cause::UnderPar { score_box, points, by } => {
                of_par("yahtzee-why-under-par", score_box, points, by)
            }
            Cause::MakesPar { score_box, points, by } => {
                of_par("yahtzee-why-makes-par", score_box, points, by)
            }
            Cause::UpperBonus => Sentence::new("yahtzee-why-upper-bonus").with_chances(bonus),
            Cause::ExtraYahtzees { means } => {
                let score_box = self.card.yahtzee_box().expect("the card has extra Yahtzees");
                // A box that can hold several scores is said to hold "a score".
                let holds =
                    if let [0, only] = self.card.holds(score_box).all[..] { only } else { 0 };
                with_means(about("yahtzee-why-extra-yahtzees", score_box.clone()), means)
                    .with("points", holds)
            }
            Cause::SavesRolls { rolls, worth } => Sentence::new("yahtzee-why-saves-rolls")
                .with("rolls", u16::from(rolls))
                .with("worth", Figure::points(worth)),
            Cause::Spends { score_box, points, later } => {
                of_box("yahtzee-why-spends", score_box, points, later)
            }
            Cause::Takes { score_box, points, later } => {
                of_box("yahtzee-why-takes", score_box, points, later)
            }
            Cause::Aims { score_box, par, chances, .. } => about("yahtzee-why-aims", score_box)
                .with("par", par.unwrap_or(0))
                .with("other", if chances[1] == 0.0 { "never" } else { "seldom" })
                .with_chances(chances),
            Cause::Later { score_box, means } => {
                with_means(about("yahtzee-why-later", score_box), means)
            }
            Cause::Steady { lead: None } => Sentence::new("yahtzee-why-steady"),
            Cause::Steady { lead: Some(lead) } => {
                Sentence::new("yahtzee-why-leading").with("lead", whole(lead))
            }
            Cause::Bold { behind } if chance_to_win < LONG_SHOT => {
                Sentence::new("yahtzee-why-long-shot").with("behind", whole(behind))
            }
            Cause::Bold { behind } => {
                Sentence::new("yahtzee-why-bold").with("behind", whole(behind))
            }
            Cause::Enough => Sentence::new("yahtzee-why-enough"),
        }
    }

    /// `gain` is the better move's lead in expected points, and `chances` are those of winning.
    fn balance(&self, gain: f64, chances: [f64; 2]) -> Sentence {
        let decimals = if gain.abs() < 0.1 { 2 } else { 1 };
        let say =
            |id| Sentence::new(id).with("points", Figure::Decimal { value: gain.abs(), decimals });
        if matches!(self.cause, Cause::Steady { .. } | Cause::Bold { .. } | Cause::Enough) {
            let [high, low] = chances.map(|chance| (1000.0 * chance).round());
            let id = if high == low { "yahtzee-why-barely-wins" } else { "yahtzee-why-wins" };
            let side = if gain.abs() < 0.005 {
                "same"
            } else if gain < 0.0 {
                "less"
            } else {
                "more"
            };
            return say(id).with("side", side).with_chances(chances);
        }
        match &self.in_return {
            _ if gain < 0.005 => Sentence::new("yahtzee-why-by-a-hair"),
            _ if self.stops_early => say("yahtzee-why-stops-early"),
            Some(share @ Share { part: Part::Box(score_box), .. }) => say("yahtzee-why-in-return")
                .with("back", Figure::points(-share.gain()))
                .with("box", name(score_box)),
            _ => say("yahtzee-why-all-in-all"),
        }
    }
}

fn name(score_box: &ScoreBox) -> Figure {
    match score_box.is_built_in() {
        true => Figure::Term { id: format!("yahtzee-box-{}", score_box.id) },
        false => Figure::Text { text: score_box.name.clone() },
    }
}
