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
    If two numbers match, or one is too large, ask them to cross it out and write another. If the pile is
    dropped, take it back "to check that none is missing", and put it in order again.

# The way out, after naming a wrong number.
blue-way-out =
    If the number is wrong, the partner asks: "Is it higher or lower?" That only buys time. Then the host says: "Let us concentrate on the cards
    together", gathers them up, and lays them out again in the right order. The partner scores the row again.

## The crib

# At the top.
blue-crib-title = The Blue Card crib: numbers up to 125

# Above the partner's part.
blue-crib-naming-heading = Name the number

# That part, above the table.
blue-crib-naming =
    For each of the first four cards, count the smaller numbers to its right. Find that count in the column for the card's place.
    The number after the arrow is the card's score. Add up the four scores, and then add 1.

    Only if you allow numbers over 120: { blue-rule-for-a-white-number }

# At the top of each column of the table. $place is the card's place in the row, from 1.
blue-crib-column = Place { $place }

# Above the host's part.
blue-crib-sending-heading = Send the number

# That part.
blue-crib-sending =
    Hold the cards from low to high, and take 1 from the blue number. What is left is your total.

    Under Place 1, look at the numbers after the arrows. Find the largest that fits into your total, and take it away. The number
    before its arrow is how many of your lowest cards to pass over. Keep those in your hand, and lay the next.

    Do the same under Places 2, 3 and 4. The card that is left goes last.

    Say you hold 3, 7, 12, 14 and 91, and the blue number is 30, so your total is 29. Place 1: 24 fits, leaving 5, so pass over
    one card and lay the 7. Place 2: only 0 fits, so lay the 3. Place 3: 4 fits, leaving 1, so pass over two and lay the 91. Place
    4: 1 fits, so pass over one and lay the 14. The 12 goes last.

    Only if you allow numbers over 120: { blue-rule-for-a-high-number }

# The host's hidden crib, above the table.
blue-small-crib-sending =
    Take 1 from the blue number. For each place, take away the largest number after an arrow that fits. Before that arrow is how
    many of your lowest cards to pass over. Lay the next.

# The partner's hidden crib, above the table.
blue-small-crib-naming = For each card, count the smaller numbers to its right. Add up the four scores, and then add 1.

## The cue cards. Each paragraph is one item.

# What the host prepares.
blue-cue-host-set-up =
    You need five blank white cards, a blank blue card and a pen.

# Where the host hides a small crib.
blue-cue-host-hiding =
    Cut out the small crib, and stick it inside a notebook. In the show, say: "I shall make a note, so that nobody can change a number."
    Spread the white cards on the table, from low to high. Open the notebook so that only you can see it, and work out the whole
    order there. Then put it down, and gather the cards in that order.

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
