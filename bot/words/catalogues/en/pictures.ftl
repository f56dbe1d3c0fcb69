## Words in pictures: as short as they can be.

picture-title-cut = Round { $number }
picture-round-of = Round { $number } of { $count }
picture-title-blocked = Round { $number }: blocked
picture-title-chinchon = Chinchón!
picture-your-turn = Your turn
picture-waiting = Waiting
picture-loose = Loose: { $points }
picture-new = New
picture-stock = Stock
picture-pile = Pile
picture-took = Took
picture-away = Away
picture-out = Out
picture-cut = Cut
picture-laid-off = Laid off
picture-total = Total
picture-standings = Final standings
picture-round = Round
picture-example = A hand that can cut
picture-run = Run
picture-set = Set
picture-yours = Yours

## Alt text, for screen readers. Here $cards is a bare list: "7 of cups, joker".

alt-hand = Your hand.
alt-meld = Meld: { $cards }.
alt-wild = { $card } as { $meant }
alt-loose = Loose: { $cards } (points: { $points }).
alt-none-loose = No loose cards.
alt-left-loose = Loose: { $cards }.
alt-laid-off = Laid off: { $cards }.
alt-drawn = Just drawn: { $card }.
alt-round = Round { $number }, { $name } to play.
alt-pile = Pile: { $card }.
alt-no-pile = The pile is empty.
alt-stock = Stock: { $count }.
alt-total = { $name }: { $total }.
alt-away = { $name }, away: { $total }.
alt-out = { $name }, out: { $total }.
alt-took = Took: { $cards }.
alt-closer = { $name } cut: { $points }, total { $total }.
alt-scored = { $name }: { $points }, total { $total }.
alt-standing = { $place }. { $name }: { $total } (by round: { $totals }).
alt-columns = Columns: { $columns }.
alt-row = { $place }. { $name }: { $cells }.
alt-own-row = { $place }. { $name } (you): { $cells }.
