pig-title = Cochon
pig-blurb = Relancez si vous l’osez, mais gare au 1 !
pig-target = Score à atteindre
pig-format = En { $target } pts
pig-handicap = Score de départ, jusqu’à { $max }
pig-glance = Lancez pour cumuler des points, encaissez pour les garder. Un 1 fait perdre ceux du tour. Le premier à { $target } gagne.
pig-head-start = Avance du deuxième joueur
pig-head-start-hint = 4 équilibre une partie à deux en 100 points. L’avance est liée à la place : pour aider quelqu’un, donnez-lui un avantage.

pig-lesson-1 = Lancez le dé. De 2 à 6, les points s’ajoutent à ceux du tour, et vous pouvez relancer.
pig-lesson-2 = Sur un 1, les points du tour sont perdus. C’est au joueur suivant.
pig-lesson-3 = Encaissez pour mettre les points du tour à l’abri dans votre tirelire, puis passez le dé.
pig-lesson-4 = Atteignez l’objectif, en général 100, et vous gagnez aussitôt, sans avoir à encaisser.

pig-roll = Lancer le dé
pig-hold = Encaisser
pig-hold-gives = pour passer à { $score }
pig-turn-total = Ce tour
pig-position = Total du tour : { $points }.
pig-sketch = à { $own } contre { $other }
pig-die = Le dé indique { $face }
pig-die-unrolled = Le dé n’a pas été lancé
pig-opening = Le premier à { $target } gagne.
pig-needs = encore { $points }
pig-at-risk = +{ $points } en jeu
pig-lost =
    { $points ->
        [one] { $points } perdu
       *[other] { $points } perdus
    }
pig-winner = Gagné !
pig-track = { $score } sur { $target } dans la tirelire, et { $risk } en jeu
pig-outcome = Score final : { $high } à { $low }.
pig-outcome-lead = Avance à l’arrivée : { $lead }.

pig-event-rolled = { $name } fait { $face } (total : { $turn_total }).
pig-event-rolled-one =
    { $lost ->
        [0] { $name } fait 1 et passe la main.
        [one] { $name } fait 1 et perd { $lost } point.
       *[other] { $name } fait 1 et perd { $lost } points.
    }
pig-event-held = { $name } encaisse { $points } et passe à { $score }.
pig-event-reached = { $name } atteint { $score } !

pig-refusal-nothing-to-hold = Il n’y a rien à encaisser avant le premier lancer.

pig-plan-roll = Lancer
pig-plan-hold = Encaisser
pig-enter-face = Lancez le dé. Quelle face ?
pig-keys-face = Saisir la face d’un vrai dé

pig-write = Noter le tour
pig-write-detail = total, ou « perdu »
pig-write-title = { $name } : ce tour
pig-bust = Perdu
pig-keys-write = Noter un tour entier, avec un vrai dé
pig-event-corrected = Correction : { $name } a { $score } au lieu de { $before }.
pig-refusal-cannot-total = Ce tour ne peut qu’être perdu, ou valoir { $scores }.
pig-refusal-too-high = À ce stade, ce score ne peut pas dépasser { $max }.

pig-why-odds = Sur six lancers, un vous fait perdre vos { $at_risk } points, et les cinq autres en rapportent { $to_gain } en tout.
pig-why-gain = Vous avez plus à gagner qu’à perdre : à { $score } contre { $rival }, lancez jusqu’à ce que le tour vaille { $total }.
pig-why-gain-to-the-end = Vous avez plus à gagner qu’à perdre : à { $score } contre { $rival }, lancez jusqu’à atteindre { $target }.
pig-why-risk =
    Le risque n’en vaut pas la peine : à { $score } contre { $rival }, { $when ->
        [now] encaissez maintenant
       *[from] encaissez dès que le tour vaut { $total }
    }.
pig-why-finish = Mais à { $score } contre { $rival }, votre meilleure chance est d’aller tout de suite jusqu’à { $target }.
pig-why-chase = Mais à { $score } contre { $rival }, il faut rattraper votre retard : lancez jusqu’à ce que le tour vaille { $total }.
pig-why-stretch = Mais oser maintenant peut vous épargner un tour : à { $score } contre { $rival }, lancez jusqu’à ce que le tour vaille { $total }.
pig-why-lead =
    Mais à { $score } contre { $rival }, vous avez une avance à protéger : { $when ->
        [now] encaissez maintenant
       *[from] encaissez dès que le tour vaut { $total }
    }.
pig-why-share =
    Mais ce tour vous a déjà assez rapporté : à { $score } contre { $rival }, { $when ->
        [now] encaissez maintenant
       *[from] encaissez dès que le tour vaut { $total }
    }.
pig-why-at-risk = { $at_risk } en jeu
pig-why-to-gain = { $to_gain } à gagner en tout
pig-why-policy = Que jouer à { $score } contre { $rival }, selon le total du tour
pig-why-now = Ici : { $at_risk }

pig-spot-holding-early = Encaisser trop tôt
pig-spot-not-pushing = Ne pas oser quand le score l’exige
pig-spot-rolling-too-long = Relancer trop longtemps
pig-puzzle-blurb = Lancer ou encaisser, selon le score.

pig-edit-score = Score : { $name }
pig-refusal-score = Le score du joueur { $seat } doit être compris entre 0 et { $max }.
pig-refusal-turn-total = Le total du tour doit être un entier de 0 à { $max }, sans atteindre l’objectif.
pig-refusal-total-of-one = Un tour ne peut pas valoir 1, puisqu’un 1 y met fin.
