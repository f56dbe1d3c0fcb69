# English. Every other catalogue has these messages, each with the same { $placeholders }.
# A $card is already in words ("7 of cups"), $cards is a list ("the 7 of cups and the joker"),
# and $when reads like "in 2 minutes". Names in messages are already bold.

language-name = English
language-yours = Language: the same as my Discord
language-hosts = The host's language
decimal = { $whole }.{ $tenth }
player = Player
player-number = Player { $number }
