//! Poker-Faced's skills, slips and phases.

terms! {
    PATTERN = "pattern {}";
    ONE_OF_A_KIND = "1 {} card";
    SO_MANY_OF_A_KIND = "{} cards";
    TWO_PAIRS = "two pairs";
    FULL_HOUSE = "full house";
    FLUSH = "flush";

    FORGOT_THE_ORDER = "forgot the laying order";
    WRONG_PATTERN = "wrong pattern";
    OUT_OF_ORDER = "cards out of order";

    ARRANGE = "arrange";
    LISTEN = "listen";
}
