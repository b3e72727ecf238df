coach-win = Victoria
coach-draw = Empate
coach-loss = Derrota
coach-to-win = { $chance } de ganar
coach-expected = { $points } esperados
coach-holds = mantiene el empate
coach-wins-in =
    { $moves ->
        [one] gana en 1 jugada
       *[other] gana en { $moves } jugadas
    }
coach-loses-in =
    { $moves ->
        [one] pierde en 1 jugada
       *[other] pierde en { $moves } jugadas
    }

coach-title = Entrenador
hint-ask = Pista
hint-title = ¿Quieres una pista?
hint-review-is-free = El repaso tras la partida no cuenta como ayuda.
hint-yes = Ver la pista
hint-best = Mejor jugada
hint-lost-anyway = Pierde igual, pero resiste más
hint-most-points = Más puntos
hint-next = Segunda mejor
hint-avoid =
    { $count ->
        [one] Evita
       *[other] Evita { $count } jugadas, por ejemplo
    }
hint-if-stopping = Si paras ahora
hint-if-final-dice = Si no tiras más
hint-for-the-win = Para ganar
hint-less = −{ $cost }
hint-estimated = { $worth } (aprox.)
coach-estimates = Con tantos jugadores, las cifras son aproximadas.
hint-as-good = igual de buena
hint-chances = pero cerca de { $more } de ganar, frente a { $less }
meter-waiting = Calculando probabilidades…

review-title = Repaso
review-of = Repaso: { $game }
review-chart-chance = Probabilidad teórica
review-chart-outcome = Resultado teórico
review-chart-points = Total esperado
review-chart-estimate = Probabilidad estimada
review-split = Suerte y habilidad
review-split-chance = Cómo cambió la probabilidad de ganar de principio a fin: por los dados de todos y por las decisiones.
review-split-outcome = Aquí no hay dados. Ganar vale 1, empatar 0 y perder −1.
review-split-points = El inicio es el promedio jugando sin errores. El resto lo pusieron los dados y las decisiones.
review-start = Inicio
review-luck = Suerte
review-on-paper = A mano
review-lost = Juego propio
review-gained = Juego ajeno
review-result = Final
review-so-far = Ahora
review-conceded = { $name } regaló { $cost } por no seguir jugando.
review-decisions = Decisiones
review-summary = Resumen
review-costliest = Lo que más costó
review-costliest-how = Toca para reintentar.
review-with-computer = Jugadas del robot
review-accuracy = { $share } de aciertos
review-learn = Aprender de mis errores
review-turning-point = Momento clave: en la jugada { $number }, { $name } pasa de { $before } a { $after }.
review-in-order = Todos, en orden
review-worst-of = { $name }: lo peor primero
review-risked = { $grade }: la probabilidad estimada de ganar baja del { $before } al { $after }
review-errors-only = Solo errores
review-answers = Ver jugadas mejores
review-no-decisions = Nadie ha tenido que decidir nada.
review-no-errors = Ni un solo error.
review-gave-away = { $grade }, regala { $cost }
review-turned = { $grade }: { $before } → { $after }
review-for-the-win = Juega a ganar: cerca de { $more } frente a { $less }, a cambio de { $cost } puntos
review-barely-for-the-win = Juega a ganar, a cambio de { $cost } puntos
review-better = Mejor: { $move }
review-next = Se jugó: { $move }. { $verdict }.
review-try = Reintentar
review-try-move = Reintentar: jugada { $number }
grade-best = Mejor jugada
grade-inaccuracy = Imprecisión
grade-mistake = Error
grade-blunder = Error grave

attempt-title = Busca una jugada mejor en el tablero
attempt-played = { $name } jugó: { $move }.
attempt-found = ¡Esa es!
attempt-not-yet = Todavía no. Prueba otra.
attempt-closer = ¡Casi! Hay otra aún mejor.
attempt-next = Seguir
attempt-progress = { $number } de { $total }
attempt-all-done = ¡Esa era la última!
attempt-answer = La mejor jugada
attempt-show = Solución
attempt-done = Listo
attempt-keys-help = Ver la solución y luego el porqué

quoted = «{ $text }»
why-ask = ¿Por qué?
why-of-move = ¿Por qué? Jugada { $number }
why-keys-hint = Por qué la jugada de la pista es la mejor
why-waiting = Calculando…
why-better = Mejor
why-worse = Peor
why-lost = Si tu rival no se equivoca, pierdes hagas lo que hagas.
why-most-points = Los { $lost } puntos de la valoración se cuentan desde { $best }, que es la que más suma. { $better } gana más veces.
why-even = Aquí da igual: todas las jugadas valen lo mismo.
why-all-win =
    Aquí todo gana: { $better } en { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    } y { $worse } en { $other }.

review-split-for-the-win = Los puntos bien sacrificados para ganar también cuentan como juego propio.
review-written = Los puntos anotados a mano no tienen dados que valorar: no son suerte ni habilidad.
review-no-dice = Solo se valoran los turnos en los que se indicaron los dados.
