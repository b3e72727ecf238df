language-name = Español
language-card = generala
language-nsis = Spanish

outside-kind = Juegos de dados y de mesa
outside-summary = Cerdito, Arena y Generala para jugar en una sola pantalla
outside-description = Tres juegos para compartir una pantalla: el juego del cerdo, un duelo en un mapa con muros y armas, y la Generala. Cada jugada se guarda y se puede deshacer, y no hace falta conexión.
outside-keywords = dados;cerdo;cerdito;arena;generala;yahtzee;multijugador;
outside-play-pig = Jugar al Cerdito
outside-play-arena = Jugar en la Arena
outside-play-yahtzee = Jugar a la Generala
outside-record = Partida de Hotseat
outside-needs-script = Hotseat necesita JavaScript. Actívalo para este sitio.
outside-not-loaded = No se pudo cargar Hotseat. La primera visita necesita conexión. Revísala y vuelve a intentarlo.
outside-too-old = Este navegador es demasiado antiguo para Hotseat o tiene WebAssembly desactivado. Hace falta Chrome 111, Safari 16.4, Firefox 121 o posterior.
