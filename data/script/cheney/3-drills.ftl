### The drills: their levels, questions, rules, steps and misses.
###
### Throughout, $place is where the suit card lies in the row, $start is the suit card, $hidden is the hidden card, and
### $steps is how far it is from the one to the other. $order is three names, such as "Middle Low High".

## Hide a card

# On the page before the drill: what to do.
cheney-encode-task =
    You are handed five cards. Choose one to hide, and type the other four in the order that you would lay them, like
    10h 9c 2s kd. If there are several right rows, any will do.

# In the list of levels: level 1.
cheney-encode-level-1 = No counting past the king, with the rule in sight

# In the list of levels: level 2.
cheney-encode-level-2 = Any five cards, with the rule in sight

# In the list of levels: level 3.
cheney-encode-level-3 = Any five cards, without the rule

# In the list of levels: level 4.
cheney-encode-level-4 = While the audience waits: { $deadline } seconds

# In the list of levels: level 5.
cheney-encode-level-5 = Awkward cards, turned over after { $glimpse } seconds

# The rule, in sight at levels 1 and 2. $ranking says how to rank the three, and $table is the table of six orders.
cheney-rule-for-hiding =
    Find two cards of one suit. Count forwards from one to the other in six steps or fewer (after K comes A). Hide the one you land on. Lay the one you started on
    { $place }, and the other three in the order that says the steps.

    { $ranking }

    { $table }

# The drill's question.
cheney-lay-ask = Which four cards do you lay, from left to right?

## Hide a card, step by step

## These steps are the hints too, so they ask questions, and never say "type".

# The first step, when just two cards share a suit.
cheney-pair-how = Two of the five cards always share a suit, and you will hide one of them.

# The first step, when there is a choice.
cheney-pair-choice-how = Look for two cards of one suit. This hand gives you a choice, and any two of one suit will do.

# Its question.
cheney-pair-ask = Which two cards share a suit?

# Its result. $one and $other are the two cards, and $suit is a word such as "hearts".
cheney-pair-found = The { $one } and the { $other } are both { $suit }.

# The step of counting from one of the two to the other.
cheney-count-how = Count forwards from one card to the other. Do not count the card that you start on.

# The same step again, when the first count was more than six.
cheney-count-again-how = So start from the other card instead. After the king comes the ace.

# The question of either count, from the card $from to the card $to.
cheney-count-ask = How many steps is it from the { $from } to the { $to }?

# The result of a count of six or less. $values are the values said on the way.
cheney-counted =
    From the { $from }, count { $values }. That is { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }.

# The result of a count of more than six.
cheney-counted-too-many = From the { $from } to the { $to } is { $steps } steps, and the row cannot say more than 6.

# The step of choosing the card to hide.
cheney-hide-how = The card that you started on goes in the row. Hide the card that you reached.

# Its question. $one and $other are the two cards.
cheney-hide-ask = Which do you hide, the { $one } or the { $other }?

# Its result.
cheney-hide-chosen = Hide the { $hidden }. The { $start } will go { $place }, and the other three must say { $steps }.

# The question of ranking the other three cards, $three.
cheney-rank-ask = How do { $three } go, from low to high?

# Its result.
cheney-ranked = The { $low } is Low, the { $middle } is Middle and the { $high } is High.

# The step of finding the order in the table.
cheney-find-order-how = Find { $steps } in the table, and read the three words beside it.

# Its question.
cheney-find-order-ask = Which three words say { $steps }? Their first letters will do.

# The result of any look in the table.
cheney-steps-looked-up =
    { $order } says { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }.

# The last step.
cheney-lay-how = Lay the { $start } { $place }. The other three go { $order }, from left to right.

# Its result, and the answer after a miss. $row is the four cards.
cheney-laid = Lay { $row }, and hide the { $hidden }.

## Hide a card: after a miss

# A card was typed that was not dealt. $stray is that card.
cheney-miss-not-in-hand = The { $stray } was not one of your five cards.

# The card in the suit card's place has another suit than the hidden card. $named is what the row says.
cheney-miss-suit-card =
    You hid the { $hidden }, but your partner would name the { $named }. The { $place } card must have the same suit as the hidden card.

# The right two cards were chosen, but the wrong one was hidden.
cheney-miss-hid-the-wrong-card =
    From the { $start } forwards to the { $hidden } is { $steps } steps, and the row cannot say more than 6. So hide the { $start }, and
    lay the { $hidden }.

# The other three say $said steps, which leads to $named.
cheney-miss-order =
    You hid the { $hidden }, but your partner would name the { $named }. Your other three cards say { $said }, and they need to say { $steps }.

# The working, and the solver's: the choice of the hidden card.
cheney-working-hide =
    The { $hidden } is { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } forwards from the { $start }, so hide it, and lay the { $start } { $place }.

# The working, and the solver's: the order of the other three, $three.
cheney-three-laid = The order for { $steps } is { $order }, which is { $three }.

# The solver's last line, when there are other right rows. $rows lists them.
cheney-other-rows = These would also be right: { $rows }.

## Name the hidden card

# On the page before the drill: what to do.
cheney-decode-task = Your partner has hidden one card, and laid four in a row. Name the hidden card. To name the K♥, you would type kh.

# In the list of levels: level 1.
cheney-decode-level-1 = No counting past the king, with the rule in sight

# In the list of levels: level 2.
cheney-decode-level-2 = Any row, with the rule in sight

# In the list of levels: level 3.
cheney-decode-level-3 = Any row, without the rule

# In the list of levels: level 4.
cheney-decode-level-4 = While the audience waits: { $deadline } seconds

# In the list of levels: level 5.
cheney-decode-level-5 = Awkward cards, turned over after { $glimpse } seconds

# The rule, in sight at levels 1 and 2. $ranking says how to rank the three, and $table is the table of six orders.
cheney-rule-for-naming =
    The hidden card has the same suit as the { $place } card. The order of the other three says how many steps to count forwards
    from the { $place } card (after K comes A).

    { $ranking }

    { $table }

# The drill's question.
cheney-name-card-ask = Which card is hidden?

# The same, when a real partner laid the row, and may have made a mistake.
cheney-name-card-or-x-ask = Which card is hidden? (x if it would be in the row)

## Name the hidden card, step by step

# The first step.
cheney-suit-how = The { $place } card in the row is the suit card. The hidden card has the same suit.

# Its question.
cheney-suit-ask = What suit is the hidden card?

# Its result. $suit is a word such as "hearts".
cheney-suit-found = The suit card is the { $start }, so the hidden card is one of the { $suit }.

# The question of ranking the other three cards, $three, as they lie.
cheney-read-order-ask = Type three letters for { $three }: L for Low, M for Middle, H for High.

# Its result.
cheney-order-read = From left to right, { $three } are { $order }.

# After a ranking in which the suits decide between two cards, $lower and $higher.
cheney-suits-decide = The { $lower } is below the { $higher }, because { $lower_suit } come before { $higher_suit }.

# After a ranking that has an ace in it. $ace is "low" or "high".
cheney-ace-decides = The ace counts { $ace }.

# The step of finding the steps in the table.
cheney-find-steps-how = Find that order in the table, and read the number beside it.

# Its question.
cheney-find-steps-ask = How many steps does { $order } say?

# The last step.
cheney-name-card-how =
    Count { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    } forwards from the { $start }, and keep its suit. Do not count the { $start } itself.

# Its result. $values are the values said on the way.
cheney-counted-on = Count { $steps } forwards from the { $start }: { $values }. That makes it the { $hidden }.

## Name the hidden card: after a miss

# x was typed for a row that does name a card.
cheney-miss-false-alarm = There is nothing wrong with this row. It does name a card.

# The card named has the wrong suit, and the wrong value too.
cheney-miss-suit = The hidden card always has the same suit as the suit card, which here is the { $start }.

# The card named is the right number of steps from the suit card, but backwards.
cheney-miss-backwards = The { $named } is { $steps } backwards from the { $start }. Always count forwards.

# Any other card of the right suit. It is $said steps from the suit card.
cheney-miss-steps =
    { $said ->
        [0] The { $named } is the suit card itself. The row says to count { $steps } forwards from it.
       *[other] You had the right suit. But the { $named } is { $said } forwards from the { $start }, and the row says { $steps }.
    }

# The answer.
cheney-answer = The hidden card is the { $hidden }.

# The answer, when a partner's row leads to one of its own cards.
cheney-answer-in-the-row = This row was laid wrongly. It leads to the { $hidden }, which is in the row.

# The working, and the solver's: what the other three, $three, say.
cheney-working-read = From left to right, { $three } are { $order }, which says { $steps }.
