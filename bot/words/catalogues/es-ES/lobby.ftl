options-title = ### Opciones de esta mesa
seats-any = Hasta ocho personas
seats-any-about = Las máquinas completan la mesa hasta cuatro
too-few-seats = ⚠️ Aquí tienen asiento { $count } personas. Quita antes a alguien, o elige más asientos.
removed = Han quitado a { $mention }, y no puede volver.
you-were-removed = Quien organiza te ha quitado de esta mesa.
    .commands = Puedes abrir la tuya con { COMMAND("play") }.
invited = Invitación enviada: { $mentions }
not-invited = Sin avisar: { $mentions }. No aviso a un bot, a quien está o estuvo en esta mesa, ni a quien invitaste en la última hora; el máximo son { $most } invitaciones por hora.
no-room-to-invite = La mesa está completa, así que no he invitado a nadie. Elige antes más asientos.
invitation = { $mentions }: { $host } te invita a una partida de chinchón.
asked-back = { $mentions }: { $host } quiere jugar otra.
lobby-asked = - { $name } (por confirmar)
lobby-again = Empieza sola cuando todos los que faltan pulsen **Unirme**.
again-not-yours = **Jugar otra** es para quienes jugaron esta partida. Podrás unirte cuando lo pulsen, o abrir tu propia mesa.
tally = 🏅 Victorias de hoy: { $wins }
waiting-last-word = Ya no puedo actualizar este mensaje. Si la partida no empieza antes, la mesa caduca y se cierra { $when }. **Mi mano** muestra cómo va.
lead = 🃏 { $name } tiene una mesa de chinchón en este hilo:
opened-in = Tu mesa está en { $channel }. Pulsa allí **Empezar** cuando estéis todos.
moved = La partida sigue en { $channel }.
threads-permission = Con **Crear hilos públicos** y **Enviar mensajes en hilos** podría dar un hilo a cada mesa. Pide a un moderador que lo permita, o abre tú un hilo.
threads-refused = Ahora mismo Discord no me deja crear otro hilo. Prueba dentro de unos minutos, archiva hilos viejos o usa otro canal.
threads-impossible = Aquí no puedo crear hilos. Para otra partida, espera a que termine esa o usa otro canal.
coming = 🪑 { $name } se sienta en el próximo reparto.
seated-next-deal = En el próximo reparto ocuparás el asiento de una máquina y verás tu mano. Esta partida no contará para tu valoración ni para la clasificación.
you-watch = Estás viendo esta partida.
no-seat = Ahora mismo esta mesa no admite a nadie más. Puedes mirar.
    .commands = { COMMAND("play") } abre otra mesa.
no-better-seat = Dejaste esta partida y no puedes volver a un asiento mejor que el tuyo. Puedes verla hasta el final.
stand-in = Una máquina, por { $name },
event-left = 🚪 { $name } dejó la partida.
event-timed-out = ⏰ A { $name } se le acabó el tiempo.
event-away = 💤 { $name } está ausente, así que una máquina ocupa su asiento.
event-back = 👋 { $name } ha vuelto.
event-took = 🪑 { $name } se sentó a la mesa.
your-games = **Tus partidas**
which-game = No sé para qué partida es, así que no he hecho nada. ¿A cuál te refieres?
game-kind = { $kind ->
        [challenge] Cartas compartidas
        [stage] Torneo
        [final] Torneo
        [daily] Reto
        [practice] Práctica
        [solo] Partida privada
       *[table] Mesa
    }
game-lobby = Aún no ha empezado.
game-paused = En pausa.
game-your-turn = **Te toca.**
event-removed = 🚪 Han quitado a { $name } de la partida.
event-replaced = { $computer } ocupa su asiento.
event-cut-off = ⏰ Se acabó el tiempo de la fase, así que una máquina termina por { $name }.
let-back = { $mention } ya puede volver a jugar.
ask-remove-guest = ¿Quitar a { $mention }? No podrá volver a esta mesa ni a sus revanchas, salvo que lo deshagas.
cannot-see-channel = Sin invitar, porque no pueden ver este canal: { $mentions }. Abre una mesa donde puedan.
dealt-with-a-seat = Esa partida ya ha empezado, pero puedes ocupar el asiento de una máquina en el próximo reparto. No te contará para la clasificación.
ended-before-your-deal = 🪑 La partida terminó antes de tu reparto. Te avisaré si hay revancha.
too-late = 🪑 Terminó antes de repartirle a { $name }. La revancha también le guarda un lugar.
host-chooses = Solo quien organiza puede cambiarlas.
lobby-starts = La mesa está completa y empieza { $when }, salvo que quien organiza pida esperar.
host-first = Primero decide quien organiza. Si no responde, podrás empezar tú { $when }.
table-is-in = La mesa está en { $channel }.
ping-joined = { $mention }: alguien se ha unido a tu mesa.
ping-dealt = { $mention }: tu partida ha empezado.
