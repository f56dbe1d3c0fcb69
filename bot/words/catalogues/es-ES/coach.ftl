## The coach

hint = 💡 { $advice }
ask-hint = ⚠️ Con una pista, esta partida contará como jugada, pero nunca como ganada. ¿La quieres?
hinted = Con pista: cuenta como jugada, no como ganada
uncounted = No cuenta para la clasificación
review-clean = ✨ Una partida limpia: con lo que podías saber en cada momento, ninguna jugada tuya fue claramente peor que la mejor.
review-small-slips = No destaca ningún error con una razón sencilla: lo que cediste estuvo en decisiones ajustadas o sutiles.
review-title = ### Lección { $number } de { $count }
review-stock = **Ronda { $number }.** Robaste del mazo, con el { $card } en los descartes.
review-pile = **Ronda { $number }.** Te llevaste el { $card } de los descartes.
review-discard = **Ronda { $number }.** Tiraste el { $card }.
review-cut = **Ronda { $number }.** Cerraste con el { $card } boca abajo.
review-rejoin = **Ronda { $number }.** Te reenganchaste.
review-retire = **Ronda { $number }.** Te retiraste.
review-accuracy = 🎯 **Precisión: { $accuracy } de 100.** Mide cuánto se acercaron tus decisiones a las del experto, sin contar la suerte.
review-best = ### Tu mejor decisión
review-agreed = ✅ El experto coincide: «{ $advice }»

despite-cut = Lo habitual es cerrar en cuanto puedas, pero esta vez no.
despite-wild = Lo habitual es guardar un comodín, pero esta vez no.
despite-meld = Lo habitual es no tocar una combinación, pero esta vez conviene.
despite-figure = Lo habitual es soltar pronto sotas, caballos y reyes, pero esta vez no.
despite-pair = Lo habitual es guardar dos cartas que combinan, pero esta vez no.
despite-watch = Lo habitual es guardar lo que puede servirle a quien juega después, pero esta vez no.
despite-take = Lo habitual es llevarse una carta que liga, pero esta vez no.

why-take-to-win = Llévate el { $card }: con él haces chinchón.
why-take-to-cut = Llévate el { $card }: con él puedes cerrar.
why-take-wild = Llévate el { $card }: vale por cualquier carta.
why-take-to-meld = Llévate el { $card }: liga con { $cards }.
why-take-to-pair = Llévate el { $card }: junto con { $cards }, se queda a una carta de ligar.
why-take-to-swap = Llévate el { $card } y tira { $cards }: tus puntos sueltos bajan a { $points }.
why-stock-to-win = Roba del mazo y suelta esa misma carta: ya tienes chinchón.
why-stock-no-meld = Roba del mazo: el { $card } no liga con tus cartas.
why-stock-no-gain = Roba del mazo: con el { $card }, tus puntos sueltos no bajarían de { $points }.
why-stock-for-chinchon = Deja el { $card } y roba del mazo: con { $any } harías chinchón.
why-stock-for-clean = Deja el { $card } y roba del mazo: con { $any } ligarías las siete.
why-stock-behind = Deja el { $card } y roba del mazo: cerrar podría acabar la partida cuando estás a { $count ->
        [one] un punto
       *[other] { $count } puntos
    } del primer puesto.
why-stock-for-meld = Roba del mazo: el { $card } no liga con tus cartas sueltas, y { $any } sí.
why-chinchon = Suelta el { $card }: tus otras siete son un chinchón, que gana la partida.
why-cut-clean = Cierra con el { $card } boca abajo: tienes las siete ligadas y te anotas { $points }.
why-cut-now = Cierra con el { $card } boca abajo: solo te anotas { $points ->
        [one] un punto
       *[other] { $points } puntos
    }, y no das tiempo a que el resto mejore.
why-wait-for-chinchon = Tira el { $card } y sigue: con { $any } harías chinchón.
why-wait-for-clean = Tira el { $card } y sigue: con { $any } ligarías las siete.
why-wait-behind = Tira el { $card } y sigue: { $name } lleva { $points }, y cerrar podría acabar la partida cuando estás a { $count ->
        [one] un punto
       *[other] { $count } puntos
    } del primer puesto.
why-wait-last-round = Tira el { $card } y sigue: es la última ronda, y cerrar acabaría la partida cuando estás a { $count ->
        [one] un punto
       *[other] { $count } puntos
    } del primer puesto.
why-wait-at-limit = Tira el { $card } y sigue: al cerrar llegarías a { $points }, y alcanzarías el límite.
why-wait-for-less = Tira el { $card } y sigue: si cierra otra persona te anotas { $points } como mucho, y en el mazo puede haber { $count ->
        [one] una carta
       *[other] { $count } cartas
    } para cerrar con menos puntos que ahora.
why-throw-spare-wild = Tira el { $card }: tienes { $count } comodines, pero cada combinación admite solo uno, y siete cartas dan para dos como mucho.
why-throw-safe = Tira el { $card } y guarda { $cards }: { $name }, que juega después de ti, se llevó una carta que combina con eso.
why-throw-dead = Tira el { $card }: cuesta { $points }, y lo que necesita para ligar no está en el mazo: { $cards }.
why-throw-lone = Tira el { $card }: cuesta { $points } y no combina con ninguna de tus otras cartas sueltas.
why-throw-costliest = Tira el { $card }: cuesta { $points }, y no te sobra ninguna carta suelta más cara.
why-throw-keeps = Tira el { $card }: tus puntos sueltos se quedan en { $points }, y en el mazo puede haber { $count ->
        [one] una carta que forme o alargue
       *[other] { $count } cartas que formen o alarguen
    } una combinación.
why-rather-long-run = Tira el { $card }, no { $cards }: así conservas { $count } de las siete cartas de un chinchón.
why-rather-to-cut = Tira el { $card }, no { $cards }: así en el mazo puede haber { $count ->
        [one] una carta que te deje
       *[other] { $count } cartas que te dejen
    } cerrar, en vez de { $otherwise ->
        [0] ninguna
       *[other] { $otherwise }
    }.
why-rather-to-meld = Tira el { $card }, no { $cards }: así en el mazo puede haber { $count ->
        [one] una carta que forme o alargue
       *[other] { $count } cartas que formen o alarguen
    } una combinación, en vez de { $otherwise ->
        [0] ninguna
       *[other] { $otherwise }
    }.
why-rather-fewer-points = Tira el { $card }, no { $cards }: si alguien cierra, tus puntos sueltos son { $points } en vez de { $otherwise }.
why-rather-keep-low = Tira el { $card } y guarda { $cards }: vale tan poco que puedes cerrar con esa carta suelta.
why-rather-lay-off = Tira el { $card } y guarda { $cards }: { $name } se llevó una carta que combina con eso, y si cierra quizá puedas colocar la tuya.
why-rather-unwanted = Tira el { $card }, no { $cards }: { $name }, que juega después de ti, tiró o dejó pasar una carta parecida, y es difícil que lo quiera.
why-rather-long-meld = Tira el { $card } y guarda { $cards }: a tu combinación le sobra una carta.
why-close-call = { $move ->
        [stock] Deja el { $card } y roba del mazo.
        [pile] Llévate el { $card }.
       *[discard] Tira el { $card }.
    } Hay poca diferencia: la jugada habitual es casi igual de buena.
why-on-balance = { $move ->
        [stock] Deja el { $card } y roba del mazo.
        [pile] Llévate el { $card }.
       *[discard] Tira el { $card }.
    } No hay una única razón: el experto se guía por los totales y por todas las cartas vistas.
why-rejoin = Reengánchate con { $points }: no cuesta nada y aún puedes ganar.
hinted-briefly = Con pista: sin victoria
review-question = Había una jugada mejor. ¿La encuentras?
ask-hint-marked = ⚠️ Una pista pone un 💡 junto a tu resultado en el mensaje. ¿La quieres?
try-title = ### Otro intento
    No cuenta para nada.
try-best = ✅ **Eso es:** { $move }.
try-as-good = ✅ **Casi tan buena como la mejor:** { $move }.
try-same = **Es lo que hiciste en la partida:** { $move }.
try-better = 👍 **Mejor que en la partida, pero no la mejor:** { $move }.
try-no-better = **No mejora lo de la partida:** { $move }.
try-worse = **Peor que en la partida:** { $move }.
move-stock = robar del mazo
move-pile = llevarte el { $card }
move-discard = tirar el { $card }
move-cut = cerrar con el { $card } boca abajo
move-rejoin = reengancharte
move-retire = retirarte
move-then = { $first } y luego { $then }
lesson-better = 💡 **Mejor: { $move }.**
lesson-pair = Rompiste una pareja, { $cards }, a la que solo le faltaba una carta para ligar.
contrast-chinchon = Así tienes un chinchón, que gana la partida en el acto.
contrast-cut = La ronda termina ya: solo te anotas **{ $better }**, y los demás se quedan con sus cartas sueltas. Tu jugada les dio tiempo para mejorar.
contrast-cut-score = Así te anotas **{ $better }**, y te anotaste **{ $mine }**.
contrast-at-limit = Al cerrar llegaste a **{ $mine }**, que alcanza el límite. Si sigues, aún puedes anotarte menos.
contrast-behind = Cerrar podía acabar la partida cuando estabas a **{ $mine }** de la cabeza. Seguir da tiempo a una mano mejor.
contrast-wild = Así te quedas { $cards }. Hace de comodín y liga cualquier pareja, y tu jugada lo dejó en los descartes.
contrast-meld = Así { $cards } quedan ligados y no cuestan nada. Tus cartas sueltas suman **{ $better }** en vez de **{ $mine }**.
contrast-points = Así tus cartas sueltas suman **{ $better }** en vez de **{ $mine }**, que es lo que arriesgas si alguien cierra.
contrast-feeds = Después juega { $name }, que se llevó { $cards } y puede querer tu { $card }, que combina. La otra carta no combina con nada de lo que se llevó.
contrast-no-meld = El { $card } no liga con tus cartas. { $better ->
        [one] **Una** carta aún no vista sí
       *[other] **{ $better }** cartas aún no vistas sí
    }{ $any }, y el mazo es tu oportunidad.
contrast-for-chinchon = Así tendrías un chinchón con { $better ->
        [one] **una** carta que aún puede salir
       *[other] **{ $better }** cartas que aún pueden salir
    }{ $any }.
contrast-for-clean = Así ligarías las siete, para un -10 con { $better ->
        [one] **una** carta que aún puede salir
       *[other] **{ $better }** cartas que aún pueden salir
    }{ $any }.
contrast-for-cut = Así podrías cerrar con { $better ->
        [one] **una** carta que aún puede salir
       *[other] **{ $better }** cartas que aún pueden salir
    }{ $any }.
contrast-for-meld = Así ligarías más cartas con { $better ->
        [one] **una** carta que aún puede salir
       *[other] **{ $better }** cartas que aún pueden salir
    }{ $any }.
contrast-waited = { $move ->
        [cut] Al cerrar perdiste esa opción.
        [stock] Con tu mano como estaba: { $mine ->
        [0] **ninguna**
       *[other] **{ $mine }**
    }{ $any }.
       *[other] Tras tu jugada: { $mine ->
        [0] **ninguna**
       *[other] **{ $mine }**
    }{ $any }.
    }
contrast-rejoin = No cuesta nada, y aún puedes ganar.
picture-waits = Mejor jugada, cartas que sirven: { $count }
picture-waited = Tu jugada, cartas que sirven: { $count }
picture-gone = Servirían, pero ya salieron
picture-taken = Se llevó { $name }
picture-do-discard = Tira esta
picture-do-cut = Cierra con esta
picture-do-pile = Llévatela
picture-with = Con el { $card } tendrías
lesson-play-on = 💡 **Mejor: no cerrar aún, y { $move }.**
lesson-limit = límite { $limit }
lesson-wild = Aquí el { $card } es comodín: vale por cualquier carta al ligar.
lesson-twins = En esta partida hay dos de cada carta.
lesson-figures = El 11 y el 12 cuestan 10.
picture-waits-only = Sirven solo con la mejor jugada: { $count }
picture-waited-only = Sirven solo con tu jugada: { $count }
lesson-either = Las dos jugadas rompen una pareja, pero había que guardar { $cards }.
lesson-cut = Se puede cerrar con una carta suelta de hasta { $most }.
lesson-cut-sum = Se puede cerrar con cartas sueltas que sumen hasta { $most }.
