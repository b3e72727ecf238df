practice-title = Тренировка
practice-blurb = Задачи, ваши ошибки и анализ.
practice-daily = Задача дня
practice-daily-open = Сегодня она одна на всех.
practice-daily-solved = Решена с первой попытки!
practice-daily-missed = Сегодня не вышло. Завтра будет новая.
practice-streak =
    { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } подряд.
practice-unclaimed =
    У серии в { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } пока нет хозяина.
practice-own = Мои ошибки
practice-due = Задач на сегодня: { $due }.
practice-wait =
    На сегодня всё. Следующие — { $days ->
        [1] завтра
        [few] через { $days } дня
       *[many] через { $days } дней
    }.
practice-learnt = Выучено: { $learnt }.
practice-none-yet = Доиграйте партию, и её ошибки появятся здесь.
practice-made = Новые задачи
practice-making = Готовим задачу…
practice-spots = Слабые места
practice-no-spots = Пока их нет. Доигрывайте партии, и здесь будет видно, какие ошибки обходятся вам дороже всего.
practice-searching = Просматриваем ваши партии… Осталось: { $games }.

spot-cost-points = Потеря за партию: { $cost } очка.
spot-cost-chance = Потеря за партию: { $cost } шансов на победу.
spot-cost-outcome = Потеря за партию: { $cost }, где 1 — ничья вместо победы.
spot-errors = Ошибок: { $errors }.
spot-better = Лучше: { $before } → { $after }
spot-worse = Хуже: { $before } → { $after }
spot-steady = Без перемен
spot-practise = На сегодня: { $due }

puzzle-find = Найдите лучший ход
puzzle-win-in =
    Победа за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
puzzle-daily = Задача дня: засчитывается только первая попытка.
puzzle-own = Из вашей партии.
puzzle-goes-on = Соперник ответил лучшим ходом.
puzzle-made = Один ход явно лучше других.
puzzle-how = Сделайте ход на доске.
puzzle-both-count = Считаются ходы обеих сторон.
claim-title = Чьи это результаты?
claim-label = Ваше имя
claim-yes = Это моё
