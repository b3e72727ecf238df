night-title = Spieleabend
night-blurb = Mehrere Spiele, Tabelle und Treppchen.

night-games = Spiele
night-game-number = Spiel { $number }
night-add = Noch ein Spiel
night-remove = Spiel { $number } entfernen
night-scoring = In jedem Spiel gibt es einen Punkt für jeden, den du hinter dir lässt, bei Gleichstand einen halben.
night-knock-out-note = { $game } wird paarweise im K.-o.-System gespielt.
night-start = Abend starten

night-standings = Tabelle
night-ending-keys = Drück N für die Tabelle oder V für den Rückblick.
night-moved-up = Aufgestiegen von Platz { $before }
night-moved-down = Abgestiegen von Platz { $before }
night-next = Es folgt: { $game }
night-in-play = Es läuft: { $game }
night-under-way = Diese Partie läuft schon.
night-play = { $game } spielen
night-continue = { $game } fortsetzen
night-starts = { $name } fängt an.
night-pair = { $first } trifft auf { $second }.
night-after-draw = { $first } und { $second } haben remis gespielt. Sie treten noch einmal nach Turnierregeln an, dort gibt es kein Remis.
night-first-stage = Vorrunde
night-semi-finals = Halbfinale
night-final = Finale
night-bye = Freilos
night-undecided = offen
night-won = Gewonnen
night-not-counted = zählt nicht
night-end = Abend beenden
night-end-title = Den Abend jetzt beenden?
night-end-text = Die bisherigen Punkte entscheiden. Für offene Partien und K.-o.-Runden gibt es keine.
night-points = { $points } { $count ->
    [one] Punkt
   *[other] Punkte
  }

night-winners =
    { $count ->
        [0] Der Abend endete vorzeitig
        [1] { $names } gewinnt den Abend!
       *[other] { $names } gewinnen den Abend!
    }
night-another = Noch ein Abend
night-kept = Abend und Partien stehen im Verlauf.
awards-title = Preise
awards-waiting = Die Jury sieht die Partien durch …
award-best-played = Bestes Spiel
award-best-played-why = Fand in { $best } von { $decisions } Fällen den besten Zug.
award-luckiest = Glückspilz
award-luckiest-points = { $game }: Die Würfel brachten ein Plus von { $luck }.
award-luckiest-chance = { $game }: Die Würfel meinten es gut. Ein einziger Wurf hob die Siegchance von { $before } auf { $after }.
award-comeback = Größte Aufholjagd
award-comeback-why = { $game }: gewonnen, trotz nur { $chance } Siegchance.
