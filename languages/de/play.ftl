level-person = Mensch
level-computer = Computer
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Experte
robot-easy = Pip
robot-medium = Bolt
robot-hard = Titan
robot-expert = Zenith
hand-over-title = An den Computer übergeben
hand-over-text = Muss jemand gehen, springt der Computer ein, auch nur kurz. Die Partie zählt für diese Person dann als „mit Hilfe“.
hand-over-seat = Wer spielt für { $name }
hand-over-newcomer = Wer übernimmt den Platz?
hand-over-yes = Weiterspielen
faces-title =
    { $count ->
        [1] Was zeigt der Würfel?
       *[other] Was zeigen die Würfel?
    }
faces-title-computer =
    { $count ->
        [one] Wirf 1 Würfel für { $name }
       *[other] Wirf { $count } Würfel für { $name }
    }
faces-which = { $name } behält { $kept }. Würfle { $thrown } neu.
faces-so-far =
    { $count ->
        [1] Gib die Augen ein.
       *[other] Gib die Augen ein: { $given } von { $count }.
    }
faces-entered = Eingegeben: { $faces }. Noch { $left }.
faces-keys = Die Tasten 1 bis 6 gehen auch.
faces-correct = Letzte löschen
faces-owed = Jemand muss für den Computer würfeln.
faces-enter = Wurf eingeben

turn-of = { $name } ist dran
table-help = W sagt den Spielstand an, das Fragezeichen zeigt alle Tasten.
position-score = { $name }: { $score }.
table-menu = Dein Zug
table-more = Menü
table-undo = Rückgängig
table-redo = Vorwärts
table-tap-to-skip = Überspringen
pace-offer = Schneller
pace-is-quick = Jetzt geht es schneller. Das Tempo änderst du in den Einstellungen.
undone = Zurückgenommen: { $move }
erase-title = Spätere Züge löschen?
erase-text = Wenn du hier weiterspielst, werden die späteren Züge von { $names } gelöscht.
erase-correct = Willst du nur einen Eintrag ändern, hol die Züge zurück und korrigiere ihn dann.
erase-yes = Löschen
erase-no = Zurückholen
picture-kind = Bild
picture-saved = Das Bild ist gespeichert.
undo-roll-title = Wurf zurücknehmen?
help-marks = Die Partie zählt für { $name } dann als „mit Hilfe“ und bringt weder Rekord noch Medaille.
undo-roll-again = Beim neuen Wurf fällt wieder dasselbe.
undo-roll-yes = Zurücknehmen
concede-ask = Aufgeben
concede-or-draw = Aufgeben oder Remis vereinbaren
concede-title = Partie jetzt beenden?
concede-text = Das Ergebnis zählt wie jedes andere. „Rückgängig“ holt die Partie zurück.
concede-resign = { $names } gibt auf
concede-draw = { $names } vereinbaren Remis
concede-play-on = Weiterspielen
log-title = Züge
log-empty = Noch hat niemand gezogen.
ending-winners =
    { $count ->
        [0] Remis
        [1] { $names } gewinnt!
       *[other] { $names } teilen sich den Sieg!
    }
ending-shared = Geteilter Sieg!
ending-alone = Geschafft, { $name }!
ending-tally = Siege
ending-places = Plätze
ending-place = Platz { $place }: { $name }, { $score }.
ending-family-best = Neuer Familienrekord für { $name }: { $score } statt { $before }!
ending-personal-best = Persönlicher Rekord für { $name }: { $score } statt { $before }!
ending-more-bests = Persönlicher Rekord auch für { $names }.
ending-keys = Drück N für eine neue Partie oder V für den Rückblick.
ending-return-key = R startet das Rückspiel.
ending-return-match = Rückspiel
ending-same-deal = Seitentausch
ending-new-deal = neue Karte
ending-rematch =
    { $players ->
        [1] Noch mal
       *[other] Revanche
    }

result-title = Ergebnis
result-winner = Sieg
result-points =
    { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
result-medal = Medaille für { $name }: der erste Sieg über { $robot }!
result-next-robot = Weiter mit { $robot }
result-best-moment = Bester Moment
result-chance-rose = Die Siegchance stieg von { $before } auf { $after }.
result-expected-rose = Die erwartete Summe stieg von { $before } auf { $after }.
result-accuracy = Beste Züge in der ganzen Partie: { $share }.
