chart-table = The chart as a table

pager-title = Pages: { $list }
pager-page = Page
pager-previous = Previous page
pager-next = Next page
pager-range = { $first }–{ $last } of { $total }
