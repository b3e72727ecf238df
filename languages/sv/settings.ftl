settings-title = Inställningar
setting-mode = Ljust/mörkt
setting-mode-system = Som systemet
setting-mode-light = Ljust
setting-mode-dark = Mörkt
setting-language = Språk
setting-language-system = Som systemet
setting-motion = Rörelser
setting-motion-normal = Vanliga
setting-motion-slow = Långsamma
setting-motion-fast = Snabba
setting-motion-off = Av
setting-pace = Tempo
setting-pace-usual = Vanligt
setting-pace-quick = Snabbt
setting-pace-note = I snabbt tempo skyndar robotarna på, och ditt första slag i Yatzy slås åt dig.
setting-sound = Ljud
setting-sound-on = På
setting-sound-off = Av
full-screen = Helskärm
full-screen-leave = Lämna helskärm
setting-vibration = Vibration vid slag
setting-vibration-on = På
setting-vibration-off = Av
setting-meter = Visa chanserna
setting-meter-off = Av
setting-meter-on = På
setting-sorted = Tärningar i Yatzy
setting-sorted-off = Som de faller
setting-sorted-on = Sorterade
setting-size = Textstorlek
setting-size-note = Så stort som får plats.
sound-mute = Stäng av ljudet
sound-unmute = Sätt på ljudet

keycap-ctrl = Ctrl
keycap-shift = Skift
keycap-enter = Enter
keycap-home = Home
keycap-end = End
keys-title = Kortkommandon
keys-in-every-game = I alla spel
keys-everywhere = Överallt
keys-position = Låt skärmläsaren läsa upp ställningen
keys-zoom = Större, mindre eller vanlig text
keys-quit = Avsluta
keys-rematch = Revansch, när partiet är slut
keys-review = Facit, när partiet är slut
keys-how-to = Så spelar du
keys-fullscreen = Helskärm på eller av
keys-mute = Ljud på eller av
keys-theme = Tillbaka till standardtemat

backup-title = Sparade partier
backup-save = Spara kopia
backup-restore = Återställ
backup-note = En säkerhetskopia är en fil med alla partier, spelare, teman och inställningar. När du återställer slås den ihop med det som finns här, och inget försvinner.
backup-kind = Hotseat-säkerhetskopia
backup-done-title = Kopian är klar
backup-done = Alla partier, spelare, teman och inställningar finns i ”{ $file }”.
backup-download-title = Titta bland hämtade filer
file-download = Webbläsaren ska nu hämta ”{ $file }”.
backup-failed = Ingen kopia sparades
restore-done-title = Återställt
restore-failed = Det gick inte att återställa
restore-added =
    { $count ->
        [one] 1 parti lades till.
       *[other] { $count } partier lades till.
    }
restore-updated =
    { $count ->
        [one] 1 parti uppdaterades.
       *[other] { $count } partier uppdaterades.
    }
restore-unchanged =
    { $count ->
        [one] 1 parti fanns redan här.
       *[other] { $count } partier fanns redan här.
    }
restore-left-out = Gick inte att läsa och hoppades över: { $games }.
restore-parted =
    { $count ->
        [one] 1 parti har fortsatt olika på de två enheterna, så båda versionerna finns i Historik.
       *[other] { $count } partier har fortsatt olika på de två enheterna, så båda versionerna av dem finns i Historik.
    } Ta bort den ena om den inte ska räknas.
restore-renamed = { $from } heter nu { $to }.
restore-nights =
    { $count ->
        [one] 1 spelkväll lades till eller uppdaterades.
       *[other] { $count } spelkvällar lades till eller uppdaterades.
    }
restore-themes =
    { $count ->
        [one] 1 tema lades till.
       *[other] { $count } teman lades till.
    }
restore-settings = Inställningar som du inte hade valt här hämtades från säkerhetskopian.
restore-nothing = Säkerhetskopian har inga partier och inga nya inställningar.
backup-fault-empty = Filen är tom.
backup-fault-too-large = Filen är större än 1 GiB.
backup-fault-not-a-backup = Det här är ingen säkerhetskopia från Hotseat.
backup-fault-record = Det här är ett parti, ingen säkerhetskopia. Välj Importera i Historik.
backup-fault-damaged = Säkerhetskopian är skadad eller inte färdigkopierad.
backup-fault-newer = Säkerhetskopian kommer från en nyare version av Hotseat.
