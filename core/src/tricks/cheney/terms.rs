//! The skills and mistakes of Fitch Cheney's trick.

terms! {
    ONE_STEP = "1 step" shown as message!("cheney-name-one-step");
    STEPS = "{} steps" shown as message!("cheney-name-steps");
    PAST_THE_KING = "past the king" shown as message!("cheney-name-past-the-king");
    EQUAL_VALUES = "equal values" shown as message!("cheney-name-equal-values");

    CHOICE_OF_PAIRS = "a choice of pairs" shown as message!("cheney-name-choice-of-pairs");
    WRONG_KEY = "wrong key" shown as message!("cheney-name-wrong-key");
    WRONG_STEPS = "wrong steps" shown as message!("cheney-name-wrong-steps");
    HID_THE_WRONG_CARD = "hid the wrong card" shown as message!("cheney-name-hid-the-wrong-card");
}
