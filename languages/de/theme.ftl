theme-title = Design
theme-dark = nur dunkel
theme-light = nur hell
theme-all = Alle { $count } Designs
theme-is-dark = Dieses Design ist nur dunkel.
theme-is-light = Dieses Design ist nur hell.
theme-add = Eigenes laden
theme-kind = Bootstrap-Stylesheet
theme-way-back = Macht ein Design alles unleserlich, holt { $keys } den Standard zurück.
theme-way-back-web = Macht ein Design alles unleserlich, häng #default-theme an die Adresse an.
theme-remove = Design { $name } löschen
theme-remove-text = Es verschwindet aus der Auswahl. Die Datei, aus der es stammt, bleibt unberührt.
theme-trial-title = Design behalten?
theme-trial =
    Wenn du es nicht behältst, kommt in { $seconds } { $seconds ->
        [one] Sekunde
       *[other] Sekunden
    } das vorige zurück.
theme-keep = Behalten
theme-go-back = Zurück
theme-refused = Das Design wurde nicht geladen
theme-fault-unreadable = Die Datei ließ sich nicht lesen.
theme-fault-too-large = Die Datei ist größer als 2 MiB.
theme-fault-not-css = Das ist keine CSS-Datei.
theme-fault-not-bootstrap = Die Datei ist kein Stylesheet für Bootstrap 5: Sie setzt keine der Variablen mit --bs-.
