## Cards

card = { $rank } ya { $suit ->
        [o] sarafu
        [c] vikombe
        [e] panga
       *[b] marungu
    }
card-joker = jokeri
the-card = { $card }

## What people may type for a card

typed-1 = moja, ree
typed-2 = mbili
typed-3 = tatu
typed-4 = nne
typed-5 = tano
typed-6 = sita
typed-7 = saba
typed-8 = nane
typed-9 = tisa
typed-10 = kumi, ghulamu
typed-11 = kumi na moja, farasi
typed-12 = kumi na mbili, mfalme
typed-o = sarafu
typed-c = vikombe, kikombe
typed-e = panga, upanga, mapanga
typed-b = marungu, rungu
typed-joker = jokeri
typed-filler = ya, wa, za
