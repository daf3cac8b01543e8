//! The kinds of step in the methods of Poker-Faced.

moves! {
    COUNT = "count-kind", "counting the hand", "Count first. That alone decides the row.";
    SHAPE = "row-shape", "the row's shape", "Four of a kind: the odd one goes in the middle. Three: they alternate, the three outside.";
    DIRECTION = "row-direction", "the row's direction", "A mixed row goes up if red (or odd, or prime) leads, else down. Five of a kind do the opposite.";
    SORT = "sort-kind", "sorting the cards", "Sort by suit first, and then from ace to king.";
    FILL = "fill-row", "filling the row", "Put each kind into its own places, in that order.";
    REORDER = "reorder-row", "your laying order", "Lay the places of the row that you pictured in your agreed order.";
    PICTURE = "picture-row", "putting the row back", "First undo your laying order. For one-ahead, the last card goes to the front.";
    MATCHING_PAIR = "matching-pair", "finding the matching pair", "A laid row is a mirror. Compare the ends, and then their neighbours.";
    UP_OR_DOWN = "up-or-down", "up or down", "The matching pair was not touched. Compare its suits first, then its values.";
    FIRST_THREE = "first-three", "the count in the first three", "Count among the first three cards only.";
    SIDE = "which-side", "left or right", "As laid, up goes with even, and down with odd. Still so? The switch is on the right.";
    SIX_ROWS = "colour-check", "the colour check", "Change that card's kind back. A true row is all one kind, has an odd middle, or alternates.";
    ORDER_CHECK = "order-check", "the order check", "Leave that card out. Each kind must still run in the row's direction.";
    GAP_CHECK = "gap-check", "the gap check", "Some real card of the old kind must fit in that place.";
    SWITCH = "name-switch", "naming the switch", "Both pairs match: the middle. One does: the other pair, on your side. Neither: a slip.";
}
