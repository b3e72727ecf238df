arena-title = Arena
arena-blurb = Corre por la mejor arma y lucha: clásico o torneo.
arena-rules-classic = Clásico
arena-about-classic = Pura estrategia, sin dados.
arena-rules-tournament = Torneo
arena-about-tournament = Corre al centro y arriesga un mandoble.
arena-rules-skills = Torneo con poderes
arena-plain-shield = Escudo simple
arena-plain-shield-hint = El escudo frena la mitad del próximo ataque.
arena-riposte = Contragolpe
arena-riposte-hint = Si te dan en el escudo, tu próximo ataque vale doble.
arena-battle-options = Combate
arena-skills = Poderes
arena-skills-hint = Cada arma hace algo que las demás no pueden.
arena-no-skills = Armas simples
arena-no-skills-hint = Las armas solo se distinguen por su daño.
arena-fair = Mapa justo
arena-fair-classic = Nadie puede forzar la victoria.
arena-fair-tournament = Los dos tienen buenas opciones.
arena-any-deal = Mapa al azar
arena-any-deal-hint = Un caballero puede empezar muy por delante.
arena-expert-note = El robot experto no se equivoca: en un mapa justo solo se le puede empatar.
arena-unfair = No se encontró un mapa justo: un caballero puede ir muy por delante.
arena-size = Casillas por lado
arena-blocked = Muros
arena-blocked-usual = Lo normal
arena-weapons = Armas en el mapa
arena-draw-after = Rondas hasta el empate
arena-draw-after-hint = Vacío: sin límite.
arena-trumpet-after = Rondas hasta el clarín
arena-never = Nunca

arena-lessons-both = Lo básico
arena-handicap = Más vida, hasta { $max }
arena-glance-classic = Avanza hasta 3 casillas en línea y consigue un arma mejor. Ponte junto a tu rival para luchar: golpeas primero.
arena-glance-tournament = Avanza hasta 3 casillas en línea: busca una buena arma y el centro. Al sonar el clarín, golpea primero quien esté más cerca del centro.
arena-glance-skills = Avanza hasta 3 casillas en línea: busca un arma y el centro. Cada arma tiene un poder: tócala para verlo.
arena-lesson-walk = En tu turno, avanza 1, 2 o 3 casillas en línea recta. Los muros cortan el paso.
arena-lesson-swap = Si pisas un arma, aunque sea de paso, la cambias por la tuya. El número es su daño.
arena-lesson-contact = Ponte junto a tu rival para empezar el combate y golpear primero. Cada caballero tiene 100 de vida, y pierde quien llega a 0.
arena-lesson-shield = Ataca y haz el daño de tu arma, o defiéndete: el escudo frena la mitad del próximo ataque.
arena-lesson-riposte = Si activas el contragolpe y te dan en el escudo, tu próximo ataque vale doble.
arena-lesson-draw = Si las rondas se acaban antes de que los caballeros se encuentren, hay empate.
arena-lesson-trumpet = Al acabarse las rondas, el clarín llama al combate. Golpea primero quien esté más cerca del centro y, a igual distancia, quien empezó. En una casilla con «!» te pueden atacar antes.
arena-lesson-swing = El ataque siempre acierta. Para el mandoble se tira un dado: con 4, 5 o 6 hace el doble, aunque haya escudo, y con 1, 2 o 3 falla.
arena-lesson-fourfold = Si te defiendes, el escudo frena medio ataque y tu próximo golpe vale doble: un mandoble hará el cuádruple, o nada.
arena-lesson-duel = Daga contra daga es un duelo: cada golpe vale el triple.
arena-lesson-charge = La lanza siempre golpea primero. Tras Defensa hace el cuádruple, no el doble. Vence al hacha.
arena-lesson-parry = El escudo de la espada también frena medio mandoble. Vence a la lanza.
arena-lesson-sweep = El mandoble del hacha también acierta con un 3. Vence al martillo.
arena-lesson-smash = Ningún escudo frena al martillo. Vence a la espada.

arena-weapon-dagger = Daga
arena-weapon-spear = Lanza
arena-weapon-sword = Espada
arena-weapon-axe = Hacha
arena-weapon-hammer = Martillo
arena-word-dagger = la daga
arena-word-spear = la lanza
arena-word-sword = la espada
arena-word-axe = el hacha
arena-word-hammer = el martillo
arena-skill-duel = ×3 contra otra daga
arena-call-duel = ¡Duelo!
arena-skill-charge = Primer golpe, ×4 tras Defensa
arena-call-charge = ¡Carga!
arena-skill-parry = Su escudo frena mandobles
arena-call-parry = ¡Parada!
arena-skill-sweep = Acierta también con un 3
arena-call-sweep = ¡Barrido!
arena-skill-smash = Atraviesa escudos
arena-call-smash = ¡Mazazo!

arena-map = Mapa
arena-wall = muro
arena-life = Vida
arena-damage = { $damage } de daño
arena-blows =
    { $blows ->
        [one] Gana en 1 golpe
       *[other] Gana en { $blows } golpes
    }
arena-attacks =
    { $blows ->
        [one] Gana en 1 ataque
       *[other] Gana en { $blows } ataques
    }
arena-rounds =
    { $rounds ->
        [0] No quedan rondas
        [one] Última ronda
       *[other] Quedan { $rounds } rondas
    }
arena-trumpet-in =
    { $rounds ->
        [0] No quedan rondas
        [one] Última ronda antes del clarín
       *[other] Clarín en { $rounds } rondas
    }
arena-first = Golpeará:
arena-middle = el centro
arena-steps =
    { $steps ->
        [0] En el centro
        [one] A 1 paso del centro
       *[other] A { $steps } pasos del centro
    }
arena-no-limit = Sin límite de rondas
arena-other-reach = Alcance del rival
arena-reach-hidden = El alcance del rival está oculto.
arena-in-other-reach = al alcance del rival
arena-tap-again = Toca otra vez para ir.
arena-prompt-classic = Elige una casilla marcada.
arena-prompt-tournament = Busca una buena arma y acércate al centro.
arena-prompt-last = ¡Tu última jugada! Acércate al centro.
arena-out-of-reach = Ahí no llegas. Elige una casilla marcada.
arena-route = Llevarás { $weapon } ({ $damage }).
arena-route-battle = ¡Al combate con { $weapon } ({ $damage })!
arena-route-exposed = Con { $weapon } ({ $damage }), ¡te pueden atacar!
arena-route-weaker = ¡Ojo! Solo tendrás { $weapon } ({ $damage }).
arena-weapon-with-skill = { $weapon } ({ $damage }): { $skill }.
arena-route-first = Si entonces sonara el clarín, { $name } golpearía primero.
arena-route-trumpet = Luego suena el clarín y { $name } golpea primero.
arena-attack = Ataque
arena-attack-odds = { $damage } de daño seguro
arena-swing = Mandoble
arena-swing-odds = { $damage } de daño con { $faces } ({ $odds })
arena-about-roll = Mandoble de { $name }: { $odds }.
arena-defend = Defensa
arena-defend-halves = frena medio golpe
arena-defend-riposte = frena medio golpe, el tuyo ×2
arena-defend-doubles =
    { $guard ->
        [nothing] {""}
        [everything] frena medio golpe,{" "}
       *[attacks] frena medio ataque,{" "}
    }luego golpeas ×{ $factor }
arena-play-out = Ver el final
arena-doubled = Golpe ×{ $factor }
arena-shield-up = Con escudo
arena-riposte-ready = Contragolpe ×2
arena-outcome = Combate ganado con { $life } de vida.
arena-outcome-draw = Las rondas se acabaron sin que hubiera combate.

arena-event-walked = { $name } va a { $cell }.
arena-event-swapped = Cambia { $dropped } por { $taken } ({ $damage }).
arena-event-met = ¡{ $name } empieza el combate!
arena-event-charged = ¡Pero { $name } tiene la lanza y golpea primero!
arena-event-attacked =
    { $how ->
        [riposte] { $name } da un contragolpe: { $damage } de daño.
        [doubled] { $name } da un golpe doble: { $damage } de daño.
       *[plain] { $name } ataca: { $damage } de daño.
    }
arena-event-hurt = { $target } queda con { $life } de vida.
arena-event-shielded = El escudo frena la mitad y { $target } queda con { $life } de vida.
arena-event-defended = { $name } alza el escudo.
arena-event-riposte-ready = El próximo ataque de { $name } vale doble.
arena-event-wound-up = { $name } alza el escudo, y su próximo golpe será { $factor ->
        [4] cuádruple
       *[2] doble
    }.
arena-event-trumpet = ¡Suena el clarín y los caballeros marchan al centro! { $name } estaba más cerca y golpea primero.
arena-event-trumpet-tie = ¡Suena el clarín y los caballeros marchan al centro! Estaban igual de cerca, así que golpea primero { $name }, que empezó la partida.
arena-event-miss = { $name } da un mandoble y saca un { $face }: ¡falla!
arena-event-hit = { $name } da un mandoble y saca un { $face }: ¡{ $damage } de daño!
arena-event-fourfold = { $name } da un mandoble y saca un { $face }: ¡golpe cuádruple, { $damage } de daño!
arena-event-resigned = { $name } se rinde.
arena-event-played-out = El combate sigue hasta el final.
arena-event-draw-agreed = Los caballeros acuerdan un empate.

arena-shout-trumpet = ¡A luchar!
arena-shout-miss = ¡Falló!
arena-shout-fourfold = ¡Cuádruple!
arena-news-trumpet = ¡{ $name } estaba más cerca y golpea primero!
arena-news-tie = ¡Igual de cerca! { $name } empezó y golpea primero.
arena-news-charged = ¡{ $name } tiene la lanza y golpea primero!
arena-news-attacked = { $name } ataca: { $damage } de daño.
arena-news-shielded = { $name } da en el escudo: { $damage } de daño.
arena-news-defended = { $name } se defiende y prepara un golpe { $factor ->
        [4] cuádruple
       *[2] doble
    }…
arena-news-miss = ¡{ $name } falla el mandoble!
arena-news-hit = ¡Mandoble de { $name }: { $damage } de daño!
arena-news-fourfold = ¡Golpe cuádruple de { $name }: { $damage } de daño!

arena-refusal-distance = Se avanza de 1 a { $max } casillas.
arena-refusal-off-the-map = Esa jugada se sale del mapa.
arena-refusal-blocked = Hay un muro en { $cell }.
arena-refusal-past-the-battle = Hay que detenerse en { $cell }, donde empieza el combate.
arena-refusal-no-battle-yet = El combate aún no ha empezado.
arena-refusal-in-battle = El combate ya empezó.
arena-refusal-shield-up = El escudo ya está en alto.
arena-refusal-in-tournament-battle = El combate ya empezó.
arena-refusal-no-swing = Solo hay mandobles en el torneo.
arena-refusal-no-draws = En el torneo no hay empates.
arena-refusal-not-decided = El dado aún puede decidir este combate.

arena-keys-swing = Mandoble, en el torneo
arena-keys-play-out = Ver el final de un combate ya decidido
arena-keys-return-match = Partida de vuelta, al terminar
arena-keys-cursor = Señalar una casilla
arena-keys-move = Ir allí
arena-left = { $cells } a la izquierda
arena-right = { $cells } a la derecha
arena-up = { $cells } arriba
arena-down = { $cells } abajo
arena-underfoot = a tus pies
arena-position-held = con { $weapon } ({ $damage })
arena-position-life = { $life } de vida
arena-position-walls = Muros cercanos: { $cells }.
arena-position-middle = El centro está en { $cells }: { $way }.
arena-position-first = Si el clarín sonara ahora, { $name } golpearía primero.
arena-position-reach = A tu alcance: { $cells }.

arena-plan-walk = Ir a { $to }
arena-plan-attack = Ataque
arena-plan-defend = Defensa
arena-plan-swing = Mandoble
arena-plan-concede = Terminar la partida

arena-why-line =
    Tras { $side ->
        [better] { $better }
       *[worse] { $worse }
    }, luchas con { $own } contra { $other } y { $first ->
        [you] tú golpeas
       *[they] tu rival golpea
    } primero{ $moral ->
        [punished] , así que pierdes
        [wins] , así que ganas
        [own-weapon] : te conviene más llevar { $wanted }
        [other-weapon] : te conviene más que tu rival lleve { $wanted }
        [first-blow] : ese primer golpe es lo que más cuenta
       *[none] {""}
    }.
arena-why-no-battle =
    Tras { $side ->
        [better] { $better }
       *[worse] { $worse }
    }, nadie puede forzar la victoria.
arena-why-alike = { $worse } acaba igual.
arena-why-finishes = El ataque nunca falla, y con { $damage } de daño termina el combate.
arena-why-ahead = Con ataques simples, tú necesitas { $own } para ganar y tu rival, { $other }. Te toca a ti, así que con { $damage } de daño seguro sigues por delante.
arena-why-sure-blow = El ataque nunca falla. Deja a tu rival con solo { $leaves } de vida, y así tus próximos golpes rinden más.
arena-why-knockout = Si el mandoble acierta, hace { $damage } de daño y ganas en el acto. Ninguna otra jugada lo consigue.
arena-why-past-the-shield = Su escudo frena medio ataque, pero no un mandoble, que hace { $damage } de daño si acierta.
arena-why-behind = Con ataques simples, tú necesitas { $own } para ganar y tu rival, solo { $other }: hay que arriesgar. El mandoble hace { $damage } de daño si acierta.
arena-why-big-blow = Si el mandoble acierta, hace { $damage } de daño y deja a tu rival con solo { $leaves } de vida: vale la pena arriesgar.
arena-why-survives = Su próximo ataque haría { $unshielded } de daño y te vencería. Con el escudo solo recibes { $reply }.
arena-why-shield = El escudo baja su próximo ataque de { $unshielded } a { $reply }, y después el tuyo hará { $damage }.
arena-why-riposte = El escudo baja su próximo ataque de { $unshielded } a { $reply }, y tu contragolpe hará { $damage }.
arena-why-waits = Conviene esperar tras el escudo: su ataque solo hace { $reply } de daño, y después el tuyo hará { $damage }.
arena-why-winds-up = Ningún escudo frena su martillo, pero vale la pena recibir { $reply } de daño: después tu ataque hará { $damage }.
arena-why-you = Tú
arena-why-they = Rival
arena-why-first-blow = Primer golpe
arena-why-hits = Acierta
arena-why-their-life = Vida del rival
arena-why-next-attack = Tu próximo ataque
arena-why-reply = Ataque del rival

arena-spot-walking-into-danger = Ponerse en peligro
arena-spot-missing-wins = Dejar ir la victoria
arena-spot-losing-the-weapons = Perder la carrera por las armas
arena-spot-losing-the-first-blow = Regalar el primer golpe
arena-spot-swinging-too-much = Demasiados mandobles
arena-spot-swinging-too-little = Muy pocos mandobles
arena-spot-misusing-the-shield = Usar mal el escudo
arena-puzzle-blurb = Gana en 3 jugadas.

arena-edit-palette = Qué poner en el mapa
arena-edit-wall = Muro
arena-edit-erase = Borrar
arena-edit-width = Columnas
arena-edit-height = Filas
arena-edit-rounds = Rondas restantes
arena-edit-weapon = Arma
arena-edit-shield = Con escudo
arena-edit-riposte = Próximo golpe doble
arena-edit-deal = Otro mapa
arena-edit-clear = Vaciar
arena-edit-save = Guardar como archivo
arena-edit-saved = Mapa guardado.
arena-map-kind = Mapa de Hotseat
arena-refusal-size = Un mapa tiene de { $min } a { $max } casillas por lado.
arena-refusal-outside = { $cell } queda fuera del mapa. Mueve al caballero que está ahí.
arena-refusal-in-a-wall = { $cell } es un muro: ahí no puede haber nada.
arena-refusal-same-cell = Los dos caballeros están en { $cell }.
arena-refusal-cut-off = Los muros separan { $cell } del resto del mapa.
arena-refusal-twice = { $weapon }: esta arma es única, y está en una mano o en el suelo.
arena-refusal-daggers = Cada caballero empezó con una daga, así que hay 2 o 3, en mano o en el suelo. Aquí hay { $count }.
arena-refusal-life = La vida del jugador { $seat } debe estar entre 1 y { $max }.
arena-refusal-before-the-battle = Hasta que se encuentran, los caballeros tienen toda su vida y no alzan el escudo.
arena-refusal-no-ripostes = Con estas reglas no hay golpes dobles.
arena-refusal-rounds = Pueden quedar de 0 a { $max } rondas.
arena-refusal-not-an-opening = Un archivo de mapa guarda el inicio de una partida: los caballeros están separados y no pisan ningún arma.
