//! Everything fits the smallest window, and no window breaks anything.

use super::*;
use crate::tricks::TRICKS;

pub const CONVENTIONS: &str = "poker.order=31524 poker.split=prime poker.suits=SHCD sidon.cards=stack \
    cheney.compare=suit cheney.ace=high cheney.key=fourth cheney.suits=SHCD";

fn fits(player: &mut Player) {
    player.fits().lacks("…\n");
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
        ("⎋p", "Press Tab to read"),
        ("\n", "earns a point"),
        ("\t", "You are getting faster"),
        ("\t", "quickest"),
        ("→→→→\n", "average"),
        ("\t", "What goes wrong most"),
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
    ] {
        keys.chars().for_each(|key| look(player.keys(&key.to_string())));
        player.sees(reached);
    }
    for (trick, row, keys, reached) in [
        ("Two Summers", "Each hand's total", "\nf", "just one kind of deal"),
        ("Poker-Faced", "More about it", "\n→", "Poker-Faced"),
        ("Memorized deck", "Your deck", "\n", "not asked yet"),
        ("Memorized deck", "Sticking points", "\n", "No card is giving you trouble"),
        ("Memorized deck", "Stacks", "\n→→→", "Stacks ›"),
    ] {
        let mut player = Player::new(Opening::Home, settings.clone(), &[]);
        look(player.choose(trick).keys("\n").choose(row));
        keys.chars().for_each(|key| look(player.keys(&key.to_string())));
        player.sees(reached);
    }
    for trick in TRICKS {
        let mut player = Player::new(Opening::Lesson(trick), settings.clone(), &[]);
        for _ in 0..8 {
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
    tour_the_rest(&Settings::default(), &mut |player| _ = player.fits());
}

#[test]
fn no_text_is_cut_off_on_a_tricks_page_or_behind_any_of_its_rows() {
    for trick in TRICKS {
        let mut player = Player::at_home(&[]);
        player.choose(trick.title).keys("\n");
        let is_last_row = |player: &Player| player.screen().contains("▸ More about it");
        for _ in 0..20 {
            let is_public = player.screen().contains("▸ Perform");
            player.fits();
            // Esc does not leave a screen that an audience may see.
            if !is_public {
                player.keys("\n").shows_every_line_whole().keys("⎋");
            }
            if is_last_row(&player) {
                break;
            }
            player.keys("↓");
        }
        assert!(is_last_row(&player), "{}", player.screen());
    }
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
            let screen = player.screen();
            if !is_small {
                let has_a_footer =
                    ["enter", "esc", "quit", "n keep"].iter().any(|key| screen.contains(key));
                assert!(has_a_footer, "at {width}×{height}:\n{screen}");
            } else if width >= 20 && height >= 5 {
                player.sees("Window too small");
            }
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
