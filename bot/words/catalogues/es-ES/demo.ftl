## The demo

demo-welcome =
    ## 🃏 Te damos la bienvenida al chinchón
    Este es el bot de verdad, en un Discord sin conexión. Pulsa **Partida privada** para jugar contra tres máquinas.
    Para una mesa de personas, pulsa **Abrir mesa**, llama a otros con **Buscar gente** y cambia de miembro en **Viewing as**. Escribe `/` para ver todos los comandos.
demo-computer = Máquina { $name }
