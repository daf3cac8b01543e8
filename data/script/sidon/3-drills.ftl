### The drills: their levels, questions, rules, steps and misses.
###
### $total is always what all the cards add up to, $difference is what the spectator says, and
### $sum is what the two cards add up to. $size is "five", "four" or "six".
### A step has three messages: how to do it, the question, and the answer with its reason.

## What the spectators say

# When the two cards have more.
sidon-says-two = The spectator with two cards says: "My total is bigger by { $difference }."

# When the three cards have more.
sidon-says-three = The spectator with three cards says: "My total is bigger by { $difference }."

# When neither has.
sidon-says-tie = The spectators say: "Our totals are the same."

# With four cards.
sidon-says-one = One spectator says: "My total is bigger by { $difference }."

# From level 3, when you have to remember who took two cards.
sidon-says-left = The spectator on your left says: "My total is bigger by { $difference }."

# The same, from the other side.
sidon-says-right = The spectator on your right says: "My total is bigger by { $difference }."

# With six planted cards.
sidon-says-sum = The spectator says: "My two cards add up to { $sum }."

# While the cards are shared.
sidon-sharing = They share the cards. Watch who takes two.

# While four cards are shared.
sidon-sharing-four = They take two cards each.

# A reminder, in the steps and after a miss.
sidon-two-on-left = The spectator on your left took two cards.

# The same, for the other side.
sidon-two-on-right = The spectator on your right took two cards.

## Each hand's total

# On the page before the drill: what to do.
sidon-sums-task =
    This practises just the arithmetic, so there are no cards. You are given the total of all five, and the difference between the
    hands. Type what the two cards add up to, and then what the three add up to.

# Above the steps of this drill.
sidon-sums-other-cards = This exercise does not use your own cards. You get a new total each time, so that you practise the sum itself.

# In the list of levels.
sidon-sums-level-1 = Small totals, with the rule in sight

# In the list of levels.
sidon-sums-level-2 = Any total, with the rule in sight

# In the list of levels.
sidon-sums-level-3 = Any total, without the rule

# In the list of levels.
sidon-sums-level-4 = You must remember the total

# In the list of levels.
sidon-sums-level-5 = Large totals, shown only for a moment

# While the total is in sight, from level 4.
sidon-sums-remember = Remember this total.

# The drill's question.
sidon-sums-ask = Type both hands' totals, with the hand of two first

# The rule, wherever there are five cards.
sidon-rule-halving =
    • If the two cards are worth more, add the difference to the total of all five.
    • If the three cards are worth more, take it away from that total.
    • Halve it. That is what the two cards add up to. On a tie, halve the total.

# The rest of this drill's rule.
sidon-rule-both-hands = • The three cards have the rest. Type both numbers, with a space between.

# The rule with four cards.
sidon-rule-four = With four cards, add the difference to the total of all four, and halve it. That is what the bigger hand adds up to.

# The first step.
sidon-which-way-how = If the spectator with the bigger total holds two cards, you add the difference. If they hold three, you take it away.

# Its question.
sidon-which-way-ask = Which is it here: add, or take away?

# Its answer when the two cards have more.
sidon-which-way-add = The spectator with two cards has more, so you add.

# Its answer when the three cards have more.
sidon-which-way-take = The spectator with three cards has more, so you take away.

# The second step, when adding or taking away.
sidon-difference-how = The total of all five is { $total }, and the difference is { $difference }.

# The first step with four cards.
sidon-difference-four-how = With four cards you always add the difference to the total, which is { $total }.

# The question when adding.
sidon-add-ask = What is { $total } + { $difference }?

# Its answer.
sidon-add-why = { $total } + { $difference } = { $doubled }.

# The question when taking away.
sidon-take-ask = What is { $total } − { $difference }?

# Its answer.
sidon-take-why = { $total } − { $difference } = { $doubled }.

# One more step, where the spectators may have added wrongly.
sidon-even-how = If the spectators added up correctly, you now have an even number.

# Its question.
sidon-even-ask = Will { $doubled } halve exactly? (yes or no)

# Its answer when it will.
sidon-even-why = { $doubled } is even, so it halves exactly.

# Its answer when it will not.
sidon-odd-why = { $doubled } is odd, so it will not halve exactly. Someone has added up wrongly.

# The third step.
sidon-halve-how = Now halve it, to get what the two cards add up to.

# The only step on a tie.
sidon-halve-tie-how = The totals are the same, so there is nothing to add or take away. Just halve the total of all five.

# The question of either.
sidon-halve-ask = What is half of { $doubled }?

# Its answer.
sidon-halve-why = Half of { $doubled } is { $sum }, so the two cards add up to { $sum }.

# The last step of this drill.
sidon-both-hands-how = The three cards have the rest of the { $total }, so work out { $total } − { $sum }. Then type both numbers with a space between them, starting with the { $sum }.

# Its answer, and the answer after a miss.
sidon-both-hands-why = The two cards add up to { $sum }, and the three cards to { $other }.

# After a miss: the working for the three cards.
sidon-both-hands-working = The three cards have the rest: { $total } − { $sum } = { $other }.

# After a miss.
sidon-miss-swapped = You have the right numbers, but the wrong way round. The number for the two cards comes first.

# After a miss.
sidon-miss-not-halved = That is the number before halving. Remember to halve it.

# After a miss. $said is what the two numbers typed come to.
sidon-miss-not-the-total = Your two numbers make { $said } together, but they must make { $total }.

# After a miss. $said is how far apart the two numbers typed are.
sidon-miss-not-the-difference = Your two numbers are { $said } apart, but they must be { $difference } apart.

## Which two cards?

# On the page before the drill: what to do.
sidon-pair-task = This practises the last step alone. In the trick you work out what the two cards add up to, but here you are given it. Name the two. While the cards are face up, their values are enough, such as 8 9. Face down, add each suit's first letter: 8c 9h.

# Above the steps, unless the cards are the learner's own.
sidon-pair-other-cards = These are practice cards, and there may be six. Every two of them add up to a different number, so the same method works.

# Under the cards.
sidon-pair-given = Suppose you have worked out that the two cards add up to { $sum }.

# In the list of levels.
sidon-pair-level-1 = Six practice cards, with the rule in sight

# In the list of levels.
sidon-pair-level-2 = Different cards, with the rule in sight

# In the list of levels.
sidon-pair-level-3 = Cards in any order, without the rule

# In the list of levels.
sidon-pair-level-4 = You learn the cards, and then they are face down

# In the list of levels.
sidon-pair-level-5 = A look of { $glimpse } seconds, and { $deadline } seconds to answer

# In the list of levels of this drill and of "Name their cards", with planted cards or a memorized deck.
sidon-own-level-1 = Your own cards face up, with the rule in sight

# In the list of levels.
sidon-own-level-2 = More of the same, with a new target time

# In the list of levels.
sidon-own-level-3 = Your own cards face up, without the rule

# In the list of levels.
sidon-own-level-4 = Your own cards, face down

# In the list of levels.
sidon-own-level-5 = Face down, with a time limit

# While the cards are in sight, from level 4.
sidon-learn-the-cards = Learn these cards. They will be face down for the question.

# The drill's question.
sidon-pair-ask = Which two cards are they?

# The same, where the spectator may have added wrongly.
sidon-pair-or-x-ask = Which two cards are they? (x if none fit)

# The rule.
sidon-rule-finding = To find the two cards, try the highest card below their total, and look for a card that makes up the rest. If there is none, try the next card down.

# The rest of the rule, and the rule for adding up.
sidon-rule-values = An ace counts 1, a jack 11, a queen 12 and a king 13.

# The first step.
sidon-first-try-how = To find two cards that add up to { $sum }, start by trying the highest card that is below { $sum }.

# Its question.
sidon-first-try-ask = Which card is that?

# Its answer.
sidon-first-try-why = The { $card } is the highest card below { $sum }.

# The next step.
sidon-try-how = If the { $card } is one of the two, the other must make up the rest of the { $sum }.

# That step again, when a card has failed.
sidon-try-again-how = So try the next card down, which is the { $card }.

# The question of either. $value is that card's.
sidon-try-ask = What is { $sum } − { $value }?

# Its answer when there is such a card.
sidon-try-fits = { $sum } − { $value } leaves { $rest }, and there is a card worth { $rest }.

# Its answer when there is none.
sidon-try-fails = { $sum } − { $value } leaves { $rest }, but no other card is worth { $rest }.

# The last step, when the drill has the cards face up.
sidon-name-how = Now name both cards. Type their two values, with a space between them.

# The last step, when it has them face down.
sidon-name-with-suits-how = Now name both cards in full. Type each as its value and then its suit's first letter. For the Q♠, you would type qs.

# The last step, when the spectators have added wrongly.
sidon-name-nothing-how = If no two cards can fit what you were told, do not guess.

# Its answer, and the answer after a miss.
sidon-name-why = The two cards are the { $low } and the { $high }.

# When values alone are typed for cards that are face down.
sidon-wants-suits = Give the suits too. Type each card as its value and then its suit's first letter. For the Q♠, you would type qs.

# When a value is typed that no card on the table has, or the same value twice.
sidon-wants-values-in-sight = Choose different cards from those on the table. Type a, j, q or k for an ace, jack, queen or king.

# After a miss.
sidon-miss-stray-card = The { $card } was not one of the cards.

# After a miss. $said is what the two cards typed add up to.
sidon-miss-wrong-two = Your two cards add up to { $said }, but you needed { $sum }.

## Add up five cards

# On the page before the drill: what to do.
sidon-total-task = From a shuffled deck you get five new cards each time, and you need their total. Add up the five, and type the number. { sidon-rule-values }

# In the list of levels.
sidon-total-level-1 = Ace to ten, in order, with the rule in sight

# In the list of levels.
sidon-total-level-2 = Jacks, queens and kings too, with the rule in sight

# In the list of levels.
sidon-total-level-3 = Cards in any order, without the rule

# In the list of levels.
sidon-total-level-4 = With { $deadline } seconds to answer

# In the list of levels.
sidon-total-level-5 = The cards turn face down after { $glimpse } seconds

# The drill's question.
sidon-total-ask = What do they all add up to?

# The rule, and the way to do it when adding up is one step of the whole trick.
sidon-rule-adding = Start with the highest card, and add the others one at a time, keeping a running total.

# The first step.
sidon-running-first-how = Keep a running total, starting with the highest cards, so that the adding gets easier as you go.

# Each step after that.
sidon-running-next-how = Now add the next card, the { $card }.

# The question of either.
sidon-running-ask = What is { $before } + { $value }?

# Its answer.
sidon-running-why = { $before } + { $value } = { $after }.

# The last step.
sidon-running-last-how = You have { $before } so far, and only the { $card } is left to add.

# Its answer.
sidon-running-last-why = { $before } + { $value } = { $total }, so that is the total.

# After a miss.
sidon-total-answer = They add up to { $total }.

# After a miss, and when adding up is one step. $addition is the values with plus signs, and $totals the running totals.
sidon-total-working = Adding { $addition }, the running total goes { $totals }.

# After a miss.
sidon-miss-courts-as-ten = That is the total if picture cards count 10. Here a jack is 11, a queen 12 and a king 13.

# After a miss.
sidon-miss-out-by-ten = You were out by exactly ten, so watch the tens as you add.

# After a miss.
sidon-miss-left-out = That is the total without the { $card }.

# After a miss.
sidon-miss-out-by = You were out by { $error }.

## Remember five cards

# On the page before the drill: what to do.
sidon-memorize-task = Learn five cards, and add them up. You are asked for their total, and then for the cards, in any order. Type each card as its value and its suit's first letter, like ac 3d 7s 10h qs.

# In the list of levels.
sidon-memorize-level-1 = Ace to ten, in order, with help and no hurry

# In the list of levels.
sidon-memorize-level-2 = Any cards, in order, with help

# In the list of levels.
sidon-memorize-level-3 = Cards in any order, without help

# In the list of levels.
sidon-memorize-level-4 = A look of { $glimpse } seconds, then { $patter } seconds of talking

# In the list of levels.
sidon-memorize-level-5 = A look of { $glimpse } seconds, then { $patter } seconds of talking

# While the cards are in sight, here and in the whole trick.
sidon-learn-and-add = Add up these cards in your head, and learn them with their suits.

# The rule.
sidon-rule-remembering = Add them up first. Then learn them from low to high.

# The drill's first question.
sidon-memorize-total-ask = What did they add up to?

# Its second.
sidon-memorize-cards-ask = What were the five cards?

# The first step, for someone who remembers cards as numbers and a phrase.
sidon-phone-number-how = Now to learn the cards. Take the values first, and say them aloud from low to high, like a phone number.

# Its question.
sidon-phone-number-ask = What are the values? Type them with spaces

# Its answer.
sidon-phone-number-why = Say the values as "{ $values }".

# The second step.
sidon-suit-phrase-how = Now the suits. Take the first letter of each, from left to right: C for clubs, D for diamonds, H for hearts and S for spades.

# Its question.
sidon-suit-phrase-ask = What are the five letters?

# Its answer.
sidon-suit-phrase-why = The letters are { $letters }. They are the first letters of "{ $phrase }".

# The third step, with the lowest three cards face down.
sidon-hold-three-numbers-how = Use "{ $values }" and "{ $phrase }" to name the cards that are face down. For the Q♠, you would type qs.

    Say the numbers and the phrase once more. The next question hides them.

# A step for each card, for someone who remembers cards as pictures.
sidon-picture-how = You have chosen to remember cards as pictures, so find the card that goes with each picture.

# Its question.
sidon-picture-ask = Which card is "{ $picture }"?

# Its answer.
sidon-picture-why = The { $card } is "{ $picture }".

# The step after those, with the lowest three cards face down. $pictures lists all five.
sidon-hold-three-pictures-how = Join the pictures into one scene: { $pictures }. Use it to name the cards that are face down. Then go through the scene once more. The next question hides it.

# The question of either.
sidon-hold-three-ask = Which three cards are face down?

# Its answer, the answer of the last step, and the answer after a miss.
sidon-cards-were = The cards were { $cards }.

# The last step.
sidon-hold-five-how = Say your words to yourself, from the lowest card to the highest, and turn each back into a card with its suit.

# After a miss.
sidon-miss-forgot = You left out { $cards }.

## Name their cards

# On the page before the drill: what to do.
sidon-reveal-task = You hear whose total is bigger, and by how much. Name the hand of two cards. While the cards are face up, their values are enough, such as 8 9. When they are face down, add each suit's first letter: 8c 9h.

# In the list of levels.
sidon-reveal-level-1 = Ace to ten, with their total and the rule in sight

# In the list of levels.
sidon-reveal-level-2 = Any cards, with their total and the rule in sight

# In the list of levels.
sidon-reveal-level-3 = You add up the cards, and watch who takes two

# In the list of levels.
sidon-reveal-level-4 = Cards face down, and spectators who may add wrongly

# In the list of levels.
sidon-reveal-level-5 = A look of { $glimpse } seconds, talking, and a time limit

# The drill's question, here and in the whole trick.
sidon-reveal-ask = Which cards are in the hand of two?

# The same, where the spectators may have added wrongly.
sidon-reveal-or-x-ask = Which is the hand of two? (x if none fits)

# The question with four cards.
sidon-reveal-four-ask = Which two cards make the bigger total?

# The same, where the spectators may have added wrongly.
sidon-reveal-four-or-x-ask = Which is the bigger hand? (x if none fits)

# The end of the rule, when help is asked for.
sidon-rule-mistakes = From level 4 the spectators may add up wrongly. If your number will not halve exactly, or no two cards fit, type x.

# After a miss.
sidon-miss-took-away = Your two cards add up to { $said }, which is what you get by taking the difference away. Here you had to add it.

# After a miss.
sidon-miss-added = Your two cards add up to { $said }, which is what you get by adding the difference. Here you had to take it away.

# After a miss.
sidon-miss-two-not-halved = Your two cards add up to { $said }, which is the number before halving.

# After a miss with four cards.
sidon-miss-smaller-hand = Those two are the smaller hand.

# The answer when the spectators have added wrongly.
sidon-impossible = Nothing fits, so they added up wrongly. The answer is x.

# Its reason, when the number halves.
sidon-impossible-no-fit = No two of the cards add up to { $sum }.

# Its reason, when the difference is absurd.
sidon-impossible-too-large = The difference cannot be more than the total, which is { $total }.

## Are these cards good?

# On the page before the drill: what to do.
sidon-check-task = Cards are good for this trick if every two of them add up to a different number. Decide whether they are, and type y for yes or n for no. Level 1 starts you off with only four cards.

# In the list of levels.
sidon-check-level-1 = Only four cards, in order, with the rule in sight

# In the list of levels.
sidon-check-level-2 = Five cards in order, with the rule in sight

# In the list of levels.
sidon-check-level-3 = Five cards in order, without the rule

# In the list of levels.
sidon-check-level-4 = Cards in any order, as they lie in a deck

# In the list of levels.
sidon-check-level-5 = The cards turn face down after { $glimpse } seconds

# The drill's question.
sidon-check-ask = Are these cards good? (yes or no)

# When the answer is neither.
sidon-wants-yes-or-no = Type y for yes or n for no, and then press Enter.

# The rule for five cards.
sidon-rule-checking =
    Picture five cards from low to high. They must pass three checks:
    • No two cards may have the same value.
    • The gap between the lowest two must not appear among the highest three.
    • The gap between the highest two must not appear among the lowest three.

# The rule for four.
sidon-rule-checking-four =
    Picture four cards from low to high. They must pass two checks:
    • No two cards may have the same value.
    • See how far apart the lowest two are. The highest two must not be exactly that far apart.

# The first step.
sidon-repeat-how = First look for two cards of the same value, such as two sevens. That would make the cards no good.

# Its question.
sidon-repeat-ask = Do any two have the same value? (yes or no)

# Its answer when none do.
sidon-repeat-none = All the values are different, so the first check is passed.

# Its answer when two do, and the reason after a miss.
sidon-repeat-found = The { $one } and the { $other } have the same value.

# A step when the cards are not in order.
sidon-sort-how = For the other checks, picture the cards from low to high. Find the lowest card and say its value, then the next lowest, and so on. { sidon-rule-values }

# Its question.
sidon-sort-ask = What are the values, from low to high?

# Its answer.
sidon-sort-why = From low to high, they are { $values }.

# The step that finds the gap at the low end.
sidon-low-gap-how = Find the gap between the lowest two cards.

# The step that finds the gap at the high end.
sidon-high-gap-how = Now find the gap between the highest two cards.

# The question of either.
sidon-gap-ask = How far apart are { $low } and { $high }?

# Its answer.
sidon-gap-why = { $low } and { $high } are { $gap } apart.

# The second check. $a, $b and $c are the other three values.
sidon-low-check-how = The lowest two are { $gap } apart. Now look for that gap among the other cards. There are three gaps to try: { $a } to { $b }, { $b } to { $c }, and { $a } to { $c }.

# The third check.
sidon-high-check-how = The highest two are { $gap } apart. Now look for that gap among the other cards. There are three gaps to try: { $a } to { $b }, { $b } to { $c }, and { $a } to { $c }.

# The question of either. $others lists the other three values.
sidon-gap-check-ask = Are any two of { $others } also { $gap } apart? (yes or no)

# The second check with four cards, which is also the last.
sidon-four-check-how = The lowest two are { $gap } apart. With only four cards, you just compare that with the gap between the highest two.

# Its question.
sidon-four-check-ask = Are { $others } also { $gap } apart? (yes or no)

# The answer when the check is passed. $ab is the gap from $a to $b, and so on.
sidon-gap-check-passed = From { $a } to { $b } is { $ab }, from { $b } to { $c } is { $bc }, and from { $a } to { $c } is { $ac }. None of those is { $gap }, so this check is passed.

# The same with four cards.
sidon-four-check-passed = From { $a } to { $b } is { $ab }, and not { $gap }. So this check is passed.

# The answer when it is failed.
sidon-gap-check-failed = { $low } and { $high } are also { $gap } apart, so these cards are no good.

# The last step.
sidon-verdict-how = The cards are good only if they pass every check.

# Its answer when they are good, and the answer after a miss.
sidon-good = These cards are good.

# The same when they are not.
sidon-no-good = These cards are no good.

# The reason, when two gaps are equal. $a, $b, $c and $d are the four values, from low to high.
sidon-equal-gaps = { $a } and { $b } are { $gap } apart, and so are { $c } and { $d }. That makes { $a } + { $d } the same as { $b } + { $c }.

# After a miss on good cards: the second check. $others lists the other values.
sidon-low-check-working = The lowest two are { $gap } apart, but no two of { $others } are.

# The same with four cards.
sidon-four-check-working = The lowest two are { $gap } apart, but the highest two are not.

# The same for the third check.
sidon-high-check-working = The highest two are { $gap } apart, but no two of { $others } are.

# After a miss.
sidon-miss-repeat = Always look first for two cards of the same value.

# After a miss.
sidon-miss-gap = Two of the gaps are the same.

# After a miss on good cards.
sidon-miss-good = They pass every check. Two equal gaps do no harm if they share a card.

## Find five good cards

# On the page before the drill: what to do.
sidon-spot-task = Find five good cards side by side in the spread. Each card has its place number under it: type the place of the first of your five. There are always five to find, and any good five will do.

# In the list of levels.
sidon-spot-level-1 = Ten cards, with the rule in sight

# In the list of levels.
sidon-spot-level-2 = Seventeen cards, with the rule in sight

# In the list of levels.
sidon-spot-level-3 = Half a deck, without the rule

# In the list of levels.
sidon-spot-level-4 = A whole shuffled deck

# In the list of levels.
sidon-spot-level-5 = A whole deck, with good cards in very few places

# The drill's question, here and in the whole trick.
sidon-spot-ask = At which place do { $size } good cards start?

# The question on a worksheet.
sidon-spot-paper-ask = The first good cards from the left start at place

# The rule.
sidon-rule-searching = Start at the left. If those cards are no good, move along one card.

# The first step.
sidon-search-how = First find { $size } cards side by side that all have different values. Start at the left, and move along a card at a time. They may still be no good, so their gaps must be checked next.

# That step again, when some cards have failed. $place is the next place to try.
sidon-search-on-how = Move along to place { $place }, and carry on until you again have { $size } cards that all have different values.

# The question of either.
sidon-search-ask = At which place do those { $size } start?

# Its answer. $cards lists them.
sidon-search-why = They start at place { $place }. These all have different values: { $cards }.

# Above the checks of those cards.
sidon-search-in-order = Here are those { $size } cards, put in order from low to high.

# Above the checks, when three tries have failed and there are more failures to come.
sidon-search-skip-ahead = The search goes on like that for a while, so let us skip ahead. Here are the { $size } cards from place { $place }, from low to high.

# Above the checks, when a missed round is gone through again.
sidon-search-chosen = Here are the { $size } cards that you chose, put in order from low to high.

# The last step.
sidon-search-done-how = Those { $size } cards passed every check, so they are good. Find them in the spread again, and type the place number that is under the first of them.

# Its answer.
sidon-search-done-why = The { $size } cards from place { $place } are good.

# When the place typed is too near the end.
sidon-wants-first-place = There are not { $size } cards left from there. Type the place of the first of your cards.

# After a miss, and wherever the good cards of a deck are listed. $count is how many $places there are.
sidon-good-places =
    { $count ->
        [0] There are no { $size } good cards side by side.
        [one] The only { $size } good cards start at place { $places }.
       *[other] There are { $count } places where { $size } good cards start: { $places }.
    }

# After a miss. $flaw is a sentence that says why.
sidon-miss-chosen = You chose { $cards }. { $flaw }

# After a miss, before the checks of the first good cards. $values lists them.
sidon-spot-working = From place { $place }, the values in order are { $values }.

## The whole trick

# On the page before the drill: what to do.
sidon-show-task = Do the whole trick. Find five good cards in the spread, add them up and learn them. Talk while the spectators add, and then name both hands. If the cards on the screen are face down, type suits too: 8c is the 8♣.

# In the list of levels.
sidon-show-level-1 = Ten cards; your five and the rules stay in sight

# In the list of levels.
sidon-show-level-2 = Seventeen cards; your five are then face down

# In the list of levels.
sidon-show-level-3 = Half a deck, without the rules

# In the list of levels.
sidon-show-level-4 = A whole deck, and spectators who may add wrongly

# In the list of levels.
sidon-show-level-5 = You learn your five while they are in the spread

# In the corner of a summary, and on a worksheet, to say which $cards were used.
sidon-with-planted-cards = with { $cards }

# On the page before the drill, with five planted cards.
sidon-planted-task = Do the whole trick with the cards that you planted. Talk while the spectators add, and then name both hands. While the cards are face up, their values are enough. When they are face down, type their suits too, like 8c 9h.

# The same, with six.
sidon-six-task = Do the whole trick with your six planted cards. Talk while the spectator adds up two of them, and then name the two. If the cards on the screen are face down, type suits too: 8c is the 8♣.

# In the list of levels, with planted cards or a memorized deck.
sidon-known-level-1 = Your cards face up, with the rule in sight

# In the list of levels, with planted cards or a memorized deck.
sidon-known-level-2 = Your cards face down, with the rule in sight

# In the list of levels, with planted cards or a memorized deck.
sidon-known-level-3 = Without the rule

# In the list of levels, with planted cards or a memorized deck.
sidon-known-level-4 = { $patter } seconds of talking; spectators may add wrongly

# In the list of levels, with planted cards or a memorized deck.
sidon-known-level-5 = { $patter } seconds of talking, and less time to think

# Under the spread, at a level that does not show the chosen cards again.
sidon-learn-them-now = Learn your cards before you answer. You will not see them again.

# The second question.
sidon-other-hand-ask = And which are in the other hand?

# How to answer it.
sidon-other-hand-how = The other spectator has the cards that are left. Go through all the cards from low to high, leaving out the two that you have named.

# Its answer.
sidon-other-hand-why = The other spectator has { $cards }.

# Both questions in one, on a worksheet.
sidon-paper-hands = Both hands, two cards first

# The same, where the spectators may have added wrongly.
sidon-paper-hands-or-x = Both hands, two cards first, or x

# The same with four cards.
sidon-paper-four = Both hands, the bigger first

# The same with four cards, where the spectators may have added wrongly.
sidon-paper-four-or-x = Both hands, the bigger first, or x

## With a real deck

# On the page before the drill: what to do.
sidon-live-task = You need a real deck. Find five good cards in it, learn them, and put the deck down. Type your five from memory, like ac 3d 7s 10h qs. I will be the spectators, and you name both hands.

# The same, with planted cards.
sidon-planted-live-task = You need a real deck. Put your planted cards on top, keep them there as you shuffle, and deal them. Then leave them lying there. I will pretend to be the two spectators, and you name their hands.

# In the list of levels.
sidon-live-level-1 = Your cards and the rules stay in sight

# In the list of levels.
sidon-live-level-2 = Your cards face down, with the rules in sight

# In the list of levels.
sidon-live-level-3 = Without the rules

# In the list of levels.
sidon-live-level-4 = { $patter } seconds of talking; spectators may add wrongly

# In the list of levels.
sidon-live-level-5 = Four cards will not do; { $patter } seconds of talking

# Over each thing to do.
sidon-live-heading = With your deck

# The first thing to do.
sidon-live-shuffle = Shuffle well. The clock starts when you press Enter.

# The second.
sidon-live-find = Find five good cards, add them up and learn them. Then put the deck down, and press Enter.

# The first thing to do, with a memorized deck.
sidon-live-stack-shuffle = Cut your memorized deck anywhere, without changing its order. The clock starts when you press Enter.

# The second.
sidon-live-stack-find = Cut some good cards to the top. Then put the deck down, and press Enter.

# The only thing to do, with planted cards.
sidon-live-planted = Put your planted cards on top, keep them there as you shuffle, and deal them face down.

# The question that follows.
sidon-live-ask = Which five cards did you find?

# The same, where four will do.
sidon-live-or-four-ask = Which five cards (or four) did you find?

# When some other number of cards is typed.
sidon-wants-five = Type five cards with spaces between them, like ac 3d 5h 8c 9h.

# The same, where four will do.
sidon-wants-five-or-four = Type five cards, or four, with spaces between them, like ac 3d 5h 8c 9h.

# After a miss with a memorized deck.
sidon-miss-not-in-the-stack = Those cards are good, but they are not side by side in your memorized deck.

# After giving up.
sidon-live-example = Here is an example of good cards.

# The same, with a memorized deck.
sidon-live-stack-example = Here are some good cards from your memorized deck.
