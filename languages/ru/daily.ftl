daily-title = Партия дня
daily-of = Партия дня, { $date }
daily-about = Одна партия в ятзи, и кубики сегодня у всех одинаковые. Засчитывается только первая попытка, без подсказок и отмены ходов.
daily-blurb = Кубики у всех одни
daily-advice = Партия дня: эти кубики выпадут всем.
daily-together = Партия дня: выбрать игроков
daily-so-far = Сегодня сыграли
daily-again = { $names }: это вторая попытка, она пойдёт вне зачёта.
daily-another = Обычная игра
daily-at-home = Дома также сыграли
daily-unfinished = Не доиграна
daily-for-practice = Вне зачёта
daily-streak =
    { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } подряд
daily-expert = Эксперт, те же кубики · лучших ходов { $share }
daily-share-title = Hotseat, партия дня: { $date }
daily-copy = Скопировать для друга
daily-copied = Скопировано
daily-copy-by-hand = Выделите и скопируйте
daily-undo-title = Отменить ход?
daily-help-spoils = { $name }, тогда ваша партия дня пойдёт вне зачёта, а серия дней прервётся.
