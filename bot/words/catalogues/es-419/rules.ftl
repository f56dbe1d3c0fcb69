## How to play

rules-title = ## Cómo se juega al chinchón
rules-goal = Tenés siete cartas. Armá **juegos** y cortá antes que nadie. Las cartas sueltas suman puntos, y **gana quien menos suma**.
rules-melds = Un juego es una **pierna** (tres o { $packs ->
    [2] más
   *[1] cuatro
} cartas del mismo número) o una **escalera** (tres o más seguidas del mismo palo{ $pack ->
    [48] {""}
   *[40] ; al 7 le sigue el 10
}).
rules-twins = Con **dos mazos** cada carta tiene una gemela. En una pierna entran las dos; en una escalera, solo una. Si levantás una del pozo, las dos se quedan en tu mano ese turno.
rules-cut-sum = En vez de tirar, **cortá** cuando tus otras siete cartas estén en juegos (te anotás -10), o las sueltas sumen { $most } o menos (te anotás esa suma).
rules-first-lap = Nadie puede cortar en su primer turno de la ronda.
rules-turn = En tu turno, **levantá** del mazo o del pozo y **tirá** una carta, que no puede ser la que recién levantaste del pozo.
rules-cut = En vez de tirar, **cortá** cuando tus otras siete cartas estén en juegos (te anotás -10), o todas menos una que valga { $most } o menos (te anotás esa carta).
rules-score = El resto **acomoda** lo que entre en los juegos de { $melds ->
    [all] cualquiera
   *[cutter] quien cortó
} y se anota sus cartas sueltas, cada una por su número.
rules-figures-ten = El 10, el 11 y el 12 valen 10.
rules-no-lay-off = Nadie puede acomodar cartas en un -10.
rules-wilds = { $wilds ->
        [jokers] Los **comodines** valen
       *[one_of_oros] El **1 de oros** es comodín y vale
    } por cualquier carta. Va un solo comodín por juego, y suelto cuesta 25. Una escalera de siete que lo necesite vale -25.
rules-end = La partida termina cuando alguien llega a **{ $limit }**.
rules-conga = Si llegás a **{ $limit }**, quedás afuera. Gana quien quede al final.
rules-comeback = Mientras sigan jugando dos rivales, podés engancharte una vez, con el total más alto de quienes siguen.
rules-rounds = { $count ->
        [one] La partida es a **una ronda**.
       *[other] La partida termina después de **{ $count } rondas**.
    }
rules-typing = Podés escribir las jugadas con { COMMAND("draw") }, { COMMAND("discard") } y { COMMAND("cut") }, donde una carta es su número y la letra del palo, como `7c`: `o` oros, `c` copas, `e` espadas, `b` bastos.
rules-chinchon = Una escalera de siete es un **chinchón** y gana la partida en el acto.
rules-tips =
    ### Consejos
    - Largá temprano sotas, caballos y reyes (10, 11 y 12), salvo que estén en un juego.
    - Guardá los pares y los proyectos de escalera.
    - Fijate qué levanta del pozo quien juega después de vos.
    - Cortá apenas puedas, salvo que te falte poco para ligar las siete.
rules-commands = Con { COMMAND("solo") } jugás contra la compu, con { COMMAND("play") } abrís una mesa y { COMMAND("daily") } es el desafío de hoy.
rules-background = El chinchón es pariente cercano del gin rummy y se juega con cartas españolas en España, Argentina, Uruguay (como conga) y Cabo Verde.

## House rules and levels

preset-classic = Clásico
preset-quick = Rápido, a 50
preset-three = Tres rondas
preset-spain = España
preset-argentina = Argentina
preset-uruguay = Uruguay (Conga)
preset-classic-about = 40 cartas, límite de 100, y gana el total más bajo
preset-quick-about = 40 cartas, límite de 50: dura más o menos la mitad
preset-three-about = 40 cartas, y gana el total más bajo después de tres rondas
preset-spain-about = el 1 de oros es comodín, se corta con 4 o menos, afuera al pasar de 100
preset-argentina-about = 48 cartas y comodines, se corta con hasta 5 puntos sueltos, afuera al pasar de 100
preset-uruguay-about = 48 cartas y comodines, corte con hasta 5 puntos, no se acomoda en un -10, afuera al pasar de 100
preset-custom = Reglas de la casa
rules-summary = { $name }: { $options }
option-pack = { $value } cartas
option-wilds = { $value ->
        [one_of_oros] el 1 de oros es comodín
        [jokers] { $packs ->
            [2] cuatro comodines
           *[other] dos comodines
        }
       *[none] sin comodines
    }
option-packs = dos mazos
option-come-back = { $value ->
        [false] sin enganche
       *[true] con un enganche
    }
option-cut-sum = se corta por la suma de las sueltas
option-first-lap-cut = no se corta en la primera vuelta
option-lay-off-on-all = se acomoda en los juegos de todos
option-rounds = { $value ->
        [none] hasta el límite
        [one] una ronda
       *[other] { $value } rondas
    }
form-title = Reglas de la casa
form-wilds = Comodines
form-rounds = Cuánto dura la partida
form-limit = El límite, si la partida lo tiene
form-cut-max = Puntos sueltos con los que se corta
form-switches = Otras reglas
seats = { $count } lugares
option-conga = el límite elimina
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
house-title = ### Reglas de la casa de esta mesa
    Cada cambio se ve enseguida en la mesa.
new-game-title = ### Nueva partida privada
new-game-warning = ⚠️ Al repartir abandonás la partida que tenés sin terminar, y cuenta como derrota.
new-game-unranked = ⚠️ Al repartir abandonás la partida que tenés sin terminar.
new-game-uncounted = Esta partida no va a contar para las tablas. Para contar necesita cuatro lugares o más, un límite, compus que no sean de nivel fácil y un reparto que no reemplace a otro que ya viste.
level-easy = Compus fáciles
level-easy-about = Cometen errores de principiante; las partidas no cuentan para las tablas
level-normal = Compus normales
level-normal-about = Siguen los consejos
level-expert = Compus expertas
level-expert-about = Cuentan las cartas y cuidan el puntaje
no-effect = { $rule } (sin efecto con estas reglas y estos jugadores)
