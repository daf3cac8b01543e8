//! The skills, slips and phases of Two Summers.

terms! {
    TIE = "tie" shown as message!("sidon-name-tie");
    TWO_LARGER = "two-card hand larger" shown as message!("sidon-name-two-larger");
    THREE_LARGER = "three-card hand larger" shown as message!("sidon-name-three-larger");
    COURT_CARDS = "court cards" shown as message!("sidon-name-court-cards");
    SPOT_CARDS = "spot cards only" shown as message!("sidon-name-spot-cards");
    FOUR_CARDS = "four cards" shown as message!("sidon-name-four-cards");
    ALL_FOUR_SUITS = "all four suits" shown as message!("sidon-name-all-four-suits");
    FEW_SUITS = "few suits" shown as message!("sidon-name-few-suits");
    PLANTED_CARDS = "planted cards" shown as message!("sidon-name-planted-cards");
    PLANTED_SIX = "the planted six" shown as message!("sidon-name-planted-six");
    RUN_AT = "run at {}" shown as message!("sidon-name-run-at");
    REPEATED_VALUE = "repeated value" shown as message!("sidon-name-repeated-value");
    SUM_RICH = "sum-rich set" shown as message!("sidon-name-sum-rich");
    NEAR_MISS = "near miss" shown as message!("sidon-name-near-miss");
    RUN_WITH_AN_ACE = "run with an ace" shown as message!("sidon-name-run-with-an-ace");
    RUN_WITH_A_TWO = "run with a two" shown as message!("sidon-name-run-with-a-two");
    NO_ACE_OR_TWO = "no ace or two" shown as message!("sidon-name-no-ace-or-two");
    ONLY_ONE_RUN = "only one run" shown as message!("sidon-name-only-one-run");

    COURTS_AS_TEN = "court cards as ten" shown as message!("sidon-name-courts-as-ten");
    WRONG_TOTAL = "wrong total" shown as message!("sidon-name-wrong-total");
    SUMS_SWAPPED = "sums swapped" shown as message!("sidon-name-sums-swapped");
    FORGOT_TO_HALVE = "forgot to halve" shown as message!("sidon-name-forgot-to-halve");
    WRONG_PAIR = "wrong pair" shown as message!("sidon-name-wrong-pair");
    MISSED_A_CLASH = "missed a clash" shown as message!("sidon-name-missed-a-clash");
    MISSED_A_REPEAT = "missed a repeat" shown as message!("sidon-name-missed-a-repeat");

    NOT_IN_THE_STACK = "not a run of the stack" shown as message!("sidon-name-not-in-the-stack");
    DROPPED_A_TEN = "lost count of the tens" shown as message!("sidon-name-dropped-a-ten");
    LEFT_OUT_A_CARD = "left out a card" shown as message!("sidon-name-left-out-a-card");

    ADD = "add" shown as message!("sidon-name-add");
    SHARE = "share" shown as message!("sidon-name-share");
    SUMS = "sums" shown as message!("sidon-name-sums");
    PAIR = "pair" shown as message!("sidon-name-pair");
    CHECK = "check" shown as message!("sidon-name-check");
    SHUFFLE = "shuffle" shown as message!("sidon-name-shuffle");
    SCAN = "scan" shown as message!("sidon-name-scan");
    SPOT = "spot" shown as message!("sidon-name-spot");
    RECALL = "recall" shown as message!("sidon-name-recall");
    HOLD = "hold" shown as message!("sidon-name-hold");
    REVEAL = "reveal" shown as message!("sidon-name-reveal");
    OTHER_HAND = "other hand" shown as message!("sidon-name-other-hand");
}
