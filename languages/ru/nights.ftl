night-title = Вечер игр
night-blurb = Несколько игр, таблица и пьедестал.

## Set-up

night-games = Игры
night-game-number = Игра { $number }
night-add = Добавить игру
night-remove = Убрать игру { $number }
night-scoring = В каждой игре даётся очко за каждого, кого вы обошли, и пол-очка за ничью.
night-knock-out-note = { $game } играется парами, на вылет.
night-start = Начать вечер

## Between games

night-standings = Таблица
night-ending-keys = Клавиша N откроет таблицу, а V — разбор.
night-moved-up = Подъём с места { $before }
night-moved-down = Спуск с места { $before }
night-next = Дальше: { $game }
night-in-play = Идёт партия: { $game }
night-under-way = Эта партия уже начата.
night-play = Играть: { $game }
night-continue = Продолжить: { $game }
night-starts = Начинает { $name }.
night-pair = Встречаются { $first } и { $second }.
night-after-draw = { $first } и { $second } сыграли вничью и переигрывают по турнирным правилам, где ничьих нет.
night-first-stage = Первый круг
night-semi-finals = Полуфинал
night-final = Финал
night-bye = без боя
night-undecided = ждём
night-won = Победа
night-not-counted = не в зачёт
night-end = Закончить вечер
night-end-title = Закончить вечер сейчас?
night-end-text = Всё решат уже набранные очки. Недоигранная партия или сетка очков не даёт.
night-points = { $points } { $count ->
    [one] очко
    [many] очков
   *[other] очка
  }

## The ceremony

night-winners =
    { $count ->
        [0] Вечер закончился раньше времени
        [1] Вечер выигрывает { $names }!
       *[other] { $names } делят победу в вечере!
    }
night-another = Ещё один вечер
night-kept = Этот вечер и его партии сохранены в истории.
awards-title = Награды
awards-waiting = Пересматриваем партии, чтобы раздать награды…
award-best-played = Лучшая игра
award-best-played-why = Лучших ходов: { $best } из { $decisions }.
award-luckiest = Любимец удачи
award-luckiest-points = { $game }: кубики прибавили к счёту { $luck }.
award-luckiest-chance = { $game }: кубики были на этой стороне. Один только бросок поднял шансы на победу с { $before } до { $after }.
award-comeback = Воля к победе
award-comeback-why = { $game }: победа, хотя шансы падали до { $chance }.
