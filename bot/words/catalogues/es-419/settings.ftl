## Settings and privacy

settings-title = ## El chinchón de este servidor
settings-about = Cada cambio se guarda enseguida y vale para las partidas que se abran después.
settings-tables = **Tiempo por turno y compus predeterminados**
settings-language = **Idioma de los mensajes públicos**
settings-channels = **Dónde se puede jugar** (también en sus hilos)
settings-podium = **Canal para el podio de ayer**
setting-threads = { $on ->
        [1] Cada mesa tiene su hilo
       *[0] Una mesa tiene hilo si el canal está ocupado
    }
setting-moderated_tournaments = { $on ->
        [1] Solo los moderadores pueden abrir un torneo
       *[0] Cualquiera puede abrir un torneo
    }
settings-rules-title = ### Las reglas predeterminadas de este servidor
podium-permission = ⚠️ No puedo publicar el podio en { $channel } sin { $names }. Permitímelo o elegí otro canal.
privacy-notice =
    ## Lo que guardo sobre vos
    - Tu ID de Discord, tu nombre de usuario, el nombre que mostrás en cada servidor donde me usás y el idioma que elegís.
    - Tus partidas. Las jugadas de una partida terminada se borran a los 90 días.
    - Tus resultados, tu valoración, tus intentos y rachas del desafío diario, y los canales donde compartiste un desafío.

    Nunca leo lo que escribe nadie. Los datos de un servidor se borran 30 días después de que yo salga de él.
exported = Esto es lo que guardo sobre vos.
no-uploads = Discord rechaza los archivos en este servidor. Usá `/privacidad` en un mensaje directo conmigo.
ask-forget = **¿Borro todo lo tuyo, en todos los servidores?** Dejás tus partidas y perdés para siempre tus resultados, tu valoración y tus rachas. No te da otro intento en el desafío de hoy.
forgotten = Listo: me olvidé de vos. Si me volvés a usar, empezás de cero.
