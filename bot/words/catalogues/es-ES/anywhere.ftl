greeting = 🃏 ¡Hola! Organizo partidas de **chinchón**. Juega la primera contra máquinas, abre una mesa para tus amigos o aprende en tres minutos.
add-the-app = Añade el chinchón a tu cuenta
chat-tally = 🏅 Victorias en esta conversación: { $wins }
paused-unreachable = ⏸️ La partida está en pausa: solo puedo escribir en su conversación un rato después de cada pulsación. Sigue cuando alguien de la mesa pulse allí **Mi mano**, si no hay otra en juego.
no-slow-here = Aquí no se puede jugar a un día por turno: solo puedo escribir durante 15 minutos tras cada pulsación, así que no podría avisar a nadie. Elige un tiempo más corto.
forced-private = En este servidor solo tú ves mis mensajes, así que nadie más los vería. Un moderador puede cambiarlo permitiendo aplicaciones externas, o añadiéndome. Mientras, puedes jugar contra máquinas.
alone-here = En esta conversación no hay nadie más: hazlo donde estén tus amigos. Aquí puedes jugar `/solo` y `/reto`.
