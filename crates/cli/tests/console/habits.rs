//! What any command-line program is expected to do.

use crate::*;

#[test]
fn help_has_examples_and_version_has_the_number() {
    assert!(run("--help", "").out.contains("Examples:\n  hotseat-cli yahtzee"));
    for game in hotseat_games::GAMES {
        assert!(run(&format!("{} --help", game.id), "").out.contains("What to type:"));
    }
    assert_eq!(run("--version", "").out.trim(), concat!("hotseat-cli ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_wrong_call_exits_with_2_and_prints_only_an_error() {
    for args in ["", "chess", "pig --target 5", "pig --seats A,a", "arena --map m --size 6"] {
        let run = run(args, "");
        assert!(
            run.code == Some(2) && run.out.is_empty() && !run.err.is_empty(),
            "{args}: {run:?}"
        );
    }
}

#[test]
fn completions_and_man_pages_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(run(&format!("completions {shell}"), "").out.contains("head-start"), "{shell}");
    }
    assert!(run("man", "").out.contains(".TH hotseat-cli 1"));
    let home = Home::new();
    home.run("man --dir pages", "");
    let page = std::fs::read_to_string(home.path("pages/hotseat-cli-pig.1")).unwrap();
    assert!(page.contains(r"head\-start"));
}

#[test]
fn the_window_gets_completions_and_a_man_page_of_its_own() {
    assert!(run("man --window", "").out.contains(".TH hotseat 1"));
    let script = run("completions fish --window", "").out;
    assert!(script.contains("complete -c hotseat ") && script.contains("head-start"));
    assert!(!script.contains("json"));
}

#[test]
fn a_closed_pipe_is_a_clean_exit() {
    let home = Home::new();
    let mut child = home.piped("pig").spawn().unwrap();
    drop(child.stdout.take());
    _ = child.stdin.as_mut().unwrap().write_all(b"show\nshow\n");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_pipe_gets_no_colour_even_when_it_is_forced() {
    let output =
        Home::new().command("arena").env("CLICOLOR_FORCE", "1").stdin(Stdio::null()).output();
    let out = output.unwrap().stdout;
    assert!(!out.is_empty() && !out.contains(&0x1b));
}
