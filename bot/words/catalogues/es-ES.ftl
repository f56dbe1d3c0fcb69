# Spanish for Spain: tú; robar, cerrar, mazo, descartes, trío, escalera, colocar. Model-written.
# en.ftl explains the placeholders. $cards and $any begin with "el", so "a" and "de" must not
# come right before them. Nothing gives a player a gender.

language-name = Español (España)
language-yours = Idioma: el mismo que mi Discord
language-hosts = El idioma de quien abre la mesa
decimal = { $whole },{ $tenth }
player = Alguien
player-number = Asiento { $number }

## Cards

card = { $rank } de { $suit ->
        [o] oros
        [c] copas
        [e] espadas
       *[b] bastos
    }
card-joker = comodín
the-card = el { $card }

## What people may type for a card

typed-1 = as, uno
typed-2 = dos
typed-3 = tres
typed-4 = cuatro
typed-5 = cinco
typed-6 = seis
typed-7 = siete
typed-8 = ocho
typed-9 = nueve
typed-10 = diez, sota
typed-11 = once, caballo
typed-12 = doce, rey
typed-o = oros, oro
typed-c = copas, copa
typed-e = espadas, espada
typed-b = bastos, basto
typed-joker = comodín, comodines
typed-filler = de, el, la

## Slash commands

command-play = jugar
command-play-about = Abre una mesa en este canal; las máquinas ocupan los asientos libres
command-solo = solo
command-solo-about = Juega una partida privada contra tres máquinas
command-daily = reto
command-daily-about = Juega el reto de hoy: las mismas cartas para todo el mundo
command-draw = robar
command-draw-about = Roba del mazo o de los descartes
command-discard = descartar
command-discard-about = Tira una carta a los descartes
command-cut = cortar
command-cut-about = Cierra la ronda dejando una carta boca abajo
command-hand = mano
command-hand-about = Vuelve a ver tus cartas
command-leave = salir
command-leave-about = Deja tu asiento o abandona tu partida privada
command-rules = reglas
command-rules-about = Aprende a jugar en un minuto o elige tu idioma
command-leaderboard = clasificación
command-leaderboard-about = Mira quién juega mejor en este servidor
command-stats = estadísticas
command-stats-about = Mira el historial de alguien
command-settings = ajustes
command-settings-about = Elige las opciones por defecto de este servidor
command-privacy = privacidad
command-privacy-about = Consulta, exporta o borra lo que se guarda sobre ti
argument-players = asientos
argument-players-about = Cuántos asientos: de 2 a 4 (4 si no lo indicas)
argument-computers = máquinas
argument-computers-about = Lo bien que juegan las máquinas
argument-turn-time = tiempo
argument-turn-time-about = Cuánto puede durar un turno
argument-source = montón
argument-source-about = El mazo o los descartes
argument-card = carta
argument-card-about = Una carta tuya, como 7c o 7 de copas
argument-board = tabla
argument-board-about = Qué clasificación quieres ver
argument-player = persona
argument-player-about = De quién es el historial (el tuyo si no lo indicas)

## Buttons

button-stock = Mazo
button-pile = Descarte
button-pile-card = Descarte: { $card }
button-joker = Comodín
button-cut = Cerrar
button-chinchon = ¡Chinchón!
button-back = Atrás
button-throw-anyway = Sí, tirarla
button-take-anyway = Sí, robarla
button-rejoin = Reengancharme
button-retire = Retirarme
button-next = Siguiente ronda
button-rules = Reglas
button-hint = Pista
button-hint-sure = Ver la pista
button-new-game = Nueva partida
button-deal = Repartir
button-again = Jugar otra
button-practice = Practicar
button-review = Análisis
button-share = Compartir
button-board = Clasificación
button-join = Unirme
button-leave = Salir
button-start = Empezar
button-house = Variantes
button-close = Cerrar mesa
button-hand = Mi mano
button-im-back = He vuelto
button-cancel = Cancelar
button-play = Jugar
button-solo = Partida privada
button-table = Abrir mesa
button-previous = Anterior
button-more = Siguiente
button-export = Exportar mis datos
button-forget = Olvídame
button-forget-sure = Sí, bórralo todo

menu-preset = Elige una modalidad
menu-option = Cambia una regla
menu-level = Nivel de las máquinas
menu-language = Idioma
menu-board = Elige una clasificación
menu-turn-time = Tiempo por turno
menu-channels = Todos los canales
menu-podium = Sin podio

## The panel

heading-solo = Partida privada contra máquinas de nivel { $level ->
        [easy] fácil
        [expert] experto
       *[normal] normal
    }
heading-daily = Reto diario n.º { $number }
heading-practice = Práctica del reto n.º { $number }; no puntúa
waiting-host = La mesa es tuya. Pulsa **Empezar** en ella cuando esté todo el mundo; tu mano aparecerá aquí.
waiting-guest = Ya tienes asiento. Tu mano aparecerá aquí cuando { $host } empiece la partida.
solo-resumed = Aquí está la partida que dejaste a medias. **Nueva partida** reparte otra.
prompt-draw = **Te toca.** Roba del mazo o llévate el { $card }.
prompt-discard = Has robado el **{ $card }**. Pulsa una carta para tirarla.
prompt-cut = Has robado el **{ $card }** y **¡puedes cerrar!** O pulsa una carta para seguir jugando.
prompt-chinchon = Has robado el **{ $card }**: ¡siete seguidas! Pulsa **¡Chinchón!** para ganar.
prompt-face-down = Pulsa la carta que dejas boca abajo. Entre paréntesis, lo que te anotas.
prompt-rejoin = Has llegado a { $limit }. Puedes reengancharte una vez, con **{ $total }**.
ask-meld = ⚠️ El **{ $card }** está ligado. ¿Tiras esa carta de todos modos?
ask-cut = ⚠️ Ya puedes cerrar. ¿Prefieres tirar el **{ $card }** y seguir jugando?
ask-wild = ⚠️ El **{ $card }** vale por cualquier carta. ¿Lo tiras de todos modos?
ask-chinchon = ⚠️ Tienes chinchón, que gana la partida. Con esta jugada del **{ $card }** lo perderías.
deadline = El tiempo se acaba { $when }.
waiting-for = Le toca a { $name }.
waiting-for-choice = { $name } está decidiendo si se reengancha.
next-hand = Tu próxima mano: { $hand } En los descartes: { $card }.
next-is-yours = **Te toca en la siguiente ronda.**
missed-turn = ⏰ Se acabó el tiempo y una máquina jugó tu último turno.
you-are-away = ⏰ Has dejado pasar dos turnos y una máquina ocupa tu asiento. Pulsa **He vuelto** para jugar.
you-are-out = Has quedado fuera de esta partida, pero puedes verla hasta el final.
deserted = Los demás se fueron en la primera ronda, así que esta partida no te contará, ganes o pierdas.
paused = ⏸️ No queda nadie presente y la partida está en pausa. Espera 30 días a que alguien de la mesa pulse **He vuelto**. Mientras, cualquiera puede abrir otra mesa aquí con `/jugar`.
ping = { $mention }, te toca jugar al chinchón.

## What happened

turn-stock = { $name } robó del mazo y tiró el { $card }.
turn-pile = { $name } se llevó el { $taken } y tiró el { $card }.
turn-stock-cut = { $name } robó del mazo.
turn-pile-cut = { $name } se llevó el { $taken }.
reshuffled = Se barajaron los descartes para formar un mazo nuevo.
ending-cut = ✂️ { $name } cerró la ronda { $number } y se anotó { $points }.
ending-chinchon = 🎉 ¡{ $name } hizo chinchón en la ronda { $number }!
ending-blocked = La ronda { $number } queda bloqueada: nadie cerró en 25 vueltas, así que cada cual se anota sus cartas sueltas.
came-back = { $name } llegó al límite y se reenganchó con { $total }.
went-out = { $name } queda fuera, con { $total }.
won = { $count ->
        [one] 🏆 ¡Gana { $names }, con un total de { $total }!
       *[other] 🏆 ¡{ $names } comparten la victoria, con un total de { $total }!
    }
won-by-chinchon = 🏆 ¡{ $name } gana con un chinchón!
counts-as-loss = Una máquina jugó por { $name }, así que en la clasificación le cuenta como derrota.
counts-for-nothing = Los demás se fueron en la primera ronda, así que esta partida no le cuenta a { $name }.
game-began = 🃏 { $names } se sentaron a jugar al chinchón. La partida sigue más abajo.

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
lobby-expires = Si no empieza, se cierra { $when }
turn-time = { $seconds ->
        [300] 5 minutos por turno
        [86400] Un día por turno
       *[other] { $seconds } segundos por turno
    }
seat-total = { $name } { $total }
away-total = { $name } { $total } (ausente)
table-exists = Este canal ya tiene una mesa: { $link }
    Para jugar otra partida, abre un hilo o usa `/solo`.
ask-leave = ¿Dejas la partida? Una máquina ocupará tu asiento y contará como derrota.
ask-leave-free = ¿Dejas la partida? No podrás volver a ella.
ask-close = ¿Cierras la mesa para todo el mundo? La partida no se podrá reanudar.
ask-leave-solo = Aquí, `/salir` abandona tu partida privada. ¿Es lo que quieres? Para dejar tu mesa, úsalo en { $channel }.
ask-leave-unseated = Aquí no tienes asiento en ninguna mesa, así que `/salir` abandona tu partida privada. ¿Es lo que quieres?
close-is-leaving = Como juegas en ella, para ti cuenta como derrota.
cancelled = No ha cambiado nada.
you-closed = Has cerrado la mesa.
left-lobby = Has dejado la mesa.
left-table = Has dejado la partida y una máquina ocupa tu asiento. Cuenta como derrota.
left-free = Has dejado la partida.
left-solo = Has abandonado tu partida privada, y cuenta como derrota. `/solo` reparte otra.
left-unranked = Has abandonado tu partida privada. `/solo` reparte otra.
left-practice = Has dejado tu partida de práctica.
left-daily = Tu intento queda guardado. Recupéralo con `/reto`; se cierra { $when }.
closed-empty = Esta mesa se cerró porque no quedaba nadie en ella.
closed-expired = Esta mesa se cerró porque la partida no empezó en 15 minutos.
closed-replaced = Esta partida estaba en pausa y otra mesa ocupó su lugar.
closed-moderator = La moderación cerró esta mesa.
closed-channel = Esta mesa se cerró porque su canal ya no existe o está bloqueado.
closed-abandoned = Esta partida se abandonó.
closed-late = Este reto se cerró antes de que lo terminaras. `/reto` reparte el de hoy.
closed-swapped = Esta partida dejó paso a otra con otras condiciones.
leave-loses = Contará como derrota.

## Refusals

stale = Ese botón era de un momento anterior y no ha cambiado nada. Así está ahora la partida.
not-your-turn = Todavía no te toca, así que no ha cambiado nada.
not-dealt = Aún no se han repartido las cartas. Espera a que quien organiza la mesa pulse **Empezar**.
not-joined = No tienes asiento en esta mesa. Pulsa **Unirme** para sentarte.
not-seated = Estás mirando esta partida, así que no tienes cartas. Con `/solo` juegas la tuya.
you-left = Has dejado esta partida. Empieza otra con `/solo` o `/jugar`.
away-first = Una máquina ocupa tu asiento. Pulsa antes **He vuelto**; `/mano` te muestra el botón.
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
server-only = Eso solo funciona en un servidor. Aquí puedes jugar con `/solo` y `/reto`.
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
illegal-draw-first = Primero roba, del mazo o de los descartes: pulsa uno de los dos o usa `/robar`.
illegal-already-drew = Ya has robado. Ahora tira una carta: púlsala o usa `/descartar`.
illegal-not-in-hand = No tienes el { $card }. Elige una de tus cartas.
illegal-just-taken = Acabas de llevarte el { $card } de los descartes y no puedes soltarlo en este turno. Elige otra carta.
illegal-cannot-cut = No puedes cerrar con el { $card } boca abajo. Elige otra carta o tira una.
illegal-choose-first = Primero decide si te reenganchas. `/mano` te muestra los botones.
illegal-nothing-to-choose = Ahora no hay nada que decidir. `/mano` te muestra la partida.
no-cut = Aún no puedes cerrar: necesitas siete cartas ligadas, o seis y una séptima que valga { $most } o menos. Tira una carta.
typed-unknown = No entiendo qué carta es. Escríbela como `7c` o `7 de copas`. Puedes elegir entre { $cards }.
typed-too-long = Eso pasa de { $limit } caracteres, demasiado para una carta. Puedes elegir entre { $cards }.
typed-not-held = Esa carta no está en tu mano. Puedes elegir entre { $cards }.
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

## Words in pictures

picture-title-cut = Ronda { $number }
picture-title-blocked = Ronda { $number }: bloqueada
picture-title-chinchon = ¡Chinchón!
picture-your-turn = Te toca
picture-waiting = En espera
picture-loose = Sueltas: { $points }
picture-new = Nueva
picture-stock = Mazo
picture-pile = Descarte
picture-took = Robó
picture-away = Ausente
picture-out = Fuera
picture-cut = Cerró
picture-laid-off = Colocó
picture-total = Total
picture-standings = Resultado final
picture-round = Ronda
picture-example = Una mano para cerrar
picture-run = Escalera
picture-set = Trío
picture-better = Mejor
picture-yours = Tuya

## Alt text

alt-hand = Tu mano.
alt-meld = Ligadas: { $cards }.
alt-wild = { $card } como { $meant }
alt-loose = Sueltas: { $cards } (puntos: { $points }).
alt-none-loose = Sin cartas sueltas.
alt-left-loose = Sueltas: { $cards }.
alt-laid-off = Colocó: { $cards }.
alt-drawn = Recién robada: { $card }.
alt-round = Ronda { $number }, le toca a { $name }.
alt-pile = Descartes: { $card }.
alt-no-pile = No hay descartes.
alt-stock = Mazo: { $count }.
alt-total = { $name }: { $total }.
alt-away = { $name }, ausente: { $total }.
alt-out = { $name }, fuera: { $total }.
alt-took = Robó: { $cards }.
alt-closer = { $name } cerró: { $points }, total { $total }.
alt-scored = { $name }: { $points }, total { $total }.
alt-standing = { $place }. { $name }: { $total } (por ronda: { $totals }).
alt-columns = Columnas: { $columns }.
alt-row = { $place }. { $name }: { $cells }.
alt-own-row = { $place }. { $name } (tú): { $cells }.

## How to play

rules-title = ## Cómo se juega al chinchón
rules-goal = Tienes siete cartas. **Lígalas** y cierra la ronda antes que nadie. Las cartas sueltas suman puntos, y **gana quien menos suma**.
rules-melds = Se liga con un **trío** (tres o cuatro cartas del mismo número) o con una **escalera** (tres o más seguidas del mismo palo{ $pack ->
        [48] {""}
       *[40] ; al 7 le sigue el 10
    }).
rules-turn = En tu turno, **roba** del mazo o de los descartes y **tira** una carta, que no puede ser la que acabas de llevarte de los descartes.
rules-cut = En vez de tirar, **cierra** cuando tus otras siete cartas estén ligadas (te anotas -10), o todas menos una que valga { $most } o menos (te anotas esa carta).
rules-score = El resto **coloca** lo que encaje en las combinaciones de quien cerró y se anota sus cartas sueltas, cada una por su número.
rules-score-ten = El resto **coloca** lo que encaje en las combinaciones de quien cerró y se anota sus cartas sueltas, cada una por su número; el 10, el 11 y el 12 valen 10.
rules-no-lay-off = Nadie puede colocar cartas sobre un -10.
rules-wilds = { $wilds ->
        [jokers] Hay dos **comodines**, que valen
       *[one_of_oros] El **1 de oros** es comodín y vale
    } por cualquier carta. Solo cabe un comodín por combinación, y suelto cuesta 25. Una escalera de siete que lo necesite vale -25.
rules-end = La partida termina cuando alguien llega a **{ $limit }**.
rules-conga = Si llegas a **{ $limit }**, quedas fuera. Mientras sigan en juego dos rivales, puedes reengancharte una vez, con el total más alto de quienes siguen. Gana quien quede al final.
rules-chinchon = Una escalera de siete es un **chinchón** y gana la partida en el acto.
rules-tips =
    ### Consejos
    - Suelta pronto sotas, caballos y reyes (10, 11 y 12), salvo que estén ligados.
    - Guarda las parejas y los proyectos de escalera.
    - Fíjate en qué se lleva de los descartes quien juega después de ti.
    - Cierra en cuanto puedas, salvo que te falte poco para ligar las siete.
rules-commands = Con `/solo` juegas contra máquinas, con `/jugar` abres una mesa y `/reto` es el reto de hoy.
rules-background = El chinchón es pariente cercano del gin rummy y se juega con baraja española en España, Argentina, Uruguay (como conga) y Cabo Verde.

## House rules and levels

preset-classic = Clásico
preset-quick = Rápido, a 50
preset-argentine = Argentino
preset-conga = Conga
preset-custom = Reglas de la casa
rules-summary = { $name }: { $options }
option-pack = { $value } cartas
option-wilds = { $value ->
        [one_of_oros] el 1 de oros es comodín
        [jokers] dos comodines
       *[none] sin comodines
    }
option-conga = { $value ->
        [true] el límite elimina, con un reenganche
       *[false] la partida acaba en el límite
    }
option-limit = límite de { $value }
option-cut-max = se cierra con { $value } o menos
option-figures-ten = { $value ->
        [true] las figuras valen 10
       *[false] las figuras valen su número
    }
option-lay-off-on-clean = { $value ->
        [false] no se coloca sobre un -10
       *[true] se coloca sobre un -10
    }
house-title = ### Las reglas de esta mesa
    Cada cambio se ve en la mesa al momento.
new-game-title = ### Nueva partida privada
new-game-warning = ⚠️ Al repartir abandonas la partida que tienes a medias, y cuenta como derrota.
new-game-unranked = ⚠️ Al repartir abandonas la partida que tienes a medias.
new-game-uncounted = Esta partida no contará para la clasificación. Un reparto que contaba y que ya has visto espera a tu próxima partida que cuente con esa baraja.
level-easy = Máquinas fáciles
level-easy-about = Tienen fallos de principiante; las partidas no cuentan para las clasificaciones
level-normal = Máquinas normales
level-normal-about = Siguen los consejos
level-expert = Máquinas expertas
level-expert-about = Cuentan las cartas y vigilan el marcador

## The coach

hint = 💡 { $advice }
ask-hint = ⚠️ Con una pista, esta partida contará como jugada, pero nunca como ganada. ¿La quieres?
hinted = Con pista: cuenta como jugada, no como ganada
uncounted = No cuenta para la clasificación
review-clean = ✨ Una partida limpia: con lo que podías saber en cada momento, ninguna jugada tuya fue claramente peor que la mejor.
review-title = { $count ->
        [one] ### La decisión que más te costó
       *[other] ### Las { $count } decisiones que más te costaron
    }
review-stock = **Ronda { $number }.** Robaste del mazo, con el { $card } en los descartes.
review-pile = **Ronda { $number }.** Te llevaste el { $card } de los descartes.
review-discard = **Ronda { $number }.** Tiraste el { $card }.
review-cut = **Ronda { $number }.** Cerraste con el { $card } boca abajo.
review-rejoin = **Ronda { $number }.** Te reenganchaste.
review-retire = **Ronda { $number }.** Te retiraste.
review-better = 💡 { $advice }
why-take-to-cut = Llévate el { $card }: con él puedes cerrar.
why-take-wild = Llévate el { $card }: vale por cualquier carta.
why-take-to-meld = Llévate el { $card }: liga con { $cards }.
why-take-to-pair = Llévate el { $card }: junto con { $cards }, se queda a una carta de ligar.
why-take-to-swap = Llévate el { $card } y tira { $cards }: tus puntos sueltos se quedan en { $points }.
why-stock-no-meld = Roba del mazo: el { $card } no liga con tus cartas.
why-stock-better = Roba del mazo: promete más que el { $card }, que en el mejor caso deja tus puntos sueltos en { $points }.
why-chinchon = Suelta el { $card }: tus otras siete son un chinchón, que gana la partida.
why-cut-clean = Cierra con el { $card } boca abajo: tienes las siete ligadas y te anotas { $points }.
why-cut-now = Cierra con el { $card } boca abajo: solo te anotas { $points ->
        [one] un punto
       *[other] { $points } puntos
    }, y no das tiempo a que el resto mejore.
why-wait-for-chinchon = Tira el { $card } y sigue: con { $any } harías chinchón.
why-wait-for-clean = Tira el { $card } y sigue: con { $any } ligarías las siete.
why-wait-behind = Tira el { $card } y sigue: { $name } lleva { $points }, y cerrar podría acabar la partida cuando estás a { $count ->
        [one] un punto
       *[other] { $count } puntos
    } del primer puesto.
why-throw-safe = Tira el { $card } y guarda { $cards }: { $name }, que juega después de ti, se llevó una carta que combina con eso.
why-throw-dead = Tira el { $card }: cuesta { $points }, y lo que necesita para ligar no está en el mazo: { $cards }.
why-throw-lone = Tira el { $card }: cuesta { $points } y no combina con ninguna de tus otras cartas sueltas.
why-throw-costliest = Tira el { $card }: cuesta { $points }, y no te sobra ninguna carta suelta más cara.
why-throw-keeps = Tira el { $card }: tus puntos sueltos se quedan en { $points }, y en el mazo puede haber { $count ->
        [one] una carta que forme o alargue
       *[other] { $count } cartas que formen o alarguen
    } una combinación.
why-rejoin = Reengánchate con { $points }: no cuesta nada y aún puedes ganar.

## The daily challenge

daily-title = ### Reto diario n.º { $number }
daily-yesterdays = Este es el reto de ayer. Se cierra { $when }; después viene el de hoy.
daily-score = **Tú: { $outcome }** · { $points } puntos por ronda · turnos: { $turns }
daily-par = Referencia (el nivel experto en tu asiento): { $outcome } · { $points } puntos por ronda · turnos: { $turns }
daily-cut-short = Perder por un chinchón cuenta como llegar a { $limit } en esa ronda.
daily-place-here = Puesto { $place } de { $count } en este servidor
daily-place-all = Puesto { $place } de { $count } en la general
daily-streak = { $days ->
        [one] 🔥 Racha: 1 día
       *[other] 🔥 Racha: { $days } días
    }
daily-next = El próximo reto se abre { $when } ({ $time }).
outcome-chinchon = Chinchón
outcome-won = Victoria
outcome-lost = Derrota
outcome-unfinished = A medias
share-title = 🃏 Chinchón, reto diario n.º { $number } · { $name }
share-score = { $outcome } · total: { $total }
podium-title = ### El podio del reto n.º { $number }
podium-invitation = Las cartas de hoy ya están listas.

## Leaderboards

board-month = Victorias de este mes
board-all = Victorias de siempre
board-rating = Valoración
board-today = Reto de hoy
board-yesterday = Reto de ayer
board-streak = Rachas de retos
board-wins-title = Victorias
board-rating-title = Valoración
board-daily-title = Reto diario
board-streak-title = Rachas
board-month-subtitle = Este mes
board-all-subtitle = Desde siempre
board-rating-subtitle = Partidas entre personas
board-today-subtitle = Hoy, #{ $number }
board-yesterday-subtitle = Ayer, #{ $number }
board-streak-subtitle = Retos seguidos
board-wins-empty = Aún no hay partidas. Prueba { $solo } o { $play }
board-rating-empty = Aún no hay valoraciones. Invita con { $play }
board-daily-empty = Aquí nadie ha jugado este día. Prueba { $daily }
board-streak-empty = Aún no hay rachas. Empieza una con { $daily }
board-wins-note = Cuentan las mesas, las partidas privadas y los retos oficiales; no las de nivel fácil, ni las de una sola persona con menos de cuatro asientos o a rondas fijas. Abandonar es perder, y con pistas nunca se gana.
board-rating-note = Sale de las partidas con dos o más personas. Una valoración con ? es provisional hasta las { $games } partidas.
board-daily-note = Primero los chinchones, luego las demás victorias y después el resto; en cada grupo, menos puntos por ronda y luego menos turnos.
board-streak-note = La racha crece con cada reto jugado hasta el final, se gane o no.
board-not-on-it = Aún no apareces en esta clasificación.
column-wins = Ganadas
column-games = Jugadas
column-rate = %
column-chinchones = Chinchón
column-rating = Valoración
column-result = Resultado
column-per-round = Media
column-turns = Turnos
column-streak = Días
column-best = Récord
stats-title = ### El historial de { $name }
stats-games = 🃏 Partidas: **{ $games }** · victorias: **{ $wins }** ({ $rate })
stats-points = 🧮 Media de puntos por ronda: **{ $points }**
stats-cuts = ✂️ Cierres: **{ $cuts }** · con -10: **{ $cleans }** · chinchones: **{ $runs }**
stats-unrated = 📈 Valoración: todavía no hay; sale de las partidas con otras personas
stats-by-server = 📈 Valoración: cada servidor tiene la suya; consúltala en uno
stats-provisional = 📈 Valoración: **{ $rating }**, provisional (partidas: { $games })
stats-rating = 📈 Valoración: **{ $rating }** (partidas: { $games })
stats-streak = 🔥 Racha de retos: **{ $days }** · récord: **{ $best }**

## Settings and privacy

settings-title = ## El chinchón de este servidor
settings-about = Cada cambio se guarda al momento y vale para las partidas que se abran después.
settings-tables = **Tiempo por turno y máquinas por defecto**
settings-language = **Idioma de los mensajes públicos**
settings-channels = **Dónde se puede jugar** (también en sus hilos)
settings-podium = **Canal para el podio de ayer**
settings-rules-title = ### Las reglas por defecto de este servidor
podium-permission = ⚠️ No puedo publicar el podio en { $channel } sin { $names }. Permítemelo o elige otro canal.
privacy-notice =
    ## Lo que guardo sobre ti
    - Tu ID de Discord, tu nombre de usuario, el nombre que muestras en cada servidor donde me usas y el idioma que eliges.
    - Tus partidas. Las jugadas de una partida terminada se borran a los 90 días.
    - Tus resultados, tu valoración, tus intentos y rachas del reto diario, y los canales donde compartiste un reto.

    Nunca leo lo que escribe nadie. Los datos de un servidor se borran 30 días después de que yo salga de él.
exported = Esto es lo que guardo sobre ti.
no-uploads = Discord rechaza los archivos en este servidor. Usa `/privacidad` en un mensaje directo conmigo.
ask-forget = **¿Borro todo lo tuyo, en todos los servidores?** Dejarás tus partidas y perderás para siempre tus resultados, tu valoración y tus rachas. No te da otro intento en el reto de hoy.
forgotten = Hecho: te he olvidado. Si vuelves a usarme, empezarás de cero.

## The demo

demo-welcome =
    ## 🃏 Te damos la bienvenida al chinchón
    Este es el bot de verdad, en un Discord sin conexión. Pulsa **Partida privada** para jugar contra tres máquinas.
    Para una mesa de personas, pulsa **Abrir mesa** y cambia de miembro en **Viewing as**. Escribe `/` para ver todos los comandos.
demo-computer = Máquina { $name }
