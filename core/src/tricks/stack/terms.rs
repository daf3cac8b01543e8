//! The skills, mistakes and phases of the memorized deck.

terms! {
    POSITIONS = "positions {}" shown as message!("stack-name-positions");

    AFTER = "the card after" shown as message!("stack-name-after");
    BEFORE = "the card before" shown as message!("stack-name-before");
    ROUND_THE_END = "round the end" shown as message!("stack-name-round-the-end");
    STRAIGHT_CUT = "straight cut" shown as message!("stack-name-straight-cut");

    NEIGHBOUR = "a neighbour" shown as message!("stack-name-neighbour");
    CONFUSED = "confused two cards" shown as message!("stack-name-confused");
    FORGOT = "forgot" shown as message!("stack-name-forgot");
    CUT_REVERSED = "cut the wrong way round" shown as message!("stack-name-cut-reversed");
    OFF_BY_ONE = "off by one" shown as message!("stack-name-off-by-one");
    LATER_RUN = "passed a run" shown as message!("stack-name-later-run");
    WRONG_BOTTOM_CARD = "wrong bottom card" shown as message!("stack-name-wrong-bottom-card");

    MEET = "meet" shown as message!("stack-name-meet");
    RECALL = "recall" shown as message!("stack-name-recall");
    CUT = "cut" shown as message!("stack-name-cut");
    TOTAL = "total" shown as message!("stack-name-total");
}
