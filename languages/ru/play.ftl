## The computer, and real dice

level-person = Человек
level-computer = Компьютер
level-easy = Новичок
level-medium = Любитель
level-hard = Мастер
level-expert = Эксперт
robot-easy = Пип
robot-medium = Болт
robot-hard = Титан
robot-expert = Зенит
hand-over-title = Передать место компьютеру
hand-over-text = Компьютер может доиграть за того, кому пора уходить, и вернуть место обратно. Такая партия считается сыгранной с помощью.
hand-over-seat = Кто играет за игрока { $name }
hand-over-newcomer = Кто сядет на это место?
hand-over-yes = Играть дальше
faces-title =
    { $count ->
        [1] Что выпало на кубике?
       *[other] Что выпало на кубиках?
    }
faces-title-computer =
    Бросьте { $count } { $count ->
        [one] кубик
        [few] кубика
       *[many] кубиков
    } за игрока { $name }
faces-which = { $name } оставляет { $kept }. Перебросьте { $thrown }.
faces-so-far =
    { $count ->
        [1] Нажмите на грань.
       *[other] Нажимайте на грани. Введено { $given } из { $count }.
    }
faces-entered = Введено: { $faces }. Осталось { $left }.
faces-keys = Можно и клавишами от 1 до 6.
faces-correct = Стереть последнюю
faces-owed = Компьютер ждёт, пока за него бросят кубики.
faces-enter = Ввести бросок

## The table

turn-of = Ходит { $name }
table-help = Клавиша W читает позицию, а вопросительный знак открывает список клавиш.
position-score = { $name }: { $score }.
table-menu = Ваш ход
table-more = Меню
table-undo = Отменить
table-redo = Вернуть
table-tap-to-skip = Пропустить
pace-offer = Быстрее
pace-is-quick = Теперь темп быстрый. Вернуть обычный можно в настройках.
undone = Отменено: { $move }
erase-title = Стереть отменённые ходы?
erase-text = Если играть дальше отсюда, пропадут более поздние ходы других игроков: { $names }.
erase-correct = Чтобы изменить одну запись и ничего не потерять, верните ходы и исправьте её.
erase-yes = Стереть
erase-no = Вернуть ходы
picture-kind = Картинка
picture-saved = Картинка сохранена.
undo-roll-title = Отменить бросок?
help-marks = { $name }, партия будет считаться сыгранной с помощью: ни рекорда, ни медали она не принесёт.
undo-roll-again = При новом броске выпадет то же самое.
undo-roll-yes = Отменить бросок
concede-ask = Сдаться
concede-or-draw = Сдаться или согласиться на ничью
concede-title = Закончить партию сейчас?
concede-text = Результат засчитается как обычно. Отмена хода вернёт партию.
concede-resign = { $names } сдаётся
concede-draw = { $names } согласны на ничью
concede-play-on = Играть дальше
log-title = Ходы
log-empty = Пока никто не ходил.
ending-winners =
    { $count ->
        [0] Ничья
        [1] Побеждает { $names }!
       *[other] { $names } делят победу!
    }
ending-shared = Общая победа!
ending-alone = Готово, { $name }!
ending-tally = Победы
ending-places = Места
ending-place = Место { $place }: { $name }, { $score }.
ending-family-best = { $name } ставит семейный рекорд: { $score } вместо { $before }!
ending-personal-best = { $name } ставит личный рекорд: { $score } вместо { $before }!
ending-more-bests = Ещё с личным рекордом: { $names }.
ending-keys = Клавиша N начнёт новую партию, а V откроет разбор.
ending-return-key = Клавиша R начнёт ответный матч.
ending-return-match = Ответный матч
ending-same-deal = то же поле, меняемся
ending-new-deal = новое поле
ending-rematch =
    { $players ->
        [1] Ещё раз
       *[other] Реванш
    }

## The result

result-title = Итог
result-winner = Победа
result-points =
    { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
result-medal = { $name } получает медаль: { $robot } впервые побеждён!
result-next-robot = Дальше — { $robot }
result-best-moment = Лучший момент
result-chance-rose = Шанс на победу вырос с { $before } до { $after }.
result-expected-rose = Ожидаемый итог вырос с { $before } до { $after }.
result-accuracy = Лучших ходов за партию: { $share }.
