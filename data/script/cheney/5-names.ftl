### The names shown for stored skills, mistakes and steps.

## Skills

# Deals in which the hidden card is one step from the suit card.
cheney-name-one-step = 1 step

# Deals in which it is $member steps.
cheney-name-steps = { $member } steps

# Deals in which the count goes from the king on to the ace.
cheney-name-past-the-king = counting past the king

# Deals in which two of the other three cards have the same value.
cheney-name-equal-values = two cards of equal value

# Hands with more than one right row.
cheney-name-choice-of-pairs = a choice of cards to hide

## Mistakes

# The suit card and the hidden card had different suits.
cheney-name-wrong-key = the wrong suit card

# The hidden card was more than six steps from the suit card.
cheney-name-hid-the-wrong-card = hiding the wrong card

# The card named had the right suit and the wrong value.
cheney-name-wrong-steps = the wrong number of steps

## Steps

# Finding the two cards that share a suit.
cheney-step-suit-pair = finding two of one suit

# Counting from one of them to the other.
cheney-step-count-steps = counting the steps

# Choosing between them.
cheney-step-which-to-hide = choosing the card to hide

# Ranking the other three cards.
cheney-step-rank-three = finding Low, Middle and High

# Going from an order to its steps, or back.
cheney-step-steps-code = using the six orders

# Putting the four cards in their places.
cheney-step-lay-four = laying the row

# Reading the suit from the row.
cheney-step-find-key = finding the suit card

# Counting from the suit card to the hidden one.
cheney-step-name-hidden = counting to the hidden card
