### What the trick is.

# Wherever the trick is offered: what the audience sees.
cheney-effect = A spectator picks any five cards. You hide one and show the other four, and your partner names the hidden card.

## Words that the lesson, the drills and the crib all use

# The lowest of the three cards that say the steps. The three names must start with different letters.
cheney-low = Low

# The middle one of them.
cheney-middle = Middle

# The highest of them.
cheney-high = High

# How to rank them, for partners who compare values first. $ace is "low" or "high", and $suits lists the suits.
cheney-rank-by-value =
    Low, Middle and High go by value, with the ace { $ace ->
        [high] highest
       *[low] lowest
    }. If two values are equal, the suit decides. From low to high, the suits are { $suits }.

# The same, for partners who compare suits first.
cheney-rank-by-suit =
    Low, Middle and High go by suit. From low to high, that is { $suits }. Within one suit, go by value, with the ace { $ace ->
        [high] highest
       *[low] lowest
    }.

# The table of six orders, with its title. $table is made of the entries below.
cheney-table =
    The six orders, and how many steps each one says:

    { $table }

# One entry of that table. $order is three names, such as "Middle Low High".
cheney-table-entry = { $steps } = { $order }

## Written on the card table

# Under the card that gives the suit. It takes two lines, so that the clock fits beside the row.
cheney-caption-suit-card =
    suit

    card

# Under the hidden card.
cheney-caption-hidden = hidden

# Under the learner's card, while cardwit does the trick.
cheney-caption-yours = yours

# Under the card from which steps are counted.
cheney-caption-start = start

# Above the hidden card, while the row is being made.
cheney-title-hidden = Hidden

# Above the card that gives the suit.
cheney-title-suit-card = Suit card

# Above the cards that will say the steps.
cheney-title-other-three = The other three

# In Settings, under a row that is laid by the conventions chosen there. $hidden is its hidden card.
cheney-preview = This is the row that you would lay to hide the { $hidden }.
