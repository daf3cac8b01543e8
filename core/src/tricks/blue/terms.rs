//! The Blue Card's skills, mistakes and phases.

terms! {
    NO_REPLACEMENT = "no replacement" shown as message!("blue-name-no-replacement");
    REPLACEMENT = "replacement" shown as message!("blue-name-replacement");
    REPEATED_REPLACEMENT = "repeated replacement" shown as message!("blue-name-repeated-replacement");
    ORDER_BAND = "orders {}" shown as message!("blue-name-order-band");
    NUMBER_TO_ORDER = "number to order" shown as message!("blue-name-number-to-order");
    ORDER_TO_NUMBER = "order to number" shown as message!("blue-name-order-to-number");
    SO_MANY_CARDS = "{} cards" shown as message!("blue-name-so-many-cards");

    OFF_BY_ONE = "off by one" shown as message!("blue-name-off-by-one");
    FORGOT_TO_REPLACE = "forgot to replace" shown as message!("blue-name-forgot-to-replace");
    WRONG_REPLACEMENT = "wrong replacement" shown as message!("blue-name-wrong-replacement");

    ORDER = "order" shown as message!("blue-name-order");
}
