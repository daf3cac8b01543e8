### The drills: their levels, questions, rules, steps and misses.
###
### A step has three messages. "how" says what to do, and is also its hint. "ask" is the question. "why" gives the answer.
### A hint shows "ask" too, while the drill still waits for its own answer. So an early "ask" must not say what to type.

## Lay the row

# On the page before the drill: what to do.
poker-arrange-task = You are handed five cards. Type them in the order that you would lay them, from left to right, like qs ad 10c qh ac.

# In the list of levels: level 1.
poker-arrange-level-1 = Only low-to-high rows, with the table in sight

# In the list of levels: level 2.
poker-arrange-level-2 = All six patterns, with the table in sight

# In the list of levels: level 3.
poker-arrange-level-3 = All six patterns, from memory

# In the list of levels: level 4.
poker-arrange-level-4 = Hands that a poker player picks, within { $deadline } seconds

# In the list of levels: level 5.
poker-arrange-level-5 = The hand is turned face down after { $glimpse } seconds

# The drill's question.
poker-arrange-ask = Type the row

# Above the table of patterns, at the levels that show it.
poker-laying-rule = Count the { $red } cards. The table then gives you the pattern and the order.

# Step 1.
poker-count-how = Start by counting the { $red } cards, because that decides the pattern.

# Step 1.
poker-count-ask = How many { $red } cards are in this hand?

# Step 1.
poker-count-why =
    { $reds ->
        [0] The hand has no { $red } cards.
        [one] The hand has 1 { $red } card.
       *[other] The hand has { $reds } { $red } cards.
    }

# Step 2.
poker-find-pattern-how = Find "{ poker-table-count }" in the table.

# Step 2.
poker-find-pattern-ask = Which five letters does the table give?

# Step 2.
poker-find-pattern-why = For "{ poker-table-count }", the table gives the pattern { $pattern }.

# Step 3.
poker-direction-how = Beside { $pattern }, the table says in which order the cards go.

# Step 3.
poker-direction-ask = Which goes on the left: the lowest card, or the highest?

# Step 3.
poker-direction-why = In the pattern { $pattern }, the cards go from { $direction }.

# Step 4, for the cards of one $colour, whose places have this $letter.
poker-sort-how = The { $colour } cards go in the { $letter } places. Type cards like 7d qs, for 7♦ Q♠.

# Step 4.
poker-sort-ask = What are the { $colour } cards, from { $direction }?

# Step 4, where those $cards are of more than one suit.
poker-sort-why = From { $direction } they are { $cards }, as the suit decides first.

# Step 4, where they are all of one suit.
poker-sort-why-one-suit = From { $direction } they are { $cards }. In one suit, values decide.

# Step 5, where two cards are left in the hand.
poker-fill-how = The two { $colour } cards go in the { $letter } places, also from { $direction }.

# Step 5, where one card is left.
poker-fill-how-one-left = The one { $colour } card goes in the place that is left.

# Step 5, where all five are of one $colour.
poker-fill-how-all-alike = All five cards are { $colour }, so simply put them in order from { $direction }. Type cards like 7d qs, for 7♦ Q♠.

# Step 5.
poker-fill-ask = What is the whole row, from the left?

# Step 5.
poker-fill-why = From the left, the whole row is { $row }.

# A last step, only if the row is laid in another order.
poker-reorder-ask = What do you lay, from the left?

# The answer: after that step, and after a miss.
poker-lay-this = Lay { $row }.

# After a miss, when the cards were not those of the hand.
poker-miss-other-cards = Those were not the five cards that you were given.

# After a miss, when the agreed order was left out.
poker-miss-not-reordered = That is the row that the table gives. You still had to put it in your agreed order.

# After a miss, when the colours were in the wrong places. $yours and $wanted are patterns.
poker-miss-pattern = Your row has the pattern { $yours }, but this hand needs { $wanted }.

# After a miss, when the cards went the wrong way.
poker-miss-backwards = Your pattern is right, but the cards are backwards. This row goes from { $direction }.

# After a miss, when some cards were out of order.
poker-miss-order = Your pattern is right, but some cards are out of order. { poker-card-order }

# The working, after a miss and from the solver.
poker-laying-working = { poker-count-why } So the table gives { $pattern }, from { $direction }.

# The working, for a $colour with several $cards.
poker-laying-working-some = In that order, the { $colour } cards are { $cards }.

# The working, for a $colour with one $card.
poker-laying-working-one = The one { $colour } card, the { $card }, goes in the middle.

# The working, only if the $row is laid in another $order.
poker-laying-working-reorder = That makes { $row }, which you lay in the order { $order }.

## The crib, as it is shown on the screen

# Above the crib, in a drill.
poker-crib-rule = The crib: write { $r } for { $red } and { $b } for { $black }, and find the pattern here.

# A pattern that names a card at once. Five of these must fit across the screen.
poker-crib-entry = { $pattern } card { $place }

# Beside the two patterns that need this comparison.
poker-crib-question = Is card { $first } lower than card { $second }?

# Beside that question.
poker-crib-if-yes = yes: card { $place }

# Beside that.
poker-crib-if-no = no: card { $place }

## Find the new card

# On the page before the drill: what to do.
poker-decode-task = One card of the row has been swapped. Look up the row's pattern on the crib, and type the new card's number, from 1 to 5.

# In the list of levels: level 1.
poker-decode-level-1 = The crib names the card at once

# In the list of levels: level 2.
poker-decode-level-2 = The crib may ask you to compare two cards

# In the list of levels: level 3.
poker-decode-level-3 = You work out the pattern's letters yourself

# In the list of levels: level 4.
poker-decode-level-4 = Hands that a poker player picks, within { $deadline } seconds

# In the list of levels: level 5.
poker-decode-level-5 = With no crib at all, within { $deadline } seconds

# The drill's question.
poker-decode-ask = Which card is new? Type its number, from 1 to 5

# Step 1.
poker-write-pattern-how = From the left, write { $r } for each { $red } card and { $b } for each { $black } one.

# Step 1.
poker-write-pattern-ask = Which five letters make this row's pattern?

# Step 1.
poker-write-pattern-why = From left to right, the cards make the pattern { $pattern }.

# A step only for the patterns in the crib's lower half. $first and $second are places.
poker-compare-how = For { $pattern }, the crib asks whether card { $first } is lower than card { $second }.

# That step.
poker-compare-ask = Is the { $first_card } lower than the { $second_card }, yes or no?

# The next step, where the crib names a card at once.
poker-look-up-how = Find { $pattern } on the crib, and read which card it gives.

# The next step, after a comparison whose $answer was "yes" or "no".
poker-look-up-how-compared = On the line for { $pattern }, read which card the crib gives for "{ $answer }".

# That step.
poker-look-up-ask = Which card does the crib give? Type its number.

# That step, where the crib names a card at once.
poker-look-up-why = For { $pattern }, the crib gives card { $place }, which is the { $card }.

# That step, after a comparison.
poker-look-up-why-compared = For "{ $answer }", the crib gives card { $place }, which is the { $card }.

# The answer: at the end, after a miss, and from the solver.
poker-new-card = The new card is card { $place }, the { $card }.

# After a miss, when the card named was the comparison's other answer.
poker-miss-other-answer = For { $pattern }, card { $place } goes with the other answer to the crib's question.

# After a miss, when it was any other card of the row.
poker-miss-other-line = For { $pattern }, the crib never gives card { $place }.

## Find the new card, by Mirror

# Under the first and last cards.
poker-caption-end = end

# Under the second and fourth.
poker-caption-inner = inner

# Under the third.
poker-caption-middle = middle

# A first step, only if the row was laid in another order.
poker-move-back-ask = What row does that make?

# That step.
poker-move-back-why = Before it was put in your agreed order, the row was { $row }.

# Step 1.
poker-matching-how = Two cards match if both are { $red }, or both are { $black }. Compare the two ends, and then the two inner cards.

# Step 1.
poker-matching-ask = Which two match? Type ends, inner or both

# Step 1, one answer.
poker-ends-match = The ends match. The inner cards do not, so one of those is new.

# Step 1, another.
poker-inner-match = The inner cards match. The ends do not, so one of those is new.

# Step 1, another.
poker-both-match = The ends match, and so do the inner cards. So the middle card is new.

# Step 1, for a row that no true swap can give.
poker-neither-match = The ends do not match, and nor do the inner cards. So the caller has made a mistake.

# Step 2.
poker-up-or-down-how = The two that match were not touched, so they show which way the row was laid. It goes up if the left one is lower, and down if it is higher.

# Step 2.
poker-up-or-down-ask = From the { $left } to the { $right }, does it go up or down?

# Step 2. $reason is a whole sentence.
poker-goes-up = It goes up. { $reason }

# Step 2. $reason is a whole sentence.
poker-goes-down = It goes down. { $reason }

# Step 3.
poker-first-three-how = Now look at only the first three cards.

# Step 3.
poker-first-three-ask = How many of the first three cards are { $red }?

# Step 3.
poker-first-three-why =
    { $reds ->
        [0] None of the first three cards is { $red }.
        [one] One of the first three cards is { $red }.
       *[other] { $reds } of the first three cards are { $red }.
    }

# Step 4, for a row that goes up.
poker-side-how-up = This row goes up, so its first three cards should include 0 or 2 { $red } ones. { poker-side-how }

# Step 4, for a row that goes down.
poker-side-how-down = This row goes down, so its first three cards should include 1 or 3 { $red } ones. { poker-side-how }

# The end of both.
poker-side-how = You counted { $reds }. If that fits, the new card is on the right of the row. If not, it is on the left.

# Step 4.
poker-side-ask = Is the new card on the left or the right?

# Step 4, one answer.
poker-side-right = The count fits, so the first three cards were not touched. The new card is on the right.

# Step 4, the other.
poker-side-left = The count does not fit, so one of the first three cards was swapped. The new card is on the left.

# The last step, where the ends and the inner cards both matched.
poker-answer-how-middle = The new card is the one in the middle.

# The last step otherwise. $side is "left" or "right".
poker-answer-how-side = The { $left } and the { $right } do not match, and the new card is the one on the { $side }.

## On the phone

# On the page before the drill: what to do.
poker-phone-task =
    Have a pen ready. Write down the five cards that the caller gives you, look up their pattern on the crib, and type the new
    card, like 7d. At levels 4 and 5 the caller may make a mistake, and then you type x.

# In the list of levels: level 1.
poker-phone-level-1 = A slow caller, and the crib names the card at once

# In the list of levels: level 2.
poker-phone-level-2 = A slow caller, and you may have to compare cards

# In the list of levels: level 3.
poker-phone-level-3 = The caller reads a little faster

# In the list of levels: level 4.
poker-phone-level-4 = At speaking pace, and the caller may make a mistake

# In the list of levels: level 5.
poker-phone-level-5 = Try it with no pen; most rows need a comparison

# Above the caller's first words.
poker-phone-rings = The phone rings

# Those words.
poker-caller-begins = Here are my five cards.

# Above each card as it is read.
poker-caller-at-card = The caller, card { $number } of 5

# One card, in words.
poker-caller-reads = The { $card }.

# Above the caller's last words.
poker-caller = The caller

# Those words.
poker-caller-asks = So which card did I swap in?

# The drill's question.
poker-phone-ask = Which card is new? Type it like 7d

# The drill's question, where the caller may have made a mistake.
poker-phone-ask-or-x = Type the new card, or x for a mistake

# If a place is typed instead.
poker-phone-wants-a-card = Name the card, as you would on the phone: 7d is the 7♦.

# After a miss, when the card named was not in the row.
poker-miss-not-read = The caller did not read out the { $card }.

## On the phone: checking for a mistake

# Under the crib. $ascending and $descending are three patterns each. There is room for only two lines.
poker-checking-rule =
    From level 4, type x if no pattern fits, or the other four are out of order.

    Laid low to high: { $ascending }. High to low: { $descending }.

# Under that, only if the row was laid in another order.
poker-checking-rule-move-back = For that last check only, take the cards in the order { $order }.

# The first check.
poker-pattern-check-how = If the caller made no mistake, the pattern will be on the crib.

# The first check.
poker-pattern-check-ask = Is { $pattern } on the crib, yes or no?

# The first check, passed.
poker-pattern-check-passed = { $pattern } is on the crib, so the first check is passed. Two more are to come.

# The first check, failed. Like the other two failures, it is also shown after a miss and by the solver.
poker-not-on-the-crib = { $pattern } is not on the crib, so someone has made a mistake.

# The second check. $card is the one that the crib gave, and $pattern is the one that was laid.
poker-order-check-how =
    The { $card } is new, so leave it out. The card that it replaced had the other letter, so the performer laid { $pattern }.
    That is marked in the table.

# The second check.
poker-order-check-ask = Do the { $red } cards go from { $direction }, and the { $black } too? (yes or no)

# The second check, passed.
poker-order-check-passed = They all go from { $direction }, so the second check is passed.

# The second check, failed. $one and $other are the two cards that are out of order.
poker-wrong-way-round =
    If the { $card } is new, the row was laid from { $direction }. But the { $one } and the { $other } are the wrong way round, so
    someone has made a mistake.

# The third check. $colour is that of the card that was taken away.
poker-room-check-how = Before the swap, the empty place held one of the { $colour } cards, and they all went from { $direction }.

# The third check.
poker-room-check-ask = Would any { $colour } card fit in the empty place, yes or no?

# The third check, passed.
poker-room-check-passed = The { $card } would fit there, so the third check is passed.

# The third check, failed.
poker-no-room = In the place of the { $card }, no { $colour } card would keep the row in order. So someone has made a mistake.

# The last step, when every check has been passed.
poker-answer-how-checks-passed = All three checks are passed, so you can trust the crib and name card { $place }.

# The last step, when one has failed.
poker-answer-how-check-failed = A check has failed, so do not name any card.

# The answer, when the caller has made a mistake.
poker-cannot-be-true = This row cannot be true, so the answer is x: ask to hear it again.
