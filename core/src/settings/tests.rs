use std::fs;

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::cards::{Stack, codes};
use crate::drill::Level;
use crate::seeded;

fn file_with(text: &str) -> (TempDir, SettingsFile) {
    let folder = TempDir::new().unwrap();
    let file = SettingsFile::at(folder.path().join("config.toml"));
    fs::write(&file.path, text).unwrap();
    (folder, file)
}

fn ascii_on() -> Vec<Change> {
    Settings { ascii: true, ..Settings::default() }.changes_from(&Settings::default())
}

#[test]
fn every_choice_of_every_key_survives_the_file() {
    let (_folder, file) = file_with("");
    let mut settings = Settings::default();
    for (key, choice) in AnySetting::all().flat_map(|key| key.choices.iter().map(move |c| (key, c)))
    {
        let old = settings.clone();
        key.set(&mut settings, choice).unwrap();
        assert_eq!(key.get(&settings), *choice);
        settings.levels.insert("sidon-sums".into(), LevelChoice::Fixed(Level::Four));
        file.save(&settings.changes_from(&old)).unwrap();
        assert_eq!(file.load().unwrap(), settings);
    }
}

#[test]
fn the_manual_lists_every_key_at_its_default() {
    let manual = include_str!("../../../docs/settings.md");
    let listing = manual.split("```").nth(1).unwrap().trim_start_matches("toml");
    let file = SettingsFile::at("config.toml".into());
    assert_eq!(file.parse(listing).unwrap().changes_from(&Settings::default()), []);
    assert_eq!(listing.matches(" = ").count(), AnySetting::all().count() + 4);
}

#[test]
fn saving_keeps_comments_and_line_ends() {
    for (before, after) in [
        (
            "# mine\n[display]\n# why\nascii = false # font\n",
            "# mine\n[display]\n# why\nascii = true # font\n",
        ),
        ("[display]\r\nascii = false\r\n", "[display]\r\nascii = true\r\n"),
        ("# only this\n", "# only this\n\n[display]\nascii = true\n"),
    ] {
        let (_folder, file) = file_with(before);
        file.save(&ascii_on()).unwrap();
        assert_eq!(fs::read_to_string(&file.path).unwrap(), after);
    }
}

#[test]
fn a_faulty_file_is_reported_by_line_and_never_overwritten() {
    for (text, message) in [
        ("[poker]\n\nordre = \"12345\"", "line 3: unknown key \"ordre\"; [poker] has order,"),
        ("# hi\n[pokr]\norder = 1", "line 2: unknown key \"pokr\""),
        ("ascii = true", "line 1: unknown key \"ascii\""),
        ("[poker]\norder = 12344", "line 2: order: \"12344\" is not an order"),
        ("[poker]\nsplit = \"odd", "line 2: "),
        ("[sidon]\nplanted = \"ac 2c 3c 4c 9h\"", "a different number: 1 + 4 = 2 + 3"),
        ("[sidon]\nstack = \"../mine\"", "is not a stack"),
        ("[stack]\nrange = \"9-53\"", "not a range of positions"),
        ("[levels]\nsidon-sum = 2", "line 2: unknown key \"sidon-sum\""),
        ("[pace]\ntyping_ms = -1", "from 0 to 5000"),
    ] {
        let (_folder, file) = file_with(text);
        let error = file.load().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
        assert!(file.save(&ascii_on()).is_err());
        assert_eq!(fs::read_to_string(&file.path).unwrap(), text);
    }
}

#[test]
fn a_stack_may_be_a_file_beside_the_settings() {
    let (folder, file) = file_with("\u{feff}[sidon]\rstack\u{a0}= \"mine.txt\"\r");
    fs::write(folder.path().join("mine.txt"), "1. ac\n2. 2d\n3. 3h\n4. 5s").unwrap();
    assert_eq!(codes(&file.load().unwrap().conventions.sidon.stack.cards()), "AC 2D 3H 5S");
}

#[test]
fn a_stack_written_in_the_file_gets_a_name_before_its_line_is_replaced() {
    let (_folder, file) = file_with("[sidon]\nstack = \"AC 2D 3H 5S 8C\"");
    let old = file.load().unwrap();
    let own = "AC 2D 3H 5S 8C".parse::<Stack>().unwrap();
    let mut new = old.clone();
    new.conventions.sidon.stack = Stack::Shipped(1);
    file.save(&new.changes_from(&old)).unwrap();
    let kept = file.load().unwrap().conventions.user_stacks.find("my-stack").unwrap();
    assert_eq!((kept.cards(), kept.key()), (own.cards(), own.key()));
}

#[test]
fn nothing_is_written_that_cannot_be_read_back() {
    let (_folder, file) = file_with("[goal]\ndate = \"1970-01-01\"\n");
    assert_eq!(file.load().unwrap().goal.date, None);
    let last_day = Settings::with("goal.date=9999-12-31");
    file.save(&last_day.changes_from(&Settings::default())).unwrap();
    assert_eq!(file.load().unwrap().goal.date.unwrap().date().to_string(), "9999-12-31");
    let unreadable = Change { section: "goal", name: "date".into(), value: "1066-10-14".into() };
    assert!(matches!(file.save(&[unreadable]), Err(SettingsError::Unreadable { .. })));
    assert_eq!(file.load().unwrap().goal, last_day.goal);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn random_settings_are_read_or_faulted_on_a_real_line(
        key in 0..AnySetting::all().count(),
        value in "[\"\\[]?([0-9]{1,6}|true|CHSD|rounds|[ac,. \n=]|\\PC){0,5}[\"\\]]?",
    ) {
        let key = AnySetting::all().nth(key).unwrap();
        let text = format!("[{}]\n{} = {value}\n", key.section, key.name);
        let file = SettingsFile::at("absent/config.toml".into());
        match file.parse(&text) {
            Ok(mut settings) => {
                let shown = key.get(&settings);
                prop_assert_eq!(key.set(&mut settings, &shown), Ok(()));
            }
            Err(SettingsError::Faulty { line, .. }) => {
                prop_assert!((2..=text.lines().count() + 1).contains(&line));
            }
            Err(other) => prop_assert!(false, "{other}"),
        }
    }
}
