chart-table = Das Diagramm als Tabelle

pager-title = Seiten: { $list }
pager-page = Seite
pager-previous = Vorige Seite
pager-next = Nächste Seite
pager-range = { $first }–{ $last } von { $total }

pad-scores = Punkte
pad-more = Mehr Punkte
pad-type = Wähle die Punkte, oder gib sie ein und drück Enter.
pad-typed = { $typed }, dann Enter
pad-impossible = { $score } geht nicht, nur { $scores }.
pad-correct = Eintrag korrigieren
pad-keys-correct = Eintrag korrigieren, mit echten Würfeln
pad-empty = Feld leeren
stepper-less = { $label }: weniger
stepper-more = { $label }: mehr
