analysis-title = Анализ
analysis-open = Анализ этой позиции
analysis-board = Доска анализа
analysis-blurb = Расставьте любую позицию и узнайте цену каждого хода.
analysis-moves = Все ходы
analysis-only-move = Единственный ход
analysis-edit = Изменить
analysis-play-on = Доиграть
analysis-play-on-text = Выберите, кто играет с этого места. Партия сохранится, но в статистику не войдёт.
error-bad-address = Позиция в адресе неполная. Ссылка скопирована целиком?

edit-title = Расстановка
edit-analyse = Анализировать
edit-rules = Правила
edit-to-move = Чей ход
