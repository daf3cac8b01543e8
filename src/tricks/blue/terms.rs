//! The Blue Card's skills, slips and phases.

terms! {
    NO_REPLACEMENT = "no replacement";
    REPLACEMENT = "replacement";
    REPEATED_REPLACEMENT = "repeated replacement";
    ORDER_BAND = "orders {}";
    NUMBER_TO_ORDER = "number to order";
    ORDER_TO_NUMBER = "order to number";
    SO_MANY_CARDS = "{} cards";

    OFF_BY_ONE = "off by one";
    FORGOT_TO_REPLACE = "forgot to replace";
    WRONG_REPLACEMENT = "wrong replacement";

    ORDER = "order";
}
