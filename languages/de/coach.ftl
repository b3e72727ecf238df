coach-win = Sieg
coach-draw = Remis
coach-loss = Niederlage
coach-to-win = { $chance } Siegchance
coach-expected = { $points } erwartet
coach-holds = hält das Remis
coach-wins-in =
    { $moves ->
        [one] gewinnt in 1 Zug
       *[other] gewinnt in { $moves } Zügen
    }
coach-loses-in =
    { $moves ->
        [one] verliert in 1 Zug
       *[other] verliert in { $moves } Zügen
    }

coach-title = Trainer
hint-ask = Tipp
hint-title = Tipp holen?
hint-review-is-free = Der Rückblick nach der Partie kostet nichts.
hint-yes = Tipp zeigen
hint-best = Bester Zug
hint-lost-anyway = Verliert auch, aber am spätesten
hint-most-points = Die meisten Punkte
hint-next = Zweitbester
hint-avoid =
    { $count ->
        [one] Meide
       *[other] Meide { $count } Züge, etwa
    }
hint-if-stopping = Ohne neuen Wurf
hint-if-final-dice = Ohne neuen Wurf
hint-for-the-win = Auf Sieg
hint-less = { $cost } weniger
hint-estimated = { $worth } (geschätzt)
coach-estimates = Bei so vielen Spielern sind die Zahlen geschätzt.
hint-as-good = genauso gut
hint-chances = aber geschätzt { $more } Siegchance statt { $less }
meter-waiting = Chancen werden berechnet …

review-title = Rückblick
review-of = Rückblick: { $game }
review-chart-chance = Chancen bei bestem Spiel
review-chart-outcome = Ausgang bei bestem Spiel
review-chart-points = Erwartete Summe
review-chart-estimate = Geschätzte Siegchance
review-split = Glück und Können
review-split-chance = So machten Würfel und Züge aus der Siegchance am Start das Ergebnis.
review-split-outcome = Hier gibt es keine Würfel. Ein Sieg zählt 1, ein Remis 0, eine Niederlage −1.
review-split-points = Am Start steht, was perfektes Spiel im Schnitt bringt. Den Rest machen Würfel und Züge aus.
review-start = Start
review-luck = Glück
review-on-paper = Notiert
review-lost = Eigene Züge
review-gained = Fremde Züge
review-result = Ende
review-so-far = Bisher
review-conceded = { $name } hat nicht weitergespielt und so { $cost } verschenkt.
review-decisions = Züge
review-summary = Bilanz
review-costliest = Die teuersten Fehler
review-costliest-how = Antippen und neu versuchen.
review-with-computer = Computerzüge
review-accuracy = { $share } beste Züge
review-learn = Aus Fehlern lernen
review-turning-point = Wendepunkt in Zug { $number } für { $name }: { $before } → { $after }.
review-in-order = Alle, der Reihe nach
review-worst-of = { $name }: größte Fehler zuerst
review-risked = { $grade }: Die geschätzte Siegchance fällt von { $before } auf { $after }
review-errors-only = Nur Fehler
review-answers = Bessere Züge zeigen
review-no-decisions = Noch hatte niemand eine Wahl.
review-no-errors = Kein einziger Fehler.
review-gave-away = { $grade }, verschenkt { $cost }
review-turned = { $grade }: { $before } → { $after }
review-for-the-win = Spielt auf Sieg: geschätzt { $more } statt { $less }, kostet { $cost } Punkte
review-barely-for-the-win = Spielt auf Sieg, kostet { $cost } Punkte
review-better = Besser: { $move }
review-next = Es folgte: { $move }. { $verdict }.
review-try = Noch mal
review-try-move = Noch mal: Zug { $number }
grade-best = Bester Zug
grade-inaccuracy = Ungenau
grade-mistake = Fehler
grade-blunder = Patzer

attempt-title = Finde einen besseren Zug
attempt-played = { $name } spielte: { $move }.
attempt-found = Gefunden!
attempt-not-yet = Leider nein. Versuch es anders.
attempt-closer = Besser! Aber da geht noch mehr.
attempt-next = Weiter
attempt-progress = { $number } von { $total }
attempt-all-done = Das waren alle!
attempt-answer = Der beste Zug
attempt-show = Lösung
attempt-done = Fertig
attempt-keys-help = Lösung zeigen, dann den Grund

quoted = „{ $text }“
why-ask = Warum?
why-of-move = Warum? Zug { $number }
why-keys-hint = Warum der Tipp der beste Zug ist
why-waiting = Wird berechnet …
why-better = Besser
why-worse = Schlechter
why-lost = Spielt dein Gegner fehlerfrei, verlierst du hier immer.
why-most-points = Die { $lost } Punkte der Bewertung sind an { $best } gemessen, dem Zug mit den meisten Punkten. { $better } gewinnt öfter.
why-even = Hier ist es egal: Alle Züge sind gleich gut.
why-all-win =
    Hier gewinnt jeder Zug: { $better } in { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    }, { $worse } in { $other }.

review-split-for-the-win = Auch Punkte, die zu Recht für den Sieg geopfert wurden, stehen unter „Eigene Züge“.
review-written = Notierte Punkte lassen sich ohne Würfel nicht beurteilen. Sie zählen weder als Glück noch als Können.
review-no-dice = Bewertet werden nur Züge, deren Würfel eingegeben wurden.
