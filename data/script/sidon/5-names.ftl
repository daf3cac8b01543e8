### The names shown for stored skills, mistakes, phases and steps.

# Shown for what the history stores as "tie".
sidon-name-tie = a tie

# Shown for what the history stores as "two-card hand larger".
sidon-name-two-larger = the two cards have more

# Shown for what the history stores as "three-card hand larger".
sidon-name-three-larger = the three cards have more

# Shown for what the history stores as "court cards".
sidon-name-court-cards = jacks, queens and kings

# Shown for what the history stores as "spot cards only".
sidon-name-spot-cards = no picture cards

# Shown for what the history stores as "four cards".
sidon-name-four-cards = only four cards

# Shown for what the history stores as "all four suits".
sidon-name-all-four-suits = all four suits

# Shown for what the history stores as "few suits".
sidon-name-few-suits = only one or two suits

# Shown for what the history stores as "planted cards".
sidon-name-planted-cards = planted cards

# Shown for what the history stores as "the planted six".
sidon-name-planted-six = six planted cards

# Shown for what the history stores as "run at {}".
sidon-name-run-at = good cards at place { $member }

# Shown for what the history stores as "repeated value".
sidon-name-repeated-value = two cards of one value

# Shown for what the history stores as "sum-rich set".
sidon-name-sum-rich = good cards

# Shown for what the history stores as "near miss".
sidon-name-near-miss = two equal gaps

# Shown for what the history stores as "run with an ace".
sidon-name-run-with-an-ace = good cards with an ace

# Shown for what the history stores as "run with a two".
sidon-name-run-with-a-two = good cards with a two

# Shown for what the history stores as "no ace or two".
sidon-name-no-ace-or-two = good cards, no ace or two

# Shown for what the history stores as "only one run".
sidon-name-only-one-run = only one good five

# Shown for what the history stores as "court cards as ten".
sidon-name-courts-as-ten = picture cards counted as 10

# Shown for what the history stores as "wrong total".
sidon-name-wrong-total = wrong total

# Shown for what the history stores as "sums swapped".
sidon-name-sums-swapped = mixed up the two hands

# Shown for what the history stores as "forgot to halve".
sidon-name-forgot-to-halve = forgot to halve

# Shown for what the history stores as "wrong pair".
sidon-name-wrong-pair = the wrong two cards

# Shown for what the history stores as "missed a clash".
sidon-name-missed-a-clash = missed two equal gaps

# Shown for what the history stores as "missed a repeat".
sidon-name-missed-a-repeat = missed a repeated value

# Shown for what the history stores as "not a run of the stack".
sidon-name-not-in-the-stack = not together in the stack

# Shown for what the history stores as "lost count of the tens".
sidon-name-dropped-a-ten = total out by ten

# Shown for what the history stores as "left out a card".
sidon-name-left-out-a-card = left out a card

# Shown for what the history stores as "add".
sidon-name-add = adding up

# Shown for what the history stores as "share".
sidon-name-share = sharing

# Shown for what the history stores as "sums".
sidon-name-sums = the arithmetic

# Shown for what the history stores as "pair".
sidon-name-pair = finding two

# Shown for what the history stores as "check".
sidon-name-check = checking

# Shown for what the history stores as "shuffle".
sidon-name-shuffle = shuffling

# Shown for what the history stores as "scan".
sidon-name-scan = searching

# Shown for what the history stores as "spot".
sidon-name-spot = searching

# Shown for what the history stores as "recall".
sidon-name-recall = remembering

# Shown for what the history stores as "hold".
sidon-name-hold = talking

# Shown for what the history stores as "reveal".
sidon-name-reveal = the first hand

# Shown for what the history stores as "other hand".
sidon-name-other-hand = the other hand

# The name of the step that the history stores as "which-hand".
sidon-step-which-hand = whether to add or take away

# The name of the step that the history stores as "pair-sum".
sidon-step-pair-sum = adding or taking away

# The name of the step that the history stores as "halves-agree".
sidon-step-halves-agree = seeing whether it halves

# The name of the step that the history stores as "halve".
sidon-step-halve = halving

# The name of the step that the history stores as "both-sums".
sidon-step-both-sums = the three cards' total

# The name of the step that the history stores as "first-try".
sidon-step-first-try = which card to try first

# The name of the step that the history stores as "partner".
sidon-step-partner = finding the second card

# The name of the step that the history stores as "name-pair".
sidon-step-name-pair = naming the two cards

# The name of the step that the history stores as "other-hand".
sidon-step-other-hand = naming the other hand

# The name of the step that the history stores as "running-total".
sidon-step-running-total = keeping a running total

# The name of the step that the history stores as "add-up".
sidon-step-add-up = adding up the cards

# The name of the step that the history stores as "phone-number".
sidon-step-phone-number = saying the values in order

# The name of the step that the history stores as "suit-phrase".
sidon-step-suit-phrase = the suits' first letters

# The name of the step that the history stores as "peg".
sidon-step-peg = the cards' pictures

# The name of the step that the history stores as "hold-three".
sidon-step-hold-three = remembering three cards

# The name of the step that the history stores as "hold-five".
sidon-step-hold-five = remembering all the cards

# The name of the step that the history stores as "repeat".
sidon-step-repeat = seeing a repeated value

# The name of the step that the history stores as "sort-values".
sidon-step-sort-values = putting the values in order

# The name of the step that the history stores as "bottom-gap".
sidon-step-bottom-gap = the gap of the lowest two

# The name of the step that the history stores as "first-look".
sidon-step-first-look = looking for the low gap

# The name of the step that the history stores as "top-gap".
sidon-step-top-gap = the gap of the highest two

# The name of the step that the history stores as "second-look".
sidon-step-second-look = looking for the high gap

# The name of the step that the history stores as "sum-rich".
sidon-step-sum-rich = deciding if cards are good

# The name of the step that the history stores as "pick-five".
sidon-step-pick-five = searching from the left

# The name of the step that the history stores as "name-run".
sidon-step-name-run = saying where good cards are

## Steps of earlier methods, which old histories still hold

# The name of the step that the history stores as "court-bits".
sidon-step-court-bits = the picture cards' values

# The name of the step that the history stores as "count-tens".
sidon-step-count-tens = counting the tens

# The name of the step that the history stores as "left-over".
sidon-step-left-over = adding what is left

# The name of the step that the history stores as "half-total".
sidon-step-half-total = halving the total

# The name of the step that the history stores as "half-report".
sidon-step-half-report = halving the difference
