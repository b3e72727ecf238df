## Values

coach-win = Победа
coach-draw = Ничья
coach-loss = Проигрыш
coach-to-win = { $chance } на победу
coach-expected = в среднем { $points }
coach-holds = сохраняет ничью
coach-wins-in =
    выигрывает за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
coach-loses-in =
    проигрывает за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }

## Hints and the meter

coach-title = Тренер
hint-ask = Подсказка
hint-title = Взять подсказку?
hint-review-is-free = Разбор после партии ни на что не влияет.
hint-yes = Показать подсказку
hint-best = Лучший ход
hint-lost-anyway = Проигрыш при любом ходе. Дольше всего держится
hint-most-points = Больше всего очков
hint-next = Второй по силе
hint-avoid =
    { $count ->
        [1] Избегайте
       *[other] Плохих ходов: { $count }, например
    }
hint-if-stopping = Если остановиться
hint-if-final-dice = Если это итог хода
hint-for-the-win = Ради победы
hint-less = на { $cost } меньше
hint-estimated = примерно { $worth }
coach-estimates = За таким большим столом все числа — лишь оценки.
hint-as-good = ничуть не хуже
hint-chances = зато по оценке { $more } на победу против { $less }
meter-waiting = Считаем шансы…

## The review

review-title = Разбор
review-of = Разбор: { $game }
review-chart-chance = Шансы при лучшей игре
review-chart-outcome = Исход при лучшей игре
review-chart-points = Ожидаемый итог
review-chart-estimate = Оценка шансов на победу
review-split = Удача и мастерство
review-split-chance = Как шанс на победу дошёл от начала до итога: что дали кубики всех игроков, а что решения.
review-split-outcome = Кубиков здесь нет. Победа даёт 1, ничья 0, проигрыш −1.
review-split-points = Начало — это средний счёт при идеальной игре. Остальное сделали кубики и решения.
review-start = Старт
review-luck = Удача
review-on-paper = Запись
review-lost = Свои решения
review-gained = Чужие ходы
review-result = Итог
review-so-far = Сейчас
review-conceded = { $name }: отказ играть дальше стоил { $cost }.
review-decisions = Решения
review-summary = Итоги
review-costliest = Самые дорогие ошибки
review-costliest-how = Нажмите, чтобы переиграть.
review-with-computer = Ходы компьютера
review-accuracy = Лучших ходов: { $share }
review-learn = Разобрать мои ошибки
review-turning-point = Перелом на ходу { $number }. { $name }: { $before } → { $after }.
review-in-order = Все игроки, по порядку
review-worst-of = { $name }: сначала худшие
review-risked = { $grade }: оценка шансов на победу падает с { $before } до { $after }
review-errors-only = Только ошибки
review-answers = Показывать лучшие ходы
review-no-decisions = Выбирать пока никому не приходилось.
review-no-errors = Ни одной ошибки.
review-gave-away = { $grade }, потеря { $cost }
review-turned = { $grade }: { $before } → { $after }
review-for-the-win = Ход ради победы: по оценке { $more } против { $less }, ценой { $cost } очка
review-barely-for-the-win = Ход ради победы ценой { $cost } очка
review-better = Лучше: { $move }
review-next = Дальше сыграно: { $move }. { $verdict }.
review-try = Ещё раз
review-try-move = Ещё раз: ход { $number }
grade-best = Лучший ход
grade-inaccuracy = Неточность
grade-mistake = Ошибка
grade-blunder = Грубая ошибка

attempt-title = Найдите на доске ход получше
attempt-played = Ход игрока { $name }: { $move }.
attempt-found = Верно!
attempt-not-yet = Пока нет. Попробуйте другой ход.
attempt-closer = Уже лучше! Но есть ход ещё сильнее.
attempt-next = Дальше
attempt-progress = { $number } из { $total }
attempt-all-done = Это была последняя!
attempt-answer = Лучший ход
attempt-show = Показать
attempt-done = Готово
attempt-keys-help = Показать ответ, а затем объяснение

## Why

quoted = «{ $text }»
why-ask = Почему?
why-of-move = Почему? Ход { $number }
why-keys-hint = Почему ход из подсказки лучший
why-waiting = Считаем…
why-better = Лучше
why-worse = Хуже
why-lost = При лучшей игре соперника здесь проигрывает любой ход.
why-most-points = Потеря { $lost } в оценке отсчитана от хода { $best }, который даёт больше всего очков. А { $better } чаще выигрывает.
why-even = Здесь разницы нет: все ходы равноценны.
why-all-win = Здесь выигрывает любой ход. Ходов до победы: { $moves } после { $better } и { $other } после { $worse }.

review-split-for-the-win = Очки, отданные ради победы, тоже входят в столбец «Свои решения».
review-written = Записанные очки нельзя оценить без кубиков, поэтому они не отнесены ни к удаче, ни к мастерству.
review-no-dice = Оценить можно только ходы, в которых введены кубики.
