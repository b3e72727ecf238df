//! Commands, revisions and launch flags.
#![cfg(test)]

use clap::Command;
use hotseat_session::launch::{self, LaunchError};
use hotseat_session::{Action, Error, NewGame, Session, Snapshot, Ticket};
use serde_json::json;

fn launched(line: &str) -> Result<NewGame, LaunchError> {
    let command = Command::new("hotseat").no_binary_name(true).subcommands(launch::commands());
    let matches = command
        .try_get_matches_from(line.split(' '))
        .map_err(|error| LaunchError::WrongCall(error.to_string()))?;
    let (game, flags) = matches.subcommand().unwrap();
    launch::new_game(game, flags, std::path::Path::new(""))
}

fn started(line: &str) -> (Session, Snapshot) {
    let mut session = Session::in_memory();
    let snapshot = session.start(launched(line).unwrap()).unwrap();
    (session, snapshot)
}

fn play(choice: &str) -> Action {
    Action::Play { choice: choice.into(), faces: Vec::new() }
}

#[test]
fn a_command_for_an_earlier_revision_is_stale_even_after_an_undo() {
    let (mut session, opening) = started("pig --dice 5,3");
    session.game_at(&opening.ticket).unwrap();
    let rolled = session.act(play("roll")).unwrap();
    assert_eq!(session.game_at(&opening.ticket).err(), Some(Error::Stale));

    session.game_at(&rolled.ticket).unwrap();
    let undone = session.act(Action::Undo).unwrap();
    assert!(undone.ticket.revision > rolled.ticket.revision);
    assert_eq!(session.game_at(&opening.ticket).err(), Some(Error::Stale));
    assert_eq!(session.snapshot().unwrap().view, opening.view);
}

#[test]
fn a_command_for_another_game_is_stale() {
    let (session, opening) = started("pig");
    let ticket = Ticket { id: "another".into(), ..opening.ticket };
    assert_eq!(session.game_at(&ticket).err(), Some(Error::Stale));
}

#[test]
fn an_illegal_command_is_a_typed_error_and_changes_nothing() {
    let (mut session, opening) = started("pig");
    session.game_at(&opening.ticket).unwrap();
    let error = session.act(play("hold")).unwrap_err();
    let error = serde_json::to_value(error).unwrap();
    assert_eq!(
        (&error["kind"], &error["reason"]["kind"]),
        (&json!("refused"), &json!("nothing-to-hold"))
    );
    assert_eq!(session.snapshot(), Some(opening));
}

#[test]
fn a_refused_set_up_leaves_the_running_game() {
    let (mut session, opening) = started("pig");
    assert!(session.start(NewGame { game: "chess".into(), ..NewGame::default() }).is_err());
    assert_eq!(session.snapshot(), Some(opening));
}

#[test]
fn an_answer_carries_only_the_part_of_the_log_that_changed() {
    let (mut session, _) = started("pig --dice 5,3");
    session.act(play("roll")).unwrap();
    let second = session.act(play("roll")).unwrap();
    assert_eq!((second.log_from, second.log.len()), (1, 1));
    let undone = session.act(Action::Undo).unwrap();
    assert_eq!((undone.log_from, undone.log.len()), (1, 0));
    assert_eq!(undone.redo.as_ref(), second.log.first());
    let rematch = session.act(Action::Rematch).unwrap();
    assert_eq!((rematch.log_from, rematch.log.len(), rematch.redo), (0, 0, None));
}

#[test]
fn flags_set_the_options_and_the_seats() {
    let new = launched("arena --size 6 --draw-after never --riposte --seats Ann,Аня").unwrap();
    assert_eq!(new.options, json!({"size": 6, "draw_after": "never", "riposte": true}));
    assert_eq!(new.names, ["Ann", "Аня"]);
    assert_eq!(launched("yahtzee").unwrap().names, ["Player 1"]);
    assert_eq!(launched("yahtzee --players 3").unwrap().names[2], "Player 3");
}

#[test]
fn a_wrong_call_names_its_cause() {
    for (line, cause) in [
        ("pig --target 9", "target must be from 10 to 200"),
        ("pig --target -5", "target must be from 10 to 200"),
        ("pig --target 99999999999999999999999", "target must be from 10 to 200"),
        ("pig --target 50 --head-start 26", "head-start must be from 0 to 25"),
        ("arena --size 13", "size must be from 6 to 12"),
        ("arena --size 6 --blocked 10", "blocked must be from 0 to 9"),
        ("arena --weapons 5", "weapons must be from 0 to 4"),
        ("arena --draw-after 9", "draw-after must be from 10 to 200"),
        ("pig --dice 5,7", "\"7\" is not a face"),
        ("pig --dice 5,12", "\"12\" is not a face"),
        ("pig --seed -1", "a seed is from 0 to 18446744073709551615"),
        ("pig --seats Ann", "the number of players must be from 2 to 6"),
        ("pig --seats Ann,", "the name in seat 2 is empty"),
        ("pig --seats Ann,ANN", "the name in seat 2 repeats the one in seat 1"),
        ("yahtzee --players 7", "1..=6"),
        ("yahtzee --players 3 --seats Ann,Bob", "--players is 3, but --seats names 2"),
    ] {
        let error = launched(line).unwrap_err();
        assert!(error.to_string().contains(cause), "{line}: {error}");
        assert_eq!(error.exit_code(), 2, "{line}");
    }
}

#[test]
fn a_move_that_the_computer_has_chosen_is_not_made_in_a_later_position() {
    let (mut session, _) = started("pig --seats expert,Bob --dice 5,3");
    assert_eq!(session.computer_move().as_deref(), Some("roll"));
    assert_eq!(session.act(Action::Computer { faces: Vec::new() }).unwrap().log.len(), 1);

    assert_eq!(session.computer_move().as_deref(), Some("roll"));
    session.start(launched("pig --seats Ann,Bob").unwrap()).unwrap();
    assert_eq!(session.act(Action::Computer { faces: Vec::new() }), Err(Error::Stale));
}
