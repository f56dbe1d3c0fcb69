## The coach. $any is a list joined by "or".

hint = 💡 { $advice }
ask-hint = ⚠️ With a hint, this game counts as played but never as won. Do you want one?
hinted = With a hint: it counts as played, not as won
uncounted = Does not count for the boards
review-clean = ✨ A clean game: on what you could know at the time, no move of yours was clearly worse than the best.
review-title = { $count ->
        [one] ### Your costliest decision
       *[other] ### Your { $count } costliest decisions
    }
review-stock = **Round { $number }.** You drew from the stock, with the { $card } on the pile.
review-pile = **Round { $number }.** You took the { $card } from the pile.
review-discard = **Round { $number }.** You threw the { $card }.
review-cut = **Round { $number }.** You cut with the { $card } face down.
review-rejoin = **Round { $number }.** You came back.
review-retire = **Round { $number }.** You stayed out.
review-better = 💡 { $advice }
why-take-to-cut = Take the { $card }: it lets you cut.
why-take-wild = Take the { $card }: it is wild.
why-take-to-meld = Take the { $card }: it makes a meld with { $cards }.
why-take-to-pair = Take the { $card }: with { $cards }, it is one card short of a meld.
why-take-to-swap = Take the { $card } and throw { $cards }: that leaves your loose points at { $points }.
why-stock-no-meld = Draw from the stock: the { $card } makes no meld with your cards.
why-stock-better = Draw from the stock: it offers more than the { $card }, which leaves your loose points at { $points } at best.
why-chinchon = Put down the { $card }: your other seven are a chinchón, which wins the game.
why-cut-clean = Cut with the { $card } face down: all seven are in melds, which scores { $points }.
why-cut-now = Cut with the { $card } face down: you score only { $points }, before the others can improve.
why-wait-for-chinchon = Throw the { $card } and play on: { $any } would give you a chinchón.
why-wait-for-clean = Throw the { $card } and play on: { $any } would meld all seven.
why-wait-behind = Throw the { $card } and play on: { $name } has { $points }, so a cut could end the game while you are { $count } behind the lead.
why-throw-safe = Throw the { $card } and hold on to { $cards }: { $name }, who plays next, took a card that goes with that.
why-throw-dead = Throw the { $card }: it costs { $points }, and what would meld it is not in the stock: { $cards }.
why-throw-lone = Throw the { $card }: it costs { $points }, and none of your other loose cards goes with it.
why-throw-costliest = Throw the { $card }: at { $points }, no loose card that you can spare costs more.
why-throw-keeps = Throw the { $card }: that leaves your loose points at { $points }, and { $count ->
        [one] one card
       *[other] { $count } cards
    } that the stock may hold would make or grow a meld.
why-rejoin = Come back at { $points }: it costs nothing, and you can still win.
