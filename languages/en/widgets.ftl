chart-table = The chart as a table

pager-title = Pages: { $list }
pager-page = Page
pager-previous = Previous page
pager-next = Next page
pager-range = { $first }–{ $last } of { $total }

pad-scores = Scores
pad-more = Higher scores
pad-type = Pick a score, or type it and press Enter.
pad-typed = { $typed }, then Enter
pad-impossible = Not { $score }: it can only be { $scores }.
pad-correct = Correct a score
pad-keys-correct = Correct a score, with real dice
pad-empty = Empty the box
stepper-less = { $label }: less
stepper-more = { $label }: more
