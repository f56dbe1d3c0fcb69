## The coach

hint = 💡 { $advice }
ask-hint = ⚠️ Ukitumia dokezo, mchezo huu utahesabiwa kuwa umechezwa, lakini si kuwa umeshinda. Unalitaka?
hinted = Kwa dokezo: unahesabiwa kuwa umechezwa, si ushindi
uncounted = Hauhesabiwi kwenye msimamo
review-clean = ✨ Mchezo safi: kwa ulichoweza kujua wakati huo, hakuna hatua yako iliyozidiwa waziwazi na ile bora.
review-small-slips = Hakuna kosa linalojitokeza lenye sababu rahisi: ulichopoteza kimetokana na maamuzi yenye tofauti ndogo.
review-title = ### Somo la { $number } kati ya { $count }
review-stock = **Raundi ya { $number }.** Ulivuta kutoka bunda, huku { $card } ikiwa juu ya rundo.
review-pile = **Raundi ya { $number }.** Ulichukua { $card } kutoka rundo.
review-discard = **Raundi ya { $number }.** Ulitupa { $card }.
review-cut = **Raundi ya { $number }.** Ulikata kwa kuweka { $card } kifudifudi.
review-rejoin = **Raundi ya { $number }.** Ulirudi mchezoni.
review-retire = **Raundi ya { $number }.** Ulibaki nje.
review-accuracy = 🎯 **Usahihi: { $accuracy } kati ya 100.** Unapima jinsi maamuzi yako yalivyokaribia ya bingwa, bila kujali bahati.
review-best = ### Uamuzi wako bora
review-agreed = ✅ Bingwa anakubali: “{ $advice }”

despite-cut = Kwa kawaida unakata mara tu uwezapo, lakini si hapa.
despite-wild = Kwa kawaida unashikilia karata inayosimama badala ya yoyote, lakini si hapa.
despite-meld = Kwa kawaida unaacha kundi likiwa zima, lakini si hapa.
despite-figure = Kwa kawaida unatupa 10, 11 na 12 mapema, lakini si hapa.
despite-pair = Kwa kawaida unashikilia karata mbili zinazoendana, lakini si hapa.
despite-watch = Kwa kawaida unashikilia anachoweza kuhitaji anayekufuata, lakini si hapa.
despite-take = Kwa kawaida unachukua karata inayounda kundi, lakini si hapa.

why-take-to-win = Chukua { $card }: inakupa chinchón.
why-take-to-cut = Chukua { $card }: inakuwezesha kukata.
why-take-wild = Chukua { $card }: inasimama badala ya karata yoyote.
why-take-to-meld = Chukua { $card }: inaunda kundi pamoja na { $cards }.
why-take-to-pair = Chukua { $card }: pamoja na { $cards }, inakosa karata moja tu kuwa kundi.
why-take-to-swap = Chukua { $card } na utupe { $cards }: alama zako nje ya makundi zitashuka hadi { $points }.
why-stock-to-win = Vuta kutoka bunda, kisha uweke karata hiyo chini: tayari una chinchón.
why-stock-no-meld = Vuta kutoka bunda: { $card } haiundi kundi na karata zako.
why-stock-no-gain = Vuta kutoka bunda: kuchukua { $card } hakutashusha alama zako nje ya makundi chini ya { $points }.
why-stock-for-chinchon = Acha { $card } na uvute kutoka bunda: ukipata { $any } utakuwa na chinchón.
why-stock-for-clean = Acha { $card } na uvute kutoka bunda: ukipata { $any } utapanga zote saba.
why-stock-behind = Acha { $card } na uvute kutoka bunda: kukata kunaweza kumaliza mchezo ukiwa nyuma ya anayeongoza kwa alama { $count }.
why-stock-for-meld = Vuta kutoka bunda: { $card } haiundi kundi na karata zako zilizobaki, lakini { $any } ingeunda.
why-chinchon = Weka chini { $card }: karata zako nyingine saba ni chinchón, inayoshinda mchezo.
why-cut-clean = Kata kwa kuweka { $card } kifudifudi: zote saba ziko katika makundi, na unapata { $points }.
why-cut-now = Kata kwa kuweka { $card } kifudifudi: unapata alama { $points } tu, kabla wengine hawajaboresha karata zao.
why-wait-for-chinchon = Tupa { $card } na uendelee: ukipata { $any } utakuwa na chinchón.
why-wait-for-clean = Tupa { $card } na uendelee: ukipata { $any } utapanga zote saba.
why-wait-behind = Tupa { $card } na uendelee: { $name } ana { $points }, kwa hiyo kukata kunaweza kumaliza mchezo ukiwa nyuma ya anayeongoza kwa alama { $count }.
why-wait-last-round = Tupa { $card } na uendelee: hii ni raundi ya mwisho, kwa hiyo kukata kutamaliza mchezo ukiwa nyuma ya anayeongoza kwa alama { $count }.
why-wait-at-limit = Tupa { $card } na uendelee: ukikata utakuwa na { $points }, na utafikia kikomo.
why-wait-for-less = Tupa { $card } na uendelee: mwingine akikata hupati zaidi ya alama { $points }, na bunda linaweza kuwa na { $count ->
        [one] karata moja itakayokuwezesha
       *[other] karata { $count } zitakazokuwezesha
    } kukata kwa alama chache kuliko sasa.
why-throw-spare-wild = Tupa { $card }: una karata { $count } zinazosimama badala ya yoyote, lakini kundi hupokea moja tu, na karata saba haziundi zaidi ya makundi mawili.
why-throw-safe = Tupa { $card } na ushikilie { $cards }: { $name }, anayecheza baada yako, alichukua karata inayoendana nayo.
why-throw-dead = Tupa { $card }: ina alama { $points }, na kinachohitajika kuiunganisha hakimo kwenye bunda: { $cards }.
why-throw-lone = Tupa { $card }: ina alama { $points }, na haiendani na karata yako nyingine yoyote iliyobaki.
why-throw-costliest = Tupa { $card }: ina alama { $points }, na hakuna karata usiyoihitaji yenye alama zaidi.
why-throw-keeps = Tupa { $card }: utabaki na alama { $points } nje ya makundi, na bunda linaweza kuwa na { $count ->
        [one] karata moja itakayounda
       *[other] karata { $count } zitakazounda
    } au kukuza kundi.
why-rather-long-run = Tupa { $card }, si { $cards }: utabaki na karata { $count } kati ya saba za chinchón.
why-rather-to-cut = Tupa { $card }, si { $cards }: hapo bunda linaweza kuwa na { $count ->
        [one] karata moja itakayokuwezesha
       *[other] karata { $count } zitakazokuwezesha
    } kukata, badala ya { $otherwise ->
        [0] kukosa kabisa
       *[other] { $otherwise }
    }.
why-rather-to-meld = Tupa { $card }, si { $cards }: hapo bunda linaweza kuwa na { $count ->
        [one] karata moja itakayounda
       *[other] karata { $count } zitakazounda
    } au kukuza kundi, badala ya { $otherwise ->
        [0] kukosa kabisa
       *[other] { $otherwise }
    }.
why-rather-fewer-points = Tupa { $card }, si { $cards }: mtu akikata, utakuwa na alama { $points } nje ya makundi badala ya { $otherwise }.
why-rather-keep-low = Tupa { $card } na ushikilie { $cards }: ni ndogo kiasi cha kubaki nje ya makundi unapokata.
why-rather-lay-off = Tupa { $card } na ushikilie { $cards }: { $name } alichukua karata inayoendana nayo, kwa hiyo akikata huenda ukaipachika.
why-rather-unwanted = Tupa { $card }, si { $cards }: { $name }, anayecheza baada yako, alitupa au aliacha karata kama hiyo, kwa hiyo huenda haitaki.
why-rather-long-meld = Tupa { $card } na ushikilie { $cards }: kundi lako ni refu kiasi cha kutoa karata moja.
why-close-call = { $move ->
        [stock] Acha { $card } na uvute kutoka bunda.
        [pile] Chukua { $card }.
       *[discard] Tupa { $card }.
    } Tofauti ni ndogo: hatua ya kawaida ni nzuri karibu sawa.
why-on-balance = { $move ->
        [stock] Acha { $card } na uvute kutoka bunda.
        [pile] Chukua { $card }.
       *[discard] Tupa { $card }.
    } Hakuna sababu moja pekee: bingwa anazingatia jumla za alama na karata zote zilizoonekana.
why-rejoin = Rudi ukiwa na { $points }: hupotezi chochote, na bado unaweza kushinda.
hinted-briefly = Kwa dokezo: hakuna ushindi
review-question = Kulikuwa na hatua bora. Unaweza kuipata?
ask-hint-marked = ⚠️ Dokezo huweka 💡 kando ya matokeo yako kwenye ujumbe. Unalitaka?
try-title = ### Jaribu tena
    Hili halihesabiwi popote.
try-best = ✅ **Ndivyo:** { $move }.
try-as-good = ✅ **Karibu sawa na ile bora:** { $move }.
try-same = **Ndivyo ulivyofanya mchezoni:** { $move }.
try-better = 👍 **Bora kuliko mchezoni, ila si bora kabisa:** { $move }.
try-no-better = **Si bora kuliko mchezoni:** { $move }.
try-worse = **Mbaya kuliko mchezoni:** { $move }.
move-stock = kuvuta kutoka bunda
move-pile = kuchukua { $card }
move-discard = kutupa { $card }
move-cut = kukata kwa kuweka { $card } kifudifudi
move-rejoin = kurudi mchezoni
move-retire = kubaki nje
move-then = { $first }, kisha { $then }
lesson-better = 💡 **Bora: { $move }.**
lesson-pair = Ulivunja jozi, { $cards }, iliyokosa karata moja tu kuwa kundi.
contrast-chinchon = Hivyo unapata chinchón, inayoshinda mchezo papo hapo.
contrast-cut = Raundi inaisha sasa: unapata alama **{ $better }** tu, na wengine wanabaki na karata zao za nje. Hatua yako iliwapa muda wa kuboresha.
contrast-cut-score = Hivyo unapata alama **{ $better }**, nawe ulipata **{ $mine }**.
contrast-at-limit = Kukata kulifikisha jumla yako **{ $mine }**, ambayo ni kikomo. Ukiendelea, bado unaweza kupata alama chache.
contrast-behind = Kukata kungeweza kumaliza mchezo ukiwa nyuma kwa alama **{ $mine }**. Kuendelea hukupa muda wa karata bora.
contrast-wild = Hivyo unakuwa na { $cards }. Husimama badala ya karata yoyote na kufanya jozi kuwa kundi, nawe uliiacha kwenye rundo.
contrast-meld = Hivyo { $cards } ni kundi, lisilo na alama. Karata zako za nje zina alama **{ $better }** badala ya **{ $mine }**.
contrast-points = Hivyo karata zako za nje zina alama **{ $better }** badala ya **{ $mine }**, ndizo unazohatarisha mtu akikata.
contrast-feeds = { $name } anafuata na amechukua { $cards }, kwa hiyo huenda anataka { $card } yako inayoendana nayo. Ile nyingine haiendani na alichochukua.
contrast-no-meld = { $card } haiundi kundi na karata zako. Karata **{ $better }** ambazo hazijaonekana zingeunda{ $any }, na bunda ndiyo nafasi yako.
contrast-for-chinchon = Hivyo karata **{ $better }** zinazoweza bado kuja zingeweza kukupa chinchón{ $any }.
contrast-for-clean = Hivyo karata **{ $better }** zinazoweza bado kuja zingeweza kupanga zote saba, kwa -10{ $any }.
contrast-for-cut = Hivyo karata **{ $better }** zinazoweza bado kuja zingeweza kukuwezesha kukata{ $any }.
contrast-for-meld = Hivyo karata **{ $better }** zinazoweza bado kuja zingeweza kupanga karata zako zaidi{ $any }.
contrast-waited = { $move ->
        [cut] Kukata kulipoteza nafasi hiyo.
        [stock] Kwa karata zako zilivyokuwa: { $mine ->
        [0] **hakuna**
       *[other] **{ $mine }**
    }{ $any }.
       *[other] Baada ya hatua yako: { $mine ->
        [0] **hakuna**
       *[other] **{ $mine }**
    }{ $any }.
    }
contrast-rejoin = Hakugharimu kitu, na bado unaweza kushinda.
picture-waits = Hatua bora, karata zinazosaidia: { $count }
picture-waited = Hatua yako, karata zinazosaidia: { $count }
picture-gone = Zingesaidia, ila zimeshatoka
picture-taken = Alizochukua { $name }
picture-do-discard = Tupa hii
picture-do-cut = Kata kwa hii
picture-do-pile = Chukua hii
picture-with = Ukipata { $card }, ungekuwa na
lesson-play-on = 💡 **Bora: kutokata bado, na { $move }.**
lesson-limit = kikomo { $limit }
lesson-wild = Hapa { $card } husimama badala ya karata yoyote katika kundi.
lesson-twins = Mchezo huu una nakala mbili za kila karata.
lesson-figures = 11 au 12 ina alama 10.
picture-waits-only = Husaidia hatua bora tu: { $count }
picture-waited-only = Husaidia hatua yako tu: { $count }
lesson-either = Hatua zote mbili huvunja jozi, lakini { $cards } ndiyo ya kushikilia.
lesson-cut = Unaweza kukata ukiwa na karata moja nje ya hadi { $most }.
lesson-cut-sum = Unaweza kukata ukiwa na karata za nje zenye jumla ya hadi { $most }.
