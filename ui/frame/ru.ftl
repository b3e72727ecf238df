app-name = Hotseat
close = Закрыть
cancel = Отмена
section-open = Развёрнуто
section-closed = Свёрнуто
go-home = На главную
go-back = Назад
default-name = Игрок { $seat }
how-to-title = Как играть: { $game }
glance-close = Понятно

## Home

home-tagline = Три игры за одним столом. Присаживайтесь!
home-play = Играть
home-new-game = Новая игра
home-with-handicap = с форой
home-with-real-dice = свои кубики
home-seats = { $fewest_players }–{ $most_players } игроков
home-seats-exactly =
    { $most_players } { $most_players ->
        [one] игрок
        [few] игрока
       *[many] игроков
    }
home-set-up = Игроки и правила: { $game }
home-back-to-game = Вернуться к игре
home-continue = Продолжить игру

## About

about-title = О программе
about-version = Версия { $version }
about-licence = Свободная программа авторов Hotseat под лицензией MIT. Русский перевод написан языковой моделью.
about-offline = К сети программа не подключается.
about-web = Партии хранятся в этом браузере и никуда не отправляются. Очистка данных сайта удалит их, поэтому иногда делайте резервную копию.
about-trademark = Yahtzee — товарный знак Hasbro. Hotseat никак не связан с Hasbro.
about-bundled = Лицензии встроенных компонентов

## Set-up

setup-players = Кто играет?
setup-options = Правила
setup-dice = Кубики
setup-dice-app = На экране
setup-dice-app-hint = Hotseat бросает за всех.
setup-dice-real-hint = Вы бросаете сами, а Hotseat ведёт счёт.
setup-more = Ещё
setup-range = От { $min } до { $max }.
setup-start = Начать игру

## The computer, and real dice

level-person = Человек
level-computer = Компьютер
level-easy = Новичок
level-medium = Любитель
level-hard = Мастер
level-expert = Эксперт
hand-over-title = Передать место компьютеру
hand-over-text = Компьютер может доиграть за того, кому пора уходить, и вернуть место обратно. Такая партия получит пометку «с подсказкой».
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
undone = Отменено: { $move }
erase-title = Стереть отменённые ходы?
erase-text = Если играть дальше отсюда, пропадут более поздние ходы других игроков: { $names }.
erase-correct = Чтобы изменить одну запись и ничего не потерять, верните ходы и исправьте её.
erase-yes = Стереть
erase-no = Вернуть ходы
picture-save = Сохранить картинкой
picture-kind = Картинка
picture-saved = Картинка сохранена.
undo-roll-title = Отменить бросок?
undo-roll-marks = { $name }, ваша партия навсегда получит пометку «с подсказкой». При новом броске выпадет то же самое.
undo-roll-again = { $name }, у вашей партии уже есть пометка «с подсказкой». При новом броске выпадет то же самое.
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
ending-alone = Отличная игра, { $name }!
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

## Settings and shortcuts

settings-title = Настройки
setting-mode = Оформление
setting-mode-system = Как в системе
setting-mode-light = Светлое
setting-mode-dark = Тёмное
setting-language = Язык
setting-language-system = Как в системе
setting-language-en = English
setting-language-ru = Русский
setting-motion = Анимация
setting-motion-normal = Обычная
setting-motion-slow = Медленная
setting-motion-fast = Быстрая
setting-motion-off = Нет
setting-sound = Звук
setting-sound-on = Включён
setting-sound-off = Выключен
setting-meter = Показывать шансы
setting-meter-off = Нет
setting-meter-on = Да
setting-sorted = Кубики в ятзи
setting-sorted-off = Как выпали
setting-sorted-on = По порядку
setting-size = Размер текста
setting-size-note = Насколько позволяет окно.
sound-mute = Выключить звук
sound-unmute = Включить звук

keys-title = Горячие клавиши
keys-in-every-game = В любой игре
keys-everywhere = Везде
keys-position = Прочитать позицию через чтение с экрана
keys-zoom = Текст крупнее, мельче или как обычно
keys-quit = Выйти
keys-rematch = Реванш после конца партии
keys-review = Разбор после конца партии
keys-how-to = Как играть
keys-fullscreen = Во весь экран или в окне
keys-mute = Включить или выключить звук
keys-theme = Вернуть стандартную тему

## Back up and Restore

backup-title = Сохранённые партии
backup-save = Создать копию
backup-restore = Восстановить
backup-note = Один файл со всеми партиями, игроками, темами и настройками. Восстановление объединяет его с тем, что здесь есть, и ничего не теряет.
backup-kind = Резервная копия Hotseat
backup-done-title = Копия создана
backup-done = Все партии, игроки, темы и настройки записаны в «{ $file }».
backup-download-title = Проверьте загрузки
file-download = Файл «{ $file }» передан браузеру для загрузки.
backup-failed = Копия не создана
restore-done-title = Восстановлено
restore-failed = Восстановить не удалось
restore-added = Добавлено партий: { $count }.
restore-updated = Дополнено партий: { $count }.
restore-unchanged = Партий, которые здесь уже были: { $count }.
restore-left-out = Не удалось прочитать и пропущено: { $games }.
restore-parted = Партий, сыгранных на двух устройствах по-разному: { $count }. В истории есть оба варианта, лишний можно удалить.
restore-renamed = { $from } теперь { $to }.
restore-nights = Добавлено или дополнено вечеров игр: { $count }.
restore-themes = Добавлено тем: { $count }.
restore-settings = Настройки, которые вы здесь не выбирали, взяты из копии.
restore-nothing = В копии нет ни партий, ни новых настроек.
backup-fault-empty = Файл пуст.
backup-fault-too-large = Файл больше 1 ГиБ.
backup-fault-not-a-backup = Это не резервная копия Hotseat.
backup-fault-record = Это запись одной партии, а не резервная копия. Откройте её через импорт в истории.
backup-fault-damaged = Копия повреждена или скопирована не до конца.
backup-fault-newer = Копия сделана в более новой версии Hotseat.

## Quitting with unsaved moves

quit-title = Не все ходы сохранены
quit-text = Если выйти сейчас, они пропадут. Каждую партию можно экспортировать на другой диск, а потом импортировать.
quit-moves =
    { $moves ->
        [0] Не сохранено последнее изменение
       *[other] Не сохранено ходов: { $moves }
    }
quit-export = Экспорт
quit-exported = Экспортирована со всеми ходами
quit-anyway = Всё равно выйти
quit-stay = Остаться

## Refusals

error-title = Не получилось
error-stale = Игра уже ушла вперёд.
error-no-such-game = Этой партии здесь нет: её удалили или играли на другом устройстве.
error-nothing-to-resume = Незаконченных партий нет.
error-storage-full = Не хватает места.
error-storage-locked = Файл занят другой программой.
error-storage-forbidden = У Hotseat нет доступа к этому файлу или папке.
error-storage-missing = Такого файла или папки нет.
error-storage-damaged = Сохранённые партии повреждены.
error-storage-newer = Для сохранённых партий нужна более новая версия Hotseat.
error-storage-other = Не удалось прочитать или записать данные.
error-wrong-arithmetic = Этот браузер ошибается в расчётах тренера, поэтому до его обновления не будет подсказок, разборов и задач. Играть можно, партии в сохранности.
error-already-in-night = { $name } уже участвует в этом вечере и не может занять второе место за столом.
error-date-needs-real-dice = Дату можно указать только для партии с настоящими кубиками.
error-date-out-of-range = Выберите день с 1900 года по сегодняшний.
error-internal = Сбой в самом Hotseat, ваши действия ни при чём: { $detail }
error-would-overwrite = Файл с таким именем уже есть, и это не резервная копия Hotseat. Он не тронут. Выберите другое имя.
error-would-lose-backup = Резервная копия с таким именем уже есть, и партии из неё пропали бы. Она не тронута. Выберите другое имя.
error-own-database = Это база данных, с которой сейчас работает Hotseat. Выберите другой файл.
error-too-long-to-export = Партия слишком длинна для файла записи. Она поместится в резервную копию.
error-name-taken = Игрок { $name } уже есть.
error-unknown-game = Игры «{ $game }» не существует.
error-malformed = Не удалось разобрать данные: { $detail }
error-out-of-range = Введите целое число от { $min } до { $max }.
error-other-rules = Настройка «{ $option }» относится к другим правилам.
error-seat-count = Игроков должно быть от { $min } до { $max }.
error-empty-name = Введите имя.
error-long-name = Имя слишком длинное: знаков может быть не больше { $max }.
error-unprintable-name = В имени не должно быть управляющих символов.
error-repeated-name = Это имя уже занял игрок { $first }.
error-handicap = Фора — это целое число от 0 до { $max }.
error-no-such-night = Такого вечера игр здесь нет. Он удалён или сыгран на другом устройстве.
error-night-over = Вечер окончен.
error-night-players = В вечере игр участвуют от { $min } до { $max } игроков.
error-night-length = В вечере может быть от 1 до { $max } игр.
error-night-game = Эти игроки не могут сыграть игру { $number }. { $cause }
error-refused = Такой ход против правил.
error-needs-a-person = В игре без предела раундов должен участвовать человек.
error-computers-turn = Сейчас ходит компьютер.
error-computer-plays-on = Компьютер играет до конца: он не сдаётся и не соглашается на ничью.
error-game-over = Партия окончена.
error-no-choice = Здесь возможен только один ход.
error-needs-real-dice = Записывать и исправлять очки можно только в партии со своими кубиками.
error-nothing-to-undo = Отменять нечего.
error-nothing-to-redo = Возвращать нечего.
error-face-count = Кубиков должно быть { $needed }, а не { $given }.
error-no-such-face = На кубике бывает от 1 до 6, а не «{ $text }».
error-wrong-dice = В этой партии выпали другие кубики.
error-bad-move = Ход { $number }: { $cause }
