//! The steps of the methods of Two Summers.

terms! {
    WHICH_WAY = "which-hand" shown as message!("sidon-step-which-hand");
    DIFFERENCE = "pair-sum" shown as message!("sidon-step-pair-sum");
    IS_EVEN = "halves-agree" shown as message!("sidon-step-halves-agree");
    HALVE = "halve" shown as message!("sidon-step-halve");
    BOTH_SUMS = "both-sums" shown as message!("sidon-step-both-sums");

    FIRST_TRY = "first-try" shown as message!("sidon-step-first-try");
    SECOND_CARD = "partner" shown as message!("sidon-step-partner");
    NAME_TWO = "name-pair" shown as message!("sidon-step-name-pair");
    OTHER_HAND = "other-hand" shown as message!("sidon-step-other-hand");

    RUNNING_TOTAL = "running-total" shown as message!("sidon-step-running-total");
    TOTAL = "add-up" shown as message!("sidon-step-add-up");

    PHONE_NUMBER = "phone-number" shown as message!("sidon-step-phone-number");
    SUIT_PHRASE = "suit-phrase" shown as message!("sidon-step-suit-phrase");
    PICTURE = "peg" shown as message!("sidon-step-peg");
    HOLD_THREE = "hold-three" shown as message!("sidon-step-hold-three");
    HOLD_FIVE = "hold-five" shown as message!("sidon-step-hold-five");

    REPEAT = "repeat" shown as message!("sidon-step-repeat");
    SORT = "sort-values" shown as message!("sidon-step-sort-values");
    LOW_GAP = "bottom-gap" shown as message!("sidon-step-bottom-gap");
    LOW_CHECK = "first-look" shown as message!("sidon-step-first-look");
    HIGH_GAP = "top-gap" shown as message!("sidon-step-top-gap");
    HIGH_CHECK = "second-look" shown as message!("sidon-step-second-look");
    VERDICT = "sum-rich" shown as message!("sidon-step-sum-rich");
    SEARCH = "pick-five" shown as message!("sidon-step-pick-five");
    NAME_PLACE = "name-run" shown as message!("sidon-step-name-run");

    // No method has these steps now, but histories hold them.
    COURT_BITS = "court-bits" shown as message!("sidon-step-court-bits");
    COUNT_TENS = "count-tens" shown as message!("sidon-step-count-tens");
    LEFT_OVER = "left-over" shown as message!("sidon-step-left-over");
    HALF_TOTAL = "half-total" shown as message!("sidon-step-half-total");
    HALF_DIFFERENCE = "half-report" shown as message!("sidon-step-half-report");
}
