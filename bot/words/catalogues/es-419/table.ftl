## The panel

heading-solo = Partida privada contra compus de nivel { $level ->
        [easy] fácil
        [expert] experto
       *[normal] normal
    }
waiting-host = La mesa es tuya. Tocá **Empezar** en la mesa cuando esté todo el mundo; tu mano va a aparecer acá.
waiting-guest = Ya tenés lugar. Tu mano va a aparecer acá cuando { $host } empiece la partida.
solo-resumed = Acá está la partida que dejaste sin terminar. **Nueva partida** reparte otra.
prompt-draw = **Te toca** levantar.
prompt-discard = **Te toca** tirar.
prompt-cut = **Te toca.** ¡Podés cortar!
prompt-chinchon = **Te toca.** ¡Siete seguidas!
prompt-face-down = Tocá la carta que dejás boca abajo. Entre paréntesis, lo que te anotás.
prompt-rejoin = Llegaste a { $limit }. Podés engancharte una vez, con **{ $total }**.
ask-meld = ⚠️ El **{ $card }** es parte de un juego. ¿Lo tirás igual?
ask-cut = ⚠️ Ya podés cortar. ¿Preferís tirar el **{ $card }** y seguir jugando?
ask-wild = ⚠️ El **{ $card }** vale por cualquier carta. ¿Lo tirás igual?
ask-losing-cut = ⚠️ Con estos totales, cortar seguramente va a terminar tu partida, y no ganando. ¿Ponés el **{ $card }** boca abajo igual?
aim = 👋 **El objetivo:** armá piernas y escaleras, y cortá. Las sueltas suman; gana el total más bajo.
accuracy-line = 🎯 Precisión: **{ $score }** de 100, según qué tan cerca estuvieron tus decisiones de las del nivel experto.
discards-title = **En esta ronda, en orden**
discards-threw = tiró: { $thrown }.
discards-took = Levantó: { $taken }.
discards-none = Nadie tiró todavía ninguna carta en esta ronda.
ask-chinchon = ⚠️ Tenés chinchón, que gana la partida. Con esta jugada del **{ $card }** lo perderías.
deadline = El tiempo se termina { $when }.
waiting-for = Le toca a { $name }.
waiting-for-choice = { $name } está decidiendo si se engancha.
next-hand = Tu próxima mano: { $hand } En el pozo: { $card }.
next-is-yours = **Te toca en la próxima ronda.**
missed-turn = ⏰ Se terminó el tiempo y la compu jugó tu último turno.
you-are-away = ⏰ Dejaste pasar dos turnos y la compu ocupa tu lugar. Tocá **Volví** para jugar.
you-are-out = Quedaste afuera de esta partida, pero podés mirarla hasta el final.
    .commands = Ya podés empezar otra con { COMMAND("solo") } o { COMMAND("play") }.
you-went-out = Quedaste afuera de esta partida al llegar al límite.
deserted = { $points ->
        [yes] Los demás se fueron en la primera ronda, así que esta partida te va a dar puntos de torneo, pero no cuenta para las posiciones.
       *[other] Los demás se fueron en la primera ronda, así que esta partida no te va a contar, ganes o pierdas.
    }
paused = ⏸️ No queda nadie presente y la partida está en pausa. Espera 30 días a que alguien de la mesa toque **Volví**.
ping = { $mention }, te toca jugar al chinchón.

## What happened

turn = { $name } tiró el { $card }.
only-computers-left = Solo quedaban compus, así que la partida terminó con los totales que había.
reshuffled = Se mezcló el pozo para armar un mazo nuevo.
ending-blocked = La ronda { $number } se trabó: nadie cortó en 25 vueltas, así que cada cual se anota sus cartas sueltas.
came-back = { $name } llegó al límite y se enganchó con { $total }.
went-out = { $name } quedó afuera, con { $total }.
won = { $count ->
        [one] 🏆 ¡Ganó { $names }, con un total de { $total }!
       *[other] 🏆 ¡{ $names } comparten el triunfo, con un total de { $total }!
    }
won-by-chinchon = 🏆 ¡{ $name } ganó con un chinchón!
verdict-away = { $computer } jugó por { $name }, así que en las posiciones le cuenta como derrota.
verdict-deserted = { $points ->
        [yes] Los demás se fueron en la primera ronda, así que a { $name } esta partida solo le cuenta en el torneo.
       *[other] Los demás se fueron en la primera ronda, así que esta partida no le cuenta a { $name }.
    }
game-began = 🃏 { $names } jugaron acá al chinchón. El resto está más abajo.

## The public table

lobby-title = ### 🃏 Mesa de chinchón
lobby-host = - { $name } (organiza)
lobby-seat = - { $name }
lobby-free = { $count ->
        [one] Queda un lugar libre; al empezar lo ocupa una compu
       *[other] Quedan { $count } lugares libres; al empezar los ocupan compus
    } de nivel { $level ->
        [easy] fácil
        [expert] experto
       *[normal] normal
    }.
lobby-full = La mesa está completa. Quien la organiza ya puede empezar.
lobby-grows = Pueden jugar hasta { $most } personas. Con menos de { $size }, completan las compus.
lobby-room = Hay lugar para { $count } más. Quien la organiza ya puede empezar.
lobby-expires = Si no empieza, se cierra { $when }
turn-time = { $seconds ->
        [300] 5 minutos por turno
        [86400] Un día por turno
       *[other] { $seconds } segundos por turno
    }
seat-total = { $name } { $total }
table-exists = En este canal ya hay una mesa: { $link }
ask-leave = ¿Dejás la partida? La compu ocupa tu lugar y cuenta como derrota.
ask-leave-free = ¿Dejás esta partida? Una compu ocupa tu lugar.
ask-close = ¿Cerrás la mesa para todo el mundo? La partida no se puede retomar.
ask-leave-solo = Acá, { COMMAND("leave") } abandona tu partida privada. ¿Querés eso? Para dejar tu mesa, usalo en { $channel }.
ask-leave-unseated = Acá no tenés lugar en ninguna mesa, así que { COMMAND("leave") } abandona tu partida privada. ¿Querés eso?
close-is-leaving = Como jugás en ella, para vos cuenta como derrota.
cancelled = No cambió nada.
you-closed = Cerraste la mesa.
left-lobby = Dejaste la mesa.
left-table = Dejaste la partida y la compu ocupó tu lugar. Cuenta como derrota.
left-free = Dejaste la partida.
left-solo = Abandonaste tu partida privada, y cuenta como derrota.
    .commands = { COMMAND("solo") } reparte otra.
left-unranked = Abandonaste tu partida privada.
    .commands = { COMMAND("solo") } reparte otra.
left-practice = Dejaste tu partida de práctica.
left-daily = Tu intento queda guardado.
    .commands = Retomalo con { COMMAND("daily") }; se cierra { $when }.
closed-empty = Esta mesa se cerró porque no quedaba nadie en ella.
closed-expired = Esta mesa se cerró porque no empezó a tiempo.
closed-replaced = Esta partida estaba en pausa y otra mesa ocupó su lugar.
closed-moderator = La moderación cerró esta mesa.
closed-channel = Esta mesa se cerró porque su canal ya no existe o está bloqueado.
closed-abandoned = Esta partida se abandonó.
closed-late = Este desafío se cerró antes de que lo terminaras.
    .commands = { COMMAND("daily") } reparte el de hoy.
closed-swapped = Esta partida le dejó lugar a otra con otras condiciones.
leave-loses = Cuenta como derrota.
paused-displaced = ⏸️ La partida está en pausa: otra mesa ocupó su canal mientras yo no podía leerla. Sigue cuando alguien de la mesa toque **Volví**.
verdict-left = { $name } dejó la partida, así que en las posiciones le cuenta como derrota.
verdict-removed = Sacaron a { $name }, así que esta partida no le cuenta.
verdict-latecomer = { $name } entró con la partida empezada, así que no le cuenta.
verdict-unseen = { $name } no llegó a la mesa, así que no le cuenta en ninguna tabla.
verdict-hinted = Con pista: cuenta como jugada, no como ganada.
