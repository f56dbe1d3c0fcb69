## Refusals

stale = Ese botón era de un momento anterior y no ha cambiado nada. Así está ahora la partida.
not-your-turn = Todavía no te toca, así que no ha cambiado nada.
not-dealt = Aún no se han repartido las cartas. Espera a que quien organiza la mesa pulse **Empezar**.
not-joined = No tienes asiento en esta mesa. Pulsa **Unirme** para sentarte.
not-seated = Estás mirando esta partida, así que no tienes cartas. Con `/solo` juegas la tuya.
you-left = Has dejado esta partida. Empieza otra con `/solo` o `/jugar`.
away-first = Una máquina ocupa tu asiento, así que pulsa antes **He vuelto**. `/mano` muestra el botón.
no-game = No tienes ninguna partida aquí. Empieza una con `/solo`, `/jugar` o `/reto`.
game-elsewhere = Tu mesa está en { $channel }. Usa ese comando allí.
game-ended = Esa partida ya terminó. Empieza otra con `/solo`, `/jugar` o `/reto`.
game-gone = Esa partida ya no está guardada o no se ha podido leer. Empieza otra con `/solo`, `/jugar` o `/reto`.
already-dealt = Esta partida ya ha empezado. Puedes mirarla o jugar la tuya con `/solo`.
rules-fixed = Esta partida ya ha empezado, así que sus reglas no cambian. `/mano` muestra tus cartas.
table-full = Esta mesa está completa. Puedes mirar o jugar tu propia partida con `/solo`.
host-only = Eso solo puede hacerlo quien organiza la mesa, que encabeza la lista. Pídeselo o espera a que empiece.
moderators-only = Para cerrar una mesa hace falta el permiso Gestionar mensajes. Para dejar tu asiento, usa `/salir`.
managers-only = Para cambiar los ajustes hace falta el permiso Gestionar servidor. Pídeselo a alguien que lo tenga.
server-only = Eso solo funciona en un servidor que me haya añadido. Aquí puedes jugar `/solo` y `/reto`.
not-here = En este servidor solo se juega en { $channels }. Prueba allí.
thread-locked = Este hilo está bloqueado. Abre la mesa en otro canal o en otro hilo.
private-thread = No estoy en este hilo privado, así que no puedo llevar una mesa aquí. Mencióname en un mensaje del hilo para añadirme y vuelve a probar.
channel-taken = Otra mesa está jugando en ese canal, así que tu partida sigue en pausa. Vuelve a pulsar **He vuelto** cuando termine.
other-server = Ese botón no es de una mesa de este servidor, así que no ha cambiado nada. `/jugar` abre una aquí.
waits = No se ha jugado nada, porque estabas mirando otra partida. Aquí te espera { $kind ->
        [daily] tu reto diario
        [practice] tu partida de práctica
        [table] tu mesa
       *[solo] tu partida privada
    }.
illegal-game-over = La partida ha terminado. Empieza otra con `/solo` o `/jugar`.
illegal-draw-first = Roba primero, del mazo o de los descartes. Pulsa uno de los dos, o usa `/robar`.
illegal-already-drew = Ya has robado. Ahora tira una carta: púlsala o usa `/descartar`.
illegal-not-in-hand = No tienes el { $card }. Elige una de tus cartas.
illegal-just-taken = Acabas de llevarte el { $card } de los descartes y no puedes soltarlo en este turno. Elige otra carta.
illegal-cannot-cut = No puedes cerrar con el { $card } boca abajo. Elige otra carta o tira una.
illegal-choose-first = Primero decide si te reenganchas. `/mano` te muestra los botones.
illegal-nothing-to-choose = Ahora no hay nada que decidir. `/mano` te muestra la partida.
no-cut = Aún no puedes cerrar: necesitas siete cartas ligadas, o seis y una séptima que valga { $most } o menos. Tira una carta.
no-cut-sum = Aún no puedes cerrar: con una carta boca abajo, tus cartas sueltas deben sumar { $most } o menos. Tira una carta.
illegal-first-lap = En esta mesa nadie puede cerrar en su primer turno de la ronda. Tira una carta.
typed-unknown = No entiendo qué carta es. Escríbela como `7 de copas` o `7c`: **o** es oros, **c** copas, **e** espadas y **b** bastos. Puedes elegir entre { $cards }.
typed-too-long = Eso pasa de { $limit } caracteres, demasiado para una carta. Puedes elegir entre { $cards }.
typed-not-held = Esa carta no está en tu mano. Puedes elegir entre { $cards }. Con letras, **o** es oros, **c** copas, **e** espadas y **b** bastos.
typed-ambiguous = Puede ser más de una carta: tienes { $cards }. Indica el número y el palo.
typed-just-taken = Acabas de llevarte el { $card } de los descartes y no puedes soltarlo en este turno. Puedes elegir entre { $cards }.
typed-cannot-cut = No puedes cerrar con el { $card } boca abajo. Sí puedes con { $cards }.
no-hints = Solo hay pistas en las partidas privadas. Cuando esta termine, podrás pedir un análisis.
review-later = Una partida se puede analizar cuando se ha jugado hasta el final.
review-not-yours = Solo tienen análisis de esta partida quienes la jugaron hasta el final.
review-no-moves = No has hecho ninguna jugada en esta partida, así que no hay nada que analizar.
practice-later = Podrás practicar cuando termines tu intento puntuable. Usa `/reto`.
daily-spent = Ya has gastado tu intento puntuable de hoy. El próximo reto se abre { $when }.
already-shared = Ya has compartido este resultado en este canal.
not-shared = Discord no ha aceptado el mensaje. Vuelve a pulsar **Compartir**.
stats-none = Esa persona aún no ha jugado aquí. Invítala con `/jugar`.
unknown-button = Ese botón ya no funciona. Recupera tu partida con `/mano`.
unknown-command = Ese comando ha cambiado. Recarga Discord y vuelve a intentarlo.
too-fast = Vas demasiado deprisa y no ha cambiado nada. Espera un segundo y vuelve a pulsar.
busy = Tengo mucho trabajo y no ha cambiado nada. Vuelve a intentarlo en unos segundos.
restarting = Me estoy reiniciando; tu partida está a salvo. Vuelve a intentarlo en un minuto.
not-saved = No he podido guardarlo y no ha cambiado nada: mi disco está lleno o no admite escritura. Tu partida está a salvo. Avisa a quien me aloja y prueba más tarde.
unexpected = Lo siento, algo ha fallado por mi parte. Tu partida está a salvo: `/mano` te muestra cómo va.
permission-missing = No puedo abrir una mesa aquí sin { $names }. Pide a la moderación que me lo permita, o usa `/solo`, que no necesita permisos.
permission-lost = ⚠️ No puedo actualizar la mesa pública sin { $names }. Pide a la moderación que vuelva a permitírmelo; mientras tanto puedes seguir jugando.
permission-refused = ⚠️ Discord rechaza mis mensajes en este canal. Pide a la moderación que revise mis permisos; mientras tanto puedes seguir jugando.
permission-view-channel = **Ver canal**
permission-send-messages = **Enviar mensajes**
permission-send-messages-in-threads = **Enviar mensajes en hilos**
permission-attach-files = **Adjuntar archivos**
permission-connect = **Conectar**
