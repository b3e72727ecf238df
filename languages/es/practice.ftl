practice-title = Práctica
practice-blurb = Retos, tus propios errores y análisis.
practice-daily = Reto del día
practice-daily-open = El mismo para todos.
practice-daily-solved = ¡Resuelto a la primera!
practice-daily-missed = Hoy no salió. Mañana hay otro.
practice-streak =
    { $days ->
        [one] Racha de 1 día.
       *[other] { $days } días seguidos.
    }
practice-unclaimed =
    Hay una racha de { $days ->
        [one] 1 día
       *[other] { $days } días
    } que aún no es de nadie.
practice-own = Mis errores
practice-due = { $due } por resolver hoy.
practice-wait =
    Listo por hoy. Habrá más { $days ->
        [one] mañana
       *[other] en { $days } días
    }.
practice-learnt =
    { $learnt ->
        [one] 1 ya superado.
       *[other] { $learnt } ya superados.
    }
practice-none-yet = Termina una partida y tus errores aparecerán aquí.
practice-made = Retos nuevos
practice-making = Preparando un reto…
practice-spots = Puntos débiles
practice-no-spots = Por ahora, ninguno. Al terminar partidas verás aquí qué errores te salen más caros.
practice-searching =
    Revisando tus partidas… { $games ->
        [one] Falta 1.
       *[other] Faltan { $games }.
    }

spot-cost-points = Te cuesta { $cost } puntos por partida.
spot-cost-chance = Te cuesta { $cost } de probabilidad de ganar por partida.
spot-cost-outcome = Te cuesta { $cost } por partida, donde 1 es empatar en vez de ganar.
spot-errors =
    { $errors ->
        [one] 1 error.
       *[other] { $errors } errores.
    }
spot-better = Vas mejor: { $before } → { $after }
spot-worse = Vas peor: { $before } → { $after }
spot-steady = Sin cambios
spot-practise = Resolver { $due }

puzzle-find = Busca la mejor jugada
puzzle-win-in =
    Gana en { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }
puzzle-daily = Reto de hoy: solo cuenta el primer intento.
puzzle-own = De una de tus partidas.
puzzle-goes-on = Esa fue la mejor respuesta.
puzzle-made = Hay una jugada claramente mejor.
puzzle-how = Juega en el tablero.
puzzle-both-count = Cuentan las jugadas de los dos.
claim-title = ¿De quién es esto?
claim-label = Tu nombre
claim-yes = Es mío
