## The lesson

lesson-progress = Lección: paso { $number } de { $count }
button-start-over = Empezar de nuevo
button-easy-game = Jugar una partida fácil

lesson-title-aim = El objetivo
lesson-step-aim =
    Armá **juegos** con tus siete cartas: cada carta **suelta** suma su número en puntos, y **gana quien menos suma**.
    El 4, el 5 y el 6 de copas ya son un juego, una **escalera**: tres o más seguidas del mismo palo. Los cuatro **palos** son **oros** (dorados), **copas** (rojas), **espadas** (azules) y **bastos** (verdes).
lesson-title-set = Levantá una carta
lesson-step-set =
    El otro juego es la **pierna**: tres o cuatro cartas del mismo número.
    El turno empieza levantando del **Mazo** (boca abajo) o del **Pozo** (boca arriba). Tocá el que te da una pierna.
lesson-title-throw = Tirá una carta
lesson-step-throw =
    ¡Pierna de 2! Ahora **tirá** una carta al pozo, nunca la que recién levantaste de ahí.
    Tocá la carta suelta que más te cuesta.
lesson-title-stock = ¿Mazo o pozo?
lesson-step-stock =
    Te toca otra vez: { $name } tiró el { $card }.
    Levantalo si te sirve para un juego. Si no, probá suerte con el mazo.
lesson-title-cut = El corte
lesson-step-cut =
    En vez de tirar, podés **cortar** la ronda: poné una carta boca abajo y quedate con **una suelta como mucho, que valga 3 o menos**.
    Sin el 7, solo te queda suelto el { $card }, así que tocá **Cortar**.
lesson-title-face-down = Una carta boca abajo
lesson-step-face-down =
    Tocá el 7 para ponerlo boca abajo, donde no cuesta nada.
    El (+1) es lo que te va a costar el 1 suelto que te queda.
lesson-title-score = Los puntos
lesson-step-score =
    Cada cual se anota sus cartas sueltas: vos solo { $points }, y { $name }, { $others }.
    Se juegan rondas hasta que alguien llega a **{ $limit }**, y ahí gana quien menos suma.
lesson-title-lay-off = Acomodar cartas
lesson-step-lay-off =
    En la ronda 2, { $name } cortó de entrada. Las sueltas que entran en los juegos de quien corta se **acomodan** solas y no cuentan.
    Así te sacaste de encima { $cards }, y solo te anotás { $points }.
lesson-title-longer-run = Una escalera más larga
lesson-step-longer-run =
    Tu pareja sigue esperando, y { $name } tiró el { $card }. Acá no hay ochos ni nueves: **al 7 le sigue el 10**.
    ¿Mazo o pozo?
lesson-title-cut-again = Siete cartas en juegos
lesson-step-cut-again =
    6, 7, 10 y los cuatro 3: siete cartas en juegos.
    Ya sabés cómo terminar la ronda.
lesson-title-best-cut = El mejor corte
lesson-step-best-cut =
    Cortar **sin cartas sueltas** vale **-10**.
    ¿Qué carta dejás boca abajo?
lesson-title-minus-ten = Menos diez
lesson-step-minus-ten =
    Restás diez puntos, mientras { $name } suma { $others }.
    Hay una sola mano mejor que esta.
lesson-title-gap = Te falta una carta
lesson-step-gap =
    Una sola carta uniría tus dos escaleras de bastos, y { $name } tiró el { $card }.
    ¿Mazo o pozo?
lesson-title-chinchon = Siete seguidas
lesson-step-chinchon =
    ¡El { $card }! Una escalera de siete es un **chinchón**: gana la partida en el acto, sin importar los puntos.
    Tocá **¡Chinchón!**
lesson-title-end = ¡Ganaste! 🎉
lesson-step-end =
    Eso es todo: **levantá, tirá, armá juegos y cortá** antes que nadie.
    El chinchón sale poco, así que casi siempre gana quien menos suma. ¿Jugamos una de verdad?

## Why a tap is not the one to make

lesson-wrong-draw-set = El mazo es una lotería; en cambio, el { $card } del pozo arma una pierna con los dos que ya tenés.
lesson-wrong-draw-stock = El { $card } no arma juego con tus cartas, y suelto te costaría 11. Probá con el mazo.
lesson-wrong-draw-longer-run = No hace falta arriesgar: el { $card } del pozo sigue a tu 6 y 7 de oros.
lesson-wrong-draw-gap = El número sirve, pero el palo no: el { $card } no entra en una escalera de bastos. Probá con el mazo.
lesson-wrong-meld = El { $card } está en un juego, así que no te cuesta nada. Las sueltas están sobre la línea punteada.
lesson-wrong-cheap = El { $card } está suelto, pero solo cuesta { $points }. Tu otra carta suelta cuesta más.
lesson-wrong-meld-cut = El { $card } está en un juego, y tirar una carta no termina la ronda. Tocá **Cortar**.
lesson-wrong-play-on = Si tirás el { $card }, la ronda sigue y podrían cortar antes que vos. Tocá **Cortar** antes de elegir carta.
lesson-wrong-cut = Con el { $card } boca abajo, el 1 queda suelto y te anotás { $points }. Dejá boca abajo el 1.
lesson-wrong-chinchon = El { $card } es parte de tu escalera de siete. Guardalo y tocá **¡Chinchón!**
in-lesson = Estás en la lección, que se juega con sus botones, así que no hice nada.
    .commands = { COMMAND("hand") } la muestra otra vez.
lesson-title-pair = Guardá una pareja
lesson-step-pair =
    Dos cartas a las que solo les falta una para hacer juego son una **pareja**: dos del mismo número, o seguidas del mismo palo. Guardala, aunque cueste más.
    Levantaste el { $card }. ¿Qué carta no combina con nada y conviene tirar?
lesson-wrong-pair = El { $card } es caro, pero tu 6 y tu 7 de oros son pareja: con otro oro van a ser una escalera que no cuesta nada.
lesson-wrong-low = El { $card } está solo, pero casi no cuesta nada. Hay otra carta sola que cuesta más.
