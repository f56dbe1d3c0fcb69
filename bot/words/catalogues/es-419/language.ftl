# Spanish for Latin America, in the Río de la Plata's words: vos; levantar, cortar, mazo, pozo,
# pierna, escalera, acomodar. Model-written. en.ftl explains the placeholders. $cards and $any
# begin with "el", so "a" and "de" must not come right before them. Nothing gives a player a gender.

language-name = Español (Latinoamérica)
language-yours = Idioma: el mismo de mi Discord
language-hosts = El idioma de quien abre la mesa
decimal = { $whole },{ $tenth }
player = Alguien
player-number = Lugar { $number }
