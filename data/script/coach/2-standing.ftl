### The coach: where a trick stands, what to do about it, and advice for the show.
### Home, Today, Progress and the report all use these same words.

## Where you are

# Nothing of the trick has been played.
coach-word-not-begun = not begun
# Before the test begins.
coach-word-learning = learning
# A partner whose test has not begun. Nothing else is known of them.
coach-word-untested = not tested yet
# The test has begun.
coach-word-practising = practising
# Good enough to perform, but not yet Ready.
coach-word-nearly-there = nearly there
# Not yet Ready, but the show is near and the advice is to perform it.
coach-word-good-enough = good enough
# The test has been passed.
coach-word-ready = Ready

## The plain count

# Nothing has been played.
coach-count-not-begun = You have not tried it yet.
# The whole trick has been played only step by step, or not at all.
coach-count-only-with-help = So far you have been learning the steps.
# The trick is said to be known, or its test is about to begin.
coach-count-untested = You have not been tested yet.
# Every card of a stack has been remembered, and its test is about to begin.
coach-count-every-card = You know every card. The test is next.
# The first day with a stack.
coach-count-no-cards-yet = You have begun to learn your stack.
# $known of the stack's $cards cards have been remembered both ways.
coach-count-cards = You know { $known } of your { $cards } cards.
# $right of the last $total whole tricks were right.
coach-count = { $total ->
        [one] { $right ->
            [0] Your first try was a miss.
           *[other] Your first try was right.
        }
       *[other] Right { $right ->
            [one] once
           *[other] { $right } times
        } in your last { $total }.
    }
# The same, when some whole tricks had a hint.
coach-count-without-hints = { coach-count } That leaves out those with a hint.
# $right of the last $total rounds of the test were right.
coach-count-tests = { $total ->
        [one] { $right ->
            [0] Your first test was a miss.
           *[other] Your first test was right.
        }
       *[other] Right in { $right } of your last { $total } tests.
    }

## The one thing to do today

# $part is a part that has never been played.
coach-do-new-part = Today: a new part of the trick, "{ $part }".
# The whole trick, $rounds times, below the level of the test.
coach-do-whole-trick = Today: the whole trick, { $rounds ->
        [one] once
        [2] twice
       *[other] { $rounds } times
    }.
# Only parts are left, and $part is the first.
coach-do-part = Today: one part of the trick, "{ $part }".
# $part lies behind $times recent misses.
coach-do-mend =
    Today: practise "{ $part }". That part of the trick went wrong { $times ->
        [one] once
        [2] twice
       *[other] { $times } times
    } lately.
# $part is the slowest part.
coach-do-speed = Today: "{ $part }", your slowest part.
# The test, of $rounds rounds.
coach-do-test = Today: do it { $rounds ->
        [one] once
        [2] twice
       *[other] { $rounds } times
    }, as a test.
# Real cards are in the plan.
coach-do-real-cards = Today: the whole trick with real cards.
# The trick is Ready, and gets $rounds rounds.
coach-do-upkeep = Today: { $rounds ->
        [one] one whole trick
       *[other] { $rounds } whole tricks
    }, to keep it fresh.
# There are $new new cards of a stack.
coach-do-new-cards = Today: { $new ->
        [one] one new card
       *[other] { $new } new cards
    }.
# A stack's cards are only to be reviewed.
coach-do-review = Today: go over the cards that you have met.
# A stack is said to be known.
coach-do-prove = Today: show that you know each card.
# A stack's test, of $rounds cards.
coach-do-test-of-cards = Today: a test of { $rounds ->
        [one] one card
       *[other] { $rounds } cards
    }, picked at random.
# Some cards were missed on two days running. $cards names them.
coach-do-stuck = Today: make up a picture for { $cards }.
# This trick's practice is over for the day.
coach-do-done = Nothing more today.
# The day has no room for this trick.
coach-do-rests = There is no time for it today.
# After any of those, for a trick that is nearly there. With no miss, Ready could come in $wanted rounds.
coach-ready-wants-tests = To be Ready, you need at least { $wanted } more right in the test.
# The same, when Ready waits only for $wanted right rounds with real cards.
coach-ready-wants-real-cards = To be Ready, you need only { $wanted } more right with real cards.
# Ends a list of three $cards, when there are $more.
coach-cards-and-more = { $cards } and { $more } more

## Advice, which takes the place of the thing to do

# One whole trick in six is missed. $version describes the easier version.
coach-advice-easier-for-misses = It goes wrong too often for a show. Try it with { $version }.
# The same, when there is no easier version.
coach-advice-study-the-misses = It goes wrong too often for a show. { coach-advice-go-through-the-steps }
# The same, after a line that says how it has lately gone.
coach-advice-go-through-the-steps = After each miss, go through the steps to find the one that went wrong.
# After praise, when earlier misses are still too many. $version describes the easier version.
coach-advice-easier-for-earlier-misses = You missed a lot before that, so it is still safer with { $version }.
# After praise, when the show is near. $version describes the easier version.
coach-advice-may-yet-do = It may yet be good enough. If not, you can do it with { $version }.
# After the reason why it is no longer good enough. $version describes the easier version.
coach-advice-easier-is-safer = It would be safer with { $version }.
# Rounds take about twice the target time.
coach-advice-own-pace = You take about twice our target time, which is too long to earn Ready. If that pace suits your show, make it your target.
# The show is a week off, or too near for the trick. $version describes the easier version.
coach-advice-easier-for-the-show = There may not be time to make it reliable. Try it with { $version }.
# From a week before the show, for a trick that is nearly there or Ready.
coach-verdict-perform = It is good enough for the show: perform it.
# The last two days, for a trick that is not. $version describes the easier version.
coach-verdict-easier = For this show, use the easier version, with { $version }.
# The last two days, when no version would be safe.
coach-verdict-leave-out = No version of it is safe yet. Leave it out of this show, and keep it for the next.
# Before a $warning from above, when the last $in_a_row whole tricks were right.
coach-trend-rising = You got your last { $in_a_row } right. { $warning }
# Before a $warning, when good form was ended by $misses misses in $total whole tricks.
coach-trend-fallen = It was going well, but then you missed { $misses } in { $total }. { $warning }
# Before a $warning, when good form is too old to trust.
coach-trend-lapsed = It was going well, but your last test was over two weeks ago. { $warning }

## Minutes a day, once there is a date

# The act needs $needed minutes a day, and gets only $given.
coach-minutes-too-few = To be ready for the show, your act needs about { $needed } minutes a day. It now gets { $given }.
# The act needs $needed minutes a day, and gets $given.
coach-minutes-enough = Your act needs about { $needed } { $needed ->
        [one] minute
       *[other] minutes
    } a day. Your daily practice is set to { $given }, so that will do.
# The minutes are enough, but the days or the misses tell against these $tricks.
coach-minutes-not-the-trouble = Your act gets enough minutes a day. Even so, there may be too few days for: { $tricks }.

## The choices that advice leads to

# On Home and Today, after any advice that one key can take.
coach-choices-key = Press the A key for advice.
# The same, when Today has no room for the advice itself. It is about one $trick.
coach-choices-key-about-one = Press the A key for advice about { $trick }.
# The same, when it is about $count tricks.
coach-choices-key-about-several = Press the A key for advice about { $count } of your tricks.
# Above the choices.
coach-choices-question = What would you like to do?
# A choice: $minutes a day.
coach-choice-minutes = Practise for { $minutes } minutes a day
# What that will do.
coach-choice-minutes-effect = Each day's practice gets longer, starting today. You can change it back in Settings.
# A choice: a smaller act.
coach-choice-smaller-act = Make my act smaller
# What that will do.
coach-choice-smaller-act-effect = You will see your act, where you can drop a trick, choose an easier version or move the date. One or two tricks done well are plenty for a show.
# A choice: an easier version of $trick.
coach-choice-easier = Change { $trick } to its easier version
# What that will do. $version describes it.
coach-choice-easier-effect = You will practise, rehearse and perform it with { $version }. Your settings stay as they are, and all that you have earned in the full version is kept. To change back, choose the trick in Your act.
# A choice: no $trick in this show.
coach-choice-leave-out = Take { $trick } out of my act
# A choice: slower target times.
coach-choice-own-pace = Make my own pace the target
# What that will do. $percent is the new share of our thinking time.
coach-choice-own-pace-effect = Every drill will allow you { $percent }% of our usual thinking time. You can change it back in Settings.
# The last choice.
coach-choice-nothing = Carry on as I am
# What that will do.
coach-choice-nothing-effect = Nothing changes. Your practice will make the best of the time that it has.

## A partner who practises on this computer

# $name's half of $trick stands at $word, such as "nearly there".
coach-partner-standing = { $name }'s half of { $trick }: { $word }.
# Both halves of $trick are good enough to put together.
coach-partner-duet = You can both do your halves. Press u to try { $trick } together.
# $name's history is damaged or locked.
coach-partner-unreadable = { $name }'s history cannot be read just now.

## One key deeper: the level, the points and the dates

# The whole trick is at $level. $points is one of the lines that follow.
coach-details = Level { $level } · { $points }
# The test has not begun.
coach-points-none-yet = points begin at level 4
# There are $points of the $needed.
coach-points = { $points } of { $needed } points
# The same, after more than two weeks with no test: $points of $needed.
coach-points-after-a-break = { $points } of { $needed } points, after a break
# The points are there, but $wanted right rounds with real cards are not.
coach-points-real-cards = needs { $wanted } with a real deck
# Many $cards of a stack have yet to be remembered.
coach-points-cards-to-learn = { $cards } cards still to learn
# Only these $cards have yet to be remembered.
coach-points-waits-for = waits for { $cards }
# These $cards were missed on two days running.
coach-points-stuck = stuck on { $cards }
# Ready, with $points points.
coach-points-ready = Ready: { $points } points
# Ready, with few $points.
coach-points-shaky = Ready, a little shaky: { $points } points

# In the first days.
coach-outlook-too-early = It is too early to tell when you will be Ready.
# Ready is expected from the day $early to the day $late.
coach-outlook-between = You should be Ready between { $early } and { $late }.
# Ready is expected on one $day.
coach-outlook-one-day = You should be Ready on about { $day }.
# Ready is not expected within 45 days, or not surely.
coach-outlook-no-date = No date for Ready is in sight yet.
# The trick is Ready.
coach-outlook-ready = You stay Ready for as long as you have any points.

## Changes

# Beside another stack. $kept of the $known questions that have been asked have the same answer in it.
coach-cost-of-stack = You have practised { $known } questions about your stack, and { $kept } of them have the same answer in this one. Its test would start afresh.
# Once, after an upgrade that changes who is Ready.
coach-upgrade-points = Ready now goes by points, so that one miss cannot end it: one point for a right test round, and 15 off for a miss.
# After that, for each $role that has changed. $points is where it stands now.
coach-upgrade-role = { $role } has changed ({ $points }).
# Once, after an upgrade, for someone who is learning a stack. $due cards are due.
coach-upgrade-reviews = Reviews now count only what you really remember, and not a card that was just shown. So your due dates may have moved: { $due } due today.
