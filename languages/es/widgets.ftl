chart-table = El gráfico como tabla

pager-title = Páginas: { $list }
pager-page = Página
pager-previous = Página anterior
pager-next = Página siguiente
pager-range = { $first }–{ $last } de { $total }

pad-scores = Puntos
pad-more = Más puntos
pad-type = Elige los puntos, o escríbelos y pulsa Intro.
pad-typed = { $typed }, y luego Intro
pad-impossible = { $score } no vale: solo puede ser { $scores }.
pad-correct = Corregir puntos
pad-keys-correct = Corregir puntos, con dados reales
pad-empty = Vaciar la casilla
stepper-less = { $label }: menos
stepper-more = { $label }: más
