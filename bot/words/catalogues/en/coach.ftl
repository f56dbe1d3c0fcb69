## The coach. $any is a list joined by "or".

hint = 💡 { $advice }
ask-hint = ⚠️ With a hint, this game counts as played but never as won. Do you want one?
hinted = With a hint: it counts as played, not as won
uncounted = Does not count for the boards
review-clean = ✨ A clean game: on what you could know at the time, no move of yours was clearly worse than the best.
review-small-slips = No single slip stands out with a simple reason: what you gave up was in close or subtle decisions.
review-title = ### Lesson { $number } of { $count }
review-stock = **Round { $number }.** You drew from the stock, with the { $card } on the pile.
review-pile = **Round { $number }.** You took the { $card } from the pile.
review-discard = **Round { $number }.** You threw the { $card }.
review-cut = **Round { $number }.** You cut with the { $card } face down.
review-rejoin = **Round { $number }.** You came back.
review-retire = **Round { $number }.** You stayed out.
review-accuracy = 🎯 **Accuracy: { $accuracy } of 100.** That is how close your decisions were to the expert's, whatever the cards did.
review-best = ### Your best decision
review-agreed = ✅ The expert agrees: “{ $advice }”

despite-cut = Usually you cut as soon as you can, but not here.
despite-wild = Usually you keep a wild, but not here.
despite-meld = Usually you keep a meld whole, but not here.
despite-figure = Usually you shed 10, 11 and 12 early, but not here.
despite-pair = Usually you keep two cards that go together, but not here.
despite-watch = Usually you hold back what the next player may want, but not here.
despite-take = Usually you take a card that melds, but not here.

why-take-to-win = Take the { $card }: it gives you a chinchón.
why-take-to-cut = Take the { $card }: it lets you cut.
why-take-wild = Take the { $card }: it is wild.
why-take-to-meld = Take the { $card }: it makes a meld with { $cards }.
why-take-to-pair = Take the { $card }: with { $cards }, it is one card short of a meld.
why-take-to-swap = Take the { $card } and throw { $cards }: that lowers your loose points to { $points }.
why-stock-to-win = Draw from the stock, and put that card down: you hold a chinchón.
why-stock-no-meld = Draw from the stock: the { $card } makes no meld with your cards.
why-stock-no-gain = Draw from the stock: taking the { $card } would not bring your loose points below { $points }.
why-stock-for-chinchon = Leave the { $card } and draw from the stock: { $any } would give you a chinchón.
why-stock-for-clean = Leave the { $card } and draw from the stock: { $any } would meld all seven.
why-stock-behind = Leave the { $card } and draw from the stock: a cut could end the game while you are { $count } behind the lead.
why-stock-for-meld = Draw from the stock: the { $card } melds none of your loose cards, and { $any } would.
why-chinchon = Put down the { $card }: your other seven are a chinchón, which wins the game.
why-cut-clean = Cut with the { $card } face down: all seven are in melds, which scores { $points }.
why-cut-now = Cut with the { $card } face down: you score only { $points }, before the others can improve.
why-wait-for-chinchon = Throw the { $card } and play on: { $any } would give you a chinchón.
why-wait-for-clean = Throw the { $card } and play on: { $any } would meld all seven.
why-wait-behind = Throw the { $card } and play on: { $name } has { $points }, so a cut could end the game while you are { $count } behind the lead.
why-wait-last-round = Throw the { $card } and play on: this is the last round, so a cut would end the game while you are { $count } behind the lead.
why-wait-at-limit = Throw the { $card } and play on: a cut would bring you to { $points }, which reaches the limit.
why-wait-for-less = Throw the { $card } and play on: if another player cuts you score { $points } at most, and { $count ->
        [one] one card
       *[other] { $count } cards
    } that the stock may hold would let you cut for less than now.
why-throw-spare-wild = Throw the { $card }: you hold { $count } wilds, but a meld takes only one, and seven cards make two melds at most.
why-throw-safe = Throw the { $card } and hold on to { $cards }: { $name }, who plays next, took a card that goes with that.
why-throw-dead = Throw the { $card }: it costs { $points }, and what would meld it is not in the stock: { $cards }.
why-throw-lone = Throw the { $card }: it costs { $points }, and none of your other loose cards goes with it.
why-throw-costliest = Throw the { $card }: at { $points }, no loose card that you can spare costs more.
why-throw-keeps = Throw the { $card }: that leaves your loose points at { $points }, and { $count ->
        [one] one card
       *[other] { $count } cards
    } that the stock may hold would make or grow a meld.
why-rather-long-run = Throw the { $card }, not { $cards }: that keeps { $count } of the seven cards of a chinchón.
why-rather-to-cut = Throw the { $card }, not { $cards }: then { $count ->
        [one] one card
       *[other] { $count } cards
    } that the stock may hold would let you cut, instead of { $otherwise ->
        [0] none
       *[other] { $otherwise }
    }.
why-rather-to-meld = Throw the { $card }, not { $cards }: then { $count ->
        [one] one card
       *[other] { $count } cards
    } that the stock may hold would make or grow a meld, instead of { $otherwise ->
        [0] none
       *[other] { $otherwise }
    }.
why-rather-fewer-points = Throw the { $card }, not { $cards }: if somebody cuts, your loose points are { $points } instead of { $otherwise }.
why-rather-keep-low = Throw the { $card } and keep { $cards }: it is low enough to stay loose when you cut.
why-rather-lay-off = Throw the { $card } and keep { $cards }: { $name } took a card that goes with it, so you may lay it off if that is the player who cuts.
why-rather-unwanted = Throw the { $card }, not { $cards }: { $name }, who plays next, threw or passed over a card like it, and is unlikely to take it.
why-rather-long-meld = Throw the { $card } and keep { $cards }: your meld is long enough to spare a card.
why-close-call = { $move ->
        [stock] Leave the { $card } and draw from the stock.
        [pile] Take the { $card }.
       *[discard] Throw the { $card }.
    } It is a close call: the usual move is about as good.
why-on-balance = { $move ->
        [stock] Leave the { $card } and draw from the stock.
        [pile] Take the { $card }.
       *[discard] Throw the { $card }.
    } No single reason decides it: the expert goes by the totals and by all the cards seen so far.
why-rejoin = Come back at { $points }: it costs nothing, and you can still win.
hinted-briefly = With a hint: no win
review-question = There was a better move. Can you find it?
ask-hint-marked = ⚠️ A hint puts a 💡 beside your result in the post. Do you want one?
try-title = ### Try again
    This counts nowhere.
try-best = ✅ **That is it:** { $move }.
try-as-good = ✅ **About as good as the best:** { $move }.
try-same = **That is what you did in the game:** { $move }.
try-better = 👍 **Better than in the game, but not the best:** { $move }.
try-no-better = **No better than in the game:** { $move }.
try-worse = **Worse than in the game:** { $move }.
move-stock = draw from the stock
move-pile = take the { $card }
move-discard = throw the { $card }
move-cut = cut with the { $card } face down
move-rejoin = come back
move-retire = stay out
move-then = { $first }, then { $then }
lesson-better = 💡 **Better: { $move }.**
lesson-pair = That broke a pair, { $cards }, which needed only one more card for a meld.
contrast-chinchon = That gives you a chinchón, which wins the game at once.
contrast-cut = That ends the round now: you score only **{ $better }**, and the others are caught with their loose cards. Your move gave them time to improve.
contrast-cut-score = That cut scores **{ $better }**, and yours scored **{ $mine }**.
contrast-at-limit = Your cut took your total to **{ $mine }**, which reaches the limit. Playing on, you could still score less.
contrast-behind = Your cut could end the game while you were **{ $mine }** behind the lead. Playing on leaves time for a better hand.
contrast-wild = Then you have { $cards }. It is wild, so it turns any pair into a meld, and your move left it on the pile.
contrast-meld = Then { $cards } are a meld, which costs nothing. Your loose cards cost **{ $better }** instead of **{ $mine }**.
contrast-points = Then your loose cards cost **{ $better }** instead of **{ $mine }**, which is what you risk if somebody cuts.
contrast-feeds = { $name } plays next and has taken { $cards }, so may want your { $card }, which goes with that. The other card goes with nothing that { $name } took.
contrast-no-meld = The { $card } makes no meld with your cards. { $better ->
        [one] **One** unseen card would
       *[other] **{ $better }** unseen cards would
    }{ $any }, and the stock is your chance at that.
contrast-for-chinchon = Then { $better ->
        [one] **one** card that can still come
       *[other] **{ $better }** cards that can still come
    } would give you a chinchón{ $any }.
contrast-for-clean = Then { $better ->
        [one] **one** card that can still come
       *[other] **{ $better }** cards that can still come
    } would meld all seven, for -10{ $any }.
contrast-for-cut = Then { $better ->
        [one] **one** card that can still come
       *[other] **{ $better }** cards that can still come
    } would let you cut{ $any }.
contrast-for-meld = Then { $better ->
        [one] **one** card that can still come
       *[other] **{ $better }** cards that can still come
    } would meld more of your cards{ $any }.
contrast-waited = { $move ->
        [cut] Your cut gave that chance up.
        [stock] With your hand as it was: { $mine ->
        [0] **none**
       *[other] **{ $mine }**
    }{ $any }.
       *[other] After your move: { $mine ->
        [0] **none**
       *[other] **{ $mine }**
    }{ $any }.
    }
contrast-rejoin = It costs nothing, and you can still win.
picture-waits = Better move, cards that help: { $count }
picture-waited = Your move, cards that help: { $count }
picture-gone = Would help, but already thrown or taken
picture-taken = Taken by { $name }
picture-do-discard = Throw this
picture-do-cut = Cut with this
picture-do-pile = Take this
picture-with = With the { $card }, you would have
lesson-play-on = 💡 **Better: do not cut yet, and { $move }.**
lesson-limit = limit { $limit }
lesson-wild = The { $card } is wild here: it stands for any card in a meld.
lesson-twins = This game has two of each card.
lesson-figures = An 11 or a 12 costs 10.
picture-waits-only = Help only after the better move: { $count }
picture-waited-only = Help only after your move: { $count }
lesson-either = Either throw breaks a pair, but { $cards } were the one to keep.
lesson-cut = You may cut with a loose card of up to { $most }.
lesson-cut-sum = You may cut with loose cards that add up to { $most }.
