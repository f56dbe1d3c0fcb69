## The demo

demo-welcome =
    ## 🃏 Welcome to Chinchón
    This is the real bot, on an offline Discord. Tap **Play solo** for a game against three computers.
    For a table of people, tap **Open a table**, call others with **Find players**, and switch members under **Viewing as**. Type `/` for every command.
demo-computer = Computer { $name }
