//! Links as a format: their length, their fixtures, and what messages make of them.
#![cfg(test)]

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use hotseat_engine::{Dice, Face, Match, Seed, Setup};
use hotseat_session::links::Shared;
use hotseat_session::{LinkError, record_file};
use serde_json::{Value, json};

/// Written by version 1 and never to be rewritten: every later version must open them.
const GAME: &str = include_str!("links/1/game.txt");
const POSITION: &str = include_str!("links/1/position.txt");
const PUZZLE: &str = include_str!("links/1/puzzle.txt");
const CARD: &str = include_str!("links/1/card.txt");
/// What [`GAME`] holds.
const RECORD: &str = include_str!("records/1/yahtzee.hotseat");

fn opened(message: &str) -> Result<Value, LinkError> {
    Ok(match Shared::unpack(message)? {
        Shared::Game(game) => json!({"game": game.record()}),
        Shared::Position(diagram) => json!({"position": diagram}),
        Shared::Puzzle(diagram) => json!({"puzzle": diagram}),
        Shared::Card(card) => json!({"card": card}),
    })
}

/// Packs any text as the docs say, but without the dictionary.
fn code_of(text: &[u8]) -> String {
    let mut crc = flate2::Crc::new();
    crc.update(text);
    let mut bytes = crc.sum().to_be_bytes().to_vec();
    flate2::bufread::DeflateEncoder::new(text, <_>::default()).read_to_end(&mut bytes).unwrap();
    bytes.resize(bytes.len().next_multiple_of(3), 0);
    format!("hotseat1:{}", BASE64.encode(bytes))
}

#[test]
fn the_links_of_version_1_open_as_what_they_were() {
    let record = record_file::parse(RECORD).unwrap();
    assert_eq!(opened(GAME).unwrap(), json!({"game": record.record()}));
    let layout = json!({"scores": [41, 49], "seat": 1, "turn_total": 22});
    assert_eq!(opened(POSITION).unwrap()["position"]["layout"], layout);
    assert_eq!(opened(PUZZLE).unwrap()["puzzle"]["layout"], layout);
    let with_card = record_file::parse(include_str!("records/7/card.hotseat")).unwrap();
    assert_eq!(opened(CARD).unwrap()["card"], with_card.record().options["rules"]);
}

/// Every turn takes all three rolls, of any dice, which is the most that a game can have to say.
fn longest_yahtzee(seed: u64, real: bool) -> Match {
    let (names, levels) = (vec!["Александра".into(), "Mohammed".into()], Vec::new());
    let dice = Dice { real, ..Dice::seeded(Seed(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15))) };
    let mut faces = Seed(seed).faces(hotseat_engine::Seat::FIRST, 0);
    let setup = Setup { options: Value::Null, names, levels, dice };
    let rules = hotseat_games::find("yahtzee").unwrap();
    let mut game = Match::new(rules, "k3v9x2m7qa4d".into(), setup).unwrap();
    while game.position().turn().seat().is_some() {
        let mut moves = game.position().moves();
        if moves.iter().any(|it| it.starts_with("roll")) {
            moves.retain(|it| it.starts_with("roll"));
        }
        let any = faces.by_ref().take(4).fold(0, |sum, face| 6 * sum + face.index());
        let choice = &moves[any % moves.len()];
        let typed: Vec<Face> = faces.by_ref().take(game.faces_to_type(choice).unwrap()).collect();
        game.play(choice, &typed).unwrap();
    }
    let mut record = json!(game.record());
    record["players"][0]["person"] = json!("96bca383b55a6276");
    record["players"][1]["person"] = json!("35b073f13e4a33cc");
    let mut game = hotseat_games::replay(serde_json::from_value(record).unwrap()).unwrap();
    game.set_date(1_798_710_774_264);
    game
}

#[test]
fn a_whole_game_of_yahtzee_for_two_takes_under_a_thousand_characters() {
    const SITE: &str = "https://a-family-name.github.io/hotseat/#";
    for seed in 0..100 {
        let game = longest_yahtzee(seed, seed % 2 == 0);
        assert_eq!(game.record().moves.len(), 2 * 13 * 4);
        let link = format!("{SITE}{}", Shared::Game(game.clone().into()).pack().unwrap());
        assert!(link.len() < 1000, "{} characters with seed {seed}", link.len());
        assert_eq!(Shared::game_in(&link).unwrap().record(), game.record());
    }
}

#[test]
fn a_link_opens_whatever_a_message_has_put_around_it_or_into_it() {
    let link = format!("https://games.example/hotseat/#{}", GAME.trim());
    let wrapped = |width, between: &str| {
        Vec::from_iter(link.as_bytes().chunks(width).map(String::from_utf8_lossy)).join(between)
    };
    let mut messages = vec![
        format!("{link}."),
        format!("Look at my hotseat game ({link}), and beat it! #yahtzee"),
        format!("<{link}>"),
        format!("“{link}”…"),
        link.replace(':', "%3A").replace('#', "%23"),
    ];
    for between in ["\n", "\r\n", "\n> ", "=\r\n", " ", "%20", "%0D%0A", "\u{200b}", "\u{ad}"] {
        messages.extend([34, 39, 72].map(|width| wrapped(width, between)));
    }
    for message in messages {
        assert_eq!(opened(&message), opened(GAME), "{message}");
    }
}

#[test]
fn a_link_that_is_cut_or_changed_never_opens_as_something_else() {
    for code in [GAME, POSITION, CARD].map(str::trim) {
        let (whole, start) = (opened(code), "hotseat1:".len());
        let mut refused = 0;
        for at in start..code.len() {
            let (head, tail) = (&code[..at], &code[at + 1..]);
            let changed = ["", "A", "q", "7", "_", "zz"].map(|new| format!("{head}{new}{tail}"));
            for damaged in changed.into_iter().chain([head.into(), format!("{head}… see you")]) {
                let answer = opened(&damaged);
                assert!(answer == whole || answer == Err(LinkError::Broken), "{damaged}");
                refused += usize::from(answer.is_err());
            }
        }
        assert!(refused > 7 * (code.len() - start - 8));
    }
}

#[test]
fn what_is_no_link_or_is_too_new_is_called_so() {
    for text in ["", "hotseat", "https://games.example/#history", "hotseat:abc"] {
        assert_eq!(opened(text), Err(LinkError::NotALink), "{text}");
    }
    let newer_record = RECORD.replace("\"version\": 1", "\"version\": 99");
    let newer =
        [format!("game\n{newer_record}"), "night\n{}".into()].map(|it| code_of(it.as_bytes()));
    for code in newer.into_iter().chain([GAME.replace("hotseat1", "hotseat2")]) {
        assert_eq!(opened(&code), Err(LinkError::NewerVersion));
    }
}

#[test]
fn a_link_is_held_to_the_limits_and_the_rules_of_a_record() {
    let past_limits = [
        code_of(format!("game\n{}", " ".repeat(20 << 20)).as_bytes()),
        code_of(format!("card\n{}", " ".repeat(65 << 10)).as_bytes()),
        format!("{GAME}{}", "A".repeat(1 << 20)),
    ];
    for code in past_limits {
        assert_eq!(opened(&code), Err(LinkError::TooLarge));
    }
    let cheated = RECORD.replacen("\"roll: ", "\"roll: 6 ", 1);
    let refusal = opened(&code_of(format!("game\n{cheated}").as_bytes())).unwrap_err();
    assert!(refusal.to_string().starts_with("move 1"), "{refusal}");
}
