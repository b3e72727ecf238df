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
hint-marks = { $name }, ваша партия навсегда получит пометку «с подсказкой». Разбор после партии пометок не ставит.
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
review-split-chance = Удача — это то, что изменили броски всех игроков. Каждая строка сходится.
review-split-outcome = Кубиков здесь нет. Победа даёт 1, ничья 0, проигрыш −1.
review-split-points = В ожидаемых очках, у каждого игрока свой счёт. Строка в сумме даёт итог.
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

## Statistics

skill-title = Мастерство
skill-sheet = { $game }: средняя потеря за решение
skill-until = Конец периода
skill-loss = Средняя потеря
skill-when = Когда
skill-overall = Все партии
skill-first = Вначале
skill-last = В последнее время
skill-unit-chance = В шансах на победу.
skill-unit-outcome = 1 — это ничья вместо победы или проигрыш вместо ничьей.
skill-unit-points = В ожидаемых очках.
skill-note = Чем меньше, тем лучше; 0 — безошибочная игра. Ходы с подсказкой и партии с любой другой помощью не учитываются.
skill-empty = Доиграйте партию, и здесь будет видно, как улучшаются ваши решения.
skill-grading = Разбираем партии… Осталось: { $games }.

review-split-for-the-win = Очки, отданные ради победы, тоже входят в столбец «Свои решения».
review-written = Записанные очки нельзя оценить без кубиков, поэтому они не отнесены ни к удаче, ни к мастерству.
review-no-dice = Оценить можно только ходы, в которых введены кубики.
