use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::seeded;

fn read(text: &str) -> String {
    read_cards(text).map_or_else(|error| error.0, |cards| codes(&cards))
}

fn file(text: &str) -> String {
    DeckFile::read(text.as_bytes()).map_or_else(|error| error.0, |file| codes(&file.cards))
}

#[test]
fn every_written_form_is_read() {
    for (text, expected) in [
        ("AS 10h Th", "10♥ is named twice, at position 2 and position 3"),
        ("1s,11h;13d", "AS JH KD"),
        ("4♣ ♥4 4♤ A ♣\u{fe0f}", "4C 4H 4S AC"),
        ("two of spades and king of diamonds", "2S KD"),
        ("J_C 4:clubs", "JC 4C"),
        ("Ace of Spades, Queen Hearts, 4 Club, seven of hearts", "AS QH 4C 7H"),
        ("deuce\u{a0}of diamonds\nknave of clubs", "2D JC"),
        ("ac3d5h8c9h", "AC 3D 5H 8C 9H"),
        ("asksthqdad", "AS KS 10H QD AD"),
        ("♣4♥10", "4C 10H"),
        ("４Ｃ", "4C"),
        ("ac 8", "\"8\" needs a suit, as in 8h"),
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
    for text in ["14h", "0c", "zz", "h", "4c 5x", "99999999999999999999999c"] {
        assert!(read(text).contains("is not a card"), "{text}");
    }
}

#[test]
fn every_card_reads_back_from_each_way_that_it_is_shown() {
    for card in deck() {
        for text in [card.code(), card.to_string(), card.in_words()] {
            assert_eq!(read_cards(&text), Ok(vec![card]));
        }
    }
}

#[test]
fn values_are_positive_whole_numbers_ranks_or_cards() {
    assert_eq!(read_values("A, 2 j K 140"), Ok(vec![1, 2, 11, 13, 140]));
    assert_eq!(read_values("8 AND k"), Ok(vec![8, 13]));
    assert_eq!(read_numbers("8 and 5"), Ok(vec![8, 5]));
    assert_eq!(read_values("ac 3d kh"), Ok(vec![1, 3, 13]));
    for text in ["1.5 2", "-3 4", "0 1", "1 2c", "one"] {
        assert!(read_values(text).is_err(), "{text}");
    }
}

#[test]
fn files_as_people_save_them_give_the_same_deck() {
    for text in [
        "4C 2H\r7D\r\nAS # top\n\n",
        "\u{feff}My stack as of May\n\n1. 4c\n2. 2h\n3) 7d\n4 as",
        "3. 7D  1. 4C\n4. AS  2. 2H",
        "4C,1\n7D,3\n2H,2\nAS,4",
        "1. ♣4\n2. ♥2\n3. ♦7\n4. ♠A",
        "1;4;Clubs\n2;2;Hearts\n3;7;Diamonds\n4;Ace;Spades",
        "sep=;\nSuit;Value;Position;Peg\nS;A;4.0;x\nC;4;1;\"a;b\"\n;;;\nH;2.0;2E+00;\nD;7;3;",
        "#\tCard\n2\t2H\n1\t4C\n3\t7D\n4\tAS",
        "| No. | Card |\n|---|---|\n| 1 | 4C |\n| 2 | 2H |\n| 3 | 7D |\n| 4 | AS |",
        "Card\n4C\n2H\n7D\nAS",
    ] {
        assert_eq!(file(text), "4C 2H 7D AS", "{text}");
    }
}

#[test]
fn utf_16_is_read_with_or_without_its_mark() {
    for text in ["\u{feff}4♣ 2♥", "4♣ 2♥"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes = text.encode_utf16().flat_map(order).collect_vec();
            assert_eq!(codes(&DeckFile::read(&bytes[..]).unwrap().cards), "4C 2H");
        }
    }
}

#[test]
fn what_is_skipped_is_reported() {
    let notes = DeckFile::parse("My stack\nCard,Peg\n4C,cat").unwrap().notes;
    assert_eq!(notes, ["skipped line 1: \"My stack\"", "skipped the column \"Peg\""]);
}

#[test]
fn faulty_files_name_the_cause() {
    for (text, cause) in [
        ("4C\n2H\njoker", "line 3: \"joker\" is not a card"),
        ("4C 2X 7D", "line 1: \"2x\" is not a card"),
        ("1. 4C\n3. 2H", "no card has position 2"),
        ("1. 4C\n1. 2H", "line 2: position 1 is also given on line 1"),
        ("0. 4C\n1. 2H", "the top card is 1"),
        ("1. 4C\n2H", "line 2: 2♥ has no position"),
        ("4C 2 7D 3C", "neither a card's value nor its position"),
        ("1;Clubs;2\n2;Hearts;1", "cannot tell the positions from the values"),
        ("Position,Card\n1,4C\n#N/A,2H", "line 3: \"#N/A\" is not a position"),
        ("Position,Card\n1,4C,2H", "stands in no named column"),
        ("Position,Card\n", "no cards found"),
        (&" ".repeat(1_000_001), "over 1 MB"),
    ] {
        assert!(file(text).contains(cause), "{cause}: {}", file(text));
    }
}

#[test]
fn a_repeat_in_a_full_deck_names_both_places_and_the_missing_card() {
    let text = codes(&Stack::Shipped(0).cards()).replace("AS", "AH").replace(' ', "\n");
    let message = "A♥ is named twice, at position 7 (line 7) and position 51 (line 51); \
                   the deck is missing A♠";
    assert_eq!(file(&text), message);
}

#[test]
fn shipped_stacks_are_whole_decks() {
    for stack in Stack::shipped() {
        assert_eq!(stack.cards().len(), 52, "{stack}");
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn random_text_gives_distinct_cards_or_a_printable_error(
        text in "([0-9]{1,2}|[ajqkchsd♣♥ ,;.#\"\n\t]|of|Card|Suit|Position|\\PC|\x1b){0,30}",
    ) {
        for result in [read_cards(&text), DeckFile::read(text.as_bytes()).map(|file| file.cards)] {
            match result {
                Ok(cards) => prop_assert!(cards.iter().all_unique()),
                Err(error) => prop_assert!(!error.0.contains(char::is_control)),
            }
        }
        prop_assert!(!read_values(&text).unwrap_or_default().contains(&0));
    }

    #[test]
    fn any_deck_survives_any_separator(
        cards in Just(deck().collect_vec()).prop_shuffle(),
        separator in "[ ,;/|\n\t-]{0,2}",
    ) {
        let text = cards.iter().map(|card| card.code()).join(&separator);
        prop_assert_eq!(DeckFile::parse(&text).unwrap().cards, cards);
    }
}
