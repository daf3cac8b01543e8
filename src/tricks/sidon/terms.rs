//! The skills, slips and phases of Two Summers.

terms! {
    TIE = "tie";
    TWO_LARGER = "two-card hand larger";
    THREE_LARGER = "three-card hand larger";
    COURT_CARDS = "court cards";
    SPOT_CARDS = "spot cards only";
    FOUR_CARDS = "four cards";
    ALL_FOUR_SUITS = "all four suits";
    FEW_SUITS = "few suits";
    PLANTED_CARDS = "planted cards";
    PLANTED_SIX = "the planted six";
    RUN_AT = "run at {}";
    REPEATED_VALUE = "repeated value";
    SUM_RICH = "sum-rich set";
    NEAR_MISS = "near miss";
    RUN_WITH_AN_ACE = "run with an ace";
    RUN_WITH_A_TWO = "run with a two";
    NO_ACE_OR_TWO = "no ace or two";
    ONLY_ONE_RUN = "only one run";

    COURTS_AS_TEN = "court cards as ten";
    WRONG_TOTAL = "wrong total";
    SUMS_SWAPPED = "sums swapped";
    FORGOT_TO_HALVE = "forgot to halve";
    WRONG_PAIR = "wrong pair";
    MISSED_A_CLASH = "missed a clash";
    MISSED_A_REPEAT = "missed a repeat";

    NOT_IN_THE_STACK = "not a run of the stack";
    DROPPED_A_TEN = "lost count of the tens";
    LEFT_OUT_A_CARD = "left out a card";

    ADD = "add";
    SHARE = "share";
    SUMS = "sums";
    PAIR = "pair";
    CHECK = "check";
    SHUFFLE = "shuffle";
    SCAN = "scan";
    SPOT = "spot";
    RECALL = "recall";
    HOLD = "hold";
    REVEAL = "reveal";
    OTHER_HAND = "other hand";
}
