## Words in pictures

picture-title-cut = Raundi { $number }
picture-round-of = Raundi { $number } ya { $count }
picture-title-blocked = Raundi { $number }: imekwama
picture-title-chinchon = Chinchón!
picture-your-turn = Zamu yako
picture-waiting = Subiri
picture-loose = Baki: { $points }
picture-new = Mpya
picture-stock = Bunda
picture-pile = Rundo
picture-took = Alitwaa
picture-away = Hayupo
picture-out = Nje
picture-cut = Alikata
picture-laid-off = Aliweka
picture-total = Jumla
picture-standings = Matokeo ya mwisho
picture-round = Raundi
picture-example = Karata za kukata
picture-run = Mfuatano
picture-set = Seti
picture-yours = Yako

## Alt text

alt-hand = Karata zako.
alt-meld = Kundi: { $cards }.
alt-wild = { $card } kama { $meant }
alt-loose = Baki: { $cards } (alama: { $points }).
alt-none-loose = Hakuna karata iliyobaki.
alt-left-loose = Baki: { $cards }.
alt-laid-off = Alipachika: { $cards }.
alt-drawn = Umevuta: { $card }.
alt-round = Raundi ya { $number }, zamu ya { $name }.
alt-pile = Rundo: { $card }.
alt-no-pile = Rundo ni tupu.
alt-stock = Bunda: { $count }.
alt-total = { $name }: { $total }.
alt-away = { $name }, hayupo: { $total }.
alt-out = { $name }, nje: { $total }.
alt-took = Alichukua: { $cards }.
alt-closer = { $name } alikata: { $points }, jumla { $total }.
alt-scored = { $name }: { $points }, jumla { $total }.
alt-standing = { $place }. { $name }: { $total } (kwa raundi: { $totals }).
alt-columns = Safu: { $columns }.
alt-row = { $place }. { $name }: { $cells }.
alt-own-row = { $place }. { $name } (wewe): { $cells }.
