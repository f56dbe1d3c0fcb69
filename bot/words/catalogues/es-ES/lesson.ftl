## The lesson

lesson-progress = Lección: paso { $number } de { $count }
button-start-over = Empezar de nuevo
button-easy-game = Jugar una partida fácil

lesson-title-aim = El objetivo
lesson-step-aim =
    Tienes que **ligar** tus siete cartas: cada carta **suelta** suma su número en puntos, y **gana quien menos suma**.
    El 4, el 5 y el 6 de copas ya están ligados en **escalera**: tres o más seguidas del mismo palo. Los cuatro **palos** son **oros** (dorados), **copas** (rojas), **espadas** (azules) y **bastos** (verdes).
lesson-title-set = Roba una carta
lesson-step-set =
    También se liga con un **trío**: tres o cuatro cartas del mismo número.
    El turno empieza robando del **Mazo** (boca abajo) o del **Descarte** (boca arriba). Pulsa el que te da un trío.
lesson-title-throw = Tira una carta
lesson-step-throw =
    Tres doses: ¡un trío! Ahora **tira** una carta a los descartes, nunca la que acabas de llevarte de ahí.
    Pulsa la carta suelta que más te cuesta.
lesson-title-stock = ¿Mazo o descarte?
lesson-step-stock =
    Te toca otra vez: { $name } ha tirado el { $card }.
    Llévatelo si te ayuda a ligar. Si no, prueba suerte con el mazo.
lesson-title-cut = El cierre
lesson-step-cut =
    En vez de tirar, puedes **cerrar** la ronda: pon una carta boca abajo y quédate con **una suelta como mucho, que valga 3 o menos**.
    Sin el 7, solo te queda suelto el { $card }, así que pulsa **Cerrar**.
lesson-title-face-down = Una carta boca abajo
lesson-step-face-down =
    Pulsa el 7 para ponerlo boca abajo, donde no cuesta nada.
    El (+1) es lo que te costará el 1 suelto que te quedas.
lesson-title-score = Los puntos
lesson-step-score =
    Cada cual se anota sus cartas sueltas: tú solo { $points }, y { $name }, { $others }.
    Se juegan rondas hasta que alguien llega a **{ $limit }**, y entonces gana quien menos suma.
lesson-title-lay-off = Colocar cartas
lesson-step-lay-off =
    En la ronda 2, { $name } ha cerrado a la primera. Las sueltas que encajan en las combinaciones de quien cierra se **colocan** solas y no cuentan.
    Así te has quitado { $cards }, y solo te anotas { $points }.
lesson-title-longer-run = Una escalera más larga
lesson-step-longer-run =
    Tu pareja sigue esperando, y { $name } ha tirado el { $card }. Esta baraja no tiene ochos ni nueves: **al 7 le sigue el 10**.
    ¿Mazo o descarte?
lesson-title-cut-again = Siete cartas ligadas
lesson-step-cut-again =
    6, 7, 10 y cuatro treses: siete cartas ligadas.
    Ya sabes cómo terminar la ronda.
lesson-title-best-cut = El mejor cierre
lesson-step-best-cut =
    Cerrar **sin cartas sueltas** vale **-10**.
    ¿Qué carta dejas boca abajo?
lesson-title-minus-ten = Menos diez
lesson-step-minus-ten =
    Te quitas diez puntos, mientras { $name } suma { $others }.
    Solo hay una mano mejor que esta.
lesson-title-gap = A falta de una carta
lesson-step-gap =
    Una sola carta uniría tus dos escaleras de bastos, y { $name } ha tirado el { $card }.
    ¿Mazo o descarte?
lesson-title-chinchon = Siete seguidas
lesson-step-chinchon =
    ¡El { $card }! Una escalera de siete es un **chinchón**: gana la partida en el acto, vayan como vayan los puntos.
    Pulsa **¡Chinchón!**
lesson-title-end = ¡Has ganado! 🎉
lesson-step-end =
    Eso es todo: **roba, tira, liga y cierra** antes que nadie.
    El chinchón sale poco, así que casi siempre gana quien menos suma. ¿Jugamos una de verdad?

## Why a tap is not the one to make

lesson-wrong-draw-set = El mazo es una lotería; en cambio, el { $card } de los descartes forma un trío con tus dos doses.
lesson-wrong-draw-stock = El { $card } no liga con tus cartas, y suelto te costaría 11. Prueba con el mazo.
lesson-wrong-draw-longer-run = No hace falta arriesgar: el { $card } de los descartes sigue a tu 6 y 7 de oros.
lesson-wrong-draw-gap = El número vale, pero el palo no: el { $card } no entra en una escalera de bastos. Prueba con el mazo.
lesson-wrong-meld = El { $card } está ligado, así que no te cuesta nada. Las sueltas están sobre la línea discontinua.
lesson-wrong-cheap = El { $card } está suelto, pero solo cuesta { $points }. Tu otra carta suelta cuesta más.
lesson-wrong-meld-cut = El { $card } está ligado, y tirar una carta no termina la ronda. Pulsa **Cerrar**.
lesson-wrong-play-on = Si tiras el { $card }, la ronda sigue y podrían cerrar antes que tú. Pulsa **Cerrar** antes de elegir carta.
lesson-wrong-cut = Con el { $card } boca abajo, el 1 queda suelto y te anotas { $points }. Deja boca abajo el 1.
lesson-wrong-chinchon = El { $card } es parte de tu escalera de siete. Quédatelo y pulsa **¡Chinchón!**
in-lesson = Estás en la lección, que se juega con sus botones, así que no he hecho nada.
    .commands = { COMMAND("hand") } la muestra otra vez.
lesson-title-pair = Guarda una pareja
lesson-step-pair =
    Dos cartas a las que solo les falta una para ligar son una **pareja**: dos del mismo número, o seguidas del mismo palo. Guárdala, aunque cueste más.
    Has robado el { $card }. ¿Qué carta no combina con nada y conviene tirar?
lesson-wrong-pair = El { $card } es caro, pero tu 6 y tu 7 de oros son pareja: con otro oro serán una escalera que no cuesta nada.
lesson-wrong-low = El { $card } está solo, pero casi no cuesta nada. Hay otra carta sola que cuesta más.
