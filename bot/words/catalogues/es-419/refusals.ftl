## Refusals

stale = Ese botón era de un momento anterior y no cambió nada. Así está ahora la partida.
not-your-turn = Todavía no te toca, así que no cambió nada.
not-dealt = Todavía no se repartieron las cartas. Esperá a que quien organiza la mesa toque **Empezar**.
not-joined = No tenés lugar en esta mesa. Tocá **Sumarme** para sentarte.
not-seated = Estás mirando esta partida, así que no tenés cartas. Con `/solo` jugás la tuya.
you-left = Dejaste esta partida. Empezá otra con `/solo` o `/jugar`.
away-first = Una compu ocupa tu lugar, así que tocá antes **Volví**. `/mano` muestra el botón.
no-game = No tenés ninguna partida acá. Empezá una con `/solo`, `/jugar` o `/desafío`.
game-elsewhere = Tu mesa está en { $channel }. Usá ese comando ahí.
game-ended = Esa partida ya terminó. Empezá otra con `/solo`, `/jugar` o `/desafío`.
game-gone = Esa partida ya no está guardada o no se pudo leer. Empezá otra con `/solo`, `/jugar` o `/desafío`.
already-dealt = Esta partida ya empezó. Podés mirarla o jugar la tuya con `/solo`.
rules-fixed = Esta partida ya empezó, así que sus reglas no cambian. `/mano` muestra tus cartas.
table-full = Esta mesa está completa. Podés mirar o jugar tu propia partida con `/solo`.
host-only = Eso solo lo puede hacer quien organiza la mesa, que encabeza la lista. Pedíselo o esperá a que empiece.
moderators-only = Para cerrar una mesa hace falta el permiso Administrar mensajes. Para dejar tu lugar, usá `/salir`.
managers-only = Para cambiar los ajustes hace falta el permiso Administrar servidor. Pedíselo a alguien que lo tenga.
server-only = Eso solo funciona en un servidor que me haya agregado. Acá podés jugar `/solo` y `/desafío`.
not-here = En este servidor solo se juega en { $channels }. Probá ahí.
thread-locked = Este hilo está bloqueado. Abrí la mesa en otro canal o en otro hilo.
private-thread = No estoy en este hilo privado, así que no puedo llevar una mesa acá. Mencioname en un mensaje del hilo para sumarme y probá de nuevo.
channel-taken = Otra mesa está jugando en ese canal, así que tu partida sigue en pausa. Tocá **Volví** de nuevo cuando termine.
other-server = Ese botón no es de una mesa de este servidor, así que no cambió nada. `/jugar` abre una acá.
waits = No se jugó nada, porque estabas mirando otra partida. Acá te espera { $kind ->
        [daily] tu desafío diario
        [practice] tu partida de práctica
        [table] tu mesa
       *[solo] tu partida privada
    }.
illegal-game-over = La partida terminó. Empezá otra con `/solo` o `/jugar`.
illegal-draw-first = Levantá primero, del mazo o del pozo. Tocá uno de los dos, o usá `/robar`.
illegal-already-drew = Ya levantaste. Ahora tirá una carta: tocala o usá `/tirar`.
illegal-not-in-hand = No tenés el { $card }. Elegí una de tus cartas.
illegal-just-taken = Recién levantaste el { $card } del pozo y no lo podés largar en este turno. Elegí otra carta.
illegal-cannot-cut = No podés cortar con el { $card } boca abajo. Elegí otra carta o tirá una.
illegal-choose-first = Primero decidí si te enganchás. `/mano` te muestra los botones.
illegal-nothing-to-choose = Ahora no hay nada que decidir. `/mano` te muestra la partida.
no-cut = Todavía no podés cortar: necesitás siete cartas en juegos, o seis y una séptima que valga { $most } o menos. Tirá una carta.
no-cut-sum = Todavía no podés cortar: con una carta boca abajo, tus cartas sueltas tienen que sumar { $most } o menos. Tirá una carta.
illegal-first-lap = En esta mesa nadie puede cortar en su primer turno de la ronda. Tirá una carta.
typed-unknown = No entiendo qué carta es. Escribila como `7 de copas` o `7c`: **o** es oros, **c** copas, **e** espadas y **b** bastos. Podés elegir entre { $cards }.
typed-too-long = Eso pasa de { $limit } caracteres, demasiado para una carta. Podés elegir entre { $cards }.
typed-not-held = Esa carta no está en tu mano. Podés elegir entre { $cards }. Con letras, **o** es oros, **c** copas, **e** espadas y **b** bastos.
typed-ambiguous = Puede ser más de una carta: tenés { $cards }. Indicá el número y el palo.
typed-just-taken = Recién levantaste el { $card } del pozo y no lo podés largar en este turno. Podés elegir entre { $cards }.
typed-cannot-cut = No podés cortar con el { $card } boca abajo. Sí podés con { $cards }.
no-hints = Solo hay pistas en las partidas privadas. Cuando termine esta, podés pedir un análisis.
review-later = Una partida se puede analizar cuando se jugó hasta el final.
review-not-yours = Solo tienen análisis de esta partida quienes la jugaron hasta el final.
review-no-moves = No hiciste ninguna jugada en esta partida, así que no hay nada para analizar.
practice-later = Vas a poder practicar cuando termines tu intento oficial. Usá `/desafío`.
daily-spent = Ya usaste tu intento oficial de hoy. El próximo desafío se abre { $when }.
already-shared = Ya compartiste este resultado en este canal.
not-shared = Discord no aceptó el mensaje. Tocá **Compartir** de nuevo.
stats-none = Esa persona todavía no jugó acá. Invitala con `/jugar`.
unknown-button = Ese botón ya no funciona. Recuperá tu partida con `/mano`.
unknown-command = Ese comando cambió. Recargá Discord y probá de nuevo.
too-fast = Fue demasiado rápido y no cambió nada. Esperá un segundo y tocá de nuevo.
busy = Tengo mucho trabajo y no cambió nada. Probá de nuevo en unos segundos.
restarting = Me estoy reiniciando; tu partida está a salvo. Probá de nuevo en un minuto.
not-saved = No pude guardarlo y no cambió nada: mi disco está lleno o no permite escribir. Tu partida está a salvo. Avisale a quien me aloja y probá más tarde.
unexpected = Perdón, algo falló de mi lado. Tu partida está a salvo: `/mano` te muestra cómo va.
permission-missing = No puedo abrir una mesa acá sin { $names }. Pedile a la moderación que me lo permita, o usá `/solo`, que no necesita permisos.
permission-lost = ⚠️ No puedo actualizar la mesa pública sin { $names }. Pedile a la moderación que me lo permita de nuevo; mientras tanto podés seguir jugando.
permission-refused = ⚠️ Discord rechaza mis mensajes en este canal. Pedile a la moderación que revise mis permisos; mientras tanto podés seguir jugando.
permission-view-channel = **Ver canal**
permission-send-messages = **Enviar mensajes**
permission-send-messages-in-threads = **Enviar mensajes en hilos**
permission-attach-files = **Adjuntar archivos**
permission-connect = **Conectar**
