chart-table = Diagrammet som tabell

pager-title = Sidor: { $list }
pager-page = Sida
pager-previous = Förra sidan
pager-next = Nästa sida
pager-range = { $first }–{ $last } av { $total }

pad-scores = Poäng
pad-more = Högre poäng
pad-type = Välj poäng, eller skriv och tryck på Enter.
pad-typed = { $typed }, sedan Enter
pad-impossible = Inte { $score }: det kan bara bli { $scores }.
pad-correct = Rätta poäng
pad-keys-correct = Rätta poäng, med egna tärningar
pad-empty = Töm rutan
stepper-less = { $label }: minska
stepper-more = { $label }: öka
