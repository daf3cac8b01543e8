### The dress rehearsal, the cue card and the show.

## The dress rehearsal

# Before the first trick, under the running order.
act-dress-how = Stand up, and say your lines aloud. There are no hints and no second tries, and a trick may have a time limit. A spectator may make a mistake. You hear how it went at the end.
# Before the next trick, when the last was not answered in time.
act-dress-out-of-time = The time ran out on that one. Carry on, as you would in the show.
# In the last two days, when $trick is advised in its easier $version, and the act has the full one.
act-dress-advice = { $trick } is not yet safe enough for the show. The advice is to do it with { $version }.
# The first choice under that.
act-dress-take-advice = Change my act as advised, and rehearse that
# What it does.
act-dress-take-advice-note = Your cue card changes too. All that you have earned in the full version is kept, and you can change back in Your act.
# The second choice.
act-dress-as-it-is = Rehearse my act as it is
# What it does.
act-dress-as-it-is-note = Nothing changes.
# Before each trick.
act-dress-next = Next: { $trick }.
# What to do in the memorized deck's trick.
act-dress-packet = A spectator cuts a packet of the cards that you know, and pockets the top one. Glance at the bottom card, and name theirs.
# What to do with a hidden crib.
act-dress-hidden-crib = Put your small crib where you will hide it in the show. In case you have not printed it, the screen helps you too.
# The trick is in its full version, on a fresh deal.
act-dress-counts = This one is part of today's test.
# The trick is in an easier version, or is no part of a test.
act-dress-does-not-count = This one is practice only, and is no part of your test.
# The deals were chosen by a seed.
act-dress-seeded = The deals come from your seed, so they do not count for the test.
# No trick can be dealt.
act-dress-nothing = No trick of your act can be played with your present settings.

## The director's notes

# At the top. The act took $length, and $worked of its $tricks tricks were right.
act-notes-headline = The act ran for { $length }, and { $worked } of { $tricks } worked
# About the chosen trick: its time, and its longest $silence, which came at the $phase.
act-notes-silence = It took { $time }. Your longest silence was { $silence }, at "{ $phase }".
# It was missed at this $step.
act-notes-wrong-at = It went wrong at "{ $step }".
# Before the way out, which follows.
act-notes-way-out = If this happens in the show
# At the foot, after a miss. $drill is the one that mends it.
act-notes-work-on-a-miss = The one thing to work on: { $drill }, slowly.
# At the foot, after a long silence at a $phase of a $trick.
act-notes-work-on-a-silence = The one thing to work on: the silence at "{ $phase }" in { $trick }. Have a line ready to cover it.
# At the foot, otherwise.
act-notes-nothing = There is nothing to work on. Do it just so in the show.

## The cue card

# The title of its first card.
act-cue-your-act = Your act
# Above the list of tricks.
act-cue-running-order = Running order
# Above any warnings about the deck.
act-cue-the-deck = Mind the deck
# Above any advice that has not been taken.
act-cue-advice = Advice for this show
# In the last two days: $trick is advised in its easier $version, and the act has the full one.
act-cue-advice-easier = Do { $trick } with { $version }. That card comes first, and the full version's comes after it. Settle on one in Your act.
# In the last two days: no version of $trick is safe.
act-cue-advice-leave-out = Leave { $trick } out, and keep it for the next show.
# The title of the card for a $role in a $version.
act-cue-title = { $role }: { $version }
# The same, for an easier version.
act-cue-title-easier = { $role }, with { $version }
# The title of the small crib for a $trick.
act-cue-title-crib = { $trick }: crib
# Above what is done beforehand.
act-cue-set-up = Before the show
# One of those things, when cardwit is the partner in a $trick.
act-cue-open-perform =
    In this trick, cardwit is your partner. While nobody is looking, open { $trick } in it, choose Perform, and press Enter. In the show, Esc clears the screen, and
    Enter brings it back. Afterwards, Ctrl-X takes you backstage.
# Another, for a hidden crib.
act-crib-on-a-joker =
    Cut out the small crib, and stick it on the face of a joker or any spare card. Just before this trick, prop it behind the card
    box, where only you can see it. Glance at it as you look down at the table. Pocket it as soon as you have used it.
# The same, for a role that has no card box at hand.
act-crib-in-a-notebook =
    Cut out the small crib, and stick it inside a notebook. In the show, say: "It helps me to write down what I sense." Open the
    notebook so that only you can see it, and do your working there.
# Above the steps.
act-cue-steps = In the show
# Above the performer's own patter.
act-cue-own-lines = Your own lines
# Above the way out for a spectator's mistake.
act-cue-their-mistake = If a spectator makes a mistake
# Above the way out for the performer's own mistake.
act-cue-your-mistake = If you are wrong
# Above the performer's commonest mistake.
act-cue-take-care = Take care
# Above the cards of a stack that are least well known.
act-cue-shakiest = Cards that you have missed in practice
# At the foot, in a trick for two. $convention names what they have agreed.
act-cue-convention = If your partner has an older sheet, check that it has this same line: { $convention }.

## On any printed page

# Above the cards for someone else.
act-sheet-for = For { $holder }
# Who that is, when they have no profile.
act-sheet-your-partner = your partner
# At the end of the cue card as text, which leaves out the cards for partners.
act-sheet-partners-elsewhere = Your partner's own cards are on the page that `cardwit cue-card --html` makes.
# Above cards that are to be cut out.
act-sheet-cutting = Cut along the dashes, and fold along the dots.
# At the foot: who invented the trick.
act-sheet-credit = The trick: { $credit }.
# At the foot of a crib, above the line that states the convention.
act-crib-adopting = If your partner has cardwit too, they can paste this line into its Settings. It copies your choices for this trick:

## The audience's screen, when cardwit is the partner. Nothing here may hint at a method.

# Its title.
act-perform-title = The mind reader
# What was typed cannot be read. $hint says why.
act-perform-typo = I did not quite catch that. { $hint }
# While cardwit seems to think.
act-perform-concentrate = Concentrate
# What was typed cannot be right.
act-perform-clouded = The picture will not come clear. Look at them once more, and tell me again, slowly.
# The first thing that is told of a card.
act-perform-red = I see a red card.
# The same.
act-perform-black = I see a black card.
# The second. $suit is its name, such as "hearts".
act-perform-suit = It is one of the { $suit }.
# The first thing that is told of a number, which has so many $digits.
act-perform-digits = { $digits ->
        [1] I see just one digit.
        [2] I see two digits.
       *[other] I see three digits.
    }
# The second: its first $digit.
act-perform-first-digit = The first of them is { $digit }.
# After the answer.
act-perform-am-i-right = Am I right? Type yes or no.
# When the spectator says yes.
act-perform-thanks = Thank you. You have a very clear mind.

## Backstage, which only the performer sees

# Its heading.
act-backstage-heading = For your eyes only
# How to work the audience's screen.
act-backstage-keys =
    Press Enter for the screen that your audience may see. It does not show these keys, so remember them:
    • Esc clears the screen, and Enter brings it back.
    • Ctrl-X brings you back here, where you can read what went wrong.
# Above anything that went wrong. It is also printed if cardwit is ended first.
act-backstage-failures = What went wrong in the show
# What was $typed cannot be right, for the reason $why.
act-backstage-impossible = { $typed } cannot be right: { $why }.
# What was $typed gave an $answer that the spectator said was wrong.
act-backstage-denied = { $typed } means { $answer }, and the spectator said no.
# Under those.
act-backstage-causes = Either it was mistyped, or it was laid wrongly. None of this is in your records.

## After the show

# The question, which Home asks once.
act-after-how = How did the show go?
# An answer.
act-after-well = It went well
# The reply to it.
act-after-well-reply = Well done. That is what all those rounds were for.
# An answer.
act-after-wrong = Something went wrong
# The question that follows it.
act-after-which = Which trick was it?
# The last answer to that.
act-after-no-trick = It was not the fault of any one trick
# The reply, for a $trick.
act-after-trick-reply = It happens to everyone, and an audience sees less than you do. For the next week, your practice will give more time to { $trick }.
# The reply, for no trick.
act-after-no-trick-reply = It happens to everyone, and an audience sees less than you do.
# An answer.
act-after-no-show = I did not perform
# The reply to it.
act-after-no-show-reply = The practice is not lost. It will keep for another night.
# The last question.
act-after-next = What next?
# An answer.
act-after-keep-up = Keep it up, with no date
# An answer.
act-after-new-date = Set a new date
# An answer, when the act has easier versions.
act-after-full-versions = Go back to learning the full versions
# Under the first of those answers.
act-after-keep-up-note = Your act stays as it is. Once a trick is Ready, a few rounds a day keep it so.
# Under the second.
act-after-new-date-note = You type the date of your next show, and each day's practice works towards it.
# Under the third.
act-after-full-versions-note = Your practice of each full version goes on from where you left it.
# In Today, why the trick is in the plan.
act-why-went-wrong = This trick went wrong in your show, so it gets more practice this week.
# The plain count for an easier version: $right of the last $total whole tricks were right.
act-count-easier =
    { $total ->
        [0] You have not tried the easier version yet.
        [one] { $right ->
            [0] Your first try at the easier version was a miss.
           *[other] Your first try at the easier version was right.
        }
       *[other] Right in { $right } of your last { $total }, in the easier version.
    }
