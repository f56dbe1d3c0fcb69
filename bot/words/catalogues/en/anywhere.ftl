greeting = 🃏 Hello! I host **Chinchón**, the Spanish rummy. Play a first game against computers, open a table for your friends, or learn in three minutes.
add-the-app = Add Chinchón to your own account
chat-tally = 🏅 Wins in this chat: { $wins }
paused-unreachable = ⏸️ The game is paused, as I can write in its chat only for a while after a tap. It goes on when a player taps **My hand** there, once no other table is playing.
no-slow-here = A day a turn is not offered here: I can write in this chat only for 15 minutes after a tap, so I could not tell anybody of their turn. Choose a shorter time.
forced-private = This server keeps my messages private to you, so nobody else would see them. A moderator can change that by allowing outside apps, or by adding me. Meanwhile you can play against computers.
alone-here = Nobody else is in this chat, so do that where your friends are. Here you can play `/solo` and `/daily`.
