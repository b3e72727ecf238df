practice-title = Training
practice-blurb = Rätsel, deine Fehler und Analyse.
practice-daily = Tagesrätsel
practice-daily-open = Heute für alle dasselbe.
practice-daily-solved = Im ersten Versuch gelöst!
practice-daily-missed = Heute nicht geschafft. Morgen gibt es ein neues.
practice-streak =
    { $days ->
        [one] 1 Tag
       *[other] { $days } Tage
    } in Folge.
practice-unclaimed =
    Eine Serie von { $days ->
        [one] 1 Tag
       *[other] { $days } Tagen
    } gehört noch niemandem.
practice-own = Meine Fehler
practice-due = Heute { $due } zu lösen.
practice-wait =
    Für heute fertig. Weiter geht es { $days ->
        [one] morgen
       *[other] in { $days } Tagen
    }.
practice-learnt = { $learnt } sicher gelernt.
practice-none-yet = Spiel eine Partie zu Ende, dann tauchen ihre Fehler hier auf.
practice-made = Neue Rätsel
practice-making = Rätsel wird aufgebaut …
practice-spots = Schwächen
practice-no-spots = Bisher keine. Nach ein paar Partien siehst du hier, welche Fehler dich am meisten kosten.
practice-searching = Deine Partien werden durchgesehen … noch { $games }.

spot-cost-points = Kostet { $cost } Punkte pro Partie.
spot-cost-chance = Kostet { $cost } Siegchance pro Partie.
spot-cost-outcome = Kostet { $cost } pro Partie. 1 heißt: Remis statt Sieg.
spot-errors = { $errors } Fehler.
spot-better = Besser: { $before } → { $after }
spot-worse = Schlechter: { $before } → { $after }
spot-steady = Zuletzt unverändert
spot-practise = Heute { $due } lösen

puzzle-find = Finde den besten Zug
puzzle-win-in =
    Sieg in { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    }
puzzle-daily = Tagesrätsel: Nur dein erster Versuch zählt.
puzzle-own = Aus deiner Partie.
puzzle-goes-on = Das war die beste Antwort.
puzzle-made = Ein Zug ist klar der beste.
puzzle-how = Du bist am Zug.
puzzle-both-count = Die Züge beider Seiten zählen.
claim-title = Wem gehört das?
claim-label = Dein Name
claim-yes = Gehört mir
