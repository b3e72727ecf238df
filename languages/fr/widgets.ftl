chart-table = Le graphique en tableau

pager-title = Pages : { $list }
pager-page = Page
pager-previous = Page précédente
pager-next = Page suivante
pager-range = { $first }–{ $last } sur { $total }

pad-scores = Scores
pad-more = Scores suivants
pad-type = Choisissez un score, ou tapez-le et validez.
pad-typed = { $typed }, puis Entrée
pad-impossible = Pas { $score } : seulement { $scores }.
pad-correct = Corriger un score
pad-keys-correct = Corriger un score, avec de vrais dés
pad-empty = Vider la case
stepper-less = { $label } : moins
stepper-more = { $label } : plus
