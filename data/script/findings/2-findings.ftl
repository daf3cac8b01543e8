### What the history shows for certain. A finding is shown on Progress and in the report, and the
### first one on Home. Each has a second wording, for when it was last seen over a week ago: then
### $until is the last day on which it was seen. $drill and $level say where it was seen.

## Before there are any

# In the report, while $days more days are needed before a change could show.
findings-too-early =
    Nothing is certain yet. It takes { $days ->
        [one] one more day
       *[other] { $days } more days
    } of the same drill, at the same level, to tell whether you are getting faster.

# In the report, when there are days enough and still no finding.
findings-nothing-certain = Nothing is certain yet.

## Changes

# A round took $earlier seconds around $day, and takes $lately now.
findings-faster =
    You are getting faster at { $drill }, level { $level }. A round took you { $earlier } seconds around { $day },
    and now it takes { $lately }.

# The same, in the past.
findings-faster-past =
    You got faster at { $drill }, level { $level }. A round took you { $earlier } seconds around { $day },
    and { $lately } when you last played it, on { $until }.

# A round took $earlier seconds around $day, and takes $lately now.
findings-slower =
    You have slowed down at { $drill }, level { $level }. A round took you { $earlier } seconds around { $day },
    and now it takes { $lately }.

# The same, in the past.
findings-slower-past =
    You slowed down at { $drill }, level { $level }. A round took you { $earlier } seconds around { $day },
    and { $lately } when you last played it, on { $until }.

# $earlier rounds in 100 were right around $day, and $lately are now.
findings-surer =
    You are missing less often at { $drill }, level { $level }. You were right { $earlier }% of the time
    around { $day }, and now it is { $lately }%.

# The same, in the past.
findings-surer-past =
    You came to miss less often at { $drill }, level { $level }. You were right { $earlier }% of the time
    around { $day }, and { $lately }% when you last played it, on { $until }.

# $earlier rounds in 100 were right around $day, and only $lately are now.
findings-less-sure =
    You are missing more often at { $drill }, level { $level }. You were right { $earlier }% of the time
    around { $day }, and now it is { $lately }%.

# The same, in the past.
findings-less-sure-past =
    You began to miss more often at { $drill }, level { $level }. You were right { $earlier }% of the time
    around { $day }, and { $lately }% when you last played it, on { $until }.

## What holds you back

# Deals of the sort called $skill take $own seconds, and the rest take $others.
findings-slow-deal =
    One sort of deal slows you down in { $drill }, level { $level }: "{ $skill }". It takes you { $own } seconds,
    and the others take { $others }.

# The same, in the past.
findings-slow-deal-past =
    Up to { $until }, one sort of deal slowed you down in { $drill }, level { $level }: "{ $skill }". It took you
    { $own } seconds, and the others took { $others }.

# One $part of a round takes $own seconds, out of $whole.
findings-slow-part =
    Your slowest part of { $drill }, level { $level }, is "{ $part }". It takes { $own } of your { $whole } seconds.

# The same, in the past.
findings-slow-part-past =
    Up to { $until }, your slowest part of { $drill }, level { $level }, was "{ $part }". It took { $own } of your
    { $whole } seconds.

# $times of the latest $misses began at one $step of the method.
findings-wrong-step =
    One step trips you in { $drill }: "{ $step }". That is where { $times } of your last { $misses } misses began.

# The same, in the past.
findings-wrong-step-past =
    Up to { $until }, one step tripped you in { $drill }: "{ $step }". That was where { $times } of your last
    { $misses } misses began.

# $one and $other are two cards of a stack, such as "9♠ at 9". They were $asked so often, with so many $mix_ups.
findings-confusion =
    You mix up two cards in your stack: { $one } and { $other }. It has happened { $mix_ups } times in { $asked }.

# The same, in the past.
findings-confusion-past =
    Up to { $until }, you were mixing up two cards in your stack: { $one } and { $other }. It happened
    { $mix_ups } times in { $asked }.

# $hours is morning, afternoon or evening. Rounds then take $percent longer.
findings-slower-hours = You are slower in the { $hours }. A round takes you { $percent }% longer than at other times of day.

# The same, in the past.
findings-slower-hours-past =
    Up to { $until }, you were slower in the { $hours }. A round took you { $percent }% longer than at other times of day.

# $hours is morning, afternoon or evening. So many $more rounds in 100 are missed then.
findings-less-sure-hours =
    You miss more in the { $hours }. In every 100 rounds, you miss { $more } more than at other times of day.

# The same, in the past.
findings-less-sure-hours-past =
    Up to { $until }, you missed more in the { $hours }. In every 100 rounds, you missed { $more } more than at other
    times of day.

## What to do about a finding

# After good news.
findings-mend-nothing = Your practice is paying off.
# After slowing down, or missing more often.
findings-mend-method = A few rounds step by step will bring the method back.
# After a slow sort of deal.
findings-mend-slow-deal = Practise that sort of deal by itself for a few minutes.
# After a slow part.
findings-mend-slow-part = Practise that part by itself, and have something to say while you think.
# After a step that goes wrong.
findings-mend-wrong-step = A few rounds step by step will put it right.
# After two cards that are mixed up.
findings-mend-confusion = Look at the two side by side, and make up a picture to tell them apart.
# After a bad time of day.
findings-mend-hours = If your show is at that time of day, then practise at that time too.
# After any finding that is told in the past.
findings-mend-past = Play a few rounds to see how it goes now.

## The small chart beneath a finding

# Beside the bar for the latest days.
findings-bar-now = now
# Beside the bar for all the deals but the slow sort.
findings-bar-other-deals = other deals
# At the end of a bar: $percent of the rounds were right.
findings-bar-right = { $percent }% right

## What goes wrong most: after a session, under Weak spots and on the cue card

# No step has gone wrong twice. $name is the step at which the latest miss began.
findings-last-step = Your last miss began at this step: "{ $name }".
# $times of the latest $misses began at the step called $name.
findings-commonest-step = Watch this step: "{ $name }". That is where { $times } of your last { $misses } misses began.
# $times of the latest $misses were the mistake called $name.
findings-commonest-mistake = What goes wrong most: "{ $name }", in { $times } of your last { $misses } misses.
