# Spanish for Spain: tú; robar, cerrar, mazo, descartes, trío, escalera, colocar. Model-written.
# en.ftl explains the placeholders. $cards and $any begin with "el", so "a" and "de" must not
# come right before them. Nothing gives a player a gender.

language-name = Español (España)
language-yours = Idioma: el mismo que mi Discord
language-hosts = El idioma de quien abre la mesa
decimal = { $whole },{ $tenth }
player = Alguien
player-number = Asiento { $number }
