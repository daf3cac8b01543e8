//! The commands that are not solvers.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::{CARDWIT, User};

fn round(id: u32, ms: u32, correct: bool) -> String {
    let round = json!({
        "id": id.to_string(), "at": format!("2026-03-01T19:00:{id:02}+01:00"), "drill": "sidon-sums",
        "level": 2, "skills": ["tie"], "question": {}, "answers": ["=1+1"], "correct": correct, "ms": ms,
    });
    format!("{round}\n")
}

fn with_five_rounds() -> User {
    let rounds =
        [(1, 3000, true), (2, 1000, true), (3, 50, false), (4, 2001, true), (5, 4000, true)];
    let user = User::new();
    let lines = rounds.map(|(id, ms, correct)| round(id, ms, correct));
    assert_eq!(user.piping(&lines.concat(), "import -").out, "Added 5 rounds; 0 already there.\n");
    user
}

#[test]
fn every_listed_drill_but_the_live_one_has_a_worksheet() {
    let user = User::new();
    let drills = user.json("drills");
    assert_eq!(
        drills[0],
        json!({"id": "sidon-sums", "trick": "sidon", "title": "Each hand's total"})
    );
    for id in drills.as_array().unwrap().iter().map(|drill| drill["id"].as_str().unwrap()) {
        let line = format!("worksheet {id} --seed 7 --rounds 3");
        if id == "sidon-live" {
            user.is_refused(&line, 2, "no worksheet");
            continue;
        }
        let rounds = user.json_lines(&line);
        let page = user.text(&line);
        assert_eq!((rounds.len(), &rounds[2]["level"]), (3, &json!(1)));
        let last_answer = rounds[2]["answers"][0].as_str().unwrap();
        assert!(page.split_once("\nAnswers\n").unwrap().1.contains(last_answer));
    }
    assert_eq!(fs::read_dir(user.file("")).unwrap().count(), 0, "reading creates no files");
}

#[test]
fn a_seed_deals_alike_whatever_the_history_unless_coached() {
    let user = User::new();
    let line = "worksheet sidon-sums --level 2 --seed 7 --rounds 100";
    let misses: String = (1..6).map(|id| round(id, 900, false)).collect();
    user.piping(&misses, "import -");
    assert_eq!(user.text(line), User::new().text(line));
    let ties = |line: &str| user.text(line).matches("sums are equal").count();
    assert!(ties(&format!("{line} --coached")) >= 2 * ties(line));
}

#[test]
fn stats_match_a_worked_case() {
    let stats = with_five_rounds().json("stats");
    let row = json!({
        "drill": "sidon-sums", "variant": "", "level": 2, "rounds": 5, "correct": 4,
        "best_ms": 1000, "median_ms": 2501, "ao5_ms": 3000, "ao12_ms": null,
    });
    assert_eq!((&stats["rounds"], &stats["drills"]), (&json!(5), &json!([row])));
    assert!(User::new().text("stats").contains("No rounds yet"));
}

#[test]
fn either_export_restores_the_same_bytes_and_twice_is_harmless() {
    let user = with_five_rounds();
    for format in ["jsonl", "csv"] {
        let other = User::new();
        let exported = user.text(&format!("export --format {format}"));
        other.piping(&exported, "import -");
        assert_eq!(other.piping(&exported, "import -").out, "Added 0 rounds; 5 already there.\n");
        assert_eq!(other.text("export"), user.text("export"));
    }
}

#[test]
fn a_bad_line_is_named_and_adds_nothing() {
    let user = User::new();
    let output = user.piping(&(round(1, 5, true) + "{\"id\": 2}\n"), "import -");
    assert_eq!((output.status, output.err.contains("line 2")), (2, true), "{}", output.err);
    assert_eq!(user.text("export"), "");
}

#[test]
fn bad_usage_names_the_cause() {
    let user = User::new();
    user.is_refused("drill sidon-sums", 2, "needs a terminal");
    user.is_refused("drill sidon-sum", 2, "choose from sidon-sums");
    user.is_refused("drill sidon-sums --level 6", 2, "1 to 5");
    user.is_refused("drill sidon-sums --rounds 5 --time 60", 2, "cannot be used with");
    user.is_refused("learn bridge", 2, "choose from sidon");
    assert!(!user.run("drill \x1b]0;x\x07\u{9b}").err.contains(['\x1b', '\x07', '\u{9b}']));
}

#[test]
fn a_broken_settings_file_is_reported_with_its_line_and_blocks_no_export() {
    let user = with_five_rounds();
    let broken = "# mine\n[poker]\nodrer = 'one-ahead'\n";
    fs::write(user.file("config.toml"), broken).unwrap();
    user.is_refused("poker decode QS AD QD QH AC", 2, "line 3");
    user.is_refused("sidon check 1 2 4", 0, "line 3");
    assert_eq!(user.text("export").lines().count(), 5);
    assert_eq!(fs::read_to_string(user.file("config.toml")).unwrap(), broken);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let user = with_five_rounds();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    for line in ["export", "export --format csv", "man", "completions bash", "stats", "--help"] {
        let mut command = Command::new(CARDWIT);
        command.env("CARDWIT_DATA_DIR", user.file("")).args(line.split(' '));
        let output = command.stdout(Stdio::from(writer.try_clone().unwrap())).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]), "{line}");
    }
}

#[test]
fn the_manual_and_completions_cover_the_commands_and_every_example_parses() {
    let user = User::new();
    assert!(user.text("completions zsh").contains("poker-phone"));
    let manual = user.text("man").replace("\\-", "-");
    assert!(manual.contains(".TH cardwit 1") && manual.contains("--back-turned"));
    assert!(user.text("drill --help").starts_with("Practise one drill"));
    let examples = manual.lines().filter_map(|line| line.strip_prefix("  cardwit "));
    let examples: Vec<_> = examples.map(|line| line.split(" >").next().unwrap()).collect();
    assert!(examples.len() > 20);
    for example in examples.iter().filter(|example| !example.contains("odds")) {
        let output = user.run(example);
        let is_excused = ["needs a terminal", "my-deck.txt", ".csv", "laptop", "is not a profile"]
            .iter()
            .any(|cause| output.err.contains(cause));
        assert!(output.status == 0 || is_excused, "{example}: {}", output.err);
    }
}

#[test]
fn a_goal_is_kept_and_today_plans_for_it_without_a_terminal() {
    let user = User::new();
    assert_eq!(user.json("goal").to_string(), r#"{"act":[],"date":null,"roles":[]}"#);
    assert_eq!(user.json("today")["blocks"][0]["lesson"], "sidon");
    assert_eq!(std::fs::read_dir(user.0.path()).unwrap().count(), 0);
    user.text("goal poker-phone --by 2099-01-15");
    let act = r#""act":[{"easier":false,"partner":null,"role":"poker-phone"}]"#;
    let rest = r#""date":"2099-01-15","roles":["poker-phone"]"#;
    assert_eq!(user.json("goal").to_string(), format!("{{{act},{rest}}}"));
    let plan = user.json("today --minutes 3");
    assert_eq!(
        (&plan["blocks"][0]["drill"], &plan["forecast"][0]["drill"]),
        (&"poker-decode".into(), &"poker-phone".into())
    );
    user.is_refused("goal sidon-sums", 2, "is not a role");
    user.is_refused("goal --by 2020-02-30", 2, "is not a date");
    assert_eq!(user.json("goal --clear")["roles"].to_string(), "[]");
}

#[test]
fn stacks_are_added_cut_and_removed_by_name() {
    let user = User::new();
    assert_eq!(user.json("stack cut QH --to 30"), serde_json::json!({"cut": 33, "bottom": "8C"}));
    let cards = user.text("stack show aronson");
    assert_eq!(user.piping(&cards, "stack add Моя --file -").status, 0);
    assert_eq!(user.json("stack show моя"), user.json("stack show aronson"));
    assert_eq!(user.json("stack list")["stacks"][4]["name"], "Моя");
    user.is_refused("stack add моя AC 2C", 2, "already a stack");
    user.is_refused("stack add ../up AC 2C", 2, "cannot be a stack's name");
    user.is_refused("stack show ../config", 2, "is not a stack");
    user.text("stack add half AC 2C 9H");
    user.is_refused("stack cut AC --to 3 --stack half", 1, "all 52");
    user.text("stack remove half");
    user.is_refused("stack show half", 2, "is not a stack");
}

#[test]
fn output_goes_to_a_file_whole_or_not_at_all() {
    let user = with_five_rounds();
    for line in [
        "export",
        "export --format csv",
        "worksheet poker-decode --seed 1",
        "worksheet poker-decode --seed 1 --json",
        "poker crib --html",
        "poker crib --json",
    ] {
        assert_eq!(user.text(&format!("{line} --output out")), "");
        let written = std::fs::read_to_string(user.file("out")).unwrap();
        assert_eq!(written, user.text(line));
        assert_eq!(written.is_ascii(), !line.ends_with("--seed 1"), "{line}");
    }
    user.is_refused("export --output history.db", 2, "cardwit's own file");
    user.is_refused("export --output no/such/folder", 1, "was not written");
    std::fs::copy(user.file("history.db"), user.file("conflict-copy")).unwrap();
    std::fs::write(user.file("history.db"), "oops").unwrap();
    user.is_refused("export --output out", 1, "cardwit restore");
    assert_eq!(std::fs::read_to_string(user.file("out")).unwrap(), user.text("poker crib --json"));
    assert_eq!(user.json("restore")["restored"], 0);
    assert_eq!(user.json("import conflict-copy")["added"], 5);
}

#[test]
fn notes_are_replaced_only_when_asked_and_never_on_an_error() {
    let user = User::new();
    let take = |text: &str, flags: &str| {
        std::fs::write(user.file("pegs.csv"), text).unwrap();
        user.run(format!("stack notes --file pegs.csv {flags}").trim_end()).status
    };
    let saved = || std::fs::read_to_string(user.file("config.toml")).unwrap();
    assert_eq!(take("Card,Note\nAS,seed\n1,chair\n", ""), 0);
    let first = saved();
    assert!(first.contains("4C = \"chair\""));
    assert_eq!((take("AS,swan\n", ""), saved()), (0, first.clone()));
    assert_eq!((take("AS,swan\n99,moon\n", "--yes"), saved()), (2, first));
    assert!(take("AS,swan\n", "--yes") == 0 && saved().contains("swan"));
}

#[test]
fn peg_words_are_kept_for_each_person_apart_from_their_notes() {
    let user = User::new();
    let own = |line: &str| {
        let pegs = user.json(line);
        format!("{} {}", pegs["numbers"], pegs["cards"])
    };
    user.text("profiles add Ann");
    assert_eq!(user.piping("4C a bird on a shed", "stack notes --file -").status, 0);
    let both = "Position,Number peg,Card,Card peg\n1,tie,4C,cur\n53,lime,10H,hose\n";
    let taken = user.piping(both, "stack pegs --file -");
    assert!(taken.out.contains("1 number and 2 cards, and skipped 1"), "{}", taken.out);
    assert!(taken.out.contains("4♣  cur") && taken.err.contains("skipped 53"));
    let words = r#"{"1":"tie"} {"10H":"hose","4C":"cur"}"#;
    assert_eq!(own("stack pegs"), words);
    assert_eq!(own("stack pegs --profile Ann"), "{} {}");

    // An error changes nothing, and nor does a new word without leave.
    assert_eq!(user.piping("2 Noah\n2 knee", "stack pegs --file - --yes").status, 2);
    assert!(user.piping("1 toe", "stack pegs --file -").err.contains("--yes replaces it"));
    assert_eq!(own("stack pegs"), words);

    user.piping(&user.text("stack pegs"), "stack pegs --file - --profile Ann");
    user.piping("1 toe", "stack pegs --file - --yes");
    assert_eq!(own("stack pegs --profile Ann"), words);
    let lesson = user.text("learn stack --print").split_whitespace().collect::<Vec<_>>().join(" ");
    for sentence in [r#"Your word for 1 is "toe"."#, r#"4♣ is "cur"."#, "a bird on a shed"] {
        assert!(lesson.contains(sentence), "{sentence}");
    }
}
