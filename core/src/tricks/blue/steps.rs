//! The steps of the Blue Card's methods, as the history stores them.

terms! {
    COUNT = "count-smaller" shown as message!("blue-step-count-smaller");
    SCORE = "weigh-counts" shown as message!("blue-step-weigh-counts");
    ADD_SCORES = "add-scores" shown as message!("blue-step-add-scores");
    ADD_ONE = "add-one" shown as message!("blue-step-add-one");
    IS_WHITE = "is-white" shown as message!("blue-step-is-white");
    COUNT_FROM_121 = "replace-white" shown as message!("blue-step-replace-white");
    NAME = "name-blue" shown as message!("blue-step-name-blue");

    STAND_IN = "stand-in" shown as message!("blue-step-stand-in");
    LESS_ONE = "less-one" shown as message!("blue-step-less-one");
    DIVIDE = "split-number" shown as message!("blue-step-split-number");
    PICK = "pick-card" shown as message!("blue-step-pick-card");
    LEFT_OVER = "left-over" shown as message!("blue-step-left-over");
    LAY = "lay-order" shown as message!("blue-step-lay-order");
}
