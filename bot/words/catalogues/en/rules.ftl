## How to play

rules-title = ## How to play Chinchón
rules-goal = You hold seven cards. Sort them into **melds** and end the round before the others do. Loose cards cost points, and **the lowest total wins**.
rules-melds = A meld is a **set** (three or { $packs ->
    [2] more
   *[1] four
} of a number) or a **run** (three or more in a row in one suit{ $pack ->
    [48] {""}
   *[40] ; 10 follows 7
}).
rules-twins = With **two packs** each card has a twin. A set may hold both, but a run only one. If you take one from the pile, both stay in your hand that turn.
rules-cut-sum = Instead of throwing, **cut** when your other seven cards are all in melds (that scores -10), or the loose ones add up to { $most } or less (you score their sum).
rules-first-lap = Nobody may cut in their first turn of a round.
rules-turn = On your turn, **draw** from the stock or the pile, then **throw** a card, though not the one that you have just taken from the pile.
rules-cut = Instead of throwing, **cut** when your other seven cards are all in melds (that scores -10), or all but one worth { $most } or less (you score that card).
rules-score = The others **lay off** what fits on { $melds ->
    [all] anybody's melds
   *[cutter] the melds of the player who cut
}, and score their loose cards, each worth its number.
rules-figures-ten = The 10, 11 and 12 are worth 10 each.
rules-no-lay-off = Nobody may lay off against a -10.
rules-wilds = { $wilds ->
        [jokers] The **jokers** are wild
       *[one_of_oros] The **1 of coins** is wild
    }: one to a meld, standing for any card. Loose, a wild costs 25. A run of seven that needs one scores -25.
rules-end = The game ends when somebody reaches **{ $limit }**.
rules-conga = Reaching **{ $limit }** puts you out. The last one in wins.
rules-comeback = While two others are still in, you may come back once, at the highest total still in.
rules-rounds = { $count ->
        [one] The game is **one round**.
       *[other] The game ends after **{ $count } rounds**.
    }
rules-typing = You can type moves with { COMMAND("draw") }, { COMMAND("discard") } and { COMMAND("cut") }, where a card is its number and suit letter, as in `7c`: `o` coins (oros), `c` cups (copas), `e` swords (espadas), `b` clubs (bastos).
rules-chinchon = A run of seven is a **chinchón**, and wins the game at once.
rules-tips =
    ### Tips
    - Shed 10, 11 and 12 early, unless they are in a meld.
    - Keep pairs, and two cards of a run.
    - Watch what the next player takes from the pile.
    - Cut as soon as you can, unless you are close to melding all seven.
rules-commands = { COMMAND("solo") } plays against computers, { COMMAND("play") } opens a table, { COMMAND("daily") } is today's challenge.
rules-background = Chinchón is a close relative of gin rummy, played with the Spanish pack in Spain, Argentina, Uruguay (as Conga) and Cape Verde.

## House rules and levels

preset-classic = Classic
preset-quick = Quick to 50
preset-three = Three rounds
preset-spain = Spain
preset-argentina = Argentina
preset-uruguay = Uruguay (Conga)
preset-classic-about = 40 cards, limit of 100, and the lowest total wins
preset-quick-about = 40 cards, limit of 50, so about half as long
preset-three-about = 40 cards, and the lowest total after three rounds wins
preset-spain-about = the 1 of coins is wild, cut with up to 4, out on passing 100
preset-argentina-about = 48 cards and jokers, cut with up to 5 loose points, out on passing 100
preset-uruguay-about = 48 cards and jokers, cut with up to 5 loose points, no lay-offs against -10, out on passing 100
preset-custom = House rules
rules-summary = { $name }: { $options }
option-pack = { $value } cards
option-wilds = { $value ->
        [one_of_oros] the 1 of coins is wild
        [jokers] { $packs ->
            [2] four jokers
           *[other] two jokers
        }
       *[none] no wild cards
    }
option-packs = two packs
option-come-back = { $value ->
        [false] no comeback
       *[true] one comeback
    }
option-cut-sum = cut by the sum of the loose cards
option-first-lap-cut = no cut on the first lap
option-lay-off-on-all = lay-offs on everybody's melds
option-rounds = { $value ->
        [none] to the limit
        [one] one round
       *[other] { $value } rounds
    }
form-title = House rules
form-wilds = Wild cards
form-rounds = How long a game lasts
form-limit = The limit, in a game that has one
form-cut-max = Most loose points for a cut
form-switches = Other rules
seats = { $count } seats
option-conga = out at the limit
option-limit = limit of { $value }
option-cut-max = cut with up to { $value }
option-figures-ten = { $value ->
        [true] figures count 10
       *[false] figures count their number
    }
option-lay-off-on-clean = { $value ->
        [false] no lay-offs against -10
       *[true] lay-offs against -10
    }
house-title = ### This table's rules
    A change shows on the table at once.
new-game-title = ### A new solo game
new-game-warning = ⚠️ Dealing gives up your unfinished game, which counts as a loss.
new-game-unranked = ⚠️ Dealing gives up your unfinished game.
new-game-uncounted = This game will not count for the boards. That takes four seats or more, a limit, computers that are not easy, and a deal that does not replace one that you have seen.
level-easy = Easy computers
level-easy-about = They make a beginner's slips; games do not count for the boards
level-normal = Normal computers
level-normal-about = They follow the tips
level-expert = Expert computers
level-expert-about = They count the cards and mind the totals
no-effect = { $rule } (no effect with these rules and seats)
