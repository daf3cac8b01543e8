### The lessons, page by page.

## The first lesson

# In the trick's menu, and at the top of each page.
stack-lesson-title = The first lesson

# Where the lesson is offered.
stack-lesson-about = Learn to turn cards and numbers into pictures, and a trick that needs only eight cards.

## It opens with cardwit doing the trick

# The first screen. $most is one less than the number of cards.
stack-opening-cut =
    Let me do a trick for you first. You will cut these cards wherever you like, and hide the card that you cut to.
    Then I will name it.

    How many cards do you lift off the top? Type a number from 1 to { $most }, and press Enter.

# Before the answer field.
stack-opening-cut-ask = Cards that you lift off

# When the reply is no such number.
stack-opening-cut-again = Type a number from 1 to { $most }.

# Under the card that they have cut to.
stack-opening-peek =
    You put the rest of the cards on top of those, and look at the new top card. This is it. My back is turned.

    Remember it, and put it in your pocket.

# Before the answer field. Any reply will do.
stack-opening-peek-ask = Type yes when it is hidden

# Under the hidden card.
stack-label-your-pocket = in your pocket

# The first stage of the reveal.
stack-opening-picks-up = I turn round, pick up the cards and put them aside. Think of your card.

# The second. $colour is red or black.
stack-opening-colour = I can see a { $colour } card…

# The third.
stack-opening-suit = It is one of the { $suit }…

# The last, as the card turns over.
stack-opening-card = Look in your pocket. It is the { $rank } of { $suit }!

## What it takes, and why it works

# Page 1.
stack-page-effect =
    A friend cuts the cards anywhere, and pockets the card that they cut to. You name it.
    You need one ordinary deck, and no partner.

    The secret is that the cards only look shuffled. You have put them in an order that you know by heart.
    Such an order is called a stack.

    Eight cards are enough for this trick, and you can know those by tomorrow. The whole deck takes about a month.

# Page 2, under the stack's first cards. $stack is its name.
stack-page-your-stack =
    Your stack is called { $stack }, and these are its first cards.

    The number under a card is its position. Position 1 is the top card of the face-down deck, position 2 is the next, and so on.

    This stack will do very well. But if you have begun another stack already, press Esc now. On the home screen choose
    Memorized deck, and then Stacks.

# Page 3, under eight face-down cards.
stack-page-a-cut =
    Why does a cut not spoil the order? Try it with eight cards, in positions 1 to 8. Your friend lifts off the top
    three cards, and puts the other five on top of them.

# Over the part that is lifted off.
stack-label-lifted-off = lifted off

# Over the other part.
stack-label-the-rest = the rest

# Under the top card of a row.
stack-label-top = top

# Under the bottom card of a row.
stack-label-bottom = bottom

# Its question.
stack-a-cut-ask = Which position did the new top card come from?

# Its answer.
stack-a-cut-why = The card from position 4 is on top, and the card from 3 is on the bottom. The order is the same, but it starts in a new place.

# Page 4, under eight cards of which only the bottom one, number 6, is face up.
stack-page-the-bottom-card =
    After any cut, the top card is the one that comes just after the bottom card in the stack.

    Your friend cuts again. This time you happen to see the bottom card, and it is the one from position 6.

# Its question.
stack-the-bottom-card-ask = Which position did the top card come from?

# Its answer.
stack-the-bottom-card-why = It came from 7, just after 6. So one glance at the bottom card tells you the top card, if you know the order by heart.

## Sounds, and then words

# In place of pages 5 to 7, for someone who has a word of their own for every card and position.
stack-page-all-own-words =
    How can anyone learn an order by heart? People remember pictures far better than numbers.

    You have given cardwit your own word for each position and each card, so you will use those.

# Before page 5, for someone who has some words of their own.
stack-page-some-own-words =
    You have given cardwit some words of your own for numbers or cards, and you will use those.

    Where you have none, cardwit has its own. The next three pages show how it makes them. They are only about
    cardwit's words, and yours need not follow the same rules.

# Page 5.
stack-page-sounds =
    How can anyone learn an order by heart? People remember pictures far better than numbers.
    So you will turn each position, and each card, into a word for something that you can picture.

    First, each digit has a consonant sound. Start with these four:
    | 1 | t or d | a small t or d has one tall stroke
    | 2 | n | a small n has two legs
    | 3 | m | a small m has three legs
    | 4 | r | it is the last letter of "four"

    Each of the other six will be explained when a card first needs it.

# In sight on the pages that follow.
stack-first-four-sounds =
    | 1 is t or d | 2 is n | 3 is m | 4 is r

# Page 6.
stack-page-vowels =
    The vowels a, e, i, o and u count for nothing, and nor do w, h and y. So you can add them to a sound, to make a word.
    "Toe" or "tie" would do for 1, but here the word for 1 is "tea".

    Say each word aloud, and count only what you hear. The word for 2 is "knee", because n is the only consonant that you hear.
    A double letter is heard once. Roll every r as a Scot would, so that you always hear it.

    Two sounds give two digits, side by side. "Tin" has t and then n, so it is 12.

# Each of its questions.
stack-which-number-ask = Which number is "{ $word }"?

# Page 7.
stack-page-card-words =
    A card has a word too. Its first letter is the first letter of the suit: c for clubs, h for hearts, s for spades
    or d for diamonds. That letter gives the suit, and nothing else.

    The rest of the word gives the card's value, by the same sounds as before. So "car" is c for clubs, and then r for 4. It is the 4♣.

    To type a card, type its value and then its suit's letter, so 4c is the 4♣.

# Each of its questions.
stack-which-card-ask = Which card is "{ $word }"?

## The first four cards of the user's stack

# The first card. What it needs that is new, and its two words, follow.
stack-page-first-card = Now join each card's word to its position's word, in one picture. The sillier it is, the better it sticks. At position { $position } lies the { $card }.

# The second and the fourth.
stack-page-next-card = At position { $position } lies the { $card }.

# The third, which has no ready-made picture.
stack-page-own-picture = Now make a picture yourself. Make one thing huge, and let it do something to the other. At position { $position } lies the { $card }.

# At the foot of each of those pages, and under each new card in a drill.
stack-see-it = Shut your eyes until you can see it. Then press Enter.

# After each two cards, with both out of sight.
stack-page-recall =
    Now use your pictures. Each one has two things in it: a position's word, and a card's word.

    To find a card, think of the position's word, and see what is with it in your picture. To find a position, start from the card's word.

# Here and in the drills.
stack-card-at-ask = Which card is at position { $position }?

# Here and in the drills.
stack-position-of-ask = What is the position of the { $card }?

# The answer to either.
stack-recall-why = The { $card } is at position { $position }: "{ $card_word }" goes with "{ $number_word }".

## The trick

# Under the packet, which has $count cards and starts with $top.
stack-page-packet =
    Here is the trick, for when you know these { $count } cards. You have met the first few, and your first practice teaches the rest.

    Beforehand, take just these cards from a deck. Put them in this order, face down, with the { $top } on top.
    This is your packet. You may show the faces, and it may be cut, but never shuffle it. Say: "A few cards will do."

# Under the face-down packet.
stack-page-handling =
    • Put the packet on the table, and turn your back.
    • Say: "{ stack-patter-cut }"
    • Say: "{ stack-patter-pocket }"
    • { stack-by-hand-glance }

# Under the packet, with its bottom card face up.
stack-page-try-it = Try it. Your friend has cut, and has pocketed the top card. You glance at the bottom card, and see the { $card }.

# Under the card that they have hidden.
stack-label-their-pocket = their pocket

# Its second question. The first asks for the bottom card's position.
stack-pocket-position-ask = Their card is the next in your stack. What is its position?

# The answer to that.
stack-pocket-position-why = The position after { $bottom } is { $position }.

# Its last question.
stack-pocket-card-ask = Which card is in their pocket?

# The answer to that.
stack-pocket-card-why = It is the { $card }: "{ $card_word }" goes with "{ $number_word }". That is the whole trick!

# Under the packet. $last and $first are its bottom and top cards.
stack-page-the-words =
    After your last card comes the first again. So if you see the { $last } on the bottom, they have the { $first }.

    Never name the card at once. Say: "{ stack-patter-think }" Name its colour, then its suit, and last its value.

    Put their card back on top, and you can do it again at once. It does not matter which card is on top now.

# The way out.
stack-page-way-out =
    Here is what to do when something goes wrong.

    If you miss the glance, pick the packet up again to straighten it, and look then.

    { stack-when-you-are-wrong }

    { stack-when-they-shuffle }

# The last page, under the whole stack.
stack-page-next-days =
    This is your whole stack. The trick works with any number of its cards, so make a longer packet as you learn them. Whenever you add cards, sort the whole packet again, starting from position 1.

    Each day's practice teaches a few new cards, and asks for older ones just before you would forget them.
    To see this list again, choose Stacks on the Memorized deck page.

## Any card at any number

# In the trick's menu, and at the top of each page.
stack-any-number-title = Any card at any number

# Where the lesson is offered.
stack-any-number-about = One friend names a card, and another a number. Learn the one cut that brings that card to that number.

# The only page, for someone whose stack is not a whole deck.
stack-any-number-needs-a-deck =
    This trick needs a stack of all 52 cards, and yours has { $count }. To change it, choose Stacks on the Memorized deck page.

# Page 1.
stack-any-number-effect =
    One friend names any card, and another names any number from 1 to 52. They count down to that number, and there is that card.

    You need the whole deck in your stack's order, starting from position 1. You give it just one cut, and a subtraction tells you where.

# Page 2, under the first seven cards. $card is the last of them, at position 7.
stack-any-number-why =
    Suppose they name the { $card }, at position 7, and the number 5. Each card that you move from the top of the deck
    to the bottom brings the { $card } one place nearer the top.

# Its question.
stack-any-number-why-ask = How many cards must you move?

# Its answer.
stack-any-number-why-why = Move 2 cards, because 7 − 5 = 2. You always take their number away from the card's position.

# Page 3. $card is at position 7.
stack-any-number-too-small =
    Now suppose they name the { $card }, at position 7, and the number 50. You cannot take 50 from 7.

    When the position is smaller than the number, add 52 to the position first. That is once round the whole deck,
    so it is still the same card.

# Its second question. The first asks for 7 + 52.
stack-any-number-then-ask = Now take away their number. How many cards must you move?

# The answer to that.
stack-any-number-then-why = Move 9 cards, because 59 − 50 = 9.

# Page 4. $card is at position 7.
stack-any-number-no-counting =
    Your friends would notice if you counted cards off the deck. Luckily, there is no need.

    If you move 9 cards, the card from position 9 ends on the bottom. If you move 20, the card from position 20 does.
    So do your sum, and think of the card at that position. Then cut the deck so that this card is on the bottom.

    Try it with the { $card } and the number 5. The sum is 7 − 5.

# Its question.
stack-any-number-no-counting-ask = Which card do you cut to the bottom?

# Its answer. $card is at position 2.
stack-any-number-no-counting-why = 7 − 5 = 2, and the card at position 2 is the { $card }.

# Page 5, under part of the deck, which is spread between two hands. $card is at position 9.
stack-any-number-by-hand =
    Here is how to cut a card to the bottom, with real cards. Suppose your sum gave 9, so you want the { $card }, from position 9.

    • Hold the deck in your left hand, with the faces towards you.
    • Push cards across into your right hand, keeping their order, until the { $card } is at the front of your left hand's cards.
    • Put all your right hand's cards behind those in your left hand.
    • Turn the deck face down. The { $card } is now on the bottom.

# Over the cards in that hand.
stack-label-left-hand = left hand

# Over the others.
stack-label-right-hand = right hand

# Above the performance.
stack-any-number-perform = Now do one yourself.

# When it ends well.
stack-any-number-applause = They count to their number, and there is their card. Well done!

# The handling.
stack-any-number-handling =
    • Say: "{ stack-patter-any-number }"
    • Do your sum. { stack-by-hand-which-card }
    • { stack-by-hand-cut }
    • { stack-by-hand-count }

    { stack-by-hand-reset }

# The way out. $drill is the title of the drill that practises the trick.
stack-any-number-way-out =
    { stack-any-number-when-you-are-wrong }

    { stack-any-number-when-they-miscount }

    To practise this trick, choose "{ $drill }" on the Memorized deck page.
