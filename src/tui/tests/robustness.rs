//! Random keys, resizes and clock jumps.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::tui::context::Flow;

#[derive(Clone, Debug)]
enum Move {
    Press(Key),
    Paste(String),
    Resize(u16, u16),
    Wait(u64),
    /// Milliseconds on the steady clock, and seconds either way on the wall clock.
    Jump(u64, i64),
}

fn any_move() -> impl Strategy<Value = Move> {
    use Key::*;
    let commands =
        vec![Enter, Enter, Enter, Enter, Tab, Esc, Down, Down, Up, Left, Right, End, Backspace];
    let key = Move::Press;
    prop_oneof![
        12 => select(commands).prop_map(key),
        6 => select("psdynrtf?x1259ach ".chars().collect_vec()).prop_map(move |c| key(Char(c))),
        1 => any::<char>().prop_flat_map(move |c| select(vec![key(Char(c)), key(Ctrl('z'))])),
        1 => any::<String>().prop_map(Move::Paste),
        1 => (70..140_u16, 20..45_u16).prop_map(|(width, height)| Move::Resize(width, height)),
        5 => (0..2500_u64).prop_map(Move::Wait),
        1 => (0..10_000_u64, -40_000_000..40_000_000_i64).prop_map(|(ms, wall)| Move::Jump(ms, wall)),
    ]
}

proptest! {
    #![proptest_config(crate::seeded(48))]

    #[test]
    fn nothing_panics_and_ctrl_c_always_leaves(
        entry in 0..10_usize,
        inner in 0..9_usize,
        has_partner: bool,
        has_a_show: bool,
        has_history: bool,
        moves in prop::collection::vec(any_move(), 150),
    ) {
        let history = if has_history { progress::a_fortnight() } else { Vec::new() };
        let show = Settings::with("goal.roles=cheney-encode,stack-cut goal.date=2026-03-04");
        let mut player = match (has_partner, has_a_show) {
            (true, _) => Player::with_partner(&history),
            (false, true) => Player::new(Opening::Home, show, &history),
            (false, false) => Player::at_home(&history),
        };
        player.send(Event::Key(Key::Home));
        player.keys(&"↓".repeat(entry)).keys("\n").keys(&"↓".repeat(inner));
        for step in moves {
            match step {
                Move::Press(key) => player.send(Event::Key(key)),
                Move::Paste(text) => player.send(Event::Paste(text)),
                Move::Resize(width, height) => player.send(Event::Resize(width, height)),
                Move::Wait(ms) => player.wait(ms),
                Move::Jump(ms, wall) => {
                    player.now.wall = player.now.wall.after_seconds(wall);
                    player.jump(Duration::from_millis(ms)).send(Event::Tick)
                }
            };
            let is_safe = |cell: &ratatui::buffer::Cell| !cell.symbol().contains(crate::base::text::is_unprintable);
            prop_assert!(drawn(&player.app).content.iter().all(is_safe));
        }
        prop_assert_eq!(player.send(Event::Key(Key::Ctrl('c'))).flow, Flow::Quit);
    }
}

#[test]
fn screens_without_a_clock_never_ask_to_be_woken() {
    let mut player = Player::at_home(&progress::a_fortnight());
    for keys in ["", "p", "⎋s", "⎋↓\n↓↓↓↓\n", "\n⎋", "\n\t"] {
        assert_eq!(player.keys(keys).app.wake(), None, "{}", player.screen());
    }
}
