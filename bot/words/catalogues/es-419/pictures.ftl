## Words in pictures

picture-title-cut = Ronda { $number }
picture-round-of = Ronda { $number } de { $count }
picture-title-blocked = Ronda { $number }: trabada
picture-title-chinchon = ¡Chinchón!
picture-your-turn = Te toca
picture-waiting = En espera
picture-loose = Sueltas: { $points }
picture-new = Nueva
picture-stock = Mazo
picture-pile = Pozo
picture-took = Levantó
picture-away = Ausente
picture-out = Afuera
picture-cut = Cortó
picture-laid-off = Acomodó
picture-total = Total
picture-standings = Resultado final
picture-round = Ronda
picture-example = Una mano para cortar
picture-run = Escalera
picture-set = Pierna
picture-yours = Tuya

## Alt text

alt-hand = Tu mano.
alt-meld = Juego: { $cards }.
alt-wild = { $card } como { $meant }
alt-loose = Sueltas: { $cards } (puntos: { $points }).
alt-none-loose = Sin cartas sueltas.
alt-left-loose = Sueltas: { $cards }.
alt-laid-off = Acomodó: { $cards }.
alt-drawn = Recién levantada: { $card }.
alt-round = Ronda { $number }, le toca a { $name }.
alt-pile = Pozo: { $card }.
alt-no-pile = El pozo está vacío.
alt-stock = Mazo: { $count }.
alt-total = { $name }: { $total }.
alt-away = { $name }, ausente: { $total }.
alt-out = { $name }, afuera: { $total }.
alt-took = Levantó: { $cards }.
alt-closer = { $name } cortó: { $points }, total { $total }.
alt-scored = { $name }: { $points }, total { $total }.
alt-standing = { $place }. { $name }: { $total } (por ronda: { $totals }).
alt-columns = Columnas: { $columns }.
alt-row = { $place }. { $name }: { $cells }.
alt-own-row = { $place }. { $name } (vos): { $cells }.
