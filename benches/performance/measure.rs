//! Each published figure, measured from outside the program.

use std::fs;
use std::fs::File;
use std::io::BufWriter;
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use itertools::Itertools;
use serde_json::Value;

use crate::pty::Pty;
use crate::{CARDWIT, cardwit, simulate};

const SIZES: [usize; 3] = [0, 300_000, 1_000_000];
const DRILL: &[&str] = &["drill", "sidon-sums", "--level", "3", "--rounds", "50"];
const SETTLE: Duration = Duration::from_millis(100);

pub fn ms(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let values = values.into_iter().sorted_by(f64::total_cmp).collect_vec();
    values[values.len() / 2]
}

/// Subjects take turns, so that the machine's moods fall on all alike.
pub fn compare<T>(what: &str, runs: usize, subjects: &[T], measure: impl Fn(&T) -> f64) {
    let table = (0..runs).map(|_| subjects.iter().map(&measure).collect_vec()).collect_vec();
    let cells = (0..subjects.len()).map(|at| median(table.iter().map(|run| run[at])));
    println!("{what:44}{:>11.2}", cells.format(""));
}

fn open(folder: &Path, args: &[&str]) -> Pty {
    Pty::spawn(&[&[CARDWIT.as_str(), "--data-dir", folder.to_str().unwrap()], args].concat(), &[])
}

/// A newcomer is welcomed first.
fn at_home(folder: &Path) -> Pty {
    let mut pty = open(folder, &[]);
    if pty.wait_for("quit").screen().contents().contains("look around") {
        pty.press("\x1b").wait_for("g your act");
    }
    pty
}

fn in_a_drill(folder: &Path) -> Pty {
    let mut pty = open(folder, DRILL);
    pty.wait_for("start").press("\r").wait_for("round 1/");
    pty
}

/// From before the process is forked until `launch` is done and something has been drawn.
fn from_launch(launch: impl FnOnce() -> Pty) -> f64 {
    let started = Instant::now();
    let mut pty = launch();
    pty.wait_until(|screen| !screen.contents().trim().is_empty());
    ms(started)
}

fn timed(pty: &mut Pty, keys: &str, until: &str) -> f64 {
    let pressed = Instant::now();
    pty.press(keys).wait_for(until);
    ms(pressed)
}

/// Types a digit and deletes it, again and again. thokr shows a wrong key in red.
fn key_to_paint(pty: &mut Pty) -> f64 {
    let shows_digit = |screen: &vt100::Screen| {
        let mut cells = (0..24).cartesian_product(0..80).filter_map(|(y, x)| screen.cell(y, x));
        screen.contents().contains("› 1")
            || cells.any(|cell| cell.fgcolor() == vt100::Color::Idx(1))
    };
    median([("1", true), ("\x7f", false)].into_iter().cycle().take(100).map(|(key, shown)| {
        sleep(Duration::from_millis(13));
        let pressed = Instant::now();
        pty.press(key);
        loop {
            assert!(pty.read());
            let arrived = ms(pressed);
            if shows_digit(pty.screen()) == shown {
                break arrived;
            }
        }
    }))
}

/// A number from a file of `name: value` lines under /proc.
fn proc_field(file: impl AsRef<Path>, name: &str) -> Option<f64> {
    let text = fs::read_to_string(file).ok()?;
    text.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()
}

fn peak_mb(pid: impl std::fmt::Display) -> Option<f64> {
    proc_field(format!("/proc/{pid}/status"), "VmHWM:").map(|kb| kb / 1024.0)
}

/// Seconds, and peak megabytes.
fn run_to_the_end(mut command: Command) -> (f64, f64) {
    let started = Instant::now();
    let mut peak = 0.0;
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    while child.try_wait().unwrap().is_none() {
        peak = peak_mb(child.id()).unwrap_or(peak);
        sleep(Duration::from_micros(500));
    }
    assert!(child.wait().unwrap().success());
    (ms(started) / 1000.0, peak)
}

pub fn beside_thokr(empty: &Path) {
    let thokr = std::env::var("THOKR").ok();
    let home = [("HOME", empty.to_str().unwrap())];
    let rival = |thokr: &str| Pty::spawn(&[thokr, "-s", "60"], &home);
    let subjects = [None].into_iter().chain(thokr.as_deref().map(Some)).collect_vec();
    let playing = |subject: &Option<&str>| {
        let mut pty = subject.map_or_else(|| in_a_drill(empty), rival);
        pty.wait_until(|screen| !screen.contents().trim().is_empty());
        pty
    };
    println!("\n{:44}{:>11}{:>11}", "", "cardwit", "thokr");
    compare("first frame, ms", 41, &subjects, |s| {
        from_launch(|| s.map_or_else(|| open(empty, &[]), rival))
    });
    compare("key to paint, ms", 5, &subjects, |subject| key_to_paint(&mut playing(subject)));
    compare("memory in a drill, MB", 3, &subjects, |subject| {
        let mut pty = playing(subject);
        key_to_paint(&mut pty);
        peak_mb(pty.pid).unwrap()
    });
}

fn transfers(folders: &[&Path]) {
    for (folder, rounds) in folders.iter().zip(SIZES).skip(1) {
        let file = folder.join("rounds.jsonl");
        simulate::write_history(rounds, 3650, BufWriter::new(File::create(&file).unwrap()))
            .unwrap();
        let import = ["import", file.to_str().unwrap()];
        for args in [&import[..], &["export", "--format", "jsonl"], &["export", "--format", "csv"]]
        {
            let (seconds, peak) = run_to_the_end(cardwit(folder, args));
            let format = args.get(2).unwrap_or(&"jsonl");
            println!("{} {rounds} rounds, {format}: {seconds:.2} s, {peak:.1} MB", args[0]);
        }
        fs::remove_file(file).unwrap();
    }
}

/// Lets a running copy make the day's backup, which would otherwise disturb the timings.
pub fn wait_for_the_backup(_running: &Pty, folder: &Path) {
    let is_daily =
        |entry: fs::DirEntry| entry.file_name().to_string_lossy().starts_with("history-");
    while !fs::read_dir(folder.join("backups")).into_iter().flatten().flatten().any(is_daily) {
        sleep(SETTLE);
    }
    sleep(10 * SETTLE);
}

fn with_history(folders: &[&Path]) {
    println!("\n{:44}{:>11}", "rounds stored", SIZES.iter().format(""));
    compare("first frame, backup due, ms", 21, folders, |folder| from_launch(|| open(folder, &[])));
    for (folder, rounds) in folders.iter().zip(SIZES).skip(1) {
        let drill = in_a_drill(folder);
        wait_for_the_backup(&drill, folder);
        let peak = peak_mb(drill.pid).unwrap();
        println!("memory in a drill while {rounds} rounds are backed up: {peak:.1} MB");
    }
    compare("first frame, ms", 41, folders, |folder| from_launch(|| open(folder, &[])));
    compare("launch to a coached question, ms", 41, folders, |folder| {
        from_launch(|| in_a_drill(folder))
    });
    compare("Enter to a coached question, ms", 21, folders, |folder| {
        let mut pty = open(folder, DRILL);
        sleep(SETTLE);
        timed(pty.wait_for("start"), "\r", "round 1/")
    });
    compare("launch to a stack's flashcard, ms", 21, folders, |folder| {
        let started = Instant::now();
        let mut pty = open(folder, &["drill", "stack-card", "--level", "3"]);
        pty.wait_for("start").press("\r").wait_for("round 1/");
        ms(started)
    });
    compare("launch to a filled home screen, ms", 21, folders, |folder| {
        let started = Instant::now();
        let mut pty = open(folder, &[]);
        pty.wait_for(if *folder == folders[0] { "trick" } else { "★" });
        ms(started)
    });
    compare("memory in a drill, MB", 3, folders, |folder| peak_mb(in_a_drill(folder).pid).unwrap());
    compare("stats, ms", 7, folders, |folder| {
        1000.0 * run_to_the_end(cardwit(folder, &["stats"])).0
    });
    for args in [&["report"][..], &["report", "--html"]] {
        compare(&format!("{}, ms", args.join(" ")), 7, folders, |folder| {
            1000.0 * run_to_the_end(cardwit(folder, args)).0
        });
    }
    let tabs = [
        ("p", "enter details"),
        ("\t", "What stands out"),
        ("\t", "quickest"),
        ("\t", "weakest"),
        ("\t", "ended"),
    ];
    for (at, name) in ["where you stand", "then findings", "then times", "weak spots", "sessions"]
        .into_iter()
        .enumerate()
    {
        compare(&format!("progress: {name}, ms"), 7, folders, |folder| {
            let mut pty = at_home(folder);
            let until = |text| if *folder == folders[0] { "No rounds yet" } else { text };
            let times = tabs[..=at].iter().map(|&(key, text)| {
                sleep(SETTLE);
                let pressed = Instant::now();
                pty.press(key).read();
                pty.wait_for(until(text));
                ms(pressed)
            });
            times.collect_vec()[at]
        });
    }
    compare("Esc while progress is being read, ms", 7, folders, |folder| {
        timed(at_home(folder).press("p").wait_for("Weak spots"), "\x1b", "g your act")
    });
}

/// Spoils a page in the middle of a history that has a backup.
fn restore(folder: &Path) {
    let history = File::options().write(true).open(folder.join("history.db")).unwrap();
    let middle = history.metadata().unwrap().len() / 8192 * 4096;
    history.write_all_at(&[0xff; 4096], middle).unwrap();
    let (seconds, peak) = run_to_the_end(cardwit(folder, &["restore"]));
    println!("\nrestore {} rounds: {seconds:.1} s, {peak:.1} MB", SIZES[1]);
}

fn idle(folder: &Path) {
    let mut pty = open(folder, &[]);
    let proc = format!("/proc/{}", pty.wait_for("quit").pid);
    let counters = || {
        let threads = fs::read_dir(format!("{proc}/task")).unwrap().flatten();
        let switches = threads
            .filter_map(|task| proc_field(task.path().join("status"), "voluntary_ctxt_switches:"));
        (switches.sum::<f64>(), proc_field(format!("{proc}/io"), "wchar:").unwrap())
    };
    sleep(Duration::from_secs(1));
    let before = counters();
    sleep(Duration::from_secs(5));
    let after = counters();
    println!(
        "\nidle for 5 s: {} wake-ups, {} bytes written",
        after.0 - before.0,
        after.1 - before.1
    );
}

fn closed_terminal(folder: &Path) {
    let script = format!("trap '' HUP; exec {} --data-dir {}", *CARDWIT, folder.display());
    let times = (0..11).map(|_| {
        let mut pty = Pty::spawn(&["sh", "-c", &script], &[]);
        pty.wait_for("quit");
        let closed = Instant::now();
        pty.hang_up().status();
        ms(closed)
    });
    println!("closed terminal to exit: {:.1} ms at worst", times.fold(0.0, f64::max));
}

fn recorded_time() {
    let folder = tempfile::tempdir().unwrap();
    let mut pty = open(folder.path(), &["drill", "sidon-sums", "--rounds", "50", "--seed", "1"]);
    let json_lines = |args: &[&str]| {
        let output = cardwit(&folder, args).output().unwrap().stdout;
        serde_json::Deserializer::from_slice(&output).into_iter::<Value>().flatten().collect_vec()
    };
    let sheet = json_lines(&["worksheet", "sidon-sums", "--rounds", "50", "--seed", "1", "--json"]);
    pty.wait_for("start").press("\r");
    let answer = |(number, round): (u64, &Value)| {
        pty.wait_until(|screen| screen.contents().contains(&format!("round {number}/")));
        let painted = Instant::now();
        pty.press(round["answers"][0].as_str().unwrap());
        sleep(Duration::from_millis(150 + 7 * number));
        let took = ms(painted);
        pty.press("\r");
        took
    };
    let true_times = (1..).zip(&sheet).map(answer).collect_vec();
    pty.wait_for("summary").press("q").status();
    let stored = json_lines(&["export"]);
    let errors = stored
        .iter()
        .zip_eq(true_times)
        .map(|(round, took)| (round["ms"].as_f64().unwrap() - took).abs());
    let errors = errors.collect_vec();
    let worst = errors.iter().copied().fold(0.0, f64::max);
    println!("error in recorded time: median {:.2} ms, worst {worst:.2} ms", median(errors));
}

/// From the key that ends a round until another program can read it, as after `kill -9`.
fn time_to_disk() {
    let folder = tempfile::tempdir().unwrap();
    let mut pty = in_a_drill(folder.path());
    let stored = || -> rusqlite::Result<u32> {
        let flags = rusqlite::OpenFlags::SQLITE_OPEN_READ_ONLY;
        let history =
            rusqlite::Connection::open_with_flags(folder.path().join("history.db"), flags)?;
        history.query_row("SELECT count(*) FROM rounds", [], |row| row.get(0))
    };
    let times = (1..=20).map(|round| {
        let ended = Instant::now();
        pty.press("\t");
        while stored().ok() != Some(round) {
            sleep(Duration::from_millis(1));
        }
        let took = ms(ended);
        sleep(5 * SETTLE);
        pty.press("\r").wait_for(&format!("round {}/", round + 1));
        took
    });
    println!("end of a round to disk: {:.1} ms at worst", times.fold(0.0, f64::max));
}

/// From the key that starts a round until a stand-in player has been started with the call.
fn time_to_speak() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("player");
    let mark = folder.path().join("spoken");
    fs::write(&script, format!(": > {}", mark.display())).unwrap();
    fs::write(
        folder.path().join("config.toml"),
        format!("sound.player = 'sh {}'", script.display()),
    )
    .unwrap();
    let times = (0..21).map(|_| {
        let mut pty = open(folder.path(), &["drill", "poker-phone", "--level", "4", "--voice"]);
        sleep(SETTLE);
        let pressed = Instant::now();
        pty.wait_for("start").press("\r");
        while fs::remove_file(&mark).is_err() {
            sleep(Duration::from_micros(200));
        }
        ms(pressed)
    });
    println!("five cards to the player: {:.1} ms", median(times));
}

pub fn everything() {
    let temporary = SIZES.map(|_| tempfile::tempdir().unwrap());
    let folders = temporary.each_ref().map(|folder| folder.path());
    beside_thokr(folders[0]);
    idle(folders[0]);
    closed_terminal(folders[0]);
    recorded_time();
    time_to_disk();
    time_to_speak();
    let odds = (0..5).map(|_| run_to_the_end(cardwit(folders[0], &["sidon", "odds"])).0);
    println!("sidon odds, a million decks: {:.2} s\n", median(odds));
    transfers(&folders);
    with_history(&folders);
    restore(folders[1]);
}
