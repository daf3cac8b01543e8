//! Backups, damage inside a round, and other histories.

use super::*;
use crate::base::files::{listing, name_of};

fn back_up(history: &HistoryFile, day: i32) -> Result<(), HistoryError> {
    back_up_daily(history, Day(day), &AtomicBool::new(false))
}

fn days_kept(history: &HistoryFile) -> Vec<i32> {
    let day = |path: PathBuf| {
        Some(Day::of(name_of(&path).strip_prefix("history-")?.strip_suffix(".db")?.parse().ok()?).0)
    };
    listing(&copy::folder(&history.path)).filter_map(day).sorted().collect()
}

/// Changes the file as a failing disk would, leaving its size and date alone.
fn rot(history: &HistoryFile, from: &str, to: &[u8]) {
    let mut bytes = fs::read(&history.path).unwrap();
    let date = fs::metadata(&history.path).unwrap().modified().unwrap();
    let places =
        bytes.windows(from.len()).positions(|window| window == from.as_bytes()).collect_vec();
    assert!(!places.is_empty());
    places.into_iter().for_each(|at| bytes[at..at + to.len()].copy_from_slice(to));
    fs::write(&history.path, bytes).unwrap();
    fs::File::options().write(true).open(&history.path).unwrap().set_modified(date).unwrap();
}

#[test]
fn older_backups_are_kept_too_and_future_ones_take_no_place() {
    let (_folder, history) = with_rounds(3);
    (9000..9006).chain(0..100).for_each(|day| back_up(&history, day).unwrap());
    assert_eq!(
        days_kept(&history),
        [0, 28, 56, 84, 91, 95, 96, 97, 98, 99, 9000, 9001, 9002, 9003, 9004, 9005]
    );
}

#[test]
fn a_clock_set_in_the_past_prunes_no_real_backup() {
    let (_folder, history) = with_rounds(3);
    (9000..9040).for_each(|day| back_up(&history, day).unwrap());
    let real = days_kept(&history);
    (0..9).for_each(|day| back_up(&history, day).unwrap());
    assert!(days_kept(&history).ends_with(&real));
}

#[test]
fn the_last_backup_of_a_lost_round_stays_and_that_of_a_deleted_one_goes() {
    for is_deleted in [false, true] {
        let (_folder, history) = with_rounds(3);
        back_up(&history, 0).unwrap();
        history.write().unwrap().save(&[Round::sample(7, None)]).unwrap();
        (1..=2).for_each(|day| back_up(&history, day).unwrap());
        match is_deleted {
            true => history.write().unwrap().delete(&Unwanted::Round("r7".into())).unwrap(),
            false => drop(
                fs::copy(copy::folder(&history.path).join("history-1970-01-01.db"), &history.path)
                    .unwrap(),
            ),
        }
        (3..10).for_each(|day| back_up(&history, day).unwrap());
        assert_eq!(
            days_kept(&history).into_iter().filter(|day| (1..=2).contains(day)).count(),
            usize::from(!is_deleted)
        );
        assert_eq!(history.lost_rounds(), usize::from(!is_deleted));
        assert_eq!(history.restore(Day(10)).unwrap().rounds, usize::from(!is_deleted));
    }
}

#[test]
fn one_damaged_byte_is_never_backed_up_or_exported_and_the_rest_are_rescued() {
    for (spoilt, rescued) in
        [(&br#"{"id";"r17","#[..], 29), (b"{\"id\":\"r17\"\xff", 29), (br#"{"id":"x17","#, 30)]
    {
        for finds_it in [
            |history: &HistoryFile| back_up(history, 0).is_err(),
            |history: &HistoryFile| {
                let mut out = Vec::new();
                let failed = history
                    .read()
                    .unwrap()
                    .export::<Box<dyn Error>>(ExportForm::JsonLines, &mut out, drop)
                    .is_err();
                failed && in_memory().import(&out[..]).unwrap().added == 29
            },
        ] {
            let (_folder, history) = with_rounds(30);
            rot(&history, r#"{"id":"r17","#, spoilt);
            assert!(finds_it(&history) && days_kept(&history).is_empty());
            assert!(matches!(history.read(), Err(HistoryError::Damaged { .. })));
            assert_eq!(history.restore(Day(0)).unwrap().rounds, rescued);
        }
    }
}

#[test]
fn a_broken_file_gives_up_its_rounds_and_a_backup_fills_the_gaps() {
    let (_folder, history) = with_rounds(200);
    back_up(&history, 0).unwrap();
    history
        .write()
        .unwrap()
        .save(&(200..300).map(|at| Round::sample(at, None)).collect_vec())
        .unwrap();
    history.write().unwrap().delete(&Unwanted::Round("r5".into())).unwrap();
    let whole = exported(&history.read().unwrap(), ExportForm::JsonLines);
    let mut bytes = fs::read(&history.path).unwrap();
    // The table's root page, through which SQLite reaches every round.
    bytes[4096..8192].fill(0xff);
    fs::write(&history.path, bytes).unwrap();
    rot(&history, r#"{"id":"r17","#, b"#");
    assert_eq!(history.restore(Day(1)).unwrap().rounds, 299);
    assert!(exported(&history.read().unwrap(), ExportForm::JsonLines) == whole);
}

#[test]
fn another_history_is_imported_and_a_clash_of_ids_is_told() {
    let (_folder, theirs) = with_rounds(5);
    let mut ours = in_memory();
    let before = fs::read(&theirs.path).unwrap();
    ours.save(&[Round::sample(0, Some(900)), Round::sample(1, None)]).unwrap();
    let expected = Imported {
        added: 3,
        already_there: 1,
        conflicting: 1,
        first_conflict: Some("r1".into()),
        is_partial: false,
    };
    assert_eq!(ours.import_history(&theirs.path).unwrap(), expected);
    assert!(fs::read(&theirs.path).unwrap() == before);
    Connection::open(&theirs.path)
        .unwrap()
        .execute_batch("DROP TABLE rounds; PRAGMA application_id = 7")
        .unwrap();
    assert!(
        ours.import_history(&theirs.path)
            .unwrap_err()
            .to_string()
            .contains("not a cardwit history")
    );
}

#[cfg(unix)]
#[test]
fn a_history_behind_a_dead_link_is_not_an_empty_one() {
    let (folder, history) = fresh();
    std::os::unix::fs::symlink(folder.path().join("unplugged"), &history.path).unwrap();
    for history in
        [HistoryFile { path: history.path.join("history.db"), ..history.clone() }, history]
    {
        assert!(
            [history.read(), history.write()]
                .iter()
                .all(|store| matches!(store, Err(HistoryError::Unavailable { .. })))
        );
    }
    assert!(!folder.path().join("unplugged").exists());
}

#[cfg(windows)]
#[test]
fn a_history_that_is_held_open_is_busy_and_not_read_only() {
    use std::os::windows::fs::OpenOptionsExt;
    let (_folder, history) = with_rounds(1);
    let history = HistoryFile { patience: Duration::ZERO, ..history };
    for share_mode in [0, 1] {
        let _held =
            fs::File::options().read(true).share_mode(share_mode).open(&history.path).unwrap();
        assert!(
            history
                .write()
                .and_then(|mut store| store.save(&[Round::sample(9, None)]))
                .unwrap_err()
                .is_busy()
        );
    }
}
