daily-title = Tagespartie
daily-of = Tagespartie vom { $date }
daily-about = Eine Partie Kniffel, heute für alle mit denselben Würfeln. Es zählt nur der erste Versuch, ohne Tipp und ohne Zurücknehmen.
daily-blurb = Gleiche Würfel für alle
daily-advice = Tagespartie: Alle bekommen diese Würfel.
daily-together = Tagespartie: Spieler wählen
daily-so-far = Heute gespielt
daily-again = Für { $names } ist das der zweite Versuch, also nur zur Übung.
daily-another = Andere Partie
daily-at-home = Hier auch gespielt
daily-unfinished = Noch offen
daily-for-practice = Zur Übung
daily-streak =
    { $days ->
        [one] 1 Tag
       *[other] { $days } Tage
    } in Folge
daily-expert = Experte, gleiche Würfel · { $share } beste Züge
daily-share-title = Hotseat-Tagespartie, { $date }
daily-copy = Für Freunde kopieren
daily-copied = Kopiert
daily-copy-by-hand = Markieren und kopieren
daily-undo-title = Zug zurücknehmen?
daily-help-spoils = { $name } spielt die Tagespartie dann nur zur Übung. Sie zählt nicht, und eine Serie reißt ab.
