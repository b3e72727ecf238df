//! Checks a card as it is written, and builds its boxes.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use hotseat_engine::{Face, Name, Seat};

use super::error::{Key, Problem};
use super::file::{BoxFile, CardFile, Joker, Scores, Summed};
use super::score_box::{BoxRules, Fit, typed_key};
use crate::tokens;
use crate::yahtzee::roll::{MOST_DICE, Roll};

pub const MOST_BOXES: usize = 24;
/// The limit for any one number of points. It keeps the highest possible total within a `u16`.
pub const MOST_POINTS: u16 = 500;
const MOST_ROLLS: u16 = 5;
const MOST_SETS: u16 = 30;
const LONGEST_ID: usize = 80;

/// Words that mean something else in a move, in the console or beside the boxes of a card.
const RESERVED: [&str; 22] = [
    "roll",
    "score",
    "keep",
    "write",
    "copy",
    "correct",
    "empty",
    "extra",
    "extras",
    "saved",
    "undo",
    "redo",
    "hint",
    "why",
    "show",
    "rules",
    "help",
    "quit",
    "exit",
    "computer",
    "upperbonus",
    "yahtzeebonus",
];

type Checked<T> = Result<T, (Key, Problem)>;

/// The card itself, or one of its boxes.
#[derive(Clone, Copy)]
struct Within(Option<usize>);

impl Within {
    fn refuse<T>(self, name: &'static str, problem: Problem) -> Checked<T> {
        Err((Key { in_box: self.0, name }, problem))
    }

    fn number(self, key: &'static str, value: u16, range: RangeInclusive<u16>) -> Checked<u16> {
        if range.contains(&value) {
            return Ok(value);
        }
        let name = key.split('.').next().unwrap_or(key);
        self.refuse(name, Problem::OutOfRange { key, min: *range.start(), max: *range.end() })
    }

    /// Cards and boxes are named by the same rules as people.
    fn name(self, text: &str) -> Checked<Name> {
        Name::new(text, Seat::FIRST)
            .or_else(|_| self.refuse("name", Problem::BadName { max: Name::MAX_LENGTH }))
    }
}

/// Also drops the spaces around each name.
pub(super) fn boxes_of(file: &mut CardFile) -> Checked<Vec<BoxRules>> {
    let card = Within(None);
    file.name = card.name(&file.name)?.to_string();
    card.number("dice", file.dice, 5..=MOST_DICE as u16)?;
    card.number("rolls", file.rolls, 1..=MOST_ROLLS)?;
    if !(1..=MOST_BOXES).contains(&file.boxes.len()) {
        return card.refuse("box", Problem::BoxCount { max: MOST_BOXES });
    }
    let (mut boxes, mut names) = (Vec::<BoxRules>::new(), Vec::new());
    for (index, written) in file.boxes.iter_mut().enumerate() {
        let within = Within(Some(index));
        let name = within.name(&written.name)?;
        written.name = name.to_string();
        if names.contains(&name.key()) {
            return within.refuse("name", Problem::RepeatedName { text: name.to_string() });
        }
        names.push(name.key());
        let new = box_of(written, index, file.dice)?;
        if boxes.iter().any(|it| typed_key(&it.id) == typed_key(&new.id)) {
            return within.refuse("id", Problem::RepeatedId { text: new.id });
        }
        if let Some(face) = new.face().filter(|_| boxes.iter().any(|it| it.fit == new.fit)) {
            return within.refuse("face", Problem::RepeatedFace { face: face.pips() });
        }
        boxes.push(new);
    }
    check_bonuses(file, &boxes)?;
    Ok(boxes)
}

fn check_bonuses(file: &CardFile, boxes: &[BoxRules]) -> Checked<()> {
    let (card, faces) = (Within(None), boxes.iter().filter_map(BoxRules::face));
    if let Some(bonus) = file.upper_bonus {
        let max = file.dice * faces.clone().map(Face::pips).sum::<u16>();
        if bonus.needs > max {
            return card.refuse("upper_bonus", Problem::BonusOutOfReach { max });
        }
        card.number("upper_bonus.needs", bonus.needs, 1..=max)?;
        card.number("upper_bonus.points", bonus.points, 0..=MOST_POINTS)?;
    }
    let Some(extra) = file.extra else { return Ok(()) };
    card.number("extra.points", extra.points, 0..=MOST_POINTS)?;
    if boxes.iter().filter(|it| it.asks_for_all_alike()).count() != 1 {
        return card.refuse("extra", Problem::ExtraWithoutItsBox { dice: file.dice });
    }
    if extra.joker != Joker::None && (file.in_order || faces.count() < Face::ALL.len()) {
        return card.refuse("extra", Problem::JokerWithoutItsBoxes);
    }
    Ok(())
}

fn box_of(written: &BoxFile, index: usize, dice: u16) -> Checked<BoxRules> {
    let within = Within(Some(index));
    let id = written.id.clone().unwrap_or_else(|| id_for(&written.name));
    if !is_usable(&id) {
        return within.refuse("id", Problem::BadId { text: tokens::excerpt(&id) });
    }
    let fit = fit_of(written, within, dice)?;
    let given = [
        ("scores", written.scores.is_some()),
        ("plus", written.plus.is_some()),
        ("first_roll", written.first_roll.is_some()),
        ("or_all_alike", written.or_all_alike),
    ];
    let points = |key, value: Option<u16>| within.number(key, value.unwrap_or(0), 0..=MOST_POINTS);
    let scores = match (&fit, written.scores) {
        (Fit::Face { .. }, _) => match given.into_iter().find(|&(_, is_given)| is_given) {
            Some((key, _)) => return within.refuse(key, Problem::FaceWith { key }),
            None => Scores::Sum(Summed::Matching),
        },
        (_, None) => {
            return within.refuse("name", Problem::NoScores { text: written.name.clone() });
        }
        (_, Some(Scores::Fixed(fixed))) => Scores::Fixed(points("scores", Some(fixed))?),
        (_, Some(sum)) => sum,
    };
    Ok(BoxRules {
        index,
        id,
        name: written.name.clone(),
        dice: dice.into(),
        fit,
        or_all_alike: written.or_all_alike,
        scores,
        plus: points("plus", written.plus)?,
        first_roll: points("first_roll", written.first_roll)?,
    })
}

fn fit_of(written: &BoxFile, within: Within, dice: u16) -> Checked<Fit> {
    let nothing_fits =
        |key| within.refuse(key, Problem::NothingFits { text: written.name.clone(), dice });
    match (written.face, &written.alike, written.run, &written.faces) {
        (None, None, None, None) => Ok(Fit::Any),
        (Some(face), None, None, None) => {
            Ok(Fit::Face { face: Face::ALL[usize::from(within.number("face", face, 1..=6)? - 1)] })
        }
        (None, Some(groups), None, None) => {
            let needed: u64 = groups.iter().map(|&size| u64::from(size)).sum();
            if needed == 0 || needed > dice.into() {
                return nothing_fits("alike");
            }
            let sizes =
                groups.iter().map(|&size| Ok(within.number("alike", size, 1..=dice)? as u8));
            let mut groups = sizes.collect::<Checked<Vec<_>>>()?;
            groups.sort_by_key(|&size| Reverse(size));
            Ok(Fit::Alike { groups })
        }
        (None, None, Some(length), None) if length > dice => nothing_fits("run"),
        (None, None, Some(length), None) => {
            Ok(Fit::Run { length: within.number("run", length, 1..=dice)? as u8 })
        }
        (None, None, None, Some(texts)) => {
            within.number("faces", texts.len().try_into().unwrap_or(u16::MAX), 1..=MOST_SETS)?;
            let mut sets = Vec::new();
            for text in texts {
                match Face::parse_all(text).ok().filter(|faces| !faces.is_empty()) {
                    Some(faces) if faces.len() > dice.into() => return nothing_fits("faces"),
                    Some(faces) => sets.push(Roll::from_fn(faces.len(), |die| faces[die])),
                    None => {
                        let text = tokens::excerpt(text);
                        return within.refuse("faces", Problem::NotFaces { text });
                    }
                }
            }
            Ok(Fit::Faces { sets })
        }
        _ => within.refuse("name", Problem::TwoPatterns),
    }
}

/// Records and flags set their parts apart with these.
fn is_a_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ':' | ',' | ';' | '=')
}

/// The id of a box that is given none: `full-house`.
pub(super) fn id_for(name: &str) -> String {
    let words: Vec<_> = name.split(is_a_separator).filter(|word| !word.is_empty()).collect();
    words.join("-").to_lowercase()
}

fn is_usable(id: &str) -> bool {
    let key = typed_key(id);
    // This also rules out dice, which are typed as `d1d2`.
    let is_a_number = key.chars().all(|c| c.is_ascii_digit() || c.is_ascii_punctuation())
        || key.contains(|c: char| c.is_ascii_digit())
            && key.chars().all(|c| c.is_ascii_digit() || c == 'd');
    let is_one_word = !id.contains(|c| is_a_separator(c) || hotseat_engine::steers_the_display(c));
    is_one_word && id.chars().count() <= LONGEST_ID && !is_a_number && !RESERVED.contains(&&*key)
}

impl CardFile {
    /// Gives an id to each box whose name makes no usable one, so that an editor need not ask.
    pub fn supply_ids(&mut self) {
        let mut taken = Vec::new();
        for written in &mut self.boxes {
            let usual = id_for(&written.name);
            let spare = (1..).map(|number| format!("box-{number}"));
            let mut ids = written.id.take().into_iter().chain([usual.clone()]).chain(spare);
            let id = ids.find(|id| is_usable(id) && !taken.contains(&typed_key(id)));
            taken.extend(id.as_deref().map(typed_key));
            written.id = id.filter(|id| *id != usual);
        }
    }
}
