theme-title = Tema
theme-dark = bara mörkt
theme-light = bara ljust
theme-all = Alla { $count } teman
theme-is-dark = Temat finns bara i mörkt.
theme-is-light = Temat finns bara i ljust.
theme-add = Lägg till eget
theme-kind = Stilmall för Bootstrap
theme-way-back = Om ett tema gör skärmen oläslig får du tillbaka standardtemat med { $keys }.
theme-way-back-web = Om ett tema gör skärmen oläslig kan du skriva #default-theme sist i adressen.
theme-remove = Ta bort temat { $name }
theme-remove-text = Det försvinner ur galleriet. Originalfilen finns kvar.
theme-trial-title = Behålla temat?
theme-trial =
    Annars kommer det förra tillbaka om { $seconds ->
        [one] 1 sekund
       *[other] { $seconds } sekunder
    }.
theme-keep = Behåll
theme-go-back = Byt tillbaka
theme-refused = Temat lades inte till
theme-fault-unreadable = Filen gick inte att läsa.
theme-fault-too-large = Filen är större än 2 MiB.
theme-fault-not-css = Det här är ingen CSS-fil.
theme-fault-not-bootstrap = Filen är ingen stilmall för Bootstrap 5: den anger inte någon av variablerna som börjar på --bs-.
