### The names shown for stored skills, mistakes, phases and steps.

# Shown for what the history stores as "positions {}".
stack-name-positions = positions { $member }

# Shown for what the history stores as "the card after".
stack-name-after = the card after

# Shown for what the history stores as "the card before".
stack-name-before = the card before

# Shown for what the history stores as "round the end".
stack-name-round-the-end = cuts that need 52 added

# Shown for what the history stores as "straight cut".
stack-name-straight-cut = cuts with no 52 added

# Shown for what the history stores as "a neighbour".
stack-name-neighbour = one place out

# Shown for what the history stores as "confused two cards".
stack-name-confused = mixed up two cards

# Shown for what the history stores as "forgot".
stack-name-forgot = a wrong answer, or none

# Shown for what the history stores as "cut the wrong way round".
stack-name-cut-reversed = subtracted backwards

# Shown for what the history stores as "off by one".
stack-name-off-by-one = one card out

# Shown for what the history stores as "passed a run".
stack-name-later-run = passed nearer good cards

# Shown for what the history stores as "wrong bottom card".
stack-name-wrong-bottom-card = cut to the wrong card

# Shown for what the history stores as "meet".
stack-name-meet = learn the card

# Shown for what the history stores as "recall".
stack-name-recall = recall

# Shown for what the history stores as "cut".
stack-name-cut = find the cut

# Shown for what the history stores as "total".
stack-name-total = add up

# The name of the step that the history stores as "card-position".
stack-step-card-position = recalling the position

# The name of the step that the history stores as "number-peg".
stack-step-number-peg = reading a number's word

# The name of the step that the history stores as "peg-suit".
stack-step-peg-suit = finding a word's suit

# The name of the step that the history stores as "card-peg".
stack-step-card-peg = reading a card's word

# The name of the step that the history stores as "needs-52".
stack-step-needs-52 = adding 52

# The name of the step that the history stores as "subtract-cut".
stack-step-subtract-cut = the subtraction

# The name of the step that the history stores as "top-position".
stack-step-top-position = finding the top card

# The name of the step that the history stores as "next-run".
stack-step-next-run = finding the next good cards

# The name of the step that the history stores as "cut-to-run".
stack-step-cut-to-run = the cut to the good cards

# The name of the step that the history stores as "run-cards".
stack-step-run-cards = naming the good cards
