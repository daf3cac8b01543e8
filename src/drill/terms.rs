//! The skills, slips and phases that belong to no one trick.

terms! {
    SPECTATORS_SLIP = "spectator's slip";

    GAVE_UP = "gave up";
    OUT_OF_TIME = "out of time";

    MARKED_WRONG = "marked wrong";
    PULL = "pull" shown as "take the cards";
    ALOUD = "aloud";
    MARK = "mark";
    READY = "ready";
    MEMORIZE = "memorize";
    ENCODE = "encode";
    DECODE = "decode";
}
