### What is said in every lesson and step-by-step round.

## The opening of a lesson, in which cardwit does the trick

# When Enter is pressed with nothing typed.
tutor-type-first = Type your answer, and then press Enter.

# Under the reveal, while more is to come.
tutor-wait-for-it = Wait for it…

# Under the end of the reveal.
tutor-offer-the-secret = Would you like to know how? Press Enter.

## The pages of a lesson

# In the corner of each page.
tutor-place-page = page { $number } of { $count }

# After a wrong answer to any step. The right answer follows, with its reason.
tutor-you-said = You said { $typed }.

# Under that correction.
tutor-read-on = When you have read that, press Enter to go on.

# At the foot of a lesson's last page.
tutor-lesson-over = ★ That is the end of the lesson. Well done! Press Enter.

# When a performance in a lesson ends on a wrong answer.
tutor-performance-missed = Nearly everyone misses at first. Press r to try it again, or Enter to go on.

## What is wanted, when an answer is empty or cannot be read

# A step that takes one number.
tutor-wants-number = Type a number, and then press Enter.

# A step that takes $count numbers.
tutor-wants-numbers = Type { $count } numbers with spaces between them, and then press Enter.

# A step that takes $count values of cards, without their suits.
tutor-wants-values =
    { $count ->
        [one] Type the card's value. Use a, j, q or k for an ace, jack, queen or king.
       *[other] Type { $count } values with spaces between them. Use a, j, q or k for an ace, jack, queen or king.
    }

# A step that takes $count whole cards.
tutor-wants-cards =
    { $count ->
        [one] Type one card: its value and then its suit's first letter, so qs is Q♠.
       *[other] Type { $count } cards with spaces between them. Each is a value and a suit's first letter, so qs is Q♠.
    }

# A step that takes one of a few words. $others lists all but the $last.
tutor-wants-word = Type { $others } or { $last }, and then press Enter.

# A step that takes $count letters. $letters lists those that may be used.
tutor-wants-letters = Type { $count } letters, choosing from { $letters }.

# A step that takes one card of those on the table, of which there are $count.
tutor-wants-place = Type the card, so that qs is Q♠, or type its place from 1 to { $count }.

## A later lesson, offered before the drill that needs it

# The headline of the offer.
tutor-lesson-first = First, a lesson: { $title }

# Under it. $about says what the lesson teaches.
tutor-lesson-first-why =
    { $about }

    The next drill needs this, so press Enter to take the lesson now.

    If you know it already, press s to skip it. It stays on the trick's page for whenever you want it.

# The headline once the lesson is over.
tutor-lesson-taken = ★ That is the lesson done

# Under it. $task says what the drill asks.
tutor-lesson-taken-next =
    Now for the drill. { $task }

    Press Enter when you are ready.

## Step-by-step rounds

# In the corner, while cardwit works through a round itself.
tutor-place-example = a worked example

# In the corner, while every step is asked.
tutor-place-step = step { $number } of { $count }

# In the corner, while only the steps that went wrong lately are asked.
tutor-place-weak-steps = only the harder steps

# In the corner, while only the final answer is asked.
tutor-place-alone = on your own

# In the corner. $place is one of the three messages above.
tutor-place-round = round { $number } of { $count } · { $place }

# Above a worked example.
tutor-example-opening = Watch me do one first. Press Enter for each step.

# At the end of a worked example.
tutor-example-over = That is the whole method. Press Enter, and try one yourself.

# At the end of a round in which every answer was right.
tutor-round-right = ★ That is right. Press Enter to go on.

# At the end of a round that ended well, after a step had been put right.
tutor-round-ended-well = ★ You got there. Press Enter to go on.

# At the end of a round whose last answer was wrong.
tutor-round-missed = Never mind. It takes a few goes. Press Enter to go on.

# At the end of the first whole trick that someone has ever brought off in this version.
tutor-first-whole-trick = ★ That was the whole trick, from start to finish, and you brought it off!

## Going through a missed round again

# In the corner. $place says which step this is.
tutor-place-after-a-miss = the same cards again · { $place }

# At the end, when a step went wrong. $step is that step's name.
tutor-miss-traced = Now we know which step to practise: { $step }.

# At the end, when none did.
tutor-miss-not-repeated = ★ Every step was right this time, so you do know the method.

## The lessons on paper

# At the top of the page.
tutor-paper-opening =
    { $effect }

    Credit: { $credit }.

    A line that starts with ? is a question for you, and the line under it is the answer. So cover the page, and move
    the cover down a line at a time. Where it says to type an answer, say it aloud.

# Above each page of a lesson.
tutor-paper-page = Page { $number }.
