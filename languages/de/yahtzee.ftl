yahtzee-title = Kniffel
yahtzee-blurb = Fünf Würfel, drei Würfe und ein Zettel zum Ausfüllen.

yahtzee-rules-official = Yahtzee
yahtzee-rules-free-joker = Freier Joker
yahtzee-rules-no-joker = Ohne Joker
yahtzee-rules-yatzy = Yatzy
yahtzee-rules-three = Drei Felder
yahtzee-rules-three-in-order = Drei nacheinander
yahtzee-rules-kniffel = Kniffel
yahtzee-rules-yacht = Yacht
yahtzee-rules-generala = Generala
yahtzee-rules-maxi-yatzy = Maxi Yatzy
yahtzee-rules-kids = Für Kinder
yahtzee-about-official = 13 Felder, mit Joker und 100 für jeden weiteren Kniffel.
yahtzee-about-free-joker = Ein weiterer Kniffel darf in jedes freie Feld.
yahtzee-about-no-joker = Ein weiterer Kniffel ist nichts Besonderes.
yahtzee-about-yatzy = Aus Skandinavien: 15 Felder, mit Paaren, ohne Joker.
yahtzee-about-three = Eine schnelle Partie mit Einsern, Zweiern und Dreiern.
yahtzee-about-three-in-order = Einser, Zweier und Dreier, der Reihe nach.
yahtzee-about-kniffel = Der Klassiker: Ein weiterer Kniffel bringt 50 oder ist Joker.
yahtzee-about-yacht = Der älteste Zettel: 12 Felder, kein Bonus.
yahtzee-about-generala = Aus Lateinamerika: 10 Felder, 5 extra im ersten Wurf.
yahtzee-about-maxi-yatzy = 6 Würfel, 20 Felder, Würfe zum Aufsparen.
yahtzee-about-kids = Sechs große Bildfelder, ganz ohne Lesen.
yahtzee-fact-boxes =
    { $count ->
        [one] 1 Feld
       *[other] { $count } Felder
    }
yahtzee-fact-dice = { $count } Würfel
yahtzee-fact-rolls =
    { $count ->
        [one] 1 Wurf
       *[other] { $count } Würfe
    }
yahtzee-fact-bonus = { $points } Bonus ab { $needs }

yahtzee-lesson-1 = Würfle bis zu dreimal pro Zug. Dazwischen wählst du die Würfel, die du behalten willst.
yahtzee-lesson-2 = Dann füllst du ein freies Feld aus. Der Zettel zeigt, was jedes bringt. Passt nichts, streichst du eins.
yahtzee-lesson-3 = Ab 63 Punkten im oberen Teil gibt es einen Bonus. Das Soll sind drei Würfel je Zahl, ▲ oder ▼ zeigt, wie du liegst. Sind alle Felder voll, gewinnt die höchste Summe.
yahtzee-lesson-4 = Fünf Gleiche sind ein Kniffel. Hast du dafür 50 eingetragen, bringt jeder weitere 100 und ist ein Joker: erst für sein Feld im oberen Teil, dann für jedes untere.
yahtzee-lesson-rolls =
    { $rolls ->
        [1] Wirf { $dice } Würfel, einmal pro Zug.
       *[other] Pro Zug hast du { $rolls } Würfe mit { $dice } Würfeln. Dazwischen wählst du die Würfel, die du behalten willst.
    }
yahtzee-lesson-saved = Würfe, die du nicht brauchst, sparst du für spätere Züge auf.
yahtzee-lesson-in-order = Dann füllst du das nächste Feld von oben aus. Passt der Wurf nicht, streichst du es.
yahtzee-lesson-end = Sind alle Felder voll, gewinnt die höchste Summe.
yahtzee-lesson-generala = Eine Generala im ersten Wurf bringt hier 50 und nicht den sofortigen Sieg. Die doppelte Generala gibt es nicht.
yahtzee-lesson-bonus = Ab { $needs } Punkten im oberen Teil gibt es { $points } als Bonus.
yahtzee-lesson-par = Das Soll: { $dice } Würfel je Zahl. ▲ oder ▼ zeigt, wie du liegst.
yahtzee-lesson-extra = Stehen bei { $box } schon Punkte, bringt jeder weitere solche Wurf { $points } extra.
yahtzee-lesson-extra-own = Stehen bei { $box } schon Punkte, bringen lauter Gleiche im Feld ihrer Zahl { $points } extra.
yahtzee-lesson-boxes = { $card }: die Felder
yahtzee-joker-none = Ohne Joker
yahtzee-joker-none-hint = Sie zählen wie jeder andere Wurf.
yahtzee-joker-free = Freier Joker
yahtzee-joker-free-hint = Sie dürfen in jedes Feld. Ist das Feld ihrer Zahl belegt, passen sie in jedes untere.
yahtzee-joker-forced = Strenger Joker
yahtzee-joker-forced-hint = Sie müssen in das Feld ihrer Zahl. Ist es belegt, passen sie in jedes untere.

yahtzee-box-ones = Einser
yahtzee-box-twos = Zweier
yahtzee-box-threes = Dreier
yahtzee-box-fours = Vierer
yahtzee-box-fives = Fünfer
yahtzee-box-sixes = Sechser
yahtzee-box-one-pair = Ein Paar
yahtzee-box-two-pairs = Zwei Paare
yahtzee-box-three-of-a-kind = Dreierpasch
yahtzee-box-four-of-a-kind = Viererpasch
yahtzee-box-full-house = Full House
yahtzee-box-small-straight = Kleine Straße
yahtzee-box-large-straight = Große Straße
yahtzee-box-yahtzee = Kniffel
yahtzee-box-yatzy = Yatzy
yahtzee-box-chance = Chance
yahtzee-box-three-pairs = Drei Paare
yahtzee-box-five-of-a-kind = Fünferpasch
yahtzee-box-straight = Straße
yahtzee-box-little-straight = Kleine Straße
yahtzee-box-big-straight = Große Straße
yahtzee-box-full-straight = Volle Straße
yahtzee-box-villa = Villa
yahtzee-box-tower = Turm
yahtzee-box-choice = Wahl
yahtzee-box-kniffel = Kniffel
yahtzee-box-yacht = Yacht
yahtzee-box-generala = Generala
yahtzee-box-maxi-yatzy = Maxi Yatzy
yahtzee-sum-upper-bonus = Bonus
yahtzee-sum-yahtzee-bonus = Kniffel-Bonus
yahtzee-sum-extra-bonus = { $box }-Bonus
yahtzee-sum-saved = Wurfvorrat
yahtzee-sum-total = Summe
yahtzee-sum-handicap = Vorgabe
yahtzee-handicap = Extrapunkte, bis zu { $max }
yahtzee-sort = Würfel nach Zahl sortieren
yahtzee-unsort = Würfel lassen, wie sie fallen
yahtzee-glance =
    { $rolls ->
        [1] Würfle einmal
        [2] Würfle bis zu zweimal und behalte, was passt
        [3] Würfle bis zu dreimal und behalte, was passt
       *[other] Würfle bis zu { $rolls }-mal und behalte, was passt
    }. Dann füll ein Feld aus. Ist der Zettel voll, gewinnt die höchste Summe.

yahtzee-hint-upper = nur { $face }er zählen
yahtzee-fit-alike = { $groups } Gleiche
yahtzee-fit-run = { $length } in Folge
yahtzee-fit-any = beliebig
yahtzee-scores-all = alle Augen
yahtzee-scores-matching = ihre Augen
yahtzee-rule-or-all-alike = Lauter Gleiche zählen auch.
yahtzee-rule-first-roll = Im ersten Wurf gibt es { $points } mehr.
yahtzee-example = Beispiel: { $faces } bringt { $points }
yahtzee-upper-hint = { $points } ab Summe { $needs }
yahtzee-extra-hint = { $points } für jeden weiteren

yahtzee-whose-card = Zettel von
yahtzee-card = Zettel
yahtzee-open = frei
yahtzee-offer =
    { $bonus ->
        [0] { $box }: { $points } eintragen
       *[other] { $box }: { $points } eintragen, Bonus { $bonus }
    }
yahtzee-dice = Würfel
yahtzee-die =
    { $face ->
        [0] Würfel { $number }, noch nicht geworfen
       *[other] Würfel { $number } behalten, eine { $face }
    }
yahtzee-kept = Behalten
yahtzee-roll = Würfeln
yahtzee-rolls-left =
    { $rolls ->
        [0] kein Wurf mehr
        [one] noch 1 Wurf
       *[other] noch { $rolls } Würfe
    }
yahtzee-advice-roll = Du bist dran: Würfle!
yahtzee-advice-keep = Behalte Würfel oder wähle ein Feld.
yahtzee-advice-score = Wähle ein Feld auf dem Zettel.
yahtzee-forbidden-joker-upper = Jokerregel: Dieser Kniffel muss ins Feld { $box }.
yahtzee-forbidden-joker-lower = Jokerregel: Dieser Kniffel muss in den unteren Teil.
yahtzee-forbidden-out-of-order = Es geht der Reihe nach, jetzt kommt das Feld { $box }.
yahtzee-outcome =
    { $players ->
        [1] Der Zettel
       *[other] Der beste Zettel
    } bringt { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }.

yahtzee-event-rolled = { $name } würfelt { $rolled }.
yahtzee-event-rerolled = { $name } behält { $kept } und würfelt { $rolled }.
yahtzee-event-five-alike = Alle gleich!
yahtzee-event-scored = { $name } trägt { $points } ein: { $box }.
yahtzee-event-yahtzee-bonus = Der weitere Kniffel bringt { $points }!
yahtzee-event-upper-bonus = Der obere Teil bringt { $points } Bonus!

yahtzee-refusal-not-rolled = Es wurde noch nicht gewürfelt.
yahtzee-refusal-no-rolls-left = In diesem Zug gibt es keinen Wurf mehr.
yahtzee-refusal-all-kept = Du behältst alle Würfel.
yahtzee-refusal-filled = Dieses Feld ist schon belegt.
yahtzee-refusal-out-of-order = Die Felder werden der Reihe nach ausgefüllt.
yahtzee-refusal-joker-upper = Nach der Jokerregel muss dieser Kniffel in sein Feld im oberen Teil.
yahtzee-refusal-joker-lower = Nach der Jokerregel muss dieser Kniffel in den unteren Teil.
yahtzee-refusal-joker-upper-first = Nach der Jokerregel muss ein weiterer Kniffel in sein Feld im oberen Teil, solange es frei ist.

yahtzee-keys-keep = Würfel behalten oder freigeben
yahtzee-keys-box = Feld wählen und eintragen
yahtzee-kept-die = Würfel { $number }, eine { $face }, wird behalten.
yahtzee-freed = Würfel { $number }, eine { $face }, ist frei.
yahtzee-position-dice = Die Würfel zeigen { $faces }.
yahtzee-position-kept = Behalten: { $faces }.
yahtzee-position-upper = Oberer Teil: { $points } von { $needs }.
yahtzee-position-open = Freie Felder: { $boxes }.
yahtzee-offers = Felder zum Eintragen
yahtzee-shout = { $box }!

yahtzee-enter = Wurf eingeben
yahtzee-advice-final = Wähle ein Feld oder gib den nächsten Wurf ein.
yahtzee-plan-score = { $box } ({ $points })
yahtzee-plan-keep =
    { $count ->
        [0] Alle neu würfeln
       *[other] { $faces } behalten
    }

yahtzee-for-coach = für den Trainer
yahtzee-advice-write = Würfle, dann wähle Feld und Punkte.
yahtzee-write = Punkte bei { $box } notieren
yahtzee-write-title = { $name }: { $box }
yahtzee-write-instead = Nur die Punkte notieren
yahtzee-mark-extra = Noch mal { $box }: +{ $bonus }
yahtzee-correct-title = { $name }: { $box } korrigieren
yahtzee-correct-how = Wähle ein belegtes Feld, hier oder auf dem Zettel. Spätere Züge bleiben, wie sie sind.
yahtzee-none-filled = Noch ist kein Feld belegt.
yahtzee-which-box = Feld
yahtzee-stay-in = Bleibt im Feld { $box }
yahtzee-move-to = Ins Feld { $box }
yahtzee-event-corrected = Korrigiert: { $name } hat { $points } statt { $before } bei { $box }. Summe: { $total }.
yahtzee-event-moved = Korrigiert: { $name } hat { $points } bei { $box } statt { $before } bei { $from }. Summe: { $total }.
yahtzee-refusal-cannot-hold = Bei { $score_box } geht nur { $scores }.
yahtzee-refusal-still-open = Das Feld { $score_box } ist noch frei, da gibt es nichts zu korrigieren.
yahtzee-refusal-later-entry = Das passt nicht zu einem späteren Eintrag: { $points } bei { $score_box } in Zug { $turn }. Korrigiere erst diesen.
yahtzee-refusal-no-extras = In diesen Regeln zählen weitere Kniffel nicht extra.
yahtzee-refusal-no-yahtzee-yet = Als weiterer Kniffel zählt er nur, wenn das Kniffel-Feld vorher belegt war.
yahtzee-refusal-not-an-extra = Auf diesem Zettel bringt kein weiterer Kniffel { $points } bei { $score_box }.
yahtzee-event-emptied = Korrigiert: Das Feld { $box } ist für { $name } wieder frei. Summe: { $total }.
yahtzee-event-extras-marked = Weitere Kniffel von { $name }: jetzt { $count }. Summe: { $total }.
yahtzee-event-rolls-saved =
    { $name } hat { $rolls ->
        [one] 1 Wurf
       *[other] { $rolls } Würfe
    } im Vorrat.
yahtzee-first-roll = erster Wurf
yahtzee-rolls-used = Würfe (max. { $rolls })
yahtzee-how-many-rolls = Wie viele Würfe waren es?
yahtzee-extra-how = Noch einer? Trag ihn in ein freies Feld ein und zähl ihn in der Zeile „{ $row }“ mit.
yahtzee-sum-upper = Oberer Teil

yahtzee-par-over = { $points } über dem Soll ({ $dice } Würfel je Zahl)
yahtzee-par-under = { $points } unter dem Soll ({ $dice } Würfel je Zahl)
yahtzee-par-on = Genau im Soll ({ $dice } Würfel je Zahl)
yahtzee-why-under-par = Mit { $points } im Feld { $box } liegst du { $by } unter dem Soll ({ $dice } Würfel), und deine Bonuschance fällt von { $high } auf { $low }.
yahtzee-why-makes-par =
    Mit { $points } im Feld { $box } liegst du { $by ->
        [0] genau im Soll
       *[other] { $by } über dem Soll
    } ({ $dice } Würfel), und deine Bonuschance steigt von { $low } auf { $high }.
yahtzee-why-upper-bonus = Den Bonus schaffst du mit { $better } zu { $high }, mit { $worse } nur zu { $low }.
yahtzee-why-extra-yahtzees =
    Stehen bei { $box } schon { $points ->
        [0] Punkte
       *[other] { $points }
    }, bringt jeder weitere solche Wurf einen Bonus: im Schnitt { $more } nach { $better }, aber { $less } nach { $worse }.
yahtzee-why-spends = Das Feld { $box } ist für { $points } zu schade: Nach { $better } bringt es im Schnitt { $later }.
yahtzee-why-takes = { $points } im Feld { $box } sind sicher. Nach { $worse } bringt es im Schnitt nur { $later }.
yahtzee-why-aims =
    Mit { $better } endet dieser Zug in { $high } der Fälle mit { $par ->
        [0] Punkten
       *[other] mindestens { $par }
    } bei { $box }, mit { $worse } { $other ->
        [never] nie
       *[seldom] nur in { $low }
    }.
yahtzee-why-joker =
    { $share ->
        [all] Das gelingt mit { $dice ->
            [5] fünf
           *[6] sechs
        } Gleichen als Joker.
       *[some] In { $chance } der Züge gelingt das mit { $dice ->
            [5] fünf
           *[6] sechs
        } Gleichen als Joker.
    }
yahtzee-why-later = { $better } lohnt sich vor allem im Feld { $box }: Dort stehen am Ende im Schnitt { $more }, nach { $worse } nur { $less }.
yahtzee-why-saves-rolls =
    { $better } lässt dir { $rolls ->
        [one] 1 Wurf
       *[other] { $rolls } Würfe
    } für spätere Züge. Das ist etwa { $worth } Punkte wert.
yahtzee-why-steady = Auch ein hoher Sieg zählt nur einmal, darum setzt { $better } auf sichere Punkte.
yahtzee-why-leading = Du steuerst auf einen Sieg mit etwa { $lead } Vorsprung zu. Ein Riesenergebnis brauchst du nicht, und { $better } überlässt weniger dem Glück.
yahtzee-why-bold = Du steuerst auf etwa { $behind } Rückstand zu. Durchschnitt reicht also nicht, und { $better } lässt mehr Luft nach oben.
yahtzee-why-long-shot = Dir droht eine Niederlage mit etwa { $behind } Rückstand. Da hilft nur viel Glück, und { $better } lässt dir mehr Chancen.
yahtzee-why-enough = Nur der erste Platz zählt, und { $better } bringt dir öfter genug Punkte dafür.
yahtzee-why-wins =
    Der Zug bringt im Schnitt { $side ->
        [same] gleich viel
        [less] { $points } weniger
       *[more] { $points } mehr
    } und gewinnt geschätzt { $high } der Partien, { $worse } nur { $low }.
yahtzee-why-barely-wins =
    Der Zug bringt im Schnitt { $side ->
        [same] gleich viel
        [less] { $points } weniger
       *[more] { $points } mehr
    } und gewinnt etwas öfter als { $worse }.
yahtzee-why-all-in-all = Unterm Strich ist { $better } um { $points } Punkte besser.
yahtzee-why-by-a-hair = Unterm Strich ist { $better } nur um Haaresbreite besser.
yahtzee-why-in-return = { $worse } holt { $back } mehr im Feld { $box }, ist unterm Strich aber { $points } Punkte schlechter.
yahtzee-why-this-turn = Der Zug endet mit
yahtzee-why-as-joker = { $box }, als Joker
yahtzee-why-stops-early = Du darfst noch würfeln, und { $better } ist insgesamt um { $points } Punkte besser.
yahtzee-why-bonus-chance = Bonuschance
yahtzee-why-by-box = Erwartete Punkte
yahtzee-why-by-box-estimated = Geschätzte Punkte
yahtzee-why-rest = Alle übrigen
yahtzee-why-every-box = Alle Felder

yahtzee-spot-ignoring-the-race = Auf Punkte statt auf Sieg gespielt
yahtzee-spot-wasting-chance = „Chance“ verschwendet
yahtzee-spot-stopping-early = Eingetragen statt weitergewürfelt
yahtzee-spot-under-par = Im oberen Teil unter dem Soll
yahtzee-spot-wrong-zero = Das falsche Feld gestrichen
yahtzee-spot-wrong-box = Falsches Feld gewählt
yahtzee-spot-breaking-a-good-roll = Guten Wurf aufgegeben
yahtzee-spot-chasing-straights = Straßen nachgejagt
yahtzee-spot-missing-straights = Straßen übersehen
yahtzee-spot-wrong-dice = Falsche Würfel behalten
yahtzee-puzzle-blurb = Der beste Zug liegt nicht auf der Hand.

yahtzee-edit-die =
    { $face ->
        [0] Würfel auf den Tisch legen, Würfel { $number }
       *[other] Würfel { $number } drehen, eine { $face }
    }
yahtzee-edit-stage = Würfe übrig
yahtzee-refusal-bonus-without-yahtzee = Den Bonus gibt es nur mit Punkten bei { $score_box }.
yahtzee-refusal-too-many-extras = Jeder weitere Kniffel belegt ein Feld, mehr als { $max } geht also nicht.
yahtzee-refusal-too-many-saved = Der Wurfvorrat kann jetzt höchstens { $max } betragen.
yahtzee-refusal-extras-in-boxes = Weitere Kniffel, die in Feldern stehen: { $count }. Korrigiere erst diese.

cards-title = Zettel
cards-change = Ändern
cards-ours = Hausregeln
cards-open = Datei öffnen
cards-file-kind = Kniffel-Zettel
cards-start-from = Hausregeln aus „{ $card }“ machen
cards-edit = „{ $card }“ bearbeiten
cards-card-name = Name des Zettels
cards-boxes = Felder
cards-add-box = Feld hinzufügen
cards-new-box = Neues Feld { $number }
cards-move-up = { $box } nach oben
cards-move-down = { $box } nach unten
cards-box = Feld
cards-name = Name
cards-kind = Passende Würfel
cards-kind-face = Eine Zahl
cards-kind-alike = Gleiche
cards-kind-run = In Folge
cards-kind-faces = Diese Zahlen
cards-kind-any = Alle
cards-run = Zahlen in Folge
cards-add-set = Oder diese
cards-remove-set = Diese Zahlen entfernen
cards-or-all-alike = Lauter Gleiche zählen auch
cards-scores = Wertung
cards-scores-fixed = Feste Punkte
cards-scores-all = Alle Augen
cards-scores-matching = Nur passende
cards-points = Punkte
cards-plus = Punkte obendrauf
cards-first-roll = Extra im ersten Wurf
cards-remove-box = Löschen
cards-done = Fertig
cards-turn = Ein Zug
cards-rolls = Würfe
cards-saved-rolls = Übrige Würfe aufsparen
cards-in-order = Felder von oben nach unten füllen
cards-pictures = Große Bilder statt Wörter
cards-bonus = Bonus für den oberen Teil
cards-needs = Ab Summe
cards-extra-title = Weitere Kniffel
cards-extra = Eigene Regel für weitere Kniffel
cards-own-box = Punkte nur im Feld ihrer Zahl
cards-solving = Bestes Spiel wird berechnet …
cards-best = Bestes Spiel bringt im Schnitt { $points }.
cards-best-estimated = Bestes Spiel bringt im Schnitt geschätzt { $points }.
cards-keep = Zettel nehmen
cards-export = Zettel als Datei speichern
cards-exported = Der Zettel ist als Datei gespeichert.
cards-delete = Zettel löschen
cards-delete-text = „{ $card }“ wird gelöscht. Die damit gespielten Partien bleiben, wie sie sind.
cards-delete-yes = Löschen
cards-drop-title = Änderungen verwerfen?
cards-drop-text = Die Änderungen am Zettel sind noch nicht gespeichert.
cards-drop-yes = Verwerfen
cards-fault-line = Zeile { $line }: { $cause }
cards-fault-unreadable = Das lässt sich nicht als Zettel lesen ({ $detail }).
cards-fault-unknown-key = Den Schlüssel „{ $text }“ gibt es nicht.
cards-fault-out-of-range = „{ $key }“ muss zwischen { $min } und { $max } liegen.
cards-fault-box-count = Ein Zettel hat 1 bis { $max } Felder.
cards-fault-bad-name = Der Zettel und jedes Feld brauchen einen Namen mit 1 bis { $max } Zeichen.
cards-fault-repeated-name = Zwei Felder heißen „{ $text }“.
cards-fault-bad-id = „{ $text }“ ließe sich mit einer Zahl oder einem Befehl verwechseln. Gib dem Feld eine andere id.
cards-fault-repeated-id = Zwei Felder haben die id „{ $text }“.
cards-fault-two-patterns = Ein Feld hat höchstens einen der Schlüssel face, alike, run und faces.
cards-fault-face-with = Ein Feld mit face kann kein „{ $key }“ haben.
cards-fault-repeated-face = Zwei Felder zählen die { $face }er.
cards-fault-no-scores = „{ $text }“ braucht den Schlüssel scores.
cards-fault-not-faces = „{ $text }“ ist keine Reihe von Augenzahlen wie 12345.
cards-fault-nothing-fits = Mit { $dice } Würfeln ist „{ $text }“ nicht zu schaffen.
cards-fault-bonus-out-of-reach = Der Bonus ist unerreichbar: Der obere Teil bringt höchstens { $max }.
cards-fault-extra-without-its-box = Weitere Kniffel brauchen genau ein Feld für { $dice } Gleiche. Füge eines hinzu oder schalte die Regel aus.
cards-fault-joker-without-its-boxes = Ein Joker braucht alle sechs oberen Felder und freie Reihenfolge. Wähle für diesen Zettel „Ohne Joker“.
