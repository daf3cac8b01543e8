### The crib, the cue cards, and what is said to an audience.

## The words, which the lesson teaches too

# The host, to a volunteer.
blue-say-write = Write a different number on each card, from 1 to 100.

# The host, while ordering the white cards.
blue-say-check = Let me just check that they are all different.

# The partner, while working out the number.
blue-say-think = Think of your blue number, one digit at a time.

# What the host does when the volunteer makes a mistake.
blue-spectator-errs =
    If two numbers match, or one is too large, say: "That would make it too easy for us. Change that one." If the pile is
    dropped, take it back "to check that none is missing", and put it in order again.

# The way out, after naming a wrong number.
blue-way-out =
    If the number is wrong, the partner asks: "Is it higher or lower?" That only buys time. Then the host says: "Let us concentrate on the cards
    together", checks the order, and puts it right if need be. The partner scores the row again.

## The crib

# At the top.
blue-crib-title = The Blue Card crib: numbers up to 125

# Above the partner's part.
blue-crib-naming-heading = Name the number

# That part, above the table.
blue-crib-naming =
    For each of the first four cards, count the smaller numbers to its right. Find that count in the card's column: its score is
    after the arrow. Add up the four scores, and then add 1.

    Only if you allow numbers over 120: { blue-rule-for-a-white-number }

# At the top of each column of the table. $place is the card's place in the row, from 1.
blue-crib-column = Card { $place }

# Above the host's part.
blue-crib-sending-heading = Send the number

# That part.
blue-crib-sending =
    Hold the cards from low to high, and take 1 from the blue number. In the first column, find the largest score (after an arrow)
    that is not more than that. The number before that arrow is how many cards to skip. Keep those in your hand, and lay the next.

    Take that score away, and do the same with each column in turn. Always start from the lowest card in your hand. The card that is left goes last.

    Say you hold 3, 7, 12, 14 and 91, and the blue number is 30, which leaves 29. In column 1, 24 fits: skip one card and lay the 7,
    leaving 5. In column 2, only 0 fits: lay the 3. In column 3, 4 fits: skip two and lay the 91, leaving 1. In column 4, 1 fits:
    skip one and lay the 14. The 12 goes last.

    Only if you allow numbers over 120: { blue-rule-for-a-high-number }

# The host's hidden crib, above the table.
blue-small-crib-sending =
    Take 1 from the blue number. In each column, find the largest score that fits, and take it away. The number before its arrow is how
    many cards to skip, starting from your lowest. Lay the next.

# The partner's hidden crib, above the table.
blue-small-crib-naming = For each card, count the smaller numbers to its right. Add up the four scores, and then add 1.

## The cue cards. Each paragraph is one item.

# What the host prepares.
blue-cue-host-set-up =
    You need five blank white cards, a blank blue card and a pen.

# Where the host hides a small crib.
blue-cue-host-hiding =
    Cut out the small crib, and stick it inside a notebook. In the show, say: "I shall make a note, so that nobody can change a number."
    Open the notebook so that only you can see it, and do your working there.

# The two steps in which the host does the secret work.
blue-cue-sort-and-lay =
    Read all six, and have the blue card pocketed. Say: "{ blue-say-check }" As you do, sort the white cards from low to high.

    Lay them face down in one pile, one at a time, in the order that "{ blue-crib-sending-heading }" gives. Turn the whole pile face up.

# What the host does.
blue-cue-host-steps =
    Send your partner out. Give a volunteer all six cards, and say: "{ blue-say-write }"

    { blue-cue-sort-and-lay }

    Have the pile carried to your partner, who names the blue number.

# What the host does, with cardwit as the partner.
blue-cue-alone-steps =
    Give a volunteer all six cards, and say: "{ blue-say-write }"

    { blue-cue-sort-and-lay }

    Say: "This computer reads minds. Type the five white numbers, starting from the top." It names the blue number.

# The way out, with cardwit as the partner.
blue-cue-alone-way-out =
    If the computer names a wrong number, or none, say: "Let us concentrate on the cards together." Check the order, put it right if
    need be, and have it typed again.

# What the partner prepares.
blue-cue-partner-set-up = Wait out of the room until the white cards are brought to you.

# What the partner does.
blue-cue-partner-steps =
    Come back in with the pile face up. Deal the cards from the top into a row, from left to right.

    Say: "{ blue-say-think }"

    Work out the number (see "{ blue-crib-naming-heading }"), and name it. Take your time, since hard thinking looks like mind reading.

# What the partner does about a spectator's mistake.
blue-cue-partner-spectator-errs = If the pile was dropped, send it back to the host "to check that none is missing".

## With a partner at the keyboard, or with cardwit as the partner

# To the partner who is about to read the row, while the table is covered.
blue-duet-reading = The host has put the five white cards in order. Name the blue number.

# To a spectator, when cardwit is the partner.
blue-perform-invitation = Tell me the five white numbers, as they come.

# Under that.
blue-perform-example = On one line, with a space between them.

# The answer.
blue-perform-announcement = Your blue number is { $number }.

# When the spectator says that it is wrong.
blue-perform-another-go = Two numbers are crossing. Concentrate on the white cards together, and tell me again.

## In your act

# What the host does.
blue-role-host-task = I order the cards, and a friend names the number

# Our guess of the time that it takes to learn.
blue-role-host-work = two or three weeks

# What the partner does.
blue-role-partner-task = A friend orders the cards, and I name the number

# The time that it takes.
blue-role-partner-work = about two weeks

# What the host does with no partner.
blue-role-alone-task = Alone: I order them, and cardwit names the number
