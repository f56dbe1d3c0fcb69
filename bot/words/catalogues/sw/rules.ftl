## How to play

rules-title = ## Jinsi ya kucheza Chinchón
rules-goal = Una karata saba. Zipange katika **makundi** na umalize raundi kabla ya wengine. Karata zinazobaki nje ya makundi hukuongezea alama, na **mwenye jumla ndogo zaidi hushinda**.
rules-melds = Kundi ni **seti** (karata tatu au { $packs ->
    [2] zaidi
   *[1] nne
} za namba moja) au **mfuatano** (tatu au zaidi zinazofuatana za aina moja{ $pack ->
    [48] {""}
   *[40] ; 10 hufuata 7
}).
rules-twins = Kwa **pakiti mbili** kila karata ina pacha. Seti inaweza kuwa na zote mbili, lakini mfuatano moja tu. Ukichukua moja kutoka rundo, zote mbili hubaki mkononi zamu hiyo.
rules-cut-sum = Badala ya kutupa, **kata** karata zako nyingine saba zikiwa zote katika makundi (unapata -10), au zilizobaki zikiwa na jumla isiyozidi { $most } (unapata jumla hiyo).
rules-first-lap = Hakuna anayeruhusiwa kukata katika zamu yake ya kwanza ya raundi.
rules-turn = Katika zamu yako, **vuta** kutoka bunda au rundo, kisha **tupa** karata moja, ila si ile uliyochukua kutoka rundo sasa hivi.
rules-cut = Badala ya kutupa, **kata** karata zako nyingine saba zikiwa zote katika makundi (unapata -10), au zote ila moja isiyozidi { $most } (unapata alama za karata hiyo).
rules-score = Wengine **hupachika** zinazofaa kwenye makundi ya { $melds ->
    [all] yeyote
   *[cutter] aliyekata
}, kisha huhesabiwa karata zao zilizobaki, kila moja kwa namba yake.
rules-figures-ten = 10, 11 na 12 zina alama 10 kila moja.
rules-no-lay-off = Hakuna anayeruhusiwa kupachika kwenye -10.
rules-wilds = { $wilds ->
        [jokers] Kuna **jokeri**, na kila moja
       *[one_of_oros] **1 ya sarafu** ni jokeri, na
    } husimama badala ya karata yoyote: moja tu kwa kundi. Ikibaki nje ya kundi, ina alama 25. Mfuatano wa saba unaoihitaji hupata -25.
rules-end = Mchezo huisha mtu akifikia **{ $limit }**.
rules-conga = Ukifikia **{ $limit }** unatoka. Anayebaki mwisho hushinda.
rules-comeback = Wengine wawili wakiwa bado mchezoni, unaweza kurudi mara moja tu, kwa jumla kubwa zaidi ya waliobaki.
rules-rounds = { $count ->
        [one] Mchezo ni wa **raundi moja**.
       *[other] Mchezo huisha baada ya **raundi { $count }**.
    }
rules-typing = Unaweza kuandika hatua kwa { COMMAND("draw") }, { COMMAND("discard") } na { COMMAND("cut") }, ambapo karata ni namba yake na herufi ya aina, kama `7c`: `o` sarafu, `c` vikombe, `e` panga, `b` marungu.
rules-chinchon = Mfuatano wa karata saba ni **chinchón**, na hushinda mchezo papo hapo.
rules-tips =
    ### Ushauri
    - Tupa 10, 11 na 12 mapema, isipokuwa ziko katika kundi.
    - Shikilia jozi, na karata mbili za mfuatano.
    - Angalia anachochukua kutoka rundo mchezaji anayekufuata.
    - Kata mara tu uwezapo, isipokuwa umekaribia kupanga zote saba.
rules-commands = { COMMAND("solo") } ni kucheza dhidi ya kompyuta, { COMMAND("play") } hufungua meza, na { COMMAND("daily") } ni shindano la leo.
rules-background = Chinchón ni ndugu wa karibu wa gin rummy. Huchezwa kwa karata za Kihispania nchini Hispania, Ajentina, Urugwai (kwa jina la Conga) na Cabo Verde.

## House rules and levels

preset-classic = Asili
preset-quick = Haraka hadi 50
preset-three = Raundi tatu
preset-spain = Uhispania
preset-argentina = Ajentina
preset-uruguay = Urugwai (Conga)
preset-classic-about = karata 40, kikomo 100, na jumla ndogo zaidi hushinda
preset-quick-about = karata 40, kikomo 50, hivyo karibu nusu ya muda
preset-three-about = karata 40, na jumla ndogo zaidi baada ya raundi tatu hushinda
preset-spain-about = 1 ya sarafu ni jokeri, kukata kwa hadi 4, kutoka ukipita 100
preset-argentina-about = karata 48 na jokeri, kukata kwa hadi alama 5 zilizobaki, kutoka ukipita 100
preset-uruguay-about = karata 48 na jokeri, kukata kwa hadi alama 5, hakuna kupachika kwenye -10, kutoka ukipita 100
preset-custom = Sheria za nyumbani
rules-summary = { $name }: { $options }
option-pack = karata { $value }
option-wilds = { $value ->
        [one_of_oros] 1 ya sarafu ni jokeri
        [jokers] { $packs ->
            [2] jokeri nne
           *[other] jokeri mbili
        }
       *[none] bila jokeri
    }
option-packs = pakiti mbili
option-come-back = { $value ->
        [false] hakuna kurudi
       *[true] kurudi mara moja
    }
option-cut-sum = kukata kwa jumla ya zilizobaki
option-first-lap-cut = hakuna kukata mzunguko wa kwanza
option-lay-off-on-all = kupachika kwenye makundi ya wote
option-rounds = { $value ->
        [none] hadi kikomo
        [one] raundi moja
       *[other] raundi { $value }
    }
form-title = Sheria za nyumbani
form-wilds = Jokeri
form-rounds = Urefu wa mchezo
form-limit = Kikomo, mchezo ukiwa nacho
form-cut-max = Alama za juu za kukata
form-switches = Sheria nyingine
seats = Viti { $count }
option-conga = kutoka kwenye kikomo
option-limit = kikomo { $value }
option-cut-max = kukata kwa hadi { $value }
option-figures-ten = { $value ->
        [true] karata za picha ni 10
       *[false] karata za picha ni namba zake
    }
option-lay-off-on-clean = { $value ->
        [false] hakuna kupachika kwenye -10
       *[true] ruhusa kupachika kwenye -10
    }
house-title = ### Sheria za meza hii
    Badiliko huonekana mezani papo hapo.
new-game-title = ### Mchezo mpya wa peke yako
new-game-warning = ⚠️ Ukigawa karata, unaacha mchezo ambao hujaumaliza, na utahesabiwa kuwa umeshindwa.
new-game-unranked = ⚠️ Ukigawa karata, unaacha mchezo ambao hujaumaliza.
new-game-uncounted = Mchezo huu hautahesabiwa kwenye msimamo. Ili uhesabiwe unahitaji viti vinne au zaidi, kikomo, kompyuta zisizo rahisi, na mgao usiochukua nafasi ya ule uliokwisha kuuona.
level-easy = Kompyuta rahisi
level-easy-about = Hufanya makosa ya wanaoanza; michezo haihesabiwi kwenye msimamo
level-normal = Kompyuta za kawaida
level-normal-about = Hufuata ushauri wa mchezo
level-expert = Kompyuta bingwa
level-expert-about = Huhesabu karata na kuzingatia jumla za alama
no-effect = { $rule } (haina athari kwa sheria na viti hivi)
