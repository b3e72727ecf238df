app-name = Hotseat
close = Cerrar
cancel = Cancelar
section-open = Desplegado
section-closed = Plegado
go-home = Inicio
go-back = Atrás
labelled = { $label }: { $text }
default-name = Jugador { $seat }
how-to-title = Cómo se juega: { $game }
glance-close = Entendido

home-tagline = Tres juegos, una mesa. ¡Toma asiento!
home-play = Jugar
home-new-game = Otra partida
home-with-handicap = con ventaja
home-with-real-dice = dados reales
home-seats = { $fewest_players }–{ $most_players } jugadores
home-seats-exactly =
    { $most_players ->
        [one] 1 jugador
       *[other] { $most_players } jugadores
    }
home-set-up = Jugadores y opciones: { $game }
home-back-to-game = Volver a la partida
home-continue = Continuar partida
home-more-unfinished = Otras partidas a medias
today-title = Hoy
today-keep-it-up =
    Llega a { $days ->
        [one] 1 día
       *[other] { $days } días seguidos
    }
today-puzzle-open = Busca la mejor jugada
today-puzzle-missed = Mañana hay otro
today-due = { $due } por resolver
scorepad-title = Anotador
scorepad-blurb = Dados reales, sin hacer cuentas.

about-title = Sobre Hotseat
about-version = Versión { $version }
about-licence = Software libre de los autores de Hotseat, con licencia MIT. El texto en español lo escribió un modelo de lenguaje.
about-offline = No se conecta a ninguna red.
about-web = Tus partidas se quedan en este navegador y no se envía nada. Si borras los datos del sitio, se pierden: crea una copia de vez en cuando.
about-trademark = Yahtzee es una marca de Hasbro, y Kniffel, de Schmidt Spiele. Hotseat no tiene relación con ninguna de las dos empresas.
about-bundled = Licencias de los componentes

setup-players = ¿Quién juega?
setup-options = Reglas
setup-dice = Dados
setup-dice-app = En pantalla
setup-dice-app-hint = Hotseat tira por todos.
setup-dice-real-hint = Tú tiras y Hotseat lleva la cuenta.
setup-more = Orden, ventajas y más
setup-range = De { $min } a { $max }.
setup-start = ¡A jugar!

quit-title = Hay jugadas sin guardar
quit-text = Si sales ahora, se perderán. Puedes exportar cada partida a otro disco e importarla después.
quit-moves =
    { $moves ->
        [0] Falta guardar el último cambio
        [one] 1 jugada sin guardar
       *[other] { $moves } jugadas sin guardar
    }
quit-export = Exportar
quit-exported = Exportada con todas sus jugadas
quit-anyway = Salir sin guardar
quit-stay = Quedarme

error-title = Algo salió mal
error-stale = La partida ya avanzó.
error-no-such-game = Esa partida no está aquí. Se borró o se jugó en otro dispositivo.
error-nothing-to-resume = No hay ninguna partida a medias.
error-storage-full = No queda espacio.
error-storage-locked = Otro programa tiene bloqueado el archivo.
error-storage-forbidden = Hotseat no tiene permiso para usar ese archivo o esa carpeta.
error-storage-missing = No se encuentra el archivo o su carpeta.
error-storage-damaged = Las partidas guardadas están dañadas.
error-storage-newer = Las partidas guardadas necesitan un Hotseat más reciente.
error-storage-other = No se pudieron leer o guardar los datos.
error-not-downloaded = Esta parte de Hotseat aún no se ha descargado. Revisa la conexión y vuelve a intentarlo.
error-wrong-arithmetic = Este navegador hace mal las cuentas del entrenador, así que no habrá pistas, repasos ni retos hasta que lo actualices. Puedes seguir jugando: tus partidas están a salvo.
error-already-in-night = { $name } ya juega esta noche y no puede ocupar dos asientos.
error-date-needs-real-dice = Solo se puede poner fecha a una partida con dados reales.
error-date-out-of-range = Elige un día entre 1900 y hoy.
error-long-note = Una nota admite hasta { $max } caracteres.
error-not-a-card-file = Eso no es una planilla. Una planilla es un archivo de texto de hasta { $max } KiB.
error-too-many-cards = Caben { $max } planillas propias. Borra una primero.
error-internal = Hotseat falló, y no es culpa tuya: { $detail }
error-would-overwrite = Ya hay un archivo con ese nombre y no es una copia de Hotseat. Sigue intacto. Elige otro nombre.
error-would-lose-backup = Ya hay una copia con ese nombre y sus partidas se perderían. Sigue intacta. Elige otro nombre.
error-own-database = Esa es la base de datos que Hotseat está usando. Elige otro archivo.
error-too-long-to-export = Esta partida es demasiado larga para exportarla. Sí cabe en una copia de seguridad.
error-name-taken = Ya hay alguien que se llama { $name }.
error-unknown-game = No hay ningún juego llamado «{ $game }».
error-malformed = Hotseat no pudo leer eso: { $detail }
error-out-of-range = Escribe un número entero de { $min } a { $max }.
error-other-rules = La opción «{ $option }» no es de las reglas elegidas.
error-seat-count = Este juego admite de { $min } a { $max } jugadores.
error-empty-name = Escribe un nombre.
error-long-name = Un nombre admite hasta { $max } caracteres.
error-unprintable-name = Un nombre no puede llevar caracteres de control.
error-repeated-name = El jugador { $first } ya tiene este nombre.
error-handicap = La ventaja es un número entero de 0 a { $max }.
error-no-such-night = Esa noche de juegos no está aquí. Se borró o se jugó en otro dispositivo.
error-night-over = La noche ya terminó.
error-night-players = Una noche de juegos admite de { $min } a { $max } jugadores.
error-night-length = Una noche tiene de 1 a { $max } juegos.
error-night-game = Este grupo no puede jugar el juego { $number } de la noche. { $cause }
error-refused = Esa jugada va contra las reglas.
error-needs-a-person = En una partida sin límite de rondas tiene que jugar una persona.
error-computers-turn = Le toca a la máquina.
error-computer-plays-on = La máquina juega hasta el final: ni se rinde ni acuerda empates.
error-game-over = La partida ya terminó.
error-future-day = Ese día aún no ha llegado.
error-no-choice = Aquí solo hay una jugada.
error-needs-real-dice = Los puntos solo se anotan y se corrigen a mano en partidas con dados reales.
error-nothing-to-undo = No hay nada que deshacer.
error-nothing-to-redo = No hay nada que rehacer.
error-face-count = El número de dados debe ser { $needed }, no { $given }.
error-no-such-face = Un dado va del 1 al 6: no puede salir «{ $text }».
error-wrong-dice = Estos no son los dados que salieron en la partida.
error-bad-move = Jugada { $number }: { $cause }
