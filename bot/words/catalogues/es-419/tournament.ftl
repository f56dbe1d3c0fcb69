tournament-title = ### 🏆 Torneo de chinchón
tournament-about = { $stages ->
    [one] Una fecha
   *[other] { $stages } fechas
} de tres rondas en mesas de cuatro, por 3, 2, 1 y 0 puntos. Con cinco personas o más, las cuatro mejores juegan después la final.
tournament-entered = **Participantes: { $count }**
tournament-host = { $name } (organiza)
tournament-starts = Empieza solo { $when }.
tournament-waits = Comienza cuando quien organiza toque **Empezar**; si no, se cierra { $when }.
tournament-started = Ya empieza.
tournament-awaits = Empieza { $when }, porque falta que algunos toquen **Acá estoy**. Cuando estén todos, **Empezar** reparte enseguida.
tournament-exists = En este canal ya hay un torneo, y solo entra uno por vez: { $link }
tournament-rules-title = ### Reglas de la casa de este torneo
tournament-options-title = ### Opciones de este torneo
entered = Estás en el torneo. Cuando empiece tu próxima partida, vas a ver acá tu mano o te aviso.
no-more-games = Ya jugaste todas tus partidas. Podés mirar la final en el canal.
sitting-out = Estabas ausente, así que no jugás. Tocá **Volví** para entrar en la próxima fecha.
stage-points = 🏆 Puntos de torneo por esta partida: **{ $points }**.
heading-stage = Fecha { $stage }, mesa { $number }
last-round = ⏰ Última ronda
call-come = { $mentions }: tu mesa del torneo está lista.
call-turn = { $mentions }: te toca jugar en el torneo.
stage-under-way = Las mesas están jugando. La última ronda se anuncia { $when }.
stage-last-round = ⏰ Esta es la última ronda. Las compus la terminan { $when }.
stage-next = La próxima fecha empieza { $when }.
final-next = La final, entre las cuatro mejores personas presentes, empieza { $when }.
final-under-way = La final se juega acá abajo, a cinco rondas.
tournament-passed = 🏆 Acá se jugó un torneo. El resultado está más abajo.
champion = ## 👑 ¡{ $name } gana el torneo!
champion-by-final = Por la final, en la que los puestos deciden un empate.
champion-by-standings = Por los puestos de las fechas.
tournament-called-off-ending = Este torneo se suspendió.
tournament-too-few-ending = Este torneo se cerró porque tenía menos de dos participantes.
tournament-expired-ending = Este torneo se cerró porque no empezó en un día.
tournament-unplayed-ending = Este torneo se cerró sin título. Para darlo, dos personas tienen que terminar una fecha jugando la mayoría de sus turnos.
closed-called-off = Esta mesa se cerró porque se suspendió su torneo.
standings-title = ### Puestos del torneo
standing = **{ $place }.** { $name } lleva { $points } { $count ->
        [one] punto
       *[other] puntos
    } { $stages ->
        [0] por ahora.
        [1] en una fecha.
       *[other] en { $stages } fechas.
    }
decided-by = { $reason ->
        [final] Puesto decidido en la final.
        [stages] Desempata por más fechas jugadas.
        [per_round] Desempata por menos puntos de cartas por ronda.
        [opponents] Desempata por rivales más fuertes.
       *[other] Desempata por sorteo.
    }
watch-which = ¿Qué mesa querés mirar? No vas a ver la mano de nadie.
table-number = Mesa { $number }
ask-leave-tournament = ¿Dejás el torneo? Si estás jugando una partida, cuenta como derrota. Conservás tus puntos y podés volver hasta que empiece la última fecha.
left-tournament = Dejaste el torneo.
ask-call-off = ¿Suspendés este torneo para todo el mundo? Nadie lo va a ganar. Si estás jugando una de sus partidas, te cuenta como derrota.
tournament-ended = Ese torneo terminó.
    .commands = { COMMAND("tournament") } abre otro.
tournament-removed = Te sacaron de este torneo. Igual podés mirarlo.
tournament-late = Ya empezó la última fecha, así que nadie puede sumarse. Podés tocar **Mirar**.
tournament-full = Este torneo está completo, con { $most } personas. Vas a poder sumarte si alguien se va.
tournament-begun = El torneo ya empezó, así que sus reglas y su tiempo no cambian.
tournament-too-few = Un torneo necesita al menos dos personas. Esperá a que alguien toque **Sumarme**.
tournaments-moderated = En este servidor, abrir un torneo requiere el permiso Gestionar mensajes.
    .commands = Pedíselo a un moderador, o abrí una mesa con { COMMAND("play") }.
organisers-only = Eso solo puede hacerlo quien organiza el torneo o alguien con Gestionar mensajes. Pedíselo.
not-entered = No estás en este torneo. Podés tocar **Sumarme** hasta que empiece su última fecha, o **Mirar**.
not-an-entrant = Esa persona no está en este torneo, así que no cambió nada. Elegí a alguien que participe.
between-games = Ahora no tenés partida en el torneo, así que no se jugó nada.
    .commands = { COMMAND("hand") } muestra cómo vas.
nothing-to-watch = Todavía no juega ninguna mesa. Probá cuando empiece el torneo.
picture-tournament = Torneo
picture-stage = Fecha { $number } de { $count }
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
column-stages = Fechas
column-opponents = Rivales
alt-tables = Mesas terminadas: { $finished } de { $count }. Rondas jugadas en cada una: { $rounds }.
tournament-waiting = ⏸️ El torneo espera: acá se juega otro, o no puedo leer una de sus partidas. Sigue solo apenas pueda.
tournament-gone = Ese torneo ya no está guardado, o no se pudo leer.
    .commands = { COMMAND("tournament") } abre otro.
call-host = { $mentions }: quien organizaba se fue, así que ahora el torneo lo organizás vos.
hosted-by = Organiza: { $name }
tournament-over = El torneo terminó.
champion-follows = Esa fue tu última partida. El torneo termina cuando terminen todas sus mesas.
final-may-follow = Esa fue la última fecha. Si llegás a la final, vas a ver acá tu mano o te aviso.
you-are-alone = Solo quedás vos. El torneo va a terminar, salvo que alguien se sume antes de la próxima fecha.
ended-early = Terminó antes de tiempo, porque quedaban menos de dos personas para seguir.
remove-only-away = Jugás en este torneo, así que solo podés sacar a quien esté ausente. Pedíselo a alguien de moderación que no juegue.
undo-not-yours = Eso solo puede deshacerlo quien lo hizo u otra persona de moderación. Pedíselo.
ask-remove-player = ¿Sacar a { $mention } del torneo? No va a poder volver, salvo que lo deshagas. { $keeps ->
        [yes] Conserva los puntos que haya ganado.
       *[other] Pierde su puesto.
    }
tournament-involved = Ya no podés anotarte, porque sacaste a alguien del torneo o borraste tus datos cuando ya había empezado. Podés mirarlo.
tournament-ends = Quedan menos de dos personas, así que termina { $when }{ $entries ->
        [open] , salvo que se una alguien.
       *[other] {"."}
    }
has-left = { $name } (se fue)
seated-at = Mesa { $number }: { $names }
no-points-yet = Nadie tiene puntos todavía.
watch-next = Si queda otra fecha, va a aparecer acá, o con **Mirar** en el mensaje del torneo.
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
next-week = Ya podés anotarte para la semana que viene.
entered-early = Estás en el torneo. Te aviso 15 minutos antes.
confirm-now = El torneo está por empezar. Tocá **Acá estoy** para recibir cartas.
unconfirmed = ⏳ no juega, ni pierde nada, hasta que toque **Acá estoy**.
call-soon = { $mentions }: el torneo empieza { $when }.
call-confirm = { $mentions }: el torneo empieza { $when }. Tocá **Acá estoy** para recibir cartas.
tournament-missed-ending = Este torneo no se jugó porque yo estaba sin conexión a su hora.
series-stopped = Después de cuatro semanas sin torneo, su serie semanal terminó.
series-ended = La serie semanal terminó.
series-staff-only = Solo alguien con Administrar mensajes o Administrar servidor puede crear o cambiar un torneo semanal. Pedíselo.
ask-skip = ¿Saltear el torneo de esta semana? Se abre la inscripción de la siguiente.
ask-end-series = ¿Terminar la serie semanal? La inscripción se cierra ya, y un torneo empezado será el último.
left-hosting = Dejaste tu lugar, y seguís organizando.
night-exists = Ya tenés un torneo programado, y solo podés tener uno a la vez. Cambialo o suspendelo en **Opciones**: { $link }
nights-full = Este servidor ya tiene { $most } torneos programados, que es el máximo. Esperá a que empiece uno, o pedile a un moderador que suspenda alguno.
night-too-near = Ya se avisó a su gente, así que la hora no cambia. Todavía se puede suspender.
two-starts = Eso da dos comienzos, así que no abrí nada. Indicá los minutos, o bien un día y una hora.
unknown-time = Necesito una hora, como `21:00` o `21.30`. No cambió nada; probá de nuevo con una.
which-time = ¿Cuál de las dos?
title-too-long = Un título tiene como mucho { $most } caracteres, así que no cambió nada. Probá uno más corto.
form-night-title = Título
form-weekday = Día
form-time = Hora, en la zona de este servidor
