### The names shown for stored skills, mistakes, phases and steps.

## Skills

# Shown for what the history stores as "pattern {}".
poker-name-pattern = the pattern { $member }

# Shown for what the history stores as "1 {} card".
poker-name-one-red = a hand with 1 { $member } card

# Shown for what the history stores as "{} cards".
poker-name-so-many-reds = a hand with { $member } cards

# Shown for what the history stores as "two pairs".
poker-name-two-pairs = two pairs

# Shown for what the history stores as "full house".
poker-name-full-house = a full house

# Shown for what the history stores as "flush".
poker-name-flush = a flush

## Mistakes

# Shown for what the history stores as "forgot the laying order".
poker-name-forgot-the-order = forgot your agreed order

# Shown for what the history stores as "wrong pattern".
poker-name-wrong-pattern = wrong pattern

# Shown for what the history stores as "cards out of order".
poker-name-out-of-order = cards out of order

## Phases

# Shown for what the history stores as "arrange".
poker-name-arrange = laying the row

# Shown for what the history stores as "listen".
poker-name-listen = listening

## The performer's steps

# The name of the step that the history stores as "count-kind".
poker-step-count = counting for the pattern

# The name of the step that the history stores as "row-shape".
poker-step-find-pattern = choosing the pattern

# The name of the step that the history stores as "row-direction".
poker-step-direction = which way the row goes

# The name of the step that the history stores as "sort-kind".
poker-step-sort = putting cards in order

# The name of the step that the history stores as "fill-row".
poker-step-fill = filling the row

# The name of the step that the history stores as "reorder-row".
poker-step-reorder = laying in your agreed order

## The partner's steps

# The name of the step that the history stores as "write-pattern".
poker-step-write-pattern = writing the row's pattern

# The name of the step that the history stores as "look-up".
poker-step-look-up = reading the crib

# The name of the step that the history stores as "compare-cards".
poker-step-compare = comparing two cards

# The name of the step that the history stores as "name-switch".
poker-step-name-the-card = naming the new card

# The name of the step that the history stores as "colour-check".
poker-step-pattern-check = checking the pattern

# The name of the step that the history stores as "order-check".
poker-step-order-check = checking the cards' order

# The name of the step that the history stores as "gap-check".
poker-step-room-check = checking the empty place

## The steps of Mirror

# The name of the step that the history stores as "picture-row".
poker-step-move-back = undoing your agreed order

# The name of the step that the history stores as "matching-pair".
poker-step-matching-two = seeing which cards match

# The name of the step that the history stores as "up-or-down".
poker-step-up-or-down = telling up from down

# The name of the step that the history stores as "first-three".
poker-step-first-three = counting in the first three

# The name of the step that the history stores as "which-side".
poker-step-side = choosing left or right
