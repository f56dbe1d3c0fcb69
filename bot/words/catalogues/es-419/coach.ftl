## The coach

hint = 💡 { $advice }
ask-hint = ⚠️ Con una pista, esta partida cuenta como jugada, pero nunca como ganada. ¿La querés?
hinted = Con pista: cuenta como jugada, no como ganada
uncounted = No cuenta para las tablas
review-clean = ✨ Una partida limpia: con lo que podías saber en cada momento, ninguna jugada tuya fue claramente peor que la mejor.
review-title = { $count ->
        [one] ### La decisión que más te costó
       *[other] ### Las { $count } decisiones que más te costaron
    }
review-stock = **Ronda { $number }.** Levantaste del mazo, con el { $card } en el pozo.
review-pile = **Ronda { $number }.** Levantaste el { $card } del pozo.
review-discard = **Ronda { $number }.** Tiraste el { $card }.
review-cut = **Ronda { $number }.** Cortaste con el { $card } boca abajo.
review-rejoin = **Ronda { $number }.** Te enganchaste.
review-retire = **Ronda { $number }.** Te retiraste.
review-better = 💡 { $advice }
why-take-to-cut = Levantá el { $card }: con él podés cortar.
why-take-wild = Levantá el { $card }: vale por cualquier carta.
why-take-to-meld = Levantá el { $card }: hace juego con { $cards }.
why-take-to-pair = Levantá el { $card }: junto con { $cards }, queda a una carta de hacer juego.
why-take-to-swap = Levantá el { $card } y tirá { $cards }: tus puntos sueltos quedan en { $points }.
why-stock-no-meld = Levantá del mazo: el { $card } no hace juego con tus cartas.
why-stock-better = Levantá del mazo: promete más que el { $card }, que en el mejor caso deja tus puntos sueltos en { $points }.
why-chinchon = Largá el { $card }: tus otras siete son un chinchón, que gana la partida.
why-cut-clean = Cortá con el { $card } boca abajo: tenés las siete en juegos y te anotás { $points }.
why-cut-now = Cortá con el { $card } boca abajo: solo te anotás { $points ->
        [one] un punto
       *[other] { $points } puntos
    }, y no das tiempo a que el resto mejore.
why-wait-for-chinchon = Tirá el { $card } y seguí: con { $any } harías chinchón.
why-wait-for-clean = Tirá el { $card } y seguí: con { $any } ligarías las siete.
why-wait-behind = Tirá el { $card } y seguí: { $name } tiene { $points }, y cortar podría terminar la partida cuando estás a { $count ->
        [one] un punto
       *[other] { $count } puntos
    } del primer puesto.
why-throw-safe = Tirá el { $card } y guardá { $cards }: { $name }, que juega después de vos, levantó una carta que combina con eso.
why-throw-dead = Tirá el { $card }: cuesta { $points }, y lo que necesita para hacer juego no está en el mazo: { $cards }.
why-throw-lone = Tirá el { $card }: cuesta { $points } y no combina con ninguna de tus otras cartas sueltas.
why-throw-costliest = Tirá el { $card }: cuesta { $points }, y no te sobra ninguna carta suelta más cara.
why-throw-keeps = Tirá el { $card }: tus puntos sueltos quedan en { $points }, y en el mazo puede haber { $count ->
        [one] una carta que arme o alargue
       *[other] { $count } cartas que armen o alarguen
    } un juego.
why-rejoin = Enganchate con { $points }: no cuesta nada y todavía podés ganar.
