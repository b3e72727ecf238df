settings-title = Einstellungen
setting-mode = Hell oder dunkel
setting-mode-system = Wie im System
setting-mode-light = Hell
setting-mode-dark = Dunkel
setting-language = Sprache
setting-language-system = Wie im System
setting-motion = Animation
setting-motion-normal = Normal
setting-motion-slow = Langsam
setting-motion-fast = Schnell
setting-motion-off = Aus
setting-pace = Tempo
setting-pace-usual = Normal
setting-pace-quick = Schnell
setting-pace-note = Bei „Schnell“ beeilen sich die Roboter, und dein erster Wurf beim Kniffel kommt von selbst.
setting-sound = Ton
setting-sound-on = An
setting-sound-off = Aus
full-screen = Vollbild
full-screen-leave = Vollbild verlassen
setting-vibration = Vibration beim Wurf
setting-vibration-on = An
setting-vibration-off = Aus
setting-meter = Chancen zeigen
setting-meter-off = Aus
setting-meter-on = An
setting-sorted = Kniffel-Würfel
setting-sorted-off = Wie sie fallen
setting-sorted-on = Sortiert
setting-size = Schriftgröße
setting-size-note = Soweit das Fenster Platz hat.
sound-mute = Ton ausschalten
sound-unmute = Ton einschalten

keycap-ctrl = Strg
keycap-shift = Umschalt
keycap-enter = Enter
keycap-home = Pos1
keycap-end = Ende
keys-title = Tastenkürzel
keys-in-every-game = In jedem Spiel
keys-everywhere = Überall
keys-position = Spielstand vom Screenreader ansagen lassen
keys-zoom = Schrift größer, kleiner oder normal
keys-quit = Beenden
keys-rematch = Revanche, nach der Partie
keys-review = Rückblick, nach der Partie
keys-how-to = Anleitung
keys-fullscreen = Vollbild an oder aus
keys-mute = Ton an oder aus
keys-theme = Zurück zum Standarddesign

backup-title = Gespeicherte Partien
backup-save = Sichern
backup-restore = Einspielen
backup-note = Eine Datei mit allen Partien, Spielern, Designs und Einstellungen. Beim Einspielen kommt sie zum Vorhandenen dazu, nichts geht verloren.
backup-kind = Hotseat-Sicherung
backup-done-title = Gesichert
backup-done = Alle Partien, Spieler, Designs und Einstellungen liegen in „{ $file }“.
backup-download-title = Schau in deine Downloads
file-download = Der Browser soll jetzt „{ $file }“ herunterladen.
backup-failed = Nichts wurde gesichert
restore-done-title = Eingespielt
restore-failed = Das ließ sich nicht einspielen
restore-added =
    { $count ->
        [one] 1 Partie ist dazugekommen.
       *[other] { $count } Partien sind dazugekommen.
    }
restore-updated =
    { $count ->
        [one] 1 Partie wurde aktualisiert.
       *[other] { $count } Partien wurden aktualisiert.
    }
restore-unchanged =
    { $count ->
        [one] 1 Partie war schon da.
       *[other] { $count } Partien waren schon da.
    }
restore-left-out = Nicht lesbar und darum ausgelassen: { $games }.
restore-parted =
    { $count ->
        [one] 1 Partie ging auf den beiden Geräten verschieden weiter. Im Verlauf stehen beide Fassungen.
       *[other] { $count } Partien gingen auf den beiden Geräten verschieden weiter. Im Verlauf stehen jeweils beide Fassungen.
    } Lösche eine, wenn sie nicht zählen soll.
restore-renamed = { $from } heißt jetzt { $to }.
restore-nights =
    { $count ->
        [one] 1 Spieleabend wurde hinzugefügt oder aktualisiert.
       *[other] { $count } Spieleabende wurden hinzugefügt oder aktualisiert.
    }
restore-themes =
    { $count ->
        [one] 1 Design ist dazugekommen.
       *[other] { $count } Designs sind dazugekommen.
    }
restore-settings = Was du hier nicht selbst eingestellt hattest, wurde aus der Sicherung übernommen.
restore-nothing = Die Sicherung enthält keine Partien und keine neuen Einstellungen.
backup-fault-empty = Die Datei ist leer.
backup-fault-too-large = Die Datei ist größer als 1 GiB.
backup-fault-not-a-backup = Das ist keine Hotseat-Sicherung.
backup-fault-record = Das ist eine einzelne Partie, keine Sicherung. Nimm dafür „Import“ im Verlauf.
backup-fault-damaged = Die Sicherung ist beschädigt oder wurde nicht ganz kopiert.
backup-fault-newer = Die Sicherung stammt aus einem neueren Hotseat.
