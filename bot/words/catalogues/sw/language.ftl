# Swahili: bunda (stock), rundo (pile), kundi (meld), seti, mfuatano (run), kata (cut), pachika
# (lay off). Model-written. en.ftl explains the placeholders. Discord has no Swahili, so commands
# and permissions keep their English names.

language-name = Kiswahili
language-yours = Lugha: ileile ya Discord yangu
language-hosts = Lugha ya mwenyeji wa meza
decimal = { $whole }.{ $tenth }
player = Mchezaji
player-number = Mchezaji { $number }
