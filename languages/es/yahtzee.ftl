yahtzee-title = Generala
yahtzee-blurb = Cinco dados, tres tiradas y una planilla que llenar.

yahtzee-rules-official = Yahtzee
yahtzee-rules-free-joker = Comodín libre
yahtzee-rules-no-joker = Sin comodín
yahtzee-rules-yatzy = Yatzy
yahtzee-rules-three = Tres casillas
yahtzee-rules-three-in-order = Tres en orden
yahtzee-rules-kniffel = Kniffel
yahtzee-rules-yacht = Yacht
yahtzee-rules-generala = Generala
yahtzee-rules-maxi-yatzy = Maxi Yatzy
yahtzee-rules-kids = Infantil
yahtzee-about-official = 13 casillas, con comodines y 100 por cada Yahtzee extra.
yahtzee-about-free-joker = Un Yahtzee extra puede ir en cualquier casilla libre.
yahtzee-about-no-joker = Un Yahtzee extra es una tirada más.
yahtzee-about-yatzy = El nórdico: 15 casillas, con pares y sin comodines.
yahtzee-about-three = Una partida rápida de unos, doses y treses.
yahtzee-about-three-in-order = Unos, doses y treses, en ese orden.
yahtzee-about-kniffel = El alemán: un Kniffel extra da 50 o hace de comodín.
yahtzee-about-yacht = La más antigua: 12 casillas, sin bonos.
yahtzee-about-generala = La de Latinoamérica: 10 casillas y 5 puntos más por juego servido.
yahtzee-about-maxi-yatzy = Seis dados y 20 casillas. Las tiradas que sobran se guardan.
yahtzee-about-kids = Seis casillas con dibujos, sin leer.
yahtzee-fact-boxes =
    { $count ->
        [one] 1 casilla
       *[other] { $count } casillas
    }
yahtzee-fact-dice =
    { $count ->
        [one] 1 dado
       *[other] { $count } dados
    }
yahtzee-fact-rolls =
    { $count ->
        [one] 1 tirada
       *[other] { $count } tiradas
    }
yahtzee-fact-bonus = bono de { $points } al sumar { $needs }

yahtzee-lesson-1 = Tira hasta tres veces por turno. Entre tiradas, aparta los dados que te sirvan.
yahtzee-lesson-2 = Luego anota en una casilla libre: verás cuánto da cada una. Si los dados no sirven, táchala.
yahtzee-lesson-3 = Suma 63 en las seis casillas de arriba y ganas un bono. La cuota es de tres dados por número, y ▲ o ▼ indica cómo vas. Con la planilla llena, gana el total más alto.
yahtzee-lesson-4 = Cinco iguales son un Yahtzee. Anota 50 por el primero, y cada Yahtzee extra da 100 y hace de comodín: primero en su casilla de arriba y, si no, en cualquiera de abajo.
yahtzee-lesson-rolls =
    { $rolls ->
        [1] Tira { $dice } dados, una vez por turno.
       *[other] Tira { $dice } dados hasta { $rolls } veces por turno. Entre tiradas, aparta los que te sirvan.
    }
yahtzee-lesson-saved = Las tiradas que no uses te quedan para otros turnos.
yahtzee-lesson-in-order = Luego anota en la siguiente casilla, de arriba abajo. Si los dados no sirven, la tachas con un 0.
yahtzee-lesson-end = Con la planilla llena, gana el total más alto.
yahtzee-lesson-generala = Aquí la Generala servida vale 50 y no gana la partida, y no hay Generala doble.
yahtzee-lesson-bonus = Suma { $needs } en las casillas de números y ganas { $points } más.
yahtzee-lesson-par = La cuota es de { $dice } por número, y ▲ o ▼ indica cómo vas.
yahtzee-lesson-extra = Si ya tienes puntos en { $box }, ganas { $points } más cada vez que saques todos los dados iguales.
yahtzee-lesson-extra-own = Si ya tienes puntos en { $box }, sacar todos los dados iguales da { $points } más en la casilla de su número.
yahtzee-lesson-boxes = { $card }: las casillas
yahtzee-joker-none = Sin comodín
yahtzee-joker-none-hint = Valen como cualquier otra tirada.
yahtzee-joker-free = Comodín libre
yahtzee-joker-free-hint = Pueden ir en cualquier casilla y, si la de su número está ocupada, sirven para todas las de abajo.
yahtzee-joker-forced = Comodín forzoso
yahtzee-joker-forced-hint = Deben ir en la casilla de su número. Si está ocupada, sirven para cualquiera de abajo.

yahtzee-box-ones = Unos
yahtzee-box-twos = Doses
yahtzee-box-threes = Treses
yahtzee-box-fours = Cuatros
yahtzee-box-fives = Cincos
yahtzee-box-sixes = Seises
yahtzee-box-one-pair = Par
yahtzee-box-two-pairs = Doble par
yahtzee-box-three-of-a-kind = Trío
yahtzee-box-four-of-a-kind = Póker
yahtzee-box-full-house = Full
yahtzee-box-small-straight = Escalera menor
yahtzee-box-large-straight = Escalera mayor
yahtzee-box-yahtzee = Yahtzee
yahtzee-box-yatzy = Yatzy
yahtzee-box-chance = Azar
yahtzee-box-three-pairs = Triple par
yahtzee-box-five-of-a-kind = Cinco iguales
yahtzee-box-straight = Escalera
yahtzee-box-little-straight = Escalera menor
yahtzee-box-big-straight = Escalera mayor
yahtzee-box-full-straight = Escalera total
yahtzee-box-villa = Villa
yahtzee-box-tower = Torre
yahtzee-box-choice = Elección
yahtzee-box-kniffel = Kniffel
yahtzee-box-yacht = Yacht
yahtzee-box-generala = Generala
yahtzee-box-maxi-yatzy = Maxi Yatzy
yahtzee-sum-upper-bonus = Bono
yahtzee-sum-yahtzee-bonus = Bono Yahtzee
yahtzee-sum-extra-bonus = Bono { $box }
yahtzee-sum-saved = Tiradas extra
yahtzee-sum-total = Total
yahtzee-sum-handicap = Ventaja
yahtzee-handicap = Puntos extra, hasta { $max }
yahtzee-sort = Ordenar los dados
yahtzee-unsort = Dejar los dados como caen
yahtzee-glance =
    { $rolls ->
        [1] Tira una vez
        [2] Tira hasta dos veces y aparta los dados que te sirvan
        [3] Tira hasta tres veces y aparta los dados que te sirvan
       *[other] Tira hasta { $rolls } veces y aparta los dados que te sirvan
    }. Luego anota en una casilla. Al final gana el total más alto.

yahtzee-hint-upper = suma de los { $face }
yahtzee-fit-alike = { $groups } iguales
yahtzee-fit-run = { $length } seguidos
yahtzee-fit-any = todo vale
yahtzee-scores-all = suma total
yahtzee-scores-matching = su suma
yahtzee-rule-or-all-alike = También valen todos iguales.
yahtzee-rule-first-roll = Servido, en la primera tirada, vale { $points } más.
yahtzee-example = Por ejemplo, { $faces } vale { $points }
yahtzee-upper-hint = { $points } por llegar a { $needs }
yahtzee-extra-hint = { $points } por cada extra

yahtzee-whose-card = Qué planilla mostrar
yahtzee-card = Planilla
yahtzee-open = libre
yahtzee-offer =
    { $bonus ->
        [0] Anotar { $points } en { $box }
       *[other] Anotar { $points } en { $box }, con un bono de { $bonus }
    }
yahtzee-dice = Dados
yahtzee-die =
    { $face ->
        [0] Dado { $number }, sin tirar
       *[other] Apartar el dado { $number }, un { $face }
    }
yahtzee-kept = Apartados
yahtzee-roll = Tirar
yahtzee-rolls-left =
    { $rolls ->
        [0] no quedan tiradas
        [one] queda 1 tirada
       *[other] quedan { $rolls } tiradas
    }
yahtzee-advice-roll = Tira para empezar tu turno.
yahtzee-advice-keep = Aparta dados o anota.
yahtzee-advice-score = Elige dónde anotar.
yahtzee-forbidden-joker-upper = Regla del comodín: este Yahtzee va en { $box }.
yahtzee-forbidden-joker-lower = Regla del comodín: este Yahtzee va en una casilla de abajo.
yahtzee-forbidden-out-of-order = Las casillas van en orden: ahora toca { $box }.
yahtzee-outcome =
    { $players ->
        [1] La planilla suma { $points }.
       *[other] La mejor planilla suma { $points }.
    }

yahtzee-event-rolled = { $name } saca { $rolled }.
yahtzee-event-rerolled = { $name } aparta { $kept } y saca { $rolled }.
yahtzee-event-five-alike = ¡Todos iguales!
yahtzee-event-scored =
    { $points ->
        [0] { $name } tacha { $box }.
       *[other] { $name } anota { $points } en { $box }.
    }
yahtzee-event-yahtzee-bonus = ¡Bono de { $points } por el Yahtzee extra!
yahtzee-event-upper-bonus = ¡Bono de { $points } por la parte de arriba!

yahtzee-refusal-not-rolled = Aún no se han tirado los dados.
yahtzee-refusal-no-rolls-left = No quedan tiradas en este turno.
yahtzee-refusal-all-kept = Todos los dados están apartados.
yahtzee-refusal-filled = Esa casilla ya está ocupada.
yahtzee-refusal-out-of-order = Las casillas se llenan en orden.
yahtzee-refusal-joker-upper = Por la regla del comodín, este Yahtzee va en su casilla de arriba.
yahtzee-refusal-joker-lower = Por la regla del comodín, este Yahtzee va en una casilla de abajo.
yahtzee-refusal-joker-upper-first = Por la regla del comodín, un Yahtzee extra va en su casilla de arriba mientras esté libre.

yahtzee-keys-keep = Apartar o soltar un dado
yahtzee-keys-box = Elegir una casilla y anotar
yahtzee-kept-die = Dado { $number }, un { $face }: apartado.
yahtzee-freed = Dado { $number }, un { $face }: suelto.
yahtzee-position-dice = Los dados muestran { $faces }.
yahtzee-position-kept = Apartados: { $faces }.
yahtzee-position-upper = Parte de arriba: { $points } de { $needs }.
yahtzee-position-open = Casillas libres: { $boxes }.
yahtzee-offers = Casillas para anotar
yahtzee-shout = ¡{ $box }!

yahtzee-enter = Indicar dados
yahtzee-advice-final = Anota, o aparta dados e indica otra tirada.
yahtzee-plan-score =
    { $points ->
        [0] Tachar { $box }
       *[other] { $points } en { $box }
    }
yahtzee-plan-keep =
    { $count ->
        [0] Tirar todos
       *[other] Apartar { $faces }
    }

yahtzee-for-coach = para el repaso
yahtzee-advice-write = Tira tus dados y elige la casilla y los puntos.
yahtzee-write = Anotar puntos en { $box }
yahtzee-write-title = { $name }: { $box }
yahtzee-write-instead = Anotar solo los puntos
yahtzee-mark-extra = { $box } extra: +{ $bonus }
yahtzee-correct-title = Corregir { $box } de { $name }
yahtzee-correct-how = Elige una casilla ocupada, aquí o en la planilla. Los turnos posteriores no cambian.
yahtzee-none-filled = Aún no hay nada anotado.
yahtzee-which-box = Casilla
yahtzee-stay-in = Dejar en { $box }
yahtzee-move-to = Pasar a { $box }
yahtzee-event-corrected = Corregido: { $name } tiene { $points } en { $box }, no { $before }. El total es { $total }.
yahtzee-event-moved = Corregido: { $name } tiene { $points } en { $box }, no { $before } en { $from }. El total es { $total }.
yahtzee-refusal-cannot-hold = En { $score_box } solo se puede anotar { $scores }.
yahtzee-refusal-still-open = La casilla { $score_box } sigue libre: no hay nada que corregir.
yahtzee-refusal-later-entry = Eso no cuadra con una anotación posterior: { $points } en { $score_box }, en el turno { $turn }. Corrige esa primero.
yahtzee-refusal-no-extras = Con estas reglas no hay Yahtzees extra.
yahtzee-refusal-no-yahtzee-yet = Un Yahtzee solo es extra si la casilla Yahtzee ya estaba ocupada.
yahtzee-refusal-not-an-extra = En esta planilla, ningún Yahtzee extra da { $points } en { $score_box }.
yahtzee-event-emptied = Corregido: { $name } vuelve a tener libre la casilla { $box }. El total es { $total }.
yahtzee-event-extras-marked =
    { $name } tiene ahora { $count ->
        [one] 1 Yahtzee extra
       *[other] { $count } Yahtzees extra
    }. El total es { $total }.
yahtzee-event-rolls-saved =
    { $name } tiene { $rolls ->
        [one] 1 tirada extra
       *[other] { $rolls } tiradas extra
    }.
yahtzee-first-roll = servido
yahtzee-rolls-used = Tiradas usadas, de { $rolls }
yahtzee-how-many-rolls = ¿En cuántas tiradas?
yahtzee-extra-how = ¿Salió otra vez? Anota en una casilla libre y súmalo en la fila «{ $row }».
yahtzee-sum-upper = Parte de arriba

yahtzee-par-over =
    { $points } por encima de la cuota, que es de { $dice ->
        [1] un dado
        [3] tres dados
        [4] cuatro dados
       *[other] { $dice } dados
    } por número
yahtzee-par-under =
    { $points } por debajo de la cuota, que es de { $dice ->
        [1] un dado
        [3] tres dados
        [4] cuatro dados
       *[other] { $dice } dados
    } por número
yahtzee-par-on =
    Justo en la cuota, que es de { $dice ->
        [1] un dado
        [3] tres dados
        [4] cuatro dados
       *[other] { $dice } dados
    } por número
yahtzee-why-under-par =
    Con { $points } en { $box } te quedas a { $by } de la cuota ({ $dice ->
        [1] un dado
        [3] tres dados
        [4] cuatro dados
       *[other] { $dice } dados
    }), y la probabilidad del bono baja del { $high } al { $low }.
yahtzee-why-makes-par =
    Con { $points } en { $box } { $by ->
        [0] cumples
       *[other] superas en { $by }
    } la cuota ({ $dice ->
        [1] un dado
        [3] tres dados
        [4] cuatro dados
       *[other] { $dice } dados
    }), y la probabilidad del bono sube del { $low } al { $high }.
yahtzee-why-upper-bonus = La probabilidad del bono es del { $high } tras { $better }, pero del { $low } tras { $worse }.
yahtzee-why-extra-yahtzees =
    Si ya tienes { $points ->
        [0] puntos
       *[other] { $points }
    } en la casilla { $box }, cada { $box } extra da un bono: en promedio, { $more } tras { $better }, pero { $less } tras { $worse }.
yahtzee-why-spends = Gastar la casilla { $box } por { $points } es un desperdicio: tras { $better }, da { $later } en promedio.
yahtzee-why-takes = Aseguras { $points } en { $box }, mientras que tras { $worse } esa casilla solo da { $later } en promedio.
yahtzee-why-aims =
    Con { $better } acabas el turno con { $par ->
        [0] puntos
       *[other] { $par } o más
    } en { $box } el { $high } de las veces; con { $worse }, { $other ->
        [never] nunca
       *[seldom] solo el { $low }
    }.
yahtzee-why-joker =
    { $share ->
        [all] Eso es con { $dice ->
            [5] cinco
           *[6] seis
        } iguales como comodín.
       *[some] En el { $chance } de los turnos, eso es con { $dice ->
            [5] cinco
           *[6] seis
        } iguales como comodín.
    }
yahtzee-why-later = Donde más gana { $better } es en { $box }: esa casilla acaba con { $more } en promedio, frente a { $less } tras { $worse }.
yahtzee-why-saves-rolls =
    { $better } te deja { $rolls ->
        [one] 1 tirada para otros turnos, donde vale
       *[other] { $rolls } tiradas para otros turnos, donde valen
    } unos { $worth } puntos.
yahtzee-why-steady = Ganar por mucho vale igual que por poco, así que { $better } busca puntos seguros.
yahtzee-why-leading = Vas camino de ganar por cerca de { $lead }, así que no necesitas un total enorme, y { $better } depende menos de la suerte.
yahtzee-why-bold = Vas camino de perder por cerca de { $behind }: un total normal no basta, y con { $better } es más fácil lograr uno alto.
yahtzee-why-long-shot = Vas camino de perder por cerca de { $behind }, así que necesitas un golpe de suerte, y { $better } lo hace más probable.
yahtzee-why-enough = Solo cuenta el primer puesto, y { $better } te da más a menudo los puntos que hacen falta.
yahtzee-why-wins =
    En promedio suma { $side ->
        [same] lo mismo
        [less] { $points } menos
       *[more] { $points } más
    }, y gana cerca del { $high } de las partidas, frente al { $low } de { $worse }.
yahtzee-why-barely-wins =
    En promedio suma { $side ->
        [same] lo mismo
        [less] { $points } menos
       *[more] { $points } más
    }, y gana un poco más a menudo que { $worse }.
yahtzee-why-all-in-all = En total, { $better } es { $points } puntos mejor.
yahtzee-why-by-a-hair = En total, { $better } es mejor por muy poco.
yahtzee-why-in-return = { $worse } sí da { $back } más en { $box }, pero en total es { $points } puntos peor.
yahtzee-why-this-turn = El turno acaba en
yahtzee-why-as-joker = { $box }, de comodín
yahtzee-why-stops-early = Aún puedes tirar, y en total { $better } es { $points } puntos mejor.
yahtzee-why-bonus-chance = Logras el bono
yahtzee-why-by-box = Puntos esperados
yahtzee-why-by-box-estimated = Puntos estimados
yahtzee-why-rest = Todo lo demás
yahtzee-why-every-box = Cada casilla

yahtzee-spot-ignoring-the-race = Jugar a sumar y no a ganar
yahtzee-spot-wasting-chance = Malgastar el Azar
yahtzee-spot-stopping-early = Anotar cuando convenía tirar
yahtzee-spot-under-par = Anotar arriba sin llegar a la cuota
yahtzee-spot-wrong-zero = Tachar la casilla equivocada
yahtzee-spot-wrong-box = Elegir mal la casilla
yahtzee-spot-breaking-a-good-roll = Romper una buena tirada
yahtzee-spot-chasing-straights = Perseguir escaleras
yahtzee-spot-missing-straights = Dejar pasar escaleras
yahtzee-spot-wrong-dice = Apartar mal los dados
yahtzee-puzzle-blurb = La mejor jugada no es la más obvia.

yahtzee-edit-die =
    { $face ->
        [0] Poner los dados en la mesa, dado { $number }
       *[other] Girar el dado { $number }, un { $face }
    }
yahtzee-edit-stage = Tiradas restantes
yahtzee-refusal-bonus-without-yahtzee = El bono solo se gana con puntos en { $score_box }.
yahtzee-refusal-too-many-extras = Cada Yahtzee extra ocupa una casilla, así que no puede haber más de { $max }.
yahtzee-refusal-too-many-saved = A estas alturas, las tiradas extra no pueden pasar de { $max }.
yahtzee-refusal-extras-in-boxes = Yahtzees extra anotados en casillas: { $count }. Corrígelos primero.

cards-title = Planillas
cards-change = Cambiar
cards-ours = Nuestras reglas
cards-open = Abrir archivo
cards-file-kind = Planilla de Generala
cards-start-from = Crear la nuestra a partir de { $card }
cards-edit = Editar { $card }
cards-card-name = Nombre de la planilla
cards-boxes = Casillas
cards-add-box = Añadir casilla
cards-new-box = Nueva casilla { $number }
cards-move-up = Subir { $box }
cards-move-down = Bajar { $box }
cards-box = Casilla
cards-name = Nombre
cards-kind = Dados que sirven
cards-kind-face = Un número
cards-kind-alike = Iguales
cards-kind-run = Seguidos
cards-kind-faces = Estos números
cards-kind-any = Todo vale
cards-run = Números seguidos
cards-add-set = O estos
cards-remove-set = Quitar estos números
cards-or-all-alike = También valen todos iguales
cards-scores = Cuánto valen
cards-scores-fixed = Puntos fijos
cards-scores-all = Suma total
cards-scores-matching = Su suma
cards-points = Puntos
cards-plus = Puntos extra
cards-first-roll = Extra por juego servido
cards-remove-box = Quitar
cards-done = Listo
cards-turn = Turno
cards-rolls = Tiradas
cards-saved-rolls = Guardar tiradas sin usar
cards-in-order = Las casillas se llenan de arriba abajo
cards-pictures = Dibujos grandes en vez de palabras
cards-bonus = Las casillas de arriba dan un bono
cards-needs = Por llegar a
cards-extra-title = Yahtzees extra
cards-extra = El segundo Yahtzee tiene su propia regla
cards-own-box = Puntos solo en la casilla de su número
cards-solving = Calculando el promedio…
cards-best = Sin errores da { $points } en promedio.
cards-best-estimated = Sin errores da cerca de { $points } en promedio.
cards-keep = Usar planilla
cards-export = Guardar como archivo
cards-exported = Planilla guardada como archivo.
cards-delete = Borrar la planilla
cards-delete-text = Se borrará «{ $card }». Las partidas jugadas con ella no cambian.
cards-delete-yes = Borrar
cards-drop-title = ¿Descartar los cambios?
cards-drop-text = La planilla tiene cambios sin guardar.
cards-drop-yes = Descartar
cards-fault-line = Línea { $line }: { $cause }
cards-fault-unreadable = Esto no se puede leer como planilla ({ $detail }).
cards-fault-unknown-key = No existe la clave «{ $text }».
cards-fault-out-of-range = «{ $key }» debe estar entre { $min } y { $max }.
cards-fault-box-count = Una planilla tiene de 1 a { $max } casillas.
cards-fault-bad-name = La planilla y cada casilla necesitan un nombre de 1 a { $max } caracteres.
cards-fault-repeated-name = Hay dos casillas llamadas «{ $text }».
cards-fault-bad-id = «{ $text }» puede confundirse con un número o un comando. Ponle otro id a la casilla.
cards-fault-repeated-id = Hay dos casillas con el id «{ $text }».
cards-fault-two-patterns = Una casilla lleva como mucho una de estas claves: face, alike, run o faces.
cards-fault-face-with = Una casilla con la clave face no puede llevar «{ $key }».
cards-fault-repeated-face = Hay dos casillas que suman los { $face }.
cards-fault-no-scores = «{ $text }» necesita la clave scores.
cards-fault-not-faces = «{ $text }» no es una serie de caras, como 12345.
cards-fault-nothing-fits = Ninguna tirada de { $dice } dados sirve para «{ $text }».
cards-fault-bonus-out-of-reach = El bono es inalcanzable: las casillas de arriba suman { $max } como mucho.
cards-fault-extra-without-its-box = Los Yahtzees extra necesitan una casilla, y solo una, para { $dice } dados iguales. Añádela o desactívalos.
cards-fault-joker-without-its-boxes = El comodín necesita las seis casillas de arriba y que se llenen en cualquier orden. Elige «Sin comodín» para esta planilla.
