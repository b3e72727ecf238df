pig-title = Свинка
pig-blurb = Бросайте, пока хватает смелости, но единица отнимет всё.
pig-target = Очков для победы
pig-format = До { $target }
pig-handicap = Очки на старте, до { $max }
pig-glance = Бросайте, набирая очки, и вовремя кладите их в копилку: единица сжигает очки за ход. Играем до { $target }.
pig-head-start = Прибавка второму месту
pig-head-start-hint = 4 уравнивает игру вдвоём до 100. Прибавка остаётся у места, а человеку поможет фора.

pig-lesson-1 = Бросьте кубик. Если выпало от 2 до 6, очки идут в счёт хода и можно бросать снова.
pig-lesson-2 = Выпала единица — очки за этот ход сгорают, и кубик переходит сопернику.
pig-lesson-3 = Остановитесь вовремя: очки за ход лягут в копилку, где им ничто не грозит.
pig-lesson-4 = Кто первым наберёт нужное число, обычно 100, сразу побеждает.

pig-roll = Бросить кубик
pig-hold = В копилку
pig-hold-gives = станет { $score }
pig-turn-total = За этот ход
pig-position = За этот ход { $points }.
pig-sketch = при { $own } : { $other }
pig-die = На кубике { $face }
pig-die-unrolled = Кубик ещё не бросали
pig-opening = Играем до { $target }.
pig-needs = нужно ещё { $points }
pig-at-risk = +{ $points } на кону
pig-lost = потеряно { $points }
pig-winner = Победа!
pig-track = В копилке { $score } из { $target }, на кону { $risk }
pig-outcome = Итоговый счёт { $high } : { $low }.
pig-outcome-lead = Отрыв на финише — { $lead }.

pig-event-rolled = { $name } выбрасывает { $face }: за ход { $turn_total }.
pig-event-rolled-one =
    { $lost ->
        [0] { $name } выбрасывает 1 и передаёт ход.
        [one] { $name } выбрасывает 1 и теряет { $lost } очко.
        [few] { $name } выбрасывает 1 и теряет { $lost } очка.
       *[many] { $name } выбрасывает 1 и теряет { $lost } очков.
    }
pig-event-held =
    { $name } кладёт в копилку { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }, всего { $score }.
pig-event-reached = { $name } набирает { $score }!

pig-refusal-nothing-to-hold = До первого броска класть в копилку нечего.

pig-plan-roll = Бросить
pig-plan-hold = В копилку
pig-enter-face = Бросьте кубик. Что выпало?
pig-keys-face = Ввести грань настоящего кубика

pig-write = Записать ход
pig-write-detail = сумму или «сгорел»
pig-write-title = { $name }: очки за ход
pig-bust = Сгорел
pig-keys-write = Записать ход целиком, если кубик свой
pig-event-corrected = Исправлено. { $name }: { $score } вместо { $before }.
pig-refusal-cannot-total = Этот ход может только сгореть или принести { $scores }.
pig-refusal-too-high = Сейчас этот счёт не может быть больше { $max }.

## Reasons

pig-why-odds = Из шести бросков один отнимет ваши { $at_risk }, а остальные пять вместе дадут { $to_gain }.
pig-why-gain = Получить можно больше, чем потерять: при счёте { $score } : { $rival } бросайте, пока за ход не наберётся { $total }.
pig-why-gain-to-the-end = Получить можно больше, чем потерять: при счёте { $score } : { $rival } бросайте до самой победы, до { $target }.
pig-why-risk =
    Риск того не стоит: при счёте { $score } : { $rival } { $when ->
        [now] остановитесь сейчас
       *[from] остановитесь, как только за ход наберётся { $total }
    }.
pig-why-finish = Но при счёте { $score } : { $rival } лучший шанс — дойти до { $target } прямо сейчас.
pig-why-chase = Но при счёте { $score } : { $rival } надо догонять, так что бросайте, пока за ход не наберётся { $total }.
pig-why-stretch = Но длинный ход сейчас может сберечь целый ход потом: при счёте { $score } : { $rival } бросайте, пока не наберётся { $total }.
pig-why-lead =
    Но при счёте { $score } : { $rival } отрыв надо беречь, так что { $when ->
        [now] остановитесь сейчас
       *[from] остановитесь, как только за ход наберётся { $total }
    }.
pig-why-share =
    Но этот ход уже дал достаточно: при счёте { $score } : { $rival } { $when ->
        [now] остановитесь сейчас
       *[from] остановитесь, как только за ход наберётся { $total }
    }.
pig-why-at-risk = На кону { $at_risk }
pig-why-to-gain = Все пять вместе: +{ $to_gain }
pig-why-policy = Лучший ход при счёте { $score } : { $rival }, по очкам за ход
pig-why-now = Сейчас { $at_risk }

pig-spot-holding-early = Слишком рано в копилку
pig-spot-not-pushing = Мало риска, когда счёт его требует
pig-spot-rolling-too-long = Лишние броски
pig-puzzle-blurb = Бросать или остановиться при таком счёте.

## Set positions

pig-edit-score = Счёт: { $name }
pig-refusal-score = Счёт игрока { $seat } должен быть от 0 до { $max }.
pig-refusal-turn-total = Очки за ход — целое число от 0 до { $max }, пока это ещё не победа.
pig-refusal-total-of-one = За ход не бывает 1 очко: единица заканчивает ход.
