### The names shown for stored skills, mistakes, phases and steps.

## Skills

# Deals in which the row says the blue number itself.
blue-name-no-replacement = blue numbers up to 120

# Deals in which a white number stands for the blue one.
blue-name-replacement = blue numbers over 120

# Deals in which that white number is over 120 too.
blue-name-repeated-replacement = counting from 121 twice

# Rows whose number is in one block of 24. $member is such as "25 to 48".
blue-name-order-band = rows that say { $member }

# Rounds that give a number, and ask for the row.
blue-name-number-to-order = laying a row

# Rounds that give a row, and ask for its number.
blue-name-order-to-number = reading a row

# Rounds with $member cards, which is fewer than five.
blue-name-so-many-cards = rows of { $member } cards

## Mistakes

# The answer was what comes of not adding 1, or of not taking it away.
blue-name-off-by-one = being out by 1

# The number named was on a white card.
blue-name-forgot-to-replace = naming a white number

# The wrong one of 121 to 125 was named.
blue-name-wrong-replacement = the wrong number over 120

## Phases

# The time spent on a round of Rows and numbers.
blue-name-order = rows and numbers

## Steps

# Counting the smaller numbers to a card's right.
blue-step-count-smaller = counting the smaller numbers

# Multiplying that count by 24, 6 or 2.
blue-step-weigh-counts = working out the scores

# Adding the cards' scores.
blue-step-add-scores = adding up the scores

# Adding 1 to their total.
blue-step-add-one = adding 1 at the end

# Looking for the row's number among the white cards.
blue-step-is-white = checking for a white number

# Finding what a white number stands for.
blue-step-replace-white = reading 121 to 125

# Adding 1, and seeing that the result is not a white number.
blue-step-name-blue = naming the blue number

# Finding the white number that stands for a blue one over 120.
blue-step-stand-in = sending 121 to 125

# Taking 1 from the number.
blue-step-less-one = taking 1 away at the start

# Seeing how many times 24, 6 or 2 goes in.
blue-step-split-number = dividing by 24, 6 and 2

# Passing over that many cards.
blue-step-pick-card = choosing the next card

# Taking that card's score away.
blue-step-left-over = finding what is left over

# Laying the last two cards, and giving the whole row.
blue-step-lay-order = finishing the row
