use std::error::Error;
use std::fs;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use itertools::Itertools;
use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::base::json::json_line;
use crate::base::time::{Day, Moment};
use crate::drill::Level;
use crate::seeded;
use crate::stats::Point;

mod locks;
mod restoring;
mod safety;

fn fresh() -> (TempDir, HistoryFile) {
    let folder = TempDir::new().unwrap();
    let history =
        HistoryFile { path: folder.path().join("history.db"), patience: Duration::from_secs(20) };
    (folder, history)
}

fn with_rounds(count: i64) -> (TempDir, HistoryFile) {
    let (folder, history) = fresh();
    history
        .write()
        .unwrap()
        .save(&(0..count).map(|at| Round::sample(at, Some(900))).collect_vec())
        .unwrap();
    (folder, history)
}

/// A store that never touches the disk.
fn in_memory() -> Store {
    Store::in_memory("history.db".as_ref()).unwrap()
}

fn exported(store: &Store, format: ExportForm) -> String {
    let mut out = Vec::new();
    store.export::<Box<dyn Error>>(format, &mut out, drop).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn long_reads_lose_nothing_at_page_edges() {
    let mut store = in_memory();
    let same_instant = |n: u32| Round { id: format!("{n:05}"), ..Round::sample(0, Some(n)) };
    store.save(&(0..9000).rev().map(same_instant).collect_vec()).unwrap();
    let mut times = Vec::new();
    store
        .each_point(&store.series().unwrap()[0], Moment::END, |point| times.push(point.ms))
        .unwrap();
    assert_eq!(times, (0..9000).collect_vec());
    let expected = (0..9000).map(|n| json_line(&same_instant(n)) + "\n").join("");
    assert!(exported(&store, ExportForm::JsonLines) == expected);
}

#[test]
fn extreme_values_come_back_from_the_index() {
    let mut store = in_memory();
    let rounds = [("-25:59", u32::MAX, Level::Five), ("+25:59", 0, Level::One)].map(
        |(offset, ms, level)| Round {
            id: offset.into(),
            at: format!("1969-01-01T00:00:00{offset}").parse().unwrap(),
            level,
            paused: ms == 0,
            correct: ms == 0,
            ..Round::sample(0, Some(ms))
        },
    );
    store.save(&rounds).unwrap();
    let mut points = Vec::new();
    store.each_point(&store.series().unwrap()[0], Moment::END, |point| points.push(point)).unwrap();
    assert_eq!(points, [Point::from(&rounds[1]), Point::from(&rounds[0])]);
}

#[test]
fn sessions_page_newest_first_and_delete_alone() {
    let mut store = in_memory();
    let round = |at, session: &str| Round {
        id: format!("{session}{at}"),
        session: session.into(),
        ..Round::sample(at, Some(100))
    };
    store
        .save(&[round(1, "a"), round(5, "a"), round(3, "b"), round(5, "c"), round(0, "")])
        .unwrap();
    let first = store.sessions(None, 1).unwrap();
    let rest = store.sessions(first.last(), 9).unwrap();
    let listed = first.iter().chain(&rest).map(|row| (row.id.as_str(), row.rounds)).collect_vec();
    assert_eq!(listed, [("c", 1), ("a", 2), ("b", 1), ("2026-03-01 sidon-sums", 1)]);
    store.delete(&Unwanted::Session("a".into())).unwrap();
    assert_eq!(exported(&store, ExportForm::JsonLines).lines().count(), 3);
}

#[test]
fn a_bad_line_is_named_and_adds_nothing() {
    let good = json_line(&Round::sample(0, Some(900)));
    for (bad, fault) in [
        ("{\"id\":".to_owned(), "line 3: not a line of JSON"),
        (good.replace("\"ms\":900,", ""), "line 3: missing field `ms`"),
        (good.replace("900", "-1"), "line 3: ms: -1 is not a whole number"),
        (good.replace("\"level\":2", "\"level\":9"), "line 3: level: 9 is not a level"),
        (good.replace("+01:00", ""), "line 3: at: "),
        ("x".repeat(1_000_001), "line 3: it is over 1 MB"),
    ] {
        let mut store = in_memory();
        let error =
            store.import(format!("{good}\r\n\r\n{bad}").as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(fault), "{error}");
        assert!(store.is_empty().unwrap());
    }
}

#[test]
fn exports_saved_by_windows_tools_are_read() {
    let mut source = in_memory();
    source.save(&[Round::sample(0, Some(900))]).unwrap();
    let [json, csv] =
        [ExportForm::JsonLines, ExportForm::Csv].map(|format| exported(&source, format));
    let utf16 = format!("\u{feff}{json}").encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    let excel = format!(
        "\u{feff}{}",
        csv.replace(',', ";")
            .replace("true", "WAHR")
            .replace("false", "FAUX")
            .replace("self_graded", "Self graded")
            .replace('\n', "\r\n")
    );
    let spaced = format!("sep=,\n{}", csv.replace(',', ", "));
    for bytes in [utf16, excel.into(), spaced.into(), json.replace("900", "900.0").into()] {
        let mut store = in_memory();
        store.import(&bytes[..]).unwrap();
        assert_eq!(exported(&store, ExportForm::JsonLines), json);
    }
}

#[test]
fn copies_launched_together_lose_nothing() {
    let (_folder, history) = fresh();
    std::thread::scope(|scope| {
        for at in 0..8 {
            let history = &history;
            scope.spawn(move || history.write().unwrap().save(&[Round::sample(at, None)]).unwrap());
        }
    });
    assert_eq!(history.read().unwrap().session_rounds("s").unwrap().len(), 8);
}

#[test]
fn damaged_foreign_and_newer_files_are_never_altered() {
    let sql = |sql: &'static str| {
        move |path: &PathBuf| Connection::open(path).unwrap().execute_batch(sql).unwrap()
    };
    let edit = |change: fn(&mut Vec<u8>)| {
        move |path: &PathBuf| {
            let mut bytes = fs::read(path).unwrap();
            change(&mut bytes);
            fs::write(path, bytes).unwrap();
        }
    };
    type Harm<'a> = &'a dyn Fn(&PathBuf);
    let cases: [(Harm, &str); 6] = [
        (&edit(|bytes| bytes[..20].fill(b'x')), "is damaged"),
        (&edit(|bytes| bytes.truncate(1)), "is damaged"),
        (&edit(|bytes| bytes.truncate(30_000)), "is damaged"),
        (&edit(|bytes| bytes[40_960..45_056].fill(0xff)), "is damaged"),
        (&sql("PRAGMA application_id = 0; PRAGMA user_version = 0"), "not a cardwit history"),
        (&sql("PRAGMA user_version = 99"), "newer cardwit"),
    ];
    for (spoil, message) in cases {
        let (_folder, history) = with_rounds(300);
        spoil(&history.path);
        // Coarse file clocks could otherwise give the spoiled file the date of the sound one.
        fs::File::options()
            .write(true)
            .open(&history.path)
            .unwrap()
            .set_modified(std::time::UNIX_EPOCH)
            .unwrap();
        let before = fs::read(&history.path).unwrap();
        let error = history.write().err().unwrap().to_string();
        assert!(
            error.contains(message) && error.contains("history.db") && error.contains("backups"),
            "{error}"
        );
        assert!(back_up_daily(&history, Day(0), &AtomicBool::new(false)).is_err());
        assert!(fs::read(&history.path).unwrap() == before);
    }
}

#[test]
fn backups_roll_but_the_one_before_a_migration_stays() {
    let (folder, history) = with_rounds(3);
    let backups = folder.path().join("backups");
    let migrations = ["", "", "", "ALTER TABLE rounds ADD COLUMN note TEXT"];
    assert_eq!(history.open(&migrations).unwrap().session_rounds("s").unwrap().len(), 3);
    assert!(matches!(history.read(), Err(HistoryError::Newer { .. })));

    fs::copy(backups.join("before-format-4.db"), &history.path).unwrap();
    fs::write(backups.join("history-mine.db"), "the user's own").unwrap();
    for day in 0..8 {
        back_up_daily(&history, Day(day), &AtomicBool::new(false)).unwrap();
    }
    let names = fs::read_dir(&backups)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let daily =
        [1, 4, 5, 6, 7, 8].into_iter().map(|day| format!("history-1970-01-0{day}.db")).join(" ");
    assert_eq!(names.sorted().join(" "), format!("before-format-4.db {daily} history-mine.db"));
    let restored = HistoryFile { path: backups.join("history-1970-01-08.db"), ..history };
    assert_eq!(restored.read().unwrap().session_rounds("s").unwrap().len(), 3);
}

#[test]
fn a_failed_migration_changes_nothing() {
    let (_folder, history) = with_rounds(3);
    assert!(history.open(&["", "", "", "DELETE FROM rounds; nonsense"]).is_err());
    assert_eq!(history.read().unwrap().session_rounds("s").unwrap().len(), 3);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_text_survives_both_formats_and_stays_inert(text in "([=+@' \\\\\"\n\t\x1b\u{9b},-]|u001b|\\PC){0,8}") {
        let mut round = Round { id: text.clone(), drill: text.clone(), answers: vec![text.clone()], ..Round::sample(0, None) };
        round.extra.insert(format!("later{text}"), 0.1.into());
        let mut source = in_memory();
        source.save(&[round]).unwrap();
        for format in [ExportForm::JsonLines, ExportForm::Csv] {
let file = exported(&source, format);
let mut copy = in_memory();
            prop_assert!(file.is_ascii() && !file.contains(|c: char| c.is_control() && c != '\n'));
            prop_assert_eq!(copy.import(file.as_bytes()).unwrap().added, 1);
            prop_assert_eq!(copy.import(file.as_bytes()).unwrap().already_there, 1);
            prop_assert_eq!(exported(&copy, ExportForm::JsonLines), exported(&source, ExportForm::JsonLines));
        }
        let csv = exported(&source, ExportForm::Csv);
        let row = csv::Reader::from_reader(csv.as_bytes()).into_records().next().unwrap().unwrap();
        prop_assert!(row.iter().all(|cell| !cell.trim_start().starts_with(['=', '+', '-', '@'])));
    }

    #[test]
    fn a_mangled_export_is_imported_or_refused_whole(csv: bool, at in 0..400_usize, cut in 0..9_usize, noise: Vec<u8>) {
        let mut store = in_memory();
        store.save(&[Round::sample(0, None), Round::sample(1, None)]).unwrap();
        let mut bytes = exported(&store, if csv { ExportForm::Csv } else { ExportForm::JsonLines }).into_bytes();
        let at = at % (bytes.len() - cut);
        bytes.splice(at..at + cut, noise.into_iter().take(4));
        let mut copy = in_memory();
        match copy.import(&bytes[..]) {
            Ok(imported) => prop_assert_eq!(exported(&copy, ExportForm::JsonLines).lines().count(), imported.added),
            Err(error) => prop_assert!(copy.is_empty().unwrap() && !error.to_string().contains(char::is_control)),
        }
    }
}
