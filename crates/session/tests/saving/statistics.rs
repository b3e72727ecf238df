//! How results and faces are counted.

use hotseat_engine::Seat;

use super::*;

/// Three-box Yahtzee with real dice, in which each seat scores its number of ones and no more.
fn yahtzee(id: &str, names: &str, ones: &[usize]) -> Match {
    let dice = Dice { real: true, ..seeded(1) };
    let mut game = begin(id, "yahtzee", json!({"rules": "three"}), names, dice);
    for score_box in ["ones", "twos", "threes"] {
        for &ones in ones {
            let faces = "1".repeat(ones) + &"6".repeat(5 - ones);
            game.play("roll", &Face::parse_all(&faces).unwrap()).unwrap();
            game.play(&format!("score {score_box}"), &[]).unwrap();
        }
    }
    game
}

fn statistics(session: &mut Session) -> Value {
    serde_json::to_value(session.library().statistics(ALL_TIME).unwrap().0).unwrap()
}

fn counts(session: &mut Session) -> [u32; 6] {
    session.library().statistics(ALL_TIME).unwrap().0.dice.counts
}

#[test]
fn a_result_counts_only_while_the_game_is_finished() {
    let mut session = Session::in_memory();
    run(&mut session, pig("a", "Bob,Ann"), "roll roll roll");
    let won = statistics(&mut session);
    let mut meeting = json!({"game": "pig", "names": ["Ann", "Bob"], "wins": [0, 1], "draws": 0});
    meeting["by_variant"] = json!([{"variant": null, "wins": [0, 1], "draws": 0}]);
    assert_eq!((&won["head_to_head"], &won["scores"]), (&json!([meeting]), &json!([])));
    play(&mut session, "undo");
    assert_eq!(statistics(&mut session)["players"], json!([]));
    play(&mut session, "redo");
    assert_eq!(statistics(&mut session), won);
}

#[test]
fn a_shared_win_is_a_win_each_and_pairs_are_compared_by_score() {
    let mut session = Session::in_memory();
    session.library().import(yahtzee("a", "Ann,Bob,Cy,Di", &[4, 4, 1, 2])).unwrap();
    let all = session.library().statistics(ALL_TIME).unwrap().0;
    let wins: Vec<_> = all.players.iter().map(|player| player.games[0].wins).collect();
    assert_eq!(wins, [1, 1, 0, 0]);
    let meetings: Vec<_> = all.head_to_head.iter().map(|pair| (pair.wins, pair.draws)).collect();
    let won = ([1, 0], 0);
    assert_eq!(meetings, [([0, 0], 1), won, won, won, won, ([0, 1], 0)]);
}

#[test]
fn a_drawn_arena_is_a_draw_for_both() {
    let mut played = (0..50).map(|seed| {
        let mut session = Session::in_memory();
        let options = json!({"draw_after": 10, "size": 12});
        session.open_game(begin("a", "arena", options, "Ann,Bob", seeded(seed))).unwrap();
        wander(&mut session, 100);
        session
    });
    let is_drawn =
        |session: &Session| session.game().unwrap().position().turn().winners() == Some(&[]);
    let mut session = played.find(is_drawn).unwrap();
    let all = statistics(&mut session);
    let results = json!([{
        "game": "arena", "played": 1, "wins": 0, "draws": 1,
        "by_variant": [{"variant": null, "played": 1, "wins": 0, "draws": 1, "alone": 0}],
    }]);
    assert_eq!(
        (&all["players"][1]["games"], &all["head_to_head"][0]["draws"]),
        (&results, &json!(1))
    );
}

#[test]
fn solitaire_is_no_win_and_a_marked_result_is_no_best() {
    let mut session = Session::in_memory();
    let marked = |id, mark: fn(&mut Record)| {
        let mut record = yahtzee(id, "Ann", &[4]).record().clone();
        mark(&mut record);
        hotseat_games::replay(record).unwrap()
    };
    session.library().import(marked("a", |record| record.players[0].assisted = true)).unwrap();
    session.library().import(marked("b", |record| record.dice.seed_given = true)).unwrap();
    assert_eq!(session.library().statistics(ALL_TIME).unwrap().0.scores[0].best, None);

    session.library().import(yahtzee("c", "Ann", &[1])).unwrap();
    let all = statistics(&mut session);
    let results = json!([{
        "game": "yahtzee", "played": 3, "wins": 0, "draws": 0,
        "by_variant": [{"variant": null, "played": 3, "wins": 0, "draws": 0, "alone": 3}],
    }]);
    assert_eq!(all["players"][0]["games"], results);
    let scores = json!([{
        "name": "Ann", "game": "yahtzee", "variant": "three",
        "played": 3, "mean": 3.0, "best": 1, "marked": 2,
    }]);
    assert_eq!(all["scores"], scores);
}

fn first_faces(seed: u64, count: usize) -> [u32; 6] {
    let mut counts = [0; 6];
    Seed(seed).faces(Seat::FIRST, 0).take(count).for_each(|face| counts[face.index()] += 1);
    counts
}

#[test]
fn only_faces_from_a_seed_that_the_app_chose_count() {
    let mut session = Session::in_memory();
    session.library().import(yahtzee("real", "Ann", &[4])).unwrap();
    let given = Dice { seed_given: true, ..seeded(5) };
    run(&mut session, begin("given", "yahtzee", Value::Null, "Ann", given), "roll");
    assert_eq!(counts(&mut session), [0; 6]);
    run(&mut session, begin("listed", "yahtzee", Value::Null, "Ann", listed("6 6 6")), "roll");
    assert_eq!(counts(&mut session), first_faces(1, 2));
}

#[test]
fn no_face_counts_twice_through_an_undo_a_fork_or_an_import() {
    let folder = Folder::new();
    let (mut session, mut other) = (folder.open(), folder.open());
    let game = |id| begin(id, "yahtzee", Value::Null, "Ann", seeded(3));
    run(&mut session, game("a"), "roll undo roll");
    assert_eq!(counts(&mut session), first_faces(3, 5));

    other.resume(None).unwrap();
    session.act(choice("roll D1 D2 D3")).unwrap();
    other.act(choice("roll D1 D2")).unwrap();
    other.library().import(after(game("b"), "roll")).unwrap();
    assert_eq!((ids(&mut session).len(), counts(&mut session)), (3, first_faces(3, 8)));

    play(&mut session, "undo");
    session.act(choice("score chance")).unwrap();
    assert_eq!(counts(&mut session), first_faces(3, 8), "a roll that was taken back was rolled");
}
