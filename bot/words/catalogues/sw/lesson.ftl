## The lesson

lesson-progress = Somo: hatua ya { $number } kati ya { $count }
button-start-over = Anza upya
button-easy-game = Cheza mchezo rahisi

lesson-title-aim = Lengo
lesson-step-aim =
    Panga karata zako saba katika **makundi**: kila karata **iliyobaki nje** hukuongezea alama za namba yake, na **mwenye jumla ndogo zaidi hushinda**.
    4, 5 na 6 za vikombe tayari ni kundi, yaani **mfuatano**: tatu au zaidi zinazofuatana za aina moja. **Aina** nne ni **sarafu** za dhahabu, **vikombe** vyekundu, **panga** za buluu na **marungu** ya kijani.
lesson-title-set = Vuta karata
lesson-step-set =
    Kundi la namna nyingine ni **seti**: karata tatu au nne za namba moja.
    Zamu huanza kwa kuvuta kutoka **Bunda** (limefunikwa) au **Rundo** (liko wazi). Gusa linalokupa seti.
lesson-title-throw = Tupa karata
lesson-step-throw =
    Karata tatu za namba 2: seti! Sasa **tupa** karata moja kwenye rundo, ila si ile uliyochukua hapo sasa hivi.
    Gusa karata iliyobaki nje yenye alama nyingi zaidi.
lesson-title-stock = Bunda au rundo?
lesson-step-stock =
    Zamu yako tena: { $name } ametupa { $card }.
    Ichukue ikiwa inasaidia kuunda kundi. La sivyo, jaribu bahati yako kwenye bunda.
lesson-title-cut = Kukata
lesson-step-cut =
    Badala ya kutupa, unaweza **kukata** ili kumaliza raundi: funika karata moja, na ubaki na **moja tu nje ya makundi, isiyozidi 3**.
    Bila 7, ni { $card } pekee iliyo nje, kwa hiyo gusa **Kata**.
lesson-title-face-down = Karata moja kifudifudi
lesson-step-face-down =
    Gusa 7 ili uifunike, ambapo haina gharama.
    (+1) ni gharama ya ile 1 unayobaki nayo nje ya makundi.
lesson-title-score = Alama
lesson-step-score =
    Kila mtu huhesabiwa karata zake zilizobaki nje: wewe { $points } tu, na { $name } { $others }.
    Raundi huendelea hadi mtu afikie **{ $limit }**, kisha mwenye jumla ndogo zaidi hushinda.
lesson-title-lay-off = Kupachika
lesson-step-lay-off =
    Katika raundi ya 2, { $name } amekata mara moja. Karata zinazofaa kwenye makundi ya aliyekata **hupachikwa** kwa niaba yako, na hazihesabiwi.
    Hivyo umeondoa { $cards }, ukapata alama { $points } tu.
lesson-title-longer-run = Mfuatano mrefu zaidi
lesson-step-longer-run =
    Jozi yako bado inasubiri, na { $name } ametupa { $card }. Pakiti hii haina 8 wala 9, kwa hiyo **10 hufuata 7**.
    Bunda au rundo?
lesson-title-cut-again = Karata saba katika makundi
lesson-step-cut-again =
    6, 7, 10 na seti ya 3: karata saba katika makundi.
    Unajua jinsi ya kumaliza raundi.
lesson-title-best-cut = Kukata vizuri zaidi
lesson-step-best-cut =
    Ukikata **bila karata iliyobaki nje** unapata **-10**.
    Utaweka karata ipi kifudifudi?
lesson-title-minus-ten = Hasi kumi
lesson-step-minus-ten =
    Jumla yako imepungua kwa alama kumi, huku { $name } akiongeza { $others }.
    Kuna mpangilio mmoja tu ulio bora kuliko huu.
lesson-title-gap = Imebaki karata moja
lesson-step-gap =
    Karata moja ingeunganisha mifuatano yako miwili ya marungu, na { $name } ametupa { $card }.
    Bunda au rundo?
lesson-title-chinchon = Saba mfululizo
lesson-step-chinchon =
    Ni { $card }! Mfuatano wa karata saba ni **chinchón**: hushinda mchezo mzima papo hapo, bila kujali jumla.
    Gusa **Chinchón!**
lesson-title-end = Umeshinda! 🎉
lesson-step-end =
    Huo ndio mchezo wote: **vuta, tupa, unda makundi, na ukate** kabla ya wengine.
    Chinchón ni nadra, kwa hiyo mara nyingi mwenye jumla ndogo zaidi hushinda. Uko tayari kwa mchezo halisi?

## Why a tap is not the one to make

lesson-wrong-draw-set = Bunda ni bahati nasibu, lakini { $card } kwenye rundo inaunda seti na karata zako mbili za namba 2.
lesson-wrong-draw-stock = { $card } haiundi kundi na karata zako, na ikibaki nje ina alama 11. Jaribu bunda.
lesson-wrong-draw-longer-run = Hakuna haja ya kubahatisha: { $card } kwenye rundo inafuata 6 na 7 zako za sarafu.
lesson-wrong-draw-gap = Namba ni sahihi, ila aina si sahihi: { $card } haiingii katika mfuatano wa marungu. Jaribu bunda.
lesson-wrong-meld = { $card } iko katika kundi, kwa hiyo haina alama. Zilizobaki nje ziko juu ya mstari wa vistari.
lesson-wrong-cheap = { $card } iko nje ya makundi, lakini ina alama { $points } tu. Ile nyingine iliyo nje ina alama nyingi zaidi.
lesson-wrong-meld-cut = { $card } iko katika kundi, na kutupa karata hakumalizi raundi. Gusa **Kata**.
lesson-wrong-play-on = Ukitupa { $card }, raundi inaendelea na mpinzani anaweza kukata kwanza. Gusa **Kata** kabla ya kuchagua karata.
lesson-wrong-cut = Ukiweka { $card } kifudifudi, 1 inabaki nje na unapata alama { $points }. Weka 1 kifudifudi badala yake.
lesson-wrong-chinchon = { $card } ni sehemu ya mfuatano wako wa saba. Ishike, na uguse **Chinchón!**
in-lesson = Uko katika somo, ambalo huchezwa kwa vitufe vyake, kwa hiyo sijafanya chochote.
    .commands = { COMMAND("hand") } hulirudisha.
lesson-title-pair = Shikilia jozi
lesson-step-pair =
    Karata mbili zinazokosa moja tu kuwa kundi ni **jozi**: mbili za namba moja, au zinazofuatana za aina moja. Shikilia jozi, hata ikiwa na alama nyingi.
    Umevuta { $card }. Ipi haiendani na yoyote, na inafaa kutupwa?
lesson-wrong-pair = { $card } ina alama nyingi, lakini 6 na 7 za sarafu ni jozi: sarafu moja zaidi huzifanya mfuatano usio na alama.
lesson-wrong-low = { $card } iko peke yake, lakini ina alama chache sana. Kuna nyingine iliyo peke yake yenye alama zaidi.
