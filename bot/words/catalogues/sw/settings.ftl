## Settings and privacy

settings-title = ## Chinchón ya seva hii
settings-about = Kila badiliko huhifadhiwa papo hapo, na hutumika kwa michezo inayofunguliwa baada yake.
settings-tables = **Muda wa zamu na kompyuta za kuanzia**
settings-language = **Lugha ya jumbe za wote**
settings-channels = **Mahali pa kuchezea** (pamoja na nyuzi zake)
settings-podium = **Chaneli ya washindi** wa shindano la siku na wa msimu
settings-boards = **Watu walioondolewa kwenye msimamo**
settings-zone = **Siku, wiki na misimu hubadilika usiku wa manane katika** { $zone }
form-zone = Jiji kubwa la karibu; tupu kwa la kawaida
unknown-zone = Sijui eneo hilo la saa, kwa hiyo hakuna kilichobadilika. Andika jiji kubwa kwa tahajia ya Kiingereza, kama `Buenos Aires`, `Madrid`, `Mexico City` au `Nairobi`.
off-boards = { $mention } ameondolewa kwenye msimamo wa seva hii. Mchague tena ili umrudishe pamoja na rekodi yake.
back-on-boards = { $mention } amerudi kwenye msimamo.
never-on-boards = { $mention } hajacheza hapa, kwa hiyo hayupo kwenye msimamo.
setting-threads = { $on ->
        [1] Kila meza hupata uzi
       *[0] Meza hupata uzi chaneli ikiwa inatumika
    }
setting-moderated_tournaments = { $on ->
        [1] Wasimamizi pekee hufungua mashindano
       *[0] Yeyote anaweza kufungua mashindano
    }
settings-rules-title = ### Sheria za kuanzia za seva hii
podium-permission = ⚠️ Siwezi kutangaza washindi katika { $channel } bila ruhusa ya { $names }. Niruhusu, au chagua chaneli nyingine.
privacy-notice =
    ## Ninachohifadhi kukuhusu
    - Kitambulisho chako cha Discord, jina lako la mtumiaji, na jina lako katika kila seva au gumzo unakocheza.
    - Lugha yako, chaguo zako za mwisho za mchezo wa peke yako, na hatua yako katika somo.
    - Michezo na mashindano yako. Hatua za mchezo ulioisha hufutwa baada ya siku 90.
    - Matokeo, usahihi, ukadiriaji, misimu, mataji, majaribio na mifululizo yako, ushindi wako katika gumzo, na chaneli ulikosambaza shindano la siku.

    Sisomi kamwe anachoandika mtu yeyote. Data ya seva hufutwa siku 30 baada ya mimi kuondoka, na hesabu ya gumzo mwaka mmoja baada ya mchezo wake wa mwisho.
exported = Hiki ndicho ninachohifadhi kukuhusu.
no-uploads = Discord inakataa faili katika seva hii.
    .commands = Tumia { COMMAND("privacy") } katika ujumbe wa moja kwa moja nami.
ask-forget = **Nifute kila kitu kukuhusu, katika kila seva?** Utaondoka kwenye michezo yako, na matokeo, ukadiriaji na mfululizo wako vitapotea kabisa. Hutapata jaribio la pili la shindano la leo.
forgotten = Tayari: nimekusahau. Ukinitumia tena, utaanza upya.
zone-applies = Litaanza kutumika { $when }, leo ikiisha katika eneo la awali.
settings-threads = **Nyuzi**
settings-tournaments = **Mashindano**
