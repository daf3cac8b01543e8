//! Poker-Faced's skills, mistakes and phases.

terms! {
    PATTERN = "pattern {}" shown as message!("poker-name-pattern");
    ONE_RED = "1 {} card" shown as message!("poker-name-one-red");
    SO_MANY_REDS = "{} cards" shown as message!("poker-name-so-many-reds");
    TWO_PAIRS = "two pairs" shown as message!("poker-name-two-pairs");
    FULL_HOUSE = "full house" shown as message!("poker-name-full-house");
    FLUSH = "flush" shown as message!("poker-name-flush");

    FORGOT_THE_ORDER = "forgot the laying order" shown as message!("poker-name-forgot-the-order");
    WRONG_PATTERN = "wrong pattern" shown as message!("poker-name-wrong-pattern");
    OUT_OF_ORDER = "cards out of order" shown as message!("poker-name-out-of-order");

    ARRANGE = "arrange" shown as message!("poker-name-arrange");
    LISTEN = "listen" shown as message!("poker-name-listen");
}
