//! The steps of the memorized deck's methods.

terms! {
    POSITION = "card-position" shown as message!("stack-step-card-position");
    NUMBER_WORD = "number-peg" shown as message!("stack-step-number-peg");
    SUIT_OF_A_WORD = "peg-suit" shown as message!("stack-step-peg-suit");
    CARD_WORD = "card-peg" shown as message!("stack-step-card-peg");
    ADD_52 = "needs-52" shown as message!("stack-step-needs-52");
    SUBTRACT = "subtract-cut" shown as message!("stack-step-subtract-cut");
    TOP = "top-position" shown as message!("stack-step-top-position");
    NEXT_RUN = "next-run" shown as message!("stack-step-next-run");
    CUT_TO_RUN = "cut-to-run" shown as message!("stack-step-cut-to-run");
    RUN_CARDS = "run-cards" shown as message!("stack-step-run-cards");
}
