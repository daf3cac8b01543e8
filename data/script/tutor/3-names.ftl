### The names shown for stored mistakes and phases that belong to no one trick.

# Shown for what the history stores as "spectator's slip".
tutor-name-spectators-slip = a spectator's mistake

# Shown for what the history stores as "gave up".
tutor-name-gave-up = gave up

# Shown for what the history stores as "out of time".
tutor-name-out-of-time = out of time

# Shown for what the history stores as "marked wrong".
tutor-name-marked-wrong = marked wrong

# Shown for what the history stores as "abandoned".
tutor-name-abandoned = left unanswered

# Shown for what the history stores as "a wrong step".
tutor-name-wrong-step = missed the last answer

# Shown for what the history stores as "pull".
tutor-name-pull = take the cards

# Shown for what the history stores as "aloud".
tutor-name-aloud = aloud

# Shown for what the history stores as "mark".
tutor-name-mark = mark

# Shown for what the history stores as "ready".
tutor-name-ready = ready

# Shown for what the history stores as "memorize".
tutor-name-memorize = memorize

# Shown for what the history stores as "encode".
tutor-name-encode = encode

# Shown for what the history stores as "decode".
tutor-name-decode = decode

# Shown for what the history stores as "false alarm".
tutor-name-false-alarm = false alarm

# Shown for what the history stores as "missed a spectator's slip".
tutor-name-missed-slip = missed their mistake

# Shown for what the history stores as "wrong suit".
tutor-name-wrong-suit = wrong suit

# Shown for what the history stores as "forgot a card".
tutor-name-forgot-a-card = forgot a card

# Shown for what the history stores as "direction reversed".
tutor-name-direction-reversed = direction reversed

# Shown for what the history stores as "wrong order".
tutor-name-wrong-order = wrong order

# Shown for what the history stores as "arithmetic".
tutor-name-arithmetic = arithmetic

# A step-by-step round that ended well, after one of its steps had been put right.
tutor-name-put-right = a step put right

# Any question on a page of a lesson. It is never stored.
tutor-name-lesson-question = a question in a lesson
