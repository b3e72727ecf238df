//! `share`, and links in place of files.

use serde_json::json;

use crate::*;

#[test]
fn a_game_goes_to_another_computer_by_its_code_and_comes_back_further_on() {
    let (home, other) = (Home::new(), Home::new());
    let id = home.play("yahtzee --seats Аня,Bob", "\nchance\n");
    let code = home.run(&format!("share {id}"), "").out;
    assert!(code.starts_with("hotseat1:") && code.lines().count() == 1, "{code}");
    let link = format!("https://games.example/#{}.", code.trim());

    assert_eq!(other.json(&format!("replay {link}"), "")["id"], id.as_str());
    assert_eq!(other.run(&format!("review {}", code.trim()), "").err, "");
    assert_eq!(other.json("history", ""), json!([]));

    assert_eq!(other.run(&format!("import {link}"), "").out.trim(), id);
    other.run("resume", "\nchance\n");
    home.run(&format!("import {}", other.run(&format!("share {id}"), "").out.trim()), "");
    assert!(home.moves(&id).iter().filter(|it| *it == "score chance").count() == 2);
    assert_eq!(home.ids(""), [id]);
    assert!(home.run("history", "").out.contains("(dice given)"));
}

#[test]
fn a_link_that_is_cut_short_is_refused_and_a_file_of_that_name_is_still_a_file() {
    let home = Home::new();
    let id = home.play("pig --dice 5", "roll\n");
    let cut = &home.run(&format!("share {id}"), "").out[..40];
    let refused = home.run(&format!("import {cut}"), "");
    assert_eq!((refused.code, refused.out.as_str()), (Some(1), ""));
    assert!(refused.err.contains("the link is cut short"), "{}", refused.err);

    if cfg!(unix) {
        home.write(cut, home.export(&id));
        assert_eq!(home.run(&format!("import {cut}"), "").out.trim(), id);
    }
}
