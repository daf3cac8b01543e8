### What the trick is.

# Wherever the trick is offered: what the audience sees.
blue-effect = A volunteer writes six numbers on cards, and keeps one. You pass the other five to your partner, who names the sixth.

## The rules, which the lessons, the drills and the crib share. $cards is how many cards are in the row.

# What each card scores. It stays in sight while a row is read step by step.
blue-scoring =
    { $cards ->
        [3] The first card scores 2 for each smaller number to its right. The second card scores 1 if the last card is smaller.
        [4] The first card scores 6 for each smaller number to its right. The second card scores 2 for each, and the third 1.
       *[5] The first card scores 24 for each smaller number to its right. The second card scores 6 for each, the third 2, and the fourth 1.
    }

# From a row to the number that it says.
blue-rule-for-reading = { blue-scoring } Add up the scores, and then add 1.

# From a number to the row that says it.
blue-rule-for-laying =
    Hold the cards from low to high. Take 1 from the number that you are sending. { $cards ->
        [3] See how many times 2 goes into that. Pass over that many cards, and lay the next. If 1 remains, lay the higher of the last two cards first.
        [4] Take away 6 as often as you can, and each time pass over one card. Lay the next card. With the number that is left, do the same with 2, and then 1. Always start from your lowest card.
       *[5] Take away 24 as often as you can, and each time pass over one card. Lay the next card. With the number that is left, do the same with 6, then 2, then 1. Always start from your lowest card.
    }

# What the partner adds for numbers up to 125.
blue-rule-for-a-white-number =
    If your answer is on a white card, it stands for a higher number. Say 121 for the lowest white card, 122 for the next, and so
    on. What you say at that card is the new answer. If that is on a white card too, count again.

# What the host adds for numbers up to 125.
blue-rule-for-a-high-number =
    If the blue number is over 120, say 121 for the lowest white card, 122 for the next, and so on, until you say the blue number.
    Send the number on that card instead. If it is over 120 too, count again.

# The partner's whole rule, from level 2.
blue-rule-for-the-partner =
    { blue-rule-for-reading }

    { blue-rule-for-a-white-number }

# The host's whole rule, from level 2.
blue-rule-for-the-host =
    { blue-rule-for-laying }

    { blue-rule-for-a-high-number }

## Written on the card table

# Under the blue card.
blue-caption-blue = blue

# Under a number that the learner must make a row say.
blue-caption-to-say = to say

# Under a card whose $score is known. It takes two lines, so that neighbours do not run together.
blue-caption-score =
    scores

    { $score }

# Under each card that a row might begin with. $count rows do.
blue-caption-rows = { $count } rows

# Under a place in the row, where each smaller number to the right scores $worth.
blue-caption-each = { $worth } each

# Above the cards that have been laid.
blue-title-row = The row, and its scores

# Above the cards that have not.
blue-title-hand = In your hand
