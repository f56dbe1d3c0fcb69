## How to play

rules-title = ## Cómo se juega al chinchón
rules-goal = Tienes siete cartas. **Lígalas** y cierra la ronda antes que nadie. Las cartas sueltas suman puntos, y **gana quien menos suma**.
rules-melds = Se liga con un **trío** (tres o { $packs ->
    [2] más
   *[1] cuatro
} cartas del mismo número) o con una **escalera** (tres o más seguidas del mismo palo{ $pack ->
    [48] {""}
   *[40] ; al 7 le sigue el 10
}).
rules-twins = Con **dos barajas** cada carta tiene una gemela. En un trío caben las dos; en una escalera, solo una. Si te llevas una de los descartes, las dos se quedan en tu mano ese turno.
rules-cut-sum = En vez de tirar, **cierra** cuando tus otras siete cartas estén ligadas (te anotas -10), o las sueltas sumen { $most } o menos (te anotas esa suma).
rules-first-lap = Nadie puede cerrar en su primer turno de la ronda.
rules-turn = En tu turno, **roba** del mazo o de los descartes y **tira** una carta, que no puede ser la que acabas de llevarte de los descartes.
rules-cut = En vez de tirar, **cierra** cuando tus otras siete cartas estén ligadas (te anotas -10), o todas menos una que valga { $most } o menos (te anotas esa carta).
rules-score = El resto **coloca** lo que encaje en las combinaciones de { $melds ->
    [all] cualquiera
   *[cutter] quien cerró
} y se anota sus cartas sueltas, cada una por su número.
rules-figures-ten = El 10, el 11 y el 12 valen 10.
rules-no-lay-off = Nadie puede colocar cartas sobre un -10.
rules-wilds = { $wilds ->
        [jokers] Los **comodines** valen
       *[one_of_oros] El **1 de oros** es comodín y vale
    } por cualquier carta. Solo cabe un comodín por combinación, y suelto cuesta 25. Una escalera de siete que lo necesite vale -25.
rules-end = La partida termina cuando alguien llega a **{ $limit }**.
rules-conga = Si llegas a **{ $limit }**, quedas fuera. Gana quien quede al final.
rules-comeback = Mientras sigan en juego dos rivales, puedes reengancharte una vez, con el total más alto de quienes siguen.
rules-rounds = { $count ->
        [one] La partida es a **una ronda**.
       *[other] La partida termina tras **{ $count } rondas**.
    }
rules-typing = Puedes escribir las jugadas con { COMMAND("draw") }, { COMMAND("discard") } y { COMMAND("cut") }, donde una carta es su número y la letra del palo, como `7c`: `o` oros, `c` copas, `e` espadas, `b` bastos.
rules-chinchon = Una escalera de siete es un **chinchón** y gana la partida en el acto.
rules-tips =
    ### Consejos
    - Suelta pronto sotas, caballos y reyes (10, 11 y 12), salvo que estén ligados.
    - Guarda las parejas y los proyectos de escalera.
    - Fíjate en qué se lleva de los descartes quien juega después de ti.
    - Cierra en cuanto puedas, salvo que te falte poco para ligar las siete.
rules-commands = Con { COMMAND("solo") } juegas contra máquinas, con { COMMAND("play") } abres una mesa y { COMMAND("daily") } es el reto de hoy.
rules-background = El chinchón es pariente cercano del gin rummy y se juega con baraja española en España, Argentina, Uruguay (como conga) y Cabo Verde.

## House rules and levels

preset-classic = Clásico
preset-quick = Rápido, a 50
preset-three = Tres rondas
preset-spain = España
preset-argentina = Argentina
preset-uruguay = Uruguay (Conga)
preset-classic-about = 40 cartas, límite de 100, y gana el total más bajo
preset-quick-about = 40 cartas, límite de 50: dura más o menos la mitad
preset-three-about = 40 cartas, y gana el total más bajo tras tres rondas
preset-spain-about = el 1 de oros es comodín, se cierra con 4 o menos, fuera al pasar de 100
preset-argentina-about = 48 cartas y comodines, se cierra con hasta 5 puntos sueltos, fuera al pasar de 100
preset-uruguay-about = 48 cartas y comodines, cierre con hasta 5 puntos, no se coloca sobre un -10, fuera al pasar de 100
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
option-packs = dos barajas
option-come-back = { $value ->
        [false] sin reenganche
       *[true] con un reenganche
    }
option-cut-sum = se cierra por la suma de las sueltas
option-first-lap-cut = no se cierra en la primera vuelta
option-lay-off-on-all = se coloca en las combinaciones de todos
option-rounds = { $value ->
        [none] hasta el límite
        [one] una ronda
       *[other] { $value } rondas
    }
form-title = Reglas de la casa
form-wilds = Comodines
form-rounds = Cuánto dura la partida
form-limit = El límite, si la partida lo tiene
form-cut-max = Puntos sueltos con los que se cierra
form-switches = Otras reglas
seats = { $count } asientos
option-conga = el límite elimina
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
house-title = ### Reglas de la casa de esta mesa
    Cada cambio se ve en la mesa al momento.
new-game-title = ### Nueva partida privada
new-game-warning = ⚠️ Al repartir abandonas la partida que tienes a medias, y cuenta como derrota.
new-game-unranked = ⚠️ Al repartir abandonas la partida que tienes a medias.
new-game-uncounted = Esta partida no contará para la clasificación. Para contar necesita cuatro asientos o más, un límite, máquinas que no sean de nivel fácil y un reparto que no sustituya a otro que ya viste.
level-easy = Máquinas fáciles
level-easy-about = Tienen fallos de principiante; las partidas no cuentan para las clasificaciones
level-normal = Máquinas normales
level-normal-about = Siguen los consejos
level-expert = Máquinas expertas
level-expert-about = Cuentan las cartas y vigilan el marcador
no-effect = { $rule } (sin efecto con estas reglas y estos jugadores)
