//! Decks as people keep them. Each form is written here from one known deck.

use itertools::Itertools;
use proptest::prelude::*;

use super::*;

const DECK: &str = "5D QS AH 10C 3S KH";

fn read(text: &str) -> Result<String, String> {
    DeckFile::parse(text).map(|deck| codes(&deck.cards)).map_err(|error| error.0)
}

#[test]
fn each_form_gives_the_same_deck() {
    for text in [
        "Pos,Card,,Pos,Card\n1,5D,,4,10C\n2,QS,,5,3S\n3,AH,,6,KH",
        "Pos,Card,Pos,Card,Peg\n1,5D,4,10C,tie\n2,QS,5,3S,knee\n3,AH,6,KH,ma",
        "Card,Note\n5D,\"one line\nand another\"\nQS,12\" ruler\nAH,\n10C,\n3S,\nKH,",
        "1-3\t4-6\n5D\t10C\nQS\t3S\nAH\tKH",
        "Card;Wo\n10C;4\n5D;1\nAH;3\nKH;6\n3S;5\nQS;2",
        "value,face,suit\n4,five,diamonds\n11,queen,spades\n14,ace,hearts\n9,ten,clubs\n2,three,spades\n12,king,hearts",
        r#"{"cards":[{"c":"QS","at":2},{"c":"5D","at":1},{"c":"AH","at":3},{"c":"10C","at":4},{"c":"KH","at":6},{"c":"3S","at":5}]}"#,
        r#"{"name":"mine","deck":["5D","QS","AH","10C","3S","KH"]}"#,
        "- card: 5D\n- card: QS\n- card: AH\n- card: 10C\n- card: 3S\n- card: KH",
        "My opener for small rooms\n\nTop half: 5D QS AH\nThe rest: 10C 3S KH\n\nNever let anyone shuffle it.",
        "#1 5D\n#2 QS\n#3 AH\n#4 10C\n#5 3S\n#6 KH",
        "Pos | Card    Pos | Card\n----|-----    ----|-----\n1   | 5D      4   | 10C\n2   | QS      5   | 3S\n3   | AH      6   | KH",
        "D5, SQ, HA, C10, S3, HK",
        r#"["d5", "sq", "ha", "c10", "s3", "hk"]"#,
        "Pos,Card\n1,D5\n2,SQ\n3,HA\n4,CT\n5,S3\n6,HK",
        "5 d♦\nQ s♠\nA h♥\n10 c♣\n3 s♠\nK h♥",
        "5 of diamonds ♦\nQueen of spades ♠\nAce of hearts ♥\n10 of clubs ♣\n3 of spades ♠\nKing of hearts ♥",
        "opener = 5D, QS, AH, 10C, 3S, KH",
        "my_stack = [\"5D\", \"QS\", \"AH\",\n  \"10C\", \"3S\", \"KH\"]",
        "5 carreau,5\ndame pique,12\nas coeur,14\n10 trefle,10\n3 pique,3\nroi coeur,13",
        "\"Karo 5\" \"k5.png\" 5\n\"Pik Dame\" \"pd.png\" 10\n\"Herz Ass\" \"ha.png\" 11\n\"Kreuz 10\" \"x.png\" 10\n\"Pik 3\" \"p3.png\" 3\n\"Herz König\" \"h.png\" 10",
        "# Opener\n\n- Before the show\n  - Check: the box\n\nSet them up so.\n\n5D QS AH 10C 3S KH",
        "🃅 🂭 🂱 🃚 🂣 🂾",
        "cinco de diamantes, reina de picas, as de corazones, diez de tréboles, tres de picas, rey de corazones",
        "5 de carreau\nDame de pique\nAs de cœur\n10 de trèfle\n3 de pique\nRoi de coeur",
        "Karo Fünf\nPik Dame\nHerz Ass\nKreuz 10\nPik Drei\nHerzkönig",
    ] {
        assert_eq!(read(text).as_deref(), Ok(DECK), "{text}");
    }
}

#[test]
fn what_could_be_misread_is_refused_with_its_cause() {
    for (text, cause) in [
        ("5X\nQS\nAH\n10C", "5x"),
        ("5D\nQS\nAH\nten of clbus", "clbus"),
        ("5D\nQS\nJoker\nAH", "joker"),
        ("face,value,suit\n,4,clubs\n,9,hearts", "is empty"),
        ("Card,More\n5D,10C\nQS,3S", "two decks"),
        ("5D\nQS\nthe one with the sword\nAH", "line 3"),
        ("As de trebolez\nRey de picas\nDos de picas", "line 1"),
        (r#"[{"card":"5D"},{"card":"QS"},]"#, "json is broken"),
        ("# Opener\n\n- Before\n  - Check: the box\n\nSet them up so.\n\n5D QS 5D", "named twice"),
        ("- card: 5D\n- card: QS\n - card: [AH", "yaml is broken"),
        ("suit,rank\n2,7\n4,11\n1,3", "suits are numbers"),
        (
            r#"[{"suit":1,"rank":6,"peg":"spade"},{"suit":0,"rank":5,"peg":"rope"},{"suit":1,"rank":5,"peg":"a"},{"suit":1,"rank":3,"peg":"b"},{"suit":2,"rank":9,"peg":"hen"}]"#,
            "suits are numbers",
        ),
        (
            "Pos | Card Pos | Card\n1 | 5D 4 | 10C\n2 | QS 5 | 3S\n3 | AH 6 | KH",
            "cannot tell where 5♦",
        ),
        ("3H,3\nAS,1\n2D,2", "values or positions"),
        (&format!("cards: {}", "[".repeat(30_000)), "nested over 32"),
        ("1. Ace, 2, 3 of Hearts\n2. Ace, 2, 3 of Spades\n3. Ace, 2, 3 of Clubs", "needs a suit"),
        ("Jack, King of hearts\nJack, King of spades\nJack, King of clubs", "needs a suit"),
        ("6, 7, 8H\n6, 7, 8S\n6, 7, 8C", "no suit"),
        ("AH, 6, 7\nAS, 6, 7\nAC, 6, 7", "no suit"),
        ("AS 2 3 4H\n5 of clubs", "no suit"),
        ("AS 2 3 4H", "no suit"),
        ("2 3H\n5 of clubs", "no suit"),
        ("AS 2 3H 4", "no suit"),
        ("Clubs,Hearts\n3,Queen\n7,2", "down or across"),
        ("♣ ♥ ♠\n3 Q 4\n7 2 9", "down or across"),
        ("Hearts\n4\n9\nSpades\n2\nK", "only a suit"),
        ("Card,Card\n5D,10C\nQS,3S\nAH,KH", "down or across"),
        ("Left,Right\n5D,10C\nQS,3S\nAH,KH", "down or across"),
        (r#"{"old":["5D","QS","AH"],"new":["AH","QS","5D"]}"#, r#""new""#),
        ("Old: 5D QS AH\nNew: AH QS 5D", r#""old" and "new""#),
        ("Position,Card\n1,5D\n2,QS\n4,AH", "no card has position 3"),
    ] {
        let refusal = read(text).expect_err(text);
        assert!(refusal.to_lowercase().contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn what_is_skipped_is_told() {
    let notes = DeckFile::parse("For the wedding\nOpener: 5D QS AH\nKeep it in the case.")
        .unwrap()
        .notes
        .join("; ");
    assert!(
        ["For the wedding", "Opener", "Keep it"].iter().all(|words| notes.contains(words)),
        "{notes}"
    );
}

#[test]
fn a_card_in_a_remark_is_reported() {
    let deck = DeckFile::parse("Card,Note\n5D,\nQS,was 9H\nAH,\n10C,").unwrap();
    assert!(deck.notes.contains(&"left out 9♥ on line 3".into()), "{:?}", deck.notes);
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn one_wrong_key_never_drops_a_card_unseen(form in 0..4_usize, place in 0..52_usize, key in "[bgilmpruvwxyz]", in_suit: bool) {
        let mut cards = Stack::Shipped(0).cards().iter().map(|card| card.code()).collect_vec();
        let at = if in_suit { cards[place].len() - 1 } else { 0 };
        cards[place].replace_range(at..=at, &key);
        let numbered = |between: &str| cards.iter().zip(1..).map(|(card, at)| format!("{at}{between}{card}")).join("\n");
        let text = [cards.join("\n"), numbered(". "), format!("Position,Card\n{}", numbered(",")), format!("{cards:?}")];
        prop_assert!(read(&text[form]).is_err(), "{}", cards[place]);
    }
}
