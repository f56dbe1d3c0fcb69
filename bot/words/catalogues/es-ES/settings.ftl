## Settings and privacy

settings-title = ## El chinchón de este servidor
settings-about = Cada cambio se guarda al momento y vale para las partidas que se abran después.
settings-tables = **Tiempo por turno y máquinas por defecto**
settings-language = **Idioma de los mensajes públicos**
settings-channels = **Dónde se puede jugar** (también en sus hilos)
settings-home = **Casa**, para el mensaje del día y los campeones
settings-boards = **Personas fuera de la clasificación**
settings-zone = **Zona horaria:** { $zone }, donde ahora son las **{ $time }**.
form-zone = País, ciudad o GMT; vacío, la de siempre
unknown-zone = No conozco esa zona horaria, así que no ha cambiado nada. ¿En qué país está? Pulsa **Zona horaria** y escríbelo.
off-boards = { $mention } queda fuera de la clasificación de este servidor. Vuelve a elegir a esa persona para devolverla con su historial.
back-on-boards = { $mention } vuelve a la clasificación.
never-on-boards = { $mention } no ha jugado aquí, así que no está en la clasificación.
setting-threads = { $on ->
        [1] Cada mesa tiene su hilo
       *[0] Una mesa tiene hilo si el canal está ocupado
    }
setting-moderated_tournaments = { $on ->
        [1] Solo los moderadores pueden abrir un torneo
       *[0] Cualquiera puede abrir un torneo
    }
settings-rules-title = ### Las reglas por defecto de este servidor
home-permission = ⚠️ No puedo publicar en { $channel } sin { $names }. Permítemelo o elige otro canal.
privacy-notice =
    ## Lo que guardo sobre ti
    - Tu ID de Discord, tu nombre de usuario y el nombre que muestras en cada servidor o conversación donde juegas.
    - Tu idioma, lo último que elegiste para una partida privada y tu paso en la lección.
    - Los servidores donde pediste avisos o recordatorios, y tu último aviso.
    - Tus partidas y torneos. Las jugadas de una partida terminada se borran a los 90 días.
    - Tus resultados, precisión, valoraciones, temporadas, títulos, partidas compartidas, retos y rachas, tus victorias en una conversación y los canales donde compartiste un reto.

    Nunca leo lo que escribe nadie. Los datos de un servidor se borran 30 días después de que yo salga de él, y las victorias de una conversación, un año después de su última partida.
exported = Esto es lo que guardo sobre ti.
no-uploads = Discord rechaza los archivos en este servidor.
    .commands = Usa { COMMAND("privacy") } en un mensaje directo conmigo.
ask-forget = **¿Borro todo lo tuyo, en todos los servidores?** Dejarás tus partidas y perderás para siempre tus resultados, tu valoración y tus rachas. No te da otro intento en el reto de hoy.
forgotten = Hecho: te he olvidado. Si vuelves a usarme, empezarás de cero.
zone-applies = Los días cambian con ella { $when }, cuando termine hoy en la zona anterior.
settings-threads = **Hilos**
settings-tournaments = **Torneos**
which-zone = Encajan varias zonas horarias. ¿Cuál marca tu hora?
zone-fixed = Un desfase fijo no tiene horario de verano. Si cambiáis la hora, escribe mejor el país.
