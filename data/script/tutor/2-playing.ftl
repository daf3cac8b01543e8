### What is said before, during and after every drill.

# In the list of levels, for one that has no description of its own.
tutor-level-plain = The same drill

## On the table

# Under a spread that takes more than one row.
tutor-spread-overlaps = Each row's last four cards are shown again at the start of the next.

# Over the cards that the spectator on the left has taken.
tutor-on-your-left = on your left

# Over the cards that the spectator on the right has taken.
tutor-on-your-right = on your right

# Under a list that is too long for the screen. $above and $below rows are out of sight.
tutor-list-goes-on =
    { $below ->
        [0] ↑ { $above } more above
       *[other] ↓ { $below } more below
    }

## A trick's page: what each row is

# A lesson. $about says what it teaches.
tutor-about-a-lesson =
    { $about }

    This is a lesson. Press Enter to take it.

# The crib sheet.
tutor-about-the-crib = A crib is a printed table to look things up in. This one has all that your partner needs.

# A duet.
tutor-about-a-duet =
    Practise the whole trick with your partner, at one keyboard. cardwit plays the spectator, and if the trick fails,
    it says whose mistake it was.

# Performing with cardwit.
tutor-about-performing =
    Perform with cardwit as your partner, on a screen that your audience may see. You do the secret half. Then a
    spectator types what they see, and cardwit names what is hidden.

# The picture of the memorized deck.
tutor-about-your-deck = See how well you know each card, write your own pictures, and practise the weakest cards.

# Sticking points.
tutor-about-sticking-points = The cards that you keep missing or mixing up, side by side, with help to picture them.

# The list of stacks.
tutor-about-stacks = A stack is an order for the whole deck. Choose which one to learn, or add your own.

# More about it.
tutor-about-more = Why the trick works, other ways to perform it, and who invented it.

## The page before a drill

# Beside each level. $time is that level's target time.
tutor-start-target = aim for { $time }

# When the drill has been asked for step by step.
tutor-start-step-by-step = You will be asked one step at a time, with no clock.

# When the drill was named on the command line, and needs a lesson that has not been taken.
tutor-start-lesson-first = Press Tab to take "{ $title }" first.

# For someone who has not yet shown that they know the method.
tutor-start-try-step-by-step = New to this, or stuck? Press g, and be taught it one step at a time.

# When one kind of deal has been chosen. $skill names it.
tutor-start-focus = Only this: { $skill }. These rounds set no records.

# When the drill was started with --seed.
tutor-start-seed = { $seed }, which gives the same rounds every time.

# Above the list of kinds of deal.
tutor-start-choose-focus = Would you like to practise just one kind of deal?

# The first choice in that list.
tutor-start-no-focus = no, give me every kind

# When the chosen stack will not do for this drill. $reason says why.
tutor-start-unfit = Choose another stack first: { $reason }.

# The voice, when it is hands-free.
tutor-voice-hands-free =
    Hands-free. You listen, answer aloud, and press a key or a pedal to say whether you were right. It sets no records.

# The voice, when it is off and this drill is all heard in a real performance.
tutor-voice-off-but-useful = Off. Press v to hear the cards read out, as you will at the show.

# The voice, when it is off.
tutor-voice-off = Off.

# The voice, when it is off and the drill cannot be done by ear.
tutor-voice-needs-eyes = Off. This drill needs your eyes.

# The voice, when it is on but this drill has nothing to say.
tutor-voice-on-but-silent = On, though nothing in this drill is heard.

# The voice, when it is on.
tutor-voice-on = On. What a spectator would say is spoken, and not shown.

## During a round

# Before cards that are shown for only $seconds.
tutor-get-ready = Get ready. You will see the cards for { $seconds } seconds.

# When x is typed at a level where the spectators are always right.
tutor-no-mistakes-here = The spectators make no mistakes at this level, so the answer is never x.

# At the end of a hint: a question on the way to the answer, which is not the one to type.
tutor-hint-question = Ask yourself: "{ $question }"

# Over a line to say while the spectators are busy.
tutor-patter = Say this aloud. The trick goes on when the bar runs out.

# When the cards are turned over and something had been typed.
tutor-wiped = The cards have been turned over, so type your answer again from memory.

# At the foot of the first round that counts for the test.
tutor-in-the-test = This is the test, so a hint counts as a miss.

# While paused.
tutor-paused = The clock has stopped. Press Enter to carry on, or s to stop this drill.

# When the round has paused itself.
tutor-paused-by-itself = You seemed to be away, so the clock has stopped. That time will not be counted.

# While paused in a round that counts for the test.
tutor-paused-in-the-test = This round is part of the test. If you leave it unanswered, it counts as a miss.

## Hands-free

# While paused.
tutor-hands-free-paused = The clock has stopped.

# When real cards have been called for.
tutor-hands-free-pull = Take those cards from your deck. Go on when you have them.

# While the question waits.
tutor-hands-free-answer = Say your answer aloud, and then go on.

# Under the answer, where there are others. $answers lists them.
tutor-hands-free-also-right = These are right too: { $answers }.

## After a miss. The right answer follows each of the first six.

# The round was hands-free.
tutor-answered-aloud = You answered aloud.

# Tab was pressed.
tutor-gave-up = You asked for the answer.

# The deadline passed.
tutor-out-of-time = The time ran out.

# The drill was stopped in the middle of a round.
tutor-left = You stopped before answering.

# An imported round has no answer.
tutor-no-answer = No answer was given.

# The round was taken step by step.
tutor-was-step-by-step = You took this one step by step.

# The values were right and a suit was not. $held are the right cards, and $named the wrong ones.
tutor-wrong-suit = You had the values right, but not the suits. It is { $held }, and you said { $named }.

# x was typed, but the spectators were right.
tutor-false-alarm = You typed x, for a spectator's mistake, but this time they made none.

# The spectators were wrong, and it went unnoticed.
tutor-missed-their-mistake = This time a spectator made a mistake. When what they say cannot be true, type x.

## The summary after a drill

# Beside a step-by-step round that ended well, after a step had been put right.
tutor-row-put-right = with a little help

# Beside a round in which a hint was taken.
tutor-row-hinted = with a hint

# Beside a round that was paused.
tutor-row-paused = with a pause

# The headline, when a round was missed.
tutor-score = { $right } of { $count } right

# The headline, when none was.
tutor-score-perfect = ★ { $right } of { $count } right ★

# Under it, where there is no target time. $usual is the middle one of the times of the right answers.
tutor-usual-time = A right answer took you about { $usual }.

# The same, when that is within the target time.
tutor-usual-time-on-target = A right answer took you about { $usual }, within the target time of { $target }.

# The same, when it is over the target time.
tutor-usual-time-over-target = A right answer took you about { $usual }. The target time is { $target }.

# After step-by-step rounds that went well enough for the help to end.
tutor-summary-has-the-method = You have the method now. When this comes up again, you will get less help.

# After other step-by-step rounds.
tutor-summary-more-steps = Each round like these makes the method easier to remember.

# When the quickest right answer at this level has been beaten.
tutor-record-single = ★ New record: your quickest answer took { $new }. Your best was { $old }.

# When the best average of $count rounds in a row has been beaten.
tutor-record-average = ★ New record: you averaged { $new } over { $count } rounds. Your best was { $old }.

# When d is pressed on a round.
tutor-discard-ask = Were you disturbed? Discard round { $number } for good?

# Once it is discarded.
tutor-discarded = One round has been discarded.

# The same, for a round of the test.
tutor-discarded-but-tested = That round has left your records, but it stays in your test.

# When a session of so many seconds ends before any answer.
tutor-no-round-in-time = The time ran out in the first round. Next time, choose a longer session.

## A duet: two people practise a trick together

# Before the first half.
tutor-duet-first-half = { $player } lays the row. { $other }, look away.

# Before the second half.
tutor-duet-second-half = Hand the keyboard to { $player }.

# Both halves were right.
tutor-duet-worked = The trick worked.

# The row was laid wrongly, but the right thing was named.
tutor-duet-worked-by-luck = The trick worked, by luck.

# The wrong thing was named. $secret is the right one.
tutor-duet-failed-it-was = The trick would have failed: it was { $secret }.

# The row was laid so that nothing could be named.
tutor-duet-failed = The trick would have failed.

# Under one of those four, when both halves were right.
tutor-duet-no-mistake = Nobody made a mistake.

# When only the second half was wrong. $layer laid the row, and $reader read it.
tutor-duet-readers-mistake = { $reader } misread the row. { $layer } laid it rightly.

# When the first half was given up.
tutor-duet-no-row = { $layer } laid no row, so { $reader } had none to read.

# When only the first half was wrong.
tutor-duet-layers-mistake = { $layer } laid the row wrongly. { $reader } was right about the row as it lay.

# When both halves were wrong.
tutor-duet-two-mistakes = You each made a mistake.

# The headline at the end.
tutor-duet-score = The trick worked in { $worked } of { $count }

# Under it. $counts gives each name with a number.
tutor-duet-mistakes = Mistakes: { $counts }

# Under that, since the two change places.
tutor-duet-next = Next, { $layer } lays and { $reader } reads.

## Worksheets

# At the top, where a round has cards to remember.
tutor-worksheet-cover-the-cards = Cover each line of cards once you have read it.

# At the top of a step-by-step worksheet.
tutor-worksheet-cover-the-steps = Cover the page, and move the cover down a line at a time.

# In place of the picture of two spectators taking their cards.
tutor-worksheet-sharing = The spectator on your left takes { $left } cards, and the one on your right { $right }.
