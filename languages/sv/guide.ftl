guide-title = Prova
guide-help = Några omgångar med guide. En knapp i taget har fokus: tryck på Enter, eller välj Hoppa över.
guide-skip = Hoppa över
guide-play = Spela
