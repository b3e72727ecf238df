analysis-title = Análisis
analysis-open = Analizar esta posición
analysis-board = Tablero de análisis
analysis-blurb = Crea cualquier posición y mira cuánto vale cada jugada.
analysis-moves = Cada jugada
analysis-only-move = Única jugada
analysis-edit = Cambiar
analysis-play-on = Seguir
analysis-play-on-text = Elige quién juega desde aquí. La partida se guarda, pero no entra en las estadísticas.
error-bad-address = La posición de la dirección está incompleta. ¿Copiaste el enlace entero?

edit-title = Crear una posición
edit-analyse = Analizar
edit-rules = Reglas
edit-to-move = Turno de
