yahtzee-title = Ятзи
yahtzee-blurb = Пять кубиков, три броска и таблица, которую надо заполнить.

yahtzee-rules-official = Классика
yahtzee-rules-free-joker = Вольный джокер
yahtzee-rules-no-joker = Без джокера
yahtzee-rules-yatzy = Скандинавские
yahtzee-rules-three = Три строки
yahtzee-rules-three-in-order = Три по порядку
yahtzee-about-official = 13 строк, джокеры и 100 за каждое повторное ятзи.
yahtzee-about-free-joker = Повторное ятзи можно записать в любую строку.
yahtzee-about-no-joker = Повторное ятзи ничего не даёт.
yahtzee-about-yatzy = Yatzy: 15 строк, с парами и без джокеров.
yahtzee-about-three = Быстрая игра: единицы, двойки и тройки.
yahtzee-about-three-in-order = Единицы, двойки и тройки, строго по порядку.

yahtzee-lesson-1 = За ход можно бросить до трёх раз. Между бросками отмечайте кубики, которые хотите оставить.
yahtzee-lesson-2 = Затем заполните одну свободную строку. В таблице видно, сколько даст каждая; за неподходящие кубики — 0.
yahtzee-lesson-3 = Наберите 63 в шести верхних строках и получите бонус. Норма — по три кубика в строке, а ▲ и ▼ показывают, выше вы её или ниже. Когда таблица заполнена, побеждает большая сумма.
yahtzee-lesson-4 = Пять одинаковых — это ятзи. Запишите за него 50, и каждое следующее даст 100 и станет джокером: сначала в свою верхнюю строку, потом в любую нижнюю.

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
yahtzee-sum-upper-bonus = Верхний бонус
yahtzee-sum-yahtzee-bonus = Бонус за ятзи
yahtzee-sum-total = Итого
yahtzee-sum-handicap = Фора
yahtzee-handicap = Очки в придачу, до { $max }
yahtzee-sort = Выстроить кубики по порядку
yahtzee-unsort = Оставлять кубики как выпали
yahtzee-glance = Бросайте до трёх раз, откладывая нужные кубики, и заполните одну строку. В конце побеждает большая сумма.

yahtzee-hint-upper = по { $face } за кубик
yahtzee-hint-three-of-a-kind = три равных: вся сумма
yahtzee-hint-four-of-a-kind = четыре равных: вся сумма
yahtzee-hint-full-house = три и два: 25
yahtzee-hint-small-straight = четыре подряд: 30
yahtzee-hint-large-straight = пять подряд: 40
yahtzee-hint-yahtzee = пять равных: 50
yahtzee-hint-chance = сумма любых
yahtzee-yatzy-hint-one-pair = сумма пары
yahtzee-yatzy-hint-two-pairs = сумма двух пар
yahtzee-yatzy-hint-three-of-a-kind = сумма трёх равных
yahtzee-yatzy-hint-four-of-a-kind = сумма четырёх равных
yahtzee-yatzy-hint-small-straight = от 1 до 5: 15
yahtzee-yatzy-hint-large-straight = от 2 до 6: 20
yahtzee-yatzy-hint-full-house = три и два: сумма
yahtzee-yatzy-hint-yatzy = пять равных: 50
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
yahtzee-event-five-alike = Пять одинаковых!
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
yahtzee-refusal-all-kept = Оставлены все пять кубиков.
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
yahtzee-shout = Ятзи!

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
yahtzee-advice-copy = Заполните таблицы так же, как на бумаге.
yahtzee-write = Записать очки в строку «{ $box }»
yahtzee-write-title = { $name }: { $box }
yahtzee-write-instead = Записать очки без кубиков
yahtzee-mark-extra = Ещё один ятзи: +{ $bonus }
yahtzee-copy = Перенести с бумаги
yahtzee-copy-done = Играть дальше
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
yahtzee-extra-how = Выпал ещё один ятзи? Запишите его в свободную строку и включите там «Ещё один ятзи».
yahtzee-uneven-title = Ничего не пропущено?
yahtzee-uneven = Заполнено строк: { $cards }. Если играть дальше, отстающие будут ходить, пока не догонят остальных.
yahtzee-sum-upper = Верхняя часть

## Reasons

yahtzee-par-over = На { $points } выше нормы (норма — по три кубика в строке)
yahtzee-par-under = На { $points } ниже нормы (норма — по три кубика в строке)
yahtzee-par-on = Ровно по норме (по три кубика в строке)
yahtzee-why-under-par = { $points } в строке «{ $box }» — на { $by } ниже нормы (три кубика), и шанс на бонус падает с { $high } до { $low }.
yahtzee-why-makes-par =
    { $points } в строке «{ $box }» — { $by ->
        [0] ровно норма
       *[other] на { $by } выше нормы
    } (три кубика), и шанс на бонус растёт с { $low } до { $high }.
yahtzee-why-upper-bonus = Шанс на верхний бонус после хода { $better } — { $high }, а после хода { $worse } — { $low }.
yahtzee-why-extra-yahtzees = Когда в строке «Ятзи» стоит 50, за каждый повторный ятзи дают бонус: в среднем это { $more } после хода { $better } и { $less } после хода { $worse }.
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
        [all] Это пять одинаковых в роли джокера.
       *[some] В { $chance } случаев это пять одинаковых в роли джокера.
    }
yahtzee-why-later = Больше всего ход { $better } выигрывает в строке «{ $box }»: к концу игры в ней в среднем будет { $more }, а после хода { $worse } — { $less }.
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

yahtzee-edit-die = Кубик { $number }
yahtzee-edit-stage = Осталось бросков
yahtzee-edit-unrolled = Не бросали
yahtzee-edit-cards = Таблицы
yahtzee-edit-filled = строк: { $count }
yahtzee-edit-extras = Повторные ятзи
yahtzee-edit-turn = Ходит первый из тех, у кого заполнено меньше всего строк.
yahtzee-refusal-uneven = Игроки ходят по очереди, поэтому число заполненных строк не может быть { $most } у одного и { $fewest } у другого.
yahtzee-refusal-bonus-without-yahtzee = Бонус за повторный ятзи дают, только если в строке «Ятзи» стоит 50.
yahtzee-refusal-too-many-extras = Каждый повторный ятзи занимает строку. В заполненных строках игрока { $seat } их может быть не больше { $max }.
