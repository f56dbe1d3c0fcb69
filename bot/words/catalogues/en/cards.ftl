## Cards

card = { $rank } of { $suit ->
        [o] coins
        [c] cups
        [e] swords
       *[b] clubs
    }
card-joker = joker
the-card = the { $card }

## What people may type for a card, separated by commas. Case and accents do not matter, and
## every language's words work for everybody, so a word must not mean two things.

typed-1 = ace, one
typed-2 = two
typed-3 = three
typed-4 = four
typed-5 = five
typed-6 = six
typed-7 = seven
typed-8 = eight
typed-9 = nine
typed-10 = ten, jack, page, knave
typed-11 = eleven, knight, horse
typed-12 = twelve, king
typed-o = coins, coin, gold, golds
typed-c = cups, cup
typed-e = swords, sword
typed-b = clubs, club, batons, baton
typed-joker = joker, jokers
typed-filler = of, the
