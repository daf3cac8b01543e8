//! The steps of Fitch Cheney's trick, as the history stores them.

terms! {
    PAIR = "suit-pair" shown as message!("cheney-step-suit-pair");
    COUNT = "count-steps" shown as message!("cheney-step-count-steps");
    HIDE = "which-to-hide" shown as message!("cheney-step-which-to-hide");
    RANK = "rank-three" shown as message!("cheney-step-rank-three");
    LOOK_UP = "steps-code" shown as message!("cheney-step-steps-code");
    LAY = "lay-four" shown as message!("cheney-step-lay-four");
    SUIT = "find-key" shown as message!("cheney-step-find-key");
    NAME = "name-hidden" shown as message!("cheney-step-name-hidden");
}
