//! The kinds of step in cutting a stack.

moves! {
    POSITION = "card-position", "recalling the position", "Go from the card's picture to its number's.";
    NUMBER_PEG = "number-peg", "the number's word", "Each digit is a sound: 1 t/d, 2 n, 3 m, 4 r, 5 l, 6 sh/j, 7 k/g, 8 f/v, 9 p/b, 0 s/z.";
    CARD_PEG = "card-peg", "the card's word", "A card's word starts with its suit's letter. The rest sounds its value, as a number's does.";
    ROUND_THE_END = "needs-52", "going round the end", "If the position is less than the number, add 52 to it first.";
    CUT = "subtract-cut", "the subtraction", "Take the number from the position. That many go to the bottom.";
    TOP = "top-position", "the top card", "The top card is one on from the bottom one, and 1 follows 52.";
    NEXT_RUN = "next-run", "the next run", "Your runs never move. Take the first that starts at the top or below it.";
    CUT_TO_RUN = "cut-to-run", "the cut to the run", "Take the top position from the run's, adding 52 if you must.";
    RUN_CARDS = "run-cards", "the run's cards", "Step through the run's positions, and name each card.";
}
