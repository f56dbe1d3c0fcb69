## A server's home, and finding players

home-is = 🏠 { $channel } ndiyo nyumbani kwangu hapa. Tangazo la siku huja huko **{ $time }**, na shindano la siku na washindi wa jana.
home-night = Usiku wa mashindano unaweza kujiendesha pia.
    .commands = Ipe { COMMAND("tournament") } siku na saa, na iwe ya kila wiki.
no-home = Bado sina nyumbani katika seva hii. Mwenye Manage Server anaweza kugusa **Fanya hapa nyumbani** kwenye mipangilio.
home-not-here = Nyumbani lazima iwe chaneli ya maandishi, si uzi wala ya sauti. Fungua mipangilio katika chaneli unayotaka.
home-hidden = Vikumbusho huja katika chaneli usiyoweza kuona, kwa hiyo sijaweka. Mwombe msimamizi akuruhusu.
post-hour = Tangazo la siku huja { $time }
post-title = ### 🃏 Shindano la siku #{ $number }
post-about = Karata zilezile kwa wote. Nani ataanza leo?
post-finished = Waliomaliza leo, bora kwanza: { $names }
post-yesterday = 🥇 Jana ushindi ulikuwa wa { $names }.
post-season = **Msimu hadi sasa**
post-night = 📅 Mashindano yajayo: { $title }, { $when }, katika { $channel }
reminder = 🔥 { $mentions }: mfululizo wako unahitaji shindano la leo kabla ya usiku wa manane.
remind-on = Nitakuita katika { $channel } saa { $time }, siku ambazo hujacheza na una mfululizo wa kupoteza.
remind-off = Hakuna vikumbusho tena katika seva hii. **Nikumbushe**, kwenye matokeo ya shindano, huvirudisha.
call-me-on = 🔔 Umo kwenye orodha ya seva hii. Nitakuita meza ikitafuta wachezaji, si zaidi ya mara moja kwa saa. **Niite** hukuondoa tena.
call-me-off = 🔕 Umeondolewa kwenye orodha ya seva hii. **Niite** hukurudisha.
call-to-table = 🃏 Meza inatafuta wachezaji katika { $channel }.
called = { $count ->
        [one] Ninamwita mtu mmoja.
       *[other] Ninawaita watu { $count }.
    }
called-nobody-shown = Hakuna wa kuitwa sasa, kwa hiyo ninaonyesha meza yako katika { $channel }.
called-nobody = Hakuna wa kuitwa sasa. Watu hujiandikisha kwa **Niite**. Unaweza kumwalika mtu kwenye **Chaguo**, au kuanza na kompyuta.
calls-spent = Umeita mara { $most } ndani ya siku moja, ndiyo kikomo. Bado unaweza kumwalika mtu kwenye **Chaguo**.
