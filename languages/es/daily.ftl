daily-title = Juego del día
daily-of = Juego del día, { $date }
daily-about = Una partida con la planilla Yahtzee y los mismos dados para todos. Solo cuenta el primer intento del día, sin pistas y sin deshacer.
daily-blurb = Los mismos dados
daily-advice = Juego del día: a todos les salen estos dados.
daily-together = Juego del día: elegir jugadores
daily-so-far = Hoy jugaron
daily-again = Para { $names } es un segundo intento, solo de práctica.
daily-another = Otra partida
daily-at-home = En casa también jugaron
daily-unfinished = Sin terminar
daily-for-practice = De práctica
daily-streak =
    { $days ->
        [one] Racha de 1 día
       *[other] { $days } días seguidos
    }
daily-expert = Experto, mismos dados · { $share } de aciertos
daily-share-title = Hotseat, juego del { $date }
daily-copy = Copiar para enviar
daily-copied = Copiado
daily-copy-by-hand = Selecciona esto y cópialo
daily-undo-title = ¿Deshacer la jugada?
daily-help-spoils = El intento de { $name } en el juego del día pasará a ser de práctica: no contará y cortará su racha.
