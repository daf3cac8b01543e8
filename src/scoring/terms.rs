//! The slips that more than one trick can name.

terms! {
    FALSE_ALARM = "false alarm";
    MISSED_SLIP = "missed a spectator's slip";
    WRONG_SUIT = "wrong suit";
    FORGOT_A_CARD = "forgot a card";
    DIRECTION_REVERSED = "direction reversed";
    WRONG_ORDER = "wrong order";
    ARITHMETIC = "arithmetic";
}
