//! The skills, slips and phases that belong to no one trick.

terms! {
    SPECTATORS_SLIP = "spectator's slip";

    GAVE_UP = "gave up";
    OUT_OF_TIME = "out of time";

    MARKED_WRONG = "marked wrong";
    ABANDONED = "abandoned" shown as "left unanswered";
    WRONG_STEP = "a wrong step";

    PULL = "pull" shown as "take the cards";
    ALOUD = "aloud";
    MARK = "mark";
    READY = "ready";
    MEMORIZE = "memorize";
    ENCODE = "encode";
    DECODE = "decode";
}
