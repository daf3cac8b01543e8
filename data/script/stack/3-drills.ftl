### The drills: their levels, questions, rules, steps and misses. Then the screens about the deck.

## Name the card, and Name the position

# On the page before the drill: what to do.
stack-card-task = You are given a position in your stack. Type the card that lies there. For the queen of hearts, type qh.

# On the page before the drill: what to do.
stack-position-task = You are given a card. Type its position in your stack, where 1 is the top card.

# In the list of levels: level 1.
stack-flashcards-level-1 = Today's cards, with a clue and the sounds in sight

# In the list of levels: level 2.
stack-flashcards-level-2 = Today's cards, with the sounds in sight

# In the list of levels: level 3.
stack-flashcards-level-3 = Today's cards, from memory alone

# In the list of levels: level 4.
stack-flashcards-level-4 = Any card, within { $deadline } seconds

# In the list of levels: level 5.
stack-flashcards-level-5 = Any card, seen for a moment, within { $deadline } seconds

# Under a card that is being taught. Anything new that it needs follows, and then its words.
stack-card-to-learn = A card to learn: the { $card } is at position { $position }.

# Under a large number.
stack-label-position = position

# Under a card whose position is given.
stack-label-at = at { $position }

# Before the answer field.
stack-card-prompt = Which card lies there?

# Before the answer field.
stack-position-prompt = What is its position?

# The clue at level 1, when a card is asked for.
stack-clue-suit = A clue: it is one of the { $suit }.

# The clue at level 1, when a position is asked for.
stack-clue-positions = A clue: it is from { $first } to { $last }.

# In sight at levels 1 and 2, in step-by-step rounds, and under help.
stack-sounds =
    | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 0
    | t d | n | m | r | l | j sh ch | k g | f v | p b | s z

# The rule, above that table.
stack-flashcards-rule =
    Think of the picture that joins the card's word to its position's word.
    { stack-sounds }

# Under help, after the rule.
stack-words-rule =
    In cardwit's words, vowels, w, h and y count for nothing. A card's word starts with its suit's letter, and its other sounds give its value.
    { stack-values }

# What the sounds of a card's word come to.
stack-values = An ace is 1, a ten is 0, a jack 11, a queen 12 and a king 13.

# The first step from a position to its card.
stack-from-number-how = The word for { $position } is "{ $number_word }", and its picture joins it to "{ $card_word }".

# The first step from a card to its position.
stack-from-card-how = The word for { $card } is "{ $card_word }", and its picture joins it to "{ $number_word }".

# After the first step, on the way to a card.
stack-suit-how = The first letter of "{ $word }" gives the suit.

# Its question.
stack-suit-ask = Which suit is it?

# Its answer.
stack-suit-why = "{ $word }" starts with { $letter }, for { $suit }.

# The second step on the way to a card.
stack-value-how = After its first letter, the sounds of "{ $word }" give the card's value. { stack-values }

# The step on the way to a position.
stack-digits-how = Each consonant sound of "{ $word }" is one digit.

# When the answer is a number that is no position.
stack-wants-position = Type a position from 1 to 52.

# After a miss: the right answer.
stack-is-at = The { $card } is at position { $position }.

# After a miss. In this and those below, $card and $position are those that the user gave.
stack-miss-elsewhere = The { $card } is at position { $position }.

# They gave a neighbour of the right card.
stack-miss-neighbour = You were only one place out: the { $card } is at position { $position }.

# They gave a card of the right value.
stack-miss-suit = The { $card } has the same value but another suit, and is at position { $position }.

# They have given it for $right before.
stack-miss-confused = The { $card } is at position { $position }. You have taken it for the { $right } before, so make their two pictures more different.

# They gave something that a short stack does not have.
stack-miss-not-in-the-stack = That is not in your stack, which has { $count } cards.

## Going through every card once

# On the start page, after the usual $length.
stack-pass-offer = { $length }. Press t to go through every card once instead.

# In its place. $count is how many cards the user is learning.
stack-pass-shuffled = Each of your { $count } cards once, shuffled

# The same, in the stack's order.
stack-pass-forwards = Each of your { $count } cards once, in order

# The same, from the last card.
stack-pass-backwards = Each of your { $count } cards once, backwards

# Under that.
stack-pass-best = Your best time at this level is { $time }.

# The same, where there is none.
stack-pass-no-best = None yet at this level. Get every card right to set one.

# After that, for a pass in order or backwards.
stack-pass-recited = Going in order or backwards does not count for the test, or for your daily reviews.

# After that, at level 1.
stack-pass-with-clues = Level 1 gives clues, so it does not count for your daily reviews.

# After that, where $count cards have not been learnt.
stack-pass-has-new-cards =
    { $count ->
        [one] One card is new to you, and will be taught before it is asked.
       *[other] { $count } cards are new to you, and each will be taught before it is asked.
    }

# In the summary, when the user stopped after $played cards.
stack-pass-unfinished = You stopped after { $played } of the { $count } cards, so this sets no record.

# When a card was missed, or a hint or a pause was taken.
stack-pass-flawed = All { $count } cards took { $time }. A record needs every card right, with no hint or pause.

# After the first faultless pass.
stack-pass-first-record = ★ All { $count } cards in { $time }. That is your time to beat.

# After a quicker one.
stack-pass-new-record = ★ All { $count } cards in { $time }: a new record! It was { $old }.

# After a slower one.
stack-pass-no-record = All { $count } cards in { $time }. Your record is { $best }.

# Under any of those. $cards lists up to three, each with its position and time.
stack-pass-slowest = Slowest: { $cards }.

## On the page before a drill

# The drill keeps to the first $count cards, because the next has not been taught.
stack-start-keeps-to-taught = You are asked only about your first { $count } cards, which you have been taught.

# It cannot do that, and $count cards have not been taught. $teacher is the title of the drill that teaches them.
stack-start-asks-untaught =
    { $count ->
        [one] One card is still new to you, and this drill may ask for it.
       *[other] { $count } cards are still new to you, and this drill may ask for them.
    } { $drill ->
        [stack-cut] Keep to levels 1 and 2, which give the position.
       *[other] You can learn new cards in "{ $teacher }".
    }

# How the questions are chosen in the last three drills.
stack-start-how-questions-lean = At levels 1 to 3, you get more of the questions that you lately missed or took slowly.

# Above the list of kinds of question.
stack-start-choose-focus = Would you like to practise just one kind of question?

## Next card

# On the page before the drill: what to do.
stack-next-task = You see one card of your stack. Type the card that comes after it, or the card before it, as you are asked.

# In the list of levels: level 1.
stack-next-level-1 = The card after, with the position given

# In the list of levels: level 2.
stack-next-level-2 = After or before, with the position given

# In the list of levels: level 3.
stack-next-level-3 = After or before, with no position given

# In the list of levels: level 4.
stack-next-level-4 = From 52 round to 1 as well, within { $deadline } seconds

# In the list of levels: level 5.
stack-next-level-5 = Mostly the card before, seen for a moment

# Before the answer field.
stack-after-prompt = Which card comes after it?

# Before the answer field.
stack-before-prompt = Which card comes before it?

# In sight at levels 1 and 2, and under help.
stack-next-rule =
    Think of this card's position. Add 1 for the card after it, or take away 1 for the card before it.
    Then think of the card at that position.

# Under help, after the rule.
stack-next-rule-round = In a whole deck, position 1 comes after position 52.

# After a miss. $card, at $from, is the card that was shown.
stack-next-working = The { $card } is at position { $from }, so you wanted position { $position }.

# They gave the neighbour on the wrong side.
stack-miss-other-side = You went the wrong way: the { $card } is on the other side, at position { $position }.

## Cut to a number

# On the page before the drill: what to do.
stack-cut-task = Your friends name a card and a number. Find the cut that brings that card to that number. Type how many cards you move from the top to the bottom, or type the card that ends on the bottom.

# In the list of levels: level 1.
stack-cut-level-1 = Only subtraction, with the position given

# In the list of levels: level 2.
stack-cut-level-2 = Sometimes add 52 first, with the position given

# In the list of levels: level 3.
stack-cut-level-3 = Any card and number, with no position given

# In the list of levels: level 4.
stack-cut-level-4 = While the audience waits, within { $deadline } seconds

# In the list of levels: level 5.
stack-cut-level-5 = Mostly add 52 first, and seen for a moment

# Under the number that is named.
stack-label-their-number = their number

# Before the answer field.
stack-cut-prompt = How many cards do you cut?

# In sight at levels 1 and 2, under help, and on the cue card.
stack-cut-rule = Take their number away from the card's position. If the position is smaller than the number, add 52 to it first.

# After that rule.
stack-cut-rule-bottom = The answer is also the position of the card to cut to the bottom.

# The first step, where the position is not given.
stack-recall-position-how = First you need the card's position. The word for { $card } is "{ $word }", and your picture joins it to the position's word.

# The step for a position that is smaller than the number.
stack-add-52-how = The position, { $position }, is smaller than their number, { $number }. So add 52 to it first.

# Its question.
stack-add-52-ask = What is { $position } + 52?

# Its answer.
stack-add-52-why = { $position } + 52 = { $sum }.

# The subtraction. $from is the position, with 52 added if that was needed.
stack-subtract-how = Take their number, { $number }, away from { $from }. That is how many cards you cut from the top to the bottom.

# Its answer. $card is the card at position $cut.
stack-subtract-why =
    { $cut ->
        [0] { $from } − { $number } = 0, so the card is there already, and you do not cut.
       *[other] { $from } − { $number } = { $cut }. So cut the { $card }, from position { $cut }, to the bottom.
    }

# When the answer is neither a count nor a card.
stack-wants-cut = Type how many cards you cut, from 0 to 51. Or type the card that ends on the bottom, so that qs is Q♠.

# After a miss, and from the solver: the right answer. $card ends on the bottom.
stack-cut-answer =
    { $cut ->
        [0] Do not cut at all.
        [one] Cut 1 card, so that the { $card } ends on the bottom.
       *[other] Cut { $cut } cards, so that the { $card } ends on the bottom.
    }

# Its working, where the position is at least the number.
stack-cut-working = The { $card } is at position { $position }, and { $position } − { $number } = { $cut }.

# Its working, where the position is smaller.
stack-cut-working-with-52 = The { $card } is at position { $position }, which is smaller than { $number }. So add 52 to make { $sum }, and then { $sum } − { $number } = { $cut }.

# After a miss: where the user's cut brings the named $card.
stack-miss-lands = Your cut brings the { $card } to number { $number }.

# After that, when their answer is the subtraction done backwards.
stack-miss-reversed = That is what comes of subtracting the wrong way round.

# After that, when their answer is one more or less than the right one.
stack-miss-one-out = You were only one card out.

## Cut to good cards: Two Summers from a stack

# On the page before the drill: what to do.
stack-run-task =
    Another trick, Two Summers, needs certain "good cards" on top of the deck. Your stack has them at fixed positions. You see
    the bottom card. Type how many cards you cut to bring the next good cards to the top, then their total, and then the cards.

# In the list of levels: level 1.
stack-run-level-1 = Short cuts, with the positions given

# In the list of levels: level 2.
stack-run-level-2 = Any cut, with the positions given

# In the list of levels: level 3.
stack-run-level-3 = Any cut, with no positions given

# In the list of levels: level 4.
stack-run-level-4 = The bottom card is seen for { $glimpse } seconds

# In the list of levels: level 5.
stack-run-level-5 = Seen for a moment, with { $deadline } seconds to cut

# Under the card.
stack-run-line = This card is on the bottom of the deck.

# In sight at levels 1 and 2, and under help.
stack-run-rule =
    The top card's position is one more than the bottom card's. Find the next position at which good cards start, and
    take the top card's position away from it. Add 52 first if you must.

# After that rule. $starts lists positions.
stack-run-starts = Good cards start at these positions: { $starts }.

# Before the answer field, for the second question.
stack-run-total-prompt = What do the good cards add up to?

# Before the answer field, for the last question.
stack-run-cards-prompt = Which cards are they?

# The step from the $bottom card's position to the top card's.
stack-top-how = The bottom card is from position { $bottom }. The top card is the next one in your stack, and after 52 comes 1.

# Its question.
stack-top-ask = Which position is the top card from?

# Its answer, and the first line of working after a miss.
stack-top-why = The bottom card is from position { $bottom }, so the top card is from { $top }.

# The step that finds the good cards.
stack-next-good-how = Find the first of those positions that is { $top } or more. If there is none, take the first in the list.

# Its question.
stack-next-good-ask = Where do the next good cards start?

# Its answer.
stack-next-good-why = The next good cards start at position { $start }.

# The cut, where $start is at least $top.
stack-cut-to-good-how = Take the top card's position, { $top }, away from { $start }. That is how many cards you cut.

# The cut, where $start is smaller than $top.
stack-cut-to-good-with-52-how = { $start } is smaller than the top card's position, { $top }. So add 52 to { $start }, and then take away { $top }.

# Its answer, in the first case.
stack-cut-to-good-why = { $start } − { $top } = { $cut }, so that is how many you cut.

# Its answer, in the second.
stack-cut-to-good-with-52-why = { $start } + 52 − { $top } = { $cut }, so that is how many you cut.

# The step that names the good cards. They lie from position $first to $last.
stack-good-cards-how = The good cards are now on top. They are those from position { $first } to position { $last }.

# Its answer.
stack-good-cards-why = The good cards are { $cards }.

# The last step, with the cards face down again.
stack-good-cards-again-how = Now name the good cards from memory. They are those from position { $first } to position { $last }.

# After a miss: which card the user's cut brings to the top.
stack-miss-tops = Your cut brings the card from position { $top } to the top.

# After that, when good cards start there too.
stack-miss-later = Good cards start there too, but you passed some nearer ones.

## Your deck: how well each card is known

# Over the cards. $known is the count that the home screen gives.
stack-deck-known = You know { $known } of your { $cards } cards. New cards count from the day after teaching.

# In the key to the marks: right, within the target time, and expected to last a week.
stack-deck-sure = sure

# In the key: the same, but over the target time.
stack-deck-slow = slow

# In the key: right last time, but not expected to last a week.
stack-deck-shaky = new, or fading

# In the key.
stack-deck-missed = missed

# In the key: taught, but not yet recalled on a later day.
stack-deck-only-taught = taught

# In the key.
stack-deck-unasked = not asked yet

# Beside the line about the chosen card's left mark.
stack-deck-left-mark = Left mark, for naming it:

# Beside the line about its right mark.
stack-deck-right-mark = Right mark, for its position:

# That line, for a card that has not been asked this way.
stack-deck-is-unasked = Not asked yet.

# For one that was missed.
stack-deck-is-missed = Missed at the first try.

# For one that has only just been taught.
stack-deck-is-just-taught = Taught, and not tested since.

# For one that was right, but has not been known for long.
stack-deck-is-new = Correct, but still new to you.

# For one that has waited too long.
stack-deck-is-fading = Correct, but that was long ago.

# For one that took $time, which is over the target time.
stack-deck-is-slow = Correct, but it took { $time }.

# For one that is sure.
stack-deck-is-sure = Correct, in { $time }.

# After any of those: when it will be asked again.
stack-deck-due =
    { $days ->
        [0] Due today.
        [one] Due tomorrow.
       *[other] Due in { $days } days.
    }

# Under them, where the user has written no picture.
stack-deck-write-your-own = Press n to write your own picture, or w to change a word.

# The two words of the chosen $card, which is at $position.
stack-deck-words = { $position } is "{ $number_word }", and the { $card } is "{ $card_word }".

# After w, for the position and then for the card. $thing is one or the other, and $word is its word now.
stack-deck-change-a-word = The word for { $thing } is "{ $word }". Type a new one, or press Enter to keep it.

# Before the field in which they type it.
stack-word-prompt = Your word for { $thing }

# Before the field in which they write a picture.
stack-picture-prompt = Your picture

## Stacks: choosing one

# Under the stack that is chosen.
stack-is-chosen = ✓ This is your stack. To set up a real deck, lay the cards face up in one pile, starting with position 1, and then turn the pile over.

# Under any other.
stack-is-not-chosen = Press Enter to make this your stack. Each stack keeps its own records, so choosing another loses nothing.

# Under a stack that Two Summers can be done from. $size is how many cards are good together.
stack-has-good-cards = For Two Summers: each ▲ is the first of { $size } good cards.

# Under one that it cannot.
stack-has-no-good-cards = This stack has no good cards for Two Summers.

# Before one of the user's own stacks is removed.
stack-remove-ask = Remove this stack? Its file goes to stacks/removed, and its records stay.

## Cards that will not stick

# For a $card that is taken for an $other.
stack-sticking-confused = You have mixed up the { $card } and the { $other } more than once.

# For one that is missed.
stack-sticking-missed = You keep missing the { $card }, at position { $position }.

# The two words of each card that is shown.
stack-sticking-words = The { $card } is "{ $card_word }", and { $position } is "{ $number_word }".

# Above the field.
stack-sticking-invitation =
    Make a new, sillier picture that joins the { $card } to { $position }, and type it here. It will be shown whenever you
    miss this card. To skip this, just press Enter.

# When there is nothing to show.
stack-sticking-none = No card is giving you trouble at present. Well done.
