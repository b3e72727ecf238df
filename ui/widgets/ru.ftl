chart-table = График в виде таблицы

pager-title = Страницы: { $list }
pager-page = Страница
pager-previous = Предыдущая страница
pager-next = Следующая страница
pager-range = { $first }–{ $last } из { $total }
