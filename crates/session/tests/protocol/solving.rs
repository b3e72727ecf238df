//! No move waits for a solver.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::sync::mpsc;
use std::time::Duration;

use hotseat_engine::Seed;
use hotseat_session::{SolverWorker, Solvers};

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

/// Solvers that are reached only through JSON, as a browser's are.
#[derive(Default)]
struct Elsewhere {
    answers: Mutex<HashMap<String, String>>,
    unanswered: Mutex<Option<String>>,
}

impl SolverWorker for Elsewhere {
    fn answer_to(&self, question: &str) -> Option<String> {
        let answer = self.answers.lock().unwrap().get(question).cloned();
        *self.unanswered.lock().unwrap() = answer.is_none().then(|| question.to_owned());
        answer
    }

    fn seed(&self) -> Seed {
        Seed(u64::MAX - 1)
    }
}

/// Plays, reviews and practises. Returns every answer, and which commands asked a question.
fn an_evening(worker: Option<Arc<Elsewhere>>) -> (Vec<Value>, BTreeSet<&'static str>) {
    let solver_worker = worker.clone().map(|worker| worker as Arc<dyn SolverWorker>);
    let ids = AtomicU64::new(0);
    let host = Host { clock: Arc::new(|| NOON), solver_worker, ..Host::default() };
    let host = Host { random: Arc::new(move || ids.fetch_add(1, Ordering::Relaxed)), ..host };
    let window = Window::with(host, Arc::new(TempDir::new().unwrap()));
    let (solvers, mut asked) = (Solvers::new(Host::default()), BTreeSet::new());
    let mut call = |command: &'static str, arguments: Value| loop {
        let outcome = window.try_call(command, arguments.clone());
        let Some(question) = worker.as_ref().and_then(|it| it.unanswered.lock().unwrap().take())
        else {
            break outcome.unwrap();
        };
        asked.insert(command);
        let answer = protocol::answer(&solvers, &question).unwrap();
        worker.as_ref().unwrap().answers.lock().unwrap().insert(question, answer);
    };
    let arena = call("start_at", json!({"address": "arena?seed=7&size=6&seats=Ann,expert"}));
    let mut answers = vec![arena["view"].clone()];
    let setup = json!({"game": "pig", "options": {"target": 10}, "names": ["Ann", "Bob"], "real_dice": true});
    let mut state = call("start", json!({"setup": setup}));
    for step in ["roll: 2", "hold", "roll: 6", "hint", "roll: 6"] {
        answers.push(call("outlook", json!({"ticket": state["ticket"]})));
        state = call("attempt", arguments(&state, step))["state"].take();
        answers.push(state["hint_lines"].clone());
    }
    let (id, at) =
        (&state["ticket"]["id"], json!({"kind": "game", "id": state["ticket"]["id"], "moves": 1}));
    let diagram = call("diagram", json!({"id": id, "moves": 1}));
    let asking = json!({
        "id": id, "at": at, "diagram": diagram, "number": 2, "choice": "hold", "filter": {},
        "person": "Ann", "today": 3, "set": {"kind": "daily"}, "kind": {"kind": "daily", "day": 3},
    });
    for command in ["review", "why", "try_again", "analyse", "grade", "find_mistakes", "try_puzzle"]
    {
        answers.push(call(command, asking.clone()));
    }
    answers.push(call("puzzle", asking.clone())["diagram"].take());
    answers.push(call("practice", asking.clone()));
    answers.push(call("statistics", asking.clone())["skill"].take());
    call("history", asking);
    call("attempt", arguments(&state, "rematch"));
    (answers, asked)
}

#[test]
fn solvers_in_another_worker_give_the_same_answers_and_no_list_or_start_of_pig_asks_them() {
    let ((here, _), (elsewhere, asked)) = (an_evening(None), an_evening(Some(Arc::default())));
    // JSON may change a number's last bit.
    let rounded = |answers: Vec<Value>| {
        let text = Value::from(answers).to_string();
        let parts = text.split_inclusive([',', ':', '[']).map(|part| {
            let number = part.trim_end_matches([',', ']', '}']);
            number.parse::<f64>().map_or(part.to_owned(), |it| format!("{it:.9},"))
        });
        parts.collect::<String>()
    };
    assert_eq!(rounded(elsewhere), rounded(here));
    let expected = "analyse attempt find_mistakes grade outlook puzzle review start_at try_again try_puzzle why";
    assert_eq!(Vec::from_iter(asked).join(" "), expected);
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

#[test]
fn a_map_that_was_found_beforehand_is_dealt_once_and_only_under_its_options() {
    let options = json!({"rules": "tournament", "size": 6});
    let begin = |window: &Window, options: &Value| {
        let setup = json!({"game": "arena", "options": options, "names": ["Ann", "Bob"]});
        window.call("start", json!({"setup": setup}))["unsaved"].take()
    };
    let (ready, unready) = (Window::new(), Window::new());
    for _ in 0..3 {
        ready.call("prepare_deal", json!({"game": "arena", "options": options}));
    }
    let first = begin(&ready, &options);
    assert_eq!(first, begin(&unready, &options), "the search was made once");
    assert_eq!(first["dice"]["seed_given"], false);
    assert_ne!(begin(&ready, &options)["deal"], first["deal"]);

    ready.call("prepare_deal", json!({"game": "arena", "options": options}));
    assert_eq!(begin(&ready, &json!({"size": 7}))["deal"].as_array().unwrap().len(), 7);
}
