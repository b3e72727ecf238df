guide-title = Probe
guide-help = Ein paar Züge mit Anleitung. Der Fokus liegt immer auf dem nächsten Schritt: Drück Enter oder wähle „Überspringen“.
guide-skip = Überspringen
guide-play = Spielen
