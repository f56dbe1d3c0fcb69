greeting = 🃏 Habari! Ninaendesha michezo ya **Chinchón**. Cheza mchezo wa kwanza dhidi ya kompyuta, fungua meza kwa marafiki, au jifunze kwa dakika tatu.
add-the-app = Ongeza Chinchón kwenye akaunti yako
chat-tally = 🏅 Ushindi katika gumzo hili: { $wins }
paused-unreachable = ⏸️ Mchezo umesitishwa, kwa kuwa naweza kuandika katika gumzo lake kwa muda tu baada ya mguso. Utaendelea mchezaji akigusa **Karata zangu** huko, ikiwa hakuna meza nyingine inayocheza.
no-slow-here = Siku moja kwa zamu haipatikani hapa: naweza kuandika humu kwa dakika 15 tu baada ya mguso, kwa hiyo nisingeweza kumjulisha mtu zamu yake. Chagua muda mfupi zaidi.
forced-private = Seva hii hufanya jumbe zangu zionekane kwako tu, kwa hiyo wengine wasingeziona. Msimamizi anaweza kuruhusu programu za nje, au kuniongeza. Kwa sasa unaweza kucheza dhidi ya kompyuta.
alone-here = Hakuna mtu mwingine katika gumzo hili, kwa hiyo fanya hivyo waliko marafiki zako. Hapa unaweza kucheza `/solo` na `/daily`.
