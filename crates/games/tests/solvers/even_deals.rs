//! The maps that Hotseat chooses are even between ordinary players too.

use serde_json::json;

use crate::computers::simulate;
use crate::*;

#[test]
fn of_40_chosen_maps_at_most_2_favour_one_of_two_medium_players() {
    let rules = hotseat_games::find("arena").unwrap();
    let tournament = json!({"rules": "tournament"});
    for options in [
        json!({}),
        json!({"riposte": true}),
        tournament,
        json!({"rules": "tournament", "skills": true}),
    ] {
        let maps = sampled(40);
        let uneven = (0..maps).filter(|&source| {
            let (seed, map) = rules.even_deal(&options, Seed(source)).unwrap();
            assert_eq!(rules.deal(&options, seed).unwrap(), map, "a seed keeps its map");
            let mut on_the_map = options.clone();
            on_the_map["map"] = map;
            let wins = simulate("arena", on_the_map, &["medium", "medium"], 600).wins;
            !(0.3..=0.7).contains(&(wins[0] as f64 / (wins[0] + wins[1]) as f64))
        });
        let uneven = uneven.count() as u64;
        println!("{options}: {uneven} of {maps}");
        assert!(20 * uneven <= maps, "{options}: {uneven} of {maps}");
    }
}

#[test]
fn a_map_is_found_where_none_can_be_even_or_a_game_need_never_end() {
    let rules = hotseat_games::find("arena").unwrap();
    for options in
        [json!({"size": 6, "weapons": 0, "blocked": 9}), json!({"size": 6, "draw_after": "never"})]
    {
        let (seed, map) = rules.even_deal(&options, Seed(1)).unwrap();
        assert_eq!(rules.deal(&options, seed).unwrap(), map);
    }
}
