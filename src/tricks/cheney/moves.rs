//! The kinds of step in Fitch Cheney's trick.

moves! {
    PAIR = "suit-pair", "finding the pair", "Among five cards, two always share a suit. Any such pair will do.";
    HIDE = "which-to-hide", "which card to hide", "Six or less apart, hide the higher. Otherwise hide the lower, and go past the king.";
    STEPS = "count-steps", "counting the steps", "Count up from the card that you keep, the key. After the king comes the ace.";
    RANK = "rank-three", "ranking the three", "The other three are Low, Middle and High.";
    CODE = "steps-code", "the order of three", "Low first is 1 or 2, Middle 3 or 4, High 5 or 6: the larger if the last two fall.";
    LAY = "lay-four", "laying the four", "Put the key in its place, and the three in their order.";
    KEY = "find-key", "finding the key", "The key gives the suit, and the value to count from.";
    NAME = "name-hidden", "counting on from the key", "Count that many up from the key, in its suit. After the king comes the ace.";
}
