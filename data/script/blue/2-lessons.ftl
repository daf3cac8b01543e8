### The lessons, page by page. The examples' cards are chosen in core/src/tricks/blue/lesson.rs.

# In the trick's menu, and at the top of each page.
blue-lesson-title = The first lesson

## cardwit does the trick

# The first screen.
blue-show-opening =
    First I will do the trick for you, and then I will teach it to you.

    My partner is out of the room. I hand you five white cards and a blue one. Write a different number on each white card, from 1 to 100.

    Type the five numbers with spaces between them, like 42 7 88 15 60.

# The question under it.
blue-show-whites-ask = Your five numbers?

# The second screen.
blue-show-blue = Now write one more number from 1 to 100 on the blue card. I may see it, but my partner never will.

# The question under it.
blue-show-blue-ask = Your blue number?

# When $number is too large, or is 0.
blue-show-out-of-range = Please choose from 1 to 100. Change the { $number }.

# When $number is given twice.
blue-show-repeated = The numbers must all be different, and you have used { $number } twice.

# The first stage of the reveal.
blue-show-pocketed = You put the blue card in your pocket, and I gather up the white ones.

# The second stage.
blue-show-passed = My partner is handed just those five, and deals them out in a row.

# The third stage, for an even number.
blue-show-even = "Think of your blue number. I feel that it is even…"

# The third stage, for an odd number.
blue-show-odd = "Think of your blue number. I feel that it is odd…"

# The last stage. $blue is the number.
blue-show-number = "Your number is { $blue }!"

## The effect, and why it works

# Beside five white cards and the blue one.
blue-lesson-effect =
    It takes two of you, five blank white cards, a blank blue card and a pen.

    Your partner leaves the room, and you stay as the host. A volunteer writes a different number from 1 to 100 on each of the six
    cards. You read them all, and the volunteer pockets the blue one. The white cards are carried to your partner, who deals them in
    a row and names the blue number.

    The secret is that you chose the order of the white cards. It is a code.

# Beside three cards, and above the list of their six rows.
blue-lesson-three-cards =
    Start small, with three cards. They can be put in a row in six different orders. Here are all six, in a numbered list. The rows that
    start with the smallest card come first.

    If you both know the list, a row can say any number from 1 to 6.

# One entry of that list: a $row, and the $number that it says.
blue-lesson-list-entry = { $row } says { $number }

# The question under the list.
blue-lesson-three-cards-ask = What number do the three cards at the top say?

# Its answer.
blue-lesson-three-cards-why = { $row } is number { $number } in the list, so it says { $number }.

# Beside the row 9, 2, 5, and above the same list.
blue-lesson-rows-before =
    You can find a row's number without the list. Count the rows that come before it, and then add 1 for the row itself.

    This row begins with the 9. So every row that begins with a smaller card, the 2 or the 5, comes before it in the list.

# The question under it.
blue-lesson-rows-before-ask = How many rows come before this one in the list?

# Its answer.
blue-lesson-rows-before-why = Two rows start with the 2 and two with the 5, so four come before it. Add 1, and this row says 5.

# Beside 3, 7, 12, 14 and 91, with "24 rows" under each.
blue-lesson-five-cards =
    Five cards can make 120 different rows, which is plenty for numbers up to 100. That is too many to list, so you count instead.

    24 of the rows begin with the smallest card, and they come first in the list. The next 24 begin with the second smallest card, and so on.

    Suppose that a row begins with the 12. Two cards are smaller: 3 and 7.

# The question under it.
blue-lesson-five-cards-ask = How many rows begin with the 3 or the 7?

# Its answer.
blue-lesson-five-cards-why = 24 + 24 = 48 rows, and they all come before any row that begins with the 12. We call that its score: if the 12 is laid first, it scores 48.

# Beside a row, with what each place in it is worth.
blue-lesson-worths =
    So the first card of a row scores 24 for each smaller number. Those all lie to its right. The later places in the row
    work in the same way, but they score less:
    • The second card scores 6 for each smaller number to its right.
    • The third card scores 2 for each.
    • The fourth card scores 1 if the last is smaller. The last scores nothing.

    You need not know why it is 6 and 2. All that you need to remember is 24, 6, 2, 1.

## The partner's half

# Beside a row whose cards are scored one at a time. $cards is 5.
blue-lesson-scoring =
    Your partner's half is the easier, so learn it first. You have been handed these five cards. Score each in turn, from the left.

    { blue-scoring } A card with no smaller number to its right scores 0.

# The question on each $card.
blue-lesson-scoring-ask = What does the { $card } score?

# Beside that row, with all its scores.
blue-lesson-adding = Now add up the scores. The total is how many rows come before this one in the list.

# The second question on that row.
blue-lesson-add-one-ask = Last, always add 1 for the row itself. What is the blue number?

# Above every step of reading a new row.
blue-lesson-you-name = Your turn. These five cards have just been handed to you.

# When that ends well.
blue-lesson-you-named = You named a number that you never saw! Press Enter for the host's half.

## The host's half

# Beside the same white cards as before, from low to high, and the $blue number.
blue-lesson-host =
    The host works backwards, from the blue number to the row. Here are the white cards from the first example, and the blue number is { $blue }.

    Begin by holding the white cards from low to high.

    Your partner will add 1 at the end, so always take 1 away at the start. What is left is the total that your cards must score.

# The first card is chosen, with 29 to score.
blue-lesson-first-card =
    You have 29 to score. The first card scores in 24s, so see how many times 24 goes into 29.

    If it goes in once, pass over your lowest card, and lay the next. If twice, pass over your two lowest, and so on. To pass over
    a card is just to keep it in your hand.

# The second card is chosen, with 5 to score.
blue-lesson-second-card =
    The 7 scored 24 of your 29, so 5 is left to score. The second card scores in 6s, so see how many times 6 goes into 5.

    Start again from the lowest card in your hand, and pass over that many. If 6 does not go in at all, that is 0 times, and you pass over none.

# The third card is chosen, with 5 to score.
blue-lesson-third-card =
    The 3 scored nothing, so 5 is still left to score. The third card scores in 2s.

    Do the same again. See how many times 2 goes in, pass over that many of the lowest cards in your hand, and lay the next.

# The fourth card is chosen, with 1 to score.
blue-lesson-fourth-card =
    The 91 scored 4 of your 5, so 1 is left. By now it is always 1 or 0.

    If 1 is left, pass over the lower card, and lay the higher. If 0 is left, lay the lower. The card that remains goes last.

# Beside the finished row. $cards is 5.
blue-lesson-laid =
    That is the very row that you read earlier, and it says 30. Here is the host's whole rule:

    { blue-rule-for-laying }

# Above every step of laying a new row.
blue-lesson-you-send = Your turn. You are the host, and the blue number is 57.

# When that ends well.
blue-lesson-you-sent = Your partner would name it! Press Enter to go on.

## With real cards

# The host's handling.
blue-lesson-handling-host =
    To do it with real cards, as the host:
    • Send your partner out, and hand a volunteer the six cards and the pen. Say: "{ blue-say-write }"
    • Read all six, and have the blue card pocketed. Underline any 6 or 9, so that it is not read upside down.
    • Say: "{ blue-say-check }" That is your excuse to sort the white cards from low to high, and to take your time over each.
    • While you do the sums, say: "I must fix each number in my mind."
    • In a show, make a pile, and not a row that all can see. As you choose each card, put it face down on the table, on top of the one before. Then
      turn the whole pile face up, so that your first card is on top.
    • Ask the volunteer to carry the pile out to your partner, just as it is.

    { blue-spectator-errs }

# The partner's handling, and the way out.
blue-lesson-handling-partner =
    As the partner:
    • The volunteer brings you the pile. Keep it face up, and come back in. Deal the cards from the top into a row, from left to right.
    • Say: "{ blue-say-think }" Work out the scores slowly. Hard thinking looks just like mind reading.
    • Remember to add 1, and then name the number.

    { blue-way-out }

    If the sums are slow, either of you can hide a printed table in a notebook. To print it, choose The Blue Card on the home screen,
    and then Crib sheet.

    In the first drills the blue number goes up to 120, and the method is the same. A later lesson adds 121 to 125.

## A later lesson: 121 to 125

# In the trick's menu, and at the top of each page.
blue-125-title = Going up to 125

# Where the lesson is offered.
blue-125-about = The first lesson let the volunteer write numbers up to 100. With one more rule, you can let them go up to 125.

# Beside 3, 7, 12, 14 and 91, with 121 to 125 under them.
blue-125-spare-rows =
    So far you have asked for numbers up to 100. A row can say 1 to 120, so those need nothing new. This lesson adds 121 to 125.

    The blue number is never the same as a white one. So with these white cards, the blue number cannot be 3, 7, 12, 14 or 91. Those five answers are spare.

    Let the spare answers stand for 121 to 125. The lowest white number stands for 121, the next for 122, and so on, up to the highest for 125.

# Beside five white cards and a blue number over 120.
blue-125-host =
    As the host, you do nothing new unless the blue number is over 120.

    If it is, hold the white cards from low to high, and count along them. Say 121 for the lowest card, 122 for the next, and so on. Stop when you say the blue number.

    Read the number on the card where you stopped. Then lay the row in the usual way, so that it says that white number.

# Beside a row that says $white, which is one of its own cards.
blue-125-partner =
    As the partner, work out the row's number as usual. Then see whether it is on a white card. If it is not, it is the blue number.

    This row says { $white }, which is on a white card. So picture the cards from low to high, and count along them: 121, 122 and so on.
    Stop on the { $white }. The number that you say there is the blue number.

# Beside 4, 37, 66, 121 and 125, with a blue 124.
blue-125-twice =
    Once in a long while, the card that you stop on is itself over 120. Here you want to send 124, and you stop on a white card
    marked 121. But no row can say 121.

    So start again, just as if the blue number were 121. Count along the same cards, and send the card that you stop on this time.

# Beside the same cards, with 121 to 125 under them.
blue-125-twice-partner =
    So you would lay a row that says 4. Your partner scores the row, and gets 4. They picture the cards from low to high, as here.

    4 is on a white card, so they count along the cards. At the 4, they say 121.

    But 121 is on a white card too, so they count along again. At that card, they say 124. No white card has 124, so that is the blue number.

# Above every step of sending a high number.
blue-125-you-send = Your turn. You are the host, and the blue number is 122.

# When that ends well.
blue-125-you-sent = Your partner would name 122. Press Enter, and try their half.

# Above every step of reading one.
blue-125-you-name = Now you are the partner, and these five cards have been handed to you.

# When that ends well.
blue-125-you-named = Now you can say: "Write a different number on each card, from 1 to 125."
