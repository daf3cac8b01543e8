//! The slips that more than one trick can name.

terms! {
    FALSE_ALARM = "false alarm" shown as message!("tutor-name-false-alarm");
    MISSED_SLIP = "missed a spectator's slip" shown as message!("tutor-name-missed-slip");
    WRONG_SUIT = "wrong suit" shown as message!("tutor-name-wrong-suit");
    FORGOT_A_CARD = "forgot a card" shown as message!("tutor-name-forgot-a-card");
    DIRECTION_REVERSED = "direction reversed" shown as message!("tutor-name-direction-reversed");
    WRONG_ORDER = "wrong order" shown as message!("tutor-name-wrong-order");
    ARITHMETIC = "arithmetic" shown as message!("tutor-name-arithmetic");
}
