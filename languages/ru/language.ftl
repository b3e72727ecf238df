language-name = Русский
language-card = official
language-nsis = Russian

outside-kind = Настольные игры
outside-summary = Свинка, Арена и Ятзи для компании за одним экраном
outside-description = Три игры для компании за одним экраном: игра в кости «Свинка», поединок на карте со стенами и оружием и «Ятзи». Каждый ход сохраняется, любой можно отменить, а сеть не нужна.
outside-keywords = кости;кубики;свинка;арена;ятзи;
outside-play-pig = Играть в Свинку
outside-play-arena = Играть в Арену
outside-play-yahtzee = Играть в Ятзи
outside-record = Запись партии Hotseat
outside-needs-script = Для Hotseat нужен JavaScript. Включите его для этого сайта.
outside-not-loaded = Не удалось загрузить Hotseat. В первый раз нужна сеть. Проверьте подключение и попробуйте снова.
outside-too-old = Этот браузер слишком стар для Hotseat, или в нём выключен WebAssembly. Нужен Chrome 111, Safari 16.4, Firefox 121 или новее.
