night-title = Noche de juegos
night-blurb = Varios juegos, posiciones y podio.

night-games = Juegos
night-game-number = Juego { $number }
night-add = Añadir un juego
night-remove = Quitar el juego { $number }
night-scoring = En cada juego ganas un punto por cada rival que dejas atrás, y medio por cada empate.
night-knock-out-note = { $game } se juega por eliminatorias, uno contra uno.
night-start = Empezar la noche

night-standings = Posiciones
night-ending-keys = Pulsa N para ver las posiciones o V para el repaso.
night-moved-up = Sube del puesto { $before }
night-moved-down = Baja del puesto { $before }
night-next = Sigue: { $game }
night-in-play = En juego: { $game }
night-under-way = Esta partida ya empezó.
night-play = Jugar: { $game }
night-continue = Continuar: { $game }
night-starts = Empieza { $name }.
night-pair = { $first } contra { $second }.
night-after-draw = { $first } empató con { $second }. Vuelven a jugar con las reglas del torneo, donde no hay empates.
night-first-stage = Primera ronda
night-semi-finals = Semifinales
night-final = Final
night-bye = pase libre
night-undecided = pendiente
night-won = Ganó
night-not-counted = no cuenta
night-end = Terminar la noche
night-end-title = ¿Terminar la noche ya?
night-end-text = Deciden los puntos logrados hasta ahora. Una partida o una eliminatoria sin terminar no da puntos.
night-points = { $points } { $count ->
    [one] punto
   *[other] puntos
  }

night-winners =
    { $count ->
        [0] La noche terminó antes de tiempo
        [1] ¡{ $names } gana la noche!
       *[other] ¡{ $names } ganan la noche!
    }
night-another = Otra noche
night-kept = Esta noche y sus partidas quedan en el Historial.
awards-title = Premios
awards-waiting = Revisando las partidas para dar los premios…
award-best-played = Más aciertos
award-best-played-why =
    Hizo la mejor jugada { $best ->
        [one] 1 vez
       *[other] { $best } veces
    } de { $decisions }.
award-luckiest = Más suerte
award-luckiest-points = En { $game }, los dados sumaron { $luck } a su total.
award-luckiest-chance = Los dados le sonrieron en { $game }. Una sola tirada subió su probabilidad de ganar del { $before } al { $after }.
award-comeback = Mayor remontada
award-comeback-why = Ganó en { $game } tras tener solo un { $chance } de probabilidad.
