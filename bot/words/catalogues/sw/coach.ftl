## The coach

hint = 💡 { $advice }
ask-hint = ⚠️ Ukitumia dokezo, mchezo huu utahesabiwa kuwa umechezwa, lakini si kuwa umeshinda. Unalitaka?
hinted = Kwa dokezo: unahesabiwa kuwa umechezwa, si ushindi
uncounted = Hauhesabiwi kwenye msimamo
review-clean = ✨ Mchezo safi: kwa ulichoweza kujua wakati huo, hakuna hatua yako iliyozidiwa waziwazi na ile bora.
review-title = { $count ->
        [one] ### Uamuzi uliokugharimu zaidi
       *[other] ### Maamuzi { $count } yaliyokugharimu zaidi
    }
review-stock = **Raundi ya { $number }.** Ulivuta kutoka bunda, huku { $card } ikiwa juu ya rundo.
review-pile = **Raundi ya { $number }.** Ulichukua { $card } kutoka rundo.
review-discard = **Raundi ya { $number }.** Ulitupa { $card }.
review-cut = **Raundi ya { $number }.** Ulikata kwa kuweka { $card } kifudifudi.
review-rejoin = **Raundi ya { $number }.** Ulirudi mchezoni.
review-retire = **Raundi ya { $number }.** Ulibaki nje.
review-better = 💡 { $advice }
why-take-to-cut = Chukua { $card }: inakuwezesha kukata.
why-take-wild = Chukua { $card }: inasimama badala ya karata yoyote.
why-take-to-meld = Chukua { $card }: inaunda kundi pamoja na { $cards }.
why-take-to-pair = Chukua { $card }: pamoja na { $cards }, inakosa karata moja tu kuwa kundi.
why-take-to-swap = Chukua { $card } na utupe { $cards }: utabaki na alama { $points } nje ya makundi.
why-stock-no-meld = Vuta kutoka bunda: { $card } haiundi kundi na karata zako.
why-stock-better = Vuta kutoka bunda: lina matumaini kuliko { $card }, inayokuacha na angalau alama { $points } nje ya makundi.
why-chinchon = Weka chini { $card }: karata zako nyingine saba ni chinchón, inayoshinda mchezo.
why-cut-clean = Kata kwa kuweka { $card } kifudifudi: zote saba ziko katika makundi, na unapata { $points }.
why-cut-now = Kata kwa kuweka { $card } kifudifudi: unapata alama { $points } tu, kabla wengine hawajaboresha karata zao.
why-wait-for-chinchon = Tupa { $card } na uendelee: ukipata { $any } utakuwa na chinchón.
why-wait-for-clean = Tupa { $card } na uendelee: ukipata { $any } utapanga zote saba.
why-wait-behind = Tupa { $card } na uendelee: { $name } ana { $points }, kwa hiyo kukata kunaweza kumaliza mchezo ukiwa nyuma ya anayeongoza kwa alama { $count }.
why-throw-safe = Tupa { $card } na ushikilie { $cards }: { $name }, anayecheza baada yako, alichukua karata inayoendana nayo.
why-throw-dead = Tupa { $card }: ina alama { $points }, na kinachohitajika kuiunganisha hakimo kwenye bunda: { $cards }.
why-throw-lone = Tupa { $card }: ina alama { $points }, na haiendani na karata yako nyingine yoyote iliyobaki.
why-throw-costliest = Tupa { $card }: ina alama { $points }, na hakuna karata usiyoihitaji yenye alama zaidi.
why-throw-keeps = Tupa { $card }: utabaki na alama { $points } nje ya makundi, na bunda linaweza kuwa na { $count ->
        [one] karata moja itakayounda
       *[other] karata { $count } zitakazounda
    } au kukuza kundi.
why-rejoin = Rudi ukiwa na { $points }: hupotezi chochote, na bado unaweza kushinda.
