daily-title = Partie du jour
daily-of = Partie du jour, { $date }
daily-about = Une partie de Yams, avec les mêmes dés pour tout le monde aujourd’hui. Seul le premier essai compte, sans conseil ni coup annulé.
daily-blurb = Mêmes dés pour tous
daily-advice = Partie du jour : mêmes dés pour tous.
daily-together = Partie du jour : choisir les joueurs
daily-so-far = Scores du jour
daily-again = Pour { $names }, c’est un nouvel essai, juste pour s’entraîner.
daily-another = Autre partie
daily-at-home = Dans la famille
daily-unfinished = En cours
daily-for-practice = Entraînement
daily-streak =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } de suite
daily-expert = Expert, mêmes dés · { $share } de meilleurs coups
daily-share-title = Hotseat, partie du { $date }
daily-copy = Copier pour un ami
daily-copied = Copié
daily-copy-by-hand = Sélectionnez, puis copiez
daily-undo-title = Revenir sur ce coup ?
daily-help-spoils = Pour { $name }, la partie du jour deviendra un entraînement. Elle ne comptera pas, et sa série de jours s’arrêtera.
