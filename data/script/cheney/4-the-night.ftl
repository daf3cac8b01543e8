### The crib, the cue cards, and what is said to an audience.

## The words, which the lesson teaches too

# The performer, to a spectator.
cheney-say-choose = Shuffle, and give me any five cards that you like.

# The performer, handing back the card to be hidden.
cheney-say-keep = Keep this one for me, and let nobody see it.

# The partner, on coming in.
cheney-say-colour = Do not tell me. Just see its colour in your mind.

# The partner's way out, after naming a wrong card.
cheney-way-out =
    If the value is wrong, the suit is nearly always still right. The partner says: "The picture is blurred. Let us lay them
    out afresh." The performer checks the order while laying the row again, and the partner counts again.

## The crib. $place is where the suit card lies in the row.

# At the top. $convention is what the partners have agreed.
cheney-crib-title = Fitch Cheney crib: { $convention }

# Above the partner's part.
cheney-crib-naming-heading = Name the hidden card

# That part, above the table. $ranking says how to rank the three cards.
cheney-crib-naming =
    The hidden card has the same suit as the { $place } card. Find the order of the other three in the table, and count that many
    steps forwards from the { $place } card. Do not count that card itself. After the king comes the ace, so 3 steps from a queen is K, A, 2.

    { $ranking }

# Above the performer's part.
cheney-crib-laying-heading = Hide a card

# That part.
cheney-crib-laying =
    Find two cards of one suit, and count forwards from one to the other. Do not count the card that you start on. After the king
    comes the ace. If it is more than 6 steps, start from the other card.

    Hide the card that you reach, and lay the card that you started on { $place }. So with 10♥ and K♥, count J, Q, K, which is 3
    steps, and hide the K♥. Lay the other three in the order that the table gives for the steps.

## The cue cards. Each paragraph is one item.

# What the performer prepares.
cheney-cue-deck = You need a full deck, with no jokers.

# What both prepare.
cheney-cue-agree-the-left = Agree with each other which end of the row is the left.

# The two steps in which the performer does the secret work.
cheney-cue-hide-and-lay =
    You choose the card to hide (see "{ cheney-crib-laying-heading }"). Hand it to them straight away, and say: "{ cheney-say-keep }"

    While they put it away, lay the other four face up in a row, in the order that you have worked out.

# What the performer does.
cheney-cue-performer-steps =
    Send your partner out. Say to a spectator: "{ cheney-say-choose }"

    { cheney-cue-hide-and-lay }

    Call your partner in, and say nothing more.

# What the performer does about a spectator's mistake.
cheney-cue-performer-spectator-errs =
    If you are not given exactly five cards, have that put right first. If the row is disturbed, lay it again "so that everyone can see".

# What the performer does, with cardwit as the partner.
cheney-cue-alone-steps =
    Say to a spectator: "{ cheney-say-choose }"

    { cheney-cue-hide-and-lay } It must read from the spectator's left.

    Say: "This computer reads minds. Type the four cards that you can see, from left to right." It names the hidden card.

# The way out, with cardwit as the partner.
cheney-cue-alone-way-out =
    If the computer names a wrong card, or none, say: "The picture is blurred. Let us lay them out afresh." Check the order while you
    lay the row again, and have it typed again.

# What the partner prepares.
cheney-cue-wait-outside = Wait out of the room until you are called.

# What the partner does. $place is where the suit card lies.
cheney-cue-partner-steps =
    Come in, glance at the row, and say: "{ cheney-say-colour }"

    The { $place } card has the hidden card's suit. Name its colour, pause, and name its suit.

    In the pauses, work out the value (see "{ cheney-crib-naming-heading }"). Name the card, and have it shown.

# What the partner does about a disturbed row.
cheney-cue-partner-spectator-errs =
    If your count lands on a card in the row, the row has been disturbed. Ask the performer to lay the cards out again.

# On the performer's hidden crib, above the table. $place is where the suit card lies.
cheney-small-crib-laying = Take two of one suit. Count forwards from one to the other in 6 steps or fewer (after K comes A). Hide the card reached, and lay the other { $place }.

## With a partner at the keyboard, or with cardwit as the partner

# To the partner who is about to read the row, while the table is covered.
cheney-duet-reading = Your partner has laid four cards. Name the hidden card. If your count lands on a card in the row, type x instead.

# To a spectator, when cardwit is the partner.
cheney-perform-invitation = Tell me the four cards that you can see, from left to right.

# Under that.
cheney-perform-example = On one line, with spaces between them, like QS or 10H.

# The answer. $card is in words.
cheney-perform-announcement = You are hiding the { $card }.

# When the spectator says that it is wrong.
cheney-perform-another-go = The picture is blurred. Have the four cards laid out afresh, and tell me again.

# Backstage, for a row whose count lands on one of its own cards, the $card.
cheney-perform-impossible = they point at { $card }, which is one of them

## In your act

# What the performer does.
cheney-role-performer-task = I hide a card, and a friend names it

# Our guess of the time that it takes to learn.
cheney-role-performer-work = one or two weeks

# What the partner does.
cheney-role-partner-task = A friend hides a card, and I name it

# The time that it takes.
cheney-role-partner-work = about a week

# What the performer does with no partner.
cheney-role-alone-task = Alone: I hide a card, and cardwit names it
