//! The terminal is always given back.

use rustix::process::{Pid, Signal, kill_process};

use crate::{User, answer};

#[test]
fn a_session_played_from_the_worksheet_is_all_right_and_in_the_export() {
    let user = User::new();
    let mut pty = user.start_drill();
    answer(&mut pty, 0..20);
    assert_eq!(pty.press("q").status(), Some(0));
    assert!(pty.is_restored());
    let sheet = user.json_lines(&format!("worksheet {}", User::DRILL));
    let stored = user.json_lines("export");
    assert_eq!(stored.len(), 20);
    for (dealt, round) in sheet.iter().zip(&stored) {
        assert_eq!(round["correct"], true);
        for field in ["drill", "level", "skills", "question", "answers"] {
            assert_eq!(round[field], dealt[field]);
        }
    }
}

#[test]
fn ctrl_c_and_signals_restore_the_terminal_and_keep_the_rounds() {
    for signal in
        [None, Some(Signal::TERM), Some(Signal::INT), Some(Signal::HUP), Some(Signal::QUIT)]
    {
        let user = User::new();
        let mut pty = user.start_drill();
        answer(&mut pty, 0..2);
        assert!(!pty.is_restored());
        match signal {
            Some(signal) => pty.signal(signal),
            None => pty.press("\x03"),
        };
        assert_eq!(
            (pty.status(), pty.is_restored(), user.rounds_saved()),
            (Some(0), true, 2),
            "{signal:?}"
        );
    }
}

#[test]
fn a_closed_terminal_ends_the_program_even_when_no_signal_says_so() {
    let mut preludes = vec!["exec", "trap '' HUP; exec"];
    // In a session of its own the program gets no SIGHUP at all.
    preludes.extend(cfg!(target_os = "linux").then_some("trap '' HUP; exec setsid --wait"));
    for prelude in preludes {
        let user = User::new();
        let mut pty = user.start_drill_after(prelude);
        answer(&mut pty, 0..1);
        assert_eq!((pty.hang_up().status(), user.rounds_saved()), (Some(0), 1), "{prelude}");
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_to_a_shell_and_resumes_paused() {
    let started_directly = r#"set -m; sh -c 'echo $$ >"$TMPDIR/pid"; exec "$@"' sh"#;
    let started_by_a_script = r#"set -m; sh -c 'echo $$ >"$TMPDIR/pid"; "$@"; true' sh"#;
    let then = "echo back at the shell; read line; fg; echo back again; read line; fg";
    for prelude in [started_directly, started_by_a_script] {
        let user = User::new();
        let mut pty = user.open_after(prelude, &format!("drill {}; {then}", User::DRILL));
        pty.wait_for("start").press("\r").wait_for("round 1/");
        assert!(pty.press("\x1a").wait_for("back at the shell").is_restored());
        pty.press("\r").wait_for("Paused").press("\r");
        answer(&mut pty, 0..1);

        let job = std::fs::read_to_string(user.file("pid")).unwrap().trim().parse().unwrap();
        if prelude == started_directly {
            kill_process(Pid::from_raw(job).unwrap(), Signal::TSTP).unwrap();
        } else {
            pty.press("\x1a");
        }
        assert!(pty.wait_for("back again").is_restored());
        assert_eq!(pty.press("\r").wait_for("Paused").press("\x03").status(), Some(0));
        assert_eq!(user.json("export")["paused"], true);
    }
}

#[test]
fn with_no_shell_to_go_back_to_ctrl_z_only_pauses() {
    for prelude in ["exec", "trap true EXIT;"] {
        let user = User::new();
        let mut pty = user.start_drill_after(prelude);
        pty.press("\x1a").wait_for("Paused").press("\r");
        answer(&mut pty, 0..1);
        assert_eq!(pty.press("\x03").status(), Some(0));
    }
}

#[test]
fn a_huge_paste_answers_nothing_and_freezes_nothing() {
    let user = User::new();
    let mut pty = user.start_drill();
    pty.press(&format!("\x1b[200~{}\x1b[201~\x15", "1 2\r".repeat(250_000)));
    answer(&mut pty, 0..1);
    assert_eq!((pty.press("\x03").status(), user.rounds_saved()), (Some(0), 1));
}

#[test]
fn half_an_escape_sequence_stops_no_clock() {
    let user = User::new();
    let mut pty = user.open_after("exec", "drill sidon-sums --time 1");
    pty.wait_for("start").press("\r").wait_for("left").press("\x1b[200~1").wait_for("summary");
    assert_eq!(pty.signal(Signal::TERM).status(), Some(0));
}

#[test]
fn no_color_keeps_the_selection_visible() {
    let user = User::new();
    let mut pty = user.open_after("NO_COLOR=1 exec", "");
    let chosen =
        pty.wait_for("quit").press("\x1b").wait_for("settings").screen().cell(2, 5).unwrap();
    assert!(chosen.inverse() && chosen.bgcolor() == vt100::Color::Default);
}

#[test]
fn an_unfinished_paste_swallows_neither_later_keys_nor_ctrl_c() {
    let user = User::new();
    let mut pty = user.start_drill();
    pty.press("\x1b[200~77").wait_for("› 77").press("\x15");
    answer(&mut pty, 0..1);
    assert_eq!(pty.press("\x1b[200~1\x03").status(), Some(0));
}

#[test]
fn plain_terminals_get_plain_screens_and_a_dumb_one_a_refusal() {
    let user = User::new();
    for (prelude, felt) in [("TERM=linux", Some(2)), ("TERM=vt100", None), ("LC_ALL=C", Some(22))] {
        let mut pty = user.open_after(&format!("{prelude} exec"), "");
        let screen = pty.wait_for("quit").screen();
        assert!(screen.contents().is_ascii(), "{prelude}");
        assert_eq!(
            screen.cell(2, 5).unwrap().bgcolor(),
            felt.map_or(vt100::Color::Default, vt100::Color::Idx)
        );
    }
    assert_eq!(
        user.open_after("TERM=dumb exec", "").wait_for("cannot show a screen").status(),
        Some(2)
    );
}
