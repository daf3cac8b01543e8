### The Progress screens, `cardwit stats` and the report. The words for where a trick stands are the coach's.

## Before any practice

# The heading of every view of Progress.
findings-empty = No rounds yet
# Beneath it, in the first view.
findings-empty-overview = Here you will see where you stand with each trick, and how far you have come.
# Beneath it, in the view of findings.
findings-empty-findings = Here you will read whether you are getting better, and what holds you back.
# Beneath it, in the view of times.
findings-empty-times = Here you will see how long each drill takes you.
# Beneath it, in the view of weak spots.
findings-empty-weak-spots = Here you will see which sorts of deal you miss, and which you take slowly.
# Beneath it, in the view of sessions.
findings-empty-sessions = Here you will find every session that you have played, and every round in it.
# The last line of each of those.
findings-empty-what-to-do = Press Esc, then choose Today's practice to begin.
# All that `stats` prints.
findings-stats-empty = No rounds yet. Run `cardwit` and press Enter to begin.
# All that the report says.
findings-report-empty = You have not practised yet, so there is nothing to show. Your first ten minutes will start this page.

## Where you stand

# At the top of Progress, and at the end of `stats` and the report. $time is the sum of the $rounds, over $days days.
findings-totals =
    You have played { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    } on { $days ->
        [one] one day
       *[other] { $days } days
    }, for { $time } in all.

# At the end of `stats`, after two $days or more.
findings-streak = You have practised on { $days } days in a row.

# Before a mark for each of the last $days days.
findings-days-practised = Practice in the last { $days } days:

# Under a trick that was begun today, with $right rounds right in any of its drills.
findings-how-far-first-day =
    You began today, and have got { $right ->
        [one] one round
       *[other] { $right } rounds
    } right already.

# Under a trick that was begun on an earlier $day, with $right rounds right in any of its drills.
findings-how-far =
    Since { $day } you have got { $right ->
        [one] one round
       *[other] { $right } rounds
    } right.

# The same, once the whole trick has been right at level 1 or 2.
findings-how-far-with-the-rule = { findings-how-far } You have done the whole trick with the rule in sight.
# The same, at level 3.
findings-how-far-from-memory = { findings-how-far } You have done the whole trick from memory.
# The same, at level 4 or 5.
findings-how-far-as-in-a-show = { findings-how-far } You have done the whole trick as you would in a show.

# Under a trick for two, for each person on this computer who has been tested in the other $half. $word is where they stand.
findings-partner = { $name }, as the { $half }: { $word }.

# After Enter on a trick, beneath its level and points, and near the end of the report.
findings-how-points-work =
    At level 4, a trick is played as in a show. From then on, your first { $daily } whole tricks each day are a test. Each right
    one earns a point. Each miss costs { $miss } points. At { $ready } points you are Ready, and you stay Ready until your points
    run out.

# Above the findings, on Progress and in the report.
findings-heading = What stands out
# In `stats`, above the tricks that are not in the act.
findings-other-tricks = Other tricks
# Beneath the tricks, when there are so many findings ($count).
findings-press-tab =
    { $count ->
        [one] One thing stands out in your practice. Press Tab to read it.
       *[other] { $count } things stand out in your practice. Press Tab to read them.
    }
# After s, until the page is saved.
findings-making-the-page = Making the page…

## Times

# The head of a column.
findings-head-level = level
# The head of a column.
findings-head-rounds = rounds
# The head of a column, and beside the strip beneath the chart.
findings-head-right = right
# The head of the column of quickest times.
findings-head-best = quickest
# The head of the column of median times.
findings-head-usual = usual
# Beneath a drill that was played with other $settings than the plain ones.
findings-played-with = played with { $settings }

# In place of a chart of rounds.
findings-chart-needs-rounds = A chart will appear here once you have got two rounds right without help.
# In place of a chart of days.
findings-chart-needs-days =
    There is too little practice in this period to draw a chart. Press ← or → to choose another.
# Beneath a chart of the latest rounds.
findings-chart-of-rounds = Each bar is one round. The shorter it is, the quicker you were.
# Beneath a chart in which a bar is so many $days, and the first is on the day $since.
findings-chart-of-days =
    Each bar is your usual time for { $days ->
        [one] one day
        [7] one week
       *[other] { $days } days
    }, from { $since }. Shorter is quicker. In the low strip, a full block means that every round was right.
# Beneath either chart. $target is the drill's target time.
findings-chart-target = The dotted line is the target time, { $target }.

# After Enter. The $latest average of so many $rounds, and the $best that there has been.
findings-average = Your last { $rounds } rounds average { $latest }. Your best { $rounds } in a row averaged { $best }.
# The same, when two of the last $rounds were missed.
findings-average-spoilt = Your best { $rounds } in a row averaged { $best }. Your last { $rounds } had too many misses.
# The same, when there has never been such an average.
findings-average-none = You have no average of { $rounds } rounds yet.
# Beneath the averages.
findings-average-explained = An average leaves out the quickest round and the slowest, or one miss.
# Beneath the table in `stats`.
findings-stats-averages =
    Half of your right rounds are quicker than the usual time, and half are slower. ao5 and ao12 are the averages of
    your last 5 and 12 rounds. { findings-average-explained }

## Weak spots

# Above the list.
findings-head-weakest-first = weakest first
# The head of a column.
findings-head-deal = sort of deal
# The head of the column of ticks and crosses.
findings-head-last-five = last 5
# Beside a sort of deal with a miss in its last five rounds. Six letters fit.
findings-spot-missed = missed
# Beside one that is right, but over the target time.
findings-spot-slow = slow
# Beside one that has not come up for two weeks.
findings-spot-rusty = rusty
# Beside any other.
findings-spot-solid = solid
# Beneath the list, when the chosen $deal had $misses in its last $rounds.
findings-spot-missed-explained =
    You missed "{ $deal }" { $rounds ->
        [one] the one time that it came up
       *[other] { $misses } of the last { $rounds } times that it came up
    }. Press Enter to practise it by itself.
# The same, for a slow $deal.
findings-spot-slow-explained = You get "{ $deal }" right, but more slowly than the target time. Press Enter to practise it by itself.
# The same, for a rusty $deal.
findings-spot-rusty-explained = "{ $deal }" has not come up for two weeks or more. Press Enter to practise it by itself.
# The same, for a solid $deal.
findings-spot-solid-explained = You get "{ $deal }" right, and in good time.

## Sessions

# The head of a column.
findings-head-ended = ended
# The head of a column.
findings-head-drill = drill
# After d, for a session of so many $rounds.
findings-delete-session =
    Delete this session and its { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    } for good?

## The report

# Its title.
findings-report-title = Your progress
# Beneath the title, when the show is on this $day.
findings-report-show = Your show is on { $day }.
# The first heading.
findings-report-standing = Where you stand
# The heading of the charts.
findings-report-times = How quick, and how often right
# Beneath it.
findings-report-times-explained =
    These count only the rounds that you played without help or a pause. A dashed line marks a change of level.
    A higher level asks more of you, so your time often jumps there.
# Above a chart of times.
findings-chart-seconds = your usual time, in seconds
# Above a chart of accuracy.
findings-chart-right = rounds right, in every 100
# Beneath a chart with a dot for each day.
findings-chart-by-day = by day
# Beneath a chart with a dot for each week.
findings-chart-by-week = by week
# In a chart, where a $level begins.
findings-chart-level = level { $level }

# The heading of the picture of a stack.
findings-report-stack = Your stack
# Beneath that picture.
findings-report-stack-explained = The darker a card is, the more practice it needs. A shaky card is still new to you, or is fading.
# On a card that was missed when last asked.
findings-card-missed = missed
# On a card that may soon be forgotten.
findings-card-shaky = shaky
# On a card that is known, but slowly.
findings-card-slow = slow
# On a card that is known well.
findings-card-sure = sure
# On a card that has never been asked.
findings-card-not-met = not met

# The heading of the calendar.
findings-report-practice = Your practice
# Beneath the calendar. A day with so many $minutes of rounds is black.
findings-report-calendar-explained =
    Each square is a day. It is grey if you practised, and black if your rounds took { $minutes } minutes or more.
    Long breaks are left out.

# The last heading.
findings-report-points = Levels and points
# Above a chart of points.
findings-chart-points = points
# In that chart, at the line that makes Ready.
findings-chart-ready = Ready
