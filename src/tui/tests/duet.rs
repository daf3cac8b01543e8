//! Whole duets, with each partner at fault in turn.

use super::*;
use crate::drill::Deal;
use crate::tricks::TRICKS;
use crate::tui::Invitation;

struct Pair {
    player: Player,
    drills: [&'static Drill; 2],
    pass: fn(
        &serde_json::Value,
        &str,
        &mut crate::drill::Dice,
    ) -> Option<crate::tricks::duet::Passed>,
    hands: Dealer,
    spectator: crate::drill::Dice,
    level: Level,
}

impl Pair {
    fn start(id: &str, level: Level, rounds: u32) -> Self {
        let trick = TRICKS.into_iter().find(|trick| trick.id == id).unwrap();
        let duet = trick.duet.as_ref().unwrap();
        let mut player = Player::with_partner(&[]);
        let invitation = Invitation {
            trick,
            duet,
            partner: None,
            level: Some(level),
            rounds: Some(rounds),
            seed: Some(SEED),
        };
        let data_dirs = player.data_dirs();
        let [host, partner] =
            [0, 1].map(|at| data_dirs.settings(&data_dirs.profiles()[at]).unwrap());
        player.app =
            App::new(Opening::Duet(invitation), host, crate::tui::terminal_caps::Colours::Many, 1)
                .shared_with(vec![partner]);
        player.send(Event::Tick).lacks("scroll");
        let hands = Dealer::new(duet.drills[0], level, &Settings::default(), SEED, Steering::None);
        Self {
            player,
            drills: duet.drills,
            pass: duet.pass,
            hands,
            spectator: rand::SeedableRng::seed_from_u64(!SEED),
            level,
        }
    }

    fn model(&self, part: usize, deal: &Deal) -> String {
        self.drills[part].model_round(deal, self.level).unwrap().1.remove(0)
    }

    /// Lays the next hand, as `spoil` leaves it, and gives the right reading of that row.
    fn lay(&mut self, spoil: fn(&mut [&str])) -> String {
        let hand = self.hands.deal(&[]);
        let model = self.model(0, &hand);
        let mut row = model.split(' ').collect_vec();
        spoil(&mut row);
        self.player
            .wait(500)
            .keys("\n")
            .sees("look away")
            .wait(500)
            .keys("\n")
            .answer(900, &row.join(" "));
        // A second Enter uncovers nothing, and no cover holds a card or a verdict.
        let cover = self.player.keys("\n").sees("Hand the keyboard").screen();
        let table = cover.lines().skip(1).join("\n");
        assert!(!table.contains(|c: char| c.is_ascii_digit() || "♣♥♠♦✓✗".contains(c)), "{cover}");
        let passed = (self.pass)(&hand.question, &row.join(" "), &mut self.spectator).unwrap();
        self.model(1, &passed.deal)
    }

    fn read(&mut self, typed: &str) -> &mut Player {
        self.player
            .wait(500)
            .keys("\n")
            .lacks("✗")
            .answer(900, typed)
            .lacks("scroll")
            .keys("→")
            .lacks("scroll")
    }
}

fn swap_the_last_two(row: &mut [&str]) {
    row.swap(row.len() - 1, row.len() - 2);
}

fn other_than(right: &str) -> &'static str {
    match right.parse::<u32>() {
        Ok(number) => {
            if number == 1 {
                "2"
            } else {
                "1"
            }
        }
        Err(_) => {
            if right == "AS" {
                "2s"
            } else {
                "as"
            }
        }
    }
}

#[test]
fn the_slip_is_laid_at_the_right_door_and_each_round_in_its_own_history() {
    for (id, level) in ["poker", "blue", "cheney"].into_iter().cartesian_product(Level::ALL) {
        let mut pair = Pair::start(id, level, 4);
        let right = pair.lay(|_| {});
        assert_eq!(pair.player.stored().len(), 1, "a part is saved before the next begins");
        pair.read(&right).sees("The trick worked.").sees("Nobody made a mistake");
        let right = pair.lay(|_| {});
        pair.read(other_than(&right))
            .sees("would have failed")
            .sees("Bø misread the row. Ada laid it rightly");
        let right = pair.lay(swap_the_last_two);
        let was_lucky = pair
            .read(&right)
            .sees("Ada laid the row wrongly. Bø was right")
            .screen()
            .contains("by luck");
        assert!(!was_lucky || id == "poker");
        let right = pair.lay(swap_the_last_two);
        pair.read(other_than(&right)).sees("You each made a mistake");
        pair.player
            .wait(500)
            .keys("\n")
            .sees(&format!("worked in {} of 4", 1 + usize::from(was_lucky)))
            .sees("Ada 2 · Bø 2");

        for (place, verdicts) in
            [[true, true, false, false], [true, false, true, false]].into_iter().enumerate()
        {
            let rounds = pair.player.stored_by(place);
            assert_eq!(rounds.iter().map(|round| round.correct).collect_vec(), verdicts);
            assert!(rounds.iter().all(|round| round.drill == pair.drills[place].info.id
                && round.session == rounds[0].session));
        }
        pair.player.keys("⎋").sees("● Ada").sees("Today's practice");
    }
}

#[test]
fn an_impossible_row_may_be_called_so_at_any_level() {
    let mut pair = Pair::start("poker", Level::One, 20);
    while pair.lay(swap_the_last_two) != "x" {
        pair.read("x").sees("You each made a mistake");
    }
    pair.read("x").sees("Ada laid the row wrongly. Bø was right");
}

#[test]
fn roles_swap_and_a_partner_who_gives_up_leaves_nothing_to_read() {
    let Pair { mut player, .. } = Pair::start("cheney", Level::Two, 3);
    player
        .keys("s")
        .wait(500)
        .keys("\n")
        .sees("Bø lays the row")
        .sees("● Bø")
        .wait(500)
        .keys("\n\t")
        .sees("Bø laid no row");
    assert_eq!(
        (player.stored().len(), player.stored_by(1)[0].drill.as_str()),
        (0, "cheney-encode")
    );
    player.wait(500).keys("\ns").sees("Ada lays the row").keys("⎋").sees("worked in 0 of 1");
}

#[test]
fn with_the_voice_on_the_reader_hears_the_row_and_does_not_see_it() {
    for id in ["poker", "blue", "cheney"] {
        let mut pair = Pair::start(id, Level::Three, 1);
        pair.player.keys("v");
        let right = pair.lay(|_| {});
        let screen = pair.player.wait(500).keys("\n").sees("Listen").screen();
        assert!(
            !screen
                .lines()
                .skip(1)
                .take_while(|line| !line.contains('›'))
                .join("")
                .contains(|c: char| c.is_ascii_digit() || "♣♥♠♦".contains(c)),
            "{screen}"
        );
        pair.player.hear(4000);
        pair.player.answer(900, &right).sees("The trick worked.");
        assert!(pair.player.stored_by(1)[0].heard);
    }
}

#[test]
fn someone_alone_is_asked_for_a_partner_only_at_a_duet() {
    let mut player = Player::at_home(&[]);
    player
        .choose("Fitch Cheney")
        .keys("\n")
        .choose("Duet")
        .keys("\n")
        .sees("partner's name")
        .keys("⎋")
        .sees("Crib sheet");
    player.keys("\nBø\nAda\n").sees("Lays    Ada").sees("Reads   Bø");
}

#[test]
fn a_warning_about_the_partners_history_does_not_end_the_duet() {
    let mut pair = Pair::start("blue", Level::Two, 1);
    let partner = pair.player.data_dirs().profiles().remove(1);
    pair.player
        .keys("\n")
        .send(Event::Lost(partner, 3))
        .sees("needs attention")
        .wait(1000)
        .keys("\n")
        .sees("look away");
}
