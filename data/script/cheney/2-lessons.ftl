### The lesson, page by page.
###
### Throughout, $place is where the suit card lies in the row ("first", unless Settings say otherwise), $start is the
### suit card, $hidden is the hidden card, and $steps is how far it is from the one to the other.

# In the trick's menu, and at the top of each page.
cheney-lesson-title = The first lesson

## cardwit does the trick

# The first screen.
cheney-show-opening =
    First I will do the trick for you, and then I will teach it to you.

    I am out of the room. Give my friend any five cards that you like.

    Type each card's value and the first letter of its suit.

    For example, 7h qs 2c 10d ah is 7♥ Q♠ 2♣ 10♦ A♥.

# The question under it.
cheney-show-ask = Which five cards?

# The first stage of the reveal.
cheney-show-handed-back = My friend hands one card back to you. Remember it, and hide it.

# The second stage.
cheney-show-laid = The other four are laid in a row. I come in, and see only those.

# The third stage, for a red card.
cheney-show-red = "Think of your card. I see a colour… it is red."

# The third stage, for a black card.
cheney-show-black = "Think of your card. I see a colour… it is black."

# The fourth stage. $suit is a word such as "hearts".
cheney-show-suit = "It is one of the { $suit }…"

# The last stage. $card is the hidden card in words.
cheney-show-card = "You are hiding the { $card }!"

## The effect, and why it works

# Beside a finished row.
cheney-lesson-effect =
    It takes two of you, and an ordinary deck with no jokers.

    Your partner leaves the room, and a spectator gives you any five cards. You hand one back to be hidden, and lay the
    other four in a row. Your partner comes in, looks at the row, and names the hidden card.

    You choose which card to hide, and you choose the order of the row. That is the whole secret. You will learn both halves,
    and laying the row comes first.

# Beside five cards, of which two share a suit.
cheney-lesson-suit-card =
    There are five cards and only four suits, so two of the cards always share a suit. (If you have a choice, any two of one
    suit will do.)

    You will hide one of those two, and lay the other { $place } in the row. The one that you lay is called the suit card, because it tells your
    partner the hidden card's suit.

# Beside those two cards and the clock.
cheney-lesson-clock =
    Your partner still needs the value. Picture the thirteen values in a ring, like a clock, where the ace (A) comes after the king (K).

    First try counting forwards, or clockwise, from the lower of your two cards to the other. Do not count the card that you start on.

    The card that you start on is the suit card. You hide the card that you reach.

# After that count. $counting is cheney-counted.
cheney-lesson-clock-why = { $counting } So the { $start } is the suit card, and you hide the { $hidden }.

# Beside two cards that are more than six steps apart.
cheney-lesson-past-the-king =
    The other three cards will tell your partner the number of steps, but they can only say 1 to 6. So if your count comes to more
    than six, start from the other card instead, and go on round past the king.

    The whole clock is 13 steps, so one of the two ways is always six or less. Try both ways with these two cards.

# After the learner has said which of those two to hide.
cheney-lesson-past-the-king-why = Hide the { $hidden }, which you reached. The { $start } is the suit card.

# Beside three cards that are hard to rank. $ranking is cheney-rank-by-value or cheney-rank-by-suit.
cheney-lesson-ranking =
    Three cards are left over, and their order will say the number of steps. In this trick, call the lowest
    Low, the next Middle, and the highest High. After the 10 come the jack, the queen and the king.

    { $ranking }

# After that, if the suits are in their usual order.
cheney-lesson-chased = To remember the suits, think of the word CHaSeD: Clubs, Hearts, Spades, Diamonds.

# Beside the three cards left from the first hand, and above the table of six orders.
cheney-lesson-six-orders =
    There are six ways to arrange three cards, and each way means a number.

    In our first hand, it was { $steps } steps from the { $start } to the { $hidden }. These are the other three cards of that hand.

# The question under that table.
cheney-lesson-six-orders-ask = Type these three cards in the order that says { $steps }.

# Beside the finished row.
cheney-lesson-whole-row =
    Here is the finished row. The suit card, the { $start }, goes { $place }. The other three, from left to right, say
    { $steps } steps.

    So the row tells your partner: "Start at the { $start }, keep to its suit, and count { $steps } steps forwards." That can
    only be the { $hidden }.

## The partner's half

# Beside a new row.
cheney-lesson-reading-suit =
    Now for your partner's half. Imagine that you have just come into the room, and that you find this row on the table.

    Begin with the suit. The { $place } card from the left is the suit card, and the hidden card has the same suit.

# Beside the same row, and above the table of six orders. $ranking is as before.
cheney-lesson-reading-value =
    Now the value. The other three cards say how many steps to count. See which of them is Low, which is Middle and which is High.

    { $ranking }

# The last question on that row.
cheney-lesson-reading-ask = Count { $steps } steps forwards from the { $start }. Which card is hidden?

## The learner performs

# Above every step of hiding a card.
cheney-lesson-you-hide = Your turn. A spectator has given you five cards, and you will hide one.

# When that ends well.
cheney-lesson-you-hid = Your partner would name it! Press Enter, and try their half.

# Above every step of naming a card.
cheney-lesson-you-name = Now you come into the room, and name the card that your partner hid.

# When that ends well.
cheney-lesson-you-named = You named a card that you never saw! Press Enter to go on.

## With real cards

# The handling for the one who lays the row.
cheney-lesson-handling-performer =
    With real cards, the one who lays the row is called the performer. The one who names the card is called the partner.

    If you are the performer:
    • Agree beforehand which end of the row is the left. It is easiest if your partner will stand where you stood.
    • Send your partner out. Say: "{ cheney-say-choose }"
    • Find two cards of one suit, and count forwards from one to the other. If that is over six steps, start from the other.
    • If you need time, say: "I am looking for the one that will be hardest to guess."
    • Hand back the card that you reached, without offering a choice. Say: "{ cheney-say-keep }"
    • While they put it away, lay the row face up. The suit card goes { $place }, and the other three go in the order that
      says the steps.
    • Call your partner in, and say nothing more.

# The handling for the one who names the card, and the way out.
cheney-lesson-handling-partner =
    If you are the partner:
    • Glance at the row, and say: "{ cheney-say-colour }"
    • Name the suit card's colour, and then its suit. Go slowly, and use that time to count the steps.
    • Name the value last, and have the card shown.

    { cheney-way-out }

# The last page, above the table of six orders.
cheney-lesson-learning-the-table =
    You will both need the six orders by heart. Two things make that easy:
    • 1 and 2 begin with Low, 3 and 4 with Middle, and 5 and 6 with High.
    • For 1, 3 and 5, the other two cards go from low to high. For 2, 4 and 6, they go from high to low.

    Until you know them, use a crib, which is a printed copy of the table. To print one, choose Fitch Cheney on the home screen,
    and then Crib sheet.
