//! Says a [`Sentence`] in English, from the same catalogue as the window.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use hotseat_engine::{Figure, Sentence};

macro_rules! english {
    ($($id:ident: $game:ty),+ $(,)?) => {
        concat!(
            include_str!("../../../languages/en/coach.ftl"),
            $(include_str!(concat!("../../../languages/en/", stringify!($id), ".ftl"))),+
        )
    };
}

static CATALOGUE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let source = hotseat_games::with_every_game!(english);
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language")]);
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(source.into()).expect("valid Fluent"));
    bundle
});

/// `moves` are the names of the better move and of the worse.
pub fn say(sentence: &Sentence, [better, worse]: &[String; 2]) -> String {
    let figures = sentence.figures.iter().map(|(name, figure)| (*name, value(figure)));
    let names = [("better", better.into()), ("worse", worse.into())];
    message(sentence.id, &figures.chain(names).collect())
}

fn value(figure: &Figure) -> FluentValue<'static> {
    match *figure {
        Figure::Whole { value } => value.into(),
        Figure::Decimal { value, decimals } => format!("{value:.*}", decimals.into()).into(),
        Figure::Percent { value, decimals } => {
            format!("{:.*}%", decimals.into(), 100.0 * value).into()
        }
        Figure::Term { ref id } => message(id, &FluentArgs::new()).into(),
        Figure::Text { ref text } => text.clone().into(),
        Figure::Variant { key } => key.into(),
    }
}

fn message(id: &str, values: &FluentArgs) -> String {
    let pattern = CATALOGUE.get_message(id).and_then(|message| message.value());
    let pattern = pattern.unwrap_or_else(|| panic!("the catalogue has no message {id}"));
    let mut errors = Vec::new();
    let text = CATALOGUE.format_pattern(pattern, Some(values), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text
}
