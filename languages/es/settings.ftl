settings-title = Ajustes
setting-mode = Claro u oscuro
setting-mode-system = Del sistema
setting-mode-light = Claro
setting-mode-dark = Oscuro
setting-language = Idioma
setting-language-system = Del sistema
setting-motion = Animación
setting-motion-normal = Normal
setting-motion-slow = Lenta
setting-motion-fast = Rápida
setting-motion-off = No
setting-pace = Ritmo
setting-pace-usual = Normal
setting-pace-quick = Rápido
setting-pace-note = A ritmo rápido, los robots se dan prisa y tu primera tirada en la Generala se hace sola.
setting-sound = Sonido
setting-sound-on = Sí
setting-sound-off = No
full-screen = Pantalla completa
full-screen-leave = Salir de pantalla completa
setting-vibration = Vibrar al tirar
setting-vibration-on = Sí
setting-vibration-off = No
setting-meter = Ver probabilidades
setting-meter-off = No
setting-meter-on = Sí
setting-sorted = Dados de Generala
setting-sorted-off = Como caen
setting-sorted-on = En orden
setting-size = Tamaño del texto
setting-size-note = Hasta donde quepa en la ventana.
sound-mute = Quitar el sonido
sound-unmute = Activar el sonido

keycap-ctrl = Ctrl
keycap-shift = Mayús
keycap-enter = Intro
keycap-home = Inicio
keycap-end = Fin
keys-title = Atajos de teclado
keys-in-every-game = En cada juego
keys-everywhere = En general
keys-position = Oír en el lector de pantalla cómo va la partida
keys-zoom = Texto más grande, más pequeño o normal
keys-quit = Salir
keys-rematch = Revancha, al terminar la partida
keys-review = Repaso, al terminar la partida
keys-how-to = Cómo se juega
keys-fullscreen = Pantalla completa o ventana
keys-mute = Activar o quitar el sonido
keys-theme = Volver al tema original

backup-title = Partidas guardadas
backup-save = Crear copia
backup-restore = Restaurar
backup-note = Un solo archivo con las partidas, los jugadores, los temas y los ajustes. Al restaurarlo se une a lo que hay aquí, sin perder nada.
backup-kind = Copia de seguridad de Hotseat
backup-done-title = Copia creada
backup-done = Las partidas, los jugadores, los temas y los ajustes están en «{ $file }».
backup-download-title = Mira en tus descargas
file-download = Se pidió al navegador descargar «{ $file }».
backup-failed = No se creó la copia
restore-done-title = Copia restaurada
restore-failed = No se pudo restaurar
restore-added =
    { $count ->
        [one] Se añadió 1 partida.
       *[other] Se añadieron { $count } partidas.
    }
restore-updated =
    { $count ->
        [one] Se actualizó 1 partida.
       *[other] Se actualizaron { $count } partidas.
    }
restore-unchanged =
    { $count ->
        [one] 1 partida ya estaba aquí.
       *[other] { $count } partidas ya estaban aquí.
    }
restore-left-out = Se omitió lo que no se puede leer: { $games }.
restore-parted =
    { $count ->
        [one] 1 partida siguió de forma distinta en cada dispositivo, así que el Historial tiene las dos versiones.
       *[other] { $count } partidas siguieron de forma distinta en cada dispositivo, así que el Historial tiene las dos versiones de cada una.
    } Borra la que no deba contar.
restore-renamed = { $from } ahora es { $to }.
restore-nights =
    { $count ->
        [one] Se añadió o actualizó 1 noche de juegos.
       *[other] Se añadieron o actualizaron { $count } noches de juegos.
    }
restore-themes =
    { $count ->
        [one] Se añadió 1 tema.
       *[other] Se añadieron { $count } temas.
    }
restore-settings = Los ajustes que no habías elegido aquí se tomaron de la copia.
restore-nothing = La copia no tiene partidas ni ajustes nuevos.
backup-fault-empty = El archivo está vacío.
backup-fault-too-large = El archivo supera 1 GiB.
backup-fault-not-a-backup = Esto no es una copia de seguridad de Hotseat.
backup-fault-record = Esto es una sola partida, no una copia de seguridad. Usa Importar, en el Historial.
backup-fault-damaged = La copia está dañada o incompleta.
backup-fault-newer = La copia es de una versión más reciente de Hotseat.
