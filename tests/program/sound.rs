//! Real players that work, fail or hang, and tapes.

use std::fs;

use rustix::process::{Pid, test_kill_process};

use crate::{User, until};

const CALL: &str = "drill poker-phone --level 3 --voice";

fn with_player(script: &str) -> User {
    let user = User::new();
    fs::write(user.file("play.sh"), format!("cd \"$TMPDIR\"\n{script}")).unwrap();
    fs::write(
        user.file("config.toml"),
        format!("sound.player = 'sh {}'", user.file("play.sh").display()),
    )
    .unwrap();
    user
}

fn sound_files(user: &User) -> usize {
    fs::read_dir(user.0.path())
        .unwrap()
        .flatten()
        .filter(|entry| entry.file_name().to_string_lossy().starts_with("cardwit-voice"))
        .count()
}

#[test]
fn pausing_or_leaving_kills_the_player_and_removes_its_file() {
    for key in ["\x1b", "\x03"] {
        let user = with_player(
            "head -c 4 \"$1\" > kind; echo $$ > pid.new; mv pid.new pid; exec sleep 600",
        );
        let mut pty = user.open_after("exec", CALL);
        pty.wait_for("start").press("\r").wait_for("Listen");
        until(|| user.file("pid").exists());
        assert_eq!((fs::read(user.file("kind")).unwrap(), sound_files(&user)), (b"RIFF".into(), 1));
        let player =
            Pid::from_raw(fs::read_to_string(user.file("pid")).unwrap().trim().parse().unwrap())
                .unwrap();
        pty.press(key);
        until(|| test_kill_process(player).is_err() && sound_files(&user) == 0);
    }
}

#[test]
fn a_player_that_fails_or_hangs_is_named_with_its_mend() {
    for (script, told) in
        [("exit 1", "\"sh\" failed. Check"), ("exec sleep 600", "\"sh\" hung. Check")]
    {
        let user = with_player(script);
        user.open_after("exec", "")
            .wait_for("quit")
            .press("\x1b")
            .wait_for("settings")
            .press("st")
            .wait_for(told);
    }
}

#[test]
fn a_tape_has_its_pauses_and_refuses_what_it_cannot_hold() {
    let user = User::new();
    let ms = user.json("worksheet poker-phone --level 4 --rounds 3 --audio tape.wav")["ms"]
        .as_u64()
        .unwrap();
    let tape = hound::WavReader::open(user.file("tape.wav")).unwrap();
    assert_eq!(u64::from(tape.duration()) / 16, ms);
    assert!((3 * 25_000..3 * 40_000).contains(&ms), "{ms}");
    user.is_refused("worksheet sidon-spot --audio no.wav", 2, "needs your eyes");
    user.is_refused("worksheet poker-phone --rounds 400 --audio no.wav", 2, "over two hours");
    assert!(!user.file("no.wav").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_player_that_hangs_gives_way_to_the_next() {
    use std::os::unix::fs::PermissionsExt;
    let user = User::new();
    for (name, script) in [("pw-play", "exec sleep 600"), ("paplay", ": > \"$TMPDIR/played\"")] {
        fs::write(user.file(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(user.file(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut pty = user.open_after("PATH=\"$TMPDIR:$PATH\" exec", "");
    pty.wait_for("quit").press("\x1b").wait_for("settings").press("st");
    until(|| user.file("played").exists());
}
