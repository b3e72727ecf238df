share = Dela
share-link =
    { $kind ->
        [position] Hela ställningen finns i länken.
        [puzzle] Hela kluringen finns i länken.
        [card] Hela protokollet finns i länken.
       *[game] Hela partiet finns i länken.
    } Inget laddas upp.
share-code =
    { $kind ->
        [position] Hela ställningen finns i koden.
        [puzzle] Hela kluringen finns i koden.
        [card] Hela protokollet finns i koden.
       *[game] Hela partiet finns i koden.
    } Den öppnas i Hotseat: välj Historik och sedan Öppna länk.
share-gives-dice = Ett parti som fortsätter därifrån ger inga rekord.
share-field = Det här skickas
share-qr = Länken som QR-kod
share-copy = Kopiera
share-copied = Kopierat.
share-copy-by-hand = Texten är markerad: kopiera den.
share-send = Skicka
share-set-site = Gör till länk
site-title = Länkar
site-label = Adressen till Hotseat-sajten som dina länkar leder till
site-none = Utan en sajt att länka till ger Dela en kod.
site-change = Ange sajt
error-not-an-address = Det där är ingen webbadress. Den ska se ut så här: https://games.example/hotseat/

link-open = Öppna länk
link-label = Klistra in en Hotseat-länk eller kod
link-yes = Öppna
link-keep = Spara
link-namesakes-title = Vem är vem?
link-namesakes =
    { $count ->
        [one] Någon med det här namnet har spelat här. Partiet räknas i den spelarens statistik,
       *[other] Spelare med de här namnen har spelat här. Partiet räknas i deras statistik,
    } om det inte är någon annans.
link-same = Samma person
link-stranger = Någon annan
link-here-already = Partiet fanns redan här
link-parted = Här har det fortsatt på ett annat sätt, så nu finns båda i Historik.
link-further-on = Det har kommit längre här än i länken, och fortsätter där det var.
link-actions = Vad du kan göra med partiet
link-try =
    { $game ->
        [arena] Prova kartan
       *[other] Prova samma slag
    }
link-try-text = Partiet börjar om, och alla har samma tur som förut. Det ger inga rekord.
link-try-seat = I stället för { $name }
link-not-a-link = Där finns ingen länk eller kod från Hotseat.
link-broken = Länken är avklippt eller ändrad. Be att få hela igen.
link-too-large = Länken är för stor för att vara ett parti.
link-newer-version = Länken kommer från en nyare version av Hotseat. Uppdatera för att öppna den.
link-not-a-game = Länken innehåller inget parti.
