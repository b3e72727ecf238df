arena-title = Арена
arena-blurb = Успейте к лучшему оружию, а потом сойдитесь в бою.
arena-classic = Классика
arena-classic-hint = Щит вдвое ослабляет следующий удар по вам.
arena-riposte = Контратака
arena-riposte-hint = Принявший удар щит ещё и удваивает вашу атаку.
arena-fair = Честное поле
arena-fair-hint = Ни у кого нет верного выигрыша.
arena-any-deal = Любое поле
arena-any-deal-hint = У кого-то может быть верный выигрыш.
arena-expert-note = Эксперт не ошибается: на честном поле с ним можно только сыграть вничью.
arena-unfair = Честного поля не нашлось: у кого-то может быть верный выигрыш.
arena-size = Сторона поля
arena-blocked = Стены
arena-blocked-usual = Как обычно
arena-weapons = Оружие на поле
arena-draw-after = Раундов до ничьей
arena-draw-after-hint = Пусто — без предела.
arena-never = Без предела

arena-lesson-1 = Ходите по очереди на 1, 2 или 3 клетки по прямой. Сквозь стены пройти нельзя.
arena-lesson-2 = Наступив на оружие, даже на ходу, вы меняете на него своё. Число рядом — его урон.
arena-lesson-3 = Встаньте рядом с соперником — начнётся бой, и первый удар за вами. Если раунды кончатся раньше, будет ничья.
arena-lesson-4 = Бейте или поднимайте щит, который вдвое ослабит удар. У обоих по 100 здоровья; у кого останется 0, тот проиграл.

arena-weapon-dagger = Кинжал
arena-weapon-spear = Копьё
arena-weapon-sword = Меч
arena-weapon-axe = Топор
arena-weapon-hammer = Молот

arena-map = Поле
arena-wall = стена
arena-life = Здоровье
arena-damage = урон { $damage }
arena-blows =
    { $blows } { $blows ->
        [one] удар
        [few] удара
       *[many] ударов
    } до победы
arena-rounds =
    { $rounds ->
        [0] Раунды кончились
        [1] Последний раунд
        [one] Остался { $rounds } раунд
        [few] Осталось { $rounds } раунда
       *[many] Осталось { $rounds } раундов
    }
arena-no-limit = Раунды не ограничены
arena-other-reach = Ходы соперника
arena-reach-hidden = Ходы соперника скрыты.
arena-in-other-reach = сюда может дойти соперник
arena-tap-again = Коснитесь ещё раз.
arena-prompt = Выберите отмеченную клетку.
arena-out-of-reach = На { $cell } сейчас не пойти. Выберите отмеченную клетку.
arena-route = Ход на { $cell }, в руке { $weapon } ({ $damage }).
arena-route-battle = Бой на { $cell }, в руке { $weapon } ({ $damage })!
arena-attack = Атака
arena-defend = Защита
arena-defend-halves = ослабить удар вдвое
arena-defend-riposte = ослабить удар и удвоить свой
arena-shield-up = Щит поднят
arena-riposte-ready = Контратака ×2
arena-outcome = Бой выигран, здоровья осталось { $life }.
arena-outcome-draw = Раунды кончились, а рыцари так и не сошлись.

arena-event-walked = { $name } идёт на { $cell }.
arena-event-swapped = Меняет { $dropped } на { $taken } ({ $damage }).
arena-event-met = { $name } начинает бой!
arena-event-attacked =
    { $how ->
        [riposte] { $name } контратакует: урон { $damage }.
       *[plain] { $name } бьёт: урон { $damage }.
    }
arena-event-hurt = { $target }: здоровье { $life }.
arena-event-shielded = Щит принял половину. { $target }: здоровье { $life }.
arena-event-defended = { $name } поднимает щит.
arena-event-riposte-ready = { $name } ударит вдвое сильнее.

arena-refusal-distance = Длина хода в клетках — от 1 до { $max }.
arena-refusal-off-the-map = Этот ход ведёт за край поля.
arena-refusal-blocked = На { $cell } стоит стена.
arena-refusal-past-the-battle = Ход должен закончиться на { $cell }: там начинается бой.
arena-refusal-no-battle-yet = Бой ещё не начался.
arena-refusal-in-battle = Бой уже начался.
arena-refusal-shield-up = Щит уже поднят.

arena-keys-cursor = Выбрать клетку
arena-keys-move = Пойти туда
arena-left = { $cells } влево
arena-right = { $cells } вправо
arena-up = { $cells } вверх
arena-down = { $cells } вниз
arena-underfoot = под ногами
arena-position-held = в руке { $weapon } ({ $damage })
arena-position-life = здоровье { $life }
arena-position-walls = Стены рядом: { $cells }.
arena-position-reach = Можно пойти на { $cells }.

arena-plan-walk = Ход на { $to }
arena-plan-attack = Атака
arena-plan-defend = Защита
