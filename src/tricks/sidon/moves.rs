//! The kinds of step in the methods of Two Summers.

moves! {
    BITS = "court-bits", "the court cards", "A court card is ten and a bit: J 1, Q 2, K 3. Put the tens by.";
    TENS = "count-tens", "counting the tens", "A 10 or a court card has a ten in it. So do two numbers that make ten.";
    LEFT_OVER = "left-over", "adding what is left", "Add whatever is not in a ten.";
    TOTAL = "add-up", "the total", "Count the tens first, and put the rest on top.";
    HALF_TOTAL = "half-total", "halving the total", "Halve the total while they add. Drop any half.";
    HALF_REPORT = "half-report", "halving the report", "Halve their number too. Drop any half.";
    HALVES = "halves-agree", "checking the halves", "Both have a half to drop, or neither. If only one has, someone slipped.";
    WHICH_WAY = "which-hand", "who holds the larger hand", "Always work out the two-card hand. Whoever speaks has the larger.";
    PAIR_SUM = "pair-sum", "adding or subtracting", "Two cards larger: add the halves, and 1 if you dropped any. Smaller: subtract.";
    BOTH_SUMS = "both-sums", "the other hand's sum", "The three cards have the rest of the total.";
    FIRST_TRY = "first-try", "the first card to try", "Try the highest card below the sum.";
    PARTNER = "partner", "finding the partner", "Take that card from the sum. No such partner? Try the next card down.";
    PAIR = "name-pair", "naming the pair", "Only one pair makes each sum. Type cards by value and suit, as qs 10d.";
    OTHER_HAND = "other-hand", "the other hand", "The other hand is whatever is left.";
    REPEAT = "repeat", "spotting a repeat", "A value that comes twice fails at once.";
    SORT = "sort-values", "putting the values in order", "Say the values from low to high. A is 1, J 11, Q 12, K 13.";
    BOTTOM_GAP = "bottom-gap", "the bottom gap", "First look: take the gap between the bottom two.";
    FIRST_LOOK = "first-look", "the first look", "That gap must not lie between any two of the cards above them.";
    TOP_GAP = "top-gap", "the top gap", "Second look: take the gap between the top two.";
    SECOND_LOOK = "second-look", "the second look", "That gap must not lie between any two of the bottom three.";
    VERDICT = "sum-rich", "the verdict", "With no repeat and no clash of gaps, every pair has its own sum.";
    WINDOW = "pick-five", "picking five to test", "Go to an ace or a king. Take five in a row there with no value twice.";
    RUN = "name-run", "naming the run", "A run is five in a row that pass both looks.";
    PHONE_NUMBER = "phone-number", "the values as a number", "Say the values from low to high, like a phone number: a three and a two.";
    SUIT_PHRASE = "suit-phrase", "the suits as a phrase", "Take the suits' letters in that order, and make them a phrase.";
    PEG = "peg", "the pictures", "A card's word starts with its suit's letter. Its other sound is the value.";
    THREE = "hold-three", "holding three cards", "Build up: hold the lowest three first.";
    FIVE = "hold-five", "holding all the cards", "Now add the top two, and say it all through once.";
}
