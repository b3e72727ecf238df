entry-call = { $game } mit { $players }, { $date }
entry-assisted = Mit Hilfe
entry-foreknown = Würfel vorher festgelegt
entry-set-position = Aus aufgebauter Stellung
entry-real-dice = Echte Würfel
entry-night = Vom Spieleabend am { $date }
entry-unreadable = Die Partie { $id } ist beschädigt und lässt sich nicht lesen.
entry-levels = Auf einem Platz spielten die Stufen { $levels }
entry-not-counted = Nicht in der Statistik: { $names }
entry-continue = Fortsetzen: { $game }
entry-export = Exportieren: { $game }
entry-discard = Löschen: { $game }
discard-title = Diese Partie löschen?
discard-text = { $game }. Züge und Ergebnis sind dann für immer weg.
discard-in-night = Sie fehlt dann auch ihrem Spieleabend, und die Tabelle kann sich ändern.
discard-yes = Löschen

history-title = Verlauf
history-game = Spiel
history-player = Spieler
history-state = Offen oder beendet
history-all-games = Alle Spiele
history-all-players = Alle Spieler
history-all-states = Alle Partien
history-unfinished = Offen
history-empty = Hier landet jede Partie, die du spielst. Du kannst auch eine .hotseat-Datei importieren.
history-no-match = Keine Partie passt zu dieser Auswahl.
history-more = Mehr zeigen
history-import = Import
history-export = CSV-Export
history-exported = Die Tabelle wurde exportiert.
table-kind = Tabelle (CSV)
history-replay = Ansehen

replay-place = Zug { $move } von { $moves }
replay-slider = Zug
replay-previous = Voriger Zug
replay-next = Nächster Zug
replay-ends = Erster oder letzter Zug
replay-export = Partie exportieren
date-title = Datum ändern
date-label = Gespielt am
date-yes = Speichern
note-add = Notiz schreiben
note-change = Notiz ändern
note-label = Ein paar Worte zu dieser Partie
replay-continue = Fortsetzen

record-kind = Hotseat-Partie
exported = Die Partie wurde exportiert.
import-failed = Nichts wurde importiert
record-unreadable = Die Datei ließ sich nicht lesen ({ $detail }).
record-too-large = Die Datei ist größer als 4 MiB.
record-not-text = Das ist keine Textdatei.
record-too-deep = Für eine Partie ist die Datei zu tief verschachtelt.
record-not-a-record = Das ist keine Hotseat-Partie ({ $detail }).
record-newer-version = Die Datei hat das Format { $version } und braucht ein neueres Hotseat.

saving-failing = Das Speichern klappt gerade nicht. Spiel ruhig weiter, Hotseat holt es nach, sobald es geht.
notice-saving-again = Das Speichern klappt wieder, alles ist nachgeholt.
notice-title-set-aside = Die gespeicherten Partien sind beschädigt
notice-set-aside = Hotseat hat eine neue Datei angelegt. Die beschädigte liegt unverändert unter { $path }
notice-title-newer-database = Diese Partien brauchen ein neueres Hotseat
notice-newer-database = Sie liegen unverändert unter { $path }. Du kannst spielen, aber gespeichert wird erst wieder, wenn du Hotseat aktualisierst.
replaced-title = Die Datei mit den Partien wurde verschoben oder ersetzt
replaced-text = Hotseat nutzt jetzt die neue Datei. Was von der alten übrig war, liegt unter { $path }
notice-title-forked = Diese Partie ging woanders weiter
notice-forked = Ein anderes Fenster oder eine Konsole war schneller. Nichts wurde überschrieben: Deine Partie geht im Verlauf als eigene weiter.

stats-title = Statistik
stats-results = Ergebnisse
stats-empty = Spiel eine Partie, dann sammeln sich hier die Ergebnisse.
stats-unreadable =
    { $count ->
        [one] 1 Partie ist beschädigt und fehlt hier. Sie steht im Verlauf.
       *[other] { $count } Partien sind beschädigt und fehlen hier. Sie stehen im Verlauf.
    }
stats-wins = Siege
stats-wins-note = Siege in beendeten Partien. Allein gespielte zählen getrennt.
stats-won =
    { $played ->
        [0] –
       *[other] { $wins } von { $played }
    }
stats-player = Spieler
stats-players = Spieler
stats-pairs = Direktvergleich
stats-draws = Remis
stats-games = Partien
stats-marked = Ohne Rekord
stats-mean = Schnitt
stats-best = Rekord
stats-alone = { $alone } allein
stats-period = Zeitraum
stats-period-all = Gesamt
stats-period-month = Dieser Monat
stats-period-today = Heute
stats-high-scores = Bestenliste
stats-date = Datum
stats-score = Punkte
stats-against = Gegen den Computer
stats-against-note = Siege : Niederlagen, dahinter die Remis, in allen Spielen. In größerer Runde zählt jeder Platz vor dem Computer als Sieg.
stats-marked-note = Keinen Rekord gibt es mit Tipp, zurückgenommenem Wurf, Vorgabe oder Würfeln, die man vorher kennen konnte, wie in der Tagespartie. Im Schnitt zählen Vorgaben nicht mit.

rename-title = { $name } umbenennen
rename-label = Neuer Name
rename-yes = Umbenennen
merge-title = Zwei Spieler vereinen?
merge-text = { $to } hat schon gespielt. Die Ergebnisse von { $from } kommen dazu und lassen sich nicht wieder trennen.
merge-together =
    { $games ->
        [one] Ausgenommen ist 1 Partie, in der beide mitspielten:
       *[other] Ausgenommen sind { $games } Partien, in denen beide mitspielten:
    } Dort zählt nur das Ergebnis von { $to }.
merge-yes = Vereinen

fair-title = Sind die Würfel fair?
fair-verdict-too-few = Noch zu wenige Würfe.
fair-verdict-fair = Sie sehen fair aus.
fair-verdict-unusual = Etwas ungleich, aber das kommt auch bei fairen Würfeln vor.
fair-verdict-suspicious = Erstaunlich ungleich.
fair-rolls =
    { $rolls ->
        [one] Hotseat hat 1 Würfel für dich geworfen.
       *[other] Hotseat hat { $rolls } Würfel für dich geworfen.
    }
fair-too-few = Spiel noch etwas und schau dann wieder rein.
fair-range = Bei reinem Zufall fällt jede Zahl meist { $low }- bis { $high }-mal.
fair-chance =
    { $percent ->
        [0] So ungleich fallen faire Würfel in weniger als 1 von 100 Versuchen.
       *[other] Mindestens so ungleich fallen faire Würfel in { $percent } von 100 Versuchen.
    }
fair-face = Zahl
fair-rolled = Anzahl
fair-expected = Erwartet
fair-share = Anteil
fair-note = Es zählt nur, was Hotseat selbst gewürfelt hat: keine echten Würfel und keine vorher festgelegten Startwerte oder Zahlen.

name-ask = Wie heißt du?
name-why = Für deine Partien, Spielstärke und Medaillen.
person-unknown = Unter diesem Namen hat hier niemand gespielt.
person-played =
    { $played ->
        [one] 1 Partie
       *[other] { $played } Partien
    }, { $wins } gewonnen
person-grading = Partien werden durchgesehen … noch { $games }.
person-unrated = Nach ein, zwei Partien siehst du deine Spielstärke. Besiege einen Roboter und hol dir seine Medaille.
person-unrated-arena = Nach ein, zwei Turnieren siehst du deine Spielstärke. Besiege einen Roboter und hol dir seine Medaille.
person-margin =
    ±{ $margin }, nach den Zügen { $games ->
        [one] aus 1 Partie
       *[other] der letzten { $games } Partien
    }.
person-course = Stärke
person-scale = Die Spielstärke hängt von deinen Zügen ab, nie von den Würfeln. Die Roboter haben: { $robots }.
person-rivals = Rivalen
person-draws = { $draws } remis
