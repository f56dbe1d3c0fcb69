## The coach

hint = 💡 { $advice }
ask-hint = ⚠️ Con una pista, esta partida cuenta como jugada, pero nunca como ganada. ¿La querés?
hinted = Con pista: cuenta como jugada, no como ganada
uncounted = No cuenta para las tablas
review-clean = ✨ Una partida limpia: con lo que podías saber en cada momento, ninguna jugada tuya fue claramente peor que la mejor.
review-small-slips = No destaca ningún error con una razón sencilla: lo que cediste estuvo en decisiones ajustadas o sutiles.
review-title = ### Lección { $number } de { $count }
review-stock = **Ronda { $number }.** Levantaste del mazo, con el { $card } en el pozo.
review-pile = **Ronda { $number }.** Levantaste el { $card } del pozo.
review-discard = **Ronda { $number }.** Tiraste el { $card }.
review-cut = **Ronda { $number }.** Cortaste con el { $card } boca abajo.
review-rejoin = **Ronda { $number }.** Te enganchaste.
review-retire = **Ronda { $number }.** Te retiraste.
review-accuracy = 🎯 **Precisión: { $accuracy } de 100.** Mide cuánto se acercaron tus decisiones a las del experto, sin contar la suerte.
review-best = ### Tu mejor decisión
review-agreed = ✅ El experto coincide: «{ $advice }»

despite-cut = Lo habitual es cortar apenas puedas, pero esta vez no.
despite-wild = Lo habitual es guardar un comodín, pero esta vez no.
despite-meld = Lo habitual es no tocar un juego, pero esta vez conviene.
despite-figure = Lo habitual es largar temprano sotas, caballos y reyes, pero esta vez no.
despite-pair = Lo habitual es guardar dos cartas que combinan, pero esta vez no.
despite-watch = Lo habitual es guardar lo que puede servirle a quien juega después, pero esta vez no.
despite-take = Lo habitual es levantar una carta que hace juego, pero esta vez no.

why-take-to-win = Levantá el { $card }: con él hacés chinchón.
why-take-to-cut = Levantá el { $card }: con él podés cortar.
why-take-wild = Levantá el { $card }: vale por cualquier carta.
why-take-to-meld = Levantá el { $card }: hace juego con { $cards }.
why-take-to-pair = Levantá el { $card }: junto con { $cards }, queda a una carta de hacer juego.
why-take-to-swap = Levantá el { $card } y tirá { $cards }: tus puntos sueltos bajan a { $points }.
why-stock-to-win = Levantá del mazo y largá esa misma carta: ya tenés chinchón.
why-stock-no-meld = Levantá del mazo: el { $card } no hace juego con tus cartas.
why-stock-no-gain = Levantá del mazo: con el { $card }, tus puntos sueltos no bajarían de { $points }.
why-stock-for-chinchon = Dejá el { $card } y levantá del mazo: con { $any } harías chinchón.
why-stock-for-clean = Dejá el { $card } y levantá del mazo: con { $any } ligarías las siete.
why-stock-behind = Dejá el { $card } y levantá del mazo: cortar podría terminar la partida cuando estás a { $count ->
        [one] un punto
       *[other] { $count } puntos
    } del primer puesto.
why-stock-for-meld = Levantá del mazo: el { $card } no hace juego con tus cartas sueltas, y { $any } sí.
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
why-wait-last-round = Tirá el { $card } y seguí: es la última ronda, y cortar terminaría la partida cuando estás a { $count ->
        [one] un punto
       *[other] { $count } puntos
    } del primer puesto.
why-wait-at-limit = Tirá el { $card } y seguí: al cortar llegarías a { $points }, y alcanzarías el límite.
why-wait-for-less = Tirá el { $card } y seguí: si corta otra persona te anotás { $points } como mucho, y en el mazo puede haber { $count ->
        [one] una carta
       *[other] { $count } cartas
    } para cortar con menos puntos que ahora.
why-throw-spare-wild = Tirá el { $card }: tenés { $count } comodines, pero cada juego admite solo uno, y siete cartas dan para dos como mucho.
why-throw-safe = Tirá el { $card } y guardá { $cards }: { $name }, que juega después de vos, levantó una carta que combina con eso.
why-throw-dead = Tirá el { $card }: cuesta { $points }, y lo que necesita para hacer juego no está en el mazo: { $cards }.
why-throw-lone = Tirá el { $card }: cuesta { $points } y no combina con ninguna de tus otras cartas sueltas.
why-throw-costliest = Tirá el { $card }: cuesta { $points }, y no te sobra ninguna carta suelta más cara.
why-throw-keeps = Tirá el { $card }: tus puntos sueltos quedan en { $points }, y en el mazo puede haber { $count ->
        [one] una carta que arme o alargue
       *[other] { $count } cartas que armen o alarguen
    } un juego.
why-rather-long-run = Tirá el { $card }, no { $cards }: así conservás { $count } de las siete cartas de un chinchón.
why-rather-to-cut = Tirá el { $card }, no { $cards }: así en el mazo puede haber { $count ->
        [one] una carta que te deje
       *[other] { $count } cartas que te dejen
    } cortar, en vez de { $otherwise ->
        [0] ninguna
       *[other] { $otherwise }
    }.
why-rather-to-meld = Tirá el { $card }, no { $cards }: así en el mazo puede haber { $count ->
        [one] una carta que arme o alargue
       *[other] { $count } cartas que armen o alarguen
    } un juego, en vez de { $otherwise ->
        [0] ninguna
       *[other] { $otherwise }
    }.
why-rather-fewer-points = Tirá el { $card }, no { $cards }: si alguien corta, tus puntos sueltos son { $points } en vez de { $otherwise }.
why-rather-keep-low = Tirá el { $card } y guardá { $cards }: vale tan poco que podés cortar con esa carta suelta.
why-rather-lay-off = Tirá el { $card } y guardá { $cards }: { $name } levantó una carta que combina con eso, y si corta quizá puedas acomodar la tuya.
why-rather-unwanted = Tirá el { $card }, no { $cards }: { $name }, que juega después de vos, tiró o dejó pasar una carta parecida, y es difícil que lo quiera.
why-rather-long-meld = Tirá el { $card } y guardá { $cards }: a tu juego le sobra una carta.
why-close-call = { $move ->
        [stock] Dejá el { $card } y levantá del mazo.
        [pile] Levantá el { $card }.
       *[discard] Tirá el { $card }.
    } Hay poca diferencia: la jugada habitual es casi igual de buena.
why-on-balance = { $move ->
        [stock] Dejá el { $card } y levantá del mazo.
        [pile] Levantá el { $card }.
       *[discard] Tirá el { $card }.
    } No hay una única razón: el experto se guía por los totales y por todas las cartas vistas.
why-rejoin = Enganchate con { $points }: no cuesta nada y todavía podés ganar.
hinted-briefly = Con pista: sin victoria
review-question = Había una jugada mejor. ¿La encontrás?
ask-hint-marked = ⚠️ Una pista pone un 💡 junto a tu resultado en el mensaje. ¿La querés?
try-title = ### Otro intento
    No cuenta para nada.
try-best = ✅ **Eso es:** { $move }.
try-as-good = ✅ **Casi tan buena como la mejor:** { $move }.
try-same = **Es lo que hiciste en la partida:** { $move }.
try-better = 👍 **Mejor que en la partida, pero no la mejor:** { $move }.
try-no-better = **No mejora lo de la partida:** { $move }.
try-worse = **Peor que en la partida:** { $move }.
move-stock = levantar del mazo
move-pile = levantar el { $card }
move-discard = tirar el { $card }
move-cut = cortar con el { $card } boca abajo
move-rejoin = engancharte
move-retire = retirarte
move-then = { $first } y después { $then }
lesson-better = 💡 **Mejor: { $move }.**
lesson-pair = Rompiste una pareja, { $cards }, a la que solo le faltaba una carta para hacer juego.
contrast-chinchon = Así tenés un chinchón, que gana la partida en el acto.
contrast-cut = La ronda termina ya: solo te anotás **{ $better }**, y los demás se quedan con sus cartas sueltas. Tu jugada les dio tiempo para mejorar.
contrast-cut-score = Así te anotás **{ $better }**, y te anotaste **{ $mine }**.
contrast-at-limit = Al cortar llegaste a **{ $mine }**, que alcanza el límite. Si seguís, todavía podés anotarte menos.
contrast-behind = Cortar podía terminar la partida cuando estabas a **{ $mine }** de la punta. Seguir da tiempo a una mano mejor.
contrast-wild = Así te quedás con { $cards }. Hace de comodín y completa cualquier pareja, y tu jugada lo dejó en el pozo.
contrast-meld = Así { $cards } hacen juego y no cuestan nada. Tus cartas sueltas suman **{ $better }** en vez de **{ $mine }**.
contrast-points = Así tus cartas sueltas suman **{ $better }** en vez de **{ $mine }**, que es lo que arriesgás si alguien corta.
contrast-feeds = Después juega { $name }, que levantó { $cards } y puede querer tu { $card }, que combina. La otra carta no combina con nada de lo que levantó.
contrast-no-meld = El { $card } no hace juego con tus cartas. { $better ->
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
contrast-for-cut = Así podrías cortar con { $better ->
        [one] **una** carta que aún puede salir
       *[other] **{ $better }** cartas que aún pueden salir
    }{ $any }.
contrast-for-meld = Así ligarías más cartas con { $better ->
        [one] **una** carta que aún puede salir
       *[other] **{ $better }** cartas que aún pueden salir
    }{ $any }.
contrast-waited = { $move ->
        [cut] Al cortar perdiste esa opción.
        [stock] Con tu mano como estaba: { $mine ->
        [0] **ninguna**
       *[other] **{ $mine }**
    }{ $any }.
       *[other] Después de tu jugada: { $mine ->
        [0] **ninguna**
       *[other] **{ $mine }**
    }{ $any }.
    }
contrast-rejoin = No cuesta nada, y todavía podés ganar.
picture-waits = Mejor jugada, cartas que sirven: { $count }
picture-waited = Tu jugada, cartas que sirven: { $count }
picture-gone = Servirían, pero ya salieron
picture-taken = Levantó { $name }
picture-do-discard = Tirá esta
picture-do-cut = Cortá con esta
picture-do-pile = Levantala
picture-with = Con el { $card } tendrías
lesson-play-on = 💡 **Mejor: no cortar todavía, y { $move }.**
lesson-limit = límite { $limit }
lesson-wild = Acá el { $card } es comodín: vale por cualquier carta en un juego.
lesson-twins = En esta partida hay dos de cada carta.
lesson-figures = El 11 y el 12 cuestan 10.
picture-waits-only = Sirven solo con la mejor jugada: { $count }
picture-waited-only = Sirven solo con tu jugada: { $count }
lesson-either = Las dos jugadas rompen una pareja, pero había que guardar { $cards }.
lesson-cut = Se puede cortar con una carta suelta de hasta { $most }.
lesson-cut-sum = Se puede cortar con cartas sueltas que sumen hasta { $most }.
