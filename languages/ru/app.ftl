app-name = Hotseat
close = Закрыть
cancel = Отмена
section-open = Развёрнуто
section-closed = Свёрнуто
go-home = На главную
go-back = Назад
labelled = { $label }: { $text }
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
home-more-unfinished = Другие начатые партии
today-title = Сегодня
today-keep-it-up = Сыграйте { $days }-й день подряд
today-puzzle-open = Найдите лучший ход
today-puzzle-missed = Завтра будет новая
today-due = Ждут решения: { $due }
scorepad-title = Блокнот
scorepad-blurb = Кубики ваши, подсчёт наш.

## About

about-title = О программе
about-version = Версия { $version }
about-licence = Свободная программа авторов Hotseat под лицензией MIT. Русский перевод написан языковой моделью.
about-offline = К сети программа не подключается.
about-web = Партии хранятся в этом браузере и никуда не отправляются. Очистка данных сайта удалит их, поэтому иногда делайте резервную копию.
about-trademark = Yahtzee — товарный знак Hasbro, а Kniffel — Schmidt Spiele. Hotseat с ними никак не связан.
about-bundled = Лицензии встроенных компонентов

## Set-up

setup-players = Кто играет?
setup-options = Правила
setup-dice = Кубики
setup-dice-app = На экране
setup-dice-app-hint = Hotseat бросает за всех.
setup-dice-real-hint = Вы бросаете сами, а Hotseat ведёт счёт.
setup-more = Порядок, фора и другое
setup-range = От { $min } до { $max }.
setup-start = Начать игру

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
error-not-downloaded = Эта часть Hotseat ещё не загружена. Проверьте соединение и попробуйте снова.
error-wrong-arithmetic = Этот браузер ошибается в расчётах тренера, поэтому до его обновления не будет подсказок, разборов и задач. Играть можно, партии в сохранности.
error-already-in-night = { $name } уже участвует в этом вечере и не может занять второе место за столом.
error-date-needs-real-dice = Дату можно указать только для партии с настоящими кубиками.
error-date-out-of-range = Выберите день с 1900 года по сегодняшний.
error-long-note = В заметке может быть не больше { $max } знаков.
error-not-a-card-file = Это не таблица. Файл таблицы — текст не больше { $max } КиБ.
error-too-many-cards = Своих таблиц может быть не больше { $max }. Сначала удалите одну.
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
error-future-day = Этот день ещё не наступил.
error-no-choice = Здесь возможен только один ход.
error-needs-real-dice = Записывать и исправлять очки можно только в партии со своими кубиками.
error-nothing-to-undo = Отменять нечего.
error-nothing-to-redo = Возвращать нечего.
error-face-count = Кубиков должно быть { $needed }, а не { $given }.
error-no-such-face = На кубике бывает от 1 до 6, а не «{ $text }».
error-wrong-dice = В этой партии выпали другие кубики.
error-bad-move = Ход { $number }: { $cause }
