//! No move waits for a solver.

use std::cell::RefCell;
use std::sync::mpsc;
use std::time::Duration;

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
fn a_solution_is_kept_beside_others_until_they_outgrow_the_memory_bound() {
    let window = Window::new();
    let ask = |state: Value| window.call("outlook", json!({"ticket": state["ticket"]}));
    let has_to_solve_straws = || {
        HOOK.set(Some(Box::new(|| {})));
        ask(window.start("straws", "Ann,Bob,Cy", false));
        HOOK.take().is_none()
    };
    assert!(has_to_solve_straws());
    ask(window.start("pig", "Ann,Bob", false));
    assert!(!has_to_solve_straws());

    // Each of these maps takes about 15 MB.
    let options = json!({"size": 12, "blocked": 0, "any_deal": true});
    let setup = json!({"game": "arena", "options": options, "names": ["Ann", "Bob"]});
    (0..4).for_each(|_| drop(ask(window.call("start", json!({"setup": setup})))));
    assert!(has_to_solve_straws());
}
