yahtzee-title = Ятзи
yahtzee-blurb = Пять кубиков, три броска и таблица, которую надо заполнить.

yahtzee-rules-official = Классика
yahtzee-rules-free-joker = Вольный джокер
yahtzee-rules-no-joker = Без джокера
yahtzee-rules-yatzy = Скандинавские
yahtzee-rules-three = Три строки
yahtzee-rules-three-in-order = Три по порядку
yahtzee-rules-kniffel = Книффель
yahtzee-rules-yacht = Яхта
yahtzee-rules-generala = Генерала
yahtzee-rules-maxi-yatzy = Макси-ятзи
yahtzee-rules-kids = Для малышей
yahtzee-about-official = 13 строк, джокеры и 100 за каждое повторное ятзи.
yahtzee-about-free-joker = Повторное ятзи можно записать в любую строку.
yahtzee-about-no-joker = Повторное ятзи ничего не даёт.
yahtzee-about-yatzy = Yatzy: 15 строк, с парами и без джокеров.
yahtzee-about-three = Быстрая игра: единицы, двойки и тройки.
yahtzee-about-three-in-order = Единицы, двойки и тройки, строго по порядку.
yahtzee-about-kniffel = Немецкая игра: повторный книффель даёт 50 или служит джокером.
yahtzee-about-yacht = Самая старая таблица: 12 строк и никаких бонусов.
yahtzee-about-generala = Игра из Латинской Америки: 10 строк и ещё 5 за первый бросок.
yahtzee-about-maxi-yatzy = Шесть кубиков и 20 строк. Лишние броски копятся.
yahtzee-about-kids = Шесть больших строк в картинках, читать не нужно.
yahtzee-fact-boxes =
    { $count ->
        [one] { $count } строка
        [few] { $count } строки
       *[many] { $count } строк
    }
yahtzee-fact-dice = { $count } кубиков
yahtzee-fact-rolls =
    { $count ->
        [one] { $count } бросок
        [few] { $count } броска
       *[many] { $count } бросков
    }
yahtzee-fact-bonus = бонус { $points } от { $needs }

yahtzee-lesson-1 = За ход можно бросить до трёх раз. Между бросками отмечайте кубики, которые хотите оставить.
yahtzee-lesson-2 = Затем заполните одну свободную строку. В таблице видно, сколько даст каждая; за неподходящие кубики — 0.
yahtzee-lesson-3 = Наберите 63 в шести верхних строках и получите бонус. Норма — по три кубика в строке, а ▲ и ▼ показывают, выше вы её или ниже. Когда таблица заполнена, побеждает большая сумма.
yahtzee-lesson-4 = Пять одинаковых — это ятзи. Запишите за него 50, и каждое следующее даст 100 и станет джокером: сначала в свою верхнюю строку, потом в любую нижнюю.
yahtzee-lesson-rolls =
    { $rolls ->
        [1] Бросайте { $dice } кубиков, один раз за ход.
       *[other] За ход { $dice } кубиков можно бросить до { $rolls } раз. Между бросками отмечайте те, которые хотите оставить.
    }
yahtzee-lesson-saved = Неиспользованные броски остаются вам на следующие ходы.
yahtzee-lesson-in-order = Затем заполните следующую строку сверху. За неподходящие кубики — 0.
yahtzee-lesson-end = Когда таблица заполнена, побеждает большая сумма.
yahtzee-lesson-generala = Здесь генерала с первого броска даёт 50, а не победу, и двойной генералы нет.
yahtzee-lesson-bonus = Наберите { $needs } в строках для одной грани и получите ещё { $points }.
yahtzee-lesson-par = Норма — по { $dice } в каждой строке, а ▲ и ▼ показывают, выше вы её или ниже.
yahtzee-lesson-extra = Когда в строке «{ $box }» есть очки, все одинаковые каждый раз дают ещё { $points }.
yahtzee-lesson-extra-own = Когда в строке «{ $box }» есть очки, все одинаковые дают ещё { $points } в строке своей грани.
yahtzee-lesson-boxes = { $card }: строки
yahtzee-joker-none = Без джокера
yahtzee-joker-none-hint = Они считаются как любые другие кубики.
yahtzee-joker-free = Вольный джокер
yahtzee-joker-free-hint = Их можно записать в любую строку, а если строка их грани занята, они подходят к любой нижней.
yahtzee-joker-forced = Строгий джокер
yahtzee-joker-forced-hint = Они идут в строку своей грани. Если она занята, они подходят к любой нижней.

yahtzee-box-ones = Единицы
yahtzee-box-twos = Двойки
yahtzee-box-threes = Тройки
yahtzee-box-fours = Четвёрки
yahtzee-box-fives = Пятёрки
yahtzee-box-sixes = Шестёрки
yahtzee-box-one-pair = Пара
yahtzee-box-two-pairs = Две пары
yahtzee-box-three-of-a-kind = Сет
yahtzee-box-four-of-a-kind = Каре
yahtzee-box-full-house = Фулл-хаус
yahtzee-box-small-straight = Малый стрит
yahtzee-box-large-straight = Большой стрит
yahtzee-box-yahtzee = Ятзи
yahtzee-box-yatzy = Ятзи
yahtzee-box-chance = Шанс
yahtzee-box-three-pairs = Три пары
yahtzee-box-five-of-a-kind = Пять равных
yahtzee-box-straight = Стрит
yahtzee-box-little-straight = Малый стрит
yahtzee-box-big-straight = Большой стрит
yahtzee-box-full-straight = Полный стрит
yahtzee-box-villa = Вилла
yahtzee-box-tower = Башня
yahtzee-box-choice = Выбор
yahtzee-box-kniffel = Книффель
yahtzee-box-yacht = Яхта
yahtzee-box-generala = Генерала
yahtzee-box-maxi-yatzy = Макси-ятзи
yahtzee-sum-upper-bonus = Верхний бонус
yahtzee-sum-yahtzee-bonus = Бонус за ятзи
yahtzee-sum-extra-bonus = Бонус: { $box }
yahtzee-sum-saved = Запас бросков
yahtzee-sum-total = Итого
yahtzee-sum-handicap = Фора
yahtzee-handicap = Очки в придачу, до { $max }
yahtzee-sort = Выстроить кубики по порядку
yahtzee-unsort = Оставлять кубики как выпали
yahtzee-glance =
    { $rolls ->
        [1] Бросьте один раз
        [3] Бросайте до трёх раз, откладывая нужные кубики,
       *[other] Бросайте до { $rolls } раз, откладывая нужные кубики,
    } и заполните одну строку. В конце побеждает большая сумма.

yahtzee-hint-upper = по { $face } за кубик
yahtzee-fit-alike = { $groups } равных
yahtzee-fit-run = { $length } подряд
yahtzee-fit-any = любые
yahtzee-scores-all = вся сумма
yahtzee-scores-matching = их сумма
yahtzee-rule-or-all-alike = Все одинаковые тоже подходят.
yahtzee-rule-first-roll = С первого броска — ещё { $points }.
yahtzee-example = Например, { $faces } дают { $points }
yahtzee-upper-hint = { $points } за сумму от { $needs }
yahtzee-extra-hint = { $points } за повторное

yahtzee-whose-card = Чью карточку показать
yahtzee-card = Таблица очков
yahtzee-open = свободно
yahtzee-offer =
    { $bonus ->
        [0] Записать { $points } в строку «{ $box }»
       *[other] Записать { $points } в строку «{ $box }» и получить бонус { $bonus }
    }
yahtzee-dice = Кубики
yahtzee-die =
    { $face ->
        [0] Кубик { $number }, ещё не брошен
       *[other] Оставить кубик { $number }, на нём { $face }
    }
yahtzee-kept = Оставить
yahtzee-roll = Бросить
yahtzee-rolls-left =
    { $rolls ->
        [0] бросков не осталось
        [one] остался { $rolls } бросок
        [few] осталось { $rolls } броска
       *[many] осталось { $rolls } бросков
    }
yahtzee-advice-roll = Бросьте кубики, чтобы начать ход.
yahtzee-advice-keep = Отметьте нужные кубики или выберите строку.
yahtzee-advice-score = Выберите строку в таблице.
yahtzee-forbidden-joker-upper = Правило джокера: это ятзи идёт в строку «{ $box }».
yahtzee-forbidden-joker-lower = Правило джокера: это ятзи идёт в нижнюю строку.
yahtzee-forbidden-out-of-order = Строки идут по порядку, сейчас — «{ $box }».
yahtzee-outcome =
    { $players ->
        [1] Итог
       *[other] Лучший итог
    } — { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }.

yahtzee-event-rolled = { $name } выбрасывает { $rolled }.
yahtzee-event-rerolled = { $name } оставляет { $kept } и выбрасывает { $rolled }.
yahtzee-event-five-alike = Все одинаковые!
yahtzee-event-scored =
    { $name } записывает { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    } в строку «{ $box }».
yahtzee-event-yahtzee-bonus = Бонус за повторное ятзи — { $points }!
yahtzee-event-upper-bonus = Бонус за верхние строки — { $points }!

yahtzee-refusal-not-rolled = Кубики ещё не брошены.
yahtzee-refusal-no-rolls-left = В этом ходу бросков не осталось.
yahtzee-refusal-all-kept = Оставлены все кубики.
yahtzee-refusal-filled = Эта строка уже заполнена.
yahtzee-refusal-out-of-order = Строки нужно заполнять по порядку.
yahtzee-refusal-joker-upper = По правилу джокера это ятзи идёт в свою верхнюю строку.
yahtzee-refusal-joker-lower = По правилу джокера это ятзи идёт в нижнюю строку.
yahtzee-refusal-joker-upper-first = По правилу джокера повторный ятзи идёт в свою верхнюю строку, пока она свободна.

yahtzee-keys-keep = Оставить или отпустить кубик
yahtzee-keys-box = Выбрать строку и записать очки
yahtzee-kept-die = Кубик { $number } оставлен, на нём { $face }.
yahtzee-freed = Кубик { $number } отпущен, на нём { $face }.
yahtzee-position-dice = На кубиках { $faces }.
yahtzee-position-kept = Оставлены: { $faces }.
yahtzee-position-upper = Верхние строки: { $points } из { $needs }.
yahtzee-position-open = Свободные строки: { $boxes }.
yahtzee-offers = Строки для записи
yahtzee-shout = { $box }!

yahtzee-enter = Ввести кубики
yahtzee-advice-final = Выберите строку или оставьте кубики и введите новый бросок.
yahtzee-plan-score = { $box } за { $points }
yahtzee-plan-keep =
    { $count ->
        [0] Перебросить все
       *[other] Оставить { $faces }
    }

## The score pad

yahtzee-for-coach = для тренера
yahtzee-advice-write = Бросьте кубики, затем выберите строку и очки.
yahtzee-write = Записать очки в строку «{ $box }»
yahtzee-write-title = { $name }: { $box }
yahtzee-write-instead = Записать очки без кубиков
yahtzee-mark-extra = { $box } ещё раз: +{ $bonus }
yahtzee-correct-title = { $name }: исправить «{ $box }»
yahtzee-correct-how = Выберите заполненную строку здесь или в таблице. Следующие ходы сохранятся.
yahtzee-none-filled = Пока ничего не записано.
yahtzee-which-box = Строка
yahtzee-stay-in = Оставить в «{ $box }»
yahtzee-move-to = Перенести в «{ $box }»
yahtzee-event-corrected = Исправлено. { $name }, «{ $box }»: { $points } вместо { $before }. Итого { $total }.
yahtzee-event-moved = Исправлено. { $name }: { $points } в строке «{ $box }» вместо { $before } в строке «{ $from }». Итого { $total }.
yahtzee-refusal-cannot-hold = В строке «{ $score_box }» бывает только { $scores }.
yahtzee-refusal-still-open = Строка «{ $score_box }» ещё свободна, исправлять нечего.
yahtzee-refusal-later-entry = Это противоречит более поздней записи: { $points } в строке «{ $score_box }», ход { $turn }. Сначала исправьте её.
yahtzee-refusal-no-extras = В этих правилах нет повторных ятзи.
yahtzee-refusal-no-yahtzee-yet = Ятзи считается повторным, только если строка «Ятзи» была заполнена раньше.
yahtzee-refusal-not-an-extra = В этой таблице повторный ятзи не даёт { $points } в строке «{ $score_box }».
yahtzee-event-emptied = Исправлено. { $name }: строка «{ $box }» снова свободна. Итого { $total }.
yahtzee-event-extras-marked = { $name }: повторных ятзи теперь { $count }. Итого { $total }.
yahtzee-event-rolls-saved =
    { $name }: в запасе { $rolls ->
        [one] { $rolls } бросок
        [few] { $rolls } броска
       *[many] { $rolls } бросков
    }.
yahtzee-first-roll = с первого
yahtzee-rolls-used = Бросков сделано, из { $rolls }
yahtzee-how-many-rolls = Сколько было бросков?
yahtzee-extra-how = Выпало ещё раз? Запишите в свободную строку и отметьте в строке «{ $row }».
yahtzee-sum-upper = Верхняя часть

## Reasons

yahtzee-par-over = На { $points } выше нормы (норма — по { $dice } в строке)
yahtzee-par-under = На { $points } ниже нормы (норма — по { $dice } в строке)
yahtzee-par-on = Ровно по норме (по { $dice } в строке)
yahtzee-why-under-par =
    { $points } в строке «{ $box }» — на { $by } ниже нормы ({ $dice ->
        [1] один кубик
        [2] два кубика
        [3] три кубика
        [4] четыре кубика
       *[other] { $dice } кубиков
    }), и шанс на бонус падает с { $high } до { $low }.
yahtzee-why-makes-par =
    { $points } в строке «{ $box }» — { $by ->
        [0] ровно норма
       *[other] на { $by } выше нормы
    } ({ $dice ->
        [1] один кубик
        [2] два кубика
        [3] три кубика
        [4] четыре кубика
       *[other] { $dice } кубиков
    }), и шанс на бонус растёт с { $low } до { $high }.
yahtzee-why-upper-bonus = Шанс на верхний бонус после хода { $better } — { $high }, а после хода { $worse } — { $low }.
yahtzee-why-extra-yahtzees =
    Когда в строке «{ $box }» { $points ->
        [0] есть очки
       *[other] стоит { $points }
    }, за каждое повторение дают бонус: в среднем это { $more } после хода { $better } и { $less } после хода { $worse }.
yahtzee-why-spends = Жалко тратить строку «{ $box }» на { $points }: после хода { $better } она в среднем принесёт { $later }.
yahtzee-why-takes = { $points } в строке «{ $box }» вы получаете наверняка, а после хода { $worse } она в среднем принесёт лишь { $later }.
yahtzee-why-aims =
    С ходом { $better } вы сразу запишете { $par ->
        [0] очки
       *[other] { $par } или больше
    } в строку «{ $box }» в { $high } случаев, а с ходом { $worse } — { $other ->
        [never] никогда
       *[seldom] лишь в { $low }
    }.
yahtzee-why-joker =
    { $share ->
        [all] Это { $dice ->
            [5] пять
           *[6] шесть
        } одинаковых в роли джокера.
       *[some] В { $chance } случаев это { $dice ->
            [5] пять
           *[6] шесть
        } одинаковых в роли джокера.
    }
yahtzee-why-later = Больше всего ход { $better } выигрывает в строке «{ $box }»: к концу игры в ней в среднем будет { $more }, а после хода { $worse } — { $less }.
yahtzee-why-saves-rolls =
    После хода { $better } в запасе { $rolls ->
        [one] { $rolls } бросок
        [few] { $rolls } броска
       *[many] { $rolls } бросков
    } на следующие ходы, а это примерно { $worth } очка.
yahtzee-why-steady = Огромный счёт — всё равно одна победа, поэтому ход { $better } берёт очки понадёжнее.
yahtzee-why-leading = Вы идёте к победе с отрывом около { $lead }, так что рекорд не нужен, а ход { $better } меньше зависит от удачи.
yahtzee-why-bold = Вы идёте с отставанием около { $behind }, так что среднего счёта не хватит, а ход { $better } чаще даёт высокий.
yahtzee-why-long-shot = Вы идёте к поражению с отставанием около { $behind }, так что вам нужна большая удача, и ход { $better } даёт ей больше места.
yahtzee-why-enough = Важно лишь первое место, а ход { $better } чаще приносит для него достаточно очков.
yahtzee-why-wins =
    В среднем он даёт { $side ->
        [same] столько же
        [less] на { $points } меньше
       *[more] на { $points } больше
    } и по оценке выигрывает { $high } партий, а ход { $worse } — { $low }.
yahtzee-why-barely-wins =
    В среднем он даёт { $side ->
        [same] столько же
        [less] на { $points } меньше
       *[more] на { $points } больше
    } и выигрывает чуть чаще, чем { $worse }.
yahtzee-why-all-in-all = В итоге ход { $better } лучше на { $points } очка.
yahtzee-why-by-a-hair = В итоге ход { $better } лучше лишь на волосок.
yahtzee-why-in-return = Ход { $worse } даёт на { $back } больше в строке «{ $box }», но в итоге он хуже на { $points } очка.
yahtzee-why-this-turn = Ход закончится записью
yahtzee-why-as-joker = { $box }, джокером
yahtzee-why-stops-early = У вас ещё есть бросок, и в итоге ход { $better } лучше на { $points } очка.
yahtzee-why-bonus-chance = Шанс на верхний бонус
yahtzee-why-by-box = В среднем к концу игры
yahtzee-why-by-box-estimated = К концу игры, по оценке
yahtzee-why-rest = Всё остальное
yahtzee-why-every-box = Все строки

yahtzee-spot-ignoring-the-race = Игра на очки, а не на победу
yahtzee-spot-wasting-chance = «Шанс» потрачен зря
yahtzee-spot-stopping-early = Запись, когда стоило перебросить
yahtzee-spot-under-par = Верхние строки ниже нормы
yahtzee-spot-wrong-zero = Ноль не в ту строку
yahtzee-spot-wrong-box = Запись не в ту строку
yahtzee-spot-breaking-a-good-roll = Переброс хороших кубиков
yahtzee-spot-chasing-straights = Погоня за стритами
yahtzee-spot-missing-straights = Упущенные стриты
yahtzee-spot-wrong-dice = Оставлены не те кубики
yahtzee-puzzle-blurb = Лучший ход — не самый очевидный.

## Set positions

yahtzee-edit-die =
    { $face ->
        [0] Выложить кубики, кубик { $number }
       *[other] Повернуть кубик { $number }, на нём { $face }
    }
yahtzee-edit-stage = Осталось бросков
yahtzee-refusal-bonus-without-yahtzee = Бонус дают, только если в строке «{ $score_box }» есть очки.
yahtzee-refusal-too-many-extras = Каждый повторный ятзи занимает строку, поэтому их не больше { $max }.
yahtzee-refusal-too-many-saved = В запасе сейчас может быть не больше { $max }.
yahtzee-refusal-extras-in-boxes = Повторных ятзи в строках уже { $count }. Сначала исправьте их.

## Choosing and editing cards

cards-title = Таблицы
cards-change = Сменить
cards-ours = Наши правила
cards-open = Открыть файл
cards-file-kind = Таблица ятзи
cards-start-from = Сделать свою на основе «{ $card }»
cards-edit = Изменить «{ $card }»
cards-card-name = Название таблицы
cards-boxes = Строки
cards-add-box = Добавить строку
cards-new-box = Новая строка { $number }
cards-move-up = Поднять «{ $box }»
cards-move-down = Опустить «{ $box }»
cards-box = Строка
cards-name = Название
cards-kind = Какие кубики подходят
cards-kind-face = Одна грань
cards-kind-alike = Равные
cards-kind-run = Подряд
cards-kind-faces = Эти грани
cards-kind-any = Любые
cards-run = Граней подряд
cards-add-set = Или эти
cards-remove-set = Убрать эти грани
cards-or-all-alike = Все одинаковые тоже подходят
cards-scores = Сколько они дают
cards-scores-fixed = Число
cards-scores-all = Всю сумму
cards-scores-matching = Сумму нужных
cards-points = Очки
cards-plus = И сверх того
cards-first-roll = Ещё с первого броска
cards-remove-box = Убрать
cards-done = Готово
cards-turn = Ход
cards-rolls = Броски
cards-saved-rolls = Лишние броски копятся
cards-in-order = Строки заполняются сверху вниз
cards-pictures = Большие картинки вместо слов
cards-bonus = За верхние строки есть бонус
cards-needs = За сумму от
cards-extra-title = Повторные ятзи
cards-extra = Повторные одинаковые — особый случай
cards-own-box = Очки только в строке своей грани
cards-solving = Считаем лучшую игру…
cards-best = Лучшая игра даёт в среднем { $points }.
cards-best-estimated = Лучшая игра даёт в среднем около { $points }, по оценке.
cards-keep = Играть по ней
cards-export = Сохранить таблицу в файл
cards-exported = Таблица сохранена в файл.
cards-delete = Удалить таблицу
cards-delete-text = Таблица «{ $card }» будет удалена. Сыгранные по ней партии останутся как есть.
cards-delete-yes = Удалить
cards-drop-title = Отказаться от изменений?
cards-drop-text = В таблице есть несохранённые изменения.
cards-drop-yes = Отказаться
cards-fault-line = Строка файла { $line }: { $cause }
cards-fault-unreadable = Это не читается как таблица ({ $detail }).
cards-fault-unknown-key = Ключа «{ $text }» не существует.
cards-fault-out-of-range = Значение «{ $key }» должно быть от { $min } до { $max }.
cards-fault-box-count = В таблице может быть от 1 до { $max } строк.
cards-fault-bad-name = Таблице и каждой строке нужно название длиной от 1 до { $max } знаков.
cards-fault-repeated-name = Две строки называются «{ $text }».
cards-fault-bad-id = «{ $text }» можно спутать с числом или командой. Дайте строке другой id.
cards-fault-repeated-id = У двух строк один id: «{ $text }».
cards-fault-two-patterns = У строки может быть лишь один из ключей face, alike, run и faces.
cards-fault-face-with = У строки с ключом face не бывает «{ $key }».
cards-fault-repeated-face = Грань { $face } считают сразу две строки.
cards-fault-no-scores = Строке «{ $text }» нужен ключ scores.
cards-fault-not-faces = «{ $text }» — не набор граней вроде 12345.
cards-fault-nothing-fits = К строке «{ $text }» не подойдут никакие { $dice } кубиков.
cards-fault-bonus-out-of-reach = Бонус недостижим: верхние строки вмещают не больше { $max }.
cards-fault-extra-without-its-box = Для повторных ятзи нужна ровно одна строка на все { $dice } одинаковых. Добавьте её или отключите их.
cards-fault-joker-without-its-boxes = Джокеру нужны все шесть верхних строк и свободный порядок. Выберите для этой таблицы «Без джокера».
