## Words in pictures

picture-title-cut = Ronda { $number }
picture-round-of = Ronda { $number } de { $count }
picture-title-blocked = Ronda { $number }: bloqueada
picture-title-chinchon = ¡Chinchón!
picture-your-turn = Te toca
picture-waiting = En espera
picture-loose = Sueltas: { $points }
picture-new = Nueva
picture-stock = Mazo
picture-pile = Descarte
picture-took = Robó
picture-away = Ausente
picture-out = Fuera
picture-cut = Cerró
picture-laid-off = Colocó
picture-total = Total
picture-standings = Resultado final
picture-round = Ronda
picture-example = Una mano para cerrar
picture-run = Escalera
picture-set = Trío
picture-yours = Tuya

## Alt text

alt-hand = Tu mano.
alt-meld = Ligadas: { $cards }.
alt-wild = { $card } como { $meant }
alt-loose = Sueltas: { $cards } (puntos: { $points }).
alt-none-loose = Sin cartas sueltas.
alt-left-loose = Sueltas: { $cards }.
alt-laid-off = Colocó: { $cards }.
alt-drawn = Recién robada: { $card }.
alt-round = Ronda { $number }, le toca a { $name }.
alt-pile = Descartes: { $card }.
alt-no-pile = No hay descartes.
alt-stock = Mazo: { $count }.
alt-total = { $name }: { $total }.
alt-away = { $name }, ausente: { $total }.
alt-out = { $name }, fuera: { $total }.
alt-took = Robó: { $cards }.
alt-closer = { $name } cerró: { $points }, total { $total }.
alt-scored = { $name }: { $points }, total { $total }.
alt-standing = { $place }. { $name }: { $total } (por ronda: { $totals }).
alt-columns = Columnas: { $columns }.
alt-row = { $place }. { $name }: { $cells }.
alt-own-row = { $place }. { $name } (tú): { $cells }.
