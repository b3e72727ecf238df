share = Compartir
share-link =
    { $kind ->
        [position] Toda la posición va en este enlace.
        [puzzle] Todo el reto va en este enlace.
        [card] Toda la planilla va en este enlace.
       *[game] Toda la partida va en este enlace.
    } No se sube nada a internet.
share-code =
    { $kind ->
        [position] Toda la posición va en este código.
        [puzzle] Todo el reto va en este código.
        [card] Toda la planilla va en este código.
       *[game] Toda la partida va en este código.
    } Se abre en cualquier Hotseat: ve al Historial y elige Abrir enlace.
share-gives-dice = Una partida que siga desde ahí no vale como récord.
share-field = Qué enviar
share-qr = Código QR del enlace
share-copy = Copiar
share-copied = Copiado.
share-copy-by-hand = Ya está seleccionado: cópialo de ahí.
share-send = Enviar
share-set-site = Crear un enlace
site-title = Enlaces
site-label = Dirección del sitio de Hotseat al que llevan tus enlaces
site-none = Si no hay un sitio, Compartir da un código.
site-change = Elegir sitio
error-not-an-address = Esa no es la dirección de un sitio. Debe ser como https://games.example/hotseat/

link-open = Abrir enlace
link-label = Pega un enlace o un código de Hotseat
link-yes = Abrir
link-keep = Guardar
link-namesakes-title = Quién es quién
link-namesakes =
    { $count ->
        [one] Aquí ya jugó alguien con este nombre.
       *[other] Aquí ya jugaron personas con estos nombres.
    } La partida contará en sus estadísticas, salvo que sea de otra persona.
link-same = La misma persona
link-stranger = Otra persona
link-here-already = Esta partida ya estaba aquí
link-parted = Aquí siguió de otra forma, así que el Historial tiene ahora las dos.
link-further-on = Aquí va más avanzada que en el enlace, y sigue donde se quedó.
link-actions = Qué hacer con esta partida
link-try =
    { $game ->
        [arena] Probar este mapa
       *[other] Probar estos dados
    }
link-try-text = La partida empieza de cero y cada asiento tiene la misma suerte que antes. No vale como récord.
link-try-seat = En lugar de { $name }
link-not-a-link = Ahí no hay ningún enlace ni código de Hotseat.
link-broken = El enlace está cortado o modificado. Pide que te lo envíen entero.
link-too-large = El enlace contiene más de lo que cabe en una partida.
link-newer-version = El enlace es de un Hotseat más reciente. Actualiza este para abrirlo.
link-not-a-game = El enlace no contiene una partida.
