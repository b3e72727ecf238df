level-person = Persona
level-computer = Máquina
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
robot-easy = Pip
robot-medium = Bolt
robot-hard = Titan
robot-expert = Zenith
hand-over-title = Dejar que siga la máquina
hand-over-text = La máquina puede jugar por quien tenga que irse y devolverle luego el asiento. Contará como partida con ayuda.
hand-over-seat = Quién juega por { $name }
hand-over-newcomer = ¿Quién ocupa el asiento?
hand-over-yes = Seguir jugando
faces-title =
    { $count ->
        [1] ¿Qué salió en el dado?
       *[other] ¿Qué salió en los dados?
    }
faces-title-computer =
    { $count ->
        [one] Tira 1 dado por { $name }
       *[other] Tira { $count } dados por { $name }
    }
faces-which = { $name } aparta { $kept }. Tira el resto: { $thrown }.
faces-so-far =
    { $count ->
        [1] Elige la cara.
       *[other] Elige cada cara. Llevas { $given } de { $count }.
    }
faces-entered =
    Llevas: { $faces }. { $left ->
        [one] Falta 1.
       *[other] Faltan { $left }.
    }
faces-keys = También sirven las teclas del 1 al 6.
faces-correct = Borrar el último
faces-owed = La máquina espera a que alguien tire sus dados.
faces-enter = Indicar dados

turn-of = Turno de { $name }
table-help = La W dice cómo va la partida, y el signo de interrogación muestra las teclas.
position-score = { $name }: { $score }.
table-menu = Tu jugada
table-more = Menú
table-undo = Deshacer
table-redo = Rehacer
table-tap-to-skip = Saltar espera
pace-offer = Acelerar
pace-is-quick = Ahora el ritmo es rápido. Puedes cambiarlo en Ajustes.
undone = Se deshizo: { $move }
erase-title = ¿Borrar los turnos deshechos?
erase-text = Si sigues desde aquí, se borran los turnos posteriores de { $names }.
erase-correct = Para arreglar una anotación sin perderlos, recupéralos y corrígela.
erase-yes = Borrarlos
erase-no = Recuperarlos
picture-kind = Imagen
picture-saved = Imagen guardada.
undo-roll-title = ¿Deshacer la tirada?
help-marks = { $name } habrá jugado con ayuda: esta partida no le dará récords ni medallas.
undo-roll-again = Al tirar de nuevo saldrá lo mismo.
undo-roll-yes = Deshacer
concede-ask = Rendirse
concede-or-draw = Rendirse o acordar un empate
concede-title = ¿Terminar la partida ya?
concede-text = El resultado cuenta como cualquier otro. Con Deshacer vuelves a la partida.
concede-resign = { $names } se rinde
concede-draw = { $names } acuerdan un empate
concede-play-on = Seguir jugando
log-title = Jugadas
log-empty = Aún no ha jugado nadie.
ending-winners =
    { $count ->
        [0] Empate
        [1] ¡Gana { $names }!
       *[other] ¡Ganan { $names }!
    }
ending-shared = ¡Victoria compartida!
ending-alone = ¡Terminaste, { $name }!
ending-tally = Ganadas
ending-places = Puestos
ending-place = Puesto { $place }: { $name }, { $score }.
ending-family-best = ¡Récord familiar de { $name }: { $score }! Estaba en { $before }.
ending-personal-best = ¡Récord personal de { $name }: { $score }! Estaba en { $before }.
ending-more-bests = Y récord personal de { $names }.
ending-keys = Pulsa N para volver a jugar o V para el repaso.
ending-return-key = Con R se juega la vuelta.
ending-return-match = Jugar la vuelta
ending-same-deal = mismo mapa, otro lado
ending-new-deal = otro mapa
ending-rematch =
    { $players ->
        [1] Otra vez
       *[other] Revancha
    }

result-title = Resultado
result-winner = Ganó
result-points =
    { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
result-medal = ¡Medalla para { $name } por su primera victoria ante { $robot }!
result-next-robot = Te espera { $robot }
result-best-moment = Mejor momento
result-chance-rose = La probabilidad de ganar subió del { $before } al { $after }.
result-expected-rose = El total esperado subió de { $before } a { $after }.
result-accuracy = { $share } de aciertos en la partida.
