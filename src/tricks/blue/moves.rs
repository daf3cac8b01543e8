//! The kinds of step in the Blue Card's methods.

moves! {
    COUNT = "count-smaller", "counting the smaller cards", "For each card in turn, count the smaller numbers to its right.";
    WEIGH = "weigh-counts", "weighing the counts", "Multiply each count by the weight under its card, and add them up.";
    ADD_ONE = "add-one", "adding 1", "Orders are numbered from 1, so add 1.";
    IS_WHITE = "is-white", "checking for a white number", "The blue number is never a white one, so look for it among the five.";
    REPLACE = "replace-white", "the replacement", "A white number stands for 120 plus its place, counting from the smallest.";
    BLUE = "name-blue", "naming the blue number", "The blue number is the order number, unless that is white.";
    STAND_IN = "stand-in", "the stand-in for a high number", "For 121, signal the smallest white; for 122 the next; and so on.";
    LESS_ONE = "less-one", "taking 1 off", "Take 1 off the order number before you split it.";
    SPLIT = "split-number", "splitting the number", "See how often the weight goes in, and keep what is left.";
    PICK = "pick-card", "picking the next card", "Skip that many of the smallest cards still in hand, and lay the next.";
    LAY = "lay-order", "laying the order", "The card that is left goes last.";
}
