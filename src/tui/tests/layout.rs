//! Everything fits the smallest window, and no window breaks anything.

use super::*;
use crate::tricks::TRICKS;

pub const CONVENTIONS: &str = "poker.order=31524 poker.split=prime poker.suits=SHCD sidon.cards=stack \
    cheney.compare=suit cheney.ace=high cheney.key=fourth cheney.suits=SHCD";

fn fits(player: &mut Player) {
    player.lacks("↑↓ scroll").lacks("…\n");
}

/// Shows `look` a drill's start page, help, first step, question, explanation and summary.
fn tour_drill(
    drill: &'static Drill,
    level: u32,
    settings: &Settings,
    look: &mut dyn FnMut(&mut Player),
) {
    let mut player = Player::new(
        Opening::Drill(request(drill, level, Length::Rounds(3))),
        settings.clone(),
        &[],
    );
    look(&mut player);
    look(player.keys("\n?"));
    player.keys("\n");
    for (round, replies) in answers(drill, level, settings).take(3).enumerate() {
        for reply in replies.iter().take(round.min(replies.len() - 1)) {
            player.reach_question(&mut *look).keys(reply).keys("\n");
        }
        player.reach_question(&mut *look).keys("\t");
        look(&mut player);
        player.wait(500).keys("\n");
    }
    player.lacks("↑↓ scroll").sees("summary");
    look(player.keys("→"));
}

/// Shows `look` each screen that belongs to no one drill.
fn tour_the_rest(settings: &Settings, look: &mut dyn FnMut(&mut Player)) {
    let mut player = Player::new(Opening::Home, settings.clone(), &progress::a_fortnight());
    for (keys, reached) in [
        ("\n", "Today's practice   "),
        ("⎋p", "You are faster"),
        ("\t", "Ready to perform?"),
        ("\t", "ao5"),
        ("→→→→", "ao5"),
        ("\t", "Commonest slips"),
        ("\t", "ended"),
        ("\n", "of 10 right"),
        ("\n", "You said"),
        ("⎋⎋d", "for good?"),
        ("n⎋s", "Two Summers cards"),
        ("↓↓↓↓↓↓↓↓↓↓\nx\n", "no such file"),
        ("⌫ac 2d 3h\n", "Read 3 cards"),
        ("⎋↓↓↓↓↓↓↓↓↓", "still timed"),
        ("⎋g", "mean to perform"),
        ("↓\n", "How will you do"),
        ("⎋↓\n↓\n", "Coach"),
        ("f", "one skill alone"),
        ("⎋⎋⎋↓\n↓↓↓↓\n", "below"),
        ("⎋⎋↓↓↓\n↓↓↓↓↓↓\n", "a run starts"),
        ("⎋↓\n", "No card is stuck"),
        ("⎋↓\n", "Stacks ›"),
        ("→→→⎋⎋↓↓↓", "your own cards"),
    ] {
        keys.chars().for_each(|key| look(player.keys(&key.to_string())));
        player.sees(reached);
    }
    for trick in TRICKS {
        let mut player = Player::new(Opening::Lesson(trick), settings.clone(), &[]);
        for _ in 0..trick.lesson.parts.len() {
            look(&mut player);
            player.keys("↓");
        }
    }
    look(&mut Player::new(Opening::Lessons, settings.clone(), &[]));
}

#[test]
fn every_drill_fits_80_by_24() {
    for settings in [Settings::default(), Settings::with(CONVENTIONS)] {
        for (drill, level) in Drill::all().cartesian_product(1..=5) {
            tour_drill(drill, level, &settings, &mut fits);
        }
    }
}

#[test]
fn every_other_screen_fits_80_by_24() {
    tour_the_rest(&Settings::default(), &mut |player| {
        for _ in 0..if player.screen().contains("n new deal") { 20 } else { 0 } {
            player.keys("n").lacks("↑↓ scroll");
        }
        player.lacks("↑↓ scroll");
    });
}

#[test]
fn the_cursor_is_on_the_selection_or_in_the_answer() {
    tour_everything(&mut |player| {
        let screen = player.screen();
        let is_a_place_to_be = |line: &str| line.contains('▸') || line.contains(" ›");
        let is_asking = screen.contains("enter answer") || screen.contains("▸ ");
        if is_asking && !screen.contains("choose an action") {
            let mut buffer = drawn(&player.app);
            let row = player.app.draw(&mut buffer).position.y;
            let line = screen.lines().nth(row.into()).unwrap_or_default();
            assert!(row > 0 && is_a_place_to_be(line), "row {row} of\n{screen}");
        }
    });
}

#[test]
fn plain_ascii_has_a_stand_in_for_every_symbol() {
    let known = |player: &mut Player| {
        let unknown =
            player.screen().chars().find(|&c| c != '?' && crate::base::text::ascii_for(c) == '?');
        assert_eq!(unknown, None, "in\n{}", player.screen());
    };
    tour_the_rest(&Settings::default(), &mut { known });
    Drill::all().for_each(|drill| tour_drill(drill, 2, &Settings::default(), &mut { known }));
    let ascii = &mut |player: &mut Player| assert!(player.screen().is_ascii());
    tour_drill(Drill::find("sidon-show").unwrap(), 2, &Settings::with("display.ascii=true"), ascii);
}

fn at_sizes(sizes: &[(u16, u16)]) -> impl FnMut(&mut Player) {
    move |player| {
        for &(width, height) in sizes {
            let is_small = width < 80 || height < 24;
            player.app.set_size(width, height);
            let screen = drawn(&player.app);
            assert_eq!((screen.area.width, screen.area.height), (width, height));
            let is_blank = screen.content.iter().all(|cell| cell.symbol() == " ");
            assert!(!is_blank || is_small);
        }
        player.app.set_size(80, 24);
    }
}

fn tour_everything(look: &mut dyn FnMut(&mut Player)) {
    tour_the_rest(&Settings::default(), look);
    for (id, level) in [("sidon-show", 4), ("poker-phone", 2), ("blue-encode", 2)] {
        tour_drill(Drill::find(id).unwrap(), level, &Settings::default(), look);
    }
}

#[test]
fn every_screen_draws_at_the_awkward_sizes() {
    tour_everything(&mut at_sizes(&[
        (1, 1),
        (79, 24),
        (81, 25),
        (80, 29),
        (97, 30),
        (120, 40),
        (300, 24),
    ]));
}

/// Below 80×24 only the notice is drawn, and above 132×44 only the margins grow.
#[test]
#[ignore = "slow: run in release mode"]
fn every_screen_draws_at_every_size() {
    at_sizes(&(1..=300).cartesian_product(1..=100).collect_vec())(&mut Player::at_home(&[]));
    let distinct = (79..=133).chain([300]).cartesian_product((23..=45).chain([100]));
    tour_everything(&mut at_sizes(&distinct.collect_vec()));
}
