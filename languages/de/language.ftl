language-name = Deutsch
language-card = kniffel
language-nsis = German

outside-kind = Würfel- und Brettspiele
outside-summary = Böse Eins, Arena und Kniffel für alle an einem Bildschirm
outside-description = Drei Spiele für alle an einem Bildschirm: das Würfelspiel Böse Eins, ein Ritterduell zwischen Mauern und Waffen sowie Kniffel. Jeder Zug wird gespeichert und lässt sich zurücknehmen, ganz ohne Internet.
outside-keywords = Würfel;Würfelspiel;Eins;Arena;Kniffel;Yahtzee;Mehrspieler;
outside-play-pig = Böse Eins spielen
outside-play-arena = Arena spielen
outside-play-yahtzee = Kniffel spielen
outside-record = Hotseat-Partie
outside-needs-script = Hotseat braucht JavaScript. Schalte es für diese Seite ein.
outside-not-loaded = Hotseat ließ sich nicht laden. Beim ersten Besuch brauchst du Internet. Prüfe die Verbindung und versuch es noch einmal.
outside-too-old = Dieser Browser ist zu alt für Hotseat, oder WebAssembly ist ausgeschaltet. Nötig ist mindestens Chrome 111, Safari 16.4 oder Firefox 121.
