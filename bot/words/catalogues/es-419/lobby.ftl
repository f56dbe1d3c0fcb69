options-title = ### Opciones de esta mesa
seats-any = Hasta ocho personas
seats-any-about = Las compus completan la mesa hasta cuatro
too-few-seats = ⚠️ Acá tienen lugar { $count } personas. Sacá antes a alguien, o elegí más lugares.
removed = Sacaron a { $mention }, y no puede volver.
you-were-removed = Quien organiza te sacó de esta mesa.
    .commands = Podés abrir la tuya con { COMMAND("play") }.
invited = Invitación enviada: { $mentions }
not-invited = Sin avisar: { $mentions }. No aviso a un bot, a quien está o estuvo en esta mesa, ni a quien invitaste en la última hora; el máximo son { $most } invitaciones por hora.
no-room-to-invite = La mesa está completa, así que no invité a nadie. Elegí antes más lugares.
invitation = { $mentions }: { $host } te invita a una partida de chinchón.
asked-back = { $mentions }: { $host } quiere jugar otra.
lobby-asked = - { $name } (falta confirmar)
lobby-again = Empieza sola cuando todos los que faltan toquen **Sumarme**.
again-not-yours = **Jugar otra** es para quienes jugaron esta partida. Vas a poder sumarte cuando lo toquen, o abrir tu propia mesa.
tally = 🏅 Victorias de hoy: { $wins }
waiting-last-word = Ya no puedo actualizar este mensaje. Si la partida no empieza antes, la mesa vence y se cierra { $when }. **Mi mano** muestra cómo va.
lead = 🃏 { $name } tiene una mesa de chinchón en este hilo:
opened-in = Tu mesa está en { $channel }. Tocá ahí **Empezar** cuando estén todos.
moved = La partida sigue en { $channel }.
threads-permission = Con **Crear hilos públicos** y **Enviar mensajes en hilos** podría darle un hilo a cada mesa. Pedile a un moderador que lo permita, o abrí vos un hilo.
threads-refused = Por ahora Discord no me deja crear otro hilo. Probá en unos minutos, archivá hilos viejos o usá otro canal.
threads-impossible = Acá no puedo crear hilos. Para otra partida, esperá a que termine esa o usá otro canal.
coming = 🪑 { $name } se sienta en el próximo reparto.
seated-next-deal = En el próximo reparto vas a ocupar el lugar de una compu y vas a ver tu mano. Esta partida no va a contar para tu valoración ni para las tablas.
you-watch = Estás mirando esta partida.
no-seat = Por ahora esta mesa no admite a nadie más. Podés mirar.
    .commands = { COMMAND("play") } abre otra mesa.
no-better-seat = Dejaste esta partida y no podés volver a un lugar mejor que el tuyo. Podés mirarla hasta el final.
stand-in = Una compu, por { $name },
event-left = 🚪 { $name } dejó la partida.
event-timed-out = ⏰ A { $name } se le acabó el tiempo.
event-away = 💤 { $name } está ausente, así que una compu ocupa su lugar.
event-back = 👋 { $name } volvió.
event-took = 🪑 { $name } se sentó a la mesa.
your-games = **Tus partidas**
which-game = No sé para qué partida es, así que no hice nada. ¿Cuál querés?
game-kind = { $kind ->
        [challenge] Cartas compartidas
        [stage] Torneo
        [final] Torneo
        [daily] Desafío
        [practice] Práctica
        [solo] Partida privada
       *[table] Mesa
    }
game-lobby = Todavía no empezó.
game-paused = En pausa.
game-your-turn = **Te toca.**
event-removed = 🚪 Sacaron a { $name } de la partida.
event-replaced = { $computer } ocupa su lugar.
event-cut-off = ⏰ Se terminó el tiempo de la fecha, así que una compu termina por { $name }.
let-back = { $mention } ya puede volver a jugar.
ask-remove-guest = ¿Sacar a { $mention }? No va a poder volver a esta mesa ni a sus revanchas, salvo que lo deshagas.
cannot-see-channel = Sin invitar, porque no pueden ver este canal: { $mentions }. Abrí una mesa donde puedan.
dealt-with-a-seat = Esa partida ya empezó, pero podés ocupar el lugar de una compu en el próximo reparto. No te va a contar para las posiciones.
ended-before-your-deal = 🪑 La partida terminó antes de tu reparto. Te aviso si hay revancha.
too-late = 🪑 Terminó antes de repartirle a { $name }. La revancha también le guarda un lugar.
host-chooses = Solo quien organiza puede cambiarlas.
lobby-starts = La mesa está completa y empieza { $when }, salvo que quien organiza pida esperar.
host-first = Primero decide quien organiza. Si no responde, vas a poder empezar vos { $when }.
table-is-in = La mesa está en { $channel }.
ping-joined = { $mention }: alguien se sumó a tu mesa.
ping-dealt = { $mention }: empezó tu partida.
