pig-title = Böse Eins
pig-blurb = Würfle, so oft du dich traust. Bei einer 1 ist alles weg.
pig-target = Punkte zum Sieg
pig-format = Bis { $target }
pig-handicap = Startpunkte, bis zu { $max }
pig-glance = Sammle Punkte und sichere sie rechtzeitig: Eine 1 kostet die Punkte des Zugs. Wer zuerst { $target } hat, gewinnt.
pig-head-start = Vorsprung für Spieler 2
pig-head-start-hint = Mit 4 ist eine Partie zu zweit bis 100 ausgeglichen. Der Vorsprung gehört zum Sitzplatz. Einer Person hilfst du mit einer Vorgabe.

pig-lesson-1 = Würfle. Die Augen von 2 bis 6 zählst du zusammen und darfst weiterwürfeln.
pig-lesson-2 = Würfelst du eine 1, sind die Punkte dieses Zugs weg, und der Nächste ist dran.
pig-lesson-3 = Sichere die Punkte des Zugs, dann kann sie dir keiner mehr nehmen. Den Würfel gibst du weiter.
pig-lesson-4 = Erreichst du das Ziel, meist 100, gewinnst du sofort. Sichern musst du dann nicht mehr.

pig-roll = Würfeln
pig-hold = Sichern
pig-hold-gives = Stand: { $score }
pig-turn-total = Dieser Zug
pig-position = { $points } in diesem Zug.
pig-sketch = bei { $own } : { $other }
pig-die = Der Würfel zeigt { $face }
pig-die-unrolled = Noch nicht gewürfelt
pig-opening = Wer zuerst { $target } hat, gewinnt.
pig-needs = noch { $points }
pig-at-risk = +{ $points } riskiert
pig-lost = { $points } verloren
pig-winner = Sieg!
pig-track = { $score } von { $target } gesichert, { $risk } auf dem Spiel
pig-outcome = Endstand: { $high } zu { $low }.
pig-outcome-lead = Vorsprung im Ziel: { $lead }.

pig-event-rolled = { $name } würfelt eine { $face }, macht { $turn_total }.
pig-event-rolled-one =
    { $lost ->
        [0] { $name } würfelt eine 1 und gibt ab.
        [one] { $name } würfelt eine 1 und verliert 1 Punkt.
       *[other] { $name } würfelt eine 1 und verliert { $lost } Punkte.
    }
pig-event-held = { $name } sichert { $points } und hat jetzt { $score }.
pig-event-reached = { $name } erreicht { $score }!

pig-refusal-nothing-to-hold = Vor dem ersten Wurf gibt es nichts zu sichern.

pig-plan-roll = Würfeln
pig-plan-hold = Sichern
pig-enter-face = Würfle. Was ist gefallen?
pig-keys-face = Zahl eines echten Würfels eingeben

pig-write = Zug notieren
pig-write-detail = Summe oder Niete
pig-write-title = { $name }: dieser Zug
pig-bust = Niete
pig-keys-write = Ganzen Zug notieren, mit echtem Würfel
pig-event-corrected = Korrigiert: { $name } hat { $score } statt { $before }.
pig-refusal-cannot-total = Dieser Zug kann nur eine Niete sein oder { $scores } bringen.
pig-refusal-too-high = Bei diesem Spielstand sind höchstens { $max } möglich.

pig-why-odds = Einer von sechs Würfen kostet dich { $at_risk }, die anderen fünf bringen zusammen { $to_gain }.
pig-why-gain = Du hast mehr zu gewinnen als zu verlieren: Würfle bei { $score } zu { $rival }, bis du in diesem Zug { $total } hast.
pig-why-gain-to-the-end = Du hast mehr zu gewinnen als zu verlieren: Würfle bei { $score } zu { $rival } bis { $target } durch.
pig-why-risk =
    Das ist das Risiko nicht wert: Bei { $score } zu { $rival } solltest du { $when ->
        [now] jetzt sichern
       *[from] sichern, sobald du in diesem Zug { $total } hast
    }.
pig-why-finish = Doch bei { $score } zu { $rival } hast du die beste Chance, wenn du jetzt bis { $target } durchwürfelst.
pig-why-chase = Doch bei { $score } zu { $rival } musst du aufholen. Würfle also, bis du in diesem Zug { $total } hast.
pig-why-stretch = Doch ein längerer Zug jetzt kann dir später einen ganzen sparen: Würfle bei { $score } zu { $rival }, bis du in diesem Zug { $total } hast.
pig-why-lead =
    Doch bei { $score } zu { $rival } hast du einen Vorsprung zu verteidigen. Sichere also{ $when ->
        [now] {" "}jetzt
       *[from] , sobald du in diesem Zug { $total } hast
    }.
pig-why-share =
    Doch dieser Zug hat dich schon weit genug gebracht: Bei { $score } zu { $rival } solltest du { $when ->
        [now] jetzt sichern
       *[from] sichern, sobald du in diesem Zug { $total } hast
    }.
pig-why-at-risk = { $at_risk } riskiert
pig-why-to-gain = Alle fünf zusammen: +{ $to_gain }
pig-why-policy = Die beste Wahl bei { $score } zu { $rival }, je nach Punkten im Zug
pig-why-now = Jetzt { $at_risk }

pig-spot-holding-early = Zu früh gesichert
pig-spot-not-pushing = Zu wenig gewagt, als es nötig war
pig-spot-rolling-too-long = Zu lange gewürfelt
pig-puzzle-blurb = Würfeln oder sichern? Der Stand zählt.

pig-edit-score = Punkte: { $name }
pig-refusal-score = Spieler { $seat } muss 0 bis { $max } Punkte haben.
pig-refusal-turn-total = Dieser Zug kann nur 0 bis { $max } ganze Punkte haben, mehr wäre schon der Sieg.
pig-refusal-total-of-one = Ein Zug kann nicht 1 Punkt bringen, denn eine 1 beendet ihn.
