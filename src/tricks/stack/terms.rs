//! The skills, slips and phases of the memorized deck.

terms! {
    POSITIONS = "positions {}";

    AFTER = "the card after";
    BEFORE = "the card before";
    ROUND_THE_END = "round the end";
    STRAIGHT_CUT = "straight cut";

    NEIGHBOUR = "a neighbour";
    CONFUSED = "confused two cards";
    FORGOT = "forgot";
    CUT_REVERSED = "cut the wrong way round";
    OFF_BY_ONE = "off by one";
    LATER_RUN = "passed a run";

    MEET = "meet";
    RECALL = "recall";
    CUT = "cut";
    TOTAL = "total";
}
