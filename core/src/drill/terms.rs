//! The skills, slips and phases that belong to no one trick.

terms! {
    SPECTATORS_SLIP = "spectator's slip" shown as message!("tutor-name-spectators-slip");

    GAVE_UP = "gave up" shown as message!("tutor-name-gave-up");
    OUT_OF_TIME = "out of time" shown as message!("tutor-name-out-of-time");

    MARKED_WRONG = "marked wrong" shown as message!("tutor-name-marked-wrong");
    ABANDONED = "abandoned" shown as message!("tutor-name-abandoned");
    WRONG_STEP = "a wrong step" shown as message!("tutor-name-wrong-step");
    PUT_RIGHT = "a step put right" shown as message!("tutor-name-put-right");
    LESSON_QUESTION = "lesson question" shown as message!("tutor-name-lesson-question");

    PULL = "pull" shown as message!("tutor-name-pull");
    ALOUD = "aloud" shown as message!("tutor-name-aloud");
    MARK = "mark" shown as message!("tutor-name-mark");
    READY = "ready" shown as message!("tutor-name-ready");
    MEMORIZE = "memorize" shown as message!("tutor-name-memorize");
    ENCODE = "encode" shown as message!("tutor-name-encode");
    DECODE = "decode" shown as message!("tutor-name-decode");
}
