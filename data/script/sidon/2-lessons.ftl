### The lessons, page by page.
###
### The learner may have chosen their own planted cards, so every card and number is filled in.
### $total is always what all the cards add up to, $difference is what the spectator says, and
### $sum is what the two cards add up to. The questions that the lessons share with the drills
### are in 3-drills.ftl.

## The first lesson: cardwit does the trick

# In the trick's menu, and at the top of each page.
sidon-tonight-title = A trick for tonight

# Where the lesson is offered.
sidon-tonight-about = You secretly put a few cards on top of the deck. That is the quick way to do this trick, and you can show it tonight.

# The very first screen.
sidon-opening-share =
    First I will do the trick for you. Then I will teach it to you.

    In your head, share these cards into a hand of two and a hand of three, any way you like. Add up each hand, counting each card
    as the number under it. Keep both totals secret.

# Its question.
sidon-opening-which-ask = Which hand adds up to more? Type two, three or same

# When the answer is none of those.
sidon-opening-which-again = Type two if the hand of two cards adds up to more, three if the hand of three does, or same.

# Above the second question.
sidon-opening-difference = Now take the smaller total away from the bigger one. Tell me only that difference, and nothing else.

# The second question.
sidon-opening-difference-ask = What is the difference?

# When the answer is not one number.
sidon-opening-number-again = Type just one number, and then press Enter.

# When no way of sharing the cards fits the answers.
sidon-opening-impossible = I am getting two pictures at once. Would you check your adding, and tell me again?

# Over the two cards as they are named.
sidon-opening-label = your two cards

# The reveal begins.
sidon-opening-concentrate = You have not named a single card. Think hard about your two cards…

# The first card is named.
sidon-opening-first-card = One of them is coming through. It is the { $card }.

# The second.
sidon-opening-second-card = And beside it you are holding… the { $card }.

# The end of the reveal. $rest lists the other hand, which adds up to $other.
sidon-opening-the-rest = Your other hand is { $rest }. Your secret totals were { $sum } and { $other }!

## The first lesson: why it works

# Page 1.
sidon-tonight-effect =
    Here is how it looks to an audience. You shuffle, and deal five cards face down. One spectator takes two of them, and another
    takes three. They add up their own cards, and tell you only whose total is bigger, and by how much. You name every card in
    both hands.

    All you need is an ordinary deck and two spectators. There are two secrets, and a little arithmetic.

# Page 2.
sidon-tonight-first-secret =
    The first secret is that you know the five cards. You planted them on top of the deck beforehand, and your shuffle leaves
    them there. You will see how at the end of this lesson.

    These are the five. Each counts as the number under it.

# Its question.
sidon-tonight-total-ask = What do all five add up to?

# Its answer. $addition is the five values with plus signs between them.
sidon-tonight-total-why = { $addition } = { $total }. The total of all five is the same every time you do the trick, so remember it: { $total }.

# Page 3. $table lists every two cards with what they add up to.
sidon-tonight-second-secret =
    The second secret is that every two of these cards add up to a different number. So if you know what two cards add up to,
    you know which they are.

    { $table }

# Its question.
sidon-tonight-look-up-ask = Which two add up to { $sum }? Type both values, with a space

# Its answer, and the end of any other example.
sidon-tonight-only-these = Only the { $low } and the { $high } add up to { $sum }.

# Page 4, above the steps of finding two cards.
sidon-tonight-without-the-list = You will not have that list when you perform, so here is a quick way to do without it. Suppose that the two cards add up to { $sum }.

# The last question of that page, and of the examples that follow.
sidon-tonight-which-two-ask = Which two cards add up to { $sum }?

## The first lesson: from the difference to the two cards

# Before the first example.
sidon-tonight-one-number =
    So you need only one number: what the hand of two cards adds up to. The spectators never tell you that. They tell you only the
    difference between their two totals.

    But you know that both hands together make { $total }, and that is enough. The next pages show how.

# With two bars, when the two cards have more.
sidon-tonight-bars-add =
    Suppose the spectator with two cards says: "My total is bigger by { $difference }." The bars show the two totals. Together
    they make { $total }.

    Imagine giving the other spectator { $difference } extra points, to make the bars level.

# Beside the longer bar.
sidon-tonight-bar-more = { $difference } more

# Beside the bar that has been lengthened.
sidon-tonight-bar-added = { $difference } extra points

# The question under the uneven bars.
sidon-tonight-bars-ask = How many points would the two bars then make together?

# With the bars level, after adding or taking away.
sidon-tonight-bars-level = Now the bars are level, and together they make { $doubled }. The top bar, for the two cards, has not changed. So it must be exactly half of that.

# Back with the cards, once their sum is known.
sidon-tonight-now-the-cards = Now you know what the two cards add up to, so you can find them. The other spectator has the three that are left.

# The rule for adding, above a second example.
sidon-tonight-rule-add = So when the spectator with TWO cards has more, ADD the difference to { $total }, and then halve it. Try another.

# With two bars, when the three cards have more.
sidon-tonight-bars-take =
    Now suppose it is the spectator with three cards who says: "My total is bigger by { $difference }." Together the bars make
    { $total }.

    To make them level, imagine taking those { $difference } points away.

# Beside the bar that has been shortened.
sidon-tonight-bar-taken = { $difference } taken away

# The rule for taking away, above a second example.
sidon-tonight-rule-take = So when the spectator with THREE cards has more, TAKE the difference AWAY from { $total }, and then halve it. That is still what the two cards add up to. Try another.

# With level bars, if the planted cards can tie.
sidon-tonight-tie = Now and then the spectators say: "Our totals are the same." Then the bars are level already, so there is nothing to add or take away. Just halve { $total }.

# In place of that page, if they cannot.
sidon-tonight-no-tie = With some sets of cards the two totals can come out the same, and then you would just halve the total of all five. With your five cards, that can never happen.

## The first lesson: the learner performs

# The rule, above both performances and on the last page.
sidon-tonight-rule =
    • If the two cards are worth more, add the difference to { $total }.
    • If the three cards are worth more, take the difference away from { $total }.
    • Halve it, and find the two cards that add up to that.

# Above the first performance.
sidon-tonight-perform =
    Now you perform, and I will be both spectators. To name cards, type their values.
    { sidon-tonight-rule }

# When it ends well.
sidon-tonight-perform-applause = You named all five cards. That is the whole trick!

# The page on remembering the cards. $values and $phrase are the two things to say.
sidon-tonight-suits =
    With a real deck the cards are face down, so you must know them by heart. Say the values from low to high, like a phone
    number: "{ $values }".

    For the suits, say "{ $phrase }". There is one word for each card, from low to high. A word that starts with C means a club, D a diamond, H a heart and S a spade.

    Say both aloud a few times. On the next page the cards are face down.

# Above the second performance. $typed is how $card is typed.
sidon-tonight-perform-face-down =
    Once more, face down. Now give the suits too: for the { $card }, you would type { $typed }.
    { sidon-tonight-rule }

# When it ends well.
sidon-tonight-face-down-applause = You named five cards that you could not see. Now for a real deck.

## The first lesson: with a real deck

# Setting up.
sidon-tonight-set-up =
    Before anyone is watching, put these { $size } cards on top of a face-down deck, in any order. When you perform, shuffle in
    one of these ways:
    • Cut off the bottom half of the deck. Shuffle only that half while you talk, and then put it back underneath.
    • Or, if you know how, split the deck and flick the two halves into each other with your thumbs. Let your { $size } cards
      fall last, so that they stay on top.

# The handling and the words.
sidon-tonight-words =
    Here is what to do, and what to say.
    • Shuffle, and deal the top five cards face down in one pile.
    • Say: "Mix these, and share them so that one of you has two and the other has three. Do not let me see them."
    • Watch who takes two. You will need to know.
    • Say: "Add up your own cards. { sidon-tonight-values } Whisper your totals to each other. Then tell me only whose is bigger, and by how much."
    • Work out the two cards. There is no hurry: look as if you are reading their minds.
    • Name the two cards, and then the other three. Go slowly, have each one laid face up, and keep them waiting for the last.

# What the spectators are told about values, inside the page above and on the cue card.
sidon-tonight-values =
    { $courts ->
        [0] An ace is one, and the others are worth their numbers.
       *[other] An ace is one, a jack eleven, a queen twelve and a king thirteen.
    }

# The ways out.
sidon-tonight-ways-out =
    Two things can go wrong, and neither need spoil the trick.

    The spectators may add up wrongly. You will know, because your number will not halve exactly, or no two cards will fit.
    Do not guess. Say: "I am getting two pictures at once. Would you check each other's adding?"

    Or you may make a mistake yourself, and name a card that the spectator does not have. Then the other spectator must have it,
    because you know all five cards. Turn to them and say: "Then it must be coming from you." This is why you name the cards one
    at a time.

# The last page.
sidon-tonight-summary =
    That is your trick for tonight. Plant these five, and watch who takes two.
    { sidon-tonight-rule }
    • If the totals are the same, just halve { $total }.

    The same cards come up every time, so show it only once to any audience. A later lesson teaches you to do it from a deck
    that they have shuffled.

## The first lesson, for someone who has chosen six planted cards

# The very first screen.
sidon-six-opening =
    First I will do the trick for you. Then I will teach it to you.

    Think of any two of these cards, and add them up. Each counts as the number under it.

# Its question.
sidon-six-opening-ask = What do your two cards add up to?

# Page 1.
sidon-six-effect =
    Here is how it looks to an audience. You shuffle, and deal six cards face down. A spectator takes any two, and tells you only
    what they add up to. You name both cards. All you need is an ordinary deck.

    The first secret is that you know the six cards. You planted them on top of the deck beforehand, and your shuffle leaves
    them there.

# Above the performance.
sidon-six-perform = Now you perform, and I will be the spectator. { sidon-rule-finding }

# When it ends well.
sidon-six-applause = You named both cards. That is the whole trick! Now for a real deck.

# The handling, the words and the ways out.
sidon-six-words =
    Learn your six cards by heart, with their suits: { $cards }. Then here is what to do, and what to say.
    • Shuffle, and deal the top six cards face down.
    • Say: "Mix these, take any two, and add them up. { sidon-tonight-values } What do they come to?"
    • Find the two cards, and name them slowly, one at a time.
    • If no two cards fit, they added wrongly. Say: "I am getting two pictures at once. Would you check your adding?"
    • If you name a card that they do not have, it is one of the four on the table. Say: "Then that is one that you nearly
      took", ask for their number again, and work it out afresh.

    The same cards come up every time, so show it only once to any audience.

## From a shuffled deck

# In the trick's menu, and at the top of each page.
sidon-shuffled-title = From a shuffled deck

# Where the lesson is offered.
sidon-shuffled-about = The trick can be done with no planted cards, from a deck that the spectators have shuffled. This lesson shows how to find five cards in it that will work.

# The first page, under ten cards.
sidon-shuffled-effect =
    This time nothing is planted, and the spectators really shuffle. You take the deck back, and spread it with the faces
    towards you while you talk.

    You are looking for five cards, side by side, that will work just as planted cards do. Nearly every shuffled deck has some.
    Once you have them on top, the rest is the trick that you know.

# Under A 4 6 7 9.
sidon-shuffled-not-any-five = Some sets of five cards will not work. Suppose that you used these, and worked out that the two cards add up to 10. They could be the ace and the 9.

# Its question.
sidon-shuffled-not-any-five-ask = Which other two also add up to 10?

# Its answer.
sidon-shuffled-not-any-five-why = 4 + 6 makes 10 as well, so you could not tell which two the spectator had.

# Once that has been answered.
sidon-shuffled-good =
    We call five cards GOOD when every two of them add up to a different number. These five are no good.

    You have no time to try every two, so you will use three quick checks.

# Under five cards with two sevens.
sidon-shuffled-first-check =
    The first check: if two cards have the same value, the five are no good. You could never tell which of the two a spectator
    had. This alone rules out about half of all groups of five cards, at a glance.

    From now on any card may turn up. A jack counts 11, a queen 12 and a king 13.

# Under A 4 6 7 9 again.
sidon-shuffled-second-check = The second check uses the gaps between values. For this check, picture the five cards in order from low to high.

# With the cards of those two gaps rearranged.
sidon-shuffled-why-gaps =
    Here is why equal gaps matter. A to 4 is a gap of 3, and so is 6 to 9. The picture puts the lowest of those four with the
    highest, and the middle two together. Both pairs add up to 10, so you could not tell them apart.

    Equal gaps do harm only when they use four different cards, and the checks look for just those. Gaps are much quicker to see than totals.

# Under 2 3 6 8 Q.
sidon-shuffled-third-check = The third check is the same, from the other end. These five pass the second check: the lowest two are 1 apart, and no two of 6, 8 and 12 are 1 apart.

# Under five good cards.
sidon-shuffled-all-three = Five cards that pass all three checks are always good. Try all three on these, which lie in no order, as they would in a deck.

# Under ten cards.
sidon-shuffled-searching =
    Now to find five good cards. Here is a spread. This time, the number under a card is its place, and not its value.

    Start at the left of the spread, which is the top of the deck. If the first five are no good,
    move along one card, and try again. More often than not, you will find five within the first ten cards. If not, just keep going along the deck. Let us search these.

# With the five that were found. $values and $phrase are the two things to say.
sidon-shuffled-remembering =
    Before you close the spread, learn your five. Say the values from low to high: "{ $values }".

    For the suits, make a phrase from their first letters, such as "{ $phrase }". It need not make sense.

    If no phrase comes to mind, call each club Cat, each diamond Dog, each heart Hen and each spade Snake.

# The page after it.
sidon-shuffled-adding = Add up your five as well, because each new set has its own total.

# Before the whole performance.
sidon-shuffled-ready =
    Here is the whole trick, which you will now do once, step by step. The handling of real cards comes afterwards.
    • Search from the left for five good cards, and learn them.
    • Add them up. This total takes the place of the planted cards' total.
    { sidon-rule-halving }
    • Name those two cards, and then the other three.

# When it ends well.
sidon-shuffled-applause = You found five good cards, and named both hands. Nothing was planted!

# The handling and the words.
sidon-shuffled-handling =
    Here is how to find your five in a real deck.
    • Have the deck shuffled, and take it back. Turn the faces towards you.
    • Fan the deck like a hand of cards. You need to see only the left-hand end, so leave the rest in a block. The card at the far
      left is the top card.
    • Search from the left, spreading more as you need. Sort only in your head.
    • Talk while you look. Say: "Let me see that you have really mixed these. No two shuffles are ever the same." If it takes a
      while, say: "I am getting a feel for how you shuffle."
    • When you have five good cards, learn them and add them up.
    • Pull out all the cards to the left of your five, as one block. Put it on the face of the deck, which is the side nearest you. It looks like a cut.
    • Close the fan, and turn the deck face down. Your five are now on top.

# The last page.
sidon-shuffled-ending =
    Deal the five face down, and go on just as you do with planted cards. Watch who takes two. Tell the spectators that an ace
    is one, a jack eleven, a queen twelve and a king thirteen.

    It is fine if your five add up to an odd number. After you add or take away, your number will still halve exactly. If it does not, ask them to check
    their adding.

    About one deck in 700 has no five good cards. Have it shuffled again, or use four cards, as the next lesson shows.

# A last page, for someone who has chosen to use a memorized deck. $places says where its good cards are.
sidon-shuffled-with-a-stack =
    You have chosen to do this trick with your memorized deck. Its order never changes, so its good cards are always in the same
    places, counting from the top. { $places }

    Once you know those places you need not check anything. Do not let the spectators shuffle. Cut the deck, spread it, and
    bring the nearest good cards to the top.

## With only four cards

# In the trick's menu, and at the top of each page.
sidon-four-title = With only four cards

# Where the lesson is offered.
sidon-four-about = If you cannot find five good cards, four will do, and each spectator takes two. This short lesson shows what changes.

# Page 1.
sidon-four-checking =
    If you cannot find five good cards side by side, four will do. They are good if every two of them add up to a different
    number. That takes only two checks. No two may have the same value, and these pass that one.

# Page 2.
sidon-four-sharing = Each spectator takes two cards, and their totals can never be the same. So always ADD the difference to the total of all four, and halve it. That gives the bigger hand.

# Above the performance.
sidon-four-perform = Now try one yourself. { sidon-rule-four }

# When it ends well.
sidon-four-applause = That is right. The other spectator has the two cards that are left.

## When they add up wrongly

# In the trick's menu, and at the top of each page.
sidon-mistakes-title = When they add up wrongly

# Where the lesson is offered.
sidon-mistakes-about = Real spectators sometimes add up wrongly, and from level 4 so do mine. This short lesson shows how to notice, and what to say.

# Page 1.
sidon-mistakes-odd = Spectators sometimes add up wrongly, and there are two signs of it. The first is that your number will not halve exactly. Suppose that you are using these five cards.

# Page 2.
sidon-mistakes-no-fit = The second sign is that your number halves, but no two of your cards add up to the result.

# In place of both pages, with six planted cards.
sidon-mistakes-six = Spectators sometimes add up wrongly. You can tell when no two of your cards add up to the number that they give.

# The last question of those pages.
sidon-mistakes-fit-ask = Do any two cards add up to { $sum }? (yes or no)

# Its answer.
sidon-mistakes-fit-why = No two of your cards add up to { $sum }, so someone has added up wrongly.

# The last page.
sidon-mistakes-what-to-say =
    When you see that something is wrong, go through your own arithmetic once more. If it still does not work, do not guess, and
    do not tell them that they are wrong. Say:

    "I am getting two pictures at once. Would you check the adding? An ace is one, a jack eleven, a queen twelve and a king
    thirteen."

    Not every mistake shows, so always tell them those values before they start.

    In the drills, from level 4, my spectators add up wrongly now and then. When they do, type x instead of naming any cards.
