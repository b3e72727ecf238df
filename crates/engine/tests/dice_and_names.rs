//! The seeded streams, and what counts as a name.
#![cfg(test)]

use hotseat_engine::{Error, Name, Seat, Seed};

fn pips(seed: u64, seat: Seat, first: usize, count: usize) -> Vec<u16> {
    Seed(seed).faces(seat, first).take(count).map(|face| face.pips()).collect()
}

/// Saved games are replayed against these sequences, so they can never change.
#[test]
fn the_sequences_are_pinned() {
    assert_eq!(pips(1, Seat::FIRST, 0, 12), [2, 3, 3, 6, 2, 5, 6, 5, 1, 4, 3, 4]);
    assert_eq!(pips(1, Seat::SECOND, 0, 12), [1, 6, 6, 6, 5, 6, 1, 1, 5, 2, 6, 5]);
    assert_eq!(pips(u64::MAX, Seat::FIRST, 1000, 12), [6, 1, 5, 1, 5, 5, 3, 6, 4, 4, 6, 5]);
}

#[test]
fn a_face_depends_only_on_the_seed_the_seat_and_its_number() {
    let stream = pips(7, Seat::FIRST, 0, 200);
    for (first, &face) in stream.iter().enumerate() {
        assert_eq!(pips(7, Seat::FIRST, first, 1), [face]);
    }
}

fn chi_squared(counts: &[f64]) -> f64 {
    let expected = counts.iter().sum::<f64>() / counts.len() as f64;
    counts.iter().map(|count| (count - expected).powi(2) / expected).sum()
}

#[test]
fn sixty_thousand_rolls_are_uniform_singly_and_in_pairs() {
    for seed in 0..5 {
        let faces: Vec<_> = Seed(seed).faces(Seat::FIRST, 0).take(60_000).collect();
        let (mut singles, mut pairs) = ([0.0; 6], [0.0; 36]);
        faces.iter().for_each(|face| singles[face.index()] += 1.0);
        faces.chunks(2).for_each(|pair| pairs[6 * pair[0].index() + pair[1].index()] += 1.0);
        // The 99.9th percentiles for 5 and 35 degrees of freedom.
        assert!(chi_squared(&singles) < 20.52, "seed {seed}: {singles:?}");
        assert!(chi_squared(&pairs) < 66.62, "seed {seed}: {pairs:?}");
    }
}

fn name(text: &str) -> Result<Name, Error> {
    Name::new(text, Seat::FIRST)
}

#[test]
fn a_name_of_any_script_stays_as_typed() {
    for text in ["<b>Ann</b>", "=1+1", "Zoë", "Аня", "李雷", "محمد", "👨‍👩‍👧", &"W".repeat(40)]
    {
        assert_eq!(name(text).unwrap().as_str(), text);
    }
}

#[test]
fn a_name_has_up_to_forty_characters_as_a_reader_counts_them() {
    assert!(name(&"e\u{301}".repeat(40)).is_ok());
    let too_long = Err(Error::LongName { seat: Seat::FIRST, max: 40 });
    assert_eq!(name(&"я".repeat(41)), too_long);
    assert_eq!(name(&format!("e{}", "\u{301}".repeat(5000))), too_long);
}

#[test]
fn a_name_is_not_blank_and_cannot_steer_a_display() {
    for text in ["", "  ", "\u{200b}"] {
        assert_eq!(name(text), Err(Error::EmptyName { seat: Seat::FIRST }));
    }
    for text in ["A\u{1b}[2J", "A\nB", "A\u{202e}B", "A\u{9b}B"] {
        assert_eq!(name(text), Err(Error::UnprintableName { seat: Seat::FIRST }));
    }
}

#[test]
fn case_spacing_and_composition_make_no_new_person() {
    for (one, other) in [("Ann", "ann "), ("Zoë", "ZOE\u{308}"), ("Mary  Lou", "mary lou")] {
        assert_eq!(name(one).unwrap().key(), name(other).unwrap().key());
    }
    assert_ne!(name("Zoë").unwrap().key(), name("Zoe").unwrap().key());
}
