### The crib, the cue cards, and what is said to an audience. The first lesson quotes the handling and the words.

## The performer

# Before the show.
poker-set-up-deck = Take the jokers out of a deck. Write your partner's name and phone number on a note, and put the note inside the card box.

# Before the show.
poker-set-up-partner = Have your partner wait by the phone, with the crib and a pen.

# Step 1.
poker-handling-pick = Let a spectator look through the deck, and pick a poker hand. Any five cards will work.

# Said at step 1.
poker-patter-pick = Pick five cards that make a good hand, but not a perfect one.

# Step 2.
poker-handling-lay =
    Take the five, and say: "Let me spread these out, so that they are easy to read." Put them in order. Stand beside the spectator, so that
    your left is theirs, and lay them face up from left to right.

# Said before step 3.
poker-patter-swap = I will not touch them again. Now swap one card for any card in the deck. Make it { $red } for { $black }, or { $black } for { $red }, and put it in the same place.

# Step 3.
poker-handling-swap = They must swap a card. See that they swap { $red } for { $black } or the reverse, and that they put the new card exactly where the old one was.

# Step 4.
poker-handling-ring = Have them shake the note out of the box, and ring the number.

# Said at step 4.
poker-patter-ring = Read out your five cards from left to right, and give nothing away. My friend can hear a bluff.

# The way out when the spectator has made a mistake.
poker-way-out-performer = If your partner twice names no card, check that the swap changed { $red } to { $black } or the reverse. Then offer another go.

# The way out when the performer has.
poker-wrong-performer = If you laid the row wrongly, or a wrong card is named, say: "You have a fine poker voice. Let us see if you can do it twice." Start again with a new hand.

# On the cue card, above the table of patterns.
poker-cue-laying-heading = Lay the row

# Under that heading.
poker-cue-laying =
    Count the { $red } cards, and find that line. { $r } is a place for { $red }, and { $b } is a place for { $black }. Sort the
    { $red } cards as the line says, and fill the { $r } places with them from the left. Do the same with the { $black } cards and
    the { $b } places.

## The partner

# Before the show.
poker-set-up-phone = Wait by the phone, out of sight, with the crib, a pen and paper.

# Said at step 1.
poker-patter-listen = Read me your five cards slowly, from left to right. I shall be listening to your voice.

# Step 1.
poker-handling-listen = Write the cards down in a row, and write each one's letter under it.

# Step 2.
poker-handling-look-up = Find the pattern on the crib. Take your time, because a pause sounds like mind reading.

# Step 3.
poker-handling-name = Name the new card slowly: first its colour, then its suit, and last its value.

# Said at the end.
poker-patter-name = Your voice gave it away.

# Said to hear the row again.
poker-patter-again = You are good. Read them once more, slowly, from the left.

# The way out when the spectator has made a mistake.
poker-way-out-partner = If the pattern is not on the crib, do not guess. Say: "{ poker-patter-again }"

# The way out when the partner has.
poker-wrong-partner = If you name the wrong card, say: "That was a fine bluff. Let me hear them again." Write the row out afresh, and look it up again.

## The printed crib

# Its title.
poker-sheet-title = Poker-Faced crib

# The same, for two who have agreed on a $convention of their own.
poker-sheet-title-with-convention = Poker-Faced crib: { $convention }

# Its first heading.
poker-sheet-naming-heading = Name the new card

# Under that heading.
poker-sheet-naming =
    Number the cards from 1 to 5. Write { $r } for { $red } and { $b } for { $black }, and find that pattern. The new card's
    number is after the arrow. A question such as "1 lower than 5?" asks whether card 1 is lower than card 5. { poker-card-order } { poker-suit-outranks }

# After the order of the cards, on paper.
poker-suit-outranks = Any card of a later suit is higher than any card of an earlier one.

# Beside a pattern that names a card at once. Keep the arrow against the number, which is then printed large.
poker-sheet-place = →{ $place }

# Beside a pattern that needs a comparison. It must be no longer than it is.
poker-sheet-question = { $first } lower than { $second }? yes →{ $if_yes } no →{ $if_no }

# Its second heading.
poker-sheet-checking-heading = Did the caller make a mistake?

# Under that heading.
poker-sheet-checking =
    They did if the pattern is not on the crib. If it is, change the new card's letter back, and find that pattern here. The
    numbers on its line are places in the row. So "{ $red } cards 4, 2" means that the fourth card should be lower than the
    second.

    Leave out the new card. If the others are out of order, or no card could have lain in the empty place, ask to hear the row again.

# Beside a pattern: the $places of one $colour, from the lowest card to the highest.
poker-sheet-order = { $colour } cards { $places }

## With a partner, or with cardwit as the partner

# In a duet, to the one who is about to read the row.
poker-duet-reading = The spectator has swapped one card, and will read out the row. Type the new card, or type x if the row cannot be true.

# To a spectator, when cardwit is the partner in a show.
poker-perform-invitation = Tell me your five cards, from left to right.

# Under that, to say how to type it.
poker-perform-example = Put them on one line, with spaces between them, like QS or 10H.

# The answer. $card is in words.
poker-perform-announcement = You brought in the { $card }.

# When the spectator says that it is wrong.
poker-perform-another-go = That was a fine bluff! Let us see if you can do it twice. Tell me five cards again.

## The cue cards. Each paragraph is one step.

# The performer's steps, as far as the swap.
poker-cue-up-to-the-swap =
    { poker-handling-pick } Say: "{ poker-patter-pick }"

    { poker-handling-lay } "{ poker-cue-laying-heading }" gives the order.

    Say: "{ poker-patter-swap }"

    { poker-handling-swap }

# All the performer's steps.
poker-cue-performer-steps =
    { poker-cue-up-to-the-swap }

    { poker-handling-ring } Say: "{ poker-patter-ring }"

# The partner's steps.
poker-cue-partner-steps =
    When they ring, say: "{ poker-patter-listen }"

    { poker-handling-listen } The letters make a pattern, as "{ poker-sheet-naming-heading }" explains.

    Find that pattern in the table, which is your crib. Take your time, because a pause sounds like mind reading.

    { poker-handling-name } Say: "{ poker-patter-name }"

# Before the show, with cardwit as the partner.
poker-cue-alone-set-up = Take the jokers out of a deck.

# The steps, with cardwit as the partner.
poker-cue-alone-steps =
    { poker-cue-up-to-the-swap }

    Say: "This computer can spot a bluff. Type your five cards, from left to right." It names the new card.

# The way out when the spectator has made a mistake.
poker-cue-alone-spectator-errs = If the computer twice names no card, check that the swap changed { $red } to { $black } or the reverse. Then offer another go.

# On the performer's card, before the show.
poker-cue-set-up-partner = Have your partner wait by the phone, with their own cue card and a pen.

# On the partner's card, before the show.
poker-cue-set-up-phone = Wait by the phone, out of sight, with this card, a pen and paper.

# On the hidden crib, above the table of patterns.
poker-small-crib-laying = Count the { $red } cards. Sort them as that line says, and fill their places from the left. Do the same with the { $black }.

## In your act

# What the performer does.
poker-role-performer-task = I lay the row, and a friend names the new card

# Our guess of the time that it takes to learn.
poker-role-performer-work = about a week

# What the partner does.
poker-role-partner-task = A friend lays the row, and I name the new card

# The time that it takes.
poker-role-partner-work = about a week

# What the performer does with no partner.
poker-role-alone-task = Alone: I lay the row, and cardwit names the card
