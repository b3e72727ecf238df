practice-title = Entraînement
practice-blurb = Des énigmes, vos erreurs et l’analyse.
practice-daily = Énigme du jour
practice-daily-open = La même pour tous aujourd’hui.
practice-daily-solved = Résolue du premier coup !
practice-daily-missed = Raté pour aujourd’hui. Une autre vous attend demain.
practice-streak =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } de suite.
practice-unclaimed =
    Une série de { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } n’est encore au nom de personne.
practice-own = Mes erreurs
practice-due = { $due } à résoudre aujourd’hui.
practice-wait =
    Fini pour aujourd’hui. La suite { $days ->
        [1] demain
       *[other] dans { $days } jours
    }.
practice-learnt =
    { $learnt ->
        [one] { $learnt } leçon retenue
       *[other] { $learnt } leçons retenues
    }.
practice-none-yet = Finissez une partie, et vos erreurs reviendront ici.
practice-made = Nouvelles énigmes
practice-making = Une énigme se prépare…
practice-spots = Points faibles
practice-no-spots = Aucun pour l’instant. Au fil des parties, vous verrez ici les erreurs qui vous coûtent le plus.
practice-searching = Examen de vos parties… Encore { $games }.

spot-cost-points = Coûte { $cost } pt par partie.
spot-cost-chance = Coûte { $cost } de chances de gagner par partie.
spot-cost-outcome = Coûte { $cost } par partie, 1 étant une victoire changée en nul.
spot-errors =
    { $errors ->
        [one] { $errors } erreur
       *[other] { $errors } erreurs
    }.
spot-better = En progrès : { $before } → { $after }
spot-worse = En recul : { $before } → { $after }
spot-steady = Stable ces temps-ci
spot-practise = { $due } à résoudre

puzzle-find = Trouvez le bon coup
puzzle-win-in =
    Gagnez en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
puzzle-daily = Énigme du jour : seul le premier essai compte.
puzzle-own = Tirée d’une de vos parties.
puzzle-goes-on = C’était la meilleure réplique.
puzzle-made = Un coup est nettement meilleur.
puzzle-how = À vous de jouer.
puzzle-both-count = Les coups des deux camps comptent.
claim-title = C’est à qui ?
claim-label = Votre nom
claim-yes = C’est à moi
