app-name = Hotseat
close = Fermer
cancel = Annuler
section-open = Déplié
section-closed = Replié
go-home = Accueil
go-back = Retour
labelled = { $label } : { $text }
default-name = Joueur { $seat }
how-to-title = Comment jouer : { $game }
glance-close = Compris

home-tagline = Trois jeux, une table. Prenez place !
home-play = Jouer
home-new-game = Autre partie
home-with-handicap = avec avantage
home-with-real-dice = vrais dés
home-seats = { $fewest_players } à { $most_players } joueurs
home-seats-exactly =
    { $most_players ->
        [one] { $most_players } joueur
       *[other] { $most_players } joueurs
    }
home-set-up = Joueurs et options : { $game }
home-back-to-game = Retour à la partie
home-continue = Parties en cours
home-more-unfinished = Autres parties en cours
today-title = Aujourd’hui
today-keep-it-up = Visez { $days } jours de suite
today-puzzle-open = Trouvez le bon coup
today-puzzle-missed = Une autre demain
today-due = { $due } à résoudre
scorepad-title = Bloc de score
scorepad-blurb = De vrais dés, sans les calculs.

about-title = À propos
about-version = Version { $version }
about-licence = Logiciel libre sous licence MIT, par les auteurs de Hotseat. Le texte français a été écrit par un modèle de langage.
about-offline = Il ne se connecte à aucun réseau.
about-web = Vos parties restent dans ce navigateur, et rien n’est envoyé ailleurs. Effacer les données du site les supprime : sauvegardez-les de temps en temps.
about-trademark = Yahtzee est une marque de Hasbro, et Kniffel une marque de Schmidt Spiele. Hotseat n’est lié à aucune de ces sociétés.
about-bundled = Licences des composants inclus

setup-players = Qui joue ?
setup-options = Règles
setup-dice = Dés
setup-dice-app = À l’écran
setup-dice-app-hint = Hotseat lance pour tout le monde.
setup-dice-real-hint = Vous lancez, Hotseat compte les points.
setup-more = Ordre, avantages, etc.
setup-range = De { $min } à { $max }.
setup-start = Commencer

quit-title = Coups non enregistrés
quit-text = Ils seront perdus si vous quittez maintenant. Vous pouvez exporter chaque partie sur un autre disque, pour l’importer plus tard.
quit-moves =
    { $moves ->
        [0] Dernière modification non enregistrée
        [one] { $moves } coup non enregistré
       *[other] { $moves } coups non enregistrés
    }
quit-export = Exporter
quit-exported = Exportée, avec tous ses coups
quit-anyway = Quitter quand même
quit-stay = Rester

error-title = Cela n’a pas marché
error-stale = La partie a avancé entre-temps.
error-no-such-game = Cette partie est introuvable. Elle a été supprimée, ou jouée sur un autre appareil.
error-nothing-to-resume = Il n’y a aucune partie en cours.
error-storage-full = Il n’y a plus assez de place.
error-storage-locked = Un autre programme a verrouillé le fichier.
error-storage-forbidden = Hotseat n’a pas accès à ce fichier ou à ce dossier.
error-storage-missing = Le fichier ou son dossier est introuvable.
error-storage-damaged = Les parties enregistrées sont endommagées.
error-storage-newer = Les parties enregistrées demandent une version plus récente de Hotseat.
error-storage-other = Impossible de lire ou d’écrire les données.
error-not-downloaded = Cet élément de Hotseat n’est pas encore téléchargé. Vérifiez votre connexion et réessayez.
error-wrong-arithmetic = Ce navigateur fausse les calculs du coach : pas de conseils, de bilans ni d’énigmes tant qu’il n’est pas mis à jour. Vous pouvez jouer, et vos parties ne risquent rien.
error-already-in-night = { $name } participe déjà à la soirée et ne peut pas occuper deux places.
error-date-needs-real-dice = On ne peut dater qu’une partie jouée avec de vrais dés.
error-date-out-of-range = Choisissez un jour entre 1900 et aujourd’hui.
error-long-note = Une note compte au plus { $max } caractères.
error-not-a-card-file = Ce n’est pas une feuille. Une feuille est un fichier texte de { $max } Kio au plus.
error-too-many-cards = Vous pouvez garder { $max } feuilles personnelles. Supprimez-en une d’abord.
error-internal = Erreur de Hotseat, vous n’y êtes pour rien : { $detail }
error-would-overwrite = Un fichier porte déjà ce nom, et ce n’est pas une sauvegarde Hotseat. Il est resté intact. Choisissez un autre nom.
error-would-lose-backup = Une sauvegarde porte déjà ce nom, et ses parties seraient perdues. Elle est restée intacte. Choisissez un autre nom.
error-own-database = C’est la base de données qu’utilise Hotseat. Choisissez un autre fichier.
error-too-long-to-export = Cette partie est trop longue pour être exportée. Une sauvegarde peut la contenir.
error-name-taken = Quelqu’un s’appelle déjà { $name }.
error-unknown-game = Aucun jeu ne s’appelle « { $game } ».
error-malformed = Hotseat n’a pas pu lire ces données : { $detail }
error-out-of-range = Saisissez un nombre entier de { $min } à { $max }.
error-other-rules = L’option « { $option } » ne va pas avec les règles choisies.
error-seat-count = Ce jeu se joue de { $min } à { $max } joueurs.
error-empty-name = Saisissez un nom.
error-long-name = Un nom compte au plus { $max } caractères.
error-unprintable-name = Un nom ne peut pas contenir de caractères de contrôle.
error-repeated-name = Le joueur { $first } porte déjà ce nom.
error-handicap = Un avantage est un nombre entier de 0 à { $max }.
error-no-such-night = Cette soirée jeux est introuvable. Elle a été supprimée, ou jouée sur un autre appareil.
error-night-over = La soirée est terminée.
error-night-players = Une soirée jeux réunit de { $min } à { $max } joueurs.
error-night-length = Une soirée jeux compte de 1 à { $max } jeux.
error-night-game = Ces joueurs ne peuvent pas jouer au jeu { $number } de la soirée. { $cause }
error-refused = Ce coup est contraire aux règles.
error-needs-a-person = Une partie sans limite de tours demande au moins un joueur humain.
error-computers-turn = C’est au tour de l’ordinateur.
error-computer-plays-on = L’ordinateur joue jusqu’au bout : ni abandon, ni match nul d’un commun accord.
error-game-over = La partie est terminée.
error-future-day = Ce jour n’est pas encore arrivé.
error-no-choice = Il n’y a qu’un coup possible ici.
error-needs-real-dice = On ne peut noter et corriger les scores qu’avec de vrais dés.
error-nothing-to-undo = Il n’y a rien à annuler.
error-nothing-to-redo = Il n’y a rien à rétablir.
error-face-count =
    Il faut { $needed ->
        [one] { $needed } dé
       *[other] { $needed } dés
    }, et non { $given }.
error-no-such-face = Un dé va de 1 à 6 : « { $text } » n’y figure pas.
error-wrong-dice = Ce ne sont pas les dés sortis dans cette partie.
error-bad-move = Coup { $number } : { $cause }
