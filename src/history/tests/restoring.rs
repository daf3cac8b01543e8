//! After a restore, the history holds just the rounds that the user last had.

use std::collections::BTreeSet;
use std::path::Path;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::base::files::listing;
use crate::drill::Dice;

const PAGE: usize = 4096;

fn session(number: i64) -> Vec<Round> {
    let round =
        |at| Round { session: format!("s{number}"), ..Round::sample(100 * number + at, None) };
    (0..20).map(round).collect()
}

fn as_export(rounds: &[Round]) -> String {
    rounds.iter().map(|round| json_line(round) + "\n").collect()
}

fn ids(history: &HistoryFile) -> BTreeSet<String> {
    let ids = history.read().unwrap().rows("SELECT id FROM rounds", [], |row| row.get(0));
    ids.unwrap().into_iter().collect()
}

fn back_up(history: &HistoryFile, day: i32) {
    back_up_daily(history, Day(day), &AtomicBool::new(false)).unwrap();
}

fn backups(history: &HistoryFile) -> Vec<PathBuf> {
    listing(&copy::folder(&history.path)).sorted().collect()
}

/// A coarse file clock could otherwise give the changed file the date of the sound one.
fn overwrite(path: &Path, bytes: &[u8], dice: &mut Dice) {
    fs::write(path, bytes).unwrap();
    let date = std::time::UNIX_EPOCH + Duration::from_secs(dice.random_range(0..1_000_000_000));
    fs::File::options().write(true).open(path).unwrap().set_modified(date).unwrap();
}

fn spoil_page(path: &Path, page: usize, dice: &mut Dice) {
    let mut bytes = fs::read(path).unwrap();
    let page = page % (bytes.len() / PAGE);
    bytes[page * PAGE..][..PAGE].fill(*[0, 0xff].choose(dice).unwrap());
    overwrite(path, &bytes, dice);
}

fn harm(history: &HistoryFile, dice: &mut Dice) {
    let bytes = fs::read(&history.path).unwrap();
    let daily = backups(history).into_iter().filter(|path| backup::day_of(path).is_some());
    match (dice.random_range(0..8), daily.collect_vec().choose(dice)) {
        (0, _) => fs::remove_file(&history.path).unwrap(),
        (1, _) => overwrite(&history.path, &bytes[..dice.random_range(0..bytes.len())], dice),
        (2, Some(older)) => overwrite(&history.path, &fs::read(older).unwrap(), dice),
        (3, _) => spoil_page(&history.path, 0, dice),
        _ => spoil_page(&history.path, dice.random_range(0..bytes.len() / PAGE), dice),
    }
}

/// The ids of the rounds whose whole text lies anywhere in the history or its backups.
fn still_in_some_copy(history: &HistoryFile, rounds: &[Round]) -> BTreeSet<String> {
    let files = backups(history).into_iter().chain([history.path.clone()]);
    let text = files
        .map(|file| String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into_owned())
        .join("");
    let surviving = rounds.iter().filter(|round| text.contains(&json_line(round)));
    surviving.map(|round| round.id.clone()).collect()
}

fn live_at_random(seed: u64) -> usize {
    let dice = &mut Dice::seed_from_u64(seed);
    let (_folder, history) = fresh();
    let mut played = session(0);
    history.write().unwrap().save(&played).unwrap();
    let mut expected: BTreeSet<String> = played.iter().map(|round| round.id.clone()).collect();
    let mut today = 20_000;
    let mut told = 0;
    for _ in 0..24 {
        let sessions = played.len() as i64 / 20;
        let old = session(dice.random_range(0..sessions));
        match dice.random_range(0..9) {
            0 | 1 => {
                let new = session(sessions);
                history.write().unwrap().save(&new).unwrap();
                expected.extend(new.iter().map(|round| round.id.clone()));
                played.extend(new);
            }
            2 | 3 => {
                history
                    .write()
                    .unwrap()
                    .delete(&Unwanted::Session(old[0].session.clone()))
                    .unwrap();
                let there = old.iter().map(|round| &round.id).collect_vec();
                expected.retain(|id| !there.contains(&id));
            }
            4 => {
                history.write().unwrap().import(as_export(&old).as_bytes()).unwrap();
                expected.extend(old.into_iter().map(|round| round.id));
            }
            5 => {
                today += 1;
                back_up(&history, today);
            }
            6 => {
                today += dice.random_range(-400..400);
                back_up(&history, today);
                for backup in backups(&history) {
                    overwrite(&backup, &fs::read(&backup).unwrap(), dice);
                }
            }
            _ => {
                harm(&history, dice);
                // An older copy in the history's place undoes the deletions made since.
                if history.read().is_ok() {
                    expected.extend(ids(&history));
                }
                let recoverable = &expected & &still_in_some_copy(&history, &played);
                let restored = history.restore(Day(today)).unwrap();
                assert_eq!(ids(&history), recoverable, "seed {seed}");
                assert_eq!(restored.unrecovered, expected.len() - recoverable.len(), "seed {seed}");
                assert_eq!(history.lost_rounds(), 0, "seed {seed}");
                told += restored.unrecovered;
                expected = recoverable;
            }
        }
    }
    told
}

#[test]
fn any_run_of_mishaps_ends_with_just_the_rounds_last_had() {
    assert!((0..25).map(live_at_random).sum::<usize>() > 0);
}

#[test]
#[ignore = "slow: run in release mode"]
fn a_thousand_more_runs_of_mishaps() {
    assert!((25..1025).map(live_at_random).sum::<usize>() > 0);
}

/// Deletes and imports as format 2 did, which kept no register, no turns and no clean pages.
fn as_format_2(history: &HistoryFile, steps: &str) {
    as_format(2, history, steps);
}

fn as_format(format: usize, history: &HistoryFile, steps: &str) {
    let file = Connection::open(&history.path).unwrap();
    file.execute_batch(&open::MIGRATIONS[..format].concat()).unwrap();
    file.pragma_update(None, "user_version", format as i64).unwrap();
    file.pragma_update(None, "application_id", open::APPLICATION_ID).unwrap();
    fs::create_dir(copy::folder(&history.path)).unwrap();
    let add = |rounds: Vec<Round>| {
        for round in rounds {
            insert(&file, &round, &json_line(&round)).unwrap();
        }
    };
    (0..3).map(session).for_each(add);
    for (step, day) in steps.split(' ').zip(10..) {
        match step {
            "delete" => file
                .execute_batch(
                    "INSERT OR IGNORE INTO deleted SELECT id FROM rounds WHERE session = 's1';
                     DELETE FROM rounds WHERE session = 's1'",
                )
                .unwrap(),
            "delete-unrecorded" => {
                file.execute_batch("DELETE FROM rounds WHERE session = 's1'").unwrap()
            }
            "import" => add(session(1)),
            _ => {
                let backup = copy::folder(&history.path).join(format!("history-2026-03-{day}.db"));
                fs::copy(&history.path, backup).unwrap();
            }
        }
    }
}

#[test]
fn a_released_history_is_restored_whichever_page_is_lost() {
    let dice = &mut Dice::seed_from_u64(1);
    for (steps, rounds) in [
        ("backup delete backup", 40),
        ("backup delete backup import backup", 60),
        ("delete import backup delete backup", 40),
    ] {
        for page in 0..14 {
            let (_folder, history) = fresh();
            as_format_2(&history, steps);
            spoil_page(&history.path, page, dice);
            let restored = history.restore(Day(20_600)).unwrap();
            assert_eq!((ids(&history).len(), restored.unrecovered), (rounds, 0), "{steps}: {page}");
        }
    }
}

#[test]
fn with_no_backup_freed_pages_stay_deleted_and_a_loss_is_counted() {
    let dice = &mut Dice::seed_from_u64(1);
    for page in 0..14 {
        let (_folder, history) = fresh();
        as_format_2(&history, "delete");
        spoil_page(&history.path, page, dice);
        let restored = history.restore(Day(20_600)).unwrap();
        assert!(ids(&history).iter().all(|id| session(1).iter().all(|round| round.id != *id)));
        assert_eq!(ids(&history).len() + restored.unrecovered, 40, "page {page}");
    }
}

#[test]
fn rounds_lost_from_the_middle_are_noticed() {
    let (_folder, history) = fresh();
    as_format_2(&history, "backup");
    assert_eq!(history.lost_rounds(), 0);
    let file = Connection::open(&history.path).unwrap();
    file.execute_batch("DELETE FROM rounds WHERE session = 's1'; VACUUM").unwrap();
    assert_eq!(history.lost_rounds(), 20);
}

#[test]
fn a_history_caught_in_mid_write_is_read_with_its_journal() {
    let (folder, history) = with_rounds(300);
    let writer = Connection::open(&history.path).unwrap();
    writer.execute_batch("PRAGMA cache_size = 1; BEGIN; DELETE FROM rounds").unwrap();
    let crashed = folder.path().join("crashed.db");
    fs::copy(&history.path, &crashed).unwrap();
    fs::copy(soundness::journal_of(&history.path), soundness::journal_of(&crashed)).unwrap();
    let imported = in_memory().import_history(&crashed).unwrap();
    assert_eq!((imported.added, imported.is_partial), (300, false));
}

/// Five sessions of twenty rounds, backed up on day 0.
fn with_a_hundred_backed_up() -> (TempDir, HistoryFile) {
    let (folder, history) = fresh();
    history.write().unwrap().save(&(0..5).flat_map(session).collect_vec()).unwrap();
    back_up(&history, 0);
    (folder, history)
}

fn is_restored_whole_after_damage(history: &HistoryFile) -> bool {
    overwrite(&history.path, b"no database at all", &mut Dice::seed_from_u64(1));
    history.restore(Day(1)).unwrap() == Restored { rounds: 100, ..Restored::default() }
}

#[test]
fn rounds_that_were_given_up_are_live_again_once_their_file_is_back() {
    let (folder, history) = with_a_hundred_backed_up();
    let away = folder.path().join("away");
    fs::rename(&history.path, &away).unwrap();
    history.set_lost_rounds_aside().unwrap();
    fs::rename(&away, &history.path).unwrap();
    assert_eq!(history.lost_rounds(), 0);
    assert!(is_restored_whole_after_damage(&history));
}

#[test]
fn a_delete_is_undone_by_copying_a_backup_over_the_history() {
    let (_folder, history) = with_a_hundred_backed_up();
    history.write().unwrap().delete(&Unwanted::Session("s1".into())).unwrap();
    back_up(&history, 1);
    fs::copy(&backups(&history)[0], &history.path).unwrap();
    assert_eq!(history.lost_rounds(), 0);
    assert!(is_restored_whole_after_damage(&history));

    history.write().unwrap().delete(&Unwanted::Session("s1".into())).unwrap();
    fs::remove_file(&history.path).unwrap();
    let restored = history.restore(Day(1)).unwrap();
    assert_eq!((restored.rounds, restored.deleted), (80, 20));
    assert!(restored.caveats()[0].starts_with("Left out 20 rounds that you had deleted"));
}

#[test]
fn a_session_deleted_under_format_1_raises_no_alarm_but_a_lost_file_does() {
    for is_upgraded_first in [false, true] {
        let (_folder, history) = fresh();
        as_format(1, &history, "backup delete-unrecorded");
        if is_upgraded_first {
            history.write().unwrap();
        }
        assert_eq!(history.lost_rounds(), 0);
        history.write().unwrap();
        assert_eq!(history.lost_rounds(), 0);
        fs::remove_file(&history.path).unwrap();
        assert_eq!(history.lost_rounds(), 40);
    }
    let (_folder, history) = fresh();
    as_format(1, &history, "backup backup");
    fs::remove_file(&history.path).unwrap();
    assert_eq!(history.lost_rounds(), 60);
}
