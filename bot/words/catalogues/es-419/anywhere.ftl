greeting = 🃏 ¡Hola! Organizo partidas de **chinchón**. Jugá la primera contra compus, abrí una mesa para tus amigos o aprendé en tres minutos.
add-the-app = Agregá el chinchón a tu cuenta
chat-tally = 🏅 Victorias en esta conversación: { $wins }
paused-unreachable = ⏸️ La partida está en pausa: solo puedo escribir en su conversación un rato después de cada toque. Sigue cuando alguien de la mesa toque ahí **Mi mano**, si no hay otra en juego.
no-slow-here = Acá no se puede jugar a un día por turno: solo puedo escribir durante 15 minutos después de cada toque, así que no podría avisarle a nadie. Elegí un tiempo más corto.
forced-private = En este servidor solo vos ves mis mensajes, así que nadie más los vería. Un moderador puede cambiarlo permitiendo aplicaciones externas, o agregándome. Mientras tanto, podés jugar contra compus.
alone-here = En esta conversación no hay nadie más: hacelo donde estén tus amigos. Acá podés jugar `/solo` y `/desafío`.
