## The lesson. Its deals are fixed, so a text may name their cards. No text names a command,
## since guests have none. $name is the computer; $card is the card just drawn, or else the pile's.

lesson-progress = Lesson: step { $number } of { $count }
button-start-over = Start over
button-easy-game = Play an easy game

lesson-title-aim = The aim
lesson-step-aim =
    Group your seven cards into **melds**. A card in no meld is **loose** and costs its number in points, and **the lowest total wins**.
    Your 4, 5 and 6 of cups are a meld already, a **run**: three or more in a row in one suit. The four **suits** are gold **coins**, red **cups**, blue **swords** and green **clubs**.
lesson-title-set = Draw a card
lesson-step-set =
    The other kind of meld is a **set**: three or four of one number.
    A turn starts with one card from the face-down **Stock** or the face-up **Pile**. Tap the one that gives you a set.
lesson-title-throw = Throw a card
lesson-step-throw =
    Three 2s: a set! Now **throw** one card on the pile, though never the one that you just took from it.
    Tap the loose card that costs you most.
lesson-title-stock = Stock or pile?
lesson-step-stock =
    Your turn again: { $name } threw the { $card }.
    Take it if it helps to make a meld. If not, try your luck with the stock.
lesson-title-cut = The cut
lesson-step-cut =
    Instead of throwing, you may **cut** to end the round: put one card face down, and keep **at most one loose card, worth 3 or less**.
    Without the 7, only your new { $card } is loose, so tap **Cut**.
lesson-title-face-down = One card face down
lesson-step-face-down =
    Tap the 7 to put it face down, where it costs nothing.
    The (+1) is what the loose 1 that you keep will cost you.
lesson-title-score = The score
lesson-step-score =
    Everybody scores their loose cards: just { $points } for you, and { $others } for { $name }.
    Rounds go on until somebody reaches **{ $limit }**, and then the lowest total wins.
lesson-title-lay-off = Laying off
lesson-step-lay-off =
    In round 2, { $name } cut at once. Loose cards that fit the melds of the player who cuts are **laid off** there, and cost nothing.
    That is done for you: { $cards } joined her melds, so you scored only { $points }.
lesson-title-longer-run = A longer run
lesson-step-longer-run =
    Your pair has waited, and { $name } has thrown the { $card }. This pack has no 8s or 9s, so **10 follows 7**.
    Stock or pile?
lesson-title-cut-again = Seven cards in melds
lesson-step-cut-again =
    6, 7, 10 and four 3s: seven cards in melds.
    You know how to end the round.
lesson-title-best-cut = The best cut
lesson-step-best-cut =
    A cut with **no loose card** scores **-10**.
    Which card goes face down?
lesson-title-minus-ten = Minus ten
lesson-step-minus-ten =
    Ten points off your total, while { $name } adds { $others }.
    Only one hand is better than that.
lesson-title-gap = One card away
lesson-step-gap =
    One card would join your two runs of clubs into one, and { $name } has thrown the { $card }.
    Stock or pile?
lesson-title-chinchon = Seven in a row
lesson-step-chinchon =
    The { $card }! A run of seven is a **chinchón**: it wins the whole game at once, whatever the totals.
    Tap **Chinchón!**
lesson-title-end = You won! 🎉
lesson-step-end =
    That is the whole game: **draw, throw, make melds, and cut** before the others do.
    A chinchón is rare, so most games go to the lowest total. Ready to play?

## Why a tap is not the one to make. The step's own text stays above it.

lesson-wrong-draw-set = The stock is a gamble, but the { $card } on the pile makes a set with your two 2s.
lesson-wrong-draw-stock = The { $card } makes no meld with your cards, and loose it would cost 11. Try the stock.
lesson-wrong-draw-longer-run = No need to gamble: the { $card } on the pile follows your 6 and 7 of coins.
lesson-wrong-draw-gap = Right number, wrong suit: the { $card } cannot join a run of clubs. Try the stock.
lesson-wrong-meld = The { $card } is in a meld, so it costs nothing. Your loose cards are above the dashed line.
lesson-wrong-cheap = The { $card } is loose, but costs only { $points }. Your other loose card costs more.
lesson-wrong-meld-cut = The { $card } is in a meld, and throwing a card does not end the round. Tap **Cut**.
lesson-wrong-play-on = Throwing the { $card } would let the round go on, and your rival might cut first. Tap **Cut** before you choose a card.
lesson-wrong-cut = With the { $card } face down, your 1 stays loose and you score { $points }. Put the 1 face down instead.
lesson-wrong-chinchon = The { $card } is part of your run of seven. Keep it, and tap **Chinchón!**
in-lesson = You are in the lesson, which is played by its buttons, so nothing was done.
    .commands = { COMMAND("hand") } brings it back.
lesson-title-pair = Keep a pair
lesson-step-pair =
    Two cards that need just one more for a meld are a **pair**: two of a number, or neighbours in a suit. Keep a pair, even if it costs more.
    You have drawn the { $card }. Which card goes with nothing, and is worth throwing?
lesson-wrong-pair = The { $card } is dear, but your 6 and 7 of coins are a pair: one more coin makes them a run that costs nothing.
lesson-wrong-low = The { $card } is alone, but it costs almost nothing. Another card is alone too, and costs more.
