//! The dress rehearsal and the cue card follow the act, in every version.

use rand::SeedableRng;

use super::*;
use crate::cards::read_cards;
use crate::drill::Dice;
use crate::invented::{InventedLearner, Life, THREE_WEEK_ACT};
use crate::tricks::Role;

/// Gives up every trick, and shows `look` each screen on the way to the director's notes.
fn fail_the_dress_rehearsal(player: &mut Player, mut look: impl FnMut(&mut Player)) {
    for _ in 0..Role::all().count() {
        look(player);
        player.wait(500).keys("\n").reach_question(|_| {});
        look(player);
        if player.keys("\t").screen().contains("Director's notes") {
            return look(player);
        }
    }
    panic!("the notes never came:\n{}", player.screen())
}

/// Goes from the first screen of the dress rehearsal to Home, and from there to the cue card.
fn open_the_cue_card(player: &mut Player) -> &mut Player {
    player.keys("⎋g").choose("See my cue card").keys("\n")
}

#[test]
fn every_role_can_be_rehearsed_and_printed_in_each_version() {
    let occasions = ["", "goal.partner=cardwit sidon.cards=planted", "sidon.cards=stack"];
    for (role, occasion, is_easier) in itertools::iproduct!(Role::all(), occasions, [false, true]) {
        let mut settings = Settings::with(&format!("goal.roles={} {occasion}", role.id));
        settings.goal.easier.extend(is_easier.then_some(role.id));
        let mut player = Player::new(Opening::Dress(None), settings, &[]);
        fail_the_dress_rehearsal(&mut player, |player| _ = player.fits());
        player.sees("If this happens in the show");
        open_the_cue_card(&mut player);
        for _ in 0..6 {
            player.shows_every_line_whole().keys("\t");
        }
    }
}

#[test]
fn the_dress_rehearsal_asks_before_it_takes_the_advice_and_then_deals_my_own_cards() {
    let shaky = tested("sidon-show", 3, |number| (number % 4 > 0).then_some(30_000));
    let own = "goal.roles=sidon-show goal.date=2026-03-03 sidon.planted=AS,2H,4C,7D,QS";
    for (keys, variant) in [("\n", "planted=AS,2H,4C,7D,QS"), ("↓\n", "")] {
        let mut player = Player::new(Opening::Dress(None), Settings::with(own), &shaky);
        player.fits().reads("do it with five known cards planted on top").keys(keys);
        fail_the_dress_rehearsal(&mut player, |_| {});
        let latest = player.stored().into_iter().max_by_key(|round| round.at.moment.micros);
        assert_eq!(latest.unwrap().variant, variant);
        let saved = player.settings_file().load().unwrap();
        assert_eq!(saved.goal.easier.is_empty(), variant.is_empty());
        assert_eq!(saved.conventions, Settings::default().conventions);
    }
}

#[test]
fn a_crib_that_saves_the_sums_is_rehearsed_in_place_of_them() {
    let act = Settings::with("goal.roles=sidon-show sidon.cards=planted goal.easier=sidon-show");
    let mut dress = Player::new(Opening::Dress(None), act.clone(), &[]);
    let mut today = Player::new(Opening::Home, act, &[]);
    today.keys("\n").wait(500).keys("s");
    for player in [dress.keys("\n"), &mut today] {
        player.reach_question(|_| {}).fits().sees("3♦").lacks("Halve");
        player.reads("Three cards win by 4");
    }
}

#[test]
fn the_cut_and_the_glance_go_round_from_the_last_card_of_the_packet_to_the_first() {
    let packet = read_cards("4C 2H 7D 3C 4H 6D AS 5H").unwrap();
    let trick = (Role::named("stack").unwrap().syllabus)(&Default::default()).packet_trick.unwrap();
    let eight_cards = Settings::with("stack.range=1-8").conventions;
    for (bottom, theirs) in [(packet[2], packet[3]), (packet[7], packet[0])] {
        let dealt = |seed| (trick.deal)(&eight_cards, &mut Dice::seed_from_u64(seed)).question;
        let seed = (0..200).find(|&seed| dealt(seed)["cards"][0] == bottom.code()).unwrap();
        let mut player =
            Player::new(Opening::Dress(Some(seed)), Settings::with("goal.roles=stack"), &[]);
        player.keys("\n").reads("You have 8 cards").reach_question(|_| {}).sees("bottom card");
        player.wait(2100).lacks("bottom card").answer(500, &theirs.code()).sees("1 of 1 worked");
    }
}

/// To read them: `cargo test --lib the_last_week_of_screens -- --ignored --nocapture`
#[test]
#[ignore = "prints screens to read"]
fn the_last_week_of_screens() {
    let full = format!("{THREE_WEEK_ACT} practice.minutes=30");
    let easier = format!("{THREE_WEEK_ACT} goal.easier=sidon-show,cheney-encode,stack");
    for (act, accuracy) in [(full, 0.995), (easier, 0.85)] {
        let life = Life::of(InventedLearner::steady(accuracy, 1.0), &Settings::with(&act), 22, 0);
        for morning in life.since(15) {
            let is_earlier = |round: &&Round| round.at.moment.micros <= morning.moment.micros;
            let earlier = life.rounds.iter().filter(is_earlier).cloned().collect_vec();
            let mut player = Player::new(Opening::Lessons, morning.settings.clone(), &earlier);
            player.now.wall = morning.moment;
            let print = |player: &mut Player| println!("{}", player.fits().screen());
            println!("======== Day {} of {act}", morning.day);
            print(player.keys("⎋"));
            print(player.keys("\n"));
            if morning.day == 21 {
                fail_the_dress_rehearsal(player.keys("⎋").choose("Dress").keys("\n"), print);
                open_the_cue_card(&mut player);
                for _ in 0..9 {
                    println!("{}", player.shows_every_line_whole().screen());
                    player.keys("\t");
                }
            }
        }
    }
}
