//! Peg lists as people keep them.

use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::cards::deck;

fn read_with(text: &str, named: &NamedColumns) -> Result<(String, Account), String> {
    let mut file = WordFile::read(text.as_bytes(), Wanted::Pegs, named).map_err(|error| error.0)?;
    let pegs = file.pegs().map_err(|error| error.0)?;
    let listed = pegs.iter().sorted().map(|(thing, word)| format!("{thing}={word}")).join(" ");
    Ok((listed, file.account))
}

fn read(text: &str) -> Result<String, String> {
    read_with(text, &NamedColumns::default()).map(|(listed, _)| listed)
}

/// Fails with every text that gives something else.
fn assert_all_give(expected: &str, texts: &[&str]) {
    let wrong = texts.iter().filter(|text| read(text).as_deref() != Ok(expected));
    let wrong = wrong.map(|text| format!("{text:?}\n  gave {:?}", read(text))).join("\n");
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn each_form_of_a_list_of_numbers_gives_the_same_words() {
    assert_all_give(
        "1=tie 2=Noah 3=heart attack 12=tin",
        &[
            "1 tie\n2 Noah\n3 heart attack\n12 tin",
            "My list\n\n1. tie\n2) Noah\n3 - heart attack\n#12: tin\n",
            "52 pegs\n1 tie\n2 Noah\n3 heart attack\n12 tin",
            "1 to 52\n1 - 10\n1 tie\n2 Noah\n3 heart attack\n11-20\n12 tin",
            "As I learned them\n1 tie\n2 Noah\n3 heart attack\n12 tin",
            "[pegs]\n01=tie\n02=Noah\n03=heart attack\n12=tin",
            "- **1** tie\n- **2** Noah\n- **3** heart attack\n- **12** tin",
            "> 1. tie\n> 2. Noah\n> 3. heart attack\n> 12. tin",
            "1 tie, 2 Noah, 3 heart attack, 12 tin",
            "1. tie 2. Noah\n3. heart attack 12. tin",
            "1 tie     3 heart attack\n2 Noah    12 tin",
            "1   tie\n2   Noah\n3   heart attack\n12 tin",
            "00,sauce\n01,tie\n02,Noah\n03,heart attack\n12,tin\n53,lime\n99,pipe",
            "01,suit\n02,sun\n1,tie\n2,Noah\n3,heart attack\n12,tin",
            "tie = 1\nNoah = 2\nheart attack = 3\ntin = 12",
            "// mine\n{\"1\":\"tie\",\"2\":\"Noah\",\"3\":\"heart attack\",\"12\":\"tin\"}",
            "Number,Word,Number,Word\n#REF!,mop,1,tie\n2,Noah,3,heart attack\n12,tin,,",
            "tie,1\nNoah,2\nheart attack,3\ntin,12",
            "Number;Sound;Word;Notes\n1;t;tie;old\n2;n;Noah;\n3;m;heart attack;\n12;tn;tin;",
            "Id,Number,Word,Score,Comment\n7,1,tie,5,ok\n8,2,Noah,4,ok\n9,3,heart attack,1,no\n10,12,tin,2,no",
            ",Number,Word\n0,1,tie\n1,2,Noah\n2,3,heart attack\n3,12,tin",
            "No.,Word,,No.,Word\n1,tie,,3,heart attack\n2,Noah,,12,tin",
            "Exported,2024-01-05\nVersion,2\n\nNumber,Word\n1,tie\n2,Noah\n3,heart attack\n12,tin\nTotal,4",
            "Number,Word\n1,tie\n2,Noah\n3,\"heart\nattack\"\n12,tin",
            "| a | b |\n|---|---|\n| 1 tie | 3 heart attack |\n| 2 Noah | 12 tin |",
            "# Sounds\n\n| Digit | Sounds |\n|-|-|\n| 1 | t, d |\n| 2 | n |\n\n| Number | Word |\n|-|-|\n| 1 | tie |\n| 2 | Noah |\n| 3 | heart attack |\n| 12 | tin |",
            "1,2,3\n00,tie,Noah,heart attack\n10,,tin",
            "    1    2     3\n00  tie  Noah  heart attack\n10       tin",
            "1  2  3\n0  tie  Noah  heart attack\n10  -  tin  -",
            ",0,10,20\n1,tie\n2,Noah,tin\n3,heart attack",
            "Word,Notes\n1,tie,old\n2,Noah,\n3,heart attack,\n12,tin,new",
            "Number  Sound  Word\n1       t      tie\n2              Noah\n3       m      heart attack\n12             tin",
            "1  tie           11\n2  Noah          12  tin\n3  heart attack",
            "one - tie\ntwo - Noah\nthree - heart attack\ntwelve - tin",
            "One tie\nTwo Noah\nThree is heart attack\nTwelve tin\nSixty one sheet\nSixty-two chain",
            "Two Summers\n1 tie\n2 Noah\n3 heart attack\n12 tin",
            "Number,Word\none,tie\ntwo,Noah\nthree,heart attack\ntwelve,tin",
            ",1,2,3\n00,tie,Noah,heart attack\n10,,tin,",
            "1\t2\t3\t12\ntie\tNoah\theart attack\ttin",
            r#"{"1":"tie","2":"Noah","3":"heart attack","12":"tin"}"#,
            r#"[[1,"tie"],[2,"Noah"],[3,"heart attack"],[12,"tin"]]"#,
            r#"{"01":{"word":"tie"},"02":{"word":"Noah"},"03":{"word":"heart attack"},"12":{"word":"tin"}}"#,
            "- number: 1\n  word: tie\n- number: 2\n  word: Noah\n- number: 3\n  word: heart attack\n- number: 12\n  word: tin",
            "pegs:\n  \"01\": \"tie\"\n  \"02\": \"Noah\"\n  '03': 'heart attack'\n  12: tin",
        ],
    );
}

#[test]
fn each_form_of_a_list_of_cards_gives_the_same_words() {
    assert_all_give(
        "A♥=hat A♠=suit 2♥=hen 2♠=sun",
        &[
            "AH hat\n2H hen\nAS suit\n2S sun",
            "Ah hat\n2h hen\nAs suit\n2s sun",
            "52 cards\nA♥=hat\n2♥=hen\n♠A=suit\n2 ♠ sun",
            "HA: hat\nH2: hen\nSA: suit\nS2: sun",
            "Ace of Hearts - hat\ntwo of hearts hen\nas de picas: suit\n2 of spades, sun",
            "Ace Hearts hat\n2 hearts hen\nAce Spades suit\n2 spades sun",
            "Hearts\nA hat\n2 hen\n\nSPADES:\n1. suit\n2. sun",
            "## ♥ Hearts\n- A: hat\n- 2: hen\n## The spade suit\n- Ace: suit\n- 2: sun",
            "Hearts (13)\nA - hat\nthe rest are harder\n2 - hen\nSpades (all start with S)\nA - suit\n2 - sun",
            "Cœur\nAs : hat\n2 : hen\nPique\nAs : suit\n2 : sun",
            "Hearts,,Spades,\nValue,Word,Value,Word\n1,hat,1,suit\n2,hen,2,sun",
            r#"{"cards":{"H":{"1":"hat","2":"hen"},"S":{"1":"suit","2":"sun"}}}"#,
            r#"[{"suit":"hearts","cards":[{"rank":1,"word":"hat"},{"rank":2,"word":"hen"}]},{"suit":"spades","cards":[{"rank":1,"word":"suit"},{"rank":2,"word":"sun"}]}]"#,
            "Hearts: A hat, 2 hen\nSpades: A suit, 2 sun",
            "Value,Word\nHearts,\nA,hat\n2,hen\nSpades,\nA,suit\n2,sun",
            "Hearts,Spades\nA,hat,suit\n2,hen,sun",
            "Hearts\tSpades\nA\that\tA\tsuit\n2\then\t2\tsun",
            "Hearts  Spades\nA  hat  suit\n2  hen  sun",
            "   Clubs  Hearts  Diamonds  Spades\nA         hat               suit\n\n2         hen               sun",
            "Hearts      Spades\nA  hat      A  suit\n2  hen      2  sun",
            "Hearts      Spades\nAce hat     Ace suit\nTwo hen     Two sun",
            "Hearts      Spades\nA hat\n            A suit\n2 hen       2 sun",
            "Clubs,Hearts,Spades\nA,,hat,suit\n2,,hen,sun",
            "Clubs,,Hearts,,Spades,\nA,,A,hat,A,suit\n2,,2,hen,2,sun",
            "A,2,3\nHearts,hat,hen\nSpades,suit,sun",
            "Culbs\nAH hat\n2H hen\nSpades\nAS suit\n2S sun",
            ",♥,♠\nA,hat,suit\n2,hen,sun",
            "Rank   Hearts   Spades\nAce    hat      suit\nTwo    hen      sun",
            "Hearts,,Spades,\nA,hat,A,suit\n2,hen,2,sun",
            "Hearts\tSpades\nA hat\tA suit\n2 hen\t2 sun",
            "Suit,A,2,3\nHearts,hat,hen,\nSpades,suit,sun,",
            "Suit,Value,Word\nHearts,A,hat\n,2,hen\nSpades,A,suit\n,2,sun",
            "Id,Rank,Suit,Image\n5,1,H,hat\n6,2,H,hen\n7,1,S,suit\n8,2,S,sun",
            "Position,Aronson,Picture\n22,AH,hat\n4,2H,hen\n6,AS,suit\n41,2S,sun",
            "Card,Card name,Peg,Image URL\nAH,Ace of hearts,hat,a.png\n2H,Two of hearts,hen,b.png\nAS,Ace of spades,suit,c.png\n2S,Two of spades,sun,d.png",
            "1 AH hat\n2 2H hen\n3 AS suit\n4 2S sun",
            "AH,hat\n2H,hen\nJoker,clown\nAS,suit\n2S,sun",
            "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\nMagic\tAH\t<b>hat</b>\tx\nMagic\t<div>2H</div>\then&nbsp;\tx\nMagic\tAS\tsuit<br>\t\nMagic\t2S\tsun [sound:s.mp3]\tx",
            r#"{"hearts":{"A":"hat","2":"hen"},"spades":{"A":"suit","2":"sun"}}"#,
            r#"{"title":"mine","pegs":[{"suit":"hearts","rank":1,"peg":"hat"},{"suit":"hearts","rank":2,"peg":"hen"},{"suit":"spades","rank":1,"peg":"suit"},{"suit":"spades","rank":2,"peg":"sun"}]}"#,
        ],
    );
}

#[test]
fn both_lists_are_taken_from_one_file() {
    assert_all_give(
        "1=tie 2=Noah 2♥=hen 4♣=car",
        &[
            "Position,Number word,Card,Card word\n1,tie,4C,car\n2,Noah,2H,hen",
            "Position,Card,Card peg,Position peg\n1,4C,car,tie\n2,2H,hen,Noah",
            "1,tie,4C,car\n2,Noah,2H,hen",
            "Word,Number,Word,Card\ntie,1,car,4C\nNoah,2,hen,2H",
            "1 tie\n2 Noah\n4C car\n2H hen",
            "1 tie    4C car\n2 Noah   2H hen",
            "Clubs\n4 car\nHearts\n2 hen\nNumbers\n1 tie\n2 Noah",
            "Card,Word\n4C,car\n2H,hen\n\nNumber,Word\n1,tie\n2,Noah",
            r#"{"numbers":{"1":"tie","2":"Noah"},"cards":{"2H":"hen","4C":"car"},"skipped":0}"#,
        ],
    );
}

#[test]
fn a_picture_in_parts_is_joined_and_words_may_look_like_labels() {
    assert_all_give(
        "9♥=a cook, stirs K♦=2 kings, bow",
        &[
            "Set,Id,Card,Person,Action\n1,30,9H,a cook,stirs\n1,8,KD,2 kings,bow",
            "Card,P,A\n9H,a cook,stirs\nKD,2 kings,bow",
            "9H = a cook, stirs\nKD = 2 kings, bow",
        ],
    );
    assert_all_give(
        "J♣=club Q♣=cream",
        &[
            "Clubs\nJ - club\nQ - cream",
            "Clubs: J club, Q cream",
            "Jack of clubs = club\nQueen of clubs = cream",
            "club (JC)\ncream (QC)",
            "Clubs: J - club\nClubs: Q - cream",
        ],
    );
    assert_all_give(
        "1=ad 2=5 clubs 3=ma 4=rye 5=law 6=shoe 7=007",
        &[
            "1,ad\n2,5 clubs\n3,ma\n4,rye\n5,law\n6,shoe\n7,007",
            "1 ad\n2 5 clubs\n3 ma\n4 rye\n5 law\n6 shoe\n7 007",
        ],
    );
}

#[test]
fn an_empty_cell_moves_no_word() {
    assert_all_give(
        "9♣=cap 9♠=soap 10♥=hose 10♠=sauce",
        &[
            "Value  Clubs  Hearts  Spades\n9      cap            soap\n10            hose    sauce",
            "Value  Clubs  Hearts  Spades\n    9    cap            soap\n   10           hose   sauce",
            "Clubs     Hearts    Spades\n9  cap    9         9  soap\n10        10 hose   10 sauce",
            "Suit    8   9     10\nClubs       cap\nHearts            hose\nSpades      soap  sauce",
        ],
    );
}

#[test]
fn the_sounds_and_initials_of_numbers_are_no_cards() {
    assert_all_give("1=(t/d) tie 10=(t-s) toes", &["1 (t/d) tie\n10 (t-s) toes"]);
    assert_all_give("1=(d) doe 7=(c) cow", &["1 (d) doe\n7 (c) cow"]);
    assert_all_give("13=Al Capone", &["Number,Initials,Person\n13,AC,Al Capone"]);
    assert_all_give("3=Cher 4=Dali", &["Number,Letter,Person\n3,C,Cher\n4,D,Dali"]);
    assert_all_give("A♣=Al Capone", &["Number,Card,Person\n13,AC,Al Capone"]);
}

#[test]
fn the_heading_of_a_list_is_not_counted_as_skipped() {
    let skipped = |text| read_with(text, &NamedColumns::default()).unwrap().1.skipped;
    assert_eq!(skipped("Numbers\n1 tie\n\n## My card pegs\n4C car"), 0);
    assert_eq!(skipped("Numbers that I still forget\n1 tie"), 1);
}

#[test]
fn what_is_not_clear_is_refused_with_its_cause() {
    let cases = [
        ("52 things I picture\n1 tie\n1 toe", "two different words"),
        ("52 for Ann\n1 tie\n2 Noah", "could be a title"),
        ("A - hat\n2 - hen\nK - king", "no one suit"),
        ("Value Clubs Hearts\n2 can hen\n3 comb ham", "no one suit"),
        ("Hearts\n2 hen\n14 tyre", "line 3: 14 stands under hearts"),
        ("Hearts\n2 hen\nCulbs\n3 comb", r#"line 3: "Culbs" is nearly"#),
        ("## Dimonds\n2 dune\nHearts\n2 hen", "line 1"),
        ("Hearts: A hat, 2 hen\nSpaeds: 3 sum, 4 sore", r#"line 2: "Spaeds""#),
        ("Value,Culbs,Hearts\n2,can,hen", r#"line 1: "Culbs""#),
        (",2,3,4\nHearts,hen,ham,hare\nCulbs,can,comb,car", r#"line 3: "Culbs""#),
        (r#"{"hearts":{"2":"hen"},"culbs":{"3":"comb"}}"#, r#""culbs" is nearly"#),
        ("2 of hearts hen\n3 of culbs comb", "line 2"),
        ("Hearts\n2 hen\nClovers\n3 comb", r#"line 3: "Clovers" is not the name of a suit"#),
        ("Clovers,,Hearts,\n2,can,2,hen", "headed by suits"),
        ("Value,Clubs,Hearts\n2,can,big,hen", "column 4 is not"),
        ("Clubs,Hearts,Spades\nA,cat,hat", "do not fit the columns"),
        (
            "Value  Clubs  Hearts  Spades\nA  cat  hat  suit\n2  can    sun",
            "line 3: this row has fewer",
        ),
        ("1  tie  11  tot\n2    12  tin", "line 2: this row has fewer"),
        ("1,2,3\ntie,Noah,ma,rye", "more cells than the top row"),
        ("13,AC,Al Capone\n14,AD,Ann Dunn", "--numbers 1 or --cards 2"),
        ("13 AC Al Capone\n14 AD Ann Dunn", "could be cards"),
        ("1 2 3\n0 tie Noah ma\n10 tot tin tomb", "only one space"),
        ("Suit,Value,Word\nHearts,2,hen\nCulbs,3,comb", r#"line 3: "Culbs""#),
        ("Hearts\n2 hen\nNow for the Culbs\n3 comb", "line 3"),
        ("1  (t/d)  tie\n10  (t-s)  toes", "could be cards"),
        ("Clubs,Hearts\n,,2,hen", "headed by suits"),
        ("Number,Mine,Hers\n1,tie,tea", "--words"),
        ("1,4C,tie,car\n2,2H,Noah,hen", "--numbers or --cards"),
        ("Position,Word,Card\n1,tie,4C\n2,Noah,2H", "--numbers or --cards"),
        ("Mnemonica,Aronson,Word\n4C,JS,car\n2H,KC,hen", "--cards"),
        ("5,1,tie\n6,2,Noah", "--numbers"),
        (",0,1,2\n0,sauce,suit,sun\n1,toes,tot,tin", "first digit"),
        ("suit,rank,word\n0,2,can\n1,2,hen", "suits are numbers"),
        ("tie\nNoah\nma", "no line gives"),
        ("60 cheese\n61 sheet", "from 1 to 52"),
        (r#"{"1":"tie",}"#, "JSON is broken"),
        (&format!("1 {}", "x".repeat(71)), "over 70 characters"),
        (&"1 tie\n".repeat(20_000), "over 100 kB"),
        ("PK\x03\x04", "workbook"),
    ];
    let wrong = cases.iter().filter(|(text, cause)| !read(text).is_err_and(|e| e.contains(cause)));
    let wrong = wrong.map(|(text, cause)| format!("{cause}: {:?}", read(text))).join("\n");
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn flags_say_which_column_is_which() {
    let text = "Position,Card,Mine,Hers\n1,4C,tie,car\n2,2H,Noah,hen";
    let take = |numbers: Option<&str>, cards: Option<&str>, words: &str| {
        let (numbers, cards) = (numbers.map(Into::into), cards.map(Into::into));
        let named = NamedColumns { numbers, cards, words: words.split(',').map_into().collect() };
        read_with(text, &named).map_or_else(|fault| fault, |(listed, _)| listed)
    };
    assert_eq!(take(Some("position"), None, "mine"), "1=tie 2=Noah");
    assert_eq!(take(None, Some("2"), "4"), "2♥=hen 4♣=car");
    assert_eq!(take(None, Some("card"), "3,4"), "2♥=Noah, hen 4♣=tie, car");
    assert!(take(None, Some("1"), "3").contains("does not hold cards"));
    assert!(take(None, None, "his").contains(r#"the columns are "Position", "Card""#));
}

#[test]
fn all_that_is_left_out_is_counted_and_told() {
    let text = "Mine\nNumber,Word,Added\n0,sea,May\n1,tie,May\n01,suit,May\n2,,May\n53,lime,May\n99,pipe,May";
    let (listed, account) = read_with(text, &NamedColumns::default()).unwrap();
    assert_eq!((listed.as_str(), account.skipped), ("1=tie", 7));
    assert_eq!(
        account.taken_as,
        [r#"In each row, "Number" was read as a number, and "Word" as its word."#]
    );
    assert_eq!(
        account.left_out,
        [
            r#"line 1, which names no number or card: "Mine""#,
            r#"the text in "Added", which --words can choose instead"#,
            "2, because no word is given",
            "01, because the same numbers are there with no 0 in front",
            "0, 53 and 99, because a deck needs only the numbers from 1 to 52",
        ]
    );
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn random_text_gives_printable_words_or_a_printable_error(
        text in "([0-9]{1,2}|[AJKCHSD♣♥ ,;:=|.#\"<>(\n\t–-]|\n|hut|of|Card|Suit|Hearts|Word|\\PC|\x1b){0,30}",
    ) {
        let said = read(&text).unwrap_or_else(|fault| fault);
        prop_assert!(!said.contains(char::is_control));
    }
}

#[test]
fn the_shipped_words_read_back_in_any_layout() {
    let shipped = cardwit_data::PEGS.lines().filter(|line| !line.starts_with('#'));
    let words = shipped.flat_map(|line| line.split_once(": ").unwrap().1.split(", "));
    let things = (1..=52).map(Thing::Number).chain(deck().map(Thing::Card));
    let pegs = things.zip(words).collect_vec();
    let expected = pegs.iter().sorted().map(|(thing, word)| format!("{thing}={word}")).join(" ");
    let layouts = [(" ", "\n"), (",", "\n"), (" - ", "\n"), ("=", "; "), (": ", "\r\n\r\n")];
    for (inside, between) in layouts {
        let text = pegs.iter().map(|(thing, word)| format!("{thing}{inside}{word}")).join(between);
        assert_eq!(read(&text).as_ref(), Ok(&expected), "{inside:?} {between:?}");
    }
}
