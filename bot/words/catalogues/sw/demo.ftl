## The demo

demo-welcome =
    ## 🃏 Karibu kwenye Chinchón
    Hii ni boti halisi, kwenye Discord isiyo mtandaoni. Gusa **Cheza peke yako** ili kucheza dhidi ya kompyuta tatu.
    Kwa meza ya watu, gusa **Fungua meza**, waite wengine kwa **Tafuta watu** na ubadilishe mwanachama kwenye **Viewing as**. Andika `/` kuona amri zote.
demo-computer = Kompyuta { $name }
