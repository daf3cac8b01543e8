### What the trick is, and the sentences that its lessons, drills and cards share.
###
### Throughout this folder, $red and $black are "red" and "black", unless the performer has chosen to swap "odd" for "even" or
### "prime" for "non-prime". $r and $b are their first letters, and $colour is either one. So never write "a" before them.
### $pattern is five such letters, $reds is a number of red cards, and $direction is "low to high" or "high to low".

# Wherever the trick is offered: what the audience sees.
poker-effect = A spectator swaps one card of a poker hand, and reads the five to your partner over the phone. Your partner names the new card.

## Low and high

# Wherever cards are sorted or compared. $suits are the four symbols, lowest first.
poker-card-order = Low to high goes by suit first ({ $suits }), and then from ace to king.

# One value of $direction.
poker-low-to-high = low to high

# The other.
poker-high-to-low = high to low

# After two cards of different suits have been compared.
poker-lower-by-suit = { $lower } is lower than { $higher }, because { $lower_suit } come before { $higher_suit }.

# After two cards of one suit have been compared.
poker-lower-by-value = { $lower } is lower than { $higher }: their suits match, so the values decide.

# The answer to a question, where it is yes. $reason is a whole sentence.
poker-yes = The answer is yes. { $reason }

# The answer to a question, where it is no. $reason is a whole sentence.
poker-no = The answer is no. { $reason }

## The table of patterns

# What each pattern is listed under.
poker-table-count = { $reds } { $red }

# One entry of the table. Two of these must fit across the screen.
poker-table-entry = { poker-table-count }: { $pattern }, { $direction }

# Above the cards that have not been laid yet.
poker-your-hand = your hand

# Above the five places.
poker-the-row = the row

## Only for those who have changed a convention

# If odd is swapped for even.
poker-odd-cards = The odd cards are A 3 5 7 9 J K, and the rest are even.

# If primes are swapped for the rest.
poker-prime-cards = The prime cards are 2 3 5 7 J K, and the rest are non-prime.

# For the performer, if the row is laid in another order. $order is five numbers.
poker-reorder = Number that row's cards from 1 to 5, and lay them in the order { $order }.

# For the partner, who must undo that before checking the row or using Mirror.
poker-move-back = First undo your agreed order, by taking the cards in the order { $order }.

# In Settings, under a row that follows the conventions.
poker-settings-preview = This is how you would lay these five cards.
