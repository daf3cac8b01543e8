### What the trick is.

# Wherever the trick is offered: what the audience sees.
sidon-effect = Two spectators share five cards and add them up. They tell you only whose total is bigger, and by how much. You name every card.

## Small words that other messages are given

# A number of cards, inside a sentence. $count is 4, 5 or 6.
sidon-how-many =
    { $count ->
        [4] four
        [6] six
       *[5] five
    }

# Some cards or numbers, inside a sentence. $most is all but the last, with commas between them.
sidon-list = { $most } and { $last }

## Labels on the table

# Over the hand of the spectator who has two cards, and beside that spectator's bar.
sidon-label-two = two cards

# The same for the spectator who has three.
sidon-label-three = three cards

# With four cards, over the hand that adds up to more.
sidon-label-bigger = bigger hand

# With four cards, over the other hand.
sidon-label-smaller = smaller hand

# With six planted cards, over the two that were taken.
sidon-label-taken = taken

# Over the cards that were not.
sidon-label-others = the others

# Under the total of all the cards, where it stands beside them.
sidon-label-total = total

# Under that total, where it stands alone.
sidon-label-total-alone = the total of five unseen cards

# Under each card while they are being added. $sum is the running total.
sidon-label-so-far = { $sum } so far

# In a bracket between two cards.
sidon-label-apart = { $gap } apart

# Over two cards that add up to the same as two others.
sidon-label-makes = { $low } + { $high } = { $sum }

# Under two cards of one value.
sidon-label-same-value = same

## In Settings

# Under the choice of a shuffled deck.
sidon-preview-shuffled = You find five new cards each time.

# Under six planted cards.
sidon-preview-six = You hear what two of these add up to.
