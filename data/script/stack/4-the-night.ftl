### The cue cards, and what is said to an audience. The lessons quote these too.

## The cut and the glance

# On both cue cards. $first is the first card of the stack.
stack-cue-whole-deck = Put the deck in the order of the list, face down, with the { $first } on top. Let nobody shuffle it.

# The same, with only $count cards, of which $first is the first.
stack-cue-packet =
    You must know the list by heart. Take just its { $count } cards, and put the rest of that deck away, so that nobody can pick a card that you do not
    know. Put them in that order, face down, with the { $first } on top. Bring them out as "a few cards".

# Over the list of the cards, each beside its position. $stack is the stack's name.
stack-cue-list-heading = The list: { $stack }

# On the cue card: the first step.
stack-cue-they-cut = Put the cards down, and turn your back. Say: "{ stack-patter-cut } { stack-patter-pocket }"

# The second step.
stack-by-hand-glance = Turn round, and pick up the cards to put them aside. As you do, tilt them a little and glance at the bottom card.

# The third step. $first and $last are the ends of the packet.
stack-cue-next-card = Their card is the next one in your stack. After the { $last } comes the { $first }.

# The last step.
stack-cue-name-it = Say: "{ stack-patter-think }" Name its colour, then its suit, and last its value. Put their card back on top, and the order is whole again.

# To the spectator, first.
stack-patter-cut = Lift off as many cards as you like, and put the rest on top of them.

# To the spectator, next.
stack-patter-pocket = Look at the new top card, and hide it in your pocket.

# To the spectator, before the card is named.
stack-patter-think = Think hard of your card. I am getting a colour…

# The performer's own way out.
stack-when-you-are-wrong =
    If you name the wrong card, ask what it was. You may have misread the bottom card, but now you are sure of it: it is the
    one just before theirs in your stack. So say: "Then let me try a harder one: the card at the very bottom." Name that card, and then show it.

# For when the order is lost.
stack-when-they-shuffle = If your friend starts to shuffle, let them, and go on to a trick that needs no stack.

# In the dress rehearsal, before the glance. The packet has $count cards, from position $first to position $last.
stack-glance-they-cut =
    You have { $count } cards, from position { $first } to position { $last }. A spectator has cut them, and pocketed the top card.
    Get ready to glance at the bottom card.

# Under the card that is glanced at.
stack-glance-label = bottom card

# The question.
stack-glance-prompt = Which card is in their pocket?

## Any card at any number

# To the spectators, first.
stack-patter-any-number = Name any card, and any number from 1 to 52. You may change your mind now, but not later.

# On the cue card: the first step.
stack-cue-ask-for-a-number = Say: "{ stack-patter-any-number }"

# The second step.
stack-cue-the-sum = Find their card's position. If their number is bigger, add 52 to the position. Now take away their number.

# After the sum.
stack-by-hand-which-card = The answer is a position. The card at that position must go to the bottom. If the answer is 0, do not cut at all.

# How the cut is made.
stack-by-hand-cut =
    Say: "I will just check that there is no joker." With the faces towards you, push cards into your right hand, keeping their
    order, until the card that must go to the bottom is at the front of your left. Put the right hand's cards behind the left's,
    and turn the deck face down.

# How it ends.
stack-by-hand-count = Hand over the deck. They deal cards face up into one pile, counting aloud, and the card at their number is theirs.

# How to be ready again. $last is the last card of the stack.
stack-by-hand-reset = Afterwards, turn their pile face down and put it back on top. Cut the { $last }, the last card of your stack, to the bottom, and you are ready again.

# The performer's own way out.
stack-any-number-when-you-are-wrong =
    If a wrong card turns up at their number, compare the two positions. If theirs is 20 and card 17 turns up, theirs is three further on.
    If theirs is still to come, say: "This card tells me to go on three more", or however many it is.
    If theirs has gone by, say: "It was in a hurry", and show it in the pile.

# For when a spectator miscounts.
stack-any-number-when-they-miscount = If they lose count, turn their pile face down, put it back on top, and count again together.

## In your act

# What the performer of the cut and the glance does.
stack-role-task = I learn the deck, and name the card that they cut to

# Our guess of the time that it takes to learn.
stack-role-work = about a month

# Its easier version.
stack-easier-packet = a packet of the cards that you know

# What the performer of any card at any number does.
stack-role-any-number-task = I learn the deck, and cut any card to any number

# The time that it takes.
stack-role-any-number-work = five or six weeks
