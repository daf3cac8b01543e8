//! The skills and slips of Fitch Cheney's trick.

terms! {
    ONE_STEP = "1 step";
    STEPS = "{} steps";
    PAST_THE_KING = "past the king";
    EQUAL_VALUES = "equal values";

    CHOICE_OF_PAIRS = "a choice of pairs";
    WRONG_KEY = "wrong key";
    HID_THE_WRONG_CARD = "hid the wrong card";
}
