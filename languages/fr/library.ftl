entry-call = { $game } avec { $players }, { $date }
entry-assisted = Avec aide
entry-foreknown = Dés fixés d’avance
entry-set-position = Depuis une position créée
entry-real-dice = Vrais dés
entry-night = Soirée jeux du { $date }
entry-unreadable = La partie { $id } est endommagée et illisible.
entry-levels = Plusieurs niveaux à la même place : { $levels }
entry-not-counted = Hors statistiques : { $names }
entry-continue = Continuer : { $game }
entry-export = Exporter : { $game }
entry-discard = Supprimer : { $game }
discard-title = Supprimer cette partie ?
discard-text = { $game }. Ses coups et son résultat seront perdus pour de bon.
discard-in-night = Elle disparaîtra aussi de sa soirée jeux, dont le classement peut changer.
discard-yes = Supprimer

history-title = Historique
history-game = Jeu
history-player = Joueur
history-state = État
history-all-games = Tous les jeux
history-all-players = Tout le monde
history-all-states = Finies ou non
history-unfinished = En cours
history-empty = Vos parties seront gardées ici. Vous pouvez aussi importer un fichier .hotseat.
history-no-match = Aucune partie ne correspond à ces filtres.
history-more = Voir plus
history-import = Importer
history-export = Export CSV
history-exported = Le tableau est exporté.
table-kind = Tableau (CSV)
history-replay = Revoir

replay-place = Coup { $move } sur { $moves }
replay-slider = Coup
replay-previous = Coup précédent
replay-next = Coup suivant
replay-ends = Premier ou dernier coup
replay-export = Exporter cette partie
date-title = Changer la date
date-label = Partie jouée le
date-yes = Enregistrer
note-add = Ajouter une note
note-change = Modifier la note
note-label = Quelques mots sur cette partie
replay-continue = Continuer

record-kind = Partie Hotseat
exported = La partie est exportée.
import-failed = Rien n’a été importé
record-unreadable = Impossible de lire le fichier ({ $detail }).
record-too-large = Le fichier dépasse 4 Mio.
record-not-text = Ce n’est pas un fichier texte.
record-too-deep = Le fichier a trop de niveaux imbriqués pour être une partie.
record-not-a-record = Ce n’est pas une partie Hotseat ({ $detail }).
record-newer-version = Le fichier est au format { $version }, qui demande une version plus récente de Hotseat.

saving-failing = L’enregistrement échoue. Continuez à jouer : Hotseat rattrapera son retard dès que possible.
notice-saving-again = L’enregistrement a repris, et tout est à jour.
notice-title-set-aside = Les parties enregistrées sont endommagées
notice-set-aside = Hotseat a créé un nouveau fichier. L’ancien est conservé tel quel ici : { $path }
notice-title-newer-database = Ces parties demandent un Hotseat plus récent
notice-newer-database = Elles sont restées intactes ici : { $path }. Vous pouvez jouer, mais rien ne sera enregistré avant la mise à jour de Hotseat.
replaced-title = Le fichier des parties a été déplacé ou remplacé
replaced-text = Hotseat utilise maintenant le nouveau fichier. Ce qui restait de l’ancien est conservé ici : { $path }
notice-title-forked = Cette partie a continué ailleurs
notice-forked = Une autre fenêtre ou une console l’a modifiée avant vous. Rien n’a été écrasé : la vôtre continue comme une partie distincte dans l’historique.

stats-title = Statistiques
stats-results = Résultats
stats-empty = Jouez une partie, et les résultats s’afficheront ici.
stats-unreadable =
    { $count ->
        [one] { $count } partie endommagée n’est pas comptée ici. Elle figure dans l’historique.
       *[other] { $count } parties endommagées ne sont pas comptées ici. Elles figurent dans l’historique.
    }
stats-wins = Victoires
stats-wins-note = Victoires sur les parties finies. Les parties en solo sont comptées à part.
stats-won =
    { $played ->
        [0] –
       *[other] { $wins } sur { $played }
    }
stats-player = Joueur
stats-players = Joueurs
stats-pairs = Face-à-face
stats-draws = Nuls
stats-games = Parties
stats-marked = Hors records
stats-mean = Moyenne
stats-best = Record
stats-alone = { $alone } en solo
stats-period = Période
stats-period-all = Depuis le début
stats-period-month = Ce mois-ci
stats-period-today = Aujourd’hui
stats-high-scores = Meilleurs scores
stats-date = Date
stats-score = Score
stats-against = Contre l’ordinateur
stats-against-note = Victoires : défaites, puis les nuls éventuels, tous jeux confondus. À plus de deux, finir devant l’ordinateur, c’est le battre.
stats-marked-note = Pas de record avec un conseil, un lancer annulé, un avantage ou des dés que l’on pouvait connaître d’avance, comme dans la partie du jour. Les moyennes ne comptent pas les avantages.

rename-title = Renommer { $name }
rename-label = Nouveau nom
rename-yes = Renommer
merge-title = Fusionner deux joueurs ?
merge-text = { $to } a déjà joué. Les résultats obtenus par { $from } s’ajouteront aux siens, et on ne pourra plus les séparer.
merge-together =
    Exception : dans { $games ->
        [one] { $games } partie jouée
       *[other] { $games } parties jouées
    } ensemble, seul le résultat obtenu par { $to } comptera.
merge-yes = Fusionner

fair-title = Les dés sont-ils équilibrés ?
fair-verdict-too-few = Il est trop tôt pour le dire.
fair-verdict-fair = Ils semblent équilibrés.
fair-verdict-unusual = Quelques écarts, comme cela arrive avec de bons dés.
fair-verdict-suspicious = Des écarts surprenants.
fair-rolls =
    Hotseat a lancé { $rolls ->
        [one] { $rolls } dé
       *[other] { $rolls } dés
    } pour vous.
fair-too-few = Jouez encore un peu, puis revenez voir.
fair-range = Par pur hasard, chaque face sort en général de { $low } à { $high } fois.
fair-chance =
    { $percent ->
        [0] Des dés équilibrés donnent de tels écarts moins d’une fois sur 100.
       *[other] Des dés équilibrés donnent au moins de tels écarts { $percent } fois sur 100.
    }
fair-face = Face
fair-rolled = Obtenu
fair-expected = Attendu
fair-share = Part
fair-note = Seuls comptent les dés tirés par Hotseat lui-même : ni les vrais dés, ni les tirages ou les faces fixés d’avance.

name-ask = Quel est votre nom ?
name-why = Vos parties, votre cote et vos médailles seront à ce nom.
person-unknown = Personne de ce nom n’a joué ici.
person-played =
    { $played ->
        [one] { $played } partie
       *[other] { $played } parties
    }, { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }
person-grading = Examen des parties… Encore { $games }.
person-unrated = Une partie ou deux, et vous aurez une cote. Battez un robot pour gagner sa médaille.
person-unrated-arena = Un tournoi ou deux, et vous aurez une cote. Battez un robot pour gagner sa médaille.
person-margin =
    À { $margin } près, d’après les choix faits dans { $games ->
        [one] { $games } partie
       *[other] les { $games } dernières parties
    }.
person-course = Cote
person-scale = La cote dépend de vos choix, jamais des dés. Celles des robots : { $robots }.
person-rivals = Rivaux
person-draws =
    { $draws ->
        [one] { $draws } nul
       *[other] { $draws } nuls
    }
