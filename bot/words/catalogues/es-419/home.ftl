## A server's home, and finding players

home-is = 🏠 { $channel } es mi casa en este servidor. Ahí sale a las **{ $time }** el mensaje del día, con el desafío y el podio de ayer.
home-night = La noche de torneo también puede ir sola.
    .commands = Dale a { COMMAND("tournament") } un día y una hora, y hacelo semanal.
no-home = Todavía no tengo casa en este servidor. Alguien con Administrar servidor puede tocar **Que esta sea nuestra casa** en los ajustes.
home-not-here = La casa tiene que ser un canal de texto, no un hilo ni un canal de voz. Abrí los ajustes en el canal que quieras.
home-hidden = Los recordatorios salen en un canal que no podés ver, así que no puse ninguno. Pedile acceso a un moderador.
post-hour = El mensaje del día sale a las { $time }
post-title = ### 🃏 Desafío diario n.º { $number }
post-about = Las mismas cartas para todos. ¿Quién arranca hoy?
post-finished = Ya terminaron hoy, de mejor a peor: { $names }
post-yesterday = 🥇 Ayer, primer puesto para { $names }.
post-season = **Así va la temporada**
post-night = 📅 Próximo torneo: { $title }, { $when }, en { $channel }
reminder = 🔥 { $mentions }: tu racha necesita el desafío de hoy antes de medianoche.
remind-on = Te aviso en { $channel } a las { $time } los días en que no hayas jugado y tengas una racha que perder.
remind-off = No va a haber más recordatorios en este servidor. **Recordámelo**, en el resultado del desafío, los recupera.
call-me-on = 🔔 Estás en la lista de este servidor. Te aviso cuando una mesa busque gente, como mucho una vez por hora. **Avisame** te vuelve a sacar.
call-me-off = 🔕 Ya no estás en la lista de este servidor. **Avisame** te vuelve a anotar.
call-to-table = 🃏 Una mesa busca gente para jugar en { $channel }.
called = { $count ->
        [one] Estoy avisando a una persona.
       *[other] Estoy avisando a { $count } personas.
    }
called-nobody-shown = Ahora no hay a quién avisar, así que muestro tu mesa en { $channel }.
called-nobody = Ahora no hay a quién avisar. La gente se anota con **Avisame**. Podés invitar a alguien en **Opciones**, o empezar con compus.
calls-spent = Ya hiciste { $most } llamados en un día, que es el máximo. Igual podés invitar a alguien en **Opciones**.
