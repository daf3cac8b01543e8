//! The first lesson: why a stack survives a cut, how to learn one, and a trick with eight cards.

use itertools::Itertools;

use crate::cards::pegs::{MemoryAids, Thing};
use crate::cards::{Card, Face, Rank, Suit, Table};
use crate::drill::Reply;
use crate::tricks::Conventions;
use crate::tricks::lesson::LessonPages;
use crate::tricks::stack::{Convention, pictures};

/// The trick is taught with a packet of so many cards, which is about one day's learning.
const PACKET: usize = 8;
/// The lesson itself teaches so many of them.
const CARDS_TAUGHT: usize = 4;
/// These need only the first four sounds.
const NUMBERS_TO_READ: [usize; 3] = [3, 4, 32];
const CARDS_TO_READ: [(u64, Suit); 2] = [(2, Suit::Hearts), (3, Suit::Clubs)];

/// A card of the stack, with its position.
type Placed = (usize, Card);

pub fn write(pages: &mut LessonPages, all: &Conventions) {
    let convention = Convention::from(all);
    let packet = packet(&convention);
    pages.page(Table::backs(7), say!("stack-page-effect"));
    let stack = all.stack().title();
    let top_cards = (1..).zip(convention.cycle.0.iter().copied()).take(PACKET).collect_vec();
    pages.page(face_up(&top_cards), say!("stack-page-your-stack", stack));
    why_a_cut_keeps_the_order(pages);
    where_words_come_from(pages, &convention);
    first_cards(pages, &convention, &packet[..packet.len().min(CARDS_TAUGHT)]);
    the_trick(pages, &packet);
    pages.page(Table::deck(&convention.cycle.0), say!("stack-page-next-days"));
}

/// The first cards that this person will learn.
fn packet(convention: &Convention) -> Vec<Placed> {
    let cards = &convention.cycle.0;
    let skipped = (convention.positions().start() - 1).min(cards.len().saturating_sub(PACKET));
    (1..).zip(cards.iter().copied()).skip(skipped).take(PACKET).collect()
}

fn face_up(placed: &[Placed]) -> Table {
    let (positions, cards): (Vec<_>, Vec<_>) = placed.iter().copied().unzip();
    Table::row(&cards).captioned(positions)
}

fn from_top_to_bottom(faces: &[Face]) -> Table {
    let between = std::iter::repeat_n(String::new(), faces.len().saturating_sub(2));
    let top = [say!("stack-label-top")].into_iter();
    Table::row(faces).captioned(top.chain(between).chain([say!("stack-label-bottom")]))
}

/// The numbers 1 to 8, after so many have been cut from the top to the bottom.
fn numbers_after_a_cut(lifted: usize) -> Vec<Face> {
    (1..=PACKET as u32).cycle().skip(lifted).take(PACKET).map(Face::from).collect()
}

fn why_a_cut_keeps_the_order(pages: &mut LessonPages) {
    let two_parts = Table::groups([
        (say!("stack-label-lifted-off"), Table::backs(3)),
        (say!("stack-label-the-rest"), Table::backs(PACKET - 3)),
    ]);
    pages
        .page(two_parts, say!("stack-page-a-cut"))
        .quiz(say!("stack-a-cut-ask"), Reply::Number(4), say!("stack-a-cut-why"))
        .then_show(from_top_to_bottom(&numbers_after_a_cut(3)).marked(&[3, 4]));

    let mut glimpsed = numbers_after_a_cut(6);
    glimpsed[..PACKET - 1].fill(Face::Back);
    pages
        .page(from_top_to_bottom(&glimpsed), say!("stack-page-the-bottom-card"))
        .quiz(
            say!("stack-the-bottom-card-ask"),
            Reply::Number(7),
            say!("stack-the-bottom-card-why"),
        )
        .then_show(from_top_to_bottom(&numbers_after_a_cut(6)).marked(&[6, 7]));
}

/// Whether neither word of a picture is one of cardwit's, so that no sound needs explaining.
fn has_own_words((position, card): Placed, aids: &MemoryAids) -> bool {
    [Thing::Number(position), Thing::Card(card)]
        .iter()
        .all(|thing| aids.own_words.contains_key(thing))
}

fn where_words_come_from(pages: &mut LessonPages, convention: &Convention) {
    let aids = pages.aids;
    let mut stack = (1..).zip(convention.cycle.0.iter().copied());
    if stack.all(|placed| has_own_words(placed, aids)) {
        pages.page(Table::Bare, say!("stack-page-all-own-words"));
        return;
    }
    if !aids.own_words.is_empty() {
        pages.page(Table::Bare, say!("stack-page-some-own-words"));
    }
    sounds_and_words(pages);
}

/// The examples are cardwit's own words, because only those are sure to follow the sounds.
fn sounds_and_words(pages: &mut LessonPages) {
    let shipped = MemoryAids::default();
    pages.page(Table::Bare, say!("stack-page-sounds"));

    let page = pages.page(Table::Bare, say!("stack-page-vowels"));
    page.refer_to(say!("stack-first-four-sounds"));
    for number in NUMBERS_TO_READ {
        let ask = say!("stack-which-number-ask", word = shipped.number_word(number));
        page.quiz(ask, Reply::Number(number as u32), shipped.number_word_explained(number));
    }

    let page = pages.page(Table::Bare, say!("stack-page-card-words"));
    page.refer_to(say!("stack-first-four-sounds"));
    for (value, suit) in CARDS_TO_READ {
        let card = Card { rank: Rank::new(value).expect("these are real values"), suit };
        let ask = say!("stack-which-card-ask", word = shipped.card_word(card));
        page.quiz(ask, Reply::card(card), shipped.card_word_explained(card));
    }
}

/// Two cards are pictured and then asked, and then two more.
fn first_cards(pages: &mut LessonPages, convention: &Convention, taught: &[Placed]) {
    let aids = pages.aids;
    let Some(&(first, _)) = taught.first() else { return };
    for two in taught.chunks(2) {
        for &(position, card) in two {
            let opening = match position - first {
                0 => say!("stack-page-first-card", position, card),
                2 if !aids.notes.contains_key(&card) => {
                    say!("stack-page-own-picture", position, card)
                }
                _ => say!("stack-page-next-card", position, card),
            };
            let ideas = if has_own_words((position, card), aids) {
                Vec::new()
            } else {
                pictures::new_ideas(&convention.cycle, first, position)
            };
            let words = [
                [opening].into_iter().chain(ideas).join(" "),
                pictures::words_and_picture(card, position, aids),
                say!("stack-see-it"),
            ];
            pages.page(face_up(&[(position, card)]), words.join("\n"));
        }
        if let &[(position, card), (next_position, next_card)] = two {
            pages
                .page(Table::backs(2), say!("stack-page-recall"))
                .quiz(
                    say!("stack-card-at-ask", position),
                    Reply::card(card),
                    pictures::recalled(card, position, aids),
                )
                .quiz(
                    say!("stack-position-of-ask", card = next_card),
                    Reply::Number(next_position as u32),
                    pictures::recalled(next_card, next_position, aids),
                )
                .then_show(face_up(two));
        }
    }
}

fn the_trick(pages: &mut LessonPages, packet: &[Placed]) {
    let &[(_, first), .., (_, last)] = packet else { return };
    pages.page(face_up(packet), say!("stack-page-packet", count = packet.len(), top = first));
    pages.page(Table::backs(packet.len()), say!("stack-page-handling"));
    // The second and third cards have been taught, and were not asked together.
    let glimpsed = if packet.len() > 2 { 1 } else { 0 };
    one_performance(pages, packet[glimpsed], packet[glimpsed + 1]);
    pages.page(face_up(packet).marked(&[first, last]), say!("stack-page-the-words", first, last));
    pages.page(Table::Bare, say!("stack-page-way-out"));
}

fn one_performance(pages: &mut LessonPages, (bottom, seen): Placed, (position, card): Placed) {
    let aids = pages.aids;
    let table = |pocketed: Face| {
        let captions = [say!("stack-label-bottom"), say!("stack-label-their-pocket")];
        Table::row(&[seen.into(), pocketed]).captioned(captions)
    };
    let (card_word, number_word) = (aids.card_word(card), aids.number_word(position));
    pages
        .page(table(Face::Back), say!("stack-page-try-it", card = seen))
        .quiz(
            say!("stack-position-of-ask", card = seen),
            Reply::Number(bottom as u32),
            pictures::recalled(seen, bottom, aids),
        )
        .quiz(
            say!("stack-pocket-position-ask"),
            Reply::Number(position as u32),
            say!("stack-pocket-position-why", bottom, position),
        )
        .quiz(
            say!("stack-pocket-card-ask"),
            Reply::card(card),
            say!("stack-pocket-card-why", card, card_word, number_word),
        )
        .then_show(table(card.into()).marked(&[card]));
}
