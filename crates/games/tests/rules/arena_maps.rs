//! Deals and map files.

use std::collections::HashSet;

use hotseat_games::arena::Map;
use serde_json::{Value, json};

use crate::*;

/// Checks a deal from its text alone, sharing no code with the dealer.
fn check_deal(
    seed: u64,
    options: Value,
    side: usize,
    blocked: usize,
    weapons: &str,
) -> Vec<String> {
    let game = try_begin("arena", options, 2, Dice::seeded(Seed(seed))).unwrap();
    let rows: Vec<String> = serde_json::from_value(game.record().deal.clone()).unwrap();
    let at = |(row, column): (i32, i32)| {
        rows.get(row as usize).and_then(|r| r.as_bytes().get(column as usize)).map_or(b'#', |&b| b)
    };
    let cells =
        || (0..side as i32).flat_map(|row| (0..side as i32).map(move |column| (row, column)));
    let find = |symbol| cells().find(|&cell| at(cell) == symbol).unwrap();
    let ways = [(0, 1), (0, -1), (1, 0), (-1, 0)];

    assert!(rows.len() == side && rows.iter().all(|row| row.len() == side));
    let mut symbols: Vec<_> = cells().map(at).filter(|&symbol| symbol != b'.').collect();
    symbols.sort();
    assert_eq!(symbols, format!("{}12{weapons}", "#".repeat(blocked)).as_bytes(), "{rows:?}");

    let (one, two) = (find(b'1'), find(b'2'));
    assert!((one.0 - two.0).abs() > 1 || (one.1 - two.1).abs() > 1, "touching: {rows:?}");
    for (down, right) in ways {
        let path = (1..=3).map(|n| (one.0 + n * down, one.1 + n * right));
        for cell in path.take_while(|&cell| at(cell) != b'#') {
            assert!((cell.0 - two.0).abs() + (cell.1 - two.1).abs() > 1, "first move: {rows:?}");
        }
    }

    let (mut reached, mut frontier) = (HashSet::new(), vec![one]);
    while let Some(cell) = frontier.pop() {
        if at(cell) != b'#' && reached.insert(cell) {
            frontier.extend(ways.map(|(down, right)| (cell.0 + down, cell.1 + right)));
        }
    }
    assert_eq!(reached.len(), side * side - blocked, "walled in: {rows:?}");
    rows
}

#[test]
fn ten_thousand_deals_meet_the_conditions_and_all_differ() {
    let deal = |seed| check_deal(seed, json!({"any_deal": true}), 10, 12, "abcd");
    assert_eq!((0..10_000).map(deal).collect::<HashSet<_>>().len(), 10_000);
}

#[test]
fn so_do_deals_at_the_ends_of_the_ranges() {
    for seed in 0..200 {
        check_deal(seed, json!({"any_deal": true, "size": 6, "blocked": 9}), 6, 9, "abcd");
        check_deal(
            seed,
            json!({"any_deal": true, "size": 12, "blocked": 36, "weapons": 2}),
            12,
            36,
            "cd",
        );
        check_deal(seed, json!({"any_deal": true, "size": 7, "weapons": 0}), 7, 5, "");
    }
}

#[test]
fn a_rematch_deals_again_unless_the_map_was_given() {
    let dealt = begin("arena", Value::Null, 2, "");
    let given = begin("arena", json!({"map": dealt.record().deal}), 2, "");
    let next = |game: &Match| {
        game.rematch("next".into(), Seed(2), hotseat_engine::Rules::deal)
            .unwrap()
            .record()
            .deal
            .clone()
    };
    assert_ne!(next(&dealt), dealt.record().deal);
    assert_eq!(next(&given), dealt.record().deal);
}

#[test]
fn spaces_blank_lines_and_capitals_make_no_difference() {
    let loose = "\r\n\r\n1 . . . . . .  \r\n.\tA.#...\r\n..O....\r.......\n.......\n.....2.\n\n";
    let rows = loose.parse::<Map>().unwrap().rows();
    assert_eq!(rows, ["1......", ".a.#...", "..o....", ".......", ".......", ".....2."]);
}

#[test]
fn a_bad_map_names_its_row_and_column() {
    for (map, cause) in [
        ("1..... .....2", "a map has 6 to 12 rows, and this one has 2"),
        (
            "1.... ..... ..... ..... ..... ....2",
            "row 1: a row has 6 to 12 columns, and this one has 5",
        ),
        ("1..... ...... .... ...... ...... .....2", "row 3, column 5 (e3): this row has 4 cells"),
        ("1..... ..x... ...... ...... ...... .....2", "row 2, column 3 (c2): 'x' is none of"),
        ("1a.... ...... ...A.. ...... ...... .....2", "row 3, column 4 (d3): 'A' is already at b1"),
        ("1..... ...... ...... ...... ...... ......", "player 2 is not on the map"),
        ("1..... .2.... ...... ...... ...... ......", "row 2, column 2 (b2): player 2 touches"),
        ("1...#. .....# ...... ...... ...... .....2", "row 1, column 6 (f1): blocked cells cut"),
    ] {
        let error = map.replace(' ', "\n").parse::<Map>().unwrap_err().to_string();
        assert!(error.starts_with(cause), "{error}");
    }
}
