## The panel

heading-solo = Partida privada contra máquinas de nivel { $level ->
        [easy] fácil
        [expert] experto
       *[normal] normal
    }
waiting-host = La mesa es tuya. Pulsa **Empezar** en ella cuando esté todo el mundo; tu mano aparecerá aquí.
waiting-guest = Ya tienes asiento. Tu mano aparecerá aquí cuando { $host } empiece la partida.
solo-resumed = Aquí está la partida que dejaste a medias. **Nueva partida** reparte otra.
prompt-draw = **Te toca** robar.
prompt-discard = **Te toca** tirar.
prompt-cut = **Te toca.** ¡Puedes cerrar!
prompt-chinchon = **Te toca.** ¡Siete seguidas!
prompt-face-down = Pulsa la carta que dejas boca abajo. Entre paréntesis, lo que te anotas.
prompt-rejoin = Has llegado a { $limit }. Puedes reengancharte una vez, con **{ $total }**.
ask-meld = ⚠️ El **{ $card }** está ligado. ¿Tiras esa carta de todos modos?
ask-cut = ⚠️ Ya puedes cerrar. ¿Prefieres tirar el **{ $card }** y seguir jugando?
ask-wild = ⚠️ El **{ $card }** vale por cualquier carta. ¿Lo tiras de todos modos?
ask-losing-cut = ⚠️ Con estos totales, cerrar seguramente acabará tu partida, y no ganando. ¿Pones el **{ $card }** boca abajo de todos modos?
aim = 👋 **El objetivo:** liga tríos y escaleras, y cierra. Las sueltas suman; gana el total más bajo.
accuracy-line = 🎯 Precisión: **{ $score }** de 100, según lo cerca que estuvieron tus decisiones de las del nivel experto.
discards-title = **En esta ronda, por orden**
discards-threw = tiró: { $thrown }.
discards-took = Se llevó: { $taken }.
discards-none = Nadie ha tirado aún ninguna carta en esta ronda.
ask-chinchon = ⚠️ Tienes chinchón, que gana la partida. Con esta jugada del **{ $card }** lo perderías.
deadline = El tiempo se acaba { $when }.
waiting-for = Le toca a { $name }.
waiting-for-choice = { $name } está decidiendo si se reengancha.
next-hand = Tu próxima mano: { $hand } En los descartes: { $card }.
next-is-yours = **Te toca en la siguiente ronda.**
missed-turn = ⏰ Se acabó el tiempo y una máquina jugó tu último turno.
you-are-away = ⏰ Has dejado pasar dos turnos y una máquina ocupa tu asiento. Pulsa **He vuelto** para jugar.
you-are-out = Has quedado fuera de esta partida, pero puedes verla hasta el final.
    .commands = Ya puedes empezar otra con { COMMAND("solo") } o { COMMAND("play") }.
you-went-out = Has quedado fuera de esta partida al llegar al límite.
deserted = { $points ->
        [yes] Los demás se fueron en la primera ronda, así que esta partida te dará puntos de torneo, pero no contará para las clasificaciones.
       *[other] Los demás se fueron en la primera ronda, así que esta partida no te contará, ganes o pierdas.
    }
paused = ⏸️ No queda nadie presente y la partida está en pausa. Espera 30 días a que alguien de la mesa pulse **He vuelto**.
ping = { $mention }, te toca jugar al chinchón.

## What happened

turn = { $name } tiró el { $card }.
only-computers-left = Solo quedaban máquinas, así que la partida terminó con los totales que había.
reshuffled = Se barajaron los descartes para formar un mazo nuevo.
ending-blocked = La ronda { $number } queda bloqueada: nadie cerró en 25 vueltas, así que cada cual se anota sus cartas sueltas.
came-back = { $name } llegó al límite y se reenganchó con { $total }.
went-out = { $name } queda fuera, con { $total }.
won = { $count ->
        [one] 🏆 ¡Gana { $names }, con un total de { $total }!
       *[other] 🏆 ¡{ $names } comparten la victoria, con un total de { $total }!
    }
won-by-chinchon = 🏆 ¡{ $name } gana con un chinchón!
verdict-away = { $computer } jugó por { $name }, así que en la clasificación le cuenta como derrota.
verdict-deserted = { $points ->
        [yes] Los demás se fueron en la primera ronda, así que a { $name } esta partida solo le cuenta en el torneo.
       *[other] Los demás se fueron en la primera ronda, así que esta partida no le cuenta a { $name }.
    }
game-began = 🃏 { $names } jugaron aquí al chinchón. El resto está más abajo.

## The public table

lobby-title = ### 🃏 Mesa de chinchón
lobby-host = - { $name } (organiza)
lobby-seat = - { $name }
lobby-free = { $count ->
        [one] Queda un asiento libre; al empezar lo ocupará una máquina
       *[other] Quedan { $count } asientos libres; al empezar los ocuparán máquinas
    } de nivel { $level ->
        [easy] fácil
        [expert] experto
       *[normal] normal
    }.
lobby-full = La mesa está completa. Quien la organiza ya puede empezar.
lobby-grows = Pueden jugar hasta { $most } personas. Con menos de { $size }, completan las máquinas.
lobby-room = Hay sitio para { $count } más. Quien la organiza ya puede empezar.
lobby-expires = Si no empieza, se cierra { $when }
turn-time = { $seconds ->
        [300] 5 minutos por turno
        [86400] Un día por turno
       *[other] { $seconds } segundos por turno
    }
seat-total = { $name } { $total }
table-exists = En este canal ya hay una mesa: { $link }
ask-leave = ¿Dejas la partida? Una máquina ocupará tu asiento y contará como derrota.
ask-leave-free = ¿Dejas esta partida? Una máquina ocupa tu asiento.
ask-close = ¿Cierras la mesa para todo el mundo? La partida no se podrá reanudar.
ask-leave-solo = Aquí, { COMMAND("leave") } abandona tu partida privada. ¿Es lo que quieres? Para dejar tu mesa, úsalo en { $channel }.
ask-leave-unseated = Aquí no tienes asiento en ninguna mesa, así que { COMMAND("leave") } abandona tu partida privada. ¿Es lo que quieres?
close-is-leaving = Como juegas en ella, para ti cuenta como derrota.
cancelled = No ha cambiado nada.
you-closed = Has cerrado la mesa.
left-lobby = Has dejado la mesa.
left-table = Has dejado la partida y una máquina ocupa tu asiento. Cuenta como derrota.
left-free = Has dejado la partida.
left-solo = Has abandonado tu partida privada, y cuenta como derrota.
    .commands = { COMMAND("solo") } reparte otra.
left-unranked = Has abandonado tu partida privada.
    .commands = { COMMAND("solo") } reparte otra.
left-practice = Has dejado tu partida de práctica.
left-daily = Tu intento queda guardado.
    .commands = Recupéralo con { COMMAND("daily") }; se cierra { $when }.
closed-empty = Esta mesa se cerró porque no quedaba nadie en ella.
closed-expired = Esta mesa se cerró porque no empezó a tiempo.
closed-replaced = Esta partida estaba en pausa y otra mesa ocupó su lugar.
closed-moderator = La moderación cerró esta mesa.
closed-channel = Esta mesa se cerró porque su canal ya no existe o está bloqueado.
closed-abandoned = Esta partida se abandonó.
closed-late = Este reto se cerró antes de que lo terminaras.
    .commands = { COMMAND("daily") } reparte el de hoy.
closed-swapped = Esta partida dejó paso a otra con otras condiciones.
leave-loses = Contará como derrota.
paused-displaced = ⏸️ La partida está en pausa: otra mesa ocupó su canal mientras yo no podía leerla. Sigue cuando alguien de la mesa pulse **He vuelto**.
verdict-left = { $name } dejó la partida, así que en la clasificación le cuenta como derrota.
verdict-removed = Han quitado a { $name }, así que esta partida no le cuenta.
verdict-latecomer = { $name } entró con la partida empezada, así que no le cuenta.
verdict-unseen = { $name } no llegó a la mesa, así que no le cuenta en ninguna clasificación.
verdict-hinted = Con pista: cuenta como jugada, no como ganada.
