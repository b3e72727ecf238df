yahtzee-title = Yams
yahtzee-blurb = Cinq dés, trois lancers et une feuille à remplir.

yahtzee-rules-official = Yahtzee
yahtzee-rules-free-joker = Joker libre
yahtzee-rules-no-joker = Yams
yahtzee-rules-yatzy = Yatzy
yahtzee-rules-three = Trois cases
yahtzee-rules-three-in-order = Trois dans l’ordre
yahtzee-rules-kniffel = Kniffel
yahtzee-rules-yacht = Yacht
yahtzee-rules-generala = Generala
yahtzee-rules-maxi-yatzy = Maxi Yatzy
yahtzee-rules-kids = Enfants
yahtzee-about-official = 13 cases, des jokers et 100 points par Yams en plus.
yahtzee-about-free-joker = Un Yams en plus va dans toute case libre.
yahtzee-about-no-joker = Le classique : 13 cases, sans joker.
yahtzee-about-yatzy = Le jeu nordique : 15 cases, des paires, pas de joker.
yahtzee-about-three = Partie éclair : As, Deux et Trois.
yahtzee-about-three-in-order = Les As, les Deux et les Trois, dans cet ordre.
yahtzee-about-kniffel = Le jeu allemand : un Kniffel en plus vaut 50 ou sert de joker.
yahtzee-about-yacht = La plus ancienne feuille : 12 cases, sans prime.
yahtzee-about-generala = Le jeu latino-américain : 10 cases, +5 points au premier lancer.
yahtzee-about-maxi-yatzy = Six dés et 20 cases. Les lancers inutilisés se gardent.
yahtzee-about-kids = Six grandes cases en images, sans rien à lire.
yahtzee-fact-boxes =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
yahtzee-fact-dice =
    { $count ->
        [one] { $count } dé
       *[other] { $count } dés
    }
yahtzee-fact-rolls =
    { $count ->
        [one] { $count } lancer
       *[other] { $count } lancers
    }
yahtzee-fact-bonus = prime de { $points } dès { $needs }

yahtzee-lesson-1 = Vous avez jusqu’à trois lancers par tour. Entre deux lancers, choisissez les dés à garder.
yahtzee-lesson-2 = Remplissez ensuite une case libre. La feuille indique ce que vaudrait chacune : 0 si les dés ne conviennent pas.
yahtzee-lesson-3 = Totalisez 63 dans la partie haute pour gagner une prime. Le quota est de trois dés par face, et ▲ ou ▼ indique où vous en êtes. Une fois les feuilles remplies, le plus gros total gagne.
yahtzee-lesson-4 = Cinq dés identiques font un Yams. S’il vous a valu 50, chaque Yams en plus rapporte 100 et sert de joker : d’abord dans sa case de la partie haute, sinon dans la partie basse.
yahtzee-lesson-rolls =
    { $rolls ->
        [1] Lancez { $dice } dés, une fois par tour.
       *[other] Lancez { $dice } dés jusqu’à { $rolls } fois par tour. Entre deux lancers, choisissez les dés à garder.
    }
yahtzee-lesson-saved = Les lancers inutilisés restent en réserve pour les tours suivants.
yahtzee-lesson-in-order = Remplissez ensuite la case suivante, de haut en bas. Si les dés ne conviennent pas, c’est 0.
yahtzee-lesson-end = Une fois les feuilles remplies, le plus gros total gagne.
yahtzee-lesson-generala = Ici, une Generala au premier lancer vaut 50 sans gagner la partie d’office, et il n’y a pas de Double Generala.
yahtzee-lesson-bonus = Totalisez { $needs } dans la partie haute pour gagner une prime de { $points }.
yahtzee-lesson-par =
    Le quota est de { $dice ->
        [one] { $dice } dé
       *[other] { $dice } dés
    } par face, et ▲ ou ▼ indique où vous en êtes.
yahtzee-lesson-extra = Une fois des points marqués dans la case { $box }, des dés tous identiques rapportent chaque fois { $points } de plus.
yahtzee-lesson-extra-own = Une fois des points marqués dans la case { $box }, des dés tous identiques rapportent { $points } de plus dans la case de leur face.
yahtzee-lesson-boxes = { $card } : les cases
yahtzee-joker-none = Sans joker
yahtzee-joker-none-hint = Ils comptent comme des dés ordinaires.
yahtzee-joker-free = Joker libre
yahtzee-joker-free-hint = Ils vont dans n’importe quelle case, et valent pour toute la partie basse si celle de leur face est remplie.
yahtzee-joker-forced = Joker imposé
yahtzee-joker-forced-hint = Ils vont dans la case de leur face. Si elle est remplie, ils valent pour toute la partie basse.

yahtzee-box-ones = As
yahtzee-box-twos = Deux
yahtzee-box-threes = Trois
yahtzee-box-fours = Quatre
yahtzee-box-fives = Cinq
yahtzee-box-sixes = Six
yahtzee-box-one-pair = Paire
yahtzee-box-two-pairs = Deux paires
yahtzee-box-three-of-a-kind = Brelan
yahtzee-box-four-of-a-kind = Carré
yahtzee-box-full-house = Full
yahtzee-box-small-straight = Petite suite
yahtzee-box-large-straight = Grande suite
yahtzee-box-yahtzee = Yams
yahtzee-box-yatzy = Yatzy
yahtzee-box-chance = Chance
yahtzee-box-three-pairs = Trois paires
yahtzee-box-five-of-a-kind = Cinq pareils
yahtzee-box-straight = Suite
yahtzee-box-little-straight = Petite suite
yahtzee-box-big-straight = Grande suite
yahtzee-box-full-straight = Suite royale
yahtzee-box-villa = Villa
yahtzee-box-tower = Tour
yahtzee-box-choice = Choix
yahtzee-box-kniffel = Kniffel
yahtzee-box-yacht = Yacht
yahtzee-box-generala = Generala
yahtzee-box-maxi-yatzy = Maxi Yatzy
yahtzee-sum-upper-bonus = Prime
yahtzee-sum-yahtzee-bonus = Prime Yams
yahtzee-sum-extra-bonus = Prime { $box }
yahtzee-sum-saved = En réserve
yahtzee-sum-total = Total
yahtzee-sum-handicap = Avantage
yahtzee-handicap = Points en plus, jusqu’à { $max }
yahtzee-sort = Trier les dés
yahtzee-unsort = Laisser les dés en vrac
yahtzee-glance =
    { $rolls ->
        [1] Lancez une fois
        [2] Lancez jusqu’à deux fois en gardant les dés voulus
        [3] Lancez jusqu’à trois fois en gardant les dés voulus
       *[other] Lancez jusqu’à { $rolls } fois en gardant les dés voulus
    }, puis remplissez une case. À la fin, le plus gros total gagne.

yahtzee-hint-upper = total des { $face }
yahtzee-fit-alike = { $groups } pareils
yahtzee-fit-run = { $length } à la suite
yahtzee-fit-any = dés libres
yahtzee-scores-all = total des dés
yahtzee-scores-matching = leur total
yahtzee-rule-or-all-alike = Des dés tous identiques comptent aussi.
yahtzee-rule-first-roll = Au premier lancer, c’est { $points } de plus.
yahtzee-example = Par exemple, { $faces } vaut { $points }
yahtzee-upper-hint = { $points } à partir de { $needs }
yahtzee-extra-hint = { $points } à chaque fois

yahtzee-whose-card = Feuille à afficher
yahtzee-card = Feuille de score
yahtzee-open = libre
yahtzee-offer =
    { $bonus ->
        [0] Marquer { $points } dans la case { $box }
       *[other] Marquer { $points } dans la case { $box }, avec une prime de { $bonus }
    }
yahtzee-dice = Dés
yahtzee-die =
    { $face ->
        [0] Dé { $number }, pas encore lancé
       *[other] Garder le dé { $number }, un { $face }
    }
yahtzee-kept = Gardés
yahtzee-roll = Lancer
yahtzee-rolls-left =
    { $rolls ->
        [0] plus de lancer
        [one] encore { $rolls } lancer
       *[other] encore { $rolls } lancers
    }
yahtzee-advice-roll = Lancez les dés pour commencer.
yahtzee-advice-keep = Gardez des dés ou choisissez une case.
yahtzee-advice-score = Choisissez une case.
yahtzee-forbidden-joker-upper = Règle du joker : ce Yams va dans la case { $box }.
yahtzee-forbidden-joker-lower = Règle du joker : ce Yams va dans la partie basse.
yahtzee-forbidden-out-of-order = On suit l’ordre : place à la case { $box }.
yahtzee-outcome =
    { $players ->
        [1] La feuille totalise
       *[other] La meilleure feuille totalise
    } { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.

yahtzee-event-rolled = { $name } obtient { $rolled }.
yahtzee-event-rerolled = { $name } garde { $kept } et obtient { $rolled }.
yahtzee-event-five-alike = Tous identiques !
yahtzee-event-scored = { $name } marque { $points } dans la case { $box }.
yahtzee-event-yahtzee-bonus = Ce Yams en plus rapporte { $points } !
yahtzee-event-upper-bonus = La partie haute rapporte une prime de { $points } !

yahtzee-refusal-not-rolled = Les dés n’ont pas encore été lancés.
yahtzee-refusal-no-rolls-left = Il ne reste aucun lancer pour ce tour.
yahtzee-refusal-all-kept = Tous les dés sont gardés.
yahtzee-refusal-filled = Cette case est déjà remplie.
yahtzee-refusal-out-of-order = Les cases se remplissent dans l’ordre.
yahtzee-refusal-joker-upper = Selon la règle du joker, ce Yams va dans sa case de la partie haute.
yahtzee-refusal-joker-lower = Selon la règle du joker, ce Yams va dans la partie basse.
yahtzee-refusal-joker-upper-first = Selon la règle du joker, un Yams en plus va dans sa case de la partie haute tant qu’elle est libre.

yahtzee-keys-keep = Garder ou libérer un dé
yahtzee-keys-box = Choisir une case et la remplir
yahtzee-kept-die = Le dé { $number }, un { $face }, est gardé.
yahtzee-freed = Le dé { $number }, un { $face }, est libéré.
yahtzee-position-dice = Les dés indiquent { $faces }.
yahtzee-position-kept = Gardés : { $faces }.
yahtzee-position-upper = Partie haute : { $points } sur { $needs }.
yahtzee-position-open = Cases libres : { $boxes }.
yahtzee-offers = Cases à remplir
yahtzee-shout = { $box } !

yahtzee-enter = Saisir les dés
yahtzee-advice-final = Choisissez une case, ou gardez des dés et relancez.
yahtzee-plan-score = { $box } ({ $points })
yahtzee-plan-keep =
    { $count ->
        [0] Tout relancer
       *[other] Garder { $faces }
    }

yahtzee-for-coach = pour le coach
yahtzee-advice-write = Lancez vos dés, puis choisissez la case et le score.
yahtzee-write = Noter un score dans la case { $box }
yahtzee-write-title = { $name } : { $box }
yahtzee-write-instead = Noter plutôt le score
yahtzee-mark-extra = { $box } en plus : +{ $bonus }
yahtzee-correct-title = { $name } : corriger « { $box } »
yahtzee-correct-how = Choisissez une case remplie, ici ou sur la feuille. Les tours suivants ne changent pas.
yahtzee-none-filled = Aucune case n’est encore remplie.
yahtzee-which-box = Case
yahtzee-stay-in = Laisser dans « { $box } »
yahtzee-move-to = Déplacer vers « { $box } »
yahtzee-event-corrected = Correction : { $name } a { $points } dans la case { $box }, au lieu de { $before }. Total : { $total }.
yahtzee-event-moved = Correction : { $name } a { $points } dans la case { $box }, au lieu de { $before } dans la case { $from }. Total : { $total }.
yahtzee-refusal-cannot-hold = La case { $score_box } ne peut valoir que { $scores }.
yahtzee-refusal-still-open = La case { $score_box } est encore libre : il n’y a rien à corriger.
yahtzee-refusal-later-entry = Cela contredit un score noté ensuite : { $points } dans la case { $score_box }, au tour { $turn }. Corrigez-le d’abord.
yahtzee-refusal-no-extras = Ces règles ne prévoient pas de Yams en plus.
yahtzee-refusal-no-yahtzee-yet = Un Yams n’est « en plus » que si la case Yams était déjà remplie.
yahtzee-refusal-not-an-extra = Sur cette feuille, aucun Yams en plus ne vaut { $points } dans la case { $score_box }.
yahtzee-event-emptied = Correction : la case { $box } est de nouveau libre pour { $name }. Total : { $total }.
yahtzee-event-extras-marked = { $name } a maintenant { $count } Yams en plus. Total : { $total }.
yahtzee-event-rolls-saved =
    { $name } a { $rolls ->
        [one] { $rolls } lancer
       *[other] { $rolls } lancers
    } en réserve.
yahtzee-first-roll = 1er lancer
yahtzee-rolls-used = Lancers utilisés, sur { $rolls }
yahtzee-how-many-rolls = En combien de lancers ?
yahtzee-extra-how = Encore un ? Notez-le dans une case libre, et comptez-le à la ligne « { $row } ».
yahtzee-sum-upper = Partie haute

yahtzee-par-over =
    { $points } de plus que le quota, qui est de { $dice ->
        [3] trois dés
        [4] quatre dés
        [one] { $dice } dé
       *[other] { $dice } dés
    } par face
yahtzee-par-under =
    { $points } de moins que le quota, qui est de { $dice ->
        [3] trois dés
        [4] quatre dés
        [one] { $dice } dé
       *[other] { $dice } dés
    } par face
yahtzee-par-on =
    Pile le quota, qui est de { $dice ->
        [3] trois dés
        [4] quatre dés
        [one] { $dice } dé
       *[other] { $dice } dés
    } par face
yahtzee-why-under-par =
    { $points } dans la case { $box }, c’est { $by } de moins que le quota ({ $dice ->
        [3] trois dés
        [4] quatre dés
        [one] { $dice } dé
       *[other] { $dice } dés
    }) : vos chances de prime tombent de { $high } à { $low }.
yahtzee-why-makes-par =
    { $points } dans la case { $box }, c’est { $by ->
        [0] pile le quota
       *[other] { $by } de plus que le quota
    } ({ $dice ->
        [3] trois dés
        [4] quatre dés
        [one] { $dice } dé
       *[other] { $dice } dés
    }) : vos chances de prime montent de { $low } à { $high }.
yahtzee-why-upper-bonus = Vos chances de prime sont de { $high } après { $better }, contre { $low } après { $worse }.
yahtzee-why-extra-yahtzees =
    Une fois que la case { $box } contient { $points ->
        [0] des points
       *[other] { $points }
    }, chaque { $box } en plus rapporte une prime : en moyenne { $more } après { $better }, mais { $less } après { $worse }.
yahtzee-why-spends = Utiliser la case { $box } pour { $points }, c’est du gâchis : après { $better }, elle rapporte { $later } en moyenne.
yahtzee-why-takes = La case { $box } vous assure { $points } ; après { $worse }, elle ne rapporte que { $later } en moyenne.
yahtzee-why-aims =
    Avec { $better }, ce tour rapporte { $par ->
        [0] des points
       *[other] au moins { $par }
    } à la case { $box } dans { $high } des cas ; avec { $worse }, { $other ->
        [never] jamais
       *[seldom] dans { $low } seulement
    }.
yahtzee-why-joker =
    { $share ->
        [all] C’est grâce à { $dice ->
            [5] cinq
           *[6] six
        } dés identiques joués en joker.
       *[some] Dans { $chance } des tours, c’est grâce à { $dice ->
            [5] cinq
           *[6] six
        } dés identiques joués en joker.
    }
yahtzee-why-later = { $better } profite surtout à la case { $box } : elle finit à { $more } en moyenne, contre { $less } après { $worse }.
yahtzee-why-saves-rolls =
    { $better } vous laisse { $rolls ->
        [one] { $rolls } lancer
       *[other] { $rolls } lancers
    } en réserve, soit environ { $worth } pt pour la suite.
yahtzee-why-steady = Un score énorme ne fait jamais qu’une victoire : { $better } vise donc des points sûrs.
yahtzee-why-leading = Vous devriez finir avec environ { $lead } d’avance : inutile de viser un score énorme, et { $better } laisse moins de place au hasard.
yahtzee-why-bold = Vous devriez finir avec environ { $behind } de retard : un score moyen ne suffit pas, et { $better } donne plus de chances d’en faire un gros.
yahtzee-why-long-shot = Vous risquez de perdre d’environ { $behind } : il vous faut un gros coup de chance, et { $better } lui laisse plus de place.
yahtzee-why-enough = Seule la première place compte, et { $better } rapporte plus souvent assez de points pour l’obtenir.
yahtzee-why-wins =
    Ce coup rapporte { $side ->
        [same] autant
        [less] { $points } de moins
       *[more] { $points } de plus
    } en moyenne, et gagne environ { $high } des parties, contre { $low } pour { $worse }.
yahtzee-why-barely-wins =
    Ce coup rapporte { $side ->
        [same] autant
        [less] { $points } de moins
       *[more] { $points } de plus
    } en moyenne, et gagne un peu plus souvent que { $worse }.
yahtzee-why-all-in-all = Au total, { $better } rapporte { $points } pt de plus.
yahtzee-why-by-a-hair = Au total, { $better } ne l’emporte que d’un cheveu.
yahtzee-why-in-return = { $worse } rapporte bien { $back } de plus dans la case { $box }, mais { $points } pt de moins au total.
yahtzee-why-this-turn = Issue du tour
yahtzee-why-as-joker = { $box }, en joker
yahtzee-why-stops-early = Il vous reste un lancer, et { $better } rapporte { $points } pt de plus au total.
yahtzee-why-bonus-chance = Chances de prime
yahtzee-why-by-box = Points attendus
yahtzee-why-by-box-estimated = Points estimés
yahtzee-why-rest = Tout le reste
yahtzee-why-every-box = Chaque case

yahtzee-spot-ignoring-the-race = Viser les points, pas la victoire
yahtzee-spot-wasting-chance = Gaspiller la Chance
yahtzee-spot-stopping-early = Marquer au lieu de relancer
yahtzee-spot-under-par = Remplir la partie haute sous le quota
yahtzee-spot-wrong-zero = Sacrifier la mauvaise case
yahtzee-spot-wrong-box = Choisir la mauvaise case
yahtzee-spot-breaking-a-good-roll = Casser un bon lancer
yahtzee-spot-chasing-straights = Courir après les suites
yahtzee-spot-missing-straights = Laisser filer les suites
yahtzee-spot-wrong-dice = Garder les mauvais dés
yahtzee-puzzle-blurb = Le meilleur coup n’est pas le plus évident.

yahtzee-edit-die =
    { $face ->
        [0] Poser les dés sur la table, dé { $number }
       *[other] Tourner le dé { $number }, un { $face }
    }
yahtzee-edit-stage = Lancers restants
yahtzee-refusal-bonus-without-yahtzee = Il faut des points dans la case { $score_box } pour avoir la prime.
yahtzee-refusal-too-many-extras = Chaque Yams en plus remplit une case : il y en a donc { $max } au maximum.
yahtzee-refusal-too-many-saved = À ce stade, les lancers en réserve ne peuvent pas dépasser { $max }.
yahtzee-refusal-extras-in-boxes = Yams en plus déjà notés dans des cases : { $count }. Corrigez-les d’abord.

cards-title = Feuilles
cards-change = Changer
cards-ours = Nos règles
cards-open = Importer
cards-file-kind = Feuille de Yams
cards-start-from = Créer la nôtre à partir de « { $card } »
cards-edit = Modifier « { $card } »
cards-card-name = Nom de la feuille
cards-boxes = Cases
cards-add-box = Ajouter une case
cards-new-box = Nouvelle case { $number }
cards-move-up = Monter « { $box } »
cards-move-down = Descendre « { $box } »
cards-box = Case
cards-name = Nom
cards-kind = Dés demandés
cards-kind-face = Une face
cards-kind-alike = Pareils
cards-kind-run = À la suite
cards-kind-faces = Ces faces
cards-kind-any = Libres
cards-run = Faces à la suite
cards-add-set = Ou bien
cards-remove-set = Retirer ces faces
cards-or-all-alike = Des dés tous identiques comptent aussi
cards-scores = Ils rapportent
cards-scores-fixed = Points fixes
cards-scores-all = Tous les dés
cards-scores-matching = Les dés utiles
cards-points = Points
cards-plus = Points en plus
cards-first-roll = En plus au premier lancer
cards-remove-box = Retirer
cards-done = Terminé
cards-turn = Un tour
cards-rolls = Lancers
cards-saved-rolls = Les lancers inutilisés se gardent
cards-in-order = Les cases se remplissent de haut en bas
cards-pictures = De grandes images au lieu des mots
cards-bonus = La partie haute donne une prime
cards-needs = À partir de
cards-extra-title = Yams en plus
cards-extra = Un deuxième Yams a sa propre règle
cards-own-box = Points seulement dans la case de leur face
cards-solving = Calcul du jeu parfait…
cards-best = Un jeu parfait donne { $points } en moyenne.
cards-best-estimated = Un jeu parfait donne environ { $points } en moyenne.
cards-keep = Jouer avec
cards-export = Enregistrer dans un fichier
cards-exported = La feuille est enregistrée dans un fichier.
cards-delete = Supprimer la feuille
cards-delete-text = La feuille « { $card } » sera supprimée. Les parties jouées avec elle ne changent pas.
cards-delete-yes = Supprimer
cards-drop-title = Abandonner les modifications ?
cards-drop-text = La feuille a des modifications non enregistrées.
cards-drop-yes = Abandonner
cards-fault-line = Ligne { $line } : { $cause }
cards-fault-unreadable = Impossible d’y lire une feuille ({ $detail }).
cards-fault-unknown-key = La clé « { $text } » n’existe pas.
cards-fault-out-of-range = « { $key } » doit valoir de { $min } à { $max }.
cards-fault-box-count = Une feuille compte de 1 à { $max } cases.
cards-fault-bad-name = La feuille et chaque case doivent avoir un nom de 1 à { $max } caractères.
cards-fault-repeated-name = Deux cases s’appellent « { $text } ».
cards-fault-bad-id = « { $text } » pourrait passer pour un nombre ou une commande. Donnez un autre id à la case.
cards-fault-repeated-id = Deux cases ont l’id « { $text } ».
cards-fault-two-patterns = Une case a au plus une clé parmi face, alike, run et faces.
cards-fault-face-with = Une case avec la clé face ne peut pas avoir « { $key } ».
cards-fault-repeated-face = Deux cases comptent les { $face }.
cards-fault-no-scores = Il manque la clé scores à « { $text } ».
cards-fault-not-faces = « { $text } » n’est pas une liste de faces, comme 12345.
cards-fault-nothing-fits = Aucun lancer de { $dice } dés ne convient à « { $text } ».
cards-fault-bonus-out-of-reach = La prime est hors d’atteinte : la partie haute vaut au plus { $max }.
cards-fault-extra-without-its-box = Les Yams en plus demandent une case, et une seule, pour { $dice } dés identiques. Ajoutez-la, ou désactivez-les.
cards-fault-joker-without-its-boxes = Un joker demande les six cases de la partie haute, à remplir dans un ordre libre. Choisissez « Sans joker » pour cette feuille.
