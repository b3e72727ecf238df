## Saved games

entry-call = { $game }: { $players }, { $date }
entry-assisted = С помощью
entry-foreknown = Кубики заданы заранее
entry-set-position = С расставленной позиции
entry-real-dice = Настоящие кубики
entry-night = С вечера игр { $date }
entry-unreadable = Партия { $id } повреждена, и её не удаётся прочитать.
entry-levels = На одном месте играли { $levels }
entry-not-counted = Не входит в статистику: { $names }
entry-continue = Продолжить. { $game }
entry-export = Экспортировать. { $game }
entry-discard = Удалить. { $game }
discard-title = Удалить эту партию?
discard-text = { $game }. Её ходы и результат пропадут навсегда.
discard-in-night = Из вечера игр она тоже пропадёт, и таблица может измениться.
discard-yes = Удалить

history-title = История
history-game = Игра
history-player = Игрок
history-state = Окончена ли партия
history-all-games = Все игры
history-all-players = Все игроки
history-all-states = Все партии
history-unfinished = Незаконченные
history-empty = Здесь будут храниться все ваши партии. Можно и импортировать файл .hotseat.
history-no-match = Таких партий нет.
history-more = Показать ещё
history-import = Импорт
history-export = Выгрузить таблицей
history-exported = Таблица сохранена.
table-kind = Электронная таблица (CSV)
history-replay = Пересмотреть

replay-place = Ход { $move } из { $moves }
replay-slider = Ход
replay-previous = Предыдущий ход
replay-next = Следующий ход
replay-ends = Первый или последний ход
replay-export = Экспортировать партию
date-title = Изменить дату
date-label = Когда сыграна партия
date-yes = Сохранить
note-add = Добавить заметку
note-change = Изменить заметку
note-label = Несколько слов об этой партии
replay-continue = Доиграть

## Records

record-kind = Партия Hotseat
exported = Партия экспортирована.
import-failed = Ничего не импортировано
record-unreadable = Не удалось прочитать файл ({ $detail }).
record-too-large = Файл больше 4 МиБ.
record-not-text = Это не текстовый файл.
record-too-deep = Для партии у файла слишком глубокая вложенность.
record-not-a-record = Это не партия Hotseat ({ $detail }).
record-newer-version = Файл в формате { $version }: для него нужен более новый Hotseat.

## When saving fails

saving-failing = Сохранить не удаётся. Играйте дальше: Hotseat всё запишет, как только сможет.
notice-saving-again = Сохранение снова работает, всё записано.
notice-title-set-aside = Сохранённые партии повреждены
notice-set-aside = Hotseat начал новый файл. Повреждённый лежит нетронутым здесь: { $path }
notice-title-newer-database = Для этих сохранений нужен более новый Hotseat
notice-newer-database = Они остались нетронутыми здесь: { $path }. Играть можно, но до обновления Hotseat ничего не сохранится.
replaced-title = Файл с сохранёнными партиями перемещён или заменён
replaced-text = Теперь Hotseat работает с новым файлом. То, что осталось от прежнего, лежит здесь: { $path }
notice-title-forked = Эту партию продолжили в другом месте
notice-forked = Другое окно или консоль изменили её раньше. Ничего не перезаписано: ваша партия продолжится в истории как отдельная.

## Statistics

stats-title = Статистика
stats-results = Результаты
stats-empty = Сыграйте партию, и здесь появятся результаты.
stats-unreadable = Повреждено и не учтено партий: { $count }. Они перечислены в истории.
stats-wins = Победы
stats-wins-note = Победы из числа законченных партий. Партии в одиночку считаются отдельно.
stats-won =
    { $played ->
        [0] –
       *[other] { $wins } из { $played }
    }
stats-player = Игрок
stats-players = Игроки
stats-pairs = Личные встречи
stats-draws = Ничьи
stats-games = Партии
stats-marked = Вне рекордов
stats-mean = В среднем
stats-best = Рекорд
stats-alone = { $alone } в одиночку
stats-period = Период
stats-period-all = За всё время
stats-period-month = За этот месяц
stats-period-today = За сегодня
stats-high-scores = Лучшие результаты
stats-date = Дата
stats-score = Очки
stats-against = Против компьютера
stats-against-note = Победы : поражения, а затем ничьи, если они были, во всех играх. За большим столом победа — это место выше компьютера.
stats-marked-note = В рекорды не идёт партия с подсказкой, отменённым броском, форой или с кубиками, которые можно было знать заранее, как в партии дня. Среднее считается без форы.

rename-title = Переименовать: { $name }
rename-label = Новое имя
rename-yes = Переименовать
merge-title = Объединить двух игроков?
merge-text = Игрок { $to } уже есть. К его результатам добавятся результаты игрока { $from }, и разделить их будет нельзя.
merge-together = Исключение — партии, где играли оба (их { $games }): там в зачёт пойдёт только результат игрока { $to }.
merge-yes = Объединить

fair-title = Честные ли кубики?
fair-verdict-too-few = Судить пока рано.
fair-verdict-fair = Похоже, честные.
fair-verdict-unusual = Немного неровно, но с честными кубиками так бывает.
fair-verdict-suspicious = На удивление неровно.
fair-rolls =
    Hotseat бросил для вас { $rolls } { $rolls ->
        [one] кубик
        [few] кубика
       *[many] кубиков
    }.
fair-too-few = Поиграйте ещё и загляните снова.
fair-range = По воле случая на каждую грань обычно приходится от { $low } до { $high }.
fair-chance =
    { $percent ->
        [0] Честные кубики дают такой разброс реже одного раза из 100.
        [one] Честные кубики дают такой или больший разброс в { $percent } случае из 100.
       *[other] Честные кубики дают такой или больший разброс в { $percent } случаях из 100.
    }
fair-face = Грань
fair-rolled = Выпало
fair-expected = Ожидалось
fair-share = Доля
fair-note = Считаются только кубики, которые бросал сам Hotseat: настоящие и заданные заранее не в счёт.

## A person's page

name-ask = Как вас зовут?
name-why = Под этим именем будут ваши партии, рейтинг и медали.
person-unknown = Игрока с таким именем здесь нет.
person-played = Партий: { $played }, побед: { $wins }
person-grading = Просматриваем партии… Осталось: { $games }.
person-unrated = Партия-другая, и появится рейтинг. За победу над роботом дают медаль.
person-unrated-arena = Турнир-другой, и появится рейтинг. За победу над роботом дают медаль.
person-margin =
    Плюс-минус { $margin }, по решениям в { $games } { $games ->
        [one] партии
       *[other] партиях
    }.
person-course = Рейтинг
person-scale = Рейтинг зависит от решений, а не от кубиков. У роботов он такой: { $robots }.
person-rivals = Соперники
person-draws = ничьих { $draws }
