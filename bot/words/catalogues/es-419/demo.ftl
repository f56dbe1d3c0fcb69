## The demo

demo-welcome =
    ## 🃏 Te damos la bienvenida al chinchón
    Este es el bot de verdad, en un Discord sin conexión. Tocá **Partida privada** para jugar contra tres compus.
    Para una mesa de personas, tocá **Abrir mesa**, llamá a otros con **Buscar gente** y cambiá de miembro en **Viewing as**. Escribí `/` para ver todos los comandos.
demo-computer = Compu { $name }
