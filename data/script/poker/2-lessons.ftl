### The lessons, page by page. Most of their questions are the steps in 3-drills.ftl.

## The first lesson: cardwit does the trick

# In the trick's menu, and at the top of each page.
poker-lesson-title = The first lesson

# The first screen, under five cards.
poker-demo-opening =
    First I will do the trick for you, and then I will teach it to you.

    Here is a poker hand. You may throw away any one card, and take a new one in its place. My partner, who is miles away,
    will then tell you which card is the new one.

# The question under that.
poker-demo-ask-old = Which card will you throw away? Type its number, from 1 to 5.

# Once $old has been chosen, which is $old_colour. The new card must be $colour.
poker-demo-swap =
    Away goes the { $old }. That one was { $old_colour }, so take any { $colour } card that you like in its place.

    To type a card, give its value and the first letter of its suit. So 7d is the 7♦, and qs is the Q♠.

# The question under that.
poker-demo-ask-new = Which { $colour } card will you take?

# If the new card will not do.
poker-demo-wrong-colour = The { $card } is not { $colour }. Please choose one of the { $colour } cards.

# If it is in the hand already.
poker-demo-card-in-use = The { $card } is on the table already. Please choose another card.

# The reveal, first stage.
poker-demo-ring = You ring my partner, who has seen and heard none of this. You read out these five cards, from left to right, and say nothing more.

# The reveal, second stage.
poker-demo-listening = "Hmm. You have a good poker voice. But it shook, just once…"

# The reveal, third stage.
poker-demo-colour = "It shook on one of the { $colour } cards…"

# The reveal, last stage. $card is in words.
poker-demo-card = "You brought in the { $card }. { poker-patter-name }"

# Under that card.
poker-caption-new = new

## The first lesson: the effect, and why it works

# Page 1.
poker-lesson-effect =
    The trick takes two of you, a deck of cards and a phone.

    A spectator picks five cards, and you lay them face up in a row. The spectator swaps one for a card from the deck:
    { $red } for { $black }, or { $black } for { $red }. The new card goes in the same place. They ring your partner and
    read out the row, and your partner names the new card.

    The secret is the order in which you laid the five cards. You will learn your own half first, and then your partner's.

# Under a row in which one card has been swapped. $pattern is how it was laid.
poker-lesson-why =
    Here is why it can work. Write { $r } for each { $red } card, and { $b } for each { $black } one. The five letters are
    called the row's pattern.

    Suppose you know that this row was laid in the pattern { $pattern }. Since then, a spectator has swapped one card.

# The question under that.
poker-lesson-why-ask = Which card does not fit that pattern? Type its place, from 1 to 5.

# Its answer.
poker-lesson-why-found =
    Card { $place } should be { $black }, but the { $card } is { $red }, so it must be new. That is the whole idea: you lay
    a pattern, and the swap spoils it.

## The first lesson: the performer's half

# Under the ace and king of each suit. $suits are their four names, lowest first.
poker-lesson-low-to-high =
    You will also put cards in order, from low to high. In this trick the suit decides first. From low to high, the suits
    are { $suits }. So even the king of one suit is lower than the ace of the next.

    Only within one suit do the values count. The ace is lowest, then come 2 to 10, the jack and the queen, and the king is highest.

# After that, if the suits are in their usual order.
poker-lesson-chased = To remember the suits, think of the word CHaSeD: Clubs, Hearts, Spades, Diamonds.

# Under the first of those cards.
poker-caption-lowest = lowest

# Under the last.
poker-caption-highest = highest

# Above the table of patterns, when it is first shown.
poker-lesson-table =
    Now to lay a hand. First count its { $red } cards. Then find that count in this table. The table gives you the pattern to lay,
    and says whether the cards go from low to high, or from high to low.

# Under the same hand, and five empty places.
poker-lesson-places =
    The table says { $pattern }, low to high. Put the { $red } cards in the { $r } places, with the lowest on the left. Then
    do the same with the { $black } cards and the { $b } places. You never compare { $red } with { $black }.

    Type cards with spaces between them, so that 7d qs is 7♦ Q♠.

# Under a hand with two reds.
poker-lesson-high-to-low =
    The three patterns on the right of the table go from high to low. For those, the highest card goes on the left.
    From high to low, the suits are { $suits }. Within one suit, go from the king down to the ace.

# Only if the row is laid in another order. $order is five numbers.
poker-lesson-reorder =
    You have chosen to hide the pattern, by laying the cards in another order. So only picture the row that the table gives.

    { poker-reorder }

# Above each step, while the learner lays a new hand.
poker-lesson-you-lay = Now lay a new hand, from start to finish.

# When that ends well.
poker-lesson-you-laid = That is the whole of your half. Next comes your partner's.

## The first lesson: the partner's half

# Under a row that has been read out.
poker-lesson-partner =
    Now you are the partner. The phone rings, and a spectator reads out these five cards. You write them down in a row, and
    number them from 1 to 5.

    You do not know which of the six patterns was laid, but you do not need to. Just write { $r } under each { $red } card,
    and { $b } under each { $black } one.

# Above the crib, when it is first shown.
poker-lesson-crib =
    Nobody can see you, so you look the pattern up on a table, called the crib. Here is its
    upper half. Beside each pattern is the number of the new card, and your pattern, { $pattern }, is marked.

# Above the crib, for a row that needs a comparison.
poker-lesson-compare =
    Here is another call. { $pattern } was not in the upper half of the crib, so here is the lower half. Your pattern is marked.
    Read along its line, and answer the question there. Your answer gives the new card's number.

# Above each step, while the learner takes a call.
poker-lesson-you-name = Now take one more call. Both halves of the crib are below.

# When that ends well.
poker-lesson-you-named = You found it. Now you know both halves of the trick.

## The first lesson: doing it with real cards

# What to prepare. $patterns is the table of patterns.
poker-lesson-getting-ready =
    To get ready:
    • { poker-set-up-deck }
    • { poker-set-up-partner } To print the crib, choose Poker-Faced on the home screen, and then Crib sheet. 
    • If you have no partner, this program can be one: choose Poker-Faced, and then Perform.

    Your partner has nothing to learn by heart. You lay the row in full view, so you must learn the six patterns:

    { $patterns }

    Each pattern reads the same from both ends. The cards go from low to high with 0, 3 or 4 { $red } cards, and otherwise
    from high to low.

# The performer's handling and words.
poker-lesson-performing =
    What you do and say:
    • { poker-handling-pick } Say: "{ poker-patter-pick }"
    • { poker-handling-lay }
    • Say: "{ poker-patter-swap }"
    • { poker-handling-swap }
    • { poker-handling-ring } Say: "{ poker-patter-ring }"

# The partner's handling and words.
poker-lesson-on-the-phone =
    What your partner does and says:
    • { poker-set-up-phone }
    • When the phone rings, say: "{ poker-patter-listen }"
    • { poker-handling-listen }
    • { poker-handling-look-up }
    • { poker-handling-name } Then say: "{ poker-patter-name }"

# The last page.
poker-lesson-ways-out =
    If it goes wrong, and you are the one on the phone:
    • { poker-way-out-partner }
    • { poker-wrong-partner }

    If you are the one with the cards:
    • { poker-way-out-performer }
    • { poker-wrong-performer }

# After that, on the same page.
poker-lesson-the-rest = That is all you need to perform it. The two other lessons on the Poker-Faced page are for the partner, and can wait.

## A later lesson: catching a caller's mistake

# In the trick's menu, and at the top of each page.
poker-mistakes-title = Catch a caller's mistake

# Where the lesson is offered.
poker-mistakes-about = Callers sometimes misread a card, or swap it wrongly. Three checks tell the partner on the phone when to ask for the row again.

# Page 1.
poker-mistakes-opening =
    This lesson is for the partner on the phone.

    Real callers make mistakes. They misread a card, or read two cards the wrong way round. They may swap { $red } for
    { $red }, or { $black } for { $black }. If you then trust the crib, you may name the wrong card.

    Three checks catch most mistakes before you speak:
    • Is the pattern on the crib?
    • Are the other four cards in order?
    • Is there a card that would fit, in order, where the new one lies?

    If any answer is no, you ask to hear the row again. In a drill, you type x to say that.

# The first check.
poker-mistakes-pattern = The first check is the easiest. Every true row has its pattern on the crib. This caller's row makes { $pattern }.

# The row that will fail the second check.
poker-mistakes-on-the-crib = Here is another call. { $pattern } is on the crib, so it passes the first check.

# The second check.
poker-mistakes-order = The second check. Nobody touched the other four cards, so they should still be in the order that the performer laid.

# The third check, on a row in which the crib gave $card.
poker-mistakes-room =
    The third check seldom fails. This is a new call, and the crib says that the { $card } is new. Its place is left empty here.
    The other four cards are in order.

# Above each step, while the learner takes a call.
poker-mistakes-your-turn = Now take a whole call, and check it before you speak.

# When that ends well.
poker-mistakes-caught = You caught the mistake, and did not name a wrong card.

# The last page.
poker-mistakes-closing =
    When a check fails, never say that the caller has made a mistake. Say: "{ poker-patter-again }"

    If the row fails again, the performer takes over. They ask whether the swap was really { $red } for { $black }, or
    { $black } for { $red }, and offer another go.

    The checks are printed on the crib, under "{ poker-sheet-checking-heading }"

    From level 4 of On the phone, about one caller in ten makes a mistake. Type x when you catch one.

## A later lesson: Mirror

# In the trick's menu, and at the top of each page.
poker-mirror-title = Mirror: do without the crib

# Where the lesson is offered.
poker-mirror-about = For a partner who wants to find the new card with no paper. You never need it to perform the trick.

# Page 1, under a row that nobody has touched.
poker-mirror-opening =
    This lesson is for a partner who would like to do without the crib.

    Each of the six patterns reads the same from both ends, as if in a mirror. So before the swap, the two end cards match:
    both are { $red }, or both are { $black }. The two inner cards, next to the ends, match as well.

    To find the new card, you look for where the mirror has been broken.

# Under a row whose middle card is new.
poker-mirror-middle =
    One card has now been swapped. Two cards match if both are { $red }, or both are { $black }. Compare the two ends, and then the two inner cards.

    If the ends match and the inner cards match too, then none of those four was swapped.

# Under a row with a new inner card.
poker-mirror-suspects = More often, only the ends match, or only the inner cards do. Then one of the other two is new, and you must find out which. Here is such a row.

# Why the first three cards are counted. $going_up and $going_down list the first three letters of each pattern.
poker-mirror-first-three =
    Of the two cards that do not match, one is on the left of the row and one is on the right. To tell which is new, count the
    { $red } cards among the first three.

    • If the row goes up, there should be 0 or 2. That is because every such row is laid with one of these beginnings: { $going_up }.
    • If the row goes down, there should be 1 or 3: { $going_down }.

    If the count is as it should be, nobody touched those three, so the new card is the one on the right. If not, it is the one on
    the left. The next page tries this on real cards.

# Under the same row as before.
poker-mirror-side = Here is the same row again. Its two inner cards do not match, so one of them is new.

# When that example is over.
poker-mirror-side-found = So the new card is the { $card }.

# Above each step, while the learner finds a card.
poker-mirror-your-turn = Now find the new card in another row, with no crib.

# When that ends well.
poker-mirror-found = You found it, with no paper at all.

# The last page. The rule follows.
poker-mirror-closing = You can practise Mirror at level 5 of Find the new card. Here is the whole method.

# The whole method, in short.
poker-mirror-rule =
    • Compare the two ends, and then the two inner cards. If both match, the middle card is new.
    • If not, the new card is one of the two that do not match.
    • See whether the two that do match go up or down, from left to right.
    • Count the { $red } cards among the first three. There should be 0 or 2 if the row goes up, and 1 or 3 if it goes down.
    • If the count is as it should be, the new card is the one on the right. If not, it is the one on the left.
