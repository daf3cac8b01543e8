//! The first lesson: the trick with planted cards, which can be shown tonight.

use itertools::Itertools;
use serde_json::json;

use crate::base::ordering::OrderedBy;
use crate::base::passage::table_row;
use crate::base::text::spaced;
use crate::cards::pegs::{as_phone_number, suit_phrase};
use crate::cards::{Bar, Card, Table};
use crate::drill::{Guide, Level, Reply};
use crate::tricks::Conventions;
use crate::tricks::lesson::{LessonPages, Performance};
use crate::tricks::sidon::engine::by_head::tries;
use crate::tricks::sidon::engine::{self, Hands, Larger};
use crate::tricks::sidon::working::how_many;
use crate::tricks::sidon::{method, pictures, report, show, working};

/// The list of what every two cards add up to has so many in each row.
const SUMS_IN_A_ROW: usize = 5;

pub fn write(pages: &mut LessonPages, all: &Conventions) {
    let cards = &all.sidon.planted;
    if all.sidon.is_sum_only() {
        return with_six_cards(pages, cards);
    }
    let total = engine::total(cards);
    let face_down = pictures::as_hands(Table::backs(2), Table::backs(3), cards.len());
    pages.page(face_down, say!("sidon-tonight-effect"));
    first_secret(pages, cards);
    second_secret(pages, cards);
    pages.page(pictures::in_order(cards), say!("sidon-tonight-one-number", total));
    let examples = Examples::of(cards);
    for (hands, practice) in [examples.adding, examples.taking_away].into_iter().flatten() {
        levelling_the_bars(pages, cards, &hands);
        if let Some(hands) = practice {
            practising_the_rule(pages, cards, &hands);
        }
    }
    a_tie(pages, cards);
    performing(pages, cards, &examples.performances);
    with_a_real_deck(pages, cards);
}

/// The ways of sharing the cards that the lesson uses. Some people's own cards allow few.
struct Examples {
    /// One for the bars, and another to practise on.
    adding: Option<(Hands, Option<Hands>)>,
    taking_away: Option<(Hands, Option<Hands>)>,
    /// One that takes away and is new, and then one that adds, if any does.
    performances: Vec<Hands>,
}

impl Examples {
    fn of(cards: &[Card]) -> Self {
        let won_by = |larger| {
            let ways = Hands::all(cards).filter(|hands| hands.report().larger == Some(larger));
            ways.ordered_by(|hands| hands.report().diff).collect_vec()
        };
        // A middling difference shows best on the bars. Two cards never win by much, and three can.
        let mut adding = won_by(Larger::Two).into_iter().rev().cycle();
        let mut taking_away = won_by(Larger::Three).into_iter().cycle().skip(1);
        let two_from = |ways: &mut dyn Iterator<Item = Hands>| {
            let first = ways.next()?;
            let second = ways.next().filter(|second| *second != first);
            Some((first, second))
        };
        let (adding_examples, taking_examples) =
            (two_from(&mut adding), two_from(&mut taking_away));
        let first = taking_away.nth(1);
        let second = adding.next().or_else(|| taking_away.next());
        Self {
            adding: adding_examples,
            taking_away: taking_examples,
            performances: first.into_iter().chain(second).collect(),
        }
    }
}

fn first_secret(pages: &mut LessonPages, cards: &[Card]) {
    let total = engine::total(cards);
    let addition = engine::values(cards).iter().join(" + ");
    pages
        .page(pictures::in_order(cards), say!("sidon-tonight-first-secret"))
        .quiz(
            say!("sidon-tonight-total-ask"),
            Reply::Number(total),
            say!("sidon-tonight-total-why", addition, total),
        )
        .then_show(with_the_total(cards));
}

fn with_the_total(cards: &[Card]) -> Table {
    pictures::beside_the_total(pictures::in_order(cards), cards)
}

/// Every two cards make a different number, and the two can be found without a list.
fn second_secret(pages: &mut LessonPages, cards: &[Card]) {
    let pairs = cards.iter().copied().array_combinations().ordered_by(|pair| engine::total(pair));
    let pairs: Vec<[Card; 2]> = pairs.collect();
    let cell = |pair: &[Card; 2]| {
        format!("{} + {} = {}", pair[0].value(), pair[1].value(), engine::total(pair))
    };
    let mut rows = pairs.chunks(SUMS_IN_A_ROW).map(|row| table_row(row.iter().map(cell)));
    let words = say!("sidon-tonight-second-secret", table = rows.join("\n"));
    let page = pages.page(pictures::in_order(cards), words);
    let looked_up = pairs[pairs.len() * 2 / 3];
    let sum = engine::total(&looked_up);
    ask_which_two(page, say!("sidon-tonight-look-up-ask", sum), looked_up);
    page.then_show(pictures::in_order(cards).marked(&looked_up));

    let needs_two_tries = |pair: &&[Card; 2]| tries(cards, engine::total(*pair)).len() == 2;
    let found = *pairs.iter().rev().find(needs_two_tries).unwrap_or(&pairs[2]);
    let sum = engine::total(&found);
    let table = pictures::in_order(cards);
    let page = pages.page(table.clone(), say!("sidon-tonight-without-the-list", sum));
    method::finding(page, &table, cards, sum);
    ask_which_two(page, say!("sidon-tonight-which-two-ask", sum), found);
    page.then_show(table.marked(&found));
}

fn ask_which_two(page: &mut Guide, ask: String, pair: [Card; 2]) {
    let ([low, high], sum) = (pair, engine::total(&pair));
    let why = say!("sidon-tonight-only-these", low, high, sum);
    page.quiz(ask, Reply::CardsByValue(pair.into()), why);
}

/// The last question of an example, after which the cards slide into their hands.
fn finish_the_example(page: &mut Guide, cards: &[Card], hands: &Hands) {
    let sum = engine::total(&hands.pair);
    page.show(with_the_total(cards));
    ask_which_two(page, say!("sidon-tonight-which-two-ask", sum), hands.pair);
    page.then_show(pictures::hands(hands));
}

/// One spectator's bar: a solid length, a shaded extra, and a note.
type BarParts = (u32, u32, String);

fn bars(two: BarParts, three: BarParts) -> Table {
    let bar = |label, (length, extra, note): BarParts| Bar { label, length, extra, note };
    Table::Bars(vec![bar(say!("sidon-label-two"), two), bar(say!("sidon-label-three"), three)])
}

fn plain(length: u32) -> BarParts {
    (length, 0, String::new())
}

/// The learner finds the rule by making the two totals level.
fn levelling_the_bars(pages: &mut LessonPages, cards: &[Card], hands: &Hands) {
    let (total, sum) = (engine::total(cards), engine::total(&hands.pair));
    let (other, doubled, difference) = (total - sum, 2 * sum, hands.report().diff);
    let longer = (sum.min(other), difference, say!("sidon-tonight-bar-more", difference));
    let ask = say!("sidon-tonight-bars-ask");
    let page = if sum > other {
        let words = say!("sidon-tonight-bars-add", total, difference);
        let lengthened = (other, difference, say!("sidon-tonight-bar-added", difference));
        pages
            .page(bars(longer, plain(other)), words)
            .quiz(ask, Reply::Number(doubled), say!("sidon-add-why", total, difference, doubled))
            .then_show(bars(plain(sum), lengthened))
    } else {
        let words = say!("sidon-tonight-bars-take", total, difference);
        let shortened = (sum, 0, say!("sidon-tonight-bar-taken", difference));
        pages
            .page(bars(plain(sum), longer), words)
            .quiz(ask, Reply::Number(doubled), say!("sidon-take-why", total, difference, doubled))
            .then_show(bars(plain(sum), shortened))
    };
    page.explain(say!("sidon-tonight-bars-level", doubled));
    method::halve(page, doubled, String::new());
    page.explain(say!("sidon-tonight-now-the-cards"));
    finish_the_example(page, cards, hands);
}

fn practising_the_rule(pages: &mut LessonPages, cards: &[Card], hands: &Hands) {
    let (total, report) = (engine::total(cards), hands.report());
    let (difference, doubled) = (report.diff, 2 * engine::total(&hands.pair));
    let (rule, ask) = match report.larger {
        Some(Larger::Three) => {
            (say!("sidon-tonight-rule-take", total), say!("sidon-take-ask", total, difference))
        }
        _ => (say!("sidon-tonight-rule-add", total), say!("sidon-add-ask", total, difference)),
    };
    let page = pages.page(with_the_total(cards), rule);
    page.hear(report::heard(report, None));
    let why = working::doubling(total, report, doubled);
    page.quiz(ask, Reply::Number(doubled), why);
    method::halve(page, doubled, String::new());
    finish_the_example(page, cards, hands);
}

fn a_tie(pages: &mut LessonPages, cards: &[Card]) {
    let total = engine::total(cards);
    match Hands::all(cards).find(|hands| hands.report().diff == 0) {
        Some(hands) => {
            let level = bars(plain(total / 2), plain(total / 2));
            let page = pages.page(level, say!("sidon-tonight-tie", total));
            method::halve(page, total, String::new());
            finish_the_example(page, cards, &hands);
        }
        None => _ = pages.page(with_the_total(cards), say!("sidon-tonight-no-tie")),
    }
}

fn performance(level: Level, hands: &Hands, introduction: String, applause: String) -> Performance {
    let question = json!(show::Deal::planted(hands));
    Performance { introduction, drill: "sidon-show", level, question, is_stepped: false, applause }
}

/// Once with the cards face up, and once, when they have been learnt, face down.
fn performing(pages: &mut LessonPages, cards: &[Card], examples: &[Hands]) {
    let [face_up, face_down] = examples else { return };
    let total = engine::total(cards);
    let introduction = say!("sidon-tonight-perform", total);
    let applause = say!("sidon-tonight-perform-applause");
    pages.performance(performance(Level::One, face_up, introduction, applause));

    let (values, phrase) = (as_phone_number(cards), suit_phrase(cards));
    let with_words = Table::row(cards).captioned(phrase.split(' '));
    pages.page(with_words, say!("sidon-tonight-suits", values, phrase));
    let card = face_down.rest[1];
    let typed = card.code().to_lowercase();
    let introduction = say!("sidon-tonight-perform-face-down", total, card, typed);
    let applause = say!("sidon-tonight-face-down-applause");
    pages.performance(performance(Level::Two, face_down, introduction, applause));
}

fn count_of_courts(cards: &[Card]) -> usize {
    cards.iter().filter(|card| card.is_court()).count()
}

fn with_a_real_deck(pages: &mut LessonPages, cards: &[Card]) {
    pages.page(Table::row(cards), say!("sidon-tonight-set-up", size = how_many(cards.len())));
    pages.page(Table::Bare, say!("sidon-tonight-words", courts = count_of_courts(cards)));
    pages.page(Table::Bare, say!("sidon-tonight-ways-out"));
    pages.page(with_the_total(cards), say!("sidon-tonight-summary", total = engine::total(cards)));
}

/// The older trick, in which one spectator takes two cards and says what they add up to.
fn with_six_cards(pages: &mut LessonPages, cards: &[Card]) {
    pages.page(pictures::in_order(cards), say!("sidon-six-effect"));
    second_secret(pages, cards);
    let hands = Hands::split(cards, [cards[1], cards[4]]);
    let (introduction, applause) = (say!("sidon-six-perform"), say!("sidon-six-applause"));
    pages.performance(performance(Level::One, &hands, introduction, applause));
    pages.page(Table::row(cards), say!("sidon-tonight-set-up", size = how_many(cards.len())));
    let courts = count_of_courts(cards);
    pages.page(Table::Bare, say!("sidon-six-words", cards = spaced(cards), courts));
}
