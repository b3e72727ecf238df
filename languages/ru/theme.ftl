theme-title = Тема
theme-dark = только тёмная
theme-light = только светлая
theme-all = Все темы: { $count }
theme-is-dark = Эта тема только тёмная.
theme-is-light = Эта тема только светлая.
theme-add = Добавить свою
theme-kind = Таблица стилей Bootstrap
theme-way-back = Если из-за темы ничего не видно, { $keys } вернёт стандартную.
theme-way-back-web = Если из-за темы ничего не видно, допишите к адресу #default-theme.
theme-remove = Удалить тему { $name }
theme-remove-text = Она исчезнет из галереи. Исходный файл останется на месте.
theme-trial-title = Оставить эту тему?
theme-trial =
    Если не подтвердить, прежняя тема вернётся через { $seconds } { $seconds ->
        [one] секунду
        [few] секунды
       *[many] секунд
    }.
theme-keep = Оставить
theme-go-back = Вернуть прежнюю
theme-refused = Тема не добавлена
theme-fault-unreadable = Не удалось прочитать файл.
theme-fault-too-large = Файл больше 2 МиБ.
theme-fault-not-css = Это не файл CSS.
theme-fault-not-bootstrap = Это не таблица стилей Bootstrap 5: в ней нет ни одной переменной --bs-.
