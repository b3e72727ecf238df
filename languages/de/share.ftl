share = Teilen
share-link =
    { $kind ->
        [position] Die ganze Stellung steckt in diesem Link.
        [puzzle] Das ganze Rätsel steckt in diesem Link.
        [card] Der ganze Zettel steckt in diesem Link.
       *[game] Die ganze Partie steckt in diesem Link.
    } Nichts wird hochgeladen.
share-code =
    { $kind ->
        [position] Die ganze Stellung steckt in diesem Code.
        [puzzle] Das ganze Rätsel steckt in diesem Code.
        [card] Der ganze Zettel steckt in diesem Code.
       *[game] Die ganze Partie steckt in diesem Code.
    } Jedes Hotseat öffnet ihn: „Verlauf“, dann „Link öffnen“.
share-gives-dice = Wer damit weiterspielt, stellt keine Rekorde auf.
share-field = Zum Verschicken
share-qr = QR-Code des Links
share-copy = Kopieren
share-copied = Kopiert.
share-copy-by-hand = Der Text ist markiert: Kopiere ihn von dort.
share-send = Senden
share-set-site = Zum Link machen
site-title = Links
site-label = Adresse der Hotseat-Seite, zu der deine Links führen
site-none = Ohne Seite gibt „Teilen“ einen Code aus.
site-change = Seite angeben
error-not-an-address = Das ist keine Webadresse. So sieht eine aus: https://games.example/hotseat/

link-open = Link öffnen
link-label = Hotseat-Link oder Code einfügen
link-yes = Öffnen
link-keep = Behalten
link-namesakes-title = Wer ist wer?
link-namesakes =
    { $count ->
        [one] Unter diesem Namen hat hier schon jemand gespielt. Ist es dieselbe Person, zählt die Partie für ihre Statistik.
       *[other] Unter diesen Namen wurde hier schon gespielt. Sind es dieselben Personen, zählt die Partie für ihre Statistik.
    }
link-same = Dieselbe Person
link-stranger = Jemand anders
link-here-already = Diese Partie war schon da
link-parted = Hier ging sie anders weiter, darum stehen jetzt beide im Verlauf.
link-further-on = Sie ist hier schon weiter als im Link, und dieser Stand bleibt.
link-actions = Was mit dieser Partie geschehen soll
link-try =
    { $game ->
        [arena] Auf dieser Karte
       *[other] Mit diesen Würfeln
    }
link-try-text = Die Partie beginnt von vorn, mit demselben Glück für jeden Platz. Rekorde gibt es nicht.
link-try-seat = Statt { $name }
link-not-a-link = Darin steckt kein Hotseat-Link und kein Code.
link-broken = Der Link ist abgeschnitten oder verändert. Lass ihn dir noch einmal ganz schicken.
link-too-large = Der Link enthält mehr, als in eine Partie passt.
link-newer-version = Der Link stammt aus einem neueren Hotseat. Aktualisiere deines, um ihn zu öffnen.
link-not-a-game = Der Link enthält keine Partie.
