### The drills: their levels, questions, steps and misses. Their rules are in 1-about.ftl.
###
### Throughout, $card is the number on a white card, $smaller is how many smaller numbers lie to its right, $worth is what
### each of those scores (24, 6, 2 or 1), and $score is what the card scores. $total is the sum of a row's scores, and
### $number is what the row says, which is 1 more.

## Rows and numbers

# On the page before the drill: what to do.
blue-numbering-task =
    This practises both directions. If you are shown a row, work out the number that it says. If you are given a number, type the
    cards in the order that says it, like 7 3 14.

# In the list of levels: level 1.
blue-numbering-level-1 = Three cards, with the rule in sight

# In the list of levels: level 2.
blue-numbering-level-2 = Four or five cards, with the rule in sight

# In the list of levels: level 3.
blue-numbering-level-3 = Four or five cards, without the rule

# In the list of levels: level 4.
blue-numbering-level-4 = Five numbers up to 125, not sorted for you

# In the list of levels: level 5.
blue-numbering-level-5 = Five numbers that look alike, within { $deadline } seconds

# The drill's whole rule, for its first page and for worksheets. $cards is 5.
blue-rule-for-both =
    To read a row: { blue-rule-for-reading }

    To lay a row: { blue-rule-for-laying }

    With four cards, use just 6, 2 and 1. With three cards, use just 2 and 1.

# The question on a row.
blue-row-number-ask = What number does this row say?

# The question on a number.
blue-lay-ask = Type all the cards, in the order that says { $number }.

## Name the number

# On the page before the drill: what to do.
blue-decode-task = You are the partner. The five white cards lie in the order that the host chose. Work out the blue number.

# In the list of levels: level 1.
blue-decode-level-1 = Blue numbers up to 120, with the rule in sight

# In the list of levels: level 2.
blue-decode-level-2 = Blue numbers up to 125, with the rule in sight

# In the list of levels: level 3.
blue-decode-level-3 = Blue numbers up to 125, without the rule

# In the list of levels: level 4.
blue-decode-level-4 = While the audience waits: { $deadline } seconds

# In the list of levels: level 5.
blue-decode-level-5 = Many white numbers over 120, within { $deadline } seconds

# The drill's question.
blue-number-ask = What is the blue number?

## Reading a row, step by step

# The step of counting for one card. $right lists the cards to its right.
blue-count-how = To the right of the { $card } you have { $right }.

# Its question.
blue-count-ask = How many numbers to its right are smaller than { $card }?

# Its result, when the score is asked next.
blue-counted = The { $card } has { $smaller } smaller numbers to its right.

# Its result, with the score.
blue-scored =
    { $smaller ->
        [0] The { $card } has no smaller number to its right, so it scores 0.
        [1] The { $card } has 1 smaller number to its right, so it scores { $score }.
       *[other] The { $card } has { $smaller } smaller numbers to its right. It scores { $worth } for each of them, which makes { $score }.
    }

# The step of multiplying.
blue-score-how = The { $card } scores { $worth } for each of them.

# Its question.
blue-score-ask = What is { $smaller } × { $worth }?

# Its result.
blue-multiplied = { $smaller } × { $worth } = { $score }, so the { $card } scores { $score }.

# The step of adding the scores.
blue-add-scores-how = The last card has nothing to its right, so now add up the scores.

# Its question. $sum is the scores with plus signs between them.
blue-add-scores-ask = What is { $sum }?

# Its result.
blue-added-scores = The scores add up to { $total }.

# The step of adding 1.
blue-add-one-how = The scores came to { $total }. Always finish by adding 1.

# Its result.
blue-added-one = { $total } + 1 = { $number }, so the row says { $number }.

# The same step from level 2, when the result will be the blue number.
blue-add-one-and-check-how = Add 1 to { $total }. If the result is not on a white card, it is the blue number.

# Its result. $blue is the blue number.
blue-added-one-and-checked = { $total } + 1 = { $blue }. No white card has { $blue }, so it is the blue number.

# The step of looking among the white cards, when the number is there.
blue-is-white-how = The blue number is never the same as a white one, so check before you name it.

# Its question.
blue-is-white-ask = Is { $number } on one of the white cards? (yes or no)

# Its result.
blue-is-white = { $number } is on a white card, so it stands for a number over 120.

# The step of finding what the white number $white stands for.
blue-stands-for-how = Say 121 for the lowest white card, 122 for the next, and so on. Stop on the { $white }.

# Its question, when the result is on a white card too.
blue-stands-for-ask = What number does the { $white } stand for?

# Its result, $high. $counting is the numbers said on the way.
blue-stands-for-found = From the lowest white card, count { $counting }. So the { $white } stands for { $high }.

## Send the number

# On the page before the drill: what to do.
blue-encode-task = You are the host. Type the five white numbers in the order that says the blue number, like 7 3 91 14 12.

# In the list of levels: level 1.
blue-encode-level-1 = Blue numbers up to 120, with the rule in sight

# In the list of levels: level 2.
blue-encode-level-2 = Blue numbers up to 125, with the rule in sight

# In the list of levels: level 3.
blue-encode-level-3 = Blue numbers up to 125, without the rule

# In the list of levels: level 4.
blue-encode-level-4 = White cards that are not sorted for you

# In the list of levels: level 5.
blue-encode-level-5 = Many white numbers over 120, within { $deadline } seconds

# The drill's question.
blue-pass-ask = Type the whole row of five white cards.

## Laying a row, step by step. $amount is what is still to be scored, and $times is how often $worth goes into it.

# The first step, when the number $high is over 120.
blue-stand-in-how =
    No row can say { $high }, so a white number must stand for it. Say 121 for the lowest white card, 122 for the next, and so on.
    Stop when you say { $high }.

# Its question.
blue-stand-in-ask = Count along until you say { $high }. Which white card is that?

# Its result, $white. $counting is the numbers said on the way.
blue-stand-in-found = From the lowest white card, count { $counting }. You stop on the card marked { $white }, so send { $white } in place of { $high }.

# The step of taking 1 away.
blue-less-one-how = The row must say { $number }. Whoever reads it will add 1, so first take 1 away.

# Its question.
blue-less-one-ask = What is { $number } − 1?

# Its result.
blue-took-one = The cards must score { $total } between them.

# The step of dividing.
blue-divide-how =
    You have { $amount } to score, and the next card scores in { $worth ->
        [24] 24s: 0, 24, 48, 72 or 96
        [6] 6s: 0, 6, 12 or 18
       *[2] 2s: 0, 2 or 4
    }.

# Its question.
blue-divide-ask = How many whole times does { $worth } go into { $amount }?

# Its result.
blue-divided =
    { $times ->
        [0] { $worth } is more than { $amount }, so it goes in 0 times.
        [1] { $worth } goes into { $amount } once.
       *[other] { $worth } goes into { $amount } { $times ->
            [2] twice
            [3] three times
           *[4] four times
        }, since { $times } × { $worth } = { $score }.
    }

# The step of choosing the next card.
blue-pick-how =
    { $times ->
        [0] So pass over no cards, and lay the lowest card in your hand.
        [1] So pass over the lowest card in your hand, and lay the next one up.
       *[other] So pass over the { $times } lowest cards in your hand, and lay the next one up.
    }

# Its question.
blue-pick-ask = Which card do you lay?

# Its result, when no card is passed over.
blue-picked-lowest = Pass over none, and lay the { $card }. It scores 0.

# Its result otherwise. $passed_over lists the $times cards that are passed over.
blue-picked =
    { $times ->
        [1] Pass over the { $passed_over }, and lay the { $card }. It scores { $score }.
       *[other] Pass over { $times } cards ({ $passed_over }), and lay the { $card }. It scores { $score }.
    }

# The step of finding what is left.
blue-left-over-how = You had { $amount } to score. Take away what that card scored.

# Its question.
blue-left-over-ask = What is { $amount } − { $score }?

# Its result, $left.
blue-left-over = { $amount } − { $score } leaves { $left } to score.

# The last step, with nothing left to score.
blue-last-two-rising-how = Nothing is left to score, so of the last two cards, the lower goes first.

# The last step, with 1 left to score.
blue-last-two-falling-how = You have 1 left to score, so of the last two cards, the higher goes first.

# Its result, and the answer after a miss. $row is the cards.
blue-laid = The row is { $row }, and it says { $number }.

## After a miss. They follow a line that gives the answer. $said is the number that was typed, or that the typed row says.

# When a row is typed with one number twice. It is not a miss.
blue-typed-twice = You have typed { $card } twice. Use each card once.

# The number is 1 too small.
blue-miss-one-short = Your number is 1 too small. Did you add 1 at the end?

# The number is what comes of counting the larger numbers.
blue-miss-larger = Your number is what you get by counting the larger numbers to the right. Count the smaller ones.

# Any other wrong number.
blue-miss-number = Compare your scores with those under the cards.

# The number named is on a white card.
blue-miss-white = { $said } is on a white card, so it stands for a number over 120.

# The wrong one of 121 to 125 was named.
blue-miss-high = You were right that it is over 120.

# The row says 1 too many.
blue-miss-one-over = Your row says { $said }, and it needs to say { $number }. Did you take 1 away at the start?

# Any other wrong row.
blue-miss-row = Your row says { $said }, and it needs to say { $number }.

# The answer on a row.
blue-answer-number = This row says { $number }.

# The partner's answer, $blue.
blue-answer-blue = The blue number is { $blue }.

# The host's answer. $row is the cards.
blue-answer-row = The row is { $row }.

# The working for reading a row, after blue-scored for each card. $sum is the scores with plus signs between them.
blue-working-total = { $sum } = { $total }. Add 1, and the row says { $number }.

# The working for laying a row.
blue-working-less-one = Take 1 from { $number }, so the cards must score { $total }.

# A line of it for each card but the last two. $left is what is left over.
blue-working-lay =
    { $times ->
        [0] { $worth } does not go into { $amount }, so lay the lowest card, the { $card }.
        [1] { $worth } goes into { $amount } once, leaving { $left }. Pass over 1 card, and lay the { $card }.
       *[other] { $amount } is { $times } × { $worth }, leaving { $left }. Pass over { $times } cards, and lay the { $card }.
    }

# Its last line, with nothing left to score. $card is the last card but one.
blue-working-last-two-rising = Nothing is left, so lay the lower of the last two, the { $card }, and then the other.

# Its last line, with 1 left to score.
blue-working-last-two-falling = 1 is left, so lay the higher of the last two, the { $card }, and then the other.

## Numbers over 125, which only the solvers and "More about it" use. $range is the largest number, and $blue is the blue one.

# Four cards are read. $member is the codebook's entry, and $sum is the four numbers added up.
blue-codebook-four-read =
    Entry { $number } of the codebook is { $member }, and the four cards add up to { $sum }. Add those, going round to 1 after { $range }, and
    you reach { $blue }.

# Five cards are read. $struck is how many numbers are struck out.
blue-codebook-five-read =
    Strike out the { $struck } numbers that some four of these cards could have sent. Count { $number } along the numbers that are left, and
    you reach { $blue }.

# Four cards are laid.
blue-codebook-four-laid =
    Four cards will do. They add up to { $sum }, and { $member } more makes { $blue }, going round to 1 after { $range }. { $member } is
    entry { $number } of the codebook, so the row must say { $number }.

# Five cards are laid.
blue-codebook-five-laid =
    No four of these cards can send { $blue }. Strike out the { $struck } numbers that they can send. Among those that are left,
    { $blue } is in place { $number }, so the row must say { $number }.

# Under the picture of the struck-out numbers. $row is the cards.
blue-codebook-figure = With numbers up to { $range }, the host has passed { $row }. That row says { $number }.

# `blue verify`, on a codebook that comes with cardwit. $credit names its finder, and $members lists it.
blue-codebook-credited = The set for N = { $range } ({ $credit }): { $members }

# The same, on the user's own.
blue-codebook-own = The set for N = { $range }: { $members }

# The $shift of the codebook that has most members in common with it, and how many are $shared.
blue-codebook-overlap = Shift { $shift } overlaps most: it shares { $shared } of the members.

# $cover is a sum of five terms, and $reach is the largest range that they prove.
blue-codebook-bound = Five shifts cover at least { $cover }, so the bound reaches N = { $reach }.

# When the bound proves the codebook.
blue-codebook-valid = Valid: it works for every deal.
