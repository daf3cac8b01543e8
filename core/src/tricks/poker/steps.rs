//! The steps in the methods of Poker-Faced.

terms! {
    COUNT = "count-kind" shown as message!("poker-step-count");
    FIND_PATTERN = "row-shape" shown as message!("poker-step-find-pattern");
    DIRECTION = "row-direction" shown as message!("poker-step-direction");
    SORT = "sort-kind" shown as message!("poker-step-sort");
    FILL = "fill-row" shown as message!("poker-step-fill");
    REORDER = "reorder-row" shown as message!("poker-step-reorder");

    WRITE_PATTERN = "write-pattern" shown as message!("poker-step-write-pattern");
    LOOK_UP = "look-up" shown as message!("poker-step-look-up");
    COMPARE = "compare-cards" shown as message!("poker-step-compare");
    NAME_THE_CARD = "name-switch" shown as message!("poker-step-name-the-card");

    PATTERN_CHECK = "colour-check" shown as message!("poker-step-pattern-check");
    ORDER_CHECK = "order-check" shown as message!("poker-step-order-check");
    ROOM_CHECK = "gap-check" shown as message!("poker-step-room-check");

    MOVE_BACK = "picture-row" shown as message!("poker-step-move-back");
    MATCHING_TWO = "matching-pair" shown as message!("poker-step-matching-two");
    UP_OR_DOWN = "up-or-down" shown as message!("poker-step-up-or-down");
    FIRST_THREE = "first-three" shown as message!("poker-step-first-three");
    SIDE = "which-side" shown as message!("poker-step-side");
}
