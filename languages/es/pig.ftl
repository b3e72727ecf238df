pig-title = Cerdito
pig-blurb = Tira mientras te atrevas, pero un 1 se lo lleva todo.
pig-target = Puntos para ganar
pig-format = A { $target }
pig-handicap = Puntos iniciales, hasta { $max }
pig-glance = Tira para sumar puntos y plántate para asegurarlos. Con un 1 pierdes los del turno. Gana quien llegue antes a { $target }.
pig-head-start = Puntos iniciales del segundo asiento
pig-head-start-hint = 4 puntos igualan una partida a 100 entre dos. Van con el asiento: para ayudar a alguien, dale ventaja.

pig-lesson-1 = Tira el dado. Si sacas de 2 a 6, lo sumas a tu turno y puedes volver a tirar.
pig-lesson-2 = Si sacas un 1, pierdes los puntos del turno y le toca al siguiente.
pig-lesson-3 = Plántate para poner a salvo los puntos del turno y pasar el dado.
pig-lesson-4 = Llega a la meta, que suele ser 100, y ganas en el acto, sin tener que plantarte.

pig-roll = Tirar el dado
pig-hold = Plantarse
pig-hold-gives = y quedar en { $score }
pig-turn-total = Este turno
pig-position = { $points } en este turno.
pig-sketch = { $own } a { $other }
pig-die = Salió un { $face }
pig-die-unrolled = Aún no se ha tirado el dado
pig-opening = Gana quien llegue a { $target }.
pig-needs =
    { $points ->
        [one] falta 1
       *[other] faltan { $points }
    }
pig-at-risk = +{ $points } en juego
pig-lost = pierde { $points }
pig-winner = ¡Ganó!
pig-track = { $score } de { $target } a salvo y { $risk } en juego
pig-outcome = Resultado final: { $high } a { $low }.
pig-outcome-lead = Gana por { $lead } de diferencia.

pig-event-rolled = { $name } saca un { $face }: lleva { $turn_total } en el turno.
pig-event-rolled-one =
    { $lost ->
        [0] { $name } saca un 1 y pasa el turno.
        [one] { $name } saca un 1 y pierde 1 punto.
       *[other] { $name } saca un 1 y pierde { $lost } puntos.
    }
pig-event-held = { $name } se planta con { $points } y ya tiene { $score }.
pig-event-reached = ¡{ $name } llega a { $score }!

pig-refusal-nothing-to-hold = No puedes plantarte antes de la primera tirada.

pig-plan-roll = Tirar
pig-plan-hold = Plantarse
pig-enter-face = Tira tu dado. ¿Qué salió?
pig-keys-face = Indicar la cara de un dado real

pig-write = Anotar turno
pig-write-detail = su total, o si salió 1
pig-write-title = { $name }: este turno
pig-bust = Salió 1
pig-keys-write = Anotar un turno entero, con dado real
pig-event-corrected = Corregido: { $name } tiene { $score }, no { $before }.
pig-refusal-cannot-total = Este turno solo puede perderse con un 1 o sumar { $scores }.
pig-refusal-too-high = Tal como va la partida, ese total no puede pasar de { $max }.

pig-why-odds = De cada seis tiradas, una te quita tus { $at_risk } y las otras cinco te dan { $to_gain } en total.
pig-why-gain = Vale la pena arriesgar: yendo { $score } a { $rival }, tira hasta sumar { $total } en el turno.
pig-why-gain-to-the-end = Vale la pena arriesgar: yendo { $score } a { $rival }, tira hasta llegar a { $target }.
pig-why-risk =
    No vale la pena arriesgar: yendo { $score } a { $rival }, { $when ->
        [now] plántate ya
       *[from] plántate en cuanto sumes { $total } en el turno
    }.
pig-why-finish = Pero yendo { $score } a { $rival }, lo mejor es tirar ahora hasta llegar a { $target }.
pig-why-chase = Pero yendo { $score } a { $rival } tienes que remontar: tira hasta sumar { $total } en el turno.
pig-why-stretch = Pero alargar este turno puede ahorrarte otro entero: yendo { $score } a { $rival }, tira hasta sumar { $total } en el turno.
pig-why-lead =
    Pero ganando { $score } a { $rival } tienes que cuidar la diferencia: { $when ->
        [now] plántate ya
       *[from] plántate en cuanto sumes { $total } en el turno
    }.
pig-why-share =
    Pero este turno ya te dio bastante: yendo { $score } a { $rival }, { $when ->
        [now] plántate ya
       *[from] plántate en cuanto sumes { $total } en el turno
    }.
pig-why-at-risk = { $at_risk } en juego
pig-why-to-gain = { $to_gain } entre las cinco
pig-why-policy = Qué hacer yendo { $score } a { $rival }, según lo que lleves
pig-why-now = Ahora { $at_risk }

pig-spot-holding-early = Plantarse muy pronto
pig-spot-not-pushing = No arriesgar cuando el marcador lo pide
pig-spot-rolling-too-long = Tirar de más
pig-puzzle-blurb = ¿Tirar o plantarse? Mira el marcador.

pig-edit-score = Puntos: { $name }
pig-refusal-score = Los puntos del jugador { $seat } deben estar entre 0 y { $max }.
pig-refusal-turn-total = El total del turno debe ser un número entero de 0 a { $max }, sin llegar a ganar.
pig-refusal-total-of-one = Un turno no puede sumar 1, porque con un 1 se acaba el turno.
