# Spanish for Latin America, in the Río de la Plata's words: vos; levantar, cortar, mazo, pozo,
# pierna, escalera, acomodar. Model-written. en.ftl explains the placeholders. $cards and $any
# begin with "el", so "a" and "de" must not come right before them. Nothing gives a player a gender.

language-name = Español (Latinoamérica)
language-yours = Idioma: el mismo de mi Discord
language-hosts = El idioma de quien abre la mesa
decimal = { $whole },{ $tenth }
player = Alguien
player-number = Lugar { $number }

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

typed-1 = as, uno, ancho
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
command-play-about = Abrí una mesa en este canal; la compu ocupa los lugares libres
command-solo = solo
command-solo-about = Jugá una partida privada contra tres compus
command-daily = desafío
command-daily-about = Jugá el desafío de hoy: las mismas cartas para todo el mundo
command-draw = robar
command-draw-about = Levantá una carta del mazo o del pozo
command-discard = tirar
command-discard-about = Tirá una carta al pozo
command-cut = cortar
command-cut-about = Terminá la ronda cortando con una carta boca abajo
command-hand = mano
command-hand-about = Volvé a ver tus cartas
command-leave = salir
command-leave-about = Dejá tu lugar o abandoná tu partida privada
command-rules = reglas
command-rules-about = Aprendé a jugar en un minuto o elegí tu idioma
command-leaderboard = posiciones
command-leaderboard-about = Mirá quién juega mejor en este servidor
command-stats = estadísticas
command-stats-about = Mirá el historial de alguien
command-settings = ajustes
command-settings-about = Elegí las opciones predeterminadas de este servidor
command-privacy = privacidad
command-privacy-about = Mirá, exportá o borrá lo que se guarda sobre vos
argument-players = lugares
argument-players-about = Cuántos lugares: de 2 a 4 (4 si no lo indicás)
argument-computers = compus
argument-computers-about = Qué tan bien juegan las compus
argument-turn-time = tiempo
argument-turn-time-about = Cuánto puede durar un turno
argument-source = pila
argument-source-about = El mazo o el pozo
argument-card = carta
argument-card-about = Una carta tuya, como 7c o 7 de copas
argument-board = tabla
argument-board-about = Qué tabla querés ver
argument-player = persona
argument-player-about = De quién es el historial (el tuyo si no lo indicás)

## Buttons

button-stock = Mazo
button-pile = Pozo
button-pile-card = Pozo: { $card }
button-joker = Comodín
button-cut = Cortar
button-chinchon = ¡Chinchón!
button-back = Volver
button-throw-anyway = Tirarla igual
button-take-anyway = Levantarla igual
button-rejoin = Engancharme
button-retire = Retirarme
button-next = Próxima ronda
button-rules = Reglas
button-hint = Pista
button-hint-sure = Ver la pista
button-new-game = Nueva partida
button-deal = Repartir
button-again = Jugar otra
button-practice = Practicar
button-review = Análisis
button-share = Compartir
button-board = Posiciones
button-join = Sumarme
button-leave = Salir
button-start = Empezar
button-house = Variantes
button-close = Cerrar mesa
button-hand = Mi mano
button-im-back = Volví
button-cancel = Cancelar
button-play = Jugar
button-solo = Partida privada
button-table = Abrir mesa
button-previous = Anterior
button-more = Siguiente
button-export = Exportar mis datos
button-forget = Olvidate de mí
button-forget-sure = Sí, borrá todo

menu-preset = Elegí una modalidad
menu-option = Cambiá una regla
menu-level = Nivel de las compus
menu-language = Idioma
menu-board = Elegí una tabla
menu-turn-time = Tiempo por turno
menu-channels = Todos los canales
menu-podium = Sin podio

## The panel

heading-solo = Partida privada contra compus de nivel { $level ->
        [easy] fácil
        [expert] experto
       *[normal] normal
    }
heading-daily = Desafío diario n.º { $number }
heading-practice = Práctica del desafío n.º { $number }; no cuenta para las tablas
waiting-host = La mesa es tuya. Tocá **Empezar** en la mesa cuando esté todo el mundo; tu mano va a aparecer acá.
waiting-guest = Ya tenés lugar. Tu mano va a aparecer acá cuando { $host } empiece la partida.
solo-resumed = Acá está la partida que dejaste sin terminar. **Nueva partida** reparte otra.
prompt-draw = **Te toca.** Levantá del mazo o llevate el { $card }.
prompt-discard = Levantaste el **{ $card }**. Tocá una carta para tirarla.
prompt-cut = Levantaste el **{ $card }** y **¡podés cortar!** O tocá una carta para seguir jugando.
prompt-chinchon = Levantaste el **{ $card }**: ¡siete seguidas! Tocá **¡Chinchón!** para ganar.
prompt-face-down = Tocá la carta que dejás boca abajo. Entre paréntesis, lo que te anotás.
prompt-rejoin = Llegaste a { $limit }. Podés engancharte una vez, con **{ $total }**.
ask-meld = ⚠️ El **{ $card }** es parte de un juego. ¿Lo tirás igual?
ask-cut = ⚠️ Ya podés cortar. ¿Preferís tirar el **{ $card }** y seguir jugando?
ask-wild = ⚠️ El **{ $card }** vale por cualquier carta. ¿Lo tirás igual?
ask-chinchon = ⚠️ Tenés chinchón, que gana la partida. Con esta jugada del **{ $card }** lo perderías.
deadline = El tiempo se termina { $when }.
waiting-for = Le toca a { $name }.
waiting-for-choice = { $name } está decidiendo si se engancha.
next-hand = Tu próxima mano: { $hand } En el pozo: { $card }.
next-is-yours = **Te toca en la próxima ronda.**
missed-turn = ⏰ Se terminó el tiempo y la compu jugó tu último turno.
you-are-away = ⏰ Dejaste pasar dos turnos y la compu ocupa tu lugar. Tocá **Volví** para jugar.
you-are-out = Quedaste afuera de esta partida, pero podés mirarla hasta el final.
deserted = Los demás se fueron en la primera ronda, así que esta partida no te va a contar, ganes o pierdas.
paused = ⏸️ No queda nadie presente y la partida está en pausa. Espera 30 días a que alguien de la mesa toque **Volví**. Mientras tanto, cualquiera puede abrir otra mesa acá con `/jugar`.
ping = { $mention }, te toca jugar al chinchón.

## What happened

turn-stock = { $name } levantó del mazo y tiró el { $card }.
turn-pile = { $name } levantó el { $taken } y tiró el { $card }.
turn-stock-cut = { $name } levantó del mazo.
turn-pile-cut = { $name } levantó el { $taken }.
reshuffled = Se mezcló el pozo para armar un mazo nuevo.
ending-cut = ✂️ { $name } cortó en la ronda { $number } y se anotó { $points }.
ending-chinchon = 🎉 ¡{ $name } hizo chinchón en la ronda { $number }!
ending-blocked = La ronda { $number } se trabó: nadie cortó en 25 vueltas, así que cada cual se anota sus cartas sueltas.
came-back = { $name } llegó al límite y se enganchó con { $total }.
went-out = { $name } quedó afuera, con { $total }.
won = { $count ->
        [one] 🏆 ¡Ganó { $names }, con un total de { $total }!
       *[other] 🏆 ¡{ $names } comparten el triunfo, con un total de { $total }!
    }
won-by-chinchon = 🏆 ¡{ $name } ganó con un chinchón!
counts-as-loss = La compu jugó por { $name }, así que en las posiciones le cuenta como derrota.
counts-for-nothing = Los demás se fueron en la primera ronda, así que esta partida no le cuenta a { $name }.
game-began = 🃏 { $names } se sentaron a jugar al chinchón. La partida sigue más abajo.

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
lobby-expires = Si no empieza, se cierra { $when }
turn-time = { $seconds ->
        [300] 5 minutos por turno
        [86400] Un día por turno
       *[other] { $seconds } segundos por turno
    }
seat-total = { $name } { $total }
away-total = { $name } { $total } (ausente)
table-exists = Este canal ya tiene una mesa: { $link }
    Para jugar otra partida, abrí un hilo o usá `/solo`.
ask-leave = ¿Dejás la partida? La compu ocupa tu lugar y cuenta como derrota.
ask-leave-free = ¿Dejás la partida? No vas a poder volver.
ask-close = ¿Cerrás la mesa para todo el mundo? La partida no se puede retomar.
ask-leave-solo = Acá, `/salir` abandona tu partida privada. ¿Querés eso? Para dejar tu mesa, usalo en { $channel }.
ask-leave-unseated = Acá no tenés lugar en ninguna mesa, así que `/salir` abandona tu partida privada. ¿Querés eso?
close-is-leaving = Como jugás en ella, para vos cuenta como derrota.
cancelled = No cambió nada.
you-closed = Cerraste la mesa.
left-lobby = Dejaste la mesa.
left-table = Dejaste la partida y la compu ocupó tu lugar. Cuenta como derrota.
left-free = Dejaste la partida.
left-solo = Abandonaste tu partida privada, y cuenta como derrota. `/solo` reparte otra.
left-unranked = Abandonaste tu partida privada. `/solo` reparte otra.
left-practice = Dejaste tu partida de práctica.
left-daily = Tu intento queda guardado. Retomalo con `/desafío`; se cierra { $when }.
closed-empty = Esta mesa se cerró porque no quedaba nadie en ella.
closed-expired = Esta mesa se cerró porque la partida no empezó en 15 minutos.
closed-replaced = Esta partida estaba en pausa y otra mesa ocupó su lugar.
closed-moderator = La moderación cerró esta mesa.
closed-channel = Esta mesa se cerró porque su canal ya no existe o está bloqueado.
closed-abandoned = Esta partida se abandonó.
closed-late = Este desafío se cerró antes de que lo terminaras. `/desafío` reparte el de hoy.
closed-swapped = Esta partida le dejó lugar a otra con otras condiciones.
leave-loses = Cuenta como derrota.

## Refusals

stale = Ese botón era de un momento anterior y no cambió nada. Así está ahora la partida.
not-your-turn = Todavía no te toca, así que no cambió nada.
not-dealt = Todavía no se repartieron las cartas. Esperá a que quien organiza la mesa toque **Empezar**.
not-joined = No tenés lugar en esta mesa. Tocá **Sumarme** para sentarte.
not-seated = Estás mirando esta partida, así que no tenés cartas. Con `/solo` jugás la tuya.
you-left = Dejaste esta partida. Empezá otra con `/solo` o `/jugar`.
away-first = La compu ocupa tu lugar. Primero tocá **Volví**; `/mano` te muestra el botón.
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
server-only = Eso solo funciona en un servidor. Acá podés jugar con `/solo` y `/desafío`.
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
illegal-draw-first = Primero levantá, del mazo o del pozo: tocá uno de los dos o usá `/robar`.
illegal-already-drew = Ya levantaste. Ahora tirá una carta: tocala o usá `/tirar`.
illegal-not-in-hand = No tenés el { $card }. Elegí una de tus cartas.
illegal-just-taken = Recién levantaste el { $card } del pozo y no lo podés largar en este turno. Elegí otra carta.
illegal-cannot-cut = No podés cortar con el { $card } boca abajo. Elegí otra carta o tirá una.
illegal-choose-first = Primero decidí si te enganchás. `/mano` te muestra los botones.
illegal-nothing-to-choose = Ahora no hay nada que decidir. `/mano` te muestra la partida.
no-cut = Todavía no podés cortar: necesitás siete cartas en juegos, o seis y una séptima que valga { $most } o menos. Tirá una carta.
typed-unknown = No entiendo qué carta es. Escribila como `7c` o `7 de copas`. Podés elegir entre { $cards }.
typed-too-long = Eso pasa de { $limit } caracteres, demasiado para una carta. Podés elegir entre { $cards }.
typed-not-held = Esa carta no está en tu mano. Podés elegir entre { $cards }.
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

## Words in pictures

picture-title-cut = Ronda { $number }
picture-title-blocked = Ronda { $number }: trabada
picture-title-chinchon = ¡Chinchón!
picture-your-turn = Te toca
picture-waiting = En espera
picture-loose = Sueltas: { $points }
picture-new = Nueva
picture-stock = Mazo
picture-pile = Pozo
picture-took = Levantó
picture-away = Ausente
picture-out = Afuera
picture-cut = Cortó
picture-laid-off = Acomodó
picture-total = Total
picture-standings = Resultado final
picture-round = Ronda
picture-example = Una mano para cortar
picture-run = Escalera
picture-set = Pierna
picture-better = Mejor
picture-yours = Tuya

## Alt text

alt-hand = Tu mano.
alt-meld = Juego: { $cards }.
alt-wild = { $card } como { $meant }
alt-loose = Sueltas: { $cards } (puntos: { $points }).
alt-none-loose = Sin cartas sueltas.
alt-left-loose = Sueltas: { $cards }.
alt-laid-off = Acomodó: { $cards }.
alt-drawn = Recién levantada: { $card }.
alt-round = Ronda { $number }, le toca a { $name }.
alt-pile = Pozo: { $card }.
alt-no-pile = El pozo está vacío.
alt-stock = Mazo: { $count }.
alt-total = { $name }: { $total }.
alt-away = { $name }, ausente: { $total }.
alt-out = { $name }, afuera: { $total }.
alt-took = Levantó: { $cards }.
alt-closer = { $name } cortó: { $points }, total { $total }.
alt-scored = { $name }: { $points }, total { $total }.
alt-standing = { $place }. { $name }: { $total } (por ronda: { $totals }).
alt-columns = Columnas: { $columns }.
alt-row = { $place }. { $name }: { $cells }.
alt-own-row = { $place }. { $name } (vos): { $cells }.

## How to play

rules-title = ## Cómo se juega al chinchón
rules-goal = Tenés siete cartas. Armá **juegos** y cortá antes que nadie. Las cartas sueltas suman puntos, y **gana quien menos suma**.
rules-melds = Un juego es una **pierna** (tres o cuatro cartas del mismo número) o una **escalera** (tres o más seguidas del mismo palo{ $pack ->
        [48] {""}
       *[40] ; al 7 le sigue el 10
    }).
rules-turn = En tu turno, **levantá** del mazo o del pozo y **tirá** una carta, que no puede ser la que recién levantaste del pozo.
rules-cut = En vez de tirar, **cortá** cuando tus otras siete cartas estén en juegos (te anotás -10), o todas menos una que valga { $most } o menos (te anotás esa carta).
rules-score = El resto **acomoda** lo que entre en los juegos de quien cortó y se anota sus cartas sueltas, cada una por su número.
rules-score-ten = El resto **acomoda** lo que entre en los juegos de quien cortó y se anota sus cartas sueltas, cada una por su número; el 10, el 11 y el 12 valen 10.
rules-no-lay-off = Nadie puede acomodar cartas en un -10.
rules-wilds = { $wilds ->
        [jokers] Hay dos **comodines**, que valen
       *[one_of_oros] El **1 de oros** es comodín y vale
    } por cualquier carta. Va un solo comodín por juego, y suelto cuesta 25. Una escalera de siete que lo necesite vale -25.
rules-end = La partida termina cuando alguien llega a **{ $limit }**.
rules-conga = Si llegás a **{ $limit }**, quedás afuera. Mientras sigan jugando dos rivales, podés engancharte una vez, con el total más alto de quienes siguen. Gana quien quede al final.
rules-chinchon = Una escalera de siete es un **chinchón** y gana la partida en el acto.
rules-tips =
    ### Consejos
    - Largá temprano sotas, caballos y reyes (10, 11 y 12), salvo que estén en un juego.
    - Guardá los pares y los proyectos de escalera.
    - Fijate qué levanta del pozo quien juega después de vos.
    - Cortá apenas puedas, salvo que te falte poco para ligar las siete.
rules-commands = Con `/solo` jugás contra la compu, con `/jugar` abrís una mesa y `/desafío` es el desafío de hoy.
rules-background = El chinchón es pariente cercano del gin rummy y se juega con cartas españolas en España, Argentina, Uruguay (como conga) y Cabo Verde.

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
        [true] el límite elimina, con un enganche
       *[false] la partida termina en el límite
    }
option-limit = límite de { $value }
option-cut-max = se corta con { $value } o menos
option-figures-ten = { $value ->
        [true] las figuras valen 10
       *[false] las figuras valen su número
    }
option-lay-off-on-clean = { $value ->
        [false] no se acomoda en un -10
       *[true] se acomoda en un -10
    }
house-title = ### Las reglas de esta mesa
    Cada cambio se ve enseguida en la mesa.
new-game-title = ### Nueva partida privada
new-game-warning = ⚠️ Al repartir abandonás la partida que tenés sin terminar, y cuenta como derrota.
new-game-unranked = ⚠️ Al repartir abandonás la partida que tenés sin terminar.
new-game-uncounted = Esta partida no va a contar para las tablas. Un reparto que contaba y que ya viste espera a tu próxima partida que cuente con esas cartas.
level-easy = Compus fáciles
level-easy-about = Cometen errores de principiante; las partidas no cuentan para las tablas
level-normal = Compus normales
level-normal-about = Siguen los consejos
level-expert = Compus expertas
level-expert-about = Cuentan las cartas y cuidan el puntaje

## The coach

hint = 💡 { $advice }
ask-hint = ⚠️ Con una pista, esta partida cuenta como jugada, pero nunca como ganada. ¿La querés?
hinted = Con pista: cuenta como jugada, no como ganada
uncounted = No cuenta para las tablas
review-clean = ✨ Una partida limpia: con lo que podías saber en cada momento, ninguna jugada tuya fue claramente peor que la mejor.
review-title = { $count ->
        [one] ### La decisión que más te costó
       *[other] ### Las { $count } decisiones que más te costaron
    }
review-stock = **Ronda { $number }.** Levantaste del mazo, con el { $card } en el pozo.
review-pile = **Ronda { $number }.** Levantaste el { $card } del pozo.
review-discard = **Ronda { $number }.** Tiraste el { $card }.
review-cut = **Ronda { $number }.** Cortaste con el { $card } boca abajo.
review-rejoin = **Ronda { $number }.** Te enganchaste.
review-retire = **Ronda { $number }.** Te retiraste.
review-better = 💡 { $advice }
why-take-to-cut = Levantá el { $card }: con él podés cortar.
why-take-wild = Levantá el { $card }: vale por cualquier carta.
why-take-to-meld = Levantá el { $card }: hace juego con { $cards }.
why-take-to-pair = Levantá el { $card }: junto con { $cards }, queda a una carta de hacer juego.
why-take-to-swap = Levantá el { $card } y tirá { $cards }: tus puntos sueltos quedan en { $points }.
why-stock-no-meld = Levantá del mazo: el { $card } no hace juego con tus cartas.
why-stock-better = Levantá del mazo: promete más que el { $card }, que en el mejor caso deja tus puntos sueltos en { $points }.
why-chinchon = Largá el { $card }: tus otras siete son un chinchón, que gana la partida.
why-cut-clean = Cortá con el { $card } boca abajo: tenés las siete en juegos y te anotás { $points }.
why-cut-now = Cortá con el { $card } boca abajo: solo te anotás { $points ->
        [one] un punto
       *[other] { $points } puntos
    }, y no das tiempo a que el resto mejore.
why-wait-for-chinchon = Tirá el { $card } y seguí: con { $any } harías chinchón.
why-wait-for-clean = Tirá el { $card } y seguí: con { $any } ligarías las siete.
why-wait-behind = Tirá el { $card } y seguí: { $name } tiene { $points }, y cortar podría terminar la partida cuando estás a { $count ->
        [one] un punto
       *[other] { $count } puntos
    } del primer puesto.
why-throw-safe = Tirá el { $card } y guardá { $cards }: { $name }, que juega después de vos, levantó una carta que combina con eso.
why-throw-dead = Tirá el { $card }: cuesta { $points }, y lo que necesita para hacer juego no está en el mazo: { $cards }.
why-throw-lone = Tirá el { $card }: cuesta { $points } y no combina con ninguna de tus otras cartas sueltas.
why-throw-costliest = Tirá el { $card }: cuesta { $points }, y no te sobra ninguna carta suelta más cara.
why-throw-keeps = Tirá el { $card }: tus puntos sueltos quedan en { $points }, y en el mazo puede haber { $count ->
        [one] una carta que arme o alargue
       *[other] { $count } cartas que armen o alarguen
    } un juego.
why-rejoin = Enganchate con { $points }: no cuesta nada y todavía podés ganar.

## The daily challenge

daily-title = ### Desafío diario n.º { $number }
daily-yesterdays = Este es el desafío de ayer. Se cierra { $when }; después viene el de hoy.
daily-score = **Vos: { $outcome }** · { $points } puntos por ronda · turnos: { $turns }
daily-par = Referencia (el nivel experto en tu lugar): { $outcome } · { $points } puntos por ronda · turnos: { $turns }
daily-cut-short = Perder por un chinchón cuenta como llegar a { $limit } en esa ronda.
daily-place-here = Puesto { $place } de { $count } en este servidor
daily-place-all = Puesto { $place } de { $count } en la general
daily-streak = { $days ->
        [one] 🔥 Racha: 1 día
       *[other] 🔥 Racha: { $days } días
    }
daily-next = El próximo desafío se abre { $when } ({ $time }).
outcome-chinchon = Chinchón
outcome-won = Victoria
outcome-lost = Derrota
outcome-unfinished = Inconcluso
share-title = 🃏 Chinchón, desafío diario n.º { $number } · { $name }
share-score = { $outcome } · total: { $total }
podium-title = ### El podio del desafío n.º { $number }
podium-invitation = Las cartas de hoy ya están listas.

## Leaderboards

board-month = Victorias de este mes
board-all = Victorias de siempre
board-rating = Valoración
board-today = Desafío de hoy
board-yesterday = Desafío de ayer
board-streak = Rachas de desafíos
board-wins-title = Victorias
board-rating-title = Valoración
board-daily-title = Desafío diario
board-streak-title = Rachas
board-month-subtitle = Este mes
board-all-subtitle = Desde siempre
board-rating-subtitle = Partidas entre personas
board-today-subtitle = Hoy, #{ $number }
board-yesterday-subtitle = Ayer, #{ $number }
board-streak-subtitle = Desafíos seguidos
board-wins-empty = Todavía no hay partidas. Probá { $solo } o { $play }
board-rating-empty = Todavía no hay valoraciones. Invitá con { $play }
board-daily-empty = Acá nadie jugó este día. Probá { $daily }
board-streak-empty = Todavía no hay rachas. Probá { $daily }
board-wins-note = Cuentan las mesas, las partidas privadas y los desafíos oficiales; no las de nivel fácil, ni las de una sola persona con menos de cuatro lugares o a rondas fijas. Abandonar es perder, y con pistas nunca se gana.
board-rating-note = Sale de las partidas con dos o más personas. Una valoración con ? es provisoria hasta las { $games } partidas.
board-daily-note = Primero los chinchones, luego las demás victorias y después el resto; en cada grupo, menos puntos por ronda y luego menos turnos.
board-streak-note = La racha crece con cada desafío jugado hasta el final, se gane o no.
board-not-on-it = Todavía no aparecés en esta tabla.
column-wins = Ganadas
column-games = Jugadas
column-rate = %
column-chinchones = Chinchón
column-rating = Valoración
column-result = Resultado
column-per-round = Promedio
column-turns = Turnos
column-streak = Días
column-best = Récord
stats-title = ### El historial de { $name }
stats-games = 🃏 Partidas: **{ $games }** · victorias: **{ $wins }** ({ $rate })
stats-points = 🧮 Promedio de puntos por ronda: **{ $points }**
stats-cuts = ✂️ Cortes: **{ $cuts }** · con -10: **{ $cleans }** · chinchones: **{ $runs }**
stats-unrated = 📈 Valoración: todavía no hay; sale de las partidas con otras personas
stats-by-server = 📈 Valoración: cada servidor tiene la suya; consultala en uno
stats-provisional = 📈 Valoración: **{ $rating }**, provisoria (partidas: { $games })
stats-rating = 📈 Valoración: **{ $rating }** (partidas: { $games })
stats-streak = 🔥 Racha de desafíos: **{ $days }** · récord: **{ $best }**

## Settings and privacy

settings-title = ## El chinchón de este servidor
settings-about = Cada cambio se guarda enseguida y vale para las partidas que se abran después.
settings-tables = **Tiempo por turno y compus predeterminados**
settings-language = **Idioma de los mensajes públicos**
settings-channels = **Dónde se puede jugar** (también en sus hilos)
settings-podium = **Canal para el podio de ayer**
settings-rules-title = ### Las reglas predeterminadas de este servidor
podium-permission = ⚠️ No puedo publicar el podio en { $channel } sin { $names }. Permitímelo o elegí otro canal.
privacy-notice =
    ## Lo que guardo sobre vos
    - Tu ID de Discord, tu nombre de usuario, el nombre que mostrás en cada servidor donde me usás y el idioma que elegís.
    - Tus partidas. Las jugadas de una partida terminada se borran a los 90 días.
    - Tus resultados, tu valoración, tus intentos y rachas del desafío diario, y los canales donde compartiste un desafío.

    Nunca leo lo que escribe nadie. Los datos de un servidor se borran 30 días después de que yo salga de él.
exported = Esto es lo que guardo sobre vos.
no-uploads = Discord rechaza los archivos en este servidor. Usá `/privacidad` en un mensaje directo conmigo.
ask-forget = **¿Borro todo lo tuyo, en todos los servidores?** Dejás tus partidas y perdés para siempre tus resultados, tu valoración y tus rachas. No te da otro intento en el desafío de hoy.
forgotten = Listo: me olvidé de vos. Si me volvés a usar, empezás de cero.

## The demo

demo-welcome =
    ## 🃏 Te damos la bienvenida al chinchón
    Este es el bot de verdad, en un Discord sin conexión. Tocá **Partida privada** para jugar contra tres compus.
    Para una mesa de personas, tocá **Abrir mesa** y cambiá de miembro en **Viewing as**. Escribí `/` para ver todos los comandos.
demo-computer = Compu { $name }
