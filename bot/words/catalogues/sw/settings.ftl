## Settings and privacy

settings-title = ## Chinchón ya seva hii
settings-about = Kila badiliko huhifadhiwa papo hapo, na hutumika kwa michezo inayofunguliwa baada yake.
settings-tables = **Muda wa zamu na kompyuta za kuanzia**
settings-language = **Lugha ya jumbe za wote**
settings-channels = **Mahali pa kuchezea** (pamoja na nyuzi zake)
settings-home = **Nyumbani**, kwa tangazo la siku na mabingwa
settings-boards = **Watu walioondolewa kwenye msimamo**
settings-zone = **Saa za eneo:** { $zone }, ambako sasa ni **{ $time }**.
form-zone = Nchi, jiji au GMT; tupu kwa la kawaida
unknown-zone = Sijui eneo hilo la saa, kwa hiyo hakuna kilichobadilika. Liko nchi gani? Gusa **Saa za eneo** uiandike.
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
home-permission = ⚠️ Siwezi kutangaza katika { $channel } bila ruhusa ya { $names }. Niruhusu, au chagua chaneli nyingine.
privacy-notice =
    ## Ninachohifadhi kukuhusu
    - Kitambulisho chako cha Discord, jina lako la mtumiaji, na jina lako katika kila seva au gumzo unakocheza.
    - Lugha yako, chaguo zako za mwisho za mchezo wa peke yako, na hatua yako katika somo.
    - Seva ulikoomba kuitwa au kukumbushwa, na mwito wako wa mwisho.
    - Michezo na mashindano yako. Hatua za mchezo ulioisha hufutwa baada ya siku 90.
    - Matokeo, usahihi, ukadiriaji, misimu, mataji, michezo iliyosambazwa, majaribio na mifululizo yako, ushindi wako katika gumzo, na chaneli ulikosambaza shindano la siku.

    Sisomi kamwe anachoandika mtu yeyote. Data ya seva hufutwa siku 30 baada ya mimi kuondoka, na hesabu ya gumzo mwaka mmoja baada ya mchezo wake wa mwisho.
exported = Hiki ndicho ninachohifadhi kukuhusu.
no-uploads = Discord inakataa faili katika seva hii.
    .commands = Tumia { COMMAND("privacy") } katika ujumbe wa moja kwa moja nami.
ask-forget = **Nifute kila kitu kukuhusu, katika kila seva?** Utaondoka kwenye michezo yako, na matokeo, ukadiriaji na mfululizo wako vitapotea kabisa. Hutapata jaribio la pili la shindano la leo.
forgotten = Tayari: nimekusahau. Ukinitumia tena, utaanza upya.
zone-applies = Siku zitafuata eneo hili { $when }, leo ikiisha katika eneo la awali.
settings-threads = **Nyuzi**
settings-tournaments = **Mashindano**
which-zone = Maeneo kadhaa ya saa yanafaa. Lipi linaonyesha saa yako sasa?
zone-fixed = Tofauti hii haibadiliki wakati wa kiangazi. Saa zenu zikibadilika, andika nchi yako.
