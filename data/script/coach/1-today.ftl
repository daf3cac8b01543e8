### The coach: the first screen, Home, and today's practice.

## The first launch

# The first thing that a newcomer reads.
coach-welcome = In ten minutes you will have a card trick to show.
# The first choice beneath it, which starts the first lesson.
coach-welcome-try = Try it on me first
# The second choice, for someone who needs no lesson.
coach-welcome-know = I know a trick already

# Asked of someone who knows a trick for two. $trick is its name.
coach-known-which-half = { $trick } takes two people. Which half do you do?
# Asked where the trick can be done in several ways. $trick is its name.
coach-known-which-version = How do you do { $trick }?
# Asked of someone who chose the memorized deck.
coach-known-which-stack = A stack is a deck in an order that you learn by heart. Which stack is yours?
# The last answer to that, after the stacks that cardwit has.
coach-known-other-stack = Another one, which I will type in
# The last question, for the memorized deck. $stack is its name.
coach-known-stack-by-heart = Do you know { $stack } by heart?
# The last question, for any other trick. $trick is its name.
coach-known-without-help = Can you do { $trick } without help?
# The first answer.
coach-known-yes = Yes. Test me, and skip the teaching.
# The second answer.
coach-known-no = Not well yet. Teach me from the start.
# Beneath those two answers.
coach-known-no-harm = If the test goes badly, your practice will go back to teaching you.

## Home: what is said of the chosen row

# For a newcomer, in place of today's practice.
coach-home-first-trick = See a trick, and learn to do it. It takes ten minutes, and you can show it tonight.
# For today's practice, while the history is being read.
coach-home-today = A few minutes that are planned for you each day.
# For the tricks that are folded away.
coach-home-other-tricks = Press Enter to see the tricks that are not in your act.
# For the dress rehearsal, in the last week.
coach-home-dress = Your whole act, once through, as in the show. Afterwards you hear how it went.
# Beneath the tricks, in the last week.
coach-home-do-a-dress = It is time for dress rehearsals. One a day is plenty.
# For the cue card, in the last week.
coach-home-cue-card = All that you need for the show, to print for your pocket.
# For the act.
coach-home-act = The tricks that you mean to perform, and the date of the show. Each day's practice works towards it.
# For Progress.
coach-home-progress = Where you stand, how far you have come, and every round that you have played.
# For profiles.
coach-home-profiles = Someone else who practises on this computer gets a history of their own, and the two of you can practise together.
# For settings.
coach-home-settings = What you have agreed with your partner, your own cards, your minutes a day, and the display.

## Today: the headline

# Before anything has been played. $time is such as "10 min".
coach-today-not-begun = About { $time }. Press Enter to begin.
# Part of the way through. $done of the $drills drills are finished, and $time is left.
coach-today-under-way = { $done } of { $drills } done · about { $time } left
# At the end. $right of the day's $rounds rounds were right.
coach-today-done = ★ Done for today: { $right } of { $rounds } right
# When the plan is empty.
coach-today-nothing = ★ Nothing more is needed today
# Beneath the finished list. $drill is what more practice would be.
coach-today-extra = That is enough for one day. If you would like more, press m for { $drill }.
# Beneath that, in the last week.
coach-today-do-a-dress = It is time for dress rehearsals. Press Enter, and you will see them in the menu.
# Above a drill of a trick that has not been begun. $trick is its name.
coach-today-lesson = { $trick } is new to you. Press Enter for its lesson, and the practice comes afterwards.

# Beneath the first drill that is played against the clock.
coach-today-first-clock = You will see a clock, and a time to aim for. Do not hurry: at first, only being right counts.
# At the end of a finished row, in which $right of $rounds rounds were right.
coach-today-row-done = { $right ->
        [0] done, none right
       *[other] ✓ { $right } of { $rounds } right
    }

## Today: the word at the head of each row

# Whole tricks that count towards Ready.
coach-label-test = Test
# Before a test after a long break, and on the day of the show.
coach-label-warm-up = Warm-up
# A part or some cards that have never been played.
coach-label-new = New
# Cards that are due to be asked again.
coach-label-review = Review
# Whatever lies behind recent misses.
coach-label-mend = Weak spot
# The whole trick, a step at a time, when it keeps going wrong.
coach-label-step-by-step = Step by step
# The slowest part.
coach-label-speed = Speed
# Any other part.
coach-label-practice = Practice
# The whole trick, when it is no test.
coach-label-whole-trick = Whole trick
# Something that was played without being in the plan.
coach-label-own-choice = Also played

## Today: why the chosen drill is in the plan

# The whole trick has never been played.
coach-why-first-time = This is your first go at the whole trick.
# A part has never been played.
coach-why-new-part = This part of the trick is new to you.
# The whole trick, step by step again.
coach-why-steps-in-sight = The whole trick will come more easily with its steps in front of you.
# The whole trick, below the level of the test.
coach-why-climbing = When you get a few of these right, you move up a level, and the screen gives you a little less help.
# A part that is at a lower level than the whole trick.
coach-why-part-behind = Practising this part by itself makes the whole trick easier.
# A part that fills spare time.
coach-why-waited-longest = There is time to spare, so here is more practice at one part of the trick.
# A part lies behind $times recent misses of the whole trick.
coach-why-missed = This part went wrong in { $times ->
        [one] one
       *[other] { $times }
    } of your recent whole tricks.
# Misses are many, and no one part is to blame.
coach-why-keeps-missing = Going step by step will show where the misses come from.
# The whole trick is slow.
coach-why-slowest = This is the part of the trick that takes you longest.
# One kind of deal was missed. $skill names it.
coach-why-weak-skill = You lately missed a question of this sort: { $skill }.
# The day's test.
coach-why-test = A show gives you no warm-up, so the test comes first. The test tells us whether you are Ready.
# The test, for a trick that is Ready.
coach-why-upkeep = You are Ready, and a few rounds a day keep you so.
# The test, for a trick that is Ready but was lately missed.
coach-why-shaky = You are Ready. After a miss or two, a longer test makes sure of it.
# Real cards, while Ready waits only for $wanted more right rounds with them.
coach-why-real-cards-for-ready = Get out a deck. To be Ready, you need { $wanted ->
        [one] one more right round
       *[other] { $wanted } more right rounds
    } with real cards.
# Real cards, at any other time.
coach-why-real-cards = Get out a deck, because the show is played with real cards.
# The whole trick again, when the day's test is over.
coach-why-after-the-test = Today's test is over, so a miss here costs you nothing.
# The first day back after more than two weeks.
coach-why-back-after-a-break = You have been away, so you get a warm-up before the test.
# Practice that is answered aloud.
coach-why-hands-free = This is good practice, though only typed answers count towards Ready.
# There are $new new cards of a stack, and none to review.
coach-why-new-cards = You have { $new ->
        [one] one new card
       *[other] { $new } new cards
    } to learn.
# There are $due cards to review.
coach-why-reviews = It is time to go over { $due ->
        [one] one card
       *[other] { $due } cards
    }, so that what you learn will stick.
# There are $due cards to review, and $new new ones.
coach-why-reviews-and-new-cards = { coach-why-reviews } Then you learn { $new ->
        [one] a new one
       *[other] { $new } new ones
    }.
# More cards are due than there is time for. $due is how many.
coach-why-backlog = { $due } cards are waiting to be gone over. You get those that you are likeliest to forget, and the rest can wait.
# The stack is said to be known, and $left cards have yet to be asked.
coach-why-proving = To check that you know your stack, each card is asked once. That leaves { $left } to go.
# Some cards were missed on two days running. $cards names them.
coach-why-stuck = You keep missing { $cards }. A picture in your mind will help more than asking again.
# A drill that uses the stack.
coach-why-put-to-use = This puts the cards that you know to use.
# The last days rehearse an easier version. $version describes it.
coach-why-easier = This is the easier version for your show, with { $version }.
# The day of the show.
coach-why-show-day = The show is today, so just warm up, and stop when one goes right.
# A drill that was played without being in the plan.
coach-why-own-choice = You played this earlier today, and it counts towards today's minutes.

## A drill's start page

# How the deals are chosen in most drills.
coach-how-deals-lean = At levels 1 to 3, you get more of the deals that you lately missed or took slowly.
# How they are chosen in a stack's drills.
coach-how-cards-come = At levels 1 to 3, the cards that you might soon forget come first, and then new ones. A missed card comes back soon.

## Levels

# The level has gone up to $level, on $right right of the last $of rounds.
coach-level-risen = You have moved up to level { $level }, with { $right } of { $of } right.
# The level has gone down to $level, after $misses misses.
coach-level-fallen = You are back at level { $level } for now, after { $misses } misses.
# At a new $level, which $right right from the start would pass.
coach-level-needs-a-start = Level { $level }. Get your first { $right } right, with no hints, to move up.
# At a $level that takes $right right of $of.
coach-level-needs = Level { $level }. Get { $right } of { $of } right to move up.
# A stack's drills wait at level 3.
coach-level-awaits-every-card = Level 3. Level 4 comes once you have remembered every card.
# At level 4.
coach-level-awaits-ready = Level 4, as in the show. Level 5 comes once you are Ready.
# At level 5.
coach-level-at-the-top = Level 5, the hardest there is.
