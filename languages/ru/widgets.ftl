chart-table = График в виде таблицы

pager-title = Страницы: { $list }
pager-page = Страница
pager-previous = Предыдущая страница
pager-next = Следующая страница
pager-range = { $first }–{ $last } из { $total }

pad-scores = Очки
pad-more = Больше очков
pad-type = Выберите число или наберите его и нажмите Enter.
pad-typed = { $typed }, затем Enter
pad-impossible = { $score } не бывает. Возможно только { $scores }.
pad-correct = Исправить запись
pad-keys-correct = Исправить запись, если кубики свои
pad-empty = Очистить строку
stepper-less = { $label }: меньше
stepper-more = { $label }: больше
