tournament-title = ### 🏆 Torneo de chinchón
tournament-about = { $stages ->
    [one] Una fase
   *[other] { $stages } fases
} de tres rondas en mesas de cuatro, por 3, 2, 1 y 0 puntos. Con cinco personas o más, las cuatro mejores juegan después la final.
tournament-entered = **Participantes: { $count }**
tournament-host = { $name } (organiza)
tournament-starts = Empieza solo { $when }.
tournament-waits = Comienza cuando quien organiza pulse **Empezar**; si no, se cierra { $when }.
tournament-started = Ya empieza.
tournament-awaits = Empieza { $when }, porque falta gente por pulsar **Aquí estoy**. Cuando estén todos, **Empezar** reparte al momento.
tournament-exists = En este canal ya hay un torneo, y solo cabe uno a la vez: { $link }
tournament-rules-title = ### Reglas de la casa de este torneo
tournament-options-title = ### Opciones de este torneo
entered = Estás en el torneo. Cuando empiece tu próxima partida, verás aquí tu mano o te avisaré.
no-more-games = Ya has jugado todas tus partidas. Puedes ver la final en el canal.
sitting-out = Estabas ausente, así que no juegas. Pulsa **He vuelto** para entrar en la próxima fase.
stage-points = 🏆 Puntos de torneo por esta partida: **{ $points }**.
heading-stage = Fase { $stage }, mesa { $number }
last-round = ⏰ Última ronda
call-come = { $mentions }: tu mesa del torneo está lista.
call-turn = { $mentions }: te toca jugar en el torneo.
stage-under-way = Las mesas están jugando. La última ronda se anuncia { $when }.
stage-last-round = ⏰ Esta es la última ronda. Las máquinas la terminan { $when }.
stage-next = La próxima fase empieza { $when }.
final-next = La final, entre las cuatro mejores personas presentes, empieza { $when }.
final-under-way = La final se juega aquí abajo, a cinco rondas.
tournament-passed = 🏆 Aquí se jugó un torneo. El resultado está más abajo.
champion = ## 👑 ¡{ $name } gana el torneo!
champion-by-final = Por la final, con los puestos como desempate.
champion-by-standings = Por los puestos de las fases.
tournament-called-off-ending = Este torneo se ha suspendido.
tournament-too-few-ending = Este torneo se cerró porque tenía menos de dos participantes.
tournament-expired-ending = Este torneo se cerró porque no empezó en un día.
tournament-unplayed-ending = Este torneo se cerró sin título. Para darlo, dos personas deben terminar una fase jugando la mayoría de sus turnos.
closed-called-off = Esta mesa se cerró porque se suspendió su torneo.
standings-title = ### Puestos del torneo
standing = **{ $place }.** { $name } lleva { $points } { $count ->
        [one] punto
       *[other] puntos
    } { $stages ->
        [0] por ahora.
        [1] en una fase.
       *[other] en { $stages } fases.
    }
decided-by = { $reason ->
        [final] Puesto decidido en la final.
        [stages] Desempata por más fases jugadas.
        [per_round] Desempata por menos puntos de cartas por ronda.
        [opponents] Desempata por rivales más fuertes.
       *[other] Desempata por sorteo.
    }
watch-which = ¿Qué mesa quieres mirar? No verás la mano de nadie.
table-number = Mesa { $number }
ask-leave-tournament = ¿Dejas el torneo? Si estás jugando una partida, cuenta como derrota. Conservas tus puntos y puedes volver hasta que empiece la última fase.
left-tournament = Has dejado el torneo.
ask-call-off = ¿Suspendes este torneo para todo el mundo? Nadie lo ganará. Si estás jugando una de sus partidas, te cuenta como derrota.
tournament-ended = Ese torneo ha terminado.
    .commands = { COMMAND("tournament") } abre otro.
tournament-removed = Te han quitado de este torneo. Aún puedes mirarlo.
tournament-late = Ya ha empezado la última fase, así que nadie puede unirse. Puedes pulsar **Mirar**.
tournament-full = Este torneo está completo, con { $most } personas. Podrás unirte si alguien se va.
tournament-begun = El torneo ya ha empezado, así que sus reglas y su tiempo no cambian.
tournament-too-few = Un torneo necesita al menos dos personas. Espera a que alguien pulse **Unirme**.
tournaments-moderated = En este servidor, abrir un torneo requiere el permiso Gestionar mensajes.
    .commands = Pídeselo a un moderador, o abre una mesa con { COMMAND("play") }.
organisers-only = Eso solo puede hacerlo quien organiza el torneo o alguien con Gestionar mensajes. Pídeselo.
not-entered = No estás en este torneo. Puedes pulsar **Unirme** hasta que empiece su última fase, o **Mirar**.
not-an-entrant = Esa persona no está en este torneo, así que no ha cambiado nada. Elige a alguien que participe.
between-games = Ahora mismo no tienes partida en el torneo, así que no se ha jugado nada.
    .commands = { COMMAND("hand") } muestra cómo vas.
nothing-to-watch = Aún no juega ninguna mesa. Prueba cuando empiece el torneo.
picture-tournament = Torneo
picture-stage = Fase { $number } de { $count }
picture-final = La final
picture-champion = { $count ->
        [one] Primer puesto
       *[other] Primer puesto compartido
    }
picture-players = { $count } participantes
picture-points = Puntos: { $points }
picture-place = { $place ->
        [1] Mejor en la final
        [2] Segundo puesto
       *[3] Tercer puesto
    }
column-points = Puntos
column-stages = Fases
column-opponents = Rivales
alt-tables = Mesas terminadas: { $finished } de { $count }. Rondas jugadas en cada una: { $rounds }.
tournament-waiting = ⏸️ El torneo espera: aquí se juega otro, o no puedo leer una de sus partidas. Seguirá solo en cuanto pueda.
tournament-gone = Ese torneo ya no está guardado, o no se ha podido leer.
    .commands = { COMMAND("tournament") } abre otro.
call-host = { $mentions }: quien organizaba se ha ido, así que ahora organizas tú el torneo.
hosted-by = Organiza: { $name }
tournament-over = El torneo ha terminado.
champion-follows = Esa fue tu última partida. El torneo termina cuando acaben todas sus mesas.
final-may-follow = Esa fue la última fase. Si llegas a la final, verás aquí tu mano o te avisaré.
you-are-alone = Solo quedas tú. El torneo terminará, salvo que alguien se una antes de la próxima fase.
ended-early = Terminó antes de tiempo, porque quedaban menos de dos personas para seguir.
remove-only-away = Juegas en este torneo, así que solo puedes quitar a quien esté ausente. Pídeselo a alguien de moderación que no juegue.
undo-not-yours = Eso solo puede deshacerlo quien lo hizo u otra persona de moderación. Pídeselo.
ask-remove-player = ¿Quitar a { $mention } del torneo? No podrá volver, salvo que lo deshagas. { $keeps ->
        [yes] Conserva los puntos que haya ganado.
       *[other] Pierde su puesto.
    }
tournament-involved = Ya no puedes apuntarte, porque has quitado a alguien del torneo o has borrado tus datos cuando ya había empezado. Puedes mirarlo.
tournament-ends = Quedan menos de dos personas, así que termina { $when }{ $entries ->
        [open] , salvo que se una alguien.
       *[other] {"."}
    }
has-left = { $name } (se fue)
seated-at = Mesa { $number }: { $names }
no-points-yet = Nadie tiene puntos todavía.
watch-next = Si queda otra fase, aparecerá aquí, o con **Mirar** en el mensaje del torneo.
weekday = { $day ->
        [0] Lunes
        [1] Martes
        [2] Miércoles
        [3] Jueves
        [4] Viernes
        [5] Sábado
       *[other] Domingo
    }
night-starts = 📅 Empieza solo el { $date }, { $when }.
night-weekly = Cada semana, a la misma hora.
next-week = Ya puedes apuntarte para la semana que viene.
entered-early = Estás en el torneo. Te avisaré 15 minutos antes.
confirm-now = El torneo está a punto de empezar. Pulsa **Aquí estoy** para recibir cartas.
unconfirmed = ⏳ no juega, ni pierde nada, hasta que pulse **Aquí estoy**.
call-soon = { $mentions }: el torneo empieza { $when }.
call-confirm = { $mentions }: el torneo empieza { $when }. Pulsa **Aquí estoy** para recibir cartas.
tournament-missed-ending = Este torneo no se jugó porque yo estaba sin conexión a su hora.
series-stopped = Tras cuatro semanas sin torneo, su serie semanal ha terminado.
series-ended = La serie semanal ha terminado.
series-staff-only = Solo alguien con Gestionar mensajes o Gestionar servidor puede crear o cambiar un torneo semanal. Pídeselo.
ask-skip = ¿Saltar el torneo de esta semana? Se abre la inscripción de la siguiente.
ask-end-series = ¿Terminar la serie semanal? La inscripción se cierra ya, y un torneo empezado será el último.
left-hosting = Has dejado tu asiento, y sigues organizando.
night-exists = Ya tienes un torneo programado, y solo puedes tener uno a la vez. Cámbialo o suspéndelo en **Opciones**: { $link }
nights-full = Este servidor ya tiene { $most } torneos programados, que es el máximo. Espera a que empiece uno, o pide a un moderador que suspenda alguno.
night-too-near = Ya se avisó a su gente, así que la hora no cambia. Todavía se puede suspender.
two-starts = Eso da dos comienzos, así que no he abierto nada. Indica los minutos, o bien un día y una hora.
unknown-time = Necesito una hora, como `21:00` o `21.30`. No ha cambiado nada; prueba otra vez con una.
which-time = ¿A cuál te refieres?
title-too-long = Un título tiene como mucho { $most } caracteres, así que no ha cambiado nada. Prueba uno más corto.
form-night-title = Título
form-weekday = Día
form-time = Hora, en la zona de este servidor
