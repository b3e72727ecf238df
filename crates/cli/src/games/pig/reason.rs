//! Why to roll or to hold, in words.

use hotseat_games::pig::{Cause, Reason};

pub fn in_words(reason: &Reason) -> Vec<String> {
    let Reason { at_risk, to_gain, score, rival, target, hold_at, .. } = reason;
    let odds = format!(
        "Out of six rolls, one loses your {at_risk} and the other five gain {to_gain} together."
    );
    let standing = format!("at {score} against {rival}");
    let advice = match (reason.cause, hold_at) {
        (Cause::Gain, Some(total)) => {
            format!(
                "You have more to gain than to lose: {standing}, roll until this turn has {total}."
            )
        }
        (Cause::Gain, None) => {
            format!("You have more to gain than to lose: {standing}, roll all the way to {target}.")
        }
        (Cause::Finish, _) | (_, None) => {
            format!("But {standing}, your best chance is to roll all the way to {target} now.")
        }
        (Cause::Risk, Some(total)) => {
            format!(
                "That is not worth the risk: {standing}, hold as soon as this turn has {total}."
            )
        }
        (Cause::Chase, Some(total)) => {
            format!("But {standing} you must catch up, so roll until this turn has {total}.")
        }
        (Cause::Stretch, Some(total)) => {
            format!(
                "But a bigger turn now can save you a whole turn later: {standing}, roll until this turn has {total}."
            )
        }
        (Cause::Lead, Some(total)) => {
            format!(
                "But {standing} you have a lead to look after, so hold as soon as this turn has {total}."
            )
        }
        (Cause::Share, Some(total)) => {
            format!(
                "But this turn has already taken you far enough: {standing}, hold as soon as this turn has {total}."
            )
        }
    };
    vec![odds, advice]
}
