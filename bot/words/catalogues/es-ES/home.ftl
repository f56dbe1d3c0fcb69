## A server's home, and finding players

home-is = 🏠 { $channel } es mi casa en este servidor. Allí sale a las **{ $time }** el mensaje del día, con el reto y el podio de ayer.
home-night = La noche de torneo también puede ir sola.
    .commands = Dale a { COMMAND("tournament") } un día y una hora, y hazlo semanal.
no-home = Aún no tengo casa en este servidor. Alguien con Gestionar servidor puede pulsar **Que esta sea nuestra casa** en los ajustes.
home-not-here = La casa debe ser un canal de texto, no un hilo ni un canal de voz. Abre los ajustes en el canal que quieras.
home-hidden = Los recordatorios salen en un canal que no puedes ver, así que no he puesto ninguno. Pide acceso a un moderador.
post-hour = El mensaje del día sale a las { $time }
post-title = ### 🃏 Reto diario n.º { $number }
post-about = Las mismas cartas para todos. ¿Quién se estrena hoy?
post-finished = Ya terminaron hoy, de mejor a peor: { $names }
post-yesterday = 🥇 Ayer, primer puesto para { $names }.
post-season = **Así va la temporada**
post-night = 📅 Próximo torneo: { $title }, { $when }, en { $channel }
reminder = 🔥 { $mentions }: tu racha necesita el reto de hoy antes de medianoche.
remind-on = Te avisaré en { $channel } a las { $time } los días en que no hayas jugado y tengas una racha que perder.
remind-off = No habrá más recordatorios en este servidor. **Recuérdamelo**, en el resultado del reto, los recupera.
call-me-on = 🔔 Estás en la lista de este servidor. Te avisaré cuando una mesa busque gente, como mucho una vez por hora. **Avísame** vuelve a quitarte.
call-me-off = 🔕 Ya no estás en la lista de este servidor. **Avísame** vuelve a apuntarte.
call-to-table = 🃏 Una mesa busca gente para jugar en { $channel }.
called = { $count ->
        [one] Estoy avisando a una persona.
       *[other] Estoy avisando a { $count } personas.
    }
called-nobody-shown = Ahora no hay a quién avisar, así que muestro tu mesa en { $channel }.
called-nobody = Ahora no hay a quién avisar. La gente se apunta con **Avísame**. Puedes invitar a alguien en **Opciones**, o empezar con máquinas.
calls-spent = Ya has hecho { $most } llamadas en un día, que es el máximo. Aún puedes invitar a alguien en **Opciones**.
