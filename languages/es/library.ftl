entry-call = { $game } con { $players }, { $date }
entry-assisted = Con ayuda
entry-foreknown = Dados fijados de antemano
entry-set-position = Desde una posición creada
entry-real-dice = Dados reales
entry-night = De la noche de juegos del { $date }
entry-unreadable = La partida { $id } está dañada y no se puede leer.
entry-levels = Un asiento cambió de dificultad: { $levels }
entry-not-counted = Fuera de las estadísticas: { $names }
entry-continue = Continuar: { $game }
entry-export = Exportar: { $game }
entry-discard = Borrar: { $game }
discard-title = ¿Borrar esta partida?
discard-text = { $game }. Sus jugadas y su resultado se perderán para siempre.
discard-in-night = También se quitará de su noche de juegos, y las posiciones pueden cambiar.
discard-yes = Borrar

history-title = Historial
history-game = Juego
history-player = Jugador
history-state = Terminadas o no
history-all-games = Los 3 juegos
history-all-players = Todos
history-all-states = Terminadas o no
history-unfinished = Sin terminar
history-empty = Aquí verás tus partidas. Puedes importar archivos .hotseat.
history-no-match = No hay partidas con estos filtros.
history-more = Ver más
history-import = Importar
history-export = Exportar tabla
history-exported = Tabla exportada.
table-kind = Tabla para hoja de cálculo (CSV)
history-replay = Repetición

replay-place = Jugada { $move } de { $moves }
replay-slider = Jugada
replay-previous = Jugada anterior
replay-next = Jugada siguiente
replay-ends = La primera o la última jugada
replay-export = Exportar esta partida
date-title = Cambiar la fecha
date-label = La partida se jugó el
date-yes = Guardar
note-add = Añadir una nota
note-change = Cambiar la nota
note-label = Unas palabras sobre esta partida
replay-continue = Continuar

record-kind = Partida de Hotseat
exported = Partida exportada.
import-failed = No se importó nada
record-unreadable = No se pudo leer el archivo ({ $detail }).
record-too-large = El archivo supera los 4 MiB.
record-not-text = El archivo no es de texto.
record-too-deep = El archivo tiene demasiados niveles anidados para ser una partida.
record-not-a-record = Esto no es una partida de Hotseat ({ $detail }).
record-newer-version = El archivo usa el formato { $version }, que necesita un Hotseat más reciente.

saving-failing = No se puede guardar. Sigue jugando: Hotseat lo guardará todo en cuanto pueda.
notice-saving-again = Ya se puede guardar otra vez, y todo está al día.
notice-title-set-aside = Las partidas guardadas están dañadas
notice-set-aside = Hotseat empezó un archivo nuevo. El dañado se conserva, sin cambios, en { $path }
notice-title-newer-database = Estas partidas necesitan un Hotseat más reciente
notice-newer-database = Siguen intactas en { $path }. Puedes jugar, pero no se guardará nada hasta que actualices Hotseat.
replaced-title = El archivo de partidas se movió o se reemplazó
replaced-text = Hotseat usa ahora el archivo nuevo. Lo que quedaba del anterior se conserva en { $path }
notice-title-forked = Esta partida siguió en otro lugar
notice-forked = Otra ventana o consola la cambió antes. No se perdió nada: la tuya sigue como una partida aparte en el Historial.

stats-title = Estadísticas
stats-results = Resultados
stats-empty = Juega una partida y aquí verás los resultados.
stats-unreadable =
    { $count ->
        [one] 1 partida está dañada y no se cuenta aquí. Aparece en el Historial.
       *[other] { $count } partidas están dañadas y no se cuentan aquí. Aparecen en el Historial.
    }
stats-wins = Ganadas
stats-wins-note = Ganadas sobre el total de terminadas. Las partidas en solitario van aparte.
stats-won =
    { $played ->
        [0] –
       *[other] { $wins } de { $played }
    }
stats-player = Jugador
stats-players = Jugadores
stats-pairs = Cara a cara
stats-draws = Empates
stats-games = Partidas
stats-marked = Sin récord
stats-mean = Promedio
stats-best = Récord
stats-alone = { $alone } en solitario
stats-period = Período
stats-period-all = Siempre
stats-period-month = Este mes
stats-period-today = Hoy
stats-high-scores = Mejores marcas
stats-date = Fecha
stats-score = Puntos
stats-against = Contra la máquina
stats-against-note = Victorias : derrotas y, si los hay, empates, en todos los juegos. Con más jugadores, quedar por delante de la máquina es ganarle.
stats-marked-note = Una partida no vale como récord si hubo pistas, tiradas deshechas, ventaja o dados que podían saberse de antemano, como en el juego del día. Los promedios no incluyen la ventaja.

rename-title = Renombrar a { $name }
rename-label = Nuevo nombre
rename-yes = Renombrar
merge-title = ¿Unir dos jugadores?
merge-text = { $to } ya ha jugado. Los resultados de { $from } se sumarán a los suyos y no se podrán volver a separar.
merge-together =
    { $games ->
        [one] La excepción es 1 partida en la que coincidieron:
       *[other] La excepción son { $games } partidas en las que coincidieron:
    } ahí solo contará el resultado de { $to }.
merge-yes = Unir

fair-title = ¿Son justos los dados?
fair-verdict-too-few = Aún es pronto para saberlo.
fair-verdict-fair = Parecen justos.
fair-verdict-unusual = Algo desiguales, como pasa a veces con dados justos.
fair-verdict-suspicious = Más desiguales de lo normal.
fair-rolls =
    { $rolls ->
        [one] Hotseat ha tirado 1 dado.
       *[other] Hotseat ha tirado { $rolls } dados.
    }
fair-too-few = Juega un poco más y vuelve a mirar.
fair-range = Por puro azar, cada cara suele salir entre { $low } y { $high } veces.
fair-chance =
    { $percent ->
        [0] Unos dados justos salen así de desiguales menos de 1 de cada 100 veces.
       *[other] Unos dados justos salen así de desiguales, o más, { $percent } de cada 100 veces.
    }
fair-face = Cara
fair-rolled = Salió
fair-expected = Esperado
fair-share = Porcentaje
fair-note = Solo cuentan los dados que tiró Hotseat por su cuenta: ni los reales, ni las semillas o caras fijadas de antemano.

name-ask = ¿Cómo te llamas?
name-why = Así se guardan tus partidas, nivel y medallas.
person-unknown = Aquí no ha jugado nadie con ese nombre.
person-played =
    { $played ->
        [one] 1 partida
       *[other] { $played } partidas
    }, { $wins ->
        [one] 1 ganada
       *[other] { $wins } ganadas
    }
person-grading =
    Revisando las partidas… { $games ->
        [one] Falta 1.
       *[other] Faltan { $games }.
    }
person-unrated = Con una o dos partidas sabrás tu nivel. Vence a un robot y gana su medalla.
person-unrated-arena = Con uno o dos torneos sabrás tu nivel. Vence a un robot y gana su medalla.
person-margin =
    Con un margen de { $margin }, según las decisiones de { $games ->
        [one] 1 partida
       *[other] las últimas { $games } partidas
    }.
person-course = Nivel
person-scale = El nivel depende de tus decisiones, nunca de los dados. El de los robots: { $robots }.
person-rivals = Rivales
person-draws = empataste { $draws }
