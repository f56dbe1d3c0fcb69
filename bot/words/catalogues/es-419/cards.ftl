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
