//! Chooses the seed of a new game, and deals it.
//!
//! Finding an even deal takes a solver a while, so a front end can have the next one found beforehand.

use hotseat_engine::{Rules, Seed};
use serde_json::Value;

use crate::error::Error;
use crate::solvers::{NextDeal, Solvers, questions};

/// The seed for a game that is not given one. The same is returned until [`dealer`] has dealt it.
pub(crate) fn next_seed(solvers: &Solvers, rules: &Rules, options: &Value) -> Result<Seed, Error> {
    if !rules.has_a_deal {
        return Ok(solvers.host.new_seed());
    }
    let options = (rules.complete)(options)?;
    if let Some(next) = solvers.next_deal().as_ref().filter(|next| next.is_for(rules, &options)) {
        return Ok(next.seed);
    }
    let (seed, deal) =
        even_deal(solvers, rules.id.into(), options.clone(), solvers.host.new_seed())?;
    *solvers.next_deal() = Some(NextDeal { game: rules.id, options, seed, deal });
    Ok(seed)
}

/// [`Rules::deal`], which goes to the solvers only if there is something to deal that is not dealt yet.
pub(super) fn dealer(solvers: &Solvers) -> impl Fn(&Rules, &Value, Seed) -> Result<Value, Error> {
    |rules, options, seed| {
        let ready =
            solvers.next_deal().take_if(|next| next.seed == seed && next.is_for(rules, options));
        match ready {
            Some(next) => Ok(next.deal),
            None if rules.has_a_deal => deal(solvers, rules.id.into(), options.clone(), seed),
            None => Ok(rules.deal(options, seed)?),
        }
    }
}

questions!(
    fn deal(solvers: &Solvers, game: String, options: Value, seed: Seed) -> Result<Value, Error> {
        Ok(solvers.host.rules(&game)?.deal(&options, seed)?)
    }

    fn even_deal(
        solvers: &Solvers,
        game: String,
        options: Value,
        source: Seed,
    ) -> Result<(Seed, Value), Error> {
        Ok(solvers.host.rules(&game)?.even_deal(&options, source)?)
    }
);
