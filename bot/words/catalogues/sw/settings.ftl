## Settings and privacy

settings-title = ## Chinchón ya seva hii
settings-about = Kila badiliko huhifadhiwa papo hapo, na hutumika kwa michezo inayofunguliwa baada yake.
settings-tables = **Muda wa zamu na kompyuta za kuanzia**
settings-language = **Lugha ya jumbe za wote**
settings-channels = **Mahali pa kuchezea** (pamoja na nyuzi zake)
settings-podium = **Chaneli ya washindi wa jana**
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
    - Kitambulisho chako cha Discord, jina lako la mtumiaji, jina lako katika kila seva unakonitumia, na lugha uliyochagua.
    - Michezo yako. Hatua za mchezo ulioisha hufutwa baada ya siku 90.
    - Matokeo yako, ukadiriaji, majaribio na mfululizo wa mashindano ya siku, na chaneli ulikosambaza matokeo ya shindano.

    Sisomi kamwe anachoandika mtu yeyote. Data ya seva hufutwa siku 30 baada ya mimi kuondoka humo.
exported = Hiki ndicho ninachohifadhi kukuhusu.
no-uploads = Discord inakataa faili katika seva hii. Tumia `/privacy` katika ujumbe wa moja kwa moja nami.
ask-forget = **Nifute kila kitu kukuhusu, katika kila seva?** Utaondoka kwenye michezo yako, na matokeo, ukadiriaji na mfululizo wako vitapotea kabisa. Hutapata jaribio la pili la shindano la leo.
forgotten = Tayari: nimekusahau. Ukinitumia tena, utaanza upya.
