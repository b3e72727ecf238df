arena-title = Арена
arena-blurb = Успейте к лучшему оружию — и в бой: классика или турнир.
arena-rules-classic = Классика
arena-about-classic = Чистый расчёт, без кубика.
arena-rules-tournament = Турнир
arena-about-tournament = Гонка к центру и бой с кубиком.
arena-rules-skills = Турнир с умениями
arena-plain-shield = Простой щит
arena-plain-shield-hint = Щит вдвое ослабляет следующий удар по вам.
arena-riposte = Контратака
arena-riposte-hint = Принявший удар щит ещё и удваивает вашу атаку.
arena-battle-options = Бой
arena-skills = Умения оружия
arena-skills-hint = Каждое оружие умеет что-то своё.
arena-no-skills = Простое оружие
arena-no-skills-hint = Оружие различается только уроном.
arena-fair = Честное поле
arena-fair-classic = Ни у кого нет верного выигрыша.
arena-fair-tournament = У обоих хорошие шансы.
arena-any-deal = Любое поле
arena-any-deal-hint = У кого-то может быть большой перевес.
arena-expert-note = Эксперт не ошибается: на честном поле с ним можно только сыграть вничью.
arena-unfair = Честного поля не нашлось: у кого-то может быть большой перевес.
arena-size = Сторона поля
arena-blocked = Стены
arena-blocked-usual = Как обычно
arena-weapons = Оружие на поле
arena-draw-after = Раундов до ничьей
arena-draw-after-hint = Пусто — без предела.
arena-trumpet-after = Раундов до сигнала
arena-never = Без предела

arena-lessons-both = В любой партии
arena-handicap = Больше здоровья, до { $max }
arena-glance-classic = Ходите до 3 клеток по прямой и берите оружие посильнее. Встаньте рядом с соперником — и ударите первым.
arena-glance-tournament = Ходите до 3 клеток по прямой: за оружием и к центру. После трубы первым бьёт тот, кто ближе к центру.
arena-glance-skills = Ходите до 3 клеток по прямой: за оружием и к центру. У каждого оружия своё умение: коснитесь, чтобы узнать.
arena-lesson-walk = Ходите по очереди на 1, 2 или 3 клетки по прямой. Сквозь стены пройти нельзя.
arena-lesson-swap = Наступив на оружие, даже на ходу, вы меняете на него своё. Число рядом — его урон.
arena-lesson-contact = Встаньте рядом с соперником — начнётся бой, и первый удар за вами. У обоих по 100 здоровья; у кого останется 0, тот проиграл.
arena-lesson-shield = Атакуйте своим оружием или защищайтесь: щит вдвое ослабит следующую атаку.
arena-lesson-riposte = Если включить контратаку, принявший удар щит ещё и удвоит вашу следующую атаку.
arena-lesson-draw = Если раунды кончатся раньше, чем рыцари сойдутся, будет ничья.
arena-lesson-trumpet = Когда раунды кончатся, труба позовёт в бой. Первым бьёт тот, кто ближе к песчаному центру, а при равенстве — кто начал партию. На клетке с «!» на вас могут напасть раньше.
arena-lesson-swing = Атака попадает всегда. Удар с размаху решает кубик: 4, 5 или 6 — двойной урон в обход щита, 1, 2 или 3 — промах.
arena-lesson-fourfold = Щит вдвое ослабит атаку и удвоит ваш следующий удар. С размаху после щита выйдет вчетверо — или мимо.
arena-lesson-duel = Кинжал против кинжала — это дуэль: каждый удар втрое сильнее.
arena-lesson-charge = Копьё всегда бьёт первым, а после защиты — вчетверо, а не вдвое. Оно сильнее топора.
arena-lesson-parry = Щит мечника вдвое ослабляет и удар с размаху. Меч сильнее копья.
arena-lesson-sweep = Топор с размаху попадает и на тройке. Он сильнее молота.
arena-lesson-smash = Молот не ослабить никаким щитом. Он сильнее меча.

arena-weapon-dagger = Кинжал
arena-weapon-spear = Копьё
arena-weapon-sword = Меч
arena-weapon-axe = Топор
arena-weapon-hammer = Молот
arena-word-dagger = кинжал
arena-word-spear = копьё
arena-word-sword = меч
arena-word-axe = топор
arena-word-hammer = молот
arena-skill-duel = ×3 против кинжала
arena-call-duel = Дуэль!
arena-skill-charge = Первый удар, ×4 после защиты
arena-call-charge = Натиск!
arena-skill-parry = Щит держит и размах
arena-call-parry = Отбито!
arena-skill-sweep = Попадает и на тройке
arena-call-sweep = Вихрь!
arena-skill-smash = Пробивает щиты
arena-call-smash = Насквозь!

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
arena-attacks =
    { $blows } { $blows ->
        [one] атака
        [few] атаки
       *[many] атак
    } до победы
arena-rounds =
    { $rounds ->
        [0] Раунды кончились
        [1] Последний раунд
        [one] Остался { $rounds } раунд
        [few] Осталось { $rounds } раунда
       *[many] Осталось { $rounds } раундов
    }
arena-trumpet-in =
    { $rounds ->
        [0] Раунды кончились
        [1] Последний раунд до сигнала
        [few] { $rounds } раунда до сигнала
       *[many] { $rounds } раундов до сигнала
    }
arena-first = Начнёт:
arena-middle = центр
arena-steps =
    { $steps ->
        [0] В центре
        [one] { $steps } шаг до центра
        [few] { $steps } шага до центра
       *[many] { $steps } шагов до центра
    }
arena-no-limit = Раунды не ограничены
arena-other-reach = Ходы соперника
arena-reach-hidden = Ходы соперника скрыты.
arena-in-other-reach = сюда может дойти соперник
arena-tap-again = Коснитесь ещё раз.
arena-prompt-classic = Выберите отмеченную клетку.
arena-prompt-tournament = Нужны хорошее оружие и место у центра.
arena-prompt-last = Последний ход! Встаньте ближе к центру.
arena-out-of-reach = Туда сейчас не пойти. Выберите отмеченную клетку.
arena-route = В руке будет { $weapon } ({ $damage }).
arena-route-battle = В бой! В руке { $weapon } ({ $damage }).
arena-route-exposed = В руке { $weapon } ({ $damage }): тут вас достанут!
arena-route-weaker = Осторожно: в руке лишь { $weapon } ({ $damage })!
arena-weapon-with-skill = { $weapon } ({ $damage }): { $skill }.
arena-route-first = Если тогда прозвучит труба, первый удар нанесёт { $name }.
arena-route-trumpet = Потом прозвучит труба, и первый удар нанесёт { $name }.
arena-attack = Атака
arena-attack-odds = урон { $damage } наверняка
arena-swing = С размаху
arena-swing-odds = урон { $damage }, если { $faces } ({ $odds })
arena-about-roll = { $name } бьёт с размаху: { $odds }.
arena-defend = Защита
arena-defend-halves = ослабить удар вдвое
arena-defend-riposte = ослабить удар и удвоить свой
arena-defend-doubles =
    { $guard ->
        [nothing] {""}
        [everything] ослабить любой удар,{" "}
       *[attacks] ослабить атаку,{" "}
    }свой удар ×{ $factor }
arena-play-out = Досмотреть
arena-doubled = Удар ×{ $factor }
arena-shield-up = Щит поднят
arena-riposte-ready = Контратака ×2
arena-outcome = Бой выигран, здоровья осталось { $life }.
arena-outcome-draw = Раунды кончились, а рыцари так и не сошлись.

arena-event-walked = { $name } идёт на { $cell }.
arena-event-swapped = Меняет { $dropped } на { $taken } ({ $damage }).
arena-event-met = { $name } начинает бой!
arena-event-charged = Но копьё быстрее, и первым бьёт { $name }!
arena-event-attacked =
    { $how ->
        [riposte] { $name } контратакует: урон { $damage }.
        [doubled] { $name } бьёт с двойной силой: урон { $damage }.
       *[plain] { $name } бьёт: урон { $damage }.
    }
arena-event-hurt = { $target }: здоровье { $life }.
arena-event-shielded = Щит принял половину. { $target }: здоровье { $life }.
arena-event-defended = { $name } поднимает щит.
arena-event-riposte-ready = { $name } ударит вдвое сильнее.
arena-event-wound-up = { $name } поднимает щит, и следующий удар будет { $factor ->
        [4] четверным
       *[2] двойным
    }.
arena-event-trumpet = Звучит труба, и рыцари идут к центру! { $name } ближе и начинает бой.
arena-event-trumpet-tie = Звучит труба, и рыцари идут к центру! Оба одинаково близко, поэтому бой, как и партию, начинает { $name }.
arena-event-miss = { $name } бьёт с размаху. Выпало { $face }: мимо!
arena-event-hit = { $name } бьёт с размаху. Выпало { $face }: урон { $damage }!
arena-event-fourfold = { $name } бьёт с размаху. Выпало { $face }: четверной удар, урон { $damage }!
arena-event-resigned = { $name } сдаётся.
arena-event-played-out = Бой доигран до конца.
arena-event-draw-agreed = Рыцари согласились на ничью.

arena-shout-trumpet = К бою!
arena-shout-miss = Мимо!
arena-shout-fourfold = Вчетверо!
arena-news-trumpet = { $name } ближе к центру и начинает бой!
arena-news-tie = Поровну! Бой, как и партию, начинает { $name }.
arena-news-charged = Копьё быстрее: первым бьёт { $name }!
arena-news-attacked = { $name } атакует: урон { $damage }.
arena-news-shielded = { $name } бьёт в щит: урон { $damage }.
arena-news-defended = { $name } поднимает щит и готовит { $factor ->
        [4] четверной
       *[2] двойной
    } удар…
arena-news-miss = { $name } бьёт с размаху — мимо!
arena-news-hit = { $name } попадает с размаху: урон { $damage }!
arena-news-fourfold = { $name } бьёт вчетверо: урон { $damage }!

arena-refusal-distance = Длина хода в клетках — от 1 до { $max }.
arena-refusal-off-the-map = Этот ход ведёт за край поля.
arena-refusal-blocked = На { $cell } стоит стена.
arena-refusal-past-the-battle = Ход должен закончиться на { $cell }: там начинается бой.
arena-refusal-no-battle-yet = Бой ещё не начался.
arena-refusal-in-battle = Бой уже начался.
arena-refusal-shield-up = Щит уже поднят.
arena-refusal-in-tournament-battle = Бой уже начался.
arena-refusal-no-swing = Удар с размаху есть только в турнире.
arena-refusal-no-draws = В турнире не бывает ничьих.
arena-refusal-not-decided = Этот бой ещё может решить кубик.

arena-keys-swing = Удар с размаху, в турнире
arena-keys-play-out = Досмотреть бой, исход которого решён
arena-keys-return-match = Ответный матч после конца партии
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
arena-position-middle = Центр — { $cells }: { $way }.
arena-position-first = Если труба прозвучит сейчас, первый удар нанесёт { $name }.
arena-position-reach = Можно пойти на { $cells }.

arena-plan-walk = Ход на { $to }
arena-plan-attack = Атака
arena-plan-defend = Защита
arena-plan-swing = Удар с размаху
arena-plan-concede = Закончить партию

## Reasons

arena-why-line =
    { $side ->
        [better] { $better }
       *[worse] { $worse }
    } ведёт к бою, где у вас { $own }, у соперника { $other }, и { $first ->
        [you] первым бьёте вы
       *[they] первым бьёт он
    }{ $moral ->
        [punished] {" "}— это поражение
        [wins] {" "}— это победа
        [own-weapon] : вам выгоднее взять { $wanted }
        [other-weapon] : выгоднее оставить ему { $wanted }
        [first-blow] : первый удар здесь важнее всего
       *[none] {""}
    }.
arena-why-no-battle =
    { $side ->
        [better] { $better }
       *[worse] { $worse }
    } не даёт верного выигрыша никому.
arena-why-alike = { $worse } кончается тем же.
arena-why-finishes = Атака бьёт без промаха, и её урона ({ $damage }) хватит для победы.
arena-why-ahead = Простых атак до победы вам нужно { $own }, а сопернику { $other }. Ход ваш, так что с верным уроном { $damage } вы остаётесь впереди.
arena-why-sure-blow = Атака бьёт без промаха. У соперника останется только { $leaves }, и добить его будет легче.
arena-why-knockout = Удачный удар с размаху нанесёт { $damage } и сразу принесёт победу. Другие ходы так не могут.
arena-why-past-the-shield = Щит соперника вдвое ослабит атаку, но не удар с размаху: тот при попадании нанесёт { $damage }.
arena-why-behind = Простых атак до победы вам нужно { $own }, а сопернику только { $other }, так что придётся рискнуть. Удачный удар с размаху нанесёт { $damage }.
arena-why-big-blow = Удачный удар с размаху нанесёт { $damage }, и у соперника останется только { $leaves }: ради этого стоит рискнуть.
arena-why-survives = Следующая атака соперника нанесла бы { $unshielded } и победила бы вас. За щитом вы потеряете только { $reply }.
arena-why-shield = Щит ослабит следующую атаку соперника с { $unshielded } до { $reply }, а ваша атака после неё нанесёт { $damage }.
arena-why-riposte = Щит ослабит следующую атаку соперника с { $unshielded } до { $reply }, а ваш ответный удар нанесёт { $damage }.
arena-why-waits = Выгоднее выждать за щитом: атака соперника нанесёт лишь { $reply }, а ваша после неё — { $damage }.
arena-why-winds-up = Молот щитом не ослабить, но урон { $reply } того стоит: ваша атака после защиты нанесёт { $damage }.
arena-why-you = Вы
arena-why-they = Соперник
arena-why-first-blow = Первый удар
arena-why-hits = Попадание
arena-why-their-life = Здоровье соперника
arena-why-next-attack = Ваша следующая атака
arena-why-reply = Атака соперника

arena-spot-walking-into-danger = Шаг под удар
arena-spot-missing-wins = Упущенная победа
arena-spot-losing-the-weapons = Проигранная гонка за оружием
arena-spot-losing-the-first-blow = Отданный первый удар
arena-spot-swinging-too-much = Лишние удары с размаху
arena-spot-swinging-too-little = Мало ударов с размаху
arena-spot-misusing-the-shield = Щит не вовремя
arena-puzzle-blurb = Найдите победу за 3 хода.

## Set positions

arena-edit-palette = Что поставить на поле
arena-edit-wall = Стена
arena-edit-erase = Ластик
arena-edit-width = Столбцы
arena-edit-height = Ряды
arena-edit-rounds = Осталось раундов
arena-edit-weapon = Оружие
arena-edit-shield = Щит поднят
arena-edit-riposte = Удар удвоен
arena-edit-deal = Новое поле
arena-edit-clear = Очистить
arena-edit-save = Сохранить поле в файл
arena-edit-saved = Поле сохранено.
arena-map-kind = Поле Hotseat
arena-refusal-size = Сторона поля — от { $min } до { $max } клеток.
arena-refusal-outside = Клетка { $cell } за краем поля. Переставьте рыцаря с неё.
arena-refusal-in-a-wall = На { $cell } стена, там ничего не может стоять или лежать.
arena-refusal-same-cell = Оба рыцаря стоят на { $cell }.
arena-refusal-cut-off = Стены отрезают { $cell } от остального поля.
arena-refusal-twice = { $weapon } бывает только в одном месте: в руке или на земле.
arena-refusal-daggers = Каждый рыцарь начинает с кинжалом, поэтому кинжалов 2 или 3, в руках или на земле. А здесь их { $count }.
arena-refusal-life = Здоровье игрока { $seat } должно быть от 1 до { $max }.
arena-refusal-before-the-battle = Пока рыцари не встали рядом, у них полное здоровье и нет щита.
arena-refusal-no-ripostes = По этим правилам удары не удваиваются.
arena-refusal-rounds = Раундов может остаться от 0 до { $max }.
arena-refusal-not-an-opening = В файле хранится начало партии: рыцари стоят врозь и не на оружии.
