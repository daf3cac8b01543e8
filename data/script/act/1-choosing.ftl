### Choosing the act.

## Adding a trick

# The first question.
act-which-trick = Which trick do you mean to perform?
# The next. $trick is the one that was chosen.
act-how = How will you do { $trick }?
# Under those choices.
act-how-note = The times are our rough guess, at ten minutes a day.
# Above that, for a trick for two that is done with no partner.
act-alone-note = This program can be your partner. In the show, a spectator types in what they see, and it gives the answer.
# The last choice in a trick for two.
act-both-halves = I want to learn both halves
# The time that this takes.
act-both-halves-work = three or four weeks
# Asked when there are other profiles on this computer.
act-with-whom = Who does the other half of { $trick }?
# The last answer to that.
act-someone-else = Someone who practises elsewhere
# Asked when the memorized deck is added. $stack is the one in force.
act-know-the-stack = Your stack is { $stack }. Do you know it by heart already?
# The first answer.
act-teach-the-stack = No, teach it to me
# The second.
act-test-the-stack = Yes, test me on it
# Under those.
act-stack-note = A stack is a deck order that is learnt by heart. To use another, choose Stacks on the Memorized deck page.

## The act

# Above the list.
act-heading = Your act, in running order
# Under it, while a trick is chosen.
act-trick-note = Press Enter to change this trick, move it or take it out.
# A choice under the tricks.
act-that-is-it = That is my act
# What that does.
act-that-is-it-note = Next comes the date of the show. Each day's practice works towards it.
# A choice.
act-add = Add a trick
# What that does.
act-add-note = It goes at the end, and then you can move it.
# A choice.
act-see-the-cue-card = See my cue card
# What that does.
act-see-the-cue-card-note = It has the steps and the words for each trick, and any crib, to print.
# In a trick's line: its easier version, which $version describes.
act-line-easier = easier: { $version }
# In a trick's line: who does the other half.
act-line-with = with { $partner }
# The same, when they have no profile here.
act-line-with-a-partner = with a partner
# The easier version of a role that has a table.
act-easier-hidden-crib = a small, hidden crib
# From the goal command, when there is no act. $roles lists their ids.
act-none =
    You have no act yet, so practice follows the tricks that you played lately.

    The roles are { $roles }.
# From the goal command: the $date of a show that is over.
act-date-passed = The show was on { $date }.
# The same, for a show that is so many $days off.
act-date = { $days ->
        [0] The show is today, { $date }.
        [1] The show is tomorrow, { $date }.
       *[other] The show is on { $date }, in { $days } days.
    }

## When one trick spoils the deck for a later one. $earlier and $later are the two tricks.

# The later needs the stack.
act-order-stack-after-mixing = { $later } needs the deck in your stack's order, but { $earlier } mixes it. Do { $later } first, or bring a second deck for it.
# The later needs planted cards.
act-order-planted-after-mixing = { $later } needs your planted cards on top, but { $earlier } mixes the deck. Do { $later } first, or bring a second deck for it.
# One needs the stack, and the other needs planted cards.
act-order-two-set-ups = { $earlier } and { $later } each need the deck set up in their own way. Bring a second deck, and keep one for each.

## Changing one trick

# A choice.
act-change-how = Change how I do it
# What that does.
act-change-how-note = You choose the version again and, in a trick for two, your half and your partner.
# A choice.
act-use-easier = Use the easier version
# What that does. $version describes it.
act-use-easier-note =
    You will practise, rehearse and perform it with { $version }. Your settings stay as they are, and all that you have earned in the
    full version is kept. You can change back here.
# A choice.
act-use-full = Go back to the full version
# What that does.
act-use-full-note = Your practice of the full version goes on from where you left it.
# A choice.
act-move-earlier = Move it earlier
# A choice.
act-move-later = Move it later
# What either does. $other is the trick beside it.
act-move-note = It changes places with { $other }.
# A choice.
act-take-out = Take it out of my act
# What that does.
act-take-out-note = Each day's practice leaves it out. Everything that you have played is kept, and you can add it again.

## The date

# The question.
act-when = When is the show?
# Under it.
act-when-note = Type a date, such as 15 March. Leave it empty if there is no show yet.
# Once a $date can be read.
act-when-understood = That is { $date }. If that is right, press Enter.
