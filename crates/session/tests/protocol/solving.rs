//! No move waits for a solver.

use std::cell::RefCell;
use std::sync::mpsc;

use crate::*;

thread_local! {
    static HOOK: RefCell<Option<Box<dyn FnOnce()>>> = RefCell::default();
}

/// Straws' solver calls this as it begins.
pub fn run_hook() {
    if let Some(hook) = HOOK.take() {
        hook();
    }
}

/// Runs `command`, and makes the move `meanwhile` from another thread while it is solving.
fn while_solving<T>(
    window: &Window,
    state: &Value,
    meanwhile: &'static str,
    command: impl FnOnce() -> T,
) -> T {
    let (window, state) = (window.clone(), state.clone());
    let (report, outcome) = mpsc::channel();
    HOOK.set(Some(Box::new(move || {
        let (sender, answer) = mpsc::channel();
        std::thread::spawn(move || sender.send(window.try_act(&state, meanwhile).is_ok()));
        report.send(answer.recv_timeout(Duration::from_secs(60))).unwrap();
    })));
    let answer = command();
    assert_eq!(outcome.try_recv(), Ok(Ok(true)), "the move was to be made during the solve");
    answer
}

#[test]
fn a_move_overtakes_a_hint_which_then_marks_nobody() {
    let window = Window::new();
    let state = window.start("straws", "Ann,Bob,Cy", false);
    let hint = while_solving(&window, &state, "take", || window.try_act(&state, "hint"));
    assert_eq!(hint.unwrap_err()["kind"], "stale");
    let players = &window.call("history", json!({"filter": {}}))["entries"][0]["players"];
    assert!((0..3).all(|seat| players[seat]["assisted"] == false));
}

#[test]
fn a_move_that_crosses_a_hint_s_answer_still_counts() {
    let window = Window::new();
    let state = window.start("straws", "Ann,Bob,Cy", false);
    window.act(&state, "hint");
    assert_eq!(window.act(&state, "take")["turn"], 2);
    assert_eq!(window.try_act(&state, "take").unwrap_err()["kind"], "stale");
}

#[test]
fn an_undo_overtakes_the_computer_s_move() {
    let window = Window::new();
    let state = window.act(&window.start("straws", "Ann,hard,hard", false), "take");
    let late = while_solving(&window, &state, "undo", || window.try_act(&state, "computer"));
    assert_eq!(late.unwrap_err()["kind"], "stale");
    assert_eq!(window.call("history", json!({"filter": {}}))["entries"][0]["moves"], 0);
}

#[test]
fn a_move_is_made_while_the_meter_a_review_or_the_grading_solves() {
    for command in ["outlook", "review", "try_again", "grade"] {
        let window = Window::new();
        let mut finished = window.start("straws", "Ann,Bob,Cy", true);
        for _ in 0..4 {
            finished = window.act(&finished, "roll: 6");
        }
        let state = window.start("straws", "Ann,Bob,Cy", false);
        let id = &finished["ticket"]["id"];
        let arguments = json!({"ticket": state["ticket"], "id": id, "number": 1, "choice": "take"});
        while_solving(&window, &state, "take", || window.call(command, arguments));
    }
}

#[test]
fn a_question_about_another_game_does_not_evict_a_solution() {
    let window = Window::new();
    let ask = |game, seats| {
        window.call("outlook", json!({"ticket": window.start(game, seats, false)["ticket"]}))
    };
    ask("straws", "Ann,Bob,Cy");
    ask("pig", "Ann,Bob");
    HOOK.set(Some(Box::new(|| {})));
    ask("straws", "Ann,Bob,Cy");
    assert!(HOOK.take().is_some(), "it was solved again");
}
