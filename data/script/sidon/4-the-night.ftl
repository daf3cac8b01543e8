### The cue card, and what is said to an audience.

# What to say while the spectators add up. Each paragraph is one round's line, and they take turns.
# A performer's own lines, from Settings, replace them all.
sidon-patter =
    Add up your own cards, and whisper your totals to each other.

    You mixed them yourselves, so I cannot know who holds which.

    Do not tell me either total. I want only whose is bigger, and by how much.

    Keep your cards close. I must not see them, even by accident.

    Take your time over the sums, and check them if you like.

    Picture your cards as brightly as you can, and I will try to do the same.

## The cue card. Each paragraph is one item on it.

# Setting up, with planted cards. $cards lists them.
sidon-cue-plant = Put { $cards } on top of the deck.

# With five of them, which add up to $total. Also above the rule, when the cards first go face down in a drill.
sidon-cue-total = The total of all five is { $total }.

# The first step with planted cards.
sidon-cue-keep-on-top = Shuffle only the bottom half, and put it back underneath, so that your cards stay on top. Deal your { $size } face down, in one pile.

# Setting up, for a shuffled deck.
sidon-cue-any-deck = Any deck will do, with its jokers taken out.

# The first steps with it.
sidon-cue-search =
    Have the deck shuffled. Spread it with the faces towards you. From the left, find five good cards side by side (see "{ sidon-cue-checks-heading }").

    Learn the five, and add them up. Move all the cards on their left to the other end, which brings your five to the top. Deal them face down, in one pile.

# Setting up, with a memorized deck. $stack is its name.
sidon-cue-stack = Put the deck in { $stack } order. Do not let anyone shuffle it.

# The first step with it.
sidon-cue-cut = Spread the deck towards you, and find the first card of any set in the list. Cut that card to the top, and deal the set face down, in one pile.

# The last step with it.
sidon-cue-put-them-back = Gather the cards in their old order, and put them back on top, so that your stack is whole again.

# What the cards are worth, as it is said to the spectators.
sidon-say-values = An ace is 1, a jack 11, a queen 12 and a king 13.

# The step in which they add up.
sidon-cue-they-add = Say: "Add up your own cards. { sidon-say-values } Whisper your totals to each other. Tell me only whose is bigger, and by how much."

# The step in which five cards are shared.
sidon-cue-they-share = Say to two spectators: "Mix these, and share them so that one of you has two and the other three." WATCH WHO TAKES TWO.

# The last step with five cards.
sidon-cue-naming = Name those two cards slowly, one at a time. The other spectator has the other three, so name those next.

# The steps from the deal on, with five cards.
sidon-cue-five =
    { sidon-cue-they-share }

    { sidon-cue-they-add }

    If the one with TWO cards has more, ADD the difference to the total of all five. If the one with THREE has more, TAKE it AWAY
    from that total. If they tie, leave the total as it is.

    Halve the result, and find the two cards that add up to that. The spectator who took two has them. (For example, if the total is 26, "three
    have 4 more" gives 22, and half of that is 11.)

    { sidon-cue-naming }

# The same, with a hidden crib.
sidon-cue-five-by-the-crib =
    { sidon-cue-they-share }

    { sidon-cue-they-add }

    Glance at the crib. Find the line for what they said: whether the two cards or the three win, and by how much. The spectator who took two
    has the cards on that line.

    { sidon-cue-naming }

# On the card for a shuffled deck, over the checks for four cards.
sidon-cue-four-heading = If no five are good, take four

# Under those checks.
sidon-cue-or-four = The spectators take two each. { sidon-rule-four } Name those two cards, and then the other two.

# The steps with a memorized deck that has only four good cards together.
sidon-cue-four =
    Say to two spectators: "Mix these, and take two each."

    { sidon-cue-they-add }

    { sidon-rule-four }

    Name those two, and then the other two, one card at a time.

# The steps with six planted cards.
sidon-cue-six =
    Say: "Mix these, and take any two. Add them up. { sidon-say-values } Tell me only the total."

    Find the two cards that make that number, and name them slowly, one at a time.

# When a spectator makes a mistake.
sidon-cue-their-mistake = If the numbers fit no two cards, do not guess. Say: "I am getting two pictures at once. Would you check the adding?"

# When the performer does.
sidon-cue-your-mistake = If a spectator does not have a card that you name, the other one must. Turn and say: "Then it must be coming from you."

# The same, with six planted cards.
sidon-cue-your-mistake-six = If they do not have a card that you name, say: "Then that is one that you nearly took." Ask for their number again, and work it out afresh.

# Over the checks.
sidon-cue-checks-heading = Are these five good?

# Under the checks.
sidon-cue-checks-example =
    Look at all three distances among the other three cards. A 3 7 8 9 is no good, because A and 3 are 2 apart, and so are 7 and 9.
    2 4 7 8 Q is good. An ace counts 1, a jack 11, a queen 12 and a king 13.

# Over the list of planted cards.
sidon-cue-sums-heading = What each two cards add up to

# Over the list of a memorized deck's good cards.
sidon-cue-places-heading = Your sets of good cards

# Under that heading.
sidon-cue-places-how = The first number on each line is the position in your stack where that set starts.

# One row of that list.
sidon-cue-good-cards = { $cards }, total { $total }

## The hidden crib, for five planted cards

# Its heading.
sidon-small-crib-heading = Two cards, or three?

# Under that. $cards are the planted five.
sidon-small-crib-how = Each line is the hand of two. The three are the rest of { $cards }.

# A line: the spectator with two cards has $difference more.
sidon-small-crib-two = Two cards win by { $difference }

# A line: the spectator with three cards has $difference more.
sidon-small-crib-three = Three cards win by { $difference }

# A line: their totals are the same.
sidon-small-crib-tie = A tie

## In your act

# What the performer does.
sidon-role-task = I name the cards in both hands

# Our guess of the time that the trick takes to learn.
sidon-role-work = from tonight

# A version.
sidon-version-planted = with planted cards

# The time that it takes.
sidon-version-planted-work = tonight

# What it is.
sidon-version-planted-about =
    You put five cards that you know on top of the deck beforehand. You can show it tonight, and about a week of practice makes you sure of it.

# A version.
sidon-version-shuffled = from a deck that they shuffle

# The time that it takes.
sidon-version-shuffled-work = three or four weeks

# What it is.
sidon-version-shuffled-about = Nothing is prepared. They really shuffle, and you find and learn five suitable cards while you talk.

# A version.
sidon-version-stack = from a deck that I have memorized

# The time that it takes, with learning the stack.
sidon-version-stack-work = about six weeks

# What it is.
sidon-version-stack-about =
    You first learn the order of a whole deck by heart, and then cut to five cards that you know. If you know such an order already, it
    takes about two weeks.

# The easier version of those two.
sidon-easier-five = five known cards planted on top

# The same, for someone who has set six.
sidon-easier-six = your six planted cards
