### What the trick is, and the words that stand for numbers and cards.

# Wherever the trick is offered: what the audience sees.
stack-effect = A friend cuts the deck anywhere and pockets a card, and you name it. You know where every card lies, so you can also cut any card to any number.

## Why a word stands for its number or its card. Lessons, hints and misses all say it this way.

# A position of one digit. $first is the one sound of its $word.
stack-word-for-one-digit = The word for { $position } is "{ $word }", because the sound "{ $first }" stands for { $position }.

# A position of two digits, $tens and $units. $first and $second are their sounds in its $word.
stack-word-for-two-digits = The word for { $position } is "{ $word }", because { $first } is { $tens } and { $second } is { $units }.

# A card from the ace to the ten. $letter starts the name of its $suit, and $first is the sound of its $value.
stack-word-for-a-spot-card =
    The word for { $card } is "{ $word }": { $letter } for { $suit }, and then { $first } for { $value ->
        [1] 1, the ace
        [10] 0, the ten
       *[other] { $value }
    }.

# A jack, queen or king. $first and $second are the two sounds of its $value, and $rank is its name.
stack-word-for-a-court-card = The word for { $card } is "{ $word }": { $letter } for { $suit }, and then { $first } and { $second } for { $value }, the { $rank }.

# After any of those, where the word has $letters that are not said as they are spelt.
stack-odd-spelling = Its letters { $letters } sound like { $sound }.

# A word that the user has chosen, which need not follow the sounds. $thing is a number or a card.
stack-own-word = Your word for { $thing } is "{ $word }".

## The picture that joins the two words

# Where the user has written no picture for the card. $both is the two words with a hyphen between them, by which
# the first two cards of each of cardwit's stacks get a ready-made picture.
stack-picture-suggested =
    { $both ->
        [car-tea] Picture a car that drives into a giant cup of tea. See the splash.
        [honey-knee] Picture warm honey dripping down your knee. Feel how sticky it is.
        [steed-tea] Picture a knight's steed that sips tea from your best cup.
        [cute-emu-knee] Picture a cute emu that climbs on to your knee and pecks it.
        [coat-tea] Picture your best coat, dunked in a giant cup of tea.
        [hair-knee] Picture long golden hair that sprouts from your knee.
        [cave-tea] Picture a cave, with a river of hot tea pouring out of it.
        [hot-ham-knee] Picture a hot ham that drops on your knee and sizzles.
       *[other] Picture "{ $card_word }" and "{ $number_word }" together, in one silly scene.
    }

# Where the user has written one.
stack-picture-own = Your own picture: { $note }

## Things that are explained when a card first needs them. The lesson teaches the sounds of 1 to 4.

# The sound of a $digit.
stack-new-sound =
    { $digit ->
        [5] A new sound: 5 is the L in "lamp". Your five fingers, with the thumb out, make an L.
        [6] A new sound: 6 is the j in "jam", the sh in "ship" or the ch in "chin". A curly j is like a 6 in a mirror.
        [7] A new sound: 7 is the k in "key", or the g in "go". Think of a key that is shaped like a 7.
        [8] A new sound: 8 is f or v. A handwritten f has two loops, like an 8.
        [9] A new sound: 9 is p or b. A p is like a 9 in a mirror.
       *[0] A new sound: 0 is s or z. Think of the z in "zero".
    }

# The first ace.
stack-new-ace = An ace counts as 1.

# The first ten.
stack-new-ten = In cardwit's words, a ten counts as just 0, to keep them short.

# The first jack, the first queen and the first king. $value is 11, 12 or 13.
stack-new-court-card =
    { $value ->
        [11] A jack counts as 11. That is two digits, so it takes two sounds: t or d for 1, and then t or d again.
        [12] A queen counts as 12. That is two digits, so it takes two sounds: t or d for 1, and then n for 2.
       *[13] A king counts as 13. That is two digits, so it takes two sounds: t or d for 1, and then m for 3.
    }

## Holding five cards in mind, for Two Summers

# For someone who holds them as numbers. $values is like "A 3 5 – 8 9", and $phrase is made of the words below.
stack-hold-as-numbers = From low to high, the values are "{ $values }". Their suits are the first letters of "{ $phrase }".

# For someone who holds them as pictures. $pictures lists each card's word, from low to high.
stack-hold-as-pictures = Picture these in one silly scene, each leading to the next: { $pictures }.

# One word of that phrase. $place goes from 1 to 5, and the word must start with the letter $suit.
stack-suit-phrase-word =
    { $place ->
        [1] { $suit ->
            [C] Clever
            [H] Hungry
            [S] Silly
           *[D] Dizzy
        }
        [2] { $suit ->
            [C] Cats
            [H] Horses
            [S] Sailors
           *[D] Dogs
        }
        [3] { $suit ->
            [C] Chase
            [H] Hug
            [S] Steal
           *[D] Drop
        }
        [4] { $suit ->
            [C] Cold
            [H] Huge
            [S] Shiny
           *[D] Dusty
        }
       *[5] { $suit ->
            [C] Cakes
            [H] Hats
            [S] Spoons
           *[D] Drums
        }
    }
