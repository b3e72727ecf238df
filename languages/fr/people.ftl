setup-name = Nom du joueur { $seat }
setup-add = Autre joueur
setup-remove = Retirer le joueur { $seat }
setup-shuffle = Mélanger
setup-move-up = Monter le joueur { $seat }
setup-move-last = Mettre le joueur { $seat } en dernier
setup-order = Ordre de jeu : { $names }.
setup-handicaps = Avantages
setup-order-and-handicaps = Ordre et avantages
setup-give-handicap = Donner un avantage
setup-handicaps-note = Un avantage aide un joueur moins fort, qui le garde pour les revanches. La partie ne compte pas pour ses records.
seat-stand-in = Relais : { $level }
seat-computer = Ordinateur, { $level }
seat-handicap = Avantage +{ $handicap }

look-change = Couleur et portrait du joueur { $seat }
look-title = Un look pour { $name }
look-colour = Couleur et forme
look-portrait = Portrait
look-done = Terminé
colour-1 = Rond bleu
colour-2 = Losange rouge
colour-3 = Triangle vert
colour-4 = Carré violet
colour-5 = Étoile orange
colour-6 = Cœur turquoise
portrait-fox = Renard
portrait-cat = Chat
portrait-owl = Hibou
portrait-bear = Ours
portrait-frog = Grenouille
portrait-rabbit = Lapin
portrait-dog = Chien
portrait-panda = Panda
portrait-lion = Lion
portrait-penguin = Pingouin
portrait-mouse = Souris
portrait-monkey = Singe

versus-title = Contre l’ordinateur
versus-blurb = Quatre robots à battre, une médaille pour chacun.
versus-who = Vous êtes
versus-opponent = Adversaire
versus-easy = Apprend encore
versus-medium = À votre mesure
versus-hard = Se trompe peu
versus-expert = Joue au mieux
versus-record =
    { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }, { $losses ->
        [one] { $losses } perdue
       *[other] { $losses } perdues
    }

rating-is = Cote { $rating }
rating-like = Vous jouez comme { $robot } ({ $level }).
rating-below = En route vers le niveau { $level } ({ $robot }).
rating-guess = Peut-être comme { $robot } ({ $level }). À confirmer.
medal-earned = Médaille pour avoir battu { $robot }
medal-to-earn = Médaille à gagner en battant { $robot }
