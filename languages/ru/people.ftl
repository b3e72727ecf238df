## Seats

setup-name = Имя игрока { $seat }
setup-add = Ещё игрок
setup-remove = Убрать игрока { $seat }
setup-shuffle = Жребий
setup-move-up = Передвинуть игрока { $seat } выше
setup-move-last = Пересадить игрока { $seat } на последнее место
setup-order = Порядок ходов: { $names }.
setup-handicaps = Фора
setup-order-and-handicaps = Порядок и фора
setup-give-handicap = Дать фору
setup-handicaps-note = Фора помогает тому, кто слабее, и остаётся за ним в реваншах. В его рекорды такая партия не идёт.
seat-stand-in = Играет { $level }
seat-computer = Компьютер, { $level }
seat-handicap = Фора +{ $handicap }

## Looks

look-change = Цвет и портрет игрока { $seat }
look-title = Облик: { $name }
look-colour = Цвет и фигура
look-portrait = Портрет
look-done = Готово
colour-1 = Синий круг
colour-2 = Красный ромб
colour-3 = Зелёный треугольник
colour-4 = Фиолетовый квадрат
colour-5 = Оранжевая звезда
colour-6 = Бирюзовое сердце
portrait-fox = Лиса
portrait-cat = Кошка
portrait-owl = Сова
portrait-bear = Медведь
portrait-frog = Лягушка
portrait-rabbit = Заяц
portrait-dog = Собака
portrait-panda = Панда
portrait-lion = Лев
portrait-penguin = Пингвин
portrait-mouse = Мышь
portrait-monkey = Обезьяна

## Playing the computer

versus-title = Против компьютера
versus-blurb = Четыре робота, и за каждого медаль.
versus-who = Вы —
versus-opponent = Соперник
versus-easy = Ещё учится
versus-medium = Играет на равных
versus-hard = Редко ошибается
versus-expert = Играет в полную силу
versus-record = Ваш счёт { $wins } : { $losses }

## Ratings and medals

rating-is = Рейтинг { $rating }
rating-like = Вы играете как { $level } ({ $robot }).
rating-below = На пути к уровню «{ $level }» ({ $robot }).
rating-guess = Пока похоже на уровень «{ $level }» ({ $robot }). Нужно больше партий.
medal-earned = Есть медаль: { $robot } побеждён
medal-to-earn = Медали пока нет: { $robot } не побеждён
